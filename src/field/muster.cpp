#include "field/muster.hpp"

#include <numbers>

#include "core/angle.hpp"
#include "field/entries.hpp"
#include "field/parade.hpp"
#include "field/spawns.hpp"

namespace gwimun::field {
namespace {

constexpr float rows_apart = 0.87F;  // Of the spacing along a row, in a honeycomb.

float body_width(const World& world) { return world.breed(0).stats.radius * 2; }

/// Ring after ring, until there are enough or the ground ends.
void pack_host(World& world, Index wanted) {
    constexpr float clearing = 380;
    const float spacing = body_width(world) * 1.02F;
    const float furthest = length(world.ground.size);
    for (int ring = 0; world.horde.size() < wanted; ++ring) {
        const float out = clearing + static_cast<float>(ring) * spacing * rows_apart;
        if (out > furthest) {
            return;
        }
        const int places = static_cast<int>(2 * std::numbers::pi_v<float> * out / spacing);
        const float first = world.dice.spawns.between(0, 360);
        for (int place = 0; place < places && world.horde.size() < wanted; ++place) {
            const float degrees = first + 360 * static_cast<float>(place) / static_cast<float>(places);
            const Vec2 at = world.player.position + direction(degrees) * out;
            const Index breed = draw_breed(world);
            if (world.terrain.is_free(at, world.breed(breed).stats.radius) && world.terrain.is_reachable(at)) {
                add_monster(world, breed, at);
            }
        }
    }
}

/// A column that faces her. Those whose places are blocked, or off the ground, are left out.
void send_file(World& world, int count) {
    Random& dice = world.dice.spawns;
    const float spacing = body_width(world) * 1.25F;
    const float degrees = dice.between(0, 360);
    const Vec2 way = direction(degrees);
    const float packed = body_width(world) * 0.55F * std::sqrt(static_cast<float>(world.horde.size()));
    const float unseen = distance(outside_view(world, degrees, world.rules.crowd.spawn_margin), world.player.position);
    const Vec2 head =
        world.player.position + way * (std::max(packed, unseen) + dice.between(0, world.content.parade->muster.depth));
    const Index breed = draw_breed(world);
    const int abreast = 1 + static_cast<int>(std::sqrt(static_cast<float>(count) / 6));
    for (int i = 0; i < count; ++i) {
        const int rank = i / abreast;
        const Vec2 at =
            head + (way * static_cast<float>(rank) + perpendicular(way) * static_cast<float>(i % abreast)) * spacing;
        if (is_entry(world, at, world.breed(breed).stats.radius)) {
            add_monster(world, breed, at);
        }
    }
}

}  // namespace

void muster_host(World& world) {
    if (world.config.monsters > 0 && world.parade.largest_host == 0) {
        pack_host(world, static_cast<Index>(std::min(world.config.monsters, content::largest_host)));
        return;
    }
    const content::MusterDef& muster = world.content.parade->muster;
    const int wanted = host_stage(world).monsters;
    const int file =
        std::min(wanted, std::max(muster.file, static_cast<int>(static_cast<float>(wanted) * muster.file_share)));
    // A file is paid for whether or not it finds room, which bounds the work of a tick.
    float& allowed = world.spawner.owed;
    allowed = std::min(allowed, static_cast<float>(file)) + muster.most_per_second * world.clocks.world.dt();
    while (allowed >= static_cast<float>(file) && static_cast<int>(world.horde.size()) + file <= wanted) {
        allowed -= static_cast<float>(file);
        send_file(world, file);
    }
}

}  // namespace gwimun::field
