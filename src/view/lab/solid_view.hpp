#pragma once

#include "gfx/space/inset.hpp"
#include "view/lab/looks.hpp"

namespace gwimun::view::lab {

/// The same yard with models, from over her shoulder. Shakes and bumps turn a node above the eye.
class SolidView {
public:
    SolidView(gfx::Graphics& graphics, const Rect& area);

    /// It comes before all else in a frame.
    Projection draw(const Playground& playground, gfx::Quality quality);

private:
    void place_eye(const Reactions& reactions);
    void add_scenery(const Playground& playground);
    void add_hero(const Playground& playground);
    void add_targets(const Playground& playground);
    void add_shots(const Playground& playground);

    gfx::Graphics& graphics_;
    Rect area_;
    gfx::Renderer& renderer_;
    gfx::Inset inset_;
    gfx::Mesh floor_;
    gfx::DrawList list_;
};

}  // namespace gwimun::view::lab
