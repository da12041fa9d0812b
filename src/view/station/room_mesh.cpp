#include "view/station/room_mesh.hpp"

namespace gwimun::view::indoors {
namespace {

using content::OpeningDef;
using content::RoomDef;
using content::Solid;
using Kind = gfx::Surface::Kind;

constexpr float grid = 0.5F;
constexpr float patch_side = 6;
constexpr float wall_span = 3.2F;  // What a wall's texture covers, each way.
constexpr float floor_span = 2;
constexpr float wall_row = wall_span / 6;  // So that a row ends wherever the texture is mirrored.
constexpr Vec3 up{0, 1, 0};

/// How much of the light reaches each place in a room.
class Shade {
public:
    Shade(const content::Building& building, Index room) {
        for (const Solid& solid : building.solids) {
            if (solid.room == room && solid.part <= Solid::Part::wall) {
                structure_.push_back(solid.box);
            }
        }
        for (const content::Furnishing& thing : building.furniture) {
            if (thing.room == room && building.props[thing.prop].blocks != content::Blocks::nothing) {
                furniture_.push_back(thing.box);
            }
        }
    }

    float open(Vec3 point, Vec3 normal) const {
        return (1 - 0.62F * closeness(structure_, point, normal, 0.9F)) *
               (1 - 0.8F * closeness(furniture_, point, normal, 0.75F));
    }

private:
    static float closeness(const std::vector<Box>& boxes, Vec3 point, Vec3 normal, float reach) {
        const Vec3 probe = point + normal * 0.15F;
        float least = square(reach);
        for (const Box& box : boxes) {
            const Vec3 nearest = box.nearest(probe);
            if (dot(nearest - point, normal) > 0.12F) {  // What lies in the same plane casts no shade.
                least = std::min(least, length_squared(nearest - probe));
            }
        }
        return square(1 - std::sqrt(least) / reach);
    }

    std::vector<Box> structure_;
    std::vector<Box> furniture_;
};

/// Both ends, and each mark between them, in order.
std::vector<float> cuts(float low, float high, const std::vector<float>& marks) {
    std::vector<float> all{low};
    for (const float mark : marks) {
        if (mark > all.back() + 0.002F && mark < high - 0.002F) {
            all.push_back(mark);
        }
    }
    all.push_back(high);
    return all;
}

std::vector<float> every(float step, float low, float high) {
    std::vector<float> marks;
    for (auto count = std::lround(low / step); static_cast<float>(count) * step < high; ++count) {
        marks.push_back(static_cast<float>(count) * step);
    }
    return cuts(low, high, marks);
}

/// Adds a grid of vertices, wound so that it faces their normal.
template <class Make>
void add_grid(Patch& patch, const std::vector<float>& columns, const std::vector<float>& rows, Make make) {
    const auto first = static_cast<std::uint32_t>(patch.vertices.size());
    const auto width = static_cast<std::uint32_t>(columns.size());
    for (const float row : rows) {
        for (const float column : columns) {
            patch.vertices.push_back(make(column, row));
        }
    }
    const auto edge = [&](std::uint32_t to) {
        return patch.vertices[first + to].position - patch.vertices[first].position;
    };
    const bool forwards = dot(cross(edge(1), edge(width)), patch.vertices[first].normal) > 0;
    const std::uint32_t one = forwards ? 1 : width;
    const std::uint32_t other = forwards ? width : 1;
    for (std::uint32_t row = 0; row + 1 < rows.size(); ++row) {
        for (std::uint32_t column = 0; column + 1 < width; ++column) {
            const std::uint32_t corner = first + row * width + column;
            patch.indices.insert(patch.indices.end(), {corner, corner + one, corner + width + 1, corner,
                                                       corner + width + 1, corner + other});
        }
    }
}

class RoomMesher {
public:
    RoomMesher(const content::Building& building, Index room)
        : building_(building), index_(room), room_(building.rooms[room]), shade_(building, room) {
        // All its walls are cut at the same heights, so that no vertex lies in the middle of a neighbour's edge.
        for (const float height : every(wall_row, 0, room_.box.high.y + facade - room_.box.low.y)) {
            heights_.push_back(room_.box.low.y + height);
        }
        for (const Solid& solid : building.solids) {
            if (solid.room == room && solid.part == Solid::Part::wall) {
                heights_.insert(heights_.end(), {solid.box.low.y, solid.box.high.y});
            }
        }
        std::ranges::sort(heights_);
    }

