#pragma once

#include <deque>

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// The floors, ceilings, walls, stairs and panes of the building, and the pictures on them.
class Shell {
public:
    Shell(const content::Building& building, gfx::Library& library);

    /// Adds the rooms too.
    void draw(const Scene& scene) const;

private:
    std::deque<gfx::Mesh> meshes_;
    std::vector<gfx::Surface> surfaces_;
};

}  // namespace gwimun::view::indoors
