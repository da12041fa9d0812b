#pragma once

#include <feel/settings.hpp>

#include "view/field/banners.hpp"

namespace gwimun::view {

/// What lies over the Field: health, growth, clock, slots, the boss's bar, markers and announcements.
class Hud {
public:
    explicit Hud(const feel::Settings& settings);

    /// After each step.
    void follow(const field::World& world);
    void advance(const field::World& world, float real_seconds);
    void draw(const Scene& scene) const;
    /// The edges of the screen darken at a wound, and throb near death. This goes under the shots.
    void draw_wounds(const Scene& scene) const;

    /// How far down the stage it reaches at some x: the slots hang lower than the clock.
    static float depth_at(float x) { return x < 460 ? 244 : 146; }
    /// Where the marker of something out of view goes: on the edge of the stage, clear of the HUD.
    static Vec2 marker_place(const field::World& world, Vec2 offset);

private:
    void draw_vitals(const Scene& scene) const;
    void draw_boss_bar(const Scene& scene) const;

    Banners banners_;
    feel::Tween xp_;
    feel::Tween kills_;
    float health_trail_ = 1;
    float boss_trail_ = 1;
    float wound_ = 0;
};

}  // namespace gwimun::view
