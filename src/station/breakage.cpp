#include "station/breakage.hpp"

#include <algorithm>

#include "content/station/security_rules.hpp"
#include "station/geometry.hpp"
#include "station/senses.hpp"

namespace gwimun::station {
namespace {

using content::Blocks;
using content::FixtureDef;
using content::OpeningDef;
using content::Solid;

/// The window that a box is the glass of, or `no_index`.
Index window_of(const World& world, const Solid& solid) {
    const bool pane = solid.part == Solid::Part::filling && solid.of != no_index &&
                      world.building.openings[solid.of].kind == OpeningDef::Kind::window;
    return pane ? solid.of : no_index;
}

/// The cylinder that a box is, or `no_index`.
Index cylinder_of(const World& world, const Solid& solid) {
    const content::Building& building = world.building;
    if (solid.part != Solid::Part::prop || solid.of == no_index ||
        building.props[building.furniture[solid.of].prop].id != content::cylinder_prop) {
        return no_index;
    }
    const auto found = std::ranges::find(building.fixtures, solid.of, &FixtureDef::furnishing);
    return found == building.fixtures.end() ? no_index : static_cast<Index>(found - building.fixtures.begin());
}

void break_window(World& world, Index window, Vec3 at, Vec3 way) {
    if (window == no_index || world.doors[window].broken()) {
        return;
    }
    world.doors[window].broken_at = world.now();
    world.events.emplace_back(Broke{{Target::Kind::door, window}, at, way});
    const OpeningDef& opening = world.building.openings[window];
    const Vec2 inward = opening.rooms[1] == no_index ? -opening.normal : opening.normal;
    make_noise(world, opening.middle() + at_height(inward * content::door_width / 2, 0),
               world.rules.security->glass.noise);
}

void break_fixture(World& world, Index fixture, Vec3 at, Vec3 way) {
    if (fixture == no_index || world.fixtures[fixture].broken()) {
        return;
    }
    world.fixtures[fixture].broken_at = world.now();
    world.events.emplace_back(Broke{{Target::Kind::fixture, fixture}, at, way});
    if (const FixtureDef& def = world.building.fixtures[fixture]; def.kind == FixtureDef::Kind::cylinder) {
        const content::SecurityRules::Gas& gas = world.rules.security->gas;
        world.blasts.push_back({Weapon::gas, def.handle, world.now() + gas.fuse, gas.full_radius, gas.radius,
                                gas.to_monsters, gas.to_player});
    }
}

void answer(World& world, const BulletFlew& flight) {
    const Vec3 way = unit(flight.to - flight.from);
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        if (const FixtureDef& def = world.building.fixtures[index]; def.kind == FixtureDef::Kind::camera) {
            const float along = std::clamp(dot(def.handle - flight.from, way), 0.0F, distance(flight.from, flight.to));
            const Vec3 nearest = flight.from + way * along;
            if (within(nearest, def.handle, camera_radius) &&
                in_line_of_fire(world, nearest - way * 0.01F, def.handle)) {
                break_fixture(world, index, def.handle, way);
            }
        }
    }
    if (flight.solid != no_index) {
        const Solid& solid = world.building.solids[flight.solid];
        break_window(world, window_of(world, solid), flight.to, way);
        break_fixture(world, cylinder_of(world, solid), flight.to, way);
    }
}

void answer(World& world, const Shoved& shove) {
    const Vec3 way = world.player.look.forward();
    const std::optional<Hit> hit =
        trace(world, world.eye(), world.eye() + way * world.rules.handling.shove_reach, Blocks::shots);
    if (!shove.hit && hit && hit->solid != no_index) {
        break_window(world, window_of(world, world.building.solids[hit->solid]), hit->at, way);
    }
}

void answer(World& world, const Exploded& blast) {
    // Fixtures first: a pane that this blast breaks still shields them from it.
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        const FixtureDef& def = world.building.fixtures[index];
        const bool camera = def.kind == FixtureDef::Kind::camera;
        if ((!camera && def.kind != FixtureDef::Kind::cylinder) || !within(blast.at, def.handle, blast.radius)) {
            continue;
        }
        const std::optional<Hit> hit = trace(world, blast.at, def.handle, Blocks::shots);
        if (camera && !hit) {
            break_fixture(world, index, def.handle, unit(def.handle - blast.at));
        } else if (hit && hit->solid != no_index) {
            break_fixture(world, cylinder_of(world, world.building.solids[hit->solid]), hit->at,
                          unit(def.handle - blast.at));
        }
    }
    for (Index index = 0; index < world.doors.size(); ++index) {
        const OpeningDef& opening = world.building.openings[index];
        const Vec3 nearest = mix(opening.hole(0).nearest(blast.at), opening.middle(), 0.2F);
        if (opening.kind != OpeningDef::Kind::window || !within(blast.at, nearest, blast.radius)) {
            continue;
        }
        if (const std::optional<Hit> hit = trace(world, blast.at, nearest, Blocks::shots);
            hit && hit->solid != no_index) {
            break_window(world, window_of(world, world.building.solids[hit->solid]), hit->at, unit(nearest - blast.at));
        }
    }
}

void crunch(World& world) {
    const content::SecurityRules::Glass& rules = world.rules.security->glass;
    if (const Player& player = world.player; on_glass(world, player.body.at)) {
        make_noise(world, player.body.chest(), player.legs.crouched ? rules.crouched_noise : rules.step_noise);
    }
}

}  // namespace

bool is_wrecked(const World& world, const Solid& solid) {
    if (const Index window = window_of(world, solid); window != no_index) {
        return world.doors[window].broken();
    }
    const Index cylinder = cylinder_of(world, solid);
    return cylinder != no_index && world.fixtures[cylinder].broken();
}

bool cylinder_burns(const World& world, Index fixture) {
    const Fixture& state = world.fixtures[fixture];
    return state.broken() && world.now() < state.broken_at + world.rules.security->gas.fuse;
}

bool on_glass(const World& world, Vec3 feet) {
    const content::Building& building = world.building;
    const auto level_with = [&](Vec3 floor) { return std::abs(feet.y - floor.y) < 0.2F; };
    for (Index index = 0; index < world.doors.size(); ++index) {
        const OpeningDef& window = building.openings[index];
        if (world.doors[index].broken() && level_with(window.at) &&
            window.hole(world.rules.security->glass.scatters).footprint().contains(flat(feet))) {
            return true;
        }
    }
    return std::ranges::any_of(building.furniture, [&](const content::Furnishing& thing) {
        const content::StationProp& prop = building.props[thing.prop];
        return level_with(thing.at) && within(flat(thing.at), flat(feet), prop.size.x / 2) &&
               prop.id == content::glass_prop;
    });
}

void break_things(World& world) {
    const std::size_t count = world.events.size();
    for (std::size_t index = 0; index < count; ++index) {
        const Event event = world.events[index];  // A copy, since an answer adds to the list.
        const auto* step = std::get_if<Stepped>(&event);
        if (const auto* flight = std::get_if<BulletFlew>(&event)) {
            answer(world, *flight);
        } else if (const auto* shove = std::get_if<Shoved>(&event)) {
            answer(world, *shove);
        } else if (const auto* blast = std::get_if<Exploded>(&event)) {
            answer(world, *blast);
        } else if ((step != nullptr && step->who.id == Id::player) || std::holds_alternative<Landed>(event)) {
            crunch(world);
        }
    }
}

}  // namespace gwimun::station
