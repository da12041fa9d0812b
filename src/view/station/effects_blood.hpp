#pragma once

#include "core/colour.hpp"
#include "view/preferences.hpp"

namespace gwimun::view::indoors {

inline constexpr Colour blood = rgb(0x82100C);
inline constexpr Colour dried_blood = rgb(0x5E0A08).faded(0.92F);

/// Blood becomes ink for a player who asks for that. It is chosen in the drawing, so that what is already spilt
/// changes too. The ink is a little blue, or it would be lost in the dark.
inline Colour as_preferred(Colour tint, const Preferences& preferences) {
    const auto is = [&](Colour other) { return tint.r == other.r && tint.g == other.g && tint.b == other.b; };
    if (!preferences.ink) {
        return tint;
    }
    if (is(blood)) {
        return rgb(0x28324E).faded(tint.a);
    }
    return is(dried_blood) ? rgb(0x0E1220).faded(tint.a) : tint;
}

}  // namespace gwimun::view::indoors
