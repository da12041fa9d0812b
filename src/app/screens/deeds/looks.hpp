#pragma once

#include "app/screens/screen.hpp"
#include "content/deeds.hpp"

// How deeds, rewards and records are worded and pictured, wherever they appear.
namespace gwimun::app {

const std::string& deed_name(const Context& context, const content::DeedDef& deed);
std::string feat_text(const Context& context, const content::DeedDef& deed);
/// How many of the data's deeds the profile has.
std::size_t done_count(const Context& context);
/// A count toward a deed's goal, which may be a time.
std::string count_text(const content::DeedDef& deed, int count);

/// Of a hero, ground, difficulty, weapon or charm.
std::string item_name(const Context& context, content::Reward::Kind kind, Index item);
/// One line on what it is or does.
std::string item_line(const Context& context, content::Reward::Kind kind, Index item);
/// As in `Weapon: Red Beans`.
std::string reward_text(const Context& context, const content::Reward& reward);

/// The fastest clear, level and kills, with a dash for each that has not been set.
std::array<std::string, 3> record_figures(const FieldRecord& record);

/// As large as fits in `box`. A portrait is cut to the head and shoulders.
void draw_icon(gfx::Graphics& graphics, const std::string& sprite, const Rect& box, Colour tint = {});
/// A mod's hero may have no portrait, and then has the first hero's.
std::string portrait_of(const Context& context, Index hero);

}  // namespace gwimun::app
