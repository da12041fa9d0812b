#pragma once

#include <feel/detail/quanta.hpp>
#include <feel/knockback.hpp>
#include <feel/units.hpp>

namespace feel {

struct InertiaDef {
    float keep_per_frame = 0.9F;  ///< Share of the gap to the steered velocity.
    float gain = 1.0F;            ///< Multiplies the time that it takes. At 0 the body obeys at once.
};

/// The recoil that really moves a body. `SpriteOffset` has the one that is only seen.
struct RecoilDef {
    float push_px_per_s = 9.6F;      ///< Of the strongest shot.
    float fastest_px_per_s = 10.0F;  ///< What all shots together may reach.
    float keep_per_frame = 0.9F;
    float gain = 1.0F;
};

struct MotionDef {
    InertiaDef inertia{};
    RecoilDef recoil{};
    KnockbackDef knockback{};
};

/// The two layers that move a hitbox: the base (input, AI, recoil) and the bump (hits). The third layer moves only the
/// picture, and is in `Picture`, so that it cannot leak into the physics.
class Motion {
public:
    Motion() = default;
    explicit Motion(const MotionDef& def) { configure(def); }
    void configure(const MotionDef& def);
    [[nodiscard]] const MotionDef& def() const { return def_; }

    /// The velocity that input or AI wants. It holds until the next call.
    void steer(Vec2 px_per_s);
    /// Adds to the base at once, as a dash does. Inertia wears it off, so with none it does nothing.
    void push(Vec2 px_per_s);
    /// Kicks against `aim`, of any length. `roll` is the caller's random number, from 0 (nothing) to 1 (strongest).
    void recoil(Vec2 aim, float roll);
    /// As `Knockback::hit`.
    void hit(Vec2 impulse, Vec2 lift = {});
    /// Takes from each layer the speed with which it runs into a wall. `normal` points out of the wall.
    void block(Vec2 normal);
    /// Returns the displacement of the hitbox in px.
    Vec2 advance(Seconds game_dt);

    [[nodiscard]] Vec2 base() const { return steered_ + recoil_; }
    [[nodiscard]] Vec2 bump() const { return bump_; }
    [[nodiscard]] Vec2 velocity() const { return base() + bump(); }

private:
    MotionDef def_;
    Vec2 wanted_;
    Vec2 steered_;
    Vec2 recoil_;
    Vec2 bump_;
    detail::Quanta repeat_left_ = 0;
};

}  // namespace feel
