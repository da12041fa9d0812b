#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// Enemy flames, marked and burning floor, and the shaman's talismans.
class Hazards {
public:
    void follow(const station::World& world);
    void draw(const Scene& scene) const;

private:
    /// Where a missile ended or a mark landed.
    struct Burst {
        Vec3 at;
        float radius = 0;
        Colour colour;
        Time began = 0;
        bool on_floor = false;
    };

    static void draw_burst(const Scene& scene, const Burst& burst);

    std::vector<Burst> bursts_;
};

}  // namespace gwimun::view::indoors
