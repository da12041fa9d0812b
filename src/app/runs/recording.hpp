#pragma once

#include <memory>

#include "app/runs/replays.hpp"
#include "app/runs/run_plan.hpp"
#include "replay/recorder.hpp"

namespace gwimun::app {

struct SavedTape;

/// A run that is being recorded. It is stored once: when it is over, or at `close`.
class Recording {
public:
    Recording(Replays& replays, replay::Recorder recorder) : replays_(replays), recorder_(std::move(recorder)) {}

    /// Null unless the plan's runs are recorded.
    template <class World>
    static std::shared_ptr<Recording> begin(const RunPlan& plan, const World& world) {
        std::optional<std::string> data = data_for(plan);
        if (!data) {
            return nullptr;
        }
        replay::Head head = head_for(plan);
        for (const auto& [name, bot] : world.content.bots) {
            head.bot = &bot == plan.bot ? name : head.bot;
        }
        return std::make_shared<Recording>(*plan.replays, replay::Recorder(head, std::move(*data), world));
    }

    /// A copy that goes on from here. Null if this one was closed, or if the data has changed since.
    std::shared_ptr<Recording> resume(const RunPlan& plan) const {
        return open_ && data_for(plan) == recorder_.data() ? std::make_shared<Recording>(*this) : nullptr;
    }

    SavedTape tape() const;
    /// Goes on from a suspended run's. Null if it has none, or one that these rules would not play the same.
    static std::shared_ptr<Recording> take_up(const RunPlan& plan, const SavedTape& tape);

    /// After each step.
    template <class World>
    void add(const World& world, const replay::Row& row) {
        if (open_) {
            recorder_.add(world, row);
        }
        if (world.over() || recorder_.full()) {
            close(world, world.over() ? replay::Ending::with_the_run : replay::Ending::at_the_limit);
        }
    }

    template <class World>
    void close(const World& world, replay::Ending ending = replay::Ending::with_the_run) {
        if (std::exchange(open_, false)) {
            replays_.store(recorder_.finish(world, ending));
        }
    }

private:
    static std::optional<std::string> data_for(const RunPlan& plan);
    static replay::Head head_for(const RunPlan& plan);

    Replays& replays_;
    replay::Recorder recorder_;
    bool open_ = true;
};

}  // namespace gwimun::app
