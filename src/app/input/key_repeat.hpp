#pragma once

#include "app/runs/pacer.hpp"
#include "platform/controls.hpp"

namespace gwimun::app {

/// Presses a key again and again once it has been held for a moment.
class KeyRepeat {
public:
    explicit KeyRepeat(float interval = 0.06F) : interval_(interval) {}

    /// Once a frame, before `step`.
    void advance(const platform::Controls& controls, float seconds) {
        const bool fresh = controls.button || controls.presses != 0 || controls.holds == 0;
        wait_ = fresh ? first_wait : wait_ - std::min(seconds, longest_frame);
        due_ = wait_ <= 0;
        wait_ = due_ ? interval_ : wait_;
    }

    /// -1, 0 or 1, from two opposite actions.
    int step(const platform::Controls& controls, platform::Action less, platform::Action more) const {
        const auto asked = [&](platform::Action action) {
            return controls.pressed(action) || (due_ && controls.held(action)) ? 1 : 0;
        };
        return asked(more) - asked(less);
    }

private:
    static constexpr float first_wait = 0.4F;

    float interval_;
    float wait_ = first_wait;
    bool due_ = false;
};

}  // namespace gwimun::app
