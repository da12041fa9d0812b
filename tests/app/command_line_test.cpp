#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstring>
#include <set>

#include "gfx/image.hpp"
#include "support/json_lines.hpp"
#include "support/process.hpp"

namespace gwimun::test {
namespace {

/// Split at spaces.
Words words(const std::string& line) {
    std::istringstream stream(line);
    return {std::istream_iterator<std::string>(stream), {}};
}

testing::AssertionResult fails(const Ended& ended, int code, const std::string& cause) {
    return testing::AssertionResult(ended.code == code && ended.out.empty() &&
                                    ended.err.find(cause) != std::string::npos)
           << "exit " << ended.code << ", output \"" << ended.out << "\", error \"" << ended.err << '"';
}

class CommandLine : public testing::Test {
protected:
    Ended run(const std::string& line, const Words& environment = {}) const {
        return run_game(folder, words(line), environment);
    }

    Json result_of(const std::string& line) const {
        const Ended ended = run(line);
        EXPECT_EQ(ended.code, 0) << ended.err;
        return Json::parse(ended.out);
    }

    std::vector<Json> events(const std::string& type = "") const { return events_in(folder.read("log"), type); }

    TempFolder folder;
};

TEST_F(CommandLine, SimPrintsOneSummaryThatTheSeedFixes) {
    const Ended ended = run("sim field --seed 3 --until 20.5 --invulnerable");
    ASSERT_EQ(ended.code, 0);
    EXPECT_EQ(ended.err, "");
    EXPECT_EQ(ended.out.find('\n'), ended.out.size() - 1);
    const Json summary = Json::parse(ended.out);
    EXPECT_EQ(summary.at("mode"), "field");
    EXPECT_EQ(summary.at("seed"), 3);
    EXPECT_EQ(summary.at("outcome"), "timeout");
    EXPECT_EQ(summary.at("seconds"), 20.5);
    EXPECT_GE(summary.at("level"), 1);
    EXPECT_GT(summary.at("kills"), 0);
    EXPECT_EQ(summary.at("hash").get<std::string>().size(), 16U);
    EXPECT_EQ(result_of("sim field --seed 3 --until 20.5 --invulnerable --bot skilled --lang ko --events log"),
              summary);
    EXPECT_NE(result_of("sim field --seed 3 --until 20.5 --invulnerable --bot novice").at("hash"), summary.at("hash"));
}

TEST_F(CommandLine, AllSixtyFourBitsOfASeedCount) {
    std::set<std::string> hashes;
    for (const std::uint64_t seed : {0ULL, 1ULL, (1ULL << 32U) + 1, (1ULL << 63U) + 1, ~0ULL - 1, ~0ULL}) {
        const Json summary = result_of("sim field --until 3 --seed " + std::to_string(seed));
        EXPECT_EQ(summary.at("seed").get<std::uint64_t>(), seed);
        EXPECT_TRUE(hashes.insert(summary.at("hash")).second) << seed;
    }
    EXPECT_EQ(result_of("sim field --until 0 --seed 010").at("seed"), 10);
}

TEST_F(CommandLine, ALostRunExitsZeroAndInvulnerableAndUnarmedEachStopOneKindOfHarm) {
    const auto harmed = [&] {
        std::set<std::string> who;
        for (const Json& hurt : events("hurt")) {
            who.insert(hurt.at("target") == 0 ? "player" : "monster");
        }
        return Words(who.begin(), who.end());
    };
    const Json unarmed = result_of("sim field --bot idle --events log --unarmed");
    EXPECT_EQ(unarmed.at("outcome"), "died");
    EXPECT_EQ(unarmed.at("kills"), 0);
    EXPECT_EQ(harmed(), Words{"player"});
    EXPECT_EQ(events().back().at("type"), "death");
    EXPECT_EQ(events().back().at("t"), unarmed.at("seconds"));

    EXPECT_EQ(result_of("sim field --bot idle --events log --invulnerable --until 120").at("outcome"), "timeout");
    EXPECT_EQ(harmed(), Words{"monster"});
}

TEST_F(CommandLine, TheEventLogOfAWonRunHasItsFieldsAndUsesNoIdTwice) {
    folder.write("short.toml",
                 "named.spawn_times = [20]\nboss = { spawn_time = 70, health = 4000 }\n"
                 "field.player = { health = 1000000, speed = 60 }");
    const Json summary = result_of("sim field --mod short.toml --events log");
    EXPECT_EQ(summary.at("outcome"), "cleared");

    std::map<std::string, int> counts;
    const std::map<std::string, Words> fields{{"spawn", words("id kind rank hp x y")},
                                              {"attack", words("id pattern seen")},
                                              {"tell", words("id pattern seen")},
                                              {"shot", words("id pattern angle_deg aim_deg damage")},
                                              {"fire", words("weapon")},
                                              {"hurt", words("source target amount")},
                                              {"death", words("id xp")},
                                              {"level_up", words("level")},
                                              {"pick", words("item level")},
                                              {"dash", words("x y")},
                                              {"heal", words("amount")},
                                              {"phase", words("id phase")},
                                              {"winded", words("id")},
                                              {"hold", words("id pattern state")},
                                              {"break_out", words("id")},
                                              {"shield_break", words("id")},
                                              {"gift", {}},
                                              {"reroll", {}},
                                              {"skip", {}},
                                              {"banish", words("item")},
                                              {"chest", words("item level evolved")},
                                              {"jar", words("held")},
                                              {"shrine", words("item")}};
    std::set<int> born{0};
    std::set<int> dead;
    std::set<int> conjured;
    std::set<std::string> elites;
    double time = 0;
    for (const Json& event : events()) {
        const std::string type = event.at("type");
        ++counts[type];
        ASSERT_GE(event.at("t").get<double>(), time) << event;
        time = event.at("t");
        if (type == "spawn") {
            ASSERT_TRUE(born.insert(event.at("id").get<int>()).second) << event;
            elites.insert(event.at("rank").get<std::string>() + " " + event.at("hp").dump());
            if (event.at("kind") == "double" || event.at("kind") == "tree") {
                conjured.insert(event.at("id").get<int>());
            }
        }
        for (const std::string& field : fields.at(type)) {
            ASSERT_TRUE(event.contains(field)) << field << " in " << event;
            if (field == "id" || field == "target" || field == "source") {
                const int id = event.at(field);
                // A shot outlives the monster that is its source.
                ASSERT_TRUE(born.contains(id) && (field == "source" || !dead.contains(id))) << event;
            }
        }
        if (type == "death") {
            dead.insert(event.at("id").get<int>());
        }
    }
    EXPECT_EQ(summary.at("seconds"), time);
    EXPECT_EQ(summary.at("kills"), std::ranges::count_if(dead, [&](int id) { return !conjured.contains(id); }));
    EXPECT_EQ(summary.at("level"), counts["level_up"] + 1);
    EXPECT_TRUE(elites.contains("low 30") && elites.contains("named 1600") && elites.contains("boss 4000"));
    for (const std::string& type : words("tell attack shot fire hurt level_up pick dash phase")) {
        EXPECT_GT(counts[type], 0) << type;
    }
}

TEST_F(CommandLine, ModsAreFoundFromTheCallersFolderAndLaidOnInOrder) {
    folder.write("모드 하나/첫째 것.toml", "[named]\nspawn_times = [1]\nper_wave = 3\n[named.low]\nhealth = 111\n");
    folder.write("second.toml", "[named.low]\nhealth = 222\n");
    const auto with_mods = [&](const std::string& line) {
        Words arguments = words(line);
        arguments.insert(arguments.end(), {"--mod", "모드 하나/첫째 것.toml", "--mod=second.toml"});
        return run_game(folder, arguments);
    };
    const Json named = Json::parse(with_mods("check --print").out).at("named");
    EXPECT_EQ(named.at("per_wave"), 3);
    EXPECT_EQ(named.at("low").at("health"), 222);
    EXPECT_EQ(named.at("low").at("damage"), 35);
    EXPECT_EQ(result_of("check --print").at("named").at("spawn_times"), (Json{180, 360, 540}));
    EXPECT_EQ(with_mods("check").out, "The data and mods are sound.\n");

    ASSERT_EQ(with_mods("sim field --until 2 --events log").code, 0);
    EXPECT_EQ(std::ranges::count_if(events("spawn"), [](const Json& spawn) { return spawn.at("hp") == 222; }), 3);
}

TEST_F(CommandLine, HelpAndVersionGoToStandardOutput) {
    for (const auto& [line, wanted] :
         {std::pair{"--help", "play sim shot check --seed --mod --lang --user-dir"},
          std::pair{"sim --help", "--bot --until --invulnerable --unarmed --events"},
          std::pair{"shot -h", "--at --out --size --screen"}, std::pair{"--version", "gwimun ."}}) {
        const Ended ended = run(line);
        EXPECT_EQ(ended.code, 0);
        EXPECT_EQ(ended.err, "");
        for (const std::string& word : words(wanted)) {
            EXPECT_NE(ended.out.find(word), std::string::npos) << line << ": " << word;
        }
    }
}

TEST_F(CommandLine, ABadFlagExitsTwoAndNamesIt) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"fly", "fly"},
        {"--fast", "--fast"},
        {"sim", "MODE"},
        {"sim moon", "moon"},
        {"play title", "title"},
        {"sim field extra", "extra"},
        {"sim field --seed", "--seed"},
        {"sim field --seed -1", "--seed"},
        {"sim field --seed 1.5", "--seed"},
        {"sim field --seed 18446744073709551616", "--seed"},
        {"sim field --seed 1 --seed 2", "--seed"},
        {"sim field --bot clever", "skilled"},
        {"play field --bot clever", "clever"},
        {"sim field --until -1", "--until"},
        {"sim field --until nan", "--until"},
        {"sim field --until 1e99", "--until"},
        {"sim field --until 3:00", "--until"},
        {"sim endless --difficulty cruel", "--difficulty"},
        {"sim field --hero monkey", "--hero: \"monkey\" is unknown; expected one of: shaman, monk, hunter, scholar"},
        {"sim field --ground moon", "--ground: \"moon\" is unknown; expected one of: village"},
        {"sim parade --ground village", "--ground"},
        {"sim station --hero monk", "--hero"},
        {"sim endless --unlocked", "--unlocked"},
        {"sim parade --monsters 100001", "--monsters"},
        {"sim parade --monsters 0", "--monsters"},
        {"sim field --monsters 500", "--monsters"},
        {"sim field --lang fr", "--lang"},
        {"sim field --mod absent.toml", "absent.toml"},
        {"sim field --mod .", "folder"},
        {"sim field --events absent/log", "--events"},
        {"sim field --events .", "--events"},
        {"sim field --print", "--print"},
        {"bench horde", "--monsters"},
        {"bench crowd --monsters 10", "crowd"},
        {"bench horde --monsters 0", "--monsters"},
        {"bench horde --monsters 100001", "from 1 to 100000"},
        {"bench horde --monsters 99999999999999999999", "from 1 to 100000"},
        {"bench horde --monsters 10 --threads 0", "--threads"},
        {"bench horde --monsters 10 --dump absent/a.csv", "--dump"},
        {"check --seed 1", "--seed"},
        {"shot field", "--out"},
        {"shot field --out absent/a.png", "--out"},
        {"shot field --out .", "--out"},
        {"shot field --out a.png --at soon", "--at"},
        {"shot field --out a.png --size 640", "--size"},
        {"shot field --out a.png --size 0x0", "--size"},
        {"shot field --out a.png --size 99999x99999", "--size"},
        {"shot field --out a.png --screen shop", "--screen"},
        {"shot station --out a.png --screen cards", "--screen"},
        {"shot station --out a.png --quality best", "--quality"},
        {"shot field --out a.png --screen bestiary", "--screen"},
        {"shot title --out a.png --screen bestiary --page yeti", "hongkakchu"},
        {"shot title --out a.png --page fox", "--page"},
        {"shot title --out a.png --all-met", "--all-met"},
        {"sim field --tier high", "--tier"},
        {"sim field --practice fox --tier top", "--tier"},
        {"sim field --practice yeti", "hongkakchu"},
        {"sim field --practice fox,gomokjang", "two different named"},
        {"sim field --practice gomokjang,gomokjang", "two different named"},
        {"sim endless --practice fox", "--practice"},
        {"shot title --out a.png --screen cards", "--screen"}};
    for (const auto& [line, cause] : cases) {
        EXPECT_TRUE(fails(run(line), 2, cause)) << line;
    }
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(CommandLine, ABadDataFileExitsTwoFromEveryCommandWithItsFileLineAndKey) {
    folder.write("log", "an earlier log");
    folder.write("bad.toml", "[named.low]\n\nhealth = -5\n");
    for (const std::string command :
         {"", "check", "check --print", "sim field --events log", "play field", "shot title --out a"}) {
        EXPECT_TRUE(fails(run(command + " --mod bad.toml"), 2, "bad.toml:3: named.low.health: ")) << command;
    }
    EXPECT_EQ(folder.read("log"), "an earlier log");
    for (const auto& [text, cause] : {std::pair{"[named.low]\nhelth = 5", "bad.toml:2: named.low.helth: "},
                                      std::pair{"\n[named", "bad.toml:2: "}}) {
        folder.write("bad.toml", text);
        EXPECT_TRUE(fails(run("check --mod bad.toml"), 2, cause));
    }
}

