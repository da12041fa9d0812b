#pragma once

#include "field/neighbours.hpp"

namespace gwimun::field {

/// What a monster's neighbours do to it, in px of overlap. The lighter of two takes the larger share.
struct Pressure {
    Vec2 push;
    float from_ahead = 0;
};

/// The name of the widest vector instructions that this processor and this build have in common.
const char* widest_instructions();

/// Fills in `pressures`, which is in the order of the sorted bodies, for the strips from `first` up to `end`.
/// The bits are the same whether or not it is `portable`, which keeps to the instructions that every processor has.
void find_pressures(const Neighbours& neighbours, int first, int end, bool portable, std::span<Pressure> pressures);

}  // namespace gwimun::field
