#include "view/station/effects.hpp"

#include "station/equipment.hpp"
#include "view/station/effects_blood.hpp"
#include "view/station/effects_kinds.hpp"
#include "view/station/elements.hpp"
#include "view/station/hands.hpp"
#include "view/station/plume.hpp"
#include "view/station/toads.hpp"

namespace gwimun::view::indoors {
namespace {

using content::Blocks;
using content::Footing;
using content::Gun;
using content::Material;
using station::World;

constexpr Colour firelight = rgb(0xFF8C38);
constexpr Colour rage_red = rgb(0xFF4A28);
constexpr float tracer_speed = 130;
constexpr float tracer_length = 3.5F;
constexpr float seal_burns = 3.6F;         // Seconds.
constexpr float launcher_drops_at = 0.4F;  // Of its reload, when the hand with the old case is out of sight.

struct ShotLook {
    float ejects_at;  ///< The share of the clip `fire` at which the action is open.
    float tracer;     ///< Its width.
    float hole;
    float impact;  ///< Scales what one bullet or pellet throws up.
    int puffs;
};
constexpr std::array<ShotLook, content::gun_count> looks{{
    {0, 0.014F, 0.15F, 0.9F, 2},
    {0, 0.02F, 0.17F, 1, 1},
    {0.54F, 0.009F, 0.12F, 0.55F, 4},
    {0.56F, 0.035F, 0.26F, 1.7F, 4},
    {0, 0, 0, 0, 5},
}};

int times(int count, float size) { return static_cast<int>(std::ceil(static_cast<float>(count) * size)); }

bool in_water(const World& world, Vec3 at) {
    const Index room = world.building.room_at(raised(at, 0.05F));
    return room != no_index && world.footing(room) == Footing::water &&
           at.y < world.building.rooms[room].box.low.y + 0.05F;
}

float clear_for(const World& world, Vec3 from, Vec3 way, float most) {
    const auto hit = trace(world, from, from + way * most, Blocks::shots);
    return hit ? hit->distance : most;
}

void draw_grenade(const Scene& scene, const station::Grenade& grenade) {
    // The rules launch it from the eye. It is drawn leaving the muzzle, and joins its true path.
    const float aside = (1 - scene.world.player.combat.aim) * saturate(1 - grenade.flown / 6);
    const Vec3 at = scene.shown(grenade.at, grenade.velocity) + scene.eye().place.way({0.09F, -0.1F, 0}) * aside;
    if (within(at, scene.eye().position(), 0.9F)) {
        return;  // It is still in the barrel.
    }
    scene.list.models.push_back({.model = &scene.library.model("guns/grenade"),
                                 .place = gfx::Transform::along(at, grenade.velocity) * gfx::Transform::scale(1.4F),
                                 .casts_shadow = false});
    scene.list.sprite(scene.graphics.atlas["fx/glow"].still(), at - unit(grenade.velocity) * 0.07F, 0.28F,
                      shining(firelight));
    scene.list.lights.push_back({.at = at, .colour = firelight.faded(0.4F), .reach = 3});
}

/// Flames climb the shrine and sink with it, and it smokes for a while after.
void draw_burning(const Scene& scene, Vec3 foot, float seconds) {
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const float progress = seconds / seal_burns;
    const float blaze = saturate(progress * 8) * saturate((1 - progress) * 2.2F);
    Plume{.at = raised(foot, 0.3F + blaze),
          .scatter = {0.15F, 0.1F, 0.15F},
          .travel = {0, 1.6F, 0},
          .count = 6,
          .life = 2.4F,
          .width = {0.4F, 1.2F},
          .style = {.tint = rgb(0x6A625C).faded(0.6F * saturate(progress * 3) * saturate(3 - progress)), .lit = 0.9F}}
        .draw(scene.list, atlas["station/smoke"], seconds);
    if (blaze <= 0) {
        return;
    }
    for (const float tongue : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F}) {
        const Vec3 at = foot + at_height(direction(tongue * 137) * 0.24F, 0.26F * tongue * blaze);
        stand(scene.list, atlas["station/fire"].looped(seconds + tongue * 0.23F), at,
              Vec2{0.75F, 1.25F} * (blaze * (1 - 0.08F * tongue)), {.additive = 0.6F});
    }
    Plume{.at = raised(foot, 0.8F),
          .scatter = {0.4F, 0.6F, 0.4F},
          .travel = {0, 1.8F, 0},
          .count = 26,
          .life = 1.3F,
          .width = {0.05F, 0.015F},
          .style = shining(firelight.faded(blaze))}
        .draw(scene.list, atlas["fx/ember"], seconds);
    const float flicker = 1 + 0.14F * std::sin(seconds * 23) * std::sin(seconds * 9);
    scene.list.lights.push_back(
        {.at = raised(foot, 1.3F), .colour = firelight.faded(2.2F * blaze * flicker), .reach = 8});
}

/// A named that rages stands in a whirl of flames.
void draw_rage(const Scene& scene, const station::Actor& named) {
    constexpr int flames = 7;
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const Vec3 feet = scene.shown(named.body);
    const float seconds = scene.seconds.world;
    for (int flame = 0; flame < flames; ++flame) {
        const auto number = static_cast<float>(flame);
        const Vec3 at = feet + at_height(direction(360.0F / flames * number + seconds * 110) * 0.95F, 0);
        // Those at her face would blind her, and only those behind it are tall.
        const float shown = saturate(distance(flat(at), flat(scene.eye().position())) - 0.8F);
        stand(scene.list, atlas["station/fire"].looped(seconds + number * 0.23F), at,
              {0.75F, dot(at - feet, scene.eye().forward()) > 0 ? 2.6F : 1.1F},
              {.tint = rage_red.faded(shown), .additive = 0.7F});
    }
    Plume{.at = raised(feet, 1),
          .scatter = {0.6F, 0.8F, 0.6F},
          .travel = {0, 2.2F, 0},
          .count = 20,
          .life = 0.9F,
          .width = {0.09F, 0.02F},
          .style = shining(rage_red)}
        .draw(scene.list, atlas["fx/ember"], seconds);
    scene.list.lights.push_back(
        {.at = raised(feet, 0.8F), .colour = rage_red.faded(0.8F + 0.2F * std::sin(seconds * 11)), .reach = 5});
}

}  // namespace

