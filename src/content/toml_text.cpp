#include "content/toml_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "content/node.hpp"
#include "core/error.hpp"

namespace gwimun::content {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_tail(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

[[noreturn]] void refuse_at(std::string_view text, std::size_t at, const std::string& file, const std::string& what) {
    throw BadInput(fmt::format("{}:{}: {}", file, 1 + std::ranges::count(text.substr(0, at), '\n'), what));
}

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

/// Notepad's "Unicode".
std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& file) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t at = 2; at < bytes.size(); at += 2) {
        char32_t letter = at + 1 < bytes.size() ? unit_at(at) : 0xDC00;
        if (letter >> 10U == 0x36 && at + 3 < bytes.size() && unit_at(at + 2) >> 10U == 0x37) {
            at += 2;
            letter = 0x10000 + ((letter - 0xD800) << 10U) + (unit_at(at) & 0x3FFU);
        }
        if (letter >= 0xD800 && letter < 0xE000) {
            refuse_at(text, text.size(), file, "encoding: is UTF-16 with half a character here; it may be cut off");
        }
        append_utf8(text, letter);
    }
    return text;
}

/// toml++ finds these too, but a block at a time, and so on the wrong line.
std::size_t first_invalid_utf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto lead = static_cast<unsigned char>(text[at]);
        if (lead < 0x80) {
            continue;
        }
        const std::size_t tails = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
        const std::string_view bytes = text.substr(at, tails + 1);
        char32_t letter = lead & (0x3FU >> tails);
        for (const char tail : bytes.substr(1)) {
            letter = letter << 6U | (static_cast<unsigned char>(tail) & 0x3FU);
        }
        std::string proper;
        append_utf8(proper, letter);
        if (proper != bytes || letter > 0x10FFFF || (letter >= 0xD800 && letter < 0xE000)) {
            return at;
        }
        at += tails;
    }
    return nowhere;
}

/// Where the string that opens at `open` has its last quote, or `nowhere`.
std::size_t closing_quote(std::string_view text, std::size_t open) {
    const char quote = text[open];
    const std::string triple(3, quote);
    const bool multiline = text.substr(open).starts_with(triple);
    for (std::size_t at = open + (multiline ? 3 : 1); at < text.size() && (multiline || text[at] != '\n'); ++at) {
        if (quote == '"' && text[at] == '\\' && !text.substr(at + 1).starts_with('\n')) {
            ++at;
        } else if (multiline && text.substr(at).starts_with(triple)) {
            const std::string_view run = text.substr(at, 5);  // Two quotes may come just before the three.
            return at + std::min(run.find_first_not_of(quote), run.size()) - 1;
        } else if (!multiline && text[at] == quote) {
            return at;
        }
    }
    return nowhere;
}

int nesting_change(char letter) {
    if (letter == '[' || letter == '{') {
        return 1;
    }
    return letter == ']' || letter == '}' ? -1 : 0;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

std::string hint_for_characters(std::string_view code) {
    struct Impostors {
        std::array<std::string_view, 4> characters;
        const char* hint;
    };
    constexpr const char* hidden = "has an invisible or wide space, as pasted text may; type the line again";
    constexpr std::array<Impostors, 5> all{{
        {{"“", "”", "‘", "’"}, "has curly quotes; type straight ones (\")"},
        {{"\u00A0", "\u3000", "\u202F", "\u2009"}, hidden},
        {{"\u200B", "\uFEFF", "\u200E", "\u2060"}, hidden},
        {{"\u2212", "\u2013", "\u2014", "\u2011"}, "has a dash where a minus (-) belongs"},
        {{"\xEF\xBC", "\xEF\xBD", "\u3001", "\u3002"},
         "has full-width characters; type them in half-width (English) mode"},
    }};
    for (const Impostors& impostors : all) {
        if (std::ranges::any_of(impostors.characters,
                                [&](std::string_view one) { return code.find(one) != nowhere; })) {
            return impostors.hint;
        }
    }
    return code.find('\r') == nowhere ? "" : "has a carriage return with no line feed; save it with LF or CRLF endings";
}

bool only(std::string_view text, std::string_view letters) { return text.find_first_not_of(letters) == nowhere; }

std::string hint_for_value(std::string_view value) {
    std::string lower(value);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    if (value.empty()) {
        return "has no value; a # begins a comment, so a colour needs quotes, as in \"#ffb060\"";
    }
    if (lower == "true" || lower == "false" || lower == "yes" || lower == "no" || lower == "on" || lower == "off") {
        return lower == value && lower.size() > 3 ? "" : "must be true or false, in small letters";
    }
    if (lower == "nan" || lower == "inf" || lower == "infinity") {
        return "must be an ordinary number";
    }
    if (only(lower, "abcdefghijklmnopqrstuvwxyz_")) {
        return fmt::format("text needs quotes, as in \"{}\"", value);
    }
    if (!only(value.substr(0, 1), "0123456789.-+")) {
        return "";
    }
    if (value.find(',') != nowhere && only(value, "0123456789.,-+ ")) {
        return "has a comma; write 1600 or 1.5, or a list as [1, 2]";
    }
    const std::string_view digits = value.substr(only(value.substr(0, 1), "-+") ? 1 : 0);
    const bool padded = digits.size() > 1 && digits[0] == '0' && digits[1] != '.';
    const bool plain = only(digits, "0123456789._e-+") && !digits.starts_with('.') && !digits.ends_with('.') && !padded;
    return plain ? "" : "must be a bare number such as 1600 or 0.5, with no unit, % or extra zero in front";
}

/// `line` is masked.
std::string hint_for(std::string_view line, bool begins_statement) {
    const std::string_view code = trimmed(line.substr(0, line.find('#')));
    if (std::string hint = hint_for_characters(code); !hint.empty()) {
        return hint;
    }
    if (code.find("//") != nowhere || code.find(';') != nowhere) {
        return "a comment begins with #, and nothing ends a line";
    }
    if (!begins_statement || only(code, "_") || code.starts_with('[')) {
        return "";
    }
    const std::size_t equals = code.find('=');
    return equals == nowhere ? "must be key = value, a [table] or a # comment"
                             : hint_for_value(trimmed(code.substr(equals + 1)));
}

}  // namespace

