// Whole runs: that they repeat, and that no input or accepted number breaks one.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <set>

#include "content/reader.hpp"
#include "core/error.hpp"
#include "station/elites.hpp"
#include "station/geometry.hpp"
#include "station/level_check.hpp"
#include "station/lift.hpp"
#include "station/missions.hpp"
#include "station/nav_mesh.hpp"
#include "station/precinct.hpp"
#include "station/senses.hpp"
#include "station/walking.hpp"
#include "support/extremes.hpp"

namespace gwimun::test {
namespace {

using content::Node;

/// Mashes every key, and keeps each course for a moment so as to get somewhere.
struct Monkey {
    Random random;
    Input input{};

    Input next() {
        if (random.chance(0.04F)) {
            input.move = random.chance(0.6F) ? Vec2{0, 1} : direction(random.between(0, 360)) * 2;
            input.look = {random.between(-720, 720), random.between(-100, 100)};
            input.held.bits = random.bits();
            input.held.bits &= random.bits();
        }
        input.pressed.bits = random.chance(0.15F) ? random.bits() : 0;
        input.select = random.chance(0.01F) ? std::optional(content::all_guns.at(random.below(5))) : std::nullopt;
        Input sent = input;
        if (random.chance(0.01F)) {
            const std::array absurd{NAN, INFINITY, 3e38F, -1e20F};
            (random.chance(0.5F) ? sent.move.x : sent.look.yaw) = absurd.at(random.below(absurd.size()));
        }
        return sent;
    }
};

/// Every gun and key, the power, the shaman, and company of each rank.
void set_everything_going(World& world, std::size_t monsters) {
    world.player.inventory.counts.fill(9);
    world.player.combat.magazines.fill(1);
    world.missions.power_at = 0;
    world.actors.front().doing = Doing::going;
    const auto nearby = [&](std::size_t index) {
        const Vec3 here = world.player.body.at;
        const Vec3 at = world.mesh->nearest(here + at_height(direction(static_cast<float>(index) * 70) * 3, 0)).at;
        const Index room = world.building.room_at(at);
        return room != no_index && world.building.rooms[room].kind < content::RoomDef::Kind::exit ? at : here;
    };
    place(world, world.actors.front(), nearby(monsters));
    for (std::size_t index = 0; index < monsters; ++index) {
        const auto breed = static_cast<Index>((index * 7 + index % 3) % world.content.bestiary.boss_breed());
        provoke(world, add_monster(world, breed, nearby(index)), Id::player);
    }
}

void play(World& world, Monkey& monkey, int seconds) {
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
        step(world, monkey.next());
    }
}

std::uint64_t hash_of_run(std::uint64_t seed) {
    World world(shipped(), {.seed = seed, .invulnerable = true});
    set_everything_going(world, 5);
    Monkey monkey{{1}};
    play(world, monkey, 40);
    world.config.seed = 0;  // It must differ in more than its label.
    return hash(world);
}

TEST(StationFaults, ASecondRunHashesLikeTheFirstAndAnotherSeedDoesNot) {
    const std::uint64_t first = hash_of_run(1);
    EXPECT_NE(hash_of_run(2), first);
    EXPECT_EQ(hash_of_run(1), first);
}

TEST(StationFaults, TheSeedDealsTheLootAndTheCode) {
    std::set<float> key_places;
    std::set<int> codes;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const World world(shipped(), {.seed = seed});
        key_places.insert(goal(world, Objective::duty_key).place.value().x);
        codes.insert(world.missions.code);
    }
    EXPECT_GT(key_places.size(), 2U);
    EXPECT_GT(codes.size(), 10U);
}

TEST(StationFaults, ACopyOfTheStateResumesToTheSameHash) {
    World unbroken(shipped(), {.seed = 3, .invulnerable = true});
    unbroken.clocks.world.now = shipped().bestiary.named.spawn_times.front() - 10 * one_second;
    set_everything_going(unbroken, 5);
    Monkey monkey{{3}};
    for (int stretch = 0; stretch < 8; ++stretch) {
        World resumed(shipped(), {.seed = 99});
        static_cast<State&>(resumed) = static_cast<const State&>(unbroken);
        Monkey twin = monkey;
        play(unbroken, monkey, 4);
        play(resumed, twin, 4);
        ASSERT_EQ(hash(resumed), hash(unbroken)) << stretch;
    }
}

