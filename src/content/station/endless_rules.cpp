#include "content/station/endless_rules.hpp"

#include "content/station/reading.hpp"

namespace gwimun::content {
namespace {

constexpr int most_points = 1'000'000;
constexpr double one_day = 86'400;

std::array<int, gun_count> read_by_gun(const Value& table, int most) {
    std::array<int, gun_count> numbers{};
    for (const Gun gun : all_guns) {
        numbers.at(slot(gun)) = table[name_of(gun)].whole(0, most);
    }
    return numbers;
}

PressureRules read_pressure(const Value& table) {
    return {.quiet_start = table["quiet_start"].seconds(0, one_day),
            .alive = table["alive"].pair(0, 60),
            .most_alive = table["most_alive"].whole(1, 60),
            .wave = table["wave"].pair(0, 1000),
            .attackers = table["attackers"].pair(0, 60),
            .medium = table["medium"].pair(0, 100),
            .high = table["high"].number(0, 100),
            .gap_seconds = table["gap"].number(0.1, 600),
            .rest_seconds = table["rest"].number(0, 600),
            .truce_rounds = table["truce_rounds"].whole(0, 1000),
            .fury = table["fury"].number(0, 10)};
}

ScoreRules read_score(const Value& table) {
    ScoreRules rules{.second = table["second"].whole(0, most_points)};
    for (std::size_t rank = 0; rank < rank_count; ++rank) {
        rules.kills.at(rank) = table["kills"][name_of(static_cast<Rank>(rank))].whole(0, most_points);
    }
    for (std::size_t index = 0; index < difficulty_names.size(); ++index) {
        rules.factors.at(index) = table["factors"][difficulty_names.at(index)].number(0, 10);
    }
    return rules;
}

}  // namespace

EndlessRules read_endless(const Value& table) {
    const Value named = table["named"];
    const Value crates = table["crates"];
    return {.round = table["round"].seconds(5, one_day),
            .starts_with = read_stacks(table["starts_with"]),
            .restock = table["restock"].number(0, 1),
            .locker_prices = read_by_gun(table["prices"], most_points),
            .door_price = table["prices"]["door"].whole(0, most_points),
            .pressure = read_pressure(table["pressure"]),
            .named = {.gap_seconds = named["gap"].pair(1, one_day),
                      .count = named["count"].pair(0, 32),
                      .most_alive = named["most_alive"].whole(0, 32)},
            .crates = {.first = crates["first"].seconds(0, one_day),
                       .gap = crates["gap"].seconds(1, one_day),
                       .ammunition = read_by_gun(crates["ammunition"], 999),
                       .materials = crates["materials"].whole(0, 20),
                       .holds = read_stacks(crates["holds"])},
            .score = read_score(table["score"])};
}

}  // namespace gwimun::content
