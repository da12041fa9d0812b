#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/deeds/judge.hpp"
#include "core/error.hpp"
#include "field/finds.hpp"
#include "field/growth.hpp"
#include "field/harm.hpp"
#include "field/player.hpp"
#include "field/spawns.hpp"
#include "support/rig.hpp"
#include "tools/simulate.hpp"

namespace gwimun::test {
namespace {

using content::DeedDef;
using content::DeedIds;
using content::Difficulty;
using field::Card;
using field::Find;
using Kind = content::Reward::Kind;

constexpr Index monk = 1;
constexpr Index hunter = 2;
constexpr Index scholar = 3;
constexpr Index mountain = 1;
constexpr Index marsh = 2;

const content::Content& empty_village() {
    static const content::Content content = load_content({no_horde, "finds = { jars.most = 0, shrines.most = 0 }"});
    return content;
}

/// A run with a judge. A test sets the scene, and the game's own rules report what happens in it.
struct Trial {
    explicit Trial(const field::RunConfig& config = {}) : world(empty_village(), config) {
        world.config.unarmed = true;
    }

    Trial& tick(const field::Input& input = {}) {
        world.build.offer.clear();
        world.build.picks_owed = 0;
        field::step(world, input);
        for (const DeedDef* deed : judge.follow(world)) {
            EXPECT_TRUE(done.insert(deed->id).second) << deed->id << " was done twice";
        }
        return *this;
    }

    Trial& at(int seconds) {
        world.clocks.world.now = world.clocks.player.now = seconds * one_second - one_tick;
        return tick();
    }

    Index add(const std::string& sprite, Vec2 offset) {
        const std::vector<content::Breed>& breeds = world.content.bestiary.breeds;
        const auto breed = std::ranges::find(breeds, sprite, &content::Breed::sprite) - breeds.begin();
        return field::add_monster(world, static_cast<Index>(breed), world.player.position + offset);
    }

    Trial& slay(const std::string& sprite, int count = 1) {
        for (int slain = 0; slain < count; ++slain) {
            const Index row = add(sprite, {600, 0});
            world.horde.health[row] = 0;
            if (slain % 50 == 49) {
                tick();
            }
        }
        return tick();
    }

    Trial& clear() { return slay("white_tiger"); }

    Trial& use(Find::Kind kind, int count) {
        for (int used = 0; used < count; ++used) {
            field::add_find(world, kind, world.player.position);
            world.drops.finds.back().prayed = world.content.arsenal.finds.prayer;
            tick();
        }
        return *this;
    }

    Trial& reach_level(int level) {
        while (world.build.level < level) {
            field::gain_xp(world, 10);
        }
        return tick();
    }

    Trial& take(Card::Kind kind, Index count, int level = 1) {
        for (Index item = 0; item < count; ++item) {
            field::apply_card(world, {kind, item, level});
        }
        return tick();
    }

    Trial& evolve(Index count, bool with_chests) {
        take(Card::Kind::weapon, count, 3);
        for (Index weapon = 0; weapon < count; ++weapon) {
            field::apply_card(world, {Card::Kind::charm, field::charm_for(world.content.arsenal, weapon), 1});
        }
        return use(Find::Kind::chest, static_cast<int>(count) - (with_chests ? 0 : 1));
    }

    Trial& drink_at(float share) {
        world.player.health = world.max_health() * share;
        tick();
        world.drops.potions.push_back(world.player.position);
        return tick();
    }

    Trial& get_hurt() {
        const Id id = world.horde.id[add("dokkaebi_low", {1, 0})];
        EXPECT_EQ(count_of<field::PlayerHurt>(tick().world), 1);
        world.horde.health[world.horde.find(id).value_or(0)] = 0;
        return tick();
    }

    Trial& blast(int count) {
        world.config.unarmed = false;  // Or a blast would spare them.
        const Vec2 offset{0, 400};
        const Index toad = add("toad", offset);
        world.fuses.push_back({.toad = world.horde.id[toad], .bursts_at = world.now()});
        for (int caught = 0; caught < count; ++caught) {
            add("maiden_low", offset + Vec2{static_cast<float>(caught), 10});
        }
        tick();
        world.config.unarmed = true;
        world.horde.health.assign(world.horde.size(), 0);
        return tick();
    }

    /// Nothing can hurt her, so each chain of the Tiger's counts as dodged.
    Trial& wind_the_tiger(int times) {
        world.config.invulnerable = true;
        add("white_tiger", {300, 0});
        for (int winded = 0; winded < times && world.now() < 170 * one_second;) {
            for (const field::Event& event : tick().world.events) {
                const auto* sign = std::get_if<combat::Sign>(&event);
                winded += sign != nullptr && sign->what == combat::Sign::What::winded ? 1 : 0;
            }
        }
        return *this;
    }

