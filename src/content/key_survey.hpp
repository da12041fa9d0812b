#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/node.hpp"
#include "core/id.hpp"

// Learns which keys there are by watching the readers at work, so that no list of them can fall behind.
namespace gwimun::content {

inline constexpr std::string_view any_id = "<id>";
inline constexpr std::string_view any_item = "[]";

/// One way in which a key was asked for. For a list or a table of entries, the range is of its length.
struct KeyForm {
    enum class Type : std::uint8_t { list, entries, whole, number, seconds, flag, text, colour, choice };

    Type type = Type::number;
    double low = 0;
    double high = 0;
    std::vector<std::string> names{};

    bool operator==(const KeyForm&) const = default;
};

/// A key, standing for all that differ only by an id or by their place in a list.
struct KeyFacts {
    static constexpr int as_shipped = -1;

    std::string name;
    std::map<int, std::vector<KeyForm>> forms{};  ///< By the kind that tables were made to have, or `as_shipped`.
    std::vector<std::string> kinds{};             ///< Of a key that decides which others its table has.
    std::vector<std::string> ids{};               ///< That an `<id>` may be, unless it is free.
    const Node* example = nullptr;                ///< The first in the data.
    bool looked_for = false;
    bool insisted_on = false;
    std::list<KeyFacts> children{};
};

/// The data leaves many keys out, so after one honest reading it gives the readers false answers to draw them out.
struct KeySurvey {
    enum class Options : std::uint8_t { as_given, none, all };

    KeyFacts root;
    Options options = Options::as_given;
    int kind = KeyFacts::as_shipped;

    KeyFacts& enter(KeyFacts& table, std::string_view name, const Node* node) const;
    void declare(KeyFacts& key, const KeyForm& form) const;
    bool has(KeyFacts& table, std::string_view name, bool truly) const;
    bool is_text(bool truly) const { return imagines() ? kind % 2 == 0 : truly; }
    Index choose(KeyFacts& key, const std::vector<std::string>& names, std::optional<Index> given) const;
    /// Whether an empty or missing list is to be read as if it held something.
    bool imagines() const { return options == Options::all; }
};

/// The facts point into `data`, which must be sound.
KeyFacts survey_keys(const Node& data);

struct Content;
class Problems;
Content read_content(const Node& data, Problems& problems);

}  // namespace gwimun::content
