#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace gwimun::replay {

[[noreturn]] inline void damaged(const std::string& how) { throw BadInput("is damaged: " + how); }

/// Seven bits to a byte, lowest first.
inline void put_number(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        bytes.push_back(static_cast<char>(number | 0x80U));
    }
    bytes.push_back(static_cast<char>(number));
}

/// Numbers near zero stay short on both sides of it.
inline void put_signed(std::string& bytes, std::int64_t number) {
    const auto doubled = static_cast<std::uint64_t>(number) << 1U;
    put_number(bytes, number < 0 ? ~doubled : doubled);
}

inline void put_text(std::string& bytes, std::string_view text) {
    put_number(bytes, text.size());
    bytes += text;
}

/// Takes values off the front of bytes that nobody vouches for. Throws BadInput.
class Source {
public:
    explicit Source(std::string_view bytes) : rest_(bytes) {}

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const std::uint64_t byte = static_cast<unsigned char>(take(1).front());
            value |= (byte & 0x7FU) << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        damaged("a number is too long");
    }

    template <class Number>
    Number up_to(Number most, const char* what) {
        const std::uint64_t value = number();
        if (value > static_cast<std::uint64_t>(most)) {
            std::string cause = what;  // GCC 12 warns falsely about a chain of `+` here.
            cause.append(" is ").append(std::to_string(value)).append(", over the limit of ");
            damaged(cause.append(std::to_string(static_cast<std::uint64_t>(most))));
        }
        return static_cast<Number>(value);
    }

    std::int64_t signed_number() {
        const std::uint64_t folded = number();
        return static_cast<std::int64_t>((folded & 1U) != 0 ? ~(folded >> 1U) : folded >> 1U);
    }

    std::string_view text() { return take(number()); }

    std::string_view take(std::uint64_t count) {
        if (count > rest_.size()) {
            damaged("it is cut off");
        }
        const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(count));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::size_t left() const { return rest_.size(); }

    void expect_end() const {
        if (!rest_.empty()) {
            damaged("it goes on past its end");
        }
    }

private:
    std::string_view rest_;
};

}  // namespace gwimun::replay
