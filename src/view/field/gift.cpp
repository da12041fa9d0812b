#include "view/field/gift.hpp"

#include "core/angle.hpp"
#include "field/gift.hpp"
#include "field/practice.hpp"
#include "view/field/parade.hpp"

namespace gwimun::view {
namespace {

using content::Gift;

Vec2 on_ring(float degrees, float radius) {
    constexpr float slant = 0.6F;
    const Vec2 way = direction(degrees);
    return Vec2{way.x, way.y * slant} * radius;
}

float gauge_share(const field::World& world) {
    if (!field::gift_is_awake(world)) {
        return to_seconds(world.gift.filled) / to_seconds(world.hero().fills);
    }
    return world.gift.until == never
               ? 1
               : to_seconds(world.gift.until - world.clocks.player.now) / to_seconds(world.hero().lasts);
}

/// Sparks in the five colours of a shaman's flags wind up around her.
void draw_trance(const Scene& scene, float size, float strength) {
    constexpr std::array colours{rgb(0x58A8FF), rgb(0xFF70A8), rgb(0xFFD860), rgb(0xFFFFFF), rgb(0x60E8A0)};
    constexpr int tail = 6;
    for (std::size_t flag = 0; flag < colours.size(); ++flag) {
        const float place = static_cast<float>(flag) / static_cast<float>(colours.size());
        for (int i = 0; i < tail; ++i) {
            const float when = scene.seconds - 0.018F * static_cast<float>(i);
            const float height = 45 + 35 * std::sin(when * 3 + place * 6.28F);
            const float fade = 1 - static_cast<float>(i) / tail;
            const Vec2 at = scene.player() + (on_ring(when * 420 + place * 360, 62) - Vec2{0, height}) * size;
            scene.disc("fx/spark", at, 22 * fade * size,
                       {.tint = colours.at(flag).faded(strength * fade), .additive = 0.7F}, when * 4);
        }
    }
}

}  // namespace

Colour gift_colour(const field::World& world) {
    switch (world.hero().gift) {
        case Gift::trance: return rgb(0xD8A0FF);
        case Gift::ambush: return rgb(0xFFB050);
        default: return rgb(0xFFE090);
    }
}

void draw_gift_gauge(const Scene& scene) {
    const field::World& world = scene.world;
    const Gift gift = world.hero().gift;
    const bool awake = field::gift_is_awake(world);
    if (world.over() || (!awake && gift != Gift::trance && gift != Gift::ward)) {
        return;
    }
    constexpr int beads = 14;
    const float size = emphasis(scene);
    const float lit = gauge_share(world) * beads;
    const Colour colour = gift_colour(world);
    if (awake) {
        scene.flat_disc("fx/aura", scene.player(), 84 * size, {.tint = colour.faded(0.8F), .additive = 0.7F},
                        scene.seconds * (gift == Gift::ward ? 0.8F : 5));
    }
    for (int i = 0; i < beads; ++i) {
        const float bright = saturate(lit - static_cast<float>(i));
        const Vec2 at = scene.player() + on_ring(360.0F * (static_cast<float>(i) + 0.5F) / beads - 90, 66 * size);
        scene.glow(at, 16 * size, colour.faded(0.7F * bright));
        scene.graphics.draw("ui/pip", {at, mix(0.6F, 0.9F, bright) * size},
                            {mix(ui::night.faded(0.45F), colour, bright)});
    }
}

void draw_gift_aura(const Scene& scene) {
    const field::World& world = scene.world;
    if (world.over() || !field::gift_is_awake(world)) {
        return;
    }
    const float size = emphasis(scene);
    const float strength = saturate(gauge_share(world) * 6);
    const Vec2 heart = scene.player() + chest * size;
    const Colour colour = gift_colour(world);
    scene.glow(heart, 100 * size, colour.faded(0.3F * strength));
    if (world.hero().gift == Gift::trance) {
        draw_trance(scene, size, strength);
    } else if (world.hero().gift == Gift::ward) {
        const float radius = (78 + 2 * std::sin(scene.seconds * 3)) * size;
        scene.disc("fx/shockwave", heart, radius, {.tint = colour.faded(0.55F), .additive = 0.8F});
        scene.disc("finds/ring", heart, radius, {.tint = colour.faded(0.85F), .additive = 0.6F}, scene.seconds * 0.5F);
    }
}

void draw_gift_lesson(const Scene& scene) {
    constexpr float lasts = 8;
    const float age = scene.since(0);
    const field::World& world = scene.world;
    if (age >= lasts || world.over() || !world.build.offer.empty() || field::practising(world) ||
        world.config.monsters > 0) {
        return;
    }
    gfx::TextStyle style = figure(30, gfx::Align::centre, ui::bone.faded(saturate(std::min(age, lasts - age) * 2)));
    style.outline = 2;
    style.most_width = 1300;
    draw_inked(scene.graphics, scene.phrases["hero." + world.hero().id + ".rule"], {gfx::stage.centre().x, 990}, style,
               ui::night, saturate(age * 2));
}

}  // namespace gwimun::view
