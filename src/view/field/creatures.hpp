#pragma once

#include <feel/blink.hpp>
#include <feel/doctor.hpp>
#include <feel/squash.hpp>
#include <map>

#include "view/field/guises.hpp"
#include "view/field/scenery.hpp"

namespace gwimun::view {

/// The monsters' animation: which frame each shows, and how it takes a hit and dies.
class Creatures {
public:
    Creatures(const content::Content& content, const gfx::Atlas& atlas);

    /// After each step.
    void follow(const field::World& world);
    void advance(feel::Seconds game_dt);

    void add_bodies(const Scene& scene, const Scenery& scenery, std::vector<Standing>& standing) const;
    std::optional<Vec2> fallen_boss() const;
    /// Notes the blink and squash of one monster, which it follows for as long as it blinks. Returns its picture's box.
    std::optional<Rect> observe(const field::World& world, feel::Observation& frame);
    /// How far the top of a breed's picture is above its feet.
    float height(Index breed) const { return -clips_[breed].move->still().bounds.corner.y; }

private:
    struct Clips {
        const gfx::Sprite* move;
        const gfx::Sprite* windup;
        const gfx::Sprite* strike;
    };
    struct Look {
        Vec2 facing;
        float stride = 0;  ///< Seconds into its walk.
        feel::Blink blink;
        feel::Squash squash;
        float age = 10;  ///< Seconds since it was conjured or last appeared.
        float since_hit = 1;
        float since_attack = 10;
        float since_landing = 10;
        float wet = 0;
        bool roaring = false;
    };
    struct Corpse {
        field::Monster who;
        gfx::Heading heading;
        float wet = 0;
        float age = 0;
    };

    Look& look_of(Id id);
    void react(const field::World& world, const field::Event& event);
    void react(const field::World& world, const combat::Sign& sign);
    void land(Id id);
    const gfx::Frame& ordinary_frame(const Scene& scene, Index row, const Look& look, int heading) const;
    const gfx::Frame& elite_frame(const Scene& scene, const Guise& guise, const Look& look, int heading) const;
    Standing living(const Scene& scene, Index row, const Look& look, float opacity) const;
    Standing fallen(const Scene& scene, const Corpse& corpse) const;

    const content::Content& content_;
    std::vector<Clips> clips_;  ///< For each breed.
    std::map<Id, Look> looks_;
    std::vector<Corpse> corpses_;
    Id observed_{};
};

}  // namespace gwimun::view
