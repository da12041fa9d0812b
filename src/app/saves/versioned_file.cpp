#include "app/saves/versioned_file.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "core/files.hpp"

namespace gwimun::app {
namespace {

using Json = nlohmann::json;

}  // namespace

VersionedFile::VersionedFile(const std::filesystem::path& folder, std::string name, int version, std::size_t most_bytes)
    : name_(std::move(name)),
      path_(folder.empty() ? folder : folder / (name_ + ".json")),
      version_(version),
      most_bytes_(most_bytes) {}

void VersionedFile::read_with(const std::function<void(const Json&)>& parse) {
    std::error_code ignored;
    if (!std::filesystem::exists(path_, ignored)) {
        return;
    }
    bool newer = false;
    try {
        const Json json = Json::parse(read_file(path_, most_bytes_), nullptr, false);
        if (!json.is_object()) {
            throw std::runtime_error("is not a JSON object");
        }
        const double version =
            json.contains("version") && json.at("version").is_number() ? json.at("version").get<double>() : 0;
        newer = version > version_;
        if (newer) {
            throw std::runtime_error("version: a newer Gwimun wrote this file");
        }
        if (version < 1 || version != std::floor(version)) {
            throw std::runtime_error("version: must be from 1 to " + std::to_string(version_));
        }
        parse(json);
    } catch (const std::exception& error) {
        const std::string cause = error.what();
        problem_ = cause.starts_with(path_.string()) ? cause : path_.string() + ": " + cause;
        found_ = newer ? Found::newer : Found::damaged;
    }
}

bool VersionedFile::store(Json object) {
    if (path_.empty()) {
        problem_ = "There is no folder for this user's " + name_ + ". Name one with --user-dir.";
    }
    if (path_.empty() || found_ == Found::newer) {
        return false;
    }
    object["version"] = version_;
    try {
        const std::string text = object.dump(2) + "\n";
        if (text.size() > most_bytes_) {  // It could not be read back.
            throw std::runtime_error(path_.string() + ": would be larger than " + std::to_string(most_bytes_) +
                                     " bytes, so it is left as it is");
        }
        std::filesystem::create_directories(std::filesystem::absolute(path_).parent_path());
        if (found_ == Found::damaged) {
            set_aside(path_);
            found_ = Found::sound;
        }
        write_file(path_, text);
        problem_.clear();
    } catch (const std::exception& error) {
        problem_ = error.what();
    }
    return problem_.empty();
}

}  // namespace gwimun::app
