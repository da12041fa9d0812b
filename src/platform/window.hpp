#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/vec2.hpp"
#include "platform/subsystem.hpp"

struct SDL_Window;

namespace gwimun::platform {

/// A window with a current OpenGL 3.3 context. Throws std::runtime_error, saying what is missing.
class Window {
public:
    enum class Kind : std::uint8_t { on_screen, off_screen };

    /// With no size, it takes most of the display.
    Window(Kind kind, std::optional<Vec2> size);

    static void* gl_function(const char* name);

    /// In real pixels, which on a high-DPI display are more than the window's own units.
    Vec2 pixels() const;
    Vec2 pixels_per_unit() const;
    void present();
    void set_title(const std::string& title);
    enum class Fill : std::uint8_t { window, borderless, exclusive };
    void set_fill(Fill fill);
    /// Whether `present` waits for the display.
    static void set_synchronised(bool waits);
    /// Rows of RGBA from the top.
    void set_icon(const std::uint8_t* rgba, int side);

private:
    std::optional<Subsystem> video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace gwimun::platform
