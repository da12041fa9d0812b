#include "station/scavenging.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "content/station/scavenging_rules.hpp"
#include "station/equipment.hpp"
#include "station/nav_mesh.hpp"
#include "station/remedies.hpp"
#include "station/senses.hpp"
#include "station/supply.hpp"

namespace gwimun::station {
namespace {

using Refusal = Offer::Refusal;
using Verb = Offer::Verb;

/// In the seed's order, and without any that furniture has walled in.
std::vector<Index> shuffled_stashes(const World& world, const content::Budget& budget, Random& random) {
    std::vector<Index> stashes;
    for (const Index index : budget.stashes) {
        if (const Vec3 front = world.building.fixtures[index].front; within(world.mesh->nearest(front).at, front, 1)) {
            stashes.push_back(index);
            std::swap(stashes.back(), stashes[random.below(stashes.size())]);
        }
    }
    return stashes;
}

/// Where such a thing is kept counts for most, then sparing those that are to stay empty, then spreading things out.
Index home_for(const World& world, Item item, std::span<const Index> stashes, Random& random) {
    const content::ScavengingRules& rules = *world.rules.scavenging;
    const auto empty = static_cast<std::size_t>(std::lround(rules.empty_share * static_cast<float>(stashes.size())));
    Index best = no_index;
    float least = 0;
    for (std::size_t place = 0; place < stashes.size(); ++place) {
        const Index index = stashes[place];
        const bool suits = rules.themes[world.building.fixtures[index].theme].keeps.at(slot(item));
        const float cost = (suits ? 0.0F : 1000.0F) + (place < empty ? 100.0F : 0.0F) +
                           static_cast<float>(world.fixtures[index].holds.size()) + random.between(0, 1.5F);
        if (best == no_index || cost < least) {
            best = index;
            least = cost;
        }
    }
    return best;
}

void put_in(Fixture& stash, content::Stack stack) {
    const auto same = std::ranges::find(stash.holds, stack.item, &content::Stack::item);
    if (same == stash.holds.end()) {
        stash.holds.push_back(stack);
    } else {
        same->count += stack.count;
    }
}

/// Bundle by bundle, each with this chance.
void deal(World& world, content::Stack stack, float chance, std::span<const Index> stashes, Random& random) {
    const int bundle = world.rules.scavenging->bundles.at(slot(stack.item));
    for (int left = stack.count; left > 0 && !stashes.empty(); left -= bundle) {
        if (random.chance(chance)) {
            put_in(world.fixtures[home_for(world, stack.item, stashes, random)], {stack.item, std::min(left, bundle)});
        }
    }
}

Time search_time(const World& world, Index fixture) {
    return world.rules.scavenging->search_times[world.building.place_of(world.building.fixtures[fixture]).prop];
}

/// The points that a bed would heal if the key were held to the end.
int points_due(const World& world, Index bed) {
    return std::min(points_left(world, bed), world.player.health.most - world.player.health.points);
}

bool beat_ends(const World& world) {
    return world.player.held_for % world.rules.scavenging->beat < world.clocks.player.step;
}

bool beat_begins(const World& world) {
    const Time step = world.clocks.player.step;
    return (world.player.held_for - step) % world.rules.scavenging->beat < step;
}

}  // namespace

void stock_stashes(World& world) {
    Random random = Random::of(world.config.seed, Stream::cards);
    for (const content::Budget& budget : world.rules.scavenging->budgets) {
        const std::vector<Index> stashes = shuffled_stashes(world, budget, random);
        for (const content::Stack& stack : budget.stock) {
            deal(world, stack, 1, stashes, random);
        }
    }
}

void restock(World& world, float share) {
    const content::ScavengingRules& rules = *world.rules.scavenging;
    Random& random = world.endless.random;
    for (const content::Budget& budget : rules.budgets) {
        std::vector<Index> stashes = shuffled_stashes(world, budget, random);
        std::erase_if(stashes, [&](Index index) { return unsearched(world, index); });
        stashes.resize(static_cast<std::size_t>(std::ceil(saturate(share) * static_cast<float>(stashes.size()))));
        for (const Index index : stashes) {
            world.fixtures[index] = {.uses = world.fixtures[index].uses};
        }
        const float chance =
            static_cast<float>(stashes.size()) / std::max(1.0F, static_cast<float>(budget.stashes.size()));
        for (const content::Stack& stack : budget.stock) {
            if (stack.item != Item::pouch && !is_worn(stack.item) && !is_attachment(stack.item)) {
                deal(world, stack, chance, stashes, random);
            }
        }
    }
    for (Fixture& fixture : world.fixtures) {
        fixture.uses =
            std::max(0, fixture.uses - static_cast<int>(saturate(share) * static_cast<float>(rules.bed_points)));
    }
}

bool unsearched(const World& world, Index fixture) {
    return world.building.fixtures[fixture].theme != no_index && !world.fixtures[fixture].used();
}

int points_left(const World& world, Index bed) { return world.rules.scavenging->bed_points - world.fixtures[bed].uses; }

bool takes_embers(const World& world, content::Lock lock) {
    using content::Lock;
    return lock == Lock::embers || (world.config.endless && lock != Lock::none && lock != Lock::bolt);
}

std::optional<Offer> stash_offer(const World& world, Index stash) {
    if (!unsearched(world, stash)) {
        return std::nullopt;
    }
    return Offer{.verb = Verb::search,
                 .hold = search_time(world, stash),
                 .at = world.building.fixtures[stash].handle,
                 .worked = world.fixtures[stash].worked};
}

Offer bed_offer(const World& world, Index bed) {
    const content::ScavengingRules& rules = *world.rules.scavenging;
    const Vec3 at = world.building.fixtures[bed].handle;
    if (const int due = points_due(world, bed); due > 0) {
        const Time beats =
            (due + rules.bed_points_a_beat - 1) / rules.bed_points_a_beat + world.player.held_for / rules.beat;
        return {Verb::treat, Refusal::none, beats * rules.beat, at};
    }
    return stash_offer(world, bed)
        .value_or(Offer{Verb::treat, points_left(world, bed) > 0 ? Refusal::unhurt : Refusal::used_up, 0, at});
}

Offer shrine_offer(const World& world, Index shrine) {
    const std::optional<int> price = attack_step_price(world);
    const Offer offered{Verb::make_offering, price ? Refusal::none : Refusal::sated, world.rules.works.short_hold,
                        world.building.fixtures[shrine].handle};
    return priced(world, offered, price.value_or(0));
}

void search(World& world, Index fixture) {
    const content::ScavengingRules& rules = *world.rules.scavenging;
    const content::FixtureDef& def = world.building.fixtures[fixture];
    const bool crouched = world.player.legs.crouched;
    if (beat_begins(world)) {
        world.events.emplace_back(Rummaged{fixture});
        make_noise(world, def.handle, crouched ? rules.crouched_noise : rules.noise);
    }
    Fixture& state = world.fixtures[fixture];
    state.worked += crouched ? scaled(world.clocks.player.step, rules.crouched_pace) : world.clocks.player.step;
    if (state.worked >= search_time(world, fixture)) {
        state.used_at = world.now();
        world.player.held_for = 0;
        ++world.tally.searched;
        world.events.emplace_back(FixtureUsed{fixture});
        hand_over(world, state.holds, def.front);
    }
}

void treat(World& world, Index bed) {
    const content::ScavengingRules& rules = *world.rules.scavenging;
    if (world.now() - world.player.health.hurt_at < rules.bed_flinch) {
        world.player.held_for = 0;
        return;
    }
    if (beat_begins(world)) {
        world.events.emplace_back(Rummaged{bed});
    }
    if (beat_ends(world)) {
        world.fixtures[bed].uses += heal(world, std::min(rules.bed_points_a_beat, points_due(world, bed)));
    }
}

}  // namespace gwimun::station
