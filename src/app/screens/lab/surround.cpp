#include <fmt/core.h>

#include "app/screens/lab/desk.hpp"
#include "app/screens/lab/wording.hpp"

namespace gwimun::app::lab {
namespace {

using gfx::Align;

constexpr Colour desk_colour = rgb(0x0E0C14);
constexpr float seconds_per_finding = 5;

void cover_the_spill(gfx::Graphics& graphics) {
    const Rect screen = graphics.screen();
    const Vec2 before = viewport.corner - screen.corner;
    const Vec2 after = screen.end() - viewport.end();
    for (const Rect& side : {Rect{screen.corner, {screen.size.x, before.y}},
                             Rect{{screen.corner.x, viewport.end().y}, {screen.size.x, after.y}},
                             Rect{{screen.corner.x, viewport.corner.y}, {before.x, viewport.size.y}},
                             Rect{{viewport.end().x, viewport.corner.y}, {after.x, viewport.size.y}}}) {
        graphics.canvas.fill(side, desk_colour);
    }
    graphics.canvas.nine_slice(graphics.atlas["ui/bar_frame"], viewport.grown(5));
}

/// Empty for a switch that only acts.
std::string position_of(const Sight& sight, Switch which) {
    const content::Phrases& phrases = sight.context.phrases();
    constexpr std::array mistakes{"lab.mistakes.none", "lab.mistakes.offset_in_physics", "lab.mistakes.all_additive"};
    switch (which) {
        case Switch::view: return phrases[sight.playground.solid() ? "lab.solid" : "lab.side"];
        case Switch::genre: return genre_name(phrases, sight.tuning.settings().genre);
        case Switch::rate: return fmt::format("{} fps", sight.playground.frame_rate());
        case Switch::hitboxes: return phrases[sight.desk.hitboxes ? "lab.on" : "lab.off"];
        case Switch::mistake: return phrases[mistakes.at(static_cast<std::size_t>(sight.playground.mistake()))];
        case Switch::compare: return phrases[sight.desk.comparing ? "lab.bare" : "lab.tuned"];
        default: return "";
    }
}

void draw_switches(const Sight& sight) {
    gfx::Graphics& graphics = sight.context.graphics;
    graphics.text.draw(sight.context.say("title.lab"), {28, 48},
                       {.size = 40, .colour = ui::gold, .heavy = true, .most_width = 206});
    for (std::size_t i = 0; i < switch_names.size(); ++i) {
        const Rect place = switch_place(i);
        const float scale = sight.desk.switch_buttons.at(i).scale();
        const bool focused = sight.desk.row == Desk::on_switches && sight.desk.switch_at == i;
        const Rect shown = Rect::around(place.centre(), place.size * scale);
        graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], shown, {Colour{} * (focused ? 1 : 0.7F)}, 0.4F);
        if (focused) {
            graphics.canvas.fill(shown.grown(-4), ui::cinnabar.faded(0.6F));
        }
        const std::string& name = sight.context.say(std::string("lab.switches.") + switch_names.at(i));
        const std::string position = position_of(sight, static_cast<Switch>(i));
        gfx::TextStyle style{
            .size = 23, .colour = ui::bone, .align = Align::centre, .heavy = true, .most_width = 156, .scale = scale};
        graphics.text.draw(position.empty() ? name : position, place.centre() + Vec2{0, position.empty() ? 0 : 12.0F},
                           style);
        if (!position.empty()) {
            style.size = 18;
            style.colour = ui::gold;
            graphics.text.draw(name, place.centre() - Vec2{0, 15}, style);
        }
    }
}

