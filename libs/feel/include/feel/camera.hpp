#pragma once

#include <feel/camera_bump.hpp>
#include <feel/detail/limits.hpp>
#include <feel/landing.hpp>
#include <feel/rig.hpp>
#include <feel/shake.hpp>
#include <feel/units.hpp>
#include <feel/zoom_bump.hpp>

namespace feel {

struct CameraDef {
    ShakeDef shake{};
    CameraBumpDef bump{};
    ZoomBumpDef zoom{};
    FovBumpDef fov{};
    RigDef rig{};
    float max_shake_px = detail::max_magnitude;  ///< A greater amplitude is cut to this.
    bool shakes_in_flight = true;                ///< See `Camera::set_in_flight`.
};

/// Every effect on the camera, in 2D or 3D, within a genre's limits. Make its `def` with `camera_def(settings)`.
class Camera {
public:
    Camera() = default;
    explicit Camera(const CameraDef& def) { configure(def); }
    void configure(const CameraDef& def);
    [[nodiscard]] const CameraDef& def() const { return def_; }

    void shake(float power = 1.0F) { shake(power, def_.shake.duration); }
    void shake(float power, Seconds duration);
    void bump(Vec2 px) { bump_.add(px); }
    /// As `CameraBump::add_budgeted`.
    void bump_budgeted(Vec2 px) { bump_.add_budgeted(px); }
    /// Zooms in 2D and widens the field of view in 3D, by a share of the most that each allows.
    void punch(float share = 1.0F);
    /// Bumps down, punches and shakes.
    void land(const Landing& landing);
    /// Says whether the player is following a projectile. Unless `shakes_in_flight`, nothing shakes meanwhile.
    void set_in_flight(bool in_flight) { in_flight_ = in_flight; }
    void advance(Seconds game_dt);

    /// The amplitude, for `Observation::shake_px`.
    [[nodiscard]] float shake_px() const;
    /// For 2D: shake and bump together, in px.
    [[nodiscard]] Vec2 offset() const;
    /// For 2D: 1 at rest.
    [[nodiscard]] float zoom() const { return zoom_.zoom(); }
    /// For 3D: the same offset, as the angles of a parent node.
    [[nodiscard]] RigPose pose() const { return rig_pose(def_.rig, offset()); }
    /// For 3D: add it to the field of view.
    [[nodiscard]] float fov_degrees() const { return fov_.degrees(); }

private:
    [[nodiscard]] bool held_still() const { return in_flight_ && !def_.shakes_in_flight; }

    CameraDef def_;
    Shake shake_;
    CameraBump bump_;
    ZoomBump zoom_;
    FovBump fov_;
    bool in_flight_ = false;
};

}  // namespace feel
