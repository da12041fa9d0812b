#include "field/gift.hpp"

namespace gwimun::field {
namespace {

using content::Gift;

bool has_moved(const World& world) { return world.player.moved != Vec2{}; }

Time now_of(const World& world) { return world.clocks.player.now; }

void wake_for_a_while(World& world) {
    world.gift = {.until = now_of(world) + world.hero().lasts};
    world.events.emplace_back(GiftWoke{world.player.position});
}

bool is_among_monsters(const World& world) {
    bool near = false;
    world.neighbours.for_each_touching(world.player.position, world.hero().reach,
                                       [&](Index /*row*/, Vec2 /*offset*/, float /*reach*/) { near = true; });
    return near;
}

void run_trance(World& world) {
    const content::HeroDef& hero = world.hero();
    const Clock& clock = world.clocks.player;
    if (gift_is_awake(world)) {
        for (WeaponSlot& slot : world.build.weapons) {
            if (slot.ready_at > clock.now) {
                slot.ready_at = std::max(clock.now, slot.ready_at - scaled(clock.step, hero.pace - 1));
            }
        }
    } else if (has_moved(world) && is_among_monsters(world)) {
        world.gift.filled += clock.step;
        if (world.gift.filled >= hero.fills) {
            wake_for_a_while(world);
        }
    }
}

void run_ward(World& world) {
    if (gift_is_awake(world)) {
        return;
    }
    const Time step = world.clocks.player.step;
    world.gift.filled = std::max(Time{0}, world.gift.filled + (has_moved(world) ? -step : step));
    if (world.gift.filled >= world.hero().fills) {
        world.gift = {.until = never};
        world.events.emplace_back(GiftWoke{world.player.position});
    }
}

void run_ambush(World& world) {
    if (std::ranges::any_of(world.events, [](const Event& event) { return std::holds_alternative<Dashed>(event); })) {
        wake_for_a_while(world);
        WeaponSlot& own = world.build.weapons.front();
        own.ready_at = std::min(own.ready_at, now_of(world));
    }
}

/// It looks at every monster, since a hit can come while the cells are behind the crowd.
void throw_back_crowd(World& world) {
    Horde& horde = world.horde;
    const float speed = world.content.feel.knockback.strongest * world.hero().push;
    for (Index row = 0; row < horde.size(); ++row) {
        if (within(horde.position[row], world.player.position, world.hero().reach + horde.radius[row])) {
            const Vec2 impulse =
                unit(horde.position[row] - world.player.position) * (speed * world.breed_at(row).stats.push_taken);
            horde.knockback[row].hit(world.knockback, {impulse.x, impulse.y});
        }
    }
}

}  // namespace

void run_gift(World& world) {
    switch (world.hero().gift) {
        case Gift::trance: run_trance(world); break;
        case Gift::ward: run_ward(world); break;
        case Gift::ambush: run_ambush(world); break;
        case Gift::learning:
        case Gift::none: break;
    }
}

bool gift_meets_hit(World& world) {
    world.gift.filled = 0;
    if (world.hero().gift != Gift::ward || !gift_is_awake(world)) {
        return false;
    }
    world.gift = {};
    throw_back_crowd(world);
    world.events.emplace_back(WardBroke{world.player.position});
    return true;
}

bool gift_is_awake(const World& world) { return now_of(world) < world.gift.until; }

}  // namespace gwimun::field
