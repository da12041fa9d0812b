#pragma once

#include "station/missions.hpp"
#include "view/station/hud_page.hpp"

namespace gwimun::view::indoors {

/// The mission's checklist, the armoury code and the waypoint.
class Objectives {
public:
    Objectives() { done_at_.fill(-never); }

    void follow(const station::World& world);
    void draw(const Page& page);

private:
    void draw_goal(const Page& page, const station::Goal& goal, Vec2 at, float light) const;
    void draw_waypoint(const Page& page);

    int mission_ = -1;
    std::vector<station::Goal> goals_;
    std::array<Time, station::objective_names.size()> done_at_{};
    Time changed_at_ = -never;
    Time finished_at_ = -never;
    std::optional<Vec3> waypoint_;
    Time searched_at_ = -never;
};

}  // namespace gwimun::view::indoors
