#include "bots/station_bot.hpp"
#include "content/station/bag_rules.hpp"
#include "content/station/scavenging_rules.hpp"
#include "station/doors.hpp"
#include "station/senses.hpp"
#include "station/supply.hpp"
#include "view/visit.hpp"

namespace gwimun::view::indoors::test {
namespace {

constexpr Vec3 in_hall{17, 0, 15.2F};
constexpr Vec3 office_door{17, 0, 13};

TEST(StationSound, AMonsterOnTheLeftIsHeardOnTheLeft) {
    const auto lean = [](float east) {
        Visit visit({""}, in_atrium, north);
        visit.add_dokkaebi(in_atrium + Vec3(east, 0, 0));
        return lean_right(visit.listen(1.5F));
    };
    EXPECT_LT(lean(-3), -3);
    EXPECT_GT(lean(3), 3);
}

TEST(StationSound, AToadCroaksAsSoonAsItIsWithinFifteenMetres) {
    const auto hear_it = [](float metres) {
        Visit visit({"mutter_toad"}, in_hall, north);
        const Vec3 at = in_hall + Vec3(metres, 0, -0.7F);
        const Id toad = add_monster(visit.world, visit.content.bestiary.toad_breed(), at).id;
        visit.before_tick = [&] {
            place(visit.world, *visit.world.find(toad), at);
            visit.world.find(toad)->senses = {.last_known = at};
        };
        return rms(visit.listen(1.5F));
    };
    EXPECT_GT(hear_it(14.5F), 0.005F);
    EXPECT_LT(hear_it(18), 0.0005F);
}

TEST(StationSound, ACameraWhinesBeforeItsSirenIsHeard) {
    const auto hear_it = [](std::string_view sound, bool alarm) {
        Visit visit({sound}, {14.5F, 4, 9}, north);
        visit.world.missions.power_at = 0;
        const auto reached = [&] {
            return alarm ? visit.world.security.raised_by != no_index
                         : std::ranges::max(visit.world.fixtures, {}, &Fixture::notice).notice > 0;
        };
        for (int tick = 0; tick < 20 * ticks_per_second && !reached(); ++tick) {
            step(visit.world, visit.input);
        }
        return rms(visit.listen(0.8F));
    };
    EXPECT_GT(hear_it("camera_whine", false), 0.005F);
    EXPECT_LT(hear_it("siren", false), 0.0005F);
    EXPECT_GT(hear_it("siren", true), 0.01F);
}

TEST(StationSound, RainAndWindComeInOnlyAtABrokenWindow) {
    const auto hear_it = [](Time broken_at) {
        Visit visit({"draught"}, {16.5F, 0, 28.5F}, north);
        visit.world.doors[visit.door_at({16.5F, 0, 30})].broken_at = broken_at;
        return rms(visit.listen(1));
    };
    EXPECT_LT(hear_it(never), 0.0005F);
    EXPECT_GT(hear_it(0), 0.005F);
}

TEST(StationSound, NoRainDrumsOnAPaneThatIsGone) {
    const auto hear_it = [](Time broken_at) {
        Visit visit({"rain_glass"}, {16.5F, 0, 28.5F}, north);
        for (Index index = 0; index < visit.world.doors.size(); ++index) {
            if (visit.world.building.openings[index].kind == content::OpeningDef::Kind::window) {
                visit.world.doors[index].broken_at = broken_at;
            }
        }
        return rms(visit.listen(1));
    };
    EXPECT_GT(hear_it(never), 0.002F);
    EXPECT_LT(hear_it(0), 1e-4F);
}

TEST(StationSound, OnlyTheFirstDoseOfABedsTreatmentIsHeard) {
    Visit visit({"bandage"}, in_atrium, north);
    const auto dose_after = [&](Time wait) {
        visit.listener.listen(4);
        visit.world.clocks.player.now += wait;
        return rms(sound_of(visit, {Healed{5}}));
    };
    const Time beat = visit.world.rules.scavenging->beat;
    EXPECT_GT(dose_after(beat), 0.005F);
    EXPECT_LT(dose_after(beat), 1e-4F);
    EXPECT_GT(dose_after(5 * beat), 0.005F);
}

TEST(StationSound, ShuttingADoorMufflesTheMonsterBehindIt) {
    const auto hear_it = [](bool shut) {
        Visit visit({"mutter_"}, in_hall, north);
        const Index door = visit.door_at(office_door);
        open_door(visit.world, door, in_hall);
        visit.listen(1);
        if (shut) {
            close_door(visit.world, door);
        }
        visit.listen(1);
        EXPECT_EQ(visit.world.doors[door].shut(), shut);
        visit.add_idler({17, 0, 11});
        return visit.listen(2.5F);
    };
    const Samples open = hear_it(false);
    const Samples shut = hear_it(true);
    const float loss = decibels(rms(shut) / rms(open));
    EXPECT_LT(loss, -6);
    EXPECT_GT(loss, -18) << "it should still be heard";
    EXPECT_LT(decibels(treble(shut) / treble(open)), loss - 5);
}

TEST(StationSound, ASoundInAnotherRoomComesFromTheDoorway) {
    // The monster is behind the wall and to her left. The only way out of its room is a door on her right.
    const Vec3 ear{30.4F, 0, 14};
    Visit visit({"mutter_"}, ear, north);
    open_door(visit.world, visit.door_at({32, 0, 13}), ear);
    visit.listen(1);
    visit.add_idler({29.7F, 0, 11});
    EXPECT_GT(lean_right(visit.listen(2.5F)), 2);
}

TEST(StationSound, AShotRingsLongerInTheGarageThanInAnOffice) {
    const auto tail = [](Vec3 at) {
        Visit visit({"fire_pistol"}, at, north);
        visit.listen(1);
        visit.input.pressed.set(Action::fire);
        const float shot = rms(visit.listen(0.8F));
        return decibels(rms(visit.listen(0.4F)) / shot);
    };
    EXPECT_GT(tail({11, -4, 18}), tail({17, 0, 11}) + 25);
}

TEST(StationSound, StepsAreDullOnCarpetAndQuietWhenCrouched) {
    const auto walk = [](Vec3 from, bool crouched) {
        Visit visit({"step_"}, from, 180);
        visit.input.move = {0, 1};
        visit.input.held.set(Action::crouch, crouched);
        return visit.listen(1.5F);
    };
    const Samples tile = walk(in_hall, false);
    const Samples carpet = walk({17, 0, 12}, false);
    EXPECT_GT(treble(tile) / rms(tile), 3 * treble(carpet) / rms(carpet));
    EXPECT_GT(peak(tile), 1.6F * peak(walk(in_hall, true)));
}

TEST(StationSound, EachGunHasAShotOfItsOwn) {
    std::vector<Samples> shots;
    for (const Gun gun : content::all_guns) {
        Visit visit({"fire_"}, in_atrium, north);
        shots.push_back(sound_of(visit, {GunFired{gun}}));
    }
    expect_all_heard_and_unlike(shots);
}

TEST(StationSound, TheThreeCuesDifferAndNoSoundOutranksThem) {
    const Who victim{Id{9}, 0, in_atrium};
    std::vector<Samples> cues;
    for (const Event& event : std::vector<Event>{ActorHurt{.who = victim, .source = Id::player},
                                                 ActorDied{victim, Id::player}, Warped{Warped::Stage::ready}}) {
        Visit visit({"headshot", "kill_confirm", "warp_ready"}, in_atrium, north);
        cues.push_back(sound_of(visit, {event}));
    }
    expect_all_heard_and_unlike(cues);
    const content::Sounds sounds = keeping({}).sounds;
    for (const char* cue : {"headshot", "kill_confirm", "warp_ready"}) {
        EXPECT_EQ(sounds.at(cue).gap, 0) << cue;
        for (const auto& [name, def] : sounds) {
            EXPECT_LE(def.priority, sounds.at(cue).priority) << name;
        }
    }
}

TEST(StationSound, AMonstersStepsAreHeardOnlyWhileItWalks) {
    const auto steps = [](bool walks) {
        Visit visit({"monster_step"}, in_atrium, north);
        if (walks) {
            provoke(visit.world, *visit.world.find(visit.add_dokkaebi(in_atrium + Vec3(6, 0, 0))), Id::player);
        } else {
            visit.add_dokkaebi(in_atrium + Vec3(6, 0, 0));
            visit.content.bestiary.breeds[visit.world.actors.back().breed].stats.speed = 0;
        }
        return rms(visit.listen(1.5F));
    };
    EXPECT_GT(steps(true), 0.001F);
    EXPECT_LT(steps(false), 0.0001F);
}

TEST(StationSound, NearDeathHerHeartIsHeard) {
    const auto heart = [](int health) {
        Visit visit({"heartbeat"}, in_atrium, north);
        visit.world.player.health.points = health;
        return rms(visit.listen(1));
    };
    EXPECT_GT(heart(10), 0.002F);
    EXPECT_LT(heart(50), 0.0001F);
}

TEST(StationSound, AnInterruptedReloadFallsSilent) {
    const auto rest_of_reload = [](bool interrupted) {
        Visit visit({"magazine_"}, {17, 0, 11}, north);
        visit.listen(1);
        visit.world.player.combat.magazines.front() = 3;
        visit.input.pressed.set(Action::reload);
        EXPECT_GT(peak(visit.listen(0.3F * to_seconds(visit.world.gun().reload))), 0.02F);
        visit.input.pressed.set(Action::shove, interrupted);
        visit.listen(0.1F);
        return rms(visit.listen(1));
    };
    EXPECT_LT(rest_of_reload(true), 0.1F * rest_of_reload(false));
}

TEST(StationSound, RainIsHeardUpstairsAndNotInTheBasement) {
    const auto rain = [](Vec3 at) {
        Visit visit({"rain_"}, at, north);
        visit.listen(0.7F);
        return rms(visit.listen(0.5F));
    };
    const float by_a_window = rain({11.5F, 0, 28.5F});
    EXPECT_GT(by_a_window, 0.004F);
    EXPECT_GT(rain({36, 4, 22}), 1.5F * by_a_window);
    EXPECT_LT(rain({30, -4, 14.5F}), 0.02F * by_a_window);
}

TEST(StationSound, ARestIsMostlySilenceWithAFewHaunts) {
    Visit visit({"scream", "sobbing", "phone", "far_crash", "pipe_knock", "building_groan", "whisper"}, in_hall, north);
    int haunts = 0;
    int silent_seconds = 0;
    for (int second = 0, quiet_for = 0; second < 70; ++second) {
        const bool silent = rms(visit.listen(1)) < 0.0005F;
        haunts += !silent && quiet_for > 4 ? 1 : 0;
        quiet_for = silent ? quiet_for + 1 : 0;
        silent_seconds += silent ? 1 : 0;
    }
    EXPECT_GE(haunts, 3);
    EXPECT_GT(silent_seconds, 45);
    EXPECT_EQ(visit.scape->music().intensity, 0);
}

TEST(StationSound, TheMusicFollowsHuntersTheWarpAndTheTiger) {
    Visit visit({}, in_atrium, north);
    for (const float east : {-2.0F, 0.0F, 2.0F}) {
        provoke(visit.world, *visit.world.find(visit.add_dokkaebi(in_atrium + Vec3(east, 0, -3))), Id::player);
    }
    visit.listen(0.5F);
    EXPECT_EQ(visit.scape->music().track, "station");
    EXPECT_GT(visit.scape->music().intensity, 0.75F);

    give(visit.world, {Item::bell, 1});
    visit.input.pressed.set(Action::warp);
    visit.listen(1);
    EXPECT_NEAR(visit.scape->music().rate, 0.5F, 0.01F);

    add_monster(visit.world, visit.content.bestiary.boss_breed(), in_atrium + Vec3(0, 0, -6));
    EXPECT_EQ(visit.scape->music().track, "boss");
}

bots::StationBot skilled_bot(const World& world) { return {world.content.bots.at("skilled"), world.config.seed}; }

TEST(StationSound, AFightIsFarLouderThanTheQuietBeforeItAndDoesNotClip) {
    Visit visit({""}, {7, 0, 26}, 0);
    const float quiet = rms(visit.listen(2));
    visit.world.director.spell.ends = 0;
    bots::StationBot bot = skilled_bot(visit.world);
    while (visit.world.tally.shots == 0 && visit.world.now() < 180 * one_second) {
        step(visit.world, bot.decide(visit.world));
    }
    visit.before_tick = [&] {
        visit.input = bot.decide(visit.world);
        visit.sound.set_music(visit.scape->music());
    };
    float loudest = 0;
    for (int slice = 0; slice < 300; ++slice) {
        const Samples heard = visit.listen(0.2F);
        loudest = std::max(loudest, rms(heard));
        ASSERT_LT(peak(heard), 0.99F);
    }
    EXPECT_GT(visit.world.tally.kills, 2);
    EXPECT_GT(decibels(loudest / quiet), 22);
}

// Sound throws for a name that the mix lacks, even with no mixer.
TEST(StationSound, EveryNameThatAWholeRunAsksForIsInTheMix) {
    const content::Content content = keeping({});
    World world(content, {.invulnerable = true});
    const Sound silence(content.sounds, nullptr);
    Soundscape scape(world, silence);
    for (bots::StationBot bot = skilled_bot(world); !world.over() && world.now() < 720 * one_second;) {
        step(world, bot.decide(world));
        ASSERT_NO_THROW(scape.follow());
    }
    EXPECT_GE(world.missions.finished, 2);
}

TEST(StationSound, ASuppressedShotIsHeardButIsFarQuieter) {
    for (const Gun gun : {Gun::pistol, Gun::rifle, Gun::shotgun, Gun::sniper}) {
        const auto shot = [gun](Slot muzzle) {
            Visit visit({"fire_", "suppressed_"}, in_atrium, north);
            visit.world.player.combat.gun = gun;
            visit.world.player.combat.fitted.at(slot(gun)).at(slot(content::Socket::muzzle)) = muzzle;
            visit.world.events = {GunFired{.gun = gun}};
            visit.scape->follow();
            return rms(visit.listen(0.4F));
        };
        const float suppressed = shot({Item::suppressor, 1});
        EXPECT_GT(suppressed, 0.005F) << name_of(gun);
        EXPECT_GT(decibels(shot({}) / suppressed), 7) << name_of(gun);
    }
}

TEST(StationSound, EveryOrderInTheBagIsHeardWhileTheWorldsSoundsAreHeld) {
    using Verb = Order::Verb;
    Visit visit({"bag_", "wear_", "take_off", "part_", "craft_", "incense_", "dress_", "ward_"}, in_atrium, north);
    visit.sound.set_music({.ducked = true});
    std::vector<Event> events{Warded{}, Dressed{}};
    for (const Verb verb :
         {Verb::move, Verb::split, Verb::drop, Verb::drop_one, Verb::take_off, Verb::fit, Verb::unfit}) {
        events.emplace_back(Ordered{{verb}, {Item::laser, 1}});
    }
    for (const Item item : {Item::vest, Item::charm_jade, Item::incense}) {
        events.emplace_back(Ordered{{Verb::use}, {item, 1}});
    }
    for (const bool at_bench : {false, true}) {
        const std::vector<content::Recipe>& recipes = visit.world.rules.bag->recipes;
        const auto recipe = std::ranges::find(recipes, at_bench, &content::Recipe::at_bench);
        events.emplace_back(Ordered{{Verb::craft, static_cast<Index>(recipe - recipes.begin())}, recipe->makes});
    }
    for (std::size_t index = 0; index < events.size(); ++index) {
        visit.listener.listen(2);
        ASSERT_LT(peak(visit.listener.listen(0.1F)), 0.001F);
        visit.world.events = {events[index]};
        visit.scape->follow();
        EXPECT_GT(peak(visit.listener.listen(0.5F)), 0.02F) << index;
    }
}

TEST(StationSound, AWardIsHeardBurningOnlyAsItFails) {
    Visit visit({"ward_burn"}, in_hall, north);
    visit.world.doors[visit.door_at(office_door)].warded_until = 3 * one_second;
    EXPECT_LT(peak(visit.listen(0.9F)), 1e-4F);
    EXPECT_GT(rms(visit.listen(2)), 0.005F);
}

TEST(StationSound, ItsLoopsEndWithIt) {
    Visit visit({""}, in_atrium, north);
    EXPECT_GT(rms(visit.listen(1)), 0.002F);
    visit.scape.reset();
    visit.listener.listen(3);
    EXPECT_LT(peak(visit.listener.listen(0.5F)), 1e-4F);
}

}  // namespace
}  // namespace gwimun::view::indoors::test
