#include "content/ground.hpp"

#include "content/ground_look.hpp"
#include "content/reader.hpp"

namespace gwimun::content {
namespace {

constexpr double widest_ground = 16'000;

Vec2 read_point(const Value& point) { return point.pair(-2000, widest_ground + 2000); }

LightDef read_light(const Value& table) {
    return {table["at"].pair(-1000, 1000), table["radius"].number(1, 1000), table["colour"].colour()};
}

PropDef read_prop(const Value& table) {
    table.needs(Need::Kind::sprite, table.key());
    return {.id = table.key(),
            .half = table["half"].pair(0, 600),
            .radius = table["radius"].number(0, 400),
            .shadow = table["shadow"].number(0, 1000),
            .lights = table.has("lights") ? each(table["lights"].items(0, 8), read_light) : std::vector<LightDef>{}};
}

StrokeDef read_stroke(const Value& table) {
    return {table["surface"].choice<Surface>(surface_names()), table["width"].number(1, 3000),
            each(table["points"].items(1, 64), read_point)};
}

std::string read_sprite(const Value& name) {
    name.needs(Need::Kind::sprite, name.text());
    return name.text();
}

ScatterDef read_scatter(const Value& table) {
    return {read_sprite(table["sprite"]), table["surface"].choice<Surface>(surface_names()),
            table["count"].number(0, 200)};
}

GroundLook read_look(const Value& table) {
    const std::vector<Value> sky = table["sky"].items(3, 3);
    GroundLook look{
        .sky = sky.size() == 3 ? Colour{sky[0].number(0, 2), sky[1].number(0, 2), sky[2].number(0, 2)} : Colour{},
        .mist = table["mist"].number(0, 2.5),
        .air = table["air"].choice<Air>({"fireflies", "snow", "wisps"})};
    for (std::size_t surface = 0; surface < look.textures.size(); ++surface) {
        const Value texture = table["textures"][surface_names()[surface]];
        const Value step = table["steps"][surface_names()[surface]];
        texture.needs(Need::Kind::file, texture_file(texture.text()));
        step.needs(Need::Kind::sound, step.text());
        look.textures.at(surface) = texture.text();
        look.steps.at(surface) = step.text();
    }
    if (table.has("boardwalk")) {
        const Value walk = table["boardwalk"];
        look.boardwalk = {walk["surface"].choice<Surface>(surface_names()),
                          each(walk["planks"].items(1, 8), read_sprite), read_sprite(walk["pile"])};
    }
    return look;
}

}  // namespace

const std::vector<std::string>& surface_names() {
    static const std::vector<std::string> names{"grass", "dirt", "stone", "field", "water"};
    return names;
}

GroundDef read_ground(const Value& ground, const Value& props) {
    GroundDef def;
    def.id = ground.key();
    // Anything smaller could leave no room to appear outside the view.
    def.size = ground["size"].pair(4200, widest_ground);
    def.start = ground["start"].pair(0, widest_ground);
    if (!Rect{{}, def.size}.contains(def.start)) {
        ground["start"].reject_with(ground["size"], "start must lie within size");
    }
    def.props = each(props.entries(1, 256), read_prop);
    const std::vector<std::string> ids = ids_of(def.props);
    def.border = each(ground["border"].items(1, 16), [&](const Value& id) { return id.one_of(ids); });
    def.strokes = each(ground["strokes"].items(0, 256), read_stroke);
    def.scatter = each(ground["scatter"].items(0, 64), read_scatter);
    def.look = std::make_shared<GroundLook>(ground.has("look") ? read_look(ground["look"]) : GroundLook{});
    for (const Value& list : ground["places"].entries(0, 256)) {
        const Index prop = list.key_among(ids);
        for (const Value& point : list.items(0, 1000)) {
            def.places.push_back({prop, read_point(point)});
        }
    }
    constexpr std::size_t most_places = 5000;
    if (def.places.size() > most_places) {
        ground["places"].reject("must hold at most " + std::to_string(most_places) + " places in all");
    }
    return def;
}

std::vector<GroundDef> read_grounds(const Value& grounds, const Value& props) {
    std::vector<GroundDef> all =
        each(grounds.entries(1, 16), [&](const Value& one) { return read_ground(one, props); });
    if (all.empty()) {
        all.push_back(read_ground(grounds["village"], props));  // The other readers need one, however unsound.
    }
    put_first(all, {"village", "mountain", "marsh"});
    return all;
}

}  // namespace gwimun::content
