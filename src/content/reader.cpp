#include "content/reader.hpp"

#include <fmt/core.h>

#include <array>
#include <cctype>
#include <charconv>
#include <numeric>

#include "content/key_survey.hpp"
#include "content/toml_text.hpp"
#include "core/error.hpp"

namespace gwimun::content {
namespace {

using Type = KeyForm::Type;

constexpr std::size_t most_lines_shown = 50;

std::string_view describe(Node::Kind kind) {
    constexpr std::array names{"a table", "a list", "a number", "text in quotes", "true or false", "a date"};
    return names.at(static_cast<std::size_t>(kind));
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i) {
            const std::size_t changed = diagonal + (std::tolower(static_cast<unsigned char>(letter)) == b[i] ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({changed, row[i] + 1, row[i + 1] + 1});
        }
    }
    return row.back();
}

/// Empty unless one of `names` is near.
std::string suggestion(std::string_view wrong, const std::vector<std::string>& names) {
    const auto gap = [&](const std::string& name) { return edit_distance(wrong.substr(0, 64), name); };
    const auto nearest = std::ranges::min_element(names, {}, gap);
    const bool is_near = nearest != names.end() && gap(*nearest) <= 1 + nearest->size() / 4;
    return is_near ? fmt::format("did you mean \"{}\"?", *nearest) : "";
}

/// The nearest of `names` if one is near, or else all of them.
std::string advice(std::string_view wrong, const std::vector<std::string>& names) {
    if (std::string nearest = suggestion(wrong, names); !nearest.empty()) {
        return nearest;
    }
    constexpr std::size_t most_listed = 24;
    std::string all = "expected one of: ";
    for (std::size_t i = 0; i < std::min(names.size(), most_listed); ++i) {
        all += (i > 0 ? ", " : "") + names[i];
    }
    return names.size() > most_listed ? all + ", ..." : all;
}

std::string joined(const std::string& path, std::string_view key) {
    return path.empty() ? std::string(key) : fmt::format("{}.{}", path, key);
}

std::string locate(const Node& node, const std::string& path) {
    return fmt::format("{}:{}: {}", *node.file, std::max(node.line, 1), printable(path));
}

/// What was laid last on this value. A merged table keeps the place of its first layer, but if it is wrong as a whole,
/// the mod that changed it is to blame.
const Node& newest_in(const Node& node) {
    const Node* newest = &node;
    for (const Node& child : node.children) {
        if (const Node& candidate = newest_in(child); candidate.layer > newest->layer) {
            newest = &candidate;
        }
    }
    return *newest;
}

}  // namespace

void Problems::note(std::string line) {
    if (noted_.insert(line).second) {
        lines_.push_back(std::move(line));
    }
}

void Problems::add(const Node& where, const std::string& path, const std::string& what) {
    if (survey == nullptr) {
        texts_broken_ = texts_broken_ || path == "text" || path.starts_with("text.");
        note(locate(where, path) + ": " + printable(what, 1000));
    }
}

void Problems::add_missing_texts(const std::function<bool(const std::string&)>& exists) {
    std::vector<Need> unexplained;
    for (const Need& need : needs) {
        const auto told = noted_.lower_bound(need.where + ": ");
        if (!texts_broken_ && (told == noted_.end() || !told->starts_with(need.where + ": "))) {
            unexplained.push_back(need);
        }
    }
    for (const Need& need : unexplained) {
        if (need.kind == Need::Kind::text && !exists(need.name)) {
            note(fmt::format("{}: needs the text \"{}\", which does not exist", need.where, printable(need.name)));
        }
    }
}

/// A key that is spelt right may stand too high, for want of a `[table]` line above it.
std::string Problems::advice_for(const std::string& key, const Opened& table) const {
    const Opened* home = nullptr;
    const auto distance = [](const Opened& one) { return std::pair(std::ranges::count(one.path, '.'), one.order); };
    for (const auto& [node, other] : opened_) {
        const bool below = table.path.empty() || other.path.starts_with(table.path + ".");
        if (below && !other.path.starts_with("text") && std::ranges::count(other.asked, key) > 0 &&
            (home == nullptr || distance(other) < distance(*home))) {
            home = &other;
        }
    }
    return home != nullptr && suggestion(key, table.asked).empty()
               ? fmt::format("did you mean \"{}\"?", joined(home->path, key))
               : advice(key, table.asked);
}

