#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <set>

#include "bots/station_bot.hpp"
#include "bots/station_packing.hpp"
#include "content/station/toad_rules.hpp"
#include "station/supply.hpp"
#include "station/walking.hpp"
#include "tools/simulate.hpp"

namespace gwimun::station {
namespace {

constexpr Time minute = 60 * one_second;
constexpr int short_of_rounds = 2000;  // Damage in hand: about what one of the first named takes.

const content::Content& shipped() {
    static const content::Content content = content::read_content(content::merge_data("data"));
    return content;
}

const content::BotDef& bot(const char* name) { return tools::find_bot(shipped(), name); }

World played_by(const char* name, const RunConfig& config) {
    World world(shipped(), config);
    tools::simulate(world, bot(name));
    return world;
}

/// What a bot was seen to do in a run.
struct Record {
    int healed = 0;
    int fitted = 0;
    int crates = 0;
    int signatures_faced = 0;         ///< Named that wound one up on its screen, and then died.
    int least_firepower = 1'000'000;  ///< Once it has the shotgun.
    int tiger_winded = 0;             ///< Each time, it had dodged a whole chain or led a rush into a wall.
    Time tiger_fought = 0;
    std::set<Id> showed_signature;

    void operator()(const World& world) {
        if (world.player.inventory.owns(Gun::shotgun)) {
            least_firepower = std::min(least_firepower, bots::firepower(world));
        }
        const auto in_form = [&](const Actor& actor) { return world.is_tiger(actor) && actor.present(); };
        tiger_fought += std::ranges::any_of(world.actors, in_form) ? world.clocks.world.step : 0;
        for (const Event& event : world.events) {
            note(world, event);
        }
    }

    void note(const World& world, const Event& event) {
        healed += std::holds_alternative<Healed>(event) ? 1 : 0;
        if (const auto* order = std::get_if<Ordered>(&event)) {
            fitted += order->order.verb == Order::Verb::fit ? 1 : 0;
        } else if (const auto* crate = std::get_if<CrateActed>(&event)) {
            crates += crate->what == CrateActed::What::opened ? 1 : 0;
        } else if (const auto* sign = std::get_if<combat::Sign>(&event)) {
            tiger_winded += sign->what == combat::Sign::What::winded ? 1 : 0;
        } else if (const auto* death = std::get_if<ActorDied>(&event)) {
            signatures_faced += static_cast<int>(showed_signature.count(death->who.id));
        } else if (const auto* tell = std::get_if<WoundUp>(&event);
                   tell != nullptr && is_seen_signature(world, *tell)) {
            showed_signature.insert(tell->who.id);
        }
    }

