#pragma once

#include <string>
#include <string_view>

// A TOML file as text: what must be known before it is parsed, and what explains a failure to parse it.
namespace gwimun::content {

/// UTF-8 with no byte-order mark. Throws BadInput for anything but UTF-8, or UTF-16 with a mark.
std::string decoded(std::string bytes, const std::string& file);

/// Valid UTF-8 cut to about `most_bytes`, on one line and with nothing that a terminal would obey.
std::string printable(std::string_view text, std::size_t most_bytes = 160);

/// Of the same length, with `_` for all inside quotes and spaces for all after a comment's `#`. Lines stay.
std::string masked(std::string_view text);

/// toml++ 3.3 overflows the stack on long dotted keys, so it must not see them. Throws BadInput.
void refuse_deep_nesting(std::string_view text, const std::string& file);

/// A table's heading, or a key with its value, which may take several lines.
struct Statement {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t first_line = 1;
    std::string key;            ///< As it is written, if there is one.
    std::string path;           ///< With its table's heading.
    std::string hint;           ///< How to mend the line that was asked for, if it has a common mistake.
    bool stands_alone = false;  ///< The rest of the file means the same without it.
};
Statement statement_at(std::string_view text, std::size_t line);

/// Blanks it and keeps its lines. With `keep_key` it gets a value that nothing accepts, so that it is not missed.
void set_aside(std::string& text, const Statement& statement, bool keep_key);

}  // namespace gwimun::content
