#include "platform/system.hpp"

#include <SDL.h>

#include <memory>

namespace gwimun::platform {
namespace {

template <class Type>
using Owned = std::unique_ptr<Type, decltype(&SDL_free)>;

std::filesystem::path take_path(char* text) {
    const Owned<char> owned(text, SDL_free);
    return owned ? std::filesystem::path(reinterpret_cast<const char8_t*>(text)) : std::filesystem::path();
}

}  // namespace

std::filesystem::path game_folder() { return take_path(SDL_GetBasePath()); }

std::filesystem::path user_folder() { return take_path(SDL_GetPrefPath("", "gwimun")); }

bool user_prefers_korean() {
    const Owned<SDL_Locale> locales(SDL_GetPreferredLocales(), SDL_free);
    return locales && locales->language != nullptr && SDL_strcmp(locales->language, "ko") == 0;
}

}  // namespace gwimun::platform
