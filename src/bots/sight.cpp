#include "bots/sight.hpp"

#include "field/crowd.hpp"
#include "field/parade.hpp"
#include "field/player.hpp"

namespace gwimun::bots {
namespace {

using content::MoveDef;
using content::MoveKind;
using field::blind_sight;
using field::Gait;
using Harm = Sight::Ground::Harm;
using Shape = combat::Patch::Shape;

/// The health that she would give not to be held, slowed or blinded.
constexpr float price_of_a_hindrance = 10;

bool shines_in_the_dark(const content::Breed& breed) {
    return breed.manner.fades ||
           std::ranges::any_of(breed.moves, [](const MoveDef& move) { return move.element == content::Element::dark; });
}

float price_of(const MoveDef& move) {
    const bool hinders = move.holds > 0 || move.blinds > 0 || move.slow.lasts > 0;
    return static_cast<float>(move.damage) + (hinders ? price_of_a_hindrance : 0);
}

/// One look at the screen.
struct Glance {
    const field::World& world;
    Vec2 self = world.player.position;
    bool blind = world.clocks.player.now < world.sorcery.afflictions.blind_until;
    Rect heeded = Rect::around(self, field::view_size);  ///< However far the camera pulls back.
    Sight sight{};

    /// Whether any of a thing shows, whose edge is `radius` from `at`.
    bool shows(Vec2 at, float radius = 0) const {
        return blind ? within(at, self, blind_sight + radius) : heeded.grown(radius).contains(at);
    }
    float until(Time moment) const { return to_seconds(moment - world.now()); }

