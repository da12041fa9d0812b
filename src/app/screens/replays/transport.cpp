#include "app/screens/replays/transport.hpp"

namespace gwimun::app {
namespace {

using gfx::Align;
using platform::Action;
using replay::Moment;
using Button = Transport::Button;

constexpr Rect panel{{440, 806}, {1040, 166}};
constexpr float row_y = 918;
constexpr Time jump = 10 * one_second;
constexpr float seconds_shown = 3;
constexpr std::array buttons{Button::previous, Button::back,   Button::toggle, Button::forward,
                             Button::next,     Button::slower, Button::faster, Button::leave};
constexpr std::array speed_names{"¼", "½", "1", "2", "4", "8", "16"};
constexpr std::array moment_keys{"replays.named", "replays.boss", "replays.mission", "replays.retry"};

Rect grip() { return Transport::timeline().grown(20); }

std::string clock(Time time) { return ui::clock_text(to_seconds(time)); }

}  // namespace

Rect Transport::place(Button button) {
    constexpr std::array middles{808.0F, 878.0F, 960.0F, 1042.0F, 1112.0F, 1204.0F, 1330.0F, 1422.0F};
    const float side = button == Button::toggle ? 72 : 56;
    return Rect::around({middles.at(static_cast<std::size_t>(button)), row_y}, {side, side});
}

Rect Transport::timeline() { return {{488, 848}, {944, 10}}; }

Time Transport::time_at(float x) const {
    return scaled(length(), saturate((x - timeline().corner.x) / timeline().size.x));
}

Vec2 Transport::point_of(Time time) const {
    const float share = length() > 0 ? saturate(to_seconds(time) / to_seconds(length())) : 1;
    return {timeline().corner.x + timeline().size.x * share, timeline().centre().y};
}

/// Going back passes over one that has only just gone by, or a second press could never get further.
Time Transport::next_moment(Time from, bool onward) const {
    Time nearest = onward ? length() : 0;
    for (const Moment& moment : replay_.body.moments) {
        if (onward && moment.at > from) {
            nearest = std::min(nearest, moment.at);
        } else if (!onward && moment.at < from - 2 * one_second) {
            nearest = std::max(nearest, moment.at);
        }
    }
    return nearest;
}

std::optional<Button> Transport::pressed(const Frame& frame) {
    const platform::Controls& controls = frame.controls;
    repeat_.advance(controls, frame.seconds);
    const int across = repeat_.step(controls, Action::left, Action::right);
    const std::array asked{controls.pressed(Action::previous_page),
                           across < 0,
                           frame.menu.confirm || controls.pressed(Action::pause),
                           across > 0,
                           controls.pressed(Action::next_page),
                           frame.menu.down > 0 || controls.button == platform::wheel_down,
                           frame.menu.down < 0 || controls.button == platform::wheel_up,
                           frame.menu.back};
    std::optional<Button> found;  // The last wins, since Esc is both the pause and the way back.
    for (const Button button : buttons) {
        if (asked.at(static_cast<std::size_t>(button)) || (frame.menu.click && place(button).contains(frame.pointer))) {
            found = button;
        }
    }
    return found || !frame.menu.click || panel.contains(frame.pointer) ? found : Button::toggle;
}

Transport::Wish Transport::obey(Button button, const Status& status) {
    last_pressed_ = button;
    since_press_ = 0;
    context_.sound.play(button == Button::leave ? "ui_back" : "ui_move");
    switch (button) {
        case Button::previous: return {next_moment(status.now, false)};
        case Button::next: return {next_moment(status.now, true)};
        case Button::back: return {std::max<Time>(0, status.now - jump)};
        case Button::forward: return {std::min(length(), status.now + jump)};
        case Button::slower: speed_ -= speed_ > 0 ? 1 : 0; break;
        case Button::faster: speed_ = std::min(speed_ + 1, speeds.size() - 1); break;
        case Button::leave: return {.leave = true};
        case Button::toggle:
            paused_ = !paused_ && !status.ended;
            return {status.ended ? std::optional<Time>(0) : std::nullopt};
    }
    return {};
}

Transport::Wish Transport::update(const Frame& frame, const Status& status) {
    pointer_ = frame.controls.device == platform::Device::mouse ? std::optional(frame.pointer) : std::nullopt;
    since_press_ += frame.seconds;
    Wish wish;
    if (dragging_ && !frame.controls.pointer_held) {
        dragging_ = false;
        wish.seek = time_at(frame.pointer.x);
    } else if (frame.menu.click && grip().contains(frame.pointer)) {
        dragging_ = true;
    } else if (const std::optional<Button> button = pressed(frame)) {
        wish = obey(*button, status);
    }
    const bool wanted = frame.controls.presses != 0 || frame.controls.pointer_moved || since_press_ == 0 || dragging_ ||
                        paused_ || status.ended || status.scouted || (pointer_ && panel.contains(*pointer_));
    idle_for_ = wanted ? 0 : idle_for_ + frame.seconds;
    opacity_ = saturate(opacity_ + frame.seconds * (idle_for_ < seconds_shown ? 8.0F : -3.0F));
    return wish;
}

void Transport::draw_timeline(const Status& status) const {
    gfx::Graphics& graphics = context_.graphics;
    const Rect line = timeline();
    const Time shown = dragging_ && pointer_ ? time_at(pointer_->x) : status.now;
    const float share = (point_of(status.scouted.value_or(shown)).x - line.corner.x) / line.size.x;
    graphics.canvas.fill(line.grown(3), ui::gold.faded(0.3F * opacity_));
    ui::bar(graphics, line, {.share = share, .colour = ui::gold.faded(opacity_), .framed = false});
    for (const Moment& moment : replay_.body.moments) {
        constexpr std::array colours{ui::blood, ui::bone, ui::jade, ui::gold};
        constexpr std::array scales{0.6F, 0.78F, 1.0F, 1.0F};
        const auto kind = static_cast<std::size_t>(moment.kind);
        const Vec2 at = point_of(moment.at);
        const Colour colour = colours.at(kind).faded(opacity_);
        graphics.canvas.fill(Rect::around(at, {2, 14}), colour);
        graphics.draw(moment.kind <= Moment::Kind::boss ? "ui/named" : "ui/pip", {at - Vec2{0, 21}, scales.at(kind)},
                      {colour});
    }
    const Vec2 head = point_of(shown);
    graphics.canvas.stretch(graphics.atlas["fx/glow"].still(), Rect::around(head, {84, 84}),
                            {.tint = ui::gold.faded(0.45F * opacity_), .additive = 1});
    graphics.draw("ui/pip", {head, 2.1F}, {ui::night.faded(opacity_)});
    graphics.draw("ui/pip", {head, 1.6F}, {ui::bone.faded(opacity_)});

    const Vec2 pen{line.corner.x, row_y};
    const float width = graphics.text.draw(
        clock(shown), pen, {.size = 40, .colour = ui::bone.faded(opacity_), .heavy = true, .most_width = 130});
    graphics.text.draw("/ " + clock(length()), pen + Vec2{width + 12, 4},
                       {.size = 26, .colour = ui::ash.faded(opacity_), .most_width = 120});
}

void Transport::draw_button(Button button, const Status& status) const {
    gfx::Graphics& graphics = context_.graphics;
    const Vec2 at = place(button).centre();
    const bool lit =
        (pointer_ && place(button).contains(*pointer_)) || (button == last_pressed_ && since_press_ < 0.18F);
    const bool spent =
        (button == Button::slower && speed_ == 0) || (button == Button::faster && speed() == speeds.back());
    const Colour colour = (lit ? ui::gold : ui::bone).faded(opacity_ * (spent ? 0.3F : 1));
    const auto letter = [&](const char* glyph, float x, float size) {
        graphics.text.draw(glyph, at + Vec2{x, 0}, {.size = size, .colour = colour, .align = Align::centre});
    };
    const auto stroke = [&](float x, Vec2 size) { graphics.canvas.fill(Rect::around(at + Vec2{x, 0}, size), colour); };
    const float way = button < Button::toggle ? -1.0F : 1.0F;
    const char* arrow = button < Button::toggle ? "◀" : "▶";
    if (button != Button::slower && button != Button::faster) {
        graphics.canvas.stretch(graphics.atlas["ui/slot"].still(), place(button).grown(lit ? 4 : 2),
                                {Colour{}.faded(opacity_)});
    }
    if (button == Button::previous || button == Button::next) {
        letter(arrow, -2 * way, 22);
        stroke(10 * way, {3, 18});
    } else if (button == Button::back || button == Button::forward) {
        letter(arrow, -6 * way, 19);
        letter(arrow, 8 * way, 19);
    } else if (button == Button::toggle && (paused_ || status.ended)) {
        letter(arrow, 3, 34);
    } else if (button == Button::toggle) {
        stroke(-8, {8, 28});
        stroke(8, {8, 28});
    } else if (button == Button::leave) {
        letter("×", 0, 36);
    } else {
        letter(button == Button::slower ? "▼" : "▲", 0, 22);
    }
}

/// The time under the pointer, or what happened there.
void Transport::draw_tip() const {
    if (!pointer_ || (!dragging_ && !grip().contains(*pointer_))) {
        return;
    }
    const Time time = time_at(pointer_->x);
    std::string text = clock(time);
    for (const Moment& moment : replay_.body.moments) {
        if (std::abs(point_of(moment.at).x - pointer_->x) < 12) {
            text = clock(time) + "  " + context_.say(moment_keys.at(static_cast<std::size_t>(moment.kind)));
        }
    }
    ui::key_cap(context_.graphics, text, {point_of(time).x, panel.corner.y - 30}, opacity_);
}

void Transport::draw(const Status& status) const {
    if (opacity_ == 0) {
        return;
    }
    gfx::Graphics& graphics = context_.graphics;
    graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], panel, {Colour{}.faded(opacity_)});
    draw_timeline(status);
    for (const Button button : buttons) {
        draw_button(button, status);
    }
    graphics.text.draw(std::string(speed_names.at(speed_)) + "×",
                       mix(place(Button::slower).centre(), place(Button::faster).centre(), 0.5F),
                       {.size = 32,
                        .colour = (speed() == 1 ? ui::bone : ui::gold).faded(opacity_),
                        .align = Align::centre,
                        .heavy = true,
                        .most_width = 76});
    draw_tip();
    if (!pointer_ || !panel.contains(*pointer_)) {
        const bool pad = context_.device == platform::Device::pad;
        const std::array row{ui::Hint{context_.say(pad ? "buttons.pad_a" : "replays.space"),
                                      context_.say(paused_ || status.ended ? "replays.play" : "replays.pause")},
                             context_.hint("across", "replays.jump"), context_.hint("leaf", "replays.speed"),
                             ui::Hint{pad ? "LB RB" : context_.say("guide.keys_spin"), context_.say("replays.moments")},
                             context_.hint("back", "menu.back")};
        ui::hints(graphics, row, {panel.centre().x, panel.corner.y - 32}, opacity_);
    }
}

}  // namespace gwimun::app
