#include "app/sound_output.hpp"

#include <iostream>

namespace gwimun::app {

SoundOutput::SoundOutput(const std::filesystem::path& assets) {
    try {
        mixer_.emplace().load(assets);
        speaker_.emplace(audio::sample_rate, [this](std::span<float> samples) { mixer_->render(samples); });
        if (!speaker_->present()) {
            throw std::runtime_error("there is no sound device");
        }
    } catch (const std::exception& error) {
        std::cerr << "Playing without sound: " << error.what() << '\n';
        speaker_.reset();
        mixer_.reset();
    }
}

void SoundOutput::update(const Settings& settings, const feel::Settings& feel, float real_seconds) {
    if (mixer_) {
        mixer_->set_feel(feel);
        // Squared, so that each notch of a slider is a similar step to the ear.
        mixer_->set_volumes(square(settings.effects_volume), square(settings.music_volume));
        mixer_->set_headphones(settings.headphones);
        mixer_->update(real_seconds);
    }
}

}  // namespace gwimun::app