    void add(const Solid& solid) {
        const content::FinishDef& finish = building_.finish_of(index_);
        const Vec3 inward = at_height(solid.inward, 0);
        if (solid.part == Solid::Part::floor) {
            add_face(solid.box, up, floor_of(finish));
        } else if (solid.part == Solid::Part::ceiling) {
            add_face(solid.box, -up, {finish.ceiling});
        } else if (solid.part == Solid::Part::step) {
            add_face(solid.box, up, {finish.floor, Kind::matte, 0.2F});
            Box riser = solid.box;
            riser.low.y = std::max(riser.low.y, riser.high.y - 0.25F);
            add_face(riser, inward, {"trim"});
        } else if (solid.part == Solid::Part::wall) {
            Box wall = solid.box;
            const bool before_a_room = building_.room_at(wall.centre() - inward * 0.5F) != no_index;
            wall.high.y += room_.open_to_sky() && before_a_room && wall.high.y > room_.box.high.y - 0.01F ? facade : 0;
            add_face(wall, inward, {finish.wall, Kind::matte, 0.12F, true});
        }
    }

    void add_pane(const OpeningDef& window) {
        const Vec3 inward = at_height(window.normal, 0) * (window.rooms[1] == index_ ? 1.0F : -1.0F);
        add_face(window.hole(0.004F), inward, {"", Kind::glass});
    }

    void add(const OpeningDef& opening) {
        const Vec3 along = at_height(opening.along(), 0);
        if (opening.kind == OpeningDef::Kind::fence) {
            return;
        }
        // The room lines its own half of the wall's thickness, and the other half too if that is outdoors.
        Box lined = opening.hole();
        if (opening.other_than(index_) != no_index) {
            lined = {room_.box.nearest(lined.low), room_.box.nearest(lined.high)};
        }
        const bool framed = opening.kind == OpeningDef::Kind::door || opening.kind == OpeningDef::Kind::window;
        const Finish plain{"trim"};
        const Finish jamb = opening.kind == OpeningDef::Kind::arch
                                ? Finish{building_.finish_of(index_).wall, Kind::matte, 0.12F, true}
                                : plain;
        const auto line = [&](Vec3 normal, const Finish& finish) {
            const float across = std::abs(dot(lined.high - lined.low, normal));
            const Vec3 back = normal * -(across + (framed ? 0.004F : 0));  // Clear of the frame's own face.
            add_face({lined.low + back, lined.high + back}, normal, finish);
        };
        line(along, jamb);
        line(-along, jamb);
        if (opening.at.y + opening.top < room_.box.high.y || opening.other_than(index_) != no_index) {
            line(-up, plain);
        }
        if (opening.bottom > 0 || room_.kind == RoomDef::Kind::shaft) {
            line(up, plain);
        }
    }

    std::vector<Patch> finish() {
        std::vector<Patch> all;
        all.reserve(patches_.size());
        for (auto& [key, patch] : patches_) {
            all.push_back(std::move(patch));
        }
        return all;
    }

private:
    struct Finish {
        std::string texture;
        Kind kind = Kind::matte;
        float gloss = 0;
        bool is_wall = false;
    };

    Finish floor_of(const content::FinishDef& finish) const {
        switch (finish.footing) {
            case content::Footing::carpet: return {finish.floor};
            case content::Footing::water: return {finish.floor, Kind::wet, 1};
            case content::Footing::concrete: return {finish.floor, Kind::polished, room_.open_to_sky() ? 0.8F : 0.16F};
            default: return {finish.floor, Kind::polished, 0.42F};
        }
    }

    /// Where a place on a wall is in its texture, from the top. On a tall wall the stains run longer, but bricks are
    /// mirrored, and a stairwell starts again at each floor.
    float down_the_wall(float y) const {
        const float height = y - room_.box.low.y;
        const float down = 1 - height / wall_span;
        if (room_.kind == RoomDef::Kind::stairs || room_.kind == RoomDef::Kind::shaft) {
            return height < content::storey ? 1 - height / content::storey : (content::storey - height) / wall_span;
        }
        if (room_.open_to_sky()) {
            return std::clamp(down >= 0 ? down : std::abs(std::remainder(down, 2.0F / 3)), 0.004F, 0.996F);
        }
        const float stretched = 0.5F * (room_.box.high.y - y) / (room_.box.high.y - room_.box.low.y - wall_span / 2);
        return std::clamp(down >= 0.5F ? down : stretched, 0.004F, 0.996F);
    }

