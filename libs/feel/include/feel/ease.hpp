#pragma once

#include <cstdint>

namespace feel {

enum class Ease : std::uint8_t {
    linear,
    in_quad,
    out_quad,
    in_out_quad,
    in_cubic,
    out_cubic,
    in_out_cubic,
    in_back,   ///< Pulls back by a tenth first.
    out_back,  ///< Overshoots by a tenth.
    smoothstep,
};

/// Exactly 0 at `t` = 0 and exactly 1 at `t` = 1. `t` is clamped to that range.
[[nodiscard]] float ease(Ease curve, float t);

}  // namespace feel
