#pragma once

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "content/content.hpp"
#include "core/error.hpp"
#include "core/files.hpp"

namespace gwimun::test {

namespace fs = std::filesystem;

inline content::Content load(const std::vector<fs::path>& mods) {
    return content::read_content(content::merge_data("data", mods));
}

inline std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

class Mods : public testing::Test {
protected:
    void SetUp() override { fs::create_directories(folder); }
    void TearDown() override { fs::remove_all(folder); }

    fs::path write(std::string_view text, const char* name = "mod.toml") const {
        write_file(folder / name, text);
        return folder / name;
    }

    /// With the folder left out of each path.
    std::string errors_of(const std::vector<fs::path>& mods) const {
        std::string message;
        try {
            load(mods);
        } catch (const BadInput& error) {
            message = error.what();
        }
        const std::string prefix = folder.string() + "/";
        while (message.find(prefix) != std::string::npos) {
            message.erase(message.find(prefix), prefix.size());
        }
        return message;
    }

    std::string errors(std::string_view text) const { return errors_of({write(text)}); }
    std::string start_of_errors(std::string_view text, std::size_t bytes) const {
        return errors(text).substr(0, bytes);
    }
    int per_wave(std::string_view text) const { return load({write(text)}).bestiary.named.per_wave; }

    fs::path folder = fs::temp_directory_path() / fmt::format("귀문 mods {}", getpid());
};

}  // namespace gwimun::test
