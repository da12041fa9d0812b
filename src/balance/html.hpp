#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace gwimun::balance {

/// Markup. It is made only by `html`, so whatever a mod or a file is called stays text.
class Html {
public:
    class Piece;

    Html() = default;
    /// Replaces each `{}` in a literal with the next piece.
    Html(const char* pattern, std::initializer_list<Piece> pieces);

    Html& operator+=(const Html& more) {
        markup_ += more.markup_;
        return *this;
    }
    bool empty() const { return markup_.empty(); }
    const std::string& markup() const { return markup_; }

private:
    std::string markup_;
};

/// Text, which is escaped; a number, to a tenth; or more markup.
class Html::Piece {
public:
    Piece(std::string_view text);
    Piece(double number);
    Piece(const Html& more) : markup_(more.markup_) {}

private:
    friend class Html;
    std::string markup_;
};

template <class... Pieces>
Html html(const char* pattern, const Pieces&... pieces) {
    return Html(pattern, {Html::Piece(pieces)...});
}

std::string base64(std::string_view bytes);

}  // namespace gwimun::balance
