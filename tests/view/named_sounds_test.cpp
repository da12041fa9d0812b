#include "view/named_sounds.hpp"

#include <set>

#include "station/senses.hpp"
#include "view/outing.hpp"

namespace gwimun::view::indoors::test {
namespace {

using combat::Sign;
using content::Breed;

constexpr Vec3 before_her{22, 0, 21};

Index breed_of(const content::Bestiary& bestiary, std::string_view kind) {
    return static_cast<Index>(std::ranges::find(bestiary.breeds, kind, &Breed::kind) - bestiary.breeds.begin());
}

std::vector<Origin> signatures() {
    const content::Bestiary bestiary = keeping({}).bestiary;
    std::vector<Origin> all;
    for (Index member = 0; member < bestiary.named.roster_size; ++member) {
        const Index breed = bestiary.named_breed(member, 0);
        for (Index move = 0; move < bestiary.breeds[breed].moves.size(); ++move) {
            if (bestiary.breeds[breed].moves[move].signature) {
                all.push_back({Id{900}, breed, move});
            }
        }
    }
    return all;
}

TEST(NamedSound, WhateverKindAndElementAModMixesItsSoundsAreInTheMix) {
    content::Content content = keeping({});
    const Index breed = content.bestiary.named_breed(0, 0);
    content::MoveDef& move = content.bestiary.breeds[breed].moves.front();
    std::set<std::string_view> asked;
    for (int kind = 0; kind <= static_cast<int>(content::MoveKind::swipe); ++kind) {
        for (std::size_t element = 0; element < content::element_names.size(); ++element) {
            move.kind = static_cast<content::MoveKind>(kind);
            move.element = static_cast<content::Element>(element);
            move.calls = breed_of(content.bestiary, element % 2 == 0 ? "tree" : "double");
            const MoveSounds sounds = sounds_of(content.bestiary.breeds[breed], 0);
            EXPECT_FALSE(sounds.tell.empty()) << kind;
            asked.insert({sounds.tell, sounds.release, sounds.shot, sounds.landing});
            for (int what = 0; what <= static_cast<int>(Sign::What::winded); ++what) {
                const Sign sign{static_cast<Sign::What>(what), {Id{900}, breed, 0}, {}};
                asked.insert(view::sound_of(sign, content.bestiary, static_cast<combat::Hold>(element % 3)));
            }
        }
    }
    for (const std::string_view name : asked) {
        EXPECT_TRUE(name.empty() || content.sounds.contains(name)) << name;
    }
}

TEST(NamedSound, EachOfTheSevenHasItsOwnCriesAndOneThatAModAddsHasItsFamilys) {
    const content::Content content = keeping({});
    for (Index member = 0; member < content.bestiary.named.roster_size; ++member) {
        const Breed& named = content.bestiary.breeds[content.bestiary.named_breed(member, 0)];
        Breed added = named;
        added.kind = "newcomer";
        for (const Cry cry : {Cry::entrance, Cry::call, Cry::pain, Cry::rage, Cry::death}) {
            EXPECT_TRUE(voice_of(content.sounds, named, cry).name.ends_with(named.kind)) << named.kind;
            const std::string borrowed = voice_of(content.sounds, added, cry).name;
            EXPECT_TRUE(borrowed.ends_with(named.voice) && content.sounds.contains(borrowed)) << borrowed;
        }
    }
}

TEST(NamedSound, AnEntranceCryFollowsTheWarningInBothModes) {
    Visit visit({"entrance_"}, in_atrium, north);
    const Index named = breed_of(visit.content.bestiary, "gomokjang");
    EXPECT_LT(peak(sound_of(visit, {Spawned{{Id{900}, named, before_her}}})), 1e-4F);
    EXPECT_GT(rms(visit.listen(2.5F)), 0.01F);

    Outing outing({"entrance_"});
    outing.add(named, 900);
    EXPECT_LT(peak(outing.sound_of(field::Event(outing.world.events.back()))), 1e-4F);
    outing.world.clocks.world.now += from_seconds(entrance_delay(0));
    EXPECT_GT(rms(outing.sound_of(field::GemTaken{})), 0.01F);
}

TEST(NamedSound, AWoundThatDoesNotKillDrawsACryInBothModesAndADoubleCriesAsSheDoes) {
    const auto cries = [](std::string_view kind, std::string_view cry, bool kills) {
        Visit visit({cry}, in_atrium, north);
        const Index breed = breed_of(visit.content.bestiary, kind);
        Actor& indoors = add_monster(visit.world, breed, before_her);
        indoors.health.points = kills ? 0 : 1;
        return rms(sound_of(visit, {ActorHurt{.who = who(indoors), .source = Id::player}})) > 0.003F;
    };
    const auto cries_outdoors = [](std::string_view kind, std::string_view cry, bool kills) {
        Outing outing({cry});
        const Index row = outing.add(breed_of(outing.content.bestiary, kind), 300);
        outing.world.horde.health[row] = kills ? 0 : 1;
        return rms(outing.sound_of(field::MonsterHurt{.who = outing.world.monster(row)})) > 0.003F;
    };
    for (const auto heard : {+cries, +cries_outdoors}) {
        EXPECT_TRUE(heard("white_tiger", "pain_white_tiger", false));
        EXPECT_TRUE(heard("gomokjang", "pain_gomokjang", false));
        EXPECT_TRUE(heard("double", "pain_hyeolmihowang", false));
        EXPECT_FALSE(heard("gomokjang", "pain_", true));
        EXPECT_FALSE(heard("tree", "pain_", false));
    }
}

TEST(NamedSound, EachHoldAndEachBreakOutSoundsUnlikeTheRest) {
    std::vector<Samples> sounds;
    for (const combat::Hold hold : {combat::Hold::frozen, combat::Hold::rooted, combat::Hold::charmed}) {
        for (const Sign::What what : {Sign::What::held, Sign::What::broke_out}) {
            Visit visit({"held_", "freed_"}, in_atrium, north);
            visit.world.sorcery.afflictions.hold = hold;
            sounds.push_back(sound_of(visit, {Sign{what, signatures().front(), {}}}));
        }
    }
    expect_all_heard_and_unlike(sounds);
}

TEST(NamedSound, ADoubleCallsAsSheDoesAndATreeIsDumb) {
    const auto voice = [](std::string_view kind, std::initializer_list<std::string_view> kept) {
        Visit visit(kept, in_atrium, north);
        Actor& thing = add_monster(visit.world, breed_of(visit.content.bestiary, kind), in_atrium + Vec3(0, 0, -7));
        provoke(visit.world, thing, Id::player);
        return rms(visit.listen(1.5F));
    };
    EXPECT_GT(voice("double", {"call_hyeolmihowang"}), 0.005F);
    EXPECT_LT(voice("double", {"mutter_", "voice_", "alert_"}), 1e-4F);
    EXPECT_LT(voice("tree", {"mutter_", "voice_", "alert_", "call_", "windup", "monster_"}), 1e-4F);

    Outing outing({"die_"});
    const field::Monster tree{Id{900}, breed_of(outing.content.bestiary, "tree"), outing.world.player.position};
    EXPECT_LT(peak(outing.sound_of(field::MonsterDied{tree})), 1e-4F);
}

TEST(NamedSound, TheMaskIsHeardWhereItAppearsAndTheFoxIsNot) {
    const auto appearing = [](content::MoveKind kind) {
        Visit visit({"appear"}, in_atrium, north);
        const auto is_it = [&](const Origin& one) { return visit.world.breed(one.breed).moves[one.move].kind == kind; };
        const std::vector<Origin> all = signatures();
        const combat::Spot behind_left = spot_of(in_atrium + Vec3(-2, 0, 1), visit.world.player.body.room);
        return sound_of(visit, {Sign{Sign::What::appeared, *std::ranges::find_if(all, is_it), behind_left}});
    };
    EXPECT_LT(lean_right(appearing(content::MoveKind::ambush)), -2);
    EXPECT_LT(peak(appearing(content::MoveKind::conjure)), 1e-4F);
}

TEST(NamedSound, TheChillIsHeardOnlyWhileItClimbs) {
    const auto chilled = [](float from, float to) {
        Visit visit({"chill_creeps"}, in_atrium, north);
        visit.world.sorcery.afflictions.chill = from;
        sound_of(visit, {});
        visit.listener.listen(3);
        visit.world.sorcery.afflictions.chill = to;
        return rms(sound_of(visit, {}));
    };
    EXPECT_GT(chilled(0.3F, 0.5F), 0.005F);
    EXPECT_LT(chilled(0.5F, 0.3F), 0.0005F);
}

}  // namespace
}  // namespace gwimun::view::indoors::test
