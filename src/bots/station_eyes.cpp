#include "bots/station_eyes.hpp"

#include "station/geometry.hpp"
#include "station/hearing.hpp"
#include "station/hit_zones.hpp"

namespace gwimun::bots {
namespace {

using namespace station;

constexpr float half_view_degrees = 48;
constexpr float hears_within = 9;
constexpr Time remembers_for = 2 * one_second;

bool on_screen(const World& world, Vec3 point, float reach) {
    const Vec3 way = point - world.eye();
    return length(way) < reach &&
           std::abs(wrapped(degrees_of(flat(way)) - world.player.look.yaw)) < half_view_degrees &&
           in_sight(world, world.eye(), point);
}

float light_reach(const World& world, Index room) {
    const float in_dark = world.player.flashlight ? 20 : 6;
    return world.lit(room) ? 40 : in_dark;
}

bool heard(const World& world, const Actor& actor) {
    const auto made_by_it = [&](const auto& event) {
        if constexpr (requires { event.who; }) {
            return event.who.id == actor.id;
        } else {
            return false;
        }
    };
    return within(actor.body.at, world.player.body.at, hears_within) &&
           std::ranges::any_of(world.events, [&](const Event& event) { return std::visit(made_by_it, event); }) &&
           in_sight(world, world.eye(), actor.body.chest());
}

}  // namespace

void StationEyes::look(const World& world) {
    Glimpse& glimpse = glimpses_.emplace_back(world.now());
    for (const Actor& actor : world.actors) {
        if (!actor.hostile() || !actor.present() || !within(actor.body.at, world.player.body.at, 40)) {
            continue;
        }
        const float reach = world.is_elite(actor) ? 40 : light_reach(world, actor.body.room);  // Those glow.
        const bool seen = on_screen(world, actor.body.chest(), reach);
        if (seen || heard(world, actor)) {
            glimpse.foes.push_back({actor.id, actor.breed, actor.body.at, capsule(world, actor, head_part).middle(),
                                    capsule(world, actor, trunk_part).middle(),
                                    at_height(flat(actor.body.at - actor.body.was) / world.clocks.world.dt(), 0), seen,
                                    actor.doing == Doing::winding_up, world.now()});
        }
    }
    std::ranges::copy_if(world.missiles, std::back_inserter(glimpse.flames), [&](const Missile& missile) {
        return missile.origin.breed != no_index && on_screen(world, missile.at, 16);
    });
    std::ranges::copy_if(world.marks, std::back_inserter(glimpse.marks), [&](const Mark& mark) {
        return within(mark.at, world.player.body.at, mark.radius + 1) || on_screen(world, raised(mark.at, 0.1F), 16);
    });
    if (std::ssize(glimpses_) > reaction_ticks_) {
        believe(world, std::move(glimpses_.front()));
        glimpses_.pop_front();
    }
    if (world.ticks % 10 == 0) {
        spot_loot(world);
    }
}

// Like a person, it expects things to have kept going as they were.
void StationEyes::believe(const World& world, Glimpse glimpse) {
    const float late = to_seconds(world.now() - glimpse.at);
    for (Foe& foe : foes) {
        foe.in_view = false;
    }
    for (Foe& foe : glimpse.foes) {
        for (Vec3* point : {&foe.feet, &foe.head, &foe.trunk}) {
            *point += foe.velocity * late;
        }
        const auto known = std::ranges::find(foes, foe.id, &Foe::id);
        (known == foes.end() ? foes.emplace_back() : *known) = foe;
    }
    for (const Event& event : world.events) {
        if (const auto* death = std::get_if<ActorDied>(&event)) {  // The kill confirmation.
            std::erase_if(foes, [&](const Foe& foe) { return foe.id == death->who.id; });
            for (Glimpse& waiting : glimpses_) {
                std::erase_if(waiting.foes, [&](const Foe& foe) { return foe.id == death->who.id; });
            }
        }
    }
    std::erase_if(foes, [&](const Foe& foe) {
        return world.now() - foe.sensed_at > remembers_for * (world.breed(foe.breed).elite() ? 3 : 1);
    });
    flames = std::move(glimpse.flames);
    for (Missile& flame : flames) {
        flame.at += flame.velocity * late;
    }
    marks = std::move(glimpse.marks);
}

void StationEyes::spot_loot(const World& world) {
    constexpr float glints_within = 12;
    std::erase_if(loot, [&](Index index) { return world.pickups[index].stack.count == 0; });
    for (Index index = 0; index < world.pickups.size(); ++index) {
        const Pickup& pickup = world.pickups[index];
        if (pickup.stack.count > 0 && on_screen(world, raised(pickup.at, 0.1F), glints_within) &&
            std::ranges::count(loot, index) == 0) {
            loot.push_back(index);
        }
    }
}

}  // namespace gwimun::bots
