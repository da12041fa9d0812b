// The sections that judge: targets, the comparison, outliers and the table of every figure.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "balance/charts.hpp"
#include "balance/page.hpp"
#include "station/state.hpp"

namespace gwimun::balance {
namespace {

constexpr std::array verdict_names{"met", "missed", "not_measured"};
constexpr std::array change_names{"real", "noise", "same"};

const char* name_of(Verdict verdict) { return verdict_names.at(static_cast<std::size_t>(verdict)); }
const char* name_of(Change::Kind kind) { return change_names.at(static_cast<std::size_t>(kind)); }
std::string verdict_text(const Page& page, const char* name) { return page.say(std::string("verdicts.") + name); }
Html tag(const Page& page, const char* name) {
    return html("<b class='tag {}'>{}</b>", name, verdict_text(page, name));
}

std::string interval_text(const Page& page, const Estimate& estimate, Unit unit) {
    return estimate.confident ? page.range(estimate.low, estimate.high, unit) : page.say("too_few");
}

Html estimate_cell(const Page& page, const std::optional<Estimate>& estimate, Unit unit) {
    if (!estimate) {
        return html("<td class='faint'>–</td>");
    }
    return html("<td><b>{}</b> <small>{}</small></td>", page.amount(estimate->value, unit),
                interval_text(page, *estimate, unit));
}

Html interval_mark(const Estimate& estimate, const Scale& x, double y, std::string_view style) {
    return html("<g class='{}'><path class='interval' d='M{} {}H{}'/><circle cx='{}' cy='{}' r='4.5'/></g>", style,
                x(estimate.low), y, x(estimate.high), x(estimate.value), y);
}

/// The target's band, and the measured value with its interval.
Html gauge(const TargetFinding& found) {
    const content::TargetDef& target = found.target;
    const std::optional<Estimate> before = found.before ? found.before->estimate : std::nullopt;
    std::vector<double> shown{target.least.value_or(0), target.most.value_or(target.least.value_or(0))};
    for (const std::optional<Estimate>& estimate : {found.now.estimate, before}) {
        if (estimate) {
            shown.insert(shown.end(), {estimate->low, estimate->high});
        }
    }
    const auto [low, high] = std::ranges::minmax(shown);
    const double margin = high > low ? (high - low) * 0.3 : 1;
    const bool share = target.measure.figure->unit == Unit::share;
    const Scale x{share ? 0 : std::max(0.0, low - margin), share ? 1 : high + margin, 8, 192};
    const double from = x(target.least.value_or(x.low)) - 2;
    Html marks =
        html("<path class='rule' d='M6 14H194'/><rect class='goal' x='{}' y='2' width='{}' height='24' rx='3'/>", from,
             x(target.most.value_or(x.high)) + 2 - from);
    if (before) {
        marks += interval_mark(*before, x, 8, "before");
    }
    if (found.now.estimate) {
        marks += interval_mark(*found.now.estimate, x, found.before ? 20 : 14, name_of(found.now.verdict));
    }
    return html("<svg class='gauge' aria-hidden='true' viewBox='0 0 200 28'>{}</svg>", marks);
}

Html target_row(const Page& page, const TargetFinding& found) {
    const Unit unit = found.target.measure.figure->unit;
    Html remarks;
    if (found.before && found.before->verdict != found.now.verdict) {
        remarks += html(" <small class='changed'>{}</small>",
                        page.say("was", {{"verdict", verdict_text(page, name_of(found.before->verdict))}}));
    }
    if (found.now.unsure) {
        remarks += html(" <small>{}</small>", page.say("unsure"));
    }
    return html("<tr><th title='{}'>{}</th><td>{}</td>{}{}<td>{}</td><td class='faint'>{}</td><td>{}{}</td></tr>\n",
                found.target.id, page.label(found.target.measure), page.bounds(found.target),
                found.before ? estimate_cell(page, found.before->estimate, unit) : Html(),
                estimate_cell(page, found.now.estimate, unit), gauge(found), whole(found.now.runs),
                tag(page, name_of(found.now.verdict)), remarks);
}

Html change_row(const Page& page, const Change& change) {
    const Unit unit = change.measure.figure->unit;
    const Estimate& mean = change.paired.mean;
    const double reach = std::max({std::abs(mean.low), std::abs(mean.high), 1e-9});
    const std::string interval =
        mean.confident ? page.difference(mean.low, unit) + " … " + page.difference(mean.high, unit) : "";
    const double p = change.paired.p;
    const std::string bot = change.bot == page.findings.lead().bot ? "" : page.label(Cohort{change.bot});
    return html(
        "<tr><th>{} <small>{}</small></th><td>{}</td><td>{}</td><td><b>{}</b> <small>{}</small></td>"
        "<td><svg class='gauge' aria-hidden='true' viewBox='0 0 200 28'><path class='zero' d='M100 0V28'/>{}"
        "</svg></td><td class='faint'>{}</td><td class='faint'>{}</td><td>{}</td></tr>\n",
        page.label(change.measure), bot, page.amount(change.before, unit), page.amount(change.after, unit),
        page.difference(mean.value, unit), interval,
        interval_mark(mean, {-reach, reach, 8, 192}, 14, name_of(change.kind)), whole(change.pairs),
        p < 0.001 ? "< 0.001" : fmt::format("{:.3f}", p), tag(page, name_of(change.kind)));
}

Html edits_table(const Page& page) {
    constexpr std::size_t most_listed = 30;
    const std::vector<Edit>& edits = page.report.edits;
    Html rows;
    for (const Edit& edit : std::span(edits).first(std::min(edits.size(), most_listed))) {
        rows += html(
            "<tr class='edit'><th><code>{}</code></th><td><code class='before'>{}</code></td>"
            "<td><code class='lead'>{}</code></td></tr>\n",
            edit.key, edit.before, edit.after);
    }
    if (edits.size() > most_listed) {
        rows += html("<tr><td colspan='3' class='faint'>{}</td></tr>",
                     page.say("more", {{"count", whole(edits.size() - most_listed)}}));
    }
    return rows.empty() ? page.note("notes.no_edits") : table(page.headings({"key", "before", "after"}), rows);
}

std::string command_for(const Page& page, const Run& run) {
    const Conditions& conditions = page.report.conditions;
    std::string command = fmt::format("gwimun play {} --seed {} --bot {} {}", conditions.mode, run.seed,
                                      shell_word(run.bot), conditions.options);
    for (const std::string& mod : page.report.mods) {
        command += (mod.starts_with('-') ? " --mod=" : " --mod ") + shell_word(mod);
    }
    return command;
}

Html objectives_table(const Page& page) {
    Html rows;
    for (const char* objective : station::objective_names) {
        std::vector<double> times;
        for (const Run* run : page.findings.lead().runs) {
            if (const auto found = run->objectives.find(objective); found != run->objectives.end()) {
                times.push_back(found->second);
            }
        }
        std::ranges::sort(times);
        if (!times.empty()) {
            rows +=
                html("<tr><th>{}</th>{}<td class='faint'>{}</td></tr>\n", page.name({"station.objectives."}, objective),
                     estimate_cell(page, median(times), Unit::seconds), whole(times.size()));
        }
    }
    return rows.empty() ? rows : table(page.headings({"objective", "done_at", "runs"}), rows);
}

}  // namespace

std::string shell_word(const std::string& text) {
    constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-./";
    if (!text.empty() && text.find_first_not_of(plain) == std::string::npos) {
        return text;
    }
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return word + "'";
}

Html targets_section(const Page& page) {
    Html rows;
    std::string bot;
    for (const TargetFinding& found : page.findings.targets) {
        if (std::exchange(bot, found.target.bot) != found.target.bot) {
            rows += html("<tr class='group'><th colspan='7'>{}</th></tr>\n", page.label(Cohort{bot}));
        }
        rows += target_row(page, found);
    }
    if (rows.empty()) {
        return page.note("notes.no_targets");
    }
    const Html head = page.report.conditions.compares
                          ? page.headings({"figure", "target", "before", "after", "against", "runs", "verdict"})
                          : page.headings({"figure", "target", "measured", "against", "runs", "verdict"});
    return html("{}{}", page.note("notes.targets"), table(head, rows));
}

Html comparison_section(const Page& page) {
    if (!page.report.conditions.compares) {
        return {};
    }
    Html rows;
    std::size_t same = 0;
    for (const Change& change : page.findings.changes) {
        if (change.kind == Change::Kind::same) {
            ++same;
        } else {
            rows += change_row(page, change);
        }
    }
    if (same > 0) {
        rows += html("<tr><td colspan='8' class='faint'>{}</td></tr>", page.say("unchanged", {{"count", whole(same)}}));
    }
    return html(
        "{}{}{}", page.note("notes.comparison"), edits_table(page),
        table(page.headings({"figure", "before", "after", "change", "against_none", "seeds", "p", "verdict"}), rows));
}

Html outliers_section(const Page& page) {
    constexpr std::array kinds{"stalled", "earliest_death", "longest", "low", "high"};
    Html items;
    for (const Outlier& outlier : page.findings.outliers) {
        const Unit unit = outlier.measure.figure->unit;
        const Run& run = *outlier.run;
        const std::string why = page.say(std::string("outliers.") + kinds.at(static_cast<std::size_t>(outlier.kind)),
                                         {{"figure", page.label(outlier.measure)},
                                          {"value", page.amount(outlier.value, unit)},
                                          {"usual", page.amount(outlier.usual, unit)}});
        const std::string end = page.say(
            "ending", {{"outcome", page.name({"balance.outcomes."}, run.outcome)}, {"time", minutes(run.seconds)}});
        items += html("<li><p>{}<small>{} · {}</small></p><code class='command'>{}</code></li>\n", why, end, run.hash,
                      command_for(page, run));
    }
    return html("{}<ul class='outliers'>{}</ul>", page.note("notes.outliers"), items);
}

Html figures_section(const Page& page) {
    std::vector<const Cohort*> cohorts;
    Html head = page.headings({"figure"});
    for (const Cohort& cohort : page.findings.cohorts) {
        if (!cohort.baseline) {
            cohorts.push_back(&cohort);
            head += html("<th>{}</th>", page.label(cohort));
        }
    }
    Html rows;
    for (const Measure& measure : page.findings.measures) {
        Html cells;
        for (const Cohort* cohort : cohorts) {
            cells += estimate_cell(page, cohort->is_cut_before(measure) ? std::nullopt : cohort->estimate(measure),
                                   measure.figure->unit);
        }
        rows += html("<tr><th title='{}'>{}</th>{}</tr>\n", measure.figure->id, page.label(measure), cells);
    }
    return html("{}{}{}", page.note("notes.figures"), table(head, rows), objectives_table(page));
}

std::string report_text(const Report& report) {
    const Page page(report);
    std::string text;
    for (const TargetFinding& found : report.findings.targets) {
        const Unit unit = found.target.measure.figure->unit;
        const std::optional<Estimate>& estimate = found.now.estimate;
        const std::string value =
            estimate ? fmt::format("{} ({})", page.amount(estimate->value, unit), interval_text(page, *estimate, unit))
                     : "–";
        text += fmt::format("{:<7} {}, {}: {}; {} {}\n", verdict_text(page, name_of(found.now.verdict)),
                            page.label(Cohort{found.target.bot}), page.label(found.target.measure), value,
                            page.say("columns.target"), page.bounds(found.target));
    }
    for (const Change& change : report.findings.changes) {
        const Unit unit = change.measure.figure->unit;
        if (change.kind == Change::Kind::real) {
            text += fmt::format("{:<7} {}, {}: {} → {}\n", verdict_text(page, name_of(change.kind)),
                                page.label(Cohort{change.bot}), page.label(change.measure),
                                page.amount(change.before, unit), page.amount(change.after, unit));
        }
    }
    return text;
}

}  // namespace gwimun::balance
