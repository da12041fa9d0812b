// What is done with a baked mesh. Unlike the baking, it needs no Recast.
#include <fmt/core.h>

#include <memory>

#include "baking/bake.hpp"
#include "content/content.hpp"
#include "content/station/rules.hpp"
#include "station/level_check.hpp"

namespace gwimun::baking {
namespace {

/// Items separated by commas, in lines of moderate length.
std::string listed(const std::vector<std::string>& items) {
    constexpr std::size_t longest_line = 400;
    std::string text = "[\n";
    std::size_t line_starts = text.size();
    for (const std::string& item : items) {
        text += item + ",";
        if (text.size() - line_starts > longest_line) {
            text += "\n";
            line_starts = text.size();
        }
    }
    return text + "\n]\n";
}

}  // namespace

std::string to_toml(const content::BakedMesh& mesh) {
    std::vector<std::string> vertices;
    vertices.reserve(mesh.vertices.size());
    for (const Vec3 vertex : mesh.vertices) {
        vertices.push_back(
            fmt::format("[{},{},{}]", centimetres(vertex.x), centimetres(vertex.y), centimetres(vertex.z)));
    }
    std::vector<std::string> polygons;
    for (const std::vector<Index>& corners : mesh.polygons) {
        std::string& text = polygons.emplace_back();
        for (const Index corner : corners) {
            text += (text.empty() ? "[" : ",") + std::to_string(corner);
        }
        text += "]";
    }
    std::string text = fmt::format(
        "# The Station's navigation mesh, written by `gwimun bake`. Vertices are [east, up, south] in centimetres.\n\n"
        "[station.mesh]\nvertices = {}polygons = {}\n# What each room's solids were when it was "
        "baked.\n[station.mesh.rooms]\n",
        listed(vertices), listed(polygons));
    for (const auto& [room, print] : mesh.fingerprints) {
        text += fmt::format("\"{}\" = \"{}\"\n", room, print);
    }
    return text;
}

bool refresh_mesh(content::Content& content) {
    if (station::stale_rooms(content.station->building).empty()) {
        return false;
    }
    const auto fresh = std::make_shared<content::StationRules>(*content.station);
    fresh->building.mesh = bake_mesh(fresh->building);
    content.station = fresh;
    return true;
}

}  // namespace gwimun::baking
