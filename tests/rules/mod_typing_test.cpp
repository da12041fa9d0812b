// Mods as people save and type them, and the reference of keys that they type them from.
#include <gmock/gmock.h>

#include <sstream>

#include "content/key_reference.hpp"
#include "content/parse.hpp"
#include "core/random.hpp"
#include "rules/mod_files.hpp"

namespace gwimun::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string in_utf16(std::u16string_view text, bool big_endian = false) {
    std::string bytes;
    for (const char16_t unit : text) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit);
        bytes += big_endian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

std::string syntax_errors(const fs::path& file) {
    std::vector<content::SyntaxError> errors;
    content::parse_around_errors(file, 1, errors);
    const std::string lines = content::to_lines(errors);
    return lines.substr(std::min(lines.size(), file.string().size()));
}

TEST_F(Mods, EveryWayOfSavingOneGivesTheCleanFilesData) {
    const auto data_of = [&](std::string_view text) { return content::to_json(content::parse_file(write(text))); };
    const std::string clean = data_of("# 귀문\n[a]\nhealth = 1600\nname = '''호\n랑이🐯'''\n");
    EXPECT_THAT(clean, testing::AllOf(HasSubstr("1600,"), HasSubstr("호\\n랑이🐯")));
    const std::u16string_view wide = u"\uFEFF# 귀문\r\n[a]\r\nhealth = 1600\r\nname = '''호\r\n랑이🐯'''\r\n";
    EXPECT_EQ(data_of(in_utf16(wide)), clean);
    EXPECT_EQ(data_of(in_utf16(wide, true)), clean);
    EXPECT_EQ(data_of("\uFEFF[a]\r\n\thealth\t=\t1600.0  \r\nname = '''호\r\n랑이🐯'''"), clean);
    EXPECT_EQ(data_of("a = { name = \"호\\n랑이🐯\", health = 1.6e3 }"), clean);
}

TEST_F(Mods, AnotherEncodingIsNamedWithItsLine) {
    const std::string legacy = ":3: encoding: is not UTF-8, but perhaps CP949";
    EXPECT_THAT(syntax_errors(write("a = 1\n\n# \xB1\xCD\xB9\xAE\nb = 2")), StartsWith(legacy));
    EXPECT_THAT(syntax_errors(write("a = 1\n\nb = 'caf\xE9'")), StartsWith(legacy));
    EXPECT_THAT(syntax_errors(write("a = 1\n\nb = '\xC0\xA1\xED\xA0\x80'")), StartsWith(legacy));
    EXPECT_THAT(syntax_errors(write(in_utf16(u"a = 1\n"))), StartsWith(":1: encoding: is not plain text"));
    EXPECT_THAT(syntax_errors(write(in_utf16(u"\uFEFFa = 1\n") + "b")),
                StartsWith(":2: encoding: is UTF-16 with half"));
    EXPECT_THAT(syntax_errors(write(in_utf16(u"\uFEFFa = '\xD83D'"))), StartsWith(":1: encoding: is UTF-16 with half"));
}

TEST_F(Mods, ACommonSlipIsNamedWithItsMend) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"a = “fan”", "t.a: has curly quotes"},
        {"a = \"fan”", "t.a: has curly quotes"},
        {"a =\u00A01", "t.a: has an invisible or wide space"},
        {"a = 1\u3000# 전각", "t.a: has an invisible or wide space"},
        {"a = \u22121", "t.a: has a dash where a minus"},
        {"a = １６", "t.a: has full-width characters"},
        {"a = 1,600", "t.a: has a comma"},
        {"a = 50%", "t.a: must be a bare number"},
        {"a = .5", "t.a: must be a bare number"},
        {"a = 060", "t.a: must be a bare number"},
        {"a = NaN", "t.a: must be an ordinary number"},
        {"a = True", "t.a: must be true or false"},
        {"a = fan", "t.a: text needs quotes, as in \"fan\""},
        {"a = #ff0000", "t.a: has no value; a # begins a comment"},
        {"a = 1 // more", "t.a: a comment begins with #"},
        {"a: 1", "syntax: must be key = value"},
        {"a = 1\rb = 2", "t.a: has a carriage return"},
        {"a = ['“in quotes”' 2] # ‘and here’", "t.a: Error while parsing array"},
    };
    for (const auto& [line, message] : cases) {
        EXPECT_THAT(syntax_errors(write("[t]\n" + line + "\nz = 1\n")), StartsWith(":2: " + message)) << line;
    }
}