void Effects::follow(const World& world, const Hands& hands) {
    const auto fired = [](const station::Event& event) { return std::holds_alternative<station::GunFired>(event); };
    if (std::ranges::any_of(world.events, fired)) {
        muzzle_ = hands.socket(world, "muzzle");
    }
    for (const station::Event& event : world.events) {
        std::visit([&](const auto& fact) { this->show(world, fact); }, event);
    }

    const Gun gun = world.player.combat.gun;
    if (world.clocks.player.now >= ejects_at_) {
        ejects_at_ = never;
        casings_.eject(world, gun, raised(hands.socket(world, "port"), gun == Gun::launcher ? -0.45F : 0));
    }
    for (const station::Grenade& grenade : world.grenades) {
        constexpr float puffs_per_metre = 2.5F;
        if (grenade.flown > 1 && random_.chance(puffs_per_metre * length(grenade.velocity) * world.clocks.world.dt())) {
            particles_.add(kinds::trail, {.at = grenade.at - unit(grenade.velocity) * 0.4F, .scatter = 0.25F});
        }
    }
}

void Effects::show(const World& world, const station::GunFired& shot) {
    const ShotLook& look = looks.at(slot(shot.gun));
    const Vec3 blown = world.player.aim().forward() * 2 + world.player.body.velocity;
    particles_.add(kinds::gun_smoke, {.at = muzzle_,
                                      .velocity = blown,
                                      .scatter = 0.5F,
                                      .count = look.puffs,
                                      .size = 0.8F + 0.2F * static_cast<float>(look.puffs)});
    if (shot.gun != Gun::launcher) {
        ejects_at_ = world.clocks.player.now + scaled(world.rules.gun(shot.gun).interval, look.ejects_at);
    }
    if (shot.gun > Gun::rifle && station::figures(world).flash) {
        particles_.add(kinds::spark,
                       {.at = muzzle_, .velocity = blown * 5, .scatter = 2.2F, .count = 7, .size = 0.45F});
    }
}

void Effects::show(const World& world, const station::Reloaded& reload) {
    const station::Spell& spell = world.player.combat.spell;
    if (reload.gun == Gun::launcher && reload.stage == station::Reloaded::Stage::magazine_out) {
        ejects_at_ = spell.began + scaled(spell.ends - spell.began, launcher_drops_at);
    }
}

