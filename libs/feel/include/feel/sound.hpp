#pragma once

#include <array>
#include <cstddef>

#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel {

struct PitchDef {
    float spread = 0.08F;
    float gain = 1.0F;
};

/// A playback rate, from 0.92 to 1.08 by default and never beyond 0.5 to 1.5. `roll` is the caller's random number,
/// from 0 to 1.
[[nodiscard]] float pitch(const PitchDef& def, float roll);

struct PanDef {
    float full_px = 480.0F;  ///< A sound this far to one side is wholly there.
    float gain = 1.0F;
};

struct Pan {
    float position = 0.0F;  ///< From -1 (left) to 1 (right).
    float left = 0.0F;      ///< Volumes of equal power, for a mixer with no pan of its own.
    float right = 0.0F;
};

/// `right_px` is how far to the listener's right the sound is.
[[nodiscard]] Pan pan(const PanDef& def, float right_px);

struct ReverbDef {
    float near_px = 100.0F;  ///< Up to here a sound is dry.
    float far_px = 1200.0F;
    float far_dry = 0.3F;
    float far_wet = 0.8F;
    float gain = 1.0F;  ///< Multiplies the distance.
};

/// Volumes of the direct sound and of what is sent to the reverb.
struct Reverb {
    float dry = 1.0F;
    float wet = 0.0F;
};

[[nodiscard]] Reverb reverb(const ReverbDef& def, float distance_px);

struct SoundGateDef {
    Seconds gap{1.0F / frames_per_second};
    float gain = 1.0F;  ///< Multiplies the gap. At 0 every sound plays.
};

/// Lets one of each sound through in 1/60 s, because copies that start together only add up to a louder one.
class SoundGate {
public:
    static constexpr std::size_t capacity = 64;

    SoundGate() = default;
    explicit SoundGate(const SoundGateDef& def) { configure(def); }
    void configure(const SoundGateDef& def);
    [[nodiscard]] const SoundGateDef& def() const { return def_; }

    /// Returns whether to play it. Beyond `capacity` different sounds within one gap, it refuses.
    bool admit(int sound_id);
    void advance(Seconds real_dt);

private:
    struct Played {
        int id = 0;
        detail::Quanta left = 0;
    };

    SoundGateDef def_;
    std::array<Played, capacity> played_{};
};

struct VolumeDef {
    Seconds time_constant{0.05F};  ///< In this time 63% of the gap closes.
    float gain = 1.0F;             ///< Multiplies it. At 0 the volume jumps.
};

/// A volume that approaches its target exponentially, and so never clicks. It starts at 1.
class Volume {
public:
    Volume() = default;
    explicit Volume(const VolumeDef& def) { configure(def); }
    void configure(const VolumeDef& def);
    [[nodiscard]] const VolumeDef& def() const { return def_; }

    /// A NaN is ignored.
    void set_target(float volume);
    void jump_to(float volume);
    void advance(Seconds real_dt);

    [[nodiscard]] float value() const { return target_ + gap_; }

private:
    VolumeDef def_;
    float target_ = 1.0F;
    float gap_ = 0.0F;
};

}  // namespace feel
