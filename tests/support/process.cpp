#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

#include "core/files.hpp"

namespace gwimun::test {
namespace fs = std::filesystem;
namespace {

int exit_code(int status) { return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status); }

}  // namespace

TempFolder::TempFolder() {
    std::string name = fs::temp_directory_path() / "귀문 시험 XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot make " + name);
    }
    path_ = name;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(const std::string& name, const std::string& text) const {
    fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    write_file(file, text);
    return file;
}

std::string TempFolder::read(const std::string& name) const {
    return has(name) ? read_file(path_ / name, std::size_t{1} << 28U) : "";
}

Process::Process(const TempFolder& folder, const Words& command) {
    Words words{"env",
                "--chdir=" + folder.path().string(),
                "--unset=DISPLAY",
                "--unset=WAYLAND_DISPLAY",
                "--unset=SDL_VIDEODRIVER",
                "--unset=LANGUAGE",
                "LANG=C.UTF-8",
                "SDL_AUDIODRIVER=absent",
                "DBUS_SESSION_BUS_ADDRESS=disabled:",
                "XDG_RUNTIME_DIR=" + streams_.path().string(),
                "XDG_DATA_HOME=" + (folder.path() / "home").string()};
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments;
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, streams_.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, streams_.write("err", "").c_str(), O_WRONLY, 0);
    const int error = posix_spawnp(&id_, "env", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::runtime_error("cannot start env");
    }
}

Process::~Process() {
    if (running()) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

bool Process::running() {
    if (int status = 0; !code_ && waitpid(id_, &status, WNOHANG) == id_) {
        code_ = exit_code(status);
    }
    return !code_;
}

Ended Process::wait() {
    if (int status = 0; !code_ && waitpid(id_, &status, 0) == id_) {
        code_ = exit_code(status);
    }
    return {code_.value_or(-1), out(), streams_.read("err")};
}

Ended Process::stop() {
    if (running()) {
        kill(id_, SIGTERM);
    }
    return wait();
}

fs::path game_folder() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

Words game_command(const Words& arguments, Words environment) {
    environment.push_back(game_folder() / "gwimun");
    environment.insert(environment.end(), arguments.begin(), arguments.end());
    return environment;
}

Ended run_game(const TempFolder& folder, const Words& arguments, const Words& environment) {
    return Process(folder, game_command(arguments, environment)).wait();
}

bool eventually(const std::function<bool()>& happened) {
    using Stopwatch = std::chrono::steady_clock;
    for (const auto limit = Stopwatch::now() + std::chrono::minutes(2); Stopwatch::now() < limit; usleep(20'000)) {
        if (happened()) {
            return true;
        }
    }
    return false;
}

}  // namespace gwimun::test
