#pragma once

#include <feel/feel.hpp>
#include <utility>

#include "content/feel_effects.hpp"
#include "content/presentation.hpp"
#include "core/vec2.hpp"
#include "view/feel_record.hpp"

namespace gwimun::view {

constexpr feel::Vec2 to_feel(Vec2 vector) { return {vector.x, vector.y}; }
constexpr Vec2 from_feel(feel::Vec2 vector) { return {vector.x, vector.y}; }

/// Does to time, the camera and the pad what data/feel.toml says of each moment.
class Impacts {
public:
    /// It configures `time` too.
    Impacts(const content::FeelRules& rules, feel::TimeScale& time);

    /// `way` is the direction in which the camera is kicked. `power` scales all but what is done to time.
    void trigger(content::Moment moment, Vec2 way = {0, 1}, float power = 1);
    void advance(const feel::TimeStep& step);

    // In these, `gain` is the player's setting.
    Vec2 camera_offset(float gain) const { return from_feel(camera_.offset()) * gain; }
    float camera_zoom(float gain) const { return mix(1, camera_.zoom(), gain); }
    feel::RigPose head_pose(float gain) const { return feel::rig_pose(camera_.def().rig, camera_.offset() * gain); }
    float fov_degrees(float gain) const { return camera_.fov_degrees() * gain; }
    /// The strongest since the last call.
    float take_rumble() { return haptics_.take().strength; }

    /// Begins an observation of the frame that the last `advance` began, with its step and shake.
    void observe(FeelRecord& record) const;

private:
    const content::FeelEffects& effects_;
    feel::TimeScale& time_;
    feel::Camera camera_;
    feel::Haptics haptics_;
    feel::TimeStep step_;
};

}  // namespace gwimun::view
