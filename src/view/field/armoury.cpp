#include "view/field/armoury.hpp"

#include "core/angle.hpp"
#include "field/blows.hpp"
#include "field/growth.hpp"
#include "field/weapons.hpp"
#include "view/field/objects.hpp"

namespace gwimun::view {
namespace {

using content::Motion;
using field::Blow;

constexpr std::uint32_t amber = 0xFFD890;
constexpr std::uint32_t azure = 0x8CD8FF;
constexpr std::uint32_t verdant = 0x70F0B8;
constexpr std::uint32_t violet = 0xA8A0FF;

/// For each Motion, the weapon and then its evolution.
constexpr auto looks = std::to_array<WeaponLook>({
    {"fx/talisman", "", amber, "talisman", "arms_blast"},
    {"arms/seal", "", violet, "seal_throw", "arms_blast", Mote::thunder},
    {"fx/gust", "", azure, "fan", "arms_blast"},
    {"arms/gale", "", verdant, "gale", "arms_blast"},
    {"", "", azure, "", "jakdu", Mote::slash},
    {"", "", amber, "", "generals_cut", Mote::gilt_slash},
    {"fx/wisp", "", 0x4C9CFF, "dokkaebi_fire", ""},
    {"arms/wisp", "", verdant, "revel", ""},
    {"", "", amber, "", "moktak", Mote::pulse},
    {"", "", verdant, "", "temple_toll", Mote::toll},
    {"fx/bowl", "fx/pool", azure, "water_throw", "water_splash"},
    {"fx/bowl", "arms/whirlpool", azure, "water_throw", "whirlpool"},
    {"", "", azure, "bells_ring", "", Mote::bolt},
    {"", "", amber, "stars_ring", "", Mote::star_bolt},
    {"arms/bean", "", amber, "beans_throw", "arms_blast"},
    {"arms/dumpling", "", amber, "porridge_throw", "arms_blast"},
    {"arms/sword", "arms/wake", azure, "sword_sweep", ""},
    {"arms/gilt_sword", "arms/gilt_wake", amber, "cleaver_sweep", ""},
    {"arms/knot", "arms/rope", amber, "rope_tie", ""},
    {"arms/streamer", "arms/rope", verdant, "guardian_tie", ""},
    {"arms/arrow", "", azure, "bow_shot", "arms_blast"},
    {"arms/rocket", "", amber, "rocket_shot", "arms_blast"},
    {"arms/bird", "arms/pole", amber, "sotdae_plant", "arms_blast"},
    {"arms/crow", "arms/sun_pole", amber, "crow_plant", "arms_blast"},
});
static_assert(looks.size() == 2 * (static_cast<std::size_t>(Motion::turret) + 1));

/// One blow on one frame.
struct Shown {
    const Scene& scene;
    const Blow& blow;
    const content::WeaponDef& def = field::form_in(scene.world, blow.slot);
    const WeaponLook& look = look_of(scene.world, scene.world.build.weapons[blow.slot].weapon);
    Vec2 at = scene.shown(blow.position, blow.moved) + chest;

    /// Seconds since a moment on the player's clock.
    float since(Time moment) const { return scene.since(moment + scene.world.now() - scene.world.clocks.player.now); }
    float there() const { return presence(since(blow.lands_at), -since(blow.ends), 0.1F, 0.22F); }
    Colour tint() const { return Colour{}.faded(scene.preferences.effect_opacity); }
    /// Broad blows that are born on her would hide her.
    float clear_of_hero() const { return mix(0.2F, 1, saturate((distance(blow.position, scene.player()) - 40) / 130)); }
    Colour light(float strength) const { return rgb(look.light).faded(strength * tint().a); }

    void draw(const gfx::Pose& pose, const gfx::Style& style) const {
        scene.graphics.canvas.draw(scene.graphics.atlas[look.sprite].looped(scene.seconds + blow.degrees / 100), pose,
                                   style);
    }

