#pragma once

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <ostream>
#include <variant>

#include "combat/sorcery.hpp"
#include "core/time.hpp"

// What the event logs of both modes share.
namespace gwimun::tools {

using Json = nlohmann::ordered_json;

/// A float's own digits, not those of the double nearest to it.
inline double tidy(float value) { return std::round(static_cast<double>(value) * 10'000) / 10'000; }

Json hurt_fields(Id source, Id target, auto amount) {
    return {{"type", "hurt"}, {"source", source}, {"target", target}, {"amount", amount}};
}

Json death_fields(const auto& world, const auto& who) {
    return {{"type", "death"}, {"id", who.id}, {"xp", world.breed(who.breed).stats.xp}};
}

Json shot_fields(const auto& world, const auto& shot) {
    const auto& move = world.breed(shot.who.breed).moves[shot.move];
    return {{"type", "shot"},
            {"id", shot.who.id},
            {"pattern", move.id},
            {"angle_deg", tidy(shot.angle_degrees)},
            {"aim_deg", tidy(shot.aim_degrees)},
            {"damage", move.damage}};
}

template <class World>
Json fields_of(const World& world, const combat::Sign& sign) {
    using What = combat::Sign::What;
    constexpr std::array holds{"frozen", "rooted", "charmed"};
    switch (sign.what) {
        case What::held:
            return {{"type", "hold"},
                    {"id", sign.origin.id},
                    {"pattern", world.move_of(sign.origin).id},
                    {"state", holds.at(static_cast<std::size_t>(world.sorcery.afflictions.hold))}};
        case What::broke_out: return {{"type", "break_out"}, {"id", sign.origin.id}};
        case What::shield_broke: return {{"type", "shield_break"}, {"id", sign.origin.id}};
        case What::winded: return {{"type", "winded"}, {"id", sign.origin.id}};
        default: return nullptr;
    }
}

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
