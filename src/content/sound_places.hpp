#pragma once

namespace gwimun::content {

struct Bestiary;
struct Building;
class Value;

/// Rejects each id in a sound's `makers` or `haunts` that names nothing, since that sound would never be heard.
void check_sound_places(const Value& sounds, const Bestiary& bestiary, const Building& building);

}  // namespace gwimun::content
