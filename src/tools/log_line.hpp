#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <ostream>
#include <variant>

#include "core/time.hpp"

// What the event logs of both modes share.
namespace gwimun::tools {

using Json = nlohmann::ordered_json;

/// A float's own digits, not those of the double nearest to it.
inline double tidy(float value) { return std::round(static_cast<double>(value) * 10'000) / 10'000; }

/// `Describe` turns each event into its fields, or into null for one that is only for the view.
template <class Describe, class World>
void write_lines(std::ostream& file, const World& world) {
    for (const auto& event : world.events) {
        if (const Json fields = std::visit(Describe{world}, event); !fields.is_null()) {
            Json line{{"t", exact_seconds(world.now())}};
            line.update(fields);
            file << line.dump() << '\n';
        }
    }
}

}  // namespace gwimun::tools
