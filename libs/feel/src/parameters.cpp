#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>
#include <utility>

#include <feel/parameters.hpp>
#include <feel/settings.hpp>

#include "ids.hpp"

namespace feel {

using namespace detail;

namespace {

constexpr std::array<std::string_view, 11> unit_ids{
    "toggle", "curve",         "count", "factor",  "keep_per_frame", "seconds",
    "px",     "px_per_second", "cells", "degrees", "degrees_per_px"};
constexpr std::array<std::string_view, 10> ease_ids{"linear",   "in_quad",   "out_quad",     "in_out_quad",
                                                    "in_cubic", "out_cubic", "in_out_cubic", "in_back",
                                                    "out_back", "smoothstep"};
constexpr auto last_curve = static_cast<float>(ease_ids.size() - 1);

/// The member at the end of a chain of pointers to members.
template <auto... path>
struct Member {
    static constexpr float get(const Settings& settings) {
        const auto& member = (settings.*....*path);
        if constexpr (requires { member.count(); }) {
            return member.count();
        } else {
            return static_cast<float>(member);
        }
    }

    static void assign(Settings& settings, float value) {
        auto& member = (settings.*....*path);
        using Type = std::remove_reference_t<decltype(member)>;
        if constexpr (std::is_integral_v<Type> || std::is_enum_v<Type>) {
            member = static_cast<Type>(std::lround(value));
        } else {
            member = Type{value};
        }
    }
};

/// A parameter whose `put` is yet to be made, and what that will call.
struct Row {
    Parameter parameter;
    void (*assign)(Settings&, float);
};

constexpr Settings default_settings;

template <auto... path>
constexpr Row row(std::string_view key, Unit unit, float min, float max) {
    using Access = Member<path...>;
    const Effect effect = find_id<Effect>(effect_ids, key.substr(0, key.find('.'))).value();
    return {{key, effect, unit, min, max, Access::get(default_settings), Access::get}, Access::assign};
}

template <auto effect>
using ToggleOf = std::remove_cvref_t<decltype(default_settings.*effect)>;

template <auto effect, auto member>
constexpr Row figure(std::string_view key, Unit unit, float min, float max) {
    return row<effect, &ToggleOf<effect>::def, member>(key, unit, min, max);
}

template <auto effect, auto member>
constexpr Row keep(std::string_view key) {
    return figure<effect, member>(key, Unit::keep_per_frame, 0, max_keep);
}

template <auto effect>
constexpr Row toggle(std::string_view key) {
    return row<effect, &ToggleOf<effect>::on>(key, Unit::toggle, 0, 1);
}

template <auto effect>
constexpr Row gain(std::string_view key, float max = 4) {
    return figure<effect, &decltype(ToggleOf<effect>::def)::gain>(key, Unit::factor, 0, max);
}

template <auto member>
constexpr Row preset(std::string_view key, Unit unit, float min, float max) {
    return row<&Settings::presets, member>(key, unit, min, max);
}

constexpr auto rows = std::to_array<Row>({
    toggle<&Settings::hit_stop>("hit_stop.on"),
    gain<&Settings::hit_stop>("hit_stop.gain"),
    figure<&Settings::hit_stop, &HitStopDef::scale>("hit_stop.scale", Unit::factor, 0, 1),
    figure<&Settings::hit_stop, &HitStopDef::longest>("hit_stop.longest", Unit::seconds, 0, 1),
    preset<&Presets::hit_stop_rapid>("hit_stop.rapid", Unit::seconds, 0, 0.1F),
    preset<&Presets::hit_stop_light>("hit_stop.light", Unit::seconds, 0, 0.5F),
    preset<&Presets::hit_stop_normal>("hit_stop.normal", Unit::seconds, 0, 0.5F),
    preset<&Presets::hit_stop_finisher>("hit_stop.finisher", Unit::seconds, 0, 0.5F),

    toggle<&Settings::slow_motion>("slow_motion.on"),
    gain<&Settings::slow_motion>("slow_motion.gain"),
    figure<&Settings::slow_motion, &SlowMotionDef::floor>("slow_motion.floor", Unit::factor, 0, 1),
    keep<&Settings::slow_motion, &SlowMotionDef::slowing_keep_per_frame>("slow_motion.slowing_keep_per_frame"),
    keep<&Settings::slow_motion, &SlowMotionDef::recovering_keep_per_frame>("slow_motion.recovering_keep_per_frame"),
    figure<&Settings::slow_motion, &SlowMotionDef::music_rate>("slow_motion.music_rate", Unit::factor, 0.5F, 1),
    figure<&Settings::slow_motion, &SlowMotionDef::longest>("slow_motion.longest", Unit::seconds, 0, 30),
    preset<&Presets::slow_dash_factor>("slow_motion.dash_factor", Unit::factor, 0, 1),
    preset<&Presets::slow_dash_length>("slow_motion.dash_length", Unit::seconds, 0, 2),
    preset<&Presets::slow_drama_factor>("slow_motion.drama_factor", Unit::factor, 0, 1),
    preset<&Presets::slow_drama_length>("slow_motion.drama_length", Unit::seconds, 0, 3),

    toggle<&Settings::shake>("shake.on"),
    gain<&Settings::shake>("shake.gain"),
    figure<&Settings::shake, &ShakeDef::amplitude_px>("shake.amplitude_px", Unit::px, 0, 30),
    figure<&Settings::shake, &ShakeDef::duration>("shake.duration", Unit::seconds, 0, 2),
    preset<&Presets::shake_fire_power>("shake.fire_power", Unit::factor, 0, 4),
    preset<&Presets::shake_heavy_power>("shake.heavy_power", Unit::factor, 0, 4),
    preset<&Presets::shake_heavy_length>("shake.heavy_length", Unit::seconds, 0, 2),

    toggle<&Settings::camera_bump>("camera_bump.on"),
    gain<&Settings::camera_bump>("camera_bump.gain"),
    keep<&Settings::camera_bump, &CameraBumpDef::keep_per_frame>("camera_bump.keep_per_frame"),
    figure<&Settings::camera_bump, &CameraBumpDef::budget_px>("camera_bump.budget_px", Unit::px, 0, 30),
    preset<&Presets::bump_footstep_px>("camera_bump.footstep_px", Unit::px, 0, 10),
    preset<&Presets::bump_fire_px>("camera_bump.fire_px", Unit::px, 0, 30),
    preset<&Presets::bump_dash_px>("camera_bump.dash_px", Unit::px, 0, 30),

    toggle<&Settings::zoom_bump>("zoom_bump.on"),
    gain<&Settings::zoom_bump>("zoom_bump.gain"),
    figure<&Settings::zoom_bump, &ZoomBumpDef::max_amount>("zoom_bump.max_amount", Unit::factor, 0, 0.2F),
    keep<&Settings::zoom_bump, &ZoomBumpDef::keep_per_frame>("zoom_bump.keep_per_frame"),
    row<&Settings::pixel_art>("zoom_bump.pixel_art", Unit::toggle, 0, 1),

    toggle<&Settings::squash>("squash.on"),
    gain<&Settings::squash>("squash.gain"),
    keep<&Settings::squash, &SquashDef::keep_per_frame>("squash.keep_per_frame"),
    figure<&Settings::squash, &SquashDef::max_deformation>("squash.max_deformation", Unit::factor, 0, 0.9F),
    preset<&Presets::squash_jump>("squash.jump", Unit::factor, 0.1F, 1.9F),
    preset<&Presets::squash_double_jump>("squash.double_jump", Unit::factor, 0.1F, 1.9F),
    preset<&Presets::squash_dash>("squash.dash", Unit::factor, 0.1F, 1.9F),
    preset<&Presets::squash_fire>("squash.fire", Unit::factor, 0.1F, 1.9F),
    preset<&Presets::squash_hit>("squash.hit", Unit::factor, 0.1F, 1.9F),

    toggle<&Settings::blink>("blink.on"),
    gain<&Settings::blink>("blink.gain"),
    figure<&Settings::blink, &BlinkDef::hold>("blink.hold", Unit::seconds, 0, 1),
    preset<&Presets::player_blink_hold>("blink.player_hold", Unit::seconds, 0, 1),
    keep<&Settings::blink, &BlinkDef::red_keep_per_frame>("blink.red_keep_per_frame"),
    keep<&Settings::blink, &BlinkDef::green_keep_per_frame>("blink.green_keep_per_frame"),
    keep<&Settings::blink, &BlinkDef::blue_keep_per_frame>("blink.blue_keep_per_frame"),

    toggle<&Settings::sprite_offset>("sprite_offset.on"),
    gain<&Settings::sprite_offset>("sprite_offset.gain"),
    keep<&Settings::sprite_offset, &SpriteOffsetDef::keep_per_frame>("sprite_offset.keep_per_frame"),
    figure<&Settings::sprite_offset, &SpriteOffsetDef::recoil_min_px>("sprite_offset.recoil_min_px", Unit::px, 0, 20),
    figure<&Settings::sprite_offset, &SpriteOffsetDef::recoil_max_px>("sprite_offset.recoil_max_px", Unit::px, 0, 20),

    toggle<&Settings::inertia>("inertia.on"),
    gain<&Settings::inertia>("inertia.gain"),
    keep<&Settings::inertia, &InertiaDef::keep_per_frame>("inertia.keep_per_frame"),

    toggle<&Settings::recoil>("recoil.on"),
    gain<&Settings::recoil>("recoil.gain"),
    figure<&Settings::recoil, &RecoilDef::push_px_per_s>("recoil.push_px_per_s", Unit::px_per_second, 0, 200),
    figure<&Settings::recoil, &RecoilDef::fastest_px_per_s>("recoil.fastest_px_per_s", Unit::px_per_second, 0, 200),
    keep<&Settings::recoil, &RecoilDef::keep_per_frame>("recoil.keep_per_frame"),

    toggle<&Settings::knockback>("knockback.on"),
    gain<&Settings::knockback>("knockback.gain"),
    keep<&Settings::knockback, &KnockbackDef::keep_per_frame>("knockback.keep_per_frame"),
    figure<&Settings::knockback, &KnockbackDef::repeat_window>("knockback.repeat_window", Unit::seconds, 0, 2),
    figure<&Settings::knockback, &KnockbackDef::repeat_share>("knockback.repeat_share", Unit::factor, 0, 1),
    figure<&Settings::knockback, &KnockbackDef::scale>("knockback.scale", Unit::factor, 0, 10),
    preset<&Presets::knockback_weakest>("knockback.weakest", Unit::px_per_second, 0, 400),
    preset<&Presets::knockback_strongest>("knockback.strongest", Unit::px_per_second, 0, 400),
    preset<&Presets::knockback_lift>("knockback.lift", Unit::px_per_second, 0, 400),

    toggle<&Settings::coyote>("coyote.on"),
    gain<&Settings::coyote>("coyote.gain"),
    figure<&Settings::coyote, &CoyoteDef::window>("coyote.window", Unit::seconds, 0, 0.6F),
    figure<&Settings::coyote, &CoyoteDef::longest>("coyote.longest", Unit::seconds, 0, 0.6F),

    toggle<&Settings::input_buffer>("input_buffer.on"),
    gain<&Settings::input_buffer>("input_buffer.gain"),
    figure<&Settings::input_buffer, &InputBufferDef::window>("input_buffer.window", Unit::seconds, 0, 1),
    figure<&Settings::input_buffer, &InputBufferDef::longest>("input_buffer.longest", Unit::seconds, 0, 1),

    toggle<&Settings::gravity_ease>("gravity_ease.on"),
    gain<&Settings::gravity_ease>("gravity_ease.gain"),
    figure<&Settings::gravity_ease, &GravityEaseDef::floor>("gravity_ease.floor", Unit::factor, 0, 1),
    preset<&Presets::gravity_jump>("gravity_ease.jump", Unit::seconds, 0, 1),
    preset<&Presets::gravity_double_jump>("gravity_ease.double_jump", Unit::seconds, 0, 1),
    preset<&Presets::gravity_dash>("gravity_ease.dash", Unit::seconds, 0, 1),

    toggle<&Settings::landing>("landing.on"),
    gain<&Settings::landing>("landing.gain"),
    figure<&Settings::landing, &LandingDef::cell_px>("landing.cell_px", Unit::px, 1, 128),
    figure<&Settings::landing, &LandingDef::soft_cells>("landing.soft_cells", Unit::cells, 0, 16),
    figure<&Settings::landing, &LandingDef::hard_cells>("landing.hard_cells", Unit::cells, 0, 16),
    figure<&Settings::landing, &LandingDef::dust_cells>("landing.dust_cells", Unit::cells, 0, 16),
    figure<&Settings::landing, &LandingDef::bump_px>("landing.bump_px", Unit::px, 0, 30),
    figure<&Settings::landing, &LandingDef::zoom>("landing.zoom", Unit::factor, 0, 0.2F),
    figure<&Settings::landing, &LandingDef::shake_power>("landing.shake_power", Unit::factor, 0, 4),
    figure<&Settings::landing, &LandingDef::shake_length>("landing.shake_length", Unit::seconds, 0, 2),
    figure<&Settings::landing, &LandingDef::lock_from_cells>("landing.lock_from_cells", Unit::cells, 0, 16),
    figure<&Settings::landing, &LandingDef::lock_full_cells>("landing.lock_full_cells", Unit::cells, 0, 16),
    figure<&Settings::landing, &LandingDef::lock>("landing.lock", Unit::seconds, 0, 1),

    toggle<&Settings::control_lock>("control_lock.on"),
    gain<&Settings::control_lock>("control_lock.gain"),
    figure<&Settings::control_lock, &ControlLockDef::longest>("control_lock.longest", Unit::seconds, 0, 1),

    toggle<&Settings::particles>("particles.on"),
    gain<&Settings::particles>("particles.gain", 1),
    figure<&Settings::particles, &ParticlePoolDef::trace_life>("particles.trace_life", Unit::seconds, 0, 15),
    figure<&Settings::particles, &ParticlePoolDef::trace_share>("particles.trace_share", Unit::factor, 0, 1),
    preset<&Presets::flash_shortest>("particles.flash_shortest", Unit::seconds, 0, 0.5F),
    preset<&Presets::flash_longest>("particles.flash_longest", Unit::seconds, 0, 0.5F),
    preset<&Presets::debris_shortest>("particles.debris_shortest", Unit::seconds, 0, 5),
    preset<&Presets::debris_longest>("particles.debris_longest", Unit::seconds, 0, 5),
    preset<&Presets::trace_shortest>("particles.trace_shortest", Unit::seconds, 0, 60),
    preset<&Presets::trace_longest>("particles.trace_longest", Unit::seconds, 0, 60),

    toggle<&Settings::tween>("tween.on"),
    gain<&Settings::tween>("tween.gain"),
    figure<&Settings::tween, &TweenDef::duration>("tween.duration", Unit::seconds, 0, 2),
    figure<&Settings::tween, &TweenDef::curve>("tween.curve", Unit::curve, 0, last_curve),
    figure<&Settings::tween, &TweenDef::delay>("tween.delay", Unit::seconds, 0, 1),

    toggle<&Settings::pop>("pop.on"),
    gain<&Settings::pop>("pop.gain"),
    figure<&Settings::pop, &TweenDef::duration>("pop.duration", Unit::seconds, 0, 2),
    figure<&Settings::pop, &TweenDef::curve>("pop.curve", Unit::curve, 0, last_curve),
    figure<&Settings::pop, &TweenDef::delay>("pop.delay", Unit::seconds, 0, 1),
    preset<&Presets::stagger>("pop.stagger", Unit::seconds, 0, 0.2F),

    toggle<&Settings::button>("button.on"),
    gain<&Settings::button>("button.gain"),
    figure<&Settings::button, &ButtonDef::pressed_scale>("button.pressed_scale", Unit::factor, 0.5F, 1),
    figure<&Settings::button, &ButtonDef::duration>("button.duration", Unit::seconds, 0, 0.5F),
    figure<&Settings::button, &ButtonDef::min_target_px>("button.min_target_px", Unit::px, 0, 128),

    toggle<&Settings::response>("response.on"),
    gain<&Settings::response>("response.gain"),
    figure<&Settings::response, &ResponseDef::limit>("response.limit", Unit::seconds, 0, 0.2F),
    keep<&Settings::response, &ResponseDef::keep_per_frame>("response.keep_per_frame"),

    toggle<&Settings::haptics>("haptics.on"),
    gain<&Settings::haptics>("haptics.gain"),
    figure<&Settings::haptics, &HapticsDef::longest>("haptics.longest", Unit::seconds, 0, 5),
    preset<&Presets::haptic_tap>("haptics.tap", Unit::seconds, 0, 0.1F),

    toggle<&Settings::pitch>("pitch.on"),
    gain<&Settings::pitch>("pitch.gain"),
    figure<&Settings::pitch, &PitchDef::spread>("pitch.spread", Unit::factor, 0, 0.5F),

    toggle<&Settings::pan>("pan.on"),
    gain<&Settings::pan>("pan.gain"),
    figure<&Settings::pan, &PanDef::full_px>("pan.full_px", Unit::px, 0, 4000),

    toggle<&Settings::reverb>("reverb.on"),
    gain<&Settings::reverb>("reverb.gain"),
    figure<&Settings::reverb, &ReverbDef::near_px>("reverb.near_px", Unit::px, 0, 4000),
    figure<&Settings::reverb, &ReverbDef::far_px>("reverb.far_px", Unit::px, 0, 4000),
    figure<&Settings::reverb, &ReverbDef::far_dry>("reverb.far_dry", Unit::factor, 0, 1),
    figure<&Settings::reverb, &ReverbDef::far_wet>("reverb.far_wet", Unit::factor, 0, 1),

    toggle<&Settings::sound_gate>("sound_gate.on"),
    gain<&Settings::sound_gate>("sound_gate.gain"),
    figure<&Settings::sound_gate, &SoundGateDef::gap>("sound_gate.gap", Unit::seconds, 0, 0.25F),

    toggle<&Settings::volume>("volume.on"),
    gain<&Settings::volume>("volume.gain"),
    figure<&Settings::volume, &VolumeDef::time_constant>("volume.time_constant", Unit::seconds, 0, 2),

    toggle<&Settings::rig>("rig.on"),
    gain<&Settings::rig>("rig.gain"),
    figure<&Settings::rig, &RigDef::degrees_per_px>("rig.degrees_per_px", Unit::degrees_per_px, 0, 0.5F),
    figure<&Settings::rig, &RigDef::roll_share>("rig.roll_share", Unit::factor, 0, 1),
    figure<&Settings::rig, &RigDef::max_degrees>("rig.max_degrees", Unit::degrees, 0, 10),

    toggle<&Settings::fov_bump>("fov_bump.on"),
    gain<&Settings::fov_bump>("fov_bump.gain"),
    figure<&Settings::fov_bump, &FovBumpDef::max_degrees>("fov_bump.max_degrees", Unit::degrees, 0, 15),
    keep<&Settings::fov_bump, &FovBumpDef::keep_per_frame>("fov_bump.keep_per_frame"),

    toggle<&Settings::emissive>("emissive.on"),
    gain<&Settings::emissive>("emissive.gain"),
    figure<&Settings::emissive, &EmissiveFlashDef::hold>("emissive.hold", Unit::seconds, 0, 1),
    keep<&Settings::emissive, &EmissiveFlashDef::keep_per_frame>("emissive.keep_per_frame"),

    toggle<&Settings::anticipation>("anticipation.on"),
    gain<&Settings::anticipation>("anticipation.gain"),
    figure<&Settings::anticipation, &AnticipationDef::length>("anticipation.length", Unit::seconds, 0, 1),
    figure<&Settings::anticipation, &AnticipationDef::pull_px>("anticipation.pull_px", Unit::px, 0, 40),

    toggle<&Settings::trail>("trail.on"),
    gain<&Settings::trail>("trail.gain"),
    figure<&Settings::trail, &TrailDef::life>("trail.life", Unit::seconds, 0, 2),
    figure<&Settings::trail, &TrailDef::interval>("trail.interval", Unit::seconds, 0.005F, 0.2F),
    figure<&Settings::trail, &TrailDef::opacity>("trail.opacity", Unit::factor, 0, 1),

    toggle<&Settings::count_in>("count_in.on"),
    gain<&Settings::count_in>("count_in.gain"),
    figure<&Settings::count_in, &CountInDef::beats>("count_in.beats", Unit::count, 0, 16),
    figure<&Settings::count_in, &CountInDef::beat>("count_in.beat", Unit::seconds, 0, 2),

    toggle<&Settings::timing_grade>("timing_grade.on"),
    gain<&Settings::timing_grade>("timing_grade.gain"),
    figure<&Settings::timing_grade, &TimingGradeDef::perfect>("timing_grade.perfect", Unit::seconds, 0, 0.3F),
    figure<&Settings::timing_grade, &TimingGradeDef::great>("timing_grade.great", Unit::seconds, 0, 0.3F),
    figure<&Settings::timing_grade, &TimingGradeDef::good>("timing_grade.good", Unit::seconds, 0, 0.3F),

    toggle<&Settings::fade>("fade.on"),
    gain<&Settings::fade>("fade.gain"),
    figure<&Settings::fade, &FadeDef::duration>("fade.duration", Unit::seconds, 0, 3),
    figure<&Settings::fade, &FadeDef::curve>("fade.curve", Unit::curve, 0, last_curve),

    toggle<&Settings::timed_text>("timed_text.on"),
    gain<&Settings::timed_text>("timed_text.gain"),
    figure<&Settings::timed_text, &TimedTextDef::letter>("timed_text.letter", Unit::seconds, 0, 0.2F),
    figure<&Settings::timed_text, &TimedTextDef::clause_pause>("timed_text.clause_pause", Unit::seconds, 0, 1),
    figure<&Settings::timed_text, &TimedTextDef::sentence_pause>("timed_text.sentence_pause", Unit::seconds, 0, 1),
});

void put_row(std::size_t index, Settings& settings, float value) {
    const Parameter& parameter = rows[index].parameter;
    rows[index].assign(settings, bounded(value, parameter.min, parameter.max, parameter.default_value));
}

template <std::size_t index>
void put(Settings& settings, float value) {
    put_row(index, settings, value);
}

template <std::size_t... index>
constexpr std::array<Parameter, rows.size()> with_puts(std::index_sequence<index...> /*indices*/) {
    std::array<Parameter, rows.size()> all{rows[index].parameter...};
    const std::array puts{&put<index>...};
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i].put = puts[i];
    }
    return all;
}

constexpr auto table = with_puts(std::make_index_sequence<rows.size()>{});
static_assert(std::ranges::is_sorted(table, {}, &Parameter::effect));

}  // namespace

std::string_view id_of(Unit unit) { return row_of(unit_ids, unit); }

std::string_view id_of(Ease curve) { return row_of(ease_ids, curve); }

std::optional<Ease> find_ease(std::string_view id) { return find_id<Ease>(ease_ids, id); }

std::span<const Parameter> parameters() { return table; }

std::span<const Parameter> parameters(Effect effect) {
    const auto own = std::ranges::equal_range(table, effect, {}, &Parameter::effect);
    return {own.begin(), own.end()};
}

const Parameter* find_parameter(std::string_view key) {
    for (const Parameter& parameter : table) {
        if (parameter.key == key) {
            return &parameter;
        }
    }
    return nullptr;
}

}  // namespace feel
