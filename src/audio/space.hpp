#pragma once

#include <cstdint>

namespace audio {

/// Metres: x east, y up, z south.
struct Point {
    float x = 0.0F;
    float y = 0.0F;
    float z = 0.0F;
};

/// Where a sound seems to come from.
struct Place {
    Point at{};
    float detour = 0.0F;  ///< Metres that it had travelled before `at`, as when `at` is a doorway.
    float muffle = 0.0F;  ///< 0 is clear. 1 leaves only what is under about 400 Hz, and takes 12 dB off that.
};

enum class Reverb : std::uint8_t { outdoors, small_room, tiled_hall, concrete_garage, steel_corridor };

/// Who hears the world, and how.
struct Hearing {
    Point at{};
    float yaw = 0.0F;    ///< Degrees from +x towards +z.
    float pitch = 0.0F;  ///< Degrees above level.
    Reverb reverb = Reverb::outdoors;
    float rate = 1.0F;  ///< Playback rate of the world's sounds, 0.25 to 1.
};

/// What reaches the ears from a place.
struct Arrival {
    Point direction{.z = -1.0F};  ///< A unit vector: x to the right, y up, z behind.
    float direct = 1.0F;          ///< Gains, 0 to 1.
    float reverberant = 1.0F;
    float direct_treble = 1.0F;  ///< Further gains at 5 kHz.
    float reverberant_treble = 1.0F;
};

/// A sound is at full level within a tenth of its `reach`, loses 6 dB for each doubling beyond, and fades out at
/// `reach`. Its reverberation loses only 3 dB, which is how the ear tells far from quiet.
Arrival arrival(const Hearing& hearing, const Place& place, float reach);

}  // namespace audio
