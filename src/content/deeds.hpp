#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "content/content.hpp"
#include "content/unlocks.hpp"

// Feats within one run of the Field, and what each unlocks. data/deeds.toml explains each field.
namespace gwimun::content {

enum class Tallied : std::uint8_t {
    seconds,
    unhurt_seconds,
    level,
    kills,
    named,
    cleared,
    weapons,
    evolutions,
    jars,
    shrines,
    rescues,
    blasted,
    windings
};
inline constexpr std::size_t measure_count = 13;

enum class Vow : std::uint8_t { dash, charms };

struct Reward {
    enum class Kind : std::uint8_t { hero, ground, difficulty, weapon, charm, boon, rerolls, skips, banishes };

    Kind kind = Kind::rerolls;
    Index item = 0;    ///< Of the first six kinds.
    float amount = 0;  ///< Of the last four.
};

struct DeedDef {
    std::string id;
    std::string icon;
    int order = 0;
    Tallied measure = Tallied::seconds;
    int goal = 1;
    Time within = never;
    Time by = never;
    std::optional<Vow> without;
    std::optional<Index> hero;
    std::optional<Index> ground;
    std::optional<Difficulty> difficulty;  ///< Or a harder one.
    bool parade = false;
    Reward reward;
};

using DeedIds = std::set<std::string>;

struct DeedRules {
    std::vector<DeedDef> all;  ///< In the order of their page.

    /// The deed that opens a hero, ground, difficulty, weapon or charm; null if none does.
    const DeedDef* opener(Reward::Kind kind, Index item) const;
    /// The same, but null once it has been opened.
    const DeedDef* lock_on(Reward::Kind kind, Index item, const DeedIds& done) const;
    /// The deed that must come first, since it opens the hero, ground or difficulty that `deed` asks for; or null.
    const DeedDef* in_the_way_of(const DeedDef& deed, const DeedIds& done) const;
    /// What a run starts with. An id that is no deed's is passed over.
    Unlocks unlocks(const DeedIds& done) const;
    DeedIds ids() const;
};

/// Needs the heroes, grounds and arsenal of `content`.
DeedRules read_deeds(const Value& table, const Content& content);

}  // namespace gwimun::content
