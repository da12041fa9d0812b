#pragma once

#include <optional>

#include "content/station/endless_rules.hpp"
#include "station/world.hpp"

// Endless: no missions and no way out, a pressure that never stops rising, and a score.
namespace gwimun::station {

/// What the director works to at this moment.
struct Pressure {
    int most_alive = 0;
    int wave = 0;
    int attackers = 0;
    Time gap = 0;
    Time rest = 0;
    bool truce = true;  ///< Whether waves wait for the named and the Tiger to be dealt with.
    /// How likely each rank is to be sent.
    std::array<float, content::ordinary_ranks> mix{};
};

/// Turns a new run into one of Endless.
void begin_endless(World& world);

Pressure endless_pressure(const World& world);

/// The factor of monsters' speed and damage. It is 1 until their number can rise no further, and always in Escape.
float fury(const World& world);

/// The embers that open a locker or a locked door in Endless, in place of its key. Nothing in Escape.
std::optional<int> endless_price(const World& world, Target target);

/// A locker that has yet to be bought, or the shaman's door.
struct Ware {
    Target target;
    std::optional<Gun> gun;
    int price = 0;
    Vec3 at;
};

/// The cheapest first.
std::vector<Ware> wares(const World& world);

/// Whether the flood covers a room's floor now.
bool flooded(const World& world, Index room);

Time next_round_at(const World& world);

/// Begins rounds, calls the named and the Tiger, drops crates and keeps the score. It comes last in a tick.
void run_endless(World& world);

}  // namespace gwimun::station
