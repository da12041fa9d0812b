#pragma once

#include "app/saves/shelf.hpp"
#include "app/screens/run_screen.hpp"

namespace gwimun::app {

/// Keeps one run on the shelf while it lasts. It writes only where play stands still, so that no frame of play stalls.
class Autosave {
public:
    enum class Claim : std::uint8_t {
        none,     ///< Another run is in its place, and the player was not asked. Only `save` replaces that.
        granted,  ///< The place is free, or the player has given up what is in it.
        resumed
    };
    Autosave(Shelf& shelf, RunKind kind, Claim claim)
        : shelf_(shelf), kind_(kind), automatic_(claim != Claim::none), shelved_(claim == Claim::resumed) {}

    /// After each frame. `urgent` is for one that may be the last.
    void follow(const RunScreen& run, bool at_stake, bool urgent);
    /// Returns whether it saved.
    bool save(const RunScreen& run, bool at_stake);

private:
    Shelf& shelf_;
    RunKind kind_;
    bool automatic_;
    bool shelved_;
    Time saved_at_ = 0;
    RunScreen::Showing showing_ = RunScreen::Showing::pause;
};

}  // namespace gwimun::app
