#include "app/input/station_hands.hpp"

#include "app/input/aim_assist.hpp"
#include "app/runs/pacer.hpp"
#include "station/equipment.hpp"
#include "station/interaction.hpp"

namespace gwimun::app {
namespace {

using platform::Action;

/// In the order of station::Action.
constexpr std::array passed_on{Action::fire, Action::aim,        Action::reload, Action::use,
                               Action::jump, Action::crouch,     Action::sprint, Action::shove,
                               Action::warp, Action::flashlight, Action::heal};

constexpr Vec2 stick_degrees_per_second{230, 140};

/// Most of the stick's travel is for fine aim, and its rim for turning round.
Vec2 curved(Vec2 stick) {
    const Vec2 tilt = limited(stick, 1);
    return tilt * mix(0.2F, 1, length_squared(tilt));
}

std::optional<content::Gun> chosen_gun(const platform::Controls& controls, const station::Player& player) {
    for (const content::Gun gun : content::all_guns) {
        if (controls.pressed(Action::pistol + slot(gun))) {
            return gun;
        }
    }
    if (controls.pressed(Action::next_gun) == controls.pressed(Action::previous_gun)) {
        return std::nullopt;
    }
    const std::size_t step = controls.pressed(Action::next_gun) ? 1 : content::gun_count - 1;
    for (std::size_t steps = 1; steps < content::gun_count; ++steps) {
        const content::Gun gun = content::all_guns.at((slot(player.combat.gun) + step * steps) % content::gun_count);
        if (player.inventory.owns(gun)) {
            return gun;
        }
    }
    return std::nullopt;
}

}  // namespace

void StationHands::turn(const platform::Controls& controls, float seconds, const Settings& settings,
                        const station::World& world) {
    const AimHelp help =
        help_aiming(world, look() + world.player.combat.recoil, settings.aim_assist, std::min(seconds, longest_frame));
    const float zoom = mix(1, station::figures(world).zoom, square(world.player.combat.aim)) / help.grip;
    // The pull waits for her to act, or the view would wander by itself.
    if (controls.turn != Vec2{} || controls.aim != Vec2{} || controls.held(Action::fire) ||
        world.player.combat.aim > 0) {
        yaw_ += help.pull.yaw;
        pitch_ += help.pull.pitch;
    }
    const double per_count = degrees_per_count * settings.mouse_sensitivity;
    const Vec2 stick = curved(controls.aim) * (settings.stick_speed * std::min(seconds, longest_frame));
    const double right = controls.turn.x * per_count + stick.x * stick_degrees_per_second.x;
    const double down = controls.turn.y * per_count + stick.y * stick_degrees_per_second.y;
    constexpr double steepest = station::steepest_pitch;
    yaw_ = std::remainder(yaw_ + right / zoom, 360);
    pitch_ = std::clamp(pitch_ + (settings.invert_look ? down : -down) / zoom, -steepest, steepest);
}

void StationHands::follow_latches(const platform::Controls& controls, const Settings& settings,
                                  const station::World& world) {
    const bool rises = controls.pressed(Action::sprint) || controls.pressed(Action::jump);
    crouching_ = settings.toggle_crouch && !rises && crouching_ != controls.pressed(Action::crouch);

    // A stick is tiring to hold down, so on a pad one click sprints until the player does something else.
    const bool stops = controls.move.y > -0.3F || controls.pressed(Action::fire) || controls.pressed(Action::aim) ||
                       controls.pressed(Action::crouch);
    const bool pressed = controls.pressed(Action::sprint);
    sprinting_ =
        !stops && (settings.toggle_sprint ? sprinting_ != pressed
                                          : controls.device == platform::Device::pad && (sprinting_ || pressed));
    sighting_ = settings.toggle_sights && !pressed && sighting_ != controls.pressed(Action::aim);

    // It lets go when the work is done or she looks away.
    const station::Target focus = world.player.focus;
    const std::optional<station::Offer> offered = settings.toggle_use ? station::offer(world, focus) : std::nullopt;
    const bool takes_time = offered && offered->hold > 0 && offered->refusal == station::Offer::Refusal::none;
    working_ = takes_time && (working_ == focus) != controls.pressed(Action::use) ? focus : station::Target{};
}

station::Input StationHands::read(const platform::Controls& controls, float seconds, const Settings& settings,
                                  const station::World& world) {
    turn(controls, seconds, settings, world);
    follow_latches(controls, settings, world);
    station::Input input{
        .move = {controls.move.x, -controls.move.y}, .look = look(), .select = chosen_gun(controls, world.player)};
    for (std::size_t index = 0; index < passed_on.size(); ++index) {
        input.held.set(static_cast<station::Action>(index), controls.held(passed_on.at(index)));
        input.pressed.set(static_cast<station::Action>(index), controls.pressed(passed_on.at(index)));
    }
    if (settings.toggle_crouch) {
        input.held.set(station::Action::crouch, crouching_);
        input.pressed.set(station::Action::crouch, crouching_ && controls.pressed(Action::crouch));
    }
    if (settings.toggle_sights) {
        input.held.set(station::Action::aim, sighting_);
        input.pressed.set(station::Action::aim, sighting_ && controls.pressed(Action::aim));
    }
    input.held.set(station::Action::sprint, sprinting_ || (!settings.toggle_sprint && controls.held(Action::sprint)));
    input.held.set(station::Action::use, working_ != station::Target{} || controls.held(Action::use));
    return input;
}

}  // namespace gwimun::app
