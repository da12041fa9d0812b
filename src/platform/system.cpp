#include "platform/system.hpp"

#include <SDL.h>

#ifdef _WIN32
#include <windows.h>
#endif

#include <cstdio>
#include <memory>

#include "core/paths.hpp"

namespace gwimun::platform {
namespace {

template <class Type>
using Owned = std::unique_ptr<Type, decltype(&SDL_free)>;

std::filesystem::path take_path(char* text) {
    const Owned<char> owned(text, SDL_free);
    return owned ? path_from(text) : std::filesystem::path();
}

#ifdef _WIN32
bool leads_nowhere(DWORD stream) { return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN; }
bool errors_go_unseen() { return leads_nowhere(STD_ERROR_HANDLE); }
#else
bool errors_go_unseen() { return SDL_getenv("GWIMUN_DIALOGS") != nullptr; }  // The menu entry sets it.
#endif

}  // namespace

std::filesystem::path game_folder() {
    const std::filesystem::path own = take_path(SDL_GetBasePath());
    const std::filesystem::path shared = (own / "../share/gwimun").lexically_normal();
    std::error_code ignored;
    return !exists(own / "data", ignored) && exists(shared, ignored) ? shared : own;
}

std::filesystem::path user_folder() { return take_path(SDL_GetPrefPath("", "gwimun")); }

bool user_prefers_korean() {
    const Owned<SDL_Locale> locales(SDL_GetPreferredLocales(), SDL_free);
    return locales && locales->language != nullptr && SDL_strcmp(locales->language, "ko") == 0;
}

void join_console() {
#ifdef _WIN32
    const bool no_output = leads_nowhere(STD_OUTPUT_HANDLE);
    const bool no_errors = leads_nowhere(STD_ERROR_HANDLE);
    if ((no_output || no_errors) && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        SetConsoleOutputCP(CP_UTF8);
        if (no_output) {
            std::freopen("CONOUT$", "w", stdout);
        }
        if (no_errors) {
            std::freopen("CONOUT$", "w", stderr);
        }
    }
#endif
}

void show_failure(const std::string& message) {
    if (errors_go_unseen()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Gwimun", message.c_str(), nullptr);
    }
}

}  // namespace gwimun::platform
