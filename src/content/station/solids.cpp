#include "content/station/solids.hpp"

namespace gwimun::content {
namespace {

using Part = Solid::Part;

constexpr float slab = 0.2F;
constexpr int steps_in_flight = 20;

Rect spanning(Vec2 a, Vec2 b) {
    const Vec2 low{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {low, Vec2{std::max(a.x, b.x), std::max(a.y, b.y)} - low};
}

Material underfoot(Footing footing) {
    switch (footing) {
        case Footing::carpet: return Material::cloth;
        case Footing::metal: return Material::metal;
        default: return Material::concrete;
    }
}

/// A hole in a wall, measured along the wall and upwards.
struct Gap {
    float from = 0;
    float to = 0;
    float bottom = 0;
    float top = 0;
};

void add_wall(const Building& building, Index index, Vec2 inward, std::vector<Solid>& solids) {
    const Box& box = building.rooms[index].box;
    const Vec2 along = perpendicular(inward);
    const Vec2 half = box.footprint().size / 2;
    const Vec2 middle = flat(box.centre()) - inward * std::abs(dot(half, inward));
    const float reach = std::abs(dot(half, along));

    std::vector<Gap> gaps;
    std::vector<float> cuts{-reach, reach};
    for (const OpeningDef& opening : building.openings) {
        const Vec2 offset = flat(opening.at) - middle;
        if (std::ranges::count(opening.rooms, index) > 0 && dot(opening.normal, inward) != 0 &&
            std::abs(dot(offset, inward)) < half_wall) {
            const float at = dot(offset, along);
            gaps.push_back({at - opening.width / 2, at + opening.width / 2, opening.at.y + opening.bottom,
                            opening.at.y + opening.top});
            cuts.insert(cuts.end(), {gaps.back().from, gaps.back().to});
        }
    }
    std::ranges::sort(cuts);
    std::ranges::stable_sort(gaps, {}, &Gap::bottom);

    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        const Rect area = spanning(middle + along * cuts[cut - 1], middle + along * cuts[cut] + inward * half_wall);
        const float here = (cuts[cut - 1] + cuts[cut]) / 2;
        const auto add = [&](float bottom, float top) {
            if (top - bottom > 0.01F && cuts[cut] - cuts[cut - 1] > 0.001F) {
                solids.push_back({Box::over(area, bottom, top), Part::wall, Blocks::sight, {}, index, inward});
            }
        };
        float built_to = box.low.y;
        for (const Gap& gap : gaps) {
            if (gap.from < here && here < gap.to) {
                add(built_to, gap.bottom);
                built_to = std::max(built_to, gap.top);
            }
        }
        add(built_to, box.high.y);
    }
}

void add_flight(const RoomDef& room, Index index, Material material, std::vector<Solid>& solids) {
    const Vec2 size = room.box.footprint().size;
    const float length = std::abs(dot(size, room.rise));
    const Vec2 side = perpendicular(room.rise) * (std::abs(cross(size, room.rise)) / 2);
    const Vec2 foot = flat(room.box.centre()) - room.rise * (length / 2);
    const float tread = (length - 2 * stair_landing) / (steps_in_flight - 1);
    for (int step = 1; step <= steps_in_flight; ++step) {
        const auto count = static_cast<float>(step);
        const float to = step == steps_in_flight ? length : stair_landing + tread * count;
        const Rect area =
            spanning(foot + room.rise * (stair_landing + tread * (count - 1)) - side, foot + room.rise * to + side);
        const Box box = Box::over(area, room.box.low.y, room.box.low.y + storey * count / steps_in_flight);
        solids.push_back({box, Part::step, Blocks::sight, material, index, -room.rise});
    }
}

void add_room(const Building& building, Index index, std::vector<Solid>& solids) {
    const RoomDef& room = building.rooms[index];
    const Rect area = room.box.footprint();
    const Material floor = underfoot(building.finish_of(index).footing);
    if (room.kind != RoomDef::Kind::shaft) {  // Its floor and ceiling are the car's.
        solids.push_back(
            {Box::over(area, room.box.low.y - slab, room.box.low.y), Part::floor, Blocks::sight, floor, index, {}});
        if (!room.open_to_sky()) {
            solids.push_back({Box::over(area, room.box.high.y, room.box.high.y + slab),
                              Part::ceiling,
                              Blocks::sight,
                              {},
                              index,
                              {}});
        }
    }
    for (const Vec2 inward : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        add_wall(building, index, inward, solids);
    }
    if (room.kind == RoomDef::Kind::stairs) {
        add_flight(room, index, floor, solids);
    }
}

}  // namespace

std::vector<Solid> assemble(const Building& building) {
    std::vector<Solid> solids;
    for (Index room = 0; room < building.rooms.size(); ++room) {
        add_room(building, room, solids);
    }
    for (Index index = 0; index < building.openings.size(); ++index) {
        if (const OpeningDef& opening = building.openings[index]; !opening.walkable()) {
            const bool glass = opening.kind == OpeningDef::Kind::window;
            solids.push_back({opening.hole(0.03F), Part::filling, glass ? Blocks::shots : Blocks::bodies,
                              glass ? Material::glass : Material::metal, std::ranges::min(opening.rooms),
                              opening.normal, index});
        }
    }
    for (Index index = 0; index < building.furniture.size(); ++index) {
        const Furnishing& thing = building.furniture[index];
        const StationProp& prop = building.props[thing.prop];
        if (prop.blocks != Blocks::nothing) {
            solids.push_back({thing.box, Part::prop, prop.blocks, prop.material, thing.room, {}, index});
        }
    }
    return solids;
}

}  // namespace gwimun::content
