#include "view/field/soundscape.hpp"

#include <utility>

#include "content/feel_effects.hpp"
#include "content/ground_look.hpp"
#include "field/growth.hpp"
#include "field/toads.hpp"
#include "view/field/armoury.hpp"
#include "view/field/figure.hpp"
#include "view/field/parade.hpp"
#include "view/named_sounds.hpp"

namespace gwimun::view {
namespace {

using content::Rank;
using namespace field;

Sound::Nuance from(const World& world, Vec2 at) {
    const Vec2 offset = at - world.player.position;
    const feel::Settings& settings = feel_settings(world.content);
    constexpr float widest = 0.8F;
    return {.pan = widest * feel::pan(settings.pan, offset.x).position,
            .gain = feel::reverb(settings.reverb, length(offset)).dry,
            .toward = offset};
}

/// The named and their doubles, so that a call gives none away. With none about, all of the horde but its trees.
std::vector<Index> callers(const World& world) {
    std::vector<Index> named;
    std::vector<Index> others;
    for (Index row = 0; row < world.horde.size(); ++row) {
        if (const content::Breed& breed = sounds_like(world.content.bestiary, world.horde.breed[row]);
            !breed.rooted()) {
            (breed.elite() ? named : others).push_back(row);
        }
    }
    return named.empty() ? others : named;
}

}  // namespace

struct Soundscape::Listener {
    Soundscape& scape;
    const World& world;

    void play(std::string_view name) const { scape.sound_.play(name); }
    void play(std::string_view name, Vec2 at) const {
        if (!name.empty()) {
            scape.sound_.play(name, from(world, at));
        }
    }
    /// From its side of the screen, however far off it is. One with no voice of its own has `common` beneath it.
    void cry(const Monster& who, Cry what, std::string_view common = {}) const {
        const Voice voice = voice_of(world.content.sounds, sounds_like(world.content.bestiary, who.breed), what);
        Sound::Nuance nuance = from(world, who.at);
        nuance.gain = (what == Cry::call ? nuance.gain : 1) * (voice.own ? 1 : 1.8F);
        nuance.pitch = voice.own ? 1 : 0.78F;
        scape.sound_.play(voice.name, nuance);
        if (!voice.own && !common.empty()) {
            play(common);
        }
    }
    const Figure& figure() const { return figure_of(world.hero()); }
    bool is_boss(const Monster& who) const { return world.breed(who.breed).rank == Rank::boss; }
    bool lives(const Monster& who) const {
        const std::optional<Index> row = world.horde.find(who.id);
        return row && world.horde.health[*row] > 0;
    }
    MoveSounds sounds(const Monster& who, Index move) const { return sounds_of(world.breed(who.breed), move); }

