#pragma once

#include <array>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

namespace gwimun::content {

enum class Language : std::uint8_t { english, korean };
inline constexpr std::array language_codes{"en", "ko"};

constexpr Language other_than(Language language) {
    return language == Language::korean ? Language::english : Language::korean;
}

/// Every text in one language, by dotted key.
class Phrases {
public:
    using Blank = std::pair<std::string_view, std::string>;

    const std::string& operator[](std::string_view key) const;
    /// Replaces each `{name}`. What is filled in is not searched again, so it stays text.
    std::string fill(std::string_view key, std::initializer_list<Blank> blanks) const;

    std::map<std::string, std::string, std::less<>> by_key;
};

struct Texts {
    std::array<Phrases, language_codes.size()> languages;

    const Phrases& in(Language language) const { return languages.at(static_cast<std::size_t>(language)); }
};

class Value;
/// Requires both languages to have the same keys, with the same blanks.
Texts read_texts(const Value& text);

}  // namespace gwimun::content
