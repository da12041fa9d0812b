// Sweeps and their findings, with a stand-in for the game whose runs cost nothing.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>

#include "balance/findings.hpp"
#include "balance/html.hpp"
#include "balance/runs_file.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "support/process.hpp"

namespace gwimun::balance {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Run run_of(std::uint64_t seed, std::map<std::string, double, std::less<>> figures, const std::string& hash = "1") {
    return {.summary = R"({"outcome":"died","seconds":9,"hash":")" + hash + R"(","seed":)" + std::to_string(seed) + "}",
            .figures = std::move(figures)};
}

struct Sweeps : testing::Test {
    Sweep sweep(const std::string& name, std::uint64_t first, std::optional<int> seeds) {
        return {.conditions = {"field", "--unarmed", {"skilled", "idle"}, false, "data", "mods"},
                .play =
                    [this](std::uint64_t seed, const std::string& bot, bool /*baseline*/) {
                        played += bot == "idle" ? 1 : 0;
                        return run_of(seed, {{"kills", static_cast<double>(seed % 100) / 3}});
                    },
                .first_seed = first,
                .seeds = seeds,
                .threads = 3,
                .folder = folder.path() / name};
    }

    static void expect_refusal(const Sweep& sweep, const std::string& words) {
        EXPECT_THAT([&] { run_sweep(sweep); }, ThrowsMessage<BadInput>(HasSubstr(words)));
    }

    test::TempFolder folder;
    std::atomic<int> played = 0;  ///< Seeds.
};

TEST_F(Sweeps, CutOffAtAnyByteItKeepsItsWholeLinesAndPlaysOnlyTheRest) {
    run_sweep(sweep("a", 1, 3));
    const std::string whole = folder.read("a/runs.jsonl");
    testing::internal::CaptureStderr();
    for (std::size_t length = 0; length <= whole.size(); ++length) {
        folder.write("a/runs.jsonl", whole.substr(0, length));
        played = 0;
        run_sweep(sweep("a", 1, 3));
        EXPECT_EQ(folder.read("a/runs.jsonl"), whole) << length;
        EXPECT_EQ(played, 3 - std::ranges::count(whole.substr(0, length + 1), '\n')) << length;
    }
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("its last line was cut short"));
}

TEST_F(Sweeps, AFailureLosesNoFinishedSeed) {
    Sweep failing = sweep("a", 1, 6);
    failing.threads = 1;
    failing.play = [play = failing.play](std::uint64_t seed, const std::string& bot, bool baseline) {
        return seed == 5 ? throw std::runtime_error("out of memory") : play(seed, bot, baseline);
    };
    EXPECT_THROW(run_sweep(failing), std::runtime_error);
    EXPECT_EQ(read_runs(folder.path() / "a/runs.jsonl", failing.conditions).trials.size(), 4U);
}

TEST_F(Sweeps, ShardsMayOverlapOrLeaveGapsAndAShorterSweepLosesNothing) {
    run_sweep(sweep("a", 1, 4));
    run_sweep(sweep("b", 3, 3));
    run_sweep(sweep("c", 9, 1));
    Sweep merged = sweep("all", 1, std::nullopt);
    merged.shards = {folder.path() / "c", folder.path() / "b/runs.jsonl", folder.path() / "a"};
    played = 0;
    EXPECT_EQ(run_sweep(merged).size(), 6U);
    merged.seeds = 9;
    EXPECT_EQ(run_sweep(merged).size(), 9U);
    EXPECT_EQ(played, 3);
    EXPECT_EQ(run_sweep(sweep("all", 2, 2)).begin()->first, 2U);
    run_sweep(sweep("one", 1, 9));
    EXPECT_EQ(folder.read("all/runs.jsonl"), folder.read("one/runs.jsonl"));
    EXPECT_EQ(run_sweep(sweep("top", ~std::uint64_t{0}, 1)).begin()->first, ~std::uint64_t{0});
}

TEST_F(Sweeps, RunsMadeUnderOtherConditionsAreRefusedAndKept) {
    run_sweep(sweep("a", 1, 2));
    const std::string kept = folder.read("a/runs.jsonl");
    const std::vector<std::pair<std::string, std::function<void(Sweep&)>>> others{
        {"runs.jsonl:1: was played in another mode", [](Sweep& other) { other.conditions.mode = "parade"; }},
        {"with other data", [](Sweep& other) { other.conditions.data = "new"; }},
        {"with other mods", [](Sweep& other) { other.conditions.mods = "new"; }},
        {"other options: `--unarmed`, not ``", [](Sweep& other) { other.conditions.options = ""; }},
        {"by other bots", [](Sweep& other) { other.conditions.bots.pop_back(); }},
        {"with --no-compare", [](Sweep& other) { other.conditions.compares = true; }},
        {"another build",
         [](Sweep& other) { other.play = [](auto seed, auto&&...) { return run_of(seed, {}, "2"); }; }}};
    for (const auto& [words, change] : others) {
        Sweep other = sweep("a", 1, 4);
        change(other);
        expect_refusal(other, words);
        other.shards = {std::exchange(other.folder, folder.path() / "b")};
        expect_refusal(other, words);
    }
    EXPECT_EQ(folder.read("a/runs.jsonl"), kept);
    EXPECT_FALSE(folder.has("b"));

    Sweep afresh = sweep("a", 5, 1);
    afresh.conditions.data = "new";
    afresh.fresh = true;
    run_sweep(afresh);
    EXPECT_EQ(std::ranges::count(folder.read("a/runs.jsonl"), '\n'), 1);
}

