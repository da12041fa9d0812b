#pragma once

#include "balance/run.hpp"
#include "content/bot_rules.hpp"
#include "core/time.hpp"

namespace gwimun::field {
struct World;
}
namespace gwimun::station {
struct World;
}

namespace gwimun::balance {

/// Plays the run that `gwimun sim` would, and takes its figures. It has none for a moment that it did not reach.
Run measure(field::World& world, const content::BotDef& bot, Time until);
Run measure(station::World& world, const content::BotDef& bot, Time until);

}  // namespace gwimun::balance
