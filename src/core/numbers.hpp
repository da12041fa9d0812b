#pragma once

#include <optional>
#include <string_view>

namespace gwimun {

/// All of `text` as a finite decimal number, whatever the locale. Not every standard library has from_chars for it.
std::optional<double> parse_decimal(std::string_view text);

}  // namespace gwimun