void Effects::show(const World& /*world*/, const station::GunDrawn& /*drawn*/) { ejects_at_ = never; }

void Effects::show(const World& world, const station::BulletFlew& bullet) {
    const ShotLook& look = looks.at(slot(bullet.gun));
    if (!within(bullet.from, bullet.to, 2)) {
        tracers_.add({muzzle_, unit(bullet.to - muzzle_), distance(muzzle_, bullet.to), look.tracer,
                      std::min(tracer_length, distance(muzzle_, bullet.to)) * random_.between(0.6F, 1)});
    }
    if (bullet.normal == Vec3{}) {
        return;
    }
    if (bullet.normal.y > 0.5F && in_water(world, bullet.to)) {
        splash(bullet.to, look.impact);
        return;
    }
    const station::Hit hit{0, bullet.to, bullet.normal, bullet.material, bullet.solid, bullet.door};
    marks_.add_hole(world, hit, look.hole);
    chip(world, hit, look.impact);
}

void Effects::chip(const World& world, const station::Hit& hit, float size) {
    const Vec3 at = hit.at + hit.normal * 0.06F;
    const float floor = floor_under(world, at);
    const auto throw_up = [&](const ParticleKind& kind, int count, float speed, Colour tint) {
        particles_.add(kind, {at, hit.normal * speed, 0.7F * speed, times(count, size), std::sqrt(size), tint, floor});
    };
    switch (hit.material) {
        case Material::concrete:
            throw_up(kinds::dust, 2, 1.7F, rgb(0x8E8C88));
            throw_up(kinds::chip, 6, 2.6F, rgb(0x746E64));
            throw_up(kinds::spark, 2, 4, {});
            break;
        case Material::metal:
            throw_up(kinds::glint, 1, 0, {});
            throw_up(kinds::spark, 11, 4.2F, {});
            throw_up(kinds::dust, 1, 0.6F, rgb(0x707070).faded(0.6F));
            particles_.flare({.at = at + hit.normal * 0.15F, .colour = rgb(0xFFC070).faded(0.7F), .reach = 2}, 0.2F);
            break;
        case Material::wood:
            throw_up(kinds::splinter, 8, 3.2F, rgb(0xD0A468));
            throw_up(kinds::chip, 3, 2, rgb(0x9A7040));
            throw_up(kinds::dust, 1, 1.1F, rgb(0xB09468));
            break;
        case Material::glass:
            throw_up(kinds::chip, 10, 1.8F, rgb(0xD8F4FF));
            throw_up(kinds::dust, 1, 0.7F, rgb(0xD8F4FF).faded(0.5F));
            break;
        case Material::cloth:
            throw_up(kinds::dust, 2, 0.9F, rgb(0xA8A49C));
            throw_up(kinds::chip, 3, 1.2F, rgb(0xE0DCD0));
            break;
    }
}

void Effects::splash(Vec3 at, float size) {
    particles_.add(kinds::splash, {.at = at, .size = size});
    particles_.add(kinds::ripple, {.at = at, .size = size});
    particles_.add(kinds::drop,
                   {raised(at, 0.05F), {0, 3 * std::sqrt(size), 0}, 1.1F, times(5, size), 0.8F, rgb(0xB8D0D4)});
}

