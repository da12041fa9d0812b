#pragma once

#include "gfx/space/lighting.hpp"

// The programs that draw a scene, and the values that they take. Only this folder's .cpp files include it.
namespace gwimun::gfx {

/// A `vec4`.
struct Four {
    Vec3 xyz;
    float w = 0;
};

/// A Transform as three rows.
using Rows = std::array<Four, 3>;
Rows rows_of(const Transform& transform);

inline constexpr float beam_spread = 0.84F;  ///< The tangent of the angle from the flashlight's aim to its edge.
inline constexpr std::size_t surface_lamps = 10;
inline constexpr std::size_t model_lamps = 4;

/// What holds for a whole pass. The shaders name its members in the same order.
struct PassValues {
    Rows to_clip;  ///< Gives x, y and w.
    Four depth;    ///< Clip z is w times x, plus y. z and w are the same for the shadow map.
    Rows to_beam;  ///< Into the flashlight's space: metres, with z along its aim.
    Four eye;      ///< w is the time.
    Four beam;     ///< Its power, and one over the square of its reach.
    Four fog;      ///< w is its density.
    Four near;     ///< Light on what is close to the eye, and the size of a texel of the shadow map.
    Four sky;      ///< Its light, and the lightning.
};

/// What holds for one draw call.
struct DrawValues {
    Rows place = rows_of({});
    Four ambient;  ///< w is the gloss.
    Four tint{{1, 1, 1}, 1};
    Four flash;   ///< w multiplies the emissive texture.
    Four embers;  ///< w is how far it has dissolved.
    std::array<Lamp, surface_lamps> lamps{};
};

/// Each is a `#define` of the same name in capitals.
enum Feature : unsigned {
    model = 1U << 0U,
    holes = 1U << 1U,
    glows = 1U << 2U,
    dissolves = 1U << 3U,
    mirrors = 1U << 4U,
    ripples = 1U << 5U,
    blends = 1U << 6U,
    decal = 1U << 7U,
    fine = 1U << 8U,    ///< Lamps for each pixel, and soft shadows.
    coarse = 1U << 9U,  ///< All light for each vertex, so no shadow falls on it. For what has small triangles.
    // These have programs of their own.
    shadow = 1U << 10U,
    glass = 1U << 11U,
    sky = 1U << 12U,
    sprite = 1U << 13U,
};

/// Compiles a program for each mix of features when it is first used.
class Shaders {
public:
    void begin_pass(const PassValues& values);
    void use(unsigned features, const DrawValues& values);

private:
    struct Program {
        Handle handle;
        int pass_location = 0;
        int draw_location = 0;
        int pass = 0;  ///< The last whose values it was given.
    };

    static Program compile(unsigned features);

    std::map<unsigned, Program> programs_;
    PassValues values_;
    int pass_ = 0;
};

}  // namespace gwimun::gfx
