#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/colour.hpp"

// How things look, sound and feel. data/feel.toml and sounds.toml explain each field.
namespace gwimun::content {

struct FeelEffects;

/// The part of feel that the Field's rules read. The speeds include the effect's scale, gain and toggle.
struct KnockbackRules {
    float weakest = 0;
    float strongest = 0;
    float keep_per_frame = 0;
    float repeat_window = 0;
    float repeat_share = 0;
};

struct FeelRules {
    KnockbackRules knockback;
    std::shared_ptr<const FeelEffects> effects;  ///< Never null. Apart, so that the simulation does not compile it.
    float ending_seconds = 0;
    Colour moonlight;
};

struct SoundDef {
    float gain = 1;
    int priority = 0;
    int voices = 1;
    float gap = 0;
    bool vary_pitch = true;
    float reach = 30;
    std::vector<std::string> makers;
    std::vector<std::string> haunts;
};

using Sounds = std::map<std::string, SoundDef, std::less<>>;

class Value;
FeelRules read_feel(const Value& feel);
Sounds read_sounds(const Value& sounds);

}  // namespace gwimun::content
