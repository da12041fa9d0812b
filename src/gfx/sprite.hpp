#pragma once

#include <vector>

#include "core/vec2.hpp"

namespace gwimun::gfx {

/// One picture in the atlas.
struct Frame {
    Rect texels;
    float page = 0;
    Rect bounds;  ///< In world px, from its anchor.
};

struct Sprite {
    std::vector<Frame> frames;  ///< All of the first heading, then all of the next.
    int headings = 1;           ///< 1, or 5: from south through east to north.
    float fps = 0;
    float border = 0;  ///< Of a nine-slice, in texels.

    int length() const { return static_cast<int>(frames.size()) / headings; }
    const Frame& still() const { return frames.front(); }

    const Frame& frame(int number, int heading = 0) const {
        const int index = std::min(heading, headings - 1) * length() + number % length();
        return frames[static_cast<std::size_t>(index)];
    }
    const Frame& looped(float seconds, int heading = 0) const {
        return frame(static_cast<int>(std::max(0.0F, seconds) * fps), heading);
    }
    /// From 0 to 1; it holds the last frame after that.
    const Frame& once(float progress, int heading = 0) const {
        return frame(std::min(length() - 1, static_cast<int>(saturate(progress) * static_cast<float>(length()))),
                     heading);
    }
};

/// Which of five headings shows a direction, and whether it is mirrored.
struct Heading {
    int index = 0;
    float mirror = 1;

    static Heading of(Vec2 way) {
        constexpr float eighth_turn = 0.78539816F;
        const int index = static_cast<int>(std::lround(std::atan2(std::abs(way.x), way.y) / eighth_turn));
        return {index, way.x < 0 && index % 4 != 0 ? -1.0F : 1.0F};
    }
};

}  // namespace gwimun::gfx
