#include "bots/station_bot.hpp"

#include "bots/station_footwork.hpp"
#include "station/geometry.hpp"

namespace gwimun::bots {
namespace {

using namespace station;
using content::Rank;

int loaded(const World& world, Gun gun) { return world.player.combat.magazines.at(slot(gun)); }

bool has_rounds(const World& world, Gun gun) {
    return world.player.inventory.owns(gun) && loaded(world, gun) + world.player.inventory.reserve(gun) > 0;
}

/// How well a gun suits a foe. The pistol is for low spirits, and the heavy guns are kept for what needs them.
float suitability(const World& world, Gun gun, const Foe& foe, const StationEyes& eyes) {
    const Rank rank = world.breed(foe.breed).rank;
    const float metres = distance(foe.feet, world.player.body.at);
    const auto near = [&](Vec3 place, float reach) {
        return std::ranges::count_if(eyes.foes, [&](const Foe& other) { return within(other.feet, place, reach); });
    };
    const bool tough = rank >= Rank::high;
    const bool pressed = near(world.player.body.at, 4) >= 3;
    switch (gun) {
        case Gun::pistol: return rank == Rank::low ? 5 : 3.4F;
        case Gun::rifle: return rank == Rank::low && !pressed ? 3 : 6;
        case Gun::shotgun: return (rank > Rank::low || pressed ? 7.0F : 3.5F) * (metres > 8 ? 0.2F : 1);
        case Gun::sniper: return tough && metres > 5 ? 8 : 0.5F;
        case Gun::launcher: break;
    }
    const bool safe = metres > world.rules.grenade.radius + 1.5F && metres < 18;
    return safe && (tough || near(foe.feet, 3) >= 4) ? 9 : 0;
}

Gun best_gun(const World& world, const Foe& foe, const StationEyes& eyes) {
    const auto merit = [&](Gun gun) {
        const float in_hand = gun == world.player.combat.gun ? 1.45F : 1;
        return has_rounds(world, gun) ? suitability(world, gun, foe, eyes) * (loaded(world, gun) > 0 ? in_hand : 0.4F)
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

/// Something that hits hard is almost on it, or is near while its gun is empty.
bool hard_pressed(const World& world, const StationEyes& eyes) {
    return world.player.warp.depth == 0 && std::ranges::any_of(eyes.foes, [&](const Foe& foe) {
               const Rank rank = world.breed(foe.breed).rank;
               const float margin = world.player.combat.loaded() == 0 ? 4 : 1.8F;
               return rank >= Rank::high &&
                      within(foe.feet, world.player.body.at, world.rules.monsters.of(rank).reach + margin);
           });
}

/// From the ground's frame to the stick's.
Vec2 as_keys(Vec2 way, float yaw) { return {cross(direction(yaw), way), dot(direction(yaw), way)}; }

}  // namespace

const Foe* StationBot::choose_foe(const World& world) {
    const Foe* best = nullptr;
    float least = 30;
    for (const Foe& foe : eyes_.foes) {
        const float metres = distance(foe.feet, world.player.body.at);
        const float rank = metres * (foe.id == foe_ ? 0.6F : 1) + (foe.in_view ? 0.0F : 1.0F);
        if (rank < least && (foe.in_view || metres < 8 || world.breed(foe.breed).elite()) &&
            in_line_of_fire(world, world.eye(), foe.trunk)) {
            best = &foe;
            least = rank;
        }
    }
    foe_ = best == nullptr ? Id::player : best->id;
    return best;
}

// It closes a share of the gap on each tick, as a hand on a mouse does.
void StationBot::turn_to(const World& world, Look wanted, Input& input) const {
    const Look look = world.player.look;
    const Vec2 gap{wrapped(wanted.yaw - look.yaw), wanted.pitch - look.pitch};
    const Vec2 turn = limited(gap * 0.35F, def_.turn_speed * tick_seconds);
    input.look = look + Look{turn.x, turn.y};
}

void StationBot::fight(const World& world, const Foe& foe, Input& input) {
    const Player& player = world.player;
    const content::Breed& breed = world.breed(foe.breed);
    const float metres = distance(foe.feet, player.body.at);
    if (world.ticks % 12 == 0) {
        const Vec2 around = direction(random_.between(0, 360));
        wavers_to_ = around * (def_.aim_error * random_.between(0, 2));
    }
    waver_ = mix(waver_, wavers_to_, 0.15F);
    const Vec3 point = aim_point(world, foe, def_.plans_build);
    const float steadied = def_.plans_build ? 0.8F : 0.3F;  // The share of the recoil that it pulls against.
    const Look wanted = Look::along(point - world.eye()) + Look{waver_.x - player.combat.recoil.yaw * steadied,
                                                                waver_.y - player.combat.recoil.pitch * steadied};
    turn_to(world, wanted, input);
    if (def_.aggression == 0) {
        return;
    }

    const Gun gun = best_gun(world, foe, eyes_);
    if (gun != player.combat.gun && (world.ticks >= keeps_gun_until_ || !has_rounds(world, player.combat.gun))) {
        input.select = gun;
        keeps_gun_until_ = world.ticks + ticks_per_second * 3 / 2;
    }
    const float off_by = length(Vec2{wrapped(wanted.yaw - input.look.yaw), wanted.pitch - input.look.pitch});
    const bool on_target = foe.in_view && off_by < 1 + 10 / std::max(1.0F, metres);
    const bool scoped = player.combat.gun == Gun::sniper;
    const bool in_range = metres < world.gun().falloff_from * 1.5F || breed.elite();
    const bool safe =
        player.combat.gun != Gun::launcher ||
        (metres > world.rules.grenade.radius + 1.5F &&
         in_line_of_fire(world, world.eye(), world.eye() + player.aim().forward() * (world.rules.grenade.radius + 1)));
    const bool settled = !def_.plans_build || metres < 4 || breed.elite() || player.combat.bloom < 0.6F;
    const bool fires = on_target && in_range && safe && settled && (!scoped || player.combat.aim > 0.8F || metres < 4);
    input.held.set(Action::aim, scoped || (def_.plans_build && metres > 9 && eyes_.flames.empty()));
    input.held.set(Action::fire, fires);
    input.pressed.set(Action::fire, fires && world.ticks % 6 == 0);
    input.pressed.set(Action::reload, player.combat.loaded() == 0);

    const bool helpless = player.combat.loaded() == 0 || player.combat.reloading();
    input.pressed.set(Action::shove, metres < world.rules.handling.shove_reach &&
                                         (breed.rank <= Rank::medium ? helpless : !has_rounds(world, gun)));
    const bool in_danger = (breed.rank >= Rank::high && metres < 7) || (player.health.share() < 0.4F && metres < 4);
    input.pressed.set(Action::warp, def_.dashes && in_danger && foe.in_view && !helpless);
}

void StationBot::tend_guns(const World& world, Input& input) const {
    const Combat& combat = world.player.combat;
    const auto wants_loading = [&](Gun gun) {
        return world.player.inventory.owns(gun) && world.player.inventory.reserve(gun) > 0 &&
               loaded(world, gun) < world.rules.gun(gun).magazine;
    };
    if (wants_loading(combat.gun)) {
        input.pressed.set(Action::reload);
    } else if (def_.plans_build && combat.handling == Handling::idle) {
        const auto* next = std::ranges::find_if(content::all_guns, wants_loading);
        const std::optional<Gun> ready = eyes_.foes.empty() ? std::optional(Gun::pistol) : std::nullopt;
        input.select = next == content::all_guns.end() ? ready : *next;
    }
}

/// A pounce cannot be walked out of, so it drops everything and runs.
bool StationBot::flee_marks(const World& world, Input& input) {
    const auto under_it = [&](const Mark& mark) {
        return mark.radius > 2 && within(mark.at, world.player.body.at, mark.radius + 0.3F);
    };
    if (!def_.dashes || std::ranges::none_of(eyes_.marks, under_it)) {
        return false;
    }
    going_ = world.ticks % def_.glance_ticks == 0 ? way_off_marks(world, eyes_) : going_;
    turn_to(world, {degrees_of(going_)}, input);
    input.held.set(Action::sprint);
    return true;
}

Step StationBot::next_step(const World& world, bool fighting) {
    if (def_.greed == 0) {
        return {.look_at = world.eye() + Look{world.player.look.yaw + 20}.forward()};
    }
    if (def_.dashes && world.ticks % def_.glance_ticks == 0 && hard_pressed(world, eyes_)) {
        errands_.withdraw(world, eyes_);
    }
    const Step step = errands_.next(world, eyes_);
    const auto stalker =
        std::ranges::find_if(eyes_.foes, [&](const Foe& known) { return world.breed(known.breed).elite(); });
    if (stalker != eyes_.foes.end() && !errands_.urgent()) {  // It waits for it, ready, and does not blunder on.
        return {.way = fighting ? step.way : Vec2{}, .look_at = stalker->trunk};
    }
    return step;
}

void StationBot::take_step(const World& world, const Step& step, Input& input) const {
    const Vec3 ahead = at_height(step.way == Vec2{} ? direction(input.look.yaw) : step.way, -0.1F);
    turn_to(world, Look::along(step.look_at ? *step.look_at - world.eye() : ahead), input);
    input.held.set(Action::use, step.use);
    input.pressed.set(Action::use, step.use && world.ticks % 10 == 0);
    input.held.set(Action::sprint, def_.dashes && step.far && (errands_.urgent() || world.player.legs.stamina > 0.7F));
    tend_guns(world, input);
}

void StationBot::act(const World& world, Input& input) {
    const Foe* foe = choose_foe(world);
    const Step step = next_step(world, foe != nullptr);
    const bool armed = std::ranges::any_of(content::all_guns, [&](Gun gun) { return has_rounds(world, gun); });
    const float metres = foe == nullptr ? 1e9F : distance(foe->feet, world.player.body.at);
    // It snatches what is in reach, and walks on past what it cannot shoot.
    const bool busy = foe == nullptr || errands_.withdrawing() || (errands_.urgent() && step.look_at && metres > 2) ||
                      (!armed && metres > 2.5F);
    if (busy) {
        take_step(world, step, input);
    } else {
        fight(world, *foe, input);
    }
    if (errands_.withdrawing() || (busy && eyes_.flames.empty() && eyes_.marks.empty())) {
        going_ = step.way;
    } else if (world.ticks % def_.glance_ticks == 0) {
        const bool out_of_range = foe != nullptr && metres > std::min(14.0F, world.gun().falloff_from * 1.5F);
        going_ = footwork(world, eyes_, def_, errands_.urgent() || out_of_range ? step.way : Vec2{});
    }
    input.pressed.set(Action::jump, def_.dashes && must_jump(world, eyes_));
}

Input StationBot::decide(const World& world) {
    Input input{.look = world.player.look};
    if (def_.moves) {
        eyes_.look(world);
        if (!flee_marks(world, input)) {
            act(world, input);
        }
        input.move = as_keys(going_, input.look.yaw);
        input.pressed.set(Action::heal,
                          eyes_.foes.empty() && world.player.health.share() < 0.55F && world.ticks % 30 == 0);
    }
    return input;
}

}  // namespace gwimun::bots
