#pragma once

#include "app/deeds/judge.hpp"
#include "app/screens/screen.hpp"

namespace gwimun::app {

/// The deeds of one run. Each goes into the profile as it is done, is announced, and stands beside the report.
class RunDeeds {
public:
    RunDeeds(Context& context, const field::World& world);

    /// Call it after each step.
    void follow();
    /// Call it only while a banner can be seen, so that none is missed behind the cards.
    void advance(float real_seconds);
    void draw_banner() const;
    void draw_beside_report() const;

    DeedJudge& judge() { return judge_; }
    const std::vector<const content::DeedDef*>& earned() const { return earned_; }
    /// Null unless one is being announced.
    const content::DeedDef* on_banner() const { return announced_ < earned_.size() ? earned_[announced_] : nullptr; }

private:
    /// The figures in which this run has beaten the record that stood before it; empty for none.
    std::string beaten_figures() const;
    void draw_earned() const;
    void draw_nearest() const;

    Context& context_;
    const field::World& world_;
    DeedJudge judge_;
    FieldRecord to_beat_;
    std::vector<const content::DeedDef*> earned_;
    std::size_t announced_ = 0;
    float banner_age_ = 0;
};

}  // namespace gwimun::app
