#pragma once

#include <functional>
#include <variant>

#include "app/screens/screen.hpp"

// What the settings screen offers.
namespace gwimun::app::settings {

enum Page : std::uint8_t { general, controls, picture, effects, access };
inline constexpr std::array page_keys{"settings.general", "settings.controls", "settings.picture", "settings.effects",
                                      "settings.access"};

/// Shown as notches, or as a track and a figure if it has a format for one.
struct Slider {
    float* value;
    Range range{};
    const char* format = nullptr;
    float shown_times = 1;
};
struct Choice {
    std::vector<const char*> keys;
    std::function<std::size_t()> get;
    std::function<void(std::size_t)> set;
};
struct Row {
    std::string key;
    std::variant<Slider, Choice, Next> value;
    std::string about = key + "_about";  ///< Not every row has this text.
};

/// They point into `context`.
std::vector<Row> rows_of(std::size_t page, Context& context);

/// The next value for a slider that is stepped or dragged toward `wanted`.
float on_notch(float wanted, const Range& range);

}  // namespace gwimun::app::settings
