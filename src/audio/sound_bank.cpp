#include "audio/sound_bank.hpp"

#include <algorithm>
#include <charconv>
#include <span>
#include <stdexcept>

#include "audio/device.hpp"

namespace audio {
namespace {

constexpr std::size_t frames_per_slice = 16384;
// About a second. The longer clips are few and seldom played, and decoded they would take some 30 MB.
constexpr std::uintmax_t largest_decoded_ahead = 10U << 10U;

// Returns 0 unless `digits` is a whole number.
std::size_t parse_number(const std::string& digits) {
    std::size_t number = 0;
    const char* const last = digits.data() + digits.size();
    return std::from_chars(digits.data(), last, number).ptr == last ? number : 0;
}

}  // namespace

NumberedFiles find_numbered_files(const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::directory_iterator entries(folder, error);
    if (error) {
        throw std::runtime_error("Sound folder " + folder.generic_string() + " cannot be read: " + error.message());
    }
    std::map<std::string, std::map<std::size_t, std::filesystem::path>> found;
    for (const std::filesystem::path& path : entries) {
        const std::string stem = path.stem().string();
        // Archives made on macOS add hidden "._" twins that are not sounds.
        if (path.extension() != ".ogg" || stem.starts_with('.')) {
            continue;
        }
        const std::size_t split = stem.rfind('_');
        const std::size_t number = split == std::string::npos ? 0 : parse_number(stem.substr(split + 1));
        if (number == 0) {
            throw std::runtime_error("Sound file " + path.generic_string() + " must end in _1.ogg, _2.ogg and so on");
        }
        found[stem.substr(0, split)][number] = path;
    }

    NumberedFiles files;
    for (const auto& [name, numbered] : found) {
        std::vector<std::filesystem::path>& paths = files[name];
        for (const auto& [number, path] : numbered) {
            if (number != paths.size() + 1) {
                const auto missing = folder / (name + "_" + std::to_string(paths.size() + 1) + ".ogg");
                throw std::runtime_error("Sound file " + missing.generic_string() + " is missing");
            }
            paths.push_back(path);
        }
    }
    return files;
}

void Clip::decode(std::size_t frames) {
    if (decoded()) {
        return;
    }
    file_->open();
    if (file_->channels() != 1) {
        file_->fail("must be mono, so that it can be panned");
    }
    std::vector<float> slice(frames);
    slice.resize(file_->read(slice));
    for (const float sample : slice) {
        samples_.push_back(static_cast<std::int16_t>(std::clamp(sample, -1.0F, 1.0F) * 32767.0F));
    }
    if (slice.size() == frames) {
        return;
    }
    if (samples_.size() != file_->frames()) {
        file_->fail("is damaged");
    }
    rate_ = file_->rate();
    samples_.shrink_to_fit();
    file_.reset();
}

void Clip::decode_all() {
    while (!decoded()) {
        decode(frames_per_slice);
    }
}

ALuint Clip::buffer() {
    if (buffer_ == 0) {
        alGenBuffers(1, &buffer_);
        alBufferData(buffer_, AL_FORMAT_MONO16, samples_.data(), static_cast<ALsizei>(std::span(samples_).size_bytes()),
                     rate_);
        check_openal("store a sound");
        samples_ = std::vector<std::int16_t>();
    }
    return buffer_;
}

Clip& Sound::pick(std::minstd_rand& random) {
    if (variants.size() > 1) {
        last_variant = (last_variant + 1 + random() % (variants.size() - 1)) % variants.size();
    }
    return variants[last_variant];
}

SoundBank::SoundBank(const std::filesystem::path& folder) {
    for (const auto& [name, paths] : find_numbered_files(folder)) {
        std::vector<Clip>& variants = sounds_[name].variants;
        variants.reserve(paths.size());  // Keeps the addresses in `waiting_` valid.
        for (const std::filesystem::path& path : paths) {
            variants.emplace_back(path);
            if (std::filesystem::file_size(path) <= largest_decoded_ahead) {
                waiting_.push_back(&variants.back());
            }
        }
    }
}

Sound& SoundBank::at(std::string_view name) {
    const auto found = sounds_.find(name);
    if (found == sounds_.end()) {
        throw std::runtime_error("Sound file sounds/" + std::string(name) + "_1.ogg is missing");
    }
    return found->second;
}

void SoundBank::decode_ahead() {
    if (waiting_.empty()) {
        return;
    }
    waiting_.back()->decode(frames_per_slice);
    if (waiting_.back()->decoded()) {
        waiting_.pop_back();
    }
}

}  // namespace audio
