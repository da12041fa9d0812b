#include "bots/station_errands.hpp"

#include <algorithm>
#include <array>

#include "bots/station_packing.hpp"
#include "bots/station_wants.hpp"
#include "station/ally.hpp"
#include "station/crates.hpp"
#include "station/doors.hpp"
#include "station/endless.hpp"
#include "station/geometry.hpp"
#include "station/interaction.hpp"
#include "station/lift.hpp"

namespace gwimun::bots {
namespace {

using namespace station;
using content::RoomDef;

constexpr int ticks_between_plans = 30;
constexpr int ticks_to_look_around = 55;

/// Unlike a monster, it can open what it has the key or the embers for.
std::vector<float> tolls(const World& world, bool pays) {
    std::vector<float> list(world.doors.size());
    for (Index index = 0; index < list.size(); ++index) {
        const content::OpeningDef& opening = world.building.openings[index];
        if (stands_open(world, index)) {
            continue;
        }
        const bool from_above = opening.lock == content::Lock::bolt && world.player.body.at.y > opening.at.y + 1;
        const bool opens = opening.leaf != no_index && (pays || opening.lock != content::Lock::embers) &&
                           (from_above || offer(world, {Target::Kind::door, index})->refusal == Offer::Refusal::none);
        list[index] = opens ? 1 : no_way;
    }
    return list;
}

bool is_using(const World& world, Vec3 place) {
    const std::optional<Offer> offered = offer(world, world.player.focus);
    return offered && within(offered->at, place, 0.3F);
}

/// A practised player watches the clock.
bool named_due(const World& world, Time soonest) {
    return !world.config.endless && !world.missions.has(Objective::seals) &&
           std::ranges::any_of(world.content.bestiary.named.spawn_times, [&](Time time) {
               return world.now() > time - soonest && world.now() < time + one_second;
           });
}

/// What the HUD points to in Endless: a ware that it can afford, or else a crate.
std::optional<Vec3> next_supply(const World& world) {
    if (const std::vector<Ware> list = wares(world); !list.empty() && list[0].price <= world.player.inventory.embers) {
        return list[0].at;
    }
    const Crate* crate = next_crate(world);
    return crate == nullptr ? std::nullopt : std::optional(lid_of(*crate));
}

/// Guns come first. A careful player lingers only in the lobby before the first named, and once it has them all.
bool is_hurried(const World& world, Objective next, bool careful) {
    const content::Bestiary& bestiary = world.content.bestiary;
    if (next <= Objective::lobby_locker || next == Objective::rifle || next >= Objective::shutter) {
        return true;
    }
    if (next >= Objective::seals || !careful) {
        return world.now() > bestiary.boss.arrives * 5 / 4;
    }
    return bestiary.named.spawn_times.empty() || world.now() > bestiary.named.spawn_times.front() * 2 / 3;
}

/// Nothing that lies about is worth as much as the rifle and the rounds that come with it.
bool rifle_awaits(const World& world, Objective next) {
    return next == Objective::rifle ||
           (next == Objective::generator && !named_due(world, world.rules.works.generator_starts));
}

}  // namespace

Path Errands::path_to(const World& world, Vec3 place) const {
    const Index room = world.building.room_at(place);
    const bool level = room != no_index && world.building.rooms[room].kind < RoomDef::Kind::stairs;
    const float floor = level ? world.building.rooms[room].box.low.y : floor_under(world, place);
    return world.mesh->find(world.player.body.at, at_height(flat(place), floor), tolls_);
}

std::optional<Errands::Errand> Errands::fetch(const World& world, const StationEyes& eyes, bool hurried,
                                              bool only_urgent) {
    const Vec3 feet = world.player.body.at;
    std::vector<Want> list = wants(world, eyes, careful_, hurried);
    for (Want& want : list) {  // What it is already after counts for more, so that it does not dither.
        want.metres *= want.place == errand_.place ? 1.6F : 1;
    }
    const auto least_way = [&](const Want& want) {
        return (distance(flat(want.place), flat(feet)) + (std::abs(want.place.y - 1 - feet.y) > 2.5F ? 20.0F : 0.0F)) /
               want.metres;
    };
    std::ranges::stable_sort(list, {}, least_way);
    std::optional<Errand> best;
    float least = 1;
    for (const Want& want : list) {
        if (least_way(want) >= least || (only_urgent && !want.urgent) ||
            std::ranges::count(shunned_, want.place, &Shunned::place) > 0) {
            continue;
        }
        if (const Path path = path_to(world, want.place); path.complete && path.length < want.metres * least) {
            best = {Errand::Kind::use, want.place, want.urgent && path.length < 25, want.brief, true};
            least = path.length / want.metres;
        } else if (!path.complete || path.length > want.metres + 5) {
            shunned_.push_back({want.place, world.now() + 3 * one_second});
        }
    }
    return best;
}

std::optional<Errands::Errand> Errands::search(const World& world) const {
    std::optional<Errand> best;
    float least = 30;
    for (Index index = 0; index < searched_.size(); ++index) {
        const RoomDef& room = world.building.rooms[index];
        if (searched_[index] || room.kind > RoomDef::Kind::terrace ||
            std::abs(room.box.low.y - world.player.body.at.y) > 1 ||
            distance(room.middle(), world.player.body.at) > least) {
            continue;
        }
        if (const Path path = path_to(world, room.middle()); path.complete && path.length < least) {
            best = {.kind = Errand::Kind::search, .place = room.middle(), .optional = true};
            least = path.length;
        }
    }
    return best;
}

/// The named come to the player, so it waits for them in the nearest hall. So it does for the Tiger in Endless, where
/// there are no seals to burn first and the rest hold off while it has a form.
std::optional<Errands::Errand> Errands::make_a_stand(const World& world, const StationEyes& eyes) const {
    const bool stalked = eyes.named_abroad > 0 && world.now() < eyes.named_sensed_at + 25 * one_second;
    const Vec3 feet = world.player.body.at;
    const bool duels = careful_ && world.config.endless && eyes.tiger_abroad;
    if (!(stalked || duels || (careful_ && named_due(world, 4 * one_second))) || in_car(world, feet)) {
        return std::nullopt;
    }
    std::optional<Errand> best;
    float least = careful_ ? 45 : 20;
    for (const RoomDef& room : world.building.rooms) {
        if (!room.fits_boss()) {
            continue;
        }
        const Rect floor = room.box.footprint().grown(-std::min(6.5F, room.box.footprint().size.y / 2));
        const Vec3 place = at_height(
            clamp(flat(feet), floor.corner, floor.corner + clamp(floor.size, {}, {1e3F, 1e3F})), room.box.low.y);
        if (const Path path = path_to(world, place); path.complete && path.length < least) {
            best = {Errand::Kind::wait, place, !room.box.contains(raised(feet, 0.3F))};
            least = path.length;
        }
    }
    return best;
}

Errands::Errand Errands::pursue(const World& world, const Goal& goal) const {
    if (careful_ && goal.objective == Objective::generator && named_due(world, world.rules.works.generator_starts)) {
        return search(world).value_or(
            Errand{Errand::Kind::wait, world.building.rooms[world.player.body.room].middle()});
    }
    const bool used =
        goal.objective != Objective::shaman && goal.objective != Objective::tiger && goal.objective != Objective::leave;
    return {used ? Errand::Kind::use : Errand::Kind::go, goal.place.value_or(world.player.body.at)};
}

Errands::Errand Errands::choose(const World& world, const StationEyes& eyes) {
    const std::vector<Goal> list = goals(world);
    const auto next = std::ranges::find_if(list, [](const Goal& goal) { return !goal.done() && goal.place; });
    const std::optional<Vec3> supply = world.config.endless ? next_supply(world) : std::nullopt;
    const bool hurried = next == list.end() ? supply.has_value() : is_hurried(world, next->objective, careful_);
    const std::optional<Errand> stand = make_a_stand(world, eyes);
    const bool beset =
        stand || std::ranges::any_of(eyes.foes, [&](const Foe& foe) { return world.breed(foe.breed).elite(); });
    const bool needy = firepower(world) < 1500 && world.missions.has(Objective::lobby_locker);
    // With the Tiger dead, the way out is a better cure for want of rounds than any search.
    const bool intent = careful_ && next != list.end() &&
                        (rifle_awaits(world, next->objective) || (needy && world.missions.tiger_slain));
    if (const std::optional<Errand> loot = fetch(world, eyes, hurried, beset || intent)) {
        return *loot;
    }
    if (stand) {
        return *stand;
    }
    if (const Actor& shaman = ally(world);
        shaman.doing == Doing::downed && within(shaman.body.at, world.player.body.at, 3)) {
        return {Errand::Kind::use, raised(shaman.body.at, 0.6F)};
    }
    if (supply) {
        return {Errand::Kind::use, *supply};
    }
    if (next == list.end()) {
        const std::optional<Errand> room = world.config.endless ? search(world) : std::nullopt;
        return room.value_or(Errand{Errand::Kind::wait, world.building.rooms[world.player.body.room].middle()});
    }
    const std::optional<Errand> room = !intent && (!hurried || needy) ? search(world) : std::nullopt;
    return room ? *room : pursue(world, *next);
}

void Errands::plan(const World& world, const StationEyes& eyes) {
    tolls_ = tolls(world, careful_ && !saves_for_a_gun(world));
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
            errand_ = {in_car(world, *lift) ? Errand::Kind::go : Errand::Kind::use, *lift, false, true};
            path = path_to(world, *lift);
        }
    }
    corners_.assign(path.corners.rbegin(), path.corners.rend());
}