void Effects::show(const World& world, const station::ActorHurt& hurt) {
    // It starts a little before the body, or the body would hide it.
    const Vec3 at = hurt.at - hurt.way * 0.15F;
    const bool blunt = hurt.source == Id::player && hurt.weapon == station::Weapon::shove;
    if (blunt) {
        particles_.add(kinds::dust, {.at = at, .scatter = 1, .count = 2, .tint = rgb(0xA8A49C)});
        return;
    }
    // Bark, plate and trees do not bleed.
    if (const station::Actor* victim = world.find(hurt.who.id);
        victim != nullptr && victim->breed != no_index &&
        (victim->mind.shield > 0 || world.breed(victim->breed).rooted())) {
        const bool plate = victim->mind.shield > 0 && element_of(world.breed(victim->breed)) != content::Element::wood;
        chip(world, {0, at, -hurt.way, plate ? Material::metal : Material::wood}, 1.5F);
        return;
    }
    const bool head = hurt.zone == content::HitZone::head;
    const float harm = std::clamp(std::sqrt(static_cast<float>(hurt.amount) / 30), 0.7F, 1.7F);
    const float size = harm * (hurt.armoured && !head ? 0.55F : 1);
    const float floor = hurt.who.at.y;
    if (hurt.armoured) {
        particles_.add(kinds::glint, {.at = at, .tint = rgb(0xB8D8FF)});
        particles_.add(kinds::spark, {at, hurt.way * -2.5F, 4, 8, 1, rgb(0xD8ECFF), floor});
    }
    particles_.add(kinds::spray, {at, hurt.way * -0.8F, 0.4F, head ? 3 : 1, size, blood, floor});
    particles_.add(kinds::drop, {at, raised(hurt.way * -1.2F, 1), 1.8F, times(5, size), 1, blood, floor});
    particles_.add(kinds::drop, {hurt.at, raised(hurt.way * 4.5F, 1), 1.6F, times(7, size), 1.3F, blood, floor});
    if (head) {
        particles_.add(kinds::dust, {at, raised(hurt.way, 1.5F), 1, 2, 1.3F, blood, floor});
        particles_.add(kinds::chip, {at, raised(hurt.way * 1.5F, 2.6F), 2.2F, 7, 1.2F, rgb(0xE0CCB4), floor});
    }
    if (head || random_.chance(0.5F * size)) {
        marks_.add_stain(world, hurt.at, raised(hurt.at + hurt.way * 2.6F, -0.4F), "station/blood_stain", 0.65F * size,
                         dried_blood);
    }
    const Vec3 lands = hurt.at + hurt.way * random_.between(0.2F, 1.1F);
    if (random_.chance(0.4F) && in_line_of_fire(world, hurt.at, lands) && !in_water(world, hurt.who.at)) {
        marks_.add_stain(world, lands, raised(lands, -3), "station/blood_stain", 0.5F * size, dried_blood);
    }
}

void Effects::show(const World& world, const station::ActorDied& death) {
    const Vec3 feet = death.who.at;
    if (death.who.breed != no_index && world.breed(death.who.breed).conjured) {
        return;
    }
    if (in_water(world, feet)) {
        splash(feet, 2);
    } else {
        marks_.add_stain(world, raised(feet, 0.3F), raised(feet, -1), "station/blood_stain", 1.3F, dried_blood);
    }
}

