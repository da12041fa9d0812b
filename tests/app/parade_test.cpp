#include "view/field/parade.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/error.hpp"
#include "gfx/gl.hpp"
#include "support/rig.hpp"

namespace gwimun::test {
namespace {

using platform::Action;
using Showing = app::RunScreen::Showing;

struct Drawn {
    int calls = 0;
    int quads = 0;
} drawn;

void count_draw(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    ++drawn.calls;
    drawn.quads += instances;
    reinterpret_cast<decltype(&count_draw)>(platform::Window::gl_function("glDrawArraysInstanced"))(mode, first, count,
                                                                                                    instances);
}

void stage(Rig& rig, int host) {
    rig.start({.invulnerable = true, .unarmed = true, .host = host}, "", never, app::Next::parade);
    rig.wait(0.1F);
    ASSERT_GE(rig.world().horde.size(), static_cast<Index>(host));
}

/// The share of the pixels near a place on the stage for which `counts(red, green, blue)` is true.
template <class Counts>
float share_near(const gfx::Image& image, Vec2 place, int reach, Counts counts) {
    const Vec2 middle = place * (static_cast<float>(image.width) / gfx::stage.size.x);
    float found = 0;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const std::size_t at = image.offset(static_cast<int>(middle.x) + x, static_cast<int>(middle.y) + y);
            found += counts(image.rgba[at], image.rgba[at + 1], image.rgba[at + 2]) ? 1.0F : 0.0F;
        }
    }
    return found / square(static_cast<float>(reach * 2 + 1));
}

TEST(ParadeScreens, DrawCallsDoNotGrowWithTheHostAndOnlyWhatIsInViewIsDrawn) {
    Rig rig;
    gfx::glDrawArraysInstanced = count_draw;
    std::vector<Drawn> frames;
    for (const int host : {1000, 100'000}) {
        stage(rig, host);
        rig.picture();  // The first picture of a text uploads its glyphs, which ends a batch.
        drawn = {};
        rig.picture();
        frames.push_back(drawn);
    }
    EXPECT_GT(frames[0].calls, 0);
    EXPECT_EQ(frames[1].calls, frames[0].calls);
    EXPECT_GT(frames[1].quads, frames[0].quads);
    EXPECT_LT(frames[1].quads, 20'000);
}

TEST(ParadeScreens, TheHeroIsBrighterThanTheCrushAndTheMinimapShowsTheHost) {
    Rig rig({}, {640, 360});
    stage(rig, 30'000);
    rig.wait(0.7F);
    const gfx::Image picture = rig.picture();
    const auto golden = [](int red, int green, int blue) { return red > 220 && green > 170 && blue < green; };
    const float on_her = share_near(picture, {960, 505}, 16, golden);
    for (const Vec2 elsewhere : {Vec2{500, 400}, {1400, 400}, {700, 800}, {1200, 800}}) {
        EXPECT_GT(on_her, 0.03F + 3 * share_near(picture, elsewhere, 16, golden));
    }
    const auto fiery = [](int red, int green, int /*blue*/) { return red > 130 && green < red * 2 / 3; };
    const Vec2 map_corner{1590, 825};
    const Vec2 her = map_corner + rig.world().player.position * (300 / rig.world().ground.size.x);
    EXPECT_GT(share_near(picture, her + Vec2{0, -34}, 3, fiery), 0.6F);
    EXPECT_EQ(share_near(picture, map_corner + Vec2{20, 20}, 3, fiery), 0);
}

TEST(ParadeScreens, OnlySoManyOfOneTicksHitsAreShownButEveryHitOnTheTiger) {
    const content::Content content = load_content();
    const field::World world(content, {.parade = true});
    view::Ration ration;
    int shown = 0;
    for (int hit = 0; hit < 1000; ++hit) {
        shown += ration.admits(world, field::MonsterHurt{}) ? 1 : 0;
    }
    EXPECT_EQ(shown, view::Ration::each_tick);
    EXPECT_TRUE(ration.admits(world, field::MonsterHurt{.who = {.breed = content.bestiary.boss_breed()}}));
}

void give_up_after(Rig& rig, int seconds, int kills) {
    rig.world().clocks.world.now = seconds * one_second;
    rig.world().tally.kills = kills;
    for (const Action action : {Action::pause, Action::up, Action::confirm}) {
        rig.press(action);
    }
    rig.wait(0.7F);
    ASSERT_EQ(rig.showing(), Showing::report);
}

TEST(ParadeScreens, TheTitleLeadsToItAndTheReportKeepsTheBestOfEachFigure) {
    Rig rig({"parade.opening_level = 1"});
    rig.press(Action::right);
    rig.press(Action::confirm);
    rig.press(Action::confirm);
    for (const auto& [seconds, kills, language] :
         {std::tuple{90, 40, content::Language::english}, {50, 70, content::Language::korean}}) {
        rig.wait(0.2F);
        ASSERT_TRUE(rig.world().config.parade);
        give_up_after(rig, seconds, kills);
        rig.context.settings.language = language;
        rig.picture();
        rig.press(Action::confirm);
    }
    const app::ParadeRecord best = rig.context.profile.parade;
    EXPECT_EQ(best.seconds, 90);
    EXPECT_EQ(best.kills, 70);
    EXPECT_GT(best.host, 50);

    for (const app::Next mode : {app::Next::parade, app::Next::field}) {
        rig.start({.host = 300}, "", never, mode);
        give_up_after(rig, 150, 500);
        EXPECT_EQ(rig.context.profile.parade, best) << "neither a staged Parade nor the Field sets its record";
    }
}

TEST(ParadeData, AHostThatIsTooLargeOrHasNoRoomIsRefused) {
    for (const auto& [mod, cause] :
         {std::pair{"parade.villages = [1, 1]", "no room"},
          {"parade.host = [{ at = 0, monsters = 100001, zoom = 1, health = 1, level = 1 }]", "monsters"},
          {"parade.grasp.seconds = 2", "warns_after"}}) {
        const std::string text = mod;
        EXPECT_THAT([&] { load_content({text}); }, testing::ThrowsMessage<BadInput>(testing::HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace gwimun::test