testing::AssertionResult is_sound(const World& world, const Body& body, float deepest) {
    const Index room = world.building.room_at(body.at);
    const float depth = room == no_index ? 0 : depth_in_solids(world, body);
    if (room == no_index || depth > deepest || distance(flat(body.at), flat(body.was)) > 0.6F) {
        return testing::AssertionFailure()
               << fmt::format("tick {}: from [{}, {}, {}] to [{}, {}, {}], {} m deep", world.ticks, body.was.x,
                              body.was.y, body.was.z, body.at.x, body.at.y, body.at.z, depth);
    }
    return testing::AssertionSuccess();
}

TEST(StationFaults, NoInputTakesHerOutOfTheBuildingOrIntoASolid) {
    Precinct rig({.run = {.invulnerable = true, .unarmed = true}, .furnished = true});
    World& world = rig.world;
    for (std::uint64_t seed = 0; seed < 2 * world.building.rooms.size(); ++seed) {
        const content::RoomDef& room = world.building.rooms[seed / 2];
        if (room.kind == content::RoomDef::Kind::exit) {
            continue;
        }
        SCOPED_TRACE(fmt::format("seed {} in {}", seed, room.id));
        rig.restart();
        const bool level = room.kind < content::RoomDef::Kind::stairs;
        const Vec3 above = raised(room.middle(), content::storey + 1);
        rig.stand(level ? world.mesh->nearest(room.middle()).at : at_height(flat(above), floor_under(world, above)));
        set_everything_going(world, seed % 2 == 0 ? 0 : 5);
        Monkey monkey{{seed}};
        for (int tick = 0; tick < 25 * ticks_per_second; ++tick) {
            step(world, monkey.next());
            ASSERT_TRUE(is_sound(world, rig.body, 0.1F));
            ASSERT_LE(std::abs(rig.player.look.yaw), 180);
        }
        EXPECT_TRUE(is_finite<State>(world));
        for (const Actor& actor : world.actors) {
            EXPECT_TRUE(is_sound(world, actor.body, actor.body.radius - 0.1F));
        }
    }
}

class StationExtremes : public testing::Test {
protected:
    StationExtremes() {
        std::erase_if(data.children, [](const Node& table) { return table.key != "station"; });
        // Reading every frame of every body would be most of the test's time.
        for (Node& body : table("bodies").children) {
            for (Node& clip : body.children) {
                clip.children.resize(clip.key == "parts" ? clip.children.size()
                                                         : std::min<std::size_t>(1, clip.children.size()));
            }
        }
    }

    Node& table(std::string_view key) { return *std::ranges::find(data.children[0].children, key, &Node::key); }

    std::shared_ptr<StationRules> read() const {
        content::Problems problems;
        auto rules = std::make_shared<StationRules>(
            content::read_station(content::Value(data, problems)["station"], shipped().bestiary));
        problems.finish();
        return rules;
    }

    /// One in `every` of the numbers in these tables.
    std::vector<Knob> knobs_of(std::initializer_list<const char*> keys, std::size_t every, std::size_t at_once) {
        std::vector<Knob> knobs;
        for (const char* key : keys) {
            gather(table(key), std::string("station.") + key, knobs);
        }
        std::erase_if(knobs, [every, count = std::size_t{0}](const Knob&) mutable { return count++ % every != 0; });
        learn_ranges(knobs, at_once, [this] { read(); });
        return knobs;
    }

    std::vector<Knob> rule_knobs() {
        return knobs_of({"player", "warp", "senses", "monsters", "director", "tiger", "ally", "works", "guns",
                         "grenade", "handling"},
                        1, 20);
    }

    static void expect_placed(const BadInput& error) {
        EXPECT_TRUE(std::string_view(error.what()).starts_with("data/station")) << error.what();
    }

