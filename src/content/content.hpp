#pragma once

#include <filesystem>
#include <span>

#include "content/bot_rules.hpp"
#include "content/field_rules.hpp"
#include "content/ground.hpp"
#include "content/need.hpp"
#include "content/node.hpp"
#include "content/presentation.hpp"
#include "content/texts.hpp"

namespace gwimun::content {

struct ParadeRules;
struct StationRules;

/// All of data/, checked and typed.
struct Content {
    Bestiary bestiary;
    Arsenal arsenal;
    FieldRules field;
    GroundDef ground;
    std::shared_ptr<const StationRules> station;  ///< Never null. Apart, so that the Field does not compile it.
    std::shared_ptr<const ParadeRules> parade;    ///< Never null.
    FeelRules feel;
    Sounds sounds;
    Bots bots;
    Texts texts;
    std::vector<Need> needs;  ///< For whoever loads the sprites and sounds to check.
};

/// Every .toml file in `folder`, with each mod laid over them in turn. Throws BadInput.
Node merge_data(const std::filesystem::path& folder, std::span<const std::filesystem::path> mods = {});

/// Throws BadInput with a `file:line: key: what is wrong` line for each problem.
Content read_content(const Node& data);

}  // namespace gwimun::content
