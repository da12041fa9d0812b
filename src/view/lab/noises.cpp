#include "view/lab/noises.hpp"

namespace gwimun::view::lab {
namespace {

using feel::Effect;

constexpr float burning_seconds = 1.2F;

}  // namespace

Noises::Noises(const Sound& sound, const Yard& yard, Pulses& pulses) : sound_(sound), yard_(yard), pulses_(pulses) {
    sound_.set_hearing(audio::Hearing{.yaw = -90, .reverb = audio::Reverb::tiled_hall});
    fire_ = sound_.emit("fire_loop", {.gain = 0, .loop = true});
    crackle_.jump_to(0);
}

Noises::~Noises() { sound_.set_hearing(std::nullopt); }

void Noises::configure(const feel::Settings& settings) {
    pan_ = settings.pan;
    reverb_ = settings.reverb;
    crackle_.configure(settings.volume);
}

void Noises::play(std::string_view name, Vec2 at, float gain) {
    const Vec2 offset = (at - yard_.hero().feet) * magnification;
    const float pan = feel::pan(pan_, offset.x).position;
    const feel::Reverb room = feel::reverb(reverb_, length(offset));
    pulses_.fire(Effect::pitch, std::fmod(std::floor(pulses_[Effect::pitch].value) + 1.5F, 16.0F));
    if (offset.x != 0) {
        pulses_.fire(Effect::pan, offset.x);
        pulses_.fire(Effect::reverb, length(offset));
    }
    if (room.wet == 0) {
        sound_.play(name, {.pan = pan, .gain = gain * room.dry});
        return;
    }
    // The mixer makes a sound wetter by its distance, and takes from the dry part what `remoteness` gives back.
    const float remoteness = 1 + std::min(4.0F, 2 * room.wet / std::max(room.dry, 0.1F));
    const float metres = sound_.def(name).reach / 10 * remoteness;
    const audio::Point place{pan * metres, 0, -std::sqrt(1 - square(pan)) * metres};
    sound_.emit(name, {.place = audio::Place{place}, .gain = gain * room.dry * remoteness});
}

void Noises::play(const Event& event) {
    using Kind = Event::Kind;
    switch (event.kind) {
        case Kind::stepped: play("step_dirt", event.at); break;
        case Kind::jumped: play("jump", event.at, 3); break;
        case Kind::double_jumped: play("fan", event.at); break;
        case Kind::dashed: play("dash", event.at); break;
        case Kind::landed: play("land", event.at, 0.6F + event.amount / 70); break;
        case Kind::hurt: play("hurt", event.at); break;
        case Kind::fired: play("fire_pistol", yard_.hero().feet, 0.4F); break;
        case Kind::pulled: play("shaman_bells", event.at, 0.5F); break;
        case Kind::lobbed: play("water_throw", event.at, 1.5F); break;
        case Kind::burst:
            play("explosion", event.at, 0.45F);
            pulses_.fire(Effect::volume);
            break;
        case Kind::shot: play("impact_flesh", event.at, 0.7F); break;
        case Kind::blasted: play("hit", event.at); break;
        case Kind::killed: play(yard_.rules().targets[event.target].cry, event.at, 1.5F); break;
        case Kind::returned: play("appear", event.at, 0.3F); break;
        case Kind::turned:
        case Kind::buffered: break;
    }
}

void Noises::volley() {
    for (int copy = 0; copy < 3; ++copy) {
        play("fire_pistol", yard_.hero().feet, 0.4F);
    }
    pulses_.fire(Effect::sound_gate);
}

void Noises::follow(const Showmanship& show, feel::Seconds real_dt, float music_rate) {
    for (const Event& event : yard_.events()) {
        play(event);
    }
    if (show.beat_began) {
        sound_.play("moktak", {.gain = 1.6F, .pitch = show.count_in.count() == 0 ? 1.5F : 1});
    }
    if (pulses_[Effect::timing_grade].age == 0 && show.judgement.emphasis > 0) {
        sound_.play("card_pick", {.gain = saturate(show.judgement.emphasis)});
    }
    crackle_.set_target(pulses_[Effect::volume].age < burning_seconds ? 1 : 0);
    crackle_.advance(real_dt);
    sound_.set_gain(fire_, "fire_loop", crackle_.value());
    sound_.set_music({.track = "field", .rate = music_rate});
}

}  // namespace gwimun::view::lab
