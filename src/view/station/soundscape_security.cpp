#include "view/station/soundscape_security.hpp"

#include <algorithm>

#include "station/breakage.hpp"
#include "station/cameras.hpp"

namespace gwimun::view::indoors {
namespace {

using namespace station;
using content::FixtureDef;

constexpr float crouched_crunch = 0.35F;
constexpr float crunch_heard_within = 20;

struct Play {
    const World& world;
    const Sound& sound;
    Air& air;

    void crunch() const {
        if (on_glass(world, world.player.body.at)) {
            sound.emit("step_glass", {.gain = world.player.legs.crouched ? crouched_crunch : 1});
        }
    }

    void operator()(const Stepped& event) const {
        if (event.who.id == Id::player) {
            crunch();
        } else if (within(event.who.at, world.eye(), crunch_heard_within) && on_glass(world, event.who.at)) {
            air.play("step_glass", raised(event.who.at, 0.2F));
        }
    }
    void operator()(const Landed& /*event*/) const { crunch(); }
    void operator()(const Broke& event) const {
        if (event.target.kind == Target::Kind::door) {
            air.play("window_break", nearer_side(world, world.building.openings[event.target.index]));
        } else {
            const bool camera = world.building.fixtures[event.target.index].kind == FixtureDef::Kind::camera;
            air.play(camera ? "camera_break" : "gas_jet", event.at);
        }
    }
    void operator()(const Exploded& event) const {
        if (event.weapon == Weapon::gas) {
            air.play("gas_burst", event.at);
        }
    }
    void operator()(const CameraActed& event) const {
        const Vec3 at = world.building.fixtures[event.fixture].handle;
        switch (event.what) {
            case CameraActed::What::spotted: air.play("camera_spots", at); break;
            case CameraActed::What::alarm: sound.emit("alarm_trips", {}); break;
            case CameraActed::What::fell_silent: air.play("siren_dies", at); break;
            case CameraActed::What::feed: sound.emit("feed_switch", {}); break;
        }
    }
    void operator()(const auto& /*event*/) const {}
};

}  // namespace

void sound_security(const World& world, const Sound& sound, Air& air) {
    for (const Event& event : world.events) {
        std::visit(Play{world, sound, air}, event);
    }
}

void add_security_loops(const World& world, std::vector<Air::Loop>& loops) {
    for (const Index camera : camera_channels(world)) {
        const Vec3 at = world.building.fixtures[camera].handle;
        const Vigil vigil = camera_vigil(world, camera);
        if (vigil == Vigil::alarming) {
            loops.push_back({"siren_loop", camera, at});
        } else if (vigil == Vigil::noticing) {
            loops.push_back({"camera_whine_loop", camera, at, mix(0.3F, 1, world.fixtures[camera].notice)});
        } else if (vigil != Vigil::off) {
            loops.push_back({"camera_motor_loop", camera, at});
        }
    }
    if (const Index feed = world.security.feed; feed != no_index) {
        loops.push_back({"feed_loop", 0, world.eye() + world.player.look.forward() * 0.5F,
                         world.fixtures[feed].broken() ? 1 : 0.25F});
    }
    for (Index index = 0; index < world.doors.size(); ++index) {
        const content::OpeningDef& window = world.building.openings[index];
        if (world.doors[index].broken() && std::ranges::count(window.rooms, no_index) == 1) {
            const Box inside = world.building.rooms[window.other_than(no_index)].box.grown(-0.4F);
            loops.push_back({"draught_loop", index, inside.nearest(window.middle())});
        }
    }
}

}  // namespace gwimun::view::indoors
