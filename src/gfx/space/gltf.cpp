#include "gfx/space/gltf.hpp"

#include <tiny_gltf.h>

#include <cstring>
#include <stdexcept>

#include "core/files.hpp"

namespace gwimun::gfx {
namespace {

void need(bool holds, const std::string& fault) {
    if (!holds) {
        throw std::runtime_error(fault);
    }
}

template <class Item>
const Item& item(const std::vector<Item>& list, int index, const char* what) {
    need(index >= 0 && index < std::ssize(list), std::string("it lacks ") + what);
    return list[static_cast<std::size_t>(index)];
}

template <class Number>
float number_at(const unsigned char* bytes, bool normalized) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    return static_cast<float>(number) / (normalized ? static_cast<float>(std::numeric_limits<Number>::max()) : 1);
}

float component(const unsigned char* bytes, const tinygltf::Accessor& accessor) {
    switch (accessor.componentType) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return number_at<std::int8_t>(bytes, accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return number_at<std::uint8_t>(bytes, accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_SHORT: return number_at<std::int16_t>(bytes, accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return number_at<std::uint16_t>(bytes, accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return number_at<std::uint32_t>(bytes, accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return number_at<float>(bytes, false);
        default: throw std::runtime_error("it holds numbers of an unknown type");
    }
}

/// An accessor's rows, each padded with zeros or cut to `width`.
template <std::size_t width>
std::vector<std::array<float, width>> rows_of(const tinygltf::Model& file, int index, const char* what) {
    const tinygltf::Accessor& accessor = item(file.accessors, index, what);
    const tinygltf::BufferView& view = item(file.bufferViews, accessor.bufferView, what);
    const std::vector<unsigned char>& bytes = item(file.buffers, view.buffer, what).data;
    const int step = accessor.ByteStride(view);
    need(step > 0 && accessor.count > 0 &&
             std::max({accessor.count, view.byteOffset, accessor.byteOffset}) <= bytes.size(),
         std::string("it lacks ") + what);
    const auto stride = static_cast<std::size_t>(step);
    const auto size =
        static_cast<std::size_t>(tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(accessor.componentType)));
    const auto columns = std::min(
        width, static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type))));
    const std::size_t start = view.byteOffset + accessor.byteOffset;
    need(start + (accessor.count - 1) * stride + columns * size <= bytes.size(), std::string("it ends within ") + what);
    std::vector<std::array<float, width>> rows(accessor.count);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            rows[row][column] = component(&bytes[start + row * stride + column * size], accessor);
            need(std::isfinite(rows[row][column]), std::string("a number is not finite in ") + what);
        }
    }
    return rows;
}

std::vector<std::array<float, 4>> attribute(const tinygltf::Model& file, const tinygltf::Primitive& mesh,
                                            const char* name, std::size_t count = 0) {
    const auto found = mesh.attributes.find(name);
    auto rows = rows_of<4>(file, found == mesh.attributes.end() ? -1 : found->second, name);
    need(count == 0 || rows.size() == count, std::string(name) + " and POSITION differ in length");
    return rows;
}

template <class Numbers>
Vec3 vec3_of(const Numbers& numbers, std::size_t first = 0) {
    return {static_cast<float>(numbers[first]), static_cast<float>(numbers[first + 1]),
            static_cast<float>(numbers[first + 2])};
}

BonePose rest_of(const tinygltf::Node& node) {
    BonePose pose;
    pose.move = node.translation.size() == 3 ? vec3_of(node.translation) : pose.move;
    pose.scale = node.scale.size() == 3 ? vec3_of(node.scale) : pose.scale;
    if (node.rotation.size() == 4) {
        std::ranges::transform(node.rotation, pose.turn.begin(), [](double part) { return static_cast<float>(part); });
    }
    return pose;
}

