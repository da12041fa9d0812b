#include "core/files.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "core/error.hpp"

namespace gwimun {
namespace fs = std::filesystem;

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
        fs::rename(target, path);
    }
}

}  // namespace gwimun
