#include "replay/recorder.hpp"

#include "combat/bout.hpp"
#include "replay/rules_version.hpp"
#include "station/world.hpp"
#include "tools/simulate.hpp"

namespace gwimun::replay {
namespace {

using Kind = Moment::Kind;

std::optional<Kind> arrival_of(const content::Breed& breed) {
    if (breed.rank == content::Rank::boss) {
        return Kind::boss;
    }
    return breed.rank == content::Rank::named ? std::optional(Kind::named) : std::nullopt;
}

std::optional<Kind> moment_in(const field::World& world, const field::Event& event) {
    const auto* spawned = std::get_if<field::Spawned>(&event);
    return spawned != nullptr ? arrival_of(world.breed(spawned->who.breed)) : std::nullopt;
}

std::optional<Kind> moment_in(const station::World& world, const station::Event& event) {
    if (std::holds_alternative<station::MissionDone>(event)) {
        return Kind::mission;
    }
    const auto* spawned = std::get_if<station::Spawned>(&event);
    return spawned != nullptr && spawned->who.breed != no_index ? arrival_of(world.breed(spawned->who.breed))
                                                                : std::nullopt;
}

}  // namespace

template <class World>
Recorder::Recorder(Head head, std::string data, const World& world)
    : replay_{std::move(head), {.config = numbers_of(world.config), .hashes = {hash(world)}}} {
    replay_.body.data = std::move(data);
    replay_.head.rules = rules_version;
    replay_.head.practice = combat::is_practice(world.config.practice);
}

Recorder::Recorder(Replay so_far) : replay_(std::move(so_far)) {
    for (Cursor cursor(replay_.body.tape); !cursor.at_end();) {
        last_ = cursor.next();
    }
}

/// A pair of named is one moment, and a retry takes the place of the mission that it goes back to.
void Recorder::mark(Kind kind, Time at) {
    std::vector<Moment>& moments = replay_.body.moments;
    if (kind == Kind::retry) {
        std::erase(moments, Moment{Kind::mission, at});
    }
    const bool repeats = !moments.empty() && moments.back().kind == kind && at - moments.back().at < 5 * one_second;
    if (!repeats && moments.size() < most_moments) {
        moments.push_back({kind, at});
    }
}

template <class World>
void Recorder::add(const World& world, const Row& row) {
    Body& body = replay_.body;
    put_row(body.tape, last_, row);
    last_ = row;
    if (++body.steps % steps_between_hashes == 0) {
        body.hashes.push_back(hash(world));
    }
    if (row == retry_row()) {
        ++replay_.head.retries;
        mark(Kind::retry, world.now());
    }
    for (const auto& event : world.events) {
        if (const std::optional<Kind> kind = moment_in(world, event)) {
            mark(*kind, world.now());
        }
    }
}

template <class World>
Replay Recorder::finish(const World& world, Ending ending) const {
    Replay replay = replay_;
    replay.head.summary = tools::summary(world);
    replay.head.ending = ending;
    return replay;
}

template Recorder::Recorder(Head, std::string, const field::World&);
template Recorder::Recorder(Head, std::string, const station::World&);
template void Recorder::add(const field::World&, const Row&);
template void Recorder::add(const station::World&, const Row&);
template Replay Recorder::finish(const field::World&, Ending) const;
template Replay Recorder::finish(const station::World&, Ending) const;

}  // namespace gwimun::replay
