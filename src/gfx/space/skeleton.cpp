#include "gfx/space/skeleton.hpp"

#include <glm/gtc/quaternion.hpp>
#include <stdexcept>

namespace gwimun::gfx {
namespace {

using Four = std::array<float, 4>;

glm::quat to_glm(const Four& turn) { return {turn[3], turn[0], turn[1], turn[2]}; }
Four from_glm(const glm::quat& turn) { return {turn.x, turn.y, turn.z, turn.w}; }
Vec3 three_of(const Four& key) { return {key[0], key[1], key[2]}; }

Four blend_turns(const Four& from, const Four& to, float share) {
    return from_glm(glm::normalize(glm::slerp(to_glm(from), to_glm(to), share)));
}

void apply(const Skeleton::Track& track, float seconds, BonePose& pose) {
    const auto passed = static_cast<std::size_t>(std::ranges::upper_bound(track.times, seconds) - track.times.begin());
    const std::size_t before = std::max<std::size_t>(passed, 1) - 1;
    const std::size_t after = std::min(passed, track.times.size() - 1);
    const float span = track.times[after] - track.times[before];
    const float share = span > 0 ? (seconds - track.times[before]) / span : 0;
    const Four& from = track.keys[before];
    const Four& to = track.keys[after];
    if (track.part == Skeleton::Track::Part::turn) {
        pose.turn = blend_turns(from, to, share);
    } else {
        (track.part == Skeleton::Track::Part::move ? pose.move : pose.scale) = mix(three_of(from), three_of(to), share);
    }
}

Transform in_model(const Skeleton& skeleton, const Posture& posture, int bone) {
    Transform result;
    while (bone >= 0) {
        const auto index = static_cast<std::size_t>(bone);
        result = (posture.empty() ? skeleton.bones[index].rest : posture.at(index)).transform() * result;
        bone = skeleton.bones[index].parent;
    }
    return result;
}

}  // namespace

Transform BonePose::transform() const {
    const glm::mat3 axes = glm::mat3_cast(to_glm(turn));
    const auto axis = [&](int number) { return Vec3{axes[number].x, axes[number].y, axes[number].z}; };
    return {axis(0) * scale.x, axis(1) * scale.y, axis(2) * scale.z, move};
}

BonePose blend(const BonePose& from, const BonePose& to, float share) {
    return {mix(from.move, to.move, share), blend_turns(from.turn, to.turn, share), mix(from.scale, to.scale, share)};
}

Posture blend(Posture from, const Posture& to, float share) {
    for (std::size_t bone = 0; bone < from.size(); ++bone) {
        from[bone] = blend(from[bone], to.at(bone), share);
    }
    return from;
}

bool Skeleton::has_bone(std::string_view name) const {
    return std::ranges::find(bones, name, &Bone::name) != bones.end();
}

std::size_t Skeleton::bone(std::string_view name) const {
    const auto found = std::ranges::find(bones, name, &Bone::name);
    if (found == bones.end()) {
        throw std::runtime_error(model + ": has no bone named " + std::string(name));
    }
    return static_cast<std::size_t>(found - bones.begin());
}

Posture Skeleton::rest() const {
    Posture posture(bones.size());
    std::ranges::transform(bones, posture.begin(), &Bone::rest);
    return posture;
}

Posture Skeleton::sample(std::string_view clip, float seconds) const {
    const auto found = clips.find(clip);
    if (found == clips.end()) {
        throw std::runtime_error(model + ": has no clip named " + std::string(clip));
    }
    Posture posture = rest();
    for (const Track& track : found->second) {
        apply(track, seconds, posture[track.bone]);
    }
    return posture;
}

void Skeleton::blend_branch(Posture& posture, const Posture& to, std::string_view root, float share) const {
    const std::size_t first = bone(root);
    std::vector<bool> hangs(bones.size());
    for (std::size_t index = first; index < bones.size(); ++index) {
        const int parent = bones[index].parent;
        hangs[index] = index == first || (parent >= 0 && hangs[static_cast<std::size_t>(parent)]);
        if (hangs[index]) {
            posture.at(index) = blend(posture.at(index), to.at(index), share);
        }
    }
}

void Skeleton::turn(Posture& posture, std::string_view name, Vec3 axis, float degrees) const {
    const std::size_t index = bone(name);
    const Vec3 pivot = unit(in_model(*this, posture, bones[index].parent).inverse().way(axis));
    Four& turned = posture.at(index).turn;
    turned =
        from_glm(glm::angleAxis(degrees * radians_per_degree, glm::vec3(pivot.x, pivot.y, pivot.z)) * to_glm(turned));
}

Transform Skeleton::socket(const Posture& posture, std::string_view name) const {
    return in_model(*this, posture, static_cast<int>(bone(name)));
}

std::vector<Transform> Skeleton::skin(const Posture& posture) const {
    std::vector<Transform> placed(bones.size());
    for (std::size_t index = 0; index < bones.size(); ++index) {
        const int parent = bones[index].parent;
        const Transform local = (posture.empty() ? bones[index].rest : posture.at(index)).transform();
        placed[index] = parent < 0 ? local : placed[static_cast<std::size_t>(parent)] * local;
    }
    for (std::size_t index = 0; index < bones.size(); ++index) {
        placed[index] = placed[index] * bones[index].unbind;
    }
    return placed;
}

}  // namespace gwimun::gfx
