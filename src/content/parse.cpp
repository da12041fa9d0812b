// The only file that sees toml++, which is slow to compile.
#include "content/parse.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

#include "content/toml_text.hpp"
#include "core/error.hpp"
#include "core/files.hpp"

namespace gwimun::content {
namespace {

Node convert(const toml::node& source, const Node& origin, int depth) {
    Node node;
    node.file = origin.file;
    node.layer = origin.layer;
    node.line = static_cast<int>(source.source().begin.line);
    if (depth > most_depth) {
        throw BadInput(fmt::format("{}:{}: syntax: is nested more than {} deep", *node.file, node.line, most_depth));
    }
    if (const auto* table = source.as_table()) {
        for (const auto& [key, value] : *table) {
            node.children.push_back(convert(value, origin, depth + 1));
            node.children.back().key = key.str();
        }
    } else if (const auto* list = source.as_array()) {
        node.kind = Node::Kind::list;
        for (const toml::node& value : *list) {
            node.children.push_back(convert(value, origin, depth + 1));
        }
    } else if (const auto* whole = source.as_integer()) {
        node.kind = Node::Kind::number;
        node.number = static_cast<double>(whole->get());
    } else if (const auto* number = source.as_floating_point()) {
        node.kind = Node::Kind::number;
        node.number = number->get();
    } else if (const auto* text = source.as_string()) {
        node.kind = Node::Kind::text;
        node.text = text->get();
    } else if (const auto* flag = source.as_boolean()) {
        node.kind = Node::Kind::flag;
        node.flag = flag->get();
    } else {
        node.kind = Node::Kind::date;
    }
    return node;
}

/// toml++ stops at the first error, so each faulty statement is set aside and the file is parsed again.
Node parse_text(std::string text, const Node& origin, std::vector<SyntaxError>& errors) {
    constexpr std::size_t most_errors = 20;
    const std::size_t passes = std::clamp<std::size_t>(2 * most_file_bytes / (text.size() + 1), 1, most_errors);
    std::size_t last_line = 0;
    for (std::size_t pass = 0; pass < passes; ++pass) {
        refuse_deep_nesting(text, *origin.file);
        try {
            return convert(toml::parse(text), origin, 0);
        } catch (const toml::parse_error& error) {
            const std::size_t line = std::max<std::size_t>(1, error.source().begin.line);
            const Statement statement = statement_at(text, line);
            const bool again = statement.first_line == last_line;  // Its key is at fault, not its value.
            if (!again) {
                const std::string what = statement.hint.empty() ? std::string(error.description()) : statement.hint;
                const std::string key = statement.path.empty() ? "syntax" : printable(statement.path);
                errors.push_back({fmt::format("{}:{}: ", *origin.file, statement.first_line),
                                  fmt::format("{}:{}: {}: {}", *origin.file, line, key, printable(what, 400))});
            }
            if (!statement.stands_alone) {
                break;
            }
            set_aside(text, statement, !again);
            last_line = statement.first_line;
        }
    }
    return origin;
}

}  // namespace

Node parse_around_errors(const std::filesystem::path& path, int layer, std::vector<SyntaxError>& errors) {
    Node origin;
    origin.file = std::make_shared<const std::string>(path.string());
    origin.layer = layer;
    try {
        return parse_text(decoded(read_file(path, most_file_bytes), *origin.file), origin, errors);
    } catch (const BadInput& error) {
        errors.push_back({*origin.file + ": ", error.what()});
        return origin;
    }
}

std::string to_lines(const std::vector<SyntaxError>& errors) {
    std::string lines;
    for (const SyntaxError& error : errors) {
        lines += (lines.empty() ? "" : "\n") + error.message;
    }
    return lines;
}

Node parse_file(const std::filesystem::path& path, int layer) {
    std::vector<SyntaxError> errors;
    Node root = parse_around_errors(path, layer, errors);
    if (!errors.empty()) {
        throw BadInput(to_lines(errors));
    }
    return root;
}

}  // namespace gwimun::content
