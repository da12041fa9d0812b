#pragma once

#include <feel/camera_bump.hpp>
#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel {

/// The sizes are those of the hardest landing.
struct LandingDef {
    float cell_px = 16.0F;
    float soft_cells = 2.0F;  ///< Up to here a fall does nothing.
    float hard_cells = 8.0F;  ///< From here it has full power.
    float dust_cells = 3.0F;
    float bump_px = feel::bump_px::land;
    float zoom = 0.03F;
    float shake_power = 0.8F;
    Seconds shake_length{0.6F};
    float lock_from_cells = 4.0F;
    float lock_full_cells = 6.0F;
    Seconds lock{0.3F};
    float gain = 1.0F;  ///< Multiplies the power, and up to 1 the lock.
};

/// What a fall asks of the other effects. `Camera::land` and `ControlLock::lock` take it from here.
struct Landing {
    float power = 0.0F;  ///< From 0 to the gain.
    float bump_px = 0.0F;
    float zoom = 0.0F;
    float shake_power = 0.0F;
    Seconds shake_length{};
    Seconds lock{};
    bool dust = false;
};

/// `fall_px` is measured from the top of the arc.
[[nodiscard]] Landing land(const LandingDef& def, float fall_px);

struct ControlLockDef {
    Seconds longest{0.3F};  ///< Any longer, and players take it for lag.
    float gain = 1.0F;      ///< Multiplies each length.
};

/// Takes the controls away for a moment. Always pair it with an `InputBuffer`.
class ControlLock {
public:
    ControlLock() = default;
    explicit ControlLock(const ControlLockDef& def) { configure(def); }
    void configure(const ControlLockDef& def);
    [[nodiscard]] const ControlLockDef& def() const { return def_; }

    /// Where locks overlap the later end wins, but no chain of them lasts beyond `longest`.
    void lock(Seconds length);
    /// Returns the part of the step that was locked, which is the `frozen` of `InputBuffer::advance`.
    Seconds advance(Seconds real_dt);

    [[nodiscard]] bool locked() const { return left_ > 0; }

private:
    ControlLockDef def_;
    detail::Quanta left_ = 0;
    detail::Quanta served_ = 0;
};

}  // namespace feel
