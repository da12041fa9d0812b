#include "balance/statistics.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <numeric>

#include "core/random.hpp"

namespace gwimun::balance {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

std::vector<Sample> yes_and_no(std::size_t yes, std::size_t all) {
    std::vector<Sample> samples(all);
    std::fill_n(samples.begin(), yes, Sample{1});
    return samples;
}

std::vector<double> one_to(std::size_t last) {
    std::vector<double> values(last);
    std::iota(values.begin(), values.end(), 1);
    return values;
}

TEST(Statistics, ASharesIntervalIsWilsons) {
    const Estimate some = pooled_share(yes_and_no(81, 263));
    EXPECT_NEAR(some.low, 0.2553, 1e-4);
    EXPECT_NEAR(some.high, 0.3662, 1e-4);
    const Estimate none = pooled_share(yes_and_no(0, 20));
    EXPECT_EQ(none.low, 0);
    EXPECT_NEAR(none.high, 0.1611, 1e-4);
    EXPECT_EQ(pooled_share(yes_and_no(20, 20)).high, 1);
}

TEST(Statistics, ThingsThatGoAlikeInARunCountAsOne) {
    std::vector<Sample> sixes = yes_and_no(7, 10);
    for (Sample& run : sixes) {
        run.weight = 6;
    }
    EXPECT_NEAR(pooled_share(sixes).low, pooled_share(yes_and_no(7, 10)).low, 1e-9);
    EXPECT_NEAR(pooled_share(std::vector<Sample>(10, {0.5, 6})).low, pooled_share(yes_and_no(30, 60)).low, 1e-9);
}

TEST(Statistics, AMediansIntervalHasTheTabulatedRanks) {
    for (const auto& [count, low, high] : {std::tuple{6U, 1, 6}, {10U, 2, 9}, {20U, 6, 15}, {100U, 40, 61}}) {
        const Estimate estimate = median(one_to(count));
        EXPECT_EQ(std::tuple(estimate.value, estimate.low, estimate.high), std::tuple((count + 1) / 2.0, low, high));
        EXPECT_TRUE(estimate.confident);
    }
    EXPECT_FALSE(median(one_to(5)).confident);
    EXPECT_EQ(median(one_to(1)).high, 1);
    EXPECT_NEAR(median(one_to(20'000)).low, 10'000 - 1.96 * std::sqrt(20'000) / 2, 1);
}

TEST(Statistics, StudentsTailsMatchTheTable) {
    for (const auto& [freedom, t] : {std::pair{1U, 12.706}, {2U, 4.303}, {5U, 2.571}, {30U, 2.042}, {1000U, 1.962}}) {
        EXPECT_NEAR(student_tails(t, freedom), 0.05, 1e-4) << freedom;
    }
    EXPECT_NEAR(student_tails(-3.169, 10), 0.01, 1e-4);
}

TEST(Statistics, ThePairedTestGivesStudentsResultOnHisSleepData) {
    const PairedChange change = paired_change(std::vector{1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4});
    EXPECT_NEAR(change.mean.value, 1.58, 1e-9);
    EXPECT_NEAR(change.mean.low, 0.7001, 1e-4);
    EXPECT_NEAR(change.mean.high, 2.4599, 1e-4);
    EXPECT_NEAR(change.p, 0.002833, 1e-6);
}

TEST(Statistics, ChangesOfOneSizeTakeTheExactSignTest) {
    EXPECT_NEAR(paired_change(std::vector<double>{1, 1, 1, 1, 1, 1, 1, 1, 1, -1, 0, 0}).p, 22.0 / 1024, 1e-9);
    EXPECT_NEAR(paired_change(std::vector<double>{2, 2, 2}).p, 0.25, 1e-9);
    EXPECT_EQ(paired_change(std::vector<double>{0, 0, 0}).p, 1);
    EXPECT_EQ(paired_change(std::vector<double>{5}).p, 1);
}

TEST(Statistics, ManyTestsAreCorrectedFor) {
    EXPECT_THAT(corrected(std::vector{0.04, 0.001, 0.9, 0.03}),
                ElementsAre(DoubleNear(0.16 / 3, 1e-9), DoubleNear(0.004, 1e-9), DoubleNear(0.9, 1e-9),
                            DoubleNear(0.16 / 3, 1e-9)));
}

TEST(Statistics, OneSweepInTwentyMissesTheTruthOrTakesNoiseForAChange) {
    Random random{7};
    int covered = 0;
    int alarms = 0;
    for (int sweep = 0; sweep < 1000; ++sweep) {
        std::vector<double> values(30);
        std::ranges::generate(values, [&] { return random.between(-1, 1); });
        alarms += paired_change(values).p < 0.05 ? 1 : 0;
        std::ranges::sort(values);
        covered += median(values).low <= 0 && median(values).high >= 0 ? 1 : 0;
    }
    EXPECT_NEAR(covered, 957, 20);
    EXPECT_NEAR(alarms, 50, 20);
}

}  // namespace
}  // namespace gwimun::balance
