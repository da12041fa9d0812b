#include "field/finds.hpp"

#include <utility>

#include "field/drops.hpp"
#include "field/entries.hpp"
#include "field/growth.hpp"
#include "field/practice.hpp"

namespace gwimun::field {
namespace {

using content::Spoil;
using Kind = Find::Kind;

/// One try a tick, out of view. When enough stand, the furthest gives way, unless she can see it.
void supply(World& world, Kind kind, const content::SupplyDef& def, Time& last) {
    if (def.most == 0 || world.now() < last + def.every) {
        return;
    }
    const float margin = world.content.arsenal.finds.margin;
    const Vec2 at = outside_view(world, world.dice.drops.between(0, 360), margin);
    constexpr float elbow_room = 2 * Terrain::widest_body;
    if (!is_entry(world, at, Terrain::widest_body) || !world.terrain.is_free(at, elbow_room) ||
        world.terrain.surfaces().wet(at)) {
        return;
    }
    last = world.now();
    std::vector<Find>& finds = world.drops.finds;
    if (std::cmp_greater_equal(std::ranges::count(finds, kind, &Find::kind), def.most)) {
        const auto furthest = std::ranges::max_element(finds, {}, [&](const Find& find) {
            return find.kind == kind ? length_squared(find.position - world.player.position) : -1;
        });
        if (world.view().grown(margin / 2).contains(furthest->position)) {
            return;
        }
        finds.erase(furthest);
    }
    add_find(world, kind, at);
}

/// A chain's radius is how far it jumps, and touches nothing.
bool is_struck(const World& world, Vec2 jar) {
    const auto touches = [&](Index weapon, Vec2 at, float radius) {
        return world.content.arsenal.weapons[weapon].motion != content::Motion::chain &&
               within(at, jar, radius + Terrain::widest_body);
    };
    return world.view().contains(jar) &&
           (std::ranges::any_of(world.blows,
                                [&](const Blow& blow) {
                                    return touches(world.build.weapons[blow.slot].weapon, blow.position, blow.radius);
                                }) ||
            std::ranges::any_of(world.events, [&](const Event& event) {
                const auto* blow = std::get_if<BlowLanded>(&event);
                return blow != nullptr && touches(blow->weapon, blow->at, blow->radius);
            }));
}

void break_jar(World& world, Vec2 at) {
    const content::FindsDef& def = world.content.arsenal.finds;
    const auto spoil = static_cast<Spoil>(world.dice.drops.weighted(def.spoils));
    world.events.emplace_back(JarBroken{at, spoil});
    switch (spoil) {
        case Spoil::gem:
            drop_gem(world, at,
                     1 + static_cast<std::int64_t>(def.gem_share * xp_to_next(world.rules.growth, world.build.level)));
            break;
        case Spoil::potion: world.drops.potions.push_back(at); break;
        case Spoil::gathering:
            for (Gem& gem : world.drops.gems) {
                gem.speed = std::max(gem.speed, 1.0F);
            }
            break;
        case Spoil::reroll: --world.build.rerolls_spent; break;
    }
}

void bless(World& world, Vec2 at) {
    const content::Arsenal& arsenal = world.content.arsenal;
    Build& build = world.build;
    build.blessing = static_cast<Index>(world.dice.drops.below(arsenal.finds.blessings.size()));
    build.blessed_until = world.now() + arsenal.finds.blessing_lasts;
    sum_boons(build, arsenal);
    world.events.emplace_back(Blessed{at, arsenal.finds.blessings[build.blessing].charm});
}

void try_to_use(World& world, Find& find) {
    const content::FindsDef& def = world.content.arsenal.finds;
    const auto reaches = [&](float reach) { return within(find.position, world.player.position, reach); };
    if (find.kind == Kind::chest && reaches(def.chest_reach)) {
        find.used_at = world.now();
        find.prize = draw_prize(world);
        world.events.emplace_back(ChestOpened{find.position, find.prize});
        apply_card(world, find.prize);
    } else if (find.kind == Kind::jar && (reaches(def.jars.reach) || is_struck(world, find.position))) {
        find.used_at = world.now();
        break_jar(world, find.position);
    } else if (find.kind == Kind::shrine && reaches(def.shrines.reach)) {
        find.prayed += world.clocks.world.step;
        if (find.prayed >= def.prayer) {
            find.used_at = world.now();
            bless(world, find.position);
        }
    }
}

}  // namespace

void add_find(World& world, Kind kind, Vec2 at) {
    world.drops.finds.push_back({.kind = kind, .position = at, .born = world.now()});
}

void tend_finds(World& world) {
    const content::Arsenal& arsenal = world.content.arsenal;
    Drops& drops = world.drops;
    if (world.build.blessing != no_index && world.now() >= world.build.blessed_until) {
        world.build.blessing = no_index;
        sum_boons(world.build, arsenal);
    }
    std::erase_if(drops.finds,
                  [&](const Find& find) { return find.used() && world.now() >= find.used_at + find_lingers; });
    if (!practising(world)) {
        supply(world, Kind::jar, arsenal.finds.jars, drops.last_jar);
        supply(world, Kind::shrine, arsenal.finds.shrines, drops.last_shrine);
    }
    for (Find& find : drops.finds) {
        if (!find.used()) {
            try_to_use(world, find);
        }
    }
}

}  // namespace gwimun::field
