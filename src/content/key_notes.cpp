#include "content/key_notes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <feel/parameters.hpp>
#include <iterator>
#include <sstream>

#include "content/toml_text.hpp"
#include "core/files.hpp"

namespace gwimun::content {
namespace {

constexpr std::size_t nowhere = std::string::npos;

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

/// A `*` stands for any part of one name.
bool matches(std::string_view pattern, std::string_view text) {
    for (; !pattern.empty() && pattern[0] != '*'; pattern.remove_prefix(1), text.remove_prefix(1)) {
        if (!text.starts_with(pattern[0])) {
            return false;
        }
    }
    return pattern.empty() ? text.empty()
                           : matches(pattern.substr(1), text) ||
                                 (!text.empty() && text[0] != '.' && matches(pattern, text.substr(1)));
}

bool ends_in(std::string_view path, std::string_view ending) {
    const std::size_t dot = path.find('.');
    return matches(ending, path) || (dot != nowhere && ends_in(path.substr(dot + 1), ending));
}

std::string name_of(feel::Unit unit) {
    switch (unit) {
        case feel::Unit::seconds: return "s";
        case feel::Unit::px_per_second: return "px/s";
        case feel::Unit::degrees_per_px: return "degrees/px";
        case feel::Unit::keep_per_frame: return "share left after 1/60 s";
        default: return std::string(feel::id_of(unit));
    }
}

}  // namespace

Units::Units(const std::filesystem::path& file) {
    const Node root = parse_file(file);
    for (const Node& scopes : root.children) {
        for (const std::string& scope : words_of(scopes.key)) {
            for (const Node& unit : scopes.children) {
                for (const std::string& ending : words_of(unit.text)) {
                    const std::string where = fmt::format("{}:{}: {}", *unit.file, unit.line, ending);
                    rules_.push_back({scope == "any" ? "" : scope + ".", ending, unit.key, where, scope == "any"});
                }
            }
        }
    }
    std::ranges::stable_sort(rules_, std::greater(), [](const Rule& rule) {
        return std::pair(rule.scope.size(), std::ssize(rule.ending) - 2 * std::ranges::count(rule.ending, '*'));
    });
}

std::string Units::of(const std::string& path) {
    constexpr std::string_view of_feel = "feel.";
    if (path.starts_with(of_feel)) {
        if (const feel::Parameter* parameter = feel::find_parameter(path.substr(of_feel.size()))) {
            return name_of(parameter->unit);
        }
    }
    for (Rule& rule : rules_) {
        if (path.starts_with(rule.scope) && ends_in(std::string_view(path).substr(rule.scope.size()), rule.ending)) {
            rule.used = true;
            return rule.unit;
        }
    }
    return "";
}

std::vector<std::string> Units::unused() const {
    std::vector<std::string> places;
    for (const Rule& rule : rules_) {
        const auto is_used_twin = [&](const Rule& other) { return other.used && other.where == rule.where; };
        if (std::ranges::none_of(rules_, is_used_twin) && std::ranges::count(places, rule.where) == 0) {
            places.push_back(rule.where);
        }
    }
    return places;
}

const std::vector<Comments::Line>& Comments::lines_of(const std::string& file) {
    const auto [place, is_new] = files_.try_emplace(file);
    if (is_new) {
        std::string text = decoded(read_file(file, most_file_bytes), file);
        std::erase(text, '\r');
        std::istringstream lines(text);
        std::istringstream masks(masked(text));
        for (std::string line, mask; std::getline(lines, line) && std::getline(masks, mask);) {
            const std::size_t mark = mask.find('#');
            place->second.push_back({line.substr(0, mark), mark == nowhere ? "" : line.substr(mark + 1)});
        }
    }
    return place->second;
}

std::string Comments::beside(const Node& key) {
    const std::vector<Line>& lines = lines_of(*key.file);
    if (key.line < 1 || key.line > std::ssize(lines)) {
        return "";
    }
    const Line& line = lines[static_cast<std::size_t>(key.line - 1)];
    const std::size_t start = line.comment.find_first_not_of(' ');
    return line.code.starts_with(key.key + " =") && start != nowhere ? line.comment.substr(start) : "";
}

std::map<std::string, std::string> Comments::legend_above(const Node& table) {
    const std::vector<Line>& lines = lines_of(*table.file);
    const auto end = lines.begin() + std::clamp<std::ptrdiff_t>(table.line - 1, 0, std::ssize(lines));
    auto line = end;
    while (line != lines.begin() && (line - 1)->code.empty()) {
        --line;
    }
    std::map<std::string, std::string> meanings;
    std::vector<std::string> names;
    for (; line != end; ++line) {
        const std::string& text = line->comment;
        const std::size_t start = text.find_first_not_of(' ');
        const std::size_t gap = text.find("  ", start);
        const bool runs_on = start != nowhere && start > 4;
        if (!runs_on) {
            std::string head = gap == nowhere ? "" : text.substr(0, gap);
            std::erase(head, ',');
            names = words_of(head);
        }
        const std::size_t meaning = runs_on ? start : text.find_first_not_of(' ', gap);
        for (const std::string& name : meaning == nowhere ? std::vector<std::string>{} : names) {
            meanings[name] += (runs_on ? " " : "") + text.substr(meaning);
        }
    }
    return meanings;
}

}  // namespace gwimun::content
