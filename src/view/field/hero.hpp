#pragma once

#include <feel/feel.hpp>

#include "view/field/standing.hpp"

namespace gwimun::view {

/// The hero's animation.
class Hero {
public:
    explicit Hero(const feel::Settings& settings);

    /// After each step. Returns whether a foot came down.
    bool follow(const field::World& world, Random& random);
    void advance(feel::Seconds game_dt);

    feel::Vec2 squash() const { return picture_.scale(); }

    void add_light(const Scene& scene) const;
    /// The ring at her feet, and where she aims.
    static void draw_ring(const Scene& scene);
    void add_bodies(const Scene& scene, std::vector<Standing>& standing) const;
    /// Once more over the crowd, so that she is never lost in it.
    void draw_over(const Scene& scene) const;

private:
    Standing body(const Scene& scene) const;

    const feel::Presets& presets_;
    feel::Picture picture_;
    feel::Trail trail_;
    std::optional<Vec2> dashing_at_;
    Vec2 cast_way_;
    float wet_ = 0;
    float strides_ = 0;
    float since_cast_ = 10;
    float since_end_ = 0;
};

}  // namespace gwimun::view
