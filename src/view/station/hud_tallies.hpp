#pragma once

#include <algorithm>
#include <span>

#include "station/events.hpp"

// What the kill log and the damage numbers hold, apart from how they look. Times are `World::real_now`.
namespace gwimun::view::indoors {

class KillLog {
public:
    static constexpr std::size_t most_rows = 5;
    static constexpr Time lasts = 6 * one_second;

    struct Row {
        Index breed = 0;
        station::Weapon weapon{};
        bool head = false;
        bool named = false;
        int count = 1;
        Time at = 0;  ///< Of its latest kill.
    };

    /// A repeat joins its row and brings it to the top. A named's row is the last to be pushed out.
    void add(const station::ActorDied& death, bool named, Time now);
    void expire(Time now);
    /// Newest first.
    std::span<const Row> rows() const { return rows_; }

private:
    std::vector<Row> rows_;
};

class DamageNumbers {
public:
    static constexpr Time lasts = one_second * 9 / 10;
    static constexpr Time merges_for = one_second * 4 / 10;
    static constexpr std::size_t pool_size = 16;

    struct Number {
        Id target{};
        int amount = 0;
        Vec3 at;
        bool head = false;  ///< These three and `at` follow its latest hit.
        bool armoured = false;
        Time hit_at = -never;
    };

    /// Only the player's hits count. Those on one target add up while they keep coming.
    void add(const station::ActorHurt& hit, Time now);

    /// Calls `visit` with each that is still showing, at a point that `in_sight` accepts.
    void each_shown(Time now, const auto& in_sight, const auto& visit) const {
        for (const Number& number : pool_) {
            if (now - number.hit_at < lasts && in_sight(number.at)) {
                visit(number);
            }
        }
    }

private:
    std::array<Number, pool_size> pool_{};
};

/// The mark around the crosshair. Of several on one tick, the last kind listed shows.
struct HitMark {
    enum class Kind : std::uint8_t { body, armour, head, kill, named_kill };

    Kind kind = Kind::body;
    Time at = -never;

    Time lasts() const;
    void strike(Kind latest, Time now);
    static Kind of(const station::ActorHurt& hit);
};

}  // namespace gwimun::view::indoors
