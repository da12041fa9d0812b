#pragma once

#include "content/reader.hpp"
#include "content/station/building.hpp"

// What the readers of the Station's files share.
namespace gwimun::content {

inline constexpr double widest_building = 128;

inline Vec3 read_triple(const Value& list, double low, double high) {
    const std::vector<Value> parts = list.items(3, 3);
    if (parts.empty()) {
        return {};
    }
    return {parts[0].number(low, high), parts[1].number(low, high), parts[2].number(low, high)};
}

/// From a floor's number.
inline float read_ground_height(const Value& floor) { return storey * static_cast<float>(floor.whole(-3, 3)); }

inline Lock read_lock(const Value& table) {
    return table.has("lock") ? table["lock"].choice<Lock>({"none", "bolt", "duty_key", "power", "code", "embers"})
                             : Lock::none;
}

inline int read_price(const Value& table, Lock lock) {
    return lock == Lock::embers ? table["price"].whole(1, 1'000'000) : 0;
}

/// A table of items and their counts.
std::vector<Stack> read_stacks(const Value& table);

StationProp read_station_prop(const Value& table);

/// Puts the furniture, pictures, fixtures, loot and people into the rooms.
void read_contents(const Value& station, Building& building);

}  // namespace gwimun::content
