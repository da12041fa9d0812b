#pragma once

#include "gfx/space/shaders.hpp"

namespace gwimun::gfx {

/// Gathers quads into one draw call.
class QuadBatch {
public:
    QuadBatch();

    /// `light` matters only to the decal's program, which applies it itself.
    void add(const Quad& quad, Colour tint, Vec3 light = {});
    /// Draws what was added, and forgets it.
    void draw(Shaders& shaders, unsigned features);

private:
    struct Corner {
        Vec3 position;
        Vec3 normal;
        Vec3 place;
        Four tint;
        Four light;
    };

    std::vector<Corner> corners_;
    Handle layout_;
    Handle buffer_;
};

}  // namespace gwimun::gfx
