#include "bots/sight.hpp"

#include "field/crowd.hpp"

namespace gwimun::bots {
namespace {

using field::Gait;

Sight::Body body_of(const field::World& world, Index row) {
    const field::Horde& horde = world.horde;
    const content::Breed& breed = world.breed_at(row);
    const bool committed = horde.gait[row] != Gait::walking && horde.gait[row] != Gait::winding_up;
    const float tell_factor = horde.gait[row] == Gait::winding_up ? breed.manner.rush.speed_factor / 2 : 1;
    return {.position = horde.position[row],
            .velocity = horde.moved[row] * ticks_per_second,
            .reach = field::touch_distance(world, row),
            .damage = static_cast<float>(breed.stats.damage),
            .chase_speed = committed ? 0 : breed.stats.speed * tell_factor};
}

}  // namespace

void misjudge(Sight& sight, float error, Random& random) {
    constexpr float px_at_full_error = 100;
    for (std::vector<Sight::Body>* bodies : {&sight.monsters, &sight.shots}) {
        for (Sight::Body& body : *bodies) {
            const Vec2 slip{random.between(-error, error), random.between(-error, error)};
            body.position += slip * px_at_full_error;
            body.velocity += body.velocity * slip.y + perpendicular(body.velocity) * slip.x;
        }
    }
}

Sight look(const field::World& world) {
    const Rect view = world.view();
    const Vec2 self = world.player.position;
    Sight sight;
    sight.at = world.now();
    for (Index row = 0; row < world.horde.size(); ++row) {
        if (!view.contains(world.horde.position[row])) {
            continue;
        }
        const Sight::Body& body = sight.monsters.emplace_back(body_of(world, row));
        if (world.breed_at(row).elite() &&
            (!sight.quarry || distance(body.position, self) < distance(sight.quarry->position, self))) {
            sight.quarry = body;
        }
    }
    for (const field::Shot& shot : world.shots) {
        if (const content::MoveDef& move = world.move_of(shot.origin); view.contains(shot.position)) {
            sight.shots.push_back({shot.position, shot.velocity, move.radius + world.rules.player.radius,
                                   static_cast<float>(move.damage)});
        }
    }
    for (const field::Mark& mark : world.marks) {
        if (const content::MoveDef& move = world.move_of(mark.origin); view.contains(mark.position)) {
            const int damage = mark.landed ? world.content.bestiary.boss.burn_damage : move.damage;
            sight.marks.push_back(
                {mark.position, move.radius, to_seconds(mark.lands_at - world.now()), static_cast<float>(damage)});
        }
    }
    const content::ToadDef& toad = world.content.bestiary.toad;
    for (const field::Fuse& fuse : world.fuses) {
        if (view.contains(fuse.position)) {
            sight.marks.push_back({fuse.position, toad.blast_radius, to_seconds(fuse.bursts_at - world.now()),
                                   static_cast<float>(world.breed(toad.breed).stats.damage)});
        }
    }
    for (const field::Gem& gem : world.drops.gems) {
        if (gem.speed == 0 && view.contains(gem.position)) {
            sight.gems.push_back({gem.position, static_cast<float>(gem.xp)});
        }
    }
    std::ranges::copy_if(world.drops.potions, std::back_inserter(sight.potions),
                         [&](Vec2 potion) { return view.contains(potion); });
    if (world.ring.radius > 0) {
        sight.ring = {.position = world.ring.centre, .radius = world.ring.radius};
    }
    return sight;
}

}  // namespace gwimun::bots
