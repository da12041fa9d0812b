#include "bots/station_wants.hpp"

#include <algorithm>

#include "bots/station_packing.hpp"
#include "station/equipment.hpp"
#include "station/interaction.hpp"
#include "station/remedies.hpp"
#include "station/supply.hpp"

namespace gwimun::bots {
namespace {

using namespace station;
using Kind = content::FixtureDef::Kind;

constexpr int nearly_dry = 900;

bool bleeding(const World& world) { return world.player.health.share() < 0.55F && !best_dressing(world); }

Want want_of(const World& world, const Pickup& pickup, bool careful) {
    const Item item = pickup.stack.item;
    const bool dry = firepower(world) < nearly_dry;
    if (room_for(world, item) * 2 < pickup.stack.count || (careful && !has_use_for(world, item))) {
        return {};
    }
    if ((is_dressing(item) && bleeding(world)) || (dry && is_ammo(item) && world.player.inventory.owns(gun_of(item)))) {
        return {pickup.at, 50, true, true};
    }
    const bool prized = is_worn(item) || is_attachment(item) || is_key_item(item);
    return {pickup.at, (prized ? 40.0F : 20.0F) * (careful ? 1 : 0.6F), false, true};
}

float metres_to_search(const World& world, bool careful, bool hurried) {
    if (hurried && !world.player.inventory.owns(Gun::shotgun) && firepower(world) > nearly_dry / 3) {
        return 0;
    }
    if (firepower(world) < 2 * nearly_dry || bleeding(world)) {
        return careful ? 45 : 14;
    }
    if (!careful) {
        return 2.5F;
    }
    return hurried ? 4 : 22;
}

/// Guns come before attack, and a few embers are not worth the walk.
float metres_to_shrine(const World& world, bool careful) {
    const std::optional<int> price = attack_step_price(world);
    if (!price || saves_for_a_gun(world)) {
        return 0;
    }
    const float metres = world.player.inventory.embers / 2 > *price ? 60 : 25;
    return careful ? metres : metres / 6;
}

float metres_to_fixture(const World& world, const StationEyes& eyes, Index index, bool careful, bool hurried) {
    const content::FixtureDef& fixture = world.building.fixtures[index];
    const float search = eyes.searched[index] ? 0 : metres_to_search(world, careful, hurried);
    const float trip = hurried ? 22 : 50;
    const float wound = 1 - world.player.health.share();
    switch (fixture.kind) {
        case Kind::stash: return search;
        case Kind::bed: return std::max(search, wound > 0.15F ? wound * (careful ? 70.0F : 20.0F) : 0);
        case Kind::bench: return careful && has_bench_work(world) ? trip : 0;
        case Kind::shrine: return std::min(trip, metres_to_shrine(world, careful));
        default: return 0;
    }
}

}  // namespace

bool saves_for_a_gun(const World& world) {
    return world.config.endless &&
           !std::ranges::all_of(content::all_guns, [&](Gun gun) { return world.player.inventory.owns(gun); });
}

std::vector<Want> wants(const World& world, const StationEyes& eyes, bool careful, bool hurried) {
    std::vector<Want> list;
    for (const Index index : eyes.loot) {
        if (world.pickups[index].stack.count > 0) {
            Want& want = list.emplace_back(want_of(world, world.pickups[index], careful));
            want.metres *= hurried && !want.urgent ? 0.6F : 1;
        }
    }
    for (Index index = 0; index < world.fixtures.size(); ++index) {
        const std::optional<Offer> offered = offer(world, {Target::Kind::fixture, index});
        if (offered && offered->refusal == Offer::Refusal::none) {
            list.push_back({offered->at, metres_to_fixture(world, eyes, index, careful, hurried)});
        }
    }
    std::erase_if(list, [&](const Want& want) { return !within(want.place, world.player.body.at, want.metres); });
    return list;
}

}  // namespace gwimun::bots
