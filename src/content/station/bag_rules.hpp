#pragma once

#include <string>
#include <vector>

#include "content/station/items.hpp"
#include "core/time.hpp"

// What is carried, made, worn and fitted. data/station_bag.toml explains each field.
namespace gwimun::content {

struct Recipe {
    Stack makes;
    std::vector<Stack> takes;
    bool at_bench = false;
};

/// What wearing a thing does.
struct WornDef {
    int attack = 0;
    int defence = 0;
    float warp_cooldown = 1;
    float step_noise = 1;
};

/// What fitting a thing does.
struct AttachmentDef {
    std::array<bool, gun_count> fits{};
    float damage = 1;
    float hip_spread = 1;
    float aim_time = 1;
    float seen_from = 1;
    float least_zoom = 1;
    float most_noise = 1e9F;
    bool flash = true;
};

struct BagRules {
    int slots = 0;
    int slots_in_pouch = 0;
    int material_stack = 1;
    int remedy_stack = 1;
    float bench_reach = 0;
    int bandage = 0;
    Time dressing = 0;
    Time ward = 0;
    float ward_reach = 0;
    int attack_step = 0;
    std::vector<int> step_prices;
    std::vector<Recipe> recipes;
    std::array<WornDef, item_names.size()> worn{};
    std::array<AttachmentDef, socket_names.size()> attachments{};

    const AttachmentDef& attachment(Item item) const { return attachments.at(slot(socket_of(item))); }
    /// How many share a slot.
    int stack_of(Item item) const {
        if (is_material(item)) {
            return material_stack;
        }
        return is_worn(item) || is_attachment(item) ? 1 : remedy_stack;
    }
};

class Value;
BagRules read_bag(const Value& station);

}  // namespace gwimun::content
