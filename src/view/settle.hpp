#pragma once

#include <feel/time_scale.hpp>

namespace gwimun::view {

/// For a view that is made in the middle of a run: lets its counters and fades catch up with the world.
void settle(auto& view) {
    constexpr int frames = 20;
    constexpr feel::Seconds frame{0.1F};
    for (int done = 0; done < frames; ++done) {
        view.advance({.real = frame, .game = frame});
    }
}

}  // namespace gwimun::view
