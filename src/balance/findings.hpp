#pragma once

#include "balance/run.hpp"
#include "balance/statistics.hpp"
#include "balance/sweep.hpp"
#include "content/balance_rules.hpp"

// What a sweep's runs say: each target's verdict, what a mod changed, and which runs stand out.
namespace gwimun::balance {

using content::Measure;

/// The runs of one bot on one side of a comparison, in order of seed.
struct Cohort {
    std::string bot;
    bool baseline = false;
    std::vector<const Run*> runs;

    /// One for each run; empty where the run has no such figure.
    std::vector<std::optional<Sample>> samples(const Measure& measure) const;
    /// Of the runs that have it, sorted.
    std::vector<double> values(const Measure& measure) const;
    /// Whether runs were stopped too early to tell.
    bool is_cut_before(const Measure& measure) const;
    /// The median, or the share.
    std::optional<Estimate> estimate(const Measure& measure) const;
};

enum class Verdict : std::uint8_t { met, missed, not_measured };

struct Judgement {
    Verdict verdict = Verdict::not_measured;
    std::optional<Estimate> estimate;
    std::size_t runs = 0;  ///< That have the figure.
    bool unsure = false;   ///< The interval reaches to both sides of a bound.
};

struct TargetFinding {
    content::TargetDef target;
    Judgement now;
    std::optional<Judgement> before;
};

/// Of one figure's mean, over the seeds that have it both with the mods and without.
struct Change {
    enum class Kind : std::uint8_t { real, noise, same };

    std::string bot;
    Measure measure;
    std::size_t pairs = 0;
    double before = 0;
    double after = 0;
    PairedChange paired;  ///< Its `p` is corrected for the number of figures.
    Kind kind = Kind::same;
};

struct Outlier {
    enum class Kind : std::uint8_t { stalled, earliest_death, longest, low, high };

    Kind kind = Kind::low;
    const Run* run = nullptr;
    Measure measure;
    double value = 0;
    double usual = 0;
};

struct Findings {
    /// `trials` must outlive it, and must not be empty.
    Findings(const Trials& trials, const Conditions& conditions, const std::vector<content::TargetDef>& wanted);

    const Cohort& lead() const { return cohorts.front(); }
    /// Null if there is no comparison.
    const Cohort* baseline_of(const Cohort& cohort) const;
    std::size_t count(Verdict verdict) const;

    std::vector<Cohort> cohorts;    ///< Each bot with the mods, then each without.
    std::vector<Measure> measures;  ///< The mode's figures that are no curves, and the moments that targets name.
    std::vector<TargetFinding> targets;
    std::vector<Change> changes;
    std::vector<Outlier> outliers;
};

}  // namespace gwimun::balance
