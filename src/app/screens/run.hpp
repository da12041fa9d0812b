#pragma once

#include "app/runs/session.hpp"
#include "app/screens/cards.hpp"
#include "app/screens/report.hpp"
#include "app/screens/run_screen.hpp"
#include "view/field/field_view.hpp"

namespace gwimun::app {

class RunDeeds;

/// A run of the Field, with its cards, pause menu and report. At most one of those is open.
class Run : public RunScreen {
public:
    /// `watch` is called after each step.
    Run(Context& context, const view::Scenery& scenery, const RunPlan& plan,
        std::function<void(const field::World&)> watch);

    Next update(const Frame& frame) override;
    void draw(bool covered) override;

    platform::Mode mode() const override;
    Showing showing() const override;
    Time now() const override { return session_.world().now(); }
    bool out_of_time() const override { return session_.out_of_time(); }
    std::string summary() const override;
    const view::FeelRecord& feel_record() const override { return view_->feel_record(); }
    const Session& session() const { return session_; }
    const Rect& camera() const { return view_->camera(); }
    void step_once() override;
    void suspend_into(SuspendedRun& saved) const override;
    /// Changes the world from outside its rules.
    void intervene(const std::function<void(field::World&)>& change);
    /// The same, for a change of the content or the clock, which the view cannot follow: it is made anew.
    void rework(const std::function<void(field::World&)>& change);

private:
    std::unique_ptr<view::FieldView> new_view();
    Hands read_hands(const Frame& frame) const;
    void play(const Frame& frame);
    void show_report() override { report_.emplace(context(), session_.world()); }

    Session session_;
    const view::Scenery& scenery_;
    std::unique_ptr<view::FieldView> view_;
    std::shared_ptr<RunDeeds> deeds_;
    std::optional<Cards> cards_;
    std::optional<Report> report_;
    float ending_age_ = 0;
    bool steering_ = false;  ///< The mouse button went down during play, and not on a menu.
};

}  // namespace gwimun::app
