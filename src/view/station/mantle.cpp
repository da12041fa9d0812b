#include "view/station/mantle.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "view/station/elements.hpp"
#include "view/station/plume.hpp"
#include "view/station/traits.hpp"

namespace gwimun::view::indoors {
namespace {

using station::Actor;

constexpr Colour open_gold = rgb(0xFFC850);

struct Fire {
    std::string_view sprite;
    Colour tint;
    Colour light;
    float size = 1;
};

/// A mod's further phases keep the last.
const Fire& fire_of(const Actor& tiger) {
    static constexpr std::array<Fire, 3> fires{{{"fx/wisp", {}, rgb(0x78C0FF), 1},
                                                {"sorcery/foxfire", {0.62F, 0.9F, 1.3F}, rgb(0xB078FF), 1.2F},
                                                {"fx/blaze", {}, rgb(0xFF5038), 1.4F}}};
    return fires.at(std::min(static_cast<std::size_t>(tiger.mind.phase), fires.size() - 1));
}

/// The Tiger in one frame.
struct Mantle {
    const Scene& scene;
    const Actor& tiger;
    gfx::Instance& body;
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const Fire& fire = fire_of(tiger);
    float seconds = scene.seconds.world;
    Vec3 ahead = unit(body.place.z);

    Vec3 joint(std::string_view bone) const { return body.place.point(body.model->socket(body.posture, bone).origin); }
    float clear_of_eye(Vec3 at) const { return saturate(distance(at, scene.eye().position()) - 1.8F); }

    void flame(Vec3 foot, float height) const {
        const float tall = height * fire.size;
        stand(scene.list, atlas[fire.sprite].looped(seconds + 3 * height), raised(foot, -0.15F * tall),
              {0.62F * tall, tall}, {.tint = fire.tint.faded(0.85F * clear_of_eye(foot)), .additive = 0.75F});
    }

    void blaze(float strength) const {
        const Vec3 aside = unit(body.place.x) * 0.3F;
        flame(raised(joint("arm.L") + aside, 0.1F), 1.15F * strength);
        flame(raised(joint("arm.R") - aside, 0.1F), 1.1F * strength);
        flame(raised(joint("chest"), 0.5F), 1.2F * strength);
        flame(raised(joint("spine"), 0.45F), 0.95F * strength);
        flame(raised(joint("hips"), 0.4F), 0.8F * strength);
        flame(joint("tail0_4"), 0.9F * strength);
        for (const char* paw : {"paw.L", "paw.R", "foot.L", "foot.R"}) {
            flame(raised(joint(paw) - ahead * 0.15F, -0.1F), 0.6F * strength);
        }
    }

    /// Its fire gutters, it pants, and it glows gold: the moment to shoot.
    void pant() const {
        const float beat = 0.5F + 0.5F * std::sin(seconds * 9);
        body.glow = 0.3F;
        body.flash = mix(body.flash, open_gold, 0.08F + 0.08F * beat);
        const Plume breath{joint("jaw") + ahead * 0.5F,
                           {0.05F, 0.05F, 0.05F},
                           raised(ahead * 0.8F, -0.7F),
                           3,
                           0.7F,
                           {0.25F, 0.8F},
                           {.tint = Colour{}.faded(0.5F), .additive = 0.4F}};
        breath.draw(scene.list, atlas["station/smoke"], seconds);
        show_daze(scene, body, 0.85F);
    }

    /// The paw on the side that the cone leans to burns with the marks that it is about to leave.
    void bare_claws(const combat::Patch& cone) const {
        const float due = scene.progress({cone.born, cone.lands_at}, scene.world.clocks.world);
        const bool left = dot(cone.to - cone.spot.at, flat(body.place.x)) > 0;
        const float side = left ? 1 : -1;
        const float lift = saturate(3 * due);
        body.model->turn(body.posture, left ? "arm.L" : "arm.R", {1, 0, 0}, -85 * lift);
        body.model->turn(body.posture, left ? "arm.L" : "arm.R", {0, 1, 0}, 40 * lift * side);
        const Vec3 paw = joint(left ? "paw.L" : "paw.R") + ahead * 0.45F;
        const Colour colour = look_of(scene.world.move_of(cone.origin).element).colour.faded(lift * clear_of_eye(paw));
        scene.list.sprite(atlas["fx/glow"].still(), paw, 1.6F * due, shining(colour));
        scene.list.sprite(atlas["sorcery/claws"].still(), paw, mix(0.6F, 1.2F, due),
                          shining(mix(colour, Colour{}.faded(colour.a), 0.5F)), left ? -1.2F : 0);
    }

    /// Rings leave its jaws for the eye.
    void roar(float loudness) const {
        const Vec3 mouth = joint("jaw") + ahead * 0.6F;
        body.glow = 1 + 2 * loudness;
        scene.list.lights.push_back({mouth + ahead, fire.light.faded(1.5F * loudness), 9});
        for (const float ring : {0.0F, 0.5F}) {
            const float spread = std::fmod(2.2F * seconds + ring, 1.0F);
            const Vec3 at = mouth + ahead * spread;
            scene.list.sprite(atlas["sorcery/ripple"].still(), at, mix(0.6F, 5, spread),
                              shining(mix(fire.light, {}, 0.3F).faded(loudness * (1 - spread) * clear_of_eye(at))),
                              ring * 3);
        }
    }
};

}  // namespace

Colour tiger_light(const Actor& tiger) { return fire_of(tiger).light; }

float loudness_of(const Actor& tiger) {
    const float phase = tiger.pose.phase;
    return tiger.hostile() && tiger.pose.clip == station::Clip::roar
               ? saturate(8 * (phase - 0.25F)) * saturate(6 * (1 - phase))
               : 0;
}

void wear_mantle(const Scene& scene, const Actor& tiger, gfx::Instance& body) {
    const Mantle mantle{scene, tiger, body};
    if (scene.world.now() < tiger.mind.stunned_until) {
        mantle.pant();
        return;
    }
    for (const combat::Patch& patch : scene.world.sorcery.patches) {
        if (patch.origin.id == tiger.id && patch.shape == combat::Patch::Shape::cone && !patch.landed) {
            mantle.bare_claws(patch);
        }
    }
    const float loudness = loudness_of(tiger);
    mantle.blaze((1 + 0.6F * loudness) * (1 - body.dissolve));
    if (loudness > 0) {
        mantle.roar(loudness);
    }
}

}  // namespace gwimun::view::indoors
