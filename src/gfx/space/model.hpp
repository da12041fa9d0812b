#pragma once

#include "gfx/space/gltf.hpp"
#include "gfx/space/texture.hpp"

namespace gwimun::gfx {

/// Triangles on the graphics card.
class Mesh {
public:
    Mesh(const std::vector<Vertex>& vertices, const std::vector<std::uint32_t>& indices);

    /// Replaces the vertices with as many others. The bounds stay.
    void rewrite(const std::vector<Vertex>& vertices) const;
    /// Counted in indices.
    void draw(std::size_t first, std::size_t count) const;
    void draw() const { draw(0, count_); }
    const Box& bounds() const { return bounds_; }

private:
    Handle layout_;
    Handle vertices_;
    Handle indices_;
    std::size_t count_;
    Box bounds_ = empty_box;
};

/// A textured mesh, static or skinned. It is a Skeleton, so it samples its own clips and finds its own sockets.
class Model : public Skeleton {
public:
    /// A run of triangles that are drawn in the same way. Most need neither holes nor glow, and are quicker so.
    struct Part {
        /// The back faces of a closed shell are never seen, and those of a hollow one, such as a sleeve, only up close.
        enum class Shell : std::uint8_t { flat, hollow, closed };
        std::size_t first = 0;
        std::size_t count = 0;
        bool holes = false;
        bool glows = false;
        Shell shell = Shell::flat;
    };

    explicit Model(ModelData data);

    /// At rest, in the model's space.
    const Box& bounds() const { return rest_->bounds(); }
    const std::vector<Part>& parts() const { return parts_; }
    /// A stand-in with fewer triangles, for its shadow. A model that has few to begin with has none.
    const std::optional<Part>& outline() const { return outline_; }
    /// The length of the edge of a large triangle of it, in metres.
    float grain() const { return grain_; }
    const Texture& colour() const { return colour_; }
    /// Only a model with a part that glows has one.
    const Texture& emissive() const { return emissive_.value(); }

    /// Skins the vertices on the processor, once for all passes. It gives none for a static model or an empty posture.
    void pose(const Posture& posture, std::vector<Vertex>& posed) const;
    /// The mesh with these vertices, or at rest if there are none. It holds them until the next call.
    const Mesh& mesh(const std::vector<Vertex>& posed) const;

private:
    friend class Library;

    std::vector<Vertex> bound_;
    std::vector<Influence> influences_;
    std::vector<Part> parts_;
    std::optional<Part> outline_;
    float grain_ = 0;
    Texture colour_;
    std::optional<Texture> emissive_;
    std::optional<Mesh> rest_;
    std::optional<Mesh> moving_;
};

/// Loads each model or texture when it is first asked for. References stay good for as long as the library.
class Library {
public:
    explicit Library(std::filesystem::path assets) : assets_(std::move(assets)) {}

    /// `creatures/fox_low` is models/creatures/fox_low.glb. Throws, naming the file.
    const Model& model(std::string_view name);
    /// `file` is a path within the assets, with its extension. Throws, naming the file.
    const Texture& texture(std::string_view file, Texture::Use use);
    /// After each frame. While the decoded textures are over their budget, it puts away those longest unseen.
    void trim();

private:
    std::filesystem::path assets_;
    std::map<std::string, Model, std::less<>> models_;
    std::map<std::string, Texture, std::less<>> textures_;
    std::vector<Texture*> all_textures_;  ///< The models' too.
};

}  // namespace gwimun::gfx
