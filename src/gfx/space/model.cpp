#include "gfx/space/model.hpp"

#include <cstddef>

#include "gfx/gl.hpp"
#include "gfx/space/parts.hpp"

namespace gwimun::gfx {
namespace {

constexpr std::size_t many_triangles = 1000;
constexpr std::size_t texture_budget = std::size_t{36} << 20U;

/// The longest edges of the triangles, averaged by their areas.
float grain_of(const ModelData& data, std::size_t count) {
    float sum = 0;
    float whole = 1e-12F;
    for (std::size_t first = 0; first < count; first += 3) {
        const auto at = [&](std::size_t corner) { return data.vertices[data.indices[first + corner]].position; };
        const float area = length(cross(at(1) - at(0), at(2) - at(0)));
        sum += area * std::max({distance(at(0), at(1)), distance(at(1), at(2)), distance(at(2), at(0))});
        whole += area;
    }
    return sum / whole;
}

}  // namespace

Mesh::Mesh(const std::vector<Vertex>& vertices, const std::vector<std::uint32_t>& indices)
    : layout_(new_layout()),
      vertices_(new_buffer(GL_ARRAY_BUFFER)),
      indices_(new_buffer(GL_ELEMENT_ARRAY_BUFFER)),
      count_(indices.size()) {
    fill_buffer(GL_ARRAY_BUFFER, vertices, GL_STATIC_DRAW);
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
    set_attribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    set_attribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
    set_attribute(2, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv));
    for (const Vertex& vertex : vertices) {
        include(bounds_, vertex.position);
    }
}

void Mesh::rewrite(const std::vector<Vertex>& vertices) const {
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    fill_buffer(GL_ARRAY_BUFFER, vertices, GL_STREAM_DRAW);
}

void Mesh::draw(std::size_t first, std::size_t count) const {
    glBindVertexArray(layout_.name());
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT, as_pointer(first * 4));
}

Model::Model(ModelData data)
    : Skeleton(std::move(data.skeleton)),
      parts_(sort_into_parts(data)),
      colour_(std::move(data.colour), Texture::Use::clamped) {
    if (std::ranges::any_of(parts_, &Part::glows)) {
        emissive_.emplace(std::move(*data.emissive), Texture::Use::emissive);
    }
    if (const std::size_t count = data.indices.size(); count > 3 * many_triangles) {
        const std::vector<std::uint32_t> rough = outline_of(data);
        outline_ = Part{count, rough.size()};
        data.indices.insert(data.indices.end(), rough.begin(), rough.end());
    }
    if (!data.influences.empty()) {
        bound_ = data.vertices;
        influences_ = std::move(data.influences);
        pose_vertices(bound_, influences_, skin({}), data.vertices);
        moving_.emplace(data.vertices, data.indices);
    }
    rest_.emplace(data.vertices, data.indices);
    grain_ = grain_of(data, parts_.back().first + parts_.back().count);
}

void Model::pose(const Posture& posture, std::vector<Vertex>& posed) const {
    posed.clear();
    if (moving_ && !posture.empty()) {
        pose_vertices(bound_, influences_, skin(posture), posed);
    }
}

const Mesh& Model::mesh(const std::vector<Vertex>& posed) const {
    if (posed.empty()) {
        return *rest_;
    }
    moving_->rewrite(posed);
    return *moving_;
}

const Model& Library::model(std::string_view name) {
    if (const auto found = models_.find(name); found != models_.end()) {
        return found->second;
    }
    Model& model = models_.emplace(name, read_glb(assets_ / "models" / (std::string(name) + ".glb"))).first->second;
    all_textures_.push_back(&model.colour_);
    if (model.emissive_) {
        all_textures_.push_back(&*model.emissive_);
    }
    return model;
}

const Texture& Library::texture(std::string_view file, Texture::Use use) {
    if (const auto found = textures_.find(file); found != textures_.end()) {
        return found->second;
    }
    return *all_textures_.emplace_back(
        &textures_.try_emplace(std::string(file), ImageFile::read(assets_ / file), use).first->second);
}

void Library::trim() {
    std::size_t total = 0;
    std::vector<std::pair<unsigned, Texture*>> idle;
    for (Texture* texture : all_textures_) {
        total += texture->bytes();
        if (const unsigned age = texture->age(); age > 0 && texture->bytes() > 0) {
            idle.emplace_back(age, texture);
        }
    }
    std::ranges::sort(idle);
    for (; total > texture_budget && !idle.empty(); idle.pop_back()) {
        total -= idle.back().second->bytes();
        idle.back().second->put_away();
    }
}

}  // namespace gwimun::gfx
