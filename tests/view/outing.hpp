#pragma once

#include "field/spawns.hpp"
#include "view/field/soundscape.hpp"
#include "view/visit.hpp"

namespace gwimun::view::indoors::test {

/// A `Visit` to the Field.
struct Outing {
    content::Content content;
    field::World world{content, {.invulnerable = true, .unarmed = true}};
    Listener listener;
    Sound sound{content.sounds, &listener.mixer};
    view::Soundscape scape{sound};

    explicit Outing(std::initializer_list<std::string_view> kept) : content(keeping(kept)) {}

    /// Returns its row.
    Index add(Index breed, float px_away) {
        return field::add_monster(world, breed, world.player.position + Vec2{px_away, 0});
    }

    /// With no time passing in the world.
    Samples sound_of(const field::Event& event) {
        world.events = {event};
        scape.follow(world, false);
        return listener.listen(0.3F);
    }
};

}  // namespace gwimun::view::indoors::test
