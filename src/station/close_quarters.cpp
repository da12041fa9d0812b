#include "station/close_quarters.hpp"

#include "station/doors.hpp"
#include "station/geometry.hpp"

namespace gwimun::station {
namespace {

/// A claw goes round a leaf that is off its latch, or leaning on a door would keep everything out.
bool is_clear(const World& world, Vec3 from, Vec3 to, content::Blocks what) {
    const std::optional<Hit> hit = trace(world, from, to, what);
    return !hit || (hit->door != no_index && stands_open(world, hit->door) &&
                    !trace(world, hit->at + unit(to - from) * 0.01F, to, what));
}

}  // namespace

bool can_get_at(const World& world, const Body& monster, const Body& target, content::Blocks what) {
    constexpr float highest_swipe = 3;
    const auto clear = [&](Vec3 from, Vec3 to) { return is_clear(world, from, to, what); };
    const float rise = target.at.y - monster.at.y;
    const Vec3 upper_body = raised(target.at, target.height * 0.8F);
    const Vec3 claw = raised(monster.at, rise + 0.3F);
    return std::abs(rise) < highest_swipe && (clear(raised(monster.at, monster.height * 0.9F), upper_body) ||
                                              clear(raised(monster.at, 0.4F), raised(target.at, 0.4F)) ||
                                              (rise > 0.5F && clear(monster.chest(), claw) && clear(claw, upper_body)));
}

}  // namespace gwimun::station
