#include "gfx/space/parts.hpp"

#include <numeric>
#include <set>
#include <tuple>

namespace gwimun::gfx {
namespace {

using Shell = Model::Part::Shell;
using Triangle = std::array<std::uint32_t, 3>;

/// Whether any texel in the rectangle around a triangle passes a test.
template <class Test>
bool touches(const Image& image, const ModelData& data, const Triangle& triangle, Test test) {
    if (image.rgba.empty()) {
        return false;
    }
    const auto span = [&](float Vec2::* axis, int side) {
        const auto along = [&](std::size_t corner) { return saturate(data.vertices[triangle[corner]].uv.*axis); };
        const auto texel = [&](float share) {
            return std::min(static_cast<int>(share * static_cast<float>(side)), side - 1);
        };
        const auto [low, high] = std::minmax({along(0), along(1), along(2)});
        return std::pair(texel(low), texel(high));
    };
    const auto [left, right] = span(&Vec2::x, image.width);
    const auto [top, bottom] = span(&Vec2::y, image.height);
    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            if (test(&image.rgba[image.offset(x, y)])) {
                return true;
            }
        }
    }
    return false;
}

/// For each vertex, the first one at the same place: seams of the texture split vertices, but open no hole.
std::vector<std::uint32_t> welded(const std::vector<Vertex>& vertices) {
    std::map<std::tuple<float, float, float>, std::uint32_t> first_at;
    std::vector<std::uint32_t> same;
    for (const Vertex& vertex : vertices) {
        const Vec3 at = vertex.position;
        same.push_back(first_at.try_emplace({at.x, at.y, at.z}, static_cast<std::uint32_t>(same.size())).first->second);
    }
    return same;
}

/// A set of triangles that are joined to one another.
struct Island {
    bool leaks = false;
    Vec3 facing;  ///< The sum of the triangles' normals, each as long as twice its area.
    float area = 0;
    Vec3 moment;
    float swept = 0;

    void add(Vec3 a, Vec3 b, Vec3 c) {
        const Vec3 normal = cross(b - a, c - a);
        facing += normal;
        area += length(normal);
        moment += (a + b + c) * (length(normal) / 3);
        swept += dot(a, normal);
    }

    Shell shell() const {
        const float volume = swept - dot(moment, facing) / std::max(area, 1e-12F);  // Six times, about its middle.
        if (!leaks) {
            return volume > 0 ? Shell::closed : Shell::flat;
        }
        return length(facing) < 0.3F * area && volume > 0.02F * area * std::sqrt(area) ? Shell::hollow : Shell::flat;
    }
};

std::vector<Shell> find_shells(const ModelData& data, const std::vector<Triangle>& triangles,
                               const std::vector<bool>& holes) {
    const std::vector<std::uint32_t> same = welded(data.vertices);
    std::vector<std::uint32_t> joined(same.size());
    std::iota(joined.begin(), joined.end(), 0U);
    const auto island_of = [&](std::uint32_t vertex) {
        vertex = same[vertex];
        while (joined[vertex] != vertex) {
            vertex = joined[vertex] = joined[joined[vertex]];
        }
        return vertex;
    };
    // In a watertight shell, each edge is run along as often one way as the other.
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> crossings;
    for (const Triangle& triangle : triangles) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t from = same[triangle[corner]];
            const std::uint32_t to = same[triangle[(corner + 1) % 3]];
            crossings[std::minmax(from, to)] += static_cast<int>(from < to) - static_cast<int>(to < from);
            const std::uint32_t island = island_of(to);
            joined[island_of(from)] = island;
        }
    }
    std::vector<Island> islands(same.size());
    for (const auto& [edge, balance] : crossings) {
        islands[island_of(edge.first)].leaks |= balance != 0;
    }
    for (std::size_t index = 0; index < triangles.size(); ++index) {
        const auto at = [&](std::size_t corner) { return data.vertices[triangles[index][corner]].position; };
        Island& island = islands[island_of(triangles[index][0])];
        island.add(at(0), at(1), at(2));
        island.leaks |= holes[index];
    }
    std::vector<Shell> shells(triangles.size());
    std::ranges::transform(triangles, shells.begin(),
                           [&](const Triangle& triangle) { return islands[island_of(triangle[0])].shell(); });
    return shells;
}

}  // namespace

std::vector<Model::Part> sort_into_parts(ModelData& data) {
    const auto is_hole = [](const std::uint8_t* texel) { return texel[3] < 128; };
    const auto is_lit = [](const std::uint8_t* texel) { return std::max({texel[0], texel[1], texel[2]}) > 12; };
    const Image colour = data.colour.is_jpeg() ? Image() : data.colour.decode();
    const Image emissive = data.emissive ? data.emissive->decode() : Image();
    std::vector<Triangle> triangles;
    std::vector<bool> holes;
    for (std::size_t first = 0; first < data.indices.size(); first += 3) {
        triangles.push_back({data.indices[first], data.indices[first + 1], data.indices[first + 2]});
        holes.push_back(touches(colour, data, triangles.back(), is_hole));
    }
    const std::vector<Shell> shells = find_shells(data, triangles, holes);
    std::map<std::tuple<bool, bool, Shell>, std::vector<std::uint32_t>> runs;
    for (std::size_t index = 0; index < triangles.size(); ++index) {
        const Triangle& triangle = triangles[index];
        auto& run = runs[{holes[index], touches(emissive, data, triangle, is_lit), shells[index]}];
        run.insert(run.end(), triangle.begin(), triangle.end());
    }
    std::vector<Model::Part> parts;
    data.indices.clear();
    for (const auto& [kind, run] : runs) {
        parts.push_back({data.indices.size(), run.size(), std::get<0>(kind), std::get<1>(kind), std::get<2>(kind)});
        data.indices.insert(data.indices.end(), run.begin(), run.end());
    }
    return parts;
}

std::vector<std::uint32_t> outline_of(const ModelData& data) {
    Box box = empty_box;
    for (const Vertex& vertex : data.vertices) {
        include(box, vertex.position);
    }
    // The vertices of one bone in one cell of a grid become the first of them.
    const float cell = std::max(distance(box.low, box.high) / 17, 1e-6F);
    std::map<std::array<long, 4>, std::uint32_t> first_in;
    const auto merged = [&](std::uint32_t index) {
        const Vec3 at = data.vertices[index].position / cell;
        const long bone = data.influences.empty() ? 0 : data.influences[index].bones[0];
        return first_in.try_emplace({std::lround(at.x), std::lround(at.y), std::lround(at.z), bone}, index)
            .first->second;
    };
    std::set<Triangle> kept;
    for (std::size_t first = 0; first < data.indices.size(); first += 3) {
        Triangle triangle{merged(data.indices[first]), merged(data.indices[first + 1]),
                          merged(data.indices[first + 2])};
        std::ranges::sort(triangle);
        if (std::ranges::adjacent_find(triangle) == triangle.end()) {
            kept.insert(triangle);
        }
    }
    std::vector<std::uint32_t> indices;
    for (const Triangle& triangle : kept) {
        indices.insert(indices.end(), triangle.begin(), triangle.end());
    }
    return indices;
}

}  // namespace gwimun::gfx
