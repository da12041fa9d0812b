#include "view/station/effects_casings.hpp"

#include "station/geometry.hpp"

namespace gwimun::view::indoors {
namespace {

using content::Footing;
using content::Gun;
using station::World;

constexpr float gravity = 9.8F;
constexpr float rests_below = 0.45F;  // Metres a second, off the floor.
constexpr float drawn_scale = 1.3F;   // At its true size a pistol's case is under a pixel on the floor.
constexpr float longest_step = 1.0F / 60;
constexpr float drawn_within = 12;

struct Calibre {
    const char* model;
    float radius;
    Vec3 thrown;  ///< Metres a second: right, up and forward.
};
constexpr std::array<Calibre, content::gun_count> calibres{{
    {"guns/casing_pistol", 0.005F, {1.5F, 1.7F, 0.35F}},
    {"guns/casing_rifle", 0.005F, {2.1F, 1.4F, 0.9F}},
    {"guns/casing_shotgun", 0.011F, {1.4F, 1.5F, 0.7F}},
    {"guns/casing_sniper", 0.006F, {1.2F, 1.7F, 0.5F}},
    {"guns/casing_launcher", 0.021F, {-0.5F, 0, 0.6F}},
}};

std::string_view sound_of(Gun gun, Footing footing) {
    if (footing == Footing::water) {
        return "casing_water";
    }
    if (footing == Footing::carpet) {
        return "casing_soft";
    }
    if (gun == Gun::shotgun || gun == Gun::launcher) {
        return "casing_shell";
    }
    return footing == Footing::metal ? "casing_metal" : "casing_hard";
}

Footing footing_of(const World& world, const station::Hit& hit) {
    if (hit.solid != no_index && world.building.solids[hit.solid].part == content::Solid::Part::floor) {
        return world.footing(world.building.solids[hit.solid].room);
    }
    return hit.material == content::Material::metal ? Footing::metal : Footing::concrete;
}

}  // namespace

void Casings::eject(const World& world, Gun gun, Vec3 port) {
    const Look aim = world.player.aim();
    const Vec3 thrown = calibres.at(slot(gun)).thrown;
    Vec3 velocity = world.player.body.velocity + aim.forward() * thrown.z;
    velocity += aim.right() * (thrown.x * random_.between(0.8F, 1.2F));
    velocity += aim.up() * (thrown.y * random_.between(0.8F, 1.2F));
    // With her face to a wall, the port is drawn beyond it.
    const auto wall = trace(world, world.eye(), port, content::Blocks::shots);
    const Vec3 from = wall ? wall->at + wall->normal * 0.03F : port;
    casings_.add({gun, from, velocity, aim, {random_.between(700, 1500), random_.between(-500, 500)}});
}

std::optional<Casings::Bounce> Casings::fly(const World& world, Casing& casing, float seconds) {
    const Vec3 to = casing.at + raised(casing.velocity, -gravity * seconds / 2) * seconds;
    const auto hit = trace(world, casing.at, to, content::Blocks::shots);
    casing.velocity.y -= gravity * seconds;
    casing.lie = casing.lie + Look{casing.spin.yaw * seconds, casing.spin.pitch * seconds};
    if (!hit) {
        casing.at = to;
        return std::nullopt;
    }

    const Footing footing = footing_of(world, *hit);
    const float spring = footing == Footing::carpet ? 0.14F : random_.between(0.25F, 0.42F);
    const Vec3 into = hit->normal * dot(casing.velocity, hit->normal);
    casing.velocity = (casing.velocity - into) * 0.5F - into * spring;
    casing.at = hit->at + hit->normal * (calibres.at(slot(casing.gun)).radius * drawn_scale);
    casing.spin = {random_.between(-900, 900), random_.between(-900, 900)};
    const bool sank = footing == Footing::water;
    if (sank || (hit->normal.y > 0.5F && casing.velocity.y < rests_below)) {
        casing.resting = true;
        casing.lie.pitch = 0;
    }
    if (++casing.bounces > 3) {
        return std::nullopt;
    }
    return Bounce{hit->at, sound_of(casing.gun, footing), 1 / static_cast<float>(casing.bounces), sank};
}

std::vector<Casings::Bounce> Casings::advance(const World& world, float seconds) {
    std::vector<Bounce> bounces;
    const int steps = static_cast<int>(std::ceil(seconds / longest_step));
    for (Casing& casing : casings_) {
        for (int step = 0; step < steps && !casing.resting; ++step) {
            if (const auto bounce = fly(world, casing, seconds / static_cast<float>(steps))) {
                bounces.push_back(*bounce);
            }
        }
    }
    casings_.remove_if([&](const Casing& casing) {
        const bool left_in_shaft = world.lift.moving && station::car(world).grown(0.2F).contains(casing.at);
        return casing.resting ? left_in_shaft : casing.at.y < -3 * content::storey;
    });
    return bounces;
}

void Casings::draw(const Scene& scene) const {
    for (const Casing& casing : casings_) {
        if (within(casing.at, scene.eye().position(), drawn_within)) {
            const gfx::Transform place = gfx::Transform::along(casing.at, casing.lie.forward());
            scene.list.models.push_back({.model = &scene.library.model(calibres.at(slot(casing.gun)).model),
                                         .place = place * gfx::Transform::scale(drawn_scale),
                                         .flash = rgb(0xC89A48).faded(casing.bounces == 0 ? 0.16F : 0),
                                         .gloss = 0.9F,
                                         .casts_shadow = false});
        }
    }
}

}  // namespace gwimun::view::indoors
