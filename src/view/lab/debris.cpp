#include "view/lab/debris.hpp"

#include <numbers>

namespace gwimun::view::lab {
namespace {

using feel::Lifetime;

/// Those from `smoke` on are matter, and the rest light.
enum class Stuff : std::uint8_t { flash, hit, ring, ember, wisp, smoke, ink, stain };
constexpr std::array sprites{"station/flash", "fx/hit",   "fx/shockwave", "fx/ember",
                             "fx/wisp",       "fx/smoke", "fx/ink",       "fx/ink"};

bool is_matter(const feel::Particle& particle) { return particle.tag >= static_cast<int>(Stuff::smoke); }

}  // namespace

struct Debris::Spray {
    Stuff stuff;
    Lifetime lifetime;
    int count;
    float size;
    Colour colour;
    Vec2 velocity{};  ///< For one that goes to the right.
    Vec2 scatter{};
    float growth = 0;
    float gravity = 0;
};

void Debris::configure(const feel::Settings& settings) {
    pool_->configure(settings.particles);
    presets_ = settings.presets;
    landing_ = settings.landing;
}

void Debris::spray(const Spray& spray, Vec2 at, float way) {
    for (int i = 0; i < spray.count; ++i) {
        const float across = spray.velocity.x * way + spray.scatter.x * random_.between(-1, 1);
        const float down = spray.velocity.y + spray.scatter.y * random_.between(-1, 1);
        // Most debris is short-lived, and most flashes last long enough to be seen.
        const float roll = square(random_.share());
        pool_->spawn(
            {.position = {at.x, at.y},
             .velocity = {across, down},
             .drag = 0.08F,
             .gravity = {0, spray.gravity},
             .life = feel::particle_life(presets_, spray.lifetime, spray.lifetime == Lifetime::flash ? 1 - roll : roll),
             .size = spray.size * random_.between(0.75F, 1.25F),
             .growth = spray.growth,
             .rotation = spray.stuff == Stuff::wisp ? 0 : random_.between(0, 2 * std::numbers::pi_v<float>),
             .colour = {spray.colour.r, spray.colour.g, spray.colour.b, spray.colour.a},
             .tag = static_cast<int>(spray.stuff)});
    }
}

bool Debris::follow(const Event& event) {
    using Kind = Event::Kind;
    constexpr Colour dust = rgb(0xB8B4A8).faded(0.4F);
    constexpr Colour ink = rgb(0x8A1420);
    constexpr Colour fire = rgb(0x78C8FF);
    const auto add = [&](const Spray& what) { spray(what, event.at, event.way); };
    switch (event.kind) {
        case Kind::stepped: add({Stuff::smoke, Lifetime::debris, 1, 3, dust, {-16, -10}, {6, 4}, 4}); break;
        case Kind::jumped:
        case Kind::dashed: add({Stuff::smoke, Lifetime::debris, 4, 5, dust, {-24, -8}, {40, 8}, 5}); break;
        case Kind::double_jumped: add({Stuff::ember, Lifetime::debris, 12, 2.5F, fire, {0, 40}, {80, 20}}); break;
        case Kind::landed:
            if (!feel::land(landing_, event.amount).dust) {
                return false;
            }
            add({Stuff::smoke, Lifetime::debris, 12, 8, dust, {0, -14}, {150, 14}, 7});
            break;
        case Kind::fired:
            add({Stuff::flash, Lifetime::flash, 1, 20, {}});
            add({Stuff::smoke, Lifetime::debris, 1, 4, dust, {40, -8}, {16, 8}, 7, -30});
            break;
        case Kind::shot:
        case Kind::blasted:
            add({Stuff::hit, Lifetime::flash, 1, 26, rgb(0xFFE0A0)});
            add({Stuff::ember, Lifetime::debris, 6, 2.2F, rgb(0xFFB050), {-70, -40}, {90, 90}, 0, 160});
            add({Stuff::ink, Lifetime::debris, 2, 5, ink, {110, -30}, {50, 50}, 0, 260});
            break;
        case Kind::killed:
            add({Stuff::ink, Lifetime::debris, 10, 8, ink, {70, -60}, {130, 100}, 0, 260});
            add({Stuff::smoke, Lifetime::debris, 6, 12, rgb(0x484060).faded(0.7F), {0, -20}, {50, 40}, 9, -30});
            spray({Stuff::stain, Lifetime::trace, 3, 17, ink, {30, 0}, {60, 0}}, {event.at.x, 0}, event.way);
            break;
        case Kind::burst:
            add({Stuff::ring, Lifetime::flash, 1, 30, fire, {}, {}, 480});
            add({Stuff::wisp, Lifetime::debris, 12, 10, {}, {0, -50}, {170, 60}, -3, -40});
            add({Stuff::ember, Lifetime::debris, 26, 2.6F, fire, {0, -130}, {260, 150}, 0, 120});
            add({Stuff::smoke, Lifetime::debris, 8, 16, rgb(0x586880).faded(0.5F), {0, -36}, {90, 36}, 12, -30});
            break;
        default: return false;
    }
    return true;
}

void Debris::observe(feel::Observation& frame) const {
    frame.particles = particles().size();
    for (const feel::Particle& particle : particles()) {
        frame.traces += particle.life > feel::ParticlePoolDef{}.trace_life ? 1U : 0U;
        frame.additive_matter += all_additive_ && is_matter(particle) ? 1U : 0U;
    }
}

Debris::Look Debris::look(const feel::Particle& particle, const gfx::Atlas& atlas) const {
    const gfx::Sprite& sprite = atlas[sprites.at(static_cast<std::size_t>(particle.tag))];
    const bool stain = particle.tag == static_cast<int>(Stuff::stain);
    const feel::Colour& own = particle.colour;
    const bool burnt = all_additive_ && is_matter(particle);
    const Colour tint = burnt ? Colour{} : Colour{own.r, own.g, own.b, own.a};
    return {stain ? sprite.still() : sprite.once(particle.progress()), tint.faded(1 - square(particle.progress())),
            is_matter(particle) && !burnt ? 0.0F : 1.0F, stain};
}

}  // namespace gwimun::view::lab
