#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "content/texts.hpp"
#include "view/preferences.hpp"

namespace gwimun::app {

struct Settings {
    content::Language language = content::Language::english;
    float effects_volume = 0.8F;
    float music_volume = 0.7F;
    bool manual_aim = false;
    bool fullscreen = false;
    view::Preferences view;
    friend bool operator==(const Settings&, const Settings&) = default;
};

/// settings.json in the user's folder (docs/playing.md).
class SettingsFile {
public:
    explicit SettingsFile(const std::filesystem::path& folder) : path_(folder / "settings.json") {}

    /// A key that the file lacks keeps its value from `defaults`. A damaged or newer file gives `defaults` whole.
    Settings load(const Settings& defaults);
    /// Leaves alone a file that could not be read. Returns whether it saved.
    bool save(const Settings& settings);

    /// What went wrong with the last load or save; empty if nothing did.
    const std::string& problem() const { return problem_; }
    bool unreadable() const { return unreadable_; }

private:
    std::filesystem::path path_;
    std::string problem_;
    bool unreadable_ = false;
};

}  // namespace gwimun::app
