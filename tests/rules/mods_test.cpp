// Loading data and mods: what is accepted, what each mistake says, and that no accepted mod breaks a run.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "content/deeds.hpp"
#include "content/practice_rules.hpp"
#include "content/reader.hpp"
#include "core/angle.hpp"
#include "core/error.hpp"
#include "field/growth.hpp"
#include "rules/arena.hpp"
#include "rules/mod_files.hpp"
#include "support/extremes.hpp"

namespace gwimun::test {
namespace {

using content::Node;

TEST_F(Mods, TheFirstFormatStillChangesARun) {
    Content content = load({"tests/rules/samples/first_format.toml"});
    content.field = quiet_village().field;
    Arena arena(peaceful, content);
    arena.run(7);
    const auto spawns = arena.all<field::Spawned>();
    ASSERT_EQ(spawns.size(), 9U);
    for (Index i = 0; i < 9; ++i) {
        const int wave = static_cast<int>(i / 3) + 1;
        const content::Breed& breed = arena.def(spawns[i].who.breed);
        EXPECT_EQ(spawns[i].time, one_second * 2 * wave);
        EXPECT_EQ(arena.world.horde.health[i], 111 * wave);
        EXPECT_EQ(breed.stats.damage, 11 * wave);
        EXPECT_EQ(breed.moves.at(2).damage, wave);
        EXPECT_EQ(breed.stats.radius, 45) << "what a mod does not name stays";
    }
}

TEST_F(Mods, ALaterModWinsAndListsAreReplacedWholeAndSorted) {
    const content::NamedRules named =
        load({write("named = {per_wave = 5, spawn_times = [9, 1.5]}", "a.toml"), write("named.per_wave = 4")})
            .bestiary.named;
    EXPECT_EQ(named.per_wave, 4);
    EXPECT_EQ(named.spawn_times, (std::vector{from_seconds(1.5), from_seconds(9)}));
    EXPECT_EQ(errors(""), "");
    EXPECT_EQ(errors("named.spawn_times = []\nfield.surges = []"), "");
}

TEST_F(Mods, MayChangeAWeaponsMotionOrAMovesKind) {
    EXPECT_EQ(errors("weapons.talisman.motion = 'pulse'\nboss.moves.ring.kind = 'roar'"), "");
}

TEST_F(Mods, AreReadAsAnyEditorSavesThem) {
    EXPECT_EQ(per_wave("\xEF\xBB\xBF[named]\r\nper_wave = 3\r\n"), 3);
    EXPECT_EQ(per_wave("[named]\nper_wave = 4.0"), 4);
    EXPECT_EQ(load({write("named.low.health = 1600.0")}).bestiary.breeds[21].stats.health, 1600);
    for (const unsigned first_shift : {0U, 8U}) {
        std::string bytes;
        for (const char16_t unit : std::u16string_view(u"\uFEFF[text.ko.title]\r\nwindow = 'é귀문🐯'\r\n")) {
            bytes += {static_cast<char>(unit >> first_shift), static_cast<char>(unit >> (8 - first_shift))};
        }
        EXPECT_EQ(load({write(bytes)}).texts.in(content::Language::korean)["title.window"], "é귀문🐯");
    }
}

TEST_F(Mods, AMistakeNamesItsFileLineAndKey) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[named.low]\nhealth = -5", "named.low.health: must be from 1 to 100000000, not -5"},
        {"[named.low]\nhealth = nan", "named.low.health: must be from 1 to 100000000, not nan"},
        {"[named.low]\nspeed = inf", "named.low.speed: must be from 0 to 1000, not inf"},
        {"[named.low]\r\nhealth = 1.5", "named.low.health: must be a whole number, not 1.5"},
        {"[named.low]\nhealth = '9'", "named.low.health: must be a number, not text in quotes"},
        {"[named.low]\nhealth = 2020-01-01", "named.low.health: must be a number, not a date"},
        {"[named.low]\nhelth = 9", "named.low.helth: unknown key; did you mean \"health\"?"},
        {"\n[nammed.low]", "nammed: unknown key; did you mean \"named\"?"},
        {"[named]\nlow = 3", "named.low: must be a table, not a number"},
        {"[named]\nspawn_times = 3", "named.spawn_times: must be a list, not a number"},
        {"named.spawn_times = [1,\ntrue]", "named.spawn_times[1]: must be a number, not true or false"},
        {"[field]\nwaves = []", "field.waves: must hold 1 to 500 entries, not 0"},
        {"[field.player]\nweapon = 'fen'", R"(field.player.weapon: "fen" is unknown; did you mean "fan"?)"},
        {"[boss]\ncolour = '#12345g'", "boss.colour: must be a colour such as \"#ffb060\""},
        {"[families.fox]\nslow = {seconds = 1}", "families.fox.slow.speed_factor: is missing"},
        {"[named.patterns.basic]\nkind = 'pounce'", "named.patterns.basic.delay: is missing"},
        {"[field.crowd]\nspawn_margin = 600",
         "field.crowd.spawn_margin: stray_margin must be greater than spawn_margin"},
        {"[text.en.hud]\nlevel = 'Lv'", "text.en.hud.level: must have the same {blanks} in both languages"},
        {"[charms]\nbell = {boon = 'xp', levels = [1]}",
         "charms.bell: needs the text \"items.bell\", which does not exist\n"
         "mod.toml:2: charms.bell: needs the text \"about.bell\", which does not exist"},
    };
    for (const auto& [mod, message] : cases) {
        EXPECT_EQ(errors(mod), "mod.toml:2: " + message);
    }
    EXPECT_EQ(start_of_errors("[named]\nper_wave = = 2", 28), "mod.toml:2: named.per_wave: ");
    EXPECT_EQ(start_of_errors("\xEF\xBB\xBFper_wave = = 2", 22), "mod.toml:1: per_wave: ");
}

