#include "view/station/endless.hpp"

#include <cmath>
#include <string>

#include "station/crates.hpp"
#include "station/endless.hpp"
#include "view/station/plume.hpp"
#include "view/station/soundscape_air.hpp"

namespace gwimun::view::indoors {
namespace {

using station::Crate;
using station::Modifier;

constexpr Vec3 flare_tip{0.44F, 0.6F, -0.16F};  // In the model's frame.
constexpr Colour flare_light = rgb(0x58FF9A);   // No enemy's fire or lamp is this green.
constexpr float lid_opens = 0.5F;
constexpr float flare_dies = 2;
constexpr float nearby = 14;

void draw_flare(const Scene& scene, Vec3 tip, float strength) {
    const float seconds = scene.seconds.world;
    const float burn = strength * (1 + 0.2F * std::sin(seconds * 31) * std::sin(seconds * 13));
    const gfx::Sprite& glow = scene.graphics.atlas["fx/glow"];
    const Vec3 halo = tip + unit(scene.eye().position() - tip) * 0.15F;
    scene.list.lights.push_back({raised(tip, 0.35F), flare_light.faded(1.5F * burn), 6});
    scene.list.sprite(glow.still(), halo, 0.9F * burn, shining(flare_light.faded(0.55F)));
    scene.list.sprite(glow.still(), halo, 0.2F * burn, shining(Colour{}));
    Plume{tip,
          {0.03F, 0, 0.03F},
          {0.25F, 1.9F, 0.1F},
          7,
          2.6F,
          {0.15F, 1.1F},
          {.tint = flare_light.faded(0.3F * strength), .additive = 0.5F}}
        .draw(scene.list, scene.graphics.atlas["station/smoke"], seconds);
    Plume{tip, {0.06F, 0.03F, 0.06F}, {0, 0.4F, 0}, 9, 0.45F, {0.05F, 0.01F}, shining(rgb(0xE0FFD8).faded(strength)), 1}
        .draw(scene.list, glow, seconds);
}

void draw_crate(const Scene& scene, const Crate& crate) {
    const gfx::Model& model = scene.library.model("props/supply_crate");
    const float opened_for = crate.opened_at == never ? 0 : std::max(0.0F, scene.since(crate.opened_at));
    gfx::Instance instance{.model = &model,
                           .place = gfx::Transform::facing(crate.at, crate.yaw),
                           .glow = saturate(1 - opened_for / flare_dies),
                           .gloss = 0.3F};
    if (opened_for > 0) {
        instance.posture = model.sample("use", opened_for / lid_opens);
    }
    if (instance.glow > 0) {
        draw_flare(scene, instance.place.point(flare_tip), instance.glow);
    }
    scene.list.models.push_back(std::move(instance));
}

/// Burst pipes pour from the ceiling, at places that the room's number fixes.
void draw_leaks(const Scene& scene, Index room) {
    const Box& box = scene.world.building.rooms[room].box;
    const Rect floor = box.footprint().grown(-0.6F);
    const gfx::QuadStyle water{.tint = rgb(0xC8E4F0).faded(0.6F), .lit = 0.85F, .additive = 0.8F};
    const gfx::Frame& streak = scene.graphics.atlas["fx/glow"].still();
    Random random{room};
    for (auto leaks = std::lround(floor.size.x * floor.size.y / 30) + 1; leaks > 0; --leaks) {
        const Vec3 foot =
            at_height(floor.corner + Vec2{floor.size.x * random.share(), floor.size.y * random.share()}, box.low.y);
        Random drops{random.bits()};
        if (!within(foot, scene.eye().position(), nearby)) {
            continue;
        }
        for (int drop = 0; drop < 14; ++drop) {
            const float fallen = square(std::fmod(scene.seconds.world * 1.2F + drops.share(), 1.0F));
            const Vec3 at = foot + Vec3{drops.between(-0.1F, 0.1F), (box.high.y - box.low.y) * (1 - fallen),
                                        drops.between(-0.1F, 0.1F)};
            scene.list.beam(streak, at, raised(at, 0.15F + 0.7F * fallen), 0.04F, water);
        }
        const float age = std::fmod(scene.seconds.world * 1.7F + drops.share(), 1.0F);
        scene.list.decal(scene.graphics.atlas["station/ripple"].still(), raised(foot, 0.004F), skyward, 0.2F + age,
                         {.tint = water.tint.faded(1 - age), .lit = 1, .additive = 0.7F});
    }
}

/// The floors themselves turn to water, which costs a software driver no second layer.
void draw_flood(const Scene& scene) {
    const content::Building& building = scene.world.building;
    const auto texture = [&](const std::string& name) {
        return &scene.library.texture("station/surfaces/" + name + ".jpg", gfx::Texture::Use::tiling);
    };
    const gfx::Texture* water = texture("floor_water");
    std::vector<const gfx::Texture*> drowned(building.rooms.size(), water);
    for (Index room = 0; room < building.rooms.size(); ++room) {
        if (station::flooded(scene.world, room)) {
            drowned[room] = texture(building.finish_of(room).floor);
            draw_leaks(scene, room);
        }
    }
    for (gfx::Surface& surface : scene.list.surfaces) {
        if (surface.texture == drowned[surface.room]) {
            surface = {surface.mesh, water, surface.room, gfx::Surface::Kind::wet, 1};
        }
    }
}

/// The building throbs red, and a beam sweeps each room.
void draw_beacons(const Scene& scene) {
    constexpr Colour red = rgb(0xFF1810);
    const float seconds = scene.seconds.world;
    const float throb = 0.55F + 0.45F * std::sin(seconds * 3) * scene.preferences.effect_opacity;
    const Vec3 aim = at_height(direction(std::fmod(seconds * 170, 360.0F)), -0.35F);
    for (gfx::Room& room : scene.list.rooms) {
        room.ambient = mix(room.ambient, red, 0.25F + 0.5F * throb);
        if (!room.open_to_sky && gfx::distance_to(room.box, scene.eye().position()) < 4) {
            scene.list.lights.push_back(
                {at_height(flat(room.box.centre()), room.box.low.y + 2.6F), red.faded(9), nearby, aim});
        }
    }
}

}  // namespace

void draw_endless(const Scene& scene) {
    const station::Endless& endless = scene.world.endless;
    for (const Crate& crate : endless.crates) {
        draw_crate(scene, crate);
    }
    if (endless.modifier == Modifier::flood) {
        draw_flood(scene);
    } else if (endless.modifier == Modifier::alarms) {
        draw_beacons(scene);
    }
}

void sound_endless(const station::World& world, const Sound& sound, Air& air) {
    for (const station::Event& event : world.events) {
        if (const auto* round = std::get_if<station::RoundBegan>(&event)) {
            sound.emit(std::string("round_") + station::modifier_names.at(static_cast<std::size_t>(round->modifier)),
                       {});
        } else if (const auto* act = std::get_if<station::CrateActed>(&event);
                   act != nullptr && act->what == station::CrateActed::What::landed) {
            sound.emit("crate_lands", {});
        } else if (act != nullptr) {
            air.play("crate_open", raised(act->at, 0.5F));
        }
    }
    constexpr Time between_sputters = one_second * 6 / 5;  // They overlap into one hiss.
    for (const Crate& crate : world.endless.crates) {
        if (crate.opened_at == never && (world.now() - crate.landed_at) % between_sputters < world.clocks.world.step &&
            within(crate.at, world.eye(), sound.def("flare_sputter").reach)) {
            air.play("flare_sputter", station::lid_of(crate));
        }
    }
}

}  // namespace gwimun::view::indoors
