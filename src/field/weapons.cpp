#include "field/weapons.hpp"

#include <ranges>

#include "core/angle.hpp"
#include "field/blows.hpp"
#include "field/harm.hpp"
#include "field/parade.hpp"

namespace gwimun::field {
namespace {

using content::Boon;
using content::Motion;

/// One blow of one use of a weapon.
struct Swing {
    World& world;
    Index slot;
    const content::WeaponDef& def;
    content::WeaponLevel figures;
    int number;  ///< From 0.

    Time now() const { return world.clocks.player.now; }
    Vec2 origin() const { return world.player.position; }
    float aim() const { return world.build.weapons[slot].degrees; }

    Blow& let_fly() const {
        Blow& blow = add_blow(world);
        blow.number = number;
        blow.slot = slot;
        blow.position = origin();
        blow.radius = figures.radius;
        blow.damage = figures.damage;
        blow.pierce_left = def.pierce;
        blow.born = blow.lands_at = now();
        blow.ends = now() + def.lasts;
        return blow;
    }

    /// The first goes straight, and the rest to either side in turn.
    Vec2 lane() const {
        const int steps = (number + 1) / 2 * (number % 2 == 0 ? -1 : 1);
        return direction(aim() + def.spread_degrees * static_cast<float>(steps));
    }

    /// Each falls somewhere in its own slice of the arc, so that a handful leaves no wide gap.
    void scatter() const {
        constexpr float slowest = 0.7F;
        const float slice = (static_cast<float>(number) + world.dice.hits.share()) / static_cast<float>(figures.amount);
        const float speed = def.speed * world.dice.hits.between(slowest, 1);
        let_fly().velocity = direction(aim() + def.spread_degrees * (slice - 0.5F)) * speed;
    }

    void ring_bells() const {
        const std::optional<Index> target =
            world.player.aim == Vec2{}
                ? choose_target()
                : nearest_monster(world, origin() + world.player.aim * (def.range / 2), def.range / 2);
        Blow& blow = let_fly();
        blow.target = target ? world.horde.id[*target] : Id{};
        blow.rearms_at = now();
    }

    void tie_knot() const {
        const Vec2 at = origin() + lane() * def.range;
        const auto newest_first = world.blows | std::views::reverse;
        const auto last = std::ranges::find_if(
            newest_first, [&](const Blow& other) { return other.slot == slot && other.number == number; });
        const bool joins = last != newest_first.end() && within(last->position, at, 3 * def.range);
        const Vec2 tether = joins ? last->position - at : Vec2{};
        Blow& blow = let_fly();
        blow.position = at;
        blow.tether = tether;
        blow.rearms_at = now();
    }

    void plant_pole() const {
        constexpr float arms_length = 80;
        const Vec2 way = direction(aim() + 360 * static_cast<float>(number) / static_cast<float>(figures.amount));
        Blow& blow = let_fly();
        blow.position = world.terrain.push_out(origin() - way * arms_length, world.rules.player.radius);
        blow.rearms_at = now();
    }

    void light_flame() const {
        Blow& blow = let_fly();
        blow.degrees = 360 * static_cast<float>(number) / static_cast<float>(figures.amount);
        blow.position = orbit_place(world, blow);
        blow.rearms_at = now() + def.interval;
    }

    /// The first blow goes at the nearest monster, and the rest at any in range.
    std::optional<Index> choose_target() const {
        std::optional<Index> target = nearest_monster(world, origin(), def.range);
        if (number > 0) {
            std::size_t seen = 0;
            world.neighbours.for_each_touching(origin(), def.range, [&](Index row, Vec2 /*offset*/, float /*reach*/) {
                if (world.dice.hits.below(++seen) == 0) {
                    target = row;
                }
            });
        }
        return target;
    }

    Vec2 pool_place() const {
        if (world.player.aim != Vec2{}) {
            return origin() + world.player.aim *
                                  (def.range * static_cast<float>(number + 1) / static_cast<float>(figures.amount + 1));
        }
        const std::optional<Index> target = choose_target();
        return target ? world.horde.position[*target] : origin() + direction(aim()) * (def.range / 2);
    }

    void throw_bowl() const {
        const Vec2 travel = pool_place() - origin();
        const Time flight = std::max(one_tick, from_seconds(length(travel) / def.speed));
        Blow& blow = let_fly();
        blow.velocity = travel / to_seconds(flight);
        blow.lands_at = blow.rearms_at = now() + flight;
        blow.ends = blow.lands_at + def.lasts;
    }

    /// A pulse hits all around, and a cleave only near its axis, on both sides.
    void strike_around() const {
        const Vec2 axis = direction(aim());
        const float least_cosine = def.motion == Motion::cleave ? direction(def.spread_degrees / 2).x : 0;
        world.events.emplace_back(BlowLanded{world.build.weapons[slot].weapon, origin(), figures.radius, axis});
        world.neighbours.for_each_touching(origin(), figures.radius, [&](Index row, Vec2 offset, float /*reach*/) {
            if (std::abs(dot(offset, axis)) + world.horde.radius[row] >= least_cosine * length(offset)) {
                hurt_monster(world, row, slot, figures.damage, unit(offset));
            }
        });
    }