    Sight::Body body_of(Index row) const {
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

    /// Its pose says whether it walks, stands or flies. One that leaps or charges is read by the ground that it marks.
    void see_elite(Index row) {
        const combat::Mind& mind = world.elite(world.horde.id[row])->mind;
        const Time now = world.now();
        const bool stunned = now < mind.stunned_until;
        const bool flies = mind.leap.airborne(now) || (mind.charging() && now >= mind.charge.run.starts);
        Sight::Body body = body_of(row);
        body.chase_speed = stunned ? 0 : std::max(body.chase_speed, mind.speed);
        if (flies || mind.combo.lunge.airborne(now)) {
            body.velocity = {};
        }
        if (!flies) {
            sight.monsters.push_back(body);
        }
        if (!sight.quarry || distance(body.position, self) < distance(sight.quarry->position, self)) {
            sight.quarry = body;
            sight.quarry_is_stunned = stunned;
        }
    }

    void see_monsters() {
        for (Index row = 0; row < world.horde.size(); ++row) {
            const content::Breed& breed = world.breed_at(row);
            const Vec2 at = world.horde.position[row];
            if (!heeded.contains(at) || !(shows(at) || shines_in_the_dark(breed))) {
                continue;
            }
            if (breed.rooted()) {
                sight.trees.push_back({at, world.horde.radius[row] + world.rules.player.radius});
            } else if (breed.elite()) {
                see_elite(row);
            } else {
                sight.monsters.push_back(body_of(row));
            }
        }
    }

    void see_shots() {
        for (const field::Shot& shot : world.shots) {
            if (const MoveDef& move = world.move_of(shot.origin); shows(shot.position)) {
                sight.shots.push_back(
                    {shot.position, shot.velocity, move.radius + world.rules.player.radius, price_of(move)});
            }
        }
    }

    void see_blow(Vec2 at, float radius, Time falls, int damage) {
        sight.marks.push_back({.position = at,
                               .radius = radius,
                               .begins_in = until(falls),
                               .ends_in = until(falls),
                               .damage = static_cast<float>(damage)});
    }

    void see_marks() {
        for (const field::Mark& mark : world.marks) {
            const MoveDef& move = world.move_of(mark.origin);
            if (!shows(mark.position, move.radius)) {
                continue;
            }
            if (!mark.landed) {
                see_blow(mark.position, move.radius, mark.lands_at, move.damage);
            }
            if (move.burns > 0) {
                see_blow(mark.position, move.radius, mark.lands_at, world.content.bestiary.boss.burn_damage);
                sight.marks.back().harm = Harm::lasting;
                sight.marks.back().ends_in = until(mark.lands_at + move.burns);
            }
        }
        const content::ToadDef& toad = world.content.bestiary.toad;
        for (const field::Fuse& fuse : world.fuses) {
            if (shows(fuse.position, toad.blast_radius)) {
                see_blow(fuse.position, toad.blast_radius, fuse.bursts_at, world.breed(toad.breed).stats.damage);
            }
        }
    }

    /// It keeps off the Parade's marked spot from when that is half full.
    void see_grasp() {
        constexpr float price = 20;
        if (field::grasp_closed(world) > 0.5F) {
            sight.marks.push_back({.harm = Harm::lasting,
                                   .position = world.parade.spot,
                                   .radius = world.content.parade->grasp.reach,
                                   .ends_in = 60,
                                   .damage = price});
        }
    }

    void see_patch(const combat::Patch& patch) {
        const MoveDef& move = world.move_of(patch.origin);
        Sight::Ground ground{.shape = patch.shape,
                             .position = patch.spot.at,
                             .to = patch.to,
                             .radius = patch.radius,
                             .begins_in = until(patch.lands_at),
                             .ends_in = until(patch.ends),
                             .damage = price_of(move)};
        if (move.kind == MoveKind::pool) {
            ground.harm = move.holds > 0 ? Harm::ice : Harm::lasting;
        }
        // Behind a charger, its lane is safe again.
        if (const std::optional<Index> charger = world.horde.find(patch.origin.id);
            charger && patch.shape == Shape::lane) {
            ground.position = world.horde.position[*charger];
        }
        if (blind ? ground.depth(self) > -blind_sight
                  : shows(ground.position, patch.radius) || ground.depth(self) > 0) {
            sight.marks.push_back(ground);
        }
    }

    void see_prizes() {
        for (const field::Gem& gem : world.drops.gems) {
            if (gem.speed == 0 && shows(gem.position)) {
                sight.gems.push_back({gem.position, static_cast<float>(gem.xp)});
            }
        }
        std::ranges::copy_if(world.drops.potions, std::back_inserter(sight.potions),
                             [&](Vec2 potion) { return shows(potion); });
        std::ranges::copy_if(world.drops.finds, std::back_inserter(sight.finds), [&](const field::Find& find) {
            return !find.used() && (find.kind == field::Find::Kind::chest || shows(find.position));
        });
    }
};

}  // namespace

float Sight::Ground::depth(Vec2 point) const {
    if (shape != Shape::cone) {
        return radius - distance_to_segment(point, position, shape == Shape::lane ? to : position);
    }
    const Vec2 way = unit(to - position);
    const float reach = distance(position, to);
    const float along = dot(point - position, way);
    const Vec2 edge = unit({reach, radius});
    return std::min(along * edge.y - std::abs(cross(way, point - position)) * edge.x, reach - along);
}

void misjudge(Sight& sight, float error, Random& random) {
    constexpr float px_at_full_error = 100;
    for (std::vector<Sight::Body>* bodies : {&sight.monsters, &sight.shots}) {
        for (Sight::Body& body : *bodies) {
            const Vec2 slip{random.between(-error, error), random.between(-error, error)};
            body.position += slip * px_at_full_error;
            body.velocity += body.velocity * slip.y + perpendicular(body.velocity) * slip.x;
        }
    }
    for (Sight::Ground& mark : sight.marks) {
        const float late = std::max(0.0F, mark.begins_in) * random.between(-error, error);
        mark.begins_in += late;
        mark.ends_in += late;
    }
}

Sight look(const field::World& world) {
    Glance glance{world};
    glance.see_monsters();
    glance.see_shots();
    glance.see_marks();
    glance.see_grasp();
    for (const combat::Patch& patch : world.sorcery.patches) {
        glance.see_patch(patch);
    }
    glance.see_prizes();
    Sight& sight = glance.sight;
    sight.at = world.now();
    sight.held = world.sorcery.afflictions.held(world.clocks.player.now);
    if (world.ring.radius > 0) {
        sight.ring = {world.ring.centre, world.ring.radius};
    }
    return std::move(sight);
}

}  // namespace gwimun::bots
