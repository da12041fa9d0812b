#pragma once

#include <map>
#include <string>
#include <vector>

#include "content/node.hpp"

// What the readers cannot say of a key: its unit and its meaning.
namespace gwimun::content {

/// The rules of data/keys/units.toml.
class Units {
public:
    explicit Units(const std::filesystem::path& file);

    /// Empty if no rule covers it.
    std::string of(const std::string& path);
    /// `file:line: rule` for each that `of` has not used.
    std::vector<std::string> unused() const;

private:
    struct Rule {
        std::string scope;
        std::string ending;
        std::string unit;
        std::string where;
        bool used = false;
    };
    std::vector<Rule> rules_;
};

/// The comments of the data's files.
class Comments {
public:
    /// What follows a key on the line that it begins.
    std::string beside(const Node& key);
    /// By name, what a block of `#   name  meaning` lines just above a table says of the keys in it.
    std::map<std::string, std::string> legend_above(const Node& table);

private:
    struct Line {
        std::string code;
        std::string comment;
    };
    const std::vector<Line>& lines_of(const std::string& file);

    std::map<std::string, std::vector<Line>> files_;
};

}  // namespace gwimun::content
