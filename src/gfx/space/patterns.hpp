#pragma once

#include "gfx/handles.hpp"

// Small textures that the shaders need, which are quicker to work out than to load.
namespace gwimun::gfx {

/// The square root of the flashlight's brightness, from its middle (0) to its edge (1).
float beam_profile(float radius);

/// That profile, through a scratched and smudged lens.
Handle new_beam_texture();

/// It tiles. Red and green are clouds; blue is fine speckle.
Handle new_noise_texture();

}  // namespace gwimun::gfx
