#include "view/field/particles.hpp"

#include <numeric>

#include "core/angle.hpp"
#include "view/impacts.hpp"

namespace gwimun::view {
namespace {

using Layer = Particles::Layer;

/// How one that is thrown turns.
enum class Turn : std::uint8_t { with_flight, tumbles, upright };

struct Look {
    const char* sprite;
    Layer layer;
    float additive;
    float lit;
    float holds;          ///< The share of its life before it starts to fade.
    bool weapon = false;  ///< It obeys the opacity setting.
    Turn turn = Turn::with_flight;
};

constexpr auto looks = std::to_array<Look>({
    {"fx/ink", Layer::ground, 0, 1, 0.5F},
    {"fx/smoke", Layer::ground, 0, 1, 0},
    {"fx/shockwave", Layer::ground, 0.6F, 0, 0.1F},
    {"fx/smoke", Layer::air, 0, 0.6F, 0.1F},
    {"fx/drop", Layer::air, 0, 0.4F, 0.6F},
    {"fx/petal", Layer::air, 0, 0, 0.6F, false, Turn::tumbles},
    {"fx/spark", Layer::air, 0.8F, 0, 0.4F},
    {"fx/ember", Layer::air, 0.9F, 0, 0.3F},
    {"fx/soul", Layer::air, 0.6F, 0, 0.7F},
    {"fx/hit", Layer::air, 0.4F, 0, 0.9F, true},
    {"fx/burst", Layer::air, 0, 0, 0.8F},
    {"station/explosion", Layer::air, 0.2F, 0, 0.55F},
    {"fx/beam", Layer::air, 0.85F, 0, 0.2F},
    {"fx/glow", Layer::air, 1, 0, 0},
    {"fx/slash", Layer::air, 0.15F, 0, 0.9F, true},
    {"fx/pulse", Layer::ground, 0.45F, 0, 0.35F, true},
    {"sorcery/cracks", Layer::ground, 0, 1, 0.6F},
    {"sorcery/roots", Layer::ground, 0, 0.6F, 0.6F},
    {"sorcery/shockwave", Layer::air, 0.5F, 0, 0.3F},
    {"sorcery/ripple", Layer::ground, 0.5F, 0, 0.3F},
    {"sorcery/claws", Layer::air, 0.2F, 0, 0.5F},
    {"sorcery/shard", Layer::air, 0, 0, 0.7F},
    {"sorcery/flake", Layer::air, 0, 0, 0.5F, false, Turn::tumbles},
    {"sorcery/petal", Layer::air, 0, 0, 0.6F, false, Turn::tumbles},
    {"sorcery/leaf", Layer::air, 0, 0.3F, 0.6F, false, Turn::tumbles},
    {"sorcery/splinter", Layer::air, 0, 0.3F, 0.7F, false, Turn::tumbles},
    {"sorcery/foxfire", Layer::air, 0.3F, 0, 0.6F, false, Turn::upright},
    {"sorcery/eyes", Layer::air, 0.5F, 0, 0.5F, false, Turn::upright},
    {"arms/slash", Layer::air, 0.15F, 0, 0.9F, true},
    {"arms/toll", Layer::ground, 0.45F, 0, 0.35F, true},
    {"arms/bolt", Layer::air, 0.4F, 0, 0.5F, true},
    {"arms/star_bolt", Layer::air, 0.4F, 0, 0.5F, true},
    {"arms/blast", Layer::air, 0.5F, 0, 0.6F, true},
    {"arms/thunder", Layer::air, 0.5F, 0, 0.6F, true},
    {"tiger/paw", Layer::ground, 0.5F, 0, 0.3F},
    {"tiger/cloud", Layer::ground, 0.2F, 0, 0.3F, false, Turn::upright},
});
static_assert(looks.size() == static_cast<std::size_t>(Mote::cloud) + 1);

// A tag is the kind, and above it which of the sprite's variants to show.
constexpr int kinds = looks.size();

std::size_t kind_of(const feel::Particle& particle) { return static_cast<std::size_t>(particle.tag % kinds); }

Colour present_colour(const feel::Particle& particle) {
    const auto [r, g, b, a] = particle.colour;
    return {r, g, b, a * saturate((1 - particle.progress()) / (1 - looks.at(kind_of(particle)).holds))};
}

feel::Particle new_particle(Mote mote, Vec2 at, Colour colour, Random& random) {
    return {.position = to_feel(at),
            .colour = {colour.r, colour.g, colour.b, colour.a},
            .tag = static_cast<int>(mote) + kinds * static_cast<int>(random.below(8))};
}

}  // namespace

Particles::Particles(const gfx::Atlas& atlas, const feel::ParticlePoolDef& def) {
    pool_->configure(def);
    for (const Look& look : looks) {
        sprites_.push_back(&atlas[look.sprite]);
    }
}

void Particles::spray(Vec2 at, const Spray& spray) {
    for (int i = 0; i < spray.count; ++i) {
        const Vec2 way =
            spray.way == Vec2{} ? direction(random_.between(0, 360)) : rotated(spray.way, random_.between(-40, 40));
        feel::Particle particle = new_particle(spray.mote, at, spray.colour, random_);
        particle.velocity = to_feel(way * (spray.speed * random_.between(0.5F, 1)));
        particle.drag = 0.06F;
        particle.gravity = {0, spray.gravity};
        particle.life = feel::Seconds{spray.life * random_.between(0.5F, 1)};
        particle.size = spray.size * random_.between(0.7F, 1.2F);
        particle.growth = spray.growth;
        const Turn turn = looks.at(kind_of(particle)).turn;
        particle.rotation = turn == Turn::upright ? 0 : radians_of(way);
        particle.spin = turn == Turn::tumbles ? random_.between(-9, 9) : 0;
        pool_->spawn(particle);
    }
}

void Particles::place(Mote mote, Vec2 at, Vec2 widths, float life, Colour colour, float radians) {
    feel::Particle particle = new_particle(mote, at, colour, random_);
    particle.life = feel::Seconds{life};
    particle.size = widths.x;
    particle.growth = (widths.y - widths.x) / life;
    particle.rotation = radians;
    pool_->spawn(particle);
}

void Particles::draw(const Scene& scene, Layer layer) const {
    for (const feel::Particle& particle : pool_->particles()) {
        const Look& look = looks.at(kind_of(particle));
        if (look.layer != layer ||
            (scene.preferences.no_flashes && static_cast<Mote>(kind_of(particle)) == Mote::flash)) {
            continue;
        }
        const gfx::Sprite& sprite = *sprites_[kind_of(particle)];
        const gfx::Frame& frame =
            sprite.fps > 0 ? sprite.once(particle.progress()) : sprite.frame(particle.tag / kinds);
        const Colour colour = present_colour(particle).faded(look.weapon ? scene.preferences.effect_opacity : 1);
        scene.graphics.canvas.draw(
            frame, {from_feel(particle.position), particle.size / frame.bounds.size.x, particle.rotation},
            {.tint = colour, .lit = look.lit, .additive = look.additive});
    }
}

void Particles::add_lights(const Scene& scene) const {
    if (scene.preferences.no_flashes) {
        return;
    }
    for (const feel::Particle& particle : pool_->particles()) {
        if (const auto mote = static_cast<Mote>(kind_of(particle)); mote == Mote::flash) {
            scene.light(from_feel(particle.position), particle.size * 1.6F, present_colour(particle) * 1.5F);
        }
    }
}

void Particles::observe(feel::Observation& frame, const std::optional<Rect>& enemy) const {
    constexpr float solid_share = 0.5F;  // Of a mote's width: the rest of its picture is nearly clear.
    constexpr std::array<Vec2, 5> spots{{{0.5F, 0.15F}, {0.3F, 0.5F}, {0.5F, 0.5F}, {0.7F, 0.5F}, {0.5F, 0.85F}}};
    std::array<float, spots.size()> hidden{};
    frame.particles = pool_->particles().size();
    for (const feel::Particle& particle : pool_->particles()) {
        const Look& look = looks.at(kind_of(particle));
        const auto mote = static_cast<Mote>(kind_of(particle));
        const bool matter = mote == Mote::stain || mote == Mote::dust || mote == Mote::smoke || mote == Mote::drop;
        const float width = particle.size * solid_share;
        const float opacity = present_colour(particle).a;
        frame.traces += particle.life > pool_->def().trace_life ? 1U : 0U;
        frame.additive_matter += matter && look.additive > 0 ? 1U : 0U;
        frame.glare += square(width) * opacity * look.additive / (field::view_size.x * field::view_size.y);
        for (std::size_t i = 0; enemy && look.layer == Layer::air && i < spots.size(); ++i) {
            const Vec2 spot = enemy->corner + Vec2{spots.at(i).x * enemy->size.x, spots.at(i).y * enemy->size.y};
            if (within(spot, from_feel(particle.position), width / 2)) {
                hidden.at(i) = mix(hidden.at(i), 1, opacity * (1 - look.additive));
            }
        }
    }
    frame.enemy_covered = std::accumulate(hidden.begin(), hidden.end(), 0.0F) / spots.size();
}

}  // namespace gwimun::view
