// Keeps the README true to the examples that are compiled, and to the library's lists.

#include <filesystem>
#include <fstream>
#include <string>

#include <gtest/gtest.h>

#include <feel/doctor.hpp>
#include <feel/genre.hpp>

namespace feel {
namespace {

/// With no indentation, so that a snippet may come from inside a function.
std::string read_flush_left(const std::filesystem::path& path) {
    std::ifstream file(path);
    std::string text;
    for (std::string line; std::getline(file, line);) {
        text.append(line.erase(0, line.find_first_not_of(' '))).append("\n");
    }
    return text;
}

TEST(FeelReadme, EverySnippetIsFromACompiledExample) {
    std::string examples;
    for (const auto& entry : std::filesystem::directory_iterator("../example")) {
        examples += read_flush_left(entry.path());
    }
    const std::string readme = read_flush_left("../README.md");
    for (const std::string fence : {"```cpp\n", "```cmake\n"}) {
        ASSERT_NE(readme.find(fence), std::string::npos);
        for (std::size_t at = readme.find(fence); at != std::string::npos; at = readme.find(fence, at)) {
            at += fence.size();
            const std::string snippet = readme.substr(at, readme.find("```", at) - at);
            EXPECT_NE(examples.find(snippet), std::string::npos) << snippet;
        }
    }
}

template <typename Enum, typename Id>
void expect_rows(std::size_t count, Id id) {
    const std::string readme = read_flush_left("../README.md");
    for (std::size_t index = 0; index < count; ++index) {
        const std::string row = std::string("\n| `").append(id(static_cast<Enum>(index))).append("` |");
        EXPECT_NE(readme.find(row), std::string::npos) << row;
    }
}

TEST(FeelReadme, HasARowForEveryEffectGenreAndSymptom) {
    expect_rows<Effect>(effect_count, [](Effect effect) { return id_of(effect); });
    expect_rows<Genre>(genre_count, [](Genre genre) { return id_of(genre); });
    expect_rows<Symptom>(symptom_count, [](Symptom symptom) { return advice_for(symptom).id; });
}

}  // namespace
}  // namespace feel
