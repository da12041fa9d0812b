#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// Seconds for one turn of a bandage.
inline constexpr float winding_seconds = 0.45F;

/// The gun in the officer's hands with its attachments and its flash, the bell, and the bandage.
class Hands {
public:
    Hands(const station::World& world, gfx::Library& library);

    void follow(const station::World& world);
    void advance(const station::World& world, const Seconds& step);
    void draw(const Scene& scene);

    /// The place in the world at which the gun's `muzzle` or `port` is seen. A suppressor moves the muzzle to its end.
    Vec3 socket(const station::World& world, std::string_view name) const;

private:
    /// A moment of the clip that shows a way of handling the gun.
    struct Playing {
        station::Handling handling = station::Handling::idle;
        float progress = 0;
    };

    const gfx::Model& model(const station::World& world) const;
    gfx::Posture acting(const station::World& world, Playing playing) const;
    gfx::Posture posture(const station::World& world, Playing playing, float stride) const;
    gfx::Transform carried(const Scene& scene, float sighted);
    float bell_raised() const;
    const gfx::Model* fitted(const station::World& world, content::Socket socket) const;
    void draw_flash(const Scene& scene, const gfx::Transform& muzzle) const;
    void draw_attachments(const Scene& scene, const gfx::Transform& muzzle) const;

    std::array<const gfx::Model*, content::gun_count> guns_{};
    std::array<std::array<const gfx::Model*, content::socket_names.size()>, content::gun_count> attachments_{};
    const gfx::Model& bell_;
    const gfx::Model& bandage_;
    Random random_;
    gfx::Eye eye_;

    content::Gun gun_;
    Playing playing_;
    Playing left_behind_;
    Time began_ = -never;
    float fading_ = 0;  ///< The share of `left_behind_` that still shows.
    float aim_ = 0;
    float aim_before_ = 0;

    float breath_ = 0;
    float use_ = 1;       ///< Progress of the reach for a thing.
    float ring_ = 1;      ///< Progress of the bell's clip.
    float dressing_ = 0;  ///< The gun goes down until a half, and then the bandage comes up.
    float wound_ = 0;     ///< Turns of the bandage.
    float since_flash_ = 1;
    int flash_ = 0;  ///< Picks the flash's picture and angle.
    Vec2 kick_;      ///< Degrees of yaw and roll that shots have added.

    // Each eases between 0 and 1.
    float at_ease_ = 1;
    float left_free_ = 1;
    float sprint_ = 0;
    float crouch_ = 0;
    float reloading_ = 0;
    float tucked_ = 0;
    float dropped_ = 0;

    Look trailing_;  ///< Follows the aim a little late, as a weight would.
    Vec3 velocity_;  ///< Eased, in the eye's space.
    float undrawn_seconds_ = 0;
};

}  // namespace gwimun::view::indoors