/// Every node becomes a bone, parents first. Returns each node's bone.
std::vector<int> read_bones(const tinygltf::Model& file, Skeleton& skeleton) {
    std::vector<int> bone_of(file.nodes.size(), -1);
    std::vector<std::pair<int, int>> waiting;
    for (const int root : item(file.scenes, std::max(file.defaultScene, 0), "a scene").nodes) {
        waiting.emplace_back(root, -1);
    }
    while (!waiting.empty()) {
        const auto [index, parent] = waiting.back();
        waiting.pop_back();
        const tinygltf::Node& node = item(file.nodes, index, "a node");
        int& bone = bone_of[static_cast<std::size_t>(index)];
        need(bone < 0, "a node has two parents");
        bone = static_cast<int>(skeleton.bones.size());
        // The mesh's node is named after the model, which may also be the name of a bone.
        skeleton.bones.push_back({node.mesh < 0 ? node.name : "", parent, rest_of(node), {}});
        for (const int child : node.children) {
            waiting.emplace_back(child, bone);
        }
    }
    return bone_of;
}

std::size_t bone_for(const std::vector<int>& bone_of, int node) {
    const int bone = item(bone_of, node, "a node");
    need(bone >= 0, "a bone is outside the scene");
    return static_cast<std::size_t>(bone);
}

void read_clips(const tinygltf::Model& file, const std::vector<int>& bone_of, Skeleton& skeleton) {
    using Part = Skeleton::Track::Part;
    const std::map<std::string, Part> parts{
        {"translation", Part::move}, {"rotation", Part::turn}, {"scale", Part::scale}};
    for (const tinygltf::Animation& clip : file.animations) {
        std::vector<Skeleton::Track>& tracks = skeleton.clips[clip.name];
        for (const tinygltf::AnimationChannel& channel : clip.channels) {
            need(parts.contains(channel.target_path), "a clip moves something other than a bone");
            const tinygltf::AnimationSampler& sampler = item(clip.samplers, channel.sampler, "a clip's keys");
            Skeleton::Track track{bone_for(bone_of, channel.target_node),
                                  parts.at(channel.target_path),
                                  {},
                                  rows_of<4>(file, sampler.output, "a clip's keys")};
            for (const auto& time : rows_of<1>(file, sampler.input, "a clip's times")) {
                track.times.push_back(time[0]);
            }
            need(track.times.size() == track.keys.size() && std::ranges::is_sorted(track.times),
                 "the clip " + clip.name + " needs one key for each time, in order");
            tracks.push_back(std::move(track));
        }
    }
}

void read_skin(const tinygltf::Model& file, const tinygltf::Primitive& mesh, const std::vector<int>& bone_of,
               ModelData& data) {
    const tinygltf::Skin& skin = file.skins.front();
    const auto unbinds = rows_of<16>(file, skin.inverseBindMatrices, "the skin's matrices");
    need(unbinds.size() == skin.joints.size(), "the skin needs one matrix for each joint");
    for (std::size_t joint = 0; joint < unbinds.size(); ++joint) {
        const auto& columns = unbinds[joint];
        data.skeleton.bones[bone_for(bone_of, skin.joints[joint])].unbind = {vec3_of(columns, 0), vec3_of(columns, 4),
                                                                             vec3_of(columns, 8), vec3_of(columns, 12)};
    }
    const auto joints = attribute(file, mesh, "JOINTS_0", data.vertices.size());
    const auto weights = attribute(file, mesh, "WEIGHTS_0", data.vertices.size());
    for (std::size_t vertex = 0; vertex < joints.size(); ++vertex) {
        const std::array<float, 4>& weight = weights[vertex];
        std::array<std::size_t, 4> order{0, 1, 2, 3};
        std::ranges::sort(order, std::greater(), [&](std::size_t slot) { return weight[slot]; });
        const float total = std::max(weight[0] + weight[1] + weight[2] + weight[3], 1e-6F);
        Influence& influence = data.influences.emplace_back();
        for (std::size_t slot = 0; slot < 4; ++slot) {
            const int node = item(skin.joints, static_cast<int>(joints[vertex][order[slot]]), "a joint");
            influence.bones[slot] = static_cast<std::uint16_t>(bone_for(bone_of, node));
            influence.weights[slot] = weight[order[slot]] / total;
        }
    }
}

