#include "view/sound.hpp"

#include <stdexcept>

#include "view/captions.hpp"

namespace gwimun::view {

Sound::Sound(const content::Sounds& mix, audio::Mixer* mixer)
    : mix_(mix), mixer_(mixer), captions_(std::make_shared<Captions>()) {}

const content::SoundDef& Sound::def(std::string_view name) const {
    const auto found = mix_.find(name);
    if (found == mix_.end()) {
        throw std::runtime_error("the data has no sound named " + std::string(name));
    }
    return found->second;
}

audio::Cue Sound::cue(std::string_view name, const Nuance& nuance) const {
    const content::SoundDef& mixed = def(name);
    return {.name = std::string(name),
            .gain = mixed.gain * nuance.gain,
            .pan = nuance.pan,
            .pitch = nuance.pitch,
            .priority = mixed.priority,
            .max_voices = mixed.voices,
            .min_gap_seconds = mixed.gap,
            .vary_pitch = mixed.vary_pitch,
            .reach = mixed.reach};
}

void Sound::play(std::string_view name, const Nuance& nuance) const {
    const audio::Cue flat = cue(name, nuance);
    captions_->hear(name, nuance.toward);
    if (mixer_ != nullptr) {
        mixer_->play(flat);
    }
}

audio::Handle Sound::emit(std::string_view name, const Emission& emission) const {
    audio::Cue placed = cue(name, {.gain = emission.gain, .pitch = emission.pitch});
    placed.in_world = true;
    placed.place = emission.place;
    placed.loop = emission.loop;
    if (placed.place) {
        captions_->hear(name, *placed.place, placed.reach);
    } else {
        captions_->hear(name, {});
    }
    return mixer_ != nullptr ? mixer_->play(placed) : audio::Handle();
}

bool Sound::playing(audio::Handle handle) const { return mixer_ != nullptr && handle && mixer_->playing(handle); }

void Sound::move(audio::Handle handle, const audio::Place& place) const {
    if (mixer_ != nullptr) {
        mixer_->move(handle, place);
    }
}

void Sound::set_gain(audio::Handle handle, std::string_view name, float gain) const {
    if (mixer_ != nullptr) {
        mixer_->set_gain(handle, def(name).gain * gain);
    }
}

void Sound::stop(audio::Handle handle, float fade_seconds) const {
    if (mixer_ != nullptr) {
        mixer_->stop(handle, fade_seconds);
    }
}

void Sound::set_hearing(const std::optional<audio::Hearing>& hearing) const {
    captions_->set_hearing(hearing);
    if (mixer_ != nullptr) {
        mixer_->set_hearing(hearing);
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
