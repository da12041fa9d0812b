#include "view/named_sounds.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gwimun::view {
namespace {

using content::Breed;
using content::Element;
using content::MoveDef;
using content::MoveKind;

constexpr MoveSounds lure{.tell = "tell_lure", .landing = "charm_falls"};

/// Of a pool or a snare.
MoveSounds on_the_ground(Element element) {
    switch (element) {
        case Element::frost: return {.tell = "tell_ice", .landing = "ice_spreads"};
        case Element::dark:
        case Element::shadow: return {.tell = "tell_gloom", .landing = "gloom_spreads"};
        case Element::charm: return lure;
        case Element::wood: return {.tell = "tell_roots", .landing = "roots_burst"};
        case Element::water: return {.tell = "tell_flood", .landing = "flood_spreads"};
        case Element::force: return {.tell = "tell_charge", .landing = "shockwave"};
        case Element::fire: break;
    }
    return {.tell = "tell_fire", .landing = "fire_fall"};
}

MoveSounds of_volley(const MoveDef& volley, bool tiger) {
    if (volley.element == Element::frost) {
        return {.tell = "tell_frost", .shot = "frost_shot"};
    }
    const std::string_view shot = tiger ? "tiger_fireball" : "flame_shot";
    if (volley.arc_degrees >= 360) {
        const std::string_view ring = tiger ? "tell_ring" : "tell_radial";
        return {.tell = volley.repeats > 2 ? "tell_spiral" : ring, .release = "flame_ring", .shot = shot};
    }
    const std::string_view aimed = volley.repeats > 1 ? "windup" : "tell_shot";
    return {.tell = tiger ? "tell_fireball" : aimed, .shot = shot};
}

bool is_tiger(const Breed& breed) { return breed.rank == content::Rank::boss; }

/// A shield is made of what its bearer's moves are.
bool wears_bark(const Breed& breed) { return std::ranges::count(breed.moves, Element::wood, &MoveDef::element) > 0; }

}  // namespace

MoveSounds sounds_of(const Breed& maker, Index move) {
    const MoveDef& def = maker.moves[move];
    switch (def.kind) {
        case MoveKind::volley: return of_volley(def, is_tiger(maker));
        case MoveKind::pounce: return {.tell = "tell_pounce", .release = "tiger_leap", .landing = "tiger_land"};
        case MoveKind::rain: return on_the_ground(Element::fire);
        case MoveKind::roar: return {.tell = "tell_roar", .release = "tiger_roar"};
        case MoveKind::swipe: return {.tell = "tell_claws", .landing = "tiger_claws"};
        case MoveKind::charge:
            return is_tiger(maker) ? MoveSounds{.tell = "tell_rush", .release = "tiger_rush", .landing = "tiger_land"}
                                   : MoveSounds{.tell = "tell_charge", .release = "charge_run", .landing = "shockwave"};
        case MoveKind::ambush: return {.tell = "tell_laugh", .landing = "ambush_blow"};
        case MoveKind::surface: return {.tell = "tell_bubbling", .landing = "surface_blow"};
        case MoveKind::gaze: return lure;
        case MoveKind::pool:
        case MoveKind::snare: return on_the_ground(def.element);
        case MoveKind::conjure:
            return def.element == Element::wood ? MoveSounds{.tell = "tell_trees", .landing = "tree_rises"}
                                                : MoveSounds{.tell = "tell_doubles", .landing = "doubles_form"};
    }
    return {};
}

Voice voice_of(const content::Sounds& mix, const Breed& named, Cry cry) {
    constexpr std::array by_cry{"entrance_", "call_", "pain_", "rage_", "death_"};
    if (const std::string own = by_cry.at(static_cast<std::size_t>(cry)) + named.kind; mix.contains(own)) {
        return {own, true};
    }
    return {(cry == Cry::death ? "die_" : "voice_") + named.voice};
}

std::string pain_of(const content::Content& content, Index breed) {
    const Breed& sufferer = sounds_like(content.bestiary, breed);
    const Voice voice = sufferer.elite() ? voice_of(content.sounds, sufferer, Cry::pain) : Voice{};
    return voice.own ? voice.name : std::string();
}

const Breed& sounds_like(const content::Bestiary& bestiary, Index breed) {
    const Breed& itself = bestiary.breeds[breed];
    if (!itself.conjured || itself.rooted()) {
        return itself;
    }
    const auto is_model = [&](const Breed& other) {
        return other.rank <= content::Rank::named && other.name() == itself.sprite;
    };
    const auto model = std::ranges::find_if(bestiary.breeds, is_model);
    return model == bestiary.breeds.end() ? itself : *model;
}

std::string_view end_of(const Breed& conjured) { return conjured.rooted() ? "tree_falls" : "double_pops"; }

std::string_view sound_of(const combat::Sign& sign, const content::Bestiary& bestiary, combat::Hold hold) {
    using What = combat::Sign::What;
    constexpr std::array taking_hold{"held_frozen", "held_rooted", "held_charmed"};
    constexpr std::array breaking_out{"freed_from_ice", "freed_from_roots", "freed_from_charm"};
    const Breed& maker = bestiary.breeds[sign.origin.breed];
    const MoveDef& move = maker.moves[sign.origin.move];
    const bool dives = move.kind == MoveKind::surface;
    switch (sign.what) {
        case What::landed: return sounds_of(maker, sign.origin.move).landing;
        case What::crashed: return is_tiger(maker) ? "tiger_crash" : "charge_crash";
        case What::winded: return "tiger_winded";
        case What::vanished: return dives ? "dive" : "vanish";
        case What::appeared:
            if (move.kind == MoveKind::conjure) {
                return {};  // It would tell her from her doubles.
            }
            return dives ? "emerge" : "appear";
        case What::shield_broke: return wears_bark(maker) ? "bark_breaks" : "armour_breaks";
        case What::held: return taking_hold.at(static_cast<std::size_t>(hold));
        case What::broke_out: return breaking_out.at(static_cast<std::size_t>(hold));
        case What::dismissed: return end_of(bestiary.breeds[move.calls]);
    }
    return {};
}

std::optional<float> creeping(float before, float chill) {
    constexpr float steps = 5;
    return std::ceil(chill * steps) > std::ceil(before * steps) ? std::optional(0.8F + 0.7F * chill) : std::nullopt;
}

}  // namespace gwimun::view