void read_mesh(const tinygltf::Model& file, const tinygltf::Primitive& mesh, ModelData& data) {
    const auto positions = attribute(file, mesh, "POSITION");
    const auto normals = attribute(file, mesh, "NORMAL", positions.size());
    const auto uvs = attribute(file, mesh, "TEXCOORD_0", positions.size());
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
        data.vertices.push_back(
            {vec3_of(positions[vertex]), vec3_of(normals[vertex]), {uvs[vertex][0], uvs[vertex][1]}});
    }
    for (const auto& index : rows_of<1>(file, mesh.indices, "indices")) {
        need(index[0] >= 0 && index[0] < static_cast<float>(positions.size()), "an index is past the last vertex");
        data.indices.push_back(static_cast<std::uint32_t>(index[0]));
    }
    need(data.indices.size() % 3 == 0, "its mesh is not of triangles");
}

/// In place of the library's decoding.
bool keep_bytes(tinygltf::Image* image, int /*index*/, std::string* /*fault*/, std::string* /*warning*/, int /*width*/,
                int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    image->image.assign(bytes, bytes + size);
    return true;
}

ImageFile picture(const tinygltf::Model& file, int texture, const std::string& name) {
    const auto& bytes = item(file.images, item(file.textures, texture, "a texture").source, "a picture").image;
    return {name, {bytes.begin(), bytes.end()}};
}

ModelData convert(const tinygltf::Model& file, const std::string& name) {
    need(file.meshes.size() == 1 && file.meshes.front().primitives.size() == 1, "it must be one mesh of one material");
    const tinygltf::Primitive& mesh = file.meshes.front().primitives.front();
    ModelData data;
    data.skeleton.model = name;
    read_mesh(file, mesh, data);
    const std::vector<int> bone_of = read_bones(file, data.skeleton);
    read_clips(file, bone_of, data.skeleton);
    if (file.skins.empty()) {
        const auto holder = std::ranges::find(file.nodes, 0, &tinygltf::Node::mesh) - file.nodes.begin();
        const Influence rigid{{static_cast<std::uint16_t>(bone_for(bone_of, static_cast<int>(holder)))}, {1}};
        pose_vertices(std::vector(data.vertices), std::vector(data.vertices.size(), rigid), data.skeleton.skin({}),
                      data.vertices);
    } else {
        read_skin(file, mesh, bone_of, data);
    }
    const tinygltf::Material& material = item(file.materials, mesh.material, "a material");
    data.colour = picture(file, material.pbrMetallicRoughness.baseColorTexture.index, name);
    if (material.emissiveTexture.index >= 0) {
        data.emissive = picture(file, material.emissiveTexture.index, name);
    }
    return data;
}

}  // namespace

ModelData read_glb(const std::filesystem::path& path) {
    const std::string bytes = read_file(path, std::size_t{64} << 20U);
    try {
        tinygltf::Model file;
        std::string fault;
        std::string warning;
        tinygltf::TinyGLTF parser;
        parser.SetImageLoader(keep_bytes, nullptr);
        const bool parsed =
            parser.LoadBinaryFromMemory(&file, &fault, &warning, reinterpret_cast<const unsigned char*>(bytes.data()),
                                        static_cast<unsigned>(bytes.size()));
        need(parsed, fault.substr(0, fault.find('\n')));
        return convert(file, path.string());
    } catch (const std::exception& error) {
        throw std::runtime_error(path.string() + ": is a damaged model: " + error.what());
    }
}

void pose_vertices(const std::vector<Vertex>& bound, const std::vector<Influence>& influences,
                   const std::vector<Transform>& skin, std::vector<Vertex>& posed) {
    posed.resize(bound.size());
    for (std::size_t index = 0; index < bound.size(); ++index) {
        const Vertex& vertex = bound[index];
        const Influence& influence = influences[index];
        Vertex moved{.uv = vertex.uv};
        for (std::size_t slot = 0; slot < 4 && influence.weights[slot] > 0; ++slot) {
            const Transform& bone = skin[influence.bones[slot]];
            moved.position += bone.point(vertex.position) * influence.weights[slot];
            moved.normal += bone.way(vertex.normal) * influence.weights[slot];
        }
        posed[index] = moved;
    }
}

}  // namespace gwimun::gfx
