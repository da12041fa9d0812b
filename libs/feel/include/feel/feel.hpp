#pragma once

// An effect is a value: on each frame advance it, trigger it, then read it. Assign a new one to reset it.
// `configure` changes its settings at any time.
//
// No number can poison an effect or leave it stuck:
// - A negative or NaN step is no step, and one longer than an hour is an hour.
// - A setting out of range is clamped, and a NaN one takes its default. Times run from 0 to an hour, lengths and
//   speeds to a million, gains to 10, shares to 1 and `keep_per_frame` to 0.99.
// - An argument of a trigger is clamped likewise, and a NaN one counts as 0 or is ignored.

#include <feel/anticipation.hpp>
#include <feel/blink.hpp>
#include <feel/camera.hpp>
#include <feel/camera_bump.hpp>
#include <feel/coyote.hpp>
#include <feel/doctor.hpp>
#include <feel/ease.hpp>
#include <feel/fade.hpp>
#include <feel/genre.hpp>
#include <feel/gravity_ease.hpp>
#include <feel/haptics.hpp>
#include <feel/input_buffer.hpp>
#include <feel/knockback.hpp>
#include <feel/landing.hpp>
#include <feel/motion.hpp>
#include <feel/motion_layer.hpp>
#include <feel/parameters.hpp>
#include <feel/particles.hpp>
#include <feel/picture.hpp>
#include <feel/presets.hpp>
#include <feel/rhythm.hpp>
#include <feel/rig.hpp>
#include <feel/settings.hpp>
#include <feel/shake.hpp>
#include <feel/sound.hpp>
#include <feel/sprite_offset.hpp>
#include <feel/squash.hpp>
#include <feel/time_scale.hpp>
#include <feel/timed_text.hpp>
#include <feel/touch.hpp>
#include <feel/trail.hpp>
#include <feel/tween.hpp>
#include <feel/units.hpp>
#include <feel/zoom_bump.hpp>
