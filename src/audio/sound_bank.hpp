#pragma once

#include <AL/al.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "audio/ogg.hpp"

namespace audio {

using NumberedFiles = std::map<std::string, std::vector<std::filesystem::path>, std::less<>>;

/// Groups the `<name>_<n>.ogg` files of a folder by name, in order of n, which must count from 1 without gaps.
NumberedFiles find_numbered_files(const std::filesystem::path& folder);

/// One variant of an effect, on its way from file to OpenAL buffer.
class Clip {
public:
    explicit Clip(const std::filesystem::path& path) : file_(path) {}

    /// Decodes up to `frames` more. Needs no OpenAL, so the audio thread does not wait for it.
    void decode(std::size_t frames);
    void decode_all();
    [[nodiscard]] bool decoded() const { return !file_; }

    /// Hands the decoded samples to OpenAL on the first call.
    ALuint buffer();

private:
    std::optional<OggFile> file_;
    std::vector<std::int16_t> samples_;
    int rate_ = 0;
    ALuint buffer_ = 0;
};

struct Sound {
    std::vector<Clip> variants;
    std::size_t last_variant = 0;
    double last_start = -std::numeric_limits<double>::infinity();

    /// Any variant but the one picked last.
    Clip& pick(std::minstd_rand& random);
};

/// Every effect, by name.
class SoundBank {
public:
    SoundBank() = default;
    explicit SoundBank(const std::filesystem::path& folder);

    [[nodiscard]] bool has(std::string_view name) const { return sounds_.contains(name); }
    Sound& at(std::string_view name);

    /// Does about a millisecond of decoding, so that most clips are ready before they are first played.
    void decode_ahead();

private:
    std::map<std::string, Sound, std::less<>> sounds_;
    std::vector<Clip*> waiting_;
};

}  // namespace audio
