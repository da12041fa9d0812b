#include "bots/station_footwork.hpp"

#include "station/geometry.hpp"

namespace gwimun::bots {
namespace {

using namespace station;

constexpr int ways = 12;
constexpr float foresight = 0.8F;  // Seconds.

/// Metres that a body could go that way.
float clearance(const World& world, Vec2 way, float most) {
    const Vec3 knee = raised(world.player.body.at, 0.45F);
    const Vec3 side = at_height(perpendicular(way) * (world.player.body.radius - 0.05F), 0);
    for (const Vec3 from : {knee + side, knee - side}) {
        const std::optional<Hit> hit = trace(world, from, from + at_height(way * most, 0), content::Blocks::bodies);
        most = hit ? hit->distance : most;
    }
    return std::max(0.0F, most - world.player.body.radius);
}

bool is_low(const World& world, const Missile& flame) {
    return world.move_of(flame.origin).band == content::Band::knee;
}

float danger_of_shots(const World& world, const StationEyes& eyes, Vec2 velocity) {
    const Vec2 here = flat(world.player.body.at);
    float danger = 0;
    for (const Missile& flame : eyes.flames) {
        const Vec2 from = flat(flame.at) - here;
        const float miss = distance_to_segment({}, from, from + (flat(flame.velocity) - velocity) * 1.2F);
        danger += saturate((flame.radius + 0.75F - miss) * 2) * (is_low(world, flame) ? 1.5F : 3);
    }
    for (const Foe& foe : eyes.foes) {  // The next flame will come at where it stands now, so it keeps strafing.
        const float sideways = std::abs(cross(velocity, unit(flat(foe.feet) - here)));
        danger += world.breed(foe.breed).elite() && foe.in_view ? 0.8F * saturate(1 - sideways / 2.5F) : 0;
    }
    for (const Mark& mark : eyes.marks) {
        danger += std::max(0.0F, mark.radius + 0.6F - distance(here + velocity * foresight, flat(mark.at))) * 3;
    }
    return danger;
}

float danger_of_foes(const World& world, const StationEyes& eyes, Vec2 velocity) {
    const Vec2 here = flat(world.player.body.at);
    float danger = 0;
    for (const Foe& foe : eyes.foes) {
        const content::Breed& breed = world.breed(foe.breed);
        const float wary_within =
            world.rules.monsters.of(breed.rank).reach + (breed.rank == content::Rank::low ? 2.0F : 5.0F);
        const float weight = breed.rank == content::Rank::low ? 1.5F : 4;
        for (const float seconds : {foresight / 2, foresight}) {
            danger += weight * square(saturate(1 - distance(here + velocity * seconds, flat(foe.feet)) / wary_within));
        }
    }
    return danger;
}

}  // namespace

Vec2 footwork(const World& world, const StationEyes& eyes, const content::BotDef& def, Vec2 wanted) {
    const content::OfficerRules& rules = world.rules.player;
    const Vec2 going = flat(world.player.body.velocity) / rules.walk;
    const Vec2 here = flat(world.player.body.at);
    const Rect open = world.building.rooms[world.player.body.room].box.footprint().grown(-1.4F);
    const auto cornered = [&](Vec2 at) {
        const auto edge = [](float place, float low, float high) {
            return saturate(1 - std::min(place - low, high - place) / 2);
        };
        return edge(at.x, open.corner.x, open.end().x) * edge(at.y, open.corner.y, open.end().y);
    };
    const auto cost = [&](Vec2 way, float room) {
        const float backwards = saturate(-dot(way, direction(world.player.look.yaw)) * 1.5F);
        const Vec2 velocity = way * std::min(mix(rules.walk, rules.backwards, backwards), room / foresight);
        return danger_of_foes(world, eyes, velocity) + def.fear_of_shots * danger_of_shots(world, eyes, velocity) +
               0.8F * cornered(here + velocity * foresight) - dot(way, wanted) - 0.6F * dot(way, going) - 0.15F * room;
    };
    constexpr float open_floor = 4;
    Vec2 best;
    float least = cost({}, open_floor);
    for (int index = 0; index <= ways; ++index) {
        const Vec2 way = index == ways ? wanted : direction(360.0F * static_cast<float>(index) / ways);
        // The errand's way follows a path, which may well turn before the wall ahead.
        const float room = index == ways ? open_floor : clearance(world, way, open_floor);
        if (const float own = cost(way, room); own < least && room > 0.3F) {
            least = own;
            best = way;
        }
    }
    return best;
}

Vec2 way_off_marks(const World& world, const StationEyes& eyes) {
    Vec2 best;
    float least = 1e9F;
    for (int index = 0; index < ways; ++index) {
        const Vec2 way = direction(360.0F * static_cast<float>(index) / ways);
        const Vec2 velocity = way * (clearance(world, way, 4.5F) / foresight);
        const float cost = danger_of_shots(world, eyes, velocity) + danger_of_foes(world, eyes, velocity) -
                           0.3F * dot(way, flat(world.player.body.velocity));
        if (cost < least) {
            least = cost;
            best = way;
        }
    }
    return best;
}

bool must_jump(const World& world, const StationEyes& eyes) {
    const Body& body = world.player.body;
    const float world_seconds = 0.3F * world.clocks.world.dt() / world.clocks.player.dt();
    return std::ranges::any_of(eyes.flames, [&](const Missile& flame) {
        const Vec2 then = flat(flame.at - body.at) + flat(flame.velocity) * world_seconds - flat(body.velocity) * 0.3F;
        return is_low(world, flame) && length(then) < flame.radius + body.radius + 0.1F;
    });
}

}  // namespace gwimun::bots
