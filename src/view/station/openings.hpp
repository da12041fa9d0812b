#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// What fills the holes in the walls: frames, bars, doors and the shutter. It tells the renderer what passes them.
class Openings {
public:
    Openings(const station::World& world, gfx::Library& library);

    void follow(const station::World& world);
    void draw(const Scene& scene) const;

private:
    struct Leaf {
        const gfx::Model* model = nullptr;
        float open = 0;  ///< On the last tick and the one before.
        float was = 0;
        Time battered_at = -never;
    };

    static void draw_leaves(const Scene& scene, const content::OpeningDef& opening, const Leaf& leaf, float open);

    std::vector<Leaf> leaves_;  ///< One for each opening.
    std::vector<gfx::Instance> frames_;
};

}  // namespace gwimun::view::indoors