void Errands::give_up_if_stuck(const World& world, const StationEyes& eyes) {
    std::erase_if(shunned_, [&](const Shunned& shunned) { return world.now() > shunned.until; });
    const bool idle = errand_.optional && eyes.foes.empty() && world.player.held_for == 0 &&
                      within(world.player.body.at, idled_at_, 1.5F);
    idled_at_ = idle ? idled_at_ : world.player.body.at;
    idle_for_ = idle ? idle_for_ + 1 : 0;
    if (idle_for_ > 5 * ticks_per_second) {
        idle_for_ = 0;
        shunned_.push_back({errand_.place, world.now() + 180 * one_second});
        if (errand_.kind == Errand::Kind::search) {
            searched_[world.building.room_at(errand_.place)] = true;
        }
    }
}

Step Errands::arrive(const World& world, const StationEyes& eyes) {
    const Vec3 ahead = at_height(direction(world.player.look.yaw + 40), -0.2F);
    switch (errand_.kind) {
        case Errand::Kind::use:
            return {.look_at = errand_.place, .use = is_using(world, errand_.place), .brief = errand_.brief};
        case Errand::Kind::ride: {
            const bool up = errand_.place.y > world.eye().y;
            const std::optional<Offer> offered = offer(world, world.player.focus);
            return {.look_at = world.eye() + at_height(direction(world.player.look.yaw), up ? 0 : -1),
                    .use = offered && offered->verb == (up ? Offer::Verb::ride_up : Offer::Verb::ride_down)};
        }
        case Errand::Kind::search:
            if (++looked_for_ >= ticks_to_look_around * (careful_ ? 1 : 4)) {
                searched_[world.building.room_at(errand_.place)] = true;
                errand_.kind = Errand::Kind::wait;
                looked_for_ = 0;
            }
            break;
        default: break;
    }
    return {.look_at = eyes.foes.empty() ? world.eye() + ahead : eyes.foes.front().trunk};
}

