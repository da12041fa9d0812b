#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>

namespace gwimun::app {

/// A versioned JSON file in the user's folder. One that cannot be read is never lost.
class VersionedFile {
public:
    /// What went wrong with the last load or save; empty if nothing did.
    const std::string& problem() const { return problem_; }
    bool unreadable() const { return found_ != Found::sound; }

protected:
    /// The file is NAME.json. With an empty `folder`, nothing is loaded or saved.
    VersionedFile(const std::filesystem::path& folder, std::string name, int version, std::size_t most_bytes = 16'384);

    /// Gives `parse` the object, if there is one of this version or an older. It throws if the object is damaged.
    void read_with(const std::function<void(const nlohmann::json&)>& parse);
    /// A damaged file is first set aside as NAME.damaged-N.json, and a newer one is left alone.
    /// Returns whether it saved.
    bool store(nlohmann::json object);

private:
    enum class Found : std::uint8_t { sound, damaged, newer };

    std::string name_;
    std::filesystem::path path_;
    int version_;
    std::size_t most_bytes_;
    std::string problem_;
    Found found_ = Found::sound;
};

}  // namespace gwimun::app
