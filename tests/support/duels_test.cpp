// The named's signatures and traits. Both modes run each of these tests.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/angle.hpp"
#include "support/duel.hpp"

namespace gwimun::test {
namespace {

using What = combat::Sign::What;

constexpr double reaction = 0.3;

bool is_marked(const Duel& duel, Vec2 point, float margin) {
    return std::ranges::any_of(duel.sorcery().patches, [&](const combat::Patch& patch) {
        const bool harmless = patch.landed && duel.stage().move_of(patch.origin).damage == 0;
        return !harmless && patch.covers(point, margin);
    });
}

/// On foot, by the shortest way that is not backwards.
void leave_the_marks(Duel& duel) {
    constexpr float margin = 10;
    const Vec2 from = duel.at();
    for (int stride = 1; stride < 60; ++stride) {
        const float far = 5 * static_cast<float>(stride);
        for (const float degrees : {90.0F, -90.0F, 60.0F, -60.0F, 30.0F, -30.0F}) {
            if (!is_marked(duel, from + direction(degrees) * far, margin)) {
                duel.run_until(3, [&] { return !within(duel.at(), from, far); }, {.move = direction(degrees)});
                return;
            }
        }
    }
}

void keep_moving(Duel& duel) {
    for (int turn = 0; turn < 24; ++turn) {
        duel.run(0.15, {.move = direction(45 * static_cast<float>(turn))});
    }
}

void keep_sidestepping(Duel& duel) { duel.run(2, {.move = {0, 1}}); }

bool is_hurt(const Duel& duel) { return duel.record.damage > 0; }
bool is_slowed(const Duel& duel) { return duel.record.slowest < 1; }
bool is_blinded(const Duel& duel) { return duel.sorcery().afflictions.blind_until > 0; }
bool was_held(const Duel& duel) { return duel.count(What::held) > 0; }

/// The last of `moves` is the one under test.
struct Lesson {
    const char* named;
    std::vector<std::string_view> moves;
    std::vector<bool (*)(const Duel&)> costs;
    void (*counter)(Duel&);
};

/// Plays one use of the move. With `heeded`, she starts the counter a reaction time after its tell.
void sit(Duel& duel, const Lesson& lesson, float range, bool raging, bool heeded) {
    duel.restart();
    const Id id = duel.add_caster(lesson.named, lesson.moves, {range, 0});
    for (content::MoveDef& move : duel.bestiary().breeds[duel.breed(lesson.named)].moves) {
        move.cooldown = 600 * one_second;
    }
    if (raging) {
        duel.enrage(id);
    }
    ASSERT_TRUE(duel.run_until(
        6, [&] { return !duel.record.tells.empty() && duel.record.tells.back().move == lesson.moves.size() - 1; }));
    const Time ends = duel.now() + 3 * one_second;
    duel.run(reaction);
    if (heeded) {
        lesson.counter(duel);
    }
    duel.run_until(3, [&] { return duel.now() >= ends; });
}

void expect_to_teach(Duel& duel, const Lesson& lesson) {
    for (const float range : {200.0F, 300.0F, 390.0F}) {
        for (const bool raging : {false, true}) {
            for (const bool heeded : {false, true}) {
                SCOPED_TRACE(fmt::format("from {} px, raging {}, heeded {}", range, raging, heeded));
                sit(duel, lesson, range, raging, heeded);
                for (const auto cost : lesson.costs) {
                    EXPECT_EQ(cost(duel), !heeded);
                }
            }
        }
    }
}

TEST_P(Duels, TheChargeHurtsUnlessSidestepped) {
    expect_to_teach(*make(), {"hongkakchu", {"charge"}, {is_hurt}, leave_the_marks});
}

TEST_P(Duels, IceFreezesWhoeverDoesNotKeepMoving) {
    expect_to_teach(*make(), {"hanwolryeong", {"ice"}, {is_hurt, was_held}, keep_moving});
}

TEST_P(Duels, FrostSlowsWhoeverDoesNotKeepMoving) {
    expect_to_teach(*make(), {"hanwolryeong", {"frost"}, {is_hurt, is_slowed}, keep_sidestepping});
}

TEST_P(Duels, GloomBlindsWhoeverStaysInThePool) {
    expect_to_teach(*make(), {"amhonryeong", {"gloom"}, {is_hurt, is_blinded}, leave_the_marks});
}

TEST_P(Duels, TheAmbushHurtsWhoeverDoesNotMoveOnTheLaugh) {
    expect_to_teach(*make(), {"heuiguryeong", {"ambush"}, {is_hurt}, keep_sidestepping});
}

TEST_P(Duels, TheCharmTakesWhoeverStaysInTheGaze) {
    expect_to_teach(*make(), {"hyeolmihowang", {"charm"}, {is_hurt, was_held}, leave_the_marks});
}

TEST_P(Duels, RootsBindWhoeverStaysOnTheMark) {
    expect_to_teach(*make(), {"gomokjang", {"roots"}, {is_hurt, was_held}, leave_the_marks});
}

TEST_P(Duels, TheFloodSlowsWhoeverDoesNotStayDry) {
    expect_to_teach(*make(), {"simyeongaek", {"flood"}, {is_slowed}, leave_the_marks});
}

TEST_P(Duels, HeSurfacesUnderWhoeverIgnoresTheRipples) {
    expect_to_teach(*make(), {"simyeongaek", {"flood", "surface"}, {is_hurt}, leave_the_marks});
}

TEST_P(Duels, TheShockwaveHurtsBesideTheLane) {
    const auto duel = make();
    duel->add_caster("hongkakchu", {"charge"}, {450, 0});
    duel->run(reaction);
    const combat::Patch lane = duel->sorcery().patches.at(0);
    const combat::Patch wave = duel->sorcery().patches.at(1);
    const Vec2 beside = wave.spot.at + Vec2{wave.radius / 2, (lane.radius + wave.radius) / 2 - 10};
    duel->run_until(2, [&] { return within(duel->at(), beside, 6); }, {.move = unit(beside - duel->at())});
    duel->run_until(3, [&] { return duel->now() >= wave.lands_at - one_tick; });
    EXPECT_FALSE(is_hurt(*duel));
    duel->run(0.1);
    EXPECT_TRUE(is_hurt(*duel));
}

TEST_P(Duels, AWallStunsTheChargerAndThenThereIsNoShockwave) {
    for (const Duel::Ground ground : {Duel::Ground::open, Duel::Ground::wall_behind}) {
        const bool walled = ground == Duel::Ground::wall_behind;
        const auto duel = make(ground);
        const Id id = duel->add(duel->breed("hongkakchu"), {300, 0});
        duel->run(reaction);
        leave_the_marks(*duel);
        ASSERT_TRUE(duel->run_until(3, [&] { return !duel->mind(id).charging(); }));
        EXPECT_EQ(duel->count(What::crashed), walled ? 1 : 0);
        EXPECT_EQ(duel->count(What::landed), walled ? 0 : 1);
        const Vec2 stopped = duel->stage().find(id).value().at;
        duel->run(2.4);
        EXPECT_EQ(within(duel->stage().find(id).value().at, stopped, 10) && duel->record.tells.size() == 1, walled);
        EXPECT_TRUE(duel->run_until(2, [&] { return duel->record.tells.size() > 1; })) << "he comes round";
    }
}

TEST_P(Duels, NothingPushesOrStaggersTheCharger) {
    const auto duel = make();
    const Id id = duel->add_caster("hongkakchu", {"charge"}, {300, 0});
    const float lane = duel->at().y;
    const auto off_lane = [&] {
        duel->push(id, {0, -1});
        return std::abs(duel->stage().find(id).value().at.y - lane) > 1;
    };
    duel->run(reaction);
    duel->strike(id, 500);
    EXPECT_TRUE(duel->run_until(3, [&] { return !duel->mind(id).charging() || off_lane(); }));
    EXPECT_EQ(duel->count(What::landed), 1);
    EXPECT_TRUE(duel->run_until(1, off_lane));
}

TEST_P(Duels, TheAmbusherAppearsBehindHerOrAtHerSideIfAWallIsThere) {
    const auto duel = make(Duel::Ground::wall_behind);
    for (const bool backed_up : {false, true}) {
        duel->restart();
        duel->run(1, {.move = {backed_up ? -1.0F : 1.0F, 0}});
        duel->tick({.move = {1, 0}});
        const Id id = duel->add(duel->breed("heuiguryeong"), {400, 0});
        ASSERT_TRUE(duel->run_until(1, [&] { return duel->count(What::appeared) == 1; }));
        EXPECT_GT(length(duel->offset(id)), 30);
        EXPECT_EQ(unit(duel->offset(id)).x < -0.9F, !backed_up);
    }
}

TEST_P(Duels, TheCharmDragsHerTowardItsMakerWhicheverWaySheWalks) {
    const auto duel = make();
    const Id id = duel->add_caster("hyeolmihowang", {"charm"}, {350, 0});
    ASSERT_TRUE(duel->run_until(2, [&] { return duel->held(); }));
    duel->run(2, {.move = {-1, 0}});
    EXPECT_LT(duel->offset(id).x, 320);
}

TEST_P(Duels, APoolsBitesAreNoShelterFromOtherHarm) {
    const auto duel = make();
    duel->add_caster("amhonryeong", {"gloom"}, {300, 0});
    duel->run(4.2);
    const int bites = duel->record.damage;
    duel->restart();
    duel->add_caster("amhonryeong", {"gloom", "basic"}, {300, 0});
    duel->run(4.2);
    EXPECT_GT(duel->record.damage, bites);
}

TEST_P(Duels, TreesBarTheWayUntilOneIsBroken) {
    const auto duel = make();
    duel->add_caster("gomokjang", {"trees"}, {300, 0});
    const Vec2 stood = duel->at();
    ASSERT_TRUE(duel->run_until(2, [&] { return duel->sorcery().conjured.size() == 5; }));
    const Id tree = duel->sorcery().conjured[2].id;
    const Vec2 gap = (duel->offset(tree) + duel->offset(duel->sorcery().conjured[1].id)) / 2;
    duel->run(2, {.move = unit(gap)});
    duel->tick({.move = unit(gap), .struggle = true});
    duel->run(0.5, {.move = unit(gap)});
    EXPECT_LT(dot(duel->at() - stood, unit(gap)), length(gap));
    EXPECT_FALSE(is_hurt(*duel));
    ASSERT_TRUE(duel->run_until(4, [&] { return !duel->stage().find(tree); }, {.aim = unit(duel->offset(tree))}));
    EXPECT_EQ(duel->count(What::dismissed), 0);
    duel->run(1.2, {.move = unit(gap)});
    EXPECT_GT(dot(duel->at() - stood, unit(gap)), length(gap) + 20);
    EXPECT_TRUE(duel->run_until(9, [&] { return duel->sorcery().conjured.empty(); }));
}

TEST_P(Duels, SheTakesAPlaceAmongDoublesThatHurtAndThatGoWhenSheFalls) {
    for (const bool heeded : {false, true}) {
        const auto duel = make();
        const Id id = duel->add_caster("hyeolmihowang", {"doubles"}, {400, 0});
        ASSERT_TRUE(duel->run_until(2, [&] { return duel->sorcery().conjured.size() == 2; }));
        EXPECT_NEAR(length(duel->offset(id)), length(duel->offset(duel->sorcery().conjured[0].id)), 45);
        duel->run(reaction);
        duel->strike(id, heeded ? 10'000 : 1);
        duel->run(5);
        EXPECT_EQ(duel->count(What::dismissed), heeded ? 2 : 0);
        EXPECT_EQ(duel->sorcery().conjured.empty(), heeded);
        EXPECT_EQ(is_hurt(*duel), !heeded);
    }
}

TEST_P(Duels, AShieldIsOnTopOfTheRowsHealthAndGoesFirst) {
    const auto duel = make();
    constexpr std::array rows{1600, 2080, 2560};
    for (const auto& [sprite, tenths] : {std::pair{"hongkakchu", 3}, {"gomokjang", 6}, {"amhonryeong", 0}}) {
        for (Index tier = 0; tier < 3; ++tier) {
            duel->restart();
            const Id id = duel->add(duel->breed(sprite, tier), {300, 0});
            const int shield = rows.at(tier) * tenths / 10;
            for (int dealt = 0; dealt < rows.at(tier) - 200;) {
                dealt += duel->strike(id, 70);
                duel->tick({});
                ASSERT_EQ(duel->health(id), rows.at(tier) - std::max(0, dealt - shield)) << sprite;
                ASSERT_EQ(duel->count(What::shield_broke), shield > 0 && dealt >= shield ? 1 : 0) << sprite;
            }
        }
    }
}

/// Its speed in each tenth of a second, as a factor of her walk.
std::vector<float> paces_of(Duel& duel, Id id, int tenths) {
    std::vector<float> paces;
    for (int tenth = 0; tenth < tenths; ++tenth) {
        const Vec2 before = duel.stage().find(id).value().at;
        duel.run(0.1);
        paces.push_back(distance(before, duel.stage().find(id).value().at) * 10 / duel.walk());
    }
    return paces;
}

TEST_P(Duels, TheMaskSprintsFasterThanSheWalksAndTheTotemPlodsInHops) {
    const auto duel = make();
    const std::vector<float> mask = paces_of(*duel, duel->add_walker("heuiguryeong", {600, 0}), 15);
    EXPECT_GT(std::ranges::max(mask), 1.1);
    EXPECT_LT(mask.back(), 1);
    const Id totem = duel->add_walker("gomokjang", {600, 0});
    EXPECT_GE(std::ranges::count(paces_of(*duel, totem, 26), 0.0F), 8);
    EXPECT_LT(length(duel->offset(totem)), 500);
    EXPECT_GT(length(duel->offset(totem)), 600 - 2.6F * 90);
}

TEST_P(Duels, TheMaidenAndTheSpiritKeepTheirRange) {
    const auto duel = make();
    for (const char* sprite : {"hanwolryeong", "amhonryeong"}) {
        for (const float range : {120.0F, 500.0F}) {
            const Id id = duel->add_walker(sprite, {range, 0});
            duel->run(4);
            EXPECT_NEAR(length(duel->offset(id)), 255, 55) << sprite << " from " << range;
        }
    }
}

TEST_P(Duels, TheDrownedOneOutrunsHerOnlyInWater) {
    const auto duel = make();
    EXPECT_LT(std::ranges::max(paces_of(*duel, duel->add_walker("simyeongaek", {400, 0}), 20)), 1);
    duel->restart();
    std::vector<content::MoveDef>& moves = duel->bestiary().breeds[duel->breed("simyeongaek")].moves;
    std::erase_if(moves, [](const content::MoveDef& move) { return move.id != "flood"; });
    moves.at(0).radius = 600;
    EXPECT_GT(std::ranges::max(paces_of(*duel, duel->add(duel->breed("simyeongaek"), {400, 0}), 20)), 1.05);
}

/// In proportion to the area that a move marks.
float extent_of(Duel& duel, const char* sprite, const content::MoveDef& move, bool raging) {
    duel.restart();
    const Id id = duel.add_caster(sprite, {move.id}, {300, 0});
    if (raging) {
        duel.enrage(id);
    }
    duel.run(0.2);
    float area = 0;
    for (const combat::Patch& patch : duel.sorcery().patches) {
        area += square(patch.radius);
    }
    return area;
}

TEST_P(Duels, EachOpensWithItsSignatureAndMarksMoreGroundInARage) {
    const auto duel = make();
    for (const char* sprite : roster) {
        for (const float range : {110.0F, 300.0F, 560.0F}) {
            duel->restart();
            duel->add(duel->breed(sprite), {range, 0});
            ASSERT_TRUE(duel->run_until(5, [&] { return !duel->record.tells.empty(); }));
            EXPECT_EQ(duel->record.tells[0].move, 3U) << sprite << " from " << range;
        }
        const std::vector<content::MoveDef> moves = duel->bestiary().breeds[duel->breed(sprite)].moves;
        for (const content::MoveDef& move : moves) {
            if (move.kind >= content::MoveKind::charge && move.kind != content::MoveKind::surface) {
                EXPECT_GT(extent_of(*duel, sprite, move, true), extent_of(*duel, sprite, move, false)) << move.id;
            }
        }
    }
}

TEST_P(Duels, NoChainOfHoldsKeepsHerForMoreThan300MsAndHerWeaponsStayLive) {
    const auto duel = make();
    std::set<combat::Hold> holds;
    for (const bool hampered : {false, true}) {
        duel->restart();
        const std::array ids{duel->add_caster("hanwolryeong", {"ice"}, {300, 0}),
                             duel->add_caster("gomokjang", {"roots"}, {0, 200}),
                             duel->add_caster("hyeolmihowang", {"charm"}, {-300, 0})};
        const Vec2 home = duel->at();
        const auto tick = [&](Keys keys) {
            keys.move = within(duel->at(), home, 20) ? Vec2{} : unit(home - duel->at());  // A dash takes her away.
            if (hampered) {
                duel->hamper();
            }
            duel->tick(keys);
        };
        for (int wait = 0; wait < 90 * ticks_per_second; ++wait) {
            tick({});
            if (duel->held()) {
                holds.insert(duel->sorcery().afflictions.hold);
                tick({.struggle = true});
                for (int ticks = 2; ticks <= 78; ++ticks) {
                    tick({});
                    ASSERT_TRUE(ticks < 18 || !duel->held()) << "tick " << ticks << ", hampered " << hampered;
                }
            }
        }
        EXPECT_GE(duel->count(What::held), 3);
        EXPECT_EQ(duel->count(What::broke_out), duel->count(What::held));
        EXPECT_TRUE(std::ranges::all_of(ids, [&](Id id) { return duel->stage().find(id).has_value(); }));
    }
    EXPECT_EQ(holds.size(), 3U);

    for (const auto& [sprite, move] :
         {std::pair{"hanwolryeong", "ice"}, {"gomokjang", "roots"}, {"hyeolmihowang", "charm"}}) {
        duel->restart();
        const Id id = duel->add_caster(sprite, {move}, {0, -200});
        ASSERT_TRUE(duel->run_until(3, [&] { return duel->held(); })) << move;
        const Vec2 caught = duel->at();
        duel->run(1.4, {.move = {1, 0}, .aim = Vec2{0, -1}});
        EXPECT_TRUE(duel->held()) << move;
        EXPECT_LT(duel->health(id), 1600) << move;
        EXPECT_EQ(duel->at() == caught, std::string_view(move) != "charm") << move;
    }
}

}  // namespace
}  // namespace gwimun::test
