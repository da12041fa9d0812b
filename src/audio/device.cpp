#include "audio/device.hpp"

#include <AL/alext.h>
#include <AL/efx.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>

#include "audio/mixer.hpp"

namespace audio {
namespace {

std::array<ALCint, 13> attributes(bool binaural) {
    // clang-format off
    return {ALC_FREQUENCY, sample_rate,
            ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
            ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
            ALC_HRTF_SOFT, binaural ? ALC_TRUE : ALC_FALSE,
            ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE,
            ALC_MAX_AUXILIARY_SENDS, 2,
            0};
    // clang-format on
}

}  // namespace

Device::Device() : device_(alcLoopbackOpenDeviceSOFT(nullptr)) {
    if (!device_) {
        throw std::runtime_error("OpenAL could not open its loopback device; OpenAL Soft 1.19 or later is needed");
    }
    context_.reset(alcCreateContext(device_.get(), attributes(binaural_).data()));
    if (!context_) {
        throw std::runtime_error("OpenAL could not make a 48 kHz stereo context: " +
                                 std::string(alcGetString(device_.get(), alcGetError(device_.get()))));
    }
    make_current();
}

void Device::set_binaural(bool binaural) {
    if (binaural != binaural_) {
        binaural_ = binaural;
        alcResetDeviceSOFT(device_.get(), attributes(binaural_).data());
    }
}

void Device::make_current() const {
    if (alcGetCurrentContext() != context_.get()) {
        alcMakeContextCurrent(context_.get());
    }
}

void Device::render(std::span<float> interleaved) const {
    alcRenderSamplesSOFT(device_.get(), interleaved.data(), static_cast<ALCsizei>(interleaved.size() / channel_count));
    // The limiter aims at full scale exactly, and OpenAL does not clamp floats.
    constexpr float ceiling = 0.9F;
    for (float& sample : interleaved) {
        sample = std::clamp(sample * ceiling, -1.0F, 1.0F);
    }
}

void Device::Close::operator()(ALCdevice* device) const { alcCloseDevice(device); }

void Device::Close::operator()(ALCcontext* context) const {
    if (alcGetCurrentContext() == context) {
        alcMakeContextCurrent(nullptr);
    }
    alcDestroyContext(context);
}

ALuint make_source() {
    ALuint source = 0;
    alGenSources(1, &source);
    alSourcei(source, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcef(source, AL_ROLLOFF_FACTOR, 0.0F);
    alSourcei(source, AL_SOURCE_RESAMPLER_SOFT, alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1);  // Listed worst to best.
    check_openal("make a source");
    return source;
}

void check_openal(std::string_view action) {
    if (const ALenum error = alGetError(); error != AL_NO_ERROR) {
        throw std::runtime_error("OpenAL could not " + std::string(action) + ": " + alGetString(error));
    }
}

}  // namespace audio