TEST_F(CommandLine, BenchPrintsTheTimesAndTheOverlapOfTheCrowdThatItDumps) {
    const Json report = result_of("bench horde --monsters 400 --threads 2 --dump a.csv");
    EXPECT_EQ(report.at("monsters"), 400);
    EXPECT_EQ(report.at("threads"), 2);
    EXPECT_EQ(report.at("kills"), 500);
    EXPECT_GT(report.at("tick_ms_median"), 0);
    EXPECT_GE(report.at("tick_ms_p99"), report.at("tick_ms_median"));
    EXPECT_EQ(result_of("bench horde --monsters 400 --threads 1 --portable").at("hash"), report.at("hash"));

    std::istringstream csv(folder.read("a.csv"));
    std::string header;
    csv >> header;
    EXPECT_EQ(header, "x,y,radius");
    std::vector<std::array<double, 3>> circles;
    char comma = 0;
    for (std::array<double, 3> one{}; csv >> one[0] >> comma >> one[1] >> comma >> one[2];) {
        circles.push_back(one);
    }
    ASSERT_EQ(circles.size(), 400U);
    double sum = 0;
    for (const auto& one : circles) {
        double deepest = 0;
        for (const auto& other : circles) {
            const double overlap = one[2] + other[2] - std::hypot(one[0] - other[0], one[1] - other[1]);
            deepest = &one == &other ? deepest : std::max(deepest, overlap);
        }
        sum += deepest / (2 * one[2]);
    }
    EXPECT_NEAR(report.at("overlap_mean").get<double>(), sum / 400, 1e-3);
}

