#pragma once

#include "gfx/space/draw_list.hpp"

namespace gwimun::gfx {

/// The room that holds a point, or else the nearest. With no rooms it is the outdoors.
std::size_t room_at(const DrawList& list, Vec3 point);

/// Which rooms the eye sees, and through what part of the picture.
class Visibility {
public:
    /// Within -1 to 1 on each axis, with y up. It starts empty.
    struct Window {
        Vec2 low{1e9F, 1e9F};
        Vec2 high{-1e9F, -1e9F};

        bool empty() const { return low.x >= high.x || low.y >= high.y; }
        Window cut(const Window& other) const;
        Window joined(const Window& other) const;
        friend bool operator==(const Window&, const Window&) = default;
    };

    explicit Visibility(const DrawList& list);

    bool sees(std::size_t room) const { return !windows_[room].empty(); }
    bool sees(std::size_t room, const Box& box) const { return sees(room) && !cover(box).cut(windows_[room]).empty(); }
    /// For a thing that is in every room that `body` touches, and that never reaches beyond `most`.
    bool sees(const Box& body, const Box& most) const;
    const Window& outdoors() const { return windows_.back(); }

private:
    Window cover(const Box& box) const;
    void flood(std::size_t start);

    const DrawList& list_;
    Transform to_picture_;  ///< Dividing x and y by z then gives a place in the picture.
    std::vector<Window> windows_;
    std::vector<std::size_t> seen_;
};

}  // namespace gwimun::gfx
