#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gwimun::test {

using Words = std::vector<std::string>;

/// A folder that is removed with its contents. Its name has Hangul and spaces, so every test meets such a path.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    /// Returns the file's path.
    std::filesystem::path write(const std::string& name, const std::string& text) const;
    /// Empty if there is no such file.
    std::string read(const std::string& name) const;
    bool has(const std::string& name) const { return std::filesystem::exists(path_ / name); }

private:
    std::filesystem::path path_;
};

struct Ended {
    int code = 0;  ///< 128 plus the number of a signal that killed it.
    std::string out;
    std::string err;
};

/// A program that runs in `folder`, cut off from the user's display, sound device, language and settings.
class Process {
public:
    /// `command` may begin with NAME=VALUE words.
    Process(const TempFolder& folder, const Words& command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    bool running();
    std::string out() const { return streams_.read("out"); }
    Ended wait();
    /// Asks it to close, and waits.
    Ended stop();

private:
    TempFolder streams_;
    int id_ = 0;
    std::optional<int> code_;
};

/// Holds the gwimun executable, with its data, assets and fonts.
std::filesystem::path game_folder();

Words game_command(const Words& arguments, Words environment = {});
Ended run_game(const TempFolder& folder, const Words& arguments, const Words& environment = {});

/// Asks until the answer is yes. The limit is far off: it only keeps a broken test from hanging.
bool eventually(const std::function<bool()>& happened);

}  // namespace gwimun::test
