#include <feel/particles.hpp>

#include <algorithm>

#include "decay.hpp"

namespace feel {

using namespace detail;

namespace {

Particle sane_particle(const Particle& particle) {
    const float drag = sane_share(particle.drag);
    return {
        .position = sane(particle.position),
        .velocity = sane(particle.velocity),
        .drag = drag < negligible ? 0.0F : drag,  // `fly` divides by it.
        .gravity = sane(particle.gravity),
        .life = sane(particle.life),
        .size = sane_size(particle.size),
        .growth = sane(particle.growth),
        .rotation = sane(particle.rotation),
        .spin = sane(particle.spin),
        .colour = sane(particle.colour),
        .tag = particle.tag,
        .age = sane(particle.age),
    };
}

bool is_dead(const Particle& particle) { return to_quanta(particle.age) >= to_quanta(particle.life); }

/// Solves `position += velocity / 60; velocity = velocity x (1 - drag) + gravity / 60` for any number of frames, so
/// that the path is the same at every frame rate.
void fly(Particle& particle, Quanta step) {
    constexpr double frame = 1.0 / frames_per_second;
    const double frames = to_frames(step);
    const Damping damped = damping(1.0 - particle.drag, frames);
    const double fall =
        particle.drag > 0.0F ? (frames - damped.full_frames) / particle.drag : frames * (frames - 1.0) / 2.0;
    const auto coast = static_cast<float>(damped.full_frames * frame);
    particle.position += particle.velocity * coast + particle.gravity * static_cast<float>(fall * frame * frame);
    particle.velocity = particle.velocity * static_cast<float>(damped.kept) + particle.gravity * coast;

    const float seconds = to_seconds(step).count();
    particle.size = std::max(particle.size + particle.growth * seconds, 0.0F);
    particle.rotation += particle.spin * seconds;
    particle.age = to_seconds(to_quanta(particle.age) + step);
}

}  // namespace

void ParticlePool::configure(const ParticlePoolDef& def) {
    constexpr ParticlePoolDef defaults;
    def_ = {
        .trace_life = sane(def.trace_life, defaults.trace_life),
        .trace_share = sane_share(def.trace_share, defaults.trace_share),
        .gain = sane_share(def.gain, defaults.gain),
    };
    count_traces();
}

bool ParticlePool::spawn(const Particle& particle) {
    const Particle newcomer = sane_particle(particle);
    if (is_dead(newcomer)) {
        return false;
    }
    spawn_credit_ += def_.gain;
    if (spawn_credit_ < 1.0F) {
        return false;
    }
    spawn_credit_ -= 1.0F;

    const bool trace = is_trace(newcomer);
    if (alive_ == capacity || (trace && static_cast<float>(traces_ + 1) > def_.trace_share * capacity)) {
        ++dropped_;
        return false;
    }
    particles_[alive_++] = newcomer;
    traces_ += trace ? 1 : 0;
    return true;
}

void ParticlePool::advance(Seconds game_dt) {
    const Quanta step = to_quanta(game_dt);
    const std::span<Particle> living{particles_.data(), alive_};
    for (Particle& particle : living) {
        fly(particle, step);
    }
    // The order is kept, or overlapping particles would flicker as their neighbours die.
    alive_ -= std::ranges::remove_if(living, is_dead).size();
    count_traces();
}

void ParticlePool::clear() {
    alive_ = 0;
    traces_ = 0;
}

void ParticlePool::count_traces() {
    traces_ = static_cast<std::size_t>(
        std::ranges::count_if(particles(), [this](const Particle& particle) { return is_trace(particle); }));
}

}  // namespace feel