TEST_F(Sweeps, ADamagedLineIsNamedAndTheFileIsKept) {
    run_sweep(sweep("a", 1, 1));
    const std::string line = folder.read("a/runs.jsonl");
    const auto with = [&](const std::string& old, const std::string& changed) {
        return std::string(line).replace(line.find(old), old.size(), changed);
    };
    for (const auto& [second, words] : std::vector<std::pair<std::string, std::string>>{
             {line.substr(0, 50) + "\n", "runs.jsonl:2: is not a line"},
             {"my notes", "runs.jsonl:2: is not a line"},
             {std::string(50'000, '[') + std::string(50'000, ']'), "runs.jsonl:2: is not a line"},
             {with(R"("version":1)", R"("version":2)"), "runs.jsonl:2: is in format 2"},
             {with("died", "cleared"), "seed 1 is there twice"}}) {
        folder.write("a/runs.jsonl", line + second);
        expect_refusal(sweep("a", 1, 2), words);
        EXPECT_EQ(folder.read("a/runs.jsonl"), line + second);
    }
}

TEST_F(Sweeps, ASecondSweepIsKeptOutOfTheFolder) {
    Sweep first = sweep("a", 1, 1);
    first.play = [&](std::uint64_t seed, auto&&...) {
        expect_refusal(sweep("a", 2, 1), "another sweep is writing there");
        return run_of(seed, {});
    };
    EXPECT_EQ(run_sweep(first).size(), 1U);
}

/// Findings from the figures that each seed gives, with a mod and without.
struct Found {
    using Figures = std::map<std::string, double, std::less<>>;

    Found(std::uint64_t seeds, const std::function<Figures(std::uint64_t, bool)>& figures, const char* figure,
          double least, double most) {
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            trials[seed] = store({run_of(seed, figures(seed, true)), run_of(seed, figures(seed, false))}, conditions);
        }
        target = {.bot = "skilled", .measure = {&content::figure_named(figure)}, .least = least, .most = most};
    }
    Findings findings() const { return {trials, conditions, {target}}; }
    Judgement now() const { return findings().targets.at(0).now; }

    Conditions conditions{.mode = "field", .bots = {"skilled"}, .compares = true};
    Trials trials;
    content::TargetDef target;
};

TEST(Findings, AVerdictFollowsTheMedianAndIsUnsureWhereItsIntervalCrossesABound) {
    const auto counting = [](std::uint64_t seed, bool) { return Found::Figures{{"kills", seed}}; };
    for (const auto& [least, most, verdict, unsure] : {std::tuple{6.0, 15.0, Verdict::met, false},
                                                       {10.5, 30.0, Verdict::met, true},
                                                       {0.0, 10.0, Verdict::missed, true},
                                                       {16.0, 30.0, Verdict::missed, false}}) {
        const Judgement judged = Found(20, counting, "kills", least, most).now();
        EXPECT_EQ(std::pair(judged.verdict, judged.unsure), std::pair(verdict, unsure)) << least;
    }
    EXPECT_TRUE(Found(5, counting, "kills", 0, 99).now().unsure);

    Found never_won(20, counting, "boss_fight", 0, 99);
    EXPECT_EQ(never_won.now().verdict, Verdict::missed);
    never_won.trials[3].runs[0].cut = true;
    EXPECT_EQ(never_won.now().verdict, Verdict::not_measured);
}

TEST(Findings, PairingTellsASmallSteadyChangeFromNoiseAndFromNone) {
    Random random{3};
    const auto figures = [&](std::uint64_t seed, bool modded) {
        const double shift = (modded ? 2.0F : 0.0F) + random.share();
        return Found::Figures{
            {"kills", static_cast<double>(seed * 100) + shift}, {"jars", random.between(0, 50)}, {"chests", seed}};
    };
    std::map<std::string_view, Change::Kind> kinds;
    const Found found(20, figures, "kills", 0, 1);
    for (const Change& change : found.findings().changes) {
        kinds[change.measure.figure->id] = change.kind;
    }
    using enum Change::Kind;
    EXPECT_EQ(kinds, (decltype(kinds){{"kills", real}, {"jars", noise}, {"chests", same}}));
}

TEST(Findings, OnlyARunFarFromTheRestIsAnOutlier) {
    for (const double thirteenth : {13.0, 90.0}) {
        const auto figures = [&](std::uint64_t seed, bool) {
            return Found::Figures{{"named_fight", seed == 13 ? thirteenth : static_cast<double>(seed)}};
        };
        const Found found(20, figures, "kills", 0, 1);
        const Outlier last = found.findings().outliers.back();
        EXPECT_EQ(last.kind == Outlier::Kind::high && last.run->seed == 13, thirteenth > 20);
    }
}

TEST(Html, TextStaysTextAndPicturesAreBase64) {
    EXPECT_EQ(html("<p title='{}'>{}{}</p>", "'\"{}", html("<b>{}</b>", "<귀>&"), 1.26).markup(),
              "<p title='&#39;&#34;{}'><b>&#60;귀&#62;&#38;</b>1.3</p>");
    EXPECT_EQ(base64("f") + base64("fo") + base64("foobar\xFF\xFE\xFD"), "Zg==Zm8=Zm9vYmFy//79");
}

}  // namespace
}  // namespace gwimun::balance
