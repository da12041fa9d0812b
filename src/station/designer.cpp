#include "station/designer.hpp"

#include "combat/retuning.hpp"
#include "station/elites.hpp"
#include "station/endless.hpp"
#include "station/equipment.hpp"
#include "station/geometry.hpp"
#include "station/nav_mesh.hpp"
#include "station/practice.hpp"
#include "station/supply.hpp"
#include "station/walking.hpp"

namespace gwimun::station {
namespace {

constexpr std::size_t most_actors = 128;
constexpr float golden_degrees = 137.508F;

/// A point `metres` ahead of her feet, or short of whatever stands in the way.
Vec3 ahead(const World& world, float metres) {
    const Body& body = world.player.body;
    const Vec3 way = at_height(direction(world.player.look.yaw), 0);
    const std::optional<Hit> wall = trace(world, body.chest(), body.chest() + way * metres, content::Blocks::shots);
    return body.at + way * (wall ? std::max(0.0F, wall->distance - 0.8F) : metres);
}

/// Step `number` of a spiral, on this side of any wall.
Vec3 beside(const World& world, Vec3 middle, std::size_t number, float spacing) {
    const auto turn = static_cast<float>(number);
    const Vec3 at = middle + at_height(direction(turn * golden_degrees) * (spacing * std::sqrt(turn)), 0);
    return number > 0 && in_line_of_fire(world, raised(middle, 1.2F), raised(at, 1.2F)) ? at : middle;
}

content::Stack helping_of(const World& world, Item item) {
    return {item, is_ammo(item) ? world.rules.gun(gun_of(item)).magazine : 1};
}

bool tiger_is_about(const World& world) {
    return std::ranges::any_of(world.actors, [&](const Actor& actor) { return world.is_tiger(actor); });
}

int full_health(const World& world, const Actor& actor) {
    if (actor.breed == no_index) {
        return world.rules.ally.health;
    }
    const float share = world.is_tiger(actor) ? world.rules.tiger.health_share : 1;
    return combat::hit_points(static_cast<float>(world.breed(actor.breed).stats.health) * share);
}

void refit(Health& health, int most) {
    health.points = combat::rescaled(health.points, health.most, most);
    health.most = most;
}

/// Moves moments along with their clock, so that each stays as long past or as far off.
struct Shift {
    Time by = 0;

