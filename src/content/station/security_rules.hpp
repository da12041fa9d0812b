#pragma once

#include <string_view>

#include "content/station/building.hpp"
#include "core/time.hpp"

// Cameras, glass, gas and torn cables. data/station_security.toml explains each field.
namespace gwimun::content {

// The props that these rules bring to life.
inline constexpr std::string_view camera_prop = "security_camera";
inline constexpr std::string_view cylinder_prop = "gas_cylinder";
inline constexpr std::string_view cable_prop = "torn_cable";
inline constexpr std::string_view glass_prop = "broken_glass";

struct SecurityRules {
    struct Cameras {
        float sweep = 0;
        Time sweep_lasts = 1;
        float tilt = 0;
        float cone = 0;
        float sight_lit = 0;
        float sight_dark = 0;
        Time notices_in = 1;
        Time forgets_in = 1;
    };
    struct Alarm {
        Time lasts = 0;
        Time cooldown = 0;
        float noise = 0;
        int summons = 0;
        int most_alive = 0;
    };
    struct Glass {
        float noise = 0;
        float step_noise = 0;
        float crouched_noise = 0;
        float scatters = 0;
    };
    struct Gas {
        Time fuse = 0;
        float to_monsters = 0;
        float to_player = 0;
        float full_radius = 0;
        float radius = 0;
    };
    struct Cables {
        Time rests = 0;
        Time warns = 1;
        Time arcs = 0;
        float radius = 0;
        float damage = 0;
        float speed_factor = 1;
        Time slows_for = 0;
    };

    Cameras cameras;
    Alarm alarm;
    Glass glass;
    Gas gas;
    Cables cables;
};

class Value;
SecurityRules read_security(const Value& station);

/// Makes a fixture of each camera and gas cylinder among the furniture. Its `handle` is the middle of a camera's head,
/// or where a cylinder bursts.
void add_security_fixtures(Building& building);

}  // namespace gwimun::content
