#include "station/player.hpp"

#include "combat/casting.hpp"
#include "station/bodies.hpp"
#include "station/crates.hpp"
#include "station/equipment.hpp"
#include "station/senses.hpp"

namespace gwimun::station {
namespace {

constexpr float second_wind = 0.3F;  // Of the stamina, before a winded player can sprint again.

void crouch(World& world, bool wanted) {
    constexpr float metres_a_second = 4;
    Body& body = world.player.body;
    const content::OfficerRules& rules = world.rules.player;
    const float stroke = metres_a_second * world.clocks.player.dt();
    const bool room_to_stand = body.height >= rules.height || headroom(world, body) >= rules.height;
    world.player.legs.crouched = wanted || !room_to_stand;
    const float height = world.player.legs.crouched ? rules.crouched_height : rules.height;
    body.height = std::clamp(height, body.height - stroke, body.height + stroke);
}

void spend_stamina(World& world, const Input& input) {
    Player& player = world.player;
    Legs& legs = player.legs;
    const Clock& clock = world.clocks.player;
    const bool hands_busy =
        input.held.has(Action::aim) || input.held.has(Action::fire) || clock.now <= player.wishes.fire;
    legs.sprinting =
        input.held.has(Action::sprint) && input.move.y > 0.3F && !legs.crouched && !legs.winded && !hands_busy;
    const content::OfficerRules& rules = world.rules.player;
    legs.stamina = saturate(legs.stamina +
                            clock.dt() * (legs.sprinting ? -1 / to_seconds(rules.stamina) : rules.stamina_recovery));
    legs.winded = legs.stamina <= 0 || (legs.winded && legs.stamina < second_wind);
    legs.sprinted_at = legs.sprinting ? clock.now : legs.sprinted_at;
}

float top_speed(const World& world, Vec2 move) {
    const Player& player = world.player;
    const content::OfficerRules& rules = world.rules.player;
    const float upright = player.legs.sprinting ? rules.sprint : rules.walk;
    const float speed = mix(upright, rules.backwards, saturate(-unit(move).y * 1.5F));
    const bool wading = world.footing(player.body.room) == content::Footing::water;
    return (player.legs.crouched ? std::min(speed, rules.crouch) : speed) *
           mix(1, rules.aiming_factor, player.combat.aim) * (wading ? rules.wading_factor : 1) *
           player.legs.slow.at(world.now());
}

void jump_if_wished(World& world) {
    Player& player = world.player;
    const content::OfficerRules& rules = world.rules.player;
    const Time now = world.clocks.player.now;
    player.legs.grounded_at = player.body.grounded ? now : player.legs.grounded_at;
    if (now <= player.wishes.jump && !world.sorcery.afflictions.held(now) &&
        now - player.legs.grounded_at <= rules.coyote) {
        player.body.velocity.y = std::sqrt(2 * rules.gravity * rules.jump_height);
        player.body.grounded = false;
        player.wishes.jump = player.legs.grounded_at = -never;
        world.events.emplace_back(Jumped{});
    }
}

void walk(World& world, Vec2 move) {
    Player& player = world.player;
    Body& body = player.body;
    const content::OfficerRules& rules = world.rules.player;
    const content::SenseRules& senses = world.rules.senses;
    Stride stride{.dt = world.clocks.player.dt(), .nudge = out_of_crates(world, body)};
    const Vec2 forward = direction(player.look.yaw);
    const Vec2 way =
        combat::hindered(world.sorcery.afflictions, world.content.bestiary.named, world.clocks.player.now,
                         flat(body.at) * content::px_per_metre, forward * move.y + perpendicular(forward) * move.x);
    const Vec2 wanted = way * top_speed(world, move);
    const float grip = body.grounded ? rules.acceleration : rules.air_acceleration;
    body.velocity += at_height(limited(wanted - flat(body.velocity), grip * stride.dt), 0);
    for (const Actor& actor : world.actors) {
        stride.nudge += actor.present() && actor.hostile() ? overlap(body, actor.body) : Vec2{};
    }

    const float walked = body.walked;
    const float landing_speed = move_body(world, body, stride);
    if (landing_speed > 2) {
        world.events.emplace_back(Landed{landing_speed, world.footing(body.room)});
        make_noise(world, body.chest(), senses.sprint_noise);
    } else if (took_step(body, walked, rules.step_length)) {
        const float upright = player.legs.sprinting ? senses.sprint_noise : senses.walk_noise;
        const float noise =
            (player.legs.crouched ? senses.crouch_noise : upright) * standing(world.rules, player.inventory).step_noise;
        world.events.emplace_back(Stepped{{Id::player, no_index, body.at}, world.footing(body.room), noise});
        make_noise(world, body.chest(), noise);
    }
}

void regenerate(World& world) {
    constexpr Time after_hurt = 3 * one_second;
    Player& player = world.player;
    const content::OfficerRules& rules = world.rules.player;
    const Time now = world.clocks.player.now;
    if (player.health.points < std::min(rules.regenerates_to, player.health.most) &&
        now >= std::max(player.heals_at, player.health.hurt_at + after_hurt)) {
        ++player.health.points;
        player.heals_at = now + rules.regeneration_interval;
    }
}

void note_wishes(World& world, const Input& input) {
    Wishes& wishes = world.player.wishes;
    const Time until = world.clocks.player.now + world.rules.player.buffer;
    const auto note = [&](Action action, Time& wish, Time extra) {
        wish = input.pressed.has(action) ? until + extra : wish;
    };
    note(Action::jump, wishes.jump, 0);
    note(Action::shove, wishes.shove, 0);
    note(Action::reload, wishes.reload, one_second / 2);  // It may have to wait out a pump or a draw.
    note(Action::fire, wishes.fire, world.player.legs.sprinting ? world.rules.handling.sprint_to_fire : 0);
}

}  // namespace

void run_warp(World& world, const Input& input) {
    Warp& warp = world.player.warp;
    const content::WarpRules& rules = world.rules.warp;
    const Time now = world.real_now();
    const auto reached = [&](Time moment) { return moment > 0 && now >= moment && now - one_tick < moment; };
    if (reached(warp.spell.ends)) {
        world.events.emplace_back(Warped{Warped::Stage::ended});
    }
    if (reached(warp.ready_at)) {
        world.events.emplace_back(Warped{Warped::Stage::ready});
    }
    if (input.pressed.has(Action::warp) && world.player.inventory.has(Item::bell) && now >= warp.ready_at) {
        warp.spell = Spell::from(now, rules.lasts);
        warp.ready_at = warp.spell.ends + standing(world.rules, world.player.inventory).warp_cooldown;
        ++world.tally.warps;
        world.events.emplace_back(Warped{Warped::Stage::began});
    }
    const float stroke = tick_seconds / to_seconds(rules.eases);
    warp.depth = saturate(warp.depth + (warp.spell.over(now) ? -stroke : stroke));
    world.clocks.world.step = scaled(one_tick, mix(1, rules.world, warp.depth));
    world.clocks.player.step = scaled(one_tick, mix(1, rules.player, warp.depth));
}

void steer_player(World& world, const Input& input) {
    Player& player = world.player;
    if (std::isfinite(input.look.yaw + input.look.pitch)) {
        player.look = {wrapped(std::fmod(input.look.yaw, 360.0F)),
                       std::clamp(input.look.pitch, -steepest_pitch, steepest_pitch)};
    }
    if (input.pressed.has(Action::flashlight) && player.inventory.has(Item::flashlight)) {
        player.flashlight = !player.flashlight;
        world.events.emplace_back(FlashlightClicked{});
    }
    note_wishes(world, input);
    crouch(world, input.held.has(Action::crouch));
    spend_stamina(world, input);
    jump_if_wished(world);
    walk(world, std::isfinite(length(input.move)) ? limited(input.move, 1) : Vec2{});
    regenerate(world);
    if (player.body.room != no_index) {
        world.visited[player.body.room] = 1;
    }
}

}  // namespace gwimun::station
