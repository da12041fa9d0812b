#pragma once

#include "core/random.hpp"
#include "core/time.hpp"

namespace gwimun::view::indoors {

/// When lightning last struck, or -never. It depends only on the run clock, so that picture and thunder agree.
inline Time last_lightning(Time now) {
    constexpr Time spell = 34 * one_second;
    const auto strike = [](Time number) {
        return number * spell + from_seconds(Random{static_cast<std::uint64_t>(number) + 3}.between(4, 26));
    };
    if (strike(now / spell) <= now) {
        return strike(now / spell);
    }
    return now < spell ? -never : strike(now / spell - 1);
}

}  // namespace gwimun::view::indoors
