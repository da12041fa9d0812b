#pragma once

#include <span>

#include "content/bestiary.hpp"
#include "gfx/graphics.hpp"
#include "ui/theme.hpp"

// What the Field's HUD and the Station's have in common.
namespace gwimun::view {

inline constexpr Colour name_red = rgb(0xFF5A4C);  ///< Light enough to read on ink.
inline constexpr Colour dire_ink = rgb(0x7C0C14);

inline gfx::TextStyle figure(float size, gfx::Align align = gfx::Align::left, Colour colour = ui::bone) {
    return {.size = size, .colour = colour, .align = align, .heavy = true, .outline = 3};
}

/// Falls toward the true share at a steady rate, so that a loss stays visible for a moment.
inline float trail(float shown, float share, float seconds) { return std::max(share, shown - seconds * 0.3F); }

/// Centred lettering on a brush stroke that has come `drawn` of its way.
void draw_inked(gfx::Graphics& graphics, std::string_view text, Vec2 at, const gfx::TextStyle& style, Colour ink,
                float drawn);

/// A named's glyph and name, over its health.
Vec2 name_tag_size(gfx::Graphics& graphics, std::string_view name);
void draw_name_tag(gfx::Graphics& graphics, const Rect& tag, std::string_view name, float health_share);

struct BossBar {
    std::string_view name;
    std::int64_t health = 0;
    float share = 1;
    float trailing = 1;
    std::span<const content::PhaseDef> phases;
};
/// The name and the number stand above `area`.
void draw_boss_bar(gfx::Graphics& graphics, const Rect& area, const BossBar& boss);

}  // namespace gwimun::view