    static bool is_seen_signature(const World& world, const WoundUp& tell) {
        return tell.move != no_index && world.breed(tell.who.breed).moves[tell.move].signature &&
               bots::is_on_screen(world, *world.find(tell.who.id));
    }
};

void expect_a_full_run(const World& world, const Record& record) {
    SCOPED_TRACE(tools::summary(world));
    EXPECT_GE(world.now(), 12 * minute);
    EXPECT_LE(world.now(), 22 * minute);
    EXPECT_GT(world.tally.warps, 0);
    EXPECT_GT(world.tally.searched, 30);
    EXPECT_GT(world.tally.crafted, 5);
    EXPECT_GE(record.tiger_winded, 2);
    EXPECT_GT(record.healed, 0);
    EXPECT_GT(record.fitted, 0);
    EXPECT_GT(world.player.inventory.attack_steps, 0);
    EXPECT_FALSE(world.player.inventory.worn.at(slot(content::Wear::vest)).empty());
    EXPECT_FALSE(world.player.inventory.worn.at(slot(content::Wear::charm)).empty());
}

TEST(StationBots, TheSkilledOneSearchesHealsCraftsAndFitsAndClearsWithAllFiveGuns) {
    int cleared = 0;
    int with_all_guns = 0;
    int named_slain = 0;
    int signatures_faced = 0;
    Time tiger_fought = 0;
    for (std::uint64_t seed = 1; seed <= 10 && cleared < 3; ++seed) {
        World world(shipped(), {.seed = seed});
        Record record;
        tools::simulate(world, bot("skilled"), tools::default_time_limit, std::ref(record));
        EXPECT_TRUE(world.over()) << "stuck: " << tools::summary(world);
        named_slain += world.tally.named_slain;
        signatures_faced += record.signatures_faced;
        if (world.tally.outcome == Outcome::cleared) {
            ++cleared;
            tiger_fought += record.tiger_fought;
            const auto hurt_with = [&](Gun gun) { return world.tally.damage.at(slot(gun)) > 0; };
            with_all_guns += std::ranges::all_of(content::all_guns, hurt_with) ? 1 : 0;
            expect_a_full_run(world, record);
        }
    }
    EXPECT_EQ(cleared, 3);
    EXPECT_GE(with_all_guns, 1) << "a run that reaches the armoury late may have no use for its guns";
    EXPECT_NEAR(to_seconds(tiger_fought) / 3, 150, 60) << "three fights are few; the survey holds it closer";
    EXPECT_GE(signatures_faced * 5, named_slain * 4) << "too many named die before they show their own moves";
}

TEST(StationBots, TheNoviceOutlivesTheFirstPairThenRunsShortOfRounds) {
    constexpr int runs = 10;
    int cleared = 0;
    int outlived = 0;
    int ran_short = 0;
    for (std::uint64_t seed = 1; seed <= runs; ++seed) {
        World world(shipped(), {.seed = seed});
        Record record;
        tools::simulate(world, bot("novice"), tools::default_time_limit, std::ref(record));
        EXPECT_TRUE(world.over()) << "stuck: " << tools::summary(world);
        cleared += world.tally.outcome == Outcome::cleared ? 1 : 0;
        outlived += world.tally.named_slain >= 2 ? 1 : 0;
        ran_short += record.least_firepower < short_of_rounds ? 1 : 0;
    }
    EXPECT_LE(cleared, runs / 4);
    EXPECT_GE(outlived, runs / 2);
    EXPECT_GE(ran_short, 2);
}

TEST(StationBots, ABuildingWithNoAmmunitionCanStillBeCleared) {
    content::Content content = shipped();
    const auto rules = std::make_shared<content::StationRules>(*content.station);
    content.station = rules;
    // Both only shorten the run: a pair of named and the Tiger must still fall to the rounds that are dropped.
    rules->tiger.health_share /= 10;
    content.bestiary.named.spawn_times.resize(1);
    World world(content, {.seed = 1, .invulnerable = true});
    for (Pickup& pickup : world.pickups) {
        pickup.stack.count = is_ammo(pickup.stack.item) ? 0 : pickup.stack.count;
    }
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        world.fixtures[index].holds.clear();
        std::erase_if(rules->building.fixtures[index].holds, [](content::Stack stack) { return is_ammo(stack.item); });
    }
    Record record;
    tools::simulate(world, bot("skilled"), tools::default_time_limit, std::ref(record));
    EXPECT_LT(record.least_firepower, rules->director.nearly_dry);
    EXPECT_EQ(world.tally.named_slain, 2);
    EXPECT_EQ(world.tally.outcome, Outcome::cleared) << tools::summary(world);
}

TEST(StationBots, InEndlessTheSkilledOneBuysGunsAndFetchesCrates) {
    World world(shipped(), {.seed = 1, .invulnerable = true, .endless = true});
    Record record;
    tools::simulate(world, bot("skilled"), 9 * minute, std::ref(record));
    EXPECT_TRUE(world.player.inventory.owns(Gun::shotgun));
    EXPECT_TRUE(world.player.inventory.owns(Gun::rifle));
    EXPECT_GE(record.crates, 2);
}

/// The damage, before defence, that kills all that the director and the clock send in a run.
float health_to_get_through(const World& world) {
    const content::Bestiary& bestiary = world.content.bestiary;
    const auto through = [&](Index index) {
        const content::Breed& breed = world.breed(index);
        const auto defence = static_cast<float>(world.rules.monsters.of(breed.rank).defence);
        return static_cast<float>(breed.stats.health) * (1 + defence / 100);
    };
    const content::TigerRules& tiger = world.rules.tiger;
    float total = through(bestiary.boss_breed()) * tiger.health_share * (1 - 3 * tiger.seal_share) +
                  through(bestiary.toad_breed()) * static_cast<float>(world.rules.toad->budget);
    for (Index rank = 0; rank < content::ordinary_ranks; ++rank) {
        total += through(rank) * static_cast<float>(world.rules.director.budget.at(rank));
    }
    for (Index wave = 0; wave < bestiary.named.spawn_times.size(); ++wave) {
        total += through(bestiary.named_breed(0, wave)) * static_cast<float>(bestiary.named.per_wave);
    }
    return total;
}

TEST(StationBalance, TheSupplyIsAQuarterMoreThanAFairShotNeeds) {
    constexpr float hits = 0.65F;
    constexpr float heads_and_attack = 1.5F;
    const World world(shipped(), {});
    int supply = bots::firepower(world);
    const auto add = [&](content::Stack stack) {
        if (stack.item == Item::powder) {
            constexpr int rounds_from_each = 15;  // For the pistol or the rifle. Shells would be worth more.
            supply += stack.count * rounds_from_each * world.rules.gun(Gun::rifle).damage;
        } else if (!goes_in_bag(stack.item) && stack.item < Item::flashlight) {
            const content::GunDef& gun = world.rules.gun(gun_of(stack.item));
            supply += (is_gun(stack.item) ? gun.magazine : stack.count) * gun.damage * gun.pellets;
        }
    };
    for (const Pickup& pickup : world.pickups) {
        add(pickup.stack);
    }
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        std::ranges::for_each(world.fixtures[index].holds, add);
        std::ranges::for_each(world.building.fixtures[index].holds, add);
    }
    const float needed = health_to_get_through(world) / hits / heads_and_attack;
    EXPECT_NEAR(static_cast<float>(supply) / needed, 1.25F, 0.1F) << supply << " against " << needed;
}

