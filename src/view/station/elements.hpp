#pragma once

#include "view/station/scene.hpp"

namespace gwimun::view::indoors {

/// How the moves of one element look, whoever makes them.
struct ElementLook {
    Colour colour;
    std::string_view rim;   ///< Its warning ring.
    std::string_view mote;  ///< What drifts from it.
    float mote_width = 0;
    bool white_mote = false;  ///< It takes the colour, and shines.

    gfx::QuadStyle mote_style(float opacity = 1) const {
        return {.tint = (white_mote ? colour : Colour{}).faded(opacity), .additive = white_mote ? 1 : 0.25F};
    }
};

const ElementLook& look_of(content::Element element);

/// That of its first signature, or else fire.
content::Element element_of(const content::Breed& breed);

/// The named that a double passes for. Any other actor passes for itself.
const station::Actor& passes_for(const station::World& world, const station::Actor& actor);
void passes_for(const station::World& world, station::Actor&& temporary) = delete;

/// Whether it can conjure things that look like itself.
bool makes_doubles(const station::World& world, const content::Breed& breed);

}  // namespace gwimun::view::indoors
