#pragma once

#include <bit>
#include <cstdint>
#include <iterator>
#include <type_traits>

#include "core/random.hpp"

namespace gwimun {

/// Hashes state by value, member by member, so that padding, word size and byte order never show.
class Hasher {
public:
    template <class... Values>
    void operator()(const Values&... values) {
        (add(values), ...);
    }

    std::uint64_t value() const { return value_; }

private:
    template <class Value>
    void add(const Value& value) {
        if constexpr (std::is_same_v<Value, float>) {
            add(std::bit_cast<std::uint32_t>(value));
        } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            value_ = scramble(value_ ^ static_cast<std::uint64_t>(value));
        } else if constexpr (requires { std::begin(value); }) {
            add(static_cast<std::uint64_t>(std::size(value)));
            for (const auto& element : value) {
                add(element);
            }
        } else if constexpr (requires { Value::visit(value, *this); }) {
            Value::visit(value, *this);
        } else {
            visit_state(value, *this);  // For types of other libraries, found by argument.
        }
    }

    std::uint64_t value_ = 0;
};

}  // namespace gwimun
