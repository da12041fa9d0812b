#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "audio/space.hpp"

namespace feel {
struct Settings;
}

namespace audio {

inline constexpr int sample_rate = 48000;
inline constexpr int channel_count = 2;
inline constexpr int voice_count = 48;  ///< Effects that can sound at once.

/// One request to play an effect.
struct Cue {
    std::string name{};
    float gain = 1.0F;             ///< 0 to 2.
    float pan = 0.0F;              ///< -1 is left and 1 is right.
    float pitch = 1.0F;            ///< Playback rate, 0.25 to 4.
    int priority = 1;              ///< When all voices are busy, the oldest of the lowest priority gives way.
    int max_voices = 4;            ///< With this many of the same sound playing, its oldest gives way.
    float min_gap_seconds = 0.0F;  ///< Between starts of the same sound. The sound gate may ask for more.
    bool vary_pitch = true;        ///< A little, at random. Turn it off for sounds in the music's key.
    bool in_world = false;         ///< It rings in the room, follows the world's rate, and is held by a menu.
    std::optional<Place> place{};  ///< Replaces `pan`.
    float reach = 30.0F;           ///< Metres at which a placed sound can no longer be heard.
    bool loop = false;             ///< Fades in at a random point and plays until stopped. It replaces no twin.
};

/// Names one playing of an effect. Once that has ended, calls with its handle do nothing.
struct Handle {
    std::uint64_t serial = 0;

    explicit operator bool() const { return serial != 0; }
    friend bool operator==(Handle, Handle) = default;
};

/// Mixes effects and layered music into samples. It opens no device and starts no thread: the platform calls `render`
/// from its audio thread, and one other thread calls the rest. Failures throw std::runtime_error.
class Mixer {
public:
    Mixer();
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// Finds `sounds/<name>_<n>.ogg` and `music/<track>_<layer>.ogg` under `assets`. Both count from 1.
    void load(const std::filesystem::path& assets);
    [[nodiscard]] bool has(std::string_view name) const;

    /// Takes the pitch, sound gate and volume, and the gains of pan and reverb. Until then they are the library's own.
    void set_feel(const feel::Settings& settings);

    /// The handle is false if the cue was dropped: too soon after the last, out of earshot, or outranked by every
    /// voice. An unknown name throws.
    Handle play(const Cue& cue);
    [[nodiscard]] bool playing(Handle handle) const;
    /// The sound glides to its new place or gain.
    void move(Handle handle, const Place& place);
    void set_gain(Handle handle, float gain);
    void stop(Handle handle, float fade_seconds);

    /// Puts the listener in a world, or moves her. None takes her out of it, and ends its sounds.
    void set_hearing(const std::optional<Hearing>& hearing);
    /// With headphones, which is the default, a world is heard through a model of the head. Speakers get panning.
    void set_headphones(bool headphones);

    /// Crossfades to `track`, unless it is playing already. One that is still being downloaded is silence.
    void play_music(std::string_view track);
    void stop_music();
    /// The first layer always plays. Of three, the second is fully in at 0.5 and the third at 1.
    void set_intensity(float intensity);
    /// Playback rate of the music, 0.5 to 2.
    void set_music_rate(float rate);
    /// Makes the music quiet and muffled and holds the world's sounds, for menus.
    void set_ducked(bool ducked);
    /// Linear gains, 0 to 1.
    void set_volumes(float effects, float music);

    /// Call once a frame, also while paused. Moves volumes towards their targets, runs the clock that spaces out
    /// repeats, and decodes a little of what has not been played yet.
    void update(float real_dt);

    /// Fills `interleaved` with left and right samples in -1..1 at `sample_rate`. Never throws.
    void render(std::span<float> interleaved);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace audio
