#include "replay/inputs.hpp"

#include <bit>
#include <ranges>

#include "combat/bout.hpp"
#include "content/parade_rules.hpp"
#include "field/world.hpp"
#include "station/checkpoint.hpp"

namespace gwimun::replay {
namespace {

constexpr std::size_t retry_word = 11;

constexpr std::uint32_t bits(float value) { return std::bit_cast<std::uint32_t>(value); }
constexpr float real(std::uint32_t word) { return std::bit_cast<float>(word); }

/// 0 for none.
template <class Value>
std::uint32_t counted(const std::optional<Value>& value) {
    return value ? static_cast<std::uint32_t>(*value) + 1 : 0;
}

template <class Value>
std::optional<Value> uncounted(std::uint32_t word, std::size_t count) {
    return word > 0 && word <= count ? std::optional(static_cast<Value>(word - 1)) : std::nullopt;
}

/// Calls `visit` with each number in a struct that lists its members.
template <class Value, class Visit>
void for_each_number(Value& value, const Visit& visit) {
    if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
        visit(value);
    } else if constexpr (std::ranges::range<Value>) {
        for (auto& element : value) {
            for_each_number(element, visit);
        }
    } else {
        Value::visit(value, [&](auto&... members) { (for_each_number(members, visit), ...); });
    }
}

template <class RunConfig>
std::vector<std::uint64_t> flatten(RunConfig config) {
    std::vector<std::uint64_t> numbers;
    for_each_number(config, [&]<class Number>(Number& number) {
        if constexpr (std::is_floating_point_v<Number>) {
            numbers.push_back(bits(number));
        } else {
            numbers.push_back(static_cast<std::uint64_t>(number));
        }
    });
    return numbers;
}

bool is_bout(const combat::Bout& bout, const content::Content& content) {
    const std::vector<combat::Creature> all = combat::creatures(content.bestiary);
    const auto can_be_fought = [&](Index breed) {
        return std::ranges::any_of(all, [&](const auto& one) { return std::ranges::count(one.breeds, breed) > 0; });
    };
    const auto is_named = [&](Index breed) {
        return can_be_fought(breed) && content.bestiary.breeds[breed].rank == content::Rank::named;
    };
    return bout[1] == no_index ? can_be_fought(bout[0]) : std::ranges::all_of(bout, is_named);
}

bool can_start(const field::RunConfig& config, const content::Content& content) {
    const content::Unlocks& unlocks = config.unlocks;
    const auto is_modest = [](double perk) { return std::abs(perk) <= 100'000; };
    return config.hero < content.heroes.size() && config.ground < content.grounds.size() &&
           std::ranges::all_of(std::array{unlocks.rerolls, unlocks.skips, unlocks.banishes}, is_modest) &&
           std::ranges::all_of(unlocks.boons, is_modest) && config.monsters >= 0 &&
           config.monsters <= content::largest_host &&
           (config.practice == combat::no_bout || (!config.parade && is_bout(config.practice, content)));
}

bool can_start(const station::RunConfig& config, const content::Content& content) {
    return config.practice == combat::no_bout || (!config.endless && is_bout(config.practice, content));
}

}  // namespace

// The structured bindings stop the build if an input gains a member that is not recorded.
Row row_of(const field::Input& input) {
    const auto& [move, aim, dash, pick, verdict] = input;
    return {bits(move.x),
            bits(move.y),
            bits(aim.x),
            bits(aim.y),
            dash ? 1U : 0U,
            counted(pick),
            static_cast<std::uint32_t>(verdict)};
}

Row row_of(const station::Input& input) {
    const auto& [move, look, held, pressed, select, order] = input;
    const auto [verb, from, to, gun] = order.value_or(station::Order{});
    return {bits(move.x),
            bits(move.y),
            bits(look.yaw),
            bits(look.pitch),
            held.bits,
            pressed.bits,
            counted(select),
            counted(order ? std::optional(verb) : std::nullopt),
            from,
            to,
            static_cast<std::uint32_t>(gun)};
}

Row retry_row() {
    Row row{};
    row[retry_word] = 1;
    return row;
}

void apply(field::World& world, const Row& row) {
    constexpr std::uint32_t verdicts = static_cast<std::uint32_t>(field::Verdict::banish) + 1;
    field::step(world, {.move = {real(row[0]), real(row[1])},
                        .aim = {real(row[2]), real(row[3])},
                        .dash = row[4] != 0,
                        .pick = uncounted<std::size_t>(row[5], no_index),
                        .verdict = static_cast<field::Verdict>(row[6] % verdicts)});
}

void apply(station::World& world, const Row& row) {
    using Verb = station::Order::Verb;
    if (row[retry_word] != 0) {
        station::take_up_checkpoint(world);
        return;
    }
    station::Input input{.move = {real(row[0]), real(row[1])},
                         .look = {real(row[2]), real(row[3])},
                         .held = {row[4]},
                         .pressed = {row[5]},
                         .select = uncounted<content::Gun>(row[6], content::gun_count)};
    if (const std::optional<Verb> verb = uncounted<Verb>(row[7], 256)) {
        input.order = {*verb, row[8], row[9], static_cast<content::Gun>(row[10])};
    }
    station::step(world, input);
}

std::vector<std::uint64_t> numbers_of(const field::RunConfig& config) { return flatten(config); }
std::vector<std::uint64_t> numbers_of(const station::RunConfig& config) { return flatten(config); }

template <class RunConfig>
RunConfig config_from(std::span<const std::uint64_t> numbers, const content::Content& content) {
    RunConfig config;
    std::size_t taken = 0;
    for_each_number(config, [&]<class Number>(Number& number) {
        const std::uint64_t stored = taken < numbers.size() ? numbers[taken] : 0;
        ++taken;
        if constexpr (std::is_floating_point_v<Number>) {
            number = real(static_cast<std::uint32_t>(stored));
        } else {
            number = static_cast<Number>(stored);
        }
    });
    if (!std::ranges::equal(flatten(config), numbers) ||
        static_cast<std::size_t>(config.difficulty) >= content::difficulty_names.size() ||
        !can_start(config, content)) {
        damaged("its settings make no run");
    }
    return config;
}

template field::RunConfig config_from(std::span<const std::uint64_t>, const content::Content&);
template station::RunConfig config_from(std::span<const std::uint64_t>, const content::Content&);

}  // namespace gwimun::replay
