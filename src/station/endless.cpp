#include "station/endless.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "combat/roster.hpp"
#include "station/crates.hpp"
#include "station/elites.hpp"
#include "station/scavenging.hpp"
#include "station/supply.hpp"

namespace gwimun::station {
namespace {

using content::FixtureDef;
using content::Lock;
using content::Rank;

/// Beyond the level's own loot. More than this are swept away, so that a long run gathers no litter.
constexpr std::size_t most_litter = 48;

float level(const World& world) {
    const double by_clock = exact_seconds(world.now()) / exact_seconds(world.rules.endless->round);
    return static_cast<float>(by_clock + world.endless.round) / 2;
}

float at_level(const World& world, Vec2 figures) { return figures.x + figures.y * level(world); }

int whole(float count) { return static_cast<int>(std::min(count, 1e6F)); }

int count_alive(const World& world, Rank rank) {
    return static_cast<int>(std::ranges::count_if(
        world.actors, [&](const Actor& actor) { return actor.hostile() && world.breed(actor.breed).rank == rank; }));
}

void plan_visit(World& world) {
    const Vec2 gap = world.rules.endless->named.gap_seconds;
    world.endless.named_at = world.now() + from_seconds(world.director.schedule.random.between(gap.x, gap.y));
}

void call_named(World& world) {
    if (world.now() < world.endless.named_at) {
        return;
    }
    const auto tiger_is_here = [&](const Actor& actor) { return world.is_tiger(actor) && actor.present(); };
    if (endless_pressure(world).truce && std::ranges::any_of(world.actors, tiger_is_here)) {
        return;
    }
    const content::VisitRules& rules = world.rules.endless->named;
    std::vector<Index>& waiting = world.director.waiting;
    const auto coming = std::ranges::count_if(waiting, [&](Index breed) { return world.breed(breed).elite(); });
    const int room = rules.most_alive - count_alive(world, Rank::named) - static_cast<int>(coming);
    const Index tier = std::min(static_cast<Index>(world.endless.round), Index{content::named_tiers - 1});
    const std::vector<Index> breeds = combat::draw_named(world.director.schedule, world.content.bestiary,
                                                         std::min(whole(at_level(world, rules.count)), room), tier);
    waiting.insert(waiting.end(), breeds.begin(), breeds.end());
    plan_visit(world);
}

/// The seed picks the first modifier, and the others take their turns.
void begin_round(World& world) {
    constexpr std::size_t modifiers = modifier_names.size() - 1;
    Endless& endless = world.endless;
    const std::size_t last =
        endless.round == 0 ? endless.random.below(modifiers) : static_cast<std::size_t>(endless.modifier);
    endless.modifier = static_cast<Modifier>(1 + last % modifiers);
    ++endless.round;
    for (Index index = 0; index < world.fixtures.size() && endless.modifier == Modifier::alarms; ++index) {
        if (world.building.fixtures[index].kind == FixtureDef::Kind::camera) {
            world.fixtures[index].broken_at = never;
        }
    }
    restock(world, world.rules.endless->restock);
    world.events.emplace_back(RoundBegan{endless.round, endless.modifier});
}

/// One at a time. If a round finds the last one alive, the new one comes as that one's corpse fades.
void call_tiger(World& world) {
    if (world.tally.tigers_slain < world.endless.round &&
        std::ranges::none_of(world.actors, [&](const Actor& actor) { return world.is_tiger(actor); })) {
        add_tiger(world);
    }
}

void keep_score(World& world) {
    const content::ScoreRules& rules = world.rules.endless->score;
    const auto award = [&](int points) {
        const float factor = rules.factors.at(static_cast<std::size_t>(world.config.difficulty));
        world.endless.score += std::llround(static_cast<float>(points) * factor);
    };
    for (const Event& event : world.events) {
        if (const auto* death = std::get_if<ActorDied>(&event)) {
            award(rules.kills.at(static_cast<std::size_t>(world.breed(death->who.breed).rank)));
        }
    }
    if (world.now() % one_second < world.clocks.world.step) {
        award(rules.second);
    }
}

/// The furthest goes first, and equipment last.
void sweep_litter(World& world) {
    std::size_t most = most_litter;
    for (const content::LootDef& loot : world.building.loot) {
        most += static_cast<std::size_t>(loot.copies);
    }
    const auto lies = [](const Pickup& pickup) { return pickup.stack.count > 0; };
    const auto missed_least = [&](const Pickup& pickup) {
        const Item item = pickup.stack.item;
        const bool common = is_ammo(item) || (goes_in_bag(item) && !is_worn(item) && !is_attachment(item));
        return std::tuple(lies(pickup), common, distance(pickup.at, world.player.body.at));
    };
    while (std::cmp_greater(std::ranges::count_if(world.pickups, lies), most)) {
        std::ranges::max_element(world.pickups, {}, missed_least)->stack.count = 0;
    }
}

std::optional<Gun> gun_in(const FixtureDef& locker) {
    const auto found = std::ranges::find_if(locker.holds, content::is_gun, &content::Stack::item);
    return found == locker.holds.end() ? std::nullopt : std::optional(gun_of(found->item));
}

}  // namespace

void begin_endless(World& world) {
    const content::EndlessRules& rules = *world.rules.endless;
    world.endless.random = Random::of(world.config.seed, Stream::cards);
    world.endless.crate_at = rules.crates.first;
    world.director.spell = Spell::from(0, rules.pressure.quiet_start);
    world.missions.power_at = 0;
    world.missions.code_read = true;  // The cameras are hers until the alarms.
    plan_visit(world);
    for (const content::Stack& stack : rules.starts_with) {
        give(world, stack);
    }
    std::erase_if(world.pickups, [&](const Pickup& pickup) {
        const Item item = pickup.stack.item;
        return item == Item::duty_key || item == Item::fuse ||
               ((item == Item::flashlight || item == Item::bell) && world.player.inventory.has(item));
    });
    // With the stairs open, no floor is out of the monsters' reach.
    for (Index index = 0; index < world.doors.size(); ++index) {
        Door& door = world.doors[index];
        door.locked = door.locked && world.building.openings[index].lock != Lock::bolt;
    }
}

Pressure endless_pressure(const World& world) {
    const content::PressureRules& rules = world.rules.endless->pressure;
    const float budget = world.difficulty().budget;
    const float now = level(world);
    const auto once_due = [&](Rank rank, float weight) {
        return world.now() >= world.rules.director.from.at(static_cast<std::size_t>(rank)) ? weight : 0;
    };
    return {.most_alive = std::min(whole(at_level(world, rules.alive) * budget), rules.most_alive),
            .wave = whole(at_level(world, rules.wave) * budget),
            .attackers = std::max(1, whole(std::round(at_level(world, rules.attackers)))),
            .gap = std::max(from_seconds(rules.gap_seconds / (1 + now)), one_second / 4),
            .rest = from_seconds(rules.rest_seconds / (1 + now)),
            .truce = world.endless.round < rules.truce_rounds,
            .mix = {1, once_due(Rank::medium, at_level(world, rules.medium)),
                    once_due(Rank::high, rules.high * now * now)}};
}

float fury(const World& world) {
    if (!world.config.endless) {
        return 1;
    }
    const content::PressureRules& rules = world.rules.endless->pressure;
    const Vec2 alive = rules.alive * world.difficulty().budget;
    const float capped_at = alive.y > 0.01F ? (static_cast<float>(rules.most_alive) - alive.x) / alive.y : 0;
    return 1 + rules.fury * std::max(0.0F, level(world) - std::max(0.0F, capped_at));
}

std::optional<int> endless_price(const World& world, Target target) {
    if (!world.config.endless) {
        return std::nullopt;
    }
    const content::EndlessRules& rules = *world.rules.endless;
    const auto is_for_a_mission = [](Lock lock) { return lock != Lock::none && lock != Lock::embers; };
    if (target.kind == Target::Kind::door && world.doors[target.index].locked &&
        is_for_a_mission(world.building.openings[target.index].lock)) {
        return rules.door_price;
    }
    if (target.kind == Target::Kind::fixture && !world.fixtures[target.index].used()) {
        const FixtureDef& fixture = world.building.fixtures[target.index];
        if (fixture.kind == FixtureDef::Kind::locker && is_for_a_mission(fixture.lock)) {
            const std::optional<Gun> gun = gun_in(fixture);
            return gun ? rules.locker_prices.at(slot(*gun)) : rules.door_price;
        }
    }
    return std::nullopt;
}

std::vector<Ware> wares(const World& world) {
    std::vector<Ware> list;
    const auto consider = [&](Target target, std::optional<Gun> gun, Vec3 at) {
        if (const std::optional<int> price = endless_price(world, target)) {
            list.push_back({target, gun, *price, at});
        }
    };
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        const FixtureDef& fixture = world.building.fixtures[index];
        consider({Target::Kind::fixture, index}, gun_in(fixture), fixture.handle);
    }
    for (Index index = 0; index < world.doors.size(); ++index) {
        consider({Target::Kind::door, index}, std::nullopt, world.building.openings[index].middle());
    }
    std::ranges::stable_sort(list, {}, &Ware::price);
    return list;
}

bool flooded(const World& world, Index room) {
    const content::RoomDef& def = world.building.rooms[room];
    return world.endless.modifier == Modifier::flood && def.kind <= content::RoomDef::Kind::hall && def.box.low.y <= 0;
}

Time next_round_at(const World& world) { return world.rules.endless->round * (world.endless.round + 1); }

void run_endless(World& world) {
    keep_score(world);
    if (world.over()) {
        return;
    }
    if (world.now() >= next_round_at(world)) {
        begin_round(world);
    }
    call_tiger(world);
    call_named(world);
    drop_crates(world);
    sweep_litter(world);
}

}  // namespace gwimun::station
