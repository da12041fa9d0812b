#include "balance/charts.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "balance/page.hpp"

namespace gwimun::balance {
namespace {

double time_of(std::size_t step) { return static_cast<double>(step) * content::curve_step_seconds; }

double highest_in(const TimeChart& chart) {
    double highest = 1;
    for (const Line& line : chart.lines) {
        highest = line.values.empty() ? highest : std::max(highest, std::ranges::max(line.values));
    }
    for (const auto& percentiles : chart.spread) {
        highest = std::max(highest, percentiles.back());
    }
    for (const Bracket& bracket : chart.brackets) {
        highest = std::max(highest, bracket.high);
    }
    return highest;
}

Html axes(const TimeChart& chart, const Scale& x, const Scale& y, double step) {
    Html marks;
    for (int line = 0; line * step <= y.high; ++line) {
        const double value = line * step;
        marks += html("<path class='rule' d='M{} {}H{}'/><text class='end' x='{}' y='{}'>{}{}</text>", x.from, y(value),
                      x.to, x.from - 7, y(value) + 4, number(value), chart.percent ? "%" : "");
    }
    const double every = 60 * std::max(1.0, round_step(x.high / 60, 9));
    for (int tick = 0; tick * every <= x.high; ++tick) {
        marks += html("<text class='mid' x='{}' y='{}'>{}</text>", x(tick * every), y.from + 18, minutes(tick * every));
    }
    const auto arrival = [&](double time, const char* style) {
        if (time < x.high) {
            marks += html("<g class='{}'><path class='arrival' d='M{} {}V{}'/><path d='M{} {}l4-7h-8z'/></g>", style,
                          x(time), y.to, y.from, x(time), y.to);
        }
    };
    for (const double time : chart.named_times) {
        arrival(time, "named");
    }
    arrival(chart.boss_time, "boss");
    return marks;
}

Html band(const TimeChart& chart, std::size_t lower, const Scale& x, const Scale& y) {
    Html points;
    for (std::size_t step = 0; step < chart.spread.size(); ++step) {
        points += html("{},{} ", x(time_of(step)), y(chart.spread[step].at(lower)));
    }
    for (std::size_t step = chart.spread.size(); step > 0; --step) {
        points += html("{},{} ", x(time_of(step - 1)), y(chart.spread[step - 1].at(3 - lower)));
    }
    return html("<polygon class='band' points='{}'/>", points);
}

}  // namespace

double Scale::operator()(double value) const {
    return std::lerp(from, to, high > low ? std::clamp((value - low) / (high - low), 0.0, 1.0) : 0.5);
}

double round_step(double span, double parts) {
    const double power = std::pow(10, std::floor(std::log10(span / parts)));
    for (const double factor : {1, 2, 5}) {
        if (power * factor * parts >= span) {
            return power * factor;
        }
    }
    return power * 10;
}

Html draw(const TimeChart& chart) {
    const double highest = highest_in(chart);
    const double step = std::max(1.0, round_step(highest, 5));
    const Scale x{0, chart.seconds, 52, 496};
    const Scale y{0, std::ceil(highest / step) * step, 196, 12};
    Html marks = axes(chart, x, y, step);
    marks += band(chart, 0, x, y);
    marks += band(chart, 1, x, y);
    for (const Bracket& bracket : chart.brackets) {
        if (bracket.at <= chart.seconds) {
            marks += html("<path class='bracket' d='M{} {}h12h-6V{}h-6h12'><title>{}</title></path>", x(bracket.at) - 6,
                          y(bracket.low), y(bracket.high), bracket.tip);
        }
    }
    for (const auto& line : std::views::reverse(chart.lines)) {
        Html points;
        for (std::size_t at = 0; at < line.values.size(); ++at) {
            points += html("{},{} ", x(time_of(at)), y(line.values[at]));
        }
        marks += html("<polyline class='{}' points='{}'/>", line.style, points);
    }
    return html(
        "<figure><figcaption>{}</figcaption><svg role='img' aria-label='{}' viewBox='0 0 514 222'>{}</svg>"
        "</figure>\n",
        chart.title, chart.title, marks);
}

Html box_plot(std::span<const double> sorted, const Scale& scale, double y, std::string_view style) {
    const auto at = [&](double share) { return scale(quantile(sorted, share)); };
    return html(
        "<g class='{}'><path class='whisker' d='M{} {}H{}'/><path class='box' d='M{} {}H{}'/>"
        "<path class='median' d='M{} {}v14'/></g>",
        style, at(0), y, at(1), at(0.25), y, at(0.75), at(0.5), y - 7);
}

Html bar(double share, std::string_view style, const std::string& label) {
    return html("<span class='bar {}'><span><i style='width:{}%'></i></span><em>{}</em></span>", style,
                std::clamp(share, 0.0, 1.0) * 100, label);
}

}  // namespace gwimun::balance
