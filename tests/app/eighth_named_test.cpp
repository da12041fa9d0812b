// The manual's worked example, played in both modes.
#include <gtest/gtest.h>

#include <set>

#include "app/screens/bestiary/bestiary_screen.hpp"
#include "audio/listening.hpp"
#include "core/files.hpp"
#include "support/process.hpp"
#include "support/station_rig.hpp"
#include "view/field/soundscape.hpp"
#include "view/station/soundscape.hpp"

namespace gwimun::test {
namespace {

using app::Next;
using content::Language;
using Ids = std::set<std::string>;

constexpr const char* bride = "hwayeongaksi";

std::string example() { return read_file("examples/mods/hwayeongaksi.toml", content::most_file_bytes); }

Index start_bout(Rig& rig, Next mode, const app::RunPlan::Config& config, const std::string& bot = "") {
    const combat::Bout bout = combat::parse_bout(rig.content.bestiary, bride, 0);
    rig.context.practice = {bout};
    rig.start(config, bot, never, mode);
    return bout[0];
}

/// Whether the picture changes in each language when this text does.
std::array<bool, 2> shows_text(Rig& rig, const std::string& key) {
    std::array<bool, 2> shown{};
    for (std::size_t language = 0; language < shown.size(); ++language) {
        rig.context.settings.language = static_cast<Language>(language);
        std::string& text = rig.content.texts.languages.at(language).by_key.at(key);
        const std::vector<std::uint8_t> before = rig.picture().rgba;
        const std::string usual = std::exchange(text, "x");
        shown.at(language) = rig.picture().rgba != before;
        text = usual;
    }
    return shown;
}

bool shows_tint(Rig& rig, Index breed) {
    Colour& tint = rig.content.bestiary.breeds[breed].tint;
    const std::vector<std::uint8_t> before = rig.picture().rgba;
    const Colour usual = std::exchange(tint, {});
    const bool shown = rig.picture().rgba != before;
    tint = usual;
    return shown;
}

TEST(EighthNamed, IsInTheManualWordForWord) {
    const std::string page = read_file("docs/modding.md", content::most_file_bytes);
    EXPECT_TRUE(page.find("```toml\n" + example() + "```") != std::string::npos);
}

TEST(EighthNamed, ComesInTheWavesOfBothModesLikeTheOthers) {
    const TempFolder folder;
    folder.write("bride.toml", example());
    folder.write("soon.toml", "named = { spawn_times = [1, 2, 3, 4], per_wave = 2 }");
    for (const char* mode : {"field", "station"}) {
        const Ended ended = run_game(folder, {"sim", mode, "--mod", "bride.toml", "--mod", "soon.toml", "--bot", "idle",
                                              "--invulnerable", "--until", "30", "--events", "log"});
        ASSERT_EQ(ended.code, 0) << ended.err;
        for (const std::string id : {bride, "hanwolryeong"}) {
            EXPECT_TRUE(folder.read("log").find("\"kind\":\"" + id + "\"") != std::string::npos) << mode << id;
        }
    }
}

TEST(EighthNamed, UsesHerMovesHurtsAndCanBeKilledInBothModes) {
    Rig rig({example(), "field.player.health = 9000\nstation.player.health = 9000\nnamed.low.health = 1200"}, {64, 64});
    Ids moves;
    int hurts = 0;
    int deaths = 0;
    const auto note = [&]<class Attacked, class Hurt, class Died>(const auto& world) {
        for (const auto& event : world.events) {
            if (const auto* attack = std::get_if<Attacked>(&event); attack != nullptr && attack->move != no_index) {
                moves.insert(world.breed(attack->who.breed).moves[attack->move].id);
            }
        }
        hurts += count_of<Hurt>(world);
        deaths += count_of<Died>(world);
    };
    rig.watch = [&](const auto& world) {
        note.operator()<field::Attacked, field::PlayerHurt, field::MonsterDied>(world);
    };
    rig.watch_station = [&](const auto& world) {
        note.operator()<station::Attacked, station::PlayerHurt, station::ActorDied>(world);
    };
    for (const Next mode : {Next::field, Next::station_practice}) {
        moves.clear();
        hurts = deaths = 0;
        for (const bool unarmed : {true, false}) {
            start_bout(rig, mode, {.unarmed = unarmed}, unarmed ? "novice" : "skilled");
            for (int frame = 0; frame < 450 && deaths == 0; ++frame) {
                rig.frame({}, 0.2F);
            }
        }
        for (const char* move : {"ambush", "gloom", "charge", "radial"}) {
            EXPECT_TRUE(moves.contains(move)) << static_cast<int>(mode) << move;
        }
        EXPECT_GT(hurts, 0);
        EXPECT_EQ(deaths, 1);
    }
}

TEST(EighthNamed, IsDrawnInHerTintUnderHerOwnNameInBothModesAndLanguages) {
    Rig rig({example(), "named.roster.hwayeongaksi.signature = []"});
    for (const auto& [mode, names] :
         {std::pair{Next::field, "monsters."}, {Next::station_practice, "station.named."}}) {
        SCOPED_TRACE(names);
        const Index breed = start_bout(rig, mode, {.invulnerable = true, .unarmed = true});
        rig.wait(mode == Next::field ? 9 : 4);
        EXPECT_EQ(shows_text(rig, names + std::string(bride)), (std::array{true, true}));
        EXPECT_EQ(shows_text(rig, names + std::string("hanwolryeong")), (std::array{false, false}));
        EXPECT_TRUE(shows_tint(rig, breed));
    }
}

TEST(EighthNamed, CriesInHerFamilysVoiceInBothModes) {
    content::Content content = load_content({example()});
    for (auto& [name, def] : content.sounds) {
        def.gain = name == "voice_maiden" ? def.gain : 0;
    }
    const combat::Bout bout = combat::parse_bout(content.bestiary, bride, 0);
    audio::test::Listener listener;
    view::Sound sound(content.sounds, &listener.mixer);
    const auto loudest = [&](const auto& tick) {
        float most = 0;
        for (int ticks = 0; ticks < 8 * ticks_per_second; ++ticks) {
            tick();
            most = std::max(most, audio::test::peak(listener.listen(tick_seconds)));
        }
        listener.listen(5);
        return most;
    };
    const app::RunPlan::Config config{.invulnerable = true, .unarmed = true, .practice = bout};
    field::World outdoors(content, config.as<field::RunConfig>());
    view::Soundscape field_scape(sound);
    EXPECT_GT(loudest([&] {
                  field::step(outdoors, {});
                  field_scape.follow(outdoors, false);
              }),
              0.01F);
    station::World indoors(content, config.as<station::RunConfig>());
    view::indoors::Soundscape station_scape(indoors, sound);
    EXPECT_GT(loudest([&] {
                  station::step(indoors, {});
                  station_scape.follow();
              }),
              0.01F);
}

TEST(EighthNamed, HasHerOwnPageWhichAProfileKeepsWithoutHarmOnceTheModIsGone) {
    const TempFolder folder;
    {
        Rig rig({example()});
        start_bout(rig, Next::field, {.invulnerable = true, .unarmed = true});
        rig.wait(9);
        EXPECT_EQ(rig.context.profile.met, Ids{bride});
        ASSERT_TRUE(app::ProfileFile(folder.path()).save(rig.context.profile));

        rig.game.go(Next::bestiary);
        rig.wait(1);
        EXPECT_EQ(rig.game.run<app::BestiaryScreen>()->creature().id, bride);
        for (const char* section : {"monsters.", "bestiary.names.", "bestiary.lore."}) {
            EXPECT_EQ(shows_text(rig, section + std::string(bride)), (std::array{true, true})) << section;
        }
        EXPECT_EQ(app::signatures(rig.content, rig.context.phrases()).size(), 12U) << "a shared move is told once";
    }
    Rig plain;
    plain.game.go(Next::bestiary);
    plain.wait(1);
    const std::vector<std::uint8_t> fresh = plain.picture().rgba;
    plain.context.profile = app::ProfileFile(folder.path()).load();
    EXPECT_EQ(plain.context.profile.met, Ids{bride});
    EXPECT_TRUE(plain.picture().rgba == fresh);
}

}  // namespace
}  // namespace gwimun::test
