#pragma once

#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel {

struct AnticipationDef {
    Seconds length{0.2F};  ///< 0.15-0.3 s.
    float pull_px = 6.0F;
    float gain = 1.0F;  ///< Multiplies both. At 0 the next advance releases.
};

/// The pull back before a launch.
class Anticipation {
public:
    Anticipation() = default;
    explicit Anticipation(const AnticipationDef& def) { configure(def); }
    void configure(const AnticipationDef& def);
    [[nodiscard]] const AnticipationDef& def() const { return def_; }

    /// Pulls against `aim`, of any length. While it is already pulling, only the aim changes.
    void start(Vec2 aim);
    void cancel() { active_ = false; }
    /// Returns true once, on the step in which to launch.
    bool advance(Seconds game_dt);

    [[nodiscard]] bool active() const { return active_; }
    /// From 0 to 1, slowing as it tightens. 0 at rest.
    [[nodiscard]] float tension() const;
    /// For the picture only.
    [[nodiscard]] Vec2 offset() const { return back_ * (tension() * def_.pull_px * def_.gain); }

private:
    AnticipationDef def_;
    Vec2 back_;
    detail::Quanta length_ = 0;
    detail::Quanta left_ = 0;
    bool active_ = false;
};

}  // namespace feel
