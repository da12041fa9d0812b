#pragma once

#include <feel/feel.hpp>
#include <utility>

#include "content/feel_effects.hpp"
#include "content/presentation.hpp"
#include "core/vec2.hpp"

namespace gwimun::view {

constexpr feel::Vec2 to_feel(Vec2 vector) { return {vector.x, vector.y}; }
constexpr Vec2 from_feel(feel::Vec2 vector) { return {vector.x, vector.y}; }

/// Does to time, the camera and the pad what data/feel.toml says of each moment.
class Impacts {
public:
    Impacts(const content::FeelRules& rules, feel::TimeScale& time);

    /// `way` is the direction in which the camera is kicked.
    void trigger(content::Moment moment, Vec2 way = {0, 1});
    /// For one that is no moment of the data's, such as a blast that weakens with distance.
    void trigger(const content::ImpactDef& def, Vec2 way = {0, 1});
    void advance(feel::Seconds game_dt);

    /// `gain` is the player's setting.
    Vec2 camera_offset(float gain) const { return from_feel(shake_.offset() + bump_.offset()) * gain; }
    float camera_zoom(float gain) const { return mix(1, zoom_.zoom(), gain); }
    /// The strongest since the last call.
    float take_rumble() { return std::exchange(rumble_, 0.0F); }

private:
    const content::FeelEffects& rules_;
    feel::TimeScale& time_;
    feel::Shake shake_;
    feel::CameraBump bump_;
    feel::ZoomBump zoom_;
    float rumble_ = 0;
};

}  // namespace gwimun::view
