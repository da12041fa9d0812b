#include "app/runs/replays.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <ctime>
#include <fstream>

#include "core/error.hpp"
#include "core/files.hpp"
#include "replay/format.hpp"

namespace gwimun::app {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view fleeting_prefix = "run-";
constexpr std::string_view pinned_prefix = "kept-";
constexpr std::string_view extension = ".gwr";

std::string name_for(std::string_view prefix, std::uint64_t number) {
    return fmt::format("{}{:06}{}", prefix, number, extension);
}

/// 0 unless the game gave the file this name. Files are numbered, since the clock may be put back.
std::uint64_t number_in(const fs::path& file, std::string_view prefix) {
    const std::string name = file.filename().string();
    std::uint64_t number = 0;
    std::from_chars(name.data() + std::min(prefix.size(), name.size()), name.data() + name.size(), number);
    return name == name_for(prefix, number) && number < 1'000'000'000'000 ? number : 0;
}

std::uint64_t number_in(const fs::path& file) {
    return number_in(file, fleeting_prefix) + number_in(file, pinned_prefix);
}

/// The highest number first.
std::vector<fs::path> replays_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == extension && entry.is_regular_file(ignored)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files, std::greater{}, [](const fs::path& file) { return std::pair(number_in(file), file); });
    return files;
}

}  // namespace

void Replays::shelve(const std::string& bytes) const {
    fs::create_directories(setup.folder);
    const std::vector<fs::path> older = replays_in(setup.folder);
    write_file(setup.folder / name_for(fleeting_prefix, older.empty() ? 1 : number_in(older.front()) + 1), bytes);
    std::size_t fleeting = 1;
    for (const fs::path& file : older) {
        if (number_in(file, fleeting_prefix) > 0 && ++fleeting > newest_replays_kept) {
            std::error_code ignored;
            fs::remove(file, ignored);
        }
    }
}

void Replays::store(replay::Replay replay) {
    // With no window there is no date, so that the same run gives the same file.
    replay.head.recorded_at = setup.folder.empty() ? 0 : std::time(nullptr);
    std::string bytes;
    try {
        bytes = replay::encode(replay);
        if (!setup.record.empty()) {
            write_file(setup.record, bytes);
        }
        record_problem_.clear();
    } catch (const std::exception& error) {
        fail(error.what());
    }
    try {
        if (!setup.folder.empty() && !bytes.empty() && replay.body.steps > 0) {
            shelve(bytes);
        }
    } catch (const std::exception& error) {
        problem_ = std::string("The replay was not saved: ") + error.what();
    }
}

void Replays::fail(const std::string& cause) {
    problem_ = "The replay was not saved: " + cause;
    record_problem_ = setup.record.empty() ? "" : cause;
}

void Replays::check() const {
    if (!record_problem_.empty()) {
        throw std::runtime_error("--record: " + record_problem_);
    }
}

Replays::Entry Replays::look_at(const fs::path& file) const {
    std::error_code ignored;
    const bool ours = fs::equivalent(file.parent_path(), setup.folder, ignored);
    Entry entry{.file = file,
                .fleeting = ours && number_in(file, fleeting_prefix) > 0,
                .pinned = ours && number_in(file, pinned_prefix) > 0};
    std::ifstream stream(file, std::ios::binary);
    std::string start(replay::head_reach, 0);
    stream.read(start.data(), static_cast<std::streamsize>(start.size()));
    start.resize(static_cast<std::size_t>(stream.gcount()));
    try {
        entry.head = replay::decode_head(start);
    } catch (const BadInput& error) {
        entry.problem = file.filename().string() + ": " + (stream.is_open() ? error.what() : "cannot be read");
    }
    return entry;
}

std::vector<Replays::Entry> Replays::list() const {
    std::vector<Entry> entries;
    for (const fs::path& file : replays_in(setup.folder)) {
        entries.push_back(look_at(file));
    }
    std::ranges::stable_sort(entries, std::greater{},
                             [](const Entry& entry) { return entry.head ? entry.head->recorded_at : -1; });
    return entries;
}

bool Replays::toggle_pin(Entry& entry) const {
    const fs::path renamed =
        setup.folder / name_for(entry.pinned ? fleeting_prefix : pinned_prefix, number_in(entry.file));
    std::error_code error;
    if (entry.pinned == entry.fleeting || fs::exists(renamed, error)) {
        return false;
    }
    fs::rename(entry.file, renamed, error);
    if (!error) {
        entry.file = renamed;
        std::swap(entry.pinned, entry.fleeting);
    }
    return !error;
}

}  // namespace gwimun::app
