#pragma once

#include <array>
#include <span>
#include <vector>

#include "balance/html.hpp"
#include "content/balance_rules.hpp"

// Inline SVG. Its colours are classes of the page's style.
namespace gwimun::balance {

/// Turns values from `low` to `high` into px from `from` to `to`, and keeps others at the nearer end.
struct Scale {
    double low = 0;
    double high = 1;
    double from = 0;
    double to = 1;

    double operator()(double value) const;
};

/// A round step that cuts `span` into at most `parts`.
double round_step(double span, double parts);

struct Line {
    std::string style;
    std::vector<double> values;  ///< One for each step of a curve.
};

/// A target, at its moment.
struct Bracket {
    double at = 0;
    double low = 0;
    double high = 0;
    std::string tip;
};

struct TimeChart {
    std::string title;
    std::vector<Line> lines;
    std::vector<std::array<double, 4>> spread;  ///< At each step: the 10th, 25th, 75th and 90th percentile.
    std::vector<Bracket> brackets;
    std::vector<double> named_times;
    double boss_time = 0;
    double seconds = 0;
    bool percent = false;
};

Html draw(const TimeChart& chart);

/// The range, the middle half and the median of some sorted values, as part of a picture.
Html box_plot(std::span<const double> sorted, const Scale& scale, double y, std::string_view style);

/// A bar that is `share` of its cell wide.
Html bar(double share, std::string_view style, const std::string& label);

}  // namespace gwimun::balance
