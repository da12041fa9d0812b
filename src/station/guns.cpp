#include "station/guns.hpp"

#include "content/feel_effects.hpp"
#include "station/ballistics.hpp"
#include "station/equipment.hpp"
#include "station/geometry.hpp"
#include "station/harm.hpp"
#include "station/toads.hpp"

namespace gwimun::station {
namespace {

using Stage = Reloaded::Stage;

// Shares of a reload, which the guns' clips are made to. The rounds move at the second, all at once.
constexpr std::array magazine_stages{std::pair{0.25F, Stage::magazine_out}, std::pair{0.65F, Stage::magazine_in},
                                     std::pair{0.85F, Stage::chambered}};
constexpr float shell_goes_in = 0.65F;
constexpr Time single_shot_kick = one_second * 3 / 10;

/// One tick of the player's hands.
struct Hands {
    World& world;
    Player& player = world.player;
    Combat& combat = player.combat;
    Time now = world.clocks.player.now;

    int& magazine() { return combat.magazines.at(slot(combat.gun)); }
    int& reserve() { return player.inventory[ammo_of(combat.gun)]; }
    bool can_reload() {
        return player.inventory.owns(combat.gun) && magazine() < world.gun().magazine && reserve() > 0;
    }

    /// A step that follows another starts where that one ended, so that none is rounded up to a tick.
    void begin(Handling handling, Time lasts, Time from) {
        combat.handling = handling;
        combat.spell = Spell::from(from, lasts);
        combat.stages_done = 0;
    }

    void break_off(Handling handling, Time lasts) {
        if (combat.reloading()) {
            world.events.emplace_back(Reloaded{combat.gun, Stage::cancelled});
        }
        begin(handling, lasts, now);
    }

    void load(int most) {
        const int rounds = std::min({most, reserve(), world.gun().magazine - magazine()});
        magazine() += rounds;
        reserve() -= rounds;
    }

    void start_reload() {
        const content::GunDef& gun = world.gun();
        player.wishes.reload = -never;
        if (gun.by_the_shell) {
            begin(Handling::reload_start, world.rules.handling.shell_start, now);
        } else if (magazine() == 0) {
            begin(Handling::reload_empty, gun.reload_empty, now);
        } else {
            begin(Handling::reload, gun.reload, now);
        }
        world.events.emplace_back(Reloaded{combat.gun, Stage::began});
    }

    void pass_stages() {
        const float progress = combat.spell.progress(now);
        if (combat.handling == Handling::reload_shell && combat.stages_done == 0 && progress >= shell_goes_in) {
            ++combat.stages_done;
            load(1);
            world.events.emplace_back(Reloaded{combat.gun, Stage::shell_in});
        }
        const bool empty = combat.handling == Handling::reload_empty;
        if (!empty && combat.handling != Handling::reload) {
            return;
        }
        for (; combat.stages_done < (empty ? 3 : 2); ++combat.stages_done) {
            const auto [share, stage] = magazine_stages.at(static_cast<std::size_t>(combat.stages_done));
            if (progress < share) {
                break;
            }
            load(stage == Stage::magazine_in ? world.gun().magazine : 0);
            world.events.emplace_back(Reloaded{combat.gun, stage});
        }
    }

    void carry_on() {
        pass_stages();
        if (!combat.spell.over(now)) {
            return;
        }
        if (combat.handling != Handling::reload_start && combat.handling != Handling::reload_shell) {
            combat.handling = Handling::idle;
        } else if (can_reload()) {
            begin(Handling::reload_shell, world.gun().reload, combat.spell.ends);
        } else {
            begin(Handling::reload_end, world.rules.handling.shell_end, combat.spell.ends);
        }
    }

    bool free_to_fire() {
        const content::GunDef& gun = world.gun();
        // A single-shot gun is ready once it is snapped shut, which is how it keeps its rate of fire.
        const bool interrupts = combat.reloading() && magazine() > 0 &&
                                (gun.by_the_shell || (gun.magazine == 1 && combat.stages_done == 3));
        return (combat.handling == Handling::idle || combat.handling == Handling::fire || interrupts) &&
               now >= combat.ready_at.at(slot(combat.gun)) &&
               now >= player.legs.sprinted_at + world.rules.handling.sprint_to_fire;
    }

    void fire() {
        const content::GunDef& gun = world.gun();
        Time& ready_at = combat.ready_at.at(slot(combat.gun));
        ready_at = (now - ready_at < world.clocks.player.step ? ready_at : now) + gun.interval;
        break_off(Handling::fire, gun.magazine == 1 ? std::min(single_shot_kick, gun.interval) : gun.interval);
        --magazine();
        world.events.emplace_back(GunFired{combat.gun});
        discharge(world, spread_degrees(world));

        const bool in_string = now - combat.fired_at <= gun.interval + world.rules.handling.recovery_delay;
        combat.shots_in_row = in_string ? combat.shots_in_row + 1 : 0;
        combat.recoil = combat.recoil + gun.recoil[std::min<std::size_t>(combat.shots_in_row, gun.recoil.size() - 1)];
        combat.bloom = std::min(gun.most_bloom, combat.bloom + gun.bloom);
        combat.fired_at = now;
    }

