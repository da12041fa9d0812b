#include "view/station/hands.hpp"

#include <numbers>

#include "content/feel_effects.hpp"
#include "station/equipment.hpp"
#include "station/geometry.hpp"
#include "view/station/attachments.hpp"
#include "view/station/easing.hpp"
#include "view/station/hud_sights.hpp"
#include "view/station/laser.hpp"

namespace gwimun::view::indoors {
namespace {

using content::Item;
using content::Socket;
using gfx::Transform;
using station::Handling;
using station::World;

constexpr float pi = std::numbers::pi_v<float>;
constexpr std::array clip_names{"idle",         "draw",         "fire",         "shove",     "reload",
                                "reload_empty", "reload_start", "reload_shell", "reload_end"};
constexpr Transform facing_away{{-1, 0, 0}, {0, 1, 0}, {0, 0, -1}, {}};
constexpr Vec3 wrists{0.1F, -0.14F, -0.26F};  // The gun sways about this point of the eye's space.

constexpr float breath_seconds = 3.8F;
constexpr float fade_seconds = 0.12F;
constexpr float use_seconds = 0.55F;
constexpr float ring_seconds = 1.15F;
constexpr float swap_seconds = 0.26F;  // Between the gun and the bandage.
constexpr float flash_seconds = 0.055F;
constexpr float slide_open_at = 0.125F;  // Of the clip `fire`.
constexpr float aimed_recoil = 0.3F;     // The share of the clip's kick that is left down the sights.

struct GunLook {
    float reach;  ///< Metres from the eye at which a wall starts to push it back.
    float flash;  ///< Metres across.
    float light;
    float kick;  ///< The most degrees that one shot twists it.
};
constexpr std::array<GunLook, content::gun_count> looks{{
    {0.7F, 0.2F, 1.5F, 1.5F},
    {1.05F, 0.3F, 1.6F, 1.1F},
    {1.0F, 0.46F, 2.6F, 3},
    {1.15F, 0.44F, 2.6F, 2},
    {0.9F, 0.22F, 1.1F, 2.5F},
}};

float switched(float value, bool on, float rate, float seconds) {
    return eased(value, on ? 1.0F : 0.0F, rate, seconds);
}
float smooth(float share) { return feel::ease(feel::Ease::smoothstep, share); }

Transform head(const World& world) {
    const Look aim = world.player.aim();
    return {aim.right(), aim.up(), -aim.forward(), world.eye()};
}

/// From 0 to 1 as a wall comes in from the gun's reach to the officer's chest.
float crowding(const World& world) {
    const float reach = looks.at(slot(world.player.combat.gun)).reach;
    const auto hit = trace(world, world.eye(), head(world).point({0.1F, -0.06F, -reach}), content::Blocks::shots);
    return hit ? saturate((reach - hit->distance) / (reach - world.player.body.radius)) : 0;
}

bool reaches_out(const World& world, const station::Event& event) {
    using What = station::DoorMoved::What;
    if (const auto* door = std::get_if<station::DoorMoved>(&event)) {
        const bool by_hand = door->what == What::opening || door->what == What::closing;
        return by_hand && world.player.focus == station::Target{station::Target::Kind::door, door->door};
    }
    return std::holds_alternative<station::FixtureUsed>(event) || std::holds_alternative<station::Took>(event) ||
           std::holds_alternative<station::Refused>(event);
}

/// The middle of an attachment's front, with +Z forward. Its model has the axes of a bone.
Transform front_of(const gfx::Model& part) {
    const Vec3 middle = part.bounds().centre();
    return {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}, {middle.x, part.bounds().low.y, middle.z}};
}

/// Out of the bottom of the picture, by a share.
Transform lowered(float share) {
    return Transform::at({0, -0.3F * smooth(share), 0}) * Transform::turn({1, 0, 0}, -22 * smooth(share));
}

/// Brings the sights to the eye, and steadies whatever the gun is doing.
void sight(const gfx::Model& gun, gfx::Posture& pose, float share, bool firing) {
    const gfx::Posture aimed = gun.sample("aim", 0);
    for (const std::string_view name : {"hold", "gun", "arm.L", "arm.R"}) {
        const std::size_t bone = gun.bone(name);
        pose[bone] = blend(pose[bone], aimed[bone], firing && name == "gun" ? share * (1 - aimed_recoil) : share);
    }
}

}  // namespace

