#pragma once

#include <array>

#include "replay/bytes.hpp"

// A tape has a row for each step: a mask of the words that differ from the last row's, and then the differences.
namespace gwimun::replay {

/// One step's input. What the words mean is for the rules to say (inputs.hpp).
using Row = std::array<std::uint32_t, 12>;

inline void put_row(std::string& tape, const Row& last, const Row& row) {
    std::uint64_t mask = 0;
    for (std::size_t word = 0; word < row.size(); ++word) {
        mask |= row[word] != last[word] ? 1U << word : 0U;
    }
    put_number(tape, mask);
    for (std::size_t word = 0; word < row.size(); ++word) {
        if (row[word] != last[word]) {
            put_signed(tape, static_cast<std::int32_t>(row[word] - last[word]));
        }
    }
}

/// A place on a tape, which must outlive it.
class Cursor {
public:
    explicit Cursor(std::string_view tape) : rest_(tape) {}

    /// Throws BadInput.
    const Row& next() {
        const std::uint32_t mask = rest_.up_to((1U << row_.size()) - 1, "a step's mask");
        for (std::size_t word = 0; word < row_.size(); ++word) {
            row_[word] += ((mask >> word) & 1U) != 0 ? static_cast<std::uint32_t>(rest_.signed_number()) : 0;
        }
        ++steps_;
        return row_;
    }

    std::uint32_t steps() const { return steps_; }
    bool at_end() const { return rest_.left() == 0; }

private:
    Source rest_;
    Row row_{};
    std::uint32_t steps_ = 0;
};

}  // namespace gwimun::replay
