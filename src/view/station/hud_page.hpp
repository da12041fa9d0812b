#pragma once

#include "view/readouts.hpp"
#include "view/station/hud_keys.hpp"
#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// One frame of the HUD. While it lives the canvas has its origin under the crosshair, and in a small window its
/// units are larger than the stage's, to keep Hangul legible. There are always 1440x810 of them or more.
class Page {
public:
    Page(const Scene& frame, const KeyNames& names);
    ~Page();
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    /// Smooth seconds since a moment of `World::real_now`.
    float age(Time moment) const {
        return std::max(0.0F, to_seconds(world.real_now() - moment) - scene.lag * tick_seconds);
    }
    /// The opacity of something that shows for `seconds` from a moment.
    float fade(Time moment, float seconds) const;
    /// From 0 to 1 by the data's tween, taking `share` of its time.
    float tweened(float age, float share = 1) const;
    /// Nothing for a point behind the eye.
    std::optional<Vec2> place(Vec3 point) const;
    /// The way across the page toward a point, with what is straight ahead at the top.
    Vec2 bearing(Vec3 point) const;

    /// The text, or nothing if the data has none, as for a room that a mod adds.
    std::string_view optional_text(const std::string& key) const;
    float write(std::string_view text, Vec2 at, const gfx::TextStyle& style) const {
        return graphics.text.draw(text, at, style);
    }
    /// A key's cap and what it does, aligned together.
    void write_keyed(std::string_view key, std::string_view text, Vec2 at, gfx::TextStyle style) const;
    /// Darkens softly behind some lines of text, for when the lamps are on.
    void shade(const Rect& area, float opacity) const;
    /// A sprite as large as fits in a box.
    void fit(std::string_view sprite, const Rect& box, Colour tint) const;
    /// A rectangle of whole pixels in a dark edge.
    void hairline(Vec2 middle, Vec2 size, Colour colour) const;
    /// A ring of prayer beads, told clockwise from the top as far as `share`.
    void beads(Vec2 middle, float radius, float share, Colour colour) const;

    const Scene& scene;
    const station::World& world;
    gfx::Graphics& graphics;
    const content::Phrases& phrases;
    const KeyNames& keys;
    const float pixel;  ///< The size of one of the window's.
    const Rect screen;
    const Rect safe;  ///< Inside a margin, and no wider than is easy to see.
};

inline constexpr float body_text = 27;
inline constexpr Colour armour_blue = rgb(0x9CC0E0);

std::string item_icon(content::Item item);
/// With its count, if there is more than one.
std::string stack_name(const Page& page, content::Stack stack);

}  // namespace gwimun::view::indoors
