#include "station/level_check.hpp"

#include <fmt/core.h>

#include <string_view>
#include <tuple>
#include <utility>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "station/nav_mesh.hpp"
#include "station/solid_grid.hpp"

namespace gwimun::station {
namespace {

using content::Building;
using content::FixtureDef;
using content::Item;
using content::Lock;
using content::OpeningDef;
using content::RoomDef;

/// Plays the level with no monsters and the worst luck, until nothing more opens up.
class Walkthrough {
public:
    Walkthrough(const content::StationRules& rules, bool pays)
        : rules_(rules), building_(rules.building), mesh_(building_), solids_(building_), pays_(pays) {
        for (const NavMesh::Polygon& polygon : mesh_.polygons()) {
            rooms_.push_back(building_.room_at(raised(polygon.middle, 0.3F)));
        }
        reached_.resize(rooms_.size());
        reached_[mesh_.nearest(building_.start).polygon] = true;
        while (spread()) {
            take_stock();
        }
    }

    bool enters(Index room) const {
        spend(rooms_.size());
        for (std::size_t index = 0; index < rooms_.size(); ++index) {
            if (reached_[index] && rooms_[index] == room) {
                return true;
            }
        }
        return false;
    }

    /// Whether a player can stand where she sees `point` and has it within `reach` of her eye.
    bool touches(Vec3 point, float reach) const {
        const Index room = building_.room_at(point);
        spend(rooms_.size());
        for (std::size_t index = 0; index < rooms_.size(); ++index) {
            const NavMesh::Polygon& polygon = mesh_.polygons()[index];
            if (!reached_[index] || !within(polygon.bounds.nearest(point), point, reach + rules_.player.height)) {
                continue;
            }
            const Vec3 eye = raised(polygon.nearest(point), rules_.player.height - rules_.player.brow);
            spend(building_.rooms.size() + solids_.near(flat(point)).size() + solids_.near(flat(eye)).size());
            if (within(eye, point, reach) && building_.room_at(eye) == room &&
                !solids_.trace(eye, point, content::Blocks::shots)) {
                return true;
            }
        }
        return false;
    }
    bool touches(Vec3 point) const { return touches(point, rules_.player.reach - 0.05F); }
    bool stands_at(Vec3 feet) const { return touches(raised(feet, rules_.player.height - rules_.player.brow), 0.3F); }

    bool opens(Lock lock) const {
        return lock == Lock::none || (lock == Lock::duty_key && has(Item::duty_key) > 0) ||
               (lock == Lock::power && powered_) || (lock == Lock::code && knows_code_) ||
               (lock == Lock::embers && pays_);
    }
    int has(Item item) const { return sure_of_.at(slot(item)); }

private:
    /// A level can be built to take hours.
    void spend(std::size_t steps) const {
        constexpr std::size_t most_steps = 200'000'000;
        steps_ += steps;
        if (steps_ > most_steps) {
            throw BadInput(building_.where + ": is too intricate to check");
        }
    }

    bool passes(Index index) const {
        const OpeningDef& opening = building_.openings[index];
        if (opening.kind == OpeningDef::Kind::lift) {
            return powered_ && uses(FixtureDef::Kind::lift_button);
        }
        if (opening.kind == OpeningDef::Kind::shutter) {
            return powered_ && uses(FixtureDef::Kind::shutter_button);
        }
        return opening.lock == Lock::bolt ? enters(opening.bolted_in) : opens(opening.lock);
    }

    bool uses(FixtureDef::Kind kind) const {
        return std::ranges::any_of(building_.fixtures, [&](const FixtureDef& fixture) {
            return fixture.kind == kind && touches(fixture.handle);
        });
    }

    /// Returns whether it went anywhere new, or has learnt anything since it last tried.
    bool spread() {
        std::vector<bool> open;
        open.reserve(building_.openings.size());
        for (Index index = 0; index < building_.openings.size(); ++index) {
            open.push_back(passes(index));
        }
        const std::vector<bool> before = reached_;
        const bool rides = solids_.shaft() != no_index && enters(solids_.shaft());
        std::vector<Index> frontier;
        for (Index index = 0; index < rooms_.size(); ++index) {
            reached_[index] = reached_[index] || (rides && rooms_[index] == solids_.shaft());
            if (reached_[index]) {
                frontier.push_back(index);
            }
        }
        while (!frontier.empty()) {
            const NavMesh::Polygon& polygon = mesh_.polygons()[frontier.back()];
            frontier.pop_back();
            for (const Index next : polygon.neighbours) {
                if (next != no_index && !reached_[next] &&
                    (mesh_.polygons()[next].opening == no_index || open[mesh_.polygons()[next].opening])) {
                    reached_[next] = true;
                    frontier.push_back(next);
                }
            }
        }
        return std::exchange(learnt_, false) || reached_ != before;
    }