TEST_F(Mods, ANewPatternWithNoCooldownsIsBlamedOnTheMod) {
    const std::string message = errors("\n[named.patterns.howl]\nkind='roar'\nrange=1\nwindup=1\nrest=1\ncount=1");
    EXPECT_TRUE(message.starts_with("mod.toml:2: named.patterns.howl: needs a cooldown in named.low.cooldowns\n"))
        << message;
    EXPECT_EQ(message.find("data/"), std::string::npos);
}

TEST_F(Mods, AllMistakesAreToldAtOnceAndEachOnce) {
    EXPECT_EQ(errors_of({write("named.low.xp = -1\nboss.helth = 1", "a.toml"), write("\n\nnamed.per_wave = 'x'")}),
              "a.toml:1: named.low.xp: must be from 0 to 1000000, not -1\n"
              "mod.toml:3: named.per_wave: must be a number, not text in quotes\n"
              "a.toml:2: boss.helth: unknown key; did you mean \"health\"?");
    std::string flood = "named.low.xp = -1\n";
    for (int i = 0; i < 20'000; ++i) {
        flood += fmt::format("k{} = 1\n", i);
    }
    EXPECT_TRUE(errors(flood).ends_with("\n... and 19951 more"));
}

TEST_F(Mods, FilesThatCannotBeModsAreRefusedByName) {
    fs::create_directory(folder / "inner");
    EXPECT_EQ(errors_of({folder / "inner", folder / "absent.toml"}),
              "inner: is a folder, not a file\nabsent.toml: cannot be read: No such file or directory");
    EXPECT_EQ(errors(repeated("# padding\n", 110'000)), "mod.toml: is larger than the limit of 1048576 bytes");
    const std::string deep_key = "a" + repeated(".a", 250);
    for (const std::string& text :
         {"a = " + repeated("[", 100'000), "a = " + repeated("{a=", 100'000), "a" + repeated(".a", 100'000) + " = 1",
          deep_key + " = 1", repeated(deep_key + " = [\n{", 120) + repeated("}]", 120), std::string(64, '\0'),
          std::string("\xFF\xFE\x00\xD8", 4)}) {
        EXPECT_EQ(start_of_errors(text, 9), "mod.toml:") << text.substr(0, 20);
    }
}

TEST_F(Mods, ATextInOneLanguageOnlyIsRefused) {
    EXPECT_EQ(start_of_errors("text.en.hud.new = 'a'", 47), "mod.toml:1: text.en.hud.new: has no Korean text");
    EXPECT_EQ(start_of_errors("text.ko.hud.new = 'a'", 40), "mod.toml:1: text.ko.hud.new: unknown key");
}

TEST(Texts, BothLanguagesAreCompleteAndEachInItsOwnScript) {
    const auto has_hangul = [](const std::string& text) {
        return text.find_first_of("\xEA\xEB\xEC\xED") < text.size();
    };
    const content::Phrases& korean = shipped().texts.in(content::Language::korean);
    const content::Phrases& english = shipped().texts.in(content::Language::english);
    ASSERT_GT(english.by_key.size(), 100U);
    EXPECT_EQ(korean.by_key.size(), english.by_key.size());
    for (const auto& [key, text] : english.by_key) {
        EXPECT_FALSE(text.empty() || korean[key].empty()) << key;
        // Short texts, such as the names of keys, may be the same in both.
        EXPECT_TRUE(text.size() <= 16 || (has_hangul(korean[key]) && !has_hangul(text))) << key;
    }
}

TEST(Texts, WhatFillsABlankStaysText) {
    const content::Phrases phrases{{{"line", "{a}, {b}, {a} {c"}}};
    EXPECT_EQ(phrases.fill("line", {{"a", "{b}"}, {"b", "둘"}}), "{b}, 둘, {b} {c");
}

/// A few seconds with everything in them: each weapon, charm, family, tier and phase, a wave and a surge.
void play_everything(const Content& content, int ticks) {
    Arena arena({}, content);
    field::World& world = arena.world;
    for (Index i = 0; i < content.arsenal.weapons.size(); ++i) {
        field::apply_card(world, {field::Card::Kind::weapon, i, 1 + static_cast<int>(i % 4)});
    }
    for (Index i = 0; i < content.arsenal.charms.size(); ++i) {
        field::apply_card(world, {field::Card::Kind::charm, i, 1});
    }
    for (Index breed = 0; breed < content.bestiary.breeds.size(); breed += 2) {
        arena.add(breed, direction(static_cast<float>(breed) * 50) * static_cast<float>(breed * 8));
    }
    world.horde.health.back() = 1 + world.horde.health.back() / 4;
    while (world.now() < ticks * one_tick) {
        field::step(
            world, {.move = direction(to_seconds(world.now()) * 60), .dash = world.now() % one_second == 0, .pick = 0});
        if (world.over()) {  // An early end would leave the rest untried.
            world.tally.outcome = field::Outcome::undecided;
            world.player.health = 1;
        }
    }
    EXPECT_TRUE(is_finite<field::State>(world));
    EXPECT_TRUE((Rect{{}, content.village().size}.contains(world.player.position)));
    EXPECT_LE(world.shots.size() + world.marks.size() + world.blows.size(), 6000U);
}

class ExtremeMods : public testing::Test {
protected:
    ExtremeMods() {
        // Reading the Station and the texts again for each number would be most of the test's time.
        std::erase_if(data.children, [](const Node& table) {
            return table.key == "text" || table.key == "sounds" || table.key == "bots" || table.key == "station" ||
                   table.key == "parade" || table.key == "balance";
        });
        for (Node& table : data.children) {
            if (table.key != "props") {
                gather(table, table.key, knobs);
            }
        }
        learn_ranges(knobs, 40, [this] { read(); });
    }

    Content read() const {
        content::Problems problems;
        const content::Value root(data, problems);
        Content all{.bestiary = content::read_bestiary(root), .arsenal = content::read_arsenal(root)};
        all.field = content::read_field_rules(root["field"], all.bestiary, all.arsenal);
        all.heroes = content::read_heroes(root["heroes"], all.arsenal);
        all.grounds = content::read_grounds(root["grounds"], root["props"]);
        content::read_deeds(root["deeds"], all);
        all.feel = content::read_feel(root["feel"]);
        content::read_practice(root["practice"], all.arsenal, *shipped().station);
        problems.finish();
        return all;
    }

    /// Returns whether the data was accepted.
    bool refused_clearly_or_plays(int ticks) const {
        try {
            Content content = read();
            content.village().strokes.resize(1);  // Painting the rest would be most of the test's time.
            if (ticks > 0) {
                play_everything(content, ticks);
            }
            return true;
        } catch (const BadInput& error) {
            const std::string message = error.what();
            EXPECT_TRUE(message.starts_with("data/") && message.find("must be from") == std::string::npos) << message;
            return false;
        }
    }

    Node data = content::merge_data("data");
    std::vector<Knob> knobs;
};

TEST_F(ExtremeMods, EachNumberAloneAtEitherEndIsRefusedOrPlays) {
    ASSERT_GT(knobs.size(), 400U);
    std::size_t played = 0;
    for (const Knob& knob : knobs) {
        // No rule of this run reads these, so it would be the same run each time.
        const bool unread = knob.path.starts_with("practice.") || knob.path.starts_with("deeds.") ||
                            (knob.path.starts_with("feel.") && !knob.path.starts_with("feel.knockback."));
        played += try_each_end({knob}, [&] { return refused_clearly_or_plays(unread ? 0 : 180); });
    }
    EXPECT_GT(played, knobs.size() * 2 - 30);
}

TEST_F(ExtremeMods, SeededCombinationsOfEndsAreRefusedOrPlay) {
    int played = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        Random random{seed};
        const float share = seed % 2 == 0 ? 0.1F : 0.6F;
        std::vector<double> usual;
        for (const Knob& knob : knobs) {
            usual.push_back(knob.node->number);
            // These are tied to other keys, and would have nearly every combination refused.
            const bool tied = knob.path.ends_with("below") || knob.path.ends_with("_margin") ||
                              (knob.path.starts_with("grounds.") && knob.path.find(".start") != std::string::npos);
            if (!tied && random.chance(share)) {
                knob.node->number = knob.ends.at(random.below(2));
            }
        }
        played += refused_clearly_or_plays(600) ? 1 : 0;
        for (std::size_t i = 0; i < knobs.size(); ++i) {
            knobs[i].node->number = usual[i];
        }
    }
    EXPECT_GT(played, 40);
}

TEST_F(Mods, AFloodOfNamedShotsAndBlowsStaysWithinItsPools) {
    Arena arena({.invulnerable = true}, load({write(R"(
        named.spawn_times = [0]
        named.per_wave = 32
        named.low = { health = 100000000, cooldowns.radial = 0.1 }
        named.patterns.radial = { range = 10000, windup = 0, count = 120, repeats = 100, shot_seconds = 30 }
        weapons.talisman = { range = 2000, speed = 10, seconds = 30, levels = [
            { damage = 1, cooldown = 0.05, amount = 24, radius = 1 }] }
    )")}));
    arena.run(2);
    EXPECT_EQ(arena.world.elites.size(), 32U);
    EXPECT_EQ(arena.world.shots.size(), 4096U);
    EXPECT_EQ(arena.world.blows.size(), 512U);
}

}  // namespace
}  // namespace gwimun::test
