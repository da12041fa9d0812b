#include "content/live.hpp"

#include <algorithm>
#include <set>

#include "content/station/rules.hpp"
#include "core/error.hpp"

namespace gwimun::content {
namespace {

using Kind = Node::Kind;

/// What the ground, the building and the slots of the HUD and the bag are made from as a run begins.
constexpr auto layouts = std::to_array<std::string_view>(
    {"grounds", "props", "parade.villages", "station.level", "station.props", "station.furniture", "station.mesh",
     "station.loot", "station.scavenging.props", "station.scavenging.themes", "station.scavenging.budgets",
     "station.bag.slots", "station.bag.slots_in_pouch", "station.bag.material_stack", "station.bag.remedy_stack",
     "field.growth.weapon_slots", "field.growth.charm_slots"});
/// Within a layout, but only looked at.
constexpr std::string_view zones = "station.level.zones";

/// Nothing in a run points into these, or `retune` mends what does.
constexpr auto unbound = std::to_array<std::string_view>({"feel", "sounds", "balance", "field.waves", "field.surges",
                                                          "field.growth.xp_to_next", "named.spawn_times", "parade.host",
                                                          "station.bag.step_prices"});
constexpr auto unbound_keys = std::to_array<std::string_view>({"recoil", "chain", "band", "favours", "element"});

/// Its keys are a list that a run indexes, though its values are plain numbers.
constexpr std::string_view blessings = "finds.shrines.blessings";

/// These decide which other keys their table has.
constexpr std::array deciding_keys{"kind", "motion", "boon"};

bool is_among(const auto& names, std::string_view name) { return std::ranges::find(names, name) != names.end(); }

bool is_figure(const Node& node) { return node.kind == Kind::number || node.kind == Kind::flag; }

bool changes_kind(const Node& running, const Node& wanted) {
    return std::ranges::any_of(deciding_keys, [&](const char* key) {
        const Node* before = running.find(key);
        const Node* after = wanted.find(key);
        return before != nullptr && after != nullptr && before->text != after->text;
    });
}

struct Fitter {
    bool keys_may_change = true;  ///< Whether an optional figure may come or go.
    std::vector<std::string> waiting{};

    Node hold(const Node& running, const std::string& path) {
        waiting.push_back(path);
        return running;
    }

    Node fit(const Node& running, const Node& wanted, const std::string& path, bool in_layout) {
        in_layout = (in_layout || is_among(layouts, path)) && path != zones;
        if (path == "text") {
            Node both = running;  // What is waiting to be removed still needs its name.
            lay_over(both, wanted);
            return both;
        }
        if (same_values(running, wanted) || is_among(unbound, path) ||
            (!in_layout && is_among(unbound_keys, wanted.key))) {
            return wanted;
        }
        if (running.kind != wanted.kind || changes_kind(running, wanted)) {
            return hold(running, path);
        }
        if (wanted.kind == Kind::table) {
            return fit_table(running, wanted, path, in_layout);
        }
        if (in_layout) {
            return hold(running, path);
        }
        if (wanted.kind == Kind::list) {
            return fit_list(running, wanted, path);
        }
        const bool is_colour = wanted.text.starts_with('#');
        return is_figure(wanted) || is_colour ? wanted : hold(running, path);
    }

    /// All of it or none.
    Node fit_list(const Node& running, const Node& wanted, const std::string& path) {
        if (running.children.size() != wanted.children.size()) {
            return hold(running, path);
        }
        Fitter trial{keys_may_change};
        for (std::size_t item = 0; item < wanted.children.size(); ++item) {
            trial.fit(running.children[item], wanted.children[item], path + "[]", false);
        }
        return trial.waiting.empty() ? wanted : hold(running, path);
    }

    Node fit_table(const Node& running, const Node& wanted, const std::string& path, bool in_layout) {
        std::set<std::string> keys;
        for (const Node* table : {&running, &wanted}) {
            std::ranges::transform(table->children, std::inserter(keys, keys.end()), &Node::key);
        }
        Node table = wanted;
        table.children.clear();
        const std::string prefix = path.empty() ? "" : path + ".";
        const bool figures_may_change = keys_may_change && !in_layout && path != blessings;
        for (const std::string& key : keys) {
            const Node* before = running.find(key);
            const Node* after = wanted.find(key);
            if (before != nullptr && after != nullptr) {
                table.children.push_back(fit(*before, *after, prefix + key, in_layout));
                continue;
            }
            const bool taken = figures_may_change && is_figure(before != nullptr ? *before : *after);
            if (!taken) {
                waiting.push_back(prefix + key);
            }
            if (const Node* kept = taken ? after : before) {
                table.children.push_back(*kept);
            }
        }
        return table;
    }
};

}  // namespace

bool same_values(const Node& one, const Node& other) {
    return one.kind == other.kind && one.key == other.key && one.number == other.number && one.flag == other.flag &&
           one.text == other.text && std::ranges::equal(one.children, other.children, same_values);
}

Fitted fit_to_run(const Node& running, const Node& wanted) {
    for (const bool keys_may_change : {true, false}) {
        Fitter fitter{keys_may_change};
        Node data = fitter.fit(running, wanted, "", false);
        try {
            Content content = read_content(data);
            return {std::move(data), std::move(content), std::move(fitter.waiting)};
        } catch (const BadInput&) {
            continue;  // A new value leans on one that is waiting, as a wave may on a new family.
        }
    }
    std::vector<std::string> sections;
    for (const Node& section : wanted.children) {
        if (const Node* before = running.find(section.key); before == nullptr || !same_values(*before, section)) {
            sections.push_back(section.key);
        }
    }
    return {running, read_content(running), std::move(sections)};
}

Content take_over(Content& live, Content fitted) {
    // `read_content` makes the rules mutable, and they are shared with nothing but runs of this content.
    const auto in_use = std::const_pointer_cast<StationRules>(live.station);
    const auto spare = std::const_pointer_cast<StationRules>(fitted.station);
    spare->building.mesh = in_use->building.mesh;  // It may have been baked for this launch.
    std::swap(*in_use, *spare);
    std::swap(live.station, fitted.station);

    for (const auto& [name, bot] : fitted.bots) {
        live.bots[name] = bot;
    }
    std::swap(live.bots, fitted.bots);

    std::swap(live, fitted);
    return fitted;
}

}  // namespace gwimun::content
