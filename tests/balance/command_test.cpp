// `gwimun balance`, as a designer runs it.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "balance/runs_file.hpp"
#include "content/balance_rules.hpp"
#include "content/content.hpp"
#include "support/json_lines.hpp"
#include "support/process.hpp"

namespace gwimun::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

std::string between(const std::string& text, const std::string& start, const std::string& end) {
    const std::size_t from = text.find(start);
    return from == std::string::npos ? ""
                                     : text.substr(from + start.size(), text.find(end, from) - from - start.size());
}

std::string unescaped(std::string text) {
    for (std::size_t at = text.find("&#"); at != std::string::npos; at = text.find("&#", at + 1)) {
        text.replace(at, 5, 1, static_cast<char>(std::stoi(text.substr(at + 2, 2))));
    }
    return text;
}

struct Balance : testing::Test {
    Ended sweep(const std::string& mode, const std::string& out, const Words& flags) const {
        return run_game(folder, Words{"balance", mode, "--out", out} + flags);
    }
    std::vector<Json> runs(const std::string& out) const { return events_in(folder.read(out + "/runs.jsonl")); }
    std::string page(const std::string& out) const { return folder.read(out + "/report.html"); }
    std::string section(const std::string& out, const std::string& id) const {
        return between(page(out), "<section id='" + id + "'>", "</section>");
    }

    TempFolder folder;
};

TEST_F(Balance, DoublingTheNamedsHealthShowsAsALongerFightAndAChangedVerdict) {
    folder.write("tough.toml", "[named.low]\nhealth = 3200\n");
    const Ended ended =
        sweep("field", "out", {"--runs", "8", "--bot", "skilled", "--until", "300", "--mod", "tough.toml"});
    EXPECT_EQ(ended.code, 1) << ended.err;
    EXPECT_THAT(ended.err, HasSubstr("100%  16 of 16 runs"));
    EXPECT_THAT(ended.out, HasSubstr("Missed  Skilled bot, Time to kill a named of the first wave"));
    EXPECT_THAT(between(section("out", "targets"), "first wave", "</tr>"), HasSubstr("before: Met"));

    const std::string comparison = section("out", "comparison");
    EXPECT_THAT(between(comparison, "first wave", "</tr>"), testing::AllOf(HasSubstr("<b>+"), HasSubstr(">Real<")));
    EXPECT_THAT(comparison, HasSubstr("named.low.health"));
    EXPECT_THAT(comparison, Not(HasSubstr("First level-up"))) << "it comes before the named";
    EXPECT_THAT(section("out", "bestiary"), HasSubstr("1,600</span> → <b class='lead'>3,200"));
}

TEST_F(Balance, MergedShardsEqualOneSweep) {
    const Words flags{"--until", "45", "--hero", "monk"};
    for (const char* first : {"1", "3"}) {
        EXPECT_EQ(sweep("field", first, flags + Words{"--seed", first, "--runs", "2", "--no-report"}).code, 0);
    }
    EXPECT_FALSE(folder.has("1/report.html"));
    const Ended merged = sweep("field", "merged", flags + Words{"--merge", "3", "1"});
    EXPECT_EQ(merged.code, sweep("field", "one", flags + Words{"--runs", "4", "--threads", "3"}).code) << merged.err;
    EXPECT_EQ(runs("merged").size(), 4U);
    EXPECT_EQ(folder.read("merged/runs.jsonl"), folder.read("one/runs.jsonl"));
    EXPECT_THAT(page("merged"), HasSubstr("Seeds 1–4"));
    EXPECT_TRUE(page("merged") == page("one"));

    folder.write("mod.toml", "named.per_wave = 3");
    EXPECT_THAT(sweep("field", "x", {"--until", "45", "--merge", "1"}).err, HasSubstr("other options"));
    EXPECT_THAT(sweep("field", "x", flags + Words{"--mod", "mod.toml", "--merge", "1"}).err, HasSubstr("other mods"));
}