TEST(StationBots, TheyDoNotKnowWhatAStashHoldsUntilItIsSearched) {
    World stocked(shipped(), {.seed = 2});
    World bare(shipped(), {.seed = 2});
    for (Fixture& fixture : bare.fixtures) {
        fixture.holds.clear();
    }
    bots::StationBot one(bot("skilled"), 2);
    bots::StationBot other(bot("skilled"), 2);
    while (stocked.tally.searched == 0 && stocked.now() < 2 * minute) {
        step(stocked, one.decide(stocked));
        step(bare, other.decide(bare));
        ASSERT_EQ(stocked.player.body.at, bare.player.body.at);
    }
    EXPECT_EQ(bare.tally.searched, 1);
}

TEST(StationBots, TheClockRunsWhateverIsInTheBag) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        World world(shipped(), {.seed = seed});
        Random random = Random::of(seed, Stream::looks);
        for (int gift = 0; gift < 40; ++gift) {
            give(world, {static_cast<Item>(random.below(content::item_names.size())), 1});
        }
        bots::StationBot player(bot("skilled"), seed);
        for (int turn = 0; turn < 400; ++turn) {
            step(world, player.decide(world));
        }
        EXPECT_LT(world.ticks, 400) << "it gave no order on seed " << seed;
        EXPECT_GT(world.ticks, 370) << "seed " << seed;
    }
}

TEST(StationBots, TheIdleOneDiesAndSoDoesOneThatOnlyBacksAway) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const World idle = played_by("idle", {.seed = seed});
        const World fleeing = played_by("fleeing", {.seed = seed});
        EXPECT_EQ(idle.tally.outcome, Outcome::died);
        EXPECT_EQ(fleeing.tally.outcome, Outcome::died);
        EXPECT_EQ(fleeing.tally.shots, 0);
        EXPECT_GT(fleeing.player.body.walked, 5);
    }
}

TEST(StationBots, ARunIsNothingButItsInputs) {
    World played(shipped(), {.seed = 3});
    World copy(shipped(), {.seed = 3});
    bots::StationBot player(bot("skilled"), 3);
    std::vector<Input> inputs;
    while (played.now() < 190 * one_second && !played.over()) {
        step(played, inputs.emplace_back(player.decide(played)));
    }
    for (const Input& input : inputs) {
        step(copy, input);
    }
    EXPECT_GT(played.tally.kills, 3);
    EXPECT_EQ(hash(copy), hash(played));
}

/// The tick on which the skilled bot first turns another way than it would have, in a frozen world into which a monster
/// is put on tick 30; or -1.
int first_reaction_to(Vec3 monster) {
    World calm(shipped(), {});
    World haunted(shipped(), {});
    bots::StationBot unaware(bot("skilled"), 1);
    bots::StationBot startled(bot("skilled"), 1);
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
        if (tick == 30) {
            add_monster(haunted, 0, monster);
            haunted.events.clear();
        }
        if (unaware.decide(calm).look.yaw != startled.decide(haunted).look.yaw) {
            return tick;
        }
        for (World* world : {&calm, &haunted}) {
            ++world->ticks;
            world->clocks.tick();
        }
    }
    return -1;
}

TEST(StationBots, TheyNeedTheirReactionTimeAndKnowNothingOfWhatTheyCannotSeeOrHear) {
    const content::Building& building = shipped().station->building;
    const Vec3 ahead = Look{building.start_yaw + 25}.forward();
    EXPECT_GE(first_reaction_to(building.start + ahead * 2.5F), 30 + 12) << "a person needs at least 0.2 s";
    EXPECT_EQ(first_reaction_to(building.start - ahead * 2), -1) << "silent, and behind it";
    EXPECT_EQ(first_reaction_to(raised(building.start + ahead * 4, -content::storey)), -1) << "under the floor";
}

}  // namespace
}  // namespace gwimun::station
