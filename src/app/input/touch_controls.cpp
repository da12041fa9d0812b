#include "app/input/touch_controls.hpp"

#include <algorithm>
#include <numbers>

#include "app/screens/lab/desk.hpp"

namespace gwimun::app {
namespace {

using platform::Action;
using Key = TouchControls::Key;
using Layout = TouchControls::Layout;
using Phase = platform::Finger::Phase;

constexpr float least_side = 96;
constexpr float gap = 10;

/// Down both sides of a wide screen, or along the bottom of a tall one, where they cover the least.
void add_menu_keys(std::vector<Key>& keys, const Rect& screen, float side) {
    constexpr std::array actions{Action::back,    Action::previous_page, Action::up,   Action::down,
                                 Action::confirm, Action::next_page,     Action::left, Action::right};
    const bool wide = screen.corner.x <= screen.corner.y;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const float half = index < 4 ? -1.0F : 1.0F;
        const float along = (static_cast<float>(index % 4) - 1.5F) * (side + gap);
        const Vec2 middle = wide ? Vec2{half * (screen.size.x - side - gap) / 2, along * 1.15F}
                                 : Vec2{half * 2.4F * side + along, (screen.size.y - side - gap) / 2};
        keys.push_back({actions.at(index), Rect::around(screen.centre() + middle, {side, side})});
    }
}

void add_lab_keys(std::vector<Key>& keys, const Rect& screen, float side) {
    const Rect& yard = lab::viewport;
    const float left = std::max(yard.corner.x + gap, screen.corner.x + side + 4 * gap);  // Clear of the menu's keys.
    const auto at = [&](float x) { return Rect{{x, yard.end().y - side - gap}, {side, side}}; };
    keys.push_back({Action::lab_left, at(left)});
    keys.push_back({Action::lab_right, at(left + side + gap)});
    for (float x = yard.end().x;
         const Action action : {Action::lab_jump, Action::lab_dash, Action::lab_fire, Action::lab_lob}) {
        x -= side + gap;
        keys.push_back({action, at(x)});
    }
}

std::vector<Key> keys_for(Layout layout, const Rect& screen, float side) {
    std::vector<Key> keys;
    if (layout == Layout::menu || layout == Layout::lab) {
        add_menu_keys(keys, screen, side);
    }
    if (layout == Layout::lab) {
        add_lab_keys(keys, screen, side);
    }
    if (layout == Layout::field || layout == Layout::station) {
        keys.push_back({Action::pause, {{screen.end().x - side - 24, screen.corner.y + 170}, {side, side}}});
    }
    if (layout == Layout::field) {
        const Vec2 size = Vec2{side, side} * 1.7F;
        keys.push_back({Action::dash, {screen.end() - size - Vec2{side, side} * 0.7F, size}});
    }
    return keys;
}

/// In quarter turns from the right; nothing for a key that has no arrow.
std::optional<float> arrow_of(Action action) {
    switch (action) {
        case Action::right:
        case Action::lab_right: return 0;
        case Action::down: return 1;
        case Action::left:
        case Action::lab_left: return 2;
        case Action::up: return 3;
        default: return std::nullopt;
    }
}

const char* label_of(Action action) {
    switch (action) {
        case Action::back: return "touch.back";
        case Action::confirm: return "touch.confirm";
        case Action::previous_page: return "touch.previous";
        case Action::next_page: return "touch.next";
        case Action::lab_jump: return "actions.jump";
        case Action::lab_dash: return "lab.keys.dash";
        case Action::lab_fire: return "actions.fire";
        case Action::lab_lob: return "touch.lob";
        default: return "actions.dash";
    }
}

}  // namespace

const Key* TouchControls::key_at(Vec2 place) const {
    const auto found =
        std::ranges::find_if(keys_, [&](const Key& key) { return key.place.grown(gap / 2).contains(place); });
    return found == keys_.end() ? nullptr : &*found;
}

void TouchControls::press_keys(const Frame& frame, platform::Controls& controls) {
    for (std::size_t index = 0; index < held_.size(); ++index) {
        const platform::Finger& finger = frame.controls.fingers.at(index);
        std::optional<Action>& held = held_.at(index);
        if (finger.phase == Phase::away) {
            held.reset();
        }
        const Key* key = key_at(frame.on_stage(finger.at));
        if (finger.phase == Phase::landed) {
            held = key != nullptr ? std::optional(key->action) : std::nullopt;
        }
        if (held && finger.phase == Phase::landed) {
            controls.press(*held);
            springs_[*held].press();
            pressed_ = true;
        }
        if (held) {
            controls.holds |= platform::Controls::bit(*held);
            controls.pointer_held = false;
        }
    }
    if (key_at(frame.pointer) != nullptr) {
        controls.presses &= ~platform::Controls::bit(Action::click);
        controls.pointer_moved = false;
    }
}

