#include "platform/window.hpp"

#include <SDL.h>

#include <stdexcept>

#include "platform/browser.hpp"

namespace gwimun::platform {
namespace {

/// With no display SDL falls back on a driver that draws nowhere, and the game would seem to hang.
bool fell_back_to_nowhere() {
    const std::string driver = SDL_GetCurrentVideoDriver();
    const char* asked = SDL_getenv("SDL_VIDEODRIVER");
    return (driver == "offscreen" || driver == "dummy" || driver == "evdev") && (asked == nullptr || driver != asked);
}

Vec2 most_of_the_display() {
    SDL_Rect room{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &room);
    constexpr Vec2 aspect{16, 9};
    const float fit = std::min(static_cast<float>(room.w) / aspect.x, static_cast<float>(room.h) / aspect.y);
    return aspect * std::floor(fit * 0.85F);
}

}  // namespace

Window::Window(Kind kind, std::optional<Vec2> size)
    : window_(nullptr, SDL_DestroyWindow), context_(nullptr, SDL_GL_DeleteContext) {
    if (kind == Kind::off_screen) {
        SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // Nothing polls for the quit event that Ctrl+C would become.
    }
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");  // Fingers are read as fingers.
    video_.emplace(SDL_INIT_VIDEO);
    if (!video_->started() || fell_back_to_nowhere()) {
        throw std::runtime_error(
            "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY lead nowhere). "
            "`gwimun sim` and `gwimun shot` need none");
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        in_browser() ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, in_browser() ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    const Vec2 units = size.value_or(most_of_the_display());
    window_.reset(SDL_CreateWindow("Gwimun", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, static_cast<int>(units.x),
                                   static_cast<int>(units.y),
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (window_) {
        context_.reset(SDL_GL_CreateContext(window_.get()));
    }
    if (!context_) {
        throw std::runtime_error(std::string(in_browser() ? "WebGL 2" : "OpenGL 3.3") +
                                 " is needed, and this graphics driver does not give it: " + SDL_GetError());
    }
    if (kind == Kind::on_screen && !in_browser()) {  // Any smaller, and the lettering cannot be read.
        SDL_SetWindowMinimumSize(window_.get(), std::min(640, static_cast<int>(units.x)),
                                 std::min(360, static_cast<int>(units.y)));
    }
    set_synchronised(true);
    SDL_StopTextInput();  // Or a Hangul input method would swallow WASD.
    SDL_ShowCursor(SDL_DISABLE);
}

void* Window::gl_function(const char* name) { return SDL_GL_GetProcAddress(name); }

Vec2 Window::pixels() const {
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(window_.get(), &width, &height);
    return {static_cast<float>(std::max(width, 1)), static_cast<float>(std::max(height, 1))};
}

Vec2 Window::pixels_per_unit() const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_.get(), &width, &height);
    return {pixels().x / static_cast<float>(std::max(width, 1)), pixels().y / static_cast<float>(std::max(height, 1))};
}

void Window::present() { SDL_GL_SwapWindow(window_.get()); }

void Window::set_title(const std::string& title) { SDL_SetWindowTitle(window_.get(), title.c_str()); }

void Window::set_fill(Fill fill) {
    SDL_DisplayMode desktop;
    if (in_browser()) {
        fill_screen_with_page(fill != Fill::window);
    } else if (fill == Fill::exclusive &&
               SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &desktop) == 0) {
        SDL_SetWindowDisplayMode(window_.get(), &desktop);
        SDL_SetWindowFullscreen(window_.get(), SDL_WINDOW_FULLSCREEN);
    } else {
        SDL_SetWindowFullscreen(window_.get(), fill == Fill::window ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
}

void Window::set_synchronised(bool waits) {
    if (!in_browser()) {
        SDL_GL_SetSwapInterval(waits ? 1 : 0);
    }
}

void Window::set_icon(const std::uint8_t* rgba, int side) {
    // SDL only reads the pixels, though its signature does not say so.
    SDL_Surface* icon = SDL_CreateRGBSurfaceWithFormatFrom(const_cast<std::uint8_t*>(rgba), side, side, 32, side * 4,
                                                           SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window_.get(), icon);
    SDL_FreeSurface(icon);
}

}  // namespace gwimun::platform
