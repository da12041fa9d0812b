#include "view/station/hud_tallies.hpp"

#include <gmock/gmock.h>

namespace gwimun::view::indoors {
namespace {

using station::Weapon;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

station::ActorDied death(Index breed, Weapon weapon = Weapon::pistol, bool head = false) {
    return {{Id{1}, breed, {}}, Id::player, weapon, head, {}};
}

std::vector<Index> breeds(const KillLog& log) {
    std::vector<Index> all;
    std::ranges::transform(log.rows(), std::back_inserter(all), &KillLog::Row::breed);
    return all;
}

station::ActorHurt hit(std::uint32_t target, int amount, Vec3 at = {}) {
    return {{Id{target}, 0, {}}, Id::player, Weapon::rifle, amount, at, {}, content::HitZone::body, false};
}

/// With a wall across x = 5.
std::vector<int> amounts(const DamageNumbers& numbers, Time now) {
    std::vector<int> all;
    numbers.each_shown(
        now, [](Vec3 at) { return at.x < 5; },
        [&](const DamageNumbers::Number& number) { all.push_back(number.amount); });
    return all;
}

TEST(KillLog, ARepeatJoinsItsRowAndBringsItToTheTop) {
    KillLog log;
    log.add(death(1), false, 0);
    log.add(death(2), false, 0);
    log.add(death(1), false, one_second);
    EXPECT_THAT(breeds(log), ElementsAre(1, 2));
    EXPECT_EQ(log.rows()[0].count, 2);
    EXPECT_EQ(log.rows()[1].count, 1);
}

TEST(KillLog, AnotherWeaponOrAHeadshotHasItsOwnRow) {
    KillLog log;
    log.add(death(1), false, 0);
    log.add(death(1, Weapon::shove), false, 0);
    log.add(death(1, Weapon::pistol, true), false, 0);
    ASSERT_EQ(log.rows().size(), 3U);
    EXPECT_TRUE(log.rows()[0].head);
    EXPECT_EQ(log.rows()[1].weapon, Weapon::shove);
}

TEST(KillLog, KeepsFiveRowsAndDropsTheOldestThatIsNotNamed) {
    KillLog log;
    for (Index breed = 0; breed < 8; ++breed) {
        log.add(death(breed), breed == 0, 0);
    }
    EXPECT_THAT(breeds(log), ElementsAre(7, 6, 5, 4, 0));
}

TEST(KillLog, KeepsFiveRowsEvenOfNamed) {
    KillLog log;
    for (Index breed = 0; breed < 6; ++breed) {
        log.add(death(breed), true, 0);
    }
    EXPECT_THAT(breeds(log), ElementsAre(5, 4, 3, 2, 1));
}

TEST(KillLog, ARowLastsFromItsLatestKill) {
    KillLog log;
    log.add(death(1), false, 0);
    log.add(death(2), false, 0);
    log.add(death(1), false, one_second);
    log.expire(KillLog::lasts);
    EXPECT_THAT(breeds(log), ElementsAre(1));
    log.expire(KillLog::lasts + one_second);
    EXPECT_THAT(breeds(log), IsEmpty());
}

TEST(DamageNumbers, ABurstIsOneNumberForEachTarget) {
    DamageNumbers numbers;
    Time now = 0;
    for (int shot = 0; shot < 20; ++shot, now += one_second / 10) {
        numbers.add(hit(1, 28), now);
        numbers.add(hit(2, 3), now);
    }
    EXPECT_THAT(amounts(numbers, now), UnorderedElementsAre(560, 60));
}

TEST(DamageNumbers, APauseStartsAnotherAndEachEndsInItsTime) {
    DamageNumbers numbers;
    numbers.add(hit(1, 22), 0);
    numbers.add(hit(1, 44), DamageNumbers::merges_for);
    EXPECT_THAT(amounts(numbers, DamageNumbers::merges_for), UnorderedElementsAre(22, 44));
    EXPECT_THAT(amounts(numbers, DamageNumbers::lasts), ElementsAre(44));
}

TEST(DamageNumbers, AFullPoolReusesItsOldest) {
    DamageNumbers numbers;
    for (int target = 1; target <= 40; ++target) {
        numbers.add(hit(static_cast<std::uint32_t>(target), target), target);
    }
    const std::vector<int> shown = amounts(numbers, 40);
    ASSERT_EQ(shown.size(), DamageNumbers::pool_size);
    EXPECT_EQ(std::ranges::min(shown), 41 - std::ssize(shown));
}

TEST(DamageNumbers, NoneShowsBehindAWallOrForAnothersHit) {
    DamageNumbers numbers;
    station::ActorHurt talisman = hit(3, 30);
    talisman.source = Id{9};
    numbers.add(hit(1, 10, {4, 0, 0}), 0);
    numbers.add(hit(2, 20, {6, 0, 0}), 0);
    numbers.add(talisman, 0);
    EXPECT_THAT(amounts(numbers, 0), ElementsAre(10));
}

TEST(HitMark, TellsHeadFromArmourFromBody) {
    station::ActorHurt shot = hit(1, 1);
    EXPECT_EQ(HitMark::of(shot), HitMark::Kind::body);
    shot.armoured = true;
    EXPECT_EQ(HitMark::of(shot), HitMark::Kind::armour);
    shot.zone = content::HitZone::head;
    EXPECT_EQ(HitMark::of(shot), HitMark::Kind::head);
}

TEST(HitMark, OnlyAKillOutstaysTheHitsThatFollowIt) {
    HitMark mark;
    mark.strike(HitMark::Kind::head, 0);
    mark.strike(HitMark::Kind::body, 0);
    EXPECT_EQ(mark.kind, HitMark::Kind::head);
    mark.strike(HitMark::Kind::body, one_tick);
    EXPECT_EQ(mark.kind, HitMark::Kind::body);

    mark.strike(HitMark::Kind::kill, one_second);
    mark.strike(HitMark::Kind::head, one_second + one_tick);
    EXPECT_EQ(mark.kind, HitMark::Kind::kill);
    EXPECT_EQ(mark.at, one_second);
    mark.strike(HitMark::Kind::body, one_second + mark.lasts());
    EXPECT_EQ(mark.kind, HitMark::Kind::body);
}

}  // namespace
}  // namespace gwimun::view::indoors
