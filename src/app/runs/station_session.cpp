#include "app/runs/station_session.hpp"

#include <utility>

#include "app/runs/recording.hpp"
#include "app/saves/suspended_run.hpp"
#include "bots/station_bot.hpp"
#include "station/bag.hpp"
#include "station/checkpoint.hpp"

namespace gwimun::app {
namespace {

station::RunConfig config_of(const RunPlan& plan, const Checkpoint& from) {
    if (plan.resumes) {
        return plan.resumes->station.front().state.config;
    }
    return from ? from->config : plan.config.as<station::RunConfig>();
}

}  // namespace

StationSession::StationSession(const content::Content& content, const RunPlan& plan, Checkpoint from)
    : world_(content, config_of(plan, from)), until_(plan.until), checkpoint_(std::move(from)) {
    if (plan.resumes) {
        take_up(plan, plan.resumes->station);
    } else if (checkpoint_) {
        static_cast<station::State&>(world_) = *checkpoint_;
        touched_ = checkpoint_->touched;
        station::take_up_checkpoint(world_);
        recording_ = checkpoint_->recording ? checkpoint_->recording->resume(plan) : nullptr;
        if (recording_) {
            recording_->add(world_, replay::retry_row());
        }
    } else {
        recording_ = Recording::begin(plan, world_);
    }
    if (plan.bot != nullptr) {
        bot_ = std::make_unique<bots::StationBot>(*plan.bot, world_.config.seed);
    }
}

StationSession::~StationSession() {
    if (recording_) {
        recording_->close(world_);
    }
}

void StationSession::take_up(const RunPlan& plan, const std::vector<SavedStation>& saved) {
    static_cast<station::State&>(world_) = saved.front().state;
    world_.events.clear();
    touched_ = saved.front().touched;
    recording_ = Recording::take_up(plan, saved.front().tape);
    if (saved.size() > 1) {
        checkpoint_ = std::make_shared<const Milestone>(
            Milestone{saved[1].state, Recording::take_up(plan, saved[1].tape), saved[1].touched});
    }
}

std::vector<SavedStation> StationSession::suspended() const {
    const auto saved = [](const station::State& state, const Recording* recording, bool touched) {
        return SavedStation{state, recording != nullptr ? recording->tape() : SavedTape{}, touched};
    };
    std::vector all{saved(world_, recording_.get(), touched_)};
    if (checkpoint_) {
        all.push_back(saved(*checkpoint_, checkpoint_->recording.get(), checkpoint_->touched));
    }
    return all;
}

void StationSession::play(const station::Input& hands) {
    pressed_.bits |= hands.pressed.bits;
    selected_ = hands.select ? hands.select : selected_;
    const auto tick_once = [&] {
        station::Input input = hands;
        input.pressed = std::exchange(pressed_, {});
        input.held.bits |= input.pressed.bits;
        input.select = std::exchange(selected_, std::nullopt);
        if (!orders_.empty()) {
            input.order = orders_.front();
            orders_.pop_front();
        }
        step(bot_ ? bot_->decide(world_) : input);
    };
    pacer_.run([this] { return waiting(); }, tick_once);
}

void StationSession::give(const station::Order& order) {
    if (!world_.difficulty().bag_pauses) {
        orders_.push_back(order);
    } else if (station::preview(world_, order).hitch == station::Hitch::none) {  // A refused one would run a tick.
        step({.look = world_.player.look, .order = order});
    }
}

void StationSession::tick() {
    if (!waiting()) {
        step(bot_ ? bot_->decide(world_) : station::Input{.look = world_.player.look});
    }
}

void StationSession::intervene(const std::function<void(station::World&)>& change) {
    if (recording_) {
        recording_->close(world_, replay::Ending::at_a_change);
    }
    touched_ = true;
    world_.events.clear();
    change(world_);
    if (after_step) {
        after_step();
    }
}

void StationSession::step(const station::Input& input) {
    station::step(world_, input);
    if (recording_) {
        recording_->add(world_, replay::row_of(input));
    }
    const auto ends_mission = [](const station::Event& event) {
        return std::holds_alternative<station::MissionDone>(event);
    };
    if (!world_.over() && world_.difficulty().checkpoints && std::ranges::any_of(world_.events, ends_mission)) {
        const auto so_far = recording_ ? std::make_shared<const Recording>(*recording_) : nullptr;
        checkpoint_ =
            std::make_shared<const Milestone>(Milestone{static_cast<const station::State&>(world_), so_far, touched_});
    }
    if (after_step) {
        after_step();
    }
}

}  // namespace gwimun::app
