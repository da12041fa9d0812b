#include "audio/music.hpp"

#include <AL/alext.h>
#include <AL/efx.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "audio/device.hpp"
#include "audio/mixer.hpp"

namespace audio {
namespace {

// 64 ms in all, which is how late a change of layer or track is heard.
constexpr std::size_t block_frames = 512;
constexpr std::size_t block_samples = block_frames * channel_count;
constexpr int block_count = 4;

constexpr std::size_t max_tracks = 3;

// Time constants.
constexpr float fade_in_seconds = 0.3F;
constexpr float fade_out_seconds = 0.5F;
constexpr float layer_in_seconds = 0.8F;
constexpr float layer_out_seconds = 2.0F;
constexpr float rate_seconds = 0.08F;
constexpr float duck_seconds = 0.15F;

constexpr float ducked_gain = 0.5F;
constexpr float ducked_treble = 0.06F;

}  // namespace

Track::Track(std::span<const std::filesystem::path> layer_paths) : scratch_(block_samples) {
    for (const std::filesystem::path& path : layer_paths) {
        OggFile& file = layers_.emplace_back(Layer{.file = OggFile(path)}).file;
        file.open();
        if (file.channels() != channel_count || file.rate() != music_sample_rate) {
            file.fail("must be stereo at " + std::to_string(music_sample_rate) + " Hz");
        }
        if (file.frames() != layers_.front().file.frames()) {
            file.fail("must be as long as the track's first layer");
        }
    }
    layers_.front().level.value = 1.0F;
}

void Track::update(float dt, float intensity) {
    fade_.approach(dt, fade_.target > 0.0F ? fade_in_seconds : fade_out_seconds);
    if (fade_.target == 0.0F) {
        return;  // The intensity belongs to the next track.
    }
    float share = 1.0F + intensity * static_cast<float>(layers_.size() - 1);
    for (Layer& layer : layers_) {
        Level& level = layer.level;
        level.target = std::clamp(share, 0.0F, 1.0F);
        level.approach(dt, level.target > level.value ? layer_in_seconds : layer_out_seconds);
        share -= 1.0F;
    }
}

void Track::add_to(std::span<float> mix) {
    for (Layer& layer : layers_) {
        layer.file.read_looping(scratch_);
        // A ramp across the block, since a step would click.
        const float gain = layer.level.value * fade_.value;
        const float step = (gain - layer.last_gain) / static_cast<float>(mix.size());
        for (std::size_t i = 0; i < mix.size(); ++i) {
            mix[i] += scratch_[i] * (layer.last_gain + step * static_cast<float>(i));
        }
        layer.last_gain = gain;
    }
}

Music::Music() : source_(make_source()), block_(block_samples) {
    alSourcei(source_, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    alGenFilters(1, &muffle_filter_);
    alFilteri(muffle_filter_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);

    std::array<ALuint, block_count> buffers{};
    alGenBuffers(block_count, buffers.data());
    for (const ALuint buffer : buffers) {
        queue(buffer);
    }
    alSourcePlay(source_);
    check_openal("set up the music stream");
}

void Music::play(Track track) {
    stop();
    if (tracks_.size() == max_tracks) {
        tracks_.erase(tracks_.begin());
    }
    tracks_.push_back(std::move(track));
}

void Music::stop() { std::ranges::for_each(tracks_, &Track::fade_out); }

void Music::update(float dt, float volume) {
    for (Track& track : tracks_) {
        track.update(dt, intensity_);
    }
    std::erase_if(tracks_, [](const Track& track) { return track.finished(); });

    rate_.approach(dt, rate_seconds);
    duck_.approach(dt, duck_seconds);
    alSourcef(source_, AL_PITCH, rate_.value);
    alSourcef(source_, AL_GAIN, volume * std::pow(ducked_gain, duck_.value));
    alFilterf(muffle_filter_, AL_LOWPASS_GAINHF, std::pow(ducked_treble, duck_.value));
    alSourcei(source_, AL_DIRECT_FILTER, static_cast<ALint>(muffle_filter_));
}

void Music::feed() {
    ALint played = 0;
    alGetSourcei(source_, AL_BUFFERS_PROCESSED, &played);
    for (; played > 0; --played) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(source_, 1, &buffer);
        queue(buffer);
    }
}

void Music::queue(ALuint buffer) {
    std::ranges::fill(block_, 0.0F);
    for (Track& track : tracks_) {
        track.add_to(block_);
    }
    alBufferData(buffer, AL_FORMAT_STEREO_FLOAT32, block_.data(), static_cast<ALsizei>(std::span(block_).size_bytes()),
                 music_sample_rate);
    alSourceQueueBuffers(source_, 1, &buffer);
}

}  // namespace audio
