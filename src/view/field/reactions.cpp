#include "view/field/reactions.hpp"

#include "core/angle.hpp"
#include "field/toads.hpp"
#include "ui/theme.hpp"
#include "view/field/armoury.hpp"
#include "view/field/gift.hpp"
#include "view/field/parade.hpp"
#include "view/field/toads.hpp"

namespace gwimun::view {
namespace {

using content::Moment;
using content::Motion;
using content::Rank;
using namespace field;

constexpr Colour dust = rgb(0xB8A888);
constexpr Colour ink = rgb(0x140C18);

struct Reactions {
    const World& world;
    Particles& particles;
    Impacts& impacts;

    Vec2 player() const { return world.player.position; }
    float any_angle() const { return particles.random().between(0, 6.28F); }

    bool wet(Vec2 at) const { return world.terrain.surfaces().wet(at); }
    /// What is kicked up from the ground at a place.
    Colour kicked_up(Vec2 at) const { return wet(at) ? ripple : dust; }

    /// Water takes no stain, and ripples instead.
    void stain(Vec2 at, float size, float life, Colour colour) const {
        if (wet(at)) {
            particles.place(Mote::shockwave, at, {size * 0.3F, size * 1.3F}, 0.7F, ripple.faded(0.4F));
        } else {
            particles.place(Mote::stain, at, {size, size}, life, colour, any_angle());
        }
    }

    void heavy_landing(Vec2 at, float radius) const {
        impacts.trigger(Moment::pounce_lands);
        stain(at, radius * 2, 9, ink.faded(0.3F));
        particles.place(Mote::shockwave, at, {radius, radius * 2.6F}, 0.35F);
        // It billows from around the paws, so that it does not hide the beast.
        constexpr int puffs = 18;
        for (int i = 0; i < puffs; ++i) {
            const Vec2 round = direction(360.0F / puffs * static_cast<float>(i));
            const Vec2 way{round.x, round.y * 0.6F};
            const Colour colour = mix(kicked_up(at), Colour{}, 0.3F).faded(round.y < 0 ? 0.5F : 0.95F);
            particles.spray(at + way * radius, {.mote = Mote::smoke,
                                                .count = 2,
                                                .colour = colour,
                                                .size = 120,
                                                .speed = 520,
                                                .life = 1.3F,
                                                .way = way,
                                                .gravity = -110,
                                                .growth = 110});
        }
    }

    void roar(const Monster& who) const {
        impacts.trigger(Moment::named_entrance);
        particles.place(Mote::shockwave, who.at, {200, 2200}, 0.9F, world.breed(who.breed).colour);
    }

    void eruption(Vec2 at, Colour colour, float size) const {
        particles.place(Mote::shockwave, at, {size * 0.3F, size * 3}, 0.6F, colour);
        particles.place(Mote::flash, at + chest, {size * 2, size * 3}, 0.6F, colour.faded(0.7F));
        particles.spray(at + chest, {Mote::spark, 26, colour, 46, size * 5, 0.6F});
        particles.spray(
            at + chest,
            {.mote = Mote::ember, .count = 30, .colour = colour, .speed = size * 3, .life = 1.6F, .gravity = -260});
    }

    void operator()(const Spawned& event) const {
        const Rank rank = world.breed(event.who.breed).rank;
        if (rank == Rank::named || rank == Rank::boss) {
            impacts.trigger(rank == Rank::boss ? Moment::boss_entrance : Moment::named_entrance);
        }
    }

    void operator()(const Rushed& event) const {
        if (world.view().contains(event.who.at)) {
            particles.spray(event.who.at, {.mote = Mote::dust,
                                           .count = 2,
                                           .colour = kicked_up(event.who.at).faded(0.5F),
                                           .size = 44,
                                           .speed = 70,
                                           .growth = 60});
        }
    }

    void operator()(const Attacked& event) const {
        const content::MoveDef& move = world.breed(event.who.breed).moves[event.move];
        if (move.kind == content::MoveKind::roar) {
            roar(event.who);
        } else if (move.kind == content::MoveKind::volley && move.arc_degrees >= 360) {
            particles.place(Mote::shockwave, event.who.at + chest, {80, 420}, 0.35F, hostile);
        }
    }

