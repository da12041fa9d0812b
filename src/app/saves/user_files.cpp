#include "app/saves/user_files.hpp"

#include "app/deeds/progress.hpp"

namespace gwimun::app {

UserFiles::UserFiles(const std::filesystem::path& folder, const Options& options, Context& context)
    : context_(context),
      settings_file_(folder),
      profile_file_(folder),
      settings_(settings_file_.load(context.settings)),
      profile_(profile_file_.load()),
      language_(settings_.language),
      difficulty_(profile_.difficulty) {
    settings_.language = options.language.value_or(language_);
    profile_.difficulty = options.difficulty.value_or(difficulty_);
    if (options.mode == "title") {
        preselect(profile_.choice, options);
    }
    context.settings = settings_;
    context.profile = profile_;
}

void UserFiles::explain_unreadable(const Complain& complain) const {
    if (settings_file_.unreadable()) {
        complain(settings_file_.problem(), "menu.settings_damaged");
    }
    if (profile_file_.unreadable()) {
        complain(profile_file_.problem(), "menu.profile_damaged");
    }
}

bool UserFiles::keep(const Complain& complain) {
    if (context_.profile != profile_) {
        difficulty_ = context_.profile.difficulty == profile_.difficulty ? difficulty_ : context_.profile.difficulty;
        profile_ = context_.profile;
        Profile stored = profile_;
        stored.difficulty = difficulty_;
        if (!profile_file_.save(stored)) {
            complain(profile_file_.problem(), "menu.profile_unsaved");
        }
    }
    if (context_.settings == settings_) {
        return false;
    }
    language_ = context_.settings.language == settings_.language ? language_ : context_.settings.language;
    settings_ = context_.settings;
    Settings stored = settings_;
    stored.language = language_;
    if (!settings_file_.save(stored)) {
        complain(settings_file_.problem(), "menu.settings_unsaved");
    }
    return true;
}

}  // namespace gwimun::app
