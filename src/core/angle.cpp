#include "core/angle.hpp"

#include <numbers>

namespace gwimun {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// Halving the angle twice brings the argument under 0.2, where five terms of the series are enough.
double arctangent_to_one(double ratio) {
    for (int halving = 0; halving < 2; ++halving) {
        ratio /= 1 + std::sqrt(1 + ratio * ratio);
    }
    const double r2 = ratio * ratio;
    return 4 * ratio * (1 - r2 * (1.0 / 3 - r2 * (1.0 / 5 - r2 * (1.0 / 7 - r2 / 9))));
}

}  // namespace

Vec2 direction(float degrees) {
    const double quarters = std::floor(degrees / 90.0 + 0.5);
    const double x = (degrees - quarters * 90) * radians_per_degree;
    const double x2 = x * x;
    const auto sine = static_cast<float>(x * (1 - x2 / 6 * (1 - x2 / 20 * (1 - x2 / 42))));
    const auto cosine = static_cast<float>(1 - x2 / 2 * (1 - x2 / 12 * (1 - x2 / 30 * (1 - x2 / 56))));
    switch (static_cast<int>(quarters - 4 * std::floor(quarters / 4))) {
        case 0: return {cosine, sine};
        case 1: return {-sine, cosine};
        case 2: return {-cosine, -sine};
        default: return {sine, -cosine};
    }
}

float degrees_of(Vec2 vector) {
    const double across = std::abs(vector.x);
    const double down = std::abs(vector.y);
    if (across == 0 && down == 0) {
        return 0;
    }
    const double smaller = arctangent_to_one(std::min(across, down) / std::max(across, down)) / radians_per_degree;
    const double first_quadrant = down > across ? 90 - smaller : smaller;
    const double half_turn = vector.x < 0 ? 180 - first_quadrant : first_quadrant;
    return static_cast<float>(vector.y < 0 ? -half_turn : half_turn);
}

}  // namespace gwimun
