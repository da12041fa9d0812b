#pragma once

#include <vector>

#include "view/field/apparitions.hpp"
#include "view/field/guises.hpp"
#include "view/field/particles.hpp"
#include "view/impacts.hpp"

namespace gwimun::view {

/// What the signatures throw off: bursts, trails, each named's own aura, and its death.
class Signs {
public:
    Signs(const field::World& world, Apparitions& apparitions, Particles& particles, Impacts& impacts)
        : world_(world), apparitions_(apparitions), particles_(particles), impacts_(impacts) {}

    /// After each step.
    void follow();

private:
    void show(const combat::Sign& sign);
    void show_landing(const combat::Sign& sign);
    void show_gaze(const combat::Sign& sign);
    void show_release(const field::Attacked& attack);
    void show_death(const field::Monster& who);
    void show_named_death(const content::Breed& breed, Vec2 at);
    void show_arrival(const Guise& guise);
    void trail(const Guise& guise);
    void trail_slow();

    void thrust_up(content::Element element, Vec2 at, float radius, int count, float life);
    void leave_image(const content::Breed& breed, Vec2 at, Vec2 facing, float life);
    void burst(content::Element element, Vec2 at, float radius);
    void quake(Vec2 at, float radius);
    void kick_dust(Vec2 at, int count, float speed, Vec2 way = {});
    void splinter(content::Element element, Vec2 at, int count);

    const field::World& world_;
    Apparitions& apparitions_;
    Particles& particles_;
    Impacts& impacts_;
    std::vector<Id> seen_;  ///< The named that have been in view.
};

}  // namespace gwimun::view