TEST_F(CommandLine, AnOutputNeverOverwritesAMod) {
    folder.write("mod.toml", "named.per_wave = 3");
    EXPECT_TRUE(fails(run("sim field --mod mod.toml --events ./mod.toml"), 2, "overwritten"));
    EXPECT_EQ(folder.read("mod.toml"), "named.per_wave = 3");
}

TEST_F(CommandLine, AFullDiskExitsOne) {
    std::filesystem::create_symlink("/dev/full", folder.path() / "full");
    EXPECT_TRUE(fails(run("sim field --until 10 --events full"), 1, "full: cannot be written"));
    EXPECT_TRUE(fails(run("shot title --size 64x64 --out full"), 1, "full: cannot be written"));
    EXPECT_TRUE(fails(run("sim field --until 1", {"sh", "-c", "\"$0\" \"$@\" >full"}), 1, "standard output"));
}

TEST_F(CommandLine, WithNoDisplayItSaysSoAndExitsOne) {
    EXPECT_TRUE(fails(run(""), 1, "no display"));
    EXPECT_TRUE(fails(run("play field"), 1, "no display"));
}

TEST_F(CommandLine, WithAnOldOpenGlItSaysWhatIsNeededAndExitsOne) {
    const Ended ended =
        run_game(folder, {"play", "field"}, {"SDL_VIDEODRIVER=offscreen", "MESA_GL_VERSION_OVERRIDE=2.1"});
    EXPECT_TRUE(fails(ended, 1, "OpenGL 3.3 is needed"));
}

