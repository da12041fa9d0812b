#include "content/bot_rules.hpp"

#include "content/reader.hpp"

namespace gwimun::content {

Bots read_bots(const Value& bots) {
    Bots defs;
    for (const Value& table : bots.entries(1, 32)) {
        defs[table.key()] = {.reaction_ticks = static_cast<int>(table["reaction"].seconds(0.1, 2) / one_tick),
                             .glance_ticks = static_cast<int>(table["glance"].seconds(0.05, 2) / one_tick),
                             .moves = table["moves"].flag(),
                             .dashes = table["dashes"].flag(),
                             .plans_build = table["plans_build"].flag(),
                             .margin = table["margin"].number(1, 1000),
                             .fear_of_shots = table["fear_of_shots"].number(0, 100),
                             .crowding = table["crowding"].number(0, 100),
                             .greed = table["greed"].number(0, 100),
                             .aggression = table["aggression"].number(0, 100),
                             .wobble = table["wobble"].number(0, 100),
                             .turn_speed = table["turn_speed"].number(1, 2000),
                             .aim_error = table["aim_error"].number(0, 45)};
    }
    return defs;
}

}  // namespace gwimun::content
