#include "app/deeds/meetings.hpp"

#include <vector>

#include "field/world.hpp"
#include "station/world.hpp"

namespace gwimun::app {
namespace {

void meet(const content::Breed& breed, Profile& profile) {
    if (!breed.conjured) {
        profile.met.insert(breed.kind);
    }
}

}  // namespace

void note_meetings(const field::World& world, Profile& profile) {
    const Rect view = world.view();
    std::vector<bool> noted(world.content.bestiary.breeds.size());  // Spares a crowd the search by name.
    for (Index row = 0; row < world.horde.size(); ++row) {
        if (const Index breed = world.horde.breed[row]; !noted[breed] && view.contains(world.horde.position[row])) {
            noted[breed] = true;
            meet(world.breed(breed), profile);
        }
    }
}

void note_meetings(const station::World& world, Profile& profile) {
    for (const station::Actor& actor : world.actors) {
        if (actor.breed != no_index && ((actor.present() && actor.senses.sees) || actor.health.hurt_at > 0)) {
            meet(world.breed(actor.breed), profile);
        }
    }
}

}  // namespace gwimun::app
