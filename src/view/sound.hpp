#pragma once

#include <string_view>

#include "audio/mixer.hpp"
#include "content/presentation.hpp"

namespace gwimun::view {

/// Plays sounds by name, at the levels of data/sounds.toml. With no mixer it is silent.
class Sound {
public:
    Sound(const content::Sounds& mix, audio::Mixer* mixer) : mix_(mix), mixer_(mixer) {}

    struct Nuance {
        float pan = 0;
        float gain = 1;
        float pitch = 1;
    };
    /// Throws for a name that the mix lacks, even when silent, so that a run without sound still finds the fault.
    void play(std::string_view name, const Nuance& nuance) const;
    void play(std::string_view name) const { play(name, Nuance()); }

    struct Music {
        std::string_view track;  ///< Empty for none.
        float intensity = 0;
        float rate = 1;
        bool ducked = false;
    };
    /// What should be playing now. It may be called on every frame.
    void set_music(const Music& music) const;

private:
    const content::Sounds& mix_;
    audio::Mixer* mixer_;
};

}  // namespace gwimun::view
