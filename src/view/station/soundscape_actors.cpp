#include "view/station/soundscape_actors.hpp"

#include <utility>

#include "station/toads.hpp"
#include "view/named_sounds.hpp"
#include "view/station/soundscape_officer.hpp"

namespace gwimun::view::indoors {
namespace {

using content::Footing;
using namespace station;

constexpr float herald_metres = 15;
constexpr float lunge_metres = 5;  // Some rush all the way from afar, and would snarl at every hop.
constexpr float mouth_metres = 1.4F;
constexpr Time between_mutters = one_second * 3 / 2;
constexpr std::int64_t ticks_between_looks = 15;

/// The bigger, the deeper and louder.
constexpr std::array pitch_by_rank{1.04F, 0.93F, 0.82F, 0.74F, 1.0F, 1.0F};
constexpr std::array gain_by_rank{1.0F, 1.15F, 1.3F, 1.6F, 1.0F, 1.0F};

}  // namespace

struct ActorSounds::Listener {
    ActorSounds& self;
    const World& world;

    bool is_tiger(const Who& who) const { return who.breed == world.content.bestiary.boss_breed(); }
    bool is_toad(const Who& who) const { return who.breed == world.content.bestiary.toad_breed(); }
    bool is_harmless_toad(const Who& who) const {
        const Actor* actor = world.find(who.id);
        return is_toad(who) && actor != nullptr && !is_lit(world, *actor);
    }
    bool is_tree(const Who& who) const { return world.breed(who.breed).rooted(); }
    MoveSounds sounds(const Who& who, Index move) const { return sounds_of(world.breed(who.breed), move); }
    /// A named's voice may be a tell that still holds, so only a stagger or its death cuts it short.
    void interrupt(const Who& who) const {
        if (!world.breed(who.breed).elite()) {
            self.air_.hush(who.id);
        }
    }
    void say_as_family(const char* what, const Who& who) const {
        self.say(is_tiger(who) ? "tiger_growl" : what + sounds_like(world.content.bestiary, who.breed).voice, who);
    }
    /// One with no voice of its own has `common` beneath its family's.
    void cry(const Who& who, Cry what, std::string_view common) const {
        const Voice voice = voice_of(world.content.sounds, world.breed(who.breed), what);
        self.air_.play(voice.own ? voice.name : common, raised(who.at, mouth_metres));
        if (!voice.own) {
            self.say(voice.name, who, 1.4F);
        }
    }
    void play(std::string_view name, const Who& who, float gain = 1, float pitch = 1) const {
        if (!name.empty()) {
            self.air_.play(name, raised(who.at, 0.5F), {gain, pitch});
        }
    }

