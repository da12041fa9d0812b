#pragma once

#include <filesystem>
#include <functional>
#include <optional>

// What differs in a web page. On a desktop each of these gives the plain answer, or does nothing.
namespace gwimun::platform {

bool in_browser();

/// Calls `frame` until it returns false. A page does so only after this has returned, so `frame` must own what it uses.
void run_frames(std::function<bool()> frame);

/// The parts of the game that a page downloads after it has started, in their order.
enum class Part : std::uint8_t { rest_of_the_field, the_station };

/// How much has come of all up to this part, from 0 to 1. Nothing once it is all here.
std::optional<float> download_of(Part part);

/// Whether the page has the pointer. The browser takes it back on Esc, and tells SDL nothing. Always true on a desktop.
bool pointer_is_locked();
bool has_only_a_touch_screen();
bool is_hidden();
/// A browser allows it only just after a press, and undoes it by itself on Esc.
void fill_screen_with_page(bool fills);
bool page_fills_screen();
void vibrate(int milliseconds);
/// A page's files are out of the player's reach, so this one is offered as a download.
void hand_over(const std::filesystem::path& file);

}  // namespace gwimun::platform
