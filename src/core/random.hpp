#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/state.hpp"

namespace gwimun {

inline constexpr std::uint64_t golden_step = 0x9E3779B97F4A7C15ULL;

/// One SplitMix64 step: every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits += golden_step;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
}

/// Each purpose draws from its own stream, so that one more critical hit does not change which named come.
enum class Stream : std::uint8_t { spawns, named, minds, hits, drops, cards, bot, looks };

/// The standard distributions differ between libraries, so a simulation uses these.
/// Draw at most once in an expression: compilers evaluate arguments in different orders.
struct Random {
    std::uint64_t position = 0;
    GWIMUN_STATE(position)

    static constexpr Random of(std::uint64_t seed, Stream stream) {
        return {scramble(scramble(seed) + static_cast<std::uint64_t>(stream))};
    }

    constexpr std::uint32_t bits() {
        position += golden_step;
        return static_cast<std::uint32_t>(scramble(position) >> 32U);
    }

    /// In [0, 1).
    constexpr float share() { return static_cast<float>(bits() >> 8U) / 16777216.0F; }
    constexpr float between(float low, float high) { return low + (high - low) * share(); }
    constexpr bool chance(float probability) { return share() < probability; }
    constexpr std::size_t below(std::size_t count) {
        return static_cast<std::size_t>((std::uint64_t{bits()} * count) >> 32U);
    }

    /// An index, in proportion to its weight. At least one weight must be positive.
    constexpr std::size_t weighted(std::span<const float> weights) {
        float total = 0;
        for (const float weight : weights) {
            total += weight;
        }
        float left = share() * total;
        std::size_t chosen = 0;
        for (std::size_t i = 0; i < weights.size() && left >= 0; ++i) {
            if (weights[i] > 0) {
                chosen = i;
                left -= weights[i];
            }
        }
        return chosen;
    }
};

}  // namespace gwimun
