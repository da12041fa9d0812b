#include "app/saves/settings.hpp"

#include <gtest/gtest.h>

#include "core/files.hpp"
#include "support/process.hpp"

namespace gwimun::test {
namespace {

using app::Settings;
using app::SettingsFile;

using platform::Action;

platform::Button named(const char* name) { return platform::button_named(name).value_or(platform::Button{}); }

Settings version_1_changed() { return {content::Language::korean, 0.3F, 0.1F, true, true, {0.6F, 0.4F, false}}; }

Settings version_2_changed() {
    Settings settings = version_1_changed();
    settings.view = {0.6F, 0.4F, false, false, view::Crosshair::dot, gfx::Quality::medium, 80, 1.25F, 0.2F, 0.5F};
    settings.headphones = false;
    settings.mouse_sensitivity = 0.35F;
    settings.stick_speed = 1.7F;
    settings.invert_look = true;
    settings.toggle_crouch = true;
    settings.bindings.bind({Action::dash, 0}, named("keypad_0"));
    settings.bindings.bind({Action::warp, 1}, named("mouse_4"));
    settings.bindings.bind({Action::fire, 2}, named("pad_lt"));
    return settings;
}

Settings version_3_changed() {
    Settings settings = version_2_changed();
    settings.view.ink = true;
    settings.view.prompts = false;
    settings.bindings.bind({Action::heal, 0}, named("g"));
    return settings;
}

std::string version_1_sample() { return read_file("tests/app/samples/settings-1.json", 4096); }

TEST(Settings, ComeBackAsSavedInAFolderThatIsMadeForThem) {
    const TempFolder folder;
    SettingsFile file(folder.path() / "새 폴더" / "설정");
    EXPECT_EQ(file.load(version_2_changed()), version_2_changed()) << "with no file, the defaults stand";
    EXPECT_FALSE(file.unreadable());
    EXPECT_FALSE(folder.has("새 폴더"));
    ASSERT_TRUE(file.save(version_2_changed()));
    EXPECT_EQ(file.load({}), version_2_changed());
    ASSERT_TRUE(file.save({}));
    EXPECT_EQ(file.load(version_2_changed()), Settings{});
}

TEST(Settings, AVersion1FileLoadsAlsoAsNotepadSavesIt) {
    const TempFolder folder;
    for (const std::string& text : {version_1_sample(), "\xEF\xBB\xBF" + version_1_sample() + "\r\n"}) {
        folder.write("settings.json", text);
        EXPECT_EQ(SettingsFile(folder.path()).load({}), version_1_changed());
    }
}

TEST(Settings, AVersion2FileLoads) {
    const TempFolder folder;
    folder.write("settings.json", read_file("tests/app/samples/settings-2.json", 16'384));
    Settings expected = version_2_changed();
    expected.bindings.bind({Action::shotgun, 2}, named("pad_right"));
    ASSERT_FALSE((expected.bindings[{Action::heal, 2}]));
    EXPECT_EQ(SettingsFile(folder.path()).load({}), expected);
}

TEST(Settings, AVersion3FileLoads) {
    const TempFolder folder;
    folder.write("settings.json", read_file("tests/app/samples/settings-3.json", 16'384));
    EXPECT_EQ(SettingsFile(folder.path()).load({}), version_3_changed());
}

TEST(Settings, AVersion4FileLoadsAndIsWhatASaveWrites) {
    Settings expected = version_3_changed();
    expected.exclusive_fullscreen = expected.toggle_sprint = expected.toggle_sights = expected.toggle_use = true;
    expected.captions = expected.view.no_flashes = true;
    expected.frame_cap = app::FrameCap::sixty;
    expected.text_size = app::TextSize::large;
    expected.aim_assist = 0.4F;
    expected.game_speed = 0.75F;
    expected.view.render_scale = 0.8F;
    expected.view.effects.front() = 0.3F;
    const TempFolder folder;
    const std::string sample = read_file("tests/app/samples/settings-4.json", 16'384);
    folder.write("settings.json", sample);
    SettingsFile file(folder.path());
    EXPECT_EQ(file.load({}), expected);
    ASSERT_TRUE(file.save(expected));
    EXPECT_EQ(folder.read("settings.json"), sample);
}

TEST(Settings, AStoredBindingWinsOverTheDefaultOfAnActionThatTheFileDoesNotName) {
    const TempFolder folder;
    folder.write("settings.json", R"({"version": 2, "bindings":
        {"warp": ["tab", "h", "pad_back"], "dash": ["m", null, null, null, null]}})");
    const platform::Bindings bindings = SettingsFile(folder.path()).load({}).bindings;
    for (const char* name : {"tab", "h", "pad_back"}) {
        EXPECT_EQ(bindings.actions_of(named(name), platform::Mode::station), platform::Controls::bit(Action::warp));
    }
    EXPECT_EQ(bindings.first(Action::bag, platform::Device::keyboard), named("i"));
    EXPECT_EQ(bindings.first(Action::map, platform::Device::keyboard), named("m")) << "the Field is apart";
}

TEST(Settings, AKeyThatIsLeftOutKeepsItsDefault) {
    const TempFolder folder;
    folder.write("settings.json", R"({"version": 1, "music_volume": 0})");
    EXPECT_EQ(SettingsFile(folder.path()).load({}), Settings{.music_volume = 0});
}

TEST(Faults, EmptyCutOffOrAbsurdSettingsAreExplainedAndKept) {
    std::vector<std::pair<std::string, std::string>> cases{
        {"[1]", "not a JSON object"},
        {std::string(16'000, '['), "not a JSON object"},
        {std::string(20'000, ' '), "larger than"},
        {"{}", "version"},
        {R"({"version": "1"})", "version"},
        {R"({"version": 1, "shake": 1e30})", "shake"},
        {R"({"version": 1, "music_volume": -1})", "music_volume"},
        {R"({"version": 1, "fullscreen": "yes"})", "fullscreen"},
        {R"({"version": 2, "field_of_view": 1})", "field_of_view"},
        {R"({"version": 2, "quality": "best"})", "quality"},
        {R"({"version": 2, "bindings": []})", "bindings"},
        {R"({"version": 2, "bindings": {"use": ["e"]}})", "bindings.use"},
        {R"({"version": 2, "bindings": {"use": ["pad_a", null, null]}})", "bindings.use"},
        {R"({"version": 2, "bindings": {"use": ["escape", 4, null]}})", "bindings.use"},
        {R"({"version": 4, "game_speed": 0})", "game_speed"},
        {R"({"version": 4, "effects": {"blink": 2}})", "effects.blink"},
        {R"({"version": 1, "language": null})", "language"}};
    const std::string sample = version_1_sample();
    for (std::size_t length = 0; length <= sample.rfind('}'); ++length) {
        cases.emplace_back(sample.substr(0, length), "not a JSON object");
    }
    const TempFolder folder;
    for (int number = 1; const auto& [text, cause] : cases) {
        const std::string path = folder.write("settings.json", text);
        SettingsFile file(folder.path());
        EXPECT_EQ(file.load({}), Settings{}) << text;
        EXPECT_TRUE(file.unreadable());
        EXPECT_TRUE(file.problem().starts_with(path) && file.problem().find(cause) != std::string::npos)
            << file.problem();
        EXPECT_EQ(folder.read("settings.json"), text);

        ASSERT_TRUE(file.save(version_2_changed()));
        EXPECT_EQ(SettingsFile(folder.path()).load({}), version_2_changed());
        const std::string aside = "settings.damaged-" + std::to_string(number++) + ".json";
        EXPECT_TRUE(folder.has(aside) && folder.read(aside) == text) << aside;
    }
}

TEST(Settings, ANewerFileIsExplainedAndNeverReplaced) {
    const TempFolder folder;
    const std::string newer = R"({"version": 5, "language": "ko"})";
    folder.write("settings.json", newer);
    SettingsFile file(folder.path());
    EXPECT_EQ(file.load({}), Settings{});
    EXPECT_FALSE(file.save(version_2_changed()));
    EXPECT_NE(file.problem().find("newer"), std::string::npos);
    EXPECT_EQ(folder.read("settings.json"), newer);
}

TEST(Settings, ASaveThatCannotBeMadeSaysWhy) {
    const TempFolder folder;
    SettingsFile under_a_file(folder.write("a file", ""));
    EXPECT_FALSE(under_a_file.save({}));
    EXPECT_NE(under_a_file.problem().find("a file"), std::string::npos);

    SettingsFile nowhere("");
    EXPECT_FALSE(nowhere.save({}));
    EXPECT_NE(nowhere.problem().find("--user-dir"), std::string::npos);
    EXPECT_FALSE(std::filesystem::exists("settings.json"));
}

}  // namespace
}  // namespace gwimun::test
