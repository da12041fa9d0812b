#include "app/game.hpp"

#include "app/screens/menus.hpp"

namespace gwimun::app {

Game::Game(Context& context, Setup setup) : context_(context), setup_(std::move(setup)), screen_(make_title(context)) {}

void Game::go(Next next) {
    switch (next) {
        case Next::stay: break;
        case Next::close: overlay_.reset(); break;
        case Next::settings: overlay_ = make_settings(context_); break;
        case Next::guide: overlay_ = make_guide(context_); break;
        case Next::quit: finished_ = true; break;
        case Next::title:
            screen_ = make_title(context_);
            darkness_ = 1;
            break;
        case Next::run:
            if (!scenery_) {
                scenery_.emplace(context_.content.ground, context_.graphics.atlas, setup_.assets);
            }
            screen_ = std::make_unique<Run>(context_, *scenery_, setup_.next_plan(), setup_.watch);
            darkness_ = 0.7F;
            break;
    }
}

void Game::update(const Frame& frame) {
    const platform::Controls& controls = frame.controls;
    context_.device = controls.device;
    context_.rumble = 0;
    context_.settings.fullscreen = context_.settings.fullscreen != controls.pressed(platform::Action::fullscreen);
    pointer_ = frame.pointer;
    const bool aiming = context_.settings.manual_aim && controls.device != platform::Device::pad;
    pointer_idle_ = controls.pointer_moved || controls.pointer_held || aiming ? 0 : pointer_idle_ + frame.seconds;
    darkness_ = std::max(0.0F, darkness_ - frame.seconds * 2.5F);
    notice_left_ -= frame.seconds;
    go(controls.quit ? Next::quit : (overlay_ ? overlay_ : screen_)->update(frame));
}

void Game::notify(std::string text_key) {
    notice_key_ = std::move(text_key);
    notice_left_ = 10;
}

void Game::draw(Vec2 window_pixels) {
    gfx::Graphics& graphics = context_.graphics;
    graphics.begin_frame(window_pixels);
    screen_->draw(has_overlay());
    if (overlay_) {
        overlay_->draw(false);
    }
    ui::dim(graphics, darkness_);
    if (notice_left_ > 0) {
        const gfx::TextStyle style{.size = 25, .colour = ui::gold, .align = gfx::Align::centre, .most_width = 1700};
        const std::string& text = context_.say(notice_key_);
        const Rect area = Rect::around({960, 50}, {graphics.text.measure(text, style) + 90, 68});
        graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], area);
        graphics.text.draw(text, area.centre(), style);
    }
    graphics.draw("ui/cursor", {pointer_, 1.2F}, {Colour{}.faded(saturate(4 - pointer_idle_))});
    graphics.canvas.flush();
}

}  // namespace gwimun::app
