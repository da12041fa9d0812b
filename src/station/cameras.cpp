#include "station/cameras.hpp"

#include <algorithm>

#include "content/station/security_rules.hpp"
#include "station/director.hpp"
#include "station/geometry.hpp"
#include "station/senses.hpp"

namespace gwimun::station {
namespace {

using content::FixtureDef;
using What = CameraActed::What;

constexpr float widest_turn = 76;               // From straight out of its wall.
constexpr Time following_pace = 2;              // Times that of its sweep.
constexpr Time stagger = one_second * 37 / 10;  // Between one fixture's sweep and the next's.

bool taken_over(const World& world) { return world.missions.code_read && world.endless.modifier != Modifier::alarms; }

/// A camera's `worked` is how far it has come through its sweep.
float yaw_after(const World& world, Index fixture, Time worked) {
    const content::SecurityRules::Cameras& rules = world.rules.security->cameras;
    const FixtureDef& def = world.building.fixtures[fixture];
    const content::Furnishing& bracket = world.building.place_of(def);
    const float to_middle = degrees_of(flat(world.building.rooms[bracket.room].middle() - def.handle));
    const float slack = std::max(0.0F, widest_turn - rules.sweep);
    const float phase = to_seconds((worked + stagger * fixture) % rules.sweep_lasts) / to_seconds(rules.sweep_lasts);
    return bracket.yaw + std::clamp(wrapped(to_middle - bracket.yaw), -slack, slack) +
           rules.sweep * direction(360 * phase).y;
}

bool sees_player(const World& world, Index fixture) {
    const content::SecurityRules::Cameras& rules = world.rules.security->cameras;
    const Player& player = world.player;
    const bool lit = player.flashlight || world.lit(player.body.room);
    const float reach = lit ? rules.sight_lit : rules.sight_dark;
    return (lit || !player.legs.crouched) && (camera_covers(world, fixture, player.body.chest(), reach) ||
                                              camera_covers(world, fixture, world.eye(), reach));
}

/// It follows her by running its sweep faster, forwards or backwards, so its head never jumps.
void follow_player(World& world, Index fixture) {
    Time& worked = world.fixtures[fixture].worked;
    const float wanted = degrees_of(flat(world.player.body.at - world.building.fixtures[fixture].handle));
    const Time stroke = following_pace * world.clocks.world.step;
    worked = std::ranges::min(std::array{worked, worked + stroke, worked - stroke}, {},
                              [&](Time time) { return std::abs(wrapped(yaw_after(world, fixture, time) - wanted)); });
}

void raise_alarm(World& world, Index fixture) {
    const content::SecurityRules::Alarm& rules = world.rules.security->alarm;
    world.security.alarm = Spell::from(world.now(), rules.lasts);
    world.security.raised_by = fixture;
    world.events.emplace_back(CameraActed{fixture, What::alarm});
    make_noise(world, world.player.body.chest(), rules.noise);
    const auto about = std::ranges::count_if(world.actors, &Actor::hostile) + std::ssize(world.director.waiting);
    summon(world, std::min(rules.summons, rules.most_alive - static_cast<int>(about)));
}

void run_camera(World& world, Index fixture) {
    const content::SecurityRules::Cameras& rules = world.rules.security->cameras;
    Fixture& camera = world.fixtures[fixture];
    const Vigil vigil = camera_vigil(world, fixture);
    const bool sees = vigil >= Vigil::sweeping && sees_player(world, fixture);
    if (sees) {
        follow_player(world, fixture);
    } else if (vigil != Vigil::off && vigil != Vigil::noticing) {
        camera.worked += world.clocks.world.step;
    }
    if (vigil != Vigil::sweeping && vigil != Vigil::noticing) {
        camera.notice = 0;
        return;
    }
    if (sees && camera.notice == 0) {
        world.events.emplace_back(CameraActed{fixture, What::spotted});
    }
    camera.notice =
        saturate(camera.notice + world.clocks.world.dt() / to_seconds(sees ? rules.notices_in : -rules.forgets_in));
    if (camera.notice >= 1) {
        raise_alarm(world, fixture);
    }
}

void run_alarm(World& world) {
    Security& security = world.security;
    if (security.raised_by == no_index || security.alarm.over(world.now() - world.clocks.world.step)) {
        return;
    }
    if (security.alarm.over(world.now()) || camera_vigil(world, security.raised_by) != Vigil::alarming) {
        security.alarm.ends = std::min(security.alarm.ends, world.now());
        world.events.emplace_back(CameraActed{security.raised_by, What::fell_silent});
    }
}

}  // namespace

bool alarm_sounds(const World& world) { return !world.security.alarm.over(world.now()); }

Vigil camera_vigil(const World& world, Index fixture) {
    const Security& security = world.security;
    if (world.fixtures[fixture].broken() || !world.powered()) {
        return Vigil::off;
    }
    if (taken_over(world)) {
        return Vigil::friendly;
    }
    if (alarm_sounds(world)) {
        return Vigil::alarming;
    }
    if (security.raised_by != no_index && world.now() < security.alarm.began + world.rules.security->alarm.cooldown) {
        return Vigil::resting;
    }
    return world.fixtures[fixture].notice > 0 ? Vigil::noticing : Vigil::sweeping;
}

Look camera_look(const World& world, Index fixture) {
    return {yaw_after(world, fixture, world.fixtures[fixture].worked), -world.rules.security->cameras.tilt};
}

bool camera_covers(const World& world, Index fixture, Vec3 point, float reach) {
    const Vec3 head = world.building.fixtures[fixture].handle;
    return within(head, point, reach) &&
           dot(unit(point - head), camera_look(world, fixture).forward()) >=
               direction(world.rules.security->cameras.cone / 2).x &&
           in_sight(world, head, point);
}

std::vector<Index> camera_channels(const World& world) {
    std::vector<Index> cameras;
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        if (world.building.fixtures[index].kind == FixtureDef::Kind::camera) {
            cameras.push_back(index);
        }
    }
    return cameras;
}

void switch_feed(World& world) {
    const std::vector<Index> cameras = camera_channels(world);
    if (!cameras.empty()) {
        const auto next = std::ranges::upper_bound(cameras, world.security.feed);
        world.security.feed = next == cameras.end() ? cameras.front() : *next;
        world.events.emplace_back(CameraActed{world.security.feed, What::feed});
    }
}

bool watch_feed(World& world, const Input& input) {
    constexpr float stick_drift = 0.3F;
    if (world.security.feed == no_index) {
        return false;
    }
    Actions others = input.pressed;
    others.set(Action::use, false);
    if (others.bits != 0 || input.select || length(input.move) > stick_drift || !world.powered()) {
        world.security.feed = no_index;
        world.player.wishes.fire = -never;  // A click that leaves the feed must not shoot the desk.
    } else if (input.pressed.has(Action::use)) {
        switch_feed(world);
    }
    return true;
}

void run_cameras(World& world) {
    if (std::ranges::any_of(world.events,
                            [](const Event& event) { return std::holds_alternative<PlayerHurt>(event); })) {
        world.security.feed = no_index;
    }
    run_alarm(world);
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        if (world.building.fixtures[index].kind == FixtureDef::Kind::camera) {
            run_camera(world, index);
        }
    }
}

}  // namespace gwimun::station
