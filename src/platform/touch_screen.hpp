#pragma once

#include <array>
#include <cstdint>

#include "platform/controls.hpp"

namespace gwimun::platform {

/// Keeps track of the fingers that are down.
class TouchScreen {
public:
    void land(std::int64_t id, Vec2 pixel);
    /// Returns whether it is the finger that landed last.
    bool move(std::int64_t id, Vec2 pixel);
    void lift(std::int64_t id);
    void lift_all() { slots_ = {}; }

    /// Once a frame.
    Fingers take();
    bool newest_is_down() const;

private:
    struct Slot {
        Finger finger;
        Vec2 at;
        std::int64_t id = 0;
        bool down = false;
    };
    Slot* slot_of(std::int64_t id);

    std::array<Slot, std::tuple_size_v<Fingers>> slots_;
    std::int64_t newest_ = 0;
};

}  // namespace gwimun::platform
