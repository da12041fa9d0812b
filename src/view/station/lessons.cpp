#include "view/station/lessons.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <variant>

#include "content/station/bag_rules.hpp"
#include "station/bag.hpp"
#include "station/cameras.hpp"
#include "station/equipment.hpp"
#include "station/geometry.hpp"
#include "station/remedies.hpp"

namespace gwimun::view::indoors {
namespace {

using content::Item;
using station::Actor;
using station::World;
using Kind = content::FixtureDef::Kind;
using Verb = station::Order::Verb;

constexpr float monster_metres = 12;  // Further off, one may be lost in the dark.
constexpr float at_hand = 3.5F;
constexpr Time sprint_from = 45 * one_second;
constexpr Time crouch_from = 80 * one_second;
constexpr int rooms_before_map = 5;

/// Near, ahead of her and behind nothing. The ray stops short, since a thing may hide its own middle.
bool sees(const World& world, Vec3 point, float metres) {
    constexpr float widest_degrees = 40;
    const Vec3 way = point - world.eye();
    return length(way) < metres && std::abs(wrapped(degrees_of(flat(way)) - world.player.look.yaw)) < widest_degrees &&
           station::in_sight(world, world.eye(), point - unit(way) * std::min(0.4F, length(way) / 2));
}

bool any_monster(const World& world, const std::function<bool(const Actor&)>& test) {
    return std::ranges::any_of(world.actors,
                               [&](const Actor& actor) { return actor.hostile() && actor.present() && test(actor); });
}

bool is_near(const World& world, const Actor& actor, float metres) {
    const Vec3 feet = world.player.body.at;
    return within(actor.body.at, feet, metres) && std::abs(actor.body.at.y - feet.y) < content::storey / 2;
}

bool is_hunted(const World& world) {
    return any_monster(world, [&](const Actor& actor) {
        return actor.senses.alert == station::Alert::hunting && is_near(world, actor, monster_metres);
    });
}

bool sees_monster(const World& world) {
    return any_monster(world, [&](const Actor& actor) { return sees(world, actor.body.chest(), monster_metres); });
}

bool is_watching(const World& world, Index camera) {
    return station::camera_vigil(world, camera) >= station::Vigil::sweeping;
}

bool sees_fixture(const World& world, Kind kind, float metres) {
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        const content::FixtureDef& def = world.building.fixtures[index];
        const station::Fixture& state = world.fixtures[index];
        if (def.kind != kind || state.broken()) {
            continue;
        }
        const bool matters = kind == Kind::camera ? is_watching(world, index) : !state.used();
        if (matters && sees(world, def.handle, metres)) {
            return true;
        }
    }
    return false;
}

bool is_low(const content::MoveDef& move) {
    return move.kind == content::MoveKind::volley && move.band == content::Band::knee;
}

/// From its tell until it has passed her.
bool ring_comes(const World& world) {
    const auto gathers = [&](const Actor& actor) {
        for (std::size_t move = 0; move < actor.mind.moves.size(); ++move) {
            if (actor.mind.moves[move].winding_up() && is_low(world.breed(actor.breed).moves[move])) {
                return true;
            }
        }
        return false;
    };
    const auto nears = [&](const station::Missile& shot) {
        return shot.origin.breed != no_index && is_low(world.move_of(shot.origin)) &&
               dot(shot.velocity, world.player.body.at - shot.at) > 0;
    };
    return any_monster(world, gathers) || std::ranges::any_of(world.missiles, nears);
}

bool carries(const World& world, const std::function<bool(Item)>& test) {
    return std::ranges::any_of(world.player.inventory.bag,
                               [&](const station::Slot& place) { return !place.empty() && test(place.item); });
}

bool fits_a_gun(const World& world, Item item) {
    return is_attachment(item) && std::ranges::any_of(content::all_guns, [&](content::Gun gun) {
               return world.player.inventory.owns(gun) && world.rules.bag->attachment(item).fits.at(slot(gun));
           });
}

bool can_make_bandage(const World& world) {
    const std::vector<content::Recipe>& recipes = world.rules.bag->recipes;
    const auto recipe =
        std::ranges::find(recipes, Item::bandage, [](const content::Recipe& one) { return one.makes.item; });
    const station::Order order{.verb = Verb::craft, .from = static_cast<Index>(recipe - recipes.begin())};
    return station::preview(world, order).hitch == station::Hitch::none;
}

bool runs_low(const World& world) {
    const station::Combat& combat = world.player.combat;
    return combat.loaded() * 3 <= world.gun().magazine && world.player.inventory.reserve(combat.gun) > 0 &&
           !combat.reloading();
}

bool sees_pickup(const World& world) {
    return std::ranges::any_of(world.pickups, [&](const station::Pickup& pickup) {
        return pickup.stack.count > 0 && sees(world, raised(pickup.at, 0.1F), at_hand);
    });
}

bool can_make_offering(const World& world) {
    const std::optional<int> price = station::attack_step_price(world);
    return price && world.player.inventory.embers >= *price;
}

bool helps_in_peace(const World& world, Lesson lesson) {
    const auto prowls = [&](const Actor& actor) { return is_near(world, actor, monster_metres); };
    switch (lesson) {
        case Lesson::flashlight: return world.player.inventory.has(Item::flashlight);
        case Lesson::take: return sees_pickup(world);
        case Lesson::bench: return sees_fixture(world, Kind::bench, 2 * at_hand);
        case Lesson::shrine: return sees_fixture(world, Kind::shrine, can_make_offering(world) ? 2 * at_hand : at_hand);
        case Lesson::search: return sees_fixture(world, Kind::stash, at_hand);
        case Lesson::craft: return can_make_bandage(world);
        case Lesson::wear: return carries(world, [](Item item) { return is_worn(item); });
        case Lesson::fit: return carries(world, [&](Item item) { return fits_a_gun(world, item); });
        case Lesson::bag: return carries(world, [](Item /*item*/) { return true; });
        case Lesson::crouch: return world.now() >= crouch_from || any_monster(world, prowls);
        case Lesson::sprint: return world.now() >= sprint_from;
        case Lesson::map: return std::ranges::count(world.visited, 1) >= rooms_before_map;
        default: return false;
    }
}

template <class Event, class Test>
bool happened(const World& world, Test test) {
    return std::ranges::any_of(world.events, [&](const station::Event& event) {
        const auto* wanted = std::get_if<Event>(&event);
        return wanted != nullptr && test(*wanted);
    });
}

template <class Event>
bool happened(const World& world) {
    return happened<Event>(world, [](const Event& /*event*/) { return true; });
}

bool ordered(const World& world, Verb verb) {
    return happened<station::Ordered>(world, [&](const station::Ordered& done) { return done.order.verb == verb; });
}

bool broke(const World& world, Kind kind) {
    return happened<station::Broke>(world, [&](const station::Broke& thing) {
        return thing.target.kind == station::Target::Kind::fixture &&
               world.building.fixtures[thing.target.index].kind == kind;
    });
}

}  // namespace

