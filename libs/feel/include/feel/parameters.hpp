#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <feel/ease.hpp>
#include <feel/genre.hpp>

namespace feel {

struct Settings;

enum class Unit : std::uint8_t {
    toggle,  ///< 0 or 1.
    curve,   ///< An `Ease`, as its number.
    count,   ///< A whole number.
    factor,
    keep_per_frame,  ///< The share that is left after 1/60 s.
    seconds,
    px,
    px_per_second,
    cells,
    degrees,
    degrees_per_px,
};

/// Stable names for files and translations: the enumerators' own. Empty for a value that is no enumerator.
[[nodiscard]] std::string_view id_of(Unit unit);
[[nodiscard]] std::string_view id_of(Ease curve);
[[nodiscard]] std::optional<Ease> find_ease(std::string_view id);

/// One number of `Settings`. Its range is wider than good taste, so that a lab can show what too much looks like.
struct Parameter {
    std::string_view key;  ///< Stable, such as "shake.amplitude_px": the effect's id, a dot and a name.
    Effect effect{};
    Unit unit{};
    float min = 0.0F;
    float max = 0.0F;
    float default_value = 0.0F;
    float (*get)(const Settings&) = nullptr;
    /// Clamps to the range, rounds what is whole, and takes the default for a NaN. It ignores the genre: see `set`.
    void (*put)(Settings&, float) = nullptr;

    /// The key without its effect.
    [[nodiscard]] constexpr std::string_view name() const { return key.substr(key.find('.') + 1); }
    [[nodiscard]] constexpr bool whole() const { return unit <= Unit::count; }
};

/// Every member of `Settings` but the genre, in the order of `Effect`. The table is made at compile time.
[[nodiscard]] std::span<const Parameter> parameters();
/// The first is always its toggle, "on", and the second its "gain".
[[nodiscard]] std::span<const Parameter> parameters(Effect effect);
/// Null if there is none.
[[nodiscard]] const Parameter* find_parameter(std::string_view key);

enum class Verdict : std::uint8_t {
    accepted,
    out_of_range,  ///< Also a NaN, and a fraction where the parameter is whole.
    forbidden,     ///< By the genre or by pixel art.
};

/// Changes nothing unless it accepts. When reading a file, apply its genre first.
Verdict set(Settings& settings, const Parameter& parameter, float value);

}  // namespace feel