void Effects::show(const World& world, const station::Exploded& blast) {
    constexpr int fireballs = 6;
    constexpr float fire_fills = 0.8F;  // Of its picture's width.
    const float radius = blast.radius;
    Vec3 heart = blast.at;
    for (const Vec3 way : {skyward, -skyward, Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
        const float room = 0.3F * radius;
        const Vec3 from = blast.at - way * 0.02F;
        heart -= way * (0.6F * (room - clear_for(world, from, way, room)));
        marks_.add_stain(world, from, from + way * room, "station/scorch", 0.7F * radius, Colour{}.faded(0.9F));
    }
    const float floor = floor_under(world, heart);
    particles_.flare({.at = heart, .colour = firelight.faded(16), .reach = 4 * radius}, 1.5F);
    particles_.add(kinds::fireball, {.at = heart, .size = 1.5F * radius});

    // The outer edge of each fireball stops where the damage does, or at a wall.
    const float first = random_.between(0, 360);
    for (int number = 0; number < fireballs; ++number) {
        const Vec3 way =
            Look{first + 360.0F / fireballs * static_cast<float>(number), random_.between(-4, 24)}.forward();
        const float reach = clear_for(world, heart, way, radius);
        const float width = 0.95F * mix(reach, radius, 0.5F);
        const Vec3 travel = way * std::max(0.0F, reach - fire_fills * width / 2);
        particles_.add(kinds::fireball, {.at = heart, .velocity = travel * kinds::fireball.drag, .size = width});
        particles_.add(kinds::soot,
                       {.at = heart, .velocity = travel * (0.55F * kinds::soot.drag), .size = 0.8F * width});
    }
    if (heart.y - floor < radius / 2) {
        particles_.add(kinds::shockwave, {.at = at_height(flat(blast.at), floor), .size = 2 * radius});
    }
    if (blast.weapon == station::Weapon::toad) {
        splatter(world, blast, particles_, marks_);
    }
    particles_.add(kinds::spark, {heart, {0, 2, 0}, 3.6F * radius, 44, 2.4F, {}, floor});
    particles_.add(kinds::chip, {heart, {0, 3, 0}, 1.7F * radius, 30, 2.6F, rgb(0x585048), floor});
    particles_.add(kinds::ember, {heart, {0, 2, 0}, 2.2F * radius, 40, 1, {}, floor});
    if (const Vec3 below = at_height(flat(heart), floor); in_water(world, below)) {
        splash(below, radius);
    }
}

void Effects::show(const World& /*world*/, const station::PhaseBegan& phase) {
    const Vec3 feet = phase.who.at;
    particles_.flare({.at = raised(feet, 1.4F), .colour = rage_red.faded(5), .reach = 9}, 0.8F);
    particles_.add(kinds::shockwave, {.at = feet, .size = 7});
    particles_.add(kinds::ember, {raised(feet, 1.3F), {0, 2, 0}, 7, 40, 1.4F, rage_red, feet.y});
}

void Effects::show(const World& /*world*/, const station::GrenadeBounced& bounce) {
    particles_.add(kinds::spark, {.at = bounce.at, .scatter = 3, .count = 5});
}

void Effects::show(const World& world, const station::Stepped& step) {
    if (step.footing == Footing::water && within(step.who.at, world.eye(), 20)) {
        splash(step.who.at, std::clamp(step.noise / 10, 0.45F, 1.0F));
    }
}

void Effects::show(const World& world, const station::Landed& landing) {
    if (landing.footing == Footing::water) {
        splash(world.player.body.at, 1.8F);
    }
}

void Effects::show(const World& world, const station::DoorMoved& door) {
    using What = station::DoorMoved::What;
    if (door.what != What::battered && door.what != What::burst) {
        return;
    }
    const content::OpeningDef& opening = world.building.openings[door.door];
    const Material material = opening.leaf == no_index ? Material::metal : world.building.props[opening.leaf].material;
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 out = at_height(opening.normal * side, 0);
        chip(world, {0, opening.middle() + out * 0.05F, out, material}, door.what == What::burst ? 3 : 1);
    }
}

void Effects::advance(const World& world, const Seconds& step) {
    particles_.advance(step.world);
    for (Tracer& tracer : tracers_) {
        tracer.flown += tracer_speed * step.world;
    }
    tracers_.remove_if([](const Tracer& tracer) { return tracer.flown - tracer_length >= tracer.length; });
    for (const Casings::Bounce& bounce : casings_.advance(world, step.world)) {
        sound_.play_at(bounce.sound, {bounce.at.x, bounce.at.y, bounce.at.z}, bounce.gain);
        if (bounce.sank) {
            splash(bounce.at, 0.3F);
        }
    }
}

void Effects::draw(const Scene& scene) const {
    const World& world = scene.world;
    marks_.draw(scene);
    casings_.draw(scene);
    particles_.draw(scene);
    for (const Tracer& tracer : tracers_) {
        const float tail = std::max(0.0F, tracer.flown - tracer_length);
        // It widens with distance, or it would fall between the pixels.
        scene.list.beam(scene.graphics.atlas["station/tracer"].still(), tracer.from + tracer.way * tail,
                        tracer.from + tracer.way * std::min(tracer.flown, tracer.length),
                        tracer.width * (1.5F + 0.3F * tail),
                        shining(rgb(0xFFD9A0).faded(scene.preferences.effect_opacity)));
    }
    for (const station::Grenade& grenade : world.grenades) {
        draw_grenade(scene, grenade);
    }
    for (const station::Actor& actor : world.actors) {
        if (actor.hostile() && passes_for(world, actor).mind.phase > 0 && !world.is_tiger(actor)) {
            draw_rage(scene, actor);
        }
    }
    for (std::size_t index = 0; index < world.fixtures.size(); ++index) {
        const content::FixtureDef& fixture = world.building.fixtures[index];
        const station::Fixture& state = world.fixtures[index];
        if (fixture.kind == content::FixtureDef::Kind::seal && state.used() &&
            scene.since(state.used_at) < 3 * seal_burns) {
            draw_burning(scene, world.building.place_of(fixture).at, scene.since(state.used_at));
        }
    }
}

}  // namespace gwimun::view::indoors
