#include "view/station/security_cameras.hpp"

#include <cmath>

#include "content/station/security_rules.hpp"
#include "station/cameras.hpp"
#include "station/geometry.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::indoors {
namespace {

using station::Vigil;

constexpr Vec3 lens{0, 0, 0.25F};  // In the head's model.
constexpr Vec3 status_lamp{0, -0.085F, 0.17F};
constexpr Colour watchful = rgb(0xB4D4FF);
constexpr Colour alarm_red = rgb(0xFF2412);

float blink(float seconds, float per_second) { return std::fmod(seconds * per_second, 1.0F) < 0.55F ? 1.0F : 0.15F; }

/// Each state has a rhythm as well as a colour.
Colour status_light(Vigil vigil, float seconds) {
    switch (vigil) {
        case Vigil::friendly: return rgb(0x40FF78);
        case Vigil::resting: return rgb(0xFFB030).faded(blink(seconds, 0.5F));
        case Vigil::sweeping: return alarm_red.faded(blink(seconds, 1));
        case Vigil::noticing: return alarm_red.faded(blink(seconds, 3));
        case Vigil::alarming: return alarm_red;
        default: return {0, 0, 0, 0};
    }
}

/// It drops on its cable, and swings until it is still.
gfx::Transform hanging(Vec3 head, Look look, float seconds) {
    const float fallen = saturate(square(seconds * 4));
    const float swing = std::exp(-1.3F * seconds) * std::sin(seconds * 7);
    const Look dead{look.yaw + 20 * swing, mix(look.pitch, -72 + 14 * swing, fallen)};
    return gfx::Transform::along(raised(head, -0.2F * fallen), dead.forward()) *
           gfx::Transform::turn({0, 0, 1}, 35 * fallen);
}

void draw_beam(const Scene& scene, const gfx::Transform& head, Colour colour) {
    const content::SecurityRules::Cameras& rules = scene.world.rules.security->cameras;
    const Vec3 from = head.point(lens);
    const Vec2 edge = direction(rules.cone / 2);
    const auto hit = trace(scene.world, from, from + head.z * rules.sight_dark, content::Blocks::sight);
    const float reach = hit ? hit->distance : rules.sight_dark;
    const float facing = std::abs(dot(unit(scene.eye().position() - from), head.z));
    // Seen end on, a flat beam would show as a line, so the lens flares in its place.
    const float end_on = saturate((facing - 0.88F) / 0.1F);
    scene.list.beam(scene.graphics.atlas["station/cone"].still(), from, from + head.z * reach,
                    1.6F * reach * edge.y / edge.x, shining(colour.faded(0.38F * (1 - end_on))));
    scene.list.sprite(scene.graphics.atlas["fx/glow"].still(), from + head.z * 0.1F, 0.2F + 0.25F * end_on,
                      shining(colour.faded(0.4F + 0.4F * end_on)));
    scene.list.lights.push_back(
        {from, colour.faded(6), std::max(1.0F, rules.sight_lit), head.z / (1 - direction(rules.cone * 0.6F).x)});
}

void draw_beacon(const Scene& scene, Vec3 head, float seconds) {
    const float strength = scene.preferences.effect_opacity;
    const Vec3 aim = Look{seconds * 400, -12}.forward();
    scene.list.lights.push_back(
        {raised(head, -0.25F), alarm_red.faded(9 * scene.preferences.flashes()), 15, aim * 0.8F});
    scene.list.sprite(scene.graphics.atlas["fx/glow"].still(), head + unit(scene.eye().position() - head) * 0.4F,
                      0.6F + 0.4F * dot(aim, unit(scene.eye().position() - head)),
                      shining(alarm_red.faded(0.8F * strength)));
}

void draw_camera(const Scene& scene, Index fixture) {
    const station::World& world = scene.world;
    const station::Fixture& state = world.fixtures[fixture];
    const Vec3 at = world.building.fixtures[fixture].handle;
    const Look look = camera_look(world, fixture);
    const Vigil vigil = camera_vigil(world, fixture);
    if (vigil == Vigil::alarming) {
        draw_beacon(scene, at, scene.seconds.world);
    }
    if (fixture == world.security.feed) {
        return;
    }
    if (state.broken()) {
        scene.list.models.push_back({.model = &scene.library.model("props/camera_head_broken"),
                                     .place = hanging(at, look, std::max(0.0F, scene.since(state.broken_at))),
                                     .gloss = 0.25F});
        return;
    }
    const gfx::Transform head = gfx::Transform::along(at, look.forward());
    scene.list.models.push_back({.model = &scene.library.model("props/camera_head"), .place = head, .gloss = 0.25F});
    if (vigil == Vigil::off) {
        return;
    }
    const Vec3 lamp = head.point(status_lamp);
    const float far = distance(lamp, scene.eye().position());
    const Colour status = status_light(vigil, scene.seconds.world);
    for (const float width : {0.2F + 0.015F * far, 0.08F + 0.01F * far}) {
        scene.list.sprite(scene.graphics.atlas["fx/glow"].still(), lamp + unit(scene.eye().position() - lamp) * 0.1F,
                          width, shining(status));
    }
    if (vigil == Vigil::sweeping || vigil == Vigil::noticing) {
        draw_beam(scene, head, mix(watchful, alarm_red, saturate(state.notice * 3)));
    }
}

}  // namespace

void draw_cameras(const Scene& scene) {
    const Vec3 eye = scene.eye().position();
    if (alarm_sounds(scene.world)) {
        // The emergency lighting throbs with it, wherever she is.
        const float beat = square(std::sin(scene.since(scene.world.security.alarm.began) * 3.1F));
        const float throb = scene.preferences.no_flashes ? 0.4F : beat;
        scene.list.lights.push_back({.at = eye + at_height(unit(flat(scene.eye().forward())) * 0.25F, 0.1F),
                                     .colour = alarm_red.faded(7 * throb * scene.preferences.effect_opacity),
                                     .reach = 13});
    }
    for (const Index fixture : camera_channels(scene.world)) {
        const content::Furnishing& bracket = scene.world.building.place_of(scene.world.building.fixtures[fixture]);
        const Box& room = scene.world.building.rooms[bracket.room].box;
        if (eye.y > room.low.y - 1 && eye.y < room.high.y + 0.8F) {
            draw_camera(scene, fixture);
        }
    }
}

}  // namespace gwimun::view::indoors
