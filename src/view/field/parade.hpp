#pragma once

#include "view/field/scene.hpp"

// What keeps the Parade legible as its camera pulls back and its host grows.
namespace gwimun::view {

/// How much larger than life the hero and hostile shots are drawn, so that they shrink less than the crowd.
inline float emphasis(const Scene& scene) { return mix(1, scene.world.parade.zoom, 0.45F); }

/// While one of these lives, the canvas draws as if the camera had not pulled back. The player keeps her place, and
/// `pulled_in` gives any other.
class FullSize {
public:
    explicit FullSize(const Scene& scene);
    ~FullSize();
    FullSize(const FullSize&) = delete;
    FullSize& operator=(const FullSize&) = delete;

private:
    gfx::Canvas& canvas_;
    Rect before_;
    bool pulled_back_;
};

inline Vec2 pulled_in(const Scene& scene, Vec2 at) { return mix(at, scene.player(), 1 - 1 / scene.world.parade.zoom); }

/// Lets through only so many of one tick's hits, deaths and rushes of the host, for effects and sounds.
class Ration {
public:
    static constexpr int each_tick = 12;
    bool admits(const field::World& world, const field::Event& event);

private:
    int hits_ = 0;
    int deaths_ = 0;
    int rushes_ = 0;
};

/// The spot that she must leave.
void draw_grasp(const Scene& scene);

/// The minimap, the size of the host, and what her level adds to her weapons.
void draw_parade_hud(const Scene& scene);

}  // namespace gwimun::view
