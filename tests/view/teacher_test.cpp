// Which prompt the Station shows, and when. Nothing is drawn.
#include "view/station/teacher.hpp"

#include <gtest/gtest.h>

#include <map>

#include "bots/station_bot.hpp"
#include "content/station/bag_rules.hpp"
#include "station/bag.hpp"
#include "station/precinct.hpp"
#include "station/supply.hpp"

namespace gwimun::test {
namespace {

using view::indoors::Lesson;
using view::indoors::lesson_names;
using view::indoors::Taught;
using view::indoors::Teacher;
using Kind = content::FixtureDef::Kind;

Taught all_but(std::initializer_list<Lesson> lessons) {
    Taught taught = ~Taught{};
    for (const Lesson lesson : lessons) {
        taught.reset(static_cast<std::size_t>(lesson));
    }
    return taught;
}

/// A player in the middle of the lobby, facing east, who knows all but some lessons.
struct Pupil : Precinct {
    explicit Pupil(const Taught& known) : Precinct({.run = {.invulnerable = true}}), taught(known) {
        stand(in("atrium", 6, 7));
        teacher.emplace(world, taught);
    }

    /// Returns the lesson that is showing at the end.
    std::optional<Lesson> play(double seconds, const Input& input = {}) {
        const auto follow = [this] {
            teacher->follow();
            return false;
        };
        run_until(seconds, follow, input);
        return teacher->lesson();
    }

    void carry(Item item) { stow(rules, player.inventory, {item, 1}); }
    Vec3 ahead(float metres) const { return body.at + Vec3{metres, 0, 0}; }
    void face_a(Kind kind) {
        const auto& fixture = *std::ranges::find(world.building.fixtures, kind, &content::FixtureDef::kind);
        stand(fixture.front);
        look_at(fixture.handle);
    }

