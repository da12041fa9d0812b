#include "core/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "core/error.hpp"

namespace gwimun {
namespace fs = std::filesystem;
namespace {

/// Or after a power cut the new name could be on the disk, and the bytes not.
void flush_to_disk(const fs::path& path) {
#ifdef _WIN32
    const int file = _wopen(path.c_str(), O_WRONLY);
    const auto flush = _commit;
#else
    const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    const auto flush = fsync;
#endif
    if (file >= 0) {
        flush(file);
        close(file);
    }
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        throw BadInput(path.string() + ": is a folder, not a file");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw BadInput(path.string() + ": cannot be read: " + std::strerror(errno));
    }
    // Read in pieces, since a pipe has no size to ask for.
    std::string bytes;
    std::array<char, 16384> piece{};
    while (file.read(piece.data(), piece.size()) || file.gcount() > 0) {
        bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > most_bytes) {
            throw BadInput(path.string() + ": is larger than the limit of " + std::to_string(most_bytes) + " bytes");
        }
    }
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
    // A rename would replace a link, pipe or device itself, so those are written through.
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(path, ignored);
    const bool replace = !fs::exists(status) || fs::is_regular_file(status);
    const fs::path target = replace ? fs::path(path).concat(".part") : path;
    std::ofstream file(target, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file) {
        const std::string cause = std::strerror(errno);
        if (replace) {
            fs::remove(target, ignored);
        }
        throw std::runtime_error(path.string() + ": cannot be written: " + cause);
    }
    if (replace) {
        flush_to_disk(target);
        fs::rename(target, path);
    }
}

void set_aside(const fs::path& path) {
    fs::path aside = path;
    for (int number = 1; fs::exists(aside); ++number) {
        aside =
            fs::path(path).replace_extension(".damaged-" + std::to_string(number)).concat(path.extension().native());
    }
    if (aside != path) {
        fs::rename(path, aside);
    }
}

bool is_awaited(const fs::path& path) {
    constexpr std::string_view marker = "awaited\n";
    std::error_code ignored;
    return fs::file_size(path, ignored) == marker.size() && read_file(path, marker.size()) == marker;
}

}  // namespace gwimun
