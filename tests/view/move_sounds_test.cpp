// Every move of the named and the Tiger, played out by the real simulations and heard through the real mixer.
#include <map>
#include <set>

#include "station/senses.hpp"
#include "view/named_sounds.hpp"
#include "view/outing.hpp"

namespace gwimun::view::indoors::test {
namespace {

using content::MoveDef;
using content::MoveKind;

constexpr int last_phase = 2;
constexpr int patience = 8 * ticks_per_second;

struct Trial {
    Index breed;
    MoveDef move;
    MoveSounds sounds;
    std::string maker;
};

std::vector<Trial> every_move() {
    const content::Bestiary bestiary = keeping({}).bestiary;
    std::vector<Index> breeds{bestiary.boss_breed()};
    for (Index member = 0; member < bestiary.named.roster_size; ++member) {
        breeds.push_back(bestiary.named_breed(member, 0));
    }
    std::vector<Trial> trials;
    for (const Index index : breeds) {
        const content::Breed& breed = bestiary.breeds[index];
        for (Index move = 0; move < breed.moves.size(); ++move) {
            trials.push_back({index, breed.moves[move], sounds_of(breed, move), breed.kind});
        }
    }
    return trials;
}

/// Takes away its other moves, except the pools that it needs to surface from. Returns the place of the one left.
Index leave_only(content::Content& content, const Trial& trial) {
    std::vector<MoveDef>& moves = content.bestiary.breeds[trial.breed].moves;
    std::erase_if(moves, [&](const MoveDef& other) {
        return other.id != trial.move.id && (trial.move.kind != MoveKind::surface || other.kind != MoveKind::pool);
    });
    return static_cast<Index>(std::ranges::find(moves, trial.move.id, &MoveDef::id) - moves.begin());
}

template <class Happening, class Events>
bool has(const Events& events, Index move) {
    return std::ranges::any_of(events, [&](const auto& event) {
        const auto* happening = std::get_if<Happening>(&event);
        return happening != nullptr && happening->move == move;
    });
}

int phase_for(const Trial& trial) { return trial.move.from_phase > 0 ? last_phase : 0; }

struct FieldBout {
    Outing rig;
    Index move;

    FieldBout(const Trial& trial, std::string_view kept) : rig({kept}), move(leave_only(rig.content, trial)) {
        rig.add(trial.breed, 300);
        rig.world.elites.back().mind.phase = phase_for(trial);
    }
    void tick() {
        field::step(rig.world, {});
        rig.scape.follow(rig.world, false);
    }
    bool wound_up() const { return has<field::WoundUp>(rig.world.events, move); }
    bool released() const { return has<field::Attacked>(rig.world.events, move); }
};

struct StationBout {
    Visit rig;
    Index move;

