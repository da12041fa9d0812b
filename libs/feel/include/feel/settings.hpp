#pragma once

#include <feel/anticipation.hpp>
#include <feel/camera.hpp>
#include <feel/coyote.hpp>
#include <feel/fade.hpp>
#include <feel/genre.hpp>
#include <feel/gravity_ease.hpp>
#include <feel/haptics.hpp>
#include <feel/input_buffer.hpp>
#include <feel/landing.hpp>
#include <feel/motion.hpp>
#include <feel/particles.hpp>
#include <feel/picture.hpp>
#include <feel/presets.hpp>
#include <feel/rhythm.hpp>
#include <feel/sound.hpp>
#include <feel/time_scale.hpp>
#include <feel/timed_text.hpp>
#include <feel/touch.hpp>
#include <feel/trail.hpp>
#include <feel/tween.hpp>

namespace feel {

/// An effect's figures and its switch. Pass it wherever a `Def` is taken: when off, it gives one with no gain.
template <typename Def>
struct Toggle {
    Def def{};
    bool on = true;

    constexpr operator Def() const {
        Def applied = def;
        applied.gain = on ? def.gain : 0.0F;
        return applied;
    }
};

/// Every toggle, gain and figure, as a plain value. By default everything is on. <feel/parameters.hpp> lists the
/// members for files and sliders. If you write to them directly, pass the result through `sanitised`.
struct Settings {
    Genre genre = Genre::any;
    bool pixel_art = false;  ///< Refuses the zoom bump, which would scale pixels unevenly.
    Presets presets{};

    Toggle<HitStopDef> hit_stop{};
    Toggle<SlowMotionDef> slow_motion{};
    Toggle<ShakeDef> shake{};
    Toggle<CameraBumpDef> camera_bump{};
    Toggle<ZoomBumpDef> zoom_bump{};
    Toggle<SquashDef> squash{};
    Toggle<BlinkDef> blink{};
    Toggle<SpriteOffsetDef> sprite_offset{};
    Toggle<InertiaDef> inertia{};
    Toggle<RecoilDef> recoil{};
    Toggle<KnockbackDef> knockback{};
    Toggle<CoyoteDef> coyote{};
    Toggle<InputBufferDef> input_buffer{};
    Toggle<GravityEaseDef> gravity_ease{};
    Toggle<LandingDef> landing{};
    Toggle<ControlLockDef> control_lock{};
    Toggle<ParticlePoolDef> particles{};
    Toggle<TweenDef> tween{tweens::count_up};
    Toggle<TweenDef> pop{tweens::pop_in};
    Toggle<ButtonDef> button{};
    Toggle<ResponseDef> response{};
    Toggle<HapticsDef> haptics{};
    Toggle<PitchDef> pitch{};
    Toggle<PanDef> pan{};
    Toggle<ReverbDef> reverb{};
    Toggle<SoundGateDef> sound_gate{};
    Toggle<VolumeDef> volume{};
    Toggle<RigDef> rig{};
    Toggle<FovBumpDef> fov_bump{};
    Toggle<EmissiveFlashDef> emissive{};
    Toggle<AnticipationDef> anticipation{};
    Toggle<TrailDef> trail{};
    Toggle<CountInDef> count_in{};
    Toggle<TimingGradeDef> timing_grade{};
    Toggle<FadeDef> fade{};
    Toggle<TimedTextDef> timed_text{};
};

/// Whether the genre, or pixel art, rules the effect out.
[[nodiscard]] bool is_forbidden(const Settings& settings, Effect effect);
/// Whether its toggle is on and it is not forbidden.
[[nodiscard]] bool is_on(const Settings& settings, Effect effect);
/// Returns false, changing nothing, when asked to turn on a forbidden effect.
bool turn(Settings& settings, Effect effect, bool on);

/// `settings` with each figure within its range, each NaN at its default, and all that is forbidden off.
[[nodiscard]] Settings sanitised(Settings settings);
/// The same figures with every toggle off, to compare with.
[[nodiscard]] Settings all_off(Settings settings);
/// Turns the genre's first three on and what it forbids off, and leaves the other toggles alone.
[[nodiscard]] Settings with_genre(Settings settings, Genre genre);
/// Where a new game starts: the genre's first three, and nothing else. `explore_3d` also gets the `rig`, through
/// which its shake is seen. `any` gets everything.
[[nodiscard]] Settings starting_settings(Genre genre);

// For the classes that hold several effects. These sanitise, and apply the genre's limits.
[[nodiscard]] TimeScaleDef time_scale_def(const Settings& settings);
[[nodiscard]] CameraDef camera_def(const Settings& settings);
[[nodiscard]] MotionDef motion_def(const Settings& settings);
[[nodiscard]] PictureDef picture_def(const Settings& settings);
/// With the player's longer blink.
[[nodiscard]] PictureDef player_picture_def(const Settings& settings);

}  // namespace feel
