#include "field/practice.hpp"

#include <algorithm>

#include "content/practice_rules.hpp"
#include "field/growth.hpp"
#include "field/spawns.hpp"

namespace gwimun::field {
namespace {

bool have_come(const World& world) { return world.spawner.ids_used > 0; }

/// A card that would need a slot is passed over if there is none.
template <class Slot>
void take_cards(World& world, Card::Kind kind, const std::vector<int>& levels, const std::vector<Slot>& held,
                Index Slot::* item, std::size_t slots) {
    for (Index index = 0; index < levels.size(); ++index) {
        const bool is_held = std::ranges::find(held, index, item) != held.end();
        if (levels[index] > 0 && (is_held || held.size() < slots)) {
            apply_card(world, {kind, index, levels[index]});
            world.build.level += levels[index] - (is_held ? 1 : 0);
        }
    }
}

}  // namespace

void begin_practice(World& world) {
    const content::PracticeKit& kit = combat::kit_for(world.content, world.config.practice);
    const content::GrowthDef& growth = world.rules.growth;
    const Build& build = world.build;
    take_cards(world, Card::Kind::weapon, kit.weapon_levels, build.weapons, &WeaponSlot::weapon, world.weapon_slots());
    take_cards(world, Card::Kind::charm, kit.charm_levels, build.charms, &CharmSlot::charm, growth.charm_slots);
}

void send_opponents(World& world) {
    const content::PracticeRules& rules = practice_rules(world.content);
    if (have_come(world) || world.now() < rules.enters_after) {
        return;
    }
    // By turns from the top and the foot, which are the view's nearest edges.
    constexpr float spread = 35;
    for (float degrees = -90; const Index breed : combat::opponents(world.content, world.config.practice)) {
        const bool boss = breed == world.content.bestiary.boss_breed();
        send_in(world, breed, degrees + world.dice.spawns.between(-spread, spread),
                boss ? world.content.bestiary.boss.spawn_distance : rules.margin);
        degrees = -degrees;
    }
}

bool bout_is_won(const World& world) {
    return have_come(world) && world.fuses.empty() &&
           std::ranges::find_first_of(world.horde.breed, world.config.practice) == world.horde.breed.end();
}

}  // namespace gwimun::field
