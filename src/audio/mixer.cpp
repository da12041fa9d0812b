#include "audio/mixer.hpp"

#include <algorithm>
#include <feel/settings.hpp>
#include <functional>
#include <mutex>
#include <random>
#include <stdexcept>
#include <utility>

#include "audio/device.hpp"
#include "audio/level.hpp"
#include "audio/music.hpp"
#include "audio/reverbs.hpp"
#include "audio/sound_bank.hpp"
#include "audio/voices.hpp"
#include "core/files.hpp"

namespace audio {
namespace {

constexpr double clock_tolerance_seconds = 1e-6;

// Spelled out because the standard distributions differ from one library to the next.
float random_share(std::minstd_rand& random) {
    return static_cast<float>(random()) / static_cast<float>(std::minstd_rand::max());
}

int gate_id(const std::string& name) { return static_cast<int>(std::hash<std::string>{}(name)); }

}  // namespace

// NOLINTNEXTLINE(bugprone-random-generator-seed): the same mix on every launch lets tests compare two.
struct Mixer::State {
    // Shared with the audio thread: use them only while holding `lock()`, and never read files meanwhile.
    std::mutex mutex;
    Device device;
    Reverbs reverbs;
    Voices voices{reverbs.slots()};
    Music music;

    SoundBank sounds;
    NumberedFiles tracks;
    std::string track;
    feel::Volume effects_volume;
    feel::Volume music_volume;
    feel::PitchDef pitch;
    feel::SoundGate gate;
    std::minstd_rand random;
    double clock = 0.0;
    bool headphones = true;
    bool in_world = false;

    [[nodiscard]] std::unique_lock<std::mutex> lock() {
        std::unique_lock held(mutex);
        device.make_current();
        return held;
    }
};

Mixer::Mixer() : state_(std::make_unique<State>()) {}

Mixer::~Mixer() = default;

void Mixer::load(const std::filesystem::path& assets) {
    state_->sounds = SoundBank(assets / "sounds");
    state_->tracks = find_numbered_files(assets / "music");
}

bool Mixer::has(std::string_view name) const { return state_->sounds.has(name); }

void Mixer::set_feel(const feel::Settings& settings) {
    State& state = *state_;
    state.pitch = settings.pitch;
    state.gate.configure(settings.sound_gate);
    state.effects_volume.configure(settings.volume);
    state.music_volume.configure(settings.volume);
    const auto held = state.lock();
    state.voices.set_space(feel::PanDef(settings.pan).gain, feel::ReverbDef(settings.reverb).gain);
}

Handle Mixer::play(const Cue& cue) {
    State& state = *state_;
    Sound& sound = state.sounds.at(cue.name);
    if (!cue.loop && state.clock - sound.last_start + clock_tolerance_seconds < cue.min_gap_seconds) {
        return {};
    }
    auto held = state.lock();
    Voices::Voice* const voice = state.voices.find_for(cue);
    if (voice == nullptr || (!cue.loop && !state.gate.admit(gate_id(cue.name)))) {
        return {};
    }
    Clip& clip = sound.pick(state.random);
    if (!clip.decoded()) {
        held.unlock();
        clip.decode_all();
        held = state.lock();
    }
    Cue varied = cue;
    varied.pitch = limit(cue.pitch, 0.25F, 4.0F, 1.0F) *
                   (cue.vary_pitch ? feel::pitch(state.pitch, random_share(state.random)) : 1.0F);
    sound.last_start = state.clock;
    // Copies of a loop that began together would sound like one, between their places.
    return state.voices.start(*voice, varied, clip.buffer(), cue.loop ? 0.9F * random_share(state.random) : 0.0F);
}

bool Mixer::playing(Handle handle) const {
    const auto held = state_->lock();
    return state_->voices.playing(handle);
}

void Mixer::move(Handle handle, const Place& place) {
    const auto held = state_->lock();
    state_->voices.move(handle, place);
}

void Mixer::set_gain(Handle handle, float gain) {
    const auto held = state_->lock();
    state_->voices.set_gain(handle, gain);
}

void Mixer::stop(Handle handle, float fade_seconds) {
    const auto held = state_->lock();
    state_->voices.stop(handle, fade_seconds);
}

void Mixer::set_hearing(const std::optional<Hearing>& hearing) {
    State& state = *state_;
    state.in_world = hearing.has_value();
    const auto held = state.lock();
    state.device.set_binaural(state.in_world && state.headphones);
    state.reverbs.set(hearing ? hearing->reverb : Reverb::outdoors);
    state.voices.set_hearing(hearing);
}

void Mixer::set_headphones(bool headphones) {
    state_->headphones = headphones;
    const auto held = state_->lock();
    state_->device.set_binaural(state_->in_world && headphones);
}

void Mixer::play_music(std::string_view track) {
    const auto found = state_->tracks.find(track);
    if (found == state_->tracks.end()) {
        throw std::runtime_error("Sound file music/" + std::string(track) + "_1.ogg is missing");
    }
    if (track == state_->track) {
        return;
    }
    if (gwimun::is_awaited(found->second.front())) {
        stop_music();
        return;
    }
    Track opened(found->second);
    state_->track = track;
    const auto held = state_->lock();
    state_->music.play(std::move(opened));
}

void Mixer::stop_music() {
    state_->track.clear();
    const auto held = state_->lock();
    state_->music.stop();
}

void Mixer::set_intensity(float intensity) {
    const auto held = state_->lock();
    state_->music.set_intensity(intensity);
}

void Mixer::set_music_rate(float rate) {
    const auto held = state_->lock();
    state_->music.set_rate(rate);
}

void Mixer::set_ducked(bool ducked) {
    const auto held = state_->lock();
    state_->music.set_ducked(ducked);
    state_->voices.set_held(ducked);
}

void Mixer::set_volumes(float effects, float music) {
    effects = limit(effects, 0.0F, 1.0F, 0.0F);
    music = limit(music, 0.0F, 1.0F, 0.0F);
    state_->effects_volume.set_target(effects);
    state_->music_volume.set_target(music);
    if (state_->clock == 0.0) {
        // Saved settings apply at once, or a muted game would start with a blip.
        state_->effects_volume.jump_to(effects);
        state_->music_volume.jump_to(music);
        const auto held = state_->lock();
        state_->voices.set_volume(state_->effects_volume.value());
    }
}

void Mixer::update(float real_dt) {
    State& state = *state_;
    const float dt = limit(real_dt, 0.0F, 60.0F, 0.0F);
    state.clock += dt;
    state.gate.advance(feel::Seconds{dt});
    state.effects_volume.advance(feel::Seconds{dt});
    state.music_volume.advance(feel::Seconds{dt});
    state.sounds.decode_ahead();

    const auto held = state.lock();
    state.voices.set_volume(state.effects_volume.value());
    state.voices.update(dt);
    state.reverbs.update(dt);
    state.music.update(dt, state.music_volume.value());
}

void Mixer::render(std::span<float> interleaved) {
    constexpr std::size_t slice_samples = Music::max_frames_between_feeds * channel_count;
    if (interleaved.size() % channel_count != 0) {
        interleaved.back() = 0.0F;
    }
    while (!interleaved.empty()) {
        const std::span<float> slice = interleaved.first(std::min(slice_samples, interleaved.size()));
        const auto held = state_->lock();
        state_->music.feed();
        state_->device.render(slice);
        interleaved = interleaved.subspan(slice.size());
    }
}

}  // namespace audio
