#pragma once

#include <optional>
#include <vector>

#include "view/field/standing.hpp"

namespace gwimun::view {

/// Things upright and brief: what springs from the ground and sinks again, and after-images.
class Apparitions {
public:
    explicit Apparitions(const gfx::Atlas& atlas) : atlas_(atlas) {}

    /// It springs up after `delay` seconds.
    void raise(std::string_view sprite, Vec2 at, float size, float life, float delay = 0);
    /// A figure in one colour, which fades where it stands. `lift` is its height above the ground.
    void leave_image(std::string_view sprite, Colour colour, Vec2 at, Vec2 facing, float life, float lift = 0);

    void advance(float game_seconds);
    void add_bodies(const Scene& scene, std::vector<Standing>& standing) const;

private:
    struct Apparition {
        const gfx::Sprite* sprite = nullptr;
        Vec2 at;
        float size = 1;
        float life = 1;
        float age = 0;  ///< Negative while it waits.
        std::optional<Colour> image{};
        gfx::Heading heading{};
        float lift = 0;
    };

    void add(const Apparition& apparition);

    const gfx::Atlas& atlas_;
    std::vector<Apparition> all_;
};

}  // namespace gwimun::view
