// What flies at her, what the building does to her, and how its three zones differ.
#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <set>

#include "content/station/security_rules.hpp"
#include "station/geometry.hpp"
#include "station/live_water.hpp"
#include "station/precinct.hpp"
#include "station/senses.hpp"

namespace gwimun::test {
namespace {

using content::Building;

/// The power is on, and the first cable has just come to rest.
Vec3 at_a_resting_cable(Precinct& rig) {
    rig.power_up();
    rig.world.switched_on[room_named("garage")] = 1;
    for (const bool arcs : {true, false}) {
        rig.run_until(20, [&] { return live_cables(rig.world).at(0).arcs == arcs; });
    }
    return live_cables(rig.world).at(0).foot;
}

double one_cycle(const Precinct& rig) {
    const content::SecurityRules::Cables& cables = rig.rules.security->cables;
    return exact_seconds(cables.rests + cables.warns + cables.arcs);
}

TEST(StationCables, WarnThenShockAndSlowWithinTheirRadiusAndNeverKill) {
    Precinct rig;
    const content::SecurityRules::Cables& cables = rig.rules.security->cables;
    const Vec3 foot = at_a_resting_cable(rig);
    rig.stand(foot + Vec3{cables.radius + 0.1F, 0, 0});
    rig.run(one_cycle(rig));
    EXPECT_EQ(rig.count<PlayerHurt>(), 0);

    rig.stand(foot + Vec3{cables.radius - 0.1F, 0, 0});
    ASSERT_TRUE(rig.run_until(20, [&] { return live_cables(rig.world).at(0).warning > 0; }));
    const Time warned_at = rig.world.now();
    ASSERT_TRUE(rig.run_until(20, [&] { return rig.count<PlayerHurt>() > 0; }));
    EXPECT_NEAR(to_seconds(rig.world.now() - warned_at), to_seconds(cables.warns), 2 * tick_seconds);
    EXPECT_EQ(rig.damage_to(Id::player), combat::hit_points(cables.damage));
    EXPECT_EQ(rig.player.legs.slow.at(rig.world.now()), cables.speed_factor);

    rig.player.health.points = 2;
    rig.run(2 * one_cycle(rig));
    EXPECT_FALSE(rig.world.over());
}

TEST(StationCables, AreDeadWithoutPowerOrWithTheLightsOffAndSpareWhoeverIsOutOfTheWater) {
    Precinct plain;
    EXPECT_TRUE(live_cables(plain.world).empty());
    const Vec3 foot = at_a_resting_cable(plain);
    plain.world.switched_on[room_named("garage")] = 0;
    EXPECT_TRUE(live_cables(plain.world).empty());

    Precinct rig(with_block({foot + Vec3{0.5F, 0, -0.5F}, foot + Vec3{1.5F, 0.3F, 0.5F}}));
    at_a_resting_cable(rig);
    rig.stand(foot + Vec3{1, 0.3F, 0});
    rig.run(one_cycle(rig));
    EXPECT_EQ(rig.count<PlayerHurt>(), 0);
}

TEST(StationCables, StunWhatWadesAndNotWhatGlides) {
    for (const auto& [sprite, stunned] : {std::pair{"dokkaebi_low", true}, {"maiden_low", false}}) {
        Precinct rig;
        const Id id = rig.add_post(at_a_resting_cable(rig) + Vec3{1, 0, 0}, sprite);
        EXPECT_EQ(rig.run_until(one_cycle(rig), [&] { return rig.actor(id).doing == Doing::flinching; }), stunned);
    }
}

void keep_only(Precinct& rig, const char* sprite, std::string_view pattern) {
    std::erase_if(rig.breed(sprite).moves, [&](const content::MoveDef& move) { return move.id != pattern; });
    rig.breed(sprite).stats.speed = 0;
}

TEST(StationNamed, AFlameHitsHerIfSheStandsAndMissesIfSheStepsAside) {
    for (const float aside : {0.0F, 1.0F}) {
        Precinct rig;
        keep_only(rig, "hanwolryeong", "basic");
        rig.stand(in("atrium", 4, 7));
        rig.add_hunter("hanwolryeong", in("atrium", 11, 7));
        ASSERT_TRUE(rig.run_until(3, [&] { return rig.count<ShotFired>() > 0; }));
        rig.run(0.3);  // Her time to react.
        rig.run(1, {.move = {aside, 0}});
        EXPECT_EQ(rig.count<PlayerHurt>(), aside > 0 ? 0 : 1);
    }
}

TEST(StationNamed, NoFlameIsFastEnoughToPassAShutDoor) {
    Precinct rig;
    const content::OpeningDef& door = rig.world.building.openings[opening_between("restroom", "hall_1f")];
    for (const float speed : {7.5F, 37.5F, 600.0F}) {
        rig.restart();
        rig.stand(beside(door, 0, 0.4F));
        const Actor& named = rig.actor(rig.add("hanwolryeong", in("porch", 3, 3)));
        rig.world.missiles.push_back({{named.id, named.breed, 0},
                                      raised(beside(door, 1, 1), 1),
                                      at_height(door.normal * -speed, 0),
                                      0.3F,
                                      never});
        rig.run(0.3);
        EXPECT_EQ(rig.count<MissileEnded>(), 1);
        EXPECT_EQ(rig.count<PlayerHurt>(), 0);
    }
}

TEST(StationNamed, OneUnderHalfHealthRagesOnceAndShootsMoreOften) {
    const auto shots_in_a_minute = [](float share, int phases) {
        Precinct rig({.run = {.invulnerable = true}});
        keep_only(rig, "hanwolryeong", "basic");
        rig.stand(in("atrium", 4, 7));
        Health& health = rig.actor(rig.add_hunter("hanwolryeong", in("atrium", 11, 7))).health;
        health.points = static_cast<int>(static_cast<float>(health.most) * share);
        const std::size_t lying = rig.world.pickups.size();
        rig.run(60);
        EXPECT_EQ(rig.count<PhaseBegan>(), phases);
        EXPECT_EQ(rig.world.pickups.size(), lying) << "only the Tiger's phases leave a kit";
        return static_cast<float>(rig.count<ShotFired>());
    };
    EXPECT_NEAR(shots_in_a_minute(0.5F, 0) / shots_in_a_minute(0.49F, 1), 0.7, 0.04);
}

TEST(StationNamed, EachIsHalfAgainAsTallAsItsFamilysHighRankOrAsTallAsCeilingsAllow) {
    const content::Bestiary& bestiary = shipped().bestiary;
    const StationRules& rules = *shipped().station;
    for (Index member = 0; member < bestiary.named.roster_size; ++member) {
        const Index named = bestiary.named_breed(member, 0);
        const auto high =
            std::ranges::find(bestiary.breeds, bestiary.breeds[named].voice + "_high", &content::Breed::sprite);
        const content::BodyDef& kin =
            rules.bodies[rules.body_of_breed[static_cast<Index>(high - bestiary.breeds.begin())]];
        const float under_the_ceilings = std::min(1.5F * kin.height, 2.9F);
        EXPECT_NEAR(rules.bodies[rules.body_of_breed[named]].height, under_the_ceilings, 0.06) << kin.id;
    }
}

TEST(StationWalking, AMonsterThatIsStuckOnWhatTheMeshDoesNotKnowWorksItsWayRound) {
    Precinct rig(with_block({in("atrium", 7, 6.7F), in("atrium", 7.4F, 7.3F) + Vec3{0, 1, 0}}));
    rig.stand(in("atrium", 3, 7));
    const Id id = rig.add_hunter("dokkaebi_low", in("atrium", 10, 7));
    EXPECT_TRUE(rig.run_until(15, [&] {
        provoke(rig.world, rig.actor(id), Id::player);
        return rig.count<PlayerHurt>() > 0;
    }));
}

/// Whether some of a zone's rooms can be walked round in a ring.
bool has_loop(const Building& building, Index zone) {
    std::vector<Index> group(building.rooms.size());
    std::iota(group.begin(), group.end(), Index{0});
    std::set<std::array<Index, 2>> joined;
    for (const content::OpeningDef& opening : building.openings) {
        const auto inside = [&](Index room) { return room != no_index && building.rooms[room].zone == zone; };
        if (opening.walkable() && std::ranges::all_of(opening.rooms, inside) && joined.insert(opening.rooms).second) {
            const Index one = group[opening.rooms[0]];
            const Index other = group[opening.rooms[1]];
            if (one == other) {
                return true;
            }
            std::ranges::replace(group, one, other);
        }
    }
    return false;
}

/// The footing or the acoustics of most of a zone's floor.
template <class Trait>
Trait commonest(const Building& building, Index zone, Trait content::FinishDef::* trait) {
    std::map<Trait, float> areas;
    for (Index room = 0; room < building.rooms.size(); ++room) {
        const Vec2 size = building.rooms[room].box.footprint().size;
        areas[building.finish_of(room).*trait] += building.rooms[room].zone == zone ? size.x * size.y : 0;
    }
    return std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; })->first;
}

