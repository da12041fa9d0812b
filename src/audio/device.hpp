#pragma once

#include <AL/al.h>
#include <AL/alc.h>

#include <memory>
#include <span>
#include <string_view>

namespace audio {

/// OpenAL Soft's loopback device, with its limiter. Closing it frees every source, buffer and filter.
class Device {
public:
    Device();

    /// OpenAL has one current context per process, so call this before using it.
    void make_current() const;
    void render(std::span<float> interleaved) const;
    /// Filters each source as a head and its ears would. Without, sources are only panned.
    void set_binaural(bool binaural);

private:
    struct Close {
        void operator()(ALCdevice* device) const;
        void operator()(ALCcontext* context) const;
    };

    std::unique_ptr<ALCdevice, Close> device_;
    std::unique_ptr<ALCcontext, Close> context_;
    bool binaural_ = false;
};

/// A source that ignores distance and resamples without audible images.
ALuint make_source();

/// Throws if OpenAL has reported an error since the last check. `action` completes "OpenAL could not".
void check_openal(std::string_view action);

}  // namespace audio
