#pragma once

#include <feel/detail/quanta.hpp>
#include <feel/input_buffer.hpp>
#include <feel/units.hpp>

namespace feel {

/// Usual windows.
namespace coyote_window {
inline constexpr Seconds precise{0.06F};
inline constexpr Seconds normal{0.1F};
inline constexpr Seconds generous{0.15F};
}  // namespace coyote_window

struct CoyoteDef {
    Seconds window = coyote_window::normal;
    Seconds longest{0.2F};  ///< The window closes at this age, frozen or not. Later jumps look like flight.
    float gain = 1.0F;      ///< Multiplies the window. At 0 only a body that stands can jump.
};

/// Allows a jump that comes slightly after the ledge.
class Coyote {
public:
    Coyote() = default;
    explicit Coyote(const CoyoteDef& def) { configure(def); }
    void configure(const CoyoteDef& def);
    [[nodiscard]] const CoyoteDef& def() const { return def_; }

    /// Call it after `advance` on each frame in which the body stands.
    void stand();
    /// `frozen` is as for `InputBuffer::advance`.
    void advance(Seconds real_dt, Seconds frozen = {});
    /// Returns whether a jump is allowed, and closes the window.
    bool consume() { return window_.consume(); }

    [[nodiscard]] bool open() const { return window_.pending(); }
    /// Since the last `stand`, for `Observation::jumped_after`.
    [[nodiscard]] Seconds air_time() const { return detail::to_seconds(in_air_); }

private:
    CoyoteDef def_;
    InputBuffer window_;
    detail::Quanta in_air_ = 0;
};

}  // namespace feel