void Problems::finish() {
    if (survey != nullptr) {
        return;
    }
    std::vector<const Node*> tables(opened_.size());
    for (const auto& [table, opened] : opened_) {
        tables[opened.order] = table;
    }
    for (const Node* table : tables) {
        const Opened& opened = opened_.at(table);
        // A mod that changes a weapon's motion or a move's kind has no way to take out the keys of the old one.
        const bool modded = std::ranges::any_of(table->children, [](const Node& child) { return child.layer > 0; });
        for (const Node& child : table->children) {
            if ((child.layer > 0 || !modded) && std::ranges::find(opened.asked, child.key) == opened.asked.end()) {
                const bool shown = lines_.size() < most_lines_shown;
                add(child, joined(opened.path, child.key),
                    shown ? "unknown key; " + advice_for(child.key, opened) : "");
            }
        }
    }
    if (lines_.empty()) {
        return;
    }
    std::string message = lines_.front();
    for (std::size_t i = 1; i < std::min(lines_.size(), most_lines_shown); ++i) {
        message += "\n" + lines_[i];
    }
    if (lines_.size() > most_lines_shown) {
        message += fmt::format("\n... and {} more", lines_.size() - most_lines_shown);
    }
    throw BadInput(message);
}

Value::Value(const Node& root, Problems& problems)
    : node_(&root), problems_(&problems), facts_(problems.survey == nullptr ? nullptr : &problems.survey->root) {}

/// `general` is what the reference of keys calls it.
Value Value::child(const Node* node, std::string key, std::string path, std::string_view general) const {
    Value value = *this;
    value.among_ = general == any_id ? node_ : nullptr;
    value.facts_ = facts_ == nullptr ? nullptr : &problems_->survey->enter(*facts_, general, node);
    value.node_ = node;
    value.key_ = std::move(key);
    value.path_ = std::move(path);
    return value;
}

void Value::declare(const KeyForm& form) const {
    if (facts_ != nullptr) {
        problems_->survey->declare(*facts_, form);
    }
}

void Value::reject(const std::string& what) const {
    if (node_ != nullptr) {
        problems_->add(newest_in(*node_), path_, what);
    }
}

std::string Value::where() const { return node_ == nullptr ? path_ : locate(newest_in(*node_), path_); }

void Value::needs(Need::Kind kind, std::string name) const {
    if (node_ != nullptr) {
        problems_->needs.push_back({kind, std::move(name), locate(*node_, path_)});
    }
}

void Value::reject_with(const Value& other, const std::string& what) const {
    const bool other_is_newer =
        node_ != nullptr && other.node_ != nullptr && newest_in(*other.node_).layer > newest_in(*node_).layer;
    (other_is_newer ? other : *this).reject(what);
}

bool Value::is(Node::Kind kind) const {
    if (node_ != nullptr && node_->kind != kind) {
        reject(fmt::format("must be {}, not {}", describe(kind), describe(node_->kind)));
    }
    return node_ != nullptr && node_->kind == kind;
}

bool Value::is_text() const {
    const bool truly = node_ != nullptr && node_->kind == Node::Kind::text;
    return facts_ == nullptr ? truly : problems_->survey->is_text(truly);
}

bool Value::has(std::string_view key) const {
    const bool truly = ask(key);
    return facts_ == nullptr ? truly : problems_->survey->has(*facts_, key, truly);
}

bool Value::ask(std::string_view key) const {
    if (!is(Node::Kind::table)) {
        return false;
    }
    auto& tables = problems_->opened_;
    auto& asked = tables.try_emplace(node_, Problems::Opened{path_, {}, tables.size()}).first->second.asked;
    if (std::ranges::find(asked, key) == asked.end()) {
        asked.emplace_back(key);
    }
    return node_->find(key) != nullptr;
}

/// Any id is allowed in a table of `entries`, so a misspelt one shows only as a new entry that lacks keys.
void Value::suspect_misspelling() const {
    if (among_ == nullptr || node_->layer == 0) {
        return;
    }
    std::vector<std::string> older;
    for (const Node& other : among_->children) {
        if (other.layer < node_->layer) {
            older.push_back(other.key);
        }
    }
    if (const std::string nearest = suggestion(key_, older); !nearest.empty()) {
        problems_->add(*node_, path_, "unknown key; " + nearest + " A new one needs the keys below");
    }
}

Value Value::operator[](std::string_view key) const {
    const bool present = ask(key);
    if (!present && is_table()) {
        suspect_misspelling();
        problems_->add(newest_in(*node_), joined(path_, key), "is missing");
    }
    return child(present ? node_->find(key) : nullptr, std::string(key), joined(path_, key), key);
}

bool Value::holds(std::size_t fewest, std::size_t most) const {
    const std::size_t count = node_->children.size();
    if (count >= fewest && count <= most) {
        return true;
    }
    const std::string wanted = fewest == most ? std::to_string(most) : fmt::format("{} to {}", fewest, most);
    reject(fmt::format("must hold {} entries, not {}", wanted, count));
    return false;
}

