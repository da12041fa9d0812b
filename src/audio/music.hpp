#pragma once

#include <AL/al.h>

#include <cstddef>
#include <filesystem>
#include <span>
#include <vector>

#include "audio/level.hpp"
#include "audio/ogg.hpp"

namespace audio {

inline constexpr int music_sample_rate = 32000;

/// Looping layers of equal length. All are decoded in step, heard or not, so they cannot drift apart.
class Track {
public:
    explicit Track(std::span<const std::filesystem::path> layer_paths);

    void fade_out() { fade_.target = 0.0F; }
    [[nodiscard]] bool finished() const { return fade_.target == 0.0F && fade_.value == 0.0F; }

    void update(float dt, float intensity);
    void add_to(std::span<float> mix);

private:
    struct Layer {
        OggFile file;
        Level level{};
        float last_gain = 0.0F;
    };

    std::vector<Layer> layers_;
    std::vector<float> scratch_;
    Level fade_{.value = 0.0F, .target = 1.0F};
};

/// Streams the present track, and those still fading out, through one OpenAL source.
class Music {
public:
    /// The most output frames that may be rendered between calls to `feed`.
    static constexpr std::size_t max_frames_between_feeds = 256;

    Music();

    void play(Track track);
    void stop();
    void set_intensity(float intensity) { intensity_ = limit(intensity, 0.0F, 1.0F, 0.0F); }
    void set_rate(float rate) { rate_.target = limit(rate, 0.5F, 2.0F, 1.0F); }
    void set_ducked(bool ducked) { duck_.target = ducked ? 1.0F : 0.0F; }

    void update(float dt, float volume);
    /// Refills the buffers that OpenAL has played.
    void feed();

private:
    void queue(ALuint buffer);

    ALuint source_;
    ALuint muffle_filter_ = 0;
    std::vector<Track> tracks_;
    std::vector<float> block_;
    float intensity_ = 0.0F;
    Level rate_{.value = 1.0F, .target = 1.0F};
    Level duck_;
};

}  // namespace audio
