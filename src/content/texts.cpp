#include "content/texts.hpp"

#include <set>
#include <stdexcept>

#include "content/reader.hpp"

namespace gwimun::content {
namespace {

std::set<std::string> blanks_in(std::string_view text) {
    std::set<std::string> blanks;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        if (const std::size_t close = text.find('}', open); close != std::string_view::npos) {
            blanks.emplace(text.substr(open, close - open));
        }
    }
    return blanks;
}

void read_section(const Value& english, const Value& korean, const std::string& section, Texts& texts) {
    constexpr std::size_t most_keys = 1000;
    for (const Value& source : english.entries(0, most_keys)) {
        if (!korean.has(source.key())) {
            source.reject("has no Korean text; give the same key under text.ko, or mend its spelling");
            continue;
        }
        const Value translation = korean[source.key()];
        const std::string key = section + "." + source.key();
        if (source.is_table()) {
            read_section(source, translation, key, texts);
            continue;
        }
        if (blanks_in(source.text()) != blanks_in(translation.text())) {
            translation.reject_with(source, "must have the same {blanks} in both languages");
        }
        texts.languages[0].by_key[key] = source.text();
        texts.languages[1].by_key[key] = translation.text();
    }
}

}  // namespace

const std::string& Phrases::operator[](std::string_view key) const {
    const auto found = by_key.find(key);
    if (found == by_key.end()) {
        throw std::runtime_error("the data has no text named " + std::string(key));
    }
    return found->second;
}

std::string Phrases::fill(std::string_view key, std::initializer_list<Blank> blanks) const {
    std::string_view rest = (*this)[key];
    std::string filled;
    while (!rest.empty()) {
        const auto blank = std::ranges::find_if(
            blanks, [&](const Blank& candidate) { return rest.starts_with("{" + std::string(candidate.first) + "}"); });
        filled += blank == blanks.end() ? rest.substr(0, 1) : blank->second;
        rest.remove_prefix(blank == blanks.end() ? 1 : blank->first.size() + 2);
    }
    return filled;
}

Texts read_texts(const Value& text) {
    Texts texts;
    for (const Value& section : text["en"].entries(1, 256)) {
        if (text["ko"].has(section.key())) {
            read_section(section, text["ko"][section.key()], section.key(), texts);
        } else {
            section.reject("has no Korean table; give the same one under text.ko, or mend its spelling");
        }
    }
    return texts;
}

}  // namespace gwimun::content
