#include "content/key_reference.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "content/key_notes.hpp"
#include "content/key_survey.hpp"

namespace gwimun::content {
namespace {

using Type = KeyForm::Type;
using Names = std::vector<std::string>;
using Legend = std::map<std::string, std::string>;

constexpr std::size_t most_rows_in_section = 150;

std::string joined(const Names& names, std::string_view between) {
    std::string all;
    for (const std::string& name : names) {
        all += fmt::format("{}{}", all.empty() ? "" : between, name);
    }
    return all;
}

std::string listed(const Names& names) {
    constexpr std::size_t most = 16;
    return names.size() <= most
               ? joined(names, ", ")
               : fmt::format("{}, ... ({} in all)", joined({names.begin(), names.begin() + 4}, ", "), names.size());
}

bool is_number(const KeyForm& form) { return form.type >= Type::whole && form.type <= Type::seconds; }

const KeyFacts* child_named(const KeyFacts& table, std::string_view name) {
    const auto found = std::ranges::find(table.children, name, &KeyFacts::name);
    return found == table.children.end() ? nullptr : &*found;
}

/// The widest of each type that it was asked for in, when its table was of this kind or else at any time.
std::vector<KeyForm> forms_of(const KeyFacts& key, std::optional<int> kind, bool& varies) {
    std::vector<KeyForm> widest;
    for (const auto& [when, forms] : key.forms) {
        for (const KeyForm& form : !kind || when == kind ? forms : std::vector<KeyForm>{}) {
            const auto like = std::ranges::find_if(widest, [&](const KeyForm& other) {
                return other.type == form.type || (is_number(other) && is_number(form));
            });
            if (like == widest.end()) {
                widest.push_back(form);
                continue;
            }
            varies = varies || like->low != form.low || like->high != form.high;
            *like = {std::max(like->type, form.type), std::min(like->low, form.low), std::max(like->high, form.high),
                     like->names.size() < form.names.size() ? form.names : like->names};
        }
    }
    std::ranges::sort(widest, {}, &KeyForm::type);
    return widest;
}

std::string range_of(const KeyForm& form) {
    return form.low == form.high ? fmt::format("{:.9g}", form.low)
                                 : fmt::format("{:.9g} to {:.9g}", form.low, form.high);
}

/// Empty for a plain table.
std::string values_of(const KeyFacts& key, std::optional<int> kind) {
    bool varies = false;
    Names ways;
    for (const KeyForm& form : forms_of(key, kind, varies)) {
        switch (form.type) {
            case Type::list: {
                const KeyFacts* item = child_named(key, any_item);
                const std::string each = item == nullptr ? "" : values_of(*item, kind);
                ways.push_back(
                    fmt::format("list of {}{}", range_of(form), each.empty() ? " tables" : ", each " + each));
                break;
            }
            case Type::entries: {
                const KeyFacts* entry = child_named(key, any_id);
                const bool free = entry == nullptr || entry->ids.empty();
                ways.push_back(range_of(form) + " entries" + (free ? "" : ", among " + listed(entry->ids)));
                break;
            }
            case Type::whole: ways.push_back("whole " + range_of(form)); break;
            case Type::flag: ways.emplace_back("true, false"); break;
            case Type::text: ways.emplace_back("text"); break;
            case Type::colour: ways.emplace_back("\"#rrggbb\""); break;
            case Type::choice: ways.push_back("one of " + listed(form.names)); break;
            default: ways.push_back(range_of(form));
        }
    }
    return joined(ways, ", or ") + (varies ? " (at widest)" : "");
}

/// Where the values depend on its table's kind, or only some kinds have the key, says which.
std::string values_by_kind(const KeyFacts& key, const Names& kinds, const Names& parent_kinds) {
    std::vector<std::pair<std::string, Names>> groups;
    for (int kind = 0; kind < std::ssize(kinds); ++kind) {
        if (key.forms.contains(kind)) {
            const std::string values = values_of(key, kind);
            auto group = std::ranges::find(groups, values, &std::pair<std::string, Names>::first);
            group = group == groups.end() ? groups.insert(group, {values, {}}) : group;
            group->second.push_back(kinds[static_cast<std::size_t>(kind)]);
        }
    }
    if (groups.empty() || (groups.size() == 1 && groups[0].second == parent_kinds)) {
        return values_of(key, std::nullopt);
    }
    Names parts;
    for (const auto& [values, some] : groups) {
        parts.push_back(fmt::format("{} *({})*", values.empty() ? "table" : values, joined(some, ", ")));
    }
    return joined(parts, "; ");
}

/// A key, or several tables of one shape.
struct Row {
    Names names;
    std::string unit;
    std::string values;
    std::string meaning;
    std::string file;
    int line = 0;
    bool optional = false;
    std::vector<Row> rows{};
};

std::size_t size_of(const Row& row) {
    std::size_t size = 1;
    for (const Row& inner : row.rows) {
        size += size_of(inner);
    }
    return size;
}

bool same_shape(const Row& one, const Row& other) {
    return one.unit == other.unit && one.values == other.values && one.optional == other.optional &&
           std::ranges::equal(one.rows, other.rows,
                              [](const Row& a, const Row& b) { return a.names == b.names && same_shape(a, b); });
}

void fill_gaps(Row& row, const Row& from) {
    row.meaning = row.meaning.empty() ? from.meaning : row.meaning;
    for (std::size_t i = 0; i < row.rows.size(); ++i) {
        fill_gaps(row.rows[i], from.rows[i]);
    }
}

bool comes_first(const Row& a, const Row& b) {
    return std::tuple(a.file.empty(), a.file, a.line, a.names) < std::tuple(b.file.empty(), b.file, b.line, b.names);
}

/// Puts tables of one shape together, and leaves the rows sorted by name.
std::vector<Row> collapsed(std::vector<Row> rows) {
    std::ranges::sort(rows, comes_first);
    std::vector<Row> fewer;
    for (Row& row : rows) {
        const auto twin = std::ranges::find_if(fewer, [&](const Row& other) { return same_shape(row, other); });
        if (row.rows.size() < 2 || twin == fewer.end()) {
            fewer.push_back(std::move(row));
        } else {
            twin->names.push_back(row.names.front());
            fill_gaps(*twin, row);
        }
    }
    std::ranges::sort(fewer, {}, &Row::names);
    return fewer;
}

/// What a key takes from the tables around it.
struct Surroundings {
    std::string path;
    Legend legend;
    Names kinds;    ///< Of the nearest table that has one.
    Names present;  ///< Those of them that have this table.
};

struct Describer {
    Units units;
    Comments comments{};
    Names faults{};

