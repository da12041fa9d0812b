#pragma once

#include <array>
#include <cstdint>

#include "content/arsenal.hpp"
#include "core/state.hpp"

namespace gwimun::content {

/// What a profile brings to a run of the Field. A fresh one brings nothing.
struct Unlocks {
    std::uint64_t weapons = 0;  ///< Bit `i` lets `Arsenal::weapons[i]` be dealt although it is `locked`.
    std::uint64_t charms = 0;
    int rerolls = 0;  ///< On top of the data's.
    int skips = 0;
    int banishes = 0;
    std::array<float, boon_count> boons{};  ///< For the whole run, as if from charms.
    GWIMUN_STATE(weapons, charms, rerolls, skips, banishes, boons)
    friend bool operator==(const Unlocks&, const Unlocks&) = default;
};

inline constexpr Unlocks whole_arsenal{.weapons = ~std::uint64_t{0}, .charms = ~std::uint64_t{0}};

}  // namespace gwimun::content
