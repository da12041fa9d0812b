#include "bots/station_gunnery.hpp"

#include <algorithm>

#include "bots/station_packing.hpp"
#include "content/station/security_rules.hpp"
#include "station/geometry.hpp"

namespace gwimun::bots {
namespace {

using namespace station;
using content::Rank;

int loaded(const World& world, Gun gun) { return world.player.combat.magazines.at(slot(gun)); }

bool is_tough(const content::Breed& breed) { return breed.rank == Rank::high || breed.elite(); }

/// How well a gun suits a foe. The pistol is for low spirits, and the heavy guns are kept for what needs them,
/// if it is `thrifty`.
float suitability(const World& world, Gun gun, const Foe& foe, const StationEyes& eyes, bool thrifty) {
    const content::Breed& breed = world.breed(foe.breed);
    const float metres = distance(foe.feet, world.player.body.at);
    const auto near = [&](Vec3 place, float reach) {
        return std::ranges::count_if(eyes.foes, [&](const Foe& other) { return within(other.feet, place, reach); });
    };
    const bool weak = thrifty && breed.rank != Rank::medium && !is_tough(breed) && near(world.player.body.at, 4) < 3;
    switch (gun) {
        case Gun::pistol: return weak ? 5.5F : 3.6F;
        case Gun::rifle: return weak ? 3 : 6;
        case Gun::shotgun: return (weak ? 3.0F : 7.0F) * (metres > 8 ? 0.3F : 1);
        case Gun::sniper: return is_tough(breed) && metres > 4.5F ? 9 : 0.5F;
        case Gun::launcher: break;
    }
    const bool safe = metres > world.rules.grenade.radius + 1.5F && metres < 18;
    return safe && (is_tough(breed) || near(foe.feet, 3) >= 4) ? 10 : 0;
}

Gun best_gun(const World& world, const Foe& foe, const StationEyes& eyes, bool thrifty) {
    const auto merit = [&](Gun gun) {
        const bool in_hand = gun == world.player.combat.gun;
        const float ready = in_hand ? 1.45F : 1;
        const float empty = in_hand && gun == Gun::launcher ? 0.8F : 0.45F;
        return rounds(world, gun) > 0
                   ? suitability(world, gun, foe, eyes, thrifty) * (loaded(world, gun) > 0 ? ready : empty)
                   : -1;
    };
    return std::ranges::max(content::all_guns, {}, merit);
}

Vec3 aim_point(const World& world, const Foe& foe, bool for_the_head) {
    const Gun gun = world.player.combat.gun;
    if (gun != Gun::launcher) {
        const float share = gun == Gun::shotgun ? 0.45F : 0.1F;
        return mix(foe.head, foe.trunk, for_the_head ? share : 0.7F);
    }
    const content::GrenadeRules& grenade = world.rules.grenade;
    const float flight = distance(foe.trunk, world.eye()) / grenade.speed;
    return raised(foe.trunk + foe.velocity * flight, grenade.gravity * flight * flight / 2 - 0.2F);
}

/// Whether a grenade would burst well away from it.
bool clear_to_lob(const World& world, const StationEyes& eyes) {
    const float least = world.rules.grenade.radius + 1;
    const Vec3 way = world.player.aim().forward();
    return in_line_of_fire(world, world.eye(), world.eye() + way * least) &&
           std::ranges::none_of(eyes.foes, [&](const Foe& foe) {
               return distance_to_segment(flat(foe.feet), flat(world.eye()), flat(world.eye() + way * least)) < 0.8F;
           });
}

/// Whether a blast there would be worth the shot.
bool would_catch(const World& world, const StationEyes& eyes, Vec3 place, Id apart_from) {
    int health = 0;
    for (const Foe& foe : eyes.foes) {
        const bool caught = foe.id != apart_from && within(flat(foe.trunk + foe.velocity * 0.5F), flat(place), 2.8F);
        health += caught ? std::min(world.breed(foe.breed).stats.health, 1000) : 0;
    }
    return health >= 90;
}

/// A gas cylinder that has monsters beside it, and not itself.
std::optional<Vec3> cylinder_to_burst(const World& world, const StationEyes& eyes) {
    for (const Index index : eyes.cylinders) {
        const Vec3 place = world.building.fixtures[index].handle;
        if (!world.fixtures[index].broken() && !within(place, world.player.body.at, world.rules.security->gas.radius) &&
            would_catch(world, eyes, place, Id::player) &&
            in_line_of_fire(world, world.eye(), place + unit(world.eye() - place) * 0.5F)) {
            return place;
        }
    }
    return std::nullopt;
}

/// A tree is worth a shot only if it hems it in, or stands between it and a named.
bool is_in_the_way(const World& world, const StationEyes& eyes, const Foe& tree) {
    const Vec2 here = flat(world.player.body.at);
    return within(flat(tree.feet), here, 1.5F) || std::ranges::any_of(eyes.foes, [&](const Foe& foe) {
               return world.breed(foe.breed).elite() &&
                      distance_to_segment(flat(tree.feet), here, flat(foe.feet)) < 0.6F;
           });
}

bool is_toad(const World& world, const Foe& foe) { return foe.breed == world.content.bestiary.toad_breed(); }

bool blast_would_reach(const World& world, const Foe& toad) {
    return within(toad.trunk, world.player.body.chest(),
                  world.content.bestiary.toad.blast_radius / content::px_per_metre);
}

void pull_trigger(const World& world, bool fires, Input& input) {
    input.held.set(Action::fire, fires);
    input.pressed.set(Action::fire, fires && world.ticks % 6 == 0);
    input.pressed.set(Action::reload, world.player.combat.loaded() == 0);
}

bool is_worth_a_round(const World& world, const content::Breed& breed, float metres, bool thrifty) {
    return metres < world.gun().falloff_from * 1.5F ||
           (breed.elite() && (!thrifty || world.player.combat.gun != Gun::shotgun));
}

}  // namespace

void turn_to(const World& world, const content::BotDef& def, Look wanted, Input& input) {
    const Look look = world.player.look;
    const Vec2 gap{wrapped(wanted.yaw - look.yaw), wanted.pitch - look.pitch};
    const Vec2 turn = limited(gap * 0.35F, def.turn_speed * tick_seconds);
    input.look = look + Look{turn.x, turn.y};
}

// Of two named it finishes the weaker, and it clears the small fry that come close before going back to either.
const Foe* Gunner::choose_foe(const World& world, const StationEyes& eyes) {
    const Foe* best = nullptr;
    float least = 30;
    for (const Foe& foe : eyes.foes) {
        if (world.breed(foe.breed).rooted() && !is_in_the_way(world, eyes, foe)) {
            continue;
        }
        const bool elite = world.breed(foe.breed).elite();
        const float metres = distance(foe.feet, world.player.body.at);
        const float felt = elite && def_.plans_build ? 3 + metres * 0.6F + 4 * foe.health : metres;
        const bool bomb = def_.plans_build && is_toad(world, foe) && would_catch(world, eyes, foe.trunk, foe.id);
        const float rank = (bomb ? felt / 2 : felt) * (foe.id == foe_ ? 0.7F : 1) + (foe.in_view ? 0.0F : 1.0F);
        if (rank < least && (foe.in_view || metres < 8 || elite) && in_line_of_fire(world, world.eye(), foe.trunk)) {
            best = &foe;
            least = rank;
        }
    }
    foe_ = best == nullptr ? Id::player : best->id;
    return best;
}

float Gunner::aim_at(const World& world, Vec3 point, Input& input) {
    const Player& player = world.player;
    if (world.ticks % 12 == 0) {
        const Vec2 around = direction(random_.between(0, 360));
        wavers_to_ = around * (def_.aim_error * random_.between(0, 2));
    }
    waver_ = mix(waver_, wavers_to_, 0.15F);
    const float steadied = def_.plans_build ? 0.8F : 0.3F;  // The share of the recoil that it pulls against.
    const Vec3 drift = at_height(flat(player.body.velocity), 0) * (3 * steadied * world.clocks.player.dt());
    const Look wanted =
        Look::along(point - world.eye() - drift) +
        Look{waver_.x - player.combat.recoil.yaw * steadied, waver_.y - player.combat.recoil.pitch * steadied};
    turn_to(world, def_, wanted, input);
    return length(Vec2{wrapped(wanted.yaw - input.look.yaw), wanted.pitch - input.look.pitch});
}

void Gunner::fight(const World& world, const StationEyes& eyes, const Foe& foe, Input& input) {
    const Combat& combat = world.player.combat;
    const content::Breed& breed = world.breed(foe.breed);
    const float metres = distance(foe.feet, world.player.body.at);
    if (const std::optional<Vec3> cylinder = cylinder_to_burst(world, eyes);
        cylinder && metres > 3 && combat.loaded() > 0 && combat.gun != Gun::launcher && def_.aggression > 0) {
        shoot_thing(world, *cylinder, input);
        return;
    }
    // A toad that is shot anywhere but in the head goes off: good among monsters, and bad at its own feet.
    const bool near_toad = def_.plans_build && is_toad(world, foe) && blast_would_reach(world, foe);
    const bool far_bomb = is_toad(world, foe) && !near_toad && would_catch(world, eyes, foe.trunk, foe.id);
    const float off_by = aim_at(world, aim_point(world, foe, def_.plans_build && !far_bomb), input);
    if (def_.aggression == 0 || world.player.dressing.going) {
        return;
    }

    const Gun gun = best_gun(world, foe, eyes, def_.plans_build || is_toad(world, foe));
    const bool spent = rounds(world, combat.gun) == 0 || (def_.plans_build && combat.loaded() == 0);
    if (gun != combat.gun && (world.ticks >= keeps_gun_until_ || (spent && loaded(world, gun) > 0))) {
        input.select = gun;
        keeps_gun_until_ = world.ticks + ticks_per_second * 3 / 2;
    }
    const bool on_target = foe.in_view && off_by < (near_toad ? 1 : def_.aim_error + 10 / std::max(1.0F, metres));
    const bool scoped = combat.gun == Gun::sniper;
    const bool in_range = is_worth_a_round(world, breed, metres, def_.plans_build);
    const bool safe = combat.gun != Gun::launcher || clear_to_lob(world, eyes);
    const bool settled =
        !def_.plans_build || foe.winded || (metres < 4 && !near_toad) || combat.bloom < (breed.elite() ? 1.5F : 0.6F);
    pull_trigger(world, on_target && in_range && safe && settled && (!scoped || combat.aim > 0.8F || metres < 4),
                 input);
    input.held.set(Action::aim, scoped || (def_.plans_build && metres > 9 && eyes.flames.empty()));

    const bool helpless = combat.loaded() == 0 || (combat.reloading() && !world.gun().by_the_shell);
    input.pressed.set(Action::shove, metres < world.rules.handling.shove_reach &&
                                         (is_tough(breed) ? rounds(world, gun) == 0 : helpless || near_toad));
}

void Gunner::shoot_thing(const World& world, Vec3 point, Input& input) {
    const float off_by = aim_at(world, point, input);
    input.held.set(Action::aim, def_.plans_build);
    pull_trigger(world, off_by < 1 && world.player.combat.bloom < 0.3F && !world.player.dressing.going, input);
}

bool Gunner::blind_camera(const World& world, const StationEyes& eyes, Input& input) {
    constexpr int patience = 3 * ticks_per_second;
    const auto in_range = [&](Index index) {
        return !world.fixtures[index].broken() &&
               in_line_of_fire(world, world.eye(), world.building.fixtures[index].handle);
    };
    const auto camera = std::ranges::find_if(eyes.cameras, in_range);
    ticks_at_cameras_ = camera == eyes.cameras.end() ? 0 : ticks_at_cameras_ + 1;
    if (camera == eyes.cameras.end() || ticks_at_cameras_ > patience || !def_.plans_build ||
        world.player.combat.gun != Gun::pistol || world.player.combat.loaded() == 0) {
        return false;
    }
    if (ticks_at_cameras_ > def_.reaction_ticks) {
        shoot_thing(world, world.building.fixtures[*camera].handle, input);
    }
    return ticks_at_cameras_ > def_.reaction_ticks;
}

void Gunner::tend_guns(const World& world, const StationEyes& eyes, Input& input) const {
    const Combat& combat = world.player.combat;
    const auto wants_loading = [&](Gun gun) {
        return world.player.inventory.owns(gun) && world.player.inventory.reserve(gun) > 0 &&
               loaded(world, gun) < world.rules.gun(gun).magazine;
    };
    if (wants_loading(combat.gun)) {
        input.pressed.set(Action::reload);
    } else if (def_.plans_build && combat.handling == Handling::idle) {
        const auto next = std::ranges::find_if(content::all_guns, wants_loading);
        const bool calm = eyes.foes.empty() && eyes.named_abroad == 0 && rounds(world, Gun::pistol) > 0;
        const std::optional<Gun> ready = calm ? std::optional(Gun::pistol) : std::nullopt;
        input.select = next == content::all_guns.end() ? ready : *next;
    }
}

}  // namespace gwimun::bots