Hands::Hands(const World& world, gfx::Library& library)
    : bell_(library.model("guns/bell_hand")),
      bandage_(library.model("guns/dressing_hands")),
      gun_(world.player.combat.gun),
      trailing_(world.player.look) {
    for (const content::Gun gun : content::all_guns) {
        guns_.at(slot(gun)) = &library.model(std::string("guns/") + name_of(gun));
        for (const Item part : {Item::scope, Item::suppressor, Item::laser}) {
            const std::string name = fitted_model(gun, part);
            attachments_.at(slot(gun)).at(slot(socket_of(part))) = name.empty() ? nullptr : &library.model(name);
        }
    }
}

void Hands::follow(const World& world) {
    const station::Combat& combat = world.player.combat;
    if (combat.handling != playing_.handling || combat.spell.began != began_) {
        // A shot must snap, and one gun's pose means nothing to another.
        fading_ = combat.gun == gun_ && combat.handling != Handling::fire ? 1 : 0;
        left_behind_ = playing_;
    }
    playing_ = {combat.handling, combat.spell.progress(world.clocks.player.now)};
    began_ = combat.spell.began;
    gun_ = combat.gun;
    aim_before_ = std::exchange(aim_, combat.aim);

    for (const station::Event& event : world.events) {
        if (std::holds_alternative<station::GunFired>(event)) {
            since_flash_ = station::figures(world).flash ? 0 : since_flash_;
            dressing_ = 0;
            flash_ = static_cast<int>(random_.below(1000));
            kick_ += Vec2{random_.between(-0.4F, 0.4F), random_.between(-1, 1)} *
                     (looks.at(slot(gun_)).kick * content::gain_of(feel_settings(world.content).sprite_offset));
        } else if (std::holds_alternative<station::DryFired>(event)) {
            kick_.y += 2;
        } else if (const auto* warp = std::get_if<station::Warped>(&event)) {
            ring_ = warp->stage == station::Warped::Stage::began ? 0 : ring_;
        } else if (use_ >= 1 && reaches_out(world, event)) {
            use_ = 0;
        }
    }
    if (use_ >= 1 && world.player.held_for > 0) {
        use_ = 0;
    }
}

void Hands::advance(const World& world, const Seconds& step) {
    const station::Player& player = world.player;
    const bool idle = player.combat.handling == Handling::idle;
    const float seconds = step.player;
    breath_ = std::fmod(breath_ + seconds / breath_seconds, 1.0F);
    fading_ = saturate(fading_ - seconds / fade_seconds);
    use_ = std::min(use_ + seconds / use_seconds, player.held_for > 0 ? std::max(use_, 0.45F) : 1);
    ring_ = saturate(ring_ + step.real / ring_seconds);
    since_flash_ += seconds;
    dressing_ = saturate(dressing_ + (player.dressing.going ? seconds : -seconds) / swap_seconds);
    wound_ = dressing_ > 0 ? wound_ + seconds / winding_seconds : 0;
    kick_ = kick_ * std::exp(-9 * seconds);

    at_ease_ = switched(at_ease_, idle, idle ? 9 : 30, seconds);
    left_free_ = switched(left_free_, player.combat.handling < Handling::shove, 16, seconds);
    sprint_ = switched(sprint_, player.legs.sprinting, player.legs.sprinting ? 8 : 14, seconds);
    reloading_ = switched(reloading_, player.combat.reloading(), 9, seconds);
    crouch_ = switched(crouch_, player.legs.crouched, 8, seconds);
    tucked_ = eased(tucked_, crowding(world), 10, seconds);
    dropped_ = switched(dropped_, world.tally.outcome == station::Outcome::died, 4, step.real);
    velocity_ = mix(head(world).inverse().way(player.body.velocity), velocity_, std::exp(-9 * seconds));
    undrawn_seconds_ += step.real;
}

const gfx::Model& Hands::model(const World& world) const { return *guns_.at(slot(world.player.combat.gun)); }

const gfx::Model* Hands::fitted(const World& world, Socket socket) const {
    const station::Combat& combat = world.player.combat;
    return combat.has(socket) ? attachments_.at(slot(combat.gun)).at(slot(socket)) : nullptr;
}

