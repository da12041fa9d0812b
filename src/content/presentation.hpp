#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "core/colour.hpp"

// How things look, sound and feel. data/feel.toml and sounds.toml explain each field.
namespace gwimun::content {

enum class Moment : std::uint8_t {
    fire,
    step,
    dash,
    hurt,
    death,
    named_entrance,
    named_death,
    boss_entrance,
    boss_phase,
    boss_death,
    pounce_lands,
    fire_lands
};
inline constexpr std::size_t moment_count = 12;

/// What a moment does to time, the camera and the pad.
struct ImpactDef {
    float hit_stop = 0;
    float shake = 0;
    float shake_seconds = 0;
    float bump_px = 0;
    float zoom = 0;
    float slow_factor = 1;
    float slow_seconds = 0;
    float rumble = 0;
};

/// The one part of feel that changes the rules.
struct KnockbackRules {
    float weakest = 0;
    float strongest = 0;
    float keep_per_frame = 0;
    float repeat_window = 0;
    float repeat_share = 0;
};

struct FeelRules {
    KnockbackRules knockback;
    std::array<ImpactDef, moment_count> impacts;
    float shake_px = 0;
    float blink_seconds = 0;
    float player_blink_seconds = 0;
    float squash_hit = 1;
    float squash_fire = 1;
    float squash_dash = 1;
    float input_buffer = 0;
    float ending_seconds = 0;
    Colour moonlight;

    const ImpactDef& impact(Moment moment) const { return impacts.at(static_cast<std::size_t>(moment)); }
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
