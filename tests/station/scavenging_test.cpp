// Stashes, beds, benches, shrines and what embers unlock.
#include "station/scavenging.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "content/station/bag_rules.hpp"
#include "content/station/scavenging_rules.hpp"
#include "core/error.hpp"
#include "station/bag.hpp"
#include "station/doors.hpp"
#include "station/level_check.hpp"
#include "station/nav_mesh.hpp"
#include "station/precinct.hpp"

namespace gwimun::test {
namespace {

using content::FixtureDef;
using content::Lock;
using Kind = FixtureDef::Kind;
using Totals = std::map<Item, int>;

Input use_held() { return holding({Action::use}); }

Index first(const World& world, Kind kind, std::string_view room) {
    const auto found = std::ranges::find_if(world.building.fixtures, [&](const FixtureDef& fixture) {
        return fixture.kind == kind && world.building.place_of(fixture).room == room_named(room);
    });
    return static_cast<Index>(found - world.building.fixtures.begin());
}

/// Returns whether the use key is then on it.
bool face(Precinct& rig, Index index) {
    const FixtureDef& fixture = rig.world.building.fixtures.at(index);
    rig.stand(rig.world.mesh->nearest(fixture.front).at);
    rig.look_at(fixture.handle);
    rig.tick();
    return rig.player.focus == Target{Target::Kind::fixture, index};
}

Totals hidden(const World& world, const content::Budget& budget) {
    Totals totals;
    for (const Index index : budget.stashes) {
        for (const content::Stack& stack : world.fixtures[index].holds) {
            totals[stack.item] += stack.count;
        }
    }
    return totals;
}

TEST(StationStashes, EverySeedHidesTheSameTotalsInOtherPlacesByThemeAndLeavesSomeEmpty) {
    const content::ScavengingRules& rules = *shipped().station->scavenging;
    constexpr std::uint64_t seeds = 30;
    std::set<std::vector<std::size_t>> layouts;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        const World world(shipped(), {.seed = seed});
        std::vector<std::size_t> layout;
        for (const content::Budget& budget : rules.budgets) {
            Totals wanted;
            for (const content::Stack& stack : budget.stock) {
                wanted[stack.item] = stack.count;
            }
            EXPECT_EQ(hidden(world, budget), wanted) << budget.id << ", seed " << seed;
            for (const Index index : budget.stashes) {
                layout.push_back(world.fixtures[index].holds.size());
                const content::StashTheme& theme = rules.themes[world.building.fixtures[index].theme];
                for (const content::Stack& stack : world.fixtures[index].holds) {
                    EXPECT_TRUE(theme.keeps.at(slot(stack.item)))
                        << name_of(stack.item) << " in " << theme.id << " of " << budget.id;
                }
            }
        }
        EXPECT_GE(std::ranges::count(layout, 0U), 3);
        EXPECT_LT(std::ranges::count(layout, 0U), std::ssize(layout) / 3);
        layouts.insert(layout);
    }
    EXPECT_EQ(layouts.size(), seeds);
}

TEST(StationStashes, EverySeedHasTheGearAndAVestOnTheWayToTheFirstLocker) {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const World world(shipped(), {.seed = seed});
        Totals gear;
        for (Index index = 0; index < world.fixtures.size(); ++index) {
            for (const content::Stack& stack : world.fixtures[index].holds) {
                gear[stack.item] += stack.count;
                if (stack.item == Item::vest) {
                    const Path path = find_path(world, world.building.start, world.building.fixtures[index].front);
                    EXPECT_TRUE(path.complete && path.length < 50) << seed;
                }
            }
        }
        EXPECT_EQ(gear[Item::pouch], 2);
        for (const Item item : {Item::vest, Item::charm_claw, Item::charm_jade, Item::charm_straw}) {
            EXPECT_EQ(gear[item], 1) << name_of(item);
        }
    }
}

TEST(StationStashes, EachOneAndEachBedBenchAndShrineCanBeUsedFromTheFloorBeforeIt) {
    Precinct rig({.furnished = true});
    std::map<Kind, std::set<Index>> zones;
    int searchable = 0;
    for (Index index = 0; index < rig.world.fixtures.size(); ++index) {
        const FixtureDef& fixture = rig.world.building.fixtures[index];
        if (fixture.kind >= Kind::stash && fixture.kind <= Kind::shrine) {
            const content::RoomDef& room = rig.world.building.rooms[rig.world.building.place_of(fixture).room];
            EXPECT_TRUE(face(rig, index)) << room.id << ' ' << fixture.front.x << ' ' << fixture.front.z;
            zones[fixture.kind].insert(room.zone);
            searchable += unsearched(rig.world, index) ? 1 : 0;
        }
    }
    EXPECT_GE(searchable, 40);
    EXPECT_EQ(zones[Kind::bench].size(), 3U);
    EXPECT_EQ(zones[Kind::shrine].size(), 3U);
    EXPECT_EQ(zones[Kind::bed].size(), 2U);
}

