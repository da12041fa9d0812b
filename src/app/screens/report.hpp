#pragma once

#include "app/screens/report_page.hpp"
#include "field/world.hpp"

namespace gwimun::app {

/// How a run of the Field went: shown at death, at victory, and on giving up.
class Report {
public:
    Report(Context& context, const field::World& world);

    Next update(const Frame& frame) { return page_.update(frame); }
    void draw() const;

private:
    void draw_weapons() const;

    Context& context_;
    const field::World& world_;
    ReportPage page_;
};

}  // namespace gwimun::app
