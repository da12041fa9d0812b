#pragma once

// An effect is a value: on each frame advance it, trigger it, then read it. Assign a new one to reset it.
// `configure` changes its settings at any time. A setting out of range is clamped, and a NaN one takes its default.

#include <feel/blink.hpp>
#include <feel/camera_bump.hpp>
#include <feel/ease.hpp>
#include <feel/input_buffer.hpp>
#include <feel/knockback.hpp>
#include <feel/motion_layer.hpp>
#include <feel/particles.hpp>
#include <feel/shake.hpp>
#include <feel/sprite_offset.hpp>
#include <feel/squash.hpp>
#include <feel/time_scale.hpp>
#include <feel/tween.hpp>
#include <feel/units.hpp>
#include <feel/zoom_bump.hpp>
