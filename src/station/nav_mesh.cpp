#include "station/nav_mesh.hpp"

#include <map>
#include <queue>
#include <utility>

#include "station/solid_grid.hpp"

namespace gwimun::station {
namespace {

/// Height counts for more, since a floor lies between places that differ in it.
float remoteness(Vec3 a, Vec3 b) { return length_squared(flat(a - b)) + square(4 * (a.y - b.y)); }

Vec3 nearest_on_edge(Vec3 from, Vec3 to, Vec2 point) {
    const Vec2 along = flat(to - from);
    const float span = length_squared(along);
    return span > 0 ? mix(from, to, saturate(dot(point - flat(from), along) / span)) : from;
}

/// The furniture around a point, which may stand between it and the floor that is nearest.
struct Screens {
    const content::Building& building;
    Index room;
    Vec3 from;
    std::vector<Box> boxes{};  ///< Gathered when first needed.
    bool gathered = false;

    bool hide(Vec2 place) {
        if (within(place, flat(from), mesh_clearance)) {
            return false;
        }
        if (!std::exchange(gathered, true)) {
            for (const content::Solid& solid : building.solids) {
                if (solid.room == room && solid.part == content::Solid::Part::prop &&
                    solid.blocks >= content::Blocks::shots) {
                    boxes.push_back(solid.box);
                }
            }
        }
        const Vec3 way = at_height(place - flat(from), 0);
        return std::ranges::any_of(boxes, [&](const Box& box) { return enter(box, from, way).has_value(); });
    }
};

/// An edge between two polygons, as seen on crossing it.
struct Portal {
    Vec3 left;
    Vec3 right;
};

/// Positive if `point` is to the right of the line from `apex` through `side`.
float rightness(Vec3 apex, Vec3 side, Vec3 point) { return cross(flat(side - apex), flat(point - apex)); }

/// Pulls a string tight through the portals, the first and last of which are the ends.
std::vector<Vec3> funnel(const std::vector<Portal>& portals) {
    std::vector<Vec3> corners;
    Vec3 apex = portals.front().left;
    std::size_t left = 0;
    std::size_t right = 0;
    Portal mouth = portals.front();
    for (std::size_t next = 1; next < portals.size(); ++next) {
        const auto turn_at = [&](std::size_t portal, Vec3 corner) {
            corners.push_back(corner);
            apex = corner;
            mouth = {corner, corner};
            left = right = next = portal;
        };
        const Portal& portal = portals[next];
        if (rightness(apex, mouth.right, portal.right) <= 0) {
            if (apex != mouth.right && apex != mouth.left && rightness(apex, mouth.left, portal.right) < 0) {
                turn_at(left, mouth.left);
                continue;
            }
            mouth.right = portal.right;
            right = next;
        }
        if (rightness(apex, mouth.left, portal.left) >= 0) {
            if (apex != mouth.left && apex != mouth.right && rightness(apex, mouth.right, portal.left) > 0) {
                turn_at(right, mouth.right);
                continue;
            }
            mouth.left = portal.left;
            left = next;
        }
    }
    if (corners.empty() || corners.back() != portals.back().left) {
        corners.push_back(portals.back().left);
    }
    return corners;
}

}  // namespace

Vec3 NavMesh::Polygon::nearest(Vec3 point) const {
    Vec3 best = corners.front();
    bool inside = true;
    for (std::size_t edge = 0; edge < corners.size(); ++edge) {
        const Vec3 from = corners[edge];
        const Vec3 to = corners[(edge + 1) % corners.size()];
        inside = inside && rightness(from, to, point) * rightness(from, to, middle) >= 0;
        const Vec3 candidate = nearest_on_edge(from, to, flat(point));
        if (length_squared(flat(candidate - point)) < length_squared(flat(best - point))) {
            best = candidate;
        }
    }
    return inside ? bounds.nearest(point) : best;
}

NavMesh::NavMesh(const content::Building& building) : building_(building) {
    std::map<std::pair<Index, Index>, std::pair<Index, std::size_t>> unpaired;
    for (const std::vector<Index>& indices : building.mesh.polygons) {
        const auto own = static_cast<Index>(polygons_.size());
        Polygon& polygon = polygons_.emplace_back();
        polygon.neighbours.assign(indices.size(), no_index);
        polygon.bounds = {building.mesh.vertices[indices.front()], building.mesh.vertices[indices.front()]};
        for (std::size_t edge = 0; edge < indices.size(); ++edge) {
            const Vec3 corner = polygon.corners.emplace_back(building.mesh.vertices[indices[edge]]);
            polygon.middle += corner / static_cast<float>(indices.size());
            for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
                polygon.bounds.low.*axis = std::min(polygon.bounds.low.*axis, corner.*axis);
                polygon.bounds.high.*axis = std::max(polygon.bounds.high.*axis, corner.*axis);
            }
            const auto [other, first] =
                unpaired.try_emplace(std::minmax(indices[edge], indices[(edge + 1) % indices.size()]), own, edge);
            if (!first) {
                polygon.neighbours[edge] = other->second.first;
                polygons_[other->second.first].neighbours[other->second.second] = own;
            }
        }
        for (Index opening = 0; opening < building.openings.size(); ++opening) {
            if (building.openings[opening].hole(doorway_depth).contains(raised(polygon.middle, 0.3F))) {
                polygon.opening = opening;
            }
        }
    }
}