TEST_F(Mods, BadSyntaxHidesNoOtherMistakeAndMakesNone) {
    const fs::path first = write(
        "[named]\nper_wave = 1,5\nspawn_times = [\n  1,\n  2s,\n]\nweight = -1\nweight = 2\n"
        "[families.fox]\nslow.seconds = 1\nslow.speed_factor = .5\n",
        "a.toml");
    std::istringstream lines(errors_of({first, write("[boss\n", "b.toml"), write("boss.helth = 1")}));
    std::vector<std::string> places;
    for (std::string line; std::getline(lines, line);) {
        places.push_back(line.substr(0, line.find(": ", line.find(": ") + 1)));
    }
    EXPECT_THAT(places, testing::ElementsAre("a.toml:2: named.per_wave", "a.toml:5: named.spawn_times",
                                             "a.toml:8: named.weight", "a.toml:11: families.fox.slow.speed_factor",
                                             "b.toml:1: syntax", "a.toml:7: named.weight", "mod.toml:1: boss.helth"));
}

TEST_F(Mods, AKeyInTheWrongPlaceOrCaseOrAMisspeltIdGetsASuggestion) {
    EXPECT_EQ(errors("per_wave = 3\n[named]\nWEIGHT = 1\nprojectile_damage = 1"),
              "mod.toml:1: per_wave: unknown key; did you mean \"named.per_wave\"?\n"
              "mod.toml:3: named.WEIGHT: unknown key; did you mean \"weight\"?\n"
              "mod.toml:4: named.projectile_damage: unknown key; did you mean \"named.low.projectile_damage\"?");
    EXPECT_THAT(errors("[weapons.talismn]\npush = 3"),
                StartsWith("mod.toml:1: weapons.talismn: unknown key; did you mean \"talisman\"?"));
}

TEST_F(Mods, WhatAnErrorQuotesIsShortAndOnOneLine) {
    const std::string message = errors(R"(named."a\n\u001b)" + repeated("귀", 50'000) + "\" = 1");
    EXPECT_THAT(message, StartsWith("mod.toml:1: named.a??귀"));
    EXPECT_THAT(message, HasSubstr("귀...: unknown key"));
    EXPECT_LT(message.size(), 600U);
}

