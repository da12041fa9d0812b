#pragma once

#include "view/impacts.hpp"
#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// The head and what it carries. Bob, shake and the fall move the picture, and never the aim.
class Camera {
public:
    Camera(const station::World& world, feel::TimeScale& time);

    void follow(const station::World& world);
    /// `stopped` is the real time that the step spent in a hit-stop.
    void advance(const station::World& world, const Seconds& step, float stopped);
    /// Begins the observation of a frame.
    void observe(FeelRecord& record);
    /// Sets the scene's aim and stride, and its list's eye, flashlight and post-effects. It comes before all else.
    void place(Scene& scene, std::optional<Look> look);

    float take_rumble() { return impacts_.take_rumble(); }

private:
    void feel_body(const station::World& world, const station::Event& event);
    void feel_surroundings(const station::World& world, const station::Event& event);
    void follow_feet(const station::World& world);
    gfx::Eye eye(const Scene& scene) const;
    gfx::Flashlight flashlight(const Scene& scene);
    gfx::Post post(const Scene& scene) const;

    Impacts impacts_;
    Look look_;  ///< The world's, on the last tick and the one before.
    Look look_before_;
    Look recoil_before_;
    Look recoil_;
    float aim_ = 0;
    float aim_before_ = 0;
    float eye_height_;
    float step_offset_ = 0;  ///< What is left to climb of the last steps.
    float step_rise_ = 0;    ///< The last tick's part of it.
    float dip_ = 0;
    float dip_speed_ = 0;
    float air_seconds_ = 0;
    float jumped_after_ = 0;
    float pace_ = 0;
    float rush_ = 0;
    float lean_ = 0;
    float dead_seconds_ = 0;
    float hurt_ = 0;
    float dazzle_ = 0;
    float ring_seconds_ = 1e9F;
    float torch_ = 0;
    Vec3 torch_aim_;
    float undrawn_seconds_ = 0;
    bool was_grounded_ = true;
};

}  // namespace gwimun::view::indoors