    void take_stock() {
        decltype(sure_of_) sure{};
        const auto add = [&](const std::vector<content::Stack>& stacks) {
            for (const content::Stack& stack : stacks) {
                sure.at(slot(stack.item)) += stack.count;
            }
        };
        add(rules_.player.starts_with);
        for (const content::LootDef& loot : building_.loot) {
            if (is_key_item(loot.stack.item)) {
                const auto hidden =
                    std::ranges::count_if(loot.spots, [&](Vec3 at) { return !touches(raised(at, 0.08F)); });
                add({{loot.stack.item, loot.stack.count * std::max(0, loot.copies - static_cast<int>(hidden))}});
            }
        }
        for (const FixtureDef& fixture : building_.fixtures) {
            if (!fixture.holds.empty() && opens(fixture.lock) && touches(fixture.handle)) {
                add(fixture.holds);
            }
        }
        const auto before = std::tuple(std::exchange(sure_of_, sure), powered_, knows_code_);
        powered_ = has(Item::fuse) >= rules_.works.fuses && uses(FixtureDef::Kind::generator);
        knows_code_ = powered_ && uses(FixtureDef::Kind::cctv);
        learnt_ = before != std::tuple(sure_of_, powered_, knows_code_);
    }

    const content::StationRules& rules_;
    const Building& building_;
    NavMesh mesh_;
    SolidGrid solids_;
    bool pays_;
    std::vector<Index> rooms_;  ///< Of each polygon.
    std::vector<bool> reached_;
    std::array<int, content::item_names.size()> sure_of_{};
    bool powered_ = false;
    bool knows_code_ = false;
    bool learnt_ = true;
    mutable std::size_t steps_ = 0;
};

std::string line(const std::string& where, const std::string& what) { return where + ": " + what + "\n"; }

std::string place_name(const Building& building, Vec3 at) {
    const Index room = building.room_at(at);
    return fmt::format("[{:.1f}, {:.1f}] in {}", at.x, at.z, room == no_index ? "no room" : building.rooms[room].id);
}

std::string missing_parts(const Building& building) {
    using Kind = FixtureDef::Kind;
    std::string faults;
    constexpr std::array needed{std::pair{Kind::generator, "generator"}, std::pair{Kind::cctv, "cctv"},
                                std::pair{Kind::seal, "seal"}, std::pair{Kind::shutter_button, "shutter_button"},
                                std::pair{Kind::vent, "vent"}};
    for (const auto& [kind, name] : needed) {
        if (std::ranges::count(building.fixtures, kind, &FixtureDef::kind) == 0) {
            faults += line(building.where, fmt::format("needs a fixture of the kind {}", name));
        }
    }
    if (building.first_room(RoomDef::Kind::exit) == no_index ||
        std::ranges::none_of(building.rooms, &RoomDef::fits_boss)) {
        faults += line(building.where, "needs a room of the kind exit, and a hall or terrace for the Tiger");
    }
    return faults;
}

std::string things_out_of_reach(const Building& building, const Walkthrough& walk, bool key_items_only) {
    std::string faults;
    for (const content::LootDef& loot : building.loot) {
        for (const Vec3 at : loot.spots) {
            if ((is_key_item(loot.stack.item) || !key_items_only) && !walk.touches(raised(at, 0.08F))) {
                faults += line(loot.where, fmt::format("the {} at {} cannot be reached", name_of(loot.stack.item),
                                                       place_name(building, at)));
            }
        }
    }
    for (const FixtureDef& fixture : building.fixtures) {
        const bool vent = fixture.kind == FixtureDef::Kind::vent;
        const bool from_furniture = fixture.kind >= FixtureDef::Kind::stash;  // Which may stand where it likes.
        if (!key_items_only && !from_furniture &&
            !(vent ? walk.stands_at(fixture.front) : walk.touches(fixture.handle))) {
            faults += line(fixture.where, "cannot be reached at " + place_name(building, fixture.front));
        }
    }
    return faults;
}

std::string missing_key_items(const content::StationRules& rules, const Walkthrough& walk, std::string_view terms) {
    const Building& building = rules.building;
    const auto generators = std::ranges::count(building.fixtures, FixtureDef::Kind::generator, &FixtureDef::kind);
    const int fuses = rules.works.fuses * static_cast<int>(generators);
    std::string faults;
    for (const auto& [item, count] : {std::pair{Item::flashlight, 1}, {Item::duty_key, 1}, {Item::fuse, fuses}}) {
        if (walk.has(item) < count) {
            faults += line(building.where,
                           fmt::format("the missions need {} {} within reach {}", count, name_of(item), terms));
        }
    }
    return faults;
}

bool is_on_main_path(const FixtureDef& fixture) {
    using Kind = FixtureDef::Kind;
    constexpr std::array works{Kind::generator, Kind::cctv, Kind::seal, Kind::shutter_button};
    return std::ranges::count(works, fixture.kind) > 0 ||
           (fixture.kind == Kind::locker && fixture.lock != Lock::none && fixture.lock != Lock::embers);
}

/// Embers can run out, so no mission may wait on them.
std::string tolls_on_main_path(const content::StationRules& rules) {
    const Building& building = rules.building;
    const Walkthrough walk(rules, false);
    if (std::string faults = missing_key_items(rules, walk, "without paying embers"); !faults.empty()) {
        return faults;
    }
    const std::string toll = "is needed by the missions, so must be reached without paying embers";
    std::string faults;
    for (const FixtureDef& fixture : building.fixtures) {
        faults += is_on_main_path(fixture) && !walk.touches(fixture.handle) ? line(fixture.where, toll) : "";
    }
    for (const Index room : {building.room_at(building.prison), building.first_room(RoomDef::Kind::exit)}) {
        faults += room == no_index || walk.enters(room) ? "" : line(building.rooms[room].where, toll);
    }
    return faults;
}

}  // namespace

std::string fingerprint(const Building& building, Index room) {
    Hasher hasher;
    const auto add = [&](const Box& box) {
        for (const float metres : {box.low.x, box.low.y, box.low.z, box.high.x, box.high.y, box.high.z}) {
            hasher(static_cast<std::int64_t>(std::floor(metres * 100 + 0.25F)));
        }
    };
    for (const content::Solid& solid : building.solids) {
        if (solid.room == room) {
            add(solid.box);
        }
    }
    return fmt::format("{:08x}", hasher.value() >> 32U);
}

std::string stale_rooms(const Building& building) {
    std::string faults;
    for (Index room = 0; room < building.rooms.size(); ++room) {
        const std::pair baked{building.rooms[room].id, fingerprint(building, room)};
        if (std::ranges::count(building.mesh.fingerprints, baked) == 0) {
            faults += line(building.rooms[room].where,
                           "has changed since the navigation mesh was baked; run `gwimun bake` with the same mods");
        }
    }
    return faults;
}

void check_level(const content::StationRules& rules) {
    const Building& building = rules.building;
    std::string faults = stale_rooms(building) + missing_parts(building);
    if (faults.empty()) {
        const Walkthrough walk(rules, true);
        std::string sealed;
        for (Index room = 0; room < building.rooms.size(); ++room) {
            sealed += walk.enters(room) ? "" : line(building.rooms[room].where, "is sealed: no way leads into it");
        }
        // A key that is out of reach seals rooms, and a sealed room hides all that is in it: causes come first.
        faults = things_out_of_reach(building, walk, !sealed.empty()) + sealed +
                 missing_key_items(rules, walk, "on every seed");
        if (!walk.stands_at(building.start) || (sealed.empty() && !walk.stands_at(building.prison))) {
            faults += line(building.where, "start and prison must be on open floor");
        }
    }
    if (faults.empty()) {
        faults = tolls_on_main_path(rules);
    }
    if (!faults.empty()) {
        faults.pop_back();
        throw BadInput(faults);
    }
}

}  // namespace gwimun::station
