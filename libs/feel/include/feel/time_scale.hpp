#pragma once

#include <array>
#include <cstddef>

#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel {

/// Usual lengths of a hit-stop. Rapid fire and kills in a horde get none.
namespace hit_stop_length {
inline constexpr Seconds light{0.04F};
inline constexpr Seconds normal{0.067F};
inline constexpr Seconds finisher{0.135F};
}  // namespace hit_stop_length

struct HitStopDef {
    float scale = 0.1F;     ///< The speed of the game during a stop, from 0 to 1.
    Seconds longest{0.5F};  ///< Longer requests are cut to this.
    float gain = 1.0F;      ///< Multiplies the length of each stop.
};

struct SlowMotionDef {
    float floor = 0.2F;                      ///< Speed = floor + (1 - floor) x factor: a factor of 0.8 runs at 0.84.
    float slowing_keep_per_frame = 0.4F;     ///< Share of the gap to the wanted speed.
    float recovering_keep_per_frame = 0.8F;  ///< Likewise, on the way back up.
    float music_rate = 0.9F;
    Seconds longest{10.0F};  ///< Longer requests are cut to this.
    float gain = 1.0F;       ///< Multiplies the loss of speed.
};

struct TimeScaleDef {
    HitStopDef hit_stop{};
    SlowMotionDef slow_motion{};
};

/// One displayed frame, on each clock.
struct TimeStep {
    Seconds real{};     ///< For the interface and input.
    Seconds game{};     ///< For the simulation and every other effect.
    Seconds stopped{};  ///< The part of `real` that was spent in a hit-stop.
};

/// Turns real time into game time. The scale is derived from the live requests, so no mix of them can leave it stuck.
class TimeScale {
public:
    static constexpr std::size_t max_slow_motions = 16;

    TimeScale() = default;
    explicit TimeScale(const TimeScaleDef& def) { configure(def); }
    void configure(const TimeScaleDef& def);
    [[nodiscard]] const TimeScaleDef& def() const { return def_; }

    /// Where stops overlap, the later end wins.
    void hit_stop(Seconds length = hit_stop_length::normal);

    /// Slows the game by `factor` (0 to 1) for `length` of real time. The same id replaces its earlier request, and
    /// different ids multiply. Returns false, dropping the request, when `max_slow_motions` others are live.
    bool slow_motion(int id, float factor, Seconds length);
    void end_slow_motion(int id);

    /// Splits the step wherever a request ends, so that game time does not depend on the frame rate.
    TimeStep advance(Seconds real_dt);

    [[nodiscard]] float scale() const;
    [[nodiscard]] bool stopped() const { return stop_left_ > 0; }
    /// The playback rate for music: lowered while a slow motion is live, otherwise 1.
    [[nodiscard]] float music_rate() const;

private:
    struct Request {
        int id = 0;
        float factor = 1.0F;
        detail::Quanta left = 0;
    };

    [[nodiscard]] double wanted_slowdown() const;
    [[nodiscard]] detail::Quanta until_next_end(detail::Quanta at_most) const;
    /// Moves the slowdown along a span in which no request ends, and returns the game frames that pass.
    double approach_wanted_slowdown(detail::Quanta span);

    TimeScaleDef def_;
    std::array<Request, max_slow_motions> requests_{};
    detail::Quanta stop_left_ = 0;
    double slowdown_ = 0.0;  // 1 - speed, leaving out the hit-stop.
};

}  // namespace feel
