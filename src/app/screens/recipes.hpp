#pragma once

#include "app/screens/screen.hpp"
#include "field/world.hpp"

namespace gwimun::app {

/// A weapon, its charm and their evolution, in a row about `middle`. What the player lacks is faint.
void draw_recipe(gfx::Graphics& graphics, const field::World& world, Index weapon, Vec2 middle, float scale);

/// The weapon whose recipe a card shows: its own or, for a charm, one that it evolves, a held one first.
std::optional<Index> recipe_on(const field::World& world, const field::Card& card);

/// Every recipe, to either side of the pause menu. Those of the weapons that she holds come first.
void draw_recipes(const Context& context, const field::World& world);

}  // namespace gwimun::app
