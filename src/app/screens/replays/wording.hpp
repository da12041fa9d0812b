#pragma once

#include "app/screens/screen.hpp"
#include "replay/replay.hpp"

// A replay's head, in the player's language.
namespace gwimun::app {

/// The text at `key`; or `id`, for what only a mod or another release knows.
inline std::string name_or_id(const Context& context, const std::string& key, const std::string& id) {
    return context.phrases().by_key.contains(key) ? context.say(key) : id;
}

inline std::string mode_name(const Context& context, const replay::Head& head) {
    const std::string& mode = head.facts.mode;
    if (head.practice) {
        return context.say(head.facts.in_station() ? "replays.station_practice" : "replays.field_practice");
    }
    return name_or_id(context, "title." + (mode == "station" ? "escape" : mode), mode);
}

inline std::string outcome_name(const Context& context, const replay::Head& head) {
    return name_or_id(context, "replays.outcome_" + head.facts.outcome, head.facts.outcome);
}

/// Empty if the recording ends with its run.
inline std::string ending_line(const Context& context, const replay::Head& head) {
    if (head.ending == replay::Ending::with_the_run) {
        return "";
    }
    return context.say(head.ending == replay::Ending::at_a_change ? "replays.cut_by_change" : "replays.cut_by_limit");
}

}  // namespace gwimun::app
