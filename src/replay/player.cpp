#include "replay/player.hpp"

#include "replay/inputs.hpp"

namespace gwimun::replay {
namespace {

/// What a copy of it holds outside itself.
template <class Value>
std::size_t heap_bytes(const Value& value) {
    std::size_t bytes = 0;
    if constexpr (std::is_trivially_copyable_v<Value>) {
        return 0;
    } else if constexpr (requires { std::begin(value); }) {
        for (const auto& element : value) {
            bytes += sizeof(element) + heap_bytes(element);
        }
    } else {
        Value::visit(value, [&](const auto&... members) { bytes = (heap_bytes(members) + ...); });
    }
    return bytes;
}

}  // namespace

template <class World>
void Player<World>::Runner::jump_to(const State& state, const Cursor& place) {
    static_cast<State&>(world) = state;
    world.events.clear();
    cursor = place;
}

template <class World>
Player<World>::Player(const Playable& playable, std::size_t budget)
    : playable_(playable), budget_(budget), shown_(start()) {
    meet_new_step(shown_);
}

template <class World>
auto Player<World>::start() const -> Runner {
    const Body& body = playable_.replay.body;
    return {World(playable_.content, config_from<decltype(World::config)>(body.config, playable_.content)),
            Cursor(body.tape)};
}

template <class World>
void Player<World>::advance(Runner& runner) {
    replay::apply(runner.world, runner.cursor.next());
    if (runner.cursor.steps() > furthest_) {
        furthest_ = runner.cursor.steps();
        meet_new_step(runner);
    }
}

template <class World>
void Player<World>::meet_new_step(const Runner& runner) {
    const auto compare = [&](std::uint64_t recorded) {
        if (!divergence_ && hash(runner.world) != recorded) {
            divergence_ = {matched_at_, runner.world.now()};
        }
    };
    if (furthest_ % steps_between_hashes == 0) {
        compare(playable_.replay.body.hashes.at(furthest_ / steps_between_hashes));
        matched_at_ = runner.world.now();
    }
    if (runner.cursor.at_end()) {
        compare(playable_.replay.head.facts.hash);
    }
    if (furthest_ % spacing_ == 0) {
        keep_snapshot(runner);
    }
}

template <class World>
void Player<World>::keep_snapshot(const Runner& runner) {
    const State& state = runner.world;
    snapshots_.push_back({state, runner.cursor, sizeof(Snapshot) + heap_bytes(state)});
    while (snapshots_.size() > 1 && snapshot_bytes() > budget_) {
        spacing_ *= 2;
        std::erase_if(snapshots_, [this](const Snapshot& kept) { return kept.cursor.steps() % spacing_ != 0; });
    }
}

template <class World>
std::size_t Player<World>::snapshot_bytes() const {
    std::size_t bytes = 0;
    for (const Snapshot& snapshot : snapshots_) {
        bytes += snapshot.bytes;
    }
    return bytes;
}

template <class World>
void Player<World>::seek(Time target) {
    target_ = target >= playable_.replay.head.facts.length && target > 0 ? never : target;
    const auto is_before = [this](const State& state) { return state.clocks.world.now < *target_; };
    const Snapshot& nearest =
        *std::prev(std::ranges::partition_point(snapshots_.begin() + 1, snapshots_.end(), is_before, &Snapshot::state));
    if (!scout_) {
        scout_.emplace(start());
    }
    if (!is_before(scout_->world) || scout_->cursor.steps() < nearest.cursor.steps()) {
        scout_->jump_to(nearest.state, nearest.cursor);
    }
    if (is_before(shown_.world) && shown_.cursor.steps() > scout_->cursor.steps()) {
        scout_->jump_to(shown_.world, shown_.cursor);
    }
}

template <class World>
bool Player<World>::pursue() {
    if (target_ && (scout_->cursor.at_end() || scout_->world.now() >= *target_)) {
        shown_.jump_to(scout_->world, scout_->cursor);
        target_.reset();
    } else if (target_) {
        advance(*scout_);
    }
    return !target_;
}

template class Player<field::World>;
template class Player<station::World>;

}  // namespace gwimun::replay
