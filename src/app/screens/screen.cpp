#include "app/screens/screen.hpp"
#include "content/feel_effects.hpp"

namespace gwimun::app {

using platform::Action;

Vec2 Frame::on_stage(Vec2 pixel) const {
    const Rect visible = gfx::visible_stage(window_pixels);
    return visible.corner + pixel * (visible.size.x / window_pixels.x);
}

Frame make_frame(const platform::Controls& controls, Vec2 window_pixels, float seconds) {
    const auto axis = [&](Action less, Action more) {
        return (controls.pressed(more) ? 1 : 0) - (controls.pressed(less) ? 1 : 0);
    };
    Frame frame{seconds,
                controls,
                {},
                {.across = axis(Action::left, Action::right),
                 .down = axis(Action::up, Action::down),
                 .confirm = controls.pressed(Action::confirm),
                 .back = controls.pressed(Action::back),
                 .click = controls.pressed(Action::click),
                 .pointer = {},
                 .finger = controls.finger_size * gfx::visible_stage(window_pixels).size.x / window_pixels.x},
                window_pixels};
    frame.pointer = frame.on_stage(controls.pointer);
    if (controls.pointer_moved || frame.menu.click || controls.button.device == platform::Device::mouse) {
        frame.menu.pointer = frame.pointer;
    }
    return frame;
}

std::string Context::cap(platform::Button button) const {
    if (!button) {
        return "";
    }
    const std::string key = "buttons." + name_of(button);
    return phrases().by_key.contains(key) ? say(key) : key_label(button);
}

std::string Context::cap(Action action, platform::Device on) const { return cap(settings.bindings.first(action, on)); }

std::string Context::move_cap(Action first, platform::Device on) const {
    if (on == platform::Device::pad) {
        return say("guide.pad_move");
    }
    std::string joined;
    std::string spaced;
    for (std::size_t way = 0; way < 4; ++way) {
        joined += cap(first + way, on);
        spaced += (way > 0 ? " " : "") + cap(first + way, on);
    }
    return joined.size() == 4 ? joined : spaced;
}

ui::Hint Context::hint(const std::string& action, std::string_view meaning_key) const {
    return {say((device == platform::Device::pad ? "guide.pad_" : "guide.keys_") + action), say(meaning_key)};
}

void Context::draw_menu_hints(bool with_back) const {
    if (finger > 0) {
        return;
    }
    const std::array row{hint("choose", "menu.choose"), hint("confirm", "menu.confirm"), hint("back", "menu.back")};
    ui::hints(graphics, std::span(row).first(with_back ? 3 : 2), {gfx::stage.centre().x, 1036}, 0.85F);
}

std::optional<std::size_t> Context::operate(ui::Menu& menu, const Frame& frame) const {
    const ui::Menu::Response response = menu.update(frame.menu, frame.seconds, feel_settings(content));
    if (response.chosen || response.moved) {
        sound.play(response.chosen ? "ui_confirm" : "ui_move");
    }
    return response.chosen;
}

}  // namespace gwimun::app