    std::string unit_of(const KeyFacts& key, const std::string& path) {
        if (const KeyFacts* item = child_named(key, any_item)) {
            return unit_of(*item, path);
        }
        bool varies = false;
        const std::vector<KeyForm> forms = forms_of(key, std::nullopt, varies);
        const auto number = std::ranges::find_if(forms, is_number);
        if (number == forms.end()) {
            return "";
        }
        std::string unit = number->type == Type::seconds ? "s" : units.of(path);
        if (unit.empty()) {
            faults.push_back(path + ": has no unit");
        }
        return unit;
    }

    std::vector<Row> rows_in(const KeyFacts& table, Surroundings around) {
        const KeyFacts* item = child_named(table, any_item);
        if (item != nullptr) {
            return rows_in(*item, std::move(around));
        }
        for (const KeyFacts& key : table.children) {
            if (!key.kinds.empty()) {
                around.kinds = around.present = key.kinds;
            }
        }
        std::vector<Row> rows;
        const bool by_id = child_named(table, any_id) != nullptr;
        for (const KeyFacts& key : table.children) {
            if (!key.forms.empty() && (!by_id || key.name == any_id)) {
                rows.push_back(describe(key, around));
            }
        }
        return around.path.empty() ? rows : collapsed(std::move(rows));
    }

