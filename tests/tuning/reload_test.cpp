#include "support/real_window.hpp"
#include "tuning/studio.hpp"

namespace gwimun::test {
namespace {

using app::Next;
using platform::Action;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

namespace fs = std::filesystem;

std::string replaced(std::string text, const std::string& before, const std::string& after) {
    return text.replace(text.find(before), before.size(), after);
}

TEST(Reload, NumbersTextsAndFeelReachTheFieldInProgress) {
    Studio studio(Next::field, "field.player = { speed = 100, health = 100 }\nnamed.low.health = 1000\n");
    field::World& world = studio.field();
    world.config.unarmed = true;
    studio.obey({"invulnerable", "spawn=hongkakchu"});
    const Id named = world.elites.at(0).id;
    world.horde.health[world.horde.find(named).value()] = 500;
    world.player.health = 50;

    studio.save(R"(
        field.player = { speed = 300, health = 400 }
        named.low = { health = 4000, radius = 70 }
        feel.knockback.keep_per_frame = 0.9
        text.en.menu.paused = "Held"
    )");
    ASSERT_THAT(studio.live.mistakes(), IsEmpty());
    EXPECT_THAT(studio.live.waiting(), IsEmpty());
    ASSERT_EQ(&studio.field(), &world);
    EXPECT_GT(world.now(), one_second / 2);
    EXPECT_EQ(world.horde.health[world.horde.find(named).value()], 2000);
    EXPECT_EQ(world.horde.radius[world.horde.find(named).value()], 70);
    EXPECT_EQ(world.player.health, 200);
    EXPECT_FLOAT_EQ(world.knockback.keep_per_frame, 0.9F);
    EXPECT_EQ(studio.context.say("menu.paused"), "Held");
    studio.frame({.move = {0, 1}}, 2 * tick_seconds);
    EXPECT_NEAR(length(world.player.moved), 300 * tick_seconds, 0.01);

    studio.save("named.spawn_times = [2]\nnamed.per_wave = 3\n");
    EXPECT_EQ(world.elites.size(), 1);
    studio.wait(1.2F);
    EXPECT_EQ(world.elites.size(), 4);
}

TEST(Reload, AMistakeShowsAndTheLastGoodValuesStayUntilItIsMended) {
    Studio studio(Next::parade);
    studio.save("field.player.speed = 123\n");
    studio.press(Action::panel);
    for (int frame = 0; frame < 40; ++frame) {
        studio.frame({}, 0.1F);
    }
    const gfx::Image clean = studio.picture();

    studio.save("field.player.speed = 456\nnamed.low.health = \"many\"\n");
    EXPECT_THAT(studio.live.mistakes(), ElementsAre(HasSubstr("mod.toml:2: named.low.health: ")));
    EXPECT_EQ(studio.field().rules.player.speed, 123);
    for (int frame = 0; frame < 300; ++frame) {
        studio.frame({}, 0.1F);
    }
    EXPECT_NE(studio.picture().rgba, clean.rgba);

    studio.save("field.player.speed = [\n");
    EXPECT_THAT(studio.live.mistakes(), ElementsAre(HasSubstr("mod.toml:1: ")));
    EXPECT_EQ(studio.field().rules.player.speed, 123);

    studio.save("field.player.speed = 456\n");
    EXPECT_THAT(studio.live.mistakes(), IsEmpty());
    EXPECT_EQ(studio.field().rules.player.speed, 456);
}

TEST(Reload, ADataFileCountsAsAModDoesAndCostsTheRunItsRecords) {
    Studio studio(Next::parade, "");
    const std::string shipped = studio.folder.read("data/toad.toml");
    studio.save(shipped + "# Only a remark.\n", "data/toad.toml");
    EXPECT_TRUE(studio.context.record.at_stake);

    const std::string texts = studio.folder.read("data/text_panel.toml");
    studio.save("# Emptied by mistake.\n", "data/text_panel.toml");
    EXPECT_THAT(studio.live.mistakes().at(0), testing::ContainsRegex("^data/text_panel.toml:[0-9]+: text.en.panel"));
    EXPECT_TRUE(studio.context.record.at_stake);
    studio.picture();

    studio.save(replaced(texts, "Designer panel", "Bench"), "data/text_panel.toml");
    EXPECT_EQ(studio.context.say("panel.title"), "Bench");
    EXPECT_FALSE(studio.context.record.at_stake);
    studio.game.go(Next::parade);
    EXPECT_FALSE(studio.context.record.at_stake);
}

TEST(Reload, AChangeOfShapeWaitsForTheNextRunAndTheNumbersBesideItDoNot) {
    Studio studio(Next::field);
    studio.obey({"give=talisman", "give=talisman"});
    const Vec2 start = studio.field().ground.start;
    studio.save(R"(
        weapons.talisman.levels = [{ damage = 7, cooldown = 1, amount = 1, radius = 10 }]
        grounds.village.start = [900, 900]
        field.player.speed = 111
    )");
    EXPECT_THAT(studio.live.waiting(), ElementsAre("grounds.village.start", "weapons.talisman.levels"));
    EXPECT_EQ(studio.field().rules.player.speed, 111);
    EXPECT_EQ(studio.field().ground.start, start);
    EXPECT_GT(studio.field().weapon_in(0).levels.size(), 2);
    studio.picture();

    studio.game.go(Next::field);
    EXPECT_THAT(studio.live.waiting(), IsEmpty());
    EXPECT_EQ(studio.field().weapon_in(0).levels.size(), 1);
    EXPECT_EQ(studio.field().ground.start, (Vec2{900, 900}));
    studio.wait(0.2F);
    studio.picture();
}

TEST(Reload, NumbersReachTheStationInProgressAndItsLayoutWaits) {
    Studio studio(Next::station, "station.guns.pistol.magazine = 12\nstation.player.health = 100\n");
    station::World& world = studio.station();
    const auto rounds = [&] {
        return world.player.combat.loaded() + world.player.inventory.reserve(content::Gun::pistol);
    };
    const int before = rounds();
    studio.picture();
    studio.press(Action::bag);
    studio.save(R"(
        station.guns.pistol = { magazine = 5, damage = 77 }
        station.player.health = 300
        station.bag.slots = 2
    )");
    ASSERT_THAT(studio.live.mistakes(), IsEmpty());
    EXPECT_THAT(studio.live.waiting(), ElementsAre("station.bag.slots"));
    EXPECT_EQ(world.gun().damage, 77);
    EXPECT_EQ(world.player.health.points, 300);
    EXPECT_EQ(world.player.combat.loaded(), 5);
    EXPECT_EQ(rounds(), before);
    studio.picture();
    studio.press(Action::back);
    studio.wait(0.2F);
    studio.picture();

    studio.game.go(Next::station_again);
    EXPECT_THAT(studio.live.waiting(), IsEmpty());
}

class Watching : public testing::Test {
protected:
    int saves_seen(float seconds) {
        int seen = 0;
        for (auto frames = std::lround(seconds * ticks_per_second); frames > 0; --frames) {
            seen += watch.saved(tick_seconds) ? 1 : 0;
        }
        return seen;
    }

