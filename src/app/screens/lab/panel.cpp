#include <utility>

#include "app/screens/lab/desk.hpp"
#include "app/screens/lab/wording.hpp"
#include "ui/paragraph.hpp"

namespace gwimun::app::lab {
namespace {

using gfx::Align;

void draw_heading(const Sight& sight) {
    gfx::Graphics& graphics = sight.context.graphics;
    const content::Phrases& phrases = sight.context.phrases();
    const feel::Effect effect = sight.desk.effect;
    const bool focused = sight.desk.row == Desk::on_title;
    const Colour colour = focused ? ui::bone : ui::ink;
    if (focused) {
        ui::brush_stroke(graphics, Rect::around(title_place.centre() - Vec2{8, 0}, {410, 50}), ui::ink.faded(0.92F));
    }
    graphics.text.draw(effect_text(phrases, effect, "title"), title_place.centre(),
                       {.size = 36, .colour = colour, .align = Align::centre, .heavy = true, .most_width = 340});
    const bool pad = sight.context.device == platform::Device::pad;
    const float opacity = sight.context.finger > 0 ? 0 : 1;
    ui::key_cap(graphics, pad ? "LB" : sight.context.cap(*platform::button_named("q")),
                {title_place.corner.x + 24, title_place.centre().y}, opacity);
    ui::key_cap(graphics, pad ? "RB" : sight.context.cap(*platform::button_named("e")),
                {title_place.end().x - 24, title_place.centre().y}, opacity);
    const bool refused = feel::is_forbidden(sight.tuning.settings(), effect);
    ui::paragraph(
        graphics,
        refused ? refusal_text(phrases, sight.tuning.settings(), effect) : effect_text(phrases, effect, "about"),
        {{1362, 208}, {500, 74}}, {.size = 22, .colour = refused ? ui::cinnabar : ui::ink, .heavy = refused});
}

void draw_show_button(const Sight& sight) {
    gfx::Graphics& graphics = sight.context.graphics;
    const float scale = sight.desk.show_button.scale();
    graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], Rect::around(show_place.centre(), show_place.size * scale),
                               {}, 0.4F);
    graphics.text.draw(sight.context.say("lab.show"), show_place.centre(),
                       {.size = 24,
                        .colour = sight.playground.demonstrating() ? ui::jade : ui::gold,
                        .align = Align::centre,
                        .heavy = true,
                        .most_width = 180,
                        .scale = scale});
}

void draw_slider(const Sight& sight, const feel::Parameter& parameter, const Rect& track, Colour colour) {
    gfx::Graphics& graphics = sight.context.graphics;
    const auto place_of = [&](const feel::Settings& settings) {
        const float along = saturate((parameter.get(settings) - parameter.min) / (parameter.max - parameter.min));
        return Vec2{track.corner.x + track.size.x * along, track.centre().y};
    };
    const Vec2 start{track.corner.x, track.centre().y};
    const Vec2 knob = place_of(sight.tuning.settings());
    const Vec2 games = place_of(sight.tuning.game());
    stroke(graphics, start, {track.end().x, start.y}, 5, colour.faded(0.3F));
    stroke(graphics, start, knob, 7, colour);
    stroke(graphics, games - Vec2{0, 9}, games + Vec2{0, 9}, 3, colour.faded(0.6F));
    graphics.draw("ui/pip", {knob, 1.3F}, {colour});
}

void draw_row(const Sight& sight, const feel::Parameter& parameter, std::size_t index) {
    gfx::Graphics& graphics = sight.context.graphics;
    const content::Phrases& phrases = sight.context.phrases();
    const feel::Settings& settings = sight.tuning.settings();
    const Rect row = row_place(index);
    const float value = parameter.get(settings);
    const bool focused = std::cmp_equal(sight.desk.row, index);
    const bool changed = value != parameter.get(sight.tuning.game());
    const float strength = index == 0 || feel::is_on(settings, parameter.effect) ? 1 : 0.5F;
    const Colour plain = (focused ? ui::bone : ui::ink).faded(strength);
    const Colour accent = changed ? (focused ? ui::gold : ui::cinnabar).faded(strength) : plain;
    if (focused) {
        graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], row, {}, 0.25F);
    }
    graphics.text.draw(parameter_name(phrases, parameter), {row.corner.x + 14, row.centre().y},
                       {.size = 21, .colour = plain, .heavy = index == 0, .most_width = 204});
    if (parameter.unit == feel::Unit::toggle) {
        const Colour lit = focused ? ui::jade : ui::pine;
        const Vec2 end{track_place(index).end().x, row.centre().y};
        stroke(graphics, end - Vec2{40, 0}, end, 12, value != 0 ? lit.faded(0.5F) : plain.faded(0.25F));
        graphics.draw("ui/pip", {end - Vec2{value != 0 ? 0.0F : 40.0F, 0}, 1.6F}, {value != 0 ? lit : plain});
    } else {
        draw_slider(sight, parameter, track_place(index), accent);
    }
    const bool refused = index == 0 && feel::is_forbidden(settings, parameter.effect);
    graphics.text.draw(refused ? phrases["lab.refused"] : figure_text(phrases, parameter.unit, value),
                       {row.end().x - 12, row.centre().y},
                       {.size = 21, .colour = accent, .align = Align::right, .heavy = true, .most_width = 104});
}

/// Where the rows leave room for it.
void draw_footnote(const Sight& sight, std::size_t rows) {
    constexpr float foot = 962;
    gfx::Graphics& graphics = sight.context.graphics;
    const float room = foot - row_place(rows).corner.y;
    if (room > 30) {
        graphics.text.draw(
            sight.context.say(feel::changes_play(sight.desk.effect) ? "lab.changes_play" : "lab.only_shows"),
            {panel.centre().x, foot}, {.size = 20, .colour = ui::faint_ink, .align = Align::centre, .most_width = 490});
    }
    if (room > 130) {
        graphics.draw("ui/cloud", {{panel.centre().x, foot - 66}, 0.8F}, {ui::faint_ink.faded(0.35F)});
    }
}

}  // namespace

void draw_panel(const Sight& sight) {
    gfx::Graphics& graphics = sight.context.graphics;
    graphics.canvas.nine_slice(graphics.atlas["ui/paper"], panel, {}, 0.45F);
    ui::beam(graphics, {panel.corner - Vec2{6, 12}, {panel.size.x + 12, 36}});
    draw_heading(sight);
    draw_plot(sight);
    draw_show_button(sight);
    draw_footnote(sight, feel::parameters(sight.desk.effect).size());
    for (std::size_t index = 0; const feel::Parameter& parameter : feel::parameters(sight.desk.effect)) {
        draw_row(sight, parameter, index++);
    }
}

}  // namespace gwimun::app::lab
