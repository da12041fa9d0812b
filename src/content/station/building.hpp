#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "content/station/items.hpp"
#include "core/colour.hpp"
#include "core/id.hpp"
#include "core/vec3.hpp"

// The police station. data/station_level.toml, station_furniture.toml and station_props.toml explain each field.
namespace gwimun::content {

// The kit's measures, which its models and textures are made to.
inline constexpr float storey = 4;
inline constexpr float half_wall = 0.1F;
inline constexpr float door_width = 1.3F;
inline constexpr float door_height = 2.3F;
inline constexpr float car_height = 2.6F;

enum class Material : std::uint8_t { concrete, metal, wood, glass, cloth };
enum class Footing : std::uint8_t { tile, carpet, concrete, metal, water };
enum class Acoustics : std::uint8_t { room, hall, garage, steel, outdoors };

/// Each stops those before it too: bars stop bodies, glass stops shots, and a wall stops sight.
enum class Blocks : std::uint8_t { nothing, bodies, shots, sight };

struct ZoneDef {
    std::string id;
    Colour ambient;
    Colour fog;
    float fog_distance = 0;  ///< At which half of a thing's light is lost.
};

struct FinishDef {
    std::string id;
    std::string floor;  ///< These three name pictures in assets/station/surfaces.
    std::string wall;
    std::string ceiling;
    Footing footing = Footing::tile;
    Acoustics acoustics = Acoustics::room;
};

struct RoomDef {
    enum class Kind : std::uint8_t { plain, hall, terrace, exit, stairs, shaft };

    std::string id;  ///< Its name is the text `station.rooms.ID`.
    Kind kind = Kind::plain;
    Index zone = 0;
    Index finish = 0;
    Box box;    ///< To the middles of its walls, from its floor to its ceiling.
    Vec2 rise;  ///< The way that stairs climb.
    bool starts_dark = false;
    std::string where;

    bool open_to_sky() const { return kind == Kind::terrace || kind == Kind::exit; }
    bool fits_boss() const { return kind == Kind::hall || kind == Kind::terrace; }
    Vec3 middle() const { return at_height(flat(box.centre()), box.low.y); }
};

/// What must be true before a door or locker opens.
enum class Lock : std::uint8_t { none, bolt, duty_key, power, code, embers };

/// A hole in a wall, and what fills it.
struct OpeningDef {
    enum class Kind : std::uint8_t { arch, window, bars, fence, door, shutter, lift };

    Kind kind = Kind::arch;
    Vec3 at;      ///< On the wall's middle line, at floor level.
    Vec2 normal;  ///< Toward `rooms[1]`: east or south.
    float width = 0;
    float bottom = 0;  ///< Above `at`.
    float top = 0;
    std::array<Index, 2> rooms{no_index, no_index};  ///< `no_index` is the night outside.
    std::string where;

    Index leaf = no_index;  ///< The prop that is a door's leaf.
    Lock lock = Lock::none;
    int price = 0;                 ///< In embers, for that lock.
    Index bolted_in = no_index;    ///< The room from which a bolt is drawn.
    float hinge_side = 1;          ///< 1 or -1, times `along`.
    std::array<float, 2> swing{};  ///< Degrees that it opens into each room.

    Vec2 along() const { return perpendicular(normal); }
    bool moves() const { return kind >= Kind::door; }
    bool walkable() const { return kind == Kind::arch || moves(); }
    Index other_than(Index room) const { return rooms[0] == room ? rooms[1] : rooms[0]; }
    Vec3 middle() const { return raised(at, (bottom + top) / 2); }
    /// The hole, reaching `depth` to each side of the wall's middle.
    Box hole(float depth = half_wall) const;
};

struct LampDef {
    Vec3 at;  ///< In the model's frame.
    Colour colour;
    float reach = 0;
    bool mains = false;  ///< It needs the generator and its room's switch.
    float flicker = 0;
};

/// A kind of furniture. Its model is assets/models/props/ID.glb.
struct StationProp {
    enum class Mount : std::uint8_t { floor, wall, ceiling };