void draw_doctor(const Sight& sight) {
    gfx::Graphics& graphics = sight.context.graphics;
    const content::Phrases& phrases = sight.context.phrases();
    const feel::Diagnosis diagnosis = sight.playground.diagnosis();
    const std::span<const feel::Finding> findings = diagnosis.findings();
    const Vec2 middle{doctors_place.corner.x + 64, doctors_place.centre().y};
    const Colour mood = findings.empty() ? ui::jade : ui::blood;
    graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], doctors_place, {}, 0.5F);
    graphics.draw("fx/glow", {middle, 1}, {.tint = mood.faded(0.35F), .additive = 1});
    graphics.draw(findings.empty() ? "icon/ginseng" : "icon/gourd", {middle - Vec2{0, 11}, 0.42F});
    graphics.text.draw(phrases["lab.doctor"], middle + Vec2{0, 33},
                       {.size = 19, .colour = ui::gold, .align = Align::centre, .heavy = true});
    const Vec2 pen = middle + Vec2{62, 0};
    if (findings.empty()) {
        graphics.text.draw(phrases["lab.healthy"], pen - Vec2{0, 17}, {.size = 26, .colour = mood, .heavy = true});
        graphics.text.draw(phrases["lab.healthy_line"], pen + Vec2{0, 19},
                           {.size = 22, .colour = ui::ash, .most_width = 1120});
        return;
    }
    const std::size_t shown = static_cast<std::size_t>(sight.desk.seconds / seconds_per_finding) % findings.size();
    const DoctorsNote note = doctors_note(phrases, findings[shown]);
    const float width =
        graphics.text.draw(note.symptom, pen - Vec2{0, 30}, {.size = 26, .colour = mood, .heavy = true});
    graphics.text.draw(note.evidence, pen + Vec2{width + 22, -29},
                       {.size = 21, .colour = ui::ash, .most_width = 1030 - width});
    if (findings.size() > 1) {
        graphics.text.draw(fmt::format("{}/{}", shown + 1, findings.size()), {doctors_place.end().x - 26, pen.y - 29},
                           {.size = 22, .colour = ui::gold, .align = Align::right, .heavy = true});
    }
    const auto line = [&](const char* key, const std::string& text, float down) {
        graphics.text.draw(phrases[key], pen + Vec2{0, down}, {.size = 21, .colour = ui::gold, .heavy = true});
        graphics.text.draw(text, pen + Vec2{96, down}, {.size = 22, .colour = ui::bone, .most_width = 1030});
    };
    line("lab.cause", note.cause, 2);
    line("lab.remedy", note.remedy, 31);
}

void draw_chip(const Sight& sight, std::size_t index) {
    gfx::Graphics& graphics = sight.context.graphics;
    const feel::Settings& settings = sight.playground.settings();
    const auto effect = static_cast<feel::Effect>(index);
    const Rect place = chip_place(index);
    const bool on = feel::is_on(settings, effect);
    const bool refused = feel::is_forbidden(settings, effect);
    const bool first =
        settings.genre != feel::Genre::any && std::ranges::count(profile_of(settings.genre).first, effect) > 0;
    const float firing = on ? saturate(1 - sight.playground.pulses()[effect].age * 2.5F) : 0;
    graphics.canvas.fill(place,
                         mix(effect == sight.desk.effect ? ui::cinnabar : rgb(0x201C28), ui::jade, firing * 0.35F));
    if (first || effect == sight.desk.effect) {
        graphics.canvas.nine_slice(graphics.atlas["ui/bar_frame"], place.grown(1), {}, 0.5F);
    }
    const Vec2 lamp = lamp_place(index).centre();
    if (refused) {
        stroke(graphics, lamp - Vec2{7, 7}, lamp + Vec2{7, 7}, 3.5F, ui::blood);
        stroke(graphics, lamp - Vec2{7, -7}, lamp + Vec2{7, -7}, 3.5F, ui::blood);
    } else {
        graphics.draw("ui/pip", {lamp, on ? 0.9F + 0.3F * firing : 0.7F}, {on ? ui::jade : ui::ash.faded(0.35F)});
    }
    const Colour colour = (first ? ui::gold : ui::bone).faded(on ? 1 : 0.5F);
    const float width = graphics.text.draw(effect_text(sight.context.phrases(), effect, "title"), lamp + Vec2{14, 0},
                                           {.size = 19, .colour = colour, .heavy = true, .most_width = 105});
    if (refused) {
        stroke(graphics, lamp + Vec2{12, 0}, lamp + Vec2{16 + width, 0}, 2, ui::blood.faded(0.8F));
    }
}

void draw_hints(const Sight& sight) {
    const Context& context = sight.context;
    const bool pad = context.device == platform::Device::pad;
    const auto hint = [&](const char* key, const char* button, const char* meaning) {
        return ui::Hint{context.cap(*platform::button_named(pad ? button : key)), context.say(meaning)};
    };
    const std::array row{context.hint("choose", "lab.adjust"),    hint("return", "pad_x", "lab.operate"),
                         hint("f", "pad_back", "lab.show"),       hint("c", "pad_y", "lab.compare"),
                         hint("delete", "pad_r3", "lab.restore"), context.hint("pause", "menu.back")};
    ui::hints(context.graphics, row, {gfx::stage.centre().x, 1051}, 0.85F);
}

}  // namespace

void draw_surround(const Sight& sight) {
    cover_the_spill(sight.context.graphics);
    draw_switches(sight);
    draw_doctor(sight);
    for (std::size_t effect = 0; effect < feel::effect_count; ++effect) {
        draw_chip(sight, effect);
    }
    if (sight.context.finger == 0) {
        draw_hints(sight);
    }
}

}  // namespace gwimun::app::lab