    void operator()(const Spawned& event) const {
        if (is_boss(event.who)) {
            play("tiger_arrive");
        } else if (world.breed(event.who.breed).elite()) {
            play("named_warning");
            const float delay = entrance_delay(static_cast<int>(scape.entrances_.size()));
            scape.entrances_.push_back({event.who.id, world.now() + from_seconds(delay)});
        } else if (is_toad(world, event.who.breed)) {
            play("voice_toad", event.who.at);
        }
    }
    void operator()(const SurgeBegan& /*event*/) const { play("wave_warning"); }
    void operator()(const Rushed& event) const {
        if (within(event.who.at, world.player.position, 320)) {
            play(is_toad(world, event.who.breed) ? "toad_hop" : "lunge", event.who.at);
        }
    }
    /// A tell is as loud from afar, since what it tells of falls on her.
    void operator()(const WoundUp& event) const {
        Sound::Nuance nuance = from(world, event.who.at);
        nuance.gain = 1;
        scape.sound_.play(sounds(event.who, event.move).tell, nuance);
    }
    void operator()(const Attacked& event) const { play(sounds(event.who, event.move).release, event.who.at); }
    void operator()(const ShotFired& event) const { play(sounds(event.who, event.move).shot, event.who.at); }
    void operator()(const MarkLanded& event) const { play(sounds(event.who, event.move).landing, event.who.at); }
    void operator()(const BossLanded& event) const { play("tiger_land", event.who.at); }
    void operator()(const BossRoared& /*event*/) const { play("tiger_roar"); }
    void operator()(const PhaseBegan& event) const {
        if (is_boss(event.who)) {
            play("tiger_phase");
        } else {
            cry(event.who, Cry::rage, "named_rage");
        }
    }
    void operator()(const combat::Sign& sign) const {
        play(sound_of(sign, world.content.bestiary, world.sorcery.afflictions.hold), sign.spot.at);
    }
    void operator()(const MonsterHurt& event) const {
        const std::string_view flesh = event.critical ? "hit_critical" : "hit";
        play(world.breed(event.who.breed).rooted() ? "impact_wood" : flesh, event.who.at);
        if (const std::string pain = pain_of(world.content, event.who.breed); !pain.empty() && lives(event.who)) {
            play(pain, event.who.at);
        }
    }
    /// The sound is as long as the swelling, and is hurried to fit the shorter fuse of a dead one.
    void operator()(const FuseLit& event) const {
        Sound::Nuance nuance = from(world, event.who.at);
        nuance.gain *= 0.6F;
        nuance.pitch = world.horde.find(event.who.id) ? 1 : 1.6F;
        scape.sound_.play("windup_toad", nuance);
    }
    void operator()(const ToadBurst& event) const {
        Sound::Nuance nuance = from(world, event.who.at);
        nuance.gain *= 0.55F;
        scape.sound_.play("toad_burst", nuance);
    }
    void operator()(const MonsterDied& event) const {
        if (const content::Breed& breed = world.breed(event.who.breed); is_boss(event.who)) {
            play("tiger_death");
        } else if (breed.elite()) {
            cry(event.who, Cry::death, "named_death");
        } else if (breed.conjured) {
            play(end_of(breed), event.who.at);
        } else if (!is_toad(world, event.who.breed)) {
            Sound::Nuance nuance = from(world, event.who.at);
            nuance.pitch = 1.08F - 0.12F * static_cast<float>(breed.rank);  // The bigger, the deeper.
            scape.sound_.play("die_" + breed.voice, nuance);
        }
    }
    void operator()(const WeaponFired& event) const { play(look_of(world, event.weapon).fired, world.player.position); }
    void operator()(const BlowLanded& event) const { play(look_of(world, event.weapon).landed, event.at); }
    void operator()(const ChestOpened& event) const {
        play(is_evolution(world, event.prize) ? "evolution" : "chest_open");
    }
    void operator()(const JarBroken& event) const { play("jar_break", event.at); }
    void operator()(const Blessed& /*event*/) const { play("blessing"); }
    void operator()(const GiftWoke& /*event*/) const {
        switch (world.hero().gift) {
            case content::Gift::trance: play("trance_begins"); break;
            case content::Gift::ward: play("ward_rises"); break;
            default: play("ambush_sprung"); break;
        }
    }
    void operator()(const WardBroke& /*event*/) const { play("ward_breaks"); }
    void operator()(const Dashed& /*event*/) const { play("dash"); }
    void operator()(const PlayerHurt& event) const {
        scape.sound_.play(figure().hurt_cry, {.pitch = figure().pitch});
        if (event.slowed) {
            const auto& moves = world.breed(event.by.breed).moves;
            const bool frost = std::ranges::count(moves, content::Element::frost, &content::MoveDef::element) > 0;
            play(frost ? "frost_hit" : "chill");
        }
    }
    void operator()(const PlayerDied& /*event*/) const {
        scape.sound_.play(figure().death_cry, {.pitch = figure().pitch});
    }
    /// Gems taken in a row climb the music's five-note scale.
    void operator()(const GemTaken& /*event*/) const {
        constexpr std::array scale{1.0F, 1.189F, 1.335F, 1.498F, 1.782F, 2.0F};
        scape.gem_streak_ = world.now() - scape.last_gem_ < one_second / 2 ? scape.gem_streak_ + 1 : 0;
        scape.last_gem_ = world.now();
        scape.sound_.play("gem", {.pitch = scale.at(static_cast<std::size_t>(scape.gem_streak_ / 2) % scale.size())});
    }
    void operator()(const Healed& /*event*/) const { play("potion"); }
    void operator()(const auto& /*event*/) const {}
};

/// Now and then one of the horde cries out: a named one, if there is any.
void Soundscape::mutter(const World& world) {
    if (world.now() < next_voice_ || !entrances_.empty()) {
        return;
    }
    next_voice_ = world.now() + from_seconds(random_.between(3.5F, 8));
    const std::vector<Index> rows = callers(world);
    if (rows.empty()) {
        return;
    }
    const Monster who = world.monster(rows[random_.below(rows.size())]);
    if (const content::Breed& breed = sounds_like(world.content.bestiary, who.breed); breed.rank == Rank::named) {
        Listener{*this, world}.cry(who, Cry::call);
    } else {
        sound_.play(breed.rank == Rank::boss ? "tiger_growl" : "voice_" + breed.voice, from(world, who.at));
    }
}

void Soundscape::follow(const World& world, bool footstep) {
    for (Ration ration; const Event& event : world.events) {
        if (ration.admits(world, event)) {
            std::visit(Listener{*this, world}, event);
        }
    }
    if (!entrances_.empty() && world.now() >= entrances_.front().due) {
        if (const std::optional<Index> row = world.horde.find(entrances_.front().who)) {
            Listener{*this, world}.cry(world.monster(*row), Cry::entrance);
        }
        entrances_.erase(entrances_.begin());
        next_voice_ = std::max(next_voice_, world.now() + 3 * one_second);
    }
    mutter(world);
    const float chill = world.sorcery.afflictions.chill;
    if (const std::optional<float> pitch = creeping(std::exchange(chill_, chill), chill)) {
        sound_.play("chill_creeps", {.pitch = *pitch});
    }
    if (footstep) {
        const content::Surface surface = world.terrain.surfaces().at(world.player.position);
        sound_.play(world.ground.look->steps.at(static_cast<std::size_t>(surface)));
    }
    if (world.can_dash() && !could_dash_) {
        sound_.play("dash_ready");
    }
    could_dash_ = world.can_dash();
    if (world.near_death() && world.now() >= next_heartbeat_) {
        next_heartbeat_ = world.now() + one_second * 4 / 5;
        sound_.play("heartbeat");
    }
    const float crowd = saturate(static_cast<float>(world.horde.size()) / 110);
    const float lateness = saturate(to_seconds(world.now()) / 300) * 0.45F;
    danger_ = mix(danger_, world.elites.empty() ? saturate(crowd * 0.75F + lateness) : 1, 0.01F);
}

Sound::Music Soundscape::music(const World& world) const {
    if (world.over()) {
        return {};
    }
    if (const Elite* boss = world.boss()) {
        const auto phases = static_cast<float>(world.content.bestiary.boss.phases.size());
        return {"boss", static_cast<float>(boss->mind.phase) / std::max(1.0F, phases - 1)};
    }
    return {"field", danger_};
}

}  // namespace gwimun::view
