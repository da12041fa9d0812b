// The sections that follow the run clock.
#include <algorithm>
#include <numeric>

#include "balance/charts.hpp"
#include "balance/page.hpp"
#include "content/content.hpp"

namespace gwimun::balance {
namespace {

constexpr int step_seconds = content::curve_step_seconds;

/// The values at each step, for as long as a tenth of the runs go on.
std::vector<std::vector<double>> steps_of(const Cohort& cohort, const content::FigureDef& figure) {
    std::vector<std::vector<double>> steps;
    for (int at = 0;; at += step_seconds) {
        std::vector<double> values = cohort.values({&figure, at});
        if (values.empty() || values.size() * 10 < cohort.runs.size()) {
            return steps;
        }
        steps.push_back(std::move(values));
    }
}

/// The axes, arrivals and targets of a figure, with no lines yet.
TimeChart frame_for(const Page& page, const content::FigureDef& figure) {
    const content::Bestiary& bestiary = page.content.bestiary;
    TimeChart chart{.title = page.name({"balance.figures.", "station.items."}, std::string(figure.id)),
                    .boss_time = exact_seconds(bestiary.boss.arrives),
                    .seconds = step_seconds,
                    .percent = figure.unit == Unit::share || figure.id == "health"};
    for (const Time time : bestiary.named.spawn_times) {
        if (time < bestiary.boss.arrives) {
            chart.named_times.push_back(exact_seconds(time));
        }
    }
    for (const Cohort& cohort : page.findings.cohorts) {
        if (cohort.bot == page.findings.lead().bot) {
            const auto steps = static_cast<double>(steps_of(cohort, content::figure_named("health")).size());
            chart.seconds = std::max(chart.seconds, (steps - 1) * step_seconds);
        }
    }
    const double factor = figure.unit == Unit::share ? 100 : 1;
    for (const TargetFinding& found : page.findings.targets) {
        const content::TargetDef& target = found.target;
        if (target.measure.figure == &figure && target.bot == page.findings.lead().bot) {
            const double most = target.most.value_or(factor > 1 ? 1 : target.least.value_or(0));
            chart.brackets.push_back({static_cast<double>(target.measure.at), target.least.value_or(0) * factor,
                                      most * factor, page.bounds(target)});
        }
    }
    return chart;
}

Html curve(const Page& page, const char* id) {
    const content::FigureDef& figure = content::figure_named(id);
    if (!figure.is_in(page.report.conditions.mode)) {
        return {};
    }
    TimeChart chart = frame_for(page, figure);
    const Cohort& lead = page.findings.lead();
    for (const Cohort* cohort : {&lead, page.findings.baseline_of(lead)}) {
        if (cohort == nullptr) {
            continue;
        }
        Line& line = chart.lines.emplace_back(Line{cohort->baseline ? "before" : "lead"});
        for (const std::vector<double>& values : steps_of(*cohort, figure)) {
            line.values.push_back(quantile(values, 0.5));
            if (!cohort->baseline) {
                chart.spread.push_back(
                    {quantile(values, 0.1), quantile(values, 0.25), quantile(values, 0.75), quantile(values, 0.9)});
            }
        }
    }
    return draw(chart);
}

Html key(std::string_view shape, std::string_view style, const std::string& text) {
    return html("<span><i class='{} {}'></i>{}</span>", shape, style, text);
}

/// Adds each bot to `legend`.
Html survival(const Page& page, Html& legend) {
    const content::FigureDef& figure = content::figure_named("alive");
    TimeChart chart = frame_for(page, figure);
    for (const Cohort& cohort : page.findings.cohorts) {
        if (cohort.baseline && cohort.bot != page.findings.lead().bot) {
            continue;
        }
        const std::string own = chart.lines.empty() ? "lead" : "other" + std::to_string(chart.lines.size() % 4);
        Line& line = chart.lines.emplace_back(Line{cohort.baseline ? "before" : own});
        legend += key("stroke", line.style, page.label(cohort));
        for (int at = 0; at <= chart.seconds && !cohort.is_cut_before({&figure, at}); at += step_seconds) {
            line.values.push_back(cohort.estimate({&figure, at}).value_or(Estimate{}).value * 100);
        }
    }
    return draw(chart);
}

}  // namespace

Html curves_section(const Page& page) {
    Html legend;
    Html charts;
    for (const char* id : {"level", "weapons", "damage", "health", "monsters"}) {
        charts += curve(page, id);
    }
    charts += survival(page, legend);
    legend += key("arrow", "named", page.say("named"));
    legend += key("arrow", "boss", page.name({"monsters."}, "white_tiger"));
    legend += page.in_station() ? Html() : key("span", "met", page.say("columns.target"));
    return html("{}<p class='legend'>{}</p><div class='charts'>{}</div>", page.note("notes.curves"), legend, charts);
}

Html ammunition_section(const Page& page) {
    Html charts;
    for (const char* id : {"firepower", "ammo_pistol", "ammo_shotgun", "ammo_rifle", "ammo_sniper", "ammo_launcher"}) {
        charts += curve(page, id);
    }
    return charts.empty() ? charts : html("{}<div class='charts'>{}</div>", page.note("notes.ammunition"), charts);
}

}  // namespace gwimun::balance
