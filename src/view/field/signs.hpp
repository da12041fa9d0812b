#pragma once

#include <vector>

#include "view/field/guises.hpp"
#include "view/field/particles.hpp"
#include "view/impacts.hpp"

namespace gwimun::view {

/// What the signatures throw off: bursts, trails, each named's own aura, and its death.
class Signs {
public:
    Signs(const field::World& world, const gfx::Atlas& atlas, Particles& particles, Impacts& impacts)
        : world_(world), atlas_(atlas), particles_(particles), impacts_(impacts) {}

    /// After each step.
    void follow();
    void advance(float game_seconds);
    void add_bodies(const Scene& scene, std::vector<Standing>& standing) const;

private:
    /// Something upright and brief: what springs from the ground and sinks again, or else an after-image.
    struct Apparition {
        const gfx::Sprite* sprite = nullptr;
        Vec2 at;
        float size = 1;
        float life = 1;
        float age = 0;  ///< Negative while it waits.
        std::optional<Colour> image{};
        gfx::Heading heading{};
    };

    void show(const combat::Sign& sign);
    void show_landing(const combat::Sign& sign);
    void show_gaze(const combat::Sign& sign);
    void show_release(const field::Attacked& attack);
    void show_death(const field::Monster& who);
    void show_named_death(const content::Breed& breed, Vec2 at);
    void show_arrival(const Guise& guise);
    void trail(const Guise& guise);
    void trail_slow();

    void add(const Apparition& apparition);
    void thrust_up(content::Element element, Vec2 at, float radius, int count, float life);
    void leave_image(const content::Breed& breed, Vec2 at, Vec2 facing, float life);
    void burst(content::Element element, Vec2 at, float radius);
    void quake(Vec2 at, float radius);
    void kick_dust(Vec2 at, int count, float speed, Vec2 way = {});
    void splinter(content::Element element, Vec2 at, int count);
    bool every(float seconds) const;

    const field::World& world_;
    const gfx::Atlas& atlas_;
    Particles& particles_;
    Impacts& impacts_;
    std::vector<Apparition> apparitions_;
    std::vector<Id> seen_;  ///< The named that have been in view.
};

}  // namespace gwimun::view
