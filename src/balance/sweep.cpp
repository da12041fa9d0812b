#include "balance/sweep.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstring>
#include <fstream>
#include <iostream>
#include <mutex>

#include "balance/runs_file.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/workers.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace gwimun::balance {
namespace {

namespace fs = std::filesystem;

constexpr const char* runs_name = "runs.jsonl";

#ifdef _WIN32
bool writes_to_terminal() { return false; }

struct FolderLock {
    explicit FolderLock(const fs::path& /*folder*/) {}
};
#else
bool writes_to_terminal() { return isatty(STDERR_FILENO) == 1; }

/// Keeps a second sweep out of a folder. The system lets go of it however the process ends.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder) : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
        // A network file system may have no locks, which is no reason to stop.
        if (flock(handle_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
            close(handle_);
            throw BadInput("--out " + folder.string() + ": another sweep is writing there; give each its own folder");
        }
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock() { close(handle_); }

private:
    int handle_;
};
#endif

/// A bar that redraws itself on a terminal. A log gets a line for each tenth.
class Progress {
public:
    Progress(std::size_t runs_kept, std::size_t runs_to_play) : kept_(runs_kept), to_play_(runs_to_play) { draw(); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { std::cerr << (terminal_ ? "\n" : ""); }

    void advance() {
        ++played_;
        if (terminal_ || played_ * 10 / to_play_ != (played_ - 1) * 10 / to_play_) {
            draw();
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    void draw() const {
        constexpr std::size_t width = 30;
        const std::size_t done = kept_ + played_;
        const std::size_t all = kept_ + to_play_;
        std::string line = fmt::format("[{:.<{}}] {:3}%  {} of {} runs", std::string(done * width / all, '#'), width,
                                       done * 100 / all, done, all);
        if (played_ > 0 && done < all) {
            const double each =
                std::chrono::duration<double>(Clock::now() - began_).count() / static_cast<double>(played_);
            const auto left = static_cast<long>(each * static_cast<double>(all - done));
            line += fmt::format(", {}:{:02} left", left / 60, left % 60);
        }
        std::cerr << (terminal_ ? "\r" + line + "\x1B[K" : line + "\n") << std::flush;
    }

    std::size_t kept_;
    std::size_t to_play_;
    std::size_t played_ = 0;
    bool terminal_ = writes_to_terminal();
    Clock::time_point began_ = Clock::now();
};

/// Shares out jobs that may throw. After the first that does, no more begin.
void on_threads(int threads, std::size_t count, const Workers::Job& job) {
    std::mutex mutex;
    std::exception_ptr failure;
    Workers(threads).run(count, [&](std::size_t number) {
        try {
            if (const std::scoped_lock lock(mutex); failure) {
                return;
            }
            job(number);
        } catch (...) {
            const std::scoped_lock lock(mutex);
            failure = failure ? failure : std::current_exception();
        }
    });
    if (failure) {
        std::rethrow_exception(failure);
    }
}

/// Adds the runs of some files. No fingerprint shows a change in the game's code, so one run of each is played again.
void take_in(Trials& trials, const std::vector<fs::path>& files, const Sweep& sweep) {
    std::vector<std::pair<fs::path, Run>> proofs;
    for (const fs::path& file : files) {
        StoredRuns stored = read_runs(file, sweep.conditions);
        if (stored.torn) {
            std::cerr << file.string() << ": its last line was cut short, and is left out.\n";
        }
        if (!stored.trials.empty()) {
            proofs.emplace_back(file, stored.trials.begin()->second.runs.front());
        }
        for (auto& [seed, trial] : stored.trials) {
            add_trial(trials, std::move(trial), file.string());
        }
    }
    on_threads(sweep.threads, proofs.size(), [&](std::size_t number) {
        const auto& [file, run] = proofs[number];
        if (hash_in(sweep.play(run.seed, sweep.conditions.bots.front(), false).summary) != run.hash) {
            throw BadInput(fmt::format("{}: was played by another build of the game: seed {} now ends differently",
                                       file.string(), run.seed));
        }
    });
}

std::vector<fs::path> files_of(const std::vector<fs::path>& shards) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::path& shard : shards) {
        files.push_back(fs::is_directory(shard, ignored) ? shard / runs_name : shard);
        if (!fs::is_regular_file(files.back(), ignored)) {
            throw BadInput(fmt::format("--merge {}: is neither a file of runs nor a folder that has {}", shard.string(),
                                       runs_name));
        }
    }
    return files;
}

void write_in_order(const fs::path& file, const Trials& trials) {
    std::string lines;
    for (const auto& [seed, trial] : trials) {
        lines.append(trial.line).push_back('\n');
    }
    write_file(file, lines);
}

void play_seeds(const Sweep& sweep, const std::vector<std::uint64_t>& seeds, Trials& trials) {
    const Conditions& conditions = sweep.conditions;
    const fs::path path = sweep.folder / runs_name;
    const std::size_t each = conditions.runs_per_seed();
    std::ofstream file(path, std::ios::binary | std::ios::app);
    Progress progress((static_cast<std::size_t>(*sweep.seeds) - seeds.size()) * each, seeds.size() * each);
    std::mutex mutex;
    std::map<std::uint64_t, std::vector<Run>> begun;
    on_threads(sweep.threads, seeds.size() * each, [&](std::size_t number) {
        const std::uint64_t seed = seeds[number / each];
        const std::size_t place = number % each;
        const std::string& bot = conditions.bots[place % conditions.bots.size()];
        const bool baseline = place >= conditions.bots.size();
        Run run = sweep.play(seed, bot, baseline);
        run.bot = bot;
        run.baseline = baseline;

        const std::scoped_lock lock(mutex);
        std::vector<Run>& runs = begun.try_emplace(seed, each).first->second;
        runs[place] = std::move(run);
        if (std::ranges::none_of(runs, [](const Run& other) { return other.summary.empty(); })) {
            const Trial& trial = trials[seed] = store(runs, conditions);
            begun.erase(seed);
            if (!(file << trial.line + "\n" << std::flush)) {
                throw std::runtime_error(path.string() + ": cannot be written: " + std::strerror(errno));
            }
        }
        progress.advance();
    });
}

}  // namespace

Trials run_sweep(const Sweep& sweep) {
    Trials trials;
    take_in(trials, files_of(sweep.shards), sweep);

    std::error_code error;
    fs::create_directories(sweep.folder, error);
    if (error) {
        throw BadInput("--out " + sweep.folder.string() + ": cannot be made a folder: " + error.message());
    }
    const FolderLock lock(sweep.folder);
    const fs::path file = sweep.folder / runs_name;
    try {
        if (!sweep.fresh && fs::exists(file, error)) {
            take_in(trials, {file}, sweep);
        }
    } catch (const BadInput& refusal) {
        throw BadInput(std::string(refusal.what()) + "\nChoose another --out, or add --fresh to discard those runs.");
    }

    std::vector<std::uint64_t> missing;
    const auto count = static_cast<std::uint64_t>(sweep.seeds.value_or(0));
    for (std::uint64_t offset = 0; offset < count; ++offset) {
        if (!trials.contains(sweep.first_seed + offset)) {
            missing.push_back(sweep.first_seed + offset);
        }
    }
    if (trials.empty() && missing.empty()) {
        throw BadInput("--merge: found no finished run");
    }
    if (trials.size() + missing.size() > most_seeds) {
        throw BadInput(
            fmt::format("--runs: with the {} seeds already played, passes the limit of {}", trials.size(), most_seeds));
    }
    if (missing.size() < count) {
        std::cerr << fmt::format("{} of the {} seeds have been played already.\n", count - missing.size(), count);
    }
    write_in_order(file, trials);
    if (!missing.empty()) {
        play_seeds(sweep, missing, trials);
        write_in_order(file, trials);
    }
    if (sweep.seeds) {
        std::erase_if(trials, [&](const auto& trial) { return trial.first - sweep.first_seed >= count; });
    }
    return trials;
}

}  // namespace gwimun::balance
