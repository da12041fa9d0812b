#include "app/game.hpp"

#include "app/designer/designer.hpp"
#include "app/loading.hpp"
#include "app/screens/bestiary/bestiary_screen.hpp"
#include "app/screens/lab/lab_screen.hpp"
#include "app/screens/menus.hpp"
#include "app/screens/replays/replays_screen.hpp"
#include "app/screens/station_run.hpp"
#include "content/feel_effects.hpp"
#include "ui/motion.hpp"
#include "view/captions.hpp"

namespace gwimun::app {

Game::Game(Context& context, Setup setup)
    : context_(context),
      setup_(std::move(setup)),
      designer_(std::make_shared<Designer>(context)),
      screen_(make_title(context)) {}

void Game::close_screen(bool carries_on) {
    screen_.reset();
    autosave_.reset();
    const bool given_back = !carries_on && context_.shelf != nullptr && context_.shelf->give_back();
    if (designer_->between_screens(carries_on) || given_back) {
        scenery_.reset();
        scenery_of_ = nullptr;
    }
}

void Game::leave_for(Next menu) {
    close_screen();
    if (menu == Next::bestiary) {
        screen_ = std::make_unique<BestiaryScreen>(context_);
    } else if (menu == Next::replays) {
        scenery_.reset();  // A replay makes its own, from its own data.
        scenery_of_ = nullptr;
        screen_ = std::make_unique<ReplaysScreen>(context_);
    } else if (menu == Next::lab) {
        tuning_ = tuning_ ? tuning_ : std::make_shared<view::lab::Tuning>(context_.content.feel.effects->settings);
        screen_ = std::make_unique<LabScreen>(context_, *tuning_, setup_.assets.parent_path() / "data",
                                              setup_.user_folder / "mods");
    } else {
        context_.graphics.leave_space();
        screen_ = make_title(context_);
    }
    context_.practice = {};
    as_chosen_ = false;
    screen_age_ = 0;
}

void Game::go(Next next) {
    const platform::Mode playing = run<StationRun>() != nullptr ? platform::Mode::station : platform::Mode::field;
    switch (next) {
        case Next::stay: break;
        case Next::close: overlays_.resize(std::max<std::size_t>(overlays_.size(), 1) - 1); break;
        case Next::settings: overlays_.push_back(make_settings(context_)); break;
        case Next::calibration: overlays_.push_back(make_calibration(context_)); break;
        case Next::resume: resume(); break;
        case Next::suspend:
            if (autosave_ && autosave_->save(*run(), context_.record.at_stake)) {
                leave_for(Next::title);
            }
            break;
        case Next::controls: overlays_.push_back(make_controls(context_, playing)); break;
        case Next::guide: overlays_.push_back(make_guide(context_, playing)); break;
        case Next::deeds: overlays_.push_back(make_deeds(context_)); break;
        case Next::field_setup:
        case Next::parade_setup:
            overlays_.push_back(
                make_setup(context_, next == Next::parade_setup, next_plan().config.unlocks != content::Unlocks{}));
            break;
        case Next::field_chosen:
        case Next::parade_chosen:
            overlays_.clear();
            as_chosen_ = true;
            start_field(next == Next::parade_chosen);
            break;
        case Next::quit: finished_ = true; break;
        case Next::title:
        case Next::lab:
        case Next::replays:
        case Next::bestiary: leave_for(next); break;
        case Next::field:
        case Next::parade: start_field(next == Next::parade); break;
        case Next::station:
        case Next::station_opening:
        case Next::endless_opening:
        case Next::station_practice:
        case Next::station_again:
        case Next::checkpoint: start_station(next); break;
    }
}

TouchControls::Layout Game::touch_layout() const {
    using Layout = TouchControls::Layout;
    const Screen& top = has_overlay() ? *overlays_.back() : *screen_;
    switch (mode()) {
        case platform::Mode::field: return Layout::field;
        case platform::Mode::station: return Layout::station;
        case platform::Mode::lab: return Layout::lab;
        default: return top.suits_fingers() && !designer_->is_open() && !awaited() ? Layout::none : Layout::menu;
    }
}

std::optional<float> Game::awaited() const {
    if (const std::optional<platform::Part> part = part_needed(loading_, context_)) {
        return setup_.download_of(*part);
    }
    // The named, the Tiger and the high ranks are not in a page's first download.
    const std::vector<Time>& named = context_.content.bestiary.named.spawn_times;
    const bool meets_named =
        mode() == platform::Mode::field && !named.empty() && run()->now() + one_second >= named.front();
    return meets_named ? setup_.download_of(platform::Part::rest_of_the_field) : std::nullopt;
}

void Game::follow_devices(const Frame& frame) {
    const platform::Controls& controls = frame.controls;
    context_.device = controls.device;
    context_.finger = frame.menu.finger;
    context_.rumble = 0;
    context_.settings.fullscreen = context_.settings.fullscreen != controls.pressed(platform::Action::fullscreen);
    pointer_ = frame.pointer;
    const bool aiming = context_.settings.manual_aim && controls.device != platform::Device::pad;
    pointer_idle_ = controls.pointer_moved || controls.pointer_held || aiming ? 0 : pointer_idle_ + frame.seconds;
    pointer_idle_ = mode() == platform::Mode::station || context_.finger > 0 ? 1e9F : pointer_idle_;
}

void Game::update(const Frame& raw) {
    if (!awaited()) {
        go(std::exchange(loading_, Next::stay));
    }
    view::apply_sliders(context_.content, context_.settings.view);
    const Frame frame = touch_.read(raw, touch_layout(), feel_settings(context_.content));
    const platform::Controls& controls = frame.controls;
    follow_devices(frame);
    context_.sound.captions().advance(frame.seconds, context_.settings.captions ? &context_.phrases() : nullptr);
    screen_age_ += std::min(frame.seconds, longest_frame);
    notice_left_ -= frame.seconds;

    Next next = controls.quit ? Next::quit : Next::stay;
    if (awaited()) {
        loading_ = frame.menu.back ? Next::stay : loading_;
        if (run() != nullptr && (controls.interrupted || controls.pressed(platform::Action::pause))) {
            screen_->update(frame);
        }
    } else if (!controls.quit && !designer_->update(frame, *screen_, has_overlay())) {
        next = (has_overlay() ? overlays_.back() : screen_)->update(frame);
    }
    const std::optional<platform::Part> part = part_needed(next, context_);
    if (loads_station(next, context_) || (part && setup_.download_of(*part))) {
        loading_ = next;
    } else {
        go(next);
    }
    keep_record();
    if (autosave_) {
        autosave_->follow(*run(), context_.record.at_stake, finished_ || controls.interrupted);
    }
    if (touch_.pressed()) {
        context_.rumble = std::max(context_.rumble, 0.01F * content::gain_of(feel_settings(context_.content).haptics));
    }
}

platform::Mode Game::mode() const {
    return has_overlay() || designer_->is_open() ? platform::Mode::menu : screen_->mode();
}

void Game::notify(std::string text_key) {
    notice_key_ = std::move(text_key);
    notice_left_ = 10;
}

void Game::draw(Vec2 window_pixels) {
    gfx::Graphics& graphics = context_.graphics;
    graphics.begin_frame(window_pixels);
    graphics.text.set_enlargement(0.15F * static_cast<float>(context_.settings.text_size));
    screen_->draw(has_overlay());
    designer_->draw(*screen_, has_overlay());
    if (has_overlay()) {
        overlays_.back()->draw(false);
    }
    ui::dim(graphics, 1 - ui::faded_in(feel_settings(context_.content).fade, screen_age_, 0.8F));
    if (const std::optional<float> share = awaited()) {
        draw_download(context_, *share);
    } else if (loads_station(loading_, context_)) {
        draw_station_card(context_, cards_shown_++);
    }
    touch_.draw(context_);
    if (notice_left_ > 0) {
        const gfx::TextStyle style{.size = 25, .colour = ui::gold, .align = gfx::Align::centre, .most_width = 1700};
        const std::string& text = context_.say(notice_key_);
        const Rect area = Rect::around({960, 50}, {graphics.text.measure(text, style) + 90, 68});
        graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], area);
        graphics.text.draw(text, area.centre(), style);
    }
    designer_->draw_news();
    graphics.draw("ui/cursor", {pointer_, 1.2F}, {Colour{}.faded(saturate(4 - pointer_idle_))});
    graphics.canvas.flush();
}

}  // namespace gwimun::app
