#pragma once

#include "app/commands/options.hpp"
#include "app/screens/screen.hpp"

namespace gwimun::app {

/// Keeps the settings and the profile in their files. What a flag set for one launch is not stored.
class UserFiles {
public:
    /// It is given a problem, and the key of what to tell the player.
    using Complain = std::function<void(const std::string&, const char*)>;

    /// Loads both into `context`, whose settings are the defaults.
    UserFiles(const std::filesystem::path& folder, const Options& options, Context& context);

    void explain_unreadable(const Complain& complain) const;
    /// Stores whatever has changed since the last call. Returns whether the settings have.
    bool keep(const Complain& complain);

private:
    Context& context_;
    SettingsFile settings_file_;
    ProfileFile profile_file_;
    Settings settings_;  ///< These two are as last seen.
    Profile profile_;
    content::Language language_;  ///< And these as the player last chose them.
    content::Difficulty difficulty_;
};

}  // namespace gwimun::app
