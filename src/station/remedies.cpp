#include "station/remedies.hpp"

#include "station/bag.hpp"
#include "station/doors.hpp"
#include "station/guns.hpp"

namespace gwimun::station {
namespace {

using Stage = Dressed::Stage;

void begin_dressing(World& world, Item with) {
    put_gun_down(world);
    world.player.dressing = {true, with, Spell::from(world.clocks.player.now, world.rules.bag->dressing)};
    world.events.emplace_back(Dressed{Stage::began, with});
}

}  // namespace

int heals(const World& world, Item dressing) {
    return dressing == Item::first_aid ? world.rules.player.first_aid : world.rules.bag->bandage;
}

std::optional<Item> best_dressing(const World& world) {
    const Player& player = world.player;
    const bool bandage = player.inventory.has(Item::bandage);
    if (player.inventory.has(Item::first_aid) &&
        (!bandage || player.health.most - player.health.points >= heals(world, Item::first_aid))) {
        return Item::first_aid;
    }
    return bandage ? std::optional(Item::bandage) : std::nullopt;
}

Index door_to_ward(const World& world) {
    const Body& body = world.player.body;
    Index nearest = no_index;
    float least = world.rules.bag->ward_reach;
    for (Index index = 0; index < world.doors.size(); ++index) {
        const content::OpeningDef& opening = world.building.openings[index];
        const float away = distance(opening.at, body.at);
        if (opening.leaf != no_index && away < least && std::ranges::count(opening.rooms, body.room) > 0 &&
            !world.warded(index)) {
            nearest = index;
            least = away;
        }
    }
    return nearest;
}

void apply_remedy(World& world, Item item) {
    if (is_dressing(item)) {
        begin_dressing(world, item);
    } else if (item == Item::ward) {
        const Index door = door_to_ward(world);
        if (stands_open(world, door)) {
            close_door(world, door);
        }
        world.doors[door].warded_until = world.now() + world.rules.bag->ward;
        world.events.emplace_back(Warded{door});
    } else if (item == Item::incense) {
        Warp& warp = world.player.warp;
        warp.ready_at = std::max(warp.spell.ends, world.real_now() + one_tick);
    }
}

void dress_wounds(World& world, const Input& input) {
    Player& player = world.player;
    Dressing& dressing = player.dressing;
    if (!dressing.going) {
        if (input.pressed.has(Action::heal)) {
            const std::optional<Item> with = best_dressing(world);
            if (with && player.health.points < player.health.most) {
                begin_dressing(world, *with);
            } else {
                world.events.emplace_back(Dressed{Stage::refused, with.value_or(Item::bandage)});
            }
        }
    } else if (input.pressed.has(Action::fire) || input.pressed.has(Action::shove) ||
               !player.inventory.has(dressing.with)) {
        dressing.going = false;
        world.events.emplace_back(Dressed{Stage::broken_off, dressing.with});
    } else if (dressing.spell.over(world.clocks.player.now)) {
        dressing.going = false;
        take_out(player.inventory, {dressing.with, 1});
        world.events.emplace_back(Dressed{Stage::finished, dressing.with});
        heal(world, heals(world, dressing.with));
    }
}

int heal(World& world, int points) {
    Health& health = world.player.health;
    const int healed = std::min(points, health.most - health.points);
    health.points += healed;
    world.events.emplace_back(Healed{healed});
    return healed;
}

}  // namespace gwimun::station
