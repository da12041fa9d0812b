#pragma once

#include "content/node.hpp"

namespace gwimun::content {

struct SyntaxError {
    std::string where;  ///< `file:line: ` of the statement that was set aside.
    std::string message;
};

/// As `parse_file`, but adds to `errors` and returns what can be read in spite of them, which may be nothing.
Node parse_around_errors(const std::filesystem::path& path, int layer, std::vector<SyntaxError>& errors);

std::string to_lines(const std::vector<SyntaxError>& errors);

}  // namespace gwimun::content