std::string decoded(std::string bytes, const std::string& file) {
    if (bytes.starts_with("\xFE\xFF") || bytes.starts_with("\xFF\xFE")) {
        bytes = from_utf16(bytes, bytes[0] == '\xFE', file);
    } else if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    if (const std::size_t at = bytes.find('\0'); at != nowhere) {
        refuse_at(bytes, at, file, "encoding: is not plain text, or is UTF-32 or unmarked UTF-16; save it as UTF-8");
    }
    if (const std::size_t at = first_invalid_utf8(bytes); at != nowhere) {
        refuse_at(bytes, at, file,
                  "encoding: is not UTF-8, but perhaps CP949 or another \"ANSI\" code page; save it as UTF-8");
    }
    return bytes;
}

std::string printable(std::string_view text, std::size_t most_bytes) {
    std::string shown(text.substr(0, most_bytes));
    while (!shown.empty() && shown.size() < text.size() && is_tail(text[shown.size()])) {
        shown.pop_back();
    }
    std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, '?');
    return shown.size() < text.size() ? shown + "..." : shown;
}

std::string masked(std::string_view text) {
    std::string mask(text);
    const auto cover = [&](std::size_t from, std::size_t to, char with) {
        std::replace_if(&mask[from], &mask[to], [](char letter) { return letter != '\n'; }, with);
    };
    for (std::size_t at = text.find_first_of("#\"'"); at != nowhere; at = text.find_first_of("#\"'", at + 1)) {
        const std::size_t close = text[at] == '#' ? nowhere : closing_quote(text, at);
        const std::size_t end = close == nowhere ? std::min(text.find('\n', at), text.size()) : close;
        if (text[at] == '#' || close != nowhere) {  // One left open is seen as it is, for what may have closed it.
            cover(at + 1, end, text[at] == '#' ? ' ' : '_');
        }
        at = end;
    }
    return mask;
}

void refuse_deep_nesting(std::string_view text, const std::string& file) {
    const std::string mask = masked(text);
    int brackets = 0;
    int dots = 0;
    for (std::size_t at = 0; at < mask.size(); ++at) {
        const char letter = mask[at];
        brackets = std::max(0, brackets + nesting_change(letter));
        dots = letter == '\n' || letter == ',' || letter == '=' ? 0 : dots + (letter == '.' ? 1 : 0);
        if (brackets > most_depth || dots > most_depth) {
            refuse_at(text, at, file, fmt::format("syntax: is nested more than {} deep", most_depth));
        }
    }
}

Statement statement_at(std::string_view text, std::size_t line) {
    const std::string mask = masked(text);
    Statement statement;
    std::string_view heading;
    std::string_view code;
    int depth = 0;
    for (std::size_t begin = 0, number = 1; begin < mask.size() && (number <= line || depth > 0); ++number) {
        statement.end = std::min(mask.find('\n', begin), mask.size());
        const std::string_view row = std::string_view(mask).substr(begin, statement.end - begin);
        if (depth == 0) {
            statement.begin = begin;
            statement.first_line = number;
            code = row;
            if (const std::size_t name = row.find_first_not_of("[ \t");
                trimmed(row).starts_with('[') && name != nowhere) {
                heading = trimmed(text.substr(begin + name, std::min(row.find(']', name), row.size()) - name));
            }
        }
        if (number == line) {
            statement.hint = hint_for(row, depth == 0);
        }
        for (const char letter : row) {
            depth = std::max(0, depth + nesting_change(letter));
        }
        begin = statement.end + 1;
    }
    const bool is_heading = trimmed(code).starts_with('[');
    if (const std::size_t equals = code.find('='); equals != nowhere && !is_heading) {
        statement.key = trimmed(text.substr(statement.begin, equals));
    }
    statement.path =
        heading.empty() || statement.key.empty() ? statement.key : fmt::format("{}.{}", heading, statement.key);
    const bool in_long_string = text.find(R"(""")") < statement.end || text.find("'''") < statement.end;
    statement.stands_alone =
        depth == 0 && !is_heading && !in_long_string && (!statement.key.empty() || code.find(']') == nowhere);
    return statement;
}

void set_aside(std::string& text, const Statement& statement, bool keep_key) {
    const std::size_t length = statement.end - statement.begin;
    const auto breaks = std::ranges::count(std::string_view(text).substr(statement.begin, length), '\n');
    const std::string stand_in = keep_key && !statement.key.empty() ? statement.key + " = 00:00:00" : "";
    text.replace(statement.begin, length, stand_in + std::string(static_cast<std::size_t>(breaks), '\n'));
}

}  // namespace gwimun::content
