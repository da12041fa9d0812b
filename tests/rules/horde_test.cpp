// What the speed of a large horde must not cost: the same run on any processor, and every neighbour found.
#include <gtest/gtest.h>

#include <set>

#include "core/angle.hpp"
#include "core/error.hpp"
#include "core/hash.hpp"
#include "core/workers.hpp"
#include "field/ground_marks.hpp"
#include "field/pressure.hpp"
#include "field/spawns.hpp"
#include "rules/arena.hpp"
#include "tools/horde_scene.hpp"

namespace gwimun::test {
namespace {

using namespace field;

Vec2 point_in(Random& random, Vec2 size) {
    const float x = random.between(0, size.x);
    return {x, random.between(0, size.y)};
}

/// `large` of them are too wide for the usual cell.
Horde scattered(Random& random, Index count, Index large, Vec2 size) {
    Horde horde;
    while (horde.size() < count) {
        const Index row = horde.add_row();
        horde.position[row] = point_in(random, size);
        horde.heading[row] = direction(random.between(0, 360));
        horde.radius[row] = row < large ? random.between(33, 110) : random.between(8, 30);
        horde.weight[row] = random.between(1, 60);
    }
    return horde;
}

/// Empty, alone, heaped, thin, in a line, and with few or many large ones.
std::vector<Horde> odd_hordes(Random& random) {
    return {scattered(random, 0, 0, {}),           scattered(random, 1, 1, {}),
            scattered(random, 200, 3, {300, 200}), scattered(random, 200, 3, {20'000, 9000}),
            scattered(random, 200, 0, {5000, 0}),  scattered(random, 300, 150, {1500, 1500})};
}

void expect_all_found(const Neighbours& neighbours, const Horde& horde, Random& random) {
    for (int search = 0; search < 100; ++search) {
        const Vec2 near = horde.size() == 0 ? Vec2{} : horde.position[random.below(horde.size())];
        const Vec2 centre = near + point_in(random, {200, 200}) - Vec2{100, 100};
        const float radius = random.between(0, 120);
        std::multiset<Index> found;
        neighbours.for_each_touching(centre, radius, [&](Index row, Vec2 offset, float /*reach*/) {
            found.insert(row);
            EXPECT_EQ(offset, horde.position[row] - centre);
        });
        std::multiset<Index> touching;
        for (Index row = 0; row < horde.size(); ++row) {
            if (length_squared(horde.position[row] - centre) < square(radius + horde.radius[row])) {
                touching.insert(row);
            }
        }
        ASSERT_EQ(found, touching);
    }
}

TEST(Neighbours, FindEachThatTouchesOnceAsMonstersWalkLeapAndCome) {
    Random random = Random::of(1, Stream::spawns);
    for (Horde& horde : odd_hordes(random)) {
        Neighbours neighbours;
        neighbours.sort(horde);
        expect_all_found(neighbours, horde, random);
        for (const float leaping : {0.03F, 0.9F}) {
            for (Vec2& position : horde.position) {
                const float far = random.chance(leaping) ? 500 : 30;
                position += direction(random.between(0, 360)) * far;
            }
            horde.radius[horde.add_row()] = 30;
            neighbours.follow(horde);
            expect_all_found(neighbours, horde, random);
        }
    }
}

Pressure pair_by_pair(const Horde& horde, Index row) {
    Pressure sum;
    for (Index other = 0; other < horde.size(); ++other) {
        const Vec2 offset = horde.position[other] - horde.position[row];
        const float overlap = horde.radius[row] + horde.radius[other] - length(offset);
        if (other != row && overlap > 0) {
            const float taken = overlap * 2 * horde.weight[other] / (horde.weight[other] + horde.weight[row]);
            sum.push -= unit(offset) * taken;
            sum.from_ahead += taken * std::max(0.0F, dot(unit(offset), horde.heading[row]));
        }
    }
    return sum;
}

TEST(Crowd, PressureIsTheSumOverEveryOverlappingPair) {
    Random random = Random::of(2, Stream::spawns);
    for (const Horde& horde : odd_hordes(random)) {
        Neighbours neighbours;
        neighbours.sort(horde);
        std::vector<Pressure> pressures(horde.size());
        find_pressures(neighbours, 0, neighbours.strips() + 1, false, pressures);
        for (Index row = 0; row < horde.size(); ++row) {
            const Pressure& found = pressures[neighbours.slots()[row]];
            const Pressure wanted = pair_by_pair(horde, row);
            ASSERT_LT(distance(found.push, wanted.push), 0.05F);
            ASSERT_NEAR(found.from_ahead, wanted.from_ahead, 0.05F);
        }
    }
}

TEST(Crowd, MonstersOnOneSpotPart) {
    Arena arena(peaceful);
    const Id first = arena.add("maiden_low", {0, 600});
    const Id second = arena.add("maiden_low", {0, 600});
    arena.run(0.5);
    EXPECT_GT(distance(arena.offset(first), arena.offset(second)), 55);
}

/// A few hundred stay still with figures at which thousands shiver.
TEST(Crowd, ThousandsSettleWithoutJitter) {
    tools::HordeScene scene(shipped(), {.monsters = 3000, .battle = false});
    const Horde& horde = scene.world().horde;
    std::vector<Vec2> before;
    for (int tick = 0; tick < 10 * ticks_per_second; ++tick) {
        before = horde.moved;
        scene.tick();
    }
    int reversals = 0;
    for (Index row = 0; row < horde.size(); ++row) {
        reversals += dot(before[row], horde.moved[row]) < -square(0.2F) ? 1 : 0;
    }
    EXPECT_LT(reversals, 30);
}

TEST(Crowd, GroundIsMarkedWhereverABodyIsBlockedWetOrRoundACorner) {
    const Terrain terrain(shipped().village());
    GroundMarks ground(terrain);
    Routes routes;
    Random random = Random::of(3, Stream::spawns);
    int unmarked = 0;
    for (int goal = 0; goal < 10; ++goal) {
        routes.lead_to(terrain, terrain.push_out(point_in(random, shipped().village().size), 30));
        ground.note(routes);
        for (int i = 0; i < 3000; ++i) {
            const Vec2 at = point_in(random, shipped().village().size);
            const auto has = [&](GroundMarks::Marks mark) { return (ground.reader().at(at) & mark) != 0; };
            ASSERT_TRUE(has(GroundMarks::obstacle) || terrain.push_out(at, Terrain::widest_body) == at);
            ASSERT_TRUE(has(GroundMarks::water) || !terrain.surfaces().wet(at));
            ASSERT_EQ(has(GroundMarks::routed) && !has(GroundMarks::detour), routes.in_the_open(at));
            unmarked += ground.reader().at(at) == 0 ? 1 : 0;
        }
    }
    EXPECT_GT(unmarked, 5000);
}

/// Of a second in the village, among enough monsters to be shared out, and of the order of its rushes.
std::uint64_t hash_on(const Processor& processor, std::uint64_t seed = 1) {
    Content content = quiet_village();
    content.field.crowd.stray_margin = 10'000;
    World world(content, {.seed = seed, .invulnerable = true});
    world.processor = processor;
    Random random = Random::of(1, Stream::spawns);
    const Index ordinary = content.bestiary.named_breed(0, 0);
    for (Index i = 0; i < 9000; ++i) {
        const Index breed = i < 3 ? content.bestiary.named_breed(i, 0) : i % ordinary;
        add_monster(world, breed, point_in(random, content.village().size));
    }
    Hasher hasher;
    for (int tick = 0; tick < ticks_per_second; ++tick) {
        step(world, {.move = {1, 0}});
        for (const Event& event : world.events) {
            if (const auto* rushed = std::get_if<Rushed>(&event)) {
                hasher(rushed->who.id);
            }
        }
    }
    hasher(hash(world));
    return hasher.value();
}

TEST(Hash, IsTheSameForAnyThreadCountAndInstructionSet) {
    RecordProperty("instructions", widest_instructions());
    const std::uint64_t plain = hash_on({.threads = 1, .portable = true});
    EXPECT_EQ(hash_on({.threads = 1}), plain);
    EXPECT_EQ(hash_on({.threads = 2}), plain);
    EXPECT_EQ(hash_on({.threads = 3, .portable = true}), plain);
    EXPECT_EQ(hash_on({.threads = 16}), plain);
    EXPECT_NE(hash_on({.threads = 1}, 2), plain);
}

TEST(Workers, DoEachJobOnceInEveryRun) {
    Workers workers(4);
    for (std::size_t count = 0; count < 60; ++count) {
        std::vector<int> done(count);
        workers.run(count, [&](std::size_t job) { ++done[job]; });
        ASSERT_EQ(done, std::vector(count, 1));
    }
}

TEST(Horde, RemovingTheDeadKeepsTheRestWholeAndInOrder) {
    constexpr Index count = 6;
    for (Index dead = 0; dead < 1U << count; ++dead) {
        Horde horde;
        Horde living;
        for (Index number = 0; number < count; ++number) {
            const int health = (dead >> number) % 2 == 0 ? 1 : 0;
            const auto add_to = [&](Horde& some) {
                const Index row = some.add_row();
                some.id[row] = Id{number};
                some.health[row] = health;
                some.gait_ends[row] = number;
            };
            add_to(horde);
            if (health > 0) {
                add_to(living);
            }
        }
        horde.remove_dead();
        ASSERT_EQ(horde.id, living.id);
        ASSERT_EQ(horde.health, living.health);
        ASSERT_EQ(horde.gait_ends, living.gait_ends);
    }
}

TEST(HordeScene, KeepsItsCountPackedUnder500ShotsWhile100ASecondDie) {
    tools::HordeScene scene(shipped(), {.monsters = 3000});
    const World& world = scene.world();
    for (int tick = 0; tick < 4 * ticks_per_second; ++tick) {
        scene.tick();
        ASSERT_EQ(world.horde.size(), 3000U);
        ASSERT_EQ(world.blows.size(), 500U);
    }
    EXPECT_EQ(world.tally.kills, 400);
    EXPECT_GT(world.build.weapons.front().damage_dealt, 100'000);
    const double overlap = tools::overlap_mean(world.horde.position, world.horde.radius);
    EXPECT_GT(overlap, 0.03);
    EXPECT_LT(overlap, 0.15);
}

TEST(HordeScene, RefusesACrowdTooWideForAnyGround) {
    Content content = shipped();
    content.bestiary.breeds.front().stats.radius = 200;
    EXPECT_THROW(tools::HordeScene(content, {.monsters = tools::most_bench_monsters}), BadInput);
}

TEST(HordeScene, OverlapIsEachOnesDeepestAsAShareOfItsDiameter) {
    const std::vector<Vec2> places{{0, 0}, {16, 0}, {39, 0}, {500, 0}};
    const std::vector<float> radii{10, 10, 20, 10};
    EXPECT_NEAR(tools::overlap_mean(places, radii), (4.0 / 20 + 7.0 / 20 + 7.0 / 40 + 0) / 4, 1e-6);
}

}  // namespace
}  // namespace gwimun::test
