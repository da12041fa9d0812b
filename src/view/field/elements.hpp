#pragma once

#include "view/field/particles.hpp"

namespace gwimun::view {

/// How whatever is made of one element looks.
struct ElementLook {
    Colour colour;
    const char* rim;       ///< Of its warnings.
    const char* pool;      ///< What it leaves on the ground.
    const char* upthrust;  ///< What it throws up from the ground, if anything.
    Spray debris;          ///< One piece, at a gentle pace.
};

const ElementLook& element_look(content::Element element);

/// That of its first signature. Fire if it has none.
content::Element element_of(const content::Breed& breed);

/// `force` multiplies the pieces' speed.
void throw_debris(Particles& particles, content::Element element, Vec2 at, int count, float force, Vec2 way = {});

}  // namespace gwimun::view
