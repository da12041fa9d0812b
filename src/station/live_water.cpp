#include "station/live_water.hpp"

#include <algorithm>

#include "content/station/security_rules.hpp"
#include "station/harm.hpp"

namespace gwimun::station {
namespace {

constexpr float depth = 0.15F;  // Feet above this are dry.

bool is_in_reach(const World& world, const Cable& cable, const Body& body) {
    return body.at.y < cable.foot.y + depth && within(body.at, cable.foot, world.rules.security->cables.radius) &&
           body.room == world.building.room_at(cable.foot);
}

/// It never takes her last point, and armour is no help.
void shock_player(World& world, const Cable& cable) {
    const content::SecurityRules::Cables& rules = world.rules.security->cables;
    Health& health = world.player.health;
    world.player.legs.slow.apply({rules.speed_factor, rules.slows_for}, world.now());
    const int amount = std::min(combat::hit_points(rules.damage * world.difficulty().damage_taken), health.points - 1);
    if (amount > 0 && !world.config.invulnerable &&
        world.clocks.player.now >= health.hurt_at + world.rules.player.grace) {
        health.points -= amount;
        health.hurt_at = world.clocks.player.now;
        world.events.emplace_back(PlayerHurt{{Id::player, no_index, cable.foot}, amount});
    }
}

bool is_stunned_by_it(const World& world, const Actor& actor) {
    return actor.hostile() && actor.present() && world.breed(actor.breed).rank <= content::Rank::high &&
           !world.breed(actor.breed).manner.glides;
}

}  // namespace

std::vector<Cable> live_cables(const World& world) {
    const content::Building& building = world.building;
    const content::SecurityRules::Cables& rules = world.rules.security->cables;
    std::vector<Cable> cables;
    if (!world.powered()) {
        return cables;
    }
    const auto prop = static_cast<Index>(
        std::ranges::find(building.props, content::cable_prop, &content::StationProp::id) - building.props.begin());
    const Time cycle = rules.rests + rules.warns + rules.arcs;
    Time lag = 0;
    for (const content::Furnishing& thing : building.furniture) {
        if (thing.prop != prop) {
            continue;
        }
        lag += cycle * 3 / 8;  // They take turns.
        if (world.lit(thing.room) && world.footing(thing.room) == content::Footing::water) {
            const Time since_rest = (world.now() + lag) % cycle - rules.rests;
            cables.push_back({at_height(flat(thing.at), building.rooms[thing.room].box.low.y),
                              saturate(to_seconds(since_rest) / to_seconds(rules.warns)), since_rest >= rules.warns});
        }
    }
    return cables;
}

void run_cables(World& world) {
    for (const Cable& cable : live_cables(world)) {
        if (!cable.arcs) {
            continue;
        }
        if (is_in_reach(world, cable, world.player.body)) {
            shock_player(world, cable);
        }
        for (Actor& actor : world.actors) {
            if (is_stunned_by_it(world, actor) && actor.doing != Doing::flinching &&
                is_in_reach(world, cable, actor.body)) {
                stagger(world, actor);
            }
        }
    }
}

}  // namespace gwimun::station
