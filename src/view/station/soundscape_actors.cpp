#include "view/station/soundscape_actors.hpp"

#include "station/toads.hpp"
#include "view/station/soundscape_officer.hpp"

namespace gwimun::view::indoors {
namespace {

using content::Footing;
using content::MoveKind;
using namespace station;

constexpr float herald_metres = 15;
constexpr float lunge_metres = 5;  // Some rush all the way from afar, and would snarl at every hop.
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
    const content::MoveDef& move(const Who& who, Index index) const { return world.breed(who.breed).moves[index]; }
    void say_as_family(const char* what, const Who& who) const {
        self.say(is_tiger(who) ? "tiger_growl" : what + world.breed(who.breed).voice, who);
    }
    void play(std::string_view name, const Who& who, float gain = 1, float pitch = 1) const {
        self.air_.play(name, raised(who.at, 0.5F), {gain, pitch});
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
        const content::Breed& breed = world.breed(event.who.breed);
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
        if (event.who.breed == no_index) {
            return;
        }
        if (world.breed(event.who.breed).elite()) {
            self.sound_.play(is_tiger(event.who) ? "tiger_arrive" : "named_warning", {.gain = 0.7F});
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
        if (event.who.breed != no_index) {
            self.air_.hush(event.who.id);
            say_as_family("alert_", event.who);
        }
    }
    void operator()(const Rushed& event) const {
        if (!is_toad(event.who) && within(event.who.at, world.player.body.at, lunge_metres)) {
            self.say("lunge", event.who);
        }
    }
    void operator()(const WoundUp& event) const {
        self.air_.hush(event.who.id);
        say_as_family(is_harmless_toad(event.who) ? "mutter_" : "windup_", event.who);  // It only butts a door.
        if (event.move != no_index && !is_tiger(event.who)) {
            self.say("windup", event.who);
        }
    }
    void operator()(const Attacked& event) const {
        if (event.move == no_index) {
            play("monster_swipe", event.who);
        } else if (const content::MoveDef& def = move(event.who, event.move); def.kind != MoveKind::volley) {
            self.say(def.kind == MoveKind::pounce ? "tiger_leap" : "tiger_roar", event.who);
        } else if (def.arc_degrees >= 360) {
            play("flame_ring", event.who);
        }
    }
    void operator()(const ShotFired& event) const {
        play(is_tiger(event.who) ? "tiger_fireball" : "flame_shot", event.who);
    }
    void operator()(const MissileEnded& event) const {
        self.air_.play(event.origin.breed == no_index ? "hit" : "fire_fall", event.at, {.gain = 0.35F, .pitch = 1.3F});
    }
    void operator()(const MarkLanded& event) const {
        play(move(event.who, event.move).kind == MoveKind::pounce ? "tiger_land" : "fire_fall", event.who);
    }
    void operator()(const PhaseBegan& event) const {
        self.say(is_tiger(event.who) ? "tiger_roar" : "named_rage", event.who);
    }
    void operator()(const TigerChanged& event) const { play("tiger_mist", event.who, 1, event.to_mist ? 1.1F : 0.85F); }
    void operator()(const ActorHurt& event) const {
        const Actor* actor = world.find(event.who.id);
        if (event.who.breed == no_index) {
            self.say("hurt", event.who, 0.6F);
            return;
        }
        self.air_.play(event.armoured ? "impact_armour" : "impact_flesh", event.at);
        if (actor != nullptr && actor->doing == Doing::flinching) {
            self.air_.hush(event.who.id);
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
        if (breed.elite()) {
            play(is_tiger(event.who) ? "tiger_death" : "named_death", event.who);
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
        const auto rank = static_cast<std::size_t>(world_.breed(who.breed).rank);
        manner.gain *= gain_by_rank.at(rank);
        manner.pitch = pitch_by_rank.at(rank);
    }
    const Actor* actor = world_.find(who.id);
    air_.play(name, actor != nullptr ? actor->body.chest() : raised(who.at, 1), manner);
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
        say((calls ? "voice_" : "mutter_") + world_.breed(actor.breed).voice, who(actor), calls ? 1.4F : 1);
    }
}

void ActorSounds::follow() {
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
        if (actor.hostile() ? idle : actor.doing == Doing::caged) {
            mutter(actor);
        }
    }
}

}  // namespace gwimun::view::indoors
