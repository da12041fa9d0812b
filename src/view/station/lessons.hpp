#pragma once

#include <array>
#include <cstdint>

// What the Station teaches, and when each thing is worth saying.
namespace gwimun::station {
struct World;
}

namespace gwimun::view::indoors {

/// The most pressing first. Each is also the text `station.lessons.NAME`.
enum class Lesson : std::uint8_t {
    ring,
    toad,
    shove,
    fire,
    reload,
    heal,
    camera,
    warp,
    aim,
    move,
    look,
    flashlight,
    take,
    cylinder,
    bench,
    shrine,
    search,
    craft,
    wear,
    fit,
    bag,
    crouch,
    sprint,
    map
};
inline constexpr std::array lesson_names{
    "ring", "toad",     "shove", "fire",   "reload", "heal",  "camera", "warp", "aim", "move",   "look",   "flashlight",
    "take", "cylinder", "bench", "shrine", "search", "craft", "wear",   "fit",  "bag", "crouch", "sprint", "map"};

/// One that cuts in on another, since it cannot wait.
constexpr bool is_urgent(Lesson lesson) { return lesson <= Lesson::camera; }

/// Whether it would help at this moment.
bool is_useful(const station::World& world, Lesson lesson);

/// Whether the last step shows that the player knows it. Moving, looking, the bag and the map are not for the world
/// to tell.
bool is_shown_known(const station::World& world, Lesson lesson);

}  // namespace gwimun::view::indoors
