#include "gfx/typesetter.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_GLYPH_H
#include FT_STROKER_H

#include <bit>
#include <stdexcept>

namespace gwimun::gfx {
namespace {

constexpr Colour edge_colour = rgb(0x0C0810);
constexpr float middle_above_baseline = 0.33F;  // Of the size, for both Hangul and Latin capitals in Nanum Myeongjo.

/// macOS spells Hangul in separate jamo, which the fonts cannot join.
std::u32string with_whole_syllables(const std::u32string& letters) {
    constexpr char32_t vowels = 21;
    constexpr char32_t finals = 28;  // The first is none.
    std::u32string joined;
    for (const char32_t letter : letters) {
        const char32_t last = joined.empty() ? 0 : joined.back();
        if (last >= 0x1100 && last <= 0x1112 && letter >= 0x1161 && letter <= 0x1175) {
            joined.back() = U'가' + ((last - 0x1100) * vowels + letter - 0x1161) * finals;
        } else if (last >= U'가' && last <= U'힣' && (last - U'가') % finals == 0 && letter >= 0x11A8 &&
                   letter <= 0x11C2) {
            joined.back() = last + letter - 0x11A7;
        } else {
            joined.push_back(letter);
        }
    }
    return joined;
}

std::u32string decode(std::string_view text) {
    std::u32string letters;
    for (const char raw : text) {
        const auto byte = static_cast<unsigned char>(raw);
        const int lead = std::countl_one(byte);
        if (lead == 1 && !letters.empty()) {
            letters.back() = ((letters.back() << 6U) | (byte & 0x3FU)) & 0x1FFFFFU;
        } else {
            letters.push_back(byte & (0x7FU >> static_cast<unsigned>(lead)));
        }
    }
    return with_whole_syllables(letters);
}

/// Premultiplied white, with a clear texel all around.
Image padded_image(const FT_Bitmap& bitmap) {
    Image image{static_cast<int>(bitmap.width) + 2, static_cast<int>(bitmap.rows) + 2, {}};
    image.rgba.resize(image.offset(0, image.height));
    for (int y = 0; y < image.height - 2; ++y) {
        for (int x = 0; x < image.width - 2; ++x) {
            std::fill_n(&image.rgba[image.offset(x + 1, y + 1)], 4, bitmap.buffer[y * bitmap.pitch + x]);
        }
    }
    return image;
}

}  // namespace

struct Typesetter::Fonts {
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, FT_Done_FreeType};
    std::unique_ptr<FT_StrokerRec_, decltype(&FT_Stroker_Done)> stroker{nullptr, FT_Stroker_Done};
    FT_Face plain = nullptr;  // The library frees its faces.
    FT_Face heavy = nullptr;

    explicit Fonts(const std::filesystem::path& folder) {
        FT_Library new_library = nullptr;
        FT_Stroker new_stroker = nullptr;
        if (FT_Init_FreeType(&new_library) != 0 || FT_Stroker_New(new_library, &new_stroker) != 0) {
            throw std::runtime_error("FreeType could not start");
        }
        library.reset(new_library);
        stroker.reset(new_stroker);
        plain = open(folder / "NanumMyeongjoBold.ttf");
        heavy = open(folder / "NanumMyeongjoExtraBold.ttf");
    }

    FT_Face open(const std::filesystem::path& path) const {
        FT_Face face = nullptr;
        if (FT_New_Face(library.get(), path.string().c_str(), 0, &face) != 0) {
            throw std::runtime_error(path.string() + ": the font is missing or damaged");
        }
        return face;
    }
};

Typesetter::Typesetter(const std::filesystem::path& folder, const Atlas& atlas, Canvas& canvas)
    : atlas_(atlas), canvas_(canvas), fonts_(std::make_unique<Fonts>(folder)) {}

Typesetter::~Typesetter() = default;

int Typesetter::pixel_size(const TextStyle& style) const {
    return std::clamp(static_cast<int>(std::lround(style.size * pixels_per_unit_)), 4, 400);
}

/// When the page is full, as after much resizing, it starts again from empty.
Frame Typesetter::reserve(Vec2 size) {
    if (shelf_.x + size.x > Atlas::page_side) {
        shelf_ = {0, shelf_.y + std::exchange(shelf_height_, 0.0F)};
    }
    if (shelf_.y + size.y > Atlas::page_side) {
        canvas_.flush();
        glyphs_.clear();
        shelf_ = {};
        shelf_height_ = 0;
    }
    const Frame frame{{shelf_, size}, atlas_.spare_page(), {}};
    shelf_.x += size.x;
    shelf_height_ = std::max(shelf_height_, size.y);
    return frame;
}

