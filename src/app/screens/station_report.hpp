#pragma once

#include "app/screens/report_page.hpp"
#include "station/world.hpp"

namespace gwimun::app {

/// How a run of the Station went: shown at death, after the ending, and on giving up.
class StationReport {
public:
    StationReport(Context& context, const station::World& world, bool has_checkpoint);

    Next update(const Frame& frame) { return page_.update(frame); }
    void draw() const;

private:
    std::string detail() const;
    void draw_weapons() const;
    void draw_missions() const;
    void draw_record() const;

    Context& context_;
    const station::World& world_;
    ReportPage page_;
};

}  // namespace gwimun::app