std::vector<Value> Value::entries(std::size_t fewest, std::size_t most) const {
    declare({Type::entries, static_cast<double>(fewest), static_cast<double>(most)});
    std::vector<Value> values;
    if (is(Node::Kind::table) && holds(fewest, most)) {
        for (const Node& node : node_->children) {
            values.push_back(child(&node, node.key, joined(path_, node.key), any_id));
        }
    }
    if (values.empty() && facts_ != nullptr && problems_->survey->imagines()) {
        values.push_back(child(nullptr, "", path_, any_id));
    }
    return values;
}

std::vector<Value> Value::items(std::size_t fewest, std::size_t most) const {
    declare({Type::list, static_cast<double>(fewest), static_cast<double>(most)});
    std::vector<Value> values;
    if (is(Node::Kind::list) && holds(fewest, most)) {
        for (const Node& node : node_->children) {
            values.push_back(child(&node, key_, fmt::format("{}[{}]", path_, values.size()), any_item));
        }
    }
    if (values.empty() && facts_ != nullptr && problems_->survey->imagines()) {
        values.assign(std::max<std::size_t>(fewest, 1), child(nullptr, key_, path_, any_item));
    }
    return values;
}

double Value::exact(double low, double high) const {
    if (!is(Node::Kind::number)) {
        return low;
    }
    if (node_->number >= low && node_->number <= high) {  // NaN fails both.
        return node_->number;
    }
    reject(fmt::format("must be from {} to {}, not {}", low, high, node_->number));
    return low;
}

float Value::number(double low, double high) const {
    declare({Type::number, low, high});
    return static_cast<float>(exact(low, high));
}

Time Value::seconds(double low, double high) const {
    declare({Type::seconds, low, high});
    return from_seconds(exact(low, high));
}

int Value::whole(int low, int high) const {
    declare({Type::whole, static_cast<double>(low), static_cast<double>(high)});
    const double value = exact(low, high);
    if (value != std::floor(value)) {
        reject(fmt::format("must be a whole number, not {}", value));
    }
    return static_cast<int>(value);
}

Vec2 Value::pair(double low, double high) const {
    const std::vector<Value> both = items(2, 2);
    const auto fallback = static_cast<float>(low);
    return both.empty() ? Vec2{fallback, fallback} : Vec2{both[0].number(low, high), both[1].number(low, high)};
}

bool Value::flag() const {
    declare({Type::flag});
    return is(Node::Kind::flag) && node_->flag;
}

std::string Value::text() const {
    constexpr std::size_t most_bytes = 600;
    declare({Type::text, 0, most_bytes});
    if (!is(Node::Kind::text)) {
        return {};
    }
    if (node_->text.size() > most_bytes) {
        reject(fmt::format("must be at most {} bytes long", most_bytes));
        return {};
    }
    return node_->text;
}

Colour Value::colour() const {
    declare({Type::colour});
    if (!is(Node::Kind::text)) {
        return {};
    }
    const std::string& code = node_->text;
    const char* end = code.data() + code.size();
    std::uint32_t hex = 0;
    if (code.size() != 7 || code[0] != '#' || std::from_chars(code.data() + 1, end, hex, 16).ptr != end) {
        reject("must be a colour such as \"#ffb060\"");
    }
    return rgb(hex);
}

Index Value::place_of(const std::string& name, const std::vector<std::string>& names) const {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) {
        return static_cast<Index>(found - names.begin());
    }
    if (!names.empty()) {  // An empty table has been reported itself.
        reject(fmt::format("\"{}\" is unknown; {}", printable(name), advice(name, names)));
    }
    return 0;
}

Index Value::one_of(const std::vector<std::string>& names) const {
    const std::optional<Index> given =
        is(Node::Kind::text) ? std::optional(place_of(node_->text, names)) : std::nullopt;
    return facts_ == nullptr ? given.value_or(0) : problems_->survey->choose(*facts_, names, given);
}

Index Value::key_among(const std::vector<std::string>& names) const {
    if (facts_ != nullptr && facts_->name == any_id) {
        facts_->ids = names;
    }
    return place_of(key_, names);
}

Index find_id(const std::vector<std::string>& ids, std::string_view name, std::string_view flag) {
    if (const auto found = std::ranges::find(ids, name); found != ids.end()) {
        return static_cast<Index>(found - ids.begin());
    }
    std::string known;
    for (const std::string& id : ids) {
        known += (known.empty() ? "" : ", ") + id;
    }
    throw BadInput(fmt::format("{}: \"{}\" is unknown; expected one of: {}", flag, name, known));
}

}  // namespace gwimun::content
