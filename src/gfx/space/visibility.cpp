#include "gfx/space/visibility.hpp"

namespace gwimun::gfx {
namespace {

constexpr Visibility::Window whole{{-1, -1}, {1, 1}};
constexpr float nearest_depth = 0.02F;
constexpr float doorway = 0.25F;  // This near to a portal, the eye counts as being on both sides.

Transform to_picture(const Eye& eye) {
    const float focal = 1 / std::tan(eye.fov / 2 * radians_per_degree);
    return Transform::scale({focal / eye.aspect, focal, -1}) * eye.place.inverse();
}

}  // namespace

std::size_t room_at(const DrawList& list, Vec3 point) {
    // Raised a little, a point on a floor is in the room above it.
    const auto gap = [at = raised(point, 0.02F)](const Room& room) {
        return length_squared(room.box.nearest(at) - at);
    };
    std::size_t best = 0;
    float least = 1e18F;
    for (std::size_t room = 0; room < list.rooms.size() && least > 0; ++room) {
        if (const float here = gap(list.rooms[room]); here < least) {
            least = here;
            best = room;
        }
    }
    return best;
}

Visibility::Window Visibility::Window::cut(const Window& other) const {
    return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
            {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
}

Visibility::Window Visibility::Window::joined(const Window& other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
}

Visibility::Visibility(const DrawList& list)
    : list_(list), to_picture_(to_picture(list.eye)), windows_(list.rooms.size() + 1) {
    flood(room_at(list, list.eye.position()));
    for (std::size_t room = 0; room < list.rooms.size(); ++room) {
        if (sees(room)) {
            seen_.push_back(room);
            windows_.back() = list.rooms[room].open_to_sky ? outdoors().joined(windows_[room]) : outdoors();
        }
    }
}

void Visibility::flood(std::size_t start) {
    const Vec3 eye = list_.eye.position();
    const std::size_t outside = list_.rooms.size();
    windows_[start] = whole;
    std::vector<std::size_t> waiting{start};
    while (!waiting.empty()) {
        const std::size_t room = waiting.back();
        waiting.pop_back();
        for (const Portal& portal : list_.portals) {
            const bool forwards = portal.rooms[0] == room;
            const float ahead = dot(portal.hole.centre() - eye, portal.normal) * (forwards ? 1.0F : -1.0F);
            if (portal.open <= 0 || (!forwards && portal.rooms[1] != room) || ahead < -doorway) {
                continue;
            }
            const std::size_t next = std::min(portal.rooms[forwards ? 1 : 0], outside);
            const Window through =
                windows_[room].cut(distance_to(portal.hole, eye) < doorway ? whole : cover(portal.hole));
            if (const Window wider = windows_[next].joined(through); !through.empty() && wider != windows_[next]) {
                windows_[next] = wider;
                if (next != outside) {
                    waiting.push_back(next);
                }
            }
        }
    }
}

Visibility::Window Visibility::cover(const Box& box) const {
    std::array<Vec3, 8> points = corners(box);
    for (Vec3& point : points) {
        point = to_picture_.point(point);
    }
    Window window;
    const auto add = [&](Vec3 point) {
        const Vec2 at = Vec2{point.x, point.y} / point.z;
        window = window.joined({at, at});
    };
    for (unsigned number = 0; number < points.size(); ++number) {
        const Vec3 point = points[number];
        if (point.z < nearest_depth) {
            continue;
        }
        add(point);
        for (const unsigned edge : {1U, 2U, 4U}) {
            if (const Vec3 other = points[number ^ edge]; other.z < nearest_depth) {
                add(mix(point, other, (point.z - nearest_depth) / (point.z - other.z)));
            }
        }
    }
    return window;
}

bool Visibility::sees(const Box& body, const Box& most) const {
    return std::ranges::any_of(
        seen_, [&](std::size_t room) { return list_.rooms[room].box.overlaps(body) && sees(room, most); });
}

}  // namespace gwimun::gfx
