#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

struct stb_vorbis;

namespace audio {

/// An Ogg Vorbis file held in memory and decoded piece by piece.
class OggFile {
public:
    /// Reads the file and checks that it is whole. The costlier decoder set-up waits for `open`.
    explicit OggFile(std::filesystem::path path);

    /// Must come before the calls below. Calling it again does nothing.
    void open();
    [[nodiscard]] int channels() const { return channels_; }
    [[nodiscard]] int rate() const { return rate_; }
    [[nodiscard]] std::size_t frames() const { return frames_; }

    /// Returns how many samples were written, which is fewer than asked for only at the end.
    std::size_t read(std::span<float> interleaved);
    /// Fills all of `interleaved`, going on from the start at the end.
    void read_looping(std::span<float> interleaved);

    /// Throws std::runtime_error naming the file.
    [[noreturn]] void fail(std::string_view problem) const;

private:
    struct Close {
        void operator()(stb_vorbis* decoder) const;
    };

    std::filesystem::path path_;
    std::vector<unsigned char> bytes_;
    std::unique_ptr<stb_vorbis, Close> decoder_;
    int channels_ = 0;
    int rate_ = 0;
    std::size_t frames_ = 0;
};

}  // namespace audio
