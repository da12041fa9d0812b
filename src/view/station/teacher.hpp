#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "core/time.hpp"
#include "view/station/lessons.hpp"

namespace gwimun::view::indoors {

/// The lessons that have been shown or done since the game was launched.
using Taught = std::bitset<lesson_names.size()>;

/// Chooses the one lesson to show, if any, through one run. It draws nothing.
class Teacher {
public:
    static constexpr Time patience = 9 * one_second;  ///< The longest that a lesson is shown, in all.
    static constexpr Time time_to_read = 3 * one_second;
    static constexpr Time breath = 2 * one_second;  ///< Before the next, unless that is urgent.

    /// It adds to `taught`, and never shows what is there already.
    Teacher(const station::World& world, Taught& taught);

    /// After each step.
    void follow();
    /// The player has done it. `follow` sees for itself all but the bag and the map.
    void pass(Lesson lesson);

    std::optional<Lesson> lesson() const { return lesson_; }

private:
    void watch_player();
    std::optional<Lesson> most_pressing() const;
    void show(std::optional<Lesson> next);

    const station::World& world_;
    Taught& taught_;
    Taught over_;
    std::array<Time, lesson_names.size()> shown_for_{};
    std::optional<Lesson> lesson_;
    Time now_;
    Time changed_at_;
    float walked_before_;
    float yaw_;
    float turned_ = 0;
};

}  // namespace gwimun::view::indoors
