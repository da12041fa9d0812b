#include "station/practice.hpp"

#include <algorithm>

#include "content/practice_rules.hpp"
#include "station/bag.hpp"
#include "station/elites.hpp"
#include "station/nav_mesh.hpp"
#include "station/supply.hpp"
#include "station/walking.hpp"

namespace gwimun::station {
namespace {

/// Open floor of the hall, as near as may be to this far from its middle.
Vec3 floor_at(const World& world, Vec2 offset) {
    const content::RoomDef& hall = world.building.rooms[practice_rules(world.content).room];
    const Vec2 reach = hall.box.footprint().size * 0.42F;
    return world.mesh->nearest(at_height(flat(hall.middle()) + clamp(offset, -reach, reach), hall.box.low.y)).at;
}

void take_kit(World& world) {
    std::vector<content::Stack> stacks = combat::kit_for(world.content, world.config.practice).carried;
    std::ranges::stable_sort(stacks, {}, &content::Stack::item);  // A vest goes on before its plate.
    for (const content::Stack& stack : stacks) {
        give(world, stack);
        const auto& bag = world.player.inventory.bag;
        const auto holds_it = [&](const Slot& one) { return !one.empty() && one.item == stack.item; };
        const auto held = static_cast<Index>(std::ranges::find_if(bag, holds_it) - bag.begin());
        if (is_worn(stack.item) && held < bag.size()) {
            carry_out(world, {.verb = Order::Verb::use, .from = held});
        }
    }
}

/// They stand in ranks across the far end.
void send_opponents(World& world) {
    constexpr std::size_t abreast = 6;
    const std::vector<Index> breeds = combat::opponents(world.content, world.config.practice);
    const auto width = static_cast<float>(std::min(breeds.size(), abreast));
    for (std::size_t place = 0; place < breeds.size(); ++place) {
        const std::size_t rank = place / abreast;
        const float across = (static_cast<float>(place % abreast) - (width - 1) / 2) * 6 / width;
        if (breeds[place] == world.content.bestiary.boss_breed()) {
            add_tiger(world);
        } else {
            const Vec2 offset{across, static_cast<float>(rank) - practice_rules(world.content).apart / 2};
            add_monster(world, breeds[place], floor_at(world, offset)).yaw = 90;
        }
    }
}

}  // namespace

void begin_practice(World& world) {
    const content::PracticeRules& rules = practice_rules(world.content);
    Body& body = world.player.body;
    body.at = body.was = floor_at(world, {0, rules.apart / 2});
    body.room = world.building.room_at(body.at);
    world.player.look.yaw = -90;
    world.switched_on[rules.room] = 1;
    world.missions.power_at = 0;
    world.missions.code_read = true;  // So no camera raises an alarm.
    world.pickups.clear();
    take_kit(world);
}

void run_practice(World& world) {
    Index& sent = world.director.schedule.waves_sent;
    if (sent == 0 && world.now() >= practice_rules(world.content).enters_after) {
        send_opponents(world);
        sent = 1;
    }
    const auto is_opponent = [&](const Actor& actor) {
        return actor.faction == Faction::spirits && std::ranges::count(world.config.practice, actor.breed) > 0;
    };
    bool any_left = !world.blasts.empty();
    for (Actor& actor : world.actors) {
        if (actor.hostile() && is_opponent(actor)) {
            any_left = true;
            if (actor.senses.alert != Alert::hunting) {
                actor.senses.alert = Alert::searching;
                actor.senses.last_known = world.player.body.at;
                actor.senses.sensed_at = world.now();
            }
        }
    }
    if (sent == 0 || any_left || world.over()) {
        return;
    }
    // The world stops with the outcome, so that waits for the last death. No stray flame may undo the win meanwhile.
    world.missiles.clear();
    world.marks.clear();
    if (std::ranges::none_of(world.actors, is_opponent)) {
        world.tally.outcome = Outcome::cleared;
    }
}

}  // namespace gwimun::station
