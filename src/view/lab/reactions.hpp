#pragma once

#include "view/lab/debris.hpp"
#include "view/lab/pulses.hpp"

namespace gwimun::view::lab {

/// What the yard's events do to time, the camera, the pad and the pictures of bodies. It cannot change the yard.
class Reactions {
public:
    /// How a body is drawn.
    struct Figure {
        feel::Picture picture;
        feel::Tween entrance;
        float since_death = 0;
    };

    Reactions(const Yard& yard, Pulses& pulses);

    void configure(const feel::Settings& settings, bool solid);
    /// Puts the camera on her at once.
    void cut();
    feel::TimeStep pass_time(feel::Seconds real_dt) { return time_.advance(real_dt); }
    /// After each step of the yard.
    void follow(const feel::TimeStep& time);
    void observe(feel::Observation& frame) const;

    const feel::TimeScale& time() const { return time_; }
    const feel::Camera& camera() const { return camera_; }
    /// The place in the yard that the camera follows.
    Vec2 focus() const { return focus_; }
    const feel::Picture& hero() const { return hero_; }
    /// Of her picture, in the stage's px.
    Vec2 hero_offset() const;
    const std::vector<Figure>& targets() const { return targets_; }
    const feel::Trail& hero_trail() const { return hero_trail_; }
    const feel::Trail& bomb_trail() const { return bomb_trail_; }
    Debris& debris() { return debris_; }
    const Debris& debris() const { return debris_; }
    feel::Haptics& haptics() { return haptics_; }
    /// On the game's clock.
    float seconds() const { return seconds_; }
    float since_lob() const { return since_lob_; }

private:
    void advance(const feel::TimeStep& time);
    void react_to_hero(const Event& event);
    void react_to_weapons(const Event& event);
    void flinch(feel::Picture& picture, float way);
    void stop(feel::Seconds length);
    void bump(feel::Vec2 px);
    void shake(float power, feel::Seconds length);
    void rumble(feel::HapticPulse pulse);
    Vec2 wanted_focus() const;

    const Yard& yard_;
    Pulses& pulses_;
    feel::Presets presets_;
    feel::LandingDef landing_;
    bool solid_ = false;
    feel::TimeScale time_;
    feel::Camera camera_;
    feel::Haptics haptics_;
    feel::Picture hero_;
    std::vector<Figure> targets_;
    std::size_t last_hit_ = 0;
    feel::Trail hero_trail_;
    feel::Trail bomb_trail_;
    Debris debris_;
    Vec2 focus_;
    float seconds_ = 0;
    float since_lob_ = 1e6F;
    Random random_;
};

}  // namespace gwimun::view::lab
