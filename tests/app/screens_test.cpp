#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "app/screens/report_page.hpp"
#include "core/files.hpp"
#include "field/growth.hpp"
#include "field/spawns.hpp"
#include "support/rig.hpp"

namespace gwimun::test {
namespace {

using content::Language;
using platform::Action;
using Showing = app::Run::Showing;

struct Named {
    std::string id;
    std::string family;
    std::string korean_name;
};

std::array<Named, 7> the_seven() {
    return {{{"hongkakchu", "dokkaebi", "붉은뿔의 홍각추 도깨비"},
             {"hanwolryeong", "maiden", "혼이시린 월백의 한월령"},
             {"amhonryeong", "evil_spirit", "불결한 흑기의 암혼령"},
             {"heuiguryeong", "mask", "섬뜩한 웃음탈 희구령"},
             {"hyeolmihowang", "fox", "매혹의 적미 혈미호왕"},
             {"gomokjang", "totem", "백년된 노목의 고목장"},
             {"simyeongaek", "water_ghost", "어두운 수심의 심연객"}}};
}

Index breed_of(const content::Content& content, const std::string& sprite) {
    const std::vector<content::Breed>& breeds = content.bestiary.breeds;
    return static_cast<Index>(std::ranges::find(breeds, sprite, &content::Breed::sprite) - breeds.begin());
}

int red_pixels(const gfx::Image& image, const Rect& on_stage) {
    const float scale = static_cast<float>(image.width) / gfx::stage.size.x;
    int count = 0;
    for (auto y = static_cast<int>(on_stage.corner.y * scale); y < static_cast<int>(on_stage.end().y * scale); ++y) {
        for (auto x = static_cast<int>(on_stage.corner.x * scale); x < static_cast<int>(on_stage.end().x * scale);
             ++x) {
            const std::uint8_t* pixel = &image.rgba[image.offset(x, y)];
            count += pixel[0] > 110 && pixel[0] > 5 * std::max(pixel[1], pixel[2]) / 2 ? 1 : 0;
        }
    }
    return count;
}

// The same frame is drawn with no name, with all but its last word, and whole. Only that monster's text changes, so
// each step adds red above its head only if that text is what is drawn there, to its end, and in red.
TEST(Checklist, EachNamedShowsItsFullNameInRedInBothLanguages) {
    Rig rig({no_horde}, {800, 450});
    constexpr Vec2 from_player{-420, 60};
    const Rect overhead = Rect::around(gfx::stage.centre() + from_player - Vec2{0, 220}, {760, 240});
    for (const Named& named : the_seven()) {
        rig.start({.unarmed = true});
        rig.wait(0.5F);
        field::add_monster(rig.world(), breed_of(rig.content, named.id), rig.world().player.position + from_player);
        rig.wait(0.05F);
        EXPECT_EQ(rig.content.texts.in(Language::korean)["monsters." + named.id], named.korean_name);
        for (const Language language : {Language::english, Language::korean}) {
            rig.context.settings.language = language;
            std::string& text =
                rig.content.texts.languages.at(static_cast<std::size_t>(language)).by_key.at("monsters." + named.id);
            const std::string name = text;
            const auto red_with = [&](const std::string& shown) {
                text = shown;
                return red_pixels(rig.picture(), overhead);
            };
            const int without = red_with("");
            const int without_last_word = red_with(name.substr(0, name.rfind(' ')));
            const int whole = red_with(name);
            EXPECT_GT(without_last_word, without + 60) << name;
            EXPECT_GT(whole, without_last_word + 15) << name;
        }
    }
}

TEST(Checklist, EachNamedIsDrawnHalfAgainAsLargeAsItsFamilysHighRank) {
    Rig rig({no_horde});
    const view::Scenery scenery(rig.content.village(), rig.graphics.atlas, "assets");
    const auto drawn_size = [&](const std::string& sprite) {
        field::World world(rig.content, {});
        field::add_monster(world, breed_of(rig.content, sprite), world.player.position - Vec2{0, 300});
        view::Creatures creatures(rig.content, rig.graphics.atlas);
        creatures.follow(world);
        std::vector<view::Standing> bodies;
        creatures.add_bodies({world, rig.graphics, rig.context.phrases(), rig.context.settings.view}, scenery, bodies);
        const Vec2 size = bodies.at(0).frame->bounds.size;
        return Vec2{size.x * bodies[0].pose.scale.x, size.y * bodies[0].pose.scale.y};
    };
    for (const Named& named : the_seven()) {
        const Vec2 large = drawn_size(named.id);
        const Vec2 small = drawn_size(named.family + "_high");
        // A prop such as a horn or a club adds to the width or the height, so the lesser ratio is the body's.
        const float ratio = std::min(large.x / small.x, large.y / small.y);
        EXPECT_GT(ratio, 1.4) << named.id;
        EXPECT_LT(ratio, 1.7) << named.id;
    }
}

/// The strings in quotes on each line of the screens' and the view's code that holds `mark`.
std::set<std::string> quoted_in_code(std::string_view mark) {
    std::set<std::string> strings;
    for (const char* folder : {"src/app", "src/view"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            std::istringstream code(entry.is_regular_file() ? read_file(entry.path(), 1'000'000) : "");
            for (std::string line; std::getline(code, line);) {
                const std::size_t at = line.find(mark);
                const bool marked = at == 0 || (at != std::string::npos && line[at - 1] != '_');  // Not changes_play(.
                std::istringstream pieces(marked ? line : "");
                for (std::string piece; std::getline(pieces, piece, '"') && std::getline(pieces, piece, '"');) {
                    strings.insert(piece);
                }
            }
        }
    }
    return strings;
}

/// The code may add an ending to a stem such as "die_" or "items.".
bool names_one_of(const std::string& name, const auto& by_name) {
    const auto next = by_name.lower_bound(name);
    const bool stem = name.ends_with('_') || name.ends_with('.');
    return next != by_name.end() && (stem ? next->first.starts_with(name) : next->first == name);
}

TEST(Texts, EveryTextKeyAndSoundNameInTheCodeExists) {
    const content::Content content = load_content();
    const auto& texts = content.texts.in(Language::english).by_key;
    int keys = 0;
    for (const std::string& key : quoted_in_code("")) {
        const std::string section = key.substr(0, key.find('.') + 1);
        if (!section.empty() && names_one_of(section, texts) && !key.ends_with("pp") && !key.ends_with(".json") &&
            !key.ends_with(".html") && !key.ends_with('-')) {
            ++keys;
            EXPECT_TRUE(names_one_of(key, texts)) << key;
        }
    }
    const std::set<std::string> sounds = quoted_in_code("play(");
    for (const std::string& name : sounds) {
        EXPECT_TRUE(names_one_of(name, content.sounds)) << name;
    }
    for (const auto& [name, def] : content.sounds) {
        EXPECT_TRUE(std::filesystem::exists("assets/sounds/" + name + "_1.ogg")) << name;
    }
    EXPECT_GT(keys, 50);
    EXPECT_GT(sounds.size(), 30U);
}

TEST(Texts, BothFontsHoldEveryLetter) {
    const Rig rig;
    for (const content::Phrases& phrases : rig.content.texts.languages) {
        for (const auto& [key, text] : phrases.by_key) {
            EXPECT_TRUE(rig.graphics.text.can_show(text)) << key << ": " << text;
        }
    }
    EXPECT_TRUE(rig.graphics.text.can_show("0123456789 →%+-!:,./"));
    EXPECT_FALSE(rig.graphics.text.can_show("🐅"));
}

TEST(Texts, HangulInSeparateJamoIsDrawnAsWholeSyllables) {
    Rig rig;
    const std::string apart = "\u1100\u1171\u1106\u116E\u11AB \u1112\u1175\u11C2 \u1100\u1161";
    const auto drawn = [&](const std::string& text) {
        rig.graphics.begin_frame(rig.size);
        rig.graphics.canvas.fill(gfx::stage, ui::night);
        rig.graphics.text.draw(text, {200, 540}, {.size = 200});
        rig.graphics.canvas.flush();
        return rig.graphics.capture().rgba;
    };
    EXPECT_EQ(drawn(apart), drawn("귀문 힣 가"));
    EXPECT_NE(drawn(apart), drawn("귀무 힣 가"));
}

TEST(Advice, NamesTheCounterToEachCreaturesOwnMoveInBothLanguages) {
    Rig rig;
    const content::Bestiary& bestiary = rig.content.bestiary;
    for (const Language language : {Language::korean, Language::english}) {
        rig.context.settings.language = language;
        for (Index breed = 0; breed < bestiary.breeds.size(); ++breed) {
            const std::string advice = app::advice_against(rig.context, breed);
            const auto& moves = bestiary.breeds[breed].moves;
            const auto own = std::ranges::find_if(moves, &content::MoveDef::signature);
            EXPECT_THAT(advice, testing::HasSubstr(own == moves.end()
                                                       ? ": "
                                                       : rig.context.say("bestiary.moves." + own->id + ".counter")));
        }
    }
}

// A missing text, sprite or sound throws.
TEST(Screens, AllDrawInBothLanguagesThroughAWholeRunToVictory) {
    Rig rig({"boss.health = 40000"}, {128, 72});
    const auto draw = [&] {
        for (const Language language : {Language::english, Language::korean}) {
            rig.context.settings.language = language;
            rig.context.device = language == Language::korean ? platform::Device::pad : platform::Device::keyboard;
            rig.picture();
        }
    };
    for (const app::Next next : {app::Next::guide, app::Next::close, app::Next::settings, app::Next::close}) {
        rig.game.go(next);
        draw();
        for (int page = 1; page < 4; ++page) {
            rig.press(Action::next_page);
            draw();
        }
    }

    bool news = false;
    rig.watch = [&](const field::World& world) {
        news |= count_of<field::PhaseBegan>(world) + count_of<field::SurgeBegan>(world) > 0;
    };
    rig.start({.invulnerable = true}, "skilled");
    std::set<Showing> drawn;
    for (std::size_t frame = 0, elites = 0; rig.showing() != Showing::report; ++frame) {
        ASSERT_LT(rig.world().now(), 1800 * one_second);
        const bool elite_came_or_went = std::exchange(elites, rig.world().elites.size()) != rig.world().elites.size();
        rig.frame({}, 0.2F);
        if (std::exchange(news, false) || elite_came_or_went || frame % 200 == 0 || !drawn.contains(rig.showing())) {
            drawn.insert(rig.showing());
            draw();
        }
    }
    EXPECT_EQ(drawn, (std::set{Showing::play, Showing::cards, Showing::ending, Showing::report}));
    EXPECT_EQ(rig.world().tally.outcome, field::Outcome::cleared);
    rig.wait(1);
    draw();
    rig.press(Action::back);
    EXPECT_EQ(rig.game.run(), nullptr);

    rig.start({});
    draw();
    for (const Action action : {Action::pause, Action::up, Action::confirm}) {
        rig.press(action);
        draw();
    }
    EXPECT_EQ(rig.showing(), Showing::report);
}

TEST(Screens, TheFieldOnLowIsTheSamePictureALittleSofterOnEachGround) {
    Rig rig({}, {1280, 720});
    for (Index ground = 0; ground < rig.content.grounds.size(); ++ground) {
        rig.start({.invulnerable = true, .ground = ground});
        rig.wait(3);
        rig.context.settings.view.quality = gfx::Quality::medium;
        const gfx::Image fine = rig.picture();
        rig.context.settings.view.quality = gfx::Quality::low;
        const gfx::Image low = rig.picture();
        double apart = 0;
        for (std::size_t byte = 0; byte < fine.rgba.size(); ++byte) {
            apart += std::abs(fine.rgba[byte] - low.rgba[byte]);
        }
        EXPECT_THAT(apart / static_cast<double>(fine.rgba.size()), testing::AllOf(testing::Gt(0.5), testing::Lt(4)));
    }
}

TEST(Screens, ClicksLandInAWindowOfAnyShapeAndAClickOnAMenuDoesNotSteer) {
    Rig rig({no_horde});
    for (const Vec2 size : {Vec2{1024, 768}, Vec2{1920, 1080}, Vec2{5120, 1440}}) {
        rig.size = size;
        rig.game.go(app::Next::title);
        rig.click({700, 612});
        ASSERT_EQ(rig.game.run(), nullptr);
        rig.click({180, 612});
        rig.click({1020, 908});
        ASSERT_NE(rig.game.run(), nullptr);

        field::World& world = rig.world();
        rig.click({1400, 540});
        field::gain_xp(world, field::xp_to_next(world.rules.growth, 1));
        rig.frame({.pointer = size, .pointer_held = true}, 0.1F);
        ASSERT_GT(world.player.moved.x, 0);
        rig.wait(1);
        ASSERT_EQ(rig.showing(), Showing::cards);
        rig.click({1420, 610});
        ASSERT_EQ(rig.showing(), Showing::play);
        rig.frame({.pointer = size, .pointer_held = true}, 0.1F);
        EXPECT_EQ(world.player.moved.x, 0);
    }
}

int percent_lit_of_darkest_edge(const gfx::Image& image) {
    const auto lit = [&](int x, int y) {
        return image.rgba[image.offset(x, y) + 1] + image.rgba[image.offset(x, y) + 2] > 0;
    };
    std::array<int, 4> edges{};
    for (int step = 0; step < 100; ++step) {
        const int x = step * image.width / 100;
        const int y = step * image.height / 100;
        edges[0] += lit(0, y) ? 1 : 0;
        edges[1] += lit(image.width - 1, y) ? 1 : 0;
        edges[2] += lit(x, 0) ? 1 : 0;
        edges[3] += lit(x, image.height - 1) ? 1 : 0;
    }
    return std::ranges::min(edges);
}

TEST(Screens, FromFourByThreeToThirtyTwoByNineThePictureFillsTheWindowAndTheRunIsUntouched) {
    constexpr Vec2 widest{640, 240};
    Rig rig({}, widest);
    for (const app::Next mode : {app::Next::field, app::Next::station}) {
        std::set<std::string> summaries;
        for (const bool resized : {false, true}) {
            rig.size = {320, 180};
            rig.start({}, "skilled", 6 * one_second, mode);
            for (const Vec2 size : {Vec2{320, 240}, Vec2{420, 180}, Vec2{640, 180}}) {
                rig.size = resized ? size : rig.size;
                rig.wait(1.5F);
                const gfx::Image image = rig.picture();
                EXPECT_GT(percent_lit_of_darkest_edge(image), 50)
                    << "a black bar at " << image.width << "x" << image.height;
            }
            rig.wait(4);
            summaries.insert(rig.game.run()->summary());
        }
        EXPECT_EQ(summaries.size(), 1U);
    }
}

TEST(Screens, ASliderFollowsADragAndKeysAndStopsAtItsEnds) {
    Rig rig;
    const float& volume = rig.context.settings.effects_volume;
    rig.size = gfx::stage.size;
    rig.game.go(app::Next::settings);
    rig.click({700, 394});
    EXPECT_EQ(volume, app::Settings{}.effects_volume) << "the label is not part of the slider";
    rig.click({1160, 394});
    EXPECT_EQ(volume, 0.5F);
    rig.frame({.pointer = {600, 460}, .pointer_moved = true, .pointer_held = true});
    EXPECT_EQ(volume, 0);
    EXPECT_EQ(rig.context.settings.music_volume, app::Settings{}.music_volume);
    rig.frame({.pointer = {1300, 394}, .pointer_moved = true});
    EXPECT_EQ(volume, 0);
    for (int i = 0; i < 12; ++i) {
        rig.press(Action::right);
    }
    EXPECT_EQ(volume, 1);
}

}  // namespace
}  // namespace gwimun::test
