#include "view/station/plight.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "station/geometry.hpp"
#include "view/station/easing.hpp"
#include "view/station/elements.hpp"
#include "view/station/patches.hpp"
#include "view/station/plume.hpp"

// All of it is drawn with the hands and not with the HUD, since on Low that picture has a ninth of the pixels.
namespace gwimun::view::indoors {
namespace {

using combat::Hold;
using content::Element;

constexpr float faintest = 0.02F;
constexpr float blind_fog = 0.42F;  // Per metre.
constexpr float blind_reach = 5;

/// Lays a picture over the view, which runs from -1 to 1 rightward and upward.
void overlay(const Scene& scene, std::string_view sprite, Vec2 centre, Vec2 right, Vec2 up,
             const gfx::QuadStyle& style) {
    constexpr float depth = 0.02F;
    const float half = depth * std::tan(scene.eye().hands_fov / 2 * gfx::radians_per_degree);
    const auto spread = [&](Vec2 way) { return Vec3{way.x * half * scene.eye().aspect, way.y * half, 0}; };
    scene.list.hand_quads.push_back(
        {&scene.graphics.atlas[sprite].still(), spread(centre) - Vec3{0, 0, depth}, spread(right), spread(up), style});
}

std::optional<Vec2> in_view(const Scene& scene, Vec3 point) {
    const std::optional<Vec2> share = scene.eye().project(point);
    return share ? std::optional(Vec2{2 * share->x - 1, 1 - 2 * share->y}) : share;
}

/// She cannot see her feet, so the mark's light climbs the edges of the view, and beats faster as it comes due.
void draw_underfoot(const Scene& scene, const combat::Patch& patch) {
    const Colour colour = look_of(scene.world.move_of(patch.origin).element).colour;
    if (!warns(patch)) {
        overlay(scene, "station/curtain", {0, -0.85F}, {1, 0}, {0, 0.15F},
                {.tint = colour.faded(0.6F), .additive = 0.5F});
        return;
    }
    const float due = scene.progress({patch.born, patch.lands_at}, scene.world.clocks.world);
    const gfx::QuadStyle style{.tint = colour.faded(0.85F + 0.15F * std::cos(14 * square(due))), .additive = 0.6F};
    const float reach = mix(0.07F, 0.12F, due);
    overlay(scene, "station/curtain", {0, 2 * reach - 1}, {1, 0}, {0, 2 * reach}, style);
    for (const float side : {-1.0F, 1.0F}) {
        overlay(scene, "station/curtain", {side * (1 - reach), 0}, {0, 1}, {-side * reach, 0}, style);
    }
}

}  // namespace

void Plight::advance(const station::World& world, const Seconds& step) {
    const combat::Afflictions& plight = world.sorcery.afflictions;
    const Time now = world.clocks.player.now;
    const auto held = [&](Hold hold) { return plight.held(now) && plight.hold == hold ? 1.0F : 0.0F; };
    // Water slows for a moment at a time, and frost for longer.
    const bool numb = plight.slow.at(now + one_second / 2) < 1;
    rime_ = eased(rime_, std::max({held(Hold::frozen), 0.75F * plight.chill, numb ? 0.3F : 0}), 14, step.player);
    roots_ = eased(roots_, held(Hold::rooted), 14, step.player);
    charm_ = eased(charm_, held(Hold::charmed), 9, step.player);
    blind_ = eased(blind_, now < plight.blind_until ? 1 : 0, 4, step.player);
}

void Plight::draw_blindness(const Scene& scene) const {
    const station::World& world = scene.world;
    gfx::DrawList& list = scene.list;
    list.fog = mix(list.fog, {0.012F, 0, 0.03F, blind_fog}, blind_);
    list.flashlight.reach = mix(list.flashlight.reach, blind_reach, blind_);
    const float size = mix(1.7F, 1.05F, blind_);
    overlay(scene, "sorcery/blindness", {}, {size, 0}, {0, size * 1.2F}, {rgb(0x0C0218).faded(0.94F * blind_)});
    for (const station::Actor& actor : world.actors) {
        if (!actor.hostile() || !world.is_elite(actor) ||
            std::ranges::none_of(world.breed(actor.breed).moves, [](const auto& move) { return move.blinds > 0; })) {
            continue;
        }
        const Vec3 head = raised(scene.shown(actor.body), 0.75F * world.shape_of(actor).height);
        if (const std::optional<Vec2> at = in_view(scene, head); at && station::in_sight(world, world.eye(), head)) {
            const float half = std::clamp(0.8F / distance(head, world.eye()), 0.09F, 0.25F);
            const Vec2 right{half / scene.eye().aspect, 0};
            const Colour colour = world.breed(actor.breed).colour.faded(blind_);
            overlay(scene, "fx/glow", *at, right * 2, {0, 1.4F * half}, shining(colour));
            overlay(scene, "sorcery/eyes", *at, right, {0, half / 2}, shining(mix(colour, {1, 1, 1, blind_}, 0.6F)));
        }
    }
}

/// The haze leaves a clearing on her side of the view, and petals stream into it.
void Plight::draw_charm(const Scene& scene) const {
    const ElementLook& look = look_of(Element::charm);
    const Vec3 eye = scene.eye().position();
    const Vec3 way = at_height(unit(scene.world.sorcery.afflictions.lure / content::px_per_metre - flat(eye)), 0);
    const float side = 0.4F * dot(way, scene.eye().place.x);
    overlay(
        scene, "sorcery/blindness", {side, 0}, {1.05F + std::abs(side), 0}, {0, 1.3F},
        {.tint = look.colour.faded(charm_ * (0.55F + 0.07F * std::sin(scene.seconds.player * 7))), .additive = 0.4F});
    Plume{eye + way * 0.5F, {1.2F, 0.7F, 1.2F}, way * 4, 30, 0.9F, {0.1F, 0.12F}, look.mote_style(charm_)}.draw(
        scene.list, scene.graphics.atlas[look.mote], scene.seconds.player);
}

void Plight::draw(const Scene& scene) const {
    if (blind_ > faintest) {
        draw_blindness(scene);
    }
    if (charm_ > faintest) {
        draw_charm(scene);
    }
    if (rime_ > faintest) {
        const float size = mix(1.3F, 1, rime_);
        overlay(scene, "station/rime", {}, {size, 0}, {0, size}, {Colour{}.faded(saturate(2 * rime_))});
    }
    if (roots_ > faintest) {
        const float squirm = 0.015F * std::sin(scene.seconds.player * 9);
        overlay(scene, "station/bonds", {squirm, roots_ - 1.52F}, {1.03F, 0}, {0, 0.5F}, {});
    }
    if (const std::optional<combat::Patch> patch = patch_underfoot(scene.world); patch && !scene.world.over()) {
        draw_underfoot(scene, *patch);
    }
}

}  // namespace gwimun::view::indoors