bool is_useful(const World& world, Lesson lesson) {
    const station::Player& player = world.player;
    const auto toad = [&](const Actor& actor) {
        return world.is_toad(actor) && sees(world, actor.body.chest(), monster_metres);
    };
    const auto on_her = [&](const Actor& actor) {
        return !world.is_elite(actor) && is_near(world, actor, world.rules.handling.shove_reach + 0.5F) &&
               station::in_line_of_fire(world, world.eye(), actor.body.chest());
    };
    switch (lesson) {
        case Lesson::ring: return ring_comes(world);
        case Lesson::toad: return any_monster(world, toad);
        case Lesson::shove: return any_monster(world, on_her);
        case Lesson::fire:
        case Lesson::aim: return player.combat.loaded() > 0 && sees_monster(world);
        case Lesson::reload: return runs_low(world);
        case Lesson::heal: return player.health.share() <= 0.6F && station::best_dressing(world).has_value();
        case Lesson::camera: return sees_fixture(world, Kind::camera, monster_metres);
        case Lesson::warp: return player.inventory.has(Item::bell) && world.real_now() >= player.warp.ready_at;
        case Lesson::move:
        case Lesson::look: return true;
        case Lesson::cylinder: return sees_fixture(world, Kind::cylinder, 2 * at_hand);
        default: return !is_hunted(world) && helps_in_peace(world, lesson);
    }
}

bool is_shown_known(const World& world, Lesson lesson) {
    const station::Player& player = world.player;
    const auto is_toad = [&](const station::ActorDied& death) {
        return death.who.breed != no_index && death.who.breed == world.content.bestiary.toad_breed() && death.head;
    };
    // A dry gun reloads by itself, which shows nothing.
    const auto by_choice = [&](const station::Reloaded& reload) {
        return reload.stage == station::Reloaded::Stage::began &&
               (player.combat.loaded() > 0 || !happened<station::DryFired>(world));
    };
    const auto is_bench = [&](const station::FixtureUsed& use) {
        return world.building.fixtures[use.fixture].kind == Kind::bench;
    };
    const auto is_put_on = [](const station::Ordered& done) {
        return done.order.verb == Verb::use && is_worn(done.stack.item);
    };
    switch (lesson) {
        case Lesson::ring: return happened<station::Jumped>(world) && ring_comes(world);
        case Lesson::toad: return happened<station::ActorDied>(world, is_toad);
        case Lesson::shove: return happened<station::Shoved>(world);
        case Lesson::fire: return happened<station::GunFired>(world);
        case Lesson::reload: return happened<station::Reloaded>(world, by_choice);
        case Lesson::heal: return player.dressing.going;
        case Lesson::camera: return broke(world, Kind::camera);
        case Lesson::warp: return world.tally.warps > 0;
        case Lesson::aim: return player.combat.aim > 0.9F;
        case Lesson::flashlight: return happened<station::FlashlightClicked>(world);
        case Lesson::take: return happened<station::Took>(world);
        case Lesson::cylinder: return broke(world, Kind::cylinder);
        case Lesson::bench: return happened<station::FixtureUsed>(world, is_bench);
        case Lesson::shrine: return player.inventory.attack_steps > 0;
        case Lesson::search: return world.tally.searched > 0;
        case Lesson::craft: return ordered(world, Verb::craft);
        case Lesson::wear: return happened<station::Ordered>(world, is_put_on);
        case Lesson::fit: return ordered(world, Verb::fit);
        case Lesson::crouch: return player.legs.crouched;
        case Lesson::sprint: return player.legs.sprinting;
        default: return false;
    }
}

}  // namespace gwimun::view::indoors
