#include "core/numbers.hpp"

#include <locale>
#include <sstream>
#include <string>

namespace gwimun {

std::optional<double> parse_decimal(std::string_view text) {
    if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos) {
        return std::nullopt;
    }
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

}  // namespace gwimun