TEST_F(CommandLine, AnInstalledTreeRunsFromAnyFolderAndHasItsLicences) {
    const std::filesystem::path tree = folder.path() / "설치 폴더";
    ASSERT_EQ(Process(folder, {"cmake", "--install", game_folder(), "--prefix", "first"}).wait().code, 0);
    std::filesystem::rename(folder.path() / "first", tree);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(tree)) {
        ASSERT_FALSE(entry.is_symlink()) << entry.path() << " may lead back to the checkout";
    }
    const Ended ended =
        Process(folder, {tree / "bin/gwimun", "shot", "station", "--size", "160x90", "--out", "a.png"}).wait();
    EXPECT_EQ(ended.code, 0) << ended.err;
    EXPECT_TRUE(folder.has("설치 폴더/share/doc/gwimun/licences/nanum-fonts.txt"));
    std::filesystem::remove_all(tree / "share/gwimun/data");
    EXPECT_TRUE(fails(Process(folder, {tree / "bin/gwimun", "check"}).wait(), 2, "설치 폴더/share/gwimun/data"));
}

TEST_F(CommandLine, ShotSavesASeriesOfFramesAndRefusesAnEndlessOne) {
    result_of("shot field --at 3 --from 1 --every 0.8 --size 160x90 --out a.png");
    EXPECT_TRUE(folder.has("a.png") && folder.has("a-0003.png") && !folder.has("a-0004.png"));
    EXPECT_NE(folder.read("a-0001.png"), folder.read("a-0002.png"));
    EXPECT_TRUE(fails(run("shot field --at 600 --every 0.02 --out b.png"), 2, "9999"));
    EXPECT_TRUE(fails(run("shot field --at 6 --every 0 --out b.png"), 2, "--every"));
}

