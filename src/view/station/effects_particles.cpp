#include "view/station/effects_particles.hpp"

#include <numbers>

#include "content/feel_effects.hpp"
#include "view/station/effects_blood.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::indoors {
namespace {

constexpr float shutter_seconds = 0.022F;  // A streak is as long as its flight in this time.

}  // namespace

Vec3 Particles::any_way() {
    const Look look{random_.between(0, 360), std::asin(random_.between(-1, 1)) / gfx::radians_per_degree};
    return look.forward() * std::sqrt(random_.share());
}

void Particles::add(const ParticleKind& kind, const Burst& burst) {
    const Colour own = kind.style.tint;
    const Colour tint{own.r * burst.tint.r, own.g * burst.tint.g, own.b * burst.tint.b, own.a * burst.tint.a};
    for (int number = 0; number < burst.count; ++number) {
        // The first is exactly as asked for, and the rest are lesser.
        const float share = number == 0 ? 1 : random_.between(0.45F, 1);
        rank_ = std::fmod(rank_ + std::numbers::phi_v<float>, 1.0F);
        particles_.add({&kind, burst.at, burst.velocity * share + any_way() * burst.scatter, tint, burst.floor,
                        burst.size * mix(0.4F, 1, share), kind.life * share, random_.between(-1, 1), rank_});
    }
}

void Particles::flare(const gfx::Light& light, float seconds) { flares_.add({light, seconds}); }

void Particles::advance(float seconds) {
    const auto grow_old = [seconds](auto& pool) {
        for (auto& thing : pool) {
            thing.age += seconds;
        }
        pool.remove_if([](const auto& thing) { return thing.age >= thing.life; });
    };
    grow_old(particles_);
    grow_old(flares_);
}

Vec3 Particles::Particle::at(float seconds) const {
    const Vec3 terminal{0, -kind->gravity / kind->drag, 0};
    Vec3 place =
        from + terminal * seconds + (velocity - terminal) * ((1 - std::exp(-kind->drag * seconds)) / kind->drag);
    place.y = std::max(place.y, floor + 0.01F);
    return place;
}

void Particles::Particle::draw(const Scene& scene) const {
    using Shape = ParticleKind::Shape;
    const float progress = age / life;
    const Vec3 place = at(age + shutter_seconds);
    const float width = size * mix(kind->width.x, kind->width.y, 1 - square(square(1 - progress)));
    // What swallows the eye would blind her, and costs a whole screen of blending.
    const float clear_of_eye = saturate(3 * distance(place, scene.eye().position()) / width - 1);
    gfx::QuadStyle style = kind->style;
    style.tint = as_preferred(tint, scene.preferences)
                     .faded(saturate((1 - progress) / (1 - kind->fades_from)) *
                            (kind->shape == Shape::level ? 1 : clear_of_eye) *
                            mix(1, scene.preferences.effect_opacity, style.additive));

    const gfx::Sprite& sprite = scene.graphics.atlas[kind->sprite];
    const gfx::Frame& frame = sprite.fps > 0 ? sprite.once(progress) : sprite.frame(static_cast<int>(500 * (whim + 1)));
    const float radians = whim * (40 + kind->spin * age);
    switch (kind->shape) {
        case Shape::facing: scene.list.sprite(frame, place, width, style, radians); break;
        case Shape::streak: scene.list.beam(frame, at(age), place, width, style); break;
        case Shape::upright:
            stand(scene.list, frame, place, frame.texels.size * (width / frame.texels.size.x), style);
            break;
        case Shape::level: scene.list.decal(frame, place, skyward, width, style, radians); break;
    }
}

void Particles::observe(feel::Observation& frame, const feel::ParticlePoolDef& def) const {
    for (const Particle& particle : particles_) {
        if (particle.rank < def.gain) {
            ++frame.particles;
            frame.traces += particle.life > def.trace_life.count() ? 1U : 0U;
        }
    }
}

void Particles::draw(const Scene& scene) const {
    const float gain = content::gain_of(feel_settings(scene.world.content).particles);
    for (const Particle& particle : particles_) {
        if (particle.rank < gain) {
            particle.draw(scene);
        }
    }
    for (const Flare& flare : flares_) {
        gfx::Light light = flare.light;
        light.colour.a *= square(square(1 - flare.age / flare.life)) * scene.preferences.flashes();
        scene.list.lights.push_back(light);
    }
}

}  // namespace gwimun::view::indoors
