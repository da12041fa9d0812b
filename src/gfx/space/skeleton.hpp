#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "gfx/space/transform.hpp"

namespace gwimun::gfx {

/// One bone, from its parent.
struct BonePose {
    Vec3 move;
    std::array<float, 4> turn{0, 0, 0, 1};  ///< A quaternion: x, y, z, w.
    Vec3 scale{1, 1, 1};

    Transform transform() const;
};

/// A pose for each bone of one skeleton.
using Posture = std::vector<BonePose>;

BonePose blend(const BonePose& from, const BonePose& to, float share);
/// Both are of the same skeleton.
Posture blend(Posture from, const Posture& to, float share);

/// The bones and clips of a model. What takes a name throws for an unknown one, naming the model.
struct Skeleton {
    struct Bone {
        std::string name;
        int parent = -1;  ///< Always earlier in the list.
        BonePose rest;
        Transform unbind;  ///< From the mesh's space to the bone's.
    };
    struct Track {
        enum class Part : std::uint8_t { move, turn, scale };
        std::size_t bone = 0;
        Part part = Part::move;
        std::vector<float> times;
        std::vector<std::array<float, 4>> keys;
    };

    std::string model;
    std::vector<Bone> bones;
    std::map<std::string, std::vector<Track>, std::less<>> clips;

    bool has_clip(std::string_view name) const { return clips.contains(name); }
    bool has_bone(std::string_view name) const;
    std::size_t bone(std::string_view name) const;

    Posture rest() const;
    /// A clip holds its first and last keys beyond its ends, so wrap `seconds` to loop it.
    Posture sample(std::string_view clip, float seconds) const;
    /// Blends only one bone and all that hang from it, as for an upper body.
    void blend_branch(Posture& posture, const Posture& to, std::string_view root, float share) const;
    /// Turns a bone about its own pivot, around an axis in the model's space (+Y up, +Z the front).
    void turn(Posture& posture, std::string_view name, Vec3 axis, float degrees) const;

    /// Where a bone is in the model's space. An empty posture is the rest pose.
    Transform socket(const Posture& posture, std::string_view name) const;
    /// For each bone, what carries its vertices from the mesh's space to the model's.
    std::vector<Transform> skin(const Posture& posture) const;
};

}  // namespace gwimun::gfx
