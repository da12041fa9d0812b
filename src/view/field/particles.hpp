#pragma once

#include <feel/doctor.hpp>
#include <feel/particles.hpp>
#include <memory>

#include "view/field/scene.hpp"

namespace gwimun::view {

/// A kind of particle: its picture, its layer and how it blends.
enum class Mote : std::uint8_t {
    stain,
    dust,
    shockwave,
    smoke,
    drop,
    petal,
    spark,
    ember,
    soul,
    hit,
    burst,
    fireball,
    beam,
    flash,
    slash,
    pulse,
    cracks,
    roots,
    wave,
    rings,
    claws,
    shard,
    flake,
    blossom,
    leaf,
    splinter,
    foxfire,
    eyes,
    gilt_slash,
    toll,
    bolt,
    star_bolt,
    blast,
    thunder,
    paw,
    cloud
};

/// Motes thrown from a point. Each gets between half and all of `speed` and `life`.
struct Spray {
    Mote mote = Mote::spark;
    int count = 1;
    Colour colour{};
    float size = 16;  ///< Width in px.
    float speed = 200;
    float life = 0.4F;
    Vec2 way{};  ///< Zero for all around.
    float gravity = 0;
    float growth = 0;
};

class Particles {
public:
    enum class Layer : std::uint8_t { ground, air };

    Particles(const gfx::Atlas& atlas, const feel::ParticlePoolDef& def);

    void spray(Vec2 at, const Spray& spray);
    /// One that stays where it is, and grows from the first width to the second.
    void place(Mote mote, Vec2 at, Vec2 widths, float life, Colour colour = {}, float radians = 0);
    void advance(feel::Seconds game_dt) { pool_->advance(game_dt); }

    void draw(const Scene& scene, Layer layer) const;
    void add_lights(const Scene& scene) const;

    /// Counts them, and estimates their glare and how much of `enemy` they hide.
    void observe(feel::Observation& frame, const std::optional<Rect>& enemy) const;

    Random& random() { return random_; }

private:
    std::unique_ptr<feel::ParticlePool> pool_ = std::make_unique<feel::ParticlePool>();
    std::vector<const gfx::Sprite*> sprites_;  ///< For each Mote.
    Random random_ = Random::of(0, Stream::looks);
};

}  // namespace gwimun::view