TEST_F(Balance, AKilledSweepKeepsItsRunsAndResumes) {
    const Words flags{"--until", "30", "--bot", "idle", "--no-report"};
    Process first(folder, game_command(Words{"balance", "field", "--out", "a", "--runs", "20000"} + flags));
    ASSERT_TRUE(eventually([&] { return runs("a").size() >= 3; }));
    EXPECT_GT(first.stop().code, 128);
    std::uint64_t last = 0;
    for (const Json& run : runs("a")) {
        last = std::max(last, run.at("seed").get<std::uint64_t>());
    }
    const Words more = flags + Words{"--runs", std::to_string(last + 2)};
    EXPECT_THAT(sweep("field", "a", more).err, HasSubstr("seeds have been played already"));
    sweep("field", "b", more);
    EXPECT_EQ(runs("a").size(), last + 2);
    EXPECT_EQ(folder.read("a/runs.jsonl"), folder.read("b/runs.jsonl"));
}

TEST_F(Balance, AModsNamesStayTextAndAnOutliersCommandGivesItsRun) {
    const std::string name = "<em>a' & \"b\" $x.toml";
    std::string mod = "named.spawn_times = [5]\n";
    for (const char* language : {"en", "ko"}) {
        for (const char* key : {"monsters.hongkakchu", "station.rooms.atrium", "station.items.pistol",
                                "balance.bots.idle", "balance.figures.health", "balance.title"}) {
            mod += std::string("text.") + language + "." + key + " = \"'><script>x</script>\"\n";
        }
    }
    mod += "[balance.station.targets.\"<script>\"]\nfigure = 'kills'\nmost = 9\nbot = 'idle'\ndifficulties = ['hard']";
    folder.write(name, mod);
    const Ended ended =
        sweep("station", "out",
              {"--runs", "1", "--seed", "5", "--difficulty", "hard", "--bot", "idle", "--mod", name, "--lang", "ko"});
    ASSERT_LT(ended.code, 2) << ended.err;
    EXPECT_THAT(page("out"), HasSubstr("<html lang='ko'>"));
    for (const char* markup : {"<script", "<em>a", "http:", "https:", "url("}) {
        EXPECT_EQ(page("out").find(markup), std::string::npos) << markup;
    }
    for (const char* id : {"targets", "comparison", "curves", "fights", "deaths"}) {
        EXPECT_THAT(section("out", id), HasSubstr("&#60;script&#62;")) << id;
    }
    EXPECT_THAT(section("out", "deaths"), HasSubstr("<circle class='death"));

    const std::string flags = unescaped(between(page("out"), "class='command'>gwimun play", "</code>"));
    const Ended shown = Process(folder, {"sh", "-c", "\"$0\" sim" + flags, game_folder() / "gwimun"}).wait();
    ASSERT_EQ(shown.code, 0) << shown.err;
    EXPECT_EQ(Json::parse(shown.out).at("hash"), runs("out").at(0).at("hash"));
}

TEST_F(Balance, ItsFiguresAgreeWithTheEventLog) {
    const Words run{"--seed", "3", "--bot", "skilled", "--until", "270", "--invulnerable"};
    for (const char* mode : {"field", "station"}) {
        sweep(mode, mode, run + Words{"--runs", "1", "--no-report"});
        const Json kept = runs(mode).at(0);
        const Json summary = Json::parse(run_game(folder, Words{"sim", mode, "--events", "log"} + run).out);
        for (const auto& [field, value] : summary.items()) {
            EXPECT_EQ(kept.at(field), value) << field;
        }
        std::map<int, double> fights;
        int level = 1;
        for (const Json& event : events_in(folder.read("log"))) {
            const double time = event.at("t");
            const std::string type = event.at("type");
            level += type == "level_up" && time <= 180 ? 1 : 0;
            if (type == "spawn" && event.at("rank") == "named") {
                fights[event.at("id")] = 0;
            } else if (const auto fight = fights.find(event.value(type == "hurt" ? "target" : "id", -1));
                       fight != fights.end() && ((type == "hurt" && fight->second == 0) || type == "death")) {
                fight->second += type == "hurt" ? -time : time;
            }
        }
        ASSERT_EQ(kept.at("fights").size(), 2U) << mode;
        EXPECT_GT(kept.at("figures").at("named_slain"), 0) << mode;
        for (std::size_t index = 0; const auto& [id, seconds] : fights) {
            EXPECT_NEAR(kept.at("fights").at(index++).at("seconds"), std::max(seconds, 0.0), 0.01) << mode;
        }
        EXPECT_EQ(kept.at("curves").value("level", std::vector(13, 1)).at(12), level);
    }
}

