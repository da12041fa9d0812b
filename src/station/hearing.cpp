#include "station/hearing.hpp"

namespace gwimun::station {
namespace {

bool muffles(const World& world, Index index) {
    const content::OpeningDef& opening = world.building.openings[index];
    return (opening.kind == content::OpeningDef::Kind::window && !world.doors[index].broken()) ||
           (opening.moves() && !world.building.is_barred(opening) && world.doors[index].shut());
}

bool touches(const content::OpeningDef& opening, Index room) {
    return room != no_index && (opening.rooms[0] == room || opening.rooms[1] == room);
}

/// A grenade may go out of a broken window, and is heard through it.
bool lets_in_the_night(const World& world, Index index) {
    return world.doors[index].broken() && std::ranges::count(world.building.openings[index].rooms, no_index) > 0;
}

}  // namespace

Earshot::Earshot(const World& world, Vec3 source)
    : world_(world), source_(source), room_(world.building.room_at(source)), at_openings_(world.doors.size()) {
    const std::vector<content::OpeningDef>& openings = world.building.openings;
    std::vector<Index> frontier;
    for (Index index = 0; index < openings.size(); ++index) {
        if (touches(openings[index], room_) || (room_ == no_index && lets_in_the_night(world, index))) {
            at_openings_[index] = {distance(source, openings[index].middle()), 0, source};
            frontier.push_back(index);
        }
    }
    while (!frontier.empty()) {
        std::iter_swap(std::ranges::min_element(frontier, {}, [&](Index index) { return cost(at_openings_[index]); }),
                       frontier.end() - 1);
        const Index from = frontier.back();
        frontier.pop_back();
        for (Index to = 0; to < openings.size(); ++to) {
            if (!touches(openings[to], openings[from].rooms[0]) && !touches(openings[to], openings[from].rooms[1])) {
                continue;
            }
            const Heard heard = beyond(from, openings[to].middle());
            if (cost(heard) < cost(at_openings_[to])) {
                at_openings_[to] = heard;
                if (std::ranges::count(frontier, to) == 0) {
                    frontier.push_back(to);
                }
            }
        }
    }
}

Heard Earshot::beyond(Index opening, Vec3 to) const {
    const Heard& before = at_openings_[opening];
    const Vec3 middle = world_.building.openings[opening].middle();
    return {before.distance + distance(middle, to), before.shut_doors + (muffles(world_, opening) ? 1 : 0), middle};
}

Heard Earshot::at(Vec3 listener) const {
    const Index room = world_.building.room_at(listener);
    if (room == room_) {
        return {distance(source_, listener), 0, source_};
    }
    Heard best{.seems_at = source_};
    for (Index index = 0; index < at_openings_.size(); ++index) {
        if (touches(world_.building.openings[index], room)) {
            const Heard heard = beyond(index, listener);
            best = cost(heard) < cost(best) ? heard : best;
        }
    }
    return best;
}

float Earshot::cost(const Heard& heard) const {
    return heard.distance + static_cast<float>(heard.shut_doors) * world_.rules.senses.door_cost;
}

}  // namespace gwimun::station