NavMesh::Place NavMesh::nearest(Vec3 point) const {
    constexpr float through_wall = 16;
    constexpr float through_furniture = 9;
    const Index room = building_.room_at(point);
    Screens screens{building_, room, raised(point, 0.8F)};
    if (room != no_index && building_.rooms[room].kind < content::RoomDef::Kind::stairs) {
        point.y = building_.rooms[room].box.low.y;  // From the top of a cabinet, the floor above is nearer.
    }
    Place best;
    const auto found_within = [&](float most) {
        float least = most;
        for (Index index = 0; index < polygons_.size() && least > 0; ++index) {
            const Box& bounds = polygons_[index].bounds;
            const float aside = std::max(bounds.low.x - point.x, point.x - bounds.high.x);
            if (aside * std::abs(aside) >= least || remoteness(bounds.nearest(point), point) >= least) {
                continue;
            }
            const Vec3 at = polygons_[index].nearest(point);
            const bool same_room = room == no_index || building_.rooms[room].box.contains(raised(at, 0.3F));
            float cost = remoteness(at, point) + (same_room ? 0 : through_wall);
            cost += cost < least && cost < through_furniture && screens.hide(flat(at)) ? through_furniture : 0;
            if (cost < least) {
                least = cost;
                best = {index, at};
            }
        }
        return least < most;
    };
    // Nearly every point has floor close by, and a short reach passes over most polygons at a glance.
    if (!found_within(2)) {
        found_within(1e18F);
    }
    return best;
}

std::vector<Index> NavMesh::corridor(const Place& from, const Place& to, std::span<const float> tolls) const {
    struct Visit {
        float cost = 1e18F;
        Vec3 entry;
        Index parent = no_index;
        bool closed = false;
    };
    std::vector<Visit> visits(polygons_.size());
    // The index settles ties, so that every standard library pops in the same order.
    using Queued = std::pair<float, Index>;
    std::priority_queue<Queued, std::vector<Queued>, std::greater<>> open;
    visits[from.polygon] = {0, from.at};
    open.emplace(0, from.polygon);
    Queued closest{1e18F, from.polygon};
    while (!open.empty() && !visits[to.polygon].closed) {
        const Index index = open.top().second;
        open.pop();
        if (std::exchange(visits[index].closed, true)) {
            continue;
        }
        const Polygon& polygon = polygons_[index];
        closest = std::min(closest, {remoteness(polygon.bounds.nearest(to.at), to.at), index});
        for (std::size_t edge = 0; edge < polygon.corners.size(); ++edge) {
            const Index next = polygon.neighbours[edge];
            if (next == no_index || visits[next].closed) {
                continue;
            }
            const Index opening = polygons_[next].opening;
            const float toll = opening == no_index || opening == polygon.opening ? 0 : tolls[opening];
            const Vec3 entry = nearest_on_edge(
                polygon.corners[edge], polygon.corners[(edge + 1) % polygon.corners.size()], flat(visits[index].entry));
            const float cost = visits[index].cost + distance(visits[index].entry, entry) + toll;
            const float estimate = cost + distance(entry, to.at);
            if (toll != no_way && estimate < visits[next].cost + distance(visits[next].entry, to.at)) {
                visits[next] = {cost, entry, index};
                open.emplace(estimate, next);
            }
        }
    }
    std::vector<Index> chain{visits[to.polygon].closed ? to.polygon : closest.second};
    while (visits[chain.back()].parent != no_index) {
        chain.push_back(visits[chain.back()].parent);
    }
    std::ranges::reverse(chain);
    return chain;
}

Path NavMesh::find(Vec3 from, Vec3 to, std::span<const float> tolls) const {
    const Place start = nearest(from);
    const Place goal = nearest(to);
    const std::vector<Index> chain = corridor(start, goal, tolls);
    Path path{.complete = chain.back() == goal.polygon};
    std::vector<Portal> portals{{start.at, start.at}};
    for (std::size_t link = 0; link < chain.size(); ++link) {
        const Polygon& polygon = polygons_[chain[link]];
        if (polygon.opening != no_index && (path.openings.empty() || path.openings.back() != polygon.opening)) {
            path.openings.push_back(polygon.opening);
        }
        if (link + 1 < chain.size()) {
            const auto edge = static_cast<std::size_t>(std::ranges::find(polygon.neighbours, chain[link + 1]) -
                                                       polygon.neighbours.begin());
            const Vec3 a = polygon.corners[edge];
            const Vec3 b = polygon.corners[(edge + 1) % polygon.corners.size()];
            portals.push_back(rightness(polygon.middle, a, b) > 0 ? Portal{a, b} : Portal{b, a});
        }
    }
    const Vec3 end = polygons_[chain.back()].nearest(goal.at);
    portals.push_back({end, end});
    path.corners = funnel(portals);
    for (Vec3 last = start.at; const Vec3 corner : path.corners) {
        path.length += distance(std::exchange(last, corner), corner);
    }
    return path;
}

}  // namespace gwimun::station
