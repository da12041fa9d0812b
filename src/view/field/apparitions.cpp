#include "view/field/apparitions.hpp"

#include <algorithm>

namespace gwimun::view {

void Apparitions::add(const Apparition& apparition) {
    constexpr std::size_t most = 256;
    if (all_.size() < most) {
        all_.push_back(apparition);
    }
}

void Apparitions::raise(std::string_view sprite, Vec2 at, float size, float life, float delay) {
    add({&atlas_[sprite], at, size, life, -delay});
}

void Apparitions::leave_image(std::string_view sprite, Colour colour, Vec2 at, Vec2 facing, float life, float lift) {
    add({.sprite = &atlas_[sprite],
         .at = at,
         .life = life,
         .image = colour,
         .heading = gfx::Heading::of(facing),
         .lift = lift});
}

void Apparitions::advance(float game_seconds) {
    for (Apparition& apparition : all_) {
        apparition.age += game_seconds;
    }
    std::erase_if(all_, [](const Apparition& apparition) { return apparition.age >= apparition.life; });
}

void Apparitions::add_bodies(const Scene& scene, std::vector<Standing>& standing) const {
    for (const Apparition& thing : all_) {
        const float left = 1 - thing.age / thing.life;
        if (thing.image) {
            standing.push_back(
                {&thing.sprite->looped(quirk(thing.at), thing.heading.index),
                 {thing.at, Vec2{thing.heading.mirror, 1}},
                 {.tint = thing.image->faded(0.7F * left), .additive = 0.7F, .flash = *thing.image * 0.3F},
                 0,
                 thing.lift});
        } else if (thing.age > 0) {
            const float risen = saturate(std::min(thing.age / 0.08F, left * 3));
            const float own = quirk(thing.at);
            standing.push_back({&thing.sprite->looped(scene.seconds + own),
                                {thing.at, Vec2{own < 0.5F ? -1.0F : 1.0F, risen} * thing.size},
                                {.tint = Colour{}.faded(saturate(left * 5)), .lit = 0.2F}});
        }
    }
}

}  // namespace gwimun::view
