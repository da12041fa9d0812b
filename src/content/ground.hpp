#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/colour.hpp"
#include "core/id.hpp"
#include "core/vec2.hpp"

// The place where a Field run happens. data/village.toml explains each field.
namespace gwimun::content {

enum class Surface : std::uint8_t { grass, dirt, stone, field, water };
const std::vector<std::string>& surface_names();

struct StrokeDef {
    Surface surface = Surface::dirt;
    float width = 0;
    std::vector<Vec2> points;
};

struct ScatterDef {
    std::string sprite;
    Surface surface = Surface::grass;
    float count = 0;  ///< Per 1000 x 1000 px.
};

struct LightDef {
    Vec2 at;
    float radius = 0;
    Colour colour;
};

struct PropDef {
    std::string id;
    Vec2 half;
    float radius = 0;
    float shadow = 0;
    std::vector<LightDef> lights;

    bool blocks() const { return radius > 0 || half.x > 0 || half.y > 0; }
};

struct Place {
    Index prop = 0;
    Vec2 at;
};

struct GroundLook;

struct GroundDef {
    std::string id;
    Vec2 size;
    Vec2 start;
    std::vector<PropDef> props;
    std::vector<Index> border;
    std::vector<StrokeDef> strokes;
    std::vector<ScatterDef> scatter;
    std::vector<Place> places;
    std::shared_ptr<const GroundLook> look;
};

class Value;
GroundDef read_ground(const Value& ground, const Value& props);
/// The village first, then the game's others in the order of its menus, and then the mods'.
std::vector<GroundDef> read_grounds(const Value& grounds, const Value& props);

}  // namespace gwimun::content
