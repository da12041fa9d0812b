#include "field/parade.hpp"

#include <gtest/gtest.h>

#include "content/reader.hpp"
#include "core/error.hpp"
#include "field/weapons.hpp"
#include "rules/arena.hpp"
#include "support/extremes.hpp"

namespace gwimun::test {
namespace {

using content::ParadeRules;
using content::Rank;

constexpr RunConfig parade{.parade = true};
constexpr RunConfig peaceful_parade{.invulnerable = true, .unarmed = true, .parade = true};

/// On bare grass, with no opening cards and this host.
Content parade_of(std::vector<content::HostStage> host, Content rules = meadow(12'000)) {
    const auto changed = std::make_shared<ParadeRules>(*rules.parade);
    changed->ground = meadow(12'000).village();
    changed->opening_level = 1;
    changed->host = std::move(host);
    rules.parade = changed;
    return rules;
}

std::vector<Index> spawned(const Arena& arena, Rank rank) {
    std::vector<Index> breeds;
    for (const auto& event : arena.all<field::Spawned>()) {
        if (arena.world.breed(event.who.breed).rank == rank) {
            breeds.push_back(event.who.breed);
        }
    }
    return breeds;
}

/// Every card that there is, as far as her slots go.
void take_everything(Arena& arena) {
    arena.world.build.picks_owed = 500;
    for (arena.tick(); !arena.world.build.offer.empty();) {
        arena.tick({.pick = 0});
    }
}

TEST(Parade, TheGroundHoldsAHundredThousandAndTheFurthestMarchToo) {
    field::World world(shipped(), {.invulnerable = true, .unarmed = true, .parade = true, .monsters = 100'000});
    field::step(world, {});
    ASSERT_EQ(world.horde.size(), 100'000U);
    EXPECT_EQ(world.view().size, field::view_size * 3);
    const std::vector<Vec2> before = world.horde.position;
    for (int tick = 0; tick < 5; ++tick) {
        field::step(world, {});
    }
    constexpr Index outermost = 1000;
    float advance = 0;
    for (Index row = 100'000 - outermost; row < 100'000; ++row) {
        advance +=
            distance(before[row], world.player.position) - distance(world.horde.position[row], world.player.position);
    }
    EXPECT_GT(advance / outermost, 1) << "px, in five ticks";
    const Rect ground{{}, world.ground.size};
    EXPECT_TRUE(std::ranges::all_of(world.horde.position, [&](Vec2 at) { return ground.contains(at); }));
}

TEST(Parade, TheHostFollowsItsTableAndJoinsOutOfView) {
    Arena arena(peaceful_parade, parade_of({{.monsters = 100}, {.at = 10 * one_second, .monsters = 900, .zoom = 3}}));
    for (const auto& [monsters, zoom] : {std::pair{500, 2.0F}, {900, 3.0F}, {900, 3.0F}}) {
        for (int tick = 0; tick < 5 * ticks_per_second; ++tick) {
            const Rect view = arena.world.view();
            arena.tick();
            for (const field::Event& event : arena.world.events) {
                const auto* spawn = std::get_if<field::Spawned>(&event);
                ASSERT_FALSE(spawn != nullptr && view.contains(spawn->who.at));
            }
        }
        EXPECT_NEAR(arena.world.horde.size(), monsters - 8, 8);
        EXPECT_NEAR(arena.world.parade.zoom, zoom, 0.01);
    }
}

TEST(Parade, TheFallenAreReplacedByTougherOnesWithoutEnd) {
    Arena arena(peaceful_parade, parade_of({{.monsters = 8, .health = 2}}));
    const double doubles = exact_seconds(arena.content.parade->health_doubles);
    for (const auto& [seconds, health] : {std::pair{0.0, 60}, {doubles, 120}, {doubles * 3, 480}}) {
        arena.skip_to(seconds);
        std::ranges::fill(arena.world.horde.health, 0);
        arena.run(0.5);
        ASSERT_GT(arena.world.horde.size(), 0U);
        EXPECT_NEAR(arena.world.horde.health[0], health, health / 100.0);
    }
}

TEST(Parade, TheCycleRepeatsWithOneTigerAtATimeWhoseDeathEndsOnlyItsFire) {
    Content rules = quiet_village();
    rules.bestiary.named.spawn_times = {one_second};
    rules.bestiary.boss.arrives = 2 * one_second;
    rules.field.surges = {{.at = one_second / 2, .count = 3}};
    Arena arena(peaceful_parade, parade_of({{.monsters = 1}}, rules));
    arena.run(5.5);
    EXPECT_EQ(arena.all<field::SurgeBegan>().size(), 3U);
    EXPECT_EQ(spawned(arena, Rank::boss).size(), 1U);
    const std::vector<Index> named = spawned(arena, Rank::named);
    ASSERT_EQ(named.size(), 6U);
    const auto tier = [&](Index breed) { return (breed - rules.bestiary.named_breed(0, 0)) % content::named_tiers; };
    EXPECT_EQ(tier(named.front()), 0U);
    EXPECT_EQ(tier(named.back()), 2U);

    arena.world.elite(arena.world.boss()->id)->mind.phase = 1;
    arena.run(0.1);
    ASSERT_GT(arena.world.ring.radius, 0);
    arena.world.horde.health[arena.row(arena.world.boss()->id)] = 0;
    arena.run(0.1);
    EXPECT_FALSE(arena.world.over());
    EXPECT_EQ(arena.world.ring.radius, 0);
    arena.run(0.5);
    EXPECT_EQ(spawned(arena, Rank::boss).size(), 2U);
}

TEST(Parade, LevelsGoOnStrengtheningWeaponsAfterTheCardsRunOutButNotInTheField) {
    for (const bool in_parade : {true, false}) {
        Arena arena({.parade = in_parade}, parade_of({{.monsters = 1}}));
        const content::PastCapsDef& def = arena.content.parade->past_caps;
        const content::WeaponLevel capped = field::weapon_figures(arena.world, 0, 3);
        arena.world.build.level = def.from_level + 10;
        const content::WeaponLevel grown = field::weapon_figures(arena.world, 0, 3);
        EXPECT_FLOAT_EQ(grown.damage / capped.damage, in_parade ? 1 + 10 * def.damage : 1);
        EXPECT_FLOAT_EQ(grown.radius / capped.radius, in_parade ? 1 + 10 * def.radius : 1);
        take_everything(arena);
        arena.world.build.picks_owed = 1;
        arena.tick();
        EXPECT_EQ(arena.world.build.offer.empty(), in_parade);
    }
}

TEST(Parade, NoBuildSurvivesStandingStill) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Content rules = parade_of({{.monsters = 8}});
        rules.field.growth.charm_slots = rules.arsenal.charms.size();
        Arena arena({.seed = seed, .parade = true}, rules);
        arena.world.build.level = 500;
        take_everything(arena);
        arena.run(exact_seconds(rules.parade->grasp.takes_hold) - 1);
        EXPECT_EQ(arena.damage_taken(), 0);
        arena.run(20);
        EXPECT_EQ(arena.world.tally.outcome, field::Outcome::died) << "seed " << seed;
    }
}

TEST(Parade, LeavingTheSpotLoosensTheGraspAndShufflingOnItDoesNot) {
    Arena arena(parade, parade_of({{.monsters = 1}}));
    for (int turn = 0; turn < 20; ++turn) {
        arena.run(0.5, {.move = {turn % 2 == 0 ? 1.0F : -1.0F, 0}});
    }
    EXPECT_GT(field::grasp_closed(arena.world), 0.5F);
    arena.run(1.2, {.move = {1, 0}});
    EXPECT_EQ(field::grasp_closed(arena.world), 0);
}

TEST(Parade, ItOpensWithCardsUnlessItIsStagedAndASeedFixesIt) {
    field::World fresh(shipped(), parade);
    field::step(fresh, {});
    EXPECT_EQ(fresh.build.picks_owed, shipped().parade->opening_level - 1);
    EXPECT_FALSE(fresh.build.offer.empty());

    const auto staged = [](std::uint64_t seed) {
        field::World world(shipped(), {.seed = seed, .parade = true, .monsters = 1000});
        EXPECT_GT(world.build.weapons.size(), 3U);
        for (int tick = 0; tick < 120; ++tick) {
            field::step(world, {});
        }
        EXPECT_EQ(world.now(), 2 * one_second);
        EXPECT_TRUE(world.elites.empty()) << "the named of the minutes that were skipped stay away";
        return field::hash(world);
    };
    EXPECT_EQ(staged(1), staged(1));
}

TEST(Parade, EachNumberAloneAtEitherEndIsRefusedOrPlays) {
    content::Node data = content::merge_data("data");
    std::erase_if(data.children, [](const content::Node& table) { return table.key != "parade"; });
    Content rules = meadow(4200);
    const auto read = [&] {
        content::Problems problems;
        const content::Value root(data, problems);
        rules.parade = std::make_shared<ParadeRules>(content::read_parade(root["parade"], rules.village()));
        problems.finish();
    };
    std::vector<Knob> knobs;
    gather(data.children.front(), "parade", knobs);
    learn_ranges(knobs, 40, read);
    const std::size_t played = try_each_end(knobs, [&] {
        try {
            read();
        } catch (const BadInput& /*refusal*/) {
            return false;
        }
        field::World world(rules, parade);
        for (int tick = 0; tick < 120; ++tick) {
            field::step(world, {.pick = 0});
        }
        EXPECT_GT(world.now(), 0);
        EXPECT_TRUE((Rect{{}, world.ground.size}.contains(world.player.position)));
        return true;
    });
    EXPECT_GE(played, knobs.size() * 2 - 2);
}

}  // namespace
}  // namespace gwimun::test
