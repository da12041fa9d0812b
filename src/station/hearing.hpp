#pragma once

#include "station/world.hpp"

namespace gwimun::station {

struct Heard {
    float distance = 1e9F;  ///< Along the way that the sound takes, in metres.
    int shut_doors = 0;     ///< Whole windows count too.
    Vec3 seems_at;          ///< The source, or the last opening that the sound came through.
};

/// How a sound at one place reaches every other, from opening to opening.
class Earshot {
public:
    Earshot(const World& world, Vec3 source);

    Heard at(Vec3 listener) const;
    /// The distance, with each shut door counted as so many metres.
    float cost(const Heard& heard) const;

private:
    Heard beyond(Index opening, Vec3 to) const;

    const World& world_;
    Vec3 source_;
    Index room_;
    std::vector<Heard> at_openings_;
};

/// As the player hears it. It costs some microseconds.
inline Heard hear(const World& world, Vec3 source) { return Earshot(world, source).at(world.eye()); }

}  // namespace gwimun::station
