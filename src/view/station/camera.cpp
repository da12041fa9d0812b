#include "view/station/camera.hpp"

#include <numbers>

#include "station/equipment.hpp"
#include "view/station/easing.hpp"

namespace gwimun::view::indoors {
namespace {

using content::Moment;

constexpr float pi = std::numbers::pi_v<float>;
constexpr float hardest_landing = 5;  // In m/s.
constexpr Vec2 down{0, 1};
constexpr float fall_seconds = 0.9F;
constexpr float ring_lasts = 0.8F;

Look between(Look now, Look before, float lag) {
    return {now.yaw + std::remainder(before.yaw - now.yaw, 360.0F) * lag, mix(now.pitch, before.pitch, lag)};
}

float nearness(const station::World& world, Vec3 at, float reach) {
    return saturate(1 - distance(at, world.eye()) / reach);
}

float force_of(const station::World& world, const combat::Sign& sign) {
    switch (sign.what) {
        case combat::Sign::What::crashed: return 1;
        case combat::Sign::What::landed:
            return world.move_of(sign.origin).element == content::Element::force ? 1 : 0.2F;
        case combat::Sign::What::shield_broke:
        case combat::Sign::What::held:
        case combat::Sign::What::broke_out: return 0.4F;
        default: return 0;
    }
}

float eye_height(const station::World& world) { return world.eye().y - world.player.body.at.y; }

/// From 0 to 1, gathering speed, with one small bounce on the floor.
float fallen(float dead_seconds) {
    const float share = dead_seconds / fall_seconds;
    return share < 1 ? square(share) : 1 - 0.05F * std::sin(pi * saturate((share - 1) * 3));
}

}  // namespace

Camera::Camera(const station::World& world, feel::TimeScale& time)
    : impacts_(world.content.feel, time),
      look_(world.player.look),
      look_before_(look_),
      eye_height_(eye_height(world)),
      torch_(world.player.flashlight ? 1 : 0),
      torch_aim_(look_.forward()) {}

void Camera::feel_body(const station::World& world, const station::Event& event) {
    if (const auto* fired = std::get_if<station::GunFired>(&event)) {
        impacts_.trigger(fired->gun > content::Gun::rifle ? Moment::heavy_shot : Moment::shot, {0, -1});
    } else if (const auto* blast = std::get_if<station::Exploded>(&event)) {
        impacts_.trigger(Moment::blast, down, nearness(world, blast->at, blast->radius * 6));
        dazzle_ = std::max(dazzle_, 0.5F * nearness(world, blast->at, blast->radius * 1.6F));
    } else if (const auto* hurt = std::get_if<station::PlayerHurt>(&event)) {
        impacts_.trigger(Moment::hurt, {-2 * dot(unit(hurt->by.at - world.eye()), world.player.look.right()), -1});
        hurt_ = std::min(1.0F, hurt_ + 0.55F + static_cast<float>(hurt->amount) / 60);
    } else if (std::holds_alternative<station::PlayerDied>(event)) {
        impacts_.trigger(Moment::death);
    } else if (const auto* landed = std::get_if<station::Landed>(&event)) {
        const float gain = content::gain_of(feel_settings(world.content).landing);
        dip_speed_ -= std::min(landed->speed, 8.0F) * world.content.feel.effects->carriage.landing_dip * gain;
        impacts_.trigger(Moment::landing, down, saturate(landed->speed / hardest_landing) * gain);
    } else if (std::holds_alternative<station::Jumped>(event)) {
        jumped_after_ = air_seconds_;
    } else if (const auto* shove = std::get_if<station::Shoved>(&event)) {
        impacts_.trigger(shove->hit ? Moment::shove_hits : Moment::shove, {-1, 0});
    } else if (const auto* warp = std::get_if<station::Warped>(&event)) {
        ring_seconds_ = warp->stage == station::Warped::Stage::began ? 0 : ring_seconds_;
    }
}

void Camera::feel_surroundings(const station::World& world, const station::Event& event) {
    const auto is_tiger = [&](const station::Who& who) { return who.breed == world.content.bestiary.boss_breed(); };
    const auto is_elite = [&](const station::Who& who) {
        return who.breed != no_index && world.breed(who.breed).elite();
    };
    if (const auto* come = std::get_if<station::Spawned>(&event); come != nullptr && is_elite(come->who)) {
        impacts_.trigger(is_tiger(come->who) ? Moment::boss_entrance : Moment::named_entrance);
    } else if (const auto* died = std::get_if<station::ActorDied>(&event); died != nullptr && is_elite(died->who)) {
        impacts_.trigger(is_tiger(died->who) ? Moment::boss_death : Moment::named_death);
    } else if (const auto* phase = std::get_if<station::PhaseBegan>(&event)) {
        impacts_.trigger(is_tiger(phase->who) ? Moment::boss_phase : Moment::fire_lands);
    } else if (const auto* mark = std::get_if<station::MarkLanded>(&event)) {
        impacts_.trigger(Moment::mark_lands, down, nearness(world, mark->who.at, 14));
    } else if (const auto* sign = std::get_if<combat::Sign>(&event)) {
        const float power = force_of(world, *sign) * nearness(world, station::place_of(sign->spot), 16);
        if (power > 0) {
            impacts_.trigger(Moment::crash, down, power);
        }
    } else if (std::holds_alternative<station::LiftMoved>(event) ||
               std::holds_alternative<station::PowerCameOn>(event)) {
        impacts_.trigger(Moment::machinery);
    }
}

void Camera::follow_feet(const station::World& world) {
    const station::Body& body = world.player.body;
    const float rise = body.at.y - body.was.y;
    const bool stepped = body.grounded && was_grounded_ && !world.lift.moving && std::abs(rise) < 0.6F;
    step_rise_ = stepped ? rise : 0;
    step_offset_ = std::clamp(step_offset_ - step_rise_, -0.6F, 0.6F);
    was_grounded_ = body.grounded;
}

void Camera::follow(const station::World& world) {
    look_before_ = std::exchange(look_, world.player.look);
    recoil_before_ = std::exchange(recoil_, world.player.combat.recoil);
    aim_before_ = std::exchange(aim_, world.player.combat.aim);
    follow_feet(world);
    for (const station::Event& event : world.events) {
        feel_body(world, event);
        feel_surroundings(world, event);
    }
    air_seconds_ = world.player.body.grounded ? 0 : air_seconds_ + world.clocks.player.dt();
}

void Camera::observe(FeelRecord& record) {
    impacts_.observe(record);
    record.frame.fov_degrees = impacts_.fov_degrees(1);
    record.frame.jumped_after = feel::Seconds{std::exchange(jumped_after_, 0.0F)};
}

void Camera::advance(const station::World& world, const Seconds& step, float stopped) {
    const station::Player& player = world.player;
    const bool walks = player.body.grounded && !world.over();
    const float sideways = walks ? dot(player.body.velocity, player.look.right()) : 0;
    impacts_.advance({feel::Seconds{step.real}, feel::Seconds{step.player}, feel::Seconds{stopped}});
    eye_height_ = eased(eye_height_, eye_height(world), 13, step.player);
    step_offset_ = eased(step_offset_, 0, 11, step.player);
    pace_ = eased(pace_, walks ? length(flat(player.body.velocity)) / world.rules.player.walk : 0, 9, step.player);
    rush_ = eased(rush_, player.legs.sprinting && walks ? 1 : 0, 6, step.player);
    lean_ = eased(lean_, sideways * world.content.feel.effects->carriage.lean_degrees, 7, step.player);
    torch_ = eased(torch_, player.flashlight ? 1 : 0, 30, step.real);

    // A critically damped spring, solved exactly.
    constexpr float stiffness = 11;
    const float drive = (dip_speed_ + stiffness * dip_) * step.player;
    const float decay = std::exp(-stiffness * step.player);
    dip_ = (dip_ + drive) * decay;
    dip_speed_ = (dip_speed_ - stiffness * drive) * decay;

    dead_seconds_ += world.tally.outcome == station::Outcome::died ? step.real : 0;
    hurt_ = eased(hurt_, 0, 3.5F, step.real);
    dazzle_ = eased(dazzle_, 0, 7, step.real);
    ring_seconds_ += step.real;
    undrawn_seconds_ += step.real;
}

gfx::Eye Camera::eye(const Scene& scene) const {
    const Preferences& preferences = scene.preferences;
    const content::CarriageDef& carriage = scene.world.content.feel.effects->carriage;
    const float sighted = mix(aim_, aim_before_, scene.lag);
    const float zoom = mix(1, station::figures(scene.world).zoom, sighted * sighted);
    const float bob = pace_ * preferences.head_bob * (1 - 0.7F * sighted);
    const float sway = std::sin(pi * scene.stride) * bob;
    const float fall = fallen(dead_seconds_);

    Vec3 at = scene.shown(scene.world.player.body) + scene.aim.right() * (carriage.sway_metres * sway);
    at.y += mix(eye_height_, 0.22F, fall) + step_offset_ + step_rise_ * scene.lag + dip_ * preferences.head_bob +
            carriage.bob_metres * (std::abs(sway) - 0.6F * bob);

    // The parent node. Through a scope its angles shrink, so that they cover as much of the screen.
    const feel::RigPose jolt = impacts_.head_pose(preferences.shake / zoom);
    const Look look{scene.aim.yaw + jolt.yaw, mix(scene.aim.pitch + jolt.pitch, 14, fall)};
    const float roll = carriage.sway_degrees * sway + lean_ * preferences.head_bob + jolt.roll + 68 * fall;
    const gfx::Transform level{look.right(), look.up(), -look.forward(), at};

    const float kick = impacts_.fov_degrees(preferences.shake);
    const float wide = preferences.field_of_view + kick + carriage.sprint_fov_degrees * rush_ * preferences.head_bob;
    const float fov = 2 * std::atan(std::tan(wide / 2 * gfx::radians_per_degree) / zoom) / gfx::radians_per_degree;
    const Vec2 pixels = scene.graphics.pixels();
    return {.place = level * gfx::Transform::turn({0, 0, 1}, -roll), .fov = fov, .aspect = pixels.x / pixels.y};
}

gfx::Flashlight Camera::flashlight(const Scene& scene) {
    const gfx::Eye& eye = scene.eye();
    // It trails the head, but never so far that the middle of the view is dark.
    const Vec3 behind = (torch_aim_ - eye.forward()) * std::exp(-16 * undrawn_seconds_);
    torch_aim_ = unit(eye.forward() + behind * std::min(1.0F, 0.16F / std::max(length(behind), 1e-6F)));

    const float time = scene.seconds.player;
    const Vec3 tremor{0.004F * std::sin(time * 1.3F) + 0.014F * pace_ * std::sin(pi * scene.stride),
                      0.004F * std::sin(time * 1.9F) + 0.008F * pace_ * std::cos(2 * pi * scene.stride), 0};
    constexpr Vec3 held{-0.19F, -0.17F, 0.02F};  // Within her body's radius, so never inside a wall.
    constexpr float meets_the_aim = 7;
    return {.at = eye.place.point(held),
            .aim = unit(torch_aim_ + eye.place.way(tremor - held / meets_the_aim)),
            .colour = rgb(0xFFF3DE).faded(torch_)};
}

gfx::Post Camera::post(const Scene& scene) const {
    const Preferences& preferences = scene.preferences;
    const station::Player& player = scene.world.player;
    const float ring = saturate(ring_seconds_ / ring_lasts);
    const float heartbeat = 0.85F + 0.15F * std::pow(std::abs(std::sin(scene.seconds.real * 3.9F)), 6.0F);
    const Colour dying = rgb(0x120002).faded(0.62F * saturate((dead_seconds_ - 0.5F) / 1.8F));
    return {.brightness = preferences.brightness,
            .hurt = saturate(hurt_ * content::gain_of(feel_settings(scene.world.content).blink)),
            .low_health = saturate((0.38F - player.health.share()) / 0.28F) * heartbeat,
            .warp = player.warp.depth * preferences.warp_strength * saturate(1 - dead_seconds_),
            .ring = 1 - square(1 - ring),
            .ring_strength = (1 - ring) * preferences.warp_strength,
            .veil = dead_seconds_ > 0 ? dying : rgb(0xFFE2B8).faded(dazzle_ * preferences.flashes()),
            .frame_seconds = undrawn_seconds_};
}

void Camera::place(Scene& scene, std::optional<Look> look) {
    const station::World& world = scene.world;
    const station::Body& body = world.player.body;
    scene.aim = look && !world.over() ? *look : between(look_, look_before_, scene.lag);
    scene.aim = scene.aim + between(recoil_, recoil_before_, scene.lag);
    scene.stride = (body.walked - distance(flat(body.at), flat(body.was)) * scene.lag) / world.rules.player.step_length;
    scene.pace = pace_;
    scene.list.eye = eye(scene);
    scene.list.flashlight = flashlight(scene);
    scene.list.post = post(scene);
    undrawn_seconds_ = 0;
}

}  // namespace gwimun::view::indoors
