#include "view/field/creatures.hpp"

#include "field/toads.hpp"
#include "view/field/elements.hpp"
#include "view/field/tiger.hpp"
#include "view/field/toads.hpp"
#include "view/impacts.hpp"

namespace gwimun::view {
namespace {

using content::MoveKind;
using content::Rank;
using field::Gait;

constexpr float strike_seconds = 0.3F;
constexpr float roar_seconds = 1.3F;
constexpr float landing_seconds = 0.4F;
constexpr float creature_lit = 0.6F;  // They keep some light of their own, to stand out from the ground.
constexpr float named_lit = 0.25F;    // Or their own aura would dye them the colour of all around.

float corpse_seconds(const content::Breed& breed) {
    if (breed.rank == Rank::boss) {
        return 1e9F;
    }
    return breed.rank == Rank::named || breed.rooted() ? 1.1F : 0.3F;
}

constexpr std::size_t most_corpses = 160;
constexpr float shadowless_zoom = 1.3F;  // From here on the crowd hides its own shadows, which cost as much as it does.

/// Beyond this, the Parade's ordinary monsters have no Look of their own, and are drawn from the horde alone.
bool is_followed(const field::World& world, Index row) {
    return !world.config.parade ||
           Rect::around(world.player.position, field::view_size).contains(world.horde.position[row]) ||
           world.breed_at(row).rank >= Rank::named;
}

/// 1 inside the view, falling to 0 just outside, so that a wider window shows no more of the horde.
float in_sight(const Scene& scene, Vec2 at, float size) {
    const Rect sight = Rect::around(scene.player(), scene.world.view().size);
    return saturate(2 - 2 * distance(clamp(at, sight.corner, sight.end()), at) / size);
}

}  // namespace

Creatures::Creatures(const content::Content& content, const gfx::Atlas& atlas) : content_(content) {
    for (const content::Breed& breed : content.bestiary.breeds) {
        clips_.push_back(
            {&atlas[breed.sprite + "/move"], &atlas[breed.sprite + "/windup"], &atlas[breed.sprite + "/strike"]});
    }
}

Creatures::Look& Creatures::look_of(Id id) {
    const auto [place, is_new] = looks_.try_emplace(id);
    if (is_new) {
        place->second.stride = Random{static_cast<std::uint64_t>(id)}.share();
        place->second.blink.configure(feel_settings(content_).blink);
        place->second.squash.configure(feel_settings(content_).squash);
    }
    return place->second;
}

void Creatures::land(Id id) {
    Look& look = look_of(id);
    look.since_landing = 0;
    look.squash.trigger(feel_settings(content_).presets.squash_dash);
}

void Creatures::react(const field::World& world, const combat::Sign& sign) {
    if (!world.horde.find(sign.origin.id)) {
        return;
    }
    Look& look = look_of(sign.origin.id);
    if (sign.what == combat::Sign::What::appeared) {
        look.age = 0;
    } else if (sign.what == combat::Sign::What::crashed) {
        land(sign.origin.id);
    } else if (sign.what == combat::Sign::What::landed) {
        look.since_attack = 0;
    }
}

void Creatures::react(const field::World& world, const field::Event& event) {
    if (const auto* sign = std::get_if<combat::Sign>(&event)) {
        react(world, *sign);
    } else if (const auto* hurt = std::get_if<field::MonsterHurt>(&event)) {
        const content::FlinchDef& flinch = content_.feel.effects->field_flinch;
        if (Look& look = look_of(hurt->who.id); look.since_hit >= flinch.gap && look.since_landing >= landing_seconds) {
            // The heavier it is, the less it gives.
            const content::Breed& breed = world.breed(hurt->who.breed);
            const float give = square(std::min(1.0F, breed.stats.push_taken));
            look.since_hit = 0;
            // The named are hit all the time, and must keep their colours.
            look.blink.trigger(
                {.a = mix(flinch.heavy_blink, flinch.light_blink, breed.elite() || breed.conjured ? 0 : give)});
            look.squash.trigger(mix(1, feel_settings(content_).presets.squash_hit, give));
        }
    } else if (const auto* attack = std::get_if<field::Attacked>(&event)) {
        Look& look = look_of(attack->who.id);
        look.since_attack = 0;
        const MoveKind kind = world.breed(attack->who.breed).moves[attack->move].kind;
        look.roaring = kind == MoveKind::roar || kind == MoveKind::rain;
    } else if (const auto* mark = std::get_if<field::MarkLanded>(&event)) {
        if (world.breed(mark->who.breed).moves[mark->move].kind == MoveKind::pounce && world.horde.find(mark->who.id)) {
            land(mark->who.id);
        }
    } else if (const auto* arrival = std::get_if<field::BossLanded>(&event)) {
        land(arrival->who.id);
    } else if (const auto* roar = std::get_if<field::BossRoared>(&event)) {
        Look& look = look_of(roar->who.id);
        look.since_attack = 0;
        look.roaring = true;
    } else if (const auto* touch = std::get_if<field::PlayerHurt>(&event)) {
        if (!world.breed(touch->by.breed).elite() && !is_toad(world, touch->by.breed)) {
            look_of(touch->by.id).since_attack = 0;
        }
    } else if (const auto* death = std::get_if<field::MonsterDied>(&event)) {
        const Look& look = look_of(death->who.id);
        const bool falls = world.breed(death->who.breed).rank == Rank::boss;
        if (!is_toad(world, death->who.breed) &&
            (corpses_.size() < most_corpses || world.breed(death->who.breed).rank >= Rank::named)) {
            corpses_.push_back({death->who, gfx::Heading::of(falls ? side_on(look.facing) : look.facing), look.wet});
        }
        looks_.erase(death->who.id);
    }
}

void Creatures::follow(const field::World& world) {
    for (const combat::Conjured& thing : world.sorcery.conjured) {
        if (!looks_.contains(thing.id)) {
            look_of(thing.id).age = 0;
        }
    }
    for (const field::Event& event : world.events) {
        react(world, event);
    }
    const field::Horde& horde = world.horde;
    if (world.config.parade) {
        constexpr float tiger_lies_for = 5;
        std::erase_if(corpses_, [](const Corpse& corpse) { return corpse.age > tiger_lies_for; });
        std::erase_if(looks_, [&](const auto& entry) {
            const std::optional<Index> row = horde.find(entry.first);
            return !row || !is_followed(world, *row);
        });
    }
    for (Index row = 0; row < horde.size(); ++row) {
        if (!is_followed(world, row)) {
            continue;
        }
        Look& look = look_of(horde.id[row]);
        const content::Breed& breed = world.breed_at(row);
        // It turns only for a clear change of way, or it would flicker between two headings.
        const Vec2 way = breed.elite() ? facing_of(world, row) : horde.heading[row];
        if (breed.rooted()) {
            look.facing = {quirk(horde.position[row]) * 2 - 1, 1};
        } else if (dot(look.facing, way) < 0.96F && look.since_landing >= landing_seconds) {
            look.facing = way;
        }
        look.wet = wetter(look.wet, world, horde.position[row]);
        const float pace = length(horde.moved[row]) * ticks_per_second / std::max(breed.stats.speed, 1.0F);
        look.stride += tick_seconds * std::clamp(pace, 0.45F, 2.0F);
    }
}

void Creatures::advance(feel::Seconds game_dt) {
    for (auto& [id, look] : looks_) {
        look.blink.advance(game_dt);
        look.squash.advance(game_dt);
        look.age += game_dt.count();
        look.since_hit += game_dt.count();
        look.since_attack += game_dt.count();
        look.since_landing += game_dt.count();
    }
    for (Corpse& corpse : corpses_) {
        corpse.age += game_dt.count();
    }
    std::erase_if(corpses_, [this](const Corpse& corpse) {
        return corpse.age >= corpse_seconds(content_.bestiary.breeds[corpse.who.breed]);
    });
}

std::optional<Rect> Creatures::observe(const field::World& world, feel::Observation& frame) {
    const auto found = still_blinking(looks_, observed_, [](const Look& look) { return look.blink.colour().a; });
    const std::optional<Index> row = found == looks_.end() ? std::nullopt : world.horde.find(found->first);
    if (!row) {
        return std::nullopt;
    }
    frame.enemy_blink = found->second.blink.colour().a;
    if (const feel::Vec2 scale = found->second.squash.scale(); std::abs(scale.x - 1) > std::abs(frame.scale.x - 1)) {
        frame.scale = scale;
    }
    return clips_[world.horde.breed[*row]].move->still().bounds.moved(world.horde.position[*row]);
}

std::optional<Vec2> Creatures::fallen_boss() const {
    const auto boss =
        std::ranges::find(corpses_, content_.bestiary.boss_breed(), [](const Corpse& one) { return one.who.breed; });
    return boss == corpses_.end() ? std::nullopt : std::optional{boss->who.at};
}

const gfx::Frame& Creatures::ordinary_frame(const Scene& scene, Index row, const Look& look, int heading) const {
    const field::Horde& horde = scene.world.horde;
    const Clips& clips = clips_[horde.breed[row]];
    const content::RushDef& rush = scene.world.breed_at(row).manner.rush;
    const Gait gait = horde.gait[row];
    if (look.since_attack < strike_seconds) {
        return clips.strike->once(look.since_attack / strike_seconds, heading);
    }
    if (gait != Gait::winding_up && gait != Gait::rushing) {
        return clips.move->looped(look.stride, heading);
    }
    const Time lasts = std::max(one_tick, gait == Gait::rushing ? rush.lasts : rush.windup);
    const float progress = saturate(1 + scene.since(horde.gait_ends[row]) / to_seconds(lasts));
    if (rush.cooldown > 0) {
        return (gait == Gait::rushing ? clips.strike : clips.windup)->once(progress, heading);
    }
    // One that only ever rushes does it with its walk: a quarter of the cycle to gather itself, the rest to go.
    return clips.move->once(gait == Gait::rushing ? mix(0.25F, 1, progress) : square(progress) * 0.25F, heading);
}

const gfx::Frame& Creatures::elite_frame(const Scene& scene, const Guise& guise, const Look& look, int heading) const {
    const field::World& world = scene.world;
    const content::Breed& breed = guise.breed;
    const Clips& clips = clips_[world.horde.breed[guise.row]];
    const field::Elite& elite = guise.elite;
    const auto model = looks_.find(elite.id);
    const float since_attack = (model == looks_.end() ? look : model->second).since_attack;
    const auto own_clip = [&](const char* name) -> const gfx::Sprite& {
        return scene.graphics.atlas[breed.sprite + name];
    };
    const bool boss = breed.rank == Rank::boss;
    if (boss && elite.mind.leap.airborne(world.now())) {
        return own_clip("/leap").once(elite.mind.leap.progress(world.now()), heading);
    }
    if (boss && look.since_landing < landing_seconds) {
        return own_clip("/leap").once(1, heading);
    }
    if (const std::optional<WindUp> wind = winding_up(scene, guise)) {
        return clips.windup->once(wind->progress, heading);
    }
    if (boss && look.roaring && since_attack < roar_seconds) {
        return own_clip("/roar").once(since_attack * 2, heading);
    }
    if (since_attack < strike_seconds) {
        return clips.strike->once(since_attack / strike_seconds, heading);
    }
    return (boss && !elite.approaching ? own_clip("/idle") : *clips.move).looped(look.stride, heading);
}

Standing Creatures::fallen(const Scene& scene, const Corpse& corpse) const {
    const content::Breed& breed = scene.world.breed(corpse.who.breed);
    const auto [heading, mirror] = corpse.heading;
    if (breed.rank == Rank::boss) {
        const gfx::Sprite& death = scene.graphics.atlas[breed.sprite + "/death"];
        const Colour flash = Colour{} * (scene.preferences.no_flashes ? 0 : saturate(0.5F - corpse.age * 3));
        return {.frame = &death.once(corpse.age / 1.2F, heading),
                .pose = {corpse.who.at, Vec2{mirror, 1}},
                .style = {.lit = creature_lit, .flash = flash},
                .shadow = breed.stats.radius,
                .role = Standing::Role::named,
                .wet = corpse.wet};
    }
    const float gone = corpse.age / corpse_seconds(breed);
    if (breed.rank == Rank::named || breed.rooted()) {
        Standing body{.frame = &clips_[corpse.who.breed].windup->once(1, heading),
                      .pose = {corpse.who.at, Vec2{mirror, 1}},
                      .style = {.tint = breed.tint, .lit = breed.rooted() ? creature_lit : named_lit},
                      .role = breed.rooted() ? Standing::Role::other : Standing::Role::named};
        act_death(breed.rooted() ? content::Element::wood : element_of(breed), gone, body);
        body.style.flash = body.style.flash * (scene.preferences.no_flashes ? saturate(gone * 3) : 1);
        return body;
    }
    // It burns out in its own colour, drawn upward like a flame.
    const Colour flash =
        mix(Colour{}, breed.colour, saturate(0.45F + gone * 4)) * (scene.preferences.no_flashes ? gone / 2 : 0.6F);
    return {&clips_[corpse.who.breed].windup->frame(0, heading),
            {corpse.who.at, Vec2{mirror * (1 - square(gone) * 0.85F), 1 + square(gone) * 0.45F}},
            {.tint = Colour{}.faded(1 - square(gone)), .lit = creature_lit, .additive = gone, .flash = flash}};
}

Standing Creatures::living(const Scene& scene, Index row, const Look& look, float opacity) const {
    const field::World& world = scene.world;
    const std::optional<Guise> guise = guise_of(world, row);
    const content::Breed& breed = guise ? guise->breed : world.breed_at(row);
    const bool named = breed.rank == Rank::named;
    const auto [heading, mirror] = gfx::Heading::of(look.facing);
    const feel::Vec2 squash = look.squash.scale();
    const feel::Colour blink = look.blink.colour();
    Standing body{
        .frame = guise ? &elite_frame(scene, *guise, look, heading) : &ordinary_frame(scene, row, look, heading),
        .pose = {scene.monster(row), Vec2{squash.x * mirror, squash.y}},
        .style = {.tint = breed.tint.faded(opacity),
                  .lit = guise ? named_lit : creature_lit,
                  .flash = {blink.r, blink.g, blink.b}},
        .shadow = breed.stats.radius * 1.15F,
        .role = guise ? Standing::Role::named : Standing::Role::threat,
        .wet = look.wet,
        .floats = breed.manner.glides && breed.rank != Rank::boss};
    if (const field::Fuse* fuse = fuse_of(world, world.horde.id[row])) {
        swell(scene, *fuse, body);
    }
    if (guise && combat::rages(guise->elite.mind, breed)) {
        body.style.flash.r += 0.12F + 0.08F * std::sin(scene.seconds * 12.6F);
    }
    if (guise && named) {
        act_out(scene, *guise, heading, look.age, body);
    } else if (guise) {
        act_tiger(scene, *guise, heading, body);
    } else if (breed.rooted()) {
        act_rooted(look.age, look.since_hit, body);
        body.role = Standing::Role::screen;
    }
    return body;
}

void Creatures::add_bodies(const Scene& scene, const Scenery& scenery, std::vector<Standing>& standing) const {
    const field::World& world = scene.world;
    const Rect nearly_seen = world.view().grown(600);
    Look plain;
    for (Index row = 0; row < world.horde.size(); ++row) {
        if (!nearly_seen.contains(world.horde.position[row])) {
            continue;
        }
        const Vec2 at = scene.monster(row);
        const content::Breed& breed = world.breed_at(row);
        float opacity = in_sight(scene, at, height(world.horde.breed[row])) * scene.night;
        const bool followed = is_followed(world, row);
        const auto found = followed ? looks_.find(world.horde.id[row]) : looks_.end();
        if (opacity == 0 || (followed && found == looks_.end())) {
            continue;
        }
        plain.facing = world.horde.heading[row];
        plain.stride = scene.seconds + Random{static_cast<std::uint64_t>(world.horde.id[row])}.share();
        plain.wet = !followed && world.terrain.surfaces().wet(at) ? 1 : 0;
        const Look& look = followed ? found->second : plain;
        if (breed.manner.fades && world.horde.gait[row] == Gait::walking) {
            const float near_player = saturate((460 - distance(at, scene.player())) / 160);
            opacity *= mix(0.3F, 1, std::max({followed ? scenery.lamplight(at) : 0, near_player, 1 - look.since_hit}));
        }
        Standing& body = standing.emplace_back(living(scene, row, look, opacity));
        body.role = followed ? body.role : Standing::Role::other;
        body.shadow = world.parade.zoom > shadowless_zoom && breed.rank < Rank::named ? 0 : body.shadow;
    }
    for (const Corpse& corpse : corpses_) {
        standing.push_back(fallen(scene, corpse));
    }
}

}  // namespace gwimun::view