TEST_F(Mods, NestingIsRefusedPastItsLimitAndDotsThatDoNotNestAreNot) {
    const std::string too_deep = ":1: syntax: is nested more than 32 deep";
    EXPECT_EQ(syntax_errors(write("a = " + repeated("[", 32) + repeated("]", 32))), "");
    EXPECT_EQ(syntax_errors(write("a = " + repeated("[", 33) + repeated("]", 33))), too_deep);
    EXPECT_EQ(syntax_errors(write("a" + repeated(".a", 31) + " = 1")), "");
    EXPECT_EQ(syntax_errors(write("a" + repeated(".a", 32) + " = 1")), too_deep);
    EXPECT_EQ(syntax_errors(write("a" + repeated(".\"#,='\\\"\"", 50'000) + " = 1")), too_deep);
    EXPECT_EQ(syntax_errors(write("a = [" + repeated("1.5, ", 2000) + "'" + repeated("[. ", 99) + "'] #" +
                                  repeated("{. ", 2000))),
              "");
}

TEST_F(Mods, ADamagedOneIsReadOrRefusedByFileAndLine) {
    const std::string whole = read_file("examples/mods/hwayeongaksi.toml", content::most_file_bytes);
    constexpr std::string_view strays = "[]{}\"'#=.,\\\n\r 1\xEA";
    int refused = 0;
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        Random random{seed};
        const auto below = [&](std::size_t count) { return random.below(static_cast<std::uint32_t>(count)); };
        std::string text = whole;
        for (std::uint64_t slip = 0; slip <= seed % 4; ++slip) {
            const std::size_t at = below(text.size());
            const std::size_t lost = below(3);
            text.replace(at, lost, 1, strays[below(strays.size())]);
        }
        const std::string message = syntax_errors(write(text));
        refused += message.empty() ? 0 : 1;
        EXPECT_THAT(message, testing::ContainsRegex("^$|^:[1-9][0-9]*: .+: ")) << seed;
    }
    EXPECT_GT(refused, 500);
}

TEST_F(Mods, ANewNamedIsToldAllThatItLacks) {
    EXPECT_EQ(errors("[named.roster.newcomer]\nfamily = 'fox'\ncolour = '#ffffff'\nsignature = ['charje']"),
              "mod.toml:1: named.roster.newcomer.looks_like: is missing\n"
              "mod.toml:4: named.roster.newcomer.signature[0]: \"charje\" is unknown; did you mean \"charge\"?\n"
              "mod.toml:1: named.roster.newcomer.keep_distance: is missing\n"
              "mod.toml:1: named.roster.newcomer: needs the text \"monsters.newcomer\", which does not exist");
    EXPECT_EQ(errors("named.roster.toad = {looks_like='gomokjang', family='fox', colour='#ffffff', keep_distance=0}"),
              "mod.toml:1: named.roster.toad: has the id of another creature");
}

const content::KeyReference& reference() {
    static const content::KeyReference made = key_reference(content::merge_data("data"), "data/keys/units.toml");
    return made;
}

TEST(KeyReference, EveryNumberHasAUnitAndTheManualIsUpToDate) {
    EXPECT_THAT(reference().faults, testing::IsEmpty());
    const std::string page = read_file("docs/modding.md", content::most_file_bytes);
    EXPECT_TRUE(page.ends_with("-->\n" + reference().markdown)) << "docs/modding.md is stale; run scripts/update-keys";
}

TEST(KeyReference, GivesWhatTheReadersAskForEvenWhereTheDataLeavesItOut) {
    for (const char* row : {
             "| `named.{low,medium,high}.health` | HP | whole 1 to 100000000 |",
             "| `named.spawn_times` | s | list of 0 to 64, each 0 to 36000 | the first wave uses",
             "| `named.roster.<id>.tint` ? | | \"#rrggbb\" | multiplies their colours |",
             "| `named.signatures.<id>.burns` | s | 0 to 60 *(rain)* |",
             "| `named.signatures.<id>.damage` ? | factor of projectile_damage | 0 to 100 |",
             "| `weapons.<id>.levels[].damage` | HP | 1 to 1000000 | of one hit |",
             "| `station.level.openings[].price` | embers | whole 1 to 1000000 *(door)* |",
         }) {
        EXPECT_TRUE(reference().markdown.find(row) != std::string::npos) << row;
    }
}

TEST_F(Mods, AKeyWithNoUnitAndAUnitWithNoKeyAreNamed) {
    const content::KeyReference bare = key_reference(content::merge_data("data"), write("[boss]\npx = 'radius gone'"));
    EXPECT_THAT(bare.faults, testing::Contains(testing::EndsWith("mod.toml: boss.health: has no unit")));
    EXPECT_THAT(bare.faults, testing::Not(testing::Contains(HasSubstr(": boss.radius"))));
    EXPECT_THAT(bare.faults.back(), testing::EndsWith("mod.toml:2: gone: fits no key"));
}

}  // namespace
}  // namespace gwimun::test