    /// `radius` is the one at which its picture is full size. One that flies left is flipped, to stay upright.
    void draw_shot(float radius, float streak) const {
        const float size = blow.radius / radius;
        scene.graphics.draw("fx/spark",
                            {at - unit(blow.velocity) * (11 * streak), Vec2{streak, 2}, radians_of(blow.velocity)},
                            {.tint = light(0.6F * saturate(since(blow.born) / 0.05F)), .additive = 1});
        draw({at, Vec2{size, blow.velocity.x < 0 ? -size : size}, radians_of(blow.velocity)}, {tint()});
    }

    void draw_bowl() const {
        const float flown = saturate(1 + since(blow.lands_at) / to_seconds(blow.lands_at - blow.born));
        draw({at - chest * flown + Vec2{0, -480 * flown * (1 - flown)}, 1.2F, flown * 5}, {tint()});
    }

    void draw_swing() const {
        const Vec2 way =
            direction(field::swing_degrees(def, blow, blow.born + from_seconds(since(blow.born) + tick_seconds)));
        const float size = blow.radius / 200;
        const float drawn = presence(since(blow.born) + tick_seconds, -since(blow.ends), 0.08F, 0.04F);
        scene.graphics.draw(look.second_sprite, {at, Vec2{size, blow.number % 2 == 0 ? size : -size}, radians_of(way)},
                            {.tint = tint().faded(0.8F * drawn), .additive = 0.3F});
        draw({at + way * (blow.radius * 0.62F), size * 0.84F, radians_of(way)}, {tint()});
    }

    void draw_in_air() const {
        switch (def.motion) {
            case Motion::seek: draw_shot(17, 3.4F); break;
            case Motion::scatter: draw_shot(15, 2); break;
            case Motion::snipe: draw_shot(19, 12); break;
            case Motion::sweep: draw_swing(); break;
            case Motion::gust:
                draw({at, blow.radius / 76 * mix(0.6F, 1, there()), radians_of(blow.velocity)},
                     {.tint = tint().faded(0.85F * there() * clear_of_hero()), .additive = 0.25F});
                break;
            case Motion::orbit:
                scene.glow(at, blow.radius * 2.2F * there(), light(0.55F));
                draw({at, blow.radius / 27 * there(), blow.moved.x * -0.04F}, {tint()});
                break;
            case Motion::pool:
                if (blow.velocity != Vec2{}) {
                    draw_bowl();
                }
                break;
            case Motion::turret:
                if (!field::is_pole(def, blow)) {  // It dives from the top of its pole.
                    Shown diving = *this;
                    diving.at.y -= 90 * (1 - saturate(since(blow.born) / 0.14F));
                    diving.draw_shot(21, 4);
                }
                break;
            default: break;
        }
    }

    void draw_pool() const {
        const float full = there() * scene.night;
        scene.disc(look.second_sprite, blow.position, blow.radius * 1.04F * mix(0.6F, 1, full),
                   {.tint = light(0.6F * full), .additive = 0.7F},
                   quirk(blow.position) * 6 + (def.pulls ? scene.seconds * -3 : 0));
    }

    void draw_rope() const {
        const float full = there() * scene.night;
        const gfx::Frame& rope = scene.graphics.atlas[look.second_sprite].still();
        scene.glow(blow.position, blow.radius * 1.2F, light(0.06F * full));
        if (blow.tether != Vec2{}) {
            const Vec2 stretch{length(blow.tether) * 1.1F / rope.bounds.size.x, blow.radius / 56};
            // It goes with the knot before it, which is the older.
            const float held = presence(1, -since(blow.ends) - to_seconds(def.levels.front().cooldown), 1, 0.22F);
            scene.graphics.canvas.draw(rope, {blow.position + blow.tether / 2, stretch, radians_of(blow.tether)},
                                       {tint().faded(full * held)});
        }
    }

