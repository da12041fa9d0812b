#include "station/bodies.hpp"

#include "station/geometry.hpp"
#include "station/lift.hpp"
#include "station/solid_grid.hpp"

namespace gwimun::station {
namespace {

constexpr float skin = 0.03F;  // A wall that a body leans on neither holds it up nor roofs it.
constexpr float climbs_in_air = 0.1F;

template <class Visit>
void for_each_box(const World& world, const Body& body, Visit visit) {
    const bool slim = body.radius < SolidGrid::margin - 0.1F;
    for (const Index index : slim ? world.solids->near(flat(body.at)) : world.solids->all()) {
        visit(world.building.solids[index].box);
    }
    for (const Box& box : car_shell(world)) {
        visit(box);
    }
}

template <class Visit>
void for_each_panel(const World& world, const Body& body, bool through_doors, Visit visit) {
    for (const Index index : world.solids->movers()) {
        const content::OpeningDef& opening = world.building.openings[index];
        const bool passed =
            through_doors && opening.leaf != no_index && !world.doors[index].locked && !world.warded(index);
        if (!passed && std::abs(opening.at.y - body.at.y) < content::storey - 1 &&
            within(flat(opening.at), flat(body.at), opening.width * 1.6F + body.radius)) {
            for (const Panel& panel : panels(opening, world.doors[index].open)) {
                visit(panel);
            }
        }
    }
}

Vec2 nearest_on(const Panel& panel, Vec2 point) {
    const Vec2 along = panel.to - panel.from;
    return panel.from + along * saturate(dot(point - panel.from, along) / length_squared(along));
}

/// From a centre that is inside a box, by the shortest way.
Vec2 way_out(const Box& box, Vec2 point) {
    const std::array ways{Vec2{box.low.x - point.x, 0}, Vec2{box.high.x - point.x, 0}, Vec2{0, box.low.z - point.y},
                          Vec2{0, box.high.z - point.y}};
    return std::ranges::min(ways, {}, [](Vec2 way) { return length_squared(way); });
}

/// Returns whether anything was in the way.
bool push_clear(const World& world, Body& body, float climbs, bool through_doors) {
    bool touched = false;
    const auto push = [&](Vec2 normal, float depth) {
        body.at += at_height(normal * depth, 0);
        body.velocity -= at_height(normal * std::min(0.0F, dot(flat(body.velocity), normal)), 0);
        touched = true;
    };
    const auto beside = [&](float bottom, float top) {
        return top > body.at.y + climbs && bottom < body.at.y + body.height - 0.001F;
    };
    for_each_box(world, body, [&](const Box& box) {
        if (!beside(box.low.y, box.high.y)) {
            return;
        }
        const Vec2 away = flat(body.at - box.nearest(body.at));
        if (away == Vec2{}) {
            const Vec2 out = way_out(box, flat(body.at));
            push(unit(out), length(out) + body.radius);
        } else if (length_squared(away) < square(body.radius - 0.0001F)) {
            push(unit(away), body.radius - length(away));
        }
    });
    for_each_panel(world, body, through_doors, [&](const Panel& panel) {
        const Vec2 away = flat(body.at) - nearest_on(panel, flat(body.at));
        const float depth = body.radius + half_panel - length(away);
        if (depth > 0.0001F && beside(panel.bottom, panel.top)) {
            push(unit(away), depth);
        }
    });
    return touched;
}

struct Gap {
    float floor = -1000;
    float ceiling = 1000;
};

Gap gap_around(const World& world, const Body& body, float climbs) {
    Gap gap;
    for_each_box(world, body, [&](const Box& box) {
        if (within(flat(body.at), flat(box.nearest(body.at)), body.radius - skin)) {
            if (box.high.y <= body.at.y + climbs) {
                gap.floor = std::max(gap.floor, box.high.y);
            } else if (box.low.y > body.at.y) {
                gap.ceiling = std::min(gap.ceiling, box.low.y);
            }
        }
    });
    for_each_panel(world, body, false, [&](const Panel& panel) {
        if (panel.bottom > body.at.y + step_height &&
            within(flat(body.at), nearest_on(panel, flat(body.at)), body.radius - skin)) {
            gap.ceiling = std::min(gap.ceiling, panel.bottom);
        }
    });
    return gap;
}

/// Under the open sky, no pile of furniture may lift a body to where it could step over the wall.
Gap gap_within_walls(const World& world, const Body& body, float climbs) {
    Gap gap = gap_around(world, body, climbs);
    if (body.room != no_index && world.building.rooms[body.room].open_to_sky()) {
        const float highest_feet = world.building.rooms[body.room].box.high.y - step_height - skin;
        gap.ceiling = std::min(gap.ceiling, highest_feet + body.height);
    }
    return gap;
}

/// A squeeze between two things must never put a body out through the far side of one.
bool came_through(const World& world, Vec3 from, const Body& body, float climbs, bool through_doors) {
    const float height = std::max(climbs + 0.01F, body.height / 2);
    const Vec3 start = raised(from, height);
    const Vec3 end = at_height(flat(body.at), start.y);
    const std::optional<Hit> hit = trace(world, start, end, content::Blocks::bodies);
    return hit && (hit->door == no_index || !through_doors || world.warded(hit->door));
}

}  // namespace

float move_body(const World& world, Body& body, const Stride& stride) {
    const float climbs = body.grounded || stride.climbs > step_height ? stride.climbs : climbs_in_air;
    const Vec3 from = body.at;
    body.at += at_height(limited(flat(body.velocity) * stride.dt + stride.nudge, fastest_body * tick_seconds), 0);
    int pushes = 0;
    while (pushes < 3 && push_clear(world, body, climbs, stride.through_doors)) {
        ++pushes;
    }
    Gap gap = gap_within_walls(world, body, climbs);
    const bool too_low = gap.floor > from.y + 0.001F && gap.ceiling - gap.floor < body.height;
    if (too_low || (pushes > 0 && came_through(world, from, body, climbs, stride.through_doors))) {
        body.at = from;
        gap = gap_within_walls(world, body, climbs_in_air);
    }

    // The mean of the speeds before and after makes the arc exact at any step.
    const float falling = body.velocity.y - world.rules.player.gravity * stride.dt;
    const float y = std::min(body.at.y + (body.velocity.y + falling) / 2 * stride.dt, gap.ceiling - body.height);
    const bool sticks = body.grounded && body.velocity.y <= 0 && y - gap.floor < step_height;
    const bool lands = y <= gap.floor || sticks;
    const float landing_speed = lands && !body.grounded ? std::max(0.0F, -falling) : 0;
    body.velocity.y = y >= gap.ceiling - body.height ? std::min(0.0F, falling) : falling;
    body.velocity.y = lands ? 0 : body.velocity.y;
    body.at.y = lands ? gap.floor : y;
    body.grounded = lands;
    body.walked += lands ? distance(flat(from), flat(body.at)) : 0;

    if (body.room == no_index || !world.building.rooms[body.room].box.contains(raised(body.at, 0.1F))) {
        const Index room = world.building.room_at(body.at);
        body.room = room == no_index ? body.room : room;
    }
    return landing_speed;
}

float headroom(const World& world, const Body& body) {
    return gap_around(world, body, climbs_in_air).ceiling - body.at.y;
}

Vec2 overlap(const Body& body, const Body& other) {
    const Vec2 away = flat(body.at - other.at);
    const float reach = body.radius + other.radius;
    if (length_squared(away) >= square(reach) || body.at.y >= other.at.y + other.height ||
        other.at.y >= body.at.y + body.height) {
        return {};
    }
    return unit(away) * (reach - length(away));
}

bool took_step(const Body& body, float walked_before, float pace) {
    return std::floor(body.walked / pace) != std::floor(walked_before / pace);
}

}  // namespace gwimun::station
