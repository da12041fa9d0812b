// Faults that first-person games have shipped, each tried all over the real building.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "station/barriers.hpp"
#include "station/bodies.hpp"
#include "station/doors.hpp"
#include "station/hit_zones.hpp"
#include "station/precinct.hpp"
#include "station/senses.hpp"

namespace gwimun::test {
namespace {

using content::Building;
using content::OpeningDef;
using content::RoomDef;
using content::Solid;

std::string name_of_place(const Building& building, Vec3 at) {
    return fmt::format("[{:.2f}, {:.2f}, {:.2f}] in {}", at.x, at.y, at.z, building.rooms.at(building.room_at(at)).id);
}

/// The damage to a fox that has its nose through the barrier.
int damage_across(Precinct& rig, const Barrier& barrier, Gun gun, std::size_t part) {
    rig.restart();
    rig.rules.grenade.fuse = one_second / 10;
    rig.stand(barrier.at + at_height(barrier.side * (barrier.half_thickness + rig.body.radius), 0));
    const float radius = rig.rules.monsters.of(content::Rank::high).radius;
    const Id fox =
        rig.add_post(barrier.at - at_height(barrier.side * (barrier.half_thickness + radius), 0), "fox_high");
    rig.arm(gun);
    rig.look_at(capsule(rig.world, rig.actor(fox), part).middle());
    rig.tick(pressing(Action::fire));
    rig.run(gun == Gun::launcher ? 0.15 : 0);
    EXPECT_EQ(rig.count<GunFired>(), 1);
    if (gun == Gun::pistol && rig.damage_to(fox) == 0) {
        for (Door& door : rig.world.doors) {
            door.broken_at = never;  // The shove must meet a window as whole as the shot did.
        }
        rig.tick(pressing(Action::shove));
    }
    return rig.damage_to(fox);
}

TEST(StationFaults, NothingHurtsWhatIsBehindAWallOrDoor) {
    Precinct walled;
    Precinct open({.build = remove_barriers});
    const std::vector<Barrier> barriers = barriers_of(walled.world.building);
    ASSERT_GT(barriers.size(), 100U);
    for (const Barrier& barrier : barriers) {
        for (const Gun gun : content::all_guns) {
            SCOPED_TRACE(fmt::format("{} at {}", name_of(gun), name_of_place(walled.world.building, barrier.at)));
            EXPECT_EQ(damage_across(walled, barrier, gun, head_part), 0);
            EXPECT_EQ(damage_across(walled, barrier, gun, trunk_part), 0);
            EXPECT_GT(damage_across(open, barrier, gun, trunk_part), 0);
        }
    }
}

/// Breaks in on a reload, and reloads again. Returns the rounds that are accounted for.
int rounds_after(Precinct& rig, const State& reloading, Gun gun, const Input& interruption) {
    static_cast<State&>(rig.world) = reloading;
    rig.forget_events();
    rig.tick(interruption);
    Input resume = pressing(Action::reload);
    resume.select = gun;
    rig.run(0.2, resume);
    EXPECT_LE(rig.player.combat.loaded(), rig.rules.gun(gun).magazine);
    return rig.player.combat.loaded() + rig.player.inventory.reserve(gun) + rig.count<GunFired>();
}

TEST(StationFaults, AReloadInterruptedAtAnyTickKeepsEveryRound) {
    Precinct rig;
    for (const Gun gun : content::all_guns) {
        const content::GunDef& def = rig.rules.gun(gun);
        const Time longest = def.by_the_shell ? one_second + 2 * def.reload : def.reload_empty;
        const Input swap{.select = gun == Gun::pistol ? Gun::rifle : Gun::pistol};
        for (const int loaded : {0, def.magazine - 1}) {
            rig.restart();
            rig.player.inventory.counts.fill(1);
            rig.player.inventory.bag.front() = {Item::bandage, 2};
            rig.player.health.points = 50;
            rig.arm(gun, 40 - loaded);
            rig.player.combat.magazines.at(slot(gun)) = loaded;
            for (int ticks = 1; ticks <= longest / one_tick + 2; ++ticks) {
                rig.tick(ticks == 1 ? pressing(Action::reload) : Input{});
                const State reloading = static_cast<const State&>(rig.world);
                for (const Input& input :
                     {swap, pressing(Action::shove), pressing(Action::fire), pressing(Action::warp),
                      pressing(Action::heal), Input{.order = Order{Order::Verb::split}}}) {
                    ASSERT_EQ(rounds_after(rig, reloading, gun, input), 40) << name_of(gun) << " tick " << ticks;
                }
                static_cast<State&>(rig.world) = reloading;
            }
        }
    }
}

TEST(StationFaults, InAMinuteEachGunKeepsItsRate) {
    Precinct rig({.run = {.invulnerable = true}});
    for (const Gun gun : content::all_guns) {
        content::GunDef& def = rig.rules.guns.at(slot(gun));
        def.magazine = def.magazine == 1 ? 1 : 9999;  // The launcher's rate includes its reload.
        rig.restart();
        rig.arm(gun, 999);
        for (int tick = 0; tick < 60 * ticks_per_second; ++tick) {
            rig.tick(pressing(Action::fire));
        }
        EXPECT_NEAR(rig.count<GunFired>(), 60 / exact_seconds(def.interval), 1) << name_of(gun);
    }
}

TEST(StationFaults, OneDeathPaysOnce) {
    Precinct rig({.run = {.invulnerable = true}});
    rig.stand(in("atrium", 6, 7));
    rig.arm(Gun::shotgun, 60);
    rig.world.pickups.clear();
    Actor& named = rig.actor(rig.add("hongkakchu", in("atrium", 7.5F, 7)));
    named.health.points = 1;
    rig.look_at(named.body.chest());
    rig.world.grenades.assign(2, {.at = named.body.chest()});
    rig.run(1, pressing(Action::fire));
    rig.run(1, pressing(Action::shove));
    EXPECT_EQ(rig.count<Exploded>(), 2);
    EXPECT_EQ(rig.count<ActorDied>(), 1);
    EXPECT_EQ(rig.world.tally.kills, 1);
    EXPECT_EQ(rig.player.inventory.embers, rig.breed("hongkakchu").stats.xp);
    EXPECT_EQ(rig.world.pickups.size(), 1U);
}

/// Each radius, and each way of getting about.
constexpr std::array walkers{"dokkaebi_low", "maiden_low", "fox_medium", "mask_medium", "totem_high", "gomokjang"};

/// Whether a monster gets all the way to her when only the doors of `route` can be opened.
bool comes_through(Precinct& rig, const char* sprite, Vec3 from, Vec3 to, std::initializer_list<Index> route,
                   int seconds) {
    rig.restart();
    for (Index door = 0; door < rig.world.doors.size(); ++door) {
        rig.world.doors[door].locked = std::ranges::count(route, door) == 0;
    }
    for (content::RankRules& rank : rig.rules.monsters.ranks) {
        rank.reach = 0.3F;
    }
    rig.breed(sprite).moves.clear();
    rig.stand(rig.world.mesh->nearest(to).at);
    const Id id = rig.add_hunter(sprite, rig.world.mesh->nearest(from).at);
    return rig.run_until(seconds, [&] {
        Actor& monster = rig.actor(id);
        provoke(rig.world, monster, Id::player);
        return monster.body.room == rig.body.room && within(monster.body.at, rig.body.at, 1);
    });
}

TEST(StationFaults, EveryBodyCrossesEveryDoorBothWays) {
    Precinct rig({.run = {.invulnerable = true}, .furnished = true});
    const Building& building = rig.world.building;
    for (Index door = 0; door < building.openings.size(); ++door) {
        const OpeningDef& opening = building.openings[door];
        for (std::size_t side = 0; side < 2 && opening.leaf != no_index; ++side) {
            SCOPED_TRACE("from " + name_of_place(building, beside(opening, side, 1)));
            const Vec3 from = beside(opening, side, 1.8F);
            const Vec3 to = beside(opening, 1 - side, 2.2F);
            for (const char* sprite : walkers) {
                EXPECT_TRUE(comes_through(rig, sprite, from, to, {door}, 15)) << sprite;
            }
            rig.restart();
            rig.world.doors[door].locked = false;
            rig.stand(beside(opening, side, 0.8F));
            rig.look_at(opening.middle());
            EXPECT_TRUE(rig.run_until(
                3, [&] { return within(rig.body.at, beside(opening, 1 - side, 0.8F), 0.4F); },
                pressing(Action::use, {0, 1})));
        }
    }
}

TEST(StationFaults, EveryBodyTakesBothStairsBothWays) {
    Precinct rig({.run = {.invulnerable = true}, .furnished = true});
    for (const auto& [stairs, below, above] :
         {std::array{"stairs_down", "evidence", "hall_1f"}, {"stairs_up", "hall_1f", "radio"}}) {
        const Index lower = opening_between(stairs, below);
        const Index upper = opening_between(stairs, above);
        const Index flight = room_named(stairs);
        const auto outside = [&](Index door) {
            const OpeningDef& opening = rig.world.building.openings[door];
            return beside(opening, opening.rooms[0] == flight ? 1 : 0, 2);
        };
        for (const char* sprite : walkers) {
            EXPECT_TRUE(comes_through(rig, sprite, outside(lower), outside(upper), {lower, upper}, 30)) << sprite;
            EXPECT_TRUE(comes_through(rig, sprite, outside(upper), outside(lower), {lower, upper}, 30)) << sprite;
        }
        const RoomDef& room = rig.world.building.rooms[flight];
        rig.restart();
        rig.stand(room.middle() - at_height(room.rise * 4.5F, 0), degrees_of(room.rise));
        for (const float height : {content::storey, 0.0F}) {
            rig.run(5, forward);
            EXPECT_NEAR(rig.body.at.y - room.box.low.y, height, 0.001) << stairs;
            rig.look.yaw += 180;
        }
        EXPECT_EQ(rig.count<Landed>(), 0) << "she keeps her feet on the way down";
    }
}

TEST(StationFaults, LeaningOnADoorDoesNotKeepThemOut) {
    Precinct rig({.furnished = true});
    const Building& building = rig.world.building;
    for (Index door = 0; door < building.openings.size(); ++door) {
        const OpeningDef& opening = building.openings[door];
        for (std::size_t side = 0; side < 2 && opening.leaf != no_index; ++side) {
            rig.restart();
            rig.world.doors[door].locked = false;
            rig.stand(beside(opening, side, 0.4F));
            const Id id = rig.add_hunter("dokkaebi_low", beside(opening, 1 - side, 1));
            EXPECT_TRUE(rig.run_until(10,
                                      [&] {
                                          provoke(rig.world, rig.actor(id), Id::player);
                                          return rig.count<PlayerHurt>() > 0;
                                      }))
                << "leaning at " << name_of_place(building, beside(opening, side, 0.4F));
            EXPECT_LT(depth_in_solids(rig.world, rig.body), 0.1F);
        }
    }
}

/// Whether a monster that never loses her trail hurts her in time, or `stop` comes true first.
bool gets_her(Precinct& rig, Id id, double seconds, const std::function<bool()>& stop = {}) {
    return rig.run_until(seconds, [&] {
        provoke(rig.world, rig.actor(id), Id::player);
        return rig.count<PlayerHurt>() > 0 || (stop && stop());
    });
}

TEST(StationFaults, ShuttingABurstDoorOnThemAgainDoesNotStallThem) {
    Precinct rig;
    rig.rules.monsters.blows_to_break_in = 1;
    rig.breed("gomokjang").moves.clear();
    const Index door = opening_between("restroom", "hall_1f");
    const OpeningDef& opening = rig.world.building.openings[door];
    Random random{4};
    for (std::size_t turn = 0; turn < 360; ++turn) {
        const char* sprite = walkers.at(2 + turn / 2 % 4);
        const float aside = random.between(-0.5F, 1.6F) * opening.hinge_side * (turn % 16 < 8 ? 1.0F : -1.0F);
        rig.restart();
        rig.stand(beside(opening, turn % 2, random.between(1.05F, 1.45F)) + at_height(opening.along() * aside, 0));
        const Id id = rig.add_hunter(sprite, beside(opening, 1 - turn % 2, 0.9F));
        gets_her(rig, id, 10, [&] { return stands_open(rig.world, door); });
        gets_her(rig, id, random.between(1.1F, 1.8F));
        close_door(rig.world, door);
        EXPECT_TRUE(gets_her(rig, id, 12)) << sprite << " stalled on turn " << turn;
    }
}

TEST(StationFaults, NoLungeFallsShortForEverAcrossBars) {
    Precinct rig;
    const Building& building = rig.world.building;
    int tried = 0;
    for (const OpeningDef& bars : building.openings) {
        const bool indoors = std::ranges::count(bars.rooms, no_index) == 0;
        for (int step = 0; step < 6 && bars.kind == OpeningDef::Kind::bars && indoors; ++step, ++tried) {
            rig.restart();
            rig.world.actors.clear();  // The shaman would draw it off.
            std::ranges::for_each(rig.world.doors, [](Door& door) { door.locked = false; });
            rig.stand(beside(bars, 1, 0.9F + 0.2F * static_cast<float>(step)));
            EXPECT_TRUE(gets_her(rig, rig.add_hunter("dokkaebi_high", beside(bars, 0, 0.5F)), 20))
                << "stalled by " << name_of_place(building, rig.body.at);
        }
    }
    EXPECT_GT(tried, 0);
}

/// Tops that she could get onto, from the floor or by a long jump from another.
std::vector<Box> climbable(const StationRules& rules) {
    const float rise = rules.player.jump_height + 0.15F;
    std::vector<Box> tops;
    for (const RoomDef& room : rules.building.rooms) {
        std::vector<Box> reached{Box::over(room.box.footprint(), room.box.low.y, room.box.low.y)};
        std::vector<Box> rest;
        for (const Solid& solid : rules.building.solids) {
            if (solid.part == Solid::Part::prop && &rules.building.rooms[solid.room] == &room &&
                (room.open_to_sky() || solid.box.high.y + rules.player.crouched_height <= room.box.high.y)) {
                rest.push_back(solid.box);
            }
        }
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const Box from = reached[next];
            const auto near = std::ranges::stable_partition(rest, [&](const Box& box) {
                return box.high.y > from.high.y + rise || !box.footprint().grown(3).overlaps(from.footprint());
            });
            reached.insert(reached.end(), near.begin(), near.end());
            rest.erase(near.begin(), near.end());
        }
        tops.insert(tops.end(), reached.begin() + 1, reached.end());
    }
    return tops;
}

/// Crouches her there. Returns whether she stays, and is in nothing.
bool perches(Precinct& rig, Vec3 at) {
    rig.restart();
    rig.world.actors.front().body.at = in("porch", 3, 3);  // The shaman would draw them off.
    rig.world.actors.front().body.room = room_named("porch");
    rig.body.height = rig.rules.player.crouched_height;
    rig.stand(at);
    rig.run(0.2, holding({Action::crouch}));
    return rig.body.at.y >= at.y && depth_in_solids(rig.world, rig.body) < 0.01F;
}

TEST(StationFaults, NoPerchIsOutOfReach) {
    Precinct rig({.furnished = true});
    const Building& building = rig.world.building;
    std::size_t tried = 0;
    for (const Box& top : climbable(rig.rules)) {
        for (const Vec2 share : {Vec2{0, 0}, Vec2{-1, -1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{1, 1}}) {
            const Vec2 half = top.footprint().size / 2;
            const Vec2 offset{share.x * std::max(0.0F, half.x - 0.3F), share.y * std::max(0.0F, half.y - 0.3F)};
            if (!perches(rig, at_height(flat(top.centre()) + offset, top.high.y))) {
                continue;
            }
            const char* sprite = walkers.at(tried++ % walkers.size());
            const Id id = rig.add_hunter(sprite, rig.world.mesh->nearest(building.rooms[rig.body.room].middle()).at);
            const auto hurt = [&] {
                provoke(rig.world, rig.actor(id), Id::player);
                return rig.count<PlayerHurt>() > 0;
            };
            EXPECT_TRUE(rig.run_until(30, hurt, holding({Action::crouch})))
                << sprite << " under " << name_of_place(building, rig.body.at) << " from "
                << name_of_place(building, rig.actor(id).body.at);
        }
    }
    EXPECT_GT(tried, 500U);
}

TEST(StationFaults, NoBlowComesThroughTheFloor) {
    Precinct rig(with_block({in("hall_1f", 9, 0), in("hall_1f", 11, 3) + Vec3{0, 1.4F, 0}}));
    rig.stand(in("hall_2f", 10, 1.5F));
    rig.breed("dokkaebi_low").stats.speed = 0;
    rig.add_hunter("dokkaebi_low", raised(in("hall_1f", 10, 1.5F), 1.4F));
    rig.run(3);
    EXPECT_EQ(rig.count<WoundUp>(), 0);
}

TEST(StationFaults, NoPileOfThingsLeadsOverTheFence) {
    const Box terrace = shipped().station->building.rooms[room_named("balcony")].box;
    const Vec3 corner = at_height(flat(terrace.high), terrace.low.y);
    Precinct rig(with_block({corner - Vec3{3, 0, 3}, terrace.high - Vec3{0.2F, 0.5F, 0.2F}}));
    rig.stand(terrace.high - Vec3{1, 0.5F, 1});
    for (int jump = 0; jump < 4; ++jump) {
        rig.run(0.7, pressing(Action::jump, {0, 1}));
    }
    EXPECT_LT(rig.body.at.x, terrace.high.x);
}

}  // namespace
}  // namespace gwimun::test
