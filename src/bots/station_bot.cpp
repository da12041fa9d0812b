#include "bots/station_bot.hpp"

#include <algorithm>
#include <utility>

#include "bots/station_packing.hpp"

namespace gwimun::bots {
namespace {

using namespace station;

/// From the ground's frame to the stick's.
Vec2 as_keys(Vec2 way, float yaw) { return {cross(direction(yaw), way), dot(direction(yaw), way)}; }

bool any_within(const World& world, const StationEyes& eyes, float metres) {
    return std::ranges::any_of(eyes.foes,
                               [&](const Foe& foe) { return within(foe.feet, world.player.body.at, metres); });
}

}  // namespace

void StationBot::take_step(const World& world, const Step& step, Input& input) {
    const Vec3 ahead = at_height(step.way == Vec2{} ? direction(input.look.yaw) : step.way, -0.1F);
    turn_to(world, def_, Look::along(step.look_at ? *step.look_at - world.eye() : ahead), input);
    input.held.set(Action::use, step.use);
    input.pressed.set(Action::use, step.use && world.ticks % 10 == 0);
    input.held.set(Action::sprint, def_.dashes && step.far && (errands_.urgent() || world.player.legs.stamina > 0.7F));
    gunner_.tend_guns(world, eyes_, input);
}

/// `foe` is the one that it is facing, if any.
void StationBot::place_feet(const World& world, const Step& step, const Foe* foe) {
    if (foe == nullptr && eyes_.flames.empty() && eyes_.marks.empty() && eyes_.patches.empty() && eyes_.arcs.empty() &&
        !any_within(world, eyes_, 3.5F)) {
        footing_ = {step.way};
    } else if (world.ticks % def_.glance_ticks == 0) {
        Stance stance{step.way * (errands_.urgent() || foe == nullptr ? 7.0F : 0.0F)};
        if (foe != nullptr) {
            stance.facing = foe->feet;
        }
        if (foe != nullptr && def_.aggression > 0) {
            const bool heavy = rounds(world, Gun::launcher) + rounds(world, Gun::sniper) > 0;
            stance.furthest = std::min(12.0F, world.gun().falloff_from);
            stance.nearest =
                heavy && def_.plans_build && world.breed(foe->breed).elite() ? world.rules.grenade.radius + 4 : 0;
            stance.furthest = std::max(stance.furthest, stance.nearest);
        }
        footing_ = footwork(world, eyes_, def_, stance);
    }
}

void StationBot::act(const World& world, Input& input) {
    const Foe* foe = gunner_.choose_foe(world, eyes_);
    const Step step = def_.greed > 0 ? errands_.next(world, eyes_)
                                     : Step{.look_at = world.eye() + Look{world.player.look.yaw + 20}.forward()};
    const float metres = foe == nullptr ? 1e9F : distance(foe->feet, world.player.body.at);
    // It snatches what is in reach, and walks on past what it cannot shoot.
    const bool busy = foe == nullptr || (errands_.urgent() && step.look_at && step.brief && metres > 3.5F) ||
                      (firepower(world) == 0 && metres > 2.5F);
    place_feet(world, step, busy ? nullptr : foe);
    if (footing_.runs) {
        turn_to(world, def_, {degrees_of(footing_.way)}, input);
        input.held.set(Action::sprint);
        input.pressed.set(Action::reload);
    } else if (!busy) {
        gunner_.fight(world, eyes_, *foe, input);
    } else if (!gunner_.blind_camera(world, eyes_, input)) {
        take_step(world, step, input);
    }
    if (world.security.feed != no_index) {  // Any key leaves the monitors.
        input.pressed.set(Action::reload);
    }
    if (def_.dashes) {
        const bool jumps = must_jump(world, eyes_);
        input.pressed.set(Action::jump, jumps);
        input.held.set(Action::crouch, !jumps && must_duck(world, eyes_));
    }
    if (def_.aggression > 0) {  // A novice remembers the bell only when it is in deep trouble.
        const float health = world.player.health.share();
        const bool opening = def_.plans_build && !busy && foe->winded && health > 0.7F;
        input.pressed.set(Action::warp, opening || (footing_.harm > 6 && (def_.dashes || health < 0.6F)));
    }
}

// It gives one order at a time and then plays on, so that the clock runs whatever is in its bag.
void StationBot::look_after_itself(const World& world, Input& input) {
    const bool calm = eyes_.foes.empty();
    const combat::Afflictions& plight = world.sorcery.afflictions;
    const Time now = world.clocks.player.now;
    if (plight.held(now) && !plight.struggles && now > plight.held_at + def_.reaction_ticks * one_tick * 3 / 2) {
        input.pressed.set(Action::shove);
    }
    if (wants_dressing(world, def_.plans_build, !calm) && footing_.harm < 12 && !any_within(world, eyes_, 2)) {
        input.pressed.set(Action::heal);
        input.pressed.set(Action::fire, false);
    }
    if (world.ticks < opens_bag_at_ || def_.greed == 0) {
        return;
    }
    if (def_.dashes && footing_.harm > 25 && world.player.warp.depth == 0) {
        input.order = order_to_use(world, Item::incense);
    } else if (calm || (def_.plans_build && world.difficulty().bag_pauses)) {
        input.order = next_order(world, def_.plans_build);
    }
    const int forgets_for = def_.plans_build ? 1 : 30;
    opens_bag_at_ = world.ticks + (input.order || !calm ? ticks_per_second / 3 : forgets_for * ticks_per_second);
}

Input StationBot::decide(const World& world) {
    if (std::exchange(decided_at_, world.ticks) == world.ticks) {  // The bag has paused the game.
        last_.order.reset();
        return last_;
    }
    Input input{.look = world.player.look};
    if (def_.moves) {
        eyes_.look(world);
        act(world, input);
        look_after_itself(world, input);
        input.move = as_keys(footing_.way, input.look.yaw);
    }
    last_ = input;
    return input;
}

}  // namespace gwimun::bots
