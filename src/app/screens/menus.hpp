#pragma once

#include <memory>

#include "app/screens/screen.hpp"

// The screens outside a run.
namespace gwimun::app {

std::unique_ptr<Screen> make_title(Context& context);
std::unique_ptr<Screen> make_settings(Context& context);
std::unique_ptr<Screen> make_guide(Context& context);

}  // namespace gwimun::app
