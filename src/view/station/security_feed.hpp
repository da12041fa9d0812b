#pragma once

#include "view/station/hud_keys.hpp"
#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

inline bool on_feed(const station::World& world) { return world.security.feed != no_index; }

/// What the CCTV desk shows, and what the HUD says of the cameras.
class Feed {
public:
    /// After each step.
    void follow(const station::World& world);

    /// Moves the scene's eye into the camera, and makes its picture a monitor's.
    void place(Scene& scene) const;
    /// In place of the HUD.
    static void draw(const Scene& scene, const KeyNames& keys);
    /// Beside the HUD: a camera that is noticing her, and the alarm.
    void draw_warnings(const Scene& scene, const KeyNames& keys) const;

private:
    Time switched_at_ = -never;  ///< Real time.
    Time alarm_at_ = -never;
};

}  // namespace gwimun::view::indoors
