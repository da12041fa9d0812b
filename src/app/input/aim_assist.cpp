#include "app/input/aim_assist.hpp"

#include "field/world.hpp"
#include "station/geometry.hpp"
#include "station/hit_zones.hpp"

namespace gwimun::app {

Vec2 assisted_aim(const field::World& world, Vec2 aim, float strength) {
    constexpr float widest_degrees = 30;
    constexpr float reach = 600;
    if (strength == 0 || aim == Vec2{}) {
        return aim;
    }
    Vec2 best = aim;
    float closest = direction(widest_degrees * strength).x;
    for (const Vec2 place : world.horde.position) {
        const Vec2 way = place - world.player.position;
        if (const float along = dot(unit(way), unit(aim)); along > closest && within(way, {}, reach)) {
            closest = along;
            best = way;
        }
    }
    return best;
}

AimHelp help_aiming(const station::World& world, Look look, float strength, float seconds) {
    constexpr float widest_degrees = 9;
    constexpr float reach = 30;
    AimHelp help;
    float nearest = strength > 0 ? widest_degrees : 0;
    for (const station::Actor& actor : world.actors) {
        if (nearest == 0 || !actor.hostile() || !actor.present() || !within(actor.body.at, world.eye(), reach)) {
            continue;
        }
        const Vec3 trunk = station::capsule(world, actor, station::trunk_part).middle();
        const Look low = Look::along(trunk - world.eye());
        const Look high = Look::along(station::capsule(world, actor, station::head_part).middle() - world.eye());
        // Any height from the chest to the head will do, so that it never drags a shot off the head.
        const float pitch = std::clamp(look.pitch, std::min(low.pitch, high.pitch), std::max(low.pitch, high.pitch));
        const bool on_head = std::abs(pitch - high.pitch) < std::abs(pitch - low.pitch);
        const Vec2 miss{wrapped((on_head ? high : low).yaw - look.yaw), pitch - look.pitch};
        if (length(miss) < nearest && station::in_sight(world, world.eye(), trunk)) {
            nearest = length(miss);
            const float hold = strength * (1 - square(nearest / widest_degrees));
            const Vec2 pull = miss * (1 - std::exp(-6 * hold * seconds));
            help = {1 - 0.5F * hold, {pull.x, pull.y}};
        }
    }
    return help;
}

}  // namespace gwimun::app
