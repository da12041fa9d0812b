#include "field/steering.hpp"

#include <limits>

#include "core/angle.hpp"
#include "field/crowd.hpp"

namespace gwimun::field {
namespace {

using content::Breed;
using content::Manner;

/// Where it would like to go.
Vec2 chase_way(World& world, Index row, const Manner& manner) {
    const Vec2 at = world.horde.position[row];
    const Vec2 to_player = world.player.position - at;
    if (manner.glides) {
        return unit(to_player);
    }
    const Vec2 way = world.routes.way_from(at);
    if (manner.flank_degrees == 0) {
        return way;
    }
    // Circling again at once would take it back into the obstacle that its route is leading it away from.
    if (!world.routes.in_the_open(at) || !world.terrain.is_free(at, Terrain::widest_body + 1)) {
        world.horde.flanks_at[row] = world.now() + one_second;
    }
    if (world.now() < world.horde.flanks_at[row]) {
        return way;
    }
    const float share = saturate(length(to_player) / world.rules.crowd.flank_until - 1);
    const float side = static_cast<std::uint32_t>(world.horde.id[row]) % 2 == 0 ? 1 : -1;
    return rotated(way, manner.flank_degrees * share * side);
}

/// Returns whether it has begun a rush.
bool change_gait(World& world, Index row, const content::RushDef& rush) {
    Horde& horde = world.horde;
    const auto become = [&](Gait gait, Time lasts) {
        horde.gait[row] = gait;
        horde.gait_ends[row] = world.now() + lasts;
    };
    if (world.now() < horde.gait_ends[row]) {
        return false;
    }
    if (horde.gait[row] == Gait::winding_up) {
        become(Gait::rushing, rush.lasts);
        return true;
    }
    if (horde.gait[row] != Gait::walking) {
        become(Gait::walking, rush.cooldown);
    }
    if (world.now() >= horde.gait_ends[row] && rush.range > 0 &&
        within(horde.position[row], world.player.position, rush.range)) {
        become(Gait::winding_up, rush.windup);
    }
    return false;
}

/// Turns it, and returns the speed that it wants.
float pace(World& world, Index row, const Breed& breed) {
    Horde& horde = world.horde;
    const bool wading =
        !breed.manner.glides && !breed.manner.swims && world.terrain.surfaces().wet(horde.position[row]);
    const Elite* elite = breed.elite() ? world.elite(horde.id[row]) : nullptr;
    const bool slowed = wading && breed.traits.in_water == 0;
    const float speed =
        (elite == nullptr ? breed.stats.speed : elite->mind.speed) * (slowed ? world.rules.crowd.wading_factor : 1);
    switch (horde.gait[row]) {
        case Gait::rushing:
            // Among obstacles a straight rush would overshoot each turn of the route, to and fro.
            if (!breed.manner.glides && !world.routes.in_the_open(horde.position[row])) {
                horde.heading[row] = chase_way(world, row, breed.manner);
            }
            return speed * breed.manner.rush.speed_factor;
        case Gait::stampeding: return speed * world.rules.crowd.stampede_factor;
        case Gait::winding_up: horde.heading[row] = chase_way(world, row, breed.manner); return 0;
        case Gait::swelling: return 0;
        case Gait::walking: break;
    }
    horde.heading[row] = chase_way(world, row, breed.manner);
    if (elite != nullptr && elite->mind.stride != Vec2{} &&
        world.terrain.is_free(horde.position[row] + elite->mind.stride * Terrain::widest_body, Terrain::widest_body)) {
        horde.heading[row] = elite->mind.stride;
        return speed;
    }
    // It stops just inside its reach, or the whole crowd would heap on one point.
    constexpr float inside_reach = 0.85F;
    if (within(horde.position[row], world.player.position, touch_distance(world, row) * inside_reach)) {
        return 0;
    }
    if (elite != nullptr && !elite->approaching) {
        return 0;
    }
    return speed;
}

Habit habit_of(const World& world, const Breed& breed) {
    constexpr float everywhere = std::numeric_limits<float>::infinity();
    const content::CrowdDef& crowd = world.rules.crowd;
    const Manner& manner = breed.manner;
    const float speed = breed.stats.speed;
    Habit habit{.special = breed.elite() || breed.rooted(), .hops = breed.traits.hop > 0, .glides = manner.glides};
    const auto in = [&](Gait gait) -> Habit::Stride& { return habit.strides.at(static_cast<std::size_t>(gait)); };
    in(Gait::walking) = {speed, 1, manner.rush.range > 0 ? square(manner.rush.range) : -1};
    in(Gait::winding_up) = {0, 1, everywhere};
    in(Gait::rushing) = {speed * manner.rush.speed_factor, 0, everywhere};
    in(Gait::stampeding) = {speed * crowd.stampede_factor, 0, everywhere};
    in(Gait::swelling) = {0, 0, everywhere};
    habit.close = habit.special ? everywhere : world.rules.player.radius;
    if (manner.glides) {
        return habit;
    }
    habit.heeds = manner.swims ? GroundMarks::detour : GroundMarks::detour | GroundMarks::water;
    if (manner.flank_degrees != 0) {
        habit.heeds |= GroundMarks::narrow;
        habit.close = std::max(habit.close, crowd.flank_until * 2);
        habit.turns = {Vec2{1, 0}, direction(manner.flank_degrees), direction(-manner.flank_degrees)};
    }
    return habit;
}

/// Steers the rows as if each were on dry, open ground, away from the player, and keeping its gait. Lists those that
/// are not, and returns how many. Families are mixed at random, so this has no branch for the processor to guess wrong.
Index steer_plainly(World& world, Steering& steering, Index first, Index end, Index* others) {
    Horde& horde = world.horde;
    const Habit* habits = steering.habits.data();
    const GroundMarks::Reader ground = steering.ground.reader();
    const Vec2 player = world.player.position;
    const Time now = world.now();
    const float touch_share = world.rules.crowd.touch_share;
    const Id* ids = horde.id.data();
    const Index* breeds = horde.breed.data();
    const Vec2* positions = horde.position.data();
    const float* radii = horde.radius.data();
    const Gait* gaits = horde.gait.data();
    const Time* gait_ends = horde.gait_ends.data();
    const Time* flanks_at = horde.flanks_at.data();
    Vec2* headings = horde.heading.data();
    float* speeds = steering.speeds.data();
    const auto bit = [](bool value) { return static_cast<Index>(value); };
    constexpr std::array<float, 2> unless{1, 0};
    Index listed = 0;
    for (Index row = first; row < end; ++row) {
        const Habit& habit = habits[breeds[row]];
        const Habit::Stride& stride = habit.strides[static_cast<std::size_t>(gaits[row])];
        const GroundMarks::Marks marks = ground.at(positions[row]);
        const Vec2 to_player = player - positions[row];
        const float gap_squared = length_squared(to_player);
        const Index other = (bit(now >= gait_ends[row]) & bit(gap_squared <= stride.changes_within_squared)) |
                            bit((marks & habit.heeds) != 0) |
                            bit(gap_squared <= square(habit.close + radii[row] * touch_share));
        others[listed] = row;
        listed += other;

        const Index flanks = bit((marks & GroundMarks::routed) != 0) & bit(now >= flanks_at[row]);
        const Vec2 turn = habit.turns[flanks << (static_cast<Index>(ids[row]) % 2)];
        const Vec2 straight = to_player / std::sqrt(gap_squared + 1e-12F);
        const Vec2 way = straight * turn.x + perpendicular(straight) * turn.y;
        const float turning = stride.turning * unless[other];
        headings[row] = way * turning + headings[row] * (1 - turning);
        speeds[row] = stride.speed;
    }
    return listed;
}

}  // namespace

void prepare_steering(World& world, Steering& steering) {
    world.routes.lead_to(world.terrain, world.player.position);
    steering.ground.note(world.routes);
    steering.speeds.resize(world.horde.size());
    steering.habits.clear();
    for (const Breed& breed : world.content.bestiary.breeds) {
        steering.habits.push_back(habit_of(world, breed));
    }
}

bool is_planted(const World& world, Index row) {
    const Breed& breed = world.breed_at(row);
    return breed.rooted() || (breed.elite() && world.elite(world.horde.id[row])->mind.charging());
}

void steer(World& world, Steering& steering, Index first, Index end, std::vector<Index>& rushed) {
    constexpr Index batch = 256;
    std::array<Index, batch> others{};
    for (Index from = first; from < end; from += batch) {
        const Index listed = steer_plainly(world, steering, from, std::min(from + batch, end), others.data());
        for (const Index row : std::span(others).first(listed)) {
            if (is_planted(world, row)) {
                continue;
            }
            const Breed& breed = world.breed_at(row);
            if (change_gait(world, row, breed.manner.rush)) {
                rushed.push_back(row);
            }
            steering.speeds[row] = pace(world, row, breed);
        }
    }
}

}  // namespace gwimun::field
