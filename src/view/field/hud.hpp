#pragma once

#include <feel/tween.hpp>

#include "view/field/scene.hpp"

namespace gwimun::view {

/// What lies over the Field: health, growth, clock, slots, the boss's bar, markers and announcements.
class Hud {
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
        float age = 0;
    };

    void announce(Banner banner);
    void draw_wounds(const Scene& scene) const;
    void draw_vitals(const Scene& scene) const;
    void draw_boss_bar(const Scene& scene) const;
    void draw_banner(const Scene& scene) const;

    std::optional<Banner> banner_;
    feel::Tween xp_{{.duration = feel::Seconds{0.3F}}};
    feel::Tween kills_{feel::tweens::count_up};
    float health_trail_ = 1;
    float boss_trail_ = 1;
    float wound_ = 0;
};

}  // namespace gwimun::view