    void pull_trigger(bool held) {
        const bool pressed = now <= player.wishes.fire;
        const bool keeps_firing = held && world.gun().automatic && magazine() > 0;
        if ((!pressed && !keeps_firing) || !free_to_fire()) {
            return;
        }
        player.wishes.fire = -never;
        if (magazine() > 0) {
            fire();
        } else {
            world.events.emplace_back(DryFired{});
            player.wishes.reload = now;
        }
    }

    void shove() {
        constexpr float widest_degrees = 55;
        const content::HandlingRules& rules = world.rules.handling;
        player.wishes.shove = -never;
        break_off(Handling::shove, rules.shove_lasts);
        bool hit = false;
        for (Actor& actor : world.actors) {
            const Vec3 way = actor.body.at - player.body.at;
            if (!actor.hostile() || !actor.present() || length(way) > rules.shove_reach + actor.body.radius ||
                std::abs(wrapped(degrees_of(flat(way)) - player.look.yaw)) > widest_degrees ||
                trace(world, world.eye(), actor.body.chest(), content::Blocks::shots)) {
                continue;
            }
            const content::Breed& breed = world.breed(actor.breed);
            actor.shoved += unit(flat(way)) * (rules.shove_speed * breed.stats.push_taken *
                                               world.content.feel.effects->knockback_force());
            if (world.is_toad(actor)) {
                throw_toad(world, actor, unit(flat(way)));
            } else if (breed.rank <= content::Rank::medium) {
                stagger(world, actor);
            }
            hurt_actor(
                world, actor,
                {Id::player, Weapon::shove, static_cast<float>(rules.shove_damage), actor.body.chest(), unit(way)});
            hit = true;
        }
        world.events.emplace_back(Shoved{hit});
    }

    void steady(bool wants_aim) {
        const content::HandlingRules& rules = world.rules.handling;
        const float dt = world.clocks.player.dt();
        const bool aiming = wants_aim && (combat.handling == Handling::idle || combat.handling == Handling::fire);
        const float stroke = dt / to_seconds(figures(world).aim_time);
        combat.aim = saturate(combat.aim + (aiming ? stroke : -stroke));
        if (now - combat.fired_at > rules.recovery_delay) {
            const float kept = std::abs(combat.recoil.pitch) < 0.001F ? 0 : saturate(1 - rules.recoil_recovery * dt);
            combat.recoil = {combat.recoil.yaw * kept, combat.recoil.pitch * kept};
            combat.bloom = std::max(0.0F, combat.bloom - rules.bloom_recovery * dt);
        }
    }
};

}  // namespace

void draw_gun(World& world, Gun gun) {
    Hands hands{world};
    hands.break_off(Handling::draw, world.rules.gun(gun).draw);
    hands.combat.gun = gun;
    hands.combat.aim = hands.combat.bloom = 0;
    world.events.emplace_back(GunDrawn{gun});
}

void put_gun_down(World& world) {
    if (world.player.combat.reloading()) {
        Hands{world}.break_off(Handling::idle, 0);
    }
}

void handle_guns(World& world, const Input& input) {
    Hands hands{world};
    const Combat& combat = hands.combat;
    hands.carry_on();
    if (input.select && *input.select != combat.gun && hands.player.inventory.owns(*input.select)) {
        draw_gun(world, *input.select);
    }
    if (hands.player.dressing.going) {
        hands.steady(false);
        return;
    }
    if (hands.now <= hands.player.wishes.shove && combat.handling != Handling::shove) {
        hands.shove();
    }
    hands.pull_trigger(input.held.has(Action::fire));
    const bool spent = world.gun().magazine == 1 && hands.magazine() == 0;
    if ((hands.now <= hands.player.wishes.reload || spent) && combat.handling == Handling::idle && hands.can_reload()) {
        hands.start_reload();
    }
    hands.steady(input.held.has(Action::aim));
}

float spread_degrees(const World& world) {
    const Player& player = world.player;
    const content::GunDef& gun = world.gun();
    const content::HandlingRules& rules = world.rules.handling;
    const float pace =
        length(flat(player.body.velocity)) / world.rules.player.walk + (player.body.grounded ? 0.0F : 1.0F);
    const float unrest = (player.combat.bloom + rules.moving_spread * pace) * mix(1, 0.4F, player.combat.aim);
    return mix(figures(world).hip_spread, gun.aimed_spread, player.combat.aim) +
           unrest * (player.legs.crouched ? rules.crouched_spread_factor : 1);
}

}  // namespace gwimun::station
