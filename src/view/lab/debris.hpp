#pragma once

#include <feel/doctor.hpp>
#include <feel/settings.hpp>
#include <memory>

#include "gfx/canvas.hpp"
#include "view/lab/yard.hpp"

namespace gwimun::view::lab {

/// The yard's particles, in its px.
class Debris {
public:
    /// How to draw one, in either view.
    struct Look {
        const gfx::Frame& frame;
        Colour tint;
        float additive;
        bool lies_flat;
    };

    void configure(const feel::Settings& settings);
    /// The mistake that burns a screen white.
    void set_all_additive(bool all) { all_additive_ = all; }
    /// Returns whether the event throws any.
    bool follow(const Event& event);
    void advance(feel::Seconds game_dt) { pool_->advance(game_dt); }
    void observe(feel::Observation& frame) const;

    std::span<const feel::Particle> particles() const { return pool_->particles(); }
    Look look(const feel::Particle& particle, const gfx::Atlas& atlas) const;

private:
    struct Spray;
    void spray(const Spray& spray, Vec2 at, float way);

    std::unique_ptr<feel::ParticlePool> pool_ = std::make_unique<feel::ParticlePool>();
    feel::Presets presets_;
    feel::LandingDef landing_;
    Random random_;
    bool all_additive_ = false;
};

}  // namespace gwimun::view::lab