    field::World world;
    app::DeedJudge judge{world, {}};
    DeedIds done;
};

/// The deeds done by a feat, and by each way of falling just short of it.
struct Feat {
    DeedIds whole;
    std::vector<DeedIds> short_of_it;
};

template <class... Short>
Feat feat(const Trial& whole, const Short&... short_of_it) {
    return {whole.done, {short_of_it.done...}};
}

std::map<std::string, Feat> early_feats() {
    return {{"first_watch", feat(Trial().at(180), Trial().at(179), Trial({.parade = true}).at(180))},
            {"name_taker", feat(Trial().slay("gomokjang"), Trial().slay("totem_high"))},
            {"pilgrim",
             feat(Trial().use(Find::Kind::shrine, 3), Trial().use(Find::Kind::shrine, 2).use(Find::Kind::jar, 3))},
            {"apprentice", feat(Trial().reach_level(5), Trial().reach_level(4))},
            {"pot_breaker", feat(Trial().use(Find::Kind::jar, 15), Trial().use(Find::Kind::jar, 14))},
            {"close_call", feat(Trial().drink_at(0.29F), Trial().drink_at(0.31F))},
            {"midnight", feat(Trial().at(360), Trial().at(359))},
            {"awakening", feat(Trial().evolve(1, true), Trial().evolve(1, false))},
            {"untouched", feat(Trial().at(20).get_hurt().at(201), Trial().at(20).get_hurt().at(200))},
            {"toad_trap", feat(Trial().blast(12), Trial().blast(11), Trial().blast(6).at(5).blast(6))},
            {"clean_sweep", feat(Trial().slay("fox_low", 15).at(2).slay("fox_low", 15), Trial().slay("fox_low", 29),
                                 Trial().slay("fox_low", 15).at(3).slay("fox_low", 15))},
            {"two_birds", feat(Trial().slay("gomokjang").at(15).slay("hongkakchu"),
                               Trial().slay("gomokjang").at(16).slay("hongkakchu"))},
            {"tracker", feat(Trial().slay("gomokjang", 4), Trial().slay("gomokjang", 3))},
            {"night_harvest", feat(Trial().slay("fox_low", 2000), Trial().slay("fox_low", 1999))},
            // She starts with one, which is not among the first five.
            {"full_hands", feat(Trial().take(Card::Kind::weapon, 5), Trial().take(Card::Kind::weapon, 4))}};
}

std::map<std::string, Feat> late_feats() {
    const field::RunConfig easy{.difficulty = Difficulty::easy};
    const field::RunConfig hard{.difficulty = Difficulty::hard};
    const auto clear_with = [](const field::RunConfig& config) {
        return feat(Trial(config).clear(), Trial().clear(), Trial(config).at(900));
    };
    return {{"lore_master", feat(Trial().evolve(2, true), Trial().evolve(2, false))},
            {"gate_closed", feat(Trial(easy).clear(), Trial().at(900), Trial({.parade = true}).clear())},
            {"true_dawn", feat(Trial().clear(), Trial(easy).clear())},
            {"great_shaman", feat(Trial().reach_level(20), Trial().reach_level(19))},
            {"tiger_tail", feat(Trial().wind_the_tiger(3), Trial().wind_the_tiger(2))},
            {"unhurried", feat(Trial().at(300), Trial().at(299), Trial().tick({.dash = true}).at(300))},
            {"ascetic",
             feat(Trial().reach_level(10), Trial().reach_level(9), Trial().take(Card::Kind::charm, 1).reach_level(10))},
            {"monks_dawn", clear_with({.hero = monk})},
            {"hunters_dawn", clear_with({.hero = hunter})},
            {"scholars_dawn", clear_with({.hero = scholar})},
            {"mountain_dawn", clear_with({.ground = mountain})},
            {"marsh_dawn", clear_with({.ground = marsh})},
            {"short_night", feat(Trial(hard).at(749).clear(), Trial().at(750).clear(), Trial(easy).at(700).clear())},
            {"long_march", feat(Trial({.parade = true}).at(600), Trial({.parade = true}).at(599), Trial().at(600))},
            {"darkest_night", clear_with(hard)}};
}

TEST(Deeds, EachIsDoneByItsFeatAndNotByFallingJustShortOfIt) {
    std::map<std::string, Feat> feats = early_feats();
    feats.merge(late_feats());
    DeedIds tried;
    for (const auto& [id, result] : feats) {
        tried.insert(id);
        EXPECT_THAT(result.whole, testing::Contains(id));
        EXPECT_THAT(result.short_of_it, testing::Each(testing::Not(testing::Contains(id))));
    }
    EXPECT_EQ(tried, empty_village().deeds->ids());
    EXPECT_THAT(Trial().at(100).done, testing::IsEmpty());
}

TEST(Deeds, NothingCarriesOverFromOneRunToTheNextAndNoneIsDoneTwice) {
    EXPECT_THAT(Trial().use(Find::Kind::jar, 14).done, testing::IsEmpty());
    Trial next;
    next.judge = app::DeedJudge(next.world, {"first_watch", "from_a_mod"});
    EXPECT_THAT(next.use(Find::Kind::jar, 14).at(180).done, testing::ElementsAre("untouched"));
}

TEST(Deeds, ANovicesFirstRunEarnsAFew) {
    const content::Content content = load_content();
    std::vector<std::size_t> counts;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        field::World world(content, {.seed = seed});
        app::DeedJudge judge(world, {});
        std::size_t& count = counts.emplace_back();
        tools::simulate(world, tools::find_bot(content, "novice"), 300 * one_second,
                        [&](const field::World& stepped) { count += judge.follow(stepped).size(); });
    }
    std::ranges::sort(counts);
    EXPECT_THAT(counts[2], testing::AllOf(testing::Ge(2U), testing::Le(6U)));
}

TEST(Deeds, AFreshProfileHasItsLocksAndEachLockHasOneDeed) {
    const content::Content& content = empty_village();
    const content::DeedRules& deeds = *content.deeds;
    const auto openers = [&](Kind kind, Index item) {
        return std::ranges::count_if(
            deeds.all, [&](const DeedDef& deed) { return deed.reward.kind == kind && deed.reward.item == item; });
    };
    for (Index weapon = 0; weapon < content.arsenal.weapons.size(); ++weapon) {
        EXPECT_EQ(openers(Kind::weapon, weapon), content.arsenal.weapons[weapon].locked ? 1 : 0) << weapon;
    }
    for (Index charm = 0; charm < content.arsenal.charms.size(); ++charm) {
        EXPECT_EQ(openers(Kind::charm, charm), content.arsenal.charms[charm].locked ? 1 : 0) << charm;
    }
    for (const auto& [kind, item] : {std::pair{Kind::hero, monk},
                                     {Kind::hero, hunter},
                                     {Kind::hero, scholar},
                                     {Kind::ground, mountain},
                                     {Kind::ground, marsh},
                                     {Kind::difficulty, static_cast<Index>(Difficulty::hard)}}) {
        EXPECT_EQ(openers(kind, item), 1);
        EXPECT_NE(deeds.lock_on(kind, item, {}), nullptr);
        EXPECT_EQ(deeds.lock_on(kind, item, deeds.ids()), nullptr);
    }
    EXPECT_EQ(deeds.unlocks({"from_a_mod"}), content::Unlocks{});
}

TEST(Deeds, EachRewardThatIsNoChoiceChangesTheNextRun) {
    const content::Content& content = empty_village();
    for (const DeedDef& deed : content.deeds->all) {
        const content::Reward& reward = deed.reward;
        const auto worth = [&](const DeedIds& done) -> float {
            const field::World world(content, {.unlocks = content.deeds->unlocks(done)});
            switch (reward.kind) {
                case Kind::weapon: return field::is_in_pool(world, Card::Kind::weapon, reward.item) ? 1 : 0;
                case Kind::charm: return field::is_in_pool(world, Card::Kind::charm, reward.item) ? 1 : 0;
                case Kind::boon: return world.build.boons.at(reward.item);
                case Kind::rerolls: return static_cast<float>(field::uses_left(world, field::Verdict::reroll));
                case Kind::skips: return static_cast<float>(field::uses_left(world, field::Verdict::skip));
                default: return static_cast<float>(field::uses_left(world, field::Verdict::banish));
            }
        };
        if (reward.kind > Kind::difficulty) {
            EXPECT_FLOAT_EQ(worth({deed.id}) - worth({}), reward.kind < Kind::boon ? 1 : reward.amount) << deed.id;
        }
    }
}

TEST(Deeds, AllCanBeReachedFromAFreshProfile) {
    const content::DeedRules& deeds = *empty_village().deeds;
    DeedIds first;
    for (const DeedDef& deed : deeds.all) {
        if (deeds.in_the_way_of(deed, {}) == nullptr) {
            first.insert(deed.id);
        }
    }
    EXPECT_LT(first.size(), deeds.all.size());
    for (const DeedDef& deed : deeds.all) {
        EXPECT_EQ(deeds.in_the_way_of(deed, first), nullptr) << deed.id;
    }
}

TEST(Deeds, ACycleOrOtherMistakeInTheDataIsRefusedByName) {
    for (const auto& [mod, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"deeds.pilgrim.hero = 'monk'", "deeds.pilgrim: can never be done"},
             {"deeds = { pilgrim.ground = 'marsh', gate_closed.hero = 'monk' }", "deeds.gate_closed: can never"},
             {"deeds.pilgrim.reward.item = 'shaman'", "cannot be locked"},
             {"deeds.pilgrim.reward.item = 'nobody'", "deeds.pilgrim.reward.item"},
             {"deeds.pilgrim.count = 'runs'", "deeds.pilgrim.count"},
             {"deeds.pilgrim.goal = 0", "deeds.pilgrim.goal"},
             {"deeds.gate_closed.parade = true", "never cleared"}}) {
        const std::vector<std::string> mods{mod};
        EXPECT_THAT([&] { load_content(mods); }, testing::ThrowsMessage<BadInput>(testing::HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace gwimun::test
