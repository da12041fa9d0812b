#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace gwimun::content {

/// A TOML value that remembers where it was written, so that an error in merged data names the right file.
struct Node {
    enum class Kind { table, list, number, text, flag, date };

    Kind kind = Kind::table;
    std::string key;  ///< Its name in the table that holds it.
    double number = 0;
    bool flag = false;
    std::string text;
    std::vector<Node> children;  ///< A table's are sorted by key.

    std::shared_ptr<const std::string> file;
    int line = 0;
    int layer = 0;  ///< 0 for the game's data; mods count up from 1.

    const Node* find(std::string_view name) const;
};

inline constexpr std::size_t most_file_bytes = std::size_t{1} << 20U;
inline constexpr int most_depth = 32;

/// Reads UTF-8, or UTF-16 with a byte-order mark. Throws BadInput, naming the file and line.
Node parse_file(const std::filesystem::path& path, int layer = 0);

/// Tables merge key by key; anything else, lists too, is replaced whole.
void lay_over(Node& base, Node top);

std::string to_json(const Node& node);

}  // namespace gwimun::content
