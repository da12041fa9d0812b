#pragma once

#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel {

struct InputBufferDef {
    Seconds window{0.15F};
    Seconds longest{0.3F};  ///< A press dies at this age, frozen or not.
    float gain = 1.0F;      ///< Multiplies the window. At 0 a press lasts until the next advance.
};

/// Remembers a press that came slightly too early.
class InputBuffer {
public:
    InputBuffer() = default;
    explicit InputBuffer(const InputBufferDef& def) { configure(def); }
    void configure(const InputBufferDef& def);
    [[nodiscard]] const InputBufferDef& def() const { return def_; }

    void press();
    /// `frozen` is the part of the step in which the player could not act, and which does not use up the window:
    /// `TimeStep::stopped` for a hit-stop, or all of `real_dt` while the controls are locked.
    void advance(Seconds real_dt, Seconds frozen = {});
    /// Returns whether a press was waiting, and forgets it.
    bool consume();

    [[nodiscard]] bool pending() const { return pending_; }

private:
    InputBufferDef def_;
    detail::Quanta window_left_ = 0;
    detail::Quanta life_left_ = 0;
    bool pending_ = false;
};

}  // namespace feel
