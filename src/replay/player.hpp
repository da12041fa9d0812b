#pragma once

#include <optional>

#include "field/world.hpp"
#include "replay/playable.hpp"
#include "replay/tape.hpp"
#include "station/world.hpp"

namespace gwimun::replay {

/// The run matched its recording at `after`, on the run clock, and no longer did at `by`.
struct Divergence {
    Time after = 0;
    Time by = 0;
};

inline constexpr std::size_t snapshot_budget = std::size_t{48} << 20U;

/// Plays a replay's steps and checks its hashes. It seeks from copies of the state, which it keeps within a budget of
/// bytes by spacing them further apart.
template <class World>
class Player {
public:
    /// `playable` must outlive it. Throws BadInput.
    explicit Player(const Playable& playable, std::size_t budget = snapshot_budget);

    const World& world() const { return shown_.world; }
    bool ended() const { return shown_.cursor.at_end(); }
    /// Only before the end.
    void step() { advance(shown_); }
    /// The first that has been met.
    const std::optional<Divergence>& divergence() const { return divergence_; }

    /// Sets out for the first step at which the run clock has reached `target`, or from the run's length on, for the
    /// last. `world` stays as it is meanwhile, so that it can still be shown.
    void seek(Time target);
    /// Takes at most one step of a seek. Returns true once `world` is there, with no events.
    bool pursue();
    /// How far a seek has come.
    std::optional<Time> scouted() const { return target_ ? std::optional(scout_->world.now()) : std::nullopt; }

    std::size_t snapshot_bytes() const;

private:
    using State = std::conditional_t<std::is_same_v<World, field::World>, field::State, station::State>;
    struct Runner {
        World world;
        Cursor cursor;

        void jump_to(const State& state, const Cursor& place);
    };
    struct Snapshot {
        State state;
        Cursor cursor;
        std::size_t bytes = 0;
    };

    Runner start() const;
    void advance(Runner& runner);
    void meet_new_step(const Runner& runner);
    void keep_snapshot(const Runner& runner);

    const Playable& playable_;
    std::size_t budget_;
    Runner shown_;
    std::optional<Runner> scout_;
    std::optional<Time> target_;
    std::vector<Snapshot> snapshots_;  ///< In order. The first is of step 0.
    std::uint32_t spacing_ = steps_between_hashes;
    std::uint32_t furthest_ = 0;
    Time matched_at_ = 0;
    std::optional<Divergence> divergence_;
};

extern template class Player<field::World>;
extern template class Player<station::World>;

}  // namespace gwimun::replay