    void operator()(Time& time) const { time += time == never || time == -never ? 0 : by; }
    void operator()(Spell& spell) const { all(spell.began, spell.ends); }
    void all(auto&... times) const { ((*this)(times), ...); }
};

void shift_player(Player& player, const Shift& shift) {
    player.wishes = {};
    player.legs.slow = {};
    shift.all(player.health.hurt_at, player.legs.grounded_at, player.legs.sprinted_at, player.heals_at,
              player.dressing.spell, player.combat.spell, player.combat.fired_at);
    std::ranges::for_each(player.combat.ready_at, shift);
}

void shift_building(World& world, const Shift& shift) {
    for (Door& door : world.doors) {
        shift.all(door.warded_until, door.broken_at);
    }
    for (Fixture& fixture : world.fixtures) {
        shift.all(fixture.used_at, fixture.broken_at);
    }
    for (Crate& crate : world.endless.crates) {
        shift.all(crate.landed_at, crate.opened_at);
    }
    for (Blast& blast : world.blasts) {
        shift(blast.due);
    }
    for (Grenade& grenade : world.grenades) {
        shift(grenade.explodes_at);
    }
    shift.all(world.lift.closes_at, world.security.alarm, world.missions.power_at);
}

/// The round that is due begins on the next tick, with its modifier and its Tiger.
void jump_endless(World& world) {
    Endless& endless = world.endless;
    const auto due = static_cast<int>(world.now() / world.rules.endless->round);
    endless.round = std::max(0, due - 1);
    endless.modifier = due == 0 ? Modifier::none : endless.modifier;
    world.tally.tigers_slain = endless.round;
}

}  // namespace

void retune(World& world, const std::function<void()>& swap) {
    const std::vector<content::Breed> before = world.content.bestiary.breeds;
    const auto monsters_before = world.rules.monsters;
    swap();

    Player& player = world.player;
    refit(player.health, world.rules.player.health);
    player.body.radius = world.rules.player.radius;
    reckon_standing(world);
    for (const Gun gun : content::all_guns) {
        int& loaded = player.combat.magazines.at(slot(gun));
        const int spilled = std::max(0, loaded - world.rules.gun(gun).magazine);
        loaded -= spilled;
        player.inventory[ammo_of(gun)] += spilled;
    }
    for (Actor& actor : world.actors) {
        refit(actor.health, full_health(world, actor));
        if (actor.breed != no_index) {
            const content::Rank rank = world.breed(actor.breed).rank;
            actor.health.defence = world.rules.monsters.of(rank).defence;
            if (actor.body.radius == monsters_before.of(rank).radius) {  // A conjured tree is wider than its rank.
                actor.body.radius = world.rules.monsters.of(rank).radius;
            }
            combat::refit_shield(actor.mind, before[actor.breed], world.breed(actor.breed));
        }
    }
    if (!practising(world)) {
        combat::refit_schedule(world.director.schedule, world.content.bestiary, world.now());
    }
}

void clear_monsters(World& world) {
    std::erase_if(world.actors, [](const Actor& actor) { return actor.faction == Faction::spirits; });
    std::erase_if(world.blasts, [](const Blast& blast) { return blast.weapon == Weapon::toad; });
    world.missiles.clear();
    world.marks.clear();
    world.sorcery = {};
    world.director.waiting.clear();
    world.director.schedule.boss_sent = world.missions.tiger_slain;  // Or the run could not be won.
}

void jump_to(World& world, Time time) {
    clear_monsters(world);
    const Shift shift{time - world.now()};
    shift.all(world.clocks.world.now, world.clocks.player.now);
    shift_player(world.player, shift);
    shift_building(world, shift);
    for (Actor& ally : world.actors) {
        shift.all(ally.spell, ally.ready_at, ally.met_at, ally.health.hurt_at);
        ally.route = {};
    }
    Director& director = world.director;
    director.mood = Director::Mood::rest;
    director.spell = {time, std::max(time, world.config.endless ? 0 : world.rules.director.quiet_start)};
    shift.all(director.spawns_at, director.toad_at, world.endless.named_at, world.endless.crate_at);
    if (world.config.endless) {
        jump_endless(world);
    } else if (!practising(world)) {
        director.schedule.waves_sent = combat::waves_before(world.content.bestiary, time);
    }
}

int spawn(World& world, Index breed, int count) {
    if (breed == world.content.bestiary.boss_breed()) {
        if (tiger_is_about(world)) {
            return 0;
        }
        add_tiger(world);
        world.director.schedule.boss_sent = true;
        return 1;
    }
    const Vec3 middle = ahead(world, 6);
    int come = 0;
    for (; come < count && world.actors.size() < most_actors; ++come) {
        const auto there = std::ranges::count_if(
            world.actors, [&](const Actor& actor) { return actor.present() && within(actor.body.at, middle, 5); });
        add_monster(world, breed, world.mesh->nearest(beside(world, middle, static_cast<std::size_t>(there), 0.8F)).at);
    }
    return come;
}

bool grant(World& world, Item item) {
    const content::Stack stack = helping_of(world, item);
    return give(world, stack) < stack.count;
}

void set_down(World& world, Item item) {
    const Vec3 middle = ahead(world, 2.5F);
    const auto there = std::ranges::count_if(
        world.pickups, [&](const Pickup& pickup) { return pickup.stack.count > 0 && within(pickup.at, middle, 1.5F); });
    drop(world, helping_of(world, item), beside(world, middle, static_cast<std::size_t>(there), 0.25F));
}

}  // namespace gwimun::station
