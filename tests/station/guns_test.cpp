// What sets each gun apart, and how a hit becomes a number.
#include <gtest/gtest.h>

#include "content/feel_effects.hpp"
#include "station/guns.hpp"
#include "station/harm.hpp"
#include "station/hit_zones.hpp"
#include "station/precinct.hpp"

namespace gwimun::test {
namespace {

using content::HitZone;
using content::Rank;

/// The empty garage, looking east along it.
class StationGuns : public testing::Test, public Precinct {
protected:
    StationGuns() { stand(lane(0)); }

    static Vec3 lane(float metres) { return in("garage", 1 + metres, 7); }
    content::GunDef& def(Gun gun) { return rules.guns.at(slot(gun)); }

    /// One shot with no spread. Returns the damage that it did to `id`.
    int shoot(Gun gun, Id id, std::size_t part = trunk_part) {
        def(gun).hip_spread = 0;
        arm(gun);
        forget_events();
        look_at(capsule(world, actor(id), part).middle());
        tick(pressing(Action::fire));
        return damage_to(id);
    }

    float degrees_off(const BulletFlew& bullet) const {
        const Vec3 way = unit(bullet.to - bullet.from);
        return degrees_of({dot(way, look.forward()), length(cross(way, look.forward()))});
    }
};

int rounded(double damage) { return static_cast<int>(std::lround(damage)); }

TEST_F(StationGuns, ThePistolIsDrawnSoonestAndItsFirstShotIsTrue) {
    for (const Gun gun : content::all_guns) {
        arm(gun == Gun::pistol ? Gun::rifle : Gun::pistol);
        player.inventory[item_of(gun)] = player.combat.magazines.at(slot(gun)) = 1;
        forget_events();
        Input input = pressing(Action::fire);
        input.select = gun;
        for (int ticks = 0; ticks < 600 && count<GunFired>() == 0; ++ticks) {
            tick(input);
        }
        ASSERT_EQ(count<GunFired>(), 1);
        EXPECT_NEAR(to_seconds(all<GunFired>()[0].time - all<GunDrawn>()[0].time), to_seconds(def(gun).draw), 0.02);
        EXPECT_LE(def(Gun::pistol).draw, def(gun).draw);
    }
    arm(Gun::pistol);
    run(1, holding({Action::aim}));
    forget_events();
    Input aimed = holding({Action::aim, Action::fire});
    aimed.pressed.set(Action::fire);
    run(1, aimed);
    ASSERT_EQ(count<BulletFlew>(), 1) << "holding the trigger fires no more";
    EXPECT_LE(degrees_off(all<BulletFlew>()[0]), def(Gun::pistol).aimed_spread + 0.01F);
}

TEST_F(StationGuns, TheRiflesKickFollowsItsPatternEveryTimeAndRecovers) {
    arm(Gun::rifle);
    const content::GunDef& rifle = def(Gun::rifle);
    for (int burst = 0; burst < 2; ++burst) {
        forget_events();
        ASSERT_TRUE(run_until(2, [&] { return count<GunFired>() == 6; }, pressing(Action::fire)));
        Look climbed;
        for (std::size_t shot = 0; shot < 6; ++shot) {
            climbed = climbed + rifle.recoil.at(shot);
        }
        EXPECT_FLOAT_EQ(player.combat.recoil.pitch, climbed.pitch);
        EXPECT_FLOAT_EQ(player.combat.recoil.yaw, climbed.yaw);
        EXPECT_NEAR(spread_degrees(world), rifle.hip_spread + std::min(rifle.most_bloom, 6 * rifle.bloom), 0.001);
        run(3);
        EXPECT_EQ(player.combat.recoil.pitch, 0);
        EXPECT_EQ(spread_degrees(world), rifle.hip_spread);
    }
}

TEST_F(StationGuns, EveryPelletFallsInTheConeThatTheCrosshairShows) {
    float widest = 0;
    for (int shot = 0; shot < 20; ++shot) {
        arm(Gun::shotgun);
        tick(pressing(Action::fire));
    }
    ASSERT_EQ(count<BulletFlew>(), 20 * def(Gun::shotgun).pellets);
    for (const BulletFlew& pellet : all<BulletFlew>()) {
        widest = std::max(widest, degrees_off(pellet));
    }
    EXPECT_LE(widest, spread_degrees(world) + 0.01F);
    EXPECT_GT(widest, spread_degrees(world) * 0.9F);
}

TEST_F(StationGuns, TheShotgunsPelletsAreSummedBeforeRounding) {
    const Id post = add_post(lane(3), "dokkaebi_high");
    const content::GunDef& gun = def(Gun::shotgun);
    const int defence = rules.monsters.of(Rank::high).defence;
    EXPECT_EQ(shoot(Gun::shotgun, post), rounded(gun.damage * gun.pellets * 100.0 / (100 + defence)));
    EXPECT_EQ(count<ActorHurt>(), 1);
}

TEST_F(StationGuns, TheShotgunLoadsShellByShellUntilItIsFired) {
    arm(Gun::shotgun, 20);
    player.combat.magazines.at(slot(Gun::shotgun)) = 0;
    ASSERT_TRUE(run_until(5, [&] { return player.combat.loaded() == 1; }, pressing(Action::reload)));
    const Time first = world.now();
    ASSERT_TRUE(run_until(5, [&] { return player.combat.loaded() == 2; }));
    EXPECT_NEAR(to_seconds(world.now() - first), to_seconds(def(Gun::shotgun).reload), 0.02);
    tick(pressing(Action::fire));
    EXPECT_EQ(count<GunFired>(), 1);
    EXPECT_EQ(all<Reloaded>().back().stage, Reloaded::Stage::cancelled);
    run(5);
    EXPECT_EQ(player.combat.loaded(), 1);
    EXPECT_EQ(player.inventory.reserve(Gun::shotgun), 18);
}

TEST_F(StationGuns, TheSniperPiercesSoManyBodiesButNoTotem) {
    const int pierces = def(Gun::sniper).pierces;
    Id last{};
    for (int body_in_line = 0; body_in_line <= pierces; ++body_in_line) {
        last = add_post(lane(20 + static_cast<float>(body_in_line)));
    }
    EXPECT_EQ(shoot(Gun::sniper, last), 0);
    EXPECT_EQ(count<ActorHurt>(), pierces);
    const Id totem = add_post(lane(18), "totem_low");
    shoot(Gun::sniper, last);
    ASSERT_EQ(count<ActorHurt>(), 1);
    EXPECT_EQ(all<ActorHurt>()[0].who.id, totem);
}

TEST_F(StationGuns, AGrenadeArcsAndItsBlastFadesWithDistance) {
    arm(Gun::launcher);
    def(Gun::launcher).hip_spread = 0;
    const float fall_seconds = std::sqrt(2 * (world.eye().y - body.at.y) / rules.grenade.gravity);
    const Vec3 lands = lane(rules.grenade.speed * fall_seconds);
    const float half_way = (rules.grenade.full_radius + rules.grenade.radius) / 2 + rules.monsters.of(Rank::low).radius;
    const Id near = add_post(lands + Vec3{0, 0, rules.grenade.full_radius});
    const Id middling = add_post(lands - Vec3{0, 0, half_way});
    const Id far = add_post(lands + Vec3{0, 0, rules.grenade.radius + 0.5F});
    run(2, pressing(Action::fire));
    ASSERT_EQ(count<Exploded>(), 1);
    EXPECT_LT(distance(all<Exploded>()[0].at, lands), 0.5F);
    const double full = def(Gun::launcher).damage * 100.0 / (100 + rules.monsters.of(Rank::low).defence);
    EXPECT_EQ(damage_to(near), rounded(full));
    EXPECT_NEAR(damage_to(middling), full / 2, full / 20);
    EXPECT_EQ(damage_to(far), 0);
    EXPECT_EQ(damage_to(Id::player), 0);
}

TEST_F(StationGuns, AnUnarmedGrenadeBouncesAndItsBlastHurtsHerAndTheShaman) {
    toughen();
    arm(Gun::launcher);
    rules.grenade.bounce = 0.05F;
    const Id shaman = bring_shaman(lane(1.5F)).id;
    look.pitch = -steepest_pitch;
    run(exact_seconds(rules.grenade.fuse) - 0.1, pressing(Action::fire));
    EXPECT_GT(count<GrenadeBounced>(), 0);
    EXPECT_EQ(count<Exploded>(), 0);
    run(0.2);
    const double own_share = static_cast<double>(rules.grenade.self_share) * def(Gun::launcher).damage;
    EXPECT_EQ(damage_to(Id::player), rounded(own_share * 100 / (100 + rules.player.defence)));
    EXPECT_GT(damage_to(shaman), 0);
}

TEST_F(StationGuns, DamageFallsOffEvenlyBetweenTwoDistances) {
    content::GunDef& pistol = def(Gun::pistol);
    pistol.damage = 1000;
    pistol.falloff_from = 10;
    pistol.falloff_to = 30;
    const double armour = 100.0 / (100 + rules.monsters.of(Rank::low).defence);
    for (const auto& [metres, lost] : {std::pair{5.0F, 0.0}, {20.3F, 0.5}, {33.0F, 1.0}}) {
        world.actors.resize(1);
        const double expected = 1000 * armour * (1 - lost * (1 - pistol.falloff_share));
        EXPECT_NEAR(shoot(Gun::pistol, add_post(lane(metres))), expected, 5) << metres;
    }
}

TEST_F(StationGuns, OneFormulaJoinsZoneAttackAndDefence) {
    player.combat.attack = 30;
    const content::GunDef& gun = def(Gun::sniper);
    for (const char* sprite : {"dokkaebi_low", "dokkaebi_medium", "dokkaebi_high"}) {
        const int defence = rules.monsters.of(breed(sprite).rank).defence;
        for (const auto& [part, factor] :
             {std::pair{head_part, gun.head_factor}, {trunk_part, 1.0F}, {4, rules.handling.limb_factor}}) {
            world.actors.resize(1);
            const Id post = add_post(lane(5), sprite);
            const int before = actor(post).health.points;
            const int shown = shoot(Gun::sniper, post, part);
            EXPECT_NEAR(shown, static_cast<double>(factor) * gun.damage * 130 / (100 + defence), 0.501) << sprite;
            EXPECT_EQ(before - actor(post).health.points, shown);
        }
    }
    const Id armoured = world.actors.back().id;
    actor(armoured).health.defence = 10'000;
    EXPECT_EQ(shoot(Gun::pistol, armoured), 1);
}

TEST_F(StationGuns, EveryHeadCanBeHitFromTheFront) {
    for (const content::Breed& kind : shipped().bestiary.breeds) {
        world.actors.resize(1);
        shoot(Gun::pistol, add_post(lane(8), kind.sprite), head_part);
        ASSERT_EQ(count<ActorHurt>(), 1) << kind.sprite;
        EXPECT_EQ(all<ActorHurt>()[0].zone, HitZone::head) << kind.sprite;
    }
}

TEST_F(StationGuns, HitZonesFollowTheAnimation) {
    const Id post = add_post(lane(5));
    actor(post).yaw = 90;
    const Vec3 upright = capsule(world, actor(post), head_part).middle();
    const auto heads_at = [&](Vec3 point) {
        const auto hits = bodies_along(world, world.eye(), unit(point - world.eye()), 20);
        return std::ranges::count(hits, HitZone::head, &BodyHit::zone);
    };
    actor(post).pose = {Clip::strike, 0.5F};
    const Vec3 lunging = capsule(world, actor(post), head_part).middle();
    EXPECT_EQ(heads_at(upright), 0);
    EXPECT_EQ(heads_at(lunging), 1);
    actor(post).pose = {};
    EXPECT_EQ(heads_at(upright), 1);
    EXPECT_EQ(heads_at(lunging), 0);
}

TEST_F(StationGuns, OnlyAHeavyEnoughHitBreaksOffAWindUp) {
    const int threshold = rules.monsters.of(Rank::high).staggered_by;
    toughen();
    for (const int damage : {threshold - 1, threshold}) {
        world.actors.resize(1);
        const Id id = add_hunter("dokkaebi_high", lane(1.5F));
        actor(id).health.defence = 0;
        ASSERT_TRUE(run_until(2, [&] { return actor(id).doing == Doing::winding_up; }));
        forget_events();
        hurt(id, static_cast<float>(damage));
        run(exact_seconds(rules.monsters.of(Rank::high).windup) + 0.1);
        EXPECT_EQ(count<Attacked>(), damage < threshold ? 1 : 0);
    }
}

TEST_F(StationGuns, AnEmptyGunClicksThenReloadsMoreSlowly) {
    const auto seconds_to_load = [&](int left, Action action) {
        arm(Gun::rifle, 100);
        player.combat.magazines.at(slot(Gun::rifle)) = left;
        const Time start = world.now() + one_tick;
        tick(pressing(action));
        run_until(10, [&] { return !player.combat.reloading(); });
        EXPECT_EQ(player.combat.loaded(), def(Gun::rifle).magazine);
        return to_seconds(world.now() - start);
    };
    EXPECT_NEAR(seconds_to_load(1, Action::reload), to_seconds(def(Gun::rifle).reload), 0.02);
    EXPECT_NEAR(seconds_to_load(0, Action::fire), to_seconds(def(Gun::rifle).reload_empty), 0.02);
    EXPECT_EQ(count<DryFired>(), 1);
    EXPECT_EQ(count<GunFired>(), 0);
}

TEST_F(StationGuns, AShoveThrowsBackWhatIsInFrontOnly) {
    const Id front = add("dokkaebi_low", lane(3.2F));
    const Id behind = add("dokkaebi_low", lane(0.8F));
    stand(lane(2));
    run(0.3, pressing(Action::shove));
    EXPECT_EQ(damage_to(front), rounded(rules.handling.shove_damage * 100.0 / (100 + actor(front).health.defence)));
    EXPECT_GT(actor(front).body.at.x, lane(3.7F).x);
    EXPECT_EQ(damage_to(behind), 0);
}

TEST_F(StationGuns, WithKnockbackOffAShoveHurtsAndMovesNothing) {
    auto effects = std::make_shared<content::FeelEffects>(*content.feel.effects);
    effects->settings.knockback.on = false;
    content.feel.effects = effects;
    const Id front = add("dokkaebi_low", lane(3.2F));
    stand(lane(2));
    run(0.3, pressing(Action::shove));
    EXPECT_GT(damage_to(front), 0);
    EXPECT_LT(actor(front).body.at.x, lane(3.3F).x);
}

TEST_F(StationGuns, NothingHurtsHerDuringTheGraceAfterAHit) {
    toughen();
    for (Time waited = 0; waited <= rules.player.grace; waited += one_tick) {
        EXPECT_EQ(hurt_player(world, {}, 1), waited == 0 || waited == rules.player.grace);
        tick();
    }
}

}  // namespace
}  // namespace gwimun::test
