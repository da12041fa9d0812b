#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "content/need.hpp"
#include "content/node.hpp"
#include "core/colour.hpp"
#include "core/id.hpp"
#include "core/time.hpp"
#include "core/vec2.hpp"

namespace gwimun::content {

struct KeyFacts;
struct KeyForm;
struct KeySurvey;

/// Gathers every problem in the data, so that they are reported at once.
class Problems {
public:
    void add(const Node& where, const std::string& path, const std::string& what);
    /// Adds each need of a text that does not exist, unless a problem already told could be the cause.
    void add_missing_texts(const std::function<bool(const std::string&)>& exists);
    /// Adds each key that nothing asked for, and throws BadInput if there is any problem.
    void finish();

    std::vector<Need> needs;
    KeySurvey* survey = nullptr;  ///< If set, what is asked for is noted there, and nothing is a problem.

private:
    friend class Value;
    struct Opened {
        std::string path;
        std::vector<std::string> asked;
        std::size_t order = 0;
    };

    void note(std::string line);
    std::string advice_for(const std::string& key, const Opened& table) const;

    std::vector<std::string> lines_;
    bool texts_broken_ = false;
    std::set<std::string> noted_;  ///< A value that several breeds share is read once for each.
    std::map<const Node*, Opened> opened_;
};

/// A place in the data. A getter that meets a wrong value notes the problem and returns a harmless one.
class Value {
public:
    Value(const Node& root, Problems& problems);

    Value operator[](std::string_view key) const;
    bool has(std::string_view key) const;
    /// The members of a table whose keys are the designer's own, sorted by key.
    std::vector<Value> entries(std::size_t fewest, std::size_t most) const;
    std::vector<Value> items(std::size_t fewest, std::size_t most) const;

    float number(double low, double high) const;
    int whole(int low, int high) const;
    Time seconds(double low, double high) const;
    Vec2 pair(double low, double high) const;
    bool flag() const;
    std::string text() const;
    Colour colour() const;
    /// The place of this value's text among `names`.
    Index one_of(const std::vector<std::string>& names) const;
    /// The place of this value's key among `names`.
    Index key_among(const std::vector<std::string>& names) const;

    template <class Enum>
    Enum choice(const std::vector<std::string>& names) const {
        return static_cast<Enum>(one_of(names));
    }

    const std::string& key() const { return key_; }
    /// `file:line: key`
    std::string where() const;
    bool is_table() const { return node_ != nullptr && node_->kind == Node::Kind::table; }
    bool is_text() const;
    /// 0 for the game's data; mods count up from 1.
    int layer() const { return node_ == nullptr ? 0 : node_->layer; }
    /// Notes that this value calls for a text, sprite or sound, which can be checked only once those are known.
    void needs(Need::Kind kind, std::string name) const;
    void reject(const std::string& what) const;
    /// For a rule between two values: blames the one that was laid on last, since that is the one a mod changed.
    void reject_with(const Value& other, const std::string& what) const;

private:
    Value child(const Node* node, std::string key, std::string path, std::string_view general) const;
    void declare(const KeyForm& form) const;
    bool ask(std::string_view key) const;
    void suspect_misspelling() const;
    bool is(Node::Kind kind) const;
    bool holds(std::size_t fewest, std::size_t most) const;
    double exact(double low, double high) const;
    Index place_of(const std::string& name, const std::vector<std::string>& names) const;

    const Node* node_;  ///< Null below a missing or mistyped value, which has been reported already.
    Problems* problems_;
    const Node* among_ = nullptr;  ///< The table that it is one of the `entries` of.
    KeyFacts* facts_ = nullptr;    ///< Null outside a survey.
    std::string key_;
    std::string path_;
};

template <class Def>
std::vector<std::string> ids_of(const std::vector<Def>& defs) {
    std::vector<std::string> ids;
    ids.reserve(defs.size());
    for (const Def& def : defs) {
        ids.push_back(def.id);
    }
    return ids;
}

/// Puts those with these ids first, in this order.
template <class Def>
void put_first(std::vector<Def>& defs, const std::vector<std::string>& ids) {
    std::ranges::stable_sort(defs, {}, [&](const Def& def) { return std::ranges::find(ids, def.id); });
}

/// The place of a name from the command line among `ids`. Throws BadInput, naming `flag` and listing them.
Index find_id(const std::vector<std::string>& ids, std::string_view name, std::string_view flag);

/// Reads each of `values` with `read`.
template <class Read>
auto each(const std::vector<Value>& values, Read read) {
    std::vector<decltype(read(values.front()))> results;
    results.reserve(values.size());
    for (const Value& value : values) {
        results.push_back(read(value));
    }
    return results;
}

}  // namespace gwimun::content