TEST(StationStashes, NoneTakesTheUseKeyFromLootThatLiesOnIt) {
    Precinct rig({.furnished = true});
    for (const content::LootDef& loot : rig.world.building.loot) {
        for (const Vec3 spot : loot.spots) {
            rig.world.pickups = {{loot.stack, spot}};
            EXPECT_TRUE(rig.approach(spot)) << loot.where << ' ' << spot.x << ' ' << spot.z;
        }
    }
}

TEST(StationStashes, ASearchKeepsItsProgressPaysOnceAndLeavesTheRestOnTheFloor) {
    Precinct rig({.furnished = true});
    const Index stash = first(rig.world, Kind::stash, "interrogation");
    rig.world.pickups.clear();
    rig.world.fixtures[stash].holds = {{Item::cloth, 2}, {Item::scrap, 3}};
    std::fill_n(rig.player.inventory.bag.begin(), slots(rig.rules, rig.player.inventory) - 1, Slot{Item::vest, 1});
    ASSERT_TRUE(face(rig, stash));
    const double seconds = exact_seconds(offer(rig.world, rig.player.focus).value().hold);
    rig.run(seconds * 0.6, use_held());
    rig.run(seconds);
    EXPECT_TRUE(unsearched(rig.world, stash));
    rig.run(seconds * 0.45, use_held());
    EXPECT_FALSE(offer(rig.world, {Target::Kind::fixture, stash}));
    rig.run(seconds * 2, use_held());
    EXPECT_EQ(rig.world.tally.searched, 1);
    EXPECT_EQ(rig.player.inventory.count(Item::cloth), 2);
    ASSERT_EQ(rig.world.pickups.size(), 1U);
    EXPECT_EQ(rig.world.pickups[0].stack.count, 3);
    EXPECT_TRUE(rig.approach(rig.world.pickups[0].at));
}

TEST(StationStashes, ASearchIsHeardNextDoorUnlessCrouchedWhichTakesLonger) {
    std::map<bool, Time> took;
    for (const bool crouched : {false, true}) {
        Precinct rig({.furnished = true});
        const Index stash = first(rig.world, Kind::stash, "interrogation");
        const Input input = crouched ? holding({Action::use, Action::crouch}) : use_held();
        rig.world.pickups.clear();
        ASSERT_TRUE(face(rig, stash));
        rig.open_wide(opening_between("interrogation", "hall_1f"));
        rig.rules.senses.sight_dark = rig.rules.senses.sight_lit = 0;
        const Id listener = rig.add_post(in("hall_1f", 22, 1.5F));
        rig.run(0.5, crouched ? holding({Action::crouch}) : Input{});
        rig.look_at(rig.world.building.fixtures[stash].handle);
        ASSERT_TRUE(rig.run_until(10, [&] { return !unsearched(rig.world, stash); }, input));
        took[crouched] = rig.world.now();
        EXPECT_EQ(rig.actor(listener).senses.alert == Alert::unaware, crouched);
    }
    EXPECT_GT(took[true], took[false] + one_second);
}

TEST(StationStashes, RestockingShutsAShareAgainAndBringsNoSecondGear) {
    World world(shipped(), {});
    int searched = 0;
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        if (unsearched(world, index)) {
            world.fixtures[index].used_at = 0;
            ++searched;
        }
    }
    restock(world, 0.5F);
    int shut = 0;
    int stacks = 0;
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        if (unsearched(world, index)) {
            ++shut;
            for (const content::Stack& stack : world.fixtures[index].holds) {
                ++stacks;
                EXPECT_FALSE(is_worn(stack.item) || is_attachment(stack.item) || stack.item == Item::pouch);
            }
        }
    }
    EXPECT_NEAR(shut, searched / 2.0, 4);
    EXPECT_GT(stacks, shut / 2);
}

TEST(StationStashes, TheMakingsOfABandageLieWithinAFewStepsOfTheStart) {
    Precinct rig({.furnished = true});
    for (const Pickup& pickup : std::vector(rig.world.pickups)) {
        if (is_material(pickup.stack.item) && within(pickup.at, rig.world.building.start, 5)) {
            EXPECT_TRUE(rig.use(pickup.at));
        }
    }
    const auto& recipes = rig.rules.bag->recipes;
    const auto recipe = std::ranges::find(recipes, Item::bandage, [](const auto& each) { return each.makes.item; });
    EXPECT_TRUE(carry_out(rig.world, {Order::Verb::craft, static_cast<Index>(recipe - recipes.begin())}));
}

TEST(StationBeds, HealOnlyWhileHeldAndUnhitAndNeverMoreThanTheirPoints) {
    Precinct rig({.furnished = true});
    const content::ScavengingRules& rules = *rig.rules.scavenging;
    const Index bed = first(rig.world, Kind::bed, "hall_2f");
    const double beat = exact_seconds(rules.beat);
    int& points = rig.player.health.points;
    rig.player.health.most = 1000;
    points = 100;
    ASSERT_TRUE(face(rig, bed));
    rig.run(2.5 * beat, use_held());
    rig.run(3 * beat);
    EXPECT_EQ(points, 100 + 2 * rules.bed_points_a_beat);
    rig.player.health.hurt_at = rig.world.now();
    rig.run(exact_seconds(rules.bed_flinch), use_held());
    EXPECT_EQ(points, 100 + 2 * rules.bed_points_a_beat);
    rig.run(30, use_held());
    EXPECT_EQ(points, 100 + rules.bed_points);
    EXPECT_EQ(rig.world.tally.searched, 1);
    EXPECT_EQ(offer(rig.world, rig.player.focus).value().refusal, Offer::Refusal::used_up);
}

