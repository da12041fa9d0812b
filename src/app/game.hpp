#pragma once

#include "app/input/touch_controls.hpp"
#include "app/saves/autosave.hpp"
#include "app/screens/run.hpp"
#include "platform/browser.hpp"
#include "view/station/teacher.hpp"

namespace gwimun::station {
struct World;
}

namespace gwimun::view::lab {
class Tuning;
}

namespace gwimun::app {

class Designer;

/// The screens, and the way from one to the next. It takes frames of input and draws; it owns no window.
class Game {
public:
    struct Setup {
        std::filesystem::path assets;
        std::function<RunPlan()> next_plan;
        std::function<void(const field::World&)> watch;  ///< Called after each step of each run.
        std::function<void(const station::World&)> watch_station;
        bool prompts_for_bots = false;
        std::filesystem::path user_folder{};
        std::function<std::optional<float>(platform::Part)> download_of = platform::download_of;
    };

    Game(Context& context, Setup setup);

    void go(Next next);
    void update(const Frame& raw);
    void draw(Vec2 window_pixels);
    /// Shows a line of text at the top of the screen for a while.
    void notify(std::string text_key);

    bool finished() const { return finished_; }
    /// Null unless a run, or another screen, of that kind is on.
    template <class Kind = RunScreen>
    const Kind* run() const {
        return dynamic_cast<const Kind*>(screen_.get());
    }
    bool has_overlay() const { return !overlays_.empty(); }
    /// What the devices should listen for.
    platform::Mode mode() const;
    Designer& designer() const { return *designer_; }
    Screen& screen() { return *screen_; }
    const TouchControls& touch() const { return touch_; }
    /// How far the download has come that the game is waiting for; nothing if it is not waiting.
    std::optional<float> awaited() const;

private:
    /// Changes of shape in the data take effect here, unless the next screen `carries_on` this one's run.
    void close_screen(bool carries_on = false);
    void leave_for(Next menu);
    void start_field(bool parade);
    void start_station(Next how);
    void open_field(const RunPlan& plan);
    void resume();
    void begin_autosave(const RunPlan& plan, RunKind kind);
    void keep_record();
    void follow_devices(const Frame& frame);
    TouchControls::Layout touch_layout() const;
    RunPlan next_plan() const;
    template <class World>
    std::function<void(const World&)> watcher(const RunPlan& plan, const std::function<void(const World&)>& watch);

    Context& context_;
    Setup setup_;
    std::optional<view::Scenery> scenery_;  ///< Made for the first run, so that the title comes sooner.
    const content::GroundDef* scenery_of_ = nullptr;
    view::indoors::Taught taught_;
    std::shared_ptr<view::lab::Tuning> tuning_;  ///< The lab's, which lasts for the launch.
    std::shared_ptr<Designer> designer_;
    std::unique_ptr<Screen> screen_;
    std::vector<std::unique_ptr<Screen>> overlays_;  ///< Only the last is shown.
    std::optional<Autosave> autosave_;
    TouchControls touch_;
    std::string notice_key_;
    float notice_left_ = 0;
    float screen_age_ = 1e3F;
    Vec2 pointer_;
    float pointer_idle_ = 1e9F;
    Next loading_ = Next::stay;  ///< It waits for its download, or a frame that says that the Station is loading.
    bool as_chosen_ = false;     ///< Runs take the profile's choice of hero and ground, and not the plan's.
    std::size_t cards_shown_ = 0;
    bool finished_ = false;
};

}  // namespace gwimun::app
