#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/canvas.hpp"

namespace gwimun::gfx {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 28;
    Colour colour{};
    Align align = Align::left;
    bool heavy = false;
    float outline = 0;        ///< The width of a dark edge, for text over the game.
    float most_width = 1e9F;  ///< Longer text is shrunk to fit, never clipped.
    float tracking = 0;       ///< Extra space after each letter.
    float scale = 1;          ///< For animation: it stretches the glyphs and draws no new ones.
};

/// Draws UTF-8 text, with glyphs rendered at the size they have on screen.
class Typesetter {
public:
    /// Throws if `folder` lacks the fonts.
    Typesetter(const std::filesystem::path& folder, const Atlas& atlas, Canvas& canvas);
    ~Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;

    void set_pixels_per_unit(float pixels) { pixels_per_unit_ = pixels; }

    /// By how much the smallest text is enlarged. Larger text gains less, and headings nothing.
    void set_enlargement(float share) { enlargement_ = share; }

    /// `at` is level with the middle of the letters. Returns the width.
    float draw(std::string_view text, Vec2 at, const TextStyle& style) { return set(text, at, enlarged(style)); }
    /// Breaks at spaces to fit `most_width`, from `at` downwards. It is enlarged only as far as adds no line.
    void draw_wrapped(std::string_view text, Vec2 at, const TextStyle& style, float line_height);
    float measure(std::string_view text, const TextStyle& style) { return width_of(text, enlarged(style)); }
    /// Whether the fonts have every letter of it.
    bool can_show(std::string_view text) const;

private:
    struct Fonts;
    struct Glyph {
        Frame frame;  ///< Its bounds are in pixels, from the pen.
        float advance = 0;
    };

    TextStyle enlarged(TextStyle style) const;
    // These take the style as it is.
    float width_of(std::string_view text, const TextStyle& style);
    float set(std::string_view text, Vec2 at, const TextStyle& style);
    std::vector<std::string_view> wrap(std::string_view text, const TextStyle& style);
    Glyph glyph(char32_t letter, const TextStyle& style, bool edge);
    Frame reserve(Vec2 size);
    int pixel_size(const TextStyle& style) const;

    const Atlas& atlas_;
    Canvas& canvas_;
    std::unique_ptr<Fonts> fonts_;
    std::map<std::uint64_t, Glyph> glyphs_;
    Vec2 shelf_;  ///< The next free corner on the glyph page.
    float shelf_height_ = 0;
    float pixels_per_unit_ = 1;
    float enlargement_ = 0;
};

}  // namespace gwimun::gfx