gfx::Posture Hands::acting(const World& world, Playing playing) const {
    const gfx::Model& gun = model(world);
    const char* clip = clip_names.at(static_cast<std::size_t>(playing.handling));
    // A mod may load any gun by the shell or by the magazine, whichever its model shows.
    if (!gun.has_clip(clip)) {
        return gun.sample(gun.has_clip("reload") ? "reload" : "reload_shell", playing.progress);
    }
    return gun.sample(clip, playing.handling == Handling::idle ? breath_ : playing.progress);
}

float Hands::bell_raised() const { return left_free_ * smooth(std::min(ring_, 1 - ring_) * 7); }

gfx::Posture Hands::posture(const World& world, Playing playing, float stride) const {
    const gfx::Model& gun = model(world);
    gfx::Posture pose = acting(world, playing);
    const auto layer = [&](std::string_view clip, float progress, std::string_view root, float share) {
        if (share > 0.001F) {
            gun.blend_branch(pose, gun.sample(clip, progress), root, share);
        }
    };
    if (fading_ > 0) {
        pose = blend(std::move(pose), acting(world, left_behind_), smooth(fading_));
    }
    layer("sprint", stride / 2 - std::floor(stride / 2), "gun", smooth(sprint_) * at_ease_);
    layer("use", use_, "gun", at_ease_ * (1 - aim_) * smooth(std::min(use_, 1 - use_) * 8));
    layer("one_handed", 0, "hand.L", bell_raised());

    const bool cycling = playing.handling == Handling::fire && playing.progress < slide_open_at;
    if (world.player.combat.loaded() == 0 && gun.has_clip("empty") && !cycling) {
        const bool clip_shows_it = playing.handling == Handling::reload_empty;
        layer("empty", 0, gun.has_bone("slide") ? "slide" : "bolt", clip_shows_it ? 0 : 1);
    }
    return pose;
}

Vec3 Hands::socket(const World& world, std::string_view name) const {
    gfx::Posture pose = posture(world, playing_, 0);
    sight(model(world), pose, smooth(aim_), playing_.handling == Handling::fire);
    gfx::Eye eye = eye_;
    eye.place = head(world);
    const gfx::Model* suppressor = name == "muzzle" ? fitted(world, Socket::muzzle) : nullptr;
    const Vec3 end = suppressor != nullptr ? front_of(*suppressor).origin : Vec3{};
    return eye.from_hands(facing_away.point(model(world).socket(pose, name).point(end)));
}

Transform Hands::carried(const Scene& scene, float sighted) {
    const content::CarriageDef& carriage = scene.world.content.feel.effects->carriage;
    const Vec2 behind{std::remainder(trailing_.yaw - scene.aim.yaw, 360.0F), trailing_.pitch - scene.aim.pitch};
    const Vec2 sway = limited(behind * std::exp(-14 * std::exchange(undrawn_seconds_, 0)), carriage.gun_lag_degrees);
    trailing_ = scene.aim + Look{sway.x, sway.y};

    const float loose = 1 - sighted;
    const float bob = carriage.gun_bob * std::min(scene.pace, 1.2F) * (1 - 0.92F * sighted) *
                      mix(0.4F, 1, scene.preferences.head_bob);
    const float swing = std::sin(pi * scene.stride) * bob;
    const float tuck = smooth(tucked_) * loose * left_free_;
    Vec3 shift = Vec3{-0.012F, -0.006F, 0.012F} * crouch_ - velocity_ * 0.0032F;
    shift = shift * loose + Vec3{0.007F * swing, 0.008F * (std::abs(swing) - bob), 0};
    shift += Vec3{0.01F, -0.03F, 0.07F} * tuck + Vec3{0.1F, -0.5F, 0} * dropped_;
    shift += Vec3{0.045F, -0.06F, -0.02F} * (smooth(reloading_) * loose);  // Or it would hide what is coming at her.
    shift.y -= 0.012F * std::sin(pi * sighted);

    const float lag = carriage.gun_lag * (1 - 0.88F * sighted);
    const float left = -sway.x * lag + kick_.x * (1 - 0.7F * sighted) + 0.5F * swing + 24 * tuck * at_ease_;
    const float up = sway.y * lag - 7 * tuck * at_ease_ - 35 * dropped_;
    const float roll = (0.35F * sway.x - 0.8F * velocity_.x + 7 * crouch_) * loose + kick_.y + 0.7F * swing;
    return Transform::at(wrists + shift) * Transform::turn({0, 1, 0}, left) * Transform::turn({1, 0, 0}, up) *
           Transform::turn({0, 0, 1}, roll) * Transform::at(-wrists) * facing_away;
}

