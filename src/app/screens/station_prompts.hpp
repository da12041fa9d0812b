#pragma once

#include <optional>

#include "app/screens/screen.hpp"
#include "view/station/teacher.hpp"

namespace gwimun::app {

/// The line that teaches: the teacher's lesson, with its key on the device in use.
class StationPrompts {
public:
    StationPrompts(const Context& context, const station::World& world, view::indoors::Taught& taught)
        : context_(context), teacher_(world, taught) {}

    /// After each step.
    void follow();
    /// Once a frame of play, for the keys that the rules never hear of.
    void hear(const platform::Controls& controls);
    void draw() const;

    /// The lesson that can be read now.
    std::optional<view::indoors::Lesson> legible() const { return opacity_ >= 1 ? drawn_ : std::nullopt; }

private:
    const Context& context_;
    view::indoors::Teacher teacher_;
    std::optional<view::indoors::Lesson> drawn_;  ///< It outlasts the teacher's while it fades.
    float opacity_ = 0;
};

}  // namespace gwimun::app
