#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <filesystem>
#include <numeric>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "audio/mixer.hpp"
#include "audio/ogg.hpp"

namespace audio::test {

using Samples = std::vector<float>;

inline constexpr float frame_seconds = 1.0F / 60.0F;

inline std::filesystem::path assets() { return std::filesystem::path(GWIMUN_SOURCE_DIR) / "assets"; }

inline float rms(std::span<const float> samples) {
    const double energy = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
    return static_cast<float>(std::sqrt(energy / static_cast<double>(samples.size())));
}

inline float peak(std::span<const float> samples) {
    const auto [low, high] = std::ranges::minmax(samples);
    return std::max(-low, high);
}

inline Samples channel(const Samples& stereo, std::size_t index) {
    Samples mono;
    for (std::size_t i = index; i < stereo.size(); i += channel_count) {
        mono.push_back(stereo[i]);
    }
    return mono;
}

/// Sample-to-sample steps, which weigh treble and clicks more than bass.
inline Samples steps(const Samples& mono) {
    Samples result(mono.size());
    std::adjacent_difference(mono.begin(), mono.end(), result.begin());
    result.front() = 0.0F;
    return result;
}

/// From the first to the last rising zero crossing, which suits a sound with one strong partial.
inline float pitch_hz(const Samples& mono) {
    std::vector<float> crossings;
    for (std::size_t i = 1; i < mono.size(); ++i) {
        if (mono[i - 1] < 0.0F && mono[i] >= 0.0F) {
            crossings.push_back(static_cast<float>(i) - mono[i] / (mono[i] - mono[i - 1]));
        }
    }
    return static_cast<float>(crossings.size() - 1) * sample_rate / (crossings.back() - crossings.front());
}

inline float decibels(float ratio) { return 20.0F * std::log10(ratio); }

/// How many decibels louder the right ear is.
inline float lean_right(const Samples& stereo) { return decibels(rms(channel(stereo, 1)) / rms(channel(stereo, 0))); }

inline float treble(const Samples& stereo) {
    return std::hypot(rms(steps(steps(channel(stereo, 0)))), rms(steps(steps(channel(stereo, 1)))));
}

inline Samples decode(OggFile& file) {
    file.open();
    Samples samples(file.frames() * static_cast<std::size_t>(file.channels()));
    EXPECT_EQ(file.read(samples), samples.size());
    return samples;
}

/// A mixer with the shipped assets, stepped as the game steps it.
struct Listener {
    Mixer mixer;

    explicit Listener(const std::filesystem::path& folder = assets()) { mixer.load(folder); }

    Samples listen(float seconds) {
        constexpr std::size_t frame_samples = std::size_t{sample_rate / 60} * channel_count;
        Samples heard(static_cast<std::size_t>(std::lround(seconds / frame_seconds)) * frame_samples);
        for (std::size_t start = 0; start < heard.size(); start += frame_samples) {
            mixer.update(frame_seconds);
            mixer.render(std::span(heard).subspan(start, frame_samples));
        }
        return heard;
    }
};

/// An empty assets folder that lasts for one test.
class ScratchAssets {
public:
    ScratchAssets() {
        std::filesystem::create_directories(path_ / "sounds");
        std::filesystem::create_directories(path_ / "music");
    }
    ~ScratchAssets() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    ScratchAssets(const ScratchAssets&) = delete;
    ScratchAssets& operator=(const ScratchAssets&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Copies a shipped file in under another name.
    void add(const std::string& shipped, const std::string& name) const {
        std::filesystem::copy_file(assets() / shipped, path_ / name);
    }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("gwimun-audio-" + std::to_string(std::random_device()()));
};

}  // namespace audio::test
