#include <gtest/gtest.h>

#include <span>

#include "station/interaction.hpp"

namespace gwimun::view::indoors {
namespace {

// The HUD builds these keys from the rules' names, so a search of the code would not find one missing.
TEST(HudTexts, EveryObjectiveVerbRefusalItemRoomAndMissionHasWords) {
    const content::Content all = content::read_content(content::merge_data("data"));
    const auto expect_texts = [&](const std::string& stem, const auto& names) {
        for (const auto& name : names) {
            EXPECT_TRUE(all.texts.in(content::Language::korean).by_key.contains(stem + name)) << stem << name;
        }
    };
    expect_texts("station.objectives.", station::objective_names);
    expect_texts("station.verbs.", station::verb_names);
    expect_texts("station.refusals.", std::span(station::refusal_names).subspan(1));
    expect_texts("station.items.", content::item_names);
    for (const content::RoomDef& room : all.station->building.rooms) {
        expect_texts("station.rooms.", std::array{room.id});
    }
    for (int mission = 1; mission <= station::mission_count; ++mission) {
        expect_texts("station.missions.", std::array{std::to_string(mission)});
    }
}

}  // namespace
}  // namespace gwimun::view::indoors