    TempFolder data;
    TempFolder mods;
    fs::path file = data.write("a.toml", "a = 1\n");
    fs::path mod = mods.write("mod.toml", "b = 1\n");
    app::FileWatch watch{data.path(), {mod}};
};

TEST_F(Watching, ASaveByRenamingIsOneSave) {
    EXPECT_EQ(saves_seen(2), 0);
    for (const fs::path& saved : {file, mod}) {
        fs::rename(saved, saved.string() + "~");
        EXPECT_EQ(saves_seen(1), 0);
        fs::rename(mods.write("new.tmp", "c = 22\n"), saved);
        EXPECT_EQ(saves_seen(2), 1);
    }
}

TEST_F(Watching, ASaveThatEmptiesTheFileAndWritesInPartsIsOneSave) {
    mods.write("mod.toml", "");
    EXPECT_EQ(saves_seen(1), 0);
    mods.write("mod.toml", "b =");
    EXPECT_EQ(saves_seen(0.15F), 0);
    mods.write("mod.toml", "b = 333\n");
    EXPECT_EQ(saves_seen(2), 1);
}

TEST_F(Watching, ANewFileAndAFileThatStaysAwayAreSeenAndAnEditorsOwnAreNot) {
    data.write(".a.toml.swp", "x");
    fs::create_symlink("someone.123", data.path() / ".#a.toml");
    EXPECT_EQ(saves_seen(2), 0);
    EXPECT_NE(content::merge_data(data.path()).find("a"), nullptr);
    data.write("b.toml", "d = 1\n");
    EXPECT_EQ(saves_seen(1), 1);
    fs::remove(mod);
    EXPECT_EQ(saves_seen(3), 1);
}

using TuningWindow = RealWindow;

TEST_F(TuningWindow, AModSavedWhileTheGameRunsChangesItAndRealKeysWorkThePanel) {
    const auto scene = [](const std::string& health) {
        return "ranks.low = { health = " + health + R"(, damage = 0, speed = 0 }
            field.surges = []
            field.waves = [{ from = 0, per_second = 4, most_alive = 500, families = ["fox"], ranks = [1, 0, 0] }]
        )";
    };
    const auto spawns_with = [&](int health) {
        return until([&] { return !events("spawn").empty() && events("spawn").back().at("hp") == health; });
    };
    ASSERT_NO_FATAL_FAILURE(open(scene("11"), {"play", "field", "--unarmed", "--invulnerable"}));
    ASSERT_TRUE(spawns_with(11));
    fs::rename(folder.write("scene.tmp", scene("222")), folder.path() / "scene.toml");
    ASSERT_TRUE(spawns_with(222));

    folder.write("scene.toml", scene("-3"));
    const std::size_t before = events("spawn").size();
    ASSERT_TRUE(until([&] { return events("spawn").size() > before + 5; }));
    EXPECT_EQ(events("spawn").back().at("hp"), 222);
    folder.write("scene.toml", scene("3333"));
    ASSERT_TRUE(spawns_with(3333));

    xdotool({"key", "F1", "e", "Down", "Down", "Return"});
    EXPECT_TRUE(until([&] { return events("spawn").back().at("kind") == "dokkaebi"; }));
}

}  // namespace
}  // namespace gwimun::test
