#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include <feel/detail/quanta.hpp>
#include <feel/parameters.hpp>
#include <feel/time_scale.hpp>
#include <feel/units.hpp>

namespace feel {

/// The ways in which too much feel spoils a game.
enum class Symptom : std::uint8_t {
    motion_sickness,
    screen_pumping,
    swampy_controls,
    feels_like_lag,
    hidden_enemies,
    frame_drops,
    white_out,
    hitbox_mismatch,
    rubber_doll,
    air_jump,
};
inline constexpr std::size_t symptom_count = static_cast<std::size_t>(Symptom::air_jump) + 1;

/// In English. Translate by `id`, which is the enumerator's name and stable.
struct Advice {
    std::string_view id;
    std::string_view symptom;
    std::string_view cause;
    std::string_view remedy;
};

/// Empty for a value that is no enumerator.
[[nodiscard]] Advice advice_for(Symptom symptom);

/// What one displayed frame showed. Fill in what the game has: the defaults are healthy, and so is a NaN.
struct Observation {
    TimeStep step{};

    float shake_px = 0.0F;     ///< The amplitude.
    float zoom = 1.0F;         ///< Of the bump alone.
    float fov_degrees = 0.0F;  ///< Likewise.
    float pixel_scale = 0.0F;  ///< For pixel art, the screen pixels to one of its own, zoom included. Otherwise 0.

    bool locked = false;         ///< Whether an effect has taken the controls away. Menus and pauses do not count.
    bool buffers_input = true;   ///< Whether presses are kept meanwhile.
    Seconds jumped_after{};      ///< On the frame of a jump off the ground or a ledge, `Coyote::air_time`.
    float hitbox_drift_px = 0;   ///< How far any hitbox is from where base and bump alone would have put it.
    Vec2 scale{1.0F, 1.0F};      ///< The squash of one body: the player's, or one that is being hit.
    float enemy_blink = 0.0F;    ///< The blink's alpha on one enemy. Follow the same one for as long as it matters.
    float enemy_covered = 0.0F;  ///< The share of its silhouette behind particles.

    std::size_t particles = 0;
    std::size_t traces = 0;           ///< Those of them that live longer than 2 s.
    std::size_t additive_matter = 0;  ///< Those of smoke, blood or dust that are drawn additively.
    float glare = 0.0F;               ///< The share of the screen that additive sprites burn to white.
};

struct Finding {
    Symptom symptom{};
    bool in_play = false;  ///< Whether it was seen in the recording, and not merely foreseen from the settings.
    /// The member of `Observation` that showed it, or the key of the `Parameter` to look at first.
    std::string_view evidence;
    Unit unit{};
    float measured = 0.0F;  ///< The worst, gains included.
    float limit = 0.0F;
    Seconds last_seen{};  ///< In play: the real time since the recording began.
};

/// At most one finding for each symptom, in the order of `Symptom`. One seen in play outranks one foreseen.
class Diagnosis {
public:
    /// Ignored if the symptom already has a finding.
    void add(const Finding& finding);

    [[nodiscard]] std::span<const Finding> findings() const { return {findings_.data(), count_}; }
    [[nodiscard]] bool has(Symptom symptom) const;
    [[nodiscard]] bool healthy() const { return count_ == 0; }

private:
    std::array<Finding, symptom_count> findings_{};
    std::size_t count_ = 0;
};

/// Keeps the worst of any length of play in about a kilobyte. Assign a new one to forget it.
class Recorder {
public:
    /// Once for each displayed frame, after the triggers.
    void record(const Observation& frame);

    [[nodiscard]] Seconds length() const { return detail::to_seconds(now_); }
    /// What the play showed. With a `recent` above 0, only what showed within that time, for a live commentary.
    [[nodiscard]] Diagnosis diagnosis(Seconds recent = {}) const;

private:
    /// How long something has lasted without a break, from the first frame that showed it to the latest.
    struct Streak {
        detail::Quanta length = 0;
        bool running = false;

        float follow(bool holds, Seconds dt);
    };

    /// `broken` is whether the limit is.
    void note(bool broken, Symptom symptom, std::string_view evidence, Unit unit, float measured, float limit);
    void watch_camera(const Observation& frame);
    void watch_controls(const Observation& frame);
    void watch_bodies(const Observation& frame);
    void watch_particles(const Observation& frame);
    /// Returns the time spent in hit-stops lately.
    detail::Quanta tally_stops(const TimeStep& step);

    std::array<Finding, symptom_count> worst_{};
    std::array<detail::Quanta, 20> stopped_{};  // A ring of tenths of a second.
    detail::Quanta now_ = 0;
    Streak locked_;
    Streak white_;
    Streak covered_;
    Streak glaring_;
    Streak deformed_;
};

/// What the settings alone foretell. The hitbox's drift and the glare show only in play.
[[nodiscard]] Diagnosis diagnose(const Settings& settings);
/// Both together. `recent` is as for `Recorder::diagnosis`.
[[nodiscard]] Diagnosis diagnose(const Settings& settings, const Recorder& play, Seconds recent = {});

}  // namespace feel