TEST_F(CommandLine, ShotIsTheSameEachTimeMatchesSimAndLeavesTheUsersFolderAlone) {
    const std::string flags = " field --seed 9 --invulnerable --user-dir mine --events log ";
    const Json simulated = result_of("sim" + flags + "--until 65");
    const std::string log = folder.read("log");
    ASSERT_GT(simulated.at("level"), 1);
    const std::string shot = "shot" + flags + "--at 65 --size 400x300 --out ";
    for (const char* name : {"첫째.png", "둘째.png"}) {
        EXPECT_EQ(result_of(shot + name), simulated);
        EXPECT_TRUE(folder.read("log") == log);
    }
    EXPECT_TRUE(folder.read("첫째.png") == folder.read("둘째.png"));
    const gfx::Image image = gfx::load_image(folder.path() / "첫째.png");
    EXPECT_EQ(std::pair(image.width, image.height), std::pair(400, 300));
    EXPECT_GT(std::set(image.rgba.begin(), image.rgba.end()).size(), 200U);
    EXPECT_FALSE(folder.has("mine") || folder.has("home"));
}

TEST_F(CommandLine, ALevelModIsRefusedUntilItCarriesItsMeshYetCanBePlayed) {
    folder.write("pillar.toml", "[station.furniture]\nporch = [{ prop = \"pillar\", at = [20, 33] }]\n");
    EXPECT_TRUE(fails(run("check --mod pillar.toml"), 2, "station.level.rooms.porch: has changed"));
    EXPECT_TRUE(fails(run("bake --mod pillar.toml"), 2, "--out"));
    const Ended unbaked = run("sim station --until 20 --mod pillar.toml");
    EXPECT_NE(unbaked.err.find("gwimun bake"), std::string::npos);

    ASSERT_EQ(run("bake --mod pillar.toml --out mesh.toml").code, 0);
    EXPECT_EQ(run("check --mod pillar.toml --mod mesh.toml").code, 0);
    const Ended baked = run("sim station --until 20 --mod pillar.toml --mod mesh.toml");
    EXPECT_EQ(baked.err, "");
    EXPECT_EQ(Json::parse(baked.out), Json::parse(unbaked.out));
}

TEST_F(CommandLine, TheStationsSimShotAndWindowGiveOneSummaryAndOneLog) {
    const std::string flags = " station --seed 9 --bot skilled --events log ";
    const Json simulated = result_of("sim" + flags + "--until 60");
    const std::string log = folder.read("log");
    EXPECT_EQ(simulated.at("mode"), "station");
    EXPECT_FALSE(events("objective").empty());
    EXPECT_EQ(result_of("shot" + flags + "--at 60 --size 320x180 --quality low --out a.png"), simulated);
    EXPECT_TRUE(folder.read("log") == log);
    const gfx::Image image = gfx::load_image(folder.path() / "a.png");
    EXPECT_GT(std::set(image.rgba.begin(), image.rgba.end()).size(), 100U);

    const Ended watched = run("play" + flags + "--until 1 --size 128x72", {"SDL_VIDEODRIVER=offscreen"});
    ASSERT_EQ(watched.code, 0) << watched.err;
    EXPECT_EQ(Json::parse(watched.out), result_of("sim" + flags + "--until 1"));
}

