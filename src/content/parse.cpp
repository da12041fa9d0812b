// The only file that sees toml++, which is slow to compile.
#include <fmt/core.h>
#include <toml++/toml.h>

#include "content/node.hpp"
#include "core/error.hpp"
#include "core/files.hpp"

namespace gwimun::content {
namespace {

void append_utf8(std::string& text, char32_t letter) {
    const auto put = [&](char32_t byte) { text.push_back(static_cast<char>(byte)); };
    if (letter < 0x80) {
        put(letter);
        return;
    }
    const unsigned tails = 1U + (letter >= 0x800 ? 1U : 0U) + (letter >= 0x10000 ? 1U : 0U);
    put((0xFF80U >> tails) | (letter >> (6 * tails)));
    for (unsigned tail = tails; tail-- > 0;) {
        put(0x80U | ((letter >> (6 * tail)) & 0x3FU));
    }
}

/// Notepad's "Unicode" is UTF-16.
std::string as_utf8(std::string bytes) {
    const bool big_endian = bytes.starts_with("\xFE\xFF");
    if (!big_endian && !bytes.starts_with("\xFF\xFE")) {
        return bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(3) : bytes;
    }
    const auto unit_at = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        char32_t letter = unit_at(at);
        if (letter >= 0xD800 && letter < 0xDC00 && at + 3 < bytes.size()) {
            at += 2;
            letter = 0x10000 + ((letter - 0xD800) << 10U) + (unit_at(at) & 0x3FFU);
        }
        append_utf8(text, letter);
    }
    return text;
}

/// toml++ 3.3 overflows the stack on long dotted keys, so those are refused before it sees them. A key cannot span
/// lines, but keys on several lines can nest, so all lines draw on one allowance for the dots beyond their own.
void refuse_deep_keys(std::string_view text, const std::string& file) {
    int allowance = 512;
    int line = 1;
    int dots = 0;
    char last = 0;
    for (const char letter : text) {
        if (letter == '\n') {
            ++line;
            dots = 0;
        } else if (letter == '.' && last != '.' && ++dots > most_depth && --allowance < 0) {
            throw BadInput(fmt::format("{}:{}: syntax: has too many dots; break up the long lines", file, line));
        }
        last = letter;
    }
}

/// What stands before the `=` of a line, to name the key in a syntax error.
std::string key_on_line(std::string_view text, std::size_t line) {
    for (; line > 1 && text.find('\n') != std::string_view::npos; --line) {
        text.remove_prefix(text.find('\n') + 1);
    }
    text = text.substr(0, text.find_first_of("\r\n"));
    const std::size_t first = text.find_first_not_of(" \t");
    const std::size_t end = text.find_first_of(" \t=", first);
    const bool is_key = text.find('=') != std::string_view::npos && end > first && end - first <= 80;
    return is_key ? std::string(text.substr(first, end - first)) : "syntax";
}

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

}  // namespace

Node parse_file(const std::filesystem::path& path, int layer) {
    Node origin;
    origin.file = std::make_shared<const std::string>(path.string());
    origin.layer = layer;
    const std::string text = as_utf8(read_file(path, most_file_bytes));
    refuse_deep_keys(text, *origin.file);
    try {
        return convert(toml::parse(text), origin, 0);
    } catch (const toml::parse_error& error) {
        const std::size_t line = error.source().begin.line;
        throw BadInput(fmt::format("{}:{}: {}: {}", *origin.file, line, key_on_line(text, line), error.description()));
    }
}

}  // namespace gwimun::content
