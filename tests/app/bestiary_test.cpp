#include <map>
#include <set>

#include "app/screens/bestiary/bestiary_screen.hpp"
#include "field/harm.hpp"
#include "field/spawns.hpp"
#include "support/device_rig.hpp"
#include "support/real_window.hpp"
#include "support/station_rig.hpp"

namespace gwimun::test {
namespace {

using app::Next;
using content::Language;
using platform::Action;
using platform::Device;
using Ids = std::set<std::string>;
using Showing = app::RunScreen::Showing;

const app::BestiaryScreen* book(const Rig& rig) { return rig.game.run<app::BestiaryScreen>(); }

std::string open_page(const Rig& rig) { return book(rig) != nullptr ? book(rig)->creature().id : "no book"; }

combat::Bout bout_of(const Rig& rig, std::string_view ids, Index tier = 0) {
    return combat::parse_bout(rig.content.bestiary, ids, tier);
}

void open_at(Rig& rig, std::string_view id, Index tier = 0) {
    rig.context.practice = {bout_of(rig, id, tier)};
    rig.game.go(Next::bestiary);
}

void meet_all(Rig& rig) {
    for (const combat::Creature& creature : combat::creatures(rig.content.bestiary)) {
        rig.context.profile.met.insert(creature.id);
    }
}

void press(Rig& rig, std::initializer_list<Action> actions) {
    for (const Action action : actions) {
        rig.press(action);
    }
}

TEST(Bestiary, EveryCreatureHasItsOwnLoreAndEveryMoveItsOwnTellAndCounterInBothLanguages) {
    const content::Content content = load_content();
    const std::vector<combat::Creature> all = combat::creatures(content.bestiary);
    ASSERT_EQ(all.size(), 16U);
    for (const content::Phrases& phrases : content.texts.languages) {
        for (const combat::Creature& creature : all) {
            EXPECT_TRUE(phrases.by_key.contains("bestiary.lore." + creature.id)) << creature.id;
            for (const content::MoveDef& move : content.bestiary.breeds[creature.at_tier(0)].moves) {
                for (const char* part : {".name", ".tell", ".counter"}) {
                    EXPECT_TRUE(phrases.by_key.contains("bestiary.moves." + move.id + part)) << move.id << part;
                }
            }
        }
        EXPECT_EQ(app::signatures(content, phrases).size(), 12U) << "the named's eleven, and the toad's";
    }
}

TEST(Bestiary, FiguresAndTraitsFollowAMod) {
    const content::Content content = load_content({R"(
        named.medium.health = 4321
        named.roster.hongkakchu = { shield = 0.45, signature = ["roots"] }
        named.signatures.roots.windup = 1.25)"});
    const std::vector<combat::Creature> all = combat::creatures(content.bestiary);
    const app::Entry entry = app::entry_for(content, content.texts.in(Language::english),
                                            all[combat::find_creature(all, "hongkakchu", "")], 1);
    EXPECT_EQ(entry.figures.at(1).values[0], "4,321");
    EXPECT_NE(entry.traits.find("45%"), std::string::npos);
    ASSERT_EQ(entry.moves.size(), 4U);
    EXPECT_EQ(entry.moves[0].name, "Roots");
    EXPECT_NE(entry.moves[0].figures.find("1.25"), std::string::npos);
}

TEST(Bestiary, TheTigersPageTellsOfItsChainsAndWhatItsOpeningIsWorth) {
    const content::Content content = load_content({"boss.winded_damage = 2.5"});
    const app::Entry entry =
        app::entry_for(content, content.texts.in(Language::english), combat::creatures(content.bestiary).back(), 0);
    EXPECT_NE(entry.traits.find("2.5 times"), std::string::npos);
    Ids winding;
    for (const app::Entry::Move& move : entry.moves) {
        if (move.counter.find(" wind") != std::string::npos) {
            winding.insert(move.name);
        }
    }
    EXPECT_EQ(winding, (Ids{"Claws", "Pounce", "Rush"}));
}

// A missing text, sprite or model throws.
TEST(Bestiary, EveryPageDrawsMetAndUnmetInBothLanguagesAndItsTextsFit) {
    Rig rig({}, {160, 90});
    rig.game.go(Next::bestiary);
    rig.wait(0.5F);  // It fades in.
    std::set<std::vector<std::uint8_t>> pictures;
    for (int pass = 0; pass < 2; ++pass) {
        for (int page = 0; page < 16; ++page) {
            for (const Language language : {Language::english, Language::korean}) {
                rig.context.settings.language = language;
                rig.context.device = language == Language::korean ? Device::pad : Device::keyboard;
                pictures.insert(rig.picture().rgba);
                EXPECT_GE(book(rig)->tightest(), 0.78F) << open_page(rig);
            }
            rig.press(Action::down);
        }
        meet_all(rig);
    }
    EXPECT_EQ(pictures.size(), 64U);
}

TEST(Bestiary, TheModelTurnsByItselfAndByKeysStickAndDrag) {
    Rig rig;
    meet_all(rig);
    const auto plate_after = [&](const platform::Controls& first, const platform::Controls& then) {
        open_at(rig, "hongkakchu");
        rig.frame(first, 0.2F);
        rig.frame(then, 0.2F);
        rig.frame({}, 0.2F);
        const gfx::Image image = rig.picture();
        std::vector<std::uint8_t> plate;
        for (int y = 20; y < 104; ++y) {
            plate.insert(plate.end(), &image.rgba[image.offset(72, y)], &image.rgba[image.offset(160, y)]);
        }
        return plate;
    };
    const auto bit = platform::Controls::bit;
    const platform::Controls grip{.pointer = {100, 60}, .pointer_held = true, .presses = bit(Action::click)};
    const std::set plates{plate_after({}, {}),
                          plate_after({}, {}),
                          plate_after(grip, {.pointer = {100, 60}, .pointer_held = true}),
                          plate_after(grip, {.pointer = {130, 60}, .pointer_held = true}),
                          plate_after({.presses = bit(Action::next_page)}, {}),
                          plate_after({.aim = {-1, 0}}, {})};
    EXPECT_EQ(plates.size(), 5U) << "only the first two are alike";
}

TEST(Bestiary, OnlyANamedTakesAPartnerAndNeverItself) {
    Rig rig({no_horde});
    std::set<Index> partners;
    for (int turns = 1; turns <= 7; ++turns) {
        open_at(rig, "hanwolryeong", 2);
        rig.press(Action::left);
        for (int turn = 0; turn < turns; ++turn) {
            rig.press(Action::confirm);
        }
        press(rig, {Action::right, Action::confirm});
        partners.insert(rig.world().config.practice[1]);
    }
    std::set<Index> others{no_index};
    for (const char* id : {"hongkakchu", "amhonryeong", "heuiguryeong", "hyeolmihowang", "gomokjang", "simyeongaek"}) {
        others.insert(bout_of(rig, id, 2)[0]);
    }
    EXPECT_EQ(partners, others);

    open_at(rig, "amhonryeong,hongkakchu");
    press(rig, {Action::up, Action::left, Action::left, Action::confirm});
    ASSERT_NE(rig.game.run<app::Run>(), nullptr);
    EXPECT_EQ(rig.world().config.practice, bout_of(rig, "toad")) << "it has neither tiers nor a partner";
}

class BestiaryDevices : public DeviceRig {
protected:
    /// Clicks, or else presses the keys or their like on the pad.
    void work(Device device, std::initializer_list<Vec2> clicks, std::initializer_list<SDL_Scancode> keys) {
        static const std::map<SDL_Scancode, SDL_GameControllerButton> on_pad{
            {SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
            {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
            {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
            {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
            {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
            {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B}};
        if (device == Device::mouse) {
            std::ranges::for_each(clicks, [this](Vec2 at) { click(at); });
        } else if (device == Device::pad) {
            std::ranges::for_each(keys, [this](SDL_Scancode key) { tap(on_pad.at(key)); });
        } else {
            type(keys);
        }
    }
};

TEST_F(BestiaryDevices, KeysMouseAndPadEachChooseAPairAndATierAndComeBackToThatPageAndToTheTitle) {
    constexpr SDL_Scancode up = SDL_SCANCODE_UP;
    constexpr SDL_Scancode left = SDL_SCANCODE_LEFT;
    constexpr SDL_Scancode right = SDL_SCANCODE_RIGHT;
    constexpr SDL_Scancode enter = SDL_SCANCODE_RETURN;
    ASSERT_NO_FATAL_FAILURE(plug_in());
    for (const Device device : {Device::keyboard, Device::mouse, Device::pad}) {
        SCOPED_TRACE(static_cast<int>(device));
        work(device, {{280, 888}, {160, 900}}, {up, up, up, enter, up, up});
        ASSERT_EQ(open_page(rig), "simyeongaek");
        work(device, {{1180, 912}, {1370, 912}, {1560, 912}}, {left, enter, left, enter, right, right, enter});
        ASSERT_NE(rig.game.run<app::Run>(), nullptr);
        const combat::Bout pair = bout_of(rig, "simyeongaek,amhonryeong", 1);
        EXPECT_EQ(rig.world().config.practice, pair);

        press(rig, {Action::pause, Action::up, Action::confirm});
        rig.wait(1);
        work(device, {{1130, 912}}, {right, enter});
        ASSERT_EQ(open_page(rig), "simyeongaek");
        work(device, {{1740, 912}}, {right, enter});
        ASSERT_NE(rig.game.run<app::StationRun>(), nullptr);
        EXPECT_EQ(station_world(rig).config.practice, pair);
        EXPECT_EQ(rig.showing(), Showing::play);

        rig.game.go(Next::bestiary);
        work(device, {{160, 1004}}, {SDL_SCANCODE_ESCAPE});
        ASSERT_EQ(book(rig), nullptr);
    }
    type({enter, enter});
    ASSERT_NE(rig.game.run(), nullptr);
    EXPECT_EQ(rig.world().config.practice, combat::no_bout) << "the title's runs are whole ones again";
}

TEST(Bestiary, AWonBoutCanBeFoughtAgainAndLeadsBackToItsPage) {
    Rig rig;
    open_at(rig, "gomokjang");
    for (int bout = 0; bout < 2; ++bout) {
        rig.press(Action::confirm);
        ASSERT_EQ(rig.world().config.practice, bout_of(rig, "gomokjang"));
        rig.wait(1.6F);
        for (int frame = 0; frame < 100 && rig.showing() != Showing::report; ++frame) {
            if (rig.world().horde.size() > 0) {
                field::hurt_monster(rig.world(), 0, 0, 1e6F, {});
            }
            rig.frame({}, 0.2F);
        }
        ASSERT_EQ(rig.world().tally.outcome, field::Outcome::cleared);
        rig.wait(1);
        rig.picture();
    }
    rig.press(Action::back);
    EXPECT_EQ(open_page(rig), "gomokjang");
}

TEST(Meetings, ABoutOpensItsOpponentsPageAndNoOtherInEitherMode) {
    Rig rig;
    for (const Next mode : {Next::field, Next::station_practice}) {
        for (const combat::Creature& creature : combat::creatures(rig.content.bestiary)) {
            rig.context.profile.met.clear();
            rig.context.practice = {bout_of(rig, creature.id)};
            rig.start({.invulnerable = true, .unarmed = true}, "", never, mode);
            rig.wait(1);
            EXPECT_EQ(rig.context.profile.met, Ids{});
            for (int frame = 0; frame < 100 && rig.context.profile.met.empty(); ++frame) {
                rig.frame({}, 0.2F);
            }
            EXPECT_EQ(rig.context.profile.met, Ids{creature.id}) << static_cast<int>(mode);
        }
    }
}

TEST(Meetings, WhatIsOutOfViewOrConjuredOrMetByABotOpensNoPage) {
    Rig rig({no_horde});
    const auto add = [&](Index breed, Vec2 offset) {
        field::add_monster(rig.world(), breed, rig.world().player.position + offset);
        rig.wait(0.1F);
    };
    const std::vector<content::Breed>& breeds = rig.content.bestiary.breeds;
    rig.start({.unarmed = true}, "idle");
    add(bout_of(rig, "fox")[0], {0, 300});
    rig.start({.unarmed = true});
    add(bout_of(rig, "mask")[0], {1200, 0});
    add(static_cast<Index>(std::ranges::find(breeds, true, &content::Breed::conjured) - breeds.begin()), {0, 300});
    add(bout_of(rig, "maiden", 2)[0], {0, -300});
    EXPECT_EQ(rig.context.profile.met, Ids{"maiden"});
}

using BestiaryWindow = RealWindow;

TEST_F(BestiaryWindow, TheTitleLeadsToABoutAndBackAndTheMeetingJoinsAnOlderProfile) {
    const std::string file = "home/gwimun/profile.json";
    folder.write(file, R"({"version": 1, "best_scores": {"easy": 77}})");
    ASSERT_NO_FATAL_FAILURE(open("practice.enters_after = 0.1", {"--invulnerable", "--unarmed"}));
    point(1900, 20);  // Clear of the pause menu, whose focus it would take when it next moves.
    xdotool({"key", "Up", "Up", "Up", "Return", "Up", "Up", "Return"});
    ASSERT_TRUE(until([&] { return Json::parse(folder.read(file)).contains("met"); }));
    EXPECT_EQ(Json::parse(folder.read(file)).at("met"), Json::array({"simyeongaek"}));
    EXPECT_EQ(Json::parse(folder.read(file)).at("best_scores").at("easy"), 77);

    // The report is deaf at first. These clicks are its way back, the first page and the Field; each misses elsewhere.
    xdotool({"key", "Escape", "Up", "Return"});
    EXPECT_TRUE(until([&] {
        click(1050, 912);
        click(160, 200);
        click(1560, 912);
        return events("spawn").back().at("kind") == "dokkaebi";
    }));
}

}  // namespace
}  // namespace gwimun::test
