#include "station/lift.hpp"

#include "station/geometry.hpp"
#include "station/solid_grid.hpp"

namespace gwimun::station {
namespace {

using content::OpeningDef;

bool doorway_taken(const World& world, const OpeningDef& landing) {
    const auto stands_in = [&](const Body& body) {
        return landing.hole(body.radius + content::half_wall).contains(raised(body.at, 0.1F));
    };
    return stands_in(world.player.body) || std::ranges::any_of(world.actors, [&](const Actor& actor) {
               return (actor.present() || actor.doing == Doing::downed) && stands_in(actor.body);
           });
}

void work_doors(World& world) {
    Lift& lift = world.lift;
    Door& door = world.doors[lift.landing];
    const bool waited_in = lift.calls.empty() && in_car(world, world.player.body.at);
    const bool held = !door.shut() && doorway_taken(world, world.building.openings[lift.landing]);
    const float wanted = world.now() < lift.closes_at || waited_in || held ? 1 : 0;
    if (wanted != door.wanted) {
        door.wanted = wanted;
        world.events.emplace_back(
            DoorMoved{lift.landing, wanted > 0 ? DoorMoved::What::opening : DoorMoved::What::closing});
    }
    const float stroke = world.clocks.world.dt() / to_seconds(world.rules.works.lift_doors);
    door.open = saturate(door.open + (wanted > 0 ? stroke : -stroke));
    if (door.shut() && wanted == 0 && !lift.calls.empty()) {
        lift.moving = true;
        world.events.emplace_back(LiftMoved{false});
    }
}

void travel(World& world) {
    Lift& lift = world.lift;
    const float goal = world.building.openings[lift.calls.front()].at.y;
    const float stroke = world.rules.works.lift_speed * world.clocks.world.dt();
    const float y = std::clamp(goal, lift.y - stroke, lift.y + stroke);
    const auto carry = [&](Vec3& point) { point.y += in_car(world, point) ? y - lift.y : 0; };
    carry(world.player.body.at);
    for (Actor& actor : world.actors) {
        carry(actor.body.at);
    }
    for (Pickup& pickup : world.pickups) {
        carry(pickup.at);
    }
    for (Grenade& grenade : world.grenades) {
        carry(grenade.at);
    }
    lift.y = y;
    if (y == goal) {
        lift.moving = false;
        lift.landing = lift.calls.front();
        lift.calls.erase(lift.calls.begin());
        lift.closes_at = world.now() + world.rules.works.lift_waits;
        world.events.emplace_back(LiftMoved{true});
    }
}

}  // namespace

CarShell car_shell(const World& world) {
    if (world.lift.landing == no_index) {
        return {};
    }
    constexpr float plate = 0.2F;
    const Box inside = car(world);
    const Rect area = world.building.rooms[world.solids->shaft()].box.footprint();
    const Rect front = world.building.openings[world.lift.landing].hole(content::half_wall).footprint();
    return {{Box::over(area, inside.low.y - plate, inside.low.y), Box::over(area, inside.high.y, inside.high.y + plate),
             Box::over(front, inside.low.y, inside.high.y)},
            world.lift.moving ? 3U : 2U};
}

bool in_car(const World& world, Vec3 point) {
    return world.lift.landing != no_index && car(world).grown(content::half_wall).contains(point);
}

Index landing_near(const World& world, float y) {
    Index nearest = no_index;
    const auto gap = [&](Index index) { return std::abs(world.building.openings[index].at.y - y); };
    for (const Index index : world.solids->movers()) {
        if (world.building.openings[index].kind == OpeningDef::Kind::lift &&
            (nearest == no_index || gap(index) < gap(nearest))) {
            nearest = index;
        }
    }
    return nearest;
}

Index next_landing(const World& world, bool up) {
    const float way = up ? 1 : -1;
    Index next = no_index;
    const auto gap = [&](Index index) { return (world.building.openings[index].at.y - world.lift.y) * way; };
    for (const Index index : world.solids->movers()) {
        if (world.building.openings[index].kind == OpeningDef::Kind::lift && gap(index) > 0 &&
            (next == no_index || gap(index) < gap(next))) {
            next = index;
        }
    }
    return next;
}

void call_lift(World& world, Index landing) {
    Lift& lift = world.lift;
    if (landing == lift.landing && !lift.moving) {
        lift.closes_at = world.now() + world.rules.works.lift_waits;
    } else if (std::ranges::count(lift.calls, landing) == 0) {
        lift.calls.push_back(landing);
        lift.closes_at = std::min(lift.closes_at, world.now());
    }
}

void send_lift(World& world, Index landing) {
    Lift& lift = world.lift;
    std::erase(lift.calls, landing);
    lift.calls.insert(lift.calls.begin(), landing);
    lift.closes_at = world.now();
}

void run_lift(World& world) {
    world.lift.was = world.lift.y;
    if (world.lift.moving) {
        travel(world);
    } else if (world.lift.landing != no_index) {
        work_doors(world);
    }
}

}  // namespace gwimun::station
