#include "audio/mixer.hpp"

#include <algorithm>
#include <mutex>
#include <random>
#include <stdexcept>
#include <utility>

#include "audio/device.hpp"
#include "audio/level.hpp"
#include "audio/music.hpp"
#include "audio/sound_bank.hpp"
#include "audio/voices.hpp"

namespace audio {
namespace {

constexpr float shortest_gap_seconds = 1.0F / 60.0F;
constexpr double clock_tolerance_seconds = 1e-6;
constexpr float pitch_spread = 0.08F;
constexpr float volume_seconds = 0.06F;

// Spelled out because the standard distributions differ from one library to the next.
float random_pitch(std::minstd_rand& random) {
    const float unit = static_cast<float>(random()) / static_cast<float>(std::minstd_rand::max());
    return 1.0F + pitch_spread * (2.0F * unit - 1.0F);
}

}  // namespace

struct Mixer::State {
    // Shared with the audio thread: use them only while holding `lock()`, and never read files meanwhile.
    std::mutex mutex;
    Device device;
    Voices voices{device.reverb_slot()};
    Music music;

    SoundBank sounds;
    NumberedFiles tracks;
    std::string track;
    Level effects_volume{.value = 1.0F, .target = 1.0F};
    Level music_volume{.value = 1.0F, .target = 1.0F};
    std::minstd_rand random;
    double clock = 0.0;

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

bool Mixer::play(const Cue& cue) {
    State& state = *state_;
    Sound& sound = state.sounds.at(cue.name);
    const float gap = std::max(shortest_gap_seconds, cue.min_gap_seconds);
    if (state.clock - sound.last_start + clock_tolerance_seconds < gap) {
        return false;
    }
    auto held = state.lock();
    Voices::Voice* const voice = state.voices.find_for(cue);
    if (voice == nullptr) {
        return false;
    }
    Clip& clip = sound.pick(state.random);
    if (!clip.decoded()) {
        held.unlock();
        clip.decode_all();
        held = state.lock();
    }
    const float pitch = limit(cue.pitch, 0.25F, 4.0F, 1.0F) * (cue.vary_pitch ? random_pitch(state.random) : 1.0F);
    state.voices.start(*voice, cue, clip.buffer(), pitch);
    sound.last_start = state.clock;
    return true;
}

void Mixer::play_music(std::string_view track) {
    const auto found = state_->tracks.find(track);
    if (found == state_->tracks.end()) {
        throw std::runtime_error("Sound file music/" + std::string(track) + "_1.ogg is missing");
    }
    if (track == state_->track) {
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
}

void Mixer::set_volumes(float effects, float music) {
    state_->effects_volume.target = limit(effects, 0.0F, 1.0F, 0.0F);
    state_->music_volume.target = limit(music, 0.0F, 1.0F, 0.0F);
    if (state_->clock == 0.0) {
        // Saved settings apply at once, or a muted game would start with a blip.
        state_->effects_volume.value = state_->effects_volume.target;
        state_->music_volume.value = state_->music_volume.target;
        const auto held = state_->lock();
        state_->voices.set_volume(state_->effects_volume.value);
    }
}

void Mixer::update(float real_dt) {
    State& state = *state_;
    const float dt = limit(real_dt, 0.0F, 60.0F, 0.0F);
    state.clock += dt;
    state.effects_volume.approach(dt, volume_seconds);
    state.music_volume.approach(dt, volume_seconds);
    state.sounds.decode_ahead();

    const auto held = state.lock();
    state.voices.set_volume(state.effects_volume.value);
    state.music.update(dt, state.music_volume.value);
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
