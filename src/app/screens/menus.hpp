#pragma once

#include <memory>

#include "app/screens/screen.hpp"

// The screens outside a run.
namespace gwimun::app {

std::unique_ptr<Screen> make_title(Context& context);
std::unique_ptr<Screen> make_settings(Context& context);

// These open at the page of a mode.
std::unique_ptr<Screen> make_controls(Context& context, platform::Mode mode);
std::unique_ptr<Screen> make_guide(Context& context, platform::Mode mode);

}  // namespace gwimun::app
