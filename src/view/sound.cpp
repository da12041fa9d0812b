#include "view/sound.hpp"

#include <algorithm>
#include <stdexcept>

namespace gwimun::view {

void Sound::play(std::string_view name, const Nuance& nuance) const {
    const auto found = mix_.find(name);
    if (found == mix_.end()) {
        throw std::runtime_error("the data has no sound named " + std::string(name));
    }
    if (mixer_ != nullptr) {
        const content::SoundDef& def = found->second;
        mixer_->play({found->first, std::min(2.0F, def.gain * nuance.gain), nuance.pan, nuance.pitch, def.priority,
                      def.voices, def.gap, def.vary_pitch});
    }
}

void Sound::set_music(const Music& music) const {
    if (mixer_ == nullptr) {
        return;
    }
    if (music.track.empty()) {
        mixer_->stop_music();
    } else {
        mixer_->play_music(music.track);
    }
    mixer_->set_intensity(music.intensity);
    mixer_->set_music_rate(music.rate);
    mixer_->set_ducked(music.ducked);
}

}  // namespace gwimun::view
