#pragma once

#include <array>
#include <feel/genre.hpp>
#include <feel/time_scale.hpp>

namespace gwimun::view::lab {

/// When each effect was last called for, whether or not it is on.
class Pulses {
public:
    struct Pulse {
        float age = 1e6F;
        float value = 0;  ///< What it was given, for one whose curve is not over time.
    };

    void fire(feel::Effect effect, float value = 0) { pulses_.at(static_cast<std::size_t>(effect)) = {0, value}; }
    void fire(std::initializer_list<feel::Effect> effects) {
        for (const feel::Effect effect : effects) {
            fire(effect);
        }
    }

    /// Each ages on its own clock, so that the mark on its curve is where the effect is.
    void advance(const feel::TimeStep& time) {
        using enum feel::Effect;
        for (std::size_t i = 0; i < pulses_.size(); ++i) {
            const auto effect = static_cast<feel::Effect>(i);
            const bool real = effect <= slow_motion || effect == coyote || effect == input_buffer ||
                              effect == control_lock || (effect >= tween && effect < rig) || effect >= count_in;
            pulses_.at(i).age += (real ? time.real : time.game).count();
        }
    }

    const Pulse& operator[](feel::Effect effect) const { return pulses_.at(static_cast<std::size_t>(effect)); }

private:
    std::array<Pulse, feel::effect_count> pulses_;
};

}  // namespace gwimun::view::lab
