#include "app/saves/carried_data.hpp"

#include <algorithm>
#include <ranges>

#include "app/saves/suspended_run.hpp"
#include "baking/bake.hpp"
#include "content/live.hpp"
#include "replay/format.hpp"
#include "replay/inputs.hpp"
#include "replay/playable.hpp"

namespace gwimun::app {
namespace {

using content::Node;

bool same_rules(const Node& one, const Node& other) {
    const auto is_rule = [](const Node& table) { return table.key != "text" && table.key != "sounds"; };
    return std::ranges::equal(one.children | std::views::filter(is_rule), other.children | std::views::filter(is_rule),
                              content::same_values);
}

/// Today's data, less each table that `carried` lacks: a new monster or room would shift the places of the rest.
Node without_new_tables(Node today, const Node& carried) {
    std::erase_if(today.children, [&](const Node& child) {
        return child.kind == Node::Kind::table && carried.find(child.key) == nullptr;
    });
    for (Node& child : today.children) {
        if (child.kind == Node::Kind::table) {
            const Node& own = *carried.find(child.key);
            child = without_new_tables(std::move(child), own);
        }
    }
    return today;
}

Node laid_over(Node base, const Node& top) {
    lay_over(base, top);
    return base;
}

bool fits(const SavedField& saved, const content::Content& content) {
    replay::config_from<field::RunConfig>(replay::numbers_of(saved.config), content);
    const field::State& state = saved.state;
    return std::ranges::all_of(state.horde.breed,
                               [&](Index breed) { return breed < content.bestiary.breeds.size(); }) &&
           std::ranges::all_of(state.elites,
                               [&](const field::Elite& one) { return state.horde.find(one.id).has_value(); }) &&
           std::ranges::all_of(state.build.weapons,
                               [&](const auto& slot) { return slot.weapon < content.arsenal.weapons.size(); }) &&
           std::ranges::all_of(state.build.charms,
                               [&](const auto& slot) { return slot.charm < content.arsenal.charms.size(); });
}

bool fits(const SavedStation& saved, const content::Content& content) {
    const station::State& state = saved.state;
    replay::config_from<station::RunConfig>(replay::numbers_of(state.config), content);
    const content::Building& building = content.station->building;
    return state.doors.size() == building.openings.size() && state.fixtures.size() == building.fixtures.size() &&
           state.switched_on.size() == building.rooms.size() && state.visited.size() == building.rooms.size() &&
           std::ranges::all_of(state.actors, [&](const station::Actor& actor) {
               return (actor.breed == no_index || actor.breed < content.bestiary.breeds.size()) &&
                      actor.shape < content.station->bodies.size();
           });
}

}  // namespace

std::vector<std::string> roster_of(const content::Content& content, bool indoors) {
    std::vector<std::string> ids;
    const auto add = [&](const auto& table) {
        for (const auto& entry : table) {
            ids.push_back(entry.id);
        }
    };
    for (const content::Breed& breed : content.bestiary.breeds) {
        ids.push_back(breed.kind);
        add(breed.moves);
    }
    if (indoors) {
        add(content.station->building.rooms);
    } else {
        add(content.arsenal.weapons);
        add(content.arsenal.charms);
        add(content.heroes);
        add(content.grounds);
    }
    return ids;
}

std::optional<CarriedData> data_for(const SuspendedRun& run, const Node& today) {
    const Node carried = replay::unpack_data(run.data);
    if (same_rules(carried, today)) {
        return std::nullopt;
    }
    const bool indoors = is_indoors(run.label.kind);
    const Node presented = replay::over_todays_presentation(carried, today);
    std::string problem = "its monsters, weapons or rooms are not those that it names";
    for (const Node& data :
         {presented, laid_over(without_new_tables(today, presented), presented), laid_over(today, carried), carried}) {
        try {
            CarriedData read{data, content::read_content(data)};
            if (roster_of(read.content, indoors) == run.roster) {
                if (indoors) {
                    baking::refresh_mesh(read.content);
                }
                return read;
            }
        } catch (const BadInput& error) {
            const std::string lines = error.what();
            problem = lines.substr(0, lines.find('\n'));
        }
    }
    throw BadInput("has data that this Gwimun does not read: " + problem);
}

void require_fit(const SuspendedRun& run, const content::Content& content) {
    const bool indoors = is_indoors(run.label.kind);
    const auto station_fits = [&](const SavedStation& saved) { return fits(saved, content); };
    if (run.roster != roster_of(content, indoors) ||
        !(indoors ? !run.station.empty() && std::ranges::all_of(run.station, station_fits)
                  : fits(run.field, content))) {
        throw BadInput("does not match the data that it carries");
    }
}

}  // namespace gwimun::app
