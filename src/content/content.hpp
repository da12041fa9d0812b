#pragma once

#include <filesystem>
#include <span>

#include "content/bot_rules.hpp"
#include "content/field_rules.hpp"
#include "content/ground.hpp"
#include "content/heroes.hpp"
#include "content/need.hpp"
#include "content/node.hpp"
#include "content/presentation.hpp"
#include "content/texts.hpp"

namespace gwimun::content {

struct DeedRules;
struct ParadeRules;
struct StationRules;
struct Targets;

/// All of data/, checked and typed.
struct Content {
    Bestiary bestiary;
    Arsenal arsenal;
    FieldRules field;
    std::vector<HeroDef> heroes;
    std::vector<GroundDef> grounds;
    std::shared_ptr<const StationRules> station;  ///< Never null. Apart, so that the Field does not compile it.
    std::shared_ptr<const ParadeRules> parade;    ///< Never null.
    std::shared_ptr<const DeedRules> deeds;
    std::shared_ptr<const Targets> targets;
    FeelRules feel;
    Sounds sounds;
    Bots bots;
    Texts texts;
    std::vector<Need> needs;  ///< For whoever loads the sprites and sounds to check.

    const GroundDef& village() const { return grounds.front(); }
    GroundDef& village() { return grounds.front(); }
};

inline Index starting_weapon(const Content& content, Index hero) {
    const Index own = content.heroes.at(hero).weapon;
    return own == no_index ? content.field.player.weapon : own;
}

/// Every .toml file in `folder`, with each mod laid over them in turn. Throws BadInput.
Node merge_data(const std::filesystem::path& folder, std::span<const std::filesystem::path> mods = {});

/// Throws BadInput with a `file:line: key: what is wrong` line for each problem.
Content read_content(const Node& data);

}  // namespace gwimun::content
