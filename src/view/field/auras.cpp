#include "view/field/auras.hpp"

#include <algorithm>
#include <cmath>
#include <feel/ease.hpp>

#include "core/angle.hpp"
#include "view/field/elements.hpp"
#include "view/field/guises.hpp"

namespace gwimun::view {
namespace {

using content::Rank;

/// Red rings that beat outward like a pulse. Flames would be taken for its shots.
void draw_rage(const Scene& scene, Vec2 at, float radius) {
    scene.flat_disc("fx/aura", at, radius * 1.3F, {.tint = hostile.faded(0.9F * scene.night), .additive = 0.6F},
                    scene.seconds * 4);
    const float beat = std::fmod(scene.seconds * 2, 1.0F);
    scene.flat_disc("fx/shockwave", at, radius * mix(0.8F, 1.7F, beat),
                    {.tint = hostile.faded((1 - beat) * scene.night), .additive = 0.6F});
}

void draw_volley_tell(const Scene& scene, const Guise& guise, const WindUp& wind) {
    constexpr int most_spokes = 36;
    constexpr int most_in_a_row = 5;
    const content::MoveDef& move = wind.move;
    const Vec2 heart = scene.monster(guise.row) + chest;
    const bool ring = move.arc_degrees >= 360;
    const int spokes =
        std::min(most_spokes, move.count + (combat::rages(guise.elite.mind, guise.breed) ? move.rage_count : 0));
    const int in_a_row = std::min(most_in_a_row, move.repeats);
    const float gap = move.arc_degrees / static_cast<float>(std::max(1, ring ? spokes : spokes - 1));
    // A ring turns, since a partner's may shift where its gaps will be.
    const float first = ring ? scene.seconds * 50
                             : degrees_of(scene.player() + chest - heart) - (spokes == 1 ? 0 : move.arc_degrees / 2);
    const float bend = move.repeats > 2 ? move.turn_degrees / 2 : move.turn_degrees;
    const float out = guise.breed.stats.radius + 30 + 44 * feel::ease(feel::Ease::out_cubic, wind.progress);
    const Colour colour = mix(element_look(move.element).colour, Colour{}, 0.1F + 0.35F * square(wind.progress));
    for (int spoke = 0; spoke < spokes; ++spoke) {
        for (int place = 0; place < in_a_row; ++place) {
            const auto along = static_cast<float>(place);
            const Vec2 way = direction(first + gap * static_cast<float>(spoke) + bend * along);
            const float shown = saturate(wind.progress * 8 - along);
            scene.graphics.draw("ui/marker", {heart + way * (out + 34 * along), 0.72F * shown, radians_of(way)},
                                {colour});
        }
    }
}

}  // namespace

void add_aura_lights(const Scene& scene) {
    for (const Guise& guise : guises(scene.world)) {
        const content::Breed& breed = guise.breed;
        scene.light(scene.monster(guise.row) + chest, 190 + breed.stats.radius * 2.4F,
                    (mix(breed.colour, Colour{}, 0.55F) * 1.35F).faded(0.75F));
    }
}

void draw_auras(const Scene& scene) {
    for (const Guise& guise : guises(scene.world)) {
        const content::Breed& breed = guise.breed;
        const Vec2 at = scene.monster(guise.row);
        const float radius = breed.stats.radius + 52;
        const gfx::Style style{.tint = breed.colour.faded(0.3F * scene.night), .additive = 0.85F};
        scene.flat_disc("fx/shadow", at, radius * 1.4F,
                        {Colour{0, 0, 0, (breed.rank == Rank::boss ? 0.2F : 0.5F) * scene.night}});
        scene.flat_disc("fx/aura", at, radius * 1.15F, style, scene.seconds * 0.8F);
        scene.flat_disc("fx/aura", at, radius * (0.96F + 0.05F * std::sin(scene.seconds * 5)), style,
                        scene.seconds * -1.3F);
        if (combat::rages(guise.elite.mind, breed)) {
            draw_rage(scene, at, radius);
        }
        // The tell: a ring draws in, and the move's element gathers at its heart.
        if (const std::optional<WindUp> wind = winding_up(scene, guise); wind && !scene.world.over()) {
            const Colour colour = element_look(wind->move.element).colour;
            if (wind->move.kind == content::MoveKind::surface) {  // It needs water to sink into.
                scene.flat_disc("sorcery/water", at, radius * saturate(wind->progress * 5), {});
            }
            scene.flat_disc("fx/shockwave", at, radius * mix(2, 0.7F, wind->progress),
                            {.tint = colour.faded(wind->progress), .additive = 0.3F});
            scene.glow(at + chest, radius * 1.7F * wind->progress, colour);
        }
    }
}

void draw_volley_tells(const Scene& scene) {
    for (const Guise& guise : guises(scene.world)) {
        if (const std::optional<WindUp> wind = winding_up(scene, guise);
            wind && wind->move.kind == content::MoveKind::volley) {
            draw_volley_tell(scene, guise, *wind);
        }
    }
}

}  // namespace gwimun::view
