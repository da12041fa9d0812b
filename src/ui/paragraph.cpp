#include "ui/paragraph.hpp"

#include <algorithm>
#include <vector>

namespace gwimun::ui {
namespace {

constexpr float leading = 1.36F;
constexpr float least_size = 8;

struct Lines {
    std::vector<std::string_view> each;
    float widest = 0;
};

Lines break_lines(gfx::Typesetter& letters, std::string_view text, float width, const gfx::TextStyle& style) {
    Lines lines;
    std::size_t start = 0;
    for (std::size_t word = 0; word < text.size();) {
        const std::size_t end = std::min(text.find(' ', word), text.size());
        const float length = letters.measure(text.substr(start, end - start), style);
        if (length > width && word > start) {
            lines.each.push_back(text.substr(start, word - 1 - start));
            start = word;
        } else {
            lines.widest = std::max(lines.widest, length);
            word = end + 1;
        }
    }
    lines.each.push_back(text.substr(start));
    return lines;
}

}  // namespace

float paragraph(gfx::Graphics& graphics, std::string_view text, const Rect& area, gfx::TextStyle style, Hang hang) {
    const float wanted = style.size;
    Lines lines = break_lines(graphics.text, text, area.size.x, style);
    const auto height = [&] { return static_cast<float>(lines.each.size()) * style.size * leading; };
    while ((height() > area.size.y || lines.widest > area.size.x) && style.size > least_size) {
        style.size -= 1;
        lines = break_lines(graphics.text, text, area.size.x, style);
    }
    const float step = style.size * leading;
    const float slack = hang == Hang::middle ? std::max(0.0F, area.size.y - height()) : 0;
    Vec2 pen = area.corner + Vec2{area.size.x * static_cast<float>(style.align) / 2, (slack + step) / 2};
    style.most_width = area.size.x;
    for (const std::string_view line : lines.each) {
        if (pen.y < area.end().y) {
            graphics.text.draw(line, pen, style);
        }
        pen.y += step;
    }
    return style.size / wanted;
}

}  // namespace gwimun::ui
