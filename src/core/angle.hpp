#pragma once

#include "core/vec2.hpp"

// Trigonometry for simulations, in degrees from +x toward +y. libm's gives different bits on Linux and Windows.
namespace gwimun {

/// The unit vector at an angle, good to about 1e-6.
Vec2 direction(float degrees);

/// The angle of a vector in (-180, 180], good to about 1e-4 degrees; 0 for the zero vector.
float degrees_of(Vec2 vector);

/// The same angle in [-180, 180).
inline float wrapped(float degrees) { return degrees - 360 * std::floor((degrees + 180) / 360); }

inline Vec2 rotated(Vec2 vector, float degrees) {
    const Vec2 turn = direction(degrees);
    return vector * turn.x + perpendicular(vector) * turn.y;
}

}  // namespace gwimun