    Taught taught;
    std::optional<Teacher> teacher;
};

struct Case {
    Lesson lesson;
    std::function<void(Pupil&)> cause;
    std::optional<Input> answer;
};

Input ordering(Order::Verb verb, Index from = 0) { return {.order = Order{.verb = verb, .from = from}}; }

std::vector<Case> cases() {
    const auto monster = [](const char* sprite, float metres) {
        return [=](Pupil& pupil) { pupil.add_post(pupil.ahead(metres), sprite); };
    };
    const auto given = [](Item item) { return [=](Pupil& pupil) { pupil.player.inventory[item] = 1; }; };
    const auto carried = [](Item item) { return [=](Pupil& pupil) { pupil.carry(item); }; };
    const auto faced = [](Kind kind) { return [=](Pupil& pupil) { pupil.face_a(kind); }; };
    const auto hurt = [](Pupil& pupil) {
        pupil.carry(Item::bandage);
        pupil.player.health.points = 50;
    };
    const auto materials = [](Pupil& pupil) {
        pupil.carry(Item::cloth);
        pupil.carry(Item::alcohol);
    };
    const auto watched = [](Pupil& pupil) {
        pupil.power_up();
        pupil.face_a(Kind::camera);
    };
    const auto ring = [](Pupil& pupil) {
        std::erase_if(pupil.breed("gomokjang").moves, [](const content::MoveDef& move) { return move.id != "radial"; });
        pupil.add_hunter("gomokjang", pupil.ahead(7));
    };
    const auto lying = [](Pupil& pupil) {
        drop(pupil.world, {Item::scrap, 1}, pupil.ahead(1));
        pupil.look_at(pupil.world.pickups.back().at);
    };
    const auto late = [](Pupil& pupil) { pupil.world.clocks.world.now = 50 * one_second; };
    const auto& recipes = shipped().station->bag->recipes;
    const auto bandage = static_cast<Index>(
        std::ranges::find(recipes, Item::bandage, [](const content::Recipe& one) { return one.makes.item; }) -
        recipes.begin());
    return {{Lesson::ring, ring, pressing(Action::jump)},
            {Lesson::toad, monster("toad", 7), {}},
            {Lesson::shove, monster("dokkaebi_low", 1.5F), pressing(Action::shove)},
            {Lesson::fire, monster("dokkaebi_low", 7), pressing(Action::fire)},
            {Lesson::aim, monster("dokkaebi_low", 7), pressing(Action::aim)},
            {Lesson::reload, [](Pupil& pupil) { pupil.player.combat.magazines[0] = 2; }, pressing(Action::reload)},
            {Lesson::heal, hurt, pressing(Action::heal)},
            {Lesson::camera, watched, {}},
            {Lesson::warp, given(Item::bell), pressing(Action::warp)},
            {Lesson::flashlight, given(Item::flashlight), pressing(Action::flashlight)},
            {Lesson::take, lying, pressing(Action::use)},
            {Lesson::cylinder, faced(Kind::cylinder), {}},
            {Lesson::bench, faced(Kind::bench), pressing(Action::use)},
            {Lesson::shrine, faced(Kind::shrine), {}},
            {Lesson::search, faced(Kind::stash), {}},
            {Lesson::craft, materials, ordering(Order::Verb::craft, bandage)},
            {Lesson::wear, carried(Item::vest), ordering(Order::Verb::use)},
            {Lesson::fit, carried(Item::laser), ordering(Order::Verb::fit)},
            {Lesson::bag, carried(Item::scrap), {}},
            {Lesson::crouch, monster("dokkaebi_low", -9), pressing(Action::crouch)},
            {Lesson::sprint, late, pressing(Action::sprint, {0, 1})},
            {Lesson::map, [](Pupil& pupil) { std::ranges::fill(pupil.world.visited, 1); }, {}}};
}

TEST(Teaching, EachLessonWaitsUntilItIsUsefulAndGoesOnceItIsDone) {
    const std::vector<Case> all = cases();
    EXPECT_EQ(all.size() + 2, lesson_names.size()) << "all but moving and looking";
    for (const Case& one : all) {
        SCOPED_TRACE(lesson_names.at(static_cast<std::size_t>(one.lesson)));
        Pupil pupil(all_but({one.lesson}));
        pupil.world.pickups.clear();
        EXPECT_EQ(pupil.play(1.5), std::nullopt);
        one.cause(pupil);
        if (one.lesson == Lesson::crouch) {
            pupil.world.actors.back().yaw = 180;
        }
        EXPECT_EQ(pupil.play(one.lesson == Lesson::ring ? 1 : 0.1), one.lesson);
        if (one.answer) {
            EXPECT_EQ(pupil.play(one.answer->order ? tick_seconds : 0.5, *one.answer), std::nullopt);
            EXPECT_EQ(pupil.play(4), std::nullopt);
        }
    }
}

TEST(Teaching, ARunOpensWithMovingAndThenLooking) {
    Pupil pupil(all_but({Lesson::move, Lesson::look}));
    EXPECT_EQ(pupil.play(2), Lesson::move);
    EXPECT_EQ(pupil.play(1.2, forward), std::nullopt);
    EXPECT_EQ(pupil.play(2), Lesson::look);
    pupil.look.yaw += 60;
    EXPECT_EQ(pupil.play(0.1), std::nullopt);
}

TEST(Teaching, WhatThePlayerHasDoneUnaskedIsNeverTaught) {
    Pupil pupil(all_but({Lesson::shove, Lesson::bag}));
    pupil.play(1, pressing(Action::shove));
    pupil.teacher->pass(Lesson::bag);
    pupil.carry(Item::scrap);
    pupil.add_post(pupil.ahead(1.5F));
    EXPECT_EQ(pupil.play(2), std::nullopt);
}

TEST(Teaching, AnUrgentLessonCutsInAndAnIdleOneWaitsOutTheFight) {
    Pupil pupil(all_but({Lesson::bag, Lesson::fire, Lesson::shove}));
    pupil.carry(Item::scrap);
    ASSERT_EQ(pupil.play(2), Lesson::bag);
    const Id far = pupil.add_post(pupil.ahead(4));
    EXPECT_EQ(pupil.play(0.05), Lesson::fire);
    const Id near = pupil.add_post(pupil.ahead(1.5F));
    EXPECT_EQ(pupil.play(0.05), Lesson::shove);
    EXPECT_EQ(pupil.play(1, pressing(Action::shove)), Lesson::fire);
    EXPECT_EQ(pupil.play(4, pressing(Action::fire)), std::nullopt);
    pupil.hurt(far, 1e8F);
    pupil.hurt(near, 1e8F);
    EXPECT_EQ(pupil.play(0.1), Lesson::bag);
}

TEST(Teaching, NothingThatWasShownComesBackInTheNextRun) {
    Pupil first(all_but({Lesson::move, Lesson::bag}));
    ASSERT_EQ(first.play(2), Lesson::move);
    Pupil second(first.taught);
    EXPECT_EQ(second.play(3), std::nullopt);
    second.carry(Item::scrap);
    EXPECT_EQ(second.play(0.1), Lesson::bag);
}

TEST(Teaching, NoLessonNagsThroughTheFirstMinutesOfAnyBot) {
    for (const char* name : {"idle", "novice", "skilled"}) {
        World world(shipped(), {.seed = 2, .invulnerable = true});
        bots::StationBot bot(shipped().bots.at(name), 2);
        Taught taught;
        Teacher teacher(world, taught);
        std::map<Lesson, Time> shown;
        while (world.now() < 120 * one_second) {
            step(world, bot.decide(world));
            teacher.follow();
            if (const std::optional<Lesson> lesson = teacher.lesson()) {
                shown[*lesson] += one_tick;
            }
        }
        EXPECT_GE(shown.size(), 4U) << name;
        for (const auto& [lesson, time] : shown) {
            EXPECT_LE(time, Teacher::patience + one_second / 10) << lesson_names.at(static_cast<std::size_t>(lesson));
        }
    }
}

TEST(Teaching, EveryLessonIsOneShortLineInBothLanguages) {
    for (const content::Phrases& phrases : shipped().texts.languages) {
        for (const char* name : lesson_names) {
            const std::string& line = phrases[std::string("station.lessons.") + name];
            const auto starts_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
            EXPECT_LE(std::ranges::count_if(line, starts_letter), 52) << line;
        }
    }
}

}  // namespace
}  // namespace gwimun::test
