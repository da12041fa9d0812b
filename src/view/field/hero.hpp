#pragma once

#include <feel/feel.hpp>

#include "view/field/standing.hpp"

namespace gwimun::view {

/// The shaman's animation.
class Hero {
public:
    explicit Hero(const content::FeelRules& rules);

    /// After each step. Returns whether a foot came down.
    bool follow(const field::World& world, Random& random);
    void advance(feel::Seconds game_dt);

    void add_light(const Scene& scene) const;
    /// The ring at her feet, and where she aims.
    static void draw_ring(const Scene& scene);
    void add_bodies(const Scene& scene, std::vector<Standing>& standing) const;
    /// Once more over the crowd, so that she is never lost in it.
    void draw_over(const Scene& scene) const;

private:
    Standing body(const Scene& scene) const;

    struct Afterimage {
        Vec2 at;
        float age = 0;
    };

    const content::FeelRules& rules_;
    feel::Blink blink_;
    feel::Squash squash_;
    feel::SpriteOffset recoil_;
    std::vector<Afterimage> afterimages_;
    Vec2 cast_way_;
    float wet_ = 0;
    float strides_ = 0;
    float since_cast_ = 10;
    float since_end_ = 0;
};

}  // namespace gwimun::view
