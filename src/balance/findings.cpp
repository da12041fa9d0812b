#include "balance/findings.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace gwimun::balance {
namespace {

using content::FigureDef;
using content::TargetDef;

std::optional<Sample> yes_or_no(bool holds) { return Sample{holds ? 1.0 : 0.0}; }

std::optional<Sample> sample_of(const Run& run, const Measure& measure) {
    const std::string_view id = measure.figure->id;
    if (id == "alive") {
        const bool ended = run.seconds < measure.at;
        return ended && run.outcome == "timeout" ? std::nullopt : yes_or_no(!ended || run.cleared());
    }
    if (measure.figure->span == FigureDef::Span::curve) {
        const auto curve = run.curves.find(id);
        const auto step = static_cast<std::size_t>(measure.at / content::curve_step_seconds);
        const bool reached = curve != run.curves.end() && step < curve->second.size();
        return reached ? std::optional(Sample{static_cast<double>(curve->second[step])}) : std::nullopt;
    }
    const auto figure = run.figures.find(id);
    if (figure == run.figures.end()) {
        return std::nullopt;
    }
    const auto slain = run.figures.find("named_slain");
    const bool of_named = id.starts_with("showed_") && slain != run.figures.end();
    return Sample{figure->second, of_named ? slain->second : 1};
}

/// For each win, whether it had the weapon that most wins picked up.
std::vector<std::optional<Sample>> commonest_weapon(const std::vector<const Run*>& runs) {
    std::map<std::string, int> wins;
    for (const Run* run : runs) {
        for (const WeaponUse& weapon : run->weapons) {
            wins[weapon.id] += run->cleared() && !weapon.first ? 1 : 0;
        }
    }
    const auto most = std::ranges::max_element(wins, {}, [](const auto& entry) { return entry.second; });
    std::vector<std::optional<Sample>> samples;
    for (const Run* run : runs) {
        const bool held = std::ranges::any_of(
            run->weapons, [&](const WeaponUse& weapon) { return weapon.id == most->first && !weapon.first; });
        samples.push_back(run->cleared() ? yes_or_no(held) : std::nullopt);
    }
    return samples;
}

Judgement judge(const TargetDef& target, const Cohort& cohort) {
    if (cohort.is_cut_before(target.measure)) {
        return {};
    }
    const std::optional<Estimate> estimate = cohort.estimate(target.measure);
    if (!estimate) {
        const bool cut = std::ranges::any_of(cohort.runs, &Run::cut);
        return {cut ? Verdict::not_measured : Verdict::missed};
    }
    const bool inside = target.allows(estimate->low) && target.allows(estimate->high);
    const bool outside =
        (target.least && estimate->high < *target.least) || (target.most && estimate->low > *target.most);
    return {target.allows(estimate->value) ? Verdict::met : Verdict::missed, estimate,
            cohort.values(target.measure).size(), !estimate->confident || (!inside && !outside)};
}

std::optional<Change> compare(const Cohort& before, const Cohort& after, const Measure& measure) {
    if (before.is_cut_before(measure) || after.is_cut_before(measure)) {
        return std::nullopt;
    }
    const auto olds = before.samples(measure);
    const auto news = after.samples(measure);
    Change change{after.bot, measure};
    std::vector<double> differences;
    for (std::size_t seed = 0; seed < olds.size(); ++seed) {
        if (olds[seed] && news[seed]) {
            change.before += olds[seed]->value;
            change.after += news[seed]->value;
            differences.push_back(news[seed]->value - olds[seed]->value);
        }
    }
    if (differences.empty()) {
        return std::nullopt;
    }
    change.pairs = differences.size();
    change.before /= static_cast<double>(change.pairs);
    change.after /= static_cast<double>(change.pairs);
    change.paired = paired_change(differences);
    if (std::ranges::any_of(differences, [](double difference) { return difference != 0; })) {
        change.kind = Change::Kind::noise;
    }
    return change;
}

/// Every figure of the lead bot, and the targets of the others.
std::vector<Change> changes_in(const Findings& findings) {
    std::vector<Change> changes;
    for (const Cohort& cohort : findings.cohorts) {
        const Cohort* before = findings.baseline_of(cohort);
        for (const Measure& measure : findings.measures) {
            const bool wanted =
                &cohort == &findings.lead() || std::ranges::any_of(findings.targets, [&](const TargetFinding& found) {
                    return found.target.bot == cohort.bot && found.target.measure == measure;
                });
            if (auto change = before != nullptr && wanted ? compare(*before, cohort, measure) : std::nullopt) {
                changes.push_back(std::move(*change));
            }
        }
    }
    std::ranges::stable_sort(changes, {}, &Change::kind);
    std::vector<double> p_values;
    for (const Change& change : changes) {
        if (change.kind != Change::Kind::same) {
            p_values.push_back(change.paired.p);
        }
    }
    for (std::size_t index = 0; const double p : corrected(p_values)) {
        changes[index].paired.p = p;
        changes[index++].kind = p < 0.05 ? Change::Kind::real : Change::Kind::noise;
    }
    std::ranges::stable_sort(changes, {}, &Change::kind);
    return changes;
}

/// The lowest and the highest run of a figure, if they lie beyond Tukey's fences, by how far beyond.
void add_extremes(const Cohort& cohort, const Measure& measure, std::multimap<double, Outlier>& found) {
    const std::vector<double> values = cohort.values(measure);
    if (values.size() < 4 || measure.figure->unit == FigureDef::Unit::share) {
        return;
    }
    const double lower = quantile(values, 0.25);
    const double upper = quantile(values, 0.75);
    const auto samples = cohort.samples(measure);
    for (const double value : {values.front(), values.back()}) {
        const double beyond = upper > lower ? std::max(lower - value, value - upper) / (upper - lower) : 0;
        if (beyond > 1.5) {
            const auto run = std::ranges::find_if(samples, [&](const auto& own) { return own && own->value == value; });
            found.emplace(-beyond, Outlier{value < lower ? Outlier::Kind::low : Outlier::Kind::high,
                                           cohort.runs[static_cast<std::size_t>(run - samples.begin())], measure, value,
                                           quantile(values, 0.5)});
        }
    }
}

std::vector<Outlier> outliers_in(const Findings& findings) {
    constexpr std::size_t most_listed = 12;
    const Cohort& lead = findings.lead();
    const Measure length{&content::figure_named("seconds")};
    std::vector<Outlier> outliers;
    const auto add = [&](const Outlier& outlier) {
        if (outliers.size() < most_listed && std::ranges::count(outliers, outlier.run, &Outlier::run) == 0) {
            outliers.push_back(outlier);
        }
    };
    const auto add_length = [&](Outlier::Kind kind, const Cohort& cohort, const Run* run) {
        add({kind, run, length, run->seconds, cohort.estimate(length).value_or(Estimate{}).value});
    };
    for (const Cohort& cohort : findings.cohorts) {
        for (const Run* run : cohort.runs) {
            if (!cohort.baseline && run->outcome == "timeout" && !run->cut && outliers.size() < most_listed / 2) {
                add_length(Outlier::Kind::stalled, cohort, run);
            }
        }
    }
    const Run* earliest =
        std::ranges::min(lead.runs, {}, [](const Run* run) { return std::pair(!run->death, run->seconds); });
    if (earliest->death) {
        add_length(Outlier::Kind::earliest_death, lead, earliest);
    }
    add_length(Outlier::Kind::longest, lead, std::ranges::max(lead.runs, {}, &Run::seconds));

    std::multimap<double, Outlier> extremes;
    for (const Measure& measure : findings.measures) {
        const bool aimed_at = std::ranges::any_of(
            findings.targets, [&](const TargetFinding& found) { return found.target.measure == measure; });
        if (aimed_at || measure.figure->unit == FigureDef::Unit::seconds || measure.figure->id == "damage_taken") {
            add_extremes(lead, measure, extremes);
        }
    }
    for (const auto& [beyond, outlier] : extremes) {
        add(outlier);
    }
    return outliers;
}

}  // namespace

