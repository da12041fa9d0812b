#include "audio/ogg.hpp"

#define STB_VORBIS_HEADER_ONLY
#if __has_include(<stb_vorbis.h>)
#include <stb_vorbis.h>
#else
#include <stb_vorbis.c>  // Its name outside Debian.
#endif

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <numeric>
#include <stdexcept>
#include <string>
#include <utility>

namespace audio {
namespace {

constexpr std::uintmax_t max_file_bytes = std::uintmax_t{64} << 20U;

// Walks the Ogg pages (RFC 3533). The decoder alone would play a cut-off file without complaint.
bool is_whole(std::span<const unsigned char> bytes) {
    constexpr std::string_view magic = "OggS";
    constexpr std::size_t flags_at = 5;
    constexpr std::size_t segment_count_at = 26;
    constexpr std::size_t header_size = 27;
    constexpr unsigned last_page = 4;

    while (bytes.size() >= header_size && std::ranges::equal(bytes.first(magic.size()), magic)) {
        const std::size_t table_end = header_size + bytes[segment_count_at];
        if (table_end > bytes.size()) {
            return false;
        }
        const auto table = bytes.first(table_end).subspan(header_size);
        const std::size_t page_size = std::accumulate(table.begin(), table.end(), table_end);
        if (page_size > bytes.size()) {
            return false;
        }
        if ((bytes[flags_at] & last_page) != 0) {
            return true;
        }
        bytes = bytes.subspan(page_size);
    }
    return false;
}

}  // namespace

OggFile::OggFile(std::filesystem::path path) : path_(std::move(path)) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path_, error);
    if (error) {
        fail("cannot be read: " + error.message());
    }
    if (size > max_file_bytes) {
        fail("is larger than 64 MiB");
    }
    bytes_.resize(static_cast<std::size_t>(size));
    std::ifstream file(path_, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(bytes_.data()), static_cast<std::streamsize>(size))) {
        fail("cannot be read");
    }
    if (!is_whole(bytes_)) {
        fail("is cut short or is not an Ogg file");
    }
}

void OggFile::open() {
    if (decoder_) {
        return;
    }
    int error = 0;
    decoder_.reset(stb_vorbis_open_memory(bytes_.data(), static_cast<int>(bytes_.size()), &error, nullptr));
    if (!decoder_) {
        fail("is damaged or is not Vorbis (decoder error " + std::to_string(error) + ")");
    }
    const stb_vorbis_info info = stb_vorbis_get_info(decoder_.get());
    channels_ = info.channels;
    rate_ = static_cast<int>(info.sample_rate);
    frames_ = stb_vorbis_stream_length_in_samples(decoder_.get());
    if (frames_ == 0) {
        fail("holds no sound");
    }
}

std::size_t OggFile::read(std::span<float> interleaved) {
    const int frames = stb_vorbis_get_samples_float_interleaved(decoder_.get(), channels_, interleaved.data(),
                                                                static_cast<int>(interleaved.size()));
    return static_cast<std::size_t>(frames) * static_cast<std::size_t>(channels_);
}

void OggFile::read_looping(std::span<float> interleaved) {
    std::span<float> rest = interleaved.subspan(read(interleaved));
    while (!rest.empty()) {
        stb_vorbis_seek_start(decoder_.get());
        const std::size_t written = read(rest);
        if (written == 0) {
            // This runs on the audio thread, where silence is the only way to fail.
            std::ranges::fill(rest, 0.0F);
            return;
        }
        rest = rest.subspan(written);
    }
}

void OggFile::fail(std::string_view problem) const {
    throw std::runtime_error("Sound file " + path_.generic_string() + " " + std::string(problem));
}

void OggFile::Close::operator()(stb_vorbis* decoder) const { stb_vorbis_close(decoder); }

}  // namespace audio
