#include "balance/html.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstdint>
#include <stdexcept>

namespace gwimun::balance {

Html::Piece::Piece(std::string_view text) {
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (std::string_view("&<>\"'").find(letter) != std::string_view::npos) {
            markup_ += fmt::format("&#{};", code);
        } else {
            markup_ += code < ' ' && letter != '\n' ? ' ' : letter;
        }
    }
}

Html::Piece::Piece(double number) : markup_(fmt::format("{}", std::round(number * 10) / 10)) {}

Html::Html(const char* pattern, std::initializer_list<Piece> pieces) {
    std::string_view rest = pattern;
    for (const Piece& piece : pieces) {
        const std::size_t blank = rest.find("{}");
        if (blank == std::string_view::npos) {
            throw std::logic_error(std::string("too few blanks in ") + pattern);
        }
        markup_.append(rest.substr(0, blank)).append(piece.markup_);
        rest.remove_prefix(blank + 2);
    }
    markup_ += rest;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view group = bytes.substr(first, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63U] : '=';
        }
    }
    return text;
}

}  // namespace gwimun::balance
