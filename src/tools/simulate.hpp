#pragma once

#include <functional>
#include <string>

#include "field/world.hpp"

namespace gwimun::station {
struct World;
}

namespace gwimun::tools {

/// A run that nobody can end, such as an invulnerable and unarmed one, stops here unless told otherwise.
inline constexpr Time default_time_limit = one_second * 30 * 60;

/// Endless ends by itself long before this, unless nothing can hurt the player.
inline constexpr Time endless_time_limit = one_second * 2 * 60 * 60;

constexpr Time time_limit(bool endless) { return endless ? endless_time_limit : default_time_limit; }

/// Throws BadInput, listing the bots that there are.
const content::BotDef& find_bot(const content::Content& content, std::string_view name);

/// Lets a bot play until the run is over or its clock reaches `until`. `watch` is called after each step.
void simulate(field::World& world, const content::BotDef& bot, Time until = default_time_limit,
              const std::function<void(const field::World&)>& watch = {});
void simulate(station::World& world, const content::BotDef& bot, Time until = default_time_limit,
              const std::function<void(const station::World&)>& watch = {});

/// One JSON object (docs/command-line.md).
std::string summary(const field::World& world);
std::string summary(const station::World& world);

}  // namespace gwimun::tools