TEST(StationZones, EachHasALoopAndItsOwnLightFloorAndEcho) {
    const Building& building = shipped().station->building;
    ASSERT_EQ(building.zones.size(), 3U);
    for (Index zone = 0; zone < 3; ++zone) {
        SCOPED_TRACE(building.zones[zone].id);
        const Index next = (zone + 1) % 3;
        const auto differs = [&](auto trait) {
            return commonest(building, zone, trait) != commonest(building, next, trait);
        };
        EXPECT_TRUE(has_loop(building, zone));
        EXPECT_TRUE(differs(&content::FinishDef::footing));
        EXPECT_TRUE(differs(&content::FinishDef::acoustics));
        const Colour own = building.zones[zone].ambient;
        const Colour other = building.zones[next].ambient;
        EXPECT_NE(std::tie(own.r, own.g, own.b), std::tie(other.r, other.g, other.b));
    }
}

TEST(StationZones, TheGarageHasAThirtyMetreLaneForTheSniper) {
    Precinct rig({.furnished = true});
    rig.stand(in("garage", 2.5F, 7));
    const Id id = rig.add_post(rig.body.at + Vec3{30, 0, 0});
    rig.arm(Gun::sniper);
    rig.look_at(rig.actor(id).body.chest());
    rig.run(1, holding({Action::aim}));
    Input shot = pressing(Action::fire);
    shot.held.set(Action::aim);
    rig.tick(shot);
    EXPECT_GE(rig.damage_to(id), rig.rules.gun(Gun::sniper).damage / 2);
}

}  // namespace
}  // namespace gwimun::test
