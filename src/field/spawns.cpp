#include "field/spawns.hpp"

#include "core/angle.hpp"
#include "field/entries.hpp"
#include "field/muster.hpp"
#include "field/parade.hpp"
#include "field/practice.hpp"

namespace gwimun::field {
namespace {

using content::Shape;

/// The boss's picture reaches far past its hitbox, and the named's some way.
float entry_margin(const World& world, const content::Breed& breed) {
    return world.rules.crowd.spawn_margin + (breed.elite() ? breed.stats.radius * 1.5F : 0);
}

const content::WaveDef& present_wave(const World& world) {
    const auto& waves = world.rules.waves;
    const auto next = std::ranges::upper_bound(waves, cycle_time(world), {}, &content::WaveDef::from);
    return next == waves.begin() ? *next : *std::prev(next);
}

/// Leaves out a monster of a formation whose place is blocked.
std::optional<Index> add_if_room(World& world, Index breed, Vec2 at) {
    if (world.horde.size() >= most_monsters(world) || !is_entry(world, at, world.breed(breed).stats.radius)) {
        return std::nullopt;
    }
    return add_monster(world, breed, at);
}

void run_wave(World& world) {
    const content::WaveDef& wave = present_wave(world);
    Spawner& spawner = world.spawner;
    const float crowd = world.difficulty().crowd;
    const std::size_t most_alive = world.config.parade
                                       ? most_monsters(world)
                                       : static_cast<std::size_t>(static_cast<float>(wave.most_alive) * crowd);
    if (cycle_time(world) < wave.from || world.horde.size() >= most_alive) {
        return;
    }
    const auto send = [&](Index breed) {
        const EntryWish wish{.margin = world.rules.crowd.spawn_margin, .radius = world.breed(breed).stats.radius};
        if (const std::optional<Vec2> entry = find_entry(world, wish); entry && world.horde.size() < most_alive) {
            add_if_room(world, breed, *entry);
        }
    };
    const float dt = world.clocks.world.dt() * crowd;
    for (spawner.toads_owed += wave.toads_per_minute / 60 * dt; spawner.toads_owed >= 1; spawner.toads_owed -= 1) {
        send(world.content.bestiary.toad_breed());
    }
    if (world.config.parade) {
        return;  // Its host takes the place of the rest.
    }
    for (spawner.owed += wave.per_second * dt; spawner.owed >= 1; spawner.owed -= 1) {
        send(draw_breed(world));
    }
}

template <class NextBreed>
void form_ring(World& world, int count, NextBreed next_breed) {
    const float first = world.dice.spawns.between(0, 360);
    for (int i = 0; i < count; ++i) {
        const float degrees = first + 360 * static_cast<float>(i) / static_cast<float>(count);
        add_if_room(world, next_breed(), outside_view(world, degrees, world.rules.crowd.spawn_margin));
    }
}

/// Ranks abreast, from the side of the view that has the most ground behind it or one next to that.
void form_ranks(World& world, const content::SurgeDef& surge) {
    const float inward = degrees_of(world.ground.size / 2 - world.player.position);
    const float side = 90 * std::floor((inward + world.dice.spawns.between(-90, 90)) / 90 + 0.5F);
    const Vec2 out = direction(side);
    const Vec2 front = outside_view(world, side, world.rules.crowd.spawn_margin);
    const bool stampede = surge.shape == Shape::stampede;
    constexpr int stampede_width = 4;
    constexpr int wall_width = 18;
    const int width = std::min(surge.count, stampede ? stampede_width : wall_width);
    const float spacing = world.breed(surge.breed).stats.radius * 2.4F;
    for (int i = 0; i < surge.count; ++i) {
        const int rank = i / width;
        const float along = static_cast<float>(i % width) - static_cast<float>(width - 1) / 2;
        const Vec2 at = front + (perpendicular(out) * along + out * static_cast<float>(rank)) * spacing;
        if (const std::optional<Index> row = add_if_room(world, surge.breed, at); row && stampede) {
            world.horde.gait[*row] = Gait::stampeding;
            world.horde.gait_ends[*row] = world.now() + world.rules.crowd.stampede_lasts;
            world.horde.heading[*row] = -out;
        }
    }
}

void run_surges(World& world) {
    const auto& surges = world.rules.surges;
    while (world.spawner.surges_sent < surges.size() && cycle_time(world) >= surges[world.spawner.surges_sent].at) {
        const content::SurgeDef& surge = surges[world.spawner.surges_sent++];
        world.events.emplace_back(SurgeBegan{});
        if (surge.shape == Shape::ring) {
            form_ring(world, surge.count, [&] { return surge.breed; });
        } else {
            form_ranks(world, surge);
        }
    }
}

/// It lands to one side of the player, where all of it is in view and clear of the HUD.
void begin_entrance(World& world, Elite& boss) {
    const content::EntranceDef& entrance = world.rules.entrance;
    const Vec2 from = world.horde.position[*world.horde.find(boss.id)];
    const Vec2 player = world.player.position;
    Vec2 beside{from.x < player.x ? -entrance.distance : entrance.distance, entrance.distance / 6};
    if (player.x + beside.x < 0 || player.x + beside.x > world.ground.size.x) {
        beside.x = -beside.x;
    }
    boss.mind.leap = {from, player + beside, world.now(), world.now() + entrance.leap};
    boss.entrance_ends = boss.mind.leap.ends + entrance.crouch + entrance.roar;
    boss.approaching = false;
}

/// The Parade starts over as the Tiger comes. There is one Tiger at a time, and later named are of the highest tier.
void repeat_cycle(World& world, std::vector<Index>& arrivals) {
    const content::Bestiary& bestiary = world.content.bestiary;
    combat::Schedule& schedule = world.spawner.schedule;
    if (schedule.boss_sent) {
        schedule.boss_sent = false;
        schedule.waves_sent = 0;
        world.spawner.surges_sent = 0;
        world.parade.cycle_began = world.now();
        ++world.parade.cycle;
        arrivals.resize(world.boss() == nullptr ? 1 : 0);
    } else if (world.parade.cycle > 0) {
        constexpr auto tiers = Index{content::named_tiers};
        for (Index& breed : arrivals) {
            breed = bestiary.named_breed((breed - bestiary.named_breed(0, 0)) / tiers, tiers - 1);
        }
    }
}

/// Those that come together come from different sides.
void run_schedule(World& world) {
    const content::Bestiary& bestiary = world.content.bestiary;
    std::vector<Index> breeds = combat::arrivals(world.spawner.schedule, bestiary, cycle_time(world));
    if (world.config.parade) {
        repeat_cycle(world, breeds);
    }
    float degrees = breeds.empty() ? 0 : world.dice.spawns.between(0, 360);
    for (const Index breed : breeds) {
        const float margin =
            breed == bestiary.boss_breed() ? bestiary.boss.spawn_distance : bestiary.named.spawn_distance;
        send_in(world, breed, degrees, margin);
        degrees += 360 / static_cast<float>(breeds.size());
    }
}

void re_enter(World& world, Index row) {
    Horde& horde = world.horde;
    const content::Breed& breed = world.breed_at(row);
    // The named and the boss come in nearly dead ahead, or she would run past them out of their range.
    const float spread = world.rules.crowd.ahead_degrees / (breed.elite() ? 5.0F : 1.0F);
    const EntryWish wish{degrees_of(world.player.facing), spread, entry_margin(world, breed), horde.radius[row]};
    if (const std::optional<Vec2> entry = find_entry(world, wish)) {
        horde.position[row] = *entry;
        horde.gait[row] = Gait::walking;
        horde.gait_ends[row] = world.now();
        horde.knockback[row] = {};
    }
}

}  // namespace

Index draw_breed(World& world) {
    const content::WaveDef& wave = present_wave(world);
    const Index family = wave.families[world.dice.spawns.below(wave.families.size())];
    return content::Bestiary::ordinary(family, static_cast<content::Rank>(world.dice.spawns.weighted(wave.ranks)));
}

Index add_monster(World& world, Index breed, Vec2 at) {
    const content::Breed& def = world.breed(breed);
    Horde& horde = world.horde;
    const Index row = horde.add_row();
    horde.id[row] = Id{++world.spawner.ids_used};
    horde.breed[row] = breed;
    horde.position[row] = at;
    horde.heading[row] = unit(world.player.position - at);
    horde.radius[row] = def.stats.radius;
    horde.weight[row] = def.manner.weight;
    horde.health[row] = world.full_health(def);
    // Those that come together would otherwise hop in step for ever.
    horde.gait_ends[row] = world.now() + scaled(def.manner.rush.windup, world.dice.spawns.between(0, 2));
    if (def.elite()) {
        const Random random{scramble(world.dice.minds.bits())};
        world.elites.push_back({horde.id[row], combat::new_mind(def, random), world.now()});
    }
    world.events.emplace_back(Spawned{world.monster(row)});
    return row;
}

void send_in(World& world, Index breed, float degrees, float margin) {
    const std::optional<Vec2> entry = find_entry(world, {degrees, 0, margin, world.breed(breed).stats.radius});
    // A mod's ground may have no entry, and the run must go on.
    add_monster(world, breed,
                entry.value_or(world.terrain.push_out(outside_view(world, degrees, margin), Terrain::widest_body)));
    if (breed == world.content.bestiary.boss_breed()) {
        begin_entrance(world, world.elites.back());
    }
}

void spawn_monsters(World& world) {
    if (practising(world)) {
        send_opponents(world);
        return;
    }
    if (world.config.parade) {
        muster_host(world);
    }
    run_schedule(world);
    run_surges(world);
    run_wave(world);
}

void summon_ring(World& world, int count) {
    form_ring(world, count, [&] { return draw_breed(world); });
}

void bring_back_strays(World& world) {
    const Horde& horde = world.horde;
    const Rect near = world.view().grown(world.rules.crowd.stray_margin);
    // The Parade's host is everywhere, and walks all the way.
    const std::span<const Vec2> places = world.config.parade ? std::span<const Vec2>{} : horde.position;
    for (Index row = 0; row < places.size(); ++row) {
        if (near.contains(places[row])) {
            continue;
        }
        const bool still_coming = horde.gait[row] == Gait::stampeding &&
                                  dot(horde.heading[row], world.player.position - horde.position[row]) > 0;
        if (!world.breed_at(row).elite() && !world.breed_at(row).conjured && !still_coming &&
            horde.gait[row] != Gait::swelling) {
            re_enter(world, row);
        }
    }
    for (Elite& elite : world.elites) {
        const Index row = *horde.find(elite.id);
        const Vec2 moved = world.player.moved;
        const bool fleeing = moved != Vec2{} && dot(moved, horde.position[row] - world.player.position) <= 0;
        if (world.view().contains(horde.position[row]) || elite.mind.leap.airborne(world.now())) {
            elite.last_seen = world.now();
        } else if (fleeing && world.now() - elite.last_seen >= world.content.bestiary.named.return_after) {
            re_enter(world, row);
        }
    }
}

}  // namespace gwimun::field
