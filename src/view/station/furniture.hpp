#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// The props with their lamps, the lift's car, and what lies about to be picked up.
class Furniture {
public:
    Furniture(const station::World& world, gfx::Library& library);

    void advance(const station::World& world, const Seconds& step);
    void draw(const Scene& scene) const;

private:
    struct Piece {
        gfx::Instance instance;
        const content::StationProp* prop = nullptr;
        Index room = 0;
        Index fixture = no_index;
        bool rides = false;  ///< With the lift.
        float quirk = 0;     ///< From 0 to 1, to keep it out of step with the others.
    };

    float brightness(const Scene& scene, const Piece& piece) const;
    static void show_use(const Scene& scene, const Piece& piece, gfx::Instance& instance);
    void draw_door_seals(const Scene& scene) const;
    static void draw_pickups(const Scene& scene);

    std::vector<Piece> pieces_;
    std::vector<float> lit_seconds_;       ///< For each room: how long its circuit has been live.
    std::vector<float> unlocked_seconds_;  ///< For each opening.
};

}  // namespace gwimun::view::indoors
