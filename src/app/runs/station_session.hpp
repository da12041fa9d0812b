#pragma once

#include <deque>
#include <functional>

#include "app/runs/pacer.hpp"
#include "app/runs/run_plan.hpp"
#include "station/world.hpp"

namespace gwimun::bots {
class StationBot;
}

namespace gwimun::app {

class Recording;
struct SavedStation;

/// The run as it was when a mission was finished.
struct Milestone : station::State {
    std::shared_ptr<const Recording> recording;  ///< Of the run up to here; null if there is none.
    bool touched = false;
};
/// Null for none.
using Checkpoint = std::shared_ptr<const Milestone>;

/// A run of the Station in real time.
class StationSession {
public:
    StationSession(const content::Content& content, const RunPlan& plan, Checkpoint from = {});
    ~StationSession();
    StationSession(const StationSession&) = delete;
    StationSession& operator=(const StationSession&) = delete;

    feel::TimeStep pass_time(float real_seconds) { return pacer_.pass_time(real_seconds); }
    /// Runs the ticks that the frame has earned. A press waits for the next tick, however soon it was let go.
    void play(const station::Input& hands);
    /// Where the bag pauses the game it is carried out at once. Otherwise it waits for a tick of its own.
    void give(const station::Order& order);
    /// One tick at once, with the bot's input or still hands.
    void tick();
    /// Changes the world behind the rules' back, which ends the recording just before.
    void intervene(const std::function<void(station::World&)>& change);
    bool touched() const { return touched_; }
    /// The run, and then its checkpoint if it has one.
    std::vector<SavedStation> suspended() const;

    const station::World& world() const { return world_; }
    const Checkpoint& checkpoint() const { return checkpoint_; }
    feel::TimeScale& time() { return pacer_.time(); }
    float lag() const { return waiting() ? 0 : pacer_.lag(); }
    bool out_of_time() const { return world_.now() >= until_; }

    std::function<void()> after_step;

private:
    bool waiting() const { return world_.over() || out_of_time(); }
    void take_up(const RunPlan& plan, const std::vector<SavedStation>& saved);
    void step(const station::Input& input);

    station::World world_;
    std::unique_ptr<bots::StationBot> bot_;
    Time until_;
    Pacer pacer_;
    Checkpoint checkpoint_;
    station::Actions pressed_;
    std::optional<content::Gun> selected_;
    std::deque<station::Order> orders_;
    std::shared_ptr<Recording> recording_;  ///< Null if none is being made.
    bool touched_ = false;
};

}  // namespace gwimun::app
