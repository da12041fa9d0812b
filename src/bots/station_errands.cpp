#include "bots/station_errands.hpp"

#include <utility>

#include "station/ally.hpp"
#include "station/doors.hpp"
#include "station/geometry.hpp"
#include "station/interaction.hpp"
#include "station/lift.hpp"
#include "station/missions.hpp"
#include "station/supply.hpp"

namespace gwimun::bots {
namespace {

using namespace station;
using content::RoomDef;

constexpr int ticks_between_plans = 30;
constexpr int ticks_to_look_around = 150;

/// Unlike a monster, it can open what it has the key to.
Path path_to(const World& world, Vec3 place) {
    std::vector<float> tolls(world.doors.size());
    for (Index index = 0; index < tolls.size(); ++index) {
        const content::OpeningDef& opening = world.building.openings[index];
        if (stands_open(world, index)) {
            continue;
        }
        const bool from_above = opening.lock == content::Lock::bolt && world.player.body.at.y > opening.at.y + 1;
        const bool opens = opening.leaf != no_index &&
                           (from_above || offer(world, {Target::Kind::door, index})->refusal == Offer::Refusal::none);
        tolls[index] = opens ? 1 : no_way;
    }
    const Index room = world.building.room_at(place);
    const bool level = room != no_index && world.building.rooms[room].kind < RoomDef::Kind::stairs;
    const float floor = level ? world.building.rooms[room].box.low.y : floor_under(world, place);
    return world.mesh->find(world.player.body.at, at_height(flat(place), floor), tolls);
}

bool is_using(const World& world, Vec3 place) {
    const std::optional<Offer> offered = offer(world, world.player.focus);
    return offered && within(offered->at, place, 0.3F);
}

int rounds(const World& world, Gun gun) {
    const Player& player = world.player;
    return player.inventory.owns(gun) ? player.inventory.reserve(gun) + player.combat.magazines.at(slot(gun)) : 0;
}

/// A practised player watches the clock, and does not start the siege just as the named arrive.
bool named_due(const World& world) {
    return std::ranges::any_of(world.content.bestiary.named.spawn_times, [&](Time time) {
        return world.now() > time - world.rules.works.generator_starts && world.now() < time + 20 * one_second;
    });
}

/// How far it would walk for a thing.
float worth(const World& world, const content::Stack& stack) {
    const Health& health = world.player.health;
    if (stack.item == Item::first_aid) {
        const bool wasted = health.most - health.points < world.rules.player.first_aid * 3 / 4;
        const float metres = health.share() < 0.5F ? 45 : 20;
        return wasted ? 0 : metres;
    }
    if (room_for(world, stack.item) * 2 < stack.count) {
        return 0;
    }
    const bool dry = std::ranges::all_of(
        content::all_guns, [&](Gun gun) { return rounds(world, gun) * world.rules.gun(gun).damage < 400; });
    return dry && is_ammo(stack.item) && world.player.inventory.owns(gun_of(stack.item)) ? 60 : 20;
}

}  // namespace

std::optional<Errands::Errand> Errands::fetch(const World& world, const StationEyes& eyes) const {
    std::optional<Errand> best;
    float least = 1;
    for (const Index index : eyes.loot) {
        const Pickup& pickup = world.pickups[index];
        // What it is already after counts for more, so that it does not dither.
        const float metres = worth(world, pickup.stack) * (pickup.at == errand_.place ? 1.5F : 1);
        if (pickup.stack.count == 0 || distance(pickup.at, world.player.body.at) >= metres * least) {
            continue;
        }
        if (const Path path = path_to(world, pickup.at); path.complete && path.length < metres * least) {
            best = {Errand::Kind::use, pickup.at, worth(world, pickup.stack) > 40 && path.length < 25};
            least = path.length / metres;
        }
    }
    return best;
}

std::optional<Errands::Errand> Errands::search(const World& world) const {
    std::optional<Errand> best;
    float least = 1e9F;
    for (Index index = 0; index < searched_.size(); ++index) {
        const RoomDef& room = world.building.rooms[index];
        if (searched_[index] || room.kind > RoomDef::Kind::terrace ||
            std::abs(room.box.low.y - world.player.body.at.y) > 1 ||
            distance(room.middle(), world.player.body.at) > least) {
            continue;
        }
        if (const Path path = path_to(world, room.middle()); path.complete && path.length < least) {
            best = {Errand::Kind::search, room.middle()};
            least = path.length;
        }
    }
    return best;
}

Errands::Errand Errands::choose(const World& world, const StationEyes& eyes) const {
    if (const std::optional<Errand> loot = fetch(world, eyes)) {
        return *loot;
    }
    if (const Actor& shaman = ally(world);
        shaman.doing == Doing::downed && within(shaman.body.at, world.player.body.at, 3)) {
        return {Errand::Kind::use, raised(shaman.body.at, 0.6F)};
    }
    const std::vector<Goal> list = goals(world);
    const auto next = std::ranges::find_if(list, [](const Goal& goal) { return !goal.done() && goal.place; });
    if (next == list.end()) {
        return {Errand::Kind::wait, world.player.body.at};
    }
    // Guns come before searching, and searching before whatever raises the stakes.
    const bool pressing = next->objective <= Objective::lobby_locker || next->objective >= Objective::tiger ||
                          (next->objective >= Objective::rifle && next->objective <= Objective::shaman);
    if (const std::optional<Errand> room = searches_ && !pressing ? search(world) : std::nullopt) {
        return *room;
    }
    if (searches_ && next->objective == Objective::generator && named_due(world)) {
        return {Errand::Kind::wait, world.building.rooms[world.player.body.room].middle()};
    }
    const bool used = next->objective != Objective::shaman && next->objective != Objective::tiger &&
                      next->objective != Objective::leave;
    return {used ? Errand::Kind::use : Errand::Kind::go, *next->place};
}

void Errands::plan(const World& world, const StationEyes& eyes) {
    errand_ = choose(world, eyes);
    Path path = path_to(world, errand_.place);
    if (!path.complete || (world.lift.moving && in_car(world, world.player.body.at))) {
        const std::optional<Vec3> lift = way_to_lift(world);
        if (in_car(world, world.player.body.at)) {
            const bool there = std::abs(errand_.place.y - 1 - world.lift.y) < content::storey / 2;
            errand_.kind = there ? Errand::Kind::wait : Errand::Kind::ride;
            path = path_to(world, car(world).centre());
            path.corners.resize(world.lift.moving ? 0 : path.corners.size());
        } else if (lift) {
            errand_ = {in_car(world, *lift) ? Errand::Kind::go : Errand::Kind::use, *lift};
            path = path_to(world, *lift);
        }
    }
    corners_.assign(path.corners.rbegin(), path.corners.rend());
}

void Errands::withdraw(const World& world, const StationEyes& eyes) {
    constexpr int ways = 12;
    constexpr float run = 11;
    const Vec3 feet = world.player.body.at;
    float best = 0;
    for (int way = 0; way < ways && world.ticks >= withdraws_until_ + ticks_per_second; ++way) {
        const Vec3 place =
            world.mesh->nearest(feet + at_height(direction(360.0F * static_cast<float>(way) / ways) * run, 0)).at;
        const Path path = path_to(world, place);
        const Index room = world.building.room_at(raised(place, 0.3F));
        if (!path.complete || path.length > 1.6F * run || room == no_index) {
            continue;
        }
        float merit = 1e9F;
        for (const Foe& foe : eyes.foes) {
            const float now = std::min(3.0F, distance(foe.feet, feet));
            float passes = now;
            for (Vec3 last = feet; const Vec3 corner : path.corners) {
                passes = std::min(passes,
                                  distance_to_segment(flat(foe.feet), flat(std::exchange(last, corner)), flat(corner)));
            }
            const float counts = world.breed(foe.breed).rank == content::Rank::low ? 6 : 0;
            merit = std::min(merit, counts + distance(foe.feet, place) - 6 - 4 * (now - passes));
        }
        const bool leaves_tiger =
            std::ranges::any_of(eyes.foes,
                                [&](const Foe& foe) { return world.breed(foe.breed).rank == content::Rank::boss; }) &&
            room != world.player.body.room;
        const Vec2 size = world.building.rooms[room].box.footprint().size;
        constexpr float dead_end = 45;  // Square metres.
        merit -= static_cast<float>(path.openings.size()) + (size.x * size.y < dead_end ? 20.0F : 0.0F) +
                 (leaves_tiger ? 20.0F : 0.0F);
        if (merit > best) {
            best = merit;
            errand_ = {Errand::Kind::withdraw, place, true};
            corners_.assign(path.corners.rbegin(), path.corners.rend());
        }
    }
    withdraws_until_ = best > 0 ? world.ticks + std::int64_t{3} * ticks_per_second : withdraws_until_;
}

Step Errands::arrive(const World& world) {
    const Vec3 ahead = at_height(direction(world.player.look.yaw + 40), -0.2F);
    switch (errand_.kind) {
        case Errand::Kind::use: return {.look_at = errand_.place, .use = is_using(world, errand_.place)};
        case Errand::Kind::ride: {
            const bool up = errand_.place.y > world.eye().y;
            const std::optional<Offer> offered = offer(world, world.player.focus);
            return {.look_at = world.eye() + at_height(direction(world.player.look.yaw), up ? 0 : -1),
                    .use = offered && offered->verb == (up ? Offer::Verb::ride_up : Offer::Verb::ride_down)};
        }
        case Errand::Kind::search:
            if (++looked_for_ >= ticks_to_look_around) {
                searched_[world.building.room_at(errand_.place)] = true;
                looked_for_ = 0;
            }
            break;
        default: break;
    }
    return {.look_at = world.eye() + ahead};
}

Vec2 Errands::walk(const World& world) {
    const Vec3 feet = world.player.body.at;
    const Vec2 way = unit(flat(corners_.back() - feet));
    if (world.ticks % 45 == 0) {
        const bool stuck = sidestep_ == Vec2{} && within(feet, checked_place_, 0.1F);
        sidestep_ = stuck ? unit(perpendicular(way) * (world.ticks % 180 < 90 ? 1.0F : -1.0F) - way) : Vec2{};
        checked_place_ = feet;
    }
    return sidestep_ == Vec2{} ? way : sidestep_;
}

Step Errands::next(const World& world, const StationEyes& eyes) {
    searched_.resize(world.building.rooms.size());
    if (withdrawing() && (corners_.empty() || world.ticks >= withdraws_until_)) {
        withdraws_until_ = world.ticks;
        plan(world, eyes);
    } else if (!withdrawing() && world.ticks % ticks_between_plans == 0) {
        plan(world, eyes);
    }
    const Vec3 feet = world.player.body.at;
    while (!corners_.empty() && within(flat(corners_.back()), flat(feet), 0.2F)) {
        corners_.pop_back();
    }
    const bool in_reach = errand_.kind == Errand::Kind::use &&
                          within(errand_.place, world.eye(), world.rules.player.reach - 0.3F) && corners_.size() == 1 &&
                          in_line_of_fire(world, world.eye(), raised(errand_.place, 0.08F));
    if (corners_.empty() || in_reach) {
        Step step = arrive(world);
        if (errand_.kind == Errand::Kind::use && corners_.empty() && !step.use) {
            step.way = unit(flat(errand_.place - feet)) * 0.4F;  // The mesh keeps further from things than it need.
        }
        return step;
    }
    if (const Index door = door_ahead(world, feet, corners_); door != no_index) {
        return {.look_at = world.building.openings[door].middle(),
                .use = world.player.focus == Target{Target::Kind::door, door}};
    }
    return {.way = walk(world), .far = errand_.urgent || !within(errand_.place, feet, 8)};
}

}  // namespace gwimun::bots
