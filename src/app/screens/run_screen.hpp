#pragma once

#include "app/runs/run_plan.hpp"
#include "app/screens/screen.hpp"
#include "view/feel_record.hpp"

namespace gwimun::app {

struct SuspendedRun;

/// What a run of either mode has: its pause menu, and what the commands ask of it.
class RunScreen : public Screen {
public:
    enum class Showing : std::uint8_t { opening, play, cards, bag, pause, ending, report };

    /// A run that is resumed begins paused.
    RunScreen(Context& context, const RunPlan& plan);
    bool suits_fingers() const override { return true; }

    virtual Showing showing() const = 0;
    virtual Time now() const = 0;
    virtual bool out_of_time() const = 0;
    /// One JSON object (docs/command-line.md).
    virtual std::string summary() const = 0;
    virtual const view::FeelRecord& feel_record() const = 0;
    /// One tick, outside the flow of time. It does nothing while a person has cards to answer.
    virtual void step_once() = 0;
    /// Fills in its own mode's part, and the label's kills.
    virtual void suspend_into(SuspendedRun& saved) const = 0;
    void resume() { pause_.reset(); }

protected:
    Context& context() const { return context_; }
    bool watching() const { return watching_; }
    bool paused() const { return pause_.has_value(); }

    /// Pauses if the player asks to, or is interrupted in play. Returns whether it did.
    bool pause_if_asked(const Frame& frame);
    Next update_pause(const Frame& frame);
    void draw_pause() const;
    virtual void show_report() = 0;
    /// Whether the player has moved an effect's slider since the last call, so that the view must be made anew.
    bool sliders_moved();

private:
    std::vector<const char*> pause_keys() const;
    void open_pause();

    Context& context_;
    std::optional<ui::Menu> pause_;
    bool watching_;
    bool can_suspend_;
    bool confirming_ = false;  ///< Give up has been chosen once.
    view::Preferences felt_;
};

}  // namespace gwimun::app
