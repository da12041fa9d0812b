#include <gmock/gmock.h>

#include "bots/field_bot.hpp"
#include "bots/station_bot.hpp"
#include "combat/bout.hpp"
#include "content/live.hpp"
#include "core/error.hpp"
#include "field/designer.hpp"
#include "station/designer.hpp"
#include "support/process.hpp"

namespace gwimun::test {
namespace {

using content::Node;
using testing::ElementsAre;

const Node& shipped() {
    static const Node data = content::merge_data("data");
    return data;
}

std::vector<std::string> waiting_for(const std::string& mod) {
    const TempFolder folder;
    Node wanted = shipped();
    lay_over(wanted, content::parse_file(folder.write("mod.toml", mod), 1));
    return content::fit_to_run(shipped(), wanted).waiting;
}

TEST(Fitting, WhatARunIndexesWaitsAndTheRestDoesNot) {
    EXPECT_THAT(waiting_for(R"(
        named.spawn_times = [1]
        named.roster.hongkakchu.shield = 0.5
        boss.colour = "#102030"
        field.surges = []
        station.guns.pistol.recoil = [[0, 1]]
    )"),
                testing::IsEmpty());
    EXPECT_THAT(
        waiting_for(R"(
        boss.phases = [{ below = 1, ring_radius = 0, light = "#ffffff" }]
        named.roster.hongkakchu.signature = []
        parade.villages = [6, 6]
        station.bag.slots = 1
    )"),
        ElementsAre("boss.phases", "named.roster.hongkakchu.signature", "parade.villages", "station.bag.slots"));
}

/// One change such as a designer might make, somewhere below `node`.
void mutate(Node& node, Random& dice) {
    std::vector<Node>& children = node.children;
    if (node.kind == Node::Kind::number) {
        constexpr std::array factors{0.0, 0.25, 0.5, 2.0, 3.0};
        const double scaled = node.number * factors.at(dice.below(factors.size()));
        node.number = node.number == std::floor(node.number) ? std::ceil(scaled) : scaled;
    } else if (node.kind == Node::Kind::flag) {
        node.flag = !node.flag;
    } else if (!children.empty()) {
        const auto child = children.begin() + static_cast<std::ptrdiff_t>(dice.below(children.size()));
        const bool list = node.kind == Node::Kind::list;
        if (dice.below(list ? 2 : 8) > 0) {
            mutate(*child, dice);
        } else if (!list || dice.below(2) == 0) {
            children.erase(child);
        } else {
            children.push_back(*child);
        }
    }
}

/// A run in which the data keeps changing. Checked containers abort on any index that has lost its meaning.
template <class World, class Bot>
class Churn {
    Node running_ = shipped();
    Node wanted_ = shipped();
    content::Content content_ = content::read_content(running_);
    std::vector<content::Content> retired_;

public:
    Churn(const auto& config, std::vector<std::string> sections)
        : world(content_, config),
          bot_(content_.bots.at("skilled"), config.seed),
          sections_(std::move(sections)),
          dice_{config.seed} {}

    void play(int rounds) {
        for (int round = 0; round < rounds && !world.over(); ++round) {
            const std::vector<combat::Creature> all = combat::creatures(content_.bestiary);
            for (int each = 0; each < 3; ++each) {
                spawn(world, all[dice_.below(all.size() - 1)].at_tier(0), 1);
            }
            spawn(world, content_.bestiary.boss_breed(), 1);
            for (int tick = 0; tick < 150; ++tick) {
                step(world, bot_.decide(world));
            }
            const std::uint64_t before = hash(world);
            retune(world, [] {});
            ASSERT_EQ(hash(world), before) << "the same values changed the run, in round " << round;
            edit();
            content::Fitted fitted = content::fit_to_run(running_, wanted_);
            waits += fitted.waiting.empty() ? 0 : 1;
            changes += same_values(fitted.data, running_) ? 0 : 1;
            running_ = std::move(fitted.data);
            retune(world, [&] { retired_.push_back(take_over(content_, std::move(fitted.content))); });
            if (round % 5 == 4) {
                jump_to(world, static_cast<Time>(dice_.below(200)) * one_second);
            }
        }
    }

    World world;
    int waits = 0;
    int changes = 0;

private:
    /// Several sound changes.
    void edit() {
        for (int tries = 0; tries < 4; ++tries) {
            const std::string& name = sections_[dice_.below(sections_.size())];
            Node& section = *std::ranges::find(wanted_.children, name, &Node::key);
            const Node was = section;
            mutate(section, dice_);
            mutate(section, dice_);
            try {
                content::read_content(wanted_);
            } catch (const BadInput&) {
                section = was;
            }
        }
    }

    Bot bot_;
    std::vector<std::string> sections_;
    Random dice_;
};

constexpr int rounds = 12;

TEST(RandomReloads, NeverBreakTheFieldOrTheParade) {
    for (const bool parade : {false, true}) {
        Churn<field::World, bots::FieldBot> run(
            field::RunConfig{.seed = parade ? 2U : 1U, .invulnerable = true, .parade = parade},
            {"named", "boss", "weapons", "charms", "field", "finds", "families", "ranks", "toad", "parade", "props"});
        for (Index item = 0; item < 24; ++item) {
            grant(run.world, item % 2 == 0 ? field::Card::Kind::weapon : field::Card::Kind::charm, item / 6);
        }
        run.world.config.unarmed = !parade;
        ASSERT_NO_FATAL_FAILURE(run.play(rounds));
        EXPECT_GT(run.changes, 2);
        EXPECT_GT(run.world.player.health, 0);
        EXPECT_LE(run.world.player.health, run.world.max_health() * 1.001F);
        for (const Vec2 at : run.world.horde.position) {
            ASSERT_TRUE(std::isfinite(at.x + at.y));
        }
    }
}

TEST(RandomReloads, NeverBreakTheStation) {
    Churn<station::World, bots::StationBot> run(station::RunConfig{.seed = 3, .invulnerable = true},
                                                {"station", "station", "station", "named", "boss", "families"});
    ASSERT_NO_FATAL_FAILURE(run.play(rounds));
    EXPECT_GT(run.changes, 2);
    EXPECT_GT(run.waits, 0);
    for (const station::Actor& actor : run.world.actors) {
        EXPECT_LE(actor.health.points, actor.health.most);
        EXPECT_NE(run.world.building.room_at(actor.body.at), no_index);
    }
}

}  // namespace
}  // namespace gwimun::test
