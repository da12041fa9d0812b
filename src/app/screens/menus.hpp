#pragma once

#include <memory>

#include "app/screens/screen.hpp"

// The screens outside a run.
namespace gwimun::app {

std::unique_ptr<Screen> make_title(Context& context);
std::unique_ptr<Screen> make_settings(Context& context);
std::unique_ptr<Screen> make_calibration(Context& context);
std::unique_ptr<Screen> make_deeds(Context& context);
/// The choices before a run of the Field or the Parade. With `all_open`, none is locked.
std::unique_ptr<Screen> make_setup(Context& context, bool parade, bool all_open);

// These open at the page of a mode.
std::unique_ptr<Screen> make_controls(Context& context, platform::Mode mode);
std::unique_ptr<Screen> make_guide(Context& context, platform::Mode mode);

}  // namespace gwimun::app