TEST_F(CommandLine, EndlessReportsItsScoreRoundAndDifficultyFromSimAndShotAlike) {
    folder.write("quick.toml", "station.endless = { round = 5, crates = { first = 1 } }");
    const std::string flags = " endless --difficulty hard --mod quick.toml --events log ";
    const Json simulated = result_of("sim" + flags + "--until 6");
    EXPECT_EQ(simulated.at("mode"), "endless");
    EXPECT_EQ(simulated.at("difficulty"), "hard");
    EXPECT_EQ(simulated.at("round"), 2);
    EXPECT_GT(simulated.at("score"), 0);
    EXPECT_EQ(events("round").size(), 1U);
    EXPECT_EQ(events("crate").size(), 1U);
    EXPECT_EQ(result_of("shot" + flags + "--at 6 --size 128x72 --quality low --out a.png"), simulated);
}

TEST_F(CommandLine, ACopyInAHangulFolderShootsTheTitleAtFullHdInEitherLanguage) {
    for (const char* part : {"data", "assets", "fonts"}) {
        std::filesystem::create_symlink(game_folder() / part, folder.path() / part);
    }
    std::filesystem::copy(game_folder() / "gwimun", folder.path());
    for (const char* flags :
         {"--out full.png", "--size 355x100 --out en.png", "--size 355x100 --lang ko --out ko.png"}) {
        const Ended ended = Process(folder, words(std::string("./gwimun shot title ") + flags)).wait();
        ASSERT_EQ(ended.code, 0) << ended.err;
        EXPECT_EQ(ended.out, "");
    }
    EXPECT_EQ(gfx::load_image(folder.path() / "full.png").offset(0, 1080), 1920U * 1080 * 4);
    EXPECT_EQ(gfx::load_image(folder.path() / "ko.png").width, 355);
    EXPECT_TRUE(folder.read("en.png") != folder.read("ko.png"));
}

TEST_F(CommandLine, ShotShowsTheBestiaryAtAnyPageAndTierMetOrNot) {
    std::set<std::string> pictures;
    for (const std::string flags : {"", " --all-met", " --all-met --page fox", " --all-met --page fox --tier high"}) {
        const Ended ended = run("shot title --screen bestiary --size 160x90 --out a.png" + flags);
        ASSERT_EQ(ended.code, 0) << ended.err;
        pictures.insert(folder.read("a.png"));
    }
    EXPECT_EQ(pictures.size(), 4U);
}

TEST_F(CommandLine, WithNoSoundDeviceItPlaysSilentlyAndEndsAsSimDoes) {
    const std::string flags = " field --bot skilled --seed 2 --until 1";
    const Ended ended = run("play" + flags + " --size 128x72", {"SDL_VIDEODRIVER=offscreen"});
    ASSERT_EQ(ended.code, 0) << ended.err;
    EXPECT_NE(ended.err.find("Playing without sound"), std::string::npos);
    EXPECT_EQ(Json::parse(ended.out), result_of("sim" + flags));
}

TEST_F(CommandLine, WithASoundDeviceAFightIsHeardAndNotClipped) {
    folder.write("settings.json", R"({"version": 1, "effects_volume": 1, "music_volume": 1})");
    folder.write("fight.toml", "named = { spawn_times = [0], spawn_distance = 100, low = { speed = 900 } }");
    const Ended ended = run("play field --bot idle --seed 2 --until 2.5 --size 128x72 --mod fight.toml --user-dir .",
                            words("SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound"));
    ASSERT_EQ(ended.code, 0) << ended.err;
    const std::string bytes = folder.read("sound");
    std::vector<float> samples(bytes.size() / sizeof(float));
    ASSERT_FALSE(samples.empty()) << ended.err;
    std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
    EXPECT_TRUE(std::ranges::any_of(samples, [](float sample) { return std::abs(sample) > 0.05F; }));
    EXPECT_TRUE(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) < 1; }));
}

}  // namespace
}  // namespace gwimun::test
