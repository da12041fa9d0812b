#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "content/node.hpp"

// Tries the numbers of data/ at the ends of their ranges, for either mode.
namespace gwimun::test {

/// A number of the data, with the ends of its range.
struct Knob {
    content::Node* node = nullptr;
    std::string path;
    std::array<double, 2> ends{};
};

/// Adds the numbers under `node`. Of a long list, the first entry stands for all.
void gather(content::Node& node, const std::string& path, std::vector<Knob>& knobs);

/// Learns them from the refusals that `read` throws, so that a new key is tried without being listed in a test.
void learn_ranges(std::span<Knob> knobs, std::size_t at_once, const std::function<void()>& read);

/// Calls `plays` with each knob alone at either end. Returns how many of the ends were accepted.
std::size_t try_each_end(const std::vector<Knob>& knobs, const std::function<bool()>& plays);

struct FiniteCheck {
    bool finite = true;

    template <class... Values>
    void operator()(const Values&... values) {
        (check(values), ...);
    }

    template <class Value>
    void check(const Value& value) {
        if constexpr (std::is_same_v<Value, float>) {
            finite = finite && std::isfinite(value);
        } else if constexpr (requires { value.begin(); }) {
            std::ranges::for_each(value, [this](const auto& element) { check(element); });
        } else if constexpr (requires { Value::visit(value, *this); }) {
            Value::visit(value, *this);
        }
    }
};

/// Name the mode's `State`, since a `World` has no list of members of its own.
template <class State>
bool is_finite(const std::type_identity_t<State>& state) {
    FiniteCheck check;
    check(state);
    return check.finite;
}

}  // namespace gwimun::test
