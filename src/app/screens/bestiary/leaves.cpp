#include "app/screens/bestiary/leaves.hpp"

#include <algorithm>

namespace gwimun::app {
namespace {

using gfx::Align;

constexpr Rect left_leaf{{350, 34}, {690, 956}};
constexpr Rect right_leaf{{1034, 34}, {856, 956}};
constexpr float margin = 1090;  // Of the right leaf's text.
constexpr float measure = 746;
constexpr Rect title_place{{410, 654}, {570, 100}};
constexpr Rect lore_place{{410, 772}, {570, 170}};

gfx::TextStyle plain(float size, Colour colour = ui::ink, Align align = Align::left) {
    return {.size = size, .colour = colour, .align = align};
}

gfx::TextStyle bold(float size, Colour colour, Align align = Align::left) {
    return {.size = size, .colour = colour, .align = align, .heavy = true};
}

void border(gfx::Graphics& graphics, const Rect& area, float width) {
    for (const float end : {0.0F, 1.0F}) {
        const Vec2 corner = area.corner + (area.size - Vec2{width, width}) * end;
        graphics.canvas.fill({{area.corner.x, corner.y}, {area.size.x, width}}, ui::ink);
        graphics.canvas.fill({{corner.x, area.corner.y}, {width, area.size.y}}, ui::ink);
    }
}

}  // namespace

void Leaves::write(std::string_view text, const Rect& area, const gfx::TextStyle& style, ui::Hang hang) {
    tightest_ = std::min(tightest_, ui::paragraph(graphics_, text, area, style, hang));
}

void Leaves::draw_book() const {
    const gfx::Sprite& paper = graphics_.atlas["ui/paper"];
    const Rect spread{left_leaf.corner, right_leaf.end() - left_leaf.corner};
    graphics_.canvas.nine_slice(paper, spread.grown(22).moved({0, 4}), {rgb(0x34405C)});
    for (const auto& [leaf, outward] : {std::pair{left_leaf, -1.0F}, std::pair{right_leaf, 1.0F}}) {
        graphics_.canvas.nine_slice(paper, leaf.moved({outward * 8, 7}), {rgb(0xA89878)});
        graphics_.canvas.nine_slice(paper, leaf);
    }
    // The fold, and the five red stitches that a Korean book is sewn with.
    const Vec2 fold{right_leaf.corner.x + 3, spread.centre().y};
    const auto upright = [&](std::string_view sprite, Vec2 at, Vec2 size, Colour colour) {
        const gfx::Frame& frame = graphics_.atlas[sprite].still();
        graphics_.canvas.draw(frame, {at, Vec2{size.y / frame.bounds.size.x, size.x / frame.bounds.size.y}, 1.5708F},
                              {colour});
    };
    upright("fx/glow", fold, {130, spread.size.y * 1.1F}, ui::ink.faded(0.4F));
    upright("ui/rule", fold, {34, spread.size.y}, ui::ink.faded(0.8F));
    for (int stitch = -2; stitch <= 2; ++stitch) {
        const Vec2 at = fold + Vec2{0, static_cast<float>(stitch) * 190};
        for (const float side : {-1.0F, 1.0F}) {
            graphics_.draw("ui/pip", {at + Vec2{side * 15, 0}, 0.6F}, {ui::ink});
        }
        graphics_.canvas.stretch(graphics_.atlas["ui/brush"].still(), Rect::around(at + Vec2{3, 0}, {44, 11}),
                                 {ui::cinnabar});
    }
}

void Leaves::frame_plate(std::size_t number, std::size_t count, bool sealed) {
    border(graphics_, plate.grown(2), 4);
    border(graphics_, plate.grown(9), 2);
    write(context_.phrases().fill("bestiary.folio",
                                  {{"number", std::to_string(number)}, {"count", std::to_string(count)}}),
          {{plate.corner.x + 16, plate.end().y - 44}, {200, 34}}, bold(21, ui::bone));
    if (sealed) {
        graphics_.draw("ui/seal", {plate.end() - Vec2{50, 50}, 0.46F, -0.07F});
    }
}

void Leaves::section(std::string_view key, float y) {
    write(context_.say(key), {{margin, y}, {190, 36}}, bold(25, ui::cinnabar));
    ui::rule(graphics_, {margin + measure / 2, y + 38}, measure + 20, ui::cinnabar.faded(0.7F));
}

void Leaves::draw_figures(const Entry& entry, std::optional<std::size_t> marked) {
    constexpr std::array heads{"bestiary.health", "bestiary.touch", "bestiary.speed", "bestiary.souls"};
    const auto cell = [](std::size_t column, float y) {
        return Rect{{margin + 196 + 134 * static_cast<float>(column), y}, {134, 31}};
    };
    section("bestiary.figures", 200);
    for (std::size_t column = 0; column < heads.size(); ++column) {
        write(context_.say(heads.at(column)), cell(column, 204), bold(20, ui::faint_ink, Align::right));
    }
    for (std::size_t row = 0; row < entry.figures.size(); ++row) {
        const float y = 246 + 31 * static_cast<float>(row);
        const gfx::TextStyle style = !marked || marked == row ? bold(22, ui::ink) : plain(22, ui::faint_ink);
        if (marked == row) {
            ui::brush_stroke(graphics_, {{margin + 30, y + 1}, {measure - 120, 29}}, ui::cinnabar.faded(0.16F));
        }
        write(entry.figures[row].label, {{margin, y}, {190, 31}}, style);
        for (std::size_t column = 0; column < heads.size(); ++column) {
            gfx::TextStyle figure = style;
            figure.align = Align::right;
            write(entry.figures[row].values.at(column), cell(column, y), figure);
        }
    }
}

void Leaves::draw_moves(const Entry& entry) {
    constexpr float tells = margin + 186;
    constexpr float counters = margin + 472;
    const float top = 258 + 31 * static_cast<float>(entry.figures.size());
    section("bestiary.moves_head", top);
    write(context_.say("bestiary.tell"), {{tells, top + 4}, {200, 31}}, bold(20, ui::faint_ink));
    write(context_.say("bestiary.counter"), {{counters, top + 4}, {200, 31}}, bold(20, ui::faint_ink));
    const auto count = static_cast<float>(entry.moves.size());
    const float height = std::min(count <= 3 ? 130.0F : 96.0F, (828 - top - 44) / count);
    const float size = count <= 3 ? 22 : 20;
    for (float y = top + 44; const Entry::Move& move : entry.moves) {
        const float line = std::min(height * 0.55F, 32.0F);
        write(move.name, {{margin, y + height / 2 - line + 3}, {180, line}}, bold(23, ui::ink));
        write(move.figures, {{margin, y + height / 2 + 3}, {180, line * 0.75F}}, plain(17, ui::faint_ink));
        write(move.tell, {{tells, y}, {272, height}}, plain(size));
        write(move.counter, {{counters, y}, {274, height}}, bold(size, ui::pine));
        y += height;
        if (&move != &entry.moves.back()) {
            ui::rule(graphics_, {margin + measure / 2, y}, measure, ui::faint_ink.faded(0.3F));
        }
    }
}

void Leaves::draw_entry(const Entry& entry, bool in_red, std::optional<std::size_t> marked) {
    const bool is_long = graphics_.text.measure(entry.title, bold(44, ui::ink)) > title_place.size.x;
    write(entry.title, title_place, bold(is_long ? 35 : 44, in_red ? ui::cinnabar : ui::ink, Align::centre));
    ui::rule(graphics_, {plate.centre().x, 760}, 520, ui::cinnabar.faded(0.7F));
    write(entry.lore, lore_place, plain(22), ui::Hang::top);
    section("bestiary.trait", 80);
    write(entry.traits, {{margin, 124}, {measure, 72}}, plain(22));
    draw_figures(entry, marked);
    draw_moves(entry);
    if (entry.moves.size() <= 2) {
        section("bestiary.haunts", 690);
        write(entry.haunts, {{margin, 734}, {measure, 72}}, plain(22));
    }
}

void Leaves::draw_unmet(std::string_view where) {
    write(context_.say("bestiary.unmet"), title_place, bold(44, ui::faint_ink, Align::centre));
    ui::rule(graphics_, {plate.centre().x, 760}, 520, ui::faint_ink.faded(0.6F));
    write(where, lore_place, plain(22, ui::faint_ink, Align::centre), ui::Hang::top);
    // An empty leaf, ruled in columns for the brush.
    for (int column = 0; column <= 10; ++column) {
        const float x = margin + measure * static_cast<float>(column) / 10;
        graphics_.canvas.fill({{x - 1, 96}, {2, 716}}, ui::cinnabar.faded(0.13F));
    }
    const Vec2 middle{margin + measure / 2, 440};
    graphics_.draw("ui/cloud", {middle - Vec2{0, 100}, 0.8F}, {ui::faint_ink.faded(0.6F)});
    write(context_.say("bestiary.blank"), Rect::around(middle, {600, 100}), bold(28, ui::faint_ink, Align::centre));
}

}  // namespace gwimun::app