void TouchControls::steer(const Frame& frame, platform::Controls& controls) {
    const platform::Fingers& fingers = frame.controls.fingers;
    if (stick_ && fingers.at(stick_->finger).phase != Phase::held) {
        stick_.reset();
    }
    for (std::size_t index = 0; index < fingers.size() && !stick_; ++index) {
        if (fingers.at(index).phase != Phase::away && !held_.at(index)) {
            stick_ = {index, frame.on_stage(fingers.at(index).at), {}};
        }
    }
    if (stick_) {
        // The stick trails a finger that goes past its rim, so that turning back takes effect at once.
        const Vec2 at = frame.on_stage(fingers.at(stick_->finger).at);
        stick_->tilt = limited((at - stick_->centre) / reach_, 1);
        stick_->centre = at - stick_->tilt * reach_;
        controls.move = length(stick_->tilt) > 0.15F ? limited(stick_->tilt * 1.4F, 1) : Vec2{};
    }
}

Frame TouchControls::read(const Frame& frame, Layout layout, const feel::Settings& feel) {
    const float side = std::max(least_side, frame.menu.finger);
    layout_ = frame.menu.finger > 0 ? layout : Layout::none;
    keys_ = keys_for(layout_, gfx::visible_stage(frame.window_pixels), side);
    reach_ = side;
    pressed_ = false;
    for (auto& [action, spring] : springs_) {
        spring.configure(feel.button);
        spring.advance(feel::Seconds{frame.seconds});
    }
    if (layout_ != Layout::field) {
        stick_.reset();
    }
    if (layout_ == Layout::none) {
        held_ = {};
        return frame;
    }
    platform::Controls controls = frame.controls;
    press_keys(frame, controls);
    if (layout_ == Layout::field) {
        steer(frame, controls);
    }
    return make_frame(controls, frame.window_pixels, frame.seconds);
}

void TouchControls::draw_key(const Context& context, const Key& key) const {
    gfx::Graphics& graphics = context.graphics;
    const auto spring = springs_.find(key.action);
    const float scale = spring == springs_.end() ? 1 : spring->second.scale();
    const bool down = std::ranges::find(held_, key.action) != held_.end();
    const Vec2 middle = key.place.centre();
    const float side = key.place.size.x * scale;
    const Colour ink = down ? ui::gold : ui::bone;
    graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], Rect::around(middle, {side, side}),
                               {Colour{}.faded(down ? 1 : 0.72F)}, 0.5F);
    if (const std::optional<float> turns = arrow_of(key.action)) {
        graphics.draw("ui/marker", {middle, side / 100, *turns * std::numbers::pi_v<float> / 2}, {ink});
    } else if (key.action == Action::pause) {
        for (const float way : {-1.0F, 1.0F}) {
            graphics.canvas.fill(Rect::around(middle + Vec2{way * side * 0.11F, 0}, Vec2{0.11F, 0.4F} * side), ink);
        }
    } else if (key.action == Action::dash) {
        graphics.draw("icon/dash", {middle, side / 230});
    } else {
        graphics.text.draw(context.say(label_of(key.action)), middle,
                           {.size = std::round(key.place.size.x * 0.28F),
                            .colour = ink,
                            .align = gfx::Align::centre,
                            .heavy = true,
                            .most_width = side * 0.8F});
    }
}

void TouchControls::draw(const Context& context) const {
    gfx::Graphics& graphics = context.graphics;
    for (const Key& key : keys_) {
        draw_key(context, key);
    }
    if (stick_) {
        const auto disc = [&](const char* sprite, Vec2 at, float radius, Colour colour) {
            graphics.canvas.stretch(graphics.atlas[sprite].still(), Rect::around(at, Vec2{2, 2} * radius), {colour});
        };
        disc("fx/shadow", stick_->centre, reach_ * 1.5F, ui::night.faded(0.5F));
        disc("fx/aura", stick_->centre, reach_ * 1.1F, ui::bone.faded(0.55F));
        disc("ui/moon", stick_->centre + stick_->tilt * reach_, reach_ * 0.5F, Colour{}.faded(0.8F));
    }
    if (layout_ == Layout::station) {
        graphics.text.draw(context.say("touch.not_the_station"), {960, 760},
                           {.size = 44,
                            .colour = ui::gold,
                            .align = gfx::Align::centre,
                            .heavy = true,
                            .outline = 3,
                            .most_width = 1700});
    }
}

}  // namespace gwimun::app
