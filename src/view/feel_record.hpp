#pragma once

#include <algorithm>
#include <feel/doctor.hpp>
#include <map>

#include "core/id.hpp"

namespace gwimun::view {

/// What a view's effects have done, for the feel library's doctor. A view cannot move a hitbox or lock the controls,
/// so it leaves those observations healthy.
struct FeelRecord {
    feel::Recorder recorder;
    feel::Observation frame;   ///< The last that was recorded.
    feel::Vec2 camera_offset;  ///< In px, on that frame.
};

/// The body to observe: that of `observed` for as long as it blinks, and then the brightest, whose id it keeps.
template <class Body>
auto still_blinking(const std::map<Id, Body>& bodies, Id& observed, const auto& blink_of) {
    auto found = bodies.find(observed);
    if (found == bodies.end() || blink_of(found->second) == 0) {
        found = std::ranges::max_element(bodies, {}, [&](const auto& entry) { return blink_of(entry.second); });
        observed = found == bodies.end() ? observed : found->first;
    }
    return found;
}

}  // namespace gwimun::view
