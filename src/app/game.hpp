#pragma once

#include "app/screens/run.hpp"

namespace gwimun::app {

/// The screens, and the way from one to the next. It takes frames of input and draws; it owns no window.
class Game {
public:
    struct Setup {
        std::filesystem::path assets;
        std::function<RunPlan()> next_plan;
        std::function<void(const field::World&)> watch;  ///< Called after each step of each run.
    };

    Game(Context& context, Setup setup);

    void go(Next next);
    void update(const Frame& frame);
    void draw(Vec2 window_pixels);
    /// Shows a line of text at the top of the screen for a while.
    void notify(std::string text_key);

    bool finished() const { return finished_; }
    /// Null on the title screen.
    const Run* run() const { return dynamic_cast<const Run*>(screen_.get()); }
    bool has_overlay() const { return overlay_ != nullptr; }

private:
    Context& context_;
    Setup setup_;
    std::optional<view::Scenery> scenery_;  ///< Made for the first run, so that the title comes sooner.
    std::unique_ptr<Screen> screen_;
    std::unique_ptr<Screen> overlay_;
    std::string notice_key_;
    float notice_left_ = 0;
    float darkness_ = 0;
    Vec2 pointer_;
    float pointer_idle_ = 1e9F;
    bool finished_ = false;
};

}  // namespace gwimun::app
