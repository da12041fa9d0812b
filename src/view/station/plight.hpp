#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// What sorcery does to the player's own view: the edge of a mark that she stands in, rime, roots, a charm, blindness.
class Plight {
public:
    void advance(const station::World& world, const Seconds& step);
    /// After the weather, whose fog it thickens, and the hands, which it covers.
    void draw(const Scene& scene) const;

private:
    void draw_blindness(const Scene& scene) const;
    void draw_charm(const Scene& scene) const;

    float rime_ = 0;  ///< Each is eased between 0 and 1.
    float roots_ = 0;
    float charm_ = 0;
    float blind_ = 0;
};

}  // namespace gwimun::view::indoors
