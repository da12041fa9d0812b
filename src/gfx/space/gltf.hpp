#pragma once

#include <optional>

#include "gfx/image.hpp"
#include "gfx/space/skeleton.hpp"

namespace gwimun::gfx {

struct Vertex {
    Vec3 position;
    Vec3 normal;
    Vec2 uv;
    float open = 1;  ///< The share of the lamps' light that reaches it: less in a corner or under a desk.
};

/// The bones that move a vertex, the strongest first.
struct Influence {
    std::array<std::uint16_t, 4> bones{};
    std::array<float, 4> weights{};
};

/// What a model file holds.
struct ModelData {
    std::vector<Vertex> vertices;
    std::vector<Influence> influences;  ///< One for each vertex, or none if the model is static.
    std::vector<std::uint32_t> indices;
    Skeleton skeleton;
    ImageFile colour;
    std::optional<ImageFile> emissive;
};

/// Reads a .glb file of one mesh with one material. Throws, naming the file and the fault.
ModelData read_glb(const std::filesystem::path& path);

/// Replaces `posed` with the vertices as `skin` places them.
void pose_vertices(const std::vector<Vertex>& bound, const std::vector<Influence>& influences,
                   const std::vector<Transform>& skin, std::vector<Vertex>& posed);

}  // namespace gwimun::gfx
