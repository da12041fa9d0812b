#pragma once

#include "view/sound.hpp"
#include "view/station/effects_casings.hpp"
#include "view/station/effects_marks.hpp"
#include "view/station/effects_particles.hpp"

namespace gwimun::view::indoors {

class Hands;

/// What shots and blasts leave in the world. All of it runs on the world's clock, so a time warp slows it.
class Effects {
public:
    explicit Effects(const Sound& sound) : sound_(sound) {}

    /// After `hands` has followed the same tick.
    void follow(const station::World& world, const Hands& hands);
    void advance(const station::World& world, const Seconds& step);
    void draw(const Scene& scene) const;
    const Particles& particles() const { return particles_; }

private:
    struct Tracer {
        Vec3 from;
        Vec3 way;
        float length = 0;
        float width = 0;
        float flown = 0;
    };

    void show(const station::World& world, const station::GunFired& shot);
    void show(const station::World& world, const station::BulletFlew& bullet);
    void show(const station::World& world, const station::ActorHurt& hurt);
    void show(const station::World& world, const station::ActorDied& death);
    void show(const station::World& world, const station::Exploded& blast);
    void show(const station::World& world, const station::PhaseBegan& phase);
    void show(const station::World& world, const station::GrenadeBounced& bounce);
    void show(const station::World& world, const station::Stepped& step);
    void show(const station::World& world, const station::Landed& landing);
    void show(const station::World& world, const station::DoorMoved& door);
    void show(const station::World& world, const station::Reloaded& reload);
    void show(const station::World& world, const station::GunDrawn& drawn);
    template <typename Other>
    void show(const station::World& /*world*/, const Other& /*event*/) {}

    void chip(const station::World& world, const station::Hit& hit, float size);
    void splash(Vec3 at, float size);

    const Sound& sound_;
    Random random_;
    Particles particles_;
    Marks marks_;
    Casings casings_;
    Pool<Tracer, 32> tracers_;
    Vec3 muzzle_;
    Time ejects_at_ = never;  ///< On the player's clock.
};

}  // namespace gwimun::view::indoors
