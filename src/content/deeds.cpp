#include "content/deeds.hpp"

#include <algorithm>

#include "content/reader.hpp"

namespace gwimun::content {
namespace {

using Kind = Reward::Kind;

constexpr std::size_t most_deeds = 100;
constexpr double a_day = 86'400;

std::vector<std::string> difficulties() { return {difficulty_names.begin(), difficulty_names.end()}; }

std::vector<std::string> items_of(Kind kind, const Content& content) {
    switch (kind) {
        case Kind::hero: return ids_of(content.heroes);
        case Kind::ground: return ids_of(content.grounds);
        case Kind::difficulty: return difficulties();
        case Kind::weapon: return ids_of(content.arsenal.weapons);
        case Kind::charm: return ids_of(content.arsenal.charms);
        default: return boon_names();
    }
}

Reward read_reward(const Value& table, const Content& content) {
    Reward reward{table["kind"].choice<Kind>(
        {"hero", "ground", "difficulty", "weapon", "charm", "boon", "rerolls", "skips", "banishes"})};
    if (reward.kind > Kind::boon) {
        reward.amount = static_cast<float>(table["amount"].whole(1, 9));
        return reward;
    }
    const std::vector<std::string> items = items_of(reward.kind, content);
    reward.item = table["item"].one_of(items);
    if (reward.kind == Kind::boon) {
        reward.amount = table["amount"].number(0, static_cast<Boon>(reward.item) == Boon::health ? 1000 : 10);
    }
    const Index first = reward.kind == Kind::difficulty ? static_cast<Index>(Difficulty::normal) : 0;
    if (reward.kind <= Kind::difficulty && first < items.size() && table["item"].text() == items[first]) {
        table["item"].reject("cannot be locked, since a first run is played with it");
    }
    return reward;
}

void read_conditions(const Value& table, const Content& content, DeedDef& deed) {
    if (table.has("within")) {
        deed.within = table["within"].seconds(0, a_day);
    }
    if (table.has("by")) {
        deed.by = table["by"].seconds(0, a_day);
    }
    if (table.has("without")) {
        deed.without = table["without"].choice<Vow>({"dash", "charms"});
    }
    if (table.has("hero")) {
        deed.hero = table["hero"].one_of(ids_of(content.heroes));
    }
    if (table.has("ground")) {
        deed.ground = table["ground"].one_of(ids_of(content.grounds));
    }
    if (table.has("difficulty")) {
        deed.difficulty = table["difficulty"].choice<Difficulty>(difficulties());
    }
    deed.parade = table.has("parade") && table["parade"].flag();
    if (deed.parade && (deed.ground || deed.difficulty || deed.measure == Tallied::cleared)) {
        table["parade"].reject("the Parade is never cleared, and offers no choice of ground or difficulty");
    }
}

DeedDef read_deed(const Value& table, const Content& content) {
    DeedDef deed{.id = table.key(),
                 .icon = table["icon"].text(),
                 .order = table["order"].whole(0, 9999),
                 .measure = table["count"].choice<Tallied>({"seconds", "unhurt_seconds", "level", "kills", "named",
                                                            "cleared", "weapons", "evolutions", "jars", "shrines",
                                                            "rescues", "blasted", "windings"}),
                 .goal = table["goal"].whole(1, 10'000'000),
                 .reward = read_reward(table["reward"], content)};
    read_conditions(table, content, deed);
    table["icon"].needs(Need::Kind::sprite, deed.icon);
    table.needs(Need::Kind::text, "deeds.names." + deed.id);
    table.needs(Need::Kind::text, "deeds.feats." + deed.id);
    return deed;
}

/// Does every deed that can be done, until only those are left that wait on one another.
void reject_cycles(const Value& table, const DeedRules& rules) {
    DeedIds done;
    for (std::size_t round = 0; round < rules.all.size(); ++round) {
        for (const DeedDef& deed : rules.all) {
            if (rules.in_the_way_of(deed, done) == nullptr) {
                done.insert(deed.id);
            }
        }
    }
    for (const DeedDef& deed : rules.all) {
        if (const DeedDef* first = rules.in_the_way_of(deed, done)) {
            table[deed.id].reject("can never be done: it needs what " + first->id + " unlocks, which is out of reach");
        }
    }
}

bool opens(const DeedDef& deed, Kind kind, Index item) { return deed.reward.kind == kind && deed.reward.item == item; }

void add(Unlocks& unlocks, const Reward& reward) {
    switch (reward.kind) {
        case Kind::weapon: unlocks.weapons |= std::uint64_t{1} << reward.item; break;
        case Kind::charm: unlocks.charms |= std::uint64_t{1} << reward.item; break;
        case Kind::boon: unlocks.boons.at(reward.item) += reward.amount; break;
        case Kind::rerolls: unlocks.rerolls += static_cast<int>(reward.amount); break;
        case Kind::skips: unlocks.skips += static_cast<int>(reward.amount); break;
        case Kind::banishes: unlocks.banishes += static_cast<int>(reward.amount); break;
        default: break;  // The rest are chosen before a run.
    }
}

}  // namespace

const DeedDef* DeedRules::opener(Kind kind, Index item) const {
    const auto found = std::ranges::find_if(all, [&](const DeedDef& deed) { return opens(deed, kind, item); });
    return found == all.end() ? nullptr : &*found;
}

const DeedDef* DeedRules::lock_on(Kind kind, Index item, const DeedIds& done) const {
    const bool open = std::ranges::any_of(
        all, [&](const DeedDef& deed) { return opens(deed, kind, item) && done.contains(deed.id); });
    return open ? nullptr : opener(kind, item);
}

const DeedDef* DeedRules::in_the_way_of(const DeedDef& deed, const DeedIds& done) const {
    const std::array locks{
        deed.hero ? lock_on(Kind::hero, *deed.hero, done) : nullptr,
        deed.ground ? lock_on(Kind::ground, *deed.ground, done) : nullptr,
        deed.difficulty ? lock_on(Kind::difficulty, static_cast<Index>(*deed.difficulty), done) : nullptr};
    const auto first = std::ranges::find_if(locks, [](const DeedDef* lock) { return lock != nullptr; });
    return first == locks.end() ? nullptr : *first;
}

Unlocks DeedRules::unlocks(const DeedIds& done) const {
    Unlocks sum;
    for (const DeedDef& deed : all) {
        if (done.contains(deed.id)) {
            add(sum, deed.reward);
        }
    }
    return sum;
}

DeedIds DeedRules::ids() const {
    const std::vector<std::string> list = ids_of(all);
    return {list.begin(), list.end()};
}

DeedRules read_deeds(const Value& table, const Content& content) {
    DeedRules rules{each(table.entries(1, most_deeds), [&](const Value& deed) { return read_deed(deed, content); })};
    std::ranges::stable_sort(rules.all, {}, &DeedDef::order);
    reject_cycles(table, rules);
    return rules;
}

}  // namespace gwimun::content