Vec2 Errands::walk(const World& world) {
    const Vec3 feet = world.player.body.at;
    const Vec2 way = unit(flat(corners_.back() - feet));
    if (world.ticks % 45 == 0) {
        const bool stuck = sidestep_ == Vec2{} && within(feet, checked_place_, 0.1F);
        constexpr std::array turns{80.0F, -80.0F, 135.0F, -110.0F, 100.0F, -135.0F, 60.0F};
        sidestep_ = stuck ? rotated(way, turns.at(times_stuck_++ % turns.size())) * 0.6F : Vec2{};
        checked_place_ = feet;
    }
    return sidestep_ == Vec2{} ? way : sidestep_;
}

Step Errands::next(const World& world, const StationEyes& eyes) {
    searched_.resize(world.building.rooms.size());
    give_up_if_stuck(world, eyes);
    if (world.ticks % ticks_between_plans == 0) {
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
        Step step = arrive(world, eyes);
        if (errand_.kind == Errand::Kind::use && corners_.empty() && !step.use) {
            step.way = unit(flat(errand_.place - feet)) * 0.4F;  // The mesh keeps further from things than it need.
        }
        return step;
    }
    if (const Index door = door_ahead(world, feet, corners_); door != no_index) {
        return {.look_at = world.building.openings[door].middle(),
                .use = world.player.focus == Target{Target::Kind::door, door},
                .brief = true};
    }
    const Vec2 way = walk(world);
    return {.way = way, .far = sidestep_ == Vec2{} && (errand_.urgent || !within(errand_.place, feet, 8))};
}

}  // namespace gwimun::bots
