#include "station/hit_zones.hpp"

#include "station/geometry.hpp"
#include "station/stoop.hpp"

namespace gwimun::station {
namespace {

/// How far along a ray it first comes within a capsule's radius of its nearest approach, if it does.
std::optional<float> pierce(const Capsule& capsule, Vec3 from, Vec3 way) {
    const Vec3 axis = capsule.to - capsule.from;
    const Vec3 offset = capsule.from - from;
    const Vec3 axis_across = axis - way * dot(axis, way);
    const Vec3 offset_across = offset - way * dot(offset, way);
    const float span = length_squared(axis_across);
    const float share = span > 1e-8F ? saturate(-dot(offset_across, axis_across) / span) : 0;
    const float depth = square(capsule.radius) - length_squared(offset_across + axis_across * share);
    const float along = dot(offset + axis * share, way);
    if (depth < 0 || along < 0) {
        return std::nullopt;
    }
    return std::max(0.0F, along - std::sqrt(depth));
}

}  // namespace

Capsule capsule(const World& world, const Actor& actor, std::size_t part) {
    const content::BodyDef& shape = world.shape_of(actor);
    const auto clip = static_cast<std::size_t>(actor.pose.clip);
    const std::vector<content::BodyDef::Key>& keys = shape.keys.at(clip < content::keyed_clips ? clip : 0);
    const float place = saturate(actor.pose.phase) * static_cast<float>(keys.size() - 1);
    const auto before = static_cast<std::size_t>(place);
    const std::size_t after = std::min(before + 1, keys.size() - 1);
    const Vec2 facing = direction(actor.yaw);
    const Stoop bent = stoop(world, actor, actor.body.at);
    const auto end = [&](std::size_t point) {
        const Vec3 posed = mix(keys[before][point], keys[after][point], place - std::floor(place));
        return actor.body.at + turned(bent.applied(posed, shape.height), facing);
    };
    return {end(2 * part), end(2 * part + 1), shape.parts[part].radius};
}

std::vector<BodyHit> bodies_along(const World& world, Vec3 from, Vec3 way, float reach) {
    // The head is often sunk in the trunk's generous capsule, and must not be shielded by that.
    constexpr float head_start = 0.25F;
    std::vector<BodyHit> hits;
    for (Index index = 0; index < world.actors.size(); ++index) {
        const Actor& actor = world.actors[index];
        const content::BodyDef& shape = world.shape_of(actor);
        const Vec3 offset = raised(actor.body.at, shape.height / 2) - from;
        if (!actor.present() || !within(offset, way * std::clamp(dot(offset, way), 0.0F, reach), shape.reach + 0.5F)) {
            continue;
        }
        std::optional<BodyHit> first;
        float first_rank = 1e9F;
        for (std::size_t part = 0; part < shape.parts.size(); ++part) {
            const std::optional<float> along = pierce(capsule(world, actor, part), from, way);
            const float rank = along.value_or(0) - (part == head_part ? head_start : 0);
            if (along && *along <= reach && rank < first_rank) {
                first = {index, *along, shape.parts[part].zone};
                first_rank = rank;
            }
        }
        if (first) {
            hits.push_back(*first);
        }
    }
    std::ranges::stable_sort(hits, {}, &BodyHit::distance);
    return hits;
}

const Actor* aimed_at(const World& world) {
    const Vec3 way = world.player.aim().forward();
    const float range = world.gun().range;
    const std::optional<Hit> wall = trace(world, world.eye(), world.eye() + way * range, content::Blocks::sight);
    const std::vector<BodyHit> hits = bodies_along(world, world.eye(), way, wall ? wall->distance : range);
    return hits.empty() ? nullptr : &world.actors[hits.front().actor];
}

}  // namespace gwimun::station
