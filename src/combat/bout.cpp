#include "combat/bout.hpp"

#include <algorithm>

#include "content/practice_rules.hpp"
#include "core/error.hpp"

namespace gwimun::combat {
namespace {

using content::Bestiary;
using content::Rank;

std::string list_of(const std::vector<Creature>& some) {
    std::string list;
    for (const Creature& creature : some) {
        list += (list.empty() ? "" : ", ") + creature.id;
    }
    return list;
}

}  // namespace

std::vector<Creature> creatures(const Bestiary& bestiary) {
    std::vector<Creature> all;
    const auto add = [&](Index first, std::size_t count) {
        Creature& creature = all.emplace_back(bestiary.breeds[first].kind);
        for (Index step = 0; step < count; ++step) {
            creature.breeds.push_back(first + step);
        }
    };
    for (Index family = 0; family < bestiary.families.size(); ++family) {
        add(Bestiary::ordinary(family, Rank::low), content::ordinary_ranks);
    }
    add(bestiary.toad_breed(), 1);
    for (Index member = 0; member < bestiary.named.roster_size; ++member) {
        add(bestiary.named_breed(member, 0), content::named_tiers);
    }
    add(bestiary.boss_breed(), 1);
    return all;
}

std::size_t find_creature(const std::vector<Creature>& all, std::string_view id, std::string_view flag) {
    const auto found = std::ranges::find(all, id, &Creature::id);
    if (found == all.end()) {
        throw BadInput(std::string(flag) + ": there is no creature \"" + std::string(id) + "\"; the ids are " +
                       list_of(all));
    }
    return static_cast<std::size_t>(found - all.begin());
}

Bout parse_bout(const Bestiary& bestiary, std::string_view ids, Index tier) {
    std::vector<Creature> all = creatures(bestiary);
    const auto breed_of = [&](std::string_view id) { return all[find_creature(all, id, "--practice")].at_tier(tier); };
    const auto is_named = [&](Index breed) { return bestiary.breeds[breed].rank == Rank::named; };
    const std::size_t comma = ids.find(',');
    Bout bout{breed_of(ids.substr(0, comma)), no_index};
    if (comma == std::string_view::npos) {
        return bout;
    }
    bout[1] = std::ranges::count(ids, ',') == 1 ? breed_of(ids.substr(comma + 1)) : bout[0];
    if (bout[0] == bout[1] || !std::ranges::all_of(bout, is_named)) {
        std::erase_if(all, [&](const Creature& creature) { return !is_named(creature.breeds.front()); });
        throw BadInput("--practice: must be one creature or two different named, not \"" + std::string(ids) +
                       "\"; the named are " + list_of(all));
    }
    return bout;
}

std::vector<Index> opponents(const content::Content& content, const Bout& bout) {
    std::vector<Index> breeds;
    for (const Index breed : bout) {
        if (breed != no_index) {
            const int count = content.bestiary.breeds[breed].elite() ? 1 : practice_rules(content).group;
            breeds.insert(breeds.end(), static_cast<std::size_t>(count), breed);
        }
    }
    return breeds;
}

const content::PracticeKit& kit_for(const content::Content& content, const Bout& bout) {
    const auto& kits = practice_rules(content).kits;
    if (bout[0] == content.bestiary.boss_breed()) {
        return kits.back();
    }
    for (const Creature& creature : creatures(content.bestiary)) {
        if (const auto found = std::ranges::find(creature.breeds, bout[0]); found != creature.breeds.end()) {
            return kits.at(static_cast<std::size_t>(found - creature.breeds.begin()));
        }
    }
    return kits.front();
}

}  // namespace gwimun::combat
