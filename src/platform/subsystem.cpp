#include "platform/subsystem.hpp"

#include <SDL.h>

namespace gwimun::platform {

Subsystem::Subsystem(std::uint32_t flags) : flags_(flags), started_(SDL_InitSubSystem(flags) == 0) {}

Subsystem::~Subsystem() {
    if (started_) {
        SDL_QuitSubSystem(flags_);
    }
}

}  // namespace gwimun::platform
