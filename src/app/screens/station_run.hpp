#pragma once

#include "app/input/station_hands.hpp"
#include "app/runs/station_session.hpp"
#include "app/screens/bag/bag_screen.hpp"
#include "app/screens/duty_log.hpp"
#include "app/screens/run_screen.hpp"
#include "app/screens/station_prompts.hpp"
#include "app/screens/station_report.hpp"
#include "view/station/station_view.hpp"

namespace gwimun::app {

/// A run of the Station, with its opening, bag, pause menu, ending and report. At most one of those shows.
class StationRun : public RunScreen {
public:
    struct Start {
        bool with_opening = false;
        Checkpoint from;
        view::indoors::Taught* taught = nullptr;  ///< Null for a run with no prompts.
    };

    /// `watch` is called after each step.
    StationRun(Context& context, const RunPlan& plan, const Start& start,
               std::function<void(const station::World&)> watch);

    Next update(const Frame& frame) override;
    void draw(bool covered) override;

    platform::Mode mode() const override;
    Showing showing() const override;
    Time now() const override { return session_.world().now(); }
    bool out_of_time() const override { return session_.out_of_time(); }
    std::string summary() const override;
    const view::FeelRecord& feel_record() const override { return view_->feel_record(); }
    const StationSession& session() const { return session_; }
    Look look() const { return hands_.look(); }
    std::optional<view::indoors::Lesson> prompt() const { return prompts_ ? prompts_->legible() : std::nullopt; }
    const std::optional<BagScreen>& bag() const { return bag_; }
    const gfx::Eye& eye() const { return view_->eye(); }
    void step_once() override;
    void suspend_into(SuspendedRun& saved) const override;
    bool suits_fingers() const override { return !bag_ && !log_; }
    /// Changes the world from outside its rules.
    void intervene(const std::function<void(station::World&)>& change) { session_.intervene(change); }
    /// The same, for a change of the content or the clock, which the view cannot follow: it is made anew.
    void rework(const std::function<void(station::World&)>& change);

private:
    std::unique_ptr<view::StationView> new_view();
    void play(const Frame& frame);
    void pass_time(const Frame& frame, const station::Input& input);
    void update_bag(BagScreen& bag, const Frame& frame);
    void show_report() override;
    view::KeyNames key_names() const;

    StationSession session_;
    StationHands hands_;
    std::unique_ptr<view::StationView> view_;
    std::optional<StationPrompts> prompts_;
    std::optional<DutyLog> log_;
    std::optional<StationReport> report_;
    std::optional<BagScreen> bag_;
    bool used_bench_ = false;
    float ending_age_ = 0;
};

}  // namespace gwimun::app