    std::string id;
    Vec3 size;
    float underside = 0;
    Mount mount = Mount::floor;
    Blocks blocks = Blocks::nothing;
    Material material = Material::metal;
    std::optional<LampDef> lamp;
};

/// A prop in a room. A point of its model is at `at + turned(point, direction(yaw))`.
struct Furnishing {
    Index prop = 0;
    Index room = 0;
    Vec3 at;
    float yaw = 0;
    Box box;  ///< Around it.
};

/// Furniture that the rules know.
struct FixtureDef {
    enum class Kind : std::uint8_t {
        locker,
        light_switch,
        lift_button,
        shutter_button,
        generator,
        cctv,
        seal,
        vent,
        stash,
        bed,
        bench,
        shrine,
        camera,
        cylinder
    };

    Kind kind = Kind::vent;
    Index furnishing = 0;
    Vec3 handle;  ///< What a player looks at to use it.
    Vec3 front;   ///< The floor before it.
    Lock lock = Lock::none;
    std::vector<Stack> holds;
    int price = 0;           ///< In embers.
    Index theme = no_index;  ///< What a stash is stocked from.
    std::string where;
};

/// assets/station/pictures/NAME.png, lying flat on a wall or floor.
struct PictureDef {
    std::string name;
    Index room = 0;
    Vec3 at;
    Vec3 normal;
    Vec3 right;       ///< The way that its rows run.
    float scale = 1;  ///< Times 256 px to the metre.
};

/// `copies` of a stack, which the seed deals out among `spots`.
struct LootDef {
    Stack stack;
    int copies = 1;
    std::vector<Vec3> spots;
    std::string where;
};

/// One box of the building. The same boxes are drawn, collided with and baked into the navigation mesh.
struct Solid {
    /// A filling is the glass, bars or wire in an opening.
    enum class Part : std::uint8_t { floor, ceiling, wall, step, filling, prop };

    Box box;
    Part part = Part::wall;
    Blocks blocks = Blocks::sight;
    Material material = Material::concrete;
    Index room = 0;
    Vec2 inward;          ///< The way that a wall faces. Each room has its own half of a wall, cut around the openings.
    Index of = no_index;  ///< The opening that a filling fills, or the furnishing that a prop's box is.
};

/// Convex polygons of walkable floor, as Recast baked them.
struct BakedMesh {
    std::vector<Vec3> vertices;
    std::vector<std::vector<Index>> polygons;
    std::vector<std::pair<std::string, std::string>> fingerprints;  ///< Of each room's solids, by its id.
    std::string where;
};

struct Building {
    std::vector<ZoneDef> zones;
    std::vector<FinishDef> finishes;
    std::vector<RoomDef> rooms;
    std::vector<OpeningDef> openings;
    std::vector<StationProp> props;
    std::vector<Furnishing> furniture;  ///< Lamps, pillars and the fixtures' props too.
    std::vector<FixtureDef> fixtures;
    std::vector<PictureDef> pictures;
    std::vector<LootDef> loot;
    std::vector<Solid> solids;
    BakedMesh mesh;
    Vec3 start;
    float start_yaw = 0;
    Vec3 prison;  ///< Where the shaman waits.
    std::string where;

    /// `no_index` outside. A point on a floor is in the room above it.
    Index room_at(Vec3 point) const;
    /// `no_index` if there is none.
    Index first_room(RoomDef::Kind kind) const;
    const FinishDef& finish_of(Index room) const { return finishes[rooms[room].finish]; }
    /// Whether its leaf lets shots, sight and sound through.
    bool is_barred(const OpeningDef& door) const {
        return door.leaf != no_index && props[door.leaf].blocks == Blocks::bodies;
    }
    const Furnishing& place_of(const FixtureDef& fixture) const { return furniture[fixture.furnishing]; }
};

class Value;
Building read_building(const Value& station);

}  // namespace gwimun::content
