#pragma once

#include "replay/inputs.hpp"
#include "replay/replay.hpp"

namespace gwimun::replay {

/// Writes down a run as it goes. A copy carries on by itself, as from a checkpoint.
class Recorder {
public:
    /// `data` is from `pack_data`, and `world` has taken no step. Of `head`, the bot and the mods are kept.
    template <class World>
    Recorder(Head head, std::string data, const World& world);

    /// Goes on from the last step of `so_far`. Throws BadInput.
    explicit Recorder(Replay so_far);
    const Replay& so_far() const { return replay_; }

    /// After each step, unless it is full.
    template <class World>
    void add(const World& world, const Row& row);
    bool full() const { return replay_.body.steps == most_steps; }
    const std::string& data() const { return replay_.body.data; }

    /// All that was recorded, with the summary of `world` as it is now.
    template <class World>
    Replay finish(const World& world, Ending ending = Ending::with_the_run) const;

private:
    void mark(Moment::Kind kind, Time at);

    Replay replay_;
    Row last_{};
};

}  // namespace gwimun::replay
