#include "tools/simulate.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "bots/field_bot.hpp"
#include "core/error.hpp"

namespace gwimun::tools {

const content::BotDef& find_bot(const content::Content& content, std::string_view name) {
    if (const auto found = content.bots.find(name); found != content.bots.end()) {
        return found->second;
    }
    std::string known;
    for (const auto& [id, def] : content.bots) {
        known += (known.empty() ? "" : ", ") + id;
    }
    throw BadInput(fmt::format("--bot: \"{}\" is unknown; expected one of: {}", name, known));
}

void simulate(field::World& world, const content::BotDef& bot, Time until,
              const std::function<void(const field::World&)>& watch) {
    bots::FieldBot player(bot, world.config.seed);
    while (!world.over() && world.now() < until) {
        field::step(world, player.decide(world));
        if (watch) {
            watch(world);
        }
    }
}

std::string summary(const field::World& world) {
    constexpr std::array outcomes{"timeout", "cleared", "died"};
    auto damage = nlohmann::ordered_json::object();
    for (const field::WeaponSlot& slot : world.build.weapons) {
        damage[world.content.arsenal.weapons[slot.weapon].id] = slot.damage_dealt;
    }
    nlohmann::ordered_json all{
        {"mode", world.config.parade ? "parade" : "field"},
        {"seed", world.config.seed},
        {"outcome", outcomes.at(static_cast<std::size_t>(world.tally.outcome))},
        {"seconds", exact_seconds(world.now())},
        {"level", world.build.level},
        {"kills", world.tally.kills},
        {"hash", fmt::format("{:016x}", field::hash(world))},
        {"damage", damage},
        {"hero", world.hero().id},
        {"ground", world.ground.id},
        {"difficulty", content::difficulty_names.at(static_cast<std::size_t>(world.config.difficulty))}};
    if (world.config.parade) {
        all["monsters"] = world.horde.size();
        all["largest_host"] = world.parade.largest_host;
    }
    return all.dump();
}

}  // namespace gwimun::tools
