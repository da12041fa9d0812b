#pragma once

#include <feel/doctor.hpp>
#include <feel/picture.hpp>
#include <map>

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// The monsters and the shaman. Each plays the clip and phase that the simulation holds, so shots hit what they seem
/// to.
class Actors {
public:
    /// Loads every creature, so that none stalls the frame in which it first appears.
    Actors(const station::World& world, gfx::Library& library);

    void follow(const station::World& world);
    void advance(const Seconds& step);
    void draw(const Scene& scene) const;
    /// Notes the blink and squash of one actor, which it follows for as long as it blinks.
    void observe(feel::Observation& frame);

private:
    /// What the view remembers of one actor.
    struct Figure {
        station::Pose pose;
        station::Pose pose_before;  ///< A tick ago.
        station::Pose left;         ///< Where it left its last clip.
        float blended = 1;          ///< From `left` into the present clip.
        float yaw = 0;
        float yaw_before = 0;
        Look gaze;          ///< The head's turn from the body.
        float opacity = 1;  ///< Less for one that fades in the dark, and for mist.
        Vec2 knock;         ///< The way and the degrees that the last hit bent it.
        float since_hit = 1e9F;
        float since_came = 1e9F;  ///< By sorcery.
        feel::Picture picture;
    };

    Figure& figure_of(const station::World& world, const station::Actor& actor);
    void take_hit(const station::World& world, const station::ActorHurt& hurt);
    gfx::Posture posture(const Scene& scene, const station::Actor& actor, const Figure& figure) const;
    gfx::Instance instance(const Scene& scene, const station::Actor& actor, const Figure& figure) const;

    std::vector<const gfx::Model*> models_;  ///< For each of the rules' bodies.
    std::map<Id, Figure> figures_;
    feel::PictureDef picture_;
    Id observed_{};
};

}  // namespace gwimun::view::indoors
