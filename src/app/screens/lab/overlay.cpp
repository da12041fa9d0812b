#include "app/screens/lab/desk.hpp"
#include "app/screens/lab/wording.hpp"

namespace gwimun::app::lab {
namespace {

using feel::Effect;
using gfx::Align;
using view::lab::Projection;
using view::lab::Showmanship;

constexpr gfx::TextStyle shout{.size = 26, .colour = ui::bone, .align = Align::centre, .heavy = true, .outline = 3};
constexpr Vec2 shouting_place{viewport.centre().x, viewport.corner.y + 190};

void draw_hitboxes(const Sight& sight, const Projection& on_stage) {
    gfx::Graphics& graphics = sight.context.graphics;
    const view::lab::Yard& yard = sight.playground.yard();
    const auto outline = [&](const Rect& box, Colour colour) {
        const std::array corners{box.corner, Vec2{box.end().x, box.corner.y}, box.end(),
                                 Vec2{box.corner.x, box.end().y}};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            stroke(graphics, on_stage(corners.at(i)), on_stage(corners.at((i + 1) % corners.size())), 3, colour);
        }
    };
    for (const content::LabRules::Ledge& ledge : yard.ledges()) {
        stroke(graphics, on_stage({ledge.left, ledge.top}), on_stage({ledge.right, ledge.top}), 4, ui::gold);
    }
    for (const view::lab::Target& target : yard.targets()) {
        outline(target.hitbox(yard.rules().quarry.size), ui::blood.faded(target.alive() ? 1 : 0));
    }
    outline(yard.hero().hitbox(yard.rules().hero.size), ui::jade);
}

void draw_score(const Sight& sight, const Projection& on_stage) {
    gfx::Graphics& graphics = sight.context.graphics;
    const Showmanship& show = sight.playground.show();
    const Vec2 purse = viewport.corner + Vec2{44, 42};
    for (const Showmanship::Prize& prize : show.prizes) {
        const float flown = feel::ease(feel::Ease::in_cubic, prize.age / Showmanship::prize_seconds);
        graphics.draw("fx/gem_3", {mix(on_stage(prize.at), purse, flown), 0.75F * prize.scale.value()});
    }
    graphics.draw("fx/gem_3", {purse, 0.9F});
    graphics.text.draw(ui::grouped(std::max(0L, std::lround(show.score.value()))), purse + Vec2{34, 0},
                       {.size = 38, .colour = ui::gold, .heavy = true, .outline = 3});
}

/// The effects that forgive or hold a press cannot be seen, so they are named over her head.
void draw_remarks(const Sight& sight, const Projection& on_stage) {
    const content::Phrases& phrases = sight.context.phrases();
    Vec2 pen = on_stage(sight.playground.yard().hero().feet - Vec2{0, 36});
    for (const Effect effect : {Effect::coyote, Effect::input_buffer, Effect::control_lock}) {
        const view::lab::Pulses::Pulse& pulse = sight.playground.pulses()[effect];
        if (pulse.age < 1.2F) {
            gfx::TextStyle style = shout;
            style.colour = ui::jade.faded(saturate(4 * (1.2F - pulse.age)));
            const std::string figure =
                pulse.value > 0 ? " " + figure_text(phrases, feel::Unit::seconds, pulse.value) : "";
            sight.context.graphics.text.draw(effect_text(phrases, effect, "title") + figure, pen, style);
            pen.y -= 32;
        }
    }
}

void draw_drill(const Sight& sight) {
    gfx::Graphics& graphics = sight.context.graphics;
    const content::Phrases& phrases = sight.context.phrases();
    const Showmanship& show = sight.playground.show();
    const view::lab::Pulses::Pulse& graded = sight.playground.pulses()[Effect::timing_grade];
    gfx::TextStyle large = shout;
    large.size = 84;
    if (show.awaits_beat()) {
        const bool counting = show.count_in.count() > 0;
        large.scale = mix(1.4F, 1, feel::ease(feel::Ease::out_cubic, show.count_in.beat_progress() * 2));
        graphics.text.draw(counting ? std::to_string(show.count_in.count()) : phrases["lab.go"], shouting_place, large);
        graphics.text.draw(phrases["lab.drill"], shouting_place + Vec2{0, 76}, shout);
    } else if (graded.age < 1.5F) {
        constexpr std::array grades{"lab.grades.miss", "lab.grades.good", "lab.grades.great", "lab.grades.perfect"};
        const float emphasis = show.judgement.emphasis;
        large.colour = mix(ui::ash, ui::gold, saturate(emphasis));
        large.scale = 0.6F + emphasis * mix(0.9F, 0.4F, feel::ease(feel::Ease::out_cubic, graded.age * 4));
        graphics.draw("fx/glow", {shouting_place, Vec2{5, 2.4F}},
                      {.tint = ui::gold.faded(emphasis * 0.5F * saturate(1 - graded.age)), .additive = 1});
        graphics.text.draw(phrases[grades.at(static_cast<std::size_t>(show.judgement.grade))], shouting_place, large);
        graphics.text.draw(phrases.fill(show.judgement.early ? "lab.early" : "lab.late",
                                        {{"time", figure_text(phrases, feel::Unit::seconds, std::abs(graded.value))}}),
                           shouting_place + Vec2{0, 76}, shout);
    }
}

void draw_caption(const Sight& sight) {
    gfx::Graphics& graphics = sight.context.graphics;
    const std::string& whole = sight.context.say("lab.caption");
    const feel::TimedText& caption = sight.playground.show().caption;
    const float age = sight.playground.pulses()[Effect::timed_text].age;
    if (age > 60 || (age > 7 && caption.done(whole))) {
        return;
    }
    const gfx::TextStyle style{.size = 30, .colour = ui::bone};
    const Rect plate = Rect::around(shouting_place, {graphics.text.measure(whole, style) + 80, 76});
    graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], plate, {}, 0.5F);
    graphics.text.draw(caption.shown(whole), {plate.corner.x + 40, shouting_place.y}, style);
}