void Hands::draw_flash(const Scene& scene, const Transform& muzzle) const {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const float strength = (1 - square(since_flash_ / flash_seconds)) * scene.preferences.flashes();
    // Down the sights it is smaller, or it would hide the target.
    const float size =
        looks.at(slot(gun_)).flash * (0.8F + 0.004F * static_cast<float>(flash_ % 100)) * mix(1, 0.6F, aim_);
    const gfx::QuadStyle burning{.tint = Colour{}.faded(strength), .additive = 0.85F};
    const Vec3 along = -muzzle.y;  // Bones keep the axes that they were sculpted in.

    const Transform ahead = Transform::at(muzzle.origin + along * (0.2F * size));
    const Vec3 half = along * (0.9F * size);
    std::vector<gfx::Quad>& quads = scene.list.hand_quads;
    quads.push_back(quad_at(atlas["fx/glow"].still(), ahead, size * 2.2F,
                            {.tint = rgb(0xFF9A40).faded(0.45F * strength), .additive = 1}));
    quads.push_back({&atlas["station/flash_side"].frame(flash_), muzzle.origin + half, half,
                     unit(cross(muzzle.origin, along)) * (0.4F * size), burning});
    quads.push_back(
        quad_at(atlas["station/flash"].frame(flash_ / 4), ahead, size, burning, static_cast<float>(flash_)));
}

void Hands::draw_attachments(const Scene& scene, const Transform& muzzle) const {
    for (const Socket socket : {Socket::optic, Socket::muzzle, Socket::rail}) {
        if (const gfx::Model* part = fitted(scene.world, socket)) {
            scene.list.hands.push_back({.model = part, .place = muzzle, .gloss = 0.3F});
        }
    }
    if (const gfx::Model* laser = fitted(scene.world, Socket::rail)) {
        draw_laser(scene, muzzle * front_of(*laser));
    }
}

void Hands::draw(const Scene& scene) {
    const World& world = scene.world;
    const station::Combat& combat = world.player.combat;
    const float sighted = smooth(mix(aim_, aim_before_, scene.lag));
    const Transform held = carried(scene, sighted);
    const Transform place = lowered(2 * dressing_) * held;
    eye_ = scene.eye();
    if (since_flash_ < 2 * flash_seconds) {
        const float power = looks.at(slot(gun_)).light * square(1 - since_flash_ / (2 * flash_seconds));
        // No further out than her own body reaches, so that it is never beyond a wall.
        scene.list.lights.push_back({.at = eye_.place.point({0, 0.12F, -world.player.body.radius}),
                                     .colour = rgb(0xFFB868).faded(power * scene.preferences.flashes()),
                                     .reach = 9});
    }
    if (dropped_ > 0.95F) {
        return;
    }
    if (dressing_ > 0.5F) {
        scene.list.hands.push_back({.model = &bandage_,
                                    .place = lowered(2 - 2 * dressing_) * held,
                                    .posture = bandage_.sample("wind", wound_ - std::floor(wound_))});
        return;
    }
    if (scope_cover(world) >= 1) {
        if (combat.has(Socket::rail)) {
            draw_laser_dot(scene);
        }
        return;
    }

    const gfx::Model& gun = model(world);
    gfx::Posture pose =
        posture(world, {combat.handling, scene.progress(combat.spell, world.clocks.player)}, scene.stride);
    sight(gun, pose, sighted, combat.handling == Handling::fire);
    const Transform muzzle = place * gun.socket(pose, "muzzle");
    if (since_flash_ < flash_seconds) {
        draw_flash(scene, muzzle);
    }
    draw_attachments(scene, muzzle);
    scene.list.hands.push_back({.model = &gun, .place = place, .posture = std::move(pose), .gloss = 0.3F});
    if (ring_ < 1 && left_free_ > 0.05F) {
        const Transform bell = Transform::at({0, 0.45F * (left_free_ - 1), 0}) * place;
        scene.list.hands.push_back(
            {.model = &bell_, .place = bell, .posture = bell_.sample("ring", ring_), .gloss = 0.4F});
    }
}

}  // namespace gwimun::view::indoors