Typesetter::Glyph Typesetter::glyph(char32_t letter, const TextStyle& style, bool edge) {
    const auto pixels = static_cast<FT_UInt>(pixel_size(style));
    const auto stroke = static_cast<FT_Fixed>(edge ? std::max(1.0F, style.outline * pixels_per_unit_) * 64 : 0);
    const std::uint64_t key = letter | std::uint64_t{pixels} << 24U | std::uint64_t{style.heavy ? 1U : 0U} << 35U |
                              static_cast<std::uint64_t>(stroke) << 36U;
    if (const auto found = glyphs_.find(key); found != glyphs_.end()) {
        return found->second;
    }
    FT_Face face = style.heavy ? fonts_->heavy : fonts_->plain;
    FT_Glyph shape = nullptr;
    FT_Set_Pixel_Sizes(face, 0, pixels);
    if (FT_Load_Char(face, letter, FT_LOAD_NO_BITMAP | FT_LOAD_NO_HINTING) != 0 ||
        FT_Get_Glyph(face->glyph, &shape) != 0) {
        return {};
    }
    if (edge) {
        FT_Stroker_Set(fonts_->stroker.get(), stroke, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_Stroke(&shape, fonts_->stroker.get(), 1);
    }
    Glyph made{{}, static_cast<float>(face->glyph->advance.x) / 64};
    if (FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0) {
        const auto* drawn = reinterpret_cast<FT_BitmapGlyph>(shape);
        const Image image = padded_image(drawn->bitmap);
        const Vec2 size{static_cast<float>(image.width), static_cast<float>(image.height)};
        made.frame = reserve(size);
        made.frame.bounds = {{static_cast<float>(drawn->left - 1), static_cast<float>(-drawn->top - 1)}, size};
        atlas_.upload(made.frame, image);
    }
    FT_Done_Glyph(shape);
    return glyphs_[key] = made;
}

TextStyle Typesetter::enlarged(TextStyle style) const {
    constexpr float small = 26;
    constexpr float large = 52;
    style.size *= 1 + enlargement_ * saturate((large - style.size) / (large - small));
    return style;
}

float Typesetter::width_of(std::string_view text, const TextStyle& style) {
    float width = 0;
    for (const char32_t letter : decode(text)) {
        width +=
            glyph(letter, style, false).advance * style.size / static_cast<float>(pixel_size(style)) + style.tracking;
    }
    return std::max(0.0F, width - style.tracking);
}

float Typesetter::set(std::string_view text, Vec2 at, const TextStyle& style) {
    const float natural = width_of(text, style);
    const float scale = style.scale * (natural > style.most_width ? style.most_width / natural : 1);
    const float units_per_pixel = scale * style.size / static_cast<float>(pixel_size(style));
    const float width = natural * scale;
    const Vec2 start =
        at + Vec2{-width * static_cast<float>(style.align) / 2, style.size * scale * middle_above_baseline};
    const auto draw_pass = [&](bool edge, Colour colour) {
        Vec2 pen = start;
        for (const char32_t letter : decode(text)) {
            const Glyph shape = glyph(letter, style, edge);
            // On whole pixels, the thin strokes of Hangul stay sharp.
            const Vec2 pixel = (pen - canvas_.area().corner) * pixels_per_unit_;
            const Vec2 snapped =
                canvas_.area().corner + Vec2{std::round(pixel.x), std::round(pixel.y)} / pixels_per_unit_;
            if (shape.frame.texels.size.x > 0) {
                canvas_.draw(shape.frame, {snapped, units_per_pixel}, {colour});
            }
            pen.x += shape.advance * units_per_pixel + style.tracking * scale;
        }
    };
    if (style.outline > 0) {
        draw_pass(true, edge_colour.faded(square(style.colour.a)));
    }
    draw_pass(false, style.colour);
    return width;
}

std::vector<std::string_view> Typesetter::wrap(std::string_view text, const TextStyle& style) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::size_t end = std::min(text.find(' '), text.size());
        while (end < text.size()) {
            const std::size_t further = std::min(text.find(' ', end + 1), text.size());
            if (width_of(text.substr(0, further), style) > style.most_width) {
                break;
            }
            end = further;
        }
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

void Typesetter::draw_wrapped(std::string_view text, Vec2 at, const TextStyle& style, float line_height) {
    TextStyle fitted = enlarged(style);
    while (fitted.size > style.size && wrap(text, fitted).size() > wrap(text, style).size()) {
        fitted.size = std::max(style.size, fitted.size - 2);
    }
    for (const std::string_view line : wrap(text, fitted)) {
        set(line, at, fitted);
        at.y += line_height;
    }
}

bool Typesetter::can_show(std::string_view text) const {
    return std::ranges::all_of(decode(text), [this](char32_t letter) {
        return FT_Get_Char_Index(fonts_->plain, letter) != 0 && FT_Get_Char_Index(fonts_->heavy, letter) != 0;
    });
}

}  // namespace gwimun::gfx