    void strike() const {
        switch (def.motion) {
            case Motion::seek:
            case Motion::snipe:
            case Motion::gust: let_fly().velocity = lane() * def.speed; break;
            case Motion::scatter: scatter(); break;
            case Motion::chain: ring_bells(); break;
            case Motion::sweep: let_fly().degrees = aim(); break;
            case Motion::trail: tie_knot(); break;
            case Motion::turret: plant_pole(); break;
            case Motion::orbit: light_flame(); break;
            case Motion::pool: throw_bowl(); break;
            case Motion::cleave:
            case Motion::pulse: strike_around(); break;
        }
    }
};

/// The one in view with the most health, and the nearest of equals.
std::optional<Index> strongest_monster(const World& world, float range) {
    std::optional<Index> strongest;
    std::pair<int, float> best{0, 0};
    const Rect view = world.view();
    world.neighbours.for_each_touching(world.player.position, range, [&](Index row, Vec2 offset, float /*reach*/) {
        const std::pair worth{world.horde.health[row], -length_squared(offset)};
        if (worth > best && view.contains(world.horde.position[row])) {
            best = worth;
            strongest = row;
        }
    });
    return strongest;
}

/// Nothing, for a weapon that needs a target and has none.
std::optional<Vec2> take_aim(const World& world, const WeaponSlot& slot, const content::WeaponDef& def) {
    if (def.motion == Motion::trail) {  // It trails behind her, and coils round her while she stands.
        return unit(-world.player.moved, direction(slot.degrees + def.spread_degrees));
    }
    if (world.player.aim != Vec2{}) {
        return world.player.aim;
    }
    if (def.motion == Motion::cleave || def.motion == Motion::pulse || def.motion == Motion::orbit) {
        return Vec2{1, 0};
    }
    const std::optional<Index> target = def.motion == Motion::snipe
                                            ? strongest_monster(world, def.range)
                                            : nearest_monster(world, world.player.position, def.range);
    if (!target) {
        return std::nullopt;
    }
    return unit(world.horde.position[*target] - world.player.position);
}

void fire_weapon(World& world, Index index) {
    WeaponSlot& slot = world.build.weapons[index];
    const content::WeaponDef& def = form_in(world, index);
    const content::WeaponLevel figures = weapon_figures(world, slot.weapon, slot.level);
    const Clock& clock = world.clocks.player;
    const auto strike_due = [&] {
        // Blows that are still owed when the next use comes all go at once.
        for (; slot.blows_left > 0 && clock.now >= std::min(slot.blow_at, slot.ready_at); slot.blow_at += def.stagger) {
            Swing{world, index, def, figures, std::max(0, figures.amount - slot.blows_left--)}.strike();
        }
    };
    strike_due();
    const std::optional<Vec2> aim = clock.now >= slot.ready_at ? take_aim(world, slot, def) : std::nullopt;
    if (!aim) {
        return;
    }
    // Counting from when it was ready, not from this tick, keeps the rate exact. Time spent waiting is not saved up.
    slot.ready_at = (clock.now - slot.ready_at < clock.step ? slot.ready_at : clock.now) + figures.cooldown;
    slot.blows_left = figures.amount;
    slot.blow_at = clock.now;
    if (def.motion == Motion::orbit) {
        std::erase_if(world.blows, [index](const Blow& blow) { return blow.slot == index; });
    } else {
        slot.degrees = degrees_of(*aim);
    }
    if (world.player.health > 0) {
        world.player.health = std::min(world.max_health(), world.player.health + def.heals);
    }
    world.events.emplace_back(WeaponFired{slot.weapon, *aim});
    strike_due();
}

}  // namespace

content::WeaponLevel weapon_figures(const World& world, Index weapon, int level) {
    const std::vector<content::WeaponLevel>& levels = world.content.arsenal.form(weapon, level).levels;
    const content::WeaponLevel base =
        past_caps(world, levels[std::min(static_cast<std::size_t>(level), levels.size()) - 1]);
    const Build& build = world.build;
    return {.damage = base.damage * (1 + build.boon(Boon::damage)),
            .cooldown = std::max(one_tick, scaled(base.cooldown, 1 - build.boon(Boon::cooldown))),
            .amount = base.amount + static_cast<int>(build.boon(Boon::amount)),
            .radius = base.radius * (1 + build.boon(Boon::area))};
}

std::optional<Index> nearest_monster(const World& world, Vec2 from, float range, std::span<const Id> but) {
    std::optional<Index> nearest;
    float least = 0;
    world.neighbours.for_each_touching(from, range, [&](Index row, Vec2 offset, float reach) {
        const float gap = length(offset) - reach;
        if (gap < least && world.horde.health[row] > 0 && !std::ranges::binary_search(but, world.horde.id[row])) {
            least = gap;
            nearest = row;
        }
    });
    return nearest;
}

void fire_weapons(World& world) {
    for (Index slot = 0; slot < world.build.weapons.size() && !world.config.unarmed; ++slot) {
        fire_weapon(world, slot);
    }
}

}  // namespace gwimun::field
