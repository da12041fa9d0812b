// What a run's repeatability rests on: the hash, the trigonometry and the random streams.
#include <gtest/gtest.h>

#include <numbers>
#include <set>

#include "core/angle.hpp"
#include "core/hash.hpp"
#include "rules/arena.hpp"
#include "tools/simulate.hpp"

namespace gwimun::test {
namespace {

using namespace field;

/// Changes each number of a state in turn, and expects the hash to notice.
struct Tamperer {
    const State& whole;
    std::uint64_t untouched = hash(whole);
    int numbers = 0;

    template <class... Values>
    void operator()(Values&... values) {
        (tamper(values), ...);
    }

    void tamper(feel::TickKnockback& push) { (*this)(push.velocity.x, push.velocity.y, push.repeat_ticks); }

    template <class Value>
    void tamper(Value& value) {
        if constexpr (std::is_scalar_v<Value>) {
            auto* lowest_byte = reinterpret_cast<unsigned char*>(&value);
            *lowest_byte ^= 1U;
            EXPECT_NE(hash(whole), untouched) << "number " << numbers;
            *lowest_byte ^= 1U;
            ++numbers;
        } else if constexpr (requires { value.front(); }) {
            ASSERT_FALSE(value.empty()) << "the list after number " << numbers << " is not tried";
            (*this)(value.front(), value.back());
        } else {
            Value::visit(value, *this);
        }
    }
};

template <class... Values>
std::uint64_t hash_of(const Values&... values) {
    Hasher hasher;
    hasher(values...);
    return hasher.value();
}

TEST(Hash, ChangesWithEveryNumberOfTheState) {
    Arena arena;
    World& world = arena.world;
    arena.add("white_tiger", {500, 0});
    arena.add("fox_low", {0, 500});
    arena.tick();
    world.build.offer.resize(1);
    world.build.charms.resize(1);
    world.blows.at(0).struck.resize(1);
    world.shots.resize(1);
    world.marks.resize(1);
    world.fuses.resize(1);
    world.sorcery.patches.resize(1);
    world.sorcery.conjured.resize(1);
    world.build.banished.resize(1);
    world.drops.finds.resize(1);
    world.drops.gems.resize(1);
    world.drops.potions.resize(1);
    world.spawner.schedule.unmet.resize(1);
    Tamperer tamperer{world};
    tamperer(static_cast<State&>(world));
    EXPECT_GT(tamperer.numbers, 200);
}

TEST(Hash, ChangesWithEachBitOfTheSeedBeforeAnythingHappens) {
    const Content content = meadow(4200);
    std::set<std::uint64_t> hashes{hash(World(content, {.seed = 0}))};
    for (unsigned bit = 0; bit < 64; ++bit) {
        hashes.insert(hash(World(content, {.seed = std::uint64_t{1} << bit})));
    }
    EXPECT_EQ(hashes.size(), 65U);
}

TEST(Hash, TellsOrderAndListBoundsApartButNotWordSizes) {
    EXPECT_NE(hash_of(1, 2), hash_of(2, 1));
    EXPECT_NE(hash_of(0), hash_of(0, 0));
    EXPECT_NE(hash_of(std::vector{1, 2}, std::vector{3}), hash_of(std::vector{1}, std::vector{2, 3}));
    EXPECT_EQ(hash_of(std::int32_t{-7}), hash_of(std::int64_t{-7}));
}

TEST(Hash, AStateCopiedIntoANewWorldPlaysOnAlike) {
    constexpr RunConfig config{.invulnerable = true};
    World first(shipped(), config);
    tools::simulate(first, tools::find_bot(shipped(), "skilled"), 182 * one_second);
    World second(shipped(), config);
    static_cast<State&>(second) = static_cast<const State&>(first);
    for (int tick = 0; tick < 1800; ++tick) {
        const Input input{.move = direction(static_cast<float>(tick) / 2), .dash = tick % 200 == 0, .pick = 0};
        step(first, input);
        step(second, input);
    }
    EXPECT_GT(first.now(), 210 * one_second);
    EXPECT_EQ(hash(first), hash(second));
}

TEST(Trigonometry, AgreesWithLibmOverManyTurns) {
    double worst_direction = 0;
    double worst_degrees = 0;
    for (int i = -50'000; i <= 50'000; ++i) {
        const float degrees = static_cast<float>(i) * 0.037F;
        const double radians = degrees * std::numbers::pi / 180;
        const Vec2 way = direction(degrees);
        worst_direction = std::max(worst_direction, std::hypot(way.x - std::cos(radians), way.y - std::sin(radians)));
        const Vec2 vector = way * (i % 2 == 0 ? 1e-3F : 1e4F);
        const double exact = std::atan2(double{vector.y}, double{vector.x}) * 180 / std::numbers::pi;
        worst_degrees = std::max(worst_degrees, std::abs(std::remainder(degrees_of(vector) - exact, 360)));
    }
    EXPECT_LT(worst_direction, 1e-6);
    EXPECT_LT(worst_degrees, 1e-4);
}

TEST(Trigonometry, IsExactOnTheAxes) {
    EXPECT_EQ(direction(90), (Vec2{0, 1}));
    EXPECT_EQ(direction(-180), (Vec2{-1, 0}));
    EXPECT_EQ(rotated({3, 4}, 90), (Vec2{-4, 3}));
    EXPECT_EQ(degrees_of({-2, 0}), 180);
    EXPECT_EQ(degrees_of({0, -2}), -90);
    EXPECT_EQ(degrees_of({}), 0);
}

TEST(Random, IsSplitMix64) {
    EXPECT_EQ(scramble(0), 0xE220A8397B1DCDAFULL);
    EXPECT_EQ(Random{}.bits(), 0x6E789E6AU);
}

TEST(Random, StreamsOfNearbySeedsShareNoStretch) {
    std::set<std::uint64_t> positions;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        for (int stream = 0; stream <= static_cast<int>(Stream::looks); ++stream) {
            Random random = Random::of(seed, static_cast<Stream>(stream));
            for (int draw = 0; draw < 100; ++draw) {
                random.bits();
                ASSERT_TRUE(positions.insert(random.position).second);
            }
        }
    }
}

TEST(Random, DrawsEvenlyAndByWeight) {
    Random random = Random::of(1, Stream::cards);
    std::array<int, 5> even{};
    std::array<int, 5> weighted{};
    constexpr std::array weights{0.0F, 1.0F, 0.0F, 3.0F, 0.0F};
    for (int draw = 0; draw < 40'000; ++draw) {
        ++even.at(random.below(5));
        ++weighted.at(random.weighted(weights));
    }
    EXPECT_NEAR(std::ranges::min(even), 8000, 300);
    EXPECT_NEAR(weighted[1], 10'000, 300);
    EXPECT_EQ(weighted[1] + weighted[3], 40'000);
}

TEST(Random, HowThePlayerFightsDoesNotChangeWhichNamedCome) {
    const auto named_met = [](const char* bot) {
        World world(shipped(), {.seed = 5, .invulnerable = true});
        tools::simulate(world, tools::find_bot(shipped(), bot), 181 * one_second);
        return world.spawner.schedule.unmet;
    };
    const std::vector<Index> unmet = named_met("skilled");
    EXPECT_EQ(unmet.size(), 5U);
    EXPECT_EQ(named_met("idle"), unmet);
}

}  // namespace
}  // namespace gwimun::test