TEST_F(Balance, TheExitCodeFollowsTargetsThatCanBeChangedWithoutPlayingAgain) {
    const Words flags{"--runs", "2", "--bot", "idle", "--no-compare"};
    for (const char* mode : {"field", "parade"}) {
        EXPECT_EQ(sweep(mode, mode, flags).code, 0) << mode;
    }
    folder.write("strict.toml", "balance.field.targets.idle_dead.most = 1");
    const Ended strict = sweep("field", "field", flags + Words{"--mod", "strict.toml"});
    EXPECT_EQ(strict.code, 1);
    EXPECT_EQ(strict.err, "2 of the 2 seeds have been played already.\n");
    EXPECT_THAT(strict.out, HasSubstr("Targets met: 0 of 1"));
    EXPECT_FALSE(folder.has("home"));
}

TEST_F(Balance, BadInputIsNamedBeforeAnythingIsWritten) {
    folder.write("file", "mine");
    folder.write("typo.toml",
                 "[balance.field.targets]\na = { figure = 'levl', at = 180, most = 1 }\n"
                 "b = { figure = 'level', at = 100, least = 3, most = 2 }\nc = { figure = 'kills' }");
    for (const auto& [flags, words] :
         std::vector<std::pair<Words, Words>>{{{"--runs", "0"}, {"--runs: must be a whole number from 1 to 20000"}},
                                              {{"--runs", "20001"}, {"--runs"}},
                                              {{"--runs", "2", "--seed", "18446744073709551615"}, {"--seed"}},
                                              {{"--events", "log"}, {"--events"}},
                                              {{"--merge", "absent"}, {"--merge absent"}},
                                              {{"--mod", "typo.toml"},
                                               {"typo.toml:2: balance.field.targets.a.figure", "did you mean \"level\"",
                                                "multiple of 15", "must not be above", "needs `least`"}}}) {
        const Ended ended = sweep("field", "out", flags);
        EXPECT_EQ(ended.code, 2) << flags.front();
        for (const std::string& word : words) {
            EXPECT_THAT(ended.err, HasSubstr(word));
        }
    }
    EXPECT_THAT(sweep("field", "file", {}).err, HasSubstr("cannot be made a folder"));
    EXPECT_FALSE(folder.has("out"));
    EXPECT_EQ(folder.read("file"), "mine");
}

TEST_F(Balance, EveryFigureIsMeasuredInItsModesAndHasAName) {
    folder.write("quick.toml",
                 "named = { spawn_times = [1], low.health = 30 }\nboss = { spawn_time = 50, health = 90 }\n"
                 "station.endless = { round = 60, named.gap = [20, 30] }");
    const content::Content content = content::read_content(content::merge_data("data"));
    const auto& texts = content.texts.in(content::Language::english).by_key;
    for (const char* mode : {"field", "parade", "station", "endless"}) {
        sweep(mode, mode,
              {"--runs", "1", "--bot", "skilled", "--invulnerable", "--mod", "quick.toml", "--no-compare",
               "--no-report", "--until", "120"});
        const Json run = runs(mode).at(0);
        // Two come from the run as a whole. The rest need an escape, which takes too long here.
        std::set<std::string> measured{"alive", "commonest_weapon", "used_every_gun", "used_the_bag", "win_seconds"};
        for (const char* table : {"figures", "curves"}) {
            for (const auto& [id, value] : run.at(table).items()) {
                EXPECT_TRUE(content::figure_named(id).is_in(mode)) << id << " in " << mode;
                measured.insert(id);
            }
        }
        for (const content::FigureDef& figure : content::all_figures()) {
            const std::string id(figure.id);
            EXPECT_TRUE(!figure.is_in(mode) || measured.contains(id)) << id << " in " << mode;
            EXPECT_TRUE(texts.contains("balance.figures." + id) || texts.contains("station.items." + id)) << id;
        }
    }
}

TEST_F(Balance, RunsOfTheFirstFormatAreStillRead) {
    const balance::Conditions conditions{"station", "--difficulty normal", {"novice"}, false, "0", "0"};
    const balance::Run run =
        balance::read_runs("tests/balance/samples/runs_1.jsonl", conditions).trials.at(1).runs.at(0);
    EXPECT_EQ(run.curves.at("health").front(), 100);
    EXPECT_EQ(run.fights.at(0).tier, 1);
    EXPECT_TRUE(run.death.has_value());
}

}  // namespace
}  // namespace gwimun::test
