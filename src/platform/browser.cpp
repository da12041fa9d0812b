#include "platform/browser.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace gwimun::platform {

#ifdef __EMSCRIPTEN__

// `Module.page` is packaging/web/page.js.
// clang-format off
EM_JS(double, page_download, (int part), { return Module.page.download(part); });
EM_JS(bool, page_has_pointer, (), { return document.pointerLockElement === Module.canvas; });
EM_JS(bool, page_is_touched, (), { return matchMedia('(pointer: coarse)').matches; });
EM_JS(bool, page_is_hidden, (), { return document.hidden; });
EM_JS(void, page_fill, (bool fills), { Module.page.fillScreen(fills); });
EM_JS(bool, page_is_full, (), { return Boolean(document.fullscreenElement); });
EM_JS(void, page_vibrate, (int milliseconds), { navigator.vibrate?.(milliseconds); });
EM_JS(void, page_hand_over, (const char* file), { Module.page.handOver(UTF8ToString(file)); });
EM_JS(void, page_stopped, (const char* failure), { Module.page.stopped(UTF8ToString(failure)); });
// clang-format on

namespace {

std::function<bool()> next_frame;

}  // namespace

/// The page also calls this as it is hidden, when no more frames will come, so that the run is paused and saved.
extern "C" EMSCRIPTEN_KEEPALIVE void gwimun_frame() {
    std::string failure;
    try {
        if (!next_frame || next_frame()) {
            return;
        }
    } catch (const std::exception& error) {
        failure = error.what();
    }
    emscripten_cancel_main_loop();
    next_frame = nullptr;
    page_stopped(failure.c_str());
}

bool in_browser() { return true; }

void run_frames(std::function<bool()> frame) {
    next_frame = std::move(frame);
    emscripten_set_main_loop(gwimun_frame, 0, false);
}

std::optional<float> download_of(Part part) {
    const double share = page_download(static_cast<int>(part));
    return share < 1 ? std::optional(static_cast<float>(share)) : std::nullopt;
}

bool pointer_is_locked() { return page_has_pointer(); }
bool has_only_a_touch_screen() { return page_is_touched(); }
bool is_hidden() { return page_is_hidden(); }
void fill_screen_with_page(bool fills) { page_fill(fills); }
bool page_fills_screen() { return page_is_full(); }
void vibrate(int milliseconds) { page_vibrate(milliseconds); }
void hand_over(const std::filesystem::path& file) { page_hand_over(file.c_str()); }

#else

bool in_browser() { return false; }

void run_frames(std::function<bool()> frame) {  // NOLINT(performance-unnecessary-value-param): a page keeps it.
    while (frame()) {
    }
}

std::optional<float> download_of(Part /*part*/) { return std::nullopt; }
bool pointer_is_locked() { return true; }
bool has_only_a_touch_screen() { return false; }
bool is_hidden() { return false; }
void fill_screen_with_page(bool /*fills*/) {}
bool page_fills_screen() { return false; }
void vibrate(int /*milliseconds*/) {}
void hand_over(const std::filesystem::path& /*file*/) {}

#endif

}  // namespace gwimun::platform