    void draw_knot() const {
        const float own = quirk(blow.position);
        scene.graphics.canvas.draw(scene.graphics.atlas[look.sprite].frame(static_cast<int>(own * 97)),
                                   {blow.position, there(), 0.2F * std::sin(scene.seconds * 4 + own * 9)},
                                   {tint().faded(scene.night)});
    }
};

/// In short lengths, so that a long jump is no thicker than a short one.
void show_bolt(const field::BlowLanded& event, Mote mote, Particles& particles) {
    const int pieces = 1 + static_cast<int>(length(event.aim) / 170);
    const Vec2 piece = event.aim / static_cast<float>(pieces);
    const float width = std::max(60.0F, length(piece) * 1.08F);
    for (int i = 0; i < pieces; ++i) {
        particles.place(mote, event.at + chest - piece * (static_cast<float>(i) + 0.5F), {width, width}, 0.28F, {},
                        radians_of(piece));
    }
}

}  // namespace

const WeaponLook& look_of(const field::World& world, Index weapon) {
    const content::Arsenal& arsenal = world.content.arsenal;
    const bool evolved = arsenal.is_evolved(weapon, field::held_level(world.build, field::Card::Kind::weapon, weapon));
    return looks.at(2 * static_cast<std::size_t>(arsenal.weapons[weapon].motion) + (evolved ? 1U : 0U));
}

void show_landing(const field::World& world, const field::BlowLanded& event, Particles& particles) {
    const float width = event.radius * 2.05F;
    const Mote mote = look_of(world, event.weapon).mote;
    const float any_angle = particles.random().between(0, 6.28F);
    switch (world.content.arsenal.weapons[event.weapon].motion) {
        case Motion::cleave:
            for (const Vec2 side : {event.aim, -event.aim}) {
                particles.place(mote, event.at + chest, {width, width}, 0.22F, {}, radians_of(side));
            }
            break;
        case Motion::pulse:
            particles.place(mote, event.at, {width * 0.6F, width * 1.08F}, 0.3F, Colour{}.faded(0.7F), any_angle);
            break;
        case Motion::pool:
            particles.spray(event.at, {.mote = Mote::drop,
                                       .count = 10,
                                       .colour = ripple,
                                       .size = 12,
                                       .speed = 420,
                                       .life = 0.5F,
                                       .gravity = 400});
            break;
        case Motion::chain: show_bolt(event, mote, particles); break;
        default:
            particles.place(mote, event.at + chest, {width, width}, 0.25F,
                            mote == Mote::thunder ? rgb(violet).faded(0.55F) : Colour{}.faded(0.7F), any_angle);
            break;
    }
}

void add_blow_lights(const Scene& scene) {
    for (const Blow& blow : scene.world.blows) {
        const Shown shown{scene, blow};
        const bool many = shown.def.motion == Motion::scatter || shown.def.motion == Motion::trail;
        scene.light(blow.position, 80 + blow.radius * 1.3F,
                    (rgb(shown.look.light) * 1.3F).faded((many ? 0.08F : 0.42F) * shown.there() * scene.night));
    }
}

void draw_ground_blows(const Scene& scene) {
    for (const Blow& blow : scene.world.blows) {
        if (const Shown shown{scene, blow}; shown.def.motion == Motion::pool) {
            shown.draw_pool();
        } else if (shown.def.motion == Motion::trail) {
            shown.draw_rope();
        }
    }
    for (const Blow& blow : scene.world.blows) {
        if (const Shown shown{scene, blow}; shown.def.motion == Motion::trail) {
            shown.draw_knot();
        }
    }
}

void add_poles(const Scene& scene, std::vector<Standing>& standing) {
    for (const Blow& blow : scene.world.blows) {
        if (const Shown shown{scene, blow}; field::is_pole(shown.def, blow)) {
            standing.push_back({.frame = &scene.graphics.atlas[shown.look.second_sprite].still(),
                                .pose = {blow.position, Vec2{blow.tether.x < 0 ? -1.0F : 1.0F, shown.there()}},
                                .style = {.tint = shown.tint().faded(scene.night), .lit = 0.3F},
                                .shadow = 22});
        }
    }
}

void draw_blows(const Scene& scene) {
    for (const Blow& blow : scene.world.blows) {
        Shown{scene, blow}.draw_in_air();
    }
}

}  // namespace gwimun::view
