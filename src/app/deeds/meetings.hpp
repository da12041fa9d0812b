#pragma once

#include "app/saves/profile.hpp"

namespace gwimun::field {
struct World;
}
namespace gwimun::station {
struct World;
}

// What opens a page of the bestiary.
namespace gwimun::app {

/// Whatever is in view.
void note_meetings(const field::World& world, Profile& profile);
/// Whatever has her in sight or has been hurt.
void note_meetings(const station::World& world, Profile& profile);

}  // namespace gwimun::app
