#pragma once

#include <span>
#include <string>

#include "gfx/graphics.hpp"
#include "ui/theme.hpp"

namespace gwimun::ui {

/// Darkens everything drawn so far.
void dim(gfx::Graphics& graphics, float amount);

/// A beam painted in dancheong, in a brass frame.
void beam(gfx::Graphics& graphics, const Rect& area);

/// A sheet of hanji that hangs from a dancheong beam.
void paper_panel(gfx::Graphics& graphics, const Rect& area);

/// A heading between two clouds.
void heading(gfx::Graphics& graphics, std::string_view text, Vec2 at, Colour colour);

void rule(gfx::Graphics& graphics, Vec2 middle, float width, Colour colour);

/// A brush stroke whose solid part lies behind `area`. `drawn` is how far the brush has come, from 0 to 1.
void brush_stroke(gfx::Graphics& graphics, const Rect& area, Colour colour, float drawn = 1);

struct Bar {
    float share = 1;
    float trailing = 0;  ///< A recent loss shows pale up to here.
    Colour colour;
    bool framed = true;
};
void bar(gfx::Graphics& graphics, const Rect& area, const Bar& bar);

/// A row of `count` marks, of which the first `filled` are in `colour`.
void pips(gfx::Graphics& graphics, Vec2 middle, int filled, int count, Colour colour, Colour empty, float scale = 1);

struct Hint {
    std::string key;
    std::string meaning;
};
/// A centred row of key caps, each with what it does.
void hints(gfx::Graphics& graphics, std::span<const Hint> row, Vec2 middle, float opacity = 1);
void key_cap(gfx::Graphics& graphics, std::string_view key, Vec2 middle, float opacity = 1, float height = 44);
float cap_width(gfx::Graphics& graphics, std::string_view key);

/// As in 3:07.
std::string clock_text(float seconds);
/// As in 225,000.
std::string grouped(std::int64_t number);

}  // namespace gwimun::ui
