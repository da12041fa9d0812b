#pragma once

#include "app/saves/settings.hpp"
#include "audio/mixer.hpp"
#include "platform/speaker.hpp"

namespace gwimun::app {

/// The mixer, feeding the sound device.
class SoundOutput {
public:
    explicit SoundOutput(const std::filesystem::path& assets);

    /// Null if the game has to do without sound.
    audio::Mixer* mixer() { return mixer_ ? &*mixer_ : nullptr; }
    void update(const Settings& settings, const feel::Settings& feel, float real_seconds);

private:
    std::optional<audio::Mixer> mixer_;
    std::optional<platform::Speaker> speaker_;  // After the mixer, so that it stops first.
};

}  // namespace gwimun::app
