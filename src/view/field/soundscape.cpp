#include "view/field/soundscape.hpp"

#include "field/toads.hpp"

namespace gwimun::view {
namespace {

using content::Motion;
using content::MoveKind;
using content::Rank;
using namespace field;

Sound::Nuance from(const World& world, Vec2 at) {
    const Vec2 offset = at - world.player.position;
    return {.pan = std::clamp(offset.x / view_size.x * 1.6F, -0.8F, 0.8F),
            .gain = mix(1, 0.4F, saturate(length(offset) / 1100))};
}

}  // namespace

struct Soundscape::Listener {
    Soundscape& scape;
    const World& world;

    void play(std::string_view name) const { scape.sound_.play(name); }
    void play(std::string_view name, Vec2 at) const { scape.sound_.play(name, from(world, at)); }
    bool is_boss(const Monster& who) const { return world.breed(who.breed).rank == Rank::boss; }
    const content::MoveDef& move(const Monster& who, Index index) const { return world.breed(who.breed).moves[index]; }

    void operator()(const Spawned& event) const {
        if (world.breed(event.who.breed).elite()) {
            play(is_boss(event.who) ? "tiger_arrive" : "named_warning");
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
    void operator()(const WoundUp& event) const { play(is_boss(event.who) ? "tiger_growl" : "windup", event.who.at); }
    void operator()(const Attacked& event) const {
        const content::MoveDef& def = move(event.who, event.move);
        if (def.kind != MoveKind::volley) {
            play(def.kind == MoveKind::pounce ? "tiger_leap" : "tiger_roar", event.who.at);
        } else if (def.arc_degrees >= 360) {
            play("flame_ring", event.who.at);
        }
    }
    void operator()(const ShotFired& event) const {
        play(is_boss(event.who) ? "tiger_fireball" : "flame_shot", event.who.at);
    }
    void operator()(const MarkLanded& event) const {
        play(move(event.who, event.move).kind == MoveKind::pounce ? "tiger_land" : "fire_fall", event.who.at);
    }
    void operator()(const BossLanded& event) const { play("tiger_land", event.who.at); }
    void operator()(const BossRoared& /*event*/) const { play("tiger_roar"); }
    void operator()(const PhaseBegan& event) const { play(is_boss(event.who) ? "tiger_roar" : "named_rage"); }
    void operator()(const MonsterHurt& event) const { play(event.critical ? "hit_critical" : "hit", event.who.at); }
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
        if (const content::Breed& breed = world.breed(event.who.breed); breed.elite()) {
            play(is_boss(event.who) ? "tiger_death" : "named_death");
        } else if (!is_toad(world, event.who.breed)) {
            Sound::Nuance nuance = from(world, event.who.at);
            nuance.pitch = 1.08F - 0.12F * static_cast<float>(breed.rank);  // The bigger, the deeper.
            scape.sound_.play("die_" + breed.voice, nuance);
        }
    }
    void operator()(const WeaponFired& event) const {
        switch (world.content.arsenal.weapons[event.weapon].motion) {
            case Motion::seek: play("talisman"); break;
            case Motion::gust: play("fan"); break;
            case Motion::orbit: play("dokkaebi_fire"); break;
            case Motion::pool: play("water_throw"); break;
            default: break;  // These sound with each blow.
        }
    }
    void operator()(const BlowLanded& event) const {
        switch (world.content.arsenal.weapons[event.weapon].motion) {
            case Motion::cleave: play("jakdu"); break;
            case Motion::pulse: play("moktak"); break;
            default: play("water_splash", event.at); break;
        }
    }
    void operator()(const Dashed& /*event*/) const { play("dash"); }
    void operator()(const PlayerHurt& event) const {
        play("hurt");
        if (event.slowed) {
            play("chill");
        }
    }
    void operator()(const PlayerDied& /*event*/) const { play("player_death"); }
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
    if (world.now() < next_voice_ || world.horde.size() == 0) {
        return;
    }
    next_voice_ = world.now() + from_seconds(random_.between(3.5F, 8));
    const Index row = world.elites.empty() ? static_cast<Index>(random_.below(world.horde.size()))
                                           : *world.horde.find(world.elites[random_.below(world.elites.size())].id);
    if (const content::Breed& breed = world.breed_at(row); !breed.voice.empty()) {
        Sound::Nuance nuance = from(world, world.horde.position[row]);
        nuance.pitch = breed.elite() ? 0.78F : 1;
        nuance.gain *= breed.elite() ? 1.8F : 1;
        sound_.play("voice_" + breed.voice, nuance);
    }
}

void Soundscape::follow(const World& world, bool footstep) {
    for (const Event& event : world.events) {
        std::visit(Listener{*this, world}, event);
    }
    mutter(world);
    if (footstep) {
        const content::Surface surface = world.terrain.surfaces().at(world.player.position);
        const char* on_land = surface == content::Surface::grass ? "step_grass" : "step_dirt";
        sound_.play(surface == content::Surface::water ? "step_water" : on_land);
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
