#include "station/crates.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <tuple>
#include <utility>

#include "content/station/endless_rules.hpp"
#include "core/angle.hpp"
#include "station/bodies.hpp"
#include "station/doors.hpp"
#include "station/supply.hpp"

namespace gwimun::station {
namespace {

using content::RoomDef;

constexpr float crate_radius = 0.45F;
constexpr float crate_height = 0.5F;
constexpr float clear_of_walls = 1.2F;
constexpr float clear_of_doors = 2;  // And of other crates.

/// Those in other zones, unless the level has only one.
std::vector<Index> landing_rooms(const World& world) {
    const std::vector<RoomDef>& rooms = world.building.rooms;
    const Index here = world.player.body.room;
    std::vector<Index> other_zones;
    std::vector<Index> own_zone;
    for (Index index = 0; index < rooms.size() && here != no_index; ++index) {
        const Vec2 size = rooms[index].box.footprint().size;
        if (rooms[index].kind <= RoomDef::Kind::terrace && std::min(size.x, size.y) > 4 * clear_of_walls) {
            (rooms[index].zone == rooms[here].zone ? own_zone : other_zones).push_back(index);
        }
    }
    return other_zones.empty() ? own_zone : other_zones;
}

/// One try at open floor that can be walked to.
std::optional<Vec3> landing_place(World& world) {
    const std::vector<Index> rooms = landing_rooms(world);
    if (rooms.empty()) {
        return std::nullopt;
    }
    Random& random = world.endless.random;
    const Box& box = world.building.rooms[rooms[random.below(rooms.size())]].box;
    const Rect floor = box.footprint().grown(-clear_of_walls);
    const float east = random.between(floor.corner.x, floor.end().x);
    const float south = random.between(floor.corner.y, floor.end().y);
    const Vec3 at{east, box.low.y, south};
    // The mesh knows nothing of crates, so there must be a way round on every side.
    const auto on_mesh = [&](int eighth) {
        const Vec3 point = at + at_height(direction(45 * static_cast<float>(eighth)) * (2 * crate_radius), 0);
        const Vec3 found = world.mesh->nearest(point).at;
        return within(flat(found), flat(point), 0.02F) && std::abs(found.y - point.y) < 0.25F;
    };
    const auto crowds = [&](const auto& thing) { return within(thing.at, at, clear_of_doors); };
    const Vec3 middle = world.mesh->nearest(at).at;
    const bool clear = within(flat(middle), flat(at), 0.02F) && std::ranges::all_of(std::views::iota(0, 8), on_mesh) &&
                       std::ranges::none_of(world.building.openings, crowds) &&
                       std::ranges::none_of(world.endless.crates, crowds);
    return clear && find_path(world, world.building.start, at).complete ? std::optional(at) : std::nullopt;
}

}  // namespace

const Crate* next_crate(const World& world) {
    const Vec3 feet = world.player.body.at;
    // The floor counts for most, so that the choice does not flicker on the way.
    const auto rank = [&](const Crate& crate) {
        const bool other_floor = std::abs(crate.at.y - feet.y) > content::storey / 2;
        return std::tuple(crate.opened_at != never, other_floor, crate.landed_at);
    };
    const auto best = std::ranges::min_element(world.endless.crates, {}, rank);
    return best == world.endless.crates.end() || best->opened_at != never ? nullptr : &*best;
}

Vec2 out_of_crates(const World& world, const Body& body) {
    Vec2 nudge;
    for (const Crate& crate : world.endless.crates) {
        nudge += overlap(body, {.at = crate.at, .radius = crate_radius, .height = crate_height});
    }
    return nudge;
}

void drop_crates(World& world) {
    Endless& endless = world.endless;
    const std::optional<Vec3> at = world.now() >= endless.crate_at ? landing_place(world) : std::nullopt;
    if (!at) {
        return;
    }
    const content::CrateRules& rules = world.rules.endless->crates;
    Crate crate{.at = *at, .yaw = endless.random.between(0, 360), .landed_at = world.now(), .holds = rules.holds};
    for (int count = 0; count < rules.materials; ++count) {
        // Glands come only from toads.
        const std::size_t material = endless.random.below(slot(Item::gland) - slot(Item::powder));
        crate.holds.push_back({static_cast<Item>(slot(Item::powder) + material), 1});
    }
    if (endless.crates.size() < most_crates) {
        endless.crates.push_back(std::move(crate));
    } else {
        const auto age = [](const Crate& old) { return std::pair(old.opened_at, old.landed_at); };
        *std::ranges::min_element(endless.crates, {}, age) = std::move(crate);
    }
    endless.crate_at = world.now() + rules.gap;
    world.events.emplace_back(CrateActed{*at, CrateActed::What::landed});
}

void open_crate(World& world, Index index) {
    Crate& crate = world.endless.crates[index];
    std::vector<content::Stack> stacks = std::exchange(crate.holds, {});
    for (const Gun gun : content::all_guns) {
        if (world.player.inventory.owns(gun)) {
            stacks.push_back({ammo_of(gun), world.rules.endless->crates.ammunition.at(slot(gun))});
        }
    }
    crate.opened_at = world.now();
    world.events.emplace_back(CrateActed{crate.at, CrateActed::What::opened});
    hand_over(world, stacks, crate.at + at_height(direction(crate.yaw) * 0.7F, 0));
}

}  // namespace gwimun::station
