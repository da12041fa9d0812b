#include "balance/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace gwimun::balance {
namespace {

constexpr double doubt = 0.05;
constexpr double z = 1.959963984540054;

double real(std::size_t count) { return static_cast<double>(count); }

/// The chance of exactly `heads` in `tosses` of a fair coin.
double coin_chance(std::size_t heads, std::size_t tosses) {
    return std::exp(std::lgamma(real(tosses + 1)) - std::lgamma(real(heads + 1)) -
                    std::lgamma(real(tosses - heads + 1)) - real(tosses) * std::numbers::ln2);
}

double critical_t(std::size_t freedom) {
    double low = 0;
    double high = 16;
    for (int halving = 0; halving < 40; ++halving) {
        const double middle = (low + high) / 2;
        (student_tails(middle, freedom) > doubt ? low : high) = middle;
    }
    return high;
}

}  // namespace

double quantile(std::span<const double> sorted, double share) {
    const double place = share * real(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - real(below));
}

Estimate median(std::span<const double> sorted) {
    std::size_t rank = 0;
    double tail = coin_chance(0, sorted.size());
    while (tail <= doubt / 2) {
        tail += coin_chance(++rank, sorted.size());
    }
    const std::size_t outside = std::max<std::size_t>(rank, 1) - 1;
    return {quantile(sorted, 0.5), sorted[outside], sorted[sorted.size() - 1 - outside], rank > 0};
}

Estimate pooled_share(std::span<const Sample> samples) {
    double part = 0;
    double whole = 0;
    for (const Sample& sample : samples) {
        part += std::round(sample.value * sample.weight);
        whole += sample.weight;
    }
    const double share = part / whole;
    double scatter = 0;
    for (const Sample& sample : samples) {
        scatter += std::pow((sample.value - share) * sample.weight, 2);
    }
    const double if_independent = whole * share * (1 - share);
    const double count = if_independent > 0 ? whole / std::max(1.0, scatter / if_independent) : whole;
    const double pull = z * z / count;
    const double centre = (share + pull / 2) / (1 + pull);
    const double reach = z * std::sqrt(share * (1 - share) / count + pull / count / 4) / (1 + pull);
    return {share, part <= 0 ? 0 : centre - reach, part >= whole ? 1 : centre + reach};
}

double sign_test(std::size_t ups, std::size_t downs) {
    double tail = 0;
    for (std::size_t heads = 0; heads <= std::min(ups, downs); ++heads) {
        tail += coin_chance(heads, ups + downs);
    }
    return std::min(1.0, 2 * tail);
}

// For whole degrees of freedom the distribution is a finite series in the cosine.
double student_tails(double t, std::size_t freedom) {
    const double angle = std::atan(std::abs(t) / std::sqrt(real(freedom)));
    const double cosine = std::cos(angle);
    const bool odd = freedom % 2 == 1;
    double term = odd ? cosine : 1;
    double sum = 0;
    for (std::size_t power = odd ? 1 : 0; power + 2 <= freedom; power += 2) {
        sum += term;
        term *= cosine * cosine * real(power + 1) / real(power + 2);
    }
    const double within = odd ? (angle + std::sin(angle) * sum) * 2 / std::numbers::pi : std::sin(angle) * sum;
    return std::max(0.0, 1 - within);
}

PairedChange paired_change(std::span<const double> differences) {
    const std::size_t count = differences.size();
    const double mean = std::accumulate(differences.begin(), differences.end(), 0.0) / real(count);
    if (count < 2) {
        return {{mean, mean, mean, false}, 1};
    }
    double scatter = 0;
    double largest = 0;
    for (const double difference : differences) {
        scatter += std::pow(difference - mean, 2);
        largest = std::max(largest, std::abs(difference));
    }
    const double error = std::sqrt(scatter / real(count - 1) / real(count));
    const double reach = critical_t(count - 1) * error;
    const auto number_of = [&](double size) {
        return static_cast<std::size_t>(
            std::ranges::count_if(differences, [&](double difference) { return std::abs(difference - size) < 1e-9; }));
    };
    const std::size_t ups = number_of(largest);
    const std::size_t downs = number_of(-largest);
    const bool one_size = ups + downs + number_of(0) >= count;
    return {{mean, mean - reach, mean + reach},
            one_size ? sign_test(ups, downs) : student_tails(mean / error, count - 1)};
}

std::vector<double> corrected(std::span<const double> p_values) {
    std::vector<std::size_t> order(p_values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return p_values[index]; });
    std::vector<double> results(order.size());
    double least = 1;
    for (std::size_t rank = order.size(); rank > 0; --rank) {
        least = std::min(least, p_values[order[rank - 1]] * real(order.size()) / real(rank));
        results[order[rank - 1]] = least;
    }
    return results;
}

}  // namespace gwimun::balance