std::vector<std::optional<Sample>> Cohort::samples(const Measure& measure) const {
    if (measure.figure->id == "commonest_weapon") {
        return commonest_weapon(runs);
    }
    std::vector<std::optional<Sample>> all;
    all.reserve(runs.size());
    for (const Run* run : runs) {
        all.push_back(sample_of(*run, measure));
    }
    return all;
}

std::vector<double> Cohort::values(const Measure& measure) const {
    std::vector<double> sorted;
    for (const std::optional<Sample>& sample : samples(measure)) {
        if (sample) {
            sorted.push_back(sample->value);
        }
    }
    std::ranges::sort(sorted);
    return sorted;
}

bool Cohort::is_cut_before(const Measure& measure) const {
    return std::ranges::any_of(runs, [&](const Run* run) {
        return run->cut && (measure.figure->span == FigureDef::Span::whole_run || run->seconds < measure.at);
    });
}

std::optional<Estimate> Cohort::estimate(const Measure& measure) const {
    if (measure.figure->unit != FigureDef::Unit::share) {
        const std::vector<double> sorted = values(measure);
        return sorted.empty() ? std::nullopt : std::optional(median(sorted));
    }
    std::vector<Sample> known;
    for (const std::optional<Sample>& sample : samples(measure)) {
        if (sample) {
            known.push_back(*sample);
        }
    }
    return known.empty() ? std::nullopt : std::optional(pooled_share(known));
}

Findings::Findings(const Trials& trials, const Conditions& conditions, const std::vector<TargetDef>& wanted) {
    const std::vector<std::string>& bots = conditions.bots;
    for (std::size_t place = 0; place < conditions.runs_per_seed(); ++place) {
        cohorts.push_back({bots[place % bots.size()], place >= bots.size()});
        for (const auto& [seed, trial] : trials) {
            cohorts.back().runs.push_back(&trial.runs[place]);
        }
    }
    std::set<Measure> known;
    for (const FigureDef& figure : content::all_figures()) {
        if (figure.is_in(conditions.mode) && figure.span != FigureDef::Span::curve) {
            known.insert({&figure});
        }
    }
    for (const Cohort& cohort : std::span(cohorts).first(bots.size())) {
        const auto first = std::ssize(targets);
        const Cohort* before = baseline_of(cohort);
        for (const TargetDef& target : wanted) {
            if (target.bot == cohort.bot) {
                known.insert(target.measure);
                targets.push_back({target, judge(target, cohort),
                                   before == nullptr ? std::nullopt : std::optional(judge(target, *before))});
            }
        }
        std::ranges::stable_sort(targets.begin() + first, targets.end(), {},
                                 [](const TargetFinding& found) { return found.target.measure; });
    }
    measures.assign(known.begin(), known.end());
    changes = changes_in(*this);
    outliers = outliers_in(*this);
}

const Cohort* Findings::baseline_of(const Cohort& cohort) const {
    const auto found =
        std::ranges::find_if(cohorts, [&](const Cohort& other) { return other.baseline && other.bot == cohort.bot; });
    return cohort.baseline || found == cohorts.end() ? nullptr : &*found;
}

std::size_t Findings::count(Verdict verdict) const {
    return static_cast<std::size_t>(
        std::ranges::count(targets, verdict, [](const TargetFinding& found) { return found.now.verdict; }));
}

}  // namespace gwimun::balance