    void operator()(const MarkLanded& event) const {
        const content::MoveDef& move = world.breed(event.who.breed).moves[event.move];
        const Vec2 at = event.who.at;
        if (move.kind == content::MoveKind::pounce) {
            heavy_landing(at, move.radius);
            return;
        }
        impacts.trigger(Moment::fire_lands);
        stain(at, move.radius * 2.3F, 9, ink.faded(0.7F));
        particles.place(Mote::shockwave, at, {move.radius, move.radius * 2.6F}, 0.35F, hostile);
        particles.place(Mote::burst, at, {move.radius * 2.1F, move.radius * 2.1F}, 0.33F, {}, any_angle());
        particles.spray(
            at, {.mote = Mote::ember, .count = 8, .colour = hostile, .speed = 420, .life = 0.9F, .gravity = -200});
    }

    void operator()(const BossLanded& event) const {
        heavy_landing(event.who.at, world.breed(event.who.breed).stats.radius * 1.7F);
    }

    void operator()(const BossRoared& event) const { roar(event.who); }

    void operator()(const PhaseBegan& event) const {
        const bool boss = world.breed(event.who.breed).rank == Rank::boss;
        impacts.trigger(boss ? Moment::boss_phase : Moment::fire_lands);
        eruption(event.who.at, hostile, boss ? 420 : 170);
    }

    void operator()(const MonsterHurt& event) const {
        const float girth = world.breed(event.who.breed).stats.radius;
        const Vec2 at = event.who.at + chest * (0.6F + girth / 70) - event.push * (girth / 2);
        const float size = event.critical ? 104 : 62;
        particles.place(Mote::hit, at, {size, size}, 0.15F, event.critical ? ui::gold : Colour{}, any_angle());
        particles.spray(at, {Mote::spark, event.critical ? 5 : 2, rgb(0xFFE8B0), 24, 520, 0.22F, event.push});
    }

    void operator()(const ToadBurst& event) const {
        show_blast(world, event.who.at, particles);
        if (within(event.who.at, player(), 3 * world.content.bestiary.toad.blast_radius)) {
            impacts.trigger(Moment::fire_lands);
        }
    }

    void operator()(const MonsterDied& event) const {
        const content::Breed& breed = world.breed(event.who.breed);
        if (is_toad(world, event.who.breed) || breed.conjured || breed.rank == Rank::named) {
            return;
        }
        const Vec2 at = event.who.at;
        const float size = breed.stats.radius * 2.6F;
        stain(at, size, 7, mix(breed.colour, ink, 0.86F).faded(0.6F));
        particles.place(Mote::soul, at + chest / 2, {size * 0.7F, size * 0.7F}, 0.55F, breed.colour);
        particles.spray(at + chest, {.mote = Mote::drop,
                                     .count = 5,
                                     .colour = mix(breed.colour, ink, 0.6F),
                                     .size = 11,
                                     .speed = 340,
                                     .life = 0.45F,
                                     .gravity = 700});
        particles.spray(at + chest, {.mote = Mote::smoke,
                                     .count = 2,
                                     .colour = ink.faded(0.55F),
                                     .size = size * 0.7F,
                                     .speed = 80,
                                     .life = 0.7F,
                                     .gravity = -120,
                                     .growth = 50});
        if (breed.rank == Rank::boss) {
            impacts.trigger(Moment::boss_death);
            const Colour light = breed.colour.faded(0.35F);  // Its fall must show.
            eruption(at, light, size * 1.5F);
            particles.place(Mote::beam, at, {size * 1.5F, size * 1.9F}, 1.3F, light);
            particles.spray(at + chest, {.mote = Mote::petal,
                                         .count = 36,
                                         .colour = ui::gold,
                                         .size = 18,
                                         .speed = 800,
                                         .life = 1.9F,
                                         .gravity = 160});
        }
    }

    void operator()(const WeaponFired& event) const {
        if (world.content.arsenal.weapons[event.weapon].motion != Motion::trail) {
            impacts.trigger(Moment::fire, -event.aim);
        }
    }

    void operator()(const BlowLanded& event) const { show_landing(world, event, particles); }

    void operator()(const ChestOpened& event) const {
        particles.place(Mote::beam, event.at, {130, 190}, 1.1F, ui::gold);
        eruption(event.at, ui::gold, 150);
    }

