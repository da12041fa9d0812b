#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "audio/space.hpp"
#include "content/texts.hpp"
#include "core/vec2.hpp"

namespace gwimun::gfx {
class Graphics;
}

namespace gwimun::view {

/// Words for the sounds that tell something, each with the way to it. A sound has the text `captions.NAME`, or else
/// that of the longest start of its name which ends before a `_`; with neither it has no caption.
class Captions {
public:
    struct Line {
        std::string key;
        Vec2 toward;  ///< On the screen, with what is ahead at the top. Zero for a sound from no one place.
        std::optional<audio::Point> place{};
        float age = 0;
    };

    /// Once a frame. With no `phrases` captions are off. They must last until the next call.
    void advance(float real_seconds, const content::Phrases* phrases);

    void hear(std::string_view sound, Vec2 toward);
    /// Only if it reaches the listener.
    void hear(std::string_view sound, const audio::Place& place, float reach);
    /// Lines turn as she does.
    void set_hearing(const std::optional<audio::Hearing>& hearing);

    /// Oldest first.
    const std::vector<Line>& lines() const { return lines_; }
    /// Upwards from `corner`, which is the newest line's lower right.
    void draw(gfx::Graphics& graphics, Vec2 corner) const;

private:
    void add(std::string_view sound, Line line);
    Vec2 way_to(audio::Point place) const;

    const content::Phrases* phrases_ = nullptr;
    audio::Hearing hearing_;
    std::vector<Line> lines_;
};

}  // namespace gwimun::view
