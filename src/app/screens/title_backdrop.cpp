#include "app/screens/title_backdrop.hpp"

#include "core/random.hpp"

namespace gwimun::app {
namespace {

/// A taller window crops the picture's sides. A wider one continues them, mirrored, into the dark.
void draw_picture(gfx::Graphics& graphics) {
    const gfx::Frame& picture = graphics.atlas["picture/title"].still();
    const Rect screen = graphics.screen();
    const Vec2 size = gfx::stage.size * (screen.size.y / gfx::stage.size.y);
    graphics.canvas.stretch(picture, {{(gfx::stage.size.x - size.x) * 0.6F, screen.corner.y}, size});

    constexpr int slices = 48;
    constexpr float strip = 0.11F / slices;  // Short of the tiger.
    const float width = -screen.corner.x / slices;
    for (int slice = 0; slice < slices && width > 0; ++slice) {
        const auto out = static_cast<float>(slice);
        const float light = mix(0.14F, 1, std::exp(-6 * out / slices));
        const gfx::Style style{Colour{light, light, light}};
        graphics.canvas.stretch(picture, {{-(out + 1) * width, 0}, {width, size.y}}, style,
                                {{(out + 1) * strip, 0}, {-strip, 1}});
        graphics.canvas.stretch(picture, {{size.x + out * width, 0}, {width, size.y}}, style,
                                {{1 - out * strip, 0}, {-strip, 1}});
    }
}

void draw_mist_and_embers(gfx::Graphics& graphics, float seconds) {
    Random random;
    for (int i = 0; i < 5; ++i) {
        const float along = std::fmod(random.share() + seconds * random.between(0.006F, 0.014F), 1.0F);
        graphics.draw("fx/mist", {{mix(-500, 2400, along), random.between(820, 1040)}, Vec2{2.4F, 1.2F}},
                      {rgb(0x78B0B8).faded(0.16F)});
    }
    for (int i = 0; i < 46; ++i) {
        const float rise = std::fmod(random.share() + seconds * random.between(0.03F, 0.08F), 1.0F);
        const Vec2 at{random.between(760, 1960) - rise * 160 + 26 * std::sin(rise * 15), 1090 - rise * 900};
        graphics.draw("fx/ember", {at, random.between(0.4F, 0.95F)},
                      {.tint = rgb(0xFFA048).faded(4 * rise * (1 - rise)), .additive = 1});
    }
}

}  // namespace

void draw_title_backdrop(gfx::Graphics& graphics, float seconds) {
    draw_picture(graphics);
    draw_mist_and_embers(graphics, seconds);
}

}  // namespace gwimun::app