    void operator()(const Stepped& event) const {
        if (event.who.id == Id::player) {
            return;
        }
        if (event.who.breed == no_index) {
            play("shaman_bells", event.who);
            play(step_on(event.footing), event.who, 0.6F, 1.1F);
            return;
        }
        if (is_tree(event.who)) {
            return;
        }
        const content::Breed& breed = sounds_like(world.content.bestiary, event.who.breed);
        const auto rank = static_cast<std::size_t>(breed.rank);
        const auto own = self.steps_.find(breed.voice);
        if (own == self.steps_.end()) {
            play("monster_step", event.who, 2, 0.65F);
        } else {
            play(own->second, event.who, gain_by_rank.at(rank), pitch_by_rank.at(rank));
        }
        if (!breed.manner.glides && (event.footing == Footing::water || event.footing == Footing::metal)) {
            play(step_on(event.footing), event.who, 2, 0.8F);
        }
    }
    void operator()(const Spawned& event) const {
        if (event.who.breed == no_index || world.breed(event.who.breed).conjured) {
            return;
        }
        if (const content::Breed& breed = world.breed(event.who.breed); breed.elite()) {
            self.sound_.play(is_tiger(event.who) ? "tiger_arrive" : "named_warning", {.gain = 0.7F});
            if (!is_tiger(event.who)) {
                const float delay = entrance_delay(self.entrances_++);
                self.air_.play_later(voice_of(world.content.sounds, breed, Cry::entrance).name,
                                     raised(event.who.at, mouth_metres), delay);
                self.next_mutter_ = world.now() + from_seconds(entrance_delay(self.entrances_));
            }
            return;
        }
        const auto came_out_of = [&](const content::FixtureDef& fixture) {
            return fixture.kind == content::FixtureDef::Kind::vent && within(fixture.front, event.who.at, 1.5F);
        };
        if (std::ranges::any_of(world.building.fixtures, came_out_of)) {
            play("vent_crawl", event.who);
        }
    }
    void operator()(const Noticed& event) const {
        // Doubles notice the officer as they are made, and their maker does not.
        if (event.who.breed == no_index || world.breed(event.who.breed).conjured) {
            return;
        }
        interrupt(event.who);
        self.call("alert_", event.who);
    }
    void operator()(const Rushed& event) const {
        if (!is_toad(event.who) && within(event.who.at, world.player.body.at, lunge_metres)) {
            self.say("lunge", event.who);
        }
    }
    void operator()(const WoundUp& event) const {
        if (event.move != no_index) {
            self.air_.play(sounds(event.who, event.move).tell, raised(event.who.at, mouth_metres),
                           {.maker = event.who.id});
        } else if (!is_tree(event.who)) {
            interrupt(event.who);
            say_as_family(is_harmless_toad(event.who) ? "mutter_" : "windup_", event.who);  // It only butts a door.
        }
    }
    void operator()(const Attacked& event) const {
        if (event.move == no_index) {
            if (!is_tree(event.who)) {
                play("monster_swipe", event.who);
            }
        } else if (const std::string_view release = sounds(event.who, event.move).release; !release.empty()) {
            self.air_.play(release, raised(event.who.at, 0.5F), {.maker = event.who.id});
        }
    }
    void operator()(const ShotFired& event) const { play(sounds(event.who, event.move).shot, event.who); }
    void operator()(const MissileEnded& event) const {
        const Origin& origin = event.origin;
        if (origin.breed != no_index &&
            world.breed(origin.breed).moves[origin.move].element == content::Element::frost) {
            self.air_.play("frost_hit", event.at);
        } else {
            self.air_.play(origin.breed == no_index ? "hit" : "fire_fall", event.at, {.gain = 0.35F, .pitch = 1.3F});
        }
    }
    void operator()(const MarkLanded& event) const { play(sounds(event.who, event.move).landing, event.who); }
    void operator()(const PhaseBegan& event) const {
        if (is_tiger(event.who)) {
            self.air_.hush(event.who.id);
            self.air_.play("tiger_phase", raised(event.who.at, mouth_metres));
        } else {
            cry(event.who, Cry::rage, "named_rage");
        }
    }
    void operator()(const combat::Sign& sign) const {
        if (sign.what == combat::Sign::What::crashed) {
            self.air_.hush(sign.origin.id);
        }
        const std::string_view name = sound_of(sign, world.content.bestiary, world.sorcery.afflictions.hold);
        if (befalls_player(sign)) {
            self.sound_.emit(name, {});
        } else if (!name.empty()) {
            self.air_.play(name, raised(place_of(sign.spot), 0.8F));
        }
    }
    void operator()(const TigerChanged& event) const { play("tiger_mist", event.who, 1, event.to_mist ? 1.1F : 0.85F); }
    void operator()(const ActorHurt& event) const {
        const Actor* actor = world.find(event.who.id);
        if (event.who.breed == no_index) {
            self.say("hurt", event.who, 0.6F);
            return;
        }
        const std::string_view body = event.armoured ? "impact_armour" : "impact_flesh";
        self.air_.play(is_tree(event.who) ? "impact_wood" : body, event.at);
        if (actor != nullptr && actor->doing == Doing::flinching) {
            self.air_.hush(event.who.id);
        }
        if (actor != nullptr && actor->health.points > 0) {
            play(pain_of(world.content, event.who.breed), event.who);
        }
    }
    void operator()(const ActorDied& event) const {
        if (event.who.breed == no_index) {
            return;
        }
        self.air_.hush(event.who.id);
        if (is_toad(event.who) && !is_harmless_toad(event.who)) {
            return;
        }
        const content::Breed& breed = world.breed(event.who.breed);
        if (breed.conjured) {
            play(end_of(breed), event.who);
            return;
        }
        if (is_tiger(event.who)) {
            play("tiger_death", event.who);
        } else if (breed.elite()) {
            cry(event.who, Cry::death, "named_death");
        } else {
            self.say("die_" + breed.voice, event.who, 2);
        }
        if (!breed.manner.glides && !breed.manner.fades) {
            const bool wet = world.footing(world.building.room_at(raised(event.who.at, 0.5F))) == Footing::water;
            self.air_.play_later(wet ? "water_splash" : "body_fall", raised(event.who.at, 0.3F), 0.55F);
        }
    }
    void operator()(const AllyActed& event) const {
        constexpr std::array by_act{"shaman_freed", "talisman", "body_fall", "shaman_bells"};
        self.say(by_act.at(static_cast<std::size_t>(event.what)), event.who);
    }
    void operator()(const auto& /*event*/) const {}
};

ActorSounds::ActorSounds(const World& world, const Sound& sound, Air& air)
    : world_(world), sound_(sound), air_(air), random_(Random::of(world.config.seed, Stream::looks)) {
    for (const auto& [name, def] : world.content.sounds) {
        for (const std::string& maker : def.makers) {
            steps_[maker] = name;
        }
    }
}

void ActorSounds::say(std::string_view name, const Who& who, float gain) {
    Air::Manner manner{.gain = gain, .maker = who.id};
    if (who.breed != no_index) {
        const auto rank = static_cast<std::size_t>(sounds_like(world_.content.bestiary, who.breed).rank);
        manner.gain *= gain_by_rank.at(rank);
        manner.pitch = pitch_by_rank.at(rank);
    }
    const Actor* actor = world_.find(who.id);
    air_.play(name, actor != nullptr ? actor->body.chest() : raised(who.at, 1), manner);
}

void ActorSounds::call(std::string_view in_family, const Who& who, float gain) {
    const content::Breed& breed = sounds_like(world_.content.bestiary, who.breed);
    if (const Voice voice = voice_of(world_.content.sounds, breed, Cry::call); voice.own) {
        air_.play(voice.name, raised(who.at, mouth_metres), {.maker = who.id});
    } else {
        say(breed.rank == content::Rank::boss ? "tiger_growl" : std::string(in_family) + breed.voice, who, gain);
    }
}

/// Now and then, and always on first coming near, so that a monster is heard before it is seen.
void ActorSounds::mutter(const Actor& actor) {
    const Time now = world_.now();
    Throat& throat = throats_.try_emplace(actor.id, Throat{now + 2 * one_second}).first->second;
    const bool comes_near = !throat.heralded && hear(world_, actor.body.chest()).distance < herald_metres;
    const bool toad = world_.is_toad(actor);  // Its croak is a warning, and never waits for another voice.
    if ((now < next_mutter_ && !toad) || (now < throat.next && !comes_near)) {
        return;
    }
    next_mutter_ = now + between_mutters;
    throat = {now + from_seconds(random_.between(6, 13) * (toad ? 0.35F : 1)), throat.heralded || comes_near};
    if (actor.breed == no_index) {
        say("shaman_bells", who(actor), 2);
    } else if (world_.is_tiger(actor)) {
        say("tiger_growl", who(actor), 0.6F);
    } else {
        const bool calls = !toad && actor.senses.alert != Alert::unaware && random_.chance(0.4F);
        call(calls ? "voice_" : "mutter_", who(actor), calls ? 1.4F : 1);
    }
}

void ActorSounds::follow() {
    const float chill = world_.sorcery.afflictions.chill;
    if (const std::optional<float> pitch = creeping(std::exchange(chill_, chill), chill)) {
        sound_.emit("chill_creeps", {.pitch = *pitch});
    }
    entrances_ = 0;
    for (const Event& event : world_.events) {
        std::visit(Listener{*this, world_}, event);
    }
    if (world_.ticks % ticks_between_looks != 0) {
        return;
    }
    std::erase_if(throats_, [&](const auto& entry) { return world_.find(entry.first) == nullptr; });
    for (const Actor& actor : world_.actors) {
        const bool idle = actor.doing == Doing::going || actor.doing == Doing::mist ||
                          (actor.doing == Doing::gathering && world_.is_toad(actor));
        if (actor.hostile() ? idle && !world_.breed(actor.breed).rooted() : actor.doing == Doing::caged) {
            mutter(actor);
        }
    }
}

}  // namespace gwimun::view::indoors
