#pragma once

#include <optional>
#include <vector>

#include "view/field/standing.hpp"

// The bodies of the named and of what they conjure.
namespace gwimun::view {

/// A body and the named or boss that it is shown as: itself, or for a double its maker.
struct Guise {
    Index row = 0;
    Index model_row = 0;
    const content::Breed& breed;
    const field::Elite& elite;

    bool is_double() const { return row != model_row; }
};

/// Nothing for an ordinary monster or a tree.
std::optional<Guise> guise_of(const field::World& world, Index row);
/// The named, the boss and the doubles, from north to south, which tells nothing of who is real.
std::vector<Guise> guises(const field::World& world);
bool makes_doubles(const field::World& world, const content::Breed& breed);

struct WindUp {
    const content::MoveDef& move;
    float progress = 0;  ///< From 0 to 1.
};
std::optional<WindUp> winding_up(const Scene& scene, const Guise& guise);

/// Along the lane or the cone that it has marked, or else the way that it wants to go.
Vec2 facing_of(const field::World& world, Index row);
bool is_running(const field::World& world, const combat::Mind& mind);
/// How far through the flight of a hop it is.
std::optional<float> hop_of(const Guise& guise, Time now);

/// Poses a named for its charge, hop, dive or stun. `age` is the seconds since it last appeared.
void act_out(const Scene& scene, const Guise& guise, int heading, float age, Standing& body);
/// A tree rises, and shudders when it is hit.
void act_rooted(float age, float since_hit, Standing& body);
/// Each element has its own way to die. `gone` runs from 0 to 1.
void act_death(content::Element element, float gone, Standing& body);

/// Over the crowd, with the shadow that gives away one who hides among doubles.
void draw_named(const Scene& scene, const Standing& body);

}  // namespace gwimun::view
