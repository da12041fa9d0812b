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
    std::vector<std::pair<std::size_t, const gfx::Texture*>>
        inked_;                                          ///< Surfaces, and what they show in place of blood.
    std::vector<std::pair<Index, gfx::Surface>> panes_;  ///< Each with its opening, since it may be broken.
};

}  // namespace gwimun::view::indoors