    StationBout(const Trial& trial, std::string_view kept)
        : rig({kept}, in_atrium, north), move(leave_only(rig.content, trial)) {
        const float metres = trial.move.kind == MoveKind::swipe ? 4.2F : 6;
        Actor& maker = add_monster(rig.world, trial.breed, in_atrium + Vec3(0, 0, -metres));
        maker.mind.phase = phase_for(trial);
        provoke(rig.world, maker, Id::player);
    }
    void tick() {
        step(rig.world, rig.input);
        rig.scape->follow();
    }
    bool wound_up() const { return has<WoundUp>(rig.world.events, move); }
    bool released() const { return has<Attacked>(rig.world.events, move); }
};

template <class Bout>
bool reach_the_tell(Bout& bout) {
    for (int tick = 0; tick < patience && !bout.wound_up(); ++tick) {
        bout.rig.listener.mixer.update(frame_seconds);
        bout.tick();
    }
    return bout.wound_up();
}

/// Listens for `ticks`, or until the move is released.
template <class Bout>
Samples hear_until_release(Bout& bout, int ticks) {
    Samples heard;
    for (int tick = 0; tick < ticks && !bout.released(); ++tick) {
        const Samples slice = bout.rig.listener.listen(frame_seconds);
        heard.insert(heard.end(), slice.begin(), slice.end());
        bout.tick();
    }
    return heard;
}

/// Takes every voice of the mixer with silent sounds that only the top priority outranks.
void crowd(Listener& listener) {
    for (int voice = 0; voice < 64; ++voice) {
        listener.mixer.play({.name = "fire_loop", .gain = 0, .priority = 8, .max_voices = 64, .loop = true});
    }
}

template <class Bout>
void expect_every_tell_before_its_move() {
    constexpr int time_to_react = ticks_per_second * 3 / 10;
    std::map<std::string, Samples> by_move;
    for (const Trial& trial : every_move()) {
        SCOPED_TRACE(trial.maker + "'s " + trial.move.id);
        Bout bout(trial, trial.sounds.tell);
        crowd(bout.rig.listener);
        ASSERT_TRUE(reach_the_tell(bout));
        const Samples tell = hear_until_release(bout, time_to_react);
        ASSERT_FALSE(bout.released());
        EXPECT_GT(rms(tell), 0.01F);
        by_move[trial.move.id] = tell;
    }
    EXPECT_GE(by_move.size(), 22U);
    std::vector<Samples> tells;
    tells.reserve(by_move.size());
    for (const auto& [move, tell] : by_move) {
        tells.push_back(tell);
    }
    expect_all_heard_and_unlike(tells);
}

TEST(MoveSound, EveryMoveInTheFieldHasATellOfItsOwnThatIsHeardThroughACrowdBeforeItsRelease) {
    expect_every_tell_before_its_move<FieldBout>();
}

TEST(MoveSound, EveryMoveInTheStationHasATellOfItsOwnThatIsHeardThroughACrowdBeforeItsRelease) {
    expect_every_tell_before_its_move<StationBout>();
}

template <class Bout>
void expect_effect_from_release(const Trial& trial, std::string_view effect) {
    constexpr float audible = 0.005F;
    Bout bout(trial, effect);
    ASSERT_TRUE(reach_the_tell(bout));
    EXPECT_LT(peak(hear_until_release(bout, patience)), 1e-4F);
    float loudest = 0;
    for (int tick = 0; tick < 2 * ticks_per_second && loudest <= audible; ++tick) {
        loudest = rms(bout.rig.listener.listen(frame_seconds));
        bout.tick();
    }
    EXPECT_GT(loudest, audible);
}

TEST(MoveSound, WhatEachMoveDoesIsHeardOnlyFromItsReleaseInBothModes) {
    std::set<std::string> tried;
    for (const Trial& trial : every_move()) {
        if (tried.insert(trial.move.id).second) {
            SCOPED_TRACE(trial.move.id);
            const auto [tell, release, shot, landing] = trial.sounds;
            const std::string_view later = shot.empty() ? landing : shot;
            const std::string_view first = release.empty() ? later : release;
            ASSERT_FALSE(first.empty());
            expect_effect_from_release<FieldBout>(trial, first);
            expect_effect_from_release<StationBout>(trial, first);
        }
    }
}

TEST(MoveSound, ATellGoesOnWhenItsMakerBeginsAnotherMove) {
    const auto end_of_tell = [](bool another) {
        const std::vector<Trial> trials = every_move();
        const Trial& charm = *std::ranges::find(trials, MoveKind::gaze, [](const Trial& one) { return one.move.kind; });
        StationBout bout(charm, charm.sounds.tell);
        EXPECT_TRUE(reach_the_tell(bout));
        const Who fox = who(bout.rig.world.actors.back());
        sound_of(bout.rig, another ? std::vector<Event>{WoundUp{fox}, Noticed{fox}} : std::vector<Event>{});
        return rms(bout.rig.listener.listen(0.5F));
    };
    EXPECT_GT(end_of_tell(true), 0.9F * end_of_tell(false));
}

}  // namespace
}  // namespace gwimun::view::indoors::test
