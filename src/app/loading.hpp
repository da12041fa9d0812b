#pragma once

#include "app/screens/screen.hpp"
#include "platform/browser.hpp"

// What a screen must wait for, and what is shown meanwhile.
namespace gwimun::app {

/// Whether it opens the Station from the title, which takes long enough to need a frame that says so.
bool loads_station(Next next, const Context& context);

/// The last part of a web page's download that it needs.
std::optional<platform::Part> part_needed(Next next, const Context& context);

/// Each `turn` has the next piece of advice.
void draw_station_card(const Context& context, std::size_t turn);

void draw_download(const Context& context, float share);

}  // namespace gwimun::app