    void operator()(const JarBroken& event) const {
        particles.spray(event.at + chest / 2,
                        {.mote = Mote::splinter, .count = 10, .size = 24, .speed = 420, .life = 0.6F, .gravity = 700});
        if (event.spoil == content::Spoil::gathering) {
            particles.place(Mote::shockwave, event.at, {100, 1800}, 0.7F, ui::jade);
        }
    }

    void operator()(const Blessed& event) const { eruption(event.at, ui::jade, 130); }

    void operator()(const GiftWoke& event) const {
        const Colour colour = gift_colour(world);
        particles.place(Mote::shockwave, event.at, {60, 300}, 0.45F, colour);
        particles.spray(event.at + chest, {Mote::spark, 10, colour, 34, 380, 0.45F});
    }

    void operator()(const WardBroke& event) const {
        const Colour colour = gift_colour(world);
        impacts.trigger(Moment::pounce_lands);
        particles.place(Mote::toll, event.at, {140, world.hero().reach * 2}, 0.45F, colour);
        particles.spray(event.at + chest, {Mote::shard, 18, colour, 30, 620, 0.6F});
    }

    void operator()(const Dashed& event) const {
        impacts.trigger(Moment::dash, event.way);
        particles.spray(event.from, {.mote = Mote::dust,
                                     .count = 5,
                                     .colour = kicked_up(event.from).faded(0.7F),
                                     .size = 50,
                                     .speed = 240,
                                     .life = 0.5F,
                                     .way = -event.way,
                                     .growth = 70});
        particles.spray(event.from + chest, {.mote = Mote::petal,
                                             .count = 6,
                                             .colour = rgb(0xFFC8D0),
                                             .size = 14,
                                             .speed = 420,
                                             .life = 0.9F,
                                             .way = event.way,
                                             .gravity = 120});
    }

    void operator()(const PlayerHurt& event) const {
        const Vec2 away = unit(player() - event.by.at);
        impacts.trigger(Moment::hurt, away);
        particles.spray(player() + chest, {.mote = Mote::drop,
                                           .count = 12,
                                           .colour = rgb(0xD01820),
                                           .size = 13,
                                           .speed = 520,
                                           .life = 0.5F,
                                           .way = away,
                                           .gravity = 800});
        if (event.slowed) {
            particles.spray(player() + chest, {Mote::spark, 10, ripple, 22, 260, 0.6F});
        }
    }

    void operator()(const PlayerDied& /*event*/) const {
        impacts.trigger(Moment::death);
        particles.place(Mote::soul, player() + chest * 1.6F, {70, 110}, 1.6F, ui::bone);
    }

    void operator()(const GemTaken& /*event*/) const {
        particles.spray(player() + chest, {.mote = Mote::ember,
                                           .count = 2,
                                           .colour = ui::jade,
                                           .size = 11,
                                           .speed = 190,
                                           .life = 0.45F,
                                           .gravity = -300});
    }

    void operator()(const Healed& /*event*/) const {
        particles.place(Mote::shockwave, player(), {60, 240}, 0.5F, ui::jade);
        particles.spray(
            player() + chest,
            {.mote = Mote::petal, .count = 16, .colour = rgb(0xA0FFC0), .speed = 300, .life = 1.2F, .gravity = -240});
    }

    void operator()(const CardPicked& /*event*/) const {
        particles.place(Mote::beam, player(), {110, 150}, 0.7F, ui::gold);
        eruption(player(), ui::gold, 110);
    }

    void operator()(const auto& /*event*/) const {}
};

}  // namespace

void show_events(const World& world, Particles& particles, Impacts& impacts) {
    for (Ration ration; const Event& event : world.events) {
        if (ration.admits(world, event)) {
            std::visit(Reactions{world, particles, impacts}, event);
        }
    }
}

void show_footstep(const World& world, Particles& particles, Impacts& impacts) {
    const Vec2 at = world.player.position;
    impacts.trigger(Moment::step);
    if (world.terrain.surfaces().wet(at)) {
        particles.place(Mote::shockwave, at, {24, 110}, 0.7F, ripple.faded(0.5F));
    } else {
        particles.spray(at, {.mote = Mote::dust,
                             .colour = dust.faded(0.4F),
                             .size = 24,
                             .speed = 60,
                             .life = 0.5F,
                             .way = -world.player.facing,
                             .growth = 44});
    }
}

}  // namespace gwimun::view