    Row describe(const KeyFacts& key, Surroundings around) {
        around.path += (around.path.empty() ? "" : ".") + key.name;
        Row row{.names = {key.name},
                .unit = unit_of(key, around.path),
                .values = values_by_kind(key, around.kinds, around.present),
                .meaning = around.legend.contains(key.name) ? around.legend[key.name] : "",
                .file = key.example == nullptr ? "" : std::filesystem::path(*key.example->file).filename().string(),
                .line = key.example == nullptr ? 0 : key.example->line,
                .optional = key.looked_for && !key.insisted_on};
        if (key.example != nullptr) {
            const std::string beside = key.name == any_id ? "" : comments.beside(*key.example);
            row.meaning = beside.empty() ? row.meaning : beside;
            if (!row.meaning.empty() && !key.children.empty()) {
                around.legend.clear();  // Its names are of this table's neighbours.
            }
            for (const auto& [name, meaning] : comments.legend_above(*key.example)) {
                around.legend[name] = meaning;
            }
        }
        std::erase_if(around.present, [&](const std::string& kind) {
            return !key.forms.contains(static_cast<int>(std::ranges::find(around.kinds, kind) - around.kinds.begin()));
        });
        row.rows = rows_in(key, around);
        if (child_named(key, any_item) != nullptr && !row.rows.empty()) {
            row.names[0] += any_item;
        }
        return row;
    }
};

std::string in_cell(const std::string& text) {
    std::string escaped;
    for (const char letter : text) {
        escaped += letter == '|' ? "\\|" : std::string(1, letter);
    }
    return escaped.empty() ? " " : " " + escaped + " ";
}

std::vector<Row> in_order(std::vector<Row> rows) {
    std::ranges::sort(rows, comes_first);
    return rows;
}

std::string path_of(const Row& row, const std::string& above) {
    const std::string name = row.names.size() == 1 ? row.names[0] : "{" + joined(row.names, ",") + "}";
    return above + (row.names.size() > 3 ? "<name>" : name);
}

void write_row(const Row& row, const std::string& above, std::string& page) {
    const std::string path = path_of(row, above);
    const std::string values = row.names.size() > 3 ? "`<name>` is " + joined(row.names, ", ") : row.values;
    if (!values.empty() || !row.meaning.empty() || row.optional) {
        page += fmt::format("| `{}`{} |{}|{}|{}|\n", path, row.optional ? " ?" : "", in_cell(row.unit),
                            in_cell(values.empty() ? "table" : values), in_cell(row.meaning));
    }
    for (const Row& inner : in_order(row.rows)) {
        write_row(inner, path + ".", page);
    }
}

void write_section(const Row& table, const std::string& above, std::string& page) {
    const std::string path = path_of(table, above);
    const auto stands_apart = [&](const Row& row) {
        return size_of(table) > most_rows_in_section && size_of(row) > 12 && row.names.size() == 1;
    };
    Row rest = table;
    std::erase_if(rest.rows, stands_apart);
    page += fmt::format("\n### {}\n\n| Key | Unit | Values | Meaning |\n|---|---|---|---|\n", path);
    write_row(rest, above, page);
    for (const Row& row : table.rows) {
        if (stands_apart(row)) {
            write_section(row, path + ".", page);
        }
    }
}

}  // namespace

KeyReference key_reference(const Node& data, const std::filesystem::path& units_file) {
    KeyFacts root = survey_keys(data);
    std::erase_if(root.children, [](const KeyFacts& table) { return table.name == "text"; });  // Any key will do there.
    Describer describer{Units(units_file)};
    std::vector<Row> tables = describer.rows_in(root, {});
    std::ranges::sort(tables, {}, &Row::names);

    KeyReference reference;
    for (const Row& table : tables) {
        write_section(table, "", reference.markdown);
    }
    for (const std::string& fault : describer.faults) {
        reference.faults.push_back(units_file.string() + ": " + fault);
    }
    for (const std::string& rule : describer.units.unused()) {
        reference.faults.push_back(rule + ": fits no key");
    }
    return reference;
}

}  // namespace gwimun::content
