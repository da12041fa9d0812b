#include <gtest/gtest.h>

#include "platform/system.hpp"
#include "platform/window.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"

namespace gwimun {
namespace {

/// The real renderer, at half the stage's size.
class Drawing : public testing::Test {
protected:
    static constexpr Vec2 pixels{960, 540};

    Drawing() : window_(platform::Window::Kind::off_screen, pixels) {
        gfx::load_gl(platform::Window::gl_function);
        graphics.emplace("assets", platform::game_folder() / ".." / "fonts").begin_frame(pixels);
    }

    /// The smallest rectangle, on the stage, that holds all that is not black.
    Rect painted() {
        const gfx::Image image = graphics->capture();
        Vec2 first{1e9F, 1e9F};
        Vec2 last;
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                if (image.rgba[image.offset(x, y)] > 40) {
                    const Vec2 at = Vec2{static_cast<float>(x), static_cast<float>(y)} * 2;
                    first = {std::min(first.x, at.x), std::min(first.y, at.y)};
                    last = {std::max(last.x, at.x + 2), std::max(last.y, at.y + 2)};
                }
            }
        }
        return {first, last - first};
    }

private:
    platform::Window window_;

protected:
    std::optional<gfx::Graphics> graphics;  // After the window, whose context it needs to the end.
};

TEST_F(Drawing, LongTextShrinksOrWrapsToFitItsWidth) {
    const std::string text = "어두운 수심의 심연객 and Hyeolmihowang of the Bewitching Red Tails";
    const gfx::TextStyle style{.size = 60, .align = gfx::Align::centre, .most_width = 600};
    ASSERT_GT(graphics->text.measure(text, style), 1200);

    graphics->text.draw(text, {960, 300}, style);
    EXPECT_NEAR(painted().size.x, 600, 12);
    EXPECT_NEAR(painted().centre().x, 960, 6);
    EXPECT_LT(painted().size.y, 40);

    graphics->begin_frame(pixels);
    graphics->text.draw_wrapped(text, {960, 300}, style, 70);
    EXPECT_LE(painted().size.x, 604);
    EXPECT_GT(painted().size.y, 200);
}

TEST_F(Drawing, TextIsTheSameAfterTheGlyphPageHasFilledUp) {
    const auto picture = [&] {
        graphics->begin_frame(pixels);
        graphics->text.draw("귀문 Gwimun", {200, 300}, {.size = 80, .outline = 3});
        return graphics->capture().rgba;
    };
    const std::vector<std::uint8_t> before = picture();
    for (int size = 500; size < 700; size += 4) {  // About three pages of glyphs.
        graphics->text.draw("백호귀문", {0, 500}, {.size = static_cast<float>(size)});
    }
    EXPECT_TRUE(picture() == before);
    EXPECT_GT(painted().size.x, 300);
}

TEST_F(Drawing, MoreQuadsThanOneBatchHoldsAreAllDrawn) {
    constexpr int side = 200;
    for (int i = 0; i < side * side; ++i) {
        const int row = i / side;
        graphics->canvas.fill({Vec2{static_cast<float>(i % side), static_cast<float>(row)} * 2, {2, 2}}, {});
    }
    const gfx::Image image = graphics->capture();
    int white = 0;
    for (std::size_t red = 0; red < image.rgba.size(); red += 4) {
        white += image.rgba[red] == 255 ? 1 : 0;
    }
    EXPECT_EQ(white, side * side);
}

TEST(Stage, AnyWindowShowsAllOfItUndistorted) {
    for (const Vec2 pixels : {Vec2{1024, 768}, {1920, 1080}, {3840, 1080}, {600, 1200}}) {
        const Rect visible = gfx::visible_stage(pixels).grown(0.01F);
        EXPECT_TRUE(visible.contains(gfx::stage.corner) && visible.contains(gfx::stage.end()));
        EXPECT_NEAR(visible.size.x / visible.size.y, pixels.x / pixels.y, 1e-3);
        EXPECT_NEAR(std::min(visible.size.x / 1920, visible.size.y / 1080), 1, 1e-3);
    }
}

TEST(Heading, FivePicturesAndAMirrorCoverEightWays) {
    const auto of = [](Vec2 way) { return std::pair(gfx::Heading::of(way).index, gfx::Heading::of(way).mirror); };
    EXPECT_EQ(of({-0.1F, 1}), std::pair(0, 1.0F));
    EXPECT_EQ(of({1, 1}), std::pair(1, 1.0F));
    EXPECT_EQ(of({-1, 0}), std::pair(2, -1.0F));
    EXPECT_EQ(of({-1, -1}), std::pair(3, -1.0F));
    EXPECT_EQ(of({-0.1F, -1}), std::pair(4, 1.0F));
}

TEST(Menu, KeysWrapAndAClickChoosesOnlyWhatIsUnderIt) {
    ui::Menu menu({{100, 100}, {200, 50}}, {0, 60}, 3);
    EXPECT_TRUE(menu.update({.down = -1}, 0).moved);
    EXPECT_EQ(menu.focus(), 2U);
    EXPECT_FALSE(menu.update({.across = 1}, 0).moved);
    EXPECT_EQ(menu.update({.click = true, .pointer = Vec2{150, 155}}, 0).chosen, std::nullopt);
    EXPECT_EQ(menu.update({.click = true, .pointer = Vec2{150, 170}}, 0).chosen, 1U);
    EXPECT_EQ(menu.update({.confirm = true}, 0).chosen, 1U);
}

TEST(Figures, AreWrittenAsPlayersReadThem) {
    EXPECT_EQ(ui::clock_text(187.9F), "3:07");
    EXPECT_EQ(ui::clock_text(600), "10:00");
    EXPECT_EQ(ui::grouped(999), "999");
    EXPECT_EQ(ui::grouped(1'002'030), "1,002,030");
}

}  // namespace
}  // namespace gwimun
