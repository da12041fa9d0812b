#pragma once

#include "view/field/scene.hpp"

namespace gwimun::view {

/// Announcements, one at a time. They show under the clock, or low on the screen if a named or the boss is there.
class Banners {
public:
    /// After each step.
    void follow(const field::World& world);
    void advance(const field::World& world, float real_seconds);
    void draw(const Scene& scene) const;

private:
    struct Banner {
        std::string key;
        std::vector<std::string> name_keys;  ///< Shown under it.
        bool dire = false;
        std::optional<Vec2> death{};  ///< The place of one that it tells of, and must not hide.
        float age = 0;
        bool low = false;
        float side = -1;  ///< Follows `low`, from -1 to 1. It fades out of one place and into the other.
    };

    void announce(Banner banner);
    void announce_find(const field::World& world, const field::Event& event);

    std::optional<Banner> banner_;
};

}  // namespace gwimun::view
