#include "app/screens/station_prompts.hpp"

#include <algorithm>
#include <string>

namespace gwimun::app {
namespace {

using platform::Action;
using view::indoors::Lesson;

constexpr float fade_seconds = 0.2F;
constexpr float above_bottom = 305;  // Between the crosshair's words and the captions.
constexpr Colour urgent_ink = rgb(0x6E1410);

/// Empty for a lesson that is about no key.
std::string cap_of(const Context& context, Lesson lesson) {
    const auto cap = [&](Action action) { return context.cap(action, context.device); };
    switch (lesson) {
        case Lesson::move: return context.move_cap(Action::forward, context.device);
        case Lesson::look:
            return context.say(context.device == platform::Device::pad ? "guide.pad_aim" : "guide.mouse");
        case Lesson::ring: return cap(Action::jump);
        case Lesson::shove: return cap(Action::shove);
        case Lesson::fire: return cap(Action::fire);
        case Lesson::reload: return cap(Action::reload);
        case Lesson::heal: return cap(Action::heal);
        case Lesson::warp: return cap(Action::warp);
        case Lesson::aim: return cap(Action::aim);
        case Lesson::flashlight: return cap(Action::flashlight);
        case Lesson::crouch: return cap(Action::crouch);
        case Lesson::sprint: return cap(Action::sprint);
        case Lesson::map: return cap(cap(Action::map).empty() ? Action::bag : Action::map);  // It is a page of the bag.
        case Lesson::take:
        case Lesson::bench:
        case Lesson::shrine:
        case Lesson::search: return cap(Action::use);
        case Lesson::craft:
        case Lesson::wear:
        case Lesson::fit:
        case Lesson::bag: return cap(Action::bag);
        case Lesson::toad:
        case Lesson::camera:
        case Lesson::cylinder: break;
    }
    return {};
}

}  // namespace

void StationPrompts::follow() {
    if (!context_.settings.view.prompts) {
        drawn_.reset();
        opacity_ = 0;
        return;
    }
    teacher_.follow();
    const std::optional<Lesson> lesson = teacher_.lesson();
    if (lesson != drawn_ && (opacity_ <= 0 || (lesson && is_urgent(*lesson)))) {
        drawn_ = lesson;
        opacity_ = 0;
        if (lesson) {
            context_.sound.play("prompt");
        }
    }
    opacity_ = saturate(opacity_ + (lesson && lesson == drawn_ ? tick_seconds : -tick_seconds) / fade_seconds);
}

void StationPrompts::hear(const platform::Controls& controls) {
    if (controls.pressed(Action::bag)) {
        teacher_.pass(Lesson::bag);
    }
    if (controls.pressed(Action::map) || (controls.pressed(Action::bag) && drawn_ == Lesson::map)) {
        teacher_.pass(Lesson::map);
    }
}

void StationPrompts::draw() const {
    if (!drawn_) {
        return;
    }
    gfx::Graphics& graphics = context_.graphics;
    const std::string cap = cap_of(context_, *drawn_);
    const std::string& text = context_.say(std::string("station.lessons.") +
                                           view::indoors::lesson_names.at(static_cast<std::size_t>(*drawn_)));
    const gfx::TextStyle style{.size = 36, .colour = ui::bone.faded(opacity_), .heavy = true, .most_width = 1100};
    const float cap_width = cap.empty() ? 0 : ui::cap_width(graphics, cap);
    const float indent = cap.empty() ? 0 : cap_width + 18;
    const float width = indent + std::min(graphics.text.measure(text, style), style.most_width);
    const Vec2 middle{gfx::stage.centre().x, graphics.screen().end().y - above_bottom};
    const Vec2 left = middle - Vec2{width / 2, 0};
    ui::brush_stroke(graphics, Rect::around(middle, {width + 50, 62}),
                     (is_urgent(*drawn_) ? urgent_ink : ui::night).faded(0.8F * opacity_));
    if (!cap.empty()) {
        ui::key_cap(graphics, cap, left + Vec2{cap_width / 2, 0}, opacity_);
    }
    graphics.text.draw(text, left + Vec2{indent, 0}, style);
}

}  // namespace gwimun::app
