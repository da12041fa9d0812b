#pragma once

#include <string>
#include <string_view>

namespace gwimun::content {
struct HeroDef;
}

namespace gwimun::view {

/// How a hero looks and sounds.
struct Figure {
    std::string_view id;
    std::string_view hurt_cry;
    std::string_view death_cry;
    float pitch = 1;

    std::string sprite(std::string_view clip) const { return std::string(id).append("/").append(clip); }
    std::string portrait() const { return std::string("portrait/").append(id); }
};

/// A hero that a mod adds borrows the figure that goes with its gift.
const Figure& figure_of(const content::HeroDef& hero);

}  // namespace gwimun::view
