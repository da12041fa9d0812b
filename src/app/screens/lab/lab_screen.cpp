#include "app/screens/lab/lab_screen.hpp"

#include "app/runs/pacer.hpp"
#include "app/screens/lab/wording.hpp"
#include "platform/browser.hpp"
#include "view/lab/side_view.hpp"

namespace gwimun::app {
namespace {

using lab::Desk;
using lab::Switch;
using platform::Action;

/// Both ways wrap round.
template <class Number>
Number stepped(Number from, int step, std::size_t count) {
    const auto size = static_cast<int>(count);
    return static_cast<Number>(((static_cast<int>(from) + step) % size + size) % size);
}

}  // namespace

LabScreen::LabScreen(Context& context, view::lab::Tuning& tuning, const std::filesystem::path& data_folder,
                     std::filesystem::path mods_folder)
    : context_(context),
      tuning_(tuning),
      mods_folder_(std::move(mods_folder)),
      rules_(content::read_lab(data_folder)),
      solid_view_(context.graphics, lab::viewport),
      playground_(rules_, context.sound, tuning.settings()) {
    context_.tried_sound = &heard_;
    apply();
}

LabScreen::~LabScreen() { context_.tried_sound = nullptr; }

void LabScreen::plot() {
    const std::string& caption = context_.say("lab.caption");
    desk_.curve = view::lab::curve_of(desk_.effect, playground_.settings(), playground_.frame_rate(), caption);
    desk_.games_curve = view::lab::curve_of(desk_.effect, tuning_.game(), playground_.frame_rate(), caption);
}

void LabScreen::apply() {
    playground_.configure(desk_.comparing ? feel::all_off(tuning_.settings()) : tuning_.settings());
    heard_ = playground_.settings();
    heard_.pan = {};  // The yard has already placed its sounds by these two.
    heard_.reverb = {};
    for (feel::Button& button : desk_.switch_buttons) {
        button.configure(heard_.button);
    }
    desk_.show_button.configure(heard_.button);
    plot();
}

void LabScreen::announce(std::vector<std::string> lines, float seconds) {
    desk_.notice = std::move(lines);
    desk_.notice_left = seconds;
}

void LabScreen::set(const feel::Parameter& parameter, float value) {
    const float before = parameter.get(tuning_.settings());
    if (!tuning_.set(parameter, value)) {
        context_.sound.play("refuse");
        announce({lab::refusal_text(context_.phrases(), tuning_.settings(), parameter.effect)}, 3);
    } else if (parameter.get(tuning_.settings()) != before) {
        context_.sound.play("ui_move");
        desk_.comparing = false;  // Or the change could not be felt.
        apply();
    }
}

void LabScreen::save() {
    try {
        // The font draws a backslash as a won sign.
        const std::string file = tuning_.export_to(mods_folder_).generic_string();
        platform::hand_over(file);
        announce({context_.say("lab.saved"), "gwimun --mod \"" + file + "\""}, 20);
    } catch (const std::exception& error) {
        context_.sound.play("refuse");
        announce({context_.say("lab.unsaved"), error.what()}, 20);
    }
}

void LabScreen::show() {
    desk_.show_button.press();
    desk_.notice_left = 0;
    playground_.demonstrate(desk_.effect);
}

void LabScreen::turn_to(int effect) {
    desk_.effect = stepped(feel::Effect{}, effect, feel::effect_count);
    desk_.row = std::min(desk_.row, static_cast<int>(feel::parameters(desk_.effect).size()) - 1);
    context_.sound.play("ui_move");
    plot();
}

void LabScreen::work_switch(Switch which, int step) {
    using view::lab::frame_rates;
    context_.sound.play("ui_confirm");
    desk_.switch_buttons.at(static_cast<std::size_t>(which)).press();
    switch (which) {
        case Switch::view: playground_.change_view(); return;
        case Switch::hitboxes: desk_.hitboxes = !desk_.hitboxes; return;
        case Switch::mistake: playground_.set_mistake(stepped(playground_.mistake(), step, 3)); return;
        case Switch::save: save(); return;
        case Switch::leave: leaving_ = true; return;
        case Switch::genre: tuning_.set_genre(stepped(tuning_.settings().genre, step, feel::genre_count)); break;
        case Switch::compare: desk_.comparing = !desk_.comparing; break;
        case Switch::rate: {
            const auto now = std::ranges::find(frame_rates, playground_.frame_rate()) - frame_rates.begin();
            playground_.set_frame_rate(
                frame_rates.at(stepped(static_cast<std::size_t>(now), step, frame_rates.size())));
            break;
        }
        case Switch::reset:
            tuning_.reset();
            announce({context_.say("lab.was_reset")}, 3);
            break;
    }
    apply();
}

void LabScreen::work_parameter(const feel::Parameter& parameter, int step, bool confirmed) {
    const float now = parameter.get(tuning_.settings());
    if (parameter.unit == feel::Unit::toggle && confirmed) {
        set(parameter, 1 - now);
    } else if (step != 0) {
        set(parameter, view::lab::on_notch(parameter, now + static_cast<float>(step) * view::lab::notch_of(parameter)));
    } else if (confirmed) {
        show();
    }
}

void LabScreen::steer(const Frame& frame) {
    const platform::Controls& controls = frame.controls;
    repeat_.advance(controls, frame.seconds);
    const std::span<const feel::Parameter> own = feel::parameters(desk_.effect);
    if (const int down = repeat_.step(controls, Action::up, Action::down); down != 0) {
        desk_.row = stepped(desk_.row - Desk::on_switches, down, own.size() + 2) + Desk::on_switches;
        context_.sound.play("ui_move");
    }
    const int across = repeat_.step(controls, Action::left, Action::right);
    const bool confirmed = frame.menu.confirm || controls.pressed(Action::lab_toggle);
    int pages = repeat_.step(controls, Action::previous_page, Action::next_page);
    if (desk_.row == Desk::on_switches) {
        desk_.switch_at = stepped(desk_.switch_at, across, lab::switch_names.size());
        if (confirmed) {
            work_switch(static_cast<Switch>(desk_.switch_at), 1);
        }
    } else if (desk_.row == Desk::on_title) {
        pages += across;
        if (confirmed) {
            show();
        }
    } else {
        const feel::Parameter& parameter = own[static_cast<std::size_t>(desk_.row)];
        const bool elsewhere = controls.device == platform::Device::mouse && !lab::panel.contains(frame.pointer);
        if ((controls.pressed(Action::clear) && !elsewhere) || controls.pressed(Action::lab_restore)) {
            set(parameter, parameter.get(tuning_.game()));
        }
        work_parameter(parameter, across, confirmed);
    }
    if (pages != 0) {
        turn_to(static_cast<int>(desk_.effect) + pages);
    }
    if (controls.pressed(Action::lab_compare)) {
        work_switch(Switch::compare, 1);
    }
    if (controls.pressed(Action::lab_show)) {
        show();
    }
}

void LabScreen::point(const Frame& frame) {
    const Vec2 at = frame.pointer;
    const bool click = frame.menu.click;
    const std::span<const feel::Parameter> own = feel::parameters(desk_.effect);
    for (std::size_t i = 0; i < lab::switch_names.size(); ++i) {
        if (frame.menu.points_at(lab::switch_place(i))) {
            desk_.row = Desk::on_switches;
            desk_.switch_at = i;
            if (click) {
                work_switch(static_cast<Switch>(i), 1);
            }
        }
    }
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (lab::row_place(i).contains(at)) {
            desk_.row = static_cast<int>(i);
            if (click && own[i].unit == feel::Unit::toggle) {
                work_parameter(own[i], 0, true);
            } else if (click && lab::track_place(i).grown(16).contains(at)) {
                grip_ = Grip::slider;
            }
        }
    }
    if (!click) {
        return;
    }
    for (std::size_t i = 0; i < feel::effect_count; ++i) {
        if (lab::chip_place(i).contains(at)) {
            turn_to(static_cast<int>(i));
        }
        if (lab::lamp_place(i).contains(at)) {
            work_parameter(feel::parameters(desk_.effect).front(), 0, true);
        }
    }
    const Vec2 middle = lab::show_place.centre();
    if (desk_.show_button.pointer_down({{middle.x, middle.y}, {lab::show_place.size.x, lab::show_place.size.y}},
                                       {at.x, at.y})) {
        show();
    } else if (lab::title_place.contains(at)) {
        turn_to(static_cast<int>(desk_.effect) + (at.x < lab::title_place.centre().x ? -1 : 1));
    } else if (lab::viewport.contains(at)) {
        grip_ = Grip::trigger;
    }
}

