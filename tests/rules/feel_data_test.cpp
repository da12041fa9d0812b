// data/feel.toml as the library's settings: what a mod may say, and settings written out as a mod.
#include <fmt/core.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <feel/parameters.hpp>

#include "content/feel_effects.hpp"
#include "content/reader.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "rules/arena.hpp"

namespace gwimun::test {
namespace {

namespace fs = std::filesystem;
using content::Moment;

class FeelData : public testing::Test {
protected:
    void SetUp() override {
        fs::create_directories(folder / "data");
        fs::copy_file("data/feel.toml", folder / "data/feel.toml");
    }
    void TearDown() override { fs::remove_all(folder); }

    std::vector<fs::path> write(const std::vector<std::string>& mods) const {
        std::vector<fs::path> files;
        for (const std::string& text : mods) {
            files.push_back(folder / fmt::format("{}.toml", files.size() + 1));
            write_file(files.back(), text);
        }
        return files;
    }

    /// Over feel.toml alone, which is far quicker than all the data.
    content::FeelRules load(const std::vector<std::string>& mods) const {
        const content::Node data = content::merge_data(folder / "data", write(mods));
        content::Problems problems;
        content::FeelRules rules = content::read_feel(content::Value(data, problems)["feel"]);
        problems.finish();
        return rules;
    }

    std::string errors(const std::vector<std::string>& mods) const {
        try {
            load(mods);
        } catch (const BadInput& error) {
            return std::string(error.what()).substr(folder.string().size() + 1);
        }
        return "";
    }

    fs::path folder = fs::temp_directory_path() / fmt::format("gwimun feel {}", getpid());
};

feel::Settings random_settings(Random& random) {
    feel::Settings settings;
    settings.genre = static_cast<feel::Genre>(random.below(feel::genre_count));
    for (const feel::Parameter& parameter : feel::parameters()) {
        const std::array values{parameter.min, parameter.max, random.between(parameter.min, parameter.max)};
        parameter.put(settings, values.at(random.below(values.size())));
    }
    return settings;
}

TEST_F(FeelData, AnySettingsWrittenAsAModAreReadBackExactly) {
    std::string earlier;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Random random{seed};
        const feel::Settings settings = random_settings(random);
        const std::string text = content::feel_mod_text(settings);
        const feel::Settings read = load({earlier, text}).effects->settings;
        const feel::Settings expected = feel::sanitised(settings);
        ASSERT_EQ(read.genre, expected.genre) << seed;
        for (const feel::Parameter& parameter : feel::parameters()) {
            ASSERT_EQ(parameter.get(read), parameter.get(expected)) << parameter.key << ", seed " << seed;
        }
        earlier = text;
    }
    EXPECT_NO_THROW(content::read_content(content::merge_data("data", write({earlier}))));
}

TEST_F(FeelData, TheFirstFormatKeepsItsMeaning) {
    const content::FeelRules rules = load({read_file("tests/rules/samples/first_feel.toml", content::most_file_bytes)});
    const feel::Settings& settings = rules.effects->settings;
    EXPECT_EQ(settings.shake.def.amplitude_px, 7);
    EXPECT_EQ(settings.blink.def.hold.count(), 0.2F);
    EXPECT_EQ(settings.presets.player_blink_hold.count(), 0.3F);
    EXPECT_EQ(settings.presets.squash_hit, 0.5F);
    EXPECT_EQ(settings.presets.squash_fire, 1.4F);
    EXPECT_EQ(settings.presets.squash_dash, 1.5F);
    EXPECT_EQ(settings.input_buffer.def.window.count(), 0.25F);
    EXPECT_EQ(rules.ending_seconds, 1);
    const auto [weakest, strongest, keep, window, share] = rules.knockback;
    EXPECT_EQ((std::array{weakest, strongest, keep, window, share}), (std::array{10.0F, 20.0F, 0.5F, 8.0F, 0.25F}));
    EXPECT_EQ(rules.effects->impact(Moment::fire).bump_px, 12);
    EXPECT_EQ(rules.effects->impact(Moment::hurt).hit_stop, 0.2F);
}

TEST_F(FeelData, TheLaterModWinsInEitherSpelling) {
    const auto buffer = [&](const std::vector<std::string>& mods) { return load(mods).effects->settings.input_buffer; };
    const std::string first = "feel.input_buffer = 0.2";
    const std::string second = "feel.input_buffer = { window = 0.1, gain = 2 }";
    EXPECT_EQ(buffer({first, second}).def.window.count(), 0.1F);
    EXPECT_EQ(buffer({second, first}).def.window.count(), 0.2F);
    EXPECT_EQ(buffer({second, first}).def.gain, 2);
}

TEST_F(FeelData, AnImpactFollowsTheFigureThatItNames) {
    EXPECT_EQ(load({"feel.hit_stop.normal = 0.09"}).effects->impact(Moment::hurt).hit_stop, 0.09F);
}

TEST_F(FeelData, KnockbacksToggleAndGainReachTheRules) {
    EXPECT_EQ(load({"feel.knockback.on = false"}).knockback.strongest, 0);
    EXPECT_EQ(load({"feel.knockback.gain = 2"}).knockback.strongest, 2 * load({}).knockback.strongest);
}

TEST_F(FeelData, AGenreTurnsOffWhatItForbidsAndRefusesItLater) {
    const std::string genre = "feel.genre = 'xr'";
    const std::string shake = "feel.shake.on = true";
    EXPECT_FALSE(load({shake, genre}).effects->settings.shake.on);
    EXPECT_EQ(errors({genre, shake}), "2.toml:1: feel.shake.on: is forbidden by the genre \"xr\"");
    EXPECT_EQ(errors({"feel.zoom_bump = { on = true, pixel_art = true }"}),
              "1.toml:1: feel.zoom_bump.on: is forbidden by pixel_art");
}

TEST_F(FeelData, AMistakeNamesItsFileLineAndKey) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"feel.shake.gain = 9", "feel.shake.gain: must be from 0 to 4, not 9"},
        {"feel.shake.gain = nan", "feel.shake.gain: must be from 0 to 4, not nan"},
        {"feel.shake.on = 1", "feel.shake.on: must be true or false, not a number"},
        {"feel.shake = false", "feel.shake: must be a table, not true or false"},
        {"feel.shake.gian = 1", "feel.shake.gian: unknown key; did you mean \"gain\"?"},
        {"feel.shak.on = true", "feel.shak: unknown key; did you mean \"shake\"?"},
        {"feel.genre = 'acton'", R"(feel.genre: "acton" is unknown; did you mean "action"?)"},
        {"feel.pop.curve = 'out_bak'", R"(feel.pop.curve: "out_bak" is unknown; did you mean "out_back"?)"},
        {"feel.count_in.beats = 1.5", "feel.count_in.beats: must be a whole number, not 1.5"},
        {"feel.shake_px = -1", "feel.shake.amplitude_px: must be from 0 to 30, not -1"},
        {"feel.impacts.hurt.hit_stop = 'lite'", "feel.impacts.hurt.hit_stop: \"lite\" is unknown; "}};
    for (const auto& [mod, error] : mistakes) {
        const std::string expected = "1.toml:1: " + error;
        EXPECT_EQ(errors({mod}).substr(0, expected.size()), expected);
    }
}

}  // namespace
}  // namespace gwimun::test
