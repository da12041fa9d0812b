#pragma once

#include "combat/mind.hpp"

namespace gwimun::combat {

/// Sets a mind's `speed` and `stride`: sprints, hops, swimming, keeping range, and working round to the far side.
void choose_footing(Mind& mind, const content::Breed& breed, const Perception& seen, bool free);

}  // namespace gwimun::combat