    gfx::Vertex vertex(Vec3 at, Vec3 normal, const Finish& finish) const {
        const float sideways = dot(at, cross(up, normal));
        Vec2 uv = (normal.y != 0 ? flat(at) : Vec2{sideways, at.y}) / (finish.kind == Kind::glass ? 1 : floor_span);
        if (finish.is_wall) {
            uv = {sideways / wall_span, down_the_wall(at.y)};
        }
        return {at, normal, uv, shade_.open(at, normal)};
    }

    /// The side of a box that faces along an axis.
    void add_face(const Box& box, Vec3 normal, const Finish& finish) {
        const Vec3 plane = normal.x + normal.y + normal.z > 0 ? box.high : box.low;
        const bool level = normal.y != 0;
        const auto sideways = normal.x != 0 ? &Vec3::z : &Vec3::x;
        const auto other = level ? &Vec3::z : &Vec3::y;
        const std::vector<float> across = every(patch_side, box.low.*sideways, box.high.*sideways);
        const std::vector<float> down =
            level ? every(patch_side, box.low.z, box.high.z) : std::vector{box.low.y, box.high.y};
        const auto make = [&](float column, float row) {
            Vec3 at = plane;
            at.*sideways = column;
            at.*other = row;
            return vertex(at, normal, finish);
        };
        for (std::size_t column = 1; column < across.size(); ++column) {
            for (std::size_t row = 1; row < down.size(); ++row) {
                const Vec3 middle =
                    make((across[column - 1] + across[column]) / 2, (down[row - 1] + down[row]) / 2).position;
                add_grid(patch_at(middle, finish), every(grid, across[column - 1], across[column]),
                         level ? every(grid, down[row - 1], down[row]) : cuts(down[0], down[1], heights_), make);
            }
        }
    }

    Patch& patch_at(Vec3 place, const Finish& finish) {
        const auto cell = [](float metres) { return static_cast<int>(std::floor(metres / patch_side)); };
        const std::string file = finish.texture.empty() ? "" : "station/surfaces/" + finish.texture + ".jpg";
        return patches_
            .try_emplace({file, finish.kind, cell(place.x), cell(place.z)}, Patch{file, finish.kind, finish.gloss})
            .first->second;
    }

    const content::Building& building_;
    Index index_;
    const RoomDef& room_;
    Shade shade_;
    std::vector<float> heights_;
    std::map<std::tuple<std::string, Kind, int, int>, Patch> patches_;
};

}  // namespace

std::vector<Patch> mesh_room(const content::Building& building, Index room) {
    RoomMesher mesher(building, room);
    for (const Solid& solid : building.solids) {
        if (solid.room == room) {
            mesher.add(solid);
        }
    }
    for (const OpeningDef& opening : building.openings) {
        if (std::ranges::count(opening.rooms, room) > 0) {
            mesher.add(opening);
        }
    }
    return mesher.finish();
}

std::vector<Patch> mesh_pane(const content::Building& building, Index room, const OpeningDef& window) {
    RoomMesher mesher(building, room);
    mesher.add_pane(window);
    return mesher.finish();
}

Patch mesh_picture(const content::Building& building, const content::PictureDef& picture, Vec2 size) {
    const Shade shade(building, picture.room);
    const Vec3 down = cross(picture.right, picture.normal);
    Patch patch{.kind = Kind::picture, .gloss = 0.15F};
    add_grid(patch, every(grid, 0, size.x), every(grid, 0, size.y), [&](float column, float row) {
        const Vec3 at = picture.at + picture.right * (column - size.x / 2) + down * (row - size.y / 2);
        return gfx::Vertex{at + picture.normal * 0.003F,
                           picture.normal,
                           {column / size.x, row / size.y},
                           shade.open(at, picture.normal)};
    });
    return patch;
}

}  // namespace gwimun::view::indoors
