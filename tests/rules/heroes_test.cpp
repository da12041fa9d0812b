#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "content/reader.hpp"
#include "core/angle.hpp"
#include "field/gift.hpp"
#include "field/growth.hpp"
#include "field/harm.hpp"
#include "rules/arena.hpp"

namespace gwimun::test {
namespace {

using content::Difficulty;
using field::Card;
using field::GiftWoke;
using field::WeaponFired;
using testing::ElementsAre;

constexpr Index shaman = 0;
constexpr Index monk = 1;
constexpr Index hunter = 2;
constexpr Index scholar = 3;
constexpr std::array difficulties{Difficulty::easy, Difficulty::normal, Difficulty::hard};

Content gifted_meadow() {
    Content content = meadow();
    content.heroes = shipped().heroes;
    return content;
}

Arena arena_for(Index hero) { return Arena({.hero = hero}, gifted_meadow()); }

/// Steps to and fro on the spot.
void dance(Arena& arena, Time lasts) {
    for (Time tick = 0; tick < lasts / one_tick; ++tick) {
        arena.tick({.move = {tick % 2 == 0 ? 1.0F : -1.0F, 0}});
    }
}

bool hit(Arena& arena, int damage = 10) { return field::hurt_player(arena.world, {}, damage); }

Index weapon_called(const char* id) { return content::find_id(content::ids_of(shipped().arsenal.weapons), id, ""); }

TEST(Heroes, EachStartsWithAWeaponAndAGiftOfItsOwn) {
    std::vector<std::string> weapons;
    std::set<content::Gift> gifts;
    for (Index hero = 0; hero < shipped().heroes.size(); ++hero) {
        const field::World world(shipped(), {.hero = hero});
        weapons.push_back(world.weapon_in(0).id);
        gifts.insert(world.hero().gift);
    }
    EXPECT_THAT(content::ids_of(shipped().heroes), ElementsAre("shaman", "monk", "hunter", "scholar"));
    EXPECT_THAT(weapons, ElementsAre("talisman", "moktak", "horn_bow", "fan"));
    EXPECT_EQ(gifts.size(), 4U);
    EXPECT_FALSE(gifts.contains(content::Gift::none));
}

TEST(Heroes, TheReleasedKeyStillSetsTheShamansWeapon) {
    Content content = gifted_meadow();
    content.field.player.weapon = weapon_called("jakdu");
    EXPECT_EQ(field::World(content, {.hero = shaman}).weapon_in(0).id, "jakdu");
    EXPECT_EQ(field::World(content, {.hero = monk}).weapon_in(0).id, "moktak");
}

TEST(Heroes, TheShamansTranceNeedsBothADanceAndAMonsterNear) {
    Arena arena = arena_for(shaman);
    const content::HeroDef& def = arena.world.hero();
    arena.add_post({0, def.reach + 100});
    dance(arena, def.fills);
    arena.add_post({0, -def.reach});
    arena.run(exact_seconds(def.fills));
    EXPECT_EQ(arena.world.gift.filled, 0);
    dance(arena, def.fills - one_tick);
    EXPECT_FALSE(field::gift_is_awake(arena.world));
    dance(arena, one_tick);
    EXPECT_TRUE(field::gift_is_awake(arena.world));
}

TEST(Heroes, AHitStartsTheDanceAgain) {
    Arena arena = arena_for(shaman);
    arena.add_post({0, 100});
    dance(arena, arena.world.hero().fills - one_second);
    EXPECT_TRUE(hit(arena));
    dance(arena, arena.world.hero().fills - one_second);
    EXPECT_TRUE(arena.all<GiftWoke>().empty());
}

TEST(Heroes, InATranceWeaponsFireTwiceAsFastAndThenAsBefore) {
    Arena arena = arena_for(shaman);
    arena.arm("talisman").levels[0].cooldown = one_second / 2;
    arena.add_post({0, 100});
    dance(arena, arena.world.hero().fills);
    const Time lasts = arena.world.hero().lasts;
    const auto uses_in_as_long = [&] {
        const std::size_t before = arena.all<WeaponFired>().size();
        arena.run(exact_seconds(lasts));
        return static_cast<double>(arena.all<WeaponFired>().size() - before);
    };
    EXPECT_NEAR(uses_in_as_long(), exact_seconds(lasts) * 4, 1);
    EXPECT_NEAR(uses_in_as_long(), exact_seconds(lasts) * 2, 1);
}

TEST(Heroes, TheMonksWardRisesInStillnessAndWalkingWindsItBack) {
    Arena arena = arena_for(monk);
    const double fills = exact_seconds(arena.world.hero().fills);
    arena.run(fills - 0.5);
    arena.run(1, {.move = {1, 0}});
    arena.run(1.4);
    EXPECT_FALSE(field::gift_is_awake(arena.world));
    arena.run(0.1);
    EXPECT_TRUE(field::gift_is_awake(arena.world));
    arena.run(5, {.move = {1, 0}});
    EXPECT_TRUE(field::gift_is_awake(arena.world)) << "once raised, it goes with him";
    EXPECT_EQ(arena.all<GiftWoke>().size(), 1U);
}

TEST(Heroes, TheWardStopsOneHitAndThrowsBackThoseNear) {
    Arena arena({.unarmed = true, .hero = monk}, gifted_meadow());
    arena.run(exact_seconds(arena.world.hero().fills));
    arena.def(arena.breed("dokkaebi_low")).stats.speed = 0;
    const Vec2 far_off{0, arena.world.hero().reach + 100};
    const Id near = arena.add("dokkaebi_low", {100, 0});
    const Id far = arena.add("dokkaebi_low", far_off);
    EXPECT_FALSE(hit(arena, 90));
    EXPECT_FALSE(hit(arena, 90)) << "the grace after a hit follows it";
    arena.run(1);
    EXPECT_EQ(arena.world.player.health, 100);
    EXPECT_GT(arena.offset(near).x, 200);
    EXPECT_EQ(arena.offset(far), far_off);
    EXPECT_TRUE(hit(arena, 90));
    EXPECT_EQ(arena.world.player.health, 10);
}

TEST(Heroes, NoWardRisesUnderSteadyBlows) {
    Arena arena = arena_for(monk);
    arena.toughen();
    for (int second = 0; second < 20; ++second) {
        EXPECT_TRUE(hit(arena));
        arena.run(1);
    }
}

TEST(Heroes, TheHuntersDashLoosesHisBowAndMakesHitsCriticalForAMoment) {
    Arena arena = arena_for(hunter);
    arena.add_post({0, 300});
    arena.run(0.5);
    ASSERT_EQ(arena.all<WeaponFired>().size(), 1U);
    arena.tick({.move = {0, -1}, .dash = true});
    EXPECT_EQ(arena.all<WeaponFired>().size(), 2U);
    arena.tick({.dash = true});
    EXPECT_EQ(arena.all<WeaponFired>().size(), 2U) << "a dash that is not ready looses nothing";
    arena.run(3);
    std::vector<bool> criticals;
    std::ranges::transform(arena.all<field::MonsterHurt>(), std::back_inserter(criticals),
                           &field::MonsterHurt::critical);
    EXPECT_THAT(criticals, ElementsAre(false, true, false));
}

TEST(Heroes, OnlyTheScholarEvolvesAWeaponWithNoCharm) {
    for (const Index hero : {shaman, monk, hunter, scholar}) {
        Arena arena = arena_for(hero);
        arena.arm("jakdu", 2);
        EXPECT_FALSE(field::is_evolution(arena.world, field::draw_prize(arena.world)));
        arena.arm("jakdu", 3);
        EXPECT_EQ(field::is_evolution(arena.world, field::draw_prize(arena.world)), hero == scholar);
    }
}

/// Takes every card that there is, and returns the sizes of the first offer and of the arsenal.
std::pair<std::size_t, std::size_t> take_all(field::World& world, std::set<std::string>& dealt) {
    world.build.picks_owed = 60;
    field::deal_cards(world);
    const std::size_t cards = world.build.offer.size();
    while (!world.build.offer.empty()) {
        for (const Card& card : world.build.offer) {
            dealt.insert(field::item_name(world, card));
        }
        field::answer_offer(world, {.pick = 0});
    }
    return {cards, world.build.weapons.size()};
}

TEST(Heroes, TheScholarSeesFourCardsAndCarriesFourWeapons) {
    std::set<std::string> dealt;
    for (const Index hero : {shaman, monk, hunter, scholar}) {
        Arena arena = arena_for(hero);
        const auto [cards, weapons] = take_all(arena.world, dealt);
        EXPECT_EQ(cards, hero == scholar ? 4U : 3U);
        EXPECT_EQ(weapons, hero == scholar ? 4U : 6U);
    }
}

/// The locked weapons and charms that twenty runs deal.
std::set<std::string> locked_but_dealt(RunConfig config) {
    Content content = gifted_meadow();
    content.arsenal = shipped().arsenal;
    std::set<std::string> dealt;
    for (config.seed = 1; config.seed <= 20; ++config.seed) {
        field::World world(content, config);
        take_all(world, dealt);
    }
    std::set<std::string> locked;
    const auto note = [&](const auto& item) {
        if (item.locked && dealt.contains(item.id)) {
            locked.insert(item.id);
        }
    };
    std::ranges::for_each(content.arsenal.weapons, note);
    std::ranges::for_each(content.arsenal.charms, note);
    return locked;
}

TEST(Unlocks, WhatIsLockedIsDealtOnlyOnceUnlockedOrToItsOwnHero) {
    EXPECT_THAT(locked_but_dealt({}), testing::IsEmpty());
    EXPECT_THAT(locked_but_dealt({.unlocks = {.weapons = std::uint64_t{1} << weapon_called("sotdae")}}),
                ElementsAre("sotdae"));
    EXPECT_THAT(locked_but_dealt({.hero = hunter}), ElementsAre("hawk_feather", "horn_bow"));
    EXPECT_EQ(locked_but_dealt({.unlocks = content::whole_arsenal}).size(), 7U);
}

TEST(Unlocks, PerksCountFromTheStartAndOutlastACharm) {
    content::Unlocks perks{.rerolls = 1, .skips = 2, .banishes = 3};
    perks.boons.at(static_cast<std::size_t>(content::Boon::health)) = 10;
    Arena arena({.unlocks = perks});
    EXPECT_EQ(field::uses_left(arena.world, field::Verdict::reroll), 4);
    EXPECT_EQ(field::uses_left(arena.world, field::Verdict::skip), 5);
    EXPECT_EQ(field::uses_left(arena.world, field::Verdict::banish), 6);
    EXPECT_EQ(arena.world.player.health, 110);
    const Index ginseng = content::find_id(content::ids_of(shipped().arsenal.charms), "ginseng", "");
    field::apply_card(arena.world, {Card::Kind::charm, ginseng, 1});
    EXPECT_EQ(arena.world.max_health(), 145);
}

void expect_rising(const std::vector<double>& figures, const std::string& what) {
    EXPECT_LT(figures.at(0), figures.at(1)) << what;
    EXPECT_LT(figures.at(1), figures.at(2)) << what;
}

TEST(Difficulties, EachHitsHarderAndHasTougherMonstersThanTheLast) {
    std::map<std::string, std::vector<double>> figures;
    for (const Difficulty difficulty : difficulties) {
        Arena arena({.difficulty = difficulty});
        hit(arena, 20);
        figures["damage"].push_back(100 - arena.world.player.health);
        for (const char* sprite : {"dokkaebi_low", "gomokjang", "white_tiger"}) {
            const Index row = arena.row(arena.add(sprite, {600, 0}));
            figures[sprite].push_back(arena.world.horde.health[row]);
            EXPECT_EQ(arena.world.health_share(row), 1) << sprite;
        }
    }
    for (const auto& [what, three] : figures) {
        expect_rising(three, what);
    }
    EXPECT_EQ(figures["damage"][1], 20);
    EXPECT_EQ(figures["white_tiger"][1], 225'000);
}

TEST(Difficulties, HardSendsMoreAndEachLeavesFewerPotions) {
    std::vector<std::size_t> crowds;
    std::vector<double> kills_for_a_potion;
    for (const Difficulty difficulty : difficulties) {
        Arena arena({.invulnerable = true, .unarmed = true, .difficulty = difficulty});
        arena.content.field.waves = {{.per_second = 400, .most_alive = 400, .families = {0}, .ranks = {1, 0, 0}}};
        arena.content.field.drops.potion_chance[0] = 0.2F;
        arena.content.field.drops.most_potions = 1000;
        arena.run(1.5);
        crowds.push_back(arena.world.horde.size());
        std::ranges::fill(arena.world.horde.health, 0);
        field::remove_dead(arena.world);
        kills_for_a_potion.push_back(arena.world.tally.kills / static_cast<double>(arena.world.drops.potions.size()));
    }
    EXPECT_LE(crowds[0], crowds[1]);
    EXPECT_LT(crowds[1], crowds[2]);
    expect_rising(kills_for_a_potion, "kills for a potion");
}

TEST(Difficulties, TheyHoldInTheParade) {
    std::vector<double> healths;
    for (const Difficulty difficulty : difficulties) {
        Arena arena({.parade = true, .difficulty = difficulty});
        healths.push_back(arena.world.horde.health[arena.row(arena.add("dokkaebi_medium", {600, 0}))]);
    }
    expect_rising(healths, "health");
}

/// Half a minute of circling, standing and dashing.
std::uint64_t hash_after_a_while(const RunConfig& config) {
    field::World world(shipped(), config);
    while (!world.over() && world.now() < 30 * one_second) {
        const bool stands = world.now() / (5 * one_second) % 2 == 0;
        field::step(world, {.move = stands ? Vec2{} : direction(to_seconds(world.now()) * 90),
                            .dash = world.now() % (7 * one_second) == 0,
                            .pick = 0});
    }
    return field::hash(world);
}

TEST(Heroes, EachOnEachDifficultyPlaysARunOfItsOwnThatTheInputsFix) {
    std::set<std::uint64_t> hashes;
    for (const Index hero : {shaman, monk, hunter, scholar}) {
        for (const Difficulty difficulty : difficulties) {
            const RunConfig config{.seed = 5, .hero = hero, .difficulty = difficulty};
            const std::uint64_t hash = hash_after_a_while(config);
            EXPECT_EQ(hash_after_a_while(config), hash);
            hashes.insert(hash);
        }
    }
    EXPECT_EQ(hashes.size(), 12U);
}

}  // namespace
}  // namespace gwimun::test
