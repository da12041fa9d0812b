#include <fmt/core.h>

#include "bots/station_bot.hpp"
#include "tools/log_line.hpp"
#include "tools/simulate.hpp"

namespace gwimun::tools {

void simulate(station::World& world, const content::BotDef& bot, Time until,
              const std::function<void(const station::World&)>& watch) {
    bots::StationBot player(bot, world.config.seed);
    while (!world.over() && world.now() < until) {
        station::step(world, player.decide(world));
        if (watch) {
            watch(world);
        }
    }
}

std::string summary(const station::World& world) {
    constexpr std::array outcomes{"timeout", "cleared", "died"};
    Json damage = Json::object();
    for (std::size_t weapon = 0; weapon < station::weapon_names.size(); ++weapon) {
        damage[station::weapon_names.at(weapon)] = world.tally.damage.at(weapon);
    }
    Json fields{{"mode", world.config.endless ? "endless" : "station"},
                {"seed", world.config.seed},
                {"outcome", outcomes.at(static_cast<std::size_t>(world.tally.outcome))},
                {"seconds", exact_seconds(world.now())},
                {"level", 1},
                {"kills", world.tally.kills},
                {"hash", fmt::format("{:016x}", station::hash(world))},
                {"damage", damage},
                {"missions", world.missions.finished},
                {"embers", world.player.inventory.embers},
                {"difficulty", content::difficulty_names.at(static_cast<std::size_t>(world.config.difficulty))}};
    if (world.config.endless) {
        fields["score"] = world.endless.score;
        fields["round"] = world.endless.round + 1;
    }
    return fields.dump();
}

}  // namespace gwimun::tools
