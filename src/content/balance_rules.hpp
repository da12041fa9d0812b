#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/bot_rules.hpp"
#include "core/time.hpp"

// What `gwimun balance` measures, and the design targets. data/balance.toml explains each field.
namespace gwimun::content {

/// Curves are sampled this often on the run clock.
inline constexpr int curve_step_seconds = 15;

struct FigureDef {
    enum class Unit : std::uint8_t { count, seconds, share };
    enum class Span : std::uint8_t {
        curve,      ///< It has a value at each moment.
        so_far,     ///< It means something in a run that was stopped early too.
        whole_run,  ///< It does not.
    };

    std::string_view id;  ///< Its name is the text `balance.figures.ID`.
    Unit unit = Unit::count;
    Span span = Span::whole_run;
    std::string_view modes;  ///< With spaces between.

    bool is_in(std::string_view mode) const { return modes.find(mode) != std::string_view::npos; }
};

/// In the order in which the report lists them.
std::span<const FigureDef> all_figures();
/// Throws if there is none.
const FigureDef& figure_named(std::string_view id);

/// A figure, with the moment at which it is read if it is a curve.
struct Measure {
    const FigureDef* figure = nullptr;
    int at = 0;  ///< In seconds.
    friend auto operator<=>(const Measure&, const Measure&) = default;
};

struct TargetDef {
    std::string id;
    std::string bot;
    Measure measure;
    std::optional<double> least;
    std::optional<double> most;
    std::vector<std::string> difficulties;

    bool allows(double value) const { return value >= least.value_or(value) && value <= most.value_or(value); }
};

struct ModeTargets {
    Time until = 0;
    std::vector<TargetDef> targets;
};

struct Targets {
    std::map<std::string, ModeTargets, std::less<>> modes;
};

class Value;
Targets read_balance(const Value& balance, const Bots& bots);

}  // namespace gwimun::content