TEST(StationBeds, WasteNothingOnTheUnhurt) {
    Precinct rig({.furnished = true});
    const Index bed = first(rig.world, Kind::bed, "hall_2f");
    rig.player.health.points -= 3;
    ASSERT_TRUE(face(rig, bed));
    rig.run(5, use_held());
    EXPECT_EQ(points_left(rig.world, bed), rig.rules.scavenging->bed_points - 3);
    EXPECT_EQ(offer(rig.world, rig.player.focus).value().refusal, Offer::Refusal::unhurt);
}

TEST(StationEmbers, AShrineSellsOneStepForEachPressUntilAllAreSold) {
    Precinct rig({.furnished = true});
    const content::BagRules& bag = *rig.rules.bag;
    int& embers = rig.player.inventory.embers;
    ASSERT_TRUE(face(rig, first(rig.world, Kind::shrine, "hall_1f")));
    embers = bag.step_prices.front() - 1;
    rig.run(2, pressing(Action::use));
    EXPECT_EQ(rig.count<Refused>(), 1);
    for (int steps = 0; const int price : bag.step_prices) {
        embers = 100'000;
        rig.tick();
        rig.run(3, pressing(Action::use));
        EXPECT_EQ(embers, 100'000 - price);
        EXPECT_EQ(rig.player.combat.attack, rig.rules.player.attack + ++steps * bag.attack_step);
    }
    EXPECT_EQ(offer(rig.world, rig.player.focus).value().refusal, Offer::Refusal::sated);
}

TEST(StationEmbers, ADoorOrALockerIsPaidForOnce) {
    Precinct rig({.furnished = true});
    const Index door = opening_between("hall_1f", "archive");
    const content::OpeningDef& opening = rig.world.building.openings[door];
    int& embers = rig.player.inventory.embers;
    embers = opening.price - 1;
    EXPECT_FALSE(rig.use(opening.middle()));
    EXPECT_TRUE(rig.world.doors[door].locked);
    embers = opening.price + 7;
    for (int use = 0; use < 3; ++use) {
        EXPECT_TRUE(rig.use(opening.middle()));
    }
    EXPECT_FALSE(rig.world.doors[door].locked);
    EXPECT_EQ(embers, 7);

    FixtureDef& locker = rig.rules.building.fixtures[first(rig.world, Kind::locker, "atrium")];
    locker.lock = Lock::embers;
    locker.price = 7;
    EXPECT_TRUE(rig.use(locker.handle));
    EXPECT_TRUE(rig.player.inventory.owns(Gun::shotgun));
    EXPECT_EQ(embers, 0);
    EXPECT_EQ(rig.count<Paid>(), 2);
}

TEST(StationEmbers, TheCheckRefusesATollOnTheMainPathAndNoOther) {
    const auto faults_with_tolls_into = [](std::string_view room) -> std::string {
        StationRules rules = *shipped().station;
        for (content::OpeningDef& opening : rules.building.openings) {
            if (opening.leaf != no_index && std::ranges::count(opening.rooms, room_named(room)) > 0) {
                opening.lock = Lock::embers;
            }
        }
        try {
            check_level(rules);
        } catch (const BadInput& error) {
            return error.what();
        }
        return "";
    };
    // A spot for the key, one for a fuse, the generator, the monitors, the shaman, the lockers and a seal.
    for (const char* room : {"interrogation", "boiler", "generator", "cctv", "cell_3", "armoury", "balcony"}) {
        EXPECT_NE(faults_with_tolls_into(room).find("without paying embers"), std::string::npos) << room;
    }
    EXPECT_EQ(faults_with_tolls_into("restroom"), "");
}

TEST(StationTables, ATallOneTakesHerCrouchedAndKeepsHerSo) {
    Precinct rig({.furnished = true});
    const content::Building& building = rig.world.building;
    const auto table = std::ranges::find_if(
        building.furniture, [&](const content::Furnishing& thing) { return building.props[thing.prop].underside > 0; });
    ASSERT_NE(table, building.furniture.end());
    const auto under = [&] { return within(rig.body.at, table->at, 0.15F); };
    rig.stand(table->at + at_height(direction(table->yaw) * 1.1F, 0), table->yaw + 180);
    EXPECT_FALSE(rig.run_until(2, under, forward));
    EXPECT_TRUE(rig.run_until(2, under, holding({Action::crouch}, forward.move)));
    rig.run(1);
    EXPECT_LT(rig.body.height, table->box.low.y - table->at.y + 0.01F);
}

}  // namespace
}  // namespace gwimun::test
