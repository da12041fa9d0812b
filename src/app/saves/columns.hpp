#pragma once

#include <bit>
#include <concepts>
#include <ranges>
#include <string>
#include <vector>

#include "replay/bytes.hpp"

// State as a tree of named columns (docs/saves.md). Each member of a struct that has GWIMUN_STATE is one column, with
// the values of all its instances in turn. A member that a file lacks keeps its default, and one that the game no
// longer has is passed over.
namespace gwimun::app::saves {

struct Column {
    std::string name;
    std::string bytes{};
    std::vector<Column> parts{};
    std::size_t taken = 0;  ///< Of `bytes`, while reading.
    bool arranged = false;  ///< Whether `parts` are in the order of today's members.
    bool absent = false;

    /// `names` are separated by commas.
    void arrange(std::string_view names);
    std::uint64_t take_number();
    std::int64_t take_signed();
    std::string take_text();
    /// How many items a list has.
    std::size_t take_count();

private:
    template <class Read>
    auto take(Read read);
};

std::string flatten(const Column& root);
/// Throws BadInput.
Column unflatten(std::string_view bytes);

/// Calls `visit(column, member)` for each member.
template <class Value, class Visit>
void for_each_member(Column& column, Value& value, const Visit& visit) {
    auto each = [&](auto&... members) {
        std::size_t index = 0;
        (visit(column.parts[index++], members), ...);
    };
    if constexpr (requires { Value::member_names(); }) {
        column.arrange(Value::member_names());
        Value::visit(value, each);
    } else {
        column.arrange(state_member_names(value));  // For types of other libraries, found by argument.
        visit_state(value, each);
    }
}

template <class Value>
void put(Column& column, const Value& value) {
    if constexpr (std::same_as<Value, float>) {
        replay::put_number(column.bytes, std::bit_cast<std::uint32_t>(value));
    } else if constexpr (std::integral<Value> || std::is_enum_v<Value>) {
        replay::put_signed(column.bytes, static_cast<std::int64_t>(value));
    } else if constexpr (std::same_as<Value, std::string>) {
        replay::put_text(column.bytes, value);
    } else if constexpr (std::ranges::range<Value>) {
        replay::put_number(column.bytes, std::size(value));
        column.arrange("items");
        for (const auto& item : value) {
            put(column.parts.front(), item);
        }
    } else {
        for_each_member(column, value, [](Column& part, const auto& member) { put(part, member); });
    }
}

/// Throws BadInput.
template <class Value>
void take(Column& column, Value& value) {
    if (column.absent) {
        return;
    }
    if constexpr (std::same_as<Value, float>) {
        value = std::bit_cast<float>(static_cast<std::uint32_t>(column.take_number()));
    } else if constexpr (std::integral<Value> || std::is_enum_v<Value>) {
        const std::int64_t number = column.take_signed();
        value = static_cast<Value>(number);
        if (static_cast<std::int64_t>(value) != number) {
            replay::damaged(column.name + " is out of range");
        }
    } else if constexpr (std::same_as<Value, std::string>) {
        value = column.take_text();
    } else if constexpr (std::ranges::range<Value>) {
        const std::size_t count = column.take_count();
        if constexpr (requires { value.resize(count); }) {
            value.resize(count);
        } else if (count > std::size(value)) {
            replay::damaged(column.name + " has too many items");
        }
        column.arrange("items");
        for (std::size_t item = 0; item < count; ++item) {
            take(column.parts.front(), value[item]);
        }
    } else {
        for_each_member(column, value, [](Column& part, auto& member) { take(part, member); });
    }
}

template <class Value>
std::string to_bytes(const Value& value) {
    Column root;
    put(root, value);
    return flatten(root);
}

/// Throws BadInput.
template <class Value>
void from_bytes(std::string_view bytes, Value& value) {
    Column root = unflatten(bytes);
    take(root, value);
}

}  // namespace gwimun::app::saves
