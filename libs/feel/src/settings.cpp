#include <algorithm>
#include <cmath>

#include <feel/parameters.hpp>
#include <feel/presets.hpp>
#include <feel/settings.hpp>

namespace feel {

using namespace detail;

Seconds particle_life(const Presets& presets, Lifetime lifetime, float roll) {
    const auto between = [&](Seconds Presets::* shortest, Seconds Presets::* longest) {
        constexpr Presets defaults;
        return Seconds{std::lerp(sane(presets.*shortest, defaults.*shortest).count(),
                                 sane(presets.*longest, defaults.*longest).count(), sane_share(roll))};
    };
    switch (lifetime) {
        case Lifetime::flash: break;
        case Lifetime::debris: return between(&Presets::debris_shortest, &Presets::debris_longest);
        case Lifetime::trace: return between(&Presets::trace_shortest, &Presets::trace_longest);
    }
    return between(&Presets::flash_shortest, &Presets::flash_longest);
}

float knockback_impulse(const Presets& presets, float roll) {
    return std::lerp(sane_size(presets.knockback_weakest, knockback_px_per_s::weakest),
                     sane_size(presets.knockback_strongest, knockback_px_per_s::strongest), sane_share(roll));
}

TweenDef staggered(const Presets& presets, TweenDef def, int index) {
    def.delay = sane(def.delay) + sane(presets.stagger, Presets{}.stagger) * static_cast<float>(std::max(index, 0));
    return def;
}

bool is_forbidden(const Settings& settings, Effect effect) {
    return profile_of(settings.genre).forbids(effect) || (settings.pixel_art && effect == Effect::zoom_bump);
}

bool is_on(const Settings& settings, Effect effect) {
    const std::span<const Parameter> own = parameters(effect);
    return !own.empty() && own.front().get(settings) != 0.0F && !is_forbidden(settings, effect);
}

bool turn(Settings& settings, Effect effect, bool on) {
    const std::span<const Parameter> own = parameters(effect);
    if (own.empty() || (on && is_forbidden(settings, effect))) {
        return false;
    }
    own.front().put(settings, on ? 1.0F : 0.0F);
    return true;
}

Settings sanitised(Settings settings) {
    settings.genre = id_of(settings.genre).empty() ? Genre::any : settings.genre;
    for (const Parameter& parameter : parameters()) {
        parameter.put(settings, parameter.get(settings));
    }
    for (std::size_t index = 0; index < effect_count; ++index) {
        const auto effect = static_cast<Effect>(index);
        turn(settings, effect, is_on(settings, effect));
    }
    if (!profile_of(settings.genre).rapid_hit_stop) {
        settings.presets.hit_stop_rapid = {};
    }
    return settings;
}

Settings all_off(Settings settings) {
    for (std::size_t index = 0; index < effect_count; ++index) {
        turn(settings, static_cast<Effect>(index), false);
    }
    return settings;
}

Settings with_genre(Settings settings, Genre genre) {
    settings.genre = genre;
    settings = sanitised(settings);
    if (settings.genre != Genre::any) {
        for (const Effect effect : profile_of(genre).first) {
            turn(settings, effect, true);
        }
    }
    settings.rig.on = settings.rig.on || genre == Genre::explore_3d;
    return settings;
}

Settings starting_settings(Genre genre) { return genre == Genre::any ? Settings{} : with_genre(all_off({}), genre); }

TimeScaleDef time_scale_def(const Settings& settings) {
    const Settings allowed = sanitised(settings);
    return {.hit_stop = allowed.hit_stop, .slow_motion = allowed.slow_motion};
}

CameraDef camera_def(const Settings& settings) {
    const Settings allowed = sanitised(settings);
    const GenreProfile& profile = profile_of(allowed.genre);
    return {
        .shake = allowed.shake,
        .bump = allowed.camera_bump,
        .zoom = allowed.zoom_bump,
        .fov = allowed.fov_bump,
        .rig = allowed.rig,
        .max_shake_px = profile.max_shake_px,
        .shakes_in_flight = profile.shakes_in_flight,
    };
}

MotionDef motion_def(const Settings& settings) {
    const Settings allowed = sanitised(settings);
    return {.inertia = allowed.inertia, .recoil = allowed.recoil, .knockback = allowed.knockback};
}

PictureDef picture_def(const Settings& settings) {
    const Settings allowed = sanitised(settings);
    return {
        .offset = allowed.sprite_offset,
        .squash = allowed.squash,
        .blink = allowed.blink,
        .emissive = allowed.emissive,
        .solid = profile_of(allowed.genre).solid,
    };
}

PictureDef player_picture_def(const Settings& settings) {
    PictureDef def = picture_def(settings);
    def.blink.hold = sanitised(settings).presets.player_blink_hold;
    return def;
}

Verdict set(Settings& settings, const Parameter& parameter, float value) {
    const bool in_range = value >= parameter.min && value <= parameter.max;
    if (!in_range || (parameter.whole() && value != std::floor(value))) {
        return Verdict::out_of_range;
    }
    Settings changed = settings;
    parameter.put(changed, value);
    changed = sanitised(changed);
    if (parameter.get(changed) != value) {
        return Verdict::forbidden;
    }
    settings = changed;
    return Verdict::accepted;
}

}  // namespace feel
