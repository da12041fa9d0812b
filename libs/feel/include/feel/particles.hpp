#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <feel/units.hpp>

namespace feel {

struct Particle {
    Vec2 position{};        ///< px
    Vec2 velocity{};        ///< px/s
    float drag = 0.0F;      ///< The share of the velocity that is lost per frame, from 0 to 1.
    Vec2 gravity{};         ///< px/s^2
    Seconds life{0.5F};     ///< Flashes 0.03-0.12 s, debris 0.3-2 s, traces 2-15 s.
    float size = 1.0F;      ///< px
    float growth = 0.0F;    ///< px/s. A shrinking particle stops at size 0.
    float rotation = 0.0F;  ///< Radians.
    float spin = 0.0F;      ///< Radians per second.
    Colour colour{};
    std::int32_t tag = 0;  ///< The caller's own: a sprite, a layer, a blend mode.
    Seconds age{};

    /// From 0 at birth to 1 at death, for fades and animation frames.
    [[nodiscard]] constexpr float progress() const { return age < life ? age / life : 1.0F; }
};

struct ParticlePoolDef {
    Seconds trace_life{2.0F};   ///< A particle that lives longer than this is a trace.
    float trace_share = 0.25F;  ///< How much of the pool traces may fill.
    float gain = 1.0F;          ///< The share of spawns that happen, from 0 to 1.
};

/// A fixed pool, stored inline (about 160 kB). When it is full, newcomers are dropped and counted.
class ParticlePool {
public:
    static constexpr std::size_t capacity = 2048;

    ParticlePool() = default;
    explicit ParticlePool(const ParticlePoolDef& def) { configure(def); }
    void configure(const ParticlePoolDef& def);
    [[nodiscard]] const ParticlePoolDef& def() const { return def_; }

    /// Returns whether the particle was taken.
    bool spawn(const Particle& particle);
    void advance(Seconds game_dt);

    /// The living, oldest first. Valid until the next `advance` or `clear`.
    [[nodiscard]] std::span<const Particle> particles() const { return {particles_.data(), alive_}; }
    /// How many spawns have found no room.
    [[nodiscard]] std::uint64_t dropped() const { return dropped_; }
    void clear();

private:
    [[nodiscard]] bool is_trace(const Particle& particle) const { return particle.life > def_.trace_life; }
    void count_traces();

    ParticlePoolDef def_;
    std::array<Particle, capacity> particles_{};
    std::size_t alive_ = 0;
    std::size_t traces_ = 0;
    std::uint64_t dropped_ = 0;
    float spawn_credit_ = 0.0F;  // Thins spawns evenly when the gain is below 1, with no random numbers.
};

}  // namespace feel
