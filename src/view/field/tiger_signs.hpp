#pragma once

#include <vector>

#include "view/field/apparitions.hpp"
#include "view/field/particles.hpp"
#include "view/impacts.hpp"

namespace gwimun::view {

/// What the White Tiger throws off: the cuts of its claws, its tracks, and the storm of its roar.
class TigerSigns {
public:
    TigerSigns(const field::World& world, Apparitions& apparitions, Particles& particles, Impacts& impacts)
        : world_(world), apparitions_(apparitions), particles_(particles), impacts_(impacts) {}

    /// After each step.
    void follow();
    void advance(float game_seconds);

    void draw_ground(const Scene& scene) const;
    /// A vast likeness of it, which rears up behind it as it roars and as it dies.
    void draw_spectre(const Scene& scene) const;
    void draw_rakes(const Scene& scene) const;

private:
    struct Swipe {
        combat::Patch cone;  ///< A negative radius mirrors it, for the other paw.
        float age = 0;
    };

    void react(const field::Event& event);
    void show_swipe(const combat::Patch& cone, bool left);
    void show_landing(Vec2 at, float radius, Vec2 way);
    void show_roar(Vec2 at);
    void strike_lightning(Vec2 at);
    void trail(const field::Elite& tiger);

    const field::World& world_;
    Apparitions& apparitions_;
    Particles& particles_;
    Impacts& impacts_;
    std::vector<Swipe> swipes_;
    Vec2 last_print_;
    bool left_paw_ = false;
    Vec2 roared_at_;
    float since_roar_ = 100;
};

}  // namespace gwimun::view
