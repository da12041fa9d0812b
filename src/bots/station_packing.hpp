#pragma once

#include <optional>

#include "station/world.hpp"

// What a bot does with its bag. A `careful` one plans; the other makes do, once it has to.
namespace gwimun::bots {

/// Loaded and in reserve; none for a gun that it does not own.
int rounds(const station::World& world, content::Gun gun);

/// The damage that all of those could do.
int firepower(const station::World& world);

/// Whether it would pick up more of a thing. It never drops what it would pick up.
bool has_use_for(const station::World& world, content::Item item);

/// Whether it has the makings of something that it wants and that needs the bench.
bool has_bench_work(const station::World& world);

/// The next thing to wear, fit, make or throw away. It can be carried out.
std::optional<station::Order> next_order(const station::World& world, bool careful);

/// The order that uses a thing, if it has one and can.
std::optional<station::Order> order_to_use(const station::World& world, content::Item item);

/// Whether to dress its wounds now.
bool wants_dressing(const station::World& world, bool careful, bool in_a_fight);

}  // namespace gwimun::bots
