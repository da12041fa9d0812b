#include "view/station/hud_prompt.hpp"

#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "content/station/scavenging_rules.hpp"
#include "station/equipment.hpp"
#include "station/scavenging.hpp"
#include "ui/widgets.hpp"

namespace gwimun::view::indoors {
namespace {

using gfx::Align;
using station::Offer;
using station::Target;
using std::to_string;

constexpr float line_height = 40;
constexpr int searches_with_hint = 2;
constexpr Colour ember_orange = rgb(0xFFB060);
constexpr Colour healing_green = rgb(0x9CE0B0);

std::string verb_text(const Page& page, const Offer& offer) {
    const Target focus = page.world.player.focus;
    const std::string item =
        focus.kind == Target::Kind::pickup ? stack_name(page, page.world.pickups[focus.index].stack) : "";
    const std::string verb = page.phrases.fill(
        std::string("station.verbs.") + station::verb_names.at(static_cast<std::size_t>(offer.verb)), {{"item", item}});
    return offer.hold > 0 ? page.phrases.fill("station.hud.hold", {{"verb", verb}}) : verb;
}

/// What an offer gives, if there is more to say than its verb.
std::pair<std::string, Colour> gain_text(const Page& page, const Offer& offer) {
    const station::World& world = page.world;
    const Target focus = world.player.focus;
    if (offer.verb == Offer::Verb::make_offering && offer.refusal != Offer::Refusal::sated) {
        station::Inventory next = world.player.inventory;
        ++next.attack_steps;
        const std::string before = to_string(world.player.combat.attack);
        const std::string after = to_string(station::standing(world.rules, next).attack);
        return {page.phrases.fill("station.scavenging.attack", {{"before", before}, {"after", after}}), ui::bone};
    }
    if (offer.verb == Offer::Verb::enter_code && world.missions.code_read) {
        return {page.phrases.fill("station.scavenging.known_code", {{"code", to_string(world.missions.code)}}),
                ui::gold};
    }
    if (focus.kind == Target::Kind::fixture &&
        world.building.fixtures[focus.index].kind == content::FixtureDef::Kind::bed) {
        const std::string left = to_string(station::points_left(world, focus.index));
        const std::string points = to_string(world.rules.scavenging->bed_points);
        return {page.phrases.fill("station.scavenging.bed", {{"left", left}, {"points", points}}), healing_green};
    }
    if (offer.verb == Offer::Verb::search && world.tally.searched < searches_with_hint && !world.player.legs.crouched) {
        return {page.phrases["station.scavenging.hint"], ui::bone.faded(0.8F)};
    }
    return {};
}

/// The price and the gain share a line, to stay clear of the captions.
void draw_terms(const Page& page, const Offer& offer, Vec2 at) {
    const auto [gain, colour] = gain_text(page, offer);
    if (offer.price == 0) {
        page.write(gain, at, figure(body_text, Align::centre, colour));
        return;
    }
    const std::string embers = to_string(page.world.player.inventory.embers);
    const std::string price =
        page.phrases.fill("station.scavenging.price", {{"price", to_string(offer.price)}, {"embers", embers}});
    const Vec2 split = at + Vec2{gain.empty() ? 0.0F : 60.0F, 0};
    const float width =
        page.write(price, split, figure(body_text, gain.empty() ? Align::centre : Align::right, ember_orange));
    page.fit("item/embers", Rect::around(split - Vec2{(gain.empty() ? width / 2 : width) + 24, 0}, {40, 40}), {});
    page.write(gain, split + Vec2{32, 0}, figure(body_text, Align::left, colour));
}

}  // namespace

void draw_prompt(const Page& page, Time refused_at) {
    const station::Player& player = page.world.player;
    const std::optional<Offer> offer = station::offer(page.world, player.focus);
    if (!offer) {
        return;
    }
    const Vec2 at{0, 100};
    const bool has_terms =
        offer->price > 0 || offer->refusal != Offer::Refusal::none || !gain_text(page, *offer).first.empty();
    page.shade(has_terms ? Rect::around(at + Vec2{0, line_height / 2}, {700, 150}) : Rect::around(at, {360, 70}), 1.2F);
    if (offer->refusal == Offer::Refusal::none) {
        page.write_keyed(page.keys.use, verb_text(page, *offer), at, figure(30, Align::centre));
        if (const Time done = offer->worked > 0 ? offer->worked : player.held_for; offer->hold > 0 && done > 0) {
            page.beads({}, 48, to_seconds(done) / to_seconds(offer->hold), player.held_for > 0 ? ui::gold : ui::ash);
        }
        draw_terms(page, *offer, at + Vec2{0, line_height + 6});
        return;
    }
    const float jolt = saturate(1 - page.age(refused_at) / 0.4F);
    const char* reason = station::refusal_names.at(static_cast<std::size_t>(offer->refusal));
    page.write(verb_text(page, *offer), at, figure(body_text, Align::centre, ui::ash.faded(0.85F)));
    page.write(page.phrases[std::string("station.refusals.") + reason],
               at + Vec2{9 * jolt * std::sin(jolt * 20), line_height},
               figure(30, Align::centre, mix(name_red, ui::bone, jolt)));
    draw_terms(page, *offer, at + Vec2{0, 2 * line_height});
}

}  // namespace gwimun::view::indoors
