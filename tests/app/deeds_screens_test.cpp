#include <gmock/gmock.h>

#include "app/screens/deeds/run_deeds.hpp"
#include "app/screens/recipes.hpp"
#include "field/growth.hpp"
#include "field/spawns.hpp"
#include "support/device_rig.hpp"
#include "support/real_window.hpp"

namespace gwimun::test {
namespace {

using app::FieldChoice;
using app::FieldRecord;
using app::Next;
using content::Difficulty;
using platform::Action;
using testing::ElementsAre;
using Showing = app::RunScreen::Showing;

constexpr Vec2 begin_button{1020, 908};

void press(Rig& rig, std::initializer_list<Action> actions) {
    for (const Action action : actions) {
        rig.press(action);
    }
}

void pass_three_minutes(Rig& rig) {
    rig.world().clocks.world.now = 180 * one_second;
    rig.wait(0.1F);
}

void give_up(Rig& rig) {
    press(rig, {Action::pause, Action::up, Action::confirm});
    rig.wait(0.7F);
    ASSERT_EQ(rig.showing(), Showing::report);
}

FieldChoice playing(const Rig& rig) {
    return {rig.world().hero().id, rig.world().ground.id, rig.world().config.difficulty};
}

TEST(DeedScreens, EnterTwiceStartsARunAndALockedChoiceStartsNone) {
    Rig rig({no_horde});
    press(rig, {Action::confirm, Action::right, Action::confirm});
    EXPECT_EQ(rig.game.run(), nullptr);
    press(rig, {Action::left, Action::down, Action::left, Action::confirm});
    EXPECT_EQ(rig.game.run(), nullptr);
    press(rig, {Action::right, Action::down, Action::right, Action::confirm});
    EXPECT_EQ(rig.game.run(), nullptr);
    EXPECT_EQ(rig.context.profile, app::Profile{});

    rig.context.profile.choice = {"from_a_mod", "from_a_mod"};
    press(rig, {Action::back, Action::confirm, Action::confirm});
    ASSERT_NE(rig.game.run(), nullptr);
    EXPECT_FALSE(rig.game.has_overlay());
    EXPECT_EQ(playing(rig), (FieldChoice{"shaman", "village", Difficulty::normal}));
}

class DeedDevices : public DeviceRig {
protected:
    void expect_to_play(const FieldChoice& choice) {
        ASSERT_NE(rig.game.run(), nullptr);
        EXPECT_EQ(playing(rig), choice);
        EXPECT_EQ(rig.context.profile.choice, choice);
        rig.game.go(Next::title);
        pump(2);
    }
};

TEST_F(DeedDevices, KeysMouseAndPadEachChooseAndTheChoiceIsRemembered) {
    rig.context.profile.deeds = rig.content.deeds->ids();
    type({SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT,
          SDL_SCANCODE_RETURN});
    expect_to_play({"monk", "village", Difficulty::hard});
    for (const Vec2 at : {Vec2{270, 600}, {1080, 300}, {330, 770}, begin_button}) {
        click(at);
    }
    expect_to_play({"scholar", "village", Difficulty::easy});
    ASSERT_NO_FATAL_FAILURE(plug_in());
    for (const SDL_GameControllerButton button :
         {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
          SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A}) {
        tap(button);
    }
    expect_to_play({"hunter", "marsh", Difficulty::easy});
    type({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    ASSERT_NE(rig.game.run(), nullptr);
    EXPECT_TRUE(rig.world().config.parade);
    EXPECT_EQ(playing(rig), (FieldChoice{"hunter", "village", Difficulty::normal}));
    EXPECT_EQ(rig.context.profile.choice, (FieldChoice{"hunter", "marsh", Difficulty::easy}));
}

TEST(DeedScreens, ADeedIsKeptAtOnceAndARetryHasItsRewardAndTheSameChoice) {
    Rig rig({no_horde});
    rig.context.profile.deeds = {"pilgrim"};
    press(rig, {Action::confirm, Action::right, Action::confirm});
    const Index sword = rig.content.deeds->all.front().reward.item;
    pass_three_minutes(rig);
    EXPECT_THAT(rig.context.profile.deeds, ElementsAre("first_watch", "pilgrim", "untouched"));
    EXPECT_FALSE(field::is_in_pool(rig.world(), field::Card::Kind::weapon, sword));
    give_up(rig);
    rig.press(Action::confirm);
    EXPECT_TRUE(field::is_in_pool(rig.world(), field::Card::Kind::weapon, sword));
    EXPECT_EQ(rig.world().hero().id, "monk");
}

TEST(DeedScreens, EachDeedHasItsTurnOnTheBannerAndThenStandsBesideTheReport) {
    Rig rig({no_horde});
    rig.start({});
    rig.world().clocks.world.now = 180 * one_second;
    app::RunDeeds deeds(rig.context, rig.world());
    const auto drawn = [&](void (app::RunDeeds::*draw)() const) {
        rig.graphics.begin_frame(rig.size);
        (deeds.*draw)();
        rig.graphics.canvas.flush();
        return rig.graphics.capture().rgba;
    };
    const auto blank = drawn(&app::RunDeeds::draw_banner);
    EXPECT_TRUE(drawn(&app::RunDeeds::draw_beside_report) == blank);
    deeds.follow();
    for (const char* id : {"first_watch", "untouched"}) {
        deeds.advance(1);
        ASSERT_NE(deeds.on_banner(), nullptr);
        EXPECT_EQ(deeds.on_banner()->id, id);
        EXPECT_FALSE(drawn(&app::RunDeeds::draw_banner) == blank);
        deeds.advance(3);
    }
    EXPECT_TRUE(drawn(&app::RunDeeds::draw_banner) == blank);
    rig.context.record.at_stake = false;  // Which leaves only what was earned.
    EXPECT_FALSE(drawn(&app::RunDeeds::draw_beside_report) == blank);
}

TEST(DeedScreens, EachChoiceKeepsItsFastestClearAndItsBestLevelAndKills) {
    Rig rig({no_horde, "feel.ending_seconds = 0.1"});
    for (const auto& [seconds, kills] : {std::pair{100, 40}, {70, 10}, {90, 20}}) {
        rig.start({});
        field::World& world = rig.world();
        world.clocks.world.now = seconds * one_second;
        world.tally.kills = kills - 1;
        const Index row = field::add_monster(world, rig.content.bestiary.boss_breed(), world.player.position);
        world.horde.health[row] = 0;
        rig.wait(0.5F);
        rig.picture();
    }
    rig.start({.difficulty = Difficulty::easy});
    rig.world().build.level = 3;
    rig.frame({.quit = true});
    EXPECT_THAT(rig.context.profile.records,
                ElementsAre(testing::Pair("shaman/village/easy", FieldRecord{0, 3, 0}),
                            testing::Pair("shaman/village/normal", FieldRecord{70, 1, 40})));
}

TEST(DeedScreens, BotsModsCheatsPracticeAndLockedChoicesEarnNothing) {
    Rig rig({no_horde});
    const auto expect_nothing = [&] {
        pass_three_minutes(rig);
        give_up(rig);
        EXPECT_THAT(rig.context.profile.deeds, testing::IsEmpty());
        EXPECT_THAT(rig.context.profile.records, testing::IsEmpty());
    };
    for (const app::RunPlan& plan :
         {app::RunPlan{.config = {.invulnerable = true}}, app::RunPlan{.config = {.unarmed = true}},
          app::RunPlan{.config = {.hero = 1}}, app::RunPlan{.config = {.difficulty = Difficulty::hard}},
          app::RunPlan{.config = {.unlocks = content::whole_arsenal}},
          app::RunPlan{.bot = &rig.content.bots.at("idle")}, app::RunPlan{.modded = true}}) {
        rig.plan = plan;
        rig.game.go(Next::field);
        expect_nothing();
    }
    rig.start({});
    rig.context.record.at_stake = false;  // As the designer's panel does.
    expect_nothing();
    rig.context.practice.bout = {rig.content.bestiary.named_breed(0, 0), no_index};
    rig.start({});
    expect_nothing();
}

TEST(DeedScreens, ABotsRunTakesNothingFromTheProfile) {
    Rig rig({no_horde});
    rig.context.profile.deeds = rig.content.deeds->ids();
    rig.start({}, "idle");
    EXPECT_EQ(rig.world().config.unlocks, content::Unlocks{});
}

TEST(DeedScreens, ACardPromisesNoEvolutionThatIsLocked) {
    const content::Content content = load_content();
    const auto place = [&](const char* id) {
        return std::ranges::find(content.deeds->all, id, &content::DeedDef::id)->reward.item;
    };
    const field::Card incense{field::Card::Kind::charm, place("apprentice"), 1};
    const field::Card sotdae{field::Card::Kind::weapon, place("toad_trap"), 1};
    const auto recipe = [&](const field::Card& card, const content::DeedIds& done) {
        return app::recipe_on(field::World(content, {.unlocks = content.deeds->unlocks(done)}), card);
    };
    EXPECT_EQ(recipe(incense, {"apprentice"}), std::nullopt);
    EXPECT_EQ(recipe(sotdae, {"toad_trap"}), std::nullopt);
    EXPECT_EQ(recipe(incense, {"apprentice", "toad_trap"}), sotdae.item);
    EXPECT_EQ(recipe(sotdae, {"apprentice", "toad_trap"}), sotdae.item);
}

// A text, sprite or sound that is missing throws.
TEST(DeedScreens, EveryDeedAndChoiceIsDrawnInBothLanguages) {
    Rig rig({no_horde}, {192, 108});
    for (const content::Language language : {content::Language::english, content::Language::korean}) {
        rig.context.settings.language = language;
        rig.game.go(Next::field_setup);
        std::set<std::vector<std::uint8_t>> pictures;
        for (const int cards : {4, 3, 3}) {
            for (int card = 0; card < cards; ++card) {
                rig.press(Action::right);
                pictures.insert(rig.picture().rgba);
            }
            rig.press(Action::down);
        }
        EXPECT_EQ(pictures.size(), 10U);
        press(rig, {Action::right, Action::confirm});
        for (int deed = 0; deed < 30; ++deed) {
            rig.picture();
            const Action along = deed / 6 % 2 == 0 ? Action::right : Action::left;
            rig.press(deed % 6 == 5 ? Action::down : along);
        }
        rig.press(Action::next_page);
        rig.picture();
        press(rig, {Action::back, Action::back});
        EXPECT_FALSE(rig.game.has_overlay());
        rig.context.profile.deeds = rig.content.deeds->ids();
    }
}

using DeedWindow = RealWindow;

TEST_F(DeedWindow, RealKeysChooseAnUnlockedHeroAndTheChoiceAndTheRecordAreStored) {
    const std::string file = "home/gwimun/profile.json";
    folder.write(file, R"({"version": 4, "deeds": ["pilgrim", "unknown"]})");
    ASSERT_NO_FATAL_FAILURE(launch({"--size", "320x180", "--events", "log"}));
    point(1900, 20);
    xdotool({"key", "Return", "Right", "Down", "Down", "Left", "Return"});
    ASSERT_TRUE(until([&] { return !events("spawn").empty(); }));
    xdotool({"key", "Escape", "Up", "Return", "Return"});
    ASSERT_TRUE(until([&] { return Json::parse(folder.read(file)).at("records").contains("monk/village/easy"); }));
    const Json stored = Json::parse(folder.read(file));
    EXPECT_EQ(stored.at("choice").at("hero"), "monk");
    EXPECT_EQ(stored.at("deeds"), Json::array({"pilgrim", "unknown"}));
}

}  // namespace
}  // namespace gwimun::test