void LabScreen::play(const Frame& frame) {
    const platform::Controls& controls = frame.controls;
    const auto down = [&](Action action) { return controls.held(action) || controls.pressed(action); };
    const bool right_click = controls.pressed(Action::clear) && controls.device == platform::Device::mouse;
    playground_.update(
        {.run = controls.move.x + (down(Action::lab_right) ? 1.0F : 0) - (down(Action::lab_left) ? 1.0F : 0),
         .fire = down(Action::lab_fire) || grip_ == Grip::trigger,
         .jump = controls.pressed(Action::lab_jump),
         .dash = controls.pressed(Action::lab_dash),
         .lob = controls.pressed(Action::lab_lob) || (right_click && lab::viewport.contains(frame.pointer))},
        std::min(frame.seconds, longest_frame));
    context_.rumble = playground_.take_rumble();
}

Next LabScreen::update(const Frame& frame) {
    desk_.seconds += frame.seconds;
    desk_.notice_left -= frame.seconds;
    desk_.show_button.advance(feel::Seconds{frame.seconds});
    for (feel::Button& button : desk_.switch_buttons) {
        button.advance(feel::Seconds{frame.seconds});
    }
    grip_ = frame.controls.pointer_held && !frame.menu.click ? grip_ : Grip::none;
    if (frame.menu.pointer && grip_ == Grip::none) {
        point(frame);
    }
    if (grip_ == Grip::slider) {
        const auto row = static_cast<std::size_t>(desk_.row);
        const feel::Parameter& parameter = feel::parameters(desk_.effect)[row];
        const Rect track = lab::track_place(row);
        const float along = saturate((frame.pointer.x - track.corner.x) / track.size.x);
        set(parameter, view::lab::on_notch(parameter, mix(parameter.min, parameter.max, along)));
    } else {
        steer(frame);
    }
    play(frame);
    const bool start = frame.controls.pressed(Action::pause) && frame.controls.device == platform::Device::pad;
    return leaving_ || frame.menu.back || start ? Next::title : Next::stay;
}

void LabScreen::draw(bool /*covered*/) {
    const lab::Sight sight{context_, desk_, tuning_, playground_};
    lab::draw_overlay(sight, playground_.solid() ? solid_view_.draw(playground_, context_.settings.view.quality)
                                                 : draw_side_view(context_.graphics, lab::viewport, playground_));
    lab::draw_surround(sight);
    lab::draw_panel(sight);
}

}  // namespace gwimun::app
