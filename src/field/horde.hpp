#pragma once

#include <algorithm>
#include <feel/knockback.hpp>
#include <optional>
#include <type_traits>
#include <vector>

#include "core/id.hpp"
#include "core/time.hpp"
#include "core/vec2.hpp"

namespace feel {

template <class Knockback, class Visitor>
    requires std::is_same_v<const Knockback, const TickKnockback>
void visit_state(Knockback& knockback, Visitor& visitor) {
    visitor(knockback.velocity.x, knockback.velocity.y, knockback.repeat_ticks);
}

constexpr const char* state_member_names(const TickKnockback& /*knockback*/) { return "x, y, repeat_ticks"; }

}  // namespace feel

namespace gwimun::field {

enum class Gait : std::uint8_t { walking, winding_up, rushing, stampeding, swelling };

/// Every monster, the named and the boss too, as one array for each property. Rows stay in order of id.
struct Horde {
    std::vector<Id> id;
    std::vector<Index> breed;
    std::vector<Vec2> position;
    std::vector<Vec2> moved;    ///< In the last tick, so that the view can draw between ticks.
    std::vector<Vec2> heading;  ///< A unit vector.
    std::vector<float> radius;
    std::vector<float> weight;
    std::vector<int> health;
    std::vector<Gait> gait;
    std::vector<Time> gait_ends;  ///< While walking: when it may rush again.
    std::vector<Time> flanks_at;  ///< Until then, a flanker keeps to its route.
    std::vector<feel::TickKnockback> knockback;
    GWIMUN_STATE(id, breed, position, moved, heading, radius, weight, health, gait, gait_ends, flanks_at, knockback)

    Index size() const { return static_cast<Index>(id.size()); }

    /// Appends a row with every property at its default, so that nothing of an earlier monster is left in it.
    Index add_row() {
        visit(*this, [](auto&... columns) { (columns.emplace_back(), ...); });
        return size() - 1;
    }

    void remove_dead();

    std::optional<Index> find(Id wanted) const {
        const auto found = std::ranges::lower_bound(id, wanted);
        if (found == id.end() || *found != wanted) {
            return std::nullopt;
        }
        return static_cast<Index>(found - id.begin());
    }
};

}  // namespace gwimun::field
