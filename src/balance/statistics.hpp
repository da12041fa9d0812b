#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace gwimun::balance {

/// A value with its 95% confidence interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
    bool confident = true;  ///< False if the runs are too few for 95%; the interval is then only their range.
};

/// What one run gave. For a share of several things in a run, `weight` is how many there were.
struct Sample {
    double value = 0;
    double weight = 1;
};

/// Interpolates between the two nearest values. `sorted` must not be empty.
double quantile(std::span<const double> sorted, double share);

/// The interval is a pair of order statistics, so it assumes nothing about the distribution.
Estimate median(std::span<const double> sorted);

/// Wilson's interval. Things in one run tend to go alike, so their number is reduced by the design effect.
Estimate pooled_share(std::span<const Sample> samples);

/// The chance of a split at least as uneven as this, to either side, from a fair coin.
double sign_test(std::size_t ups, std::size_t downs);

/// The chance that Student's t lies beyond plus or minus `t`.
double student_tails(double t, std::size_t freedom);

struct PairedChange {
    Estimate mean;
    double p = 1;
};

/// The paired t test. Where every change has the same size, as with yes and no, it is the exact sign test instead.
PairedChange paired_change(std::span<const double> differences);

/// Benjamini and Hochberg's correction for making many tests at once, in the order given.
std::vector<double> corrected(std::span<const double> p_values);

}  // namespace gwimun::balance
