#pragma once

#include "app/screens/screen.hpp"
#include "field/world.hpp"

namespace gwimun::app {

/// How a run went: shown at death, at victory, and on giving up.
class Report {
public:
    Report(Context& context, const field::World& world);

    Next update(const Frame& frame);
    void draw() const;

private:
    void draw_verdict() const;
    void draw_totals() const;
    void draw_weapons() const;

    Context& context_;
    const field::World& world_;
    ui::Menu menu_{Rect::around({740, 912}, {320, 62}), {430, 0}, 2};
    feel::Tween count_{{.duration = feel::Seconds{0.5F}, .delay = feel::Seconds{0.15F}}};
    float age_ = 0;
};

}  // namespace gwimun::app