    /// With fingerprints forged, so that the check goes further than finding the mesh stale.
    static void check_as_if_baked(StationRules rules) {
        content::Building& building = rules.building;
        for (Index room = 0; room < building.rooms.size(); ++room) {
            building.mesh.fingerprints.emplace_back(building.rooms[room].id, fingerprint(building, room));
        }
        try {
            check_level(rules);
        } catch (const BadInput& error) {
            expect_placed(error);
        }
    }

    /// Returns whether it could be read. It must then be safe to play, even if it fails the level's check.
    bool refused_clearly_or_plays(int seconds, bool level_changed = false) {
        Content all{.bestiary = shipped().bestiary, .feel = shipped().feel};
        try {
            all.station = read();
        } catch (const BadInput& error) {
            expect_placed(error);
            return false;
        }
        if (level_changed) {
            check_as_if_baked(*all.station);
        }
        World world(all, {.seed = ++runs, .endless = endless});
        world.clocks.world.now = endless ? one_second * 86'400 : 0;  // When everything is due.
        world.player.body.at = in("atrium", 8, 11);
        world.director.spell = {};
        set_everything_going(world, 5);
        add_tiger(world);
        world.actors.back().doing = Doing::going;
        call_lift(world, landing_near(world, content::storey));
        Monkey monkey{{runs}};
        for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
            step(world, monkey.next());
            world.tally.outcome = Outcome::playing;  // An early end would leave the rest untried.
            world.player.health.points = std::max(1, world.player.health.points);
        }
        EXPECT_TRUE(is_finite<State>(world));
        EXPECT_NE(world.building.room_at(world.player.body.at), no_index);
        return true;
    }

    Node data = content::merge_data("data");
    std::uint64_t runs = 0;
    bool endless = false;
};

TEST_F(StationExtremes, EachRuleAloneAtEitherEndIsRefusedOrPlays) {
    const std::vector<Knob> knobs = rule_knobs();
    ASSERT_GT(knobs.size(), 200U);
    EXPECT_GT(try_each_end(knobs, [this] { return refused_clearly_or_plays(2); }), knobs.size() * 2 - 20);
}

TEST_F(StationExtremes, SeededCombinationsOfTheEndsOfEndlessPlay) {
    endless = true;
    const std::vector<Knob> knobs = knobs_of({"endless"}, 1, 20);
    ASSERT_GT(knobs.size(), 40U);
    Random random{1};
    for (int round = 0; round < 16; ++round) {
        SCOPED_TRACE(round);
        for (const Knob& knob : knobs) {
            knob.node->number = knob.ends.at(random.below(2));
        }
        EXPECT_TRUE(refused_clearly_or_plays(2));
    }
}

TEST_F(StationExtremes, SeededCombinationsOfEndsPlay) {
    std::vector<Knob> knobs = rule_knobs();
    // These are tied to other keys, and would have nearly every combination refused.
    std::erase_if(knobs, [](const Knob& knob) {
        return knob.path.ends_with("from") || knob.path.ends_with(".to") ||
               knob.path.starts_with("station.grenade.full_radius") || knob.path == "station.grenade.radius";
    });
    Random random{1};
    for (int round = 0; round < 40; ++round) {
        SCOPED_TRACE(round);
        for (const Knob& knob : knobs) {
            knob.node->number = random.chance(0.15F) ? knob.ends.at(random.below(2)) : knob.node->number;
        }
        EXPECT_TRUE(refused_clearly_or_plays(8));
    }
}

TEST_F(StationExtremes, ASampleOfTheLevelsNumbersAtEitherEndIsRefusedOrPlays) {
    std::vector<Knob> knobs = knobs_of({"level", "mesh"}, 5, 1);
    const std::vector<Knob> contents = knobs_of({"furniture", "loot", "props", "bodies"}, 41, 10);
    knobs.insert(knobs.end(), contents.begin(), contents.end());
    ASSERT_GT(knobs.size(), 50U);
    EXPECT_GT(try_each_end(knobs, [this] { return refused_clearly_or_plays(2, true); }), 30U);
}

}  // namespace
}  // namespace gwimun::test
