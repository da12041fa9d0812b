#include <feel/particles.hpp>

#include <algorithm>
#include <array>

#include "decay.hpp"

namespace feel {

using namespace detail;

namespace {

Particle sane_particle(const Particle& particle) {
    const float drag = sane_share(particle.drag);
    return {
        .position = sane(particle.position),
        .velocity = sane(particle.velocity),
        .drag = drag < negligible ? 0.0F : drag,  // `Flight` divides by it.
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

/// `to_quanta` for the loop over the pool, where times are known to be sane and converting to an integer is slow.
double quanta_of(Seconds time) {
    constexpr double no_room_for_fractions = 0x1p52;
    return (static_cast<double>(time.count()) * quanta_per_second + no_room_for_fractions) - no_room_for_fractions;
}

/// Solves `position += velocity / 60; velocity = velocity x (1 - drag) + gravity / 60` for any number of frames, so
/// that the path is the same at every frame rate.
class Flight {
public:
    /// For one drag.
    struct Factors {
        float drag;
        float kept;   ///< Share of the velocity.
        float coast;  ///< Seconds at the initial velocity.
        float fall;   ///< Square seconds of gravity.
    };

    explicit Flight(Quanta step) : frames_(to_frames(step)) {
        double binomial = frames_;
        for (std::size_t i = 0; i < (max_series_drag_ > 0.0F ? binomials_.size() : 1); ++i) {
            const auto k = static_cast<double>(i + 1);
            binomial *= (frames_ - k) / (k + 1.0);
            binomials_[i] = static_cast<float>(binomial);
        }
    }

    [[nodiscard]] Factors factors(float drag) const {
        if (drag > max_series_drag_) {
            const Damping damped = damping(1.0 - drag, frames_);
            return scaled(drag, static_cast<float>(damped.kept), static_cast<float>(damped.full_frames),
                          static_cast<float>((frames_ - damped.full_frames) / drag));
        }
        // The binomial series of (1 - drag)^frames. Here it is as exact as a float, and much quicker than `pow`.
        const auto& [c2, c3, c4, c5, c6, c7, c8, c9] = binomials_;
        const float square = drag * drag;
        const float low = (c2 - c3 * drag) + (c4 - c5 * drag) * square;
        const float high = (c6 - c7 * drag) + (c8 - c9 * drag) * square;
        const float fall = low + high * (square * square);
        const float full_frames = static_cast<float>(frames_) - fall * drag;
        return scaled(drag, 1.0F - full_frames * drag, full_frames, fall);
    }

private:
    static Factors scaled(float drag, float kept, float full_frames, float fall_frames) {
        constexpr float frame = 1.0F / frames_per_second;
        return {drag, kept, full_frames * frame, fall_frames * (frame * frame)};
    }

    double frames_;
    float max_series_drag_ = frames_ <= 4.0 ? 0.25F : 0.0F;
    std::array<float, 8> binomials_{};  // C(frames, 2) to C(frames, 9). For a long step, only the first.
};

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
    if (quanta_of(newcomer.age) >= quanta_of(newcomer.life)) {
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
    const float seconds = to_seconds(step).count();
    // Adding and taking away this much rounds a dying velocity to 0 before it turns denormal, which is very slow.
    constexpr Vec2 flush{1e-18F, 1e-18F};
    const Flight flight(step);
    Flight::Factors factors = flight.factors(0.0F);
    // The order is kept, or overlapping particles would flicker as their neighbours die.
    Particle* vacant = particles_.data();
    for (const Particle& old : particles()) {
        const double age = quanta_of(old.age) + static_cast<double>(step);
        if (age >= quanta_of(old.life)) {
            traces_ -= is_trace(old) ? 1 : 0;
            continue;
        }
        if (old.drag != factors.drag) {  // Neighbours mostly come from one burst.
            factors = flight.factors(old.drag);
        }
        const Vec2 position = old.position + (old.velocity * factors.coast + old.gravity * factors.fall);
        const Vec2 velocity = old.velocity * factors.kept + old.gravity * factors.coast;
        const float size = std::max(old.size + old.growth * seconds, 0.0F);
        const float rotation = old.rotation + old.spin * seconds;

        Particle& moved = *vacant++;
        moved = old;
        moved.position = position;
        moved.velocity = velocity + flush - flush;
        moved.size = size;
        moved.rotation = rotation;
        moved.age = Seconds{static_cast<float>(age * (1.0 / quanta_per_second))};
    }
    alive_ = static_cast<std::size_t>(vacant - particles_.data());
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
