#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <random>

#include <feel/units.hpp>

namespace feel {

class Dice {
public:
    Dice(std::uint32_t seed, bool hostile) : engine_(seed), hostile_(hostile) {}

    int below(unsigned limit) { return static_cast<int>(engine_() % limit); }

    /// From 0 to `high`, except that hostile dice give an absurd number one time in three.
    float number(float high = 1.0F) {
        using Limits = std::numeric_limits<float>;
        constexpr std::array absurd{
            Limits::quiet_NaN(), Limits::infinity(), Limits::max(), Limits::denorm_min(), 1e9F, 1e-9F, 1.0F, 0.0F};
        if (hostile_ && below(3) == 0) {
            const float sign = below(2) == 0 ? 1.0F : -1.0F;
            return sign * absurd.at(engine_() % absurd.size());
        }
        return high * static_cast<float>(below(10'001)) / 10'000.0F;
    }

    Seconds seconds(float high = 1.0F) { return Seconds{number(high)}; }
    Vec2 vector(float high) { return Vec2{number(2.0F * high), number(2.0F * high)} - Vec2{high, high}; }
    Colour colour() { return {number(), number(), number(), number()}; }

private:
    std::mt19937 engine_;
    bool hostile_;
};

}  // namespace feel
