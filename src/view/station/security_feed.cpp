#include "view/station/security_feed.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "station/cameras.hpp"
#include "view/station/hud_page.hpp"

namespace gwimun::view::indoors {
namespace {

using gfx::Align;

constexpr Colour phosphor = rgb(0xE2F4E6);
constexpr float snow_seconds = 0.22F;
constexpr int night_begins = (4 * 60 + 44) * 60;  // As the opening says.

gfx::TextStyle stamped(float size, Align align = Align::left) {
    gfx::TextStyle style = figure(size, align, phosphor);
    style.tracking = 3;
    return style;
}

std::string floor_name(float height) {
    const auto floor = static_cast<int>(std::floor(height / content::storey + 0.01F));
    return floor < 0 ? fmt::format("B{}", -floor) : fmt::format("{}F", floor + 1);
}

void draw_scan_lines(const Page& page) {
    const Rect& screen = page.screen;
    const float pitch = page.pixel * std::max(3.0F, std::round(screen.size.y / page.pixel / 180));
    for (int line = 0; line < static_cast<int>(screen.size.y / pitch) + 1; ++line) {
        page.graphics.canvas.fill(
            {screen.corner + Vec2{0, pitch * static_cast<float>(line)}, {screen.size.x, pitch / 3}},
            ui::night.faded(0.3F));
    }
    const float rolled = std::fmod(page.scene.seconds.real * 0.16F, 1.0F) * 1.4F - 0.2F;
    page.graphics.canvas.stretch(page.graphics.atlas["fx/glow"].still(),
                                 Rect::around({0, screen.corner.y + rolled * screen.size.y}, {screen.size.x * 4, 260}),
                                 {.tint = phosphor.faded(0.05F), .additive = 1});
}

/// The night watch stuck it on the monitor.
void draw_note(const Page& page, Vec2 at) {
    page.graphics.canvas.nine_slice(page.graphics.atlas["ui/paper"], Rect::around(at, {270, 150}), {rgb(0xFFE98C)},
                                    0.3F);
    page.write(page.phrases["station.hud.code"], at - Vec2{0, 34},
               {.size = body_text, .colour = ui::ink, .align = Align::centre, .heavy = true, .most_width = 226});
    page.write(fmt::format("{:04}", page.world.missions.code), at + Vec2{0, 22},
               {.size = 56, .colour = ui::cinnabar, .align = Align::centre, .heavy = true, .tracking = 8});
}

}  // namespace

void Feed::follow(const station::World& world) {
    using What = station::CameraActed::What;
    for (const station::Event& event : world.events) {
        if (const auto* act = std::get_if<station::CameraActed>(&event)) {
            switched_at_ = act->what == What::feed ? world.real_now() : switched_at_;
            alarm_at_ = act->what == What::alarm ? world.real_now() : alarm_at_;
        }
    }
}

void Feed::place(Scene& scene) const {
    const station::World& world = scene.world;
    const Index camera = world.security.feed;
    const Look look = camera_look(world, camera);
    const Vec3 at = world.building.fixtures[camera].handle + look.forward() * 0.15F;
    scene.list.eye.place = {look.right(), look.up(), -look.forward(), at};
    scene.list.eye.fov = 58;
    // The camera's own infrared lamp.
    scene.list.flashlight = {.at = raised(at, -0.12F), .aim = look.forward(), .colour = Colour{}.faded(0.7F)};
    scene.list.lights.push_back({at, Colour{}.faded(2.5F), 16, look.forward()});

    const float settled = saturate(to_seconds(world.real_now() - switched_at_) / snow_seconds);
    const float snow = world.fixtures[camera].broken() ? 1 : 1 - settled;
    gfx::Post& post = scene.list.post;
    post = {.brightness = post.brightness * 1.2F,
            .grain = mix(4, 26, snow),
            .warp = 1,
            .ring = 1,
            .veil = mix(rgb(0x3C7858).faded(0.1F), rgb(0x4C504E), snow),
            .frame_seconds = snow > 0 ? 1 : post.frame_seconds};
}

void Feed::draw(const Scene& scene, const KeyNames& keys) {
    const Page page(scene, keys);
    const station::World& world = scene.world;
    const Index camera = world.security.feed;
    const content::RoomDef& room = world.building.rooms[world.building.place_of(world.building.fixtures[camera]).room];
    const std::vector<Index> channels = camera_channels(world);
    const Rect inside = page.safe.grown(-36);
    draw_scan_lines(page);

    const auto channel = std::ranges::find(channels, camera) - channels.begin() + 1;
    page.write(fmt::format("CH {:02}/{:02}   {}", channel, channels.size(), floor_name(room.box.low.y)), inside.corner,
               stamped(32));
    page.write(page.optional_text("station.rooms." + room.id), inside.corner + Vec2{0, 56}, stamped(46));
    const int clock = night_begins + static_cast<int>(to_seconds(world.now()));
    page.write(fmt::format("{:02}:{:02}:{:02}", clock / 3600 % 24, clock / 60 % 60, clock % 60),
               {inside.end().x - 190, inside.corner.y}, stamped(38));
    if (world.fixtures[camera].broken()) {
        page.graphics.canvas.fill(Rect::around({}, {480, 110}), ui::night.faded(0.85F));
        page.write(page.phrases["station.security.no_signal"], {}, stamped(54, Align::centre));
    } else {
        const Vec2 at{inside.end().x - 172, inside.corner.y + 54};
        const float lit = std::fmod(scene.seconds.real, 1.2F) < 0.7F ? 1 : 0.15F;
        page.graphics.draw("station/bead", {at, 2.4F}, {ui::blood.faded(lit)});
        page.write(page.phrases["station.security.recording"], at + Vec2{28, 0}, stamped(30));
    }
    if (!world.config.endless) {
        draw_note(page, inside.end() - Vec2{125, 65});
    }
    page.shade(Rect::around({inside.corner.x + 170, inside.end().y - 24}, {420, 110}), 1);
    page.write_keyed(keys.use, page.phrases["station.security.next"], {inside.corner.x, inside.end().y - 48},
                     figure(body_text));
    page.write(page.phrases["station.security.leave"], {inside.corner.x, inside.end().y}, figure(body_text));
}

void Feed::draw_warnings(const Scene& scene, const KeyNames& keys) const {
    const station::World& world = scene.world;
    if (world.over()) {
        return;
    }
    const Page page(scene, keys);
    for (const Index camera : camera_channels(world)) {
        if (const float notice = world.fixtures[camera].notice; notice > 0) {
            const Vec2 at = page.bearing(world.building.fixtures[camera].handle) * 210;
            const Colour colour = mix(ui::gold, ui::blood, notice).faded(saturate(notice * 8));
            page.beads(at, 40, notice, colour);
            page.fit("station/camera", Rect::around(at, {52, 52}), colour);
        }
    }
    if (alarm_sounds(world)) {
        const float age = page.age(alarm_at_);
        const Vec2 at{0, page.safe.corner.y + 215};
        const float shown = saturate(-scene.since(world.security.alarm.ends) * 2);
        const Colour colour = mix(ui::bone, name_red, 0.5F - 0.5F * std::cos(age * 7)).faded(shown);
        draw_inked(page.graphics, page.phrases["station.security.alarm"], at, figure(40, Align::centre, colour),
                   dire_ink.faded(shown), saturate(age * 4));
        page.write(page.phrases["station.security.alarm_hint"], at + Vec2{0, 62},
                   figure(body_text, Align::centre, ui::bone.faded(shown)));
    }
}

}  // namespace gwimun::view::indoors
