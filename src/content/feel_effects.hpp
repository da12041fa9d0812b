#pragma once

#include <array>
#include <feel/settings.hpp>
#include <string>

// The feel library's settings, and what each moment does with them. data/feel.toml explains each field.
namespace gwimun::content {

/// 0 when the effect is off.
template <class Def>
constexpr float gain_of(const feel::Toggle<Def>& effect) {
    return static_cast<Def>(effect).gain;
}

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
    fire_lands,
    blast,
    shot,
    heavy_shot,
    shove,
    shove_hits,
    landing,
    mark_lands,
    crash,
    machinery
};
inline constexpr std::size_t moment_count = static_cast<std::size_t>(Moment::machinery) + 1;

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

/// How a monster takes a hit.
struct FlinchDef {
    float gap = 0;
    float heavy_blink = 0;
    float light_blink = 0;
};

/// How the Station's officer carries her head and her gun.
struct CarriageDef {
    float bob_metres = 0;
    float sway_metres = 0;
    float sway_degrees = 0;
    float lean_degrees = 0;
    float landing_dip = 0;
    float sprint_fov_degrees = 0;
    float gun_bob = 0;
    float gun_lag = 0;
    float gun_lag_degrees = 0;
};

struct FeelEffects {
    feel::Settings settings;  ///< Sanitised, so what the genre forbids is off.
    std::array<ImpactDef, moment_count> impacts;
    FlinchDef field_flinch;
    FlinchDef station_flinch;
    CarriageDef carriage;
    /// `settings` under the player's sliders. It alone is not data, and the rules never read it.
    mutable feel::Settings felt = settings;

    /// Multiplies every push that a monster takes.
    float knockback_force() const { return settings.knockback.def.scale * gain_of(settings.knockback); }
    const ImpactDef& impact(Moment moment) const { return impacts.at(static_cast<std::size_t>(moment)); }
};

/// Mods may ask for more than the library's table allows, and the Field gives it to them.
inline constexpr double longest_repeat_window = 10;

class Value;
struct Content;
struct Node;

/// As the player has turned them down. The data's own are `content.feel.effects->settings`.
const feel::Settings& feel_settings(const Content& content);

FeelEffects read_feel_effects(const Value& feel);

/// Moves a file's keys of the first format, such as `feel.shake_px`, to where the library has them.
void respell_feel(Node& file);

/// A mod that gives the game exactly `feel::sanitised(settings)`, whatever was laid on before it.
std::string feel_mod_text(const feel::Settings& settings);

}  // namespace gwimun::content