/// The prompts for play, which light up and squash as they are pressed.
void draw_keys(const Sight& sight) {
    struct Prompt {
        const char* key;
        const char* button;
        const char* meaning;
    };
    constexpr std::array<Prompt, 5> prompts{{{"a", nullptr, "lab.keys.run"},
                                             {"space", "pad_a", "lab.keys.jump"},
                                             {"left_shift", "pad_b", "lab.keys.dash"},
                                             {"j", "pad_rt", "lab.keys.fire"},
                                             {"k", "pad_lt", "lab.keys.lob"}}};
    const Context& context = sight.context;
    gfx::Graphics& graphics = context.graphics;
    const bool pad = context.device == platform::Device::pad;
    const auto cap_of = [&](const char* name) { return context.cap(*platform::button_named(name)); };
    const std::string run = pad ? context.say("guide.pad_move") : cap_of("a") + " " + cap_of("d");
    graphics.canvas.fill({{viewport.corner.x, viewport.end().y - 56}, {viewport.size.x, 56}}, ui::night.faded(0.5F));
    Vec2 pen{viewport.corner.x + 22, viewport.end().y - 29};
    for (std::size_t i = 0; const Prompt& prompt : prompts) {
        const Showmanship::Lamp& lamp = sight.playground.show().lamps.at(i++);
        const std::string cap = prompt.button == nullptr ? run : cap_of(pad ? prompt.button : prompt.key);
        const Vec2 size{ui::cap_width(graphics, cap), 42};
        const Vec2 middle = pen + Vec2{size.x / 2, 0};
        const Colour glow = (lamp.response.late() ? ui::blood : ui::gold).faded(saturate(lamp.response.glow()));
        graphics.draw("fx/glow", {middle, size / 45}, {.tint = glow, .additive = 1});
        graphics.canvas.nine_slice(graphics.atlas["ui/key"], Rect::around(middle, size * lamp.button.scale()),
                                   {.flash = glow * (glow.a * 0.6F)});
        graphics.text.draw(
            cap, middle,
            {.size = 23, .colour = ui::bone, .align = Align::centre, .heavy = true, .scale = lamp.button.scale()});
        pen.x += size.x + 10;
        pen.x +=
            graphics.text.draw(context.say(prompt.meaning), pen, {.size = 23, .colour = ui::bone, .outline = 2.5F}) +
            34;
    }
}

void draw_notice(const Sight& sight) {
    gfx::Graphics& graphics = sight.context.graphics;
    const Desk& desk = sight.desk;
    if (desk.notice_left <= 0 && !desk.comparing) {
        return;
    }
    const std::vector<std::string> lines =
        desk.notice_left > 0 ? desk.notice : std::vector{sight.context.say("lab.comparing")};
    gfx::TextStyle style{.size = 25, .colour = ui::gold, .align = Align::centre, .heavy = true, .most_width = 1180};
    float width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, graphics.text.measure(line, style));
    }
    Vec2 pen{viewport.centre().x, viewport.corner.y + 108};
    graphics.canvas.nine_slice(
        graphics.atlas["ui/lacquer"],
        {pen - Vec2{width / 2 + 32, 32}, {width + 64, 28 + 36 * static_cast<float>(lines.size())}}, {}, 0.5F);
    for (const std::string& line : lines) {
        graphics.text.draw(line, pen, style);
        style.colour = ui::bone;
        pen.y += 36;
    }
}

}  // namespace

void draw_overlay(const Sight& sight, const Projection& on_stage) {
    if (sight.desk.hitboxes) {
        draw_hitboxes(sight, on_stage);
    }
    draw_score(sight, on_stage);
    draw_remarks(sight, on_stage);
    draw_drill(sight);
    draw_caption(sight);
    sight.context.graphics.canvas.fill(viewport, ui::night.faded(sight.playground.show().fade.opacity()));
    if (sight.context.finger == 0) {
        draw_keys(sight);
    }
    draw_notice(sight);
}

}  // namespace gwimun::app::lab
