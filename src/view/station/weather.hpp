#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// The night outside and its rain, and the fog, dust and drips within.
class Weather {
public:
    Weather(const station::World& world, gfx::Library& library);

    void advance(const station::World& world, const Seconds& step);
    void draw(const Scene& scene) const;

private:
    const gfx::Texture& night_;
    Colour fog_;
};

}  // namespace gwimun::view::indoors
