#pragma once

#include <filesystem>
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

/// settings.json in the user's folder (docs/command-line.md).
class SettingsFile {
public:
    /// With an empty `folder`, nothing is loaded or saved.
    explicit SettingsFile(const std::filesystem::path& folder)
        : path_(folder.empty() ? folder : folder / "settings.json") {}

    /// A key that the file lacks keeps its value from `defaults`. A damaged or newer file gives `defaults` whole.
    Settings load(const Settings& defaults);
    /// A damaged file is first set aside as settings.damaged-N.json, and a newer one is left alone.
    /// Returns whether it saved.
    bool save(const Settings& settings);

    /// What went wrong with the last load or save; empty if nothing did.
    const std::string& problem() const { return problem_; }
    bool unreadable() const { return found_ != Found::sound; }

private:
    enum class Found : std::uint8_t { sound, damaged, newer };

    std::filesystem::path path_;
    std::string problem_;
    Found found_ = Found::sound;
};

}  // namespace gwimun::app
