#include "view/station/hud_named.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <variant>

#include "combat/hunt.hpp"
#include "station/geometry.hpp"
#include "ui/widgets.hpp"
#include "view/station/elements.hpp"
#include "view/station/patches.hpp"

namespace gwimun::view::indoors {
namespace {

constexpr Time entrance_lasts = 6 * one_second;
constexpr Time appearance_lasts = 2 * one_second;
constexpr float prompt_height = 150;

void draw_marker(const Page& page, Vec3 chest, std::string_view sprite, Colour tint, Colour colour) {
    const std::optional<Vec2> seen = page.place(chest);
    const float beat = 1.3F + 0.12F * std::sin(page.scene.seconds.real * 12);
    const auto emblem = [&](Vec2 at) {
        const Vec2 size = page.graphics.atlas[sprite].still().bounds.size;
        page.graphics.draw(sprite, {at, beat * 44 / std::max(size.x, size.y)}, {tint});
    };
    if (seen && page.screen.contains(*seen)) {
        if (!station::in_sight(page.world, page.world.eye(), chest)) {
            emblem(*seen);
        }
        return;
    }
    const Vec2 way = page.bearing(chest);
    const Vec2 at{way.x * 480, way.y * 290};
    page.shade(Rect::around(at, {80, 80}), 1);
    emblem(at);
    page.graphics.draw("station/waypoint", {at + way * 54, beat, std::atan2(-way.x, way.y)}, {colour});
}

struct Advice {
    std::string_view text;  ///< Its key.
    Colour colour;
};

/// The most urgent of what there is to say.
std::optional<Advice> advice_for(const station::World& world) {
    const auto about = [&](std::string_view text, const combat::Origin& origin) {
        return Advice{text, mix(look_of(world.move_of(origin).element).colour, {}, 0.7F)};
    };
    const combat::Afflictions& plight = world.sorcery.afflictions;
    if (plight.held(world.clocks.player.now)) {
        constexpr std::array holds{"station.sorcery.frozen", "station.sorcery.rooted", "station.sorcery.charmed"};
        return about(holds.at(static_cast<std::size_t>(plight.hold)), plight.held_by);
    }
    if (const std::optional<combat::Patch> patch = patch_underfoot(world)) {
        if (warns(*patch)) {
            const bool round = patch->shape == combat::Patch::Shape::circle;
            return about(round ? "station.sorcery.marked" : "station.sorcery.in_line", patch->origin);
        }
        const bool ice = world.move_of(patch->origin).holds > 0;
        return about(ice ? "station.sorcery.chilled" : "station.sorcery.mired", patch->origin);
    }
    for (const combat::Patch& patch : world.sorcery.patches) {
        if (const Index calls = world.move_of(patch.origin).calls; calls != no_index && world.breed(calls).rooted()) {
            return about("station.sorcery.walled", patch.origin);
        }
    }
    const bool winded = std::ranges::any_of(world.actors, [&](const station::Actor& actor) {
        return actor.hostile() && combat::is_winded(actor.mind, world.breed(actor.breed), world.now());
    });
    return winded ? std::optional(Advice{"hud.winded", ui::gold}) : std::nullopt;
}

void draw_advice(const Page& page, const Advice& advice) {
    const combat::Afflictions& plight = page.world.sorcery.afflictions;
    const Vec2 at{0, prompt_height};
    page.shade(Rect::around(at, {460, 64}), 1);
    page.write_keyed(plight.held(page.world.clocks.player.now) ? page.keys.shove : "",
                     page.phrases[std::string(advice.text)], at, figure(34, gfx::Align::centre, advice.colour));
    if (plight.chill > 0) {
        page.beads({}, 48, plight.chill, look_of(content::Element::frost).colour);
    }
}

}  // namespace

void NamedCues::follow(const station::World& world) {
    const Time now = world.real_now();
    std::erase_if(marked_until_, [now](const auto& mark) { return now >= mark.second; });
    for (const station::Event& event : world.events) {
        if (const auto* come = std::get_if<station::Spawned>(&event);
            come != nullptr && come->who.breed != no_index && world.breed(come->who.breed).elite()) {
            marked_until_[come->who.id] = now + entrance_lasts;
        } else if (const auto* sign = std::get_if<combat::Sign>(&event);
                   sign != nullptr && sign->what == combat::Sign::What::appeared) {
            marked_until_[sign->origin.id] = now + appearance_lasts;
        }
    }
}

void NamedCues::draw(const Page& page) const {
    for (const station::Actor& actor : page.world.actors) {
        // Her doubles are marked whenever she is.
        const station::Actor& named = passes_for(page.world, actor);
        if (named.hostile() && page.world.is_elite(named) &&
            (marked_until_.contains(named.id) || actor.doing == station::Doing::winding_up || named.mind.charging() ||
             std::ranges::any_of(named.mind.moves, &combat::MoveState::winding_up))) {
            const Colour colour = page.world.breed(named.breed).colour;
            draw_marker(page, actor.body.chest(), "ui/named", colour, colour);
        }
    }
    // What is conjured is meant to come where she is not looking.
    for (const combat::Patch& patch : page.world.sorcery.patches) {
        if (const content::MoveDef& move = page.world.move_of(patch.origin); move.kind == content::MoveKind::conjure) {
            const ElementLook& look = look_of(move.element);
            draw_marker(page, raised(station::place_of(patch.spot), 1), look.mote, look.mote_style().tint, look.colour);
        }
    }
    if (const std::optional<Advice> advice = advice_for(page.world); advice && !page.world.over()) {
        draw_advice(page, *advice);
    }
}

}  // namespace gwimun::view::indoors
