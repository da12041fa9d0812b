#include "view/station/portrait.hpp"

#include <algorithm>
#include <cmath>

#include "content/station/rules.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view {
namespace {

using gfx::Transform;
using indoors::shining;

// Every creature is scaled to stand in this space, so that one eye and one set of lights serve for all.
constexpr float tallest = 2.15F;
constexpr float widest = 1.4F;  // From the axis that it turns on.
constexpr float flourish_every = 7;
constexpr Vec3 moon{0.55F, 1.75F, -4.2F};

/// It breathes, and now and then shows its blow.
gfx::Posture posture(const gfx::Model& model, float seconds) {
    gfx::Posture idle = model.sample("idle", std::fmod(seconds / 3, 1.0F));
    const float into = std::fmod(seconds, flourish_every) - (flourish_every - 2);
    if (into < 0) {
        return idle;
    }
    const gfx::Posture blow =
        into < 1 ? model.sample("windup", into) : model.sample("strike", saturate(2 * (into - 1)));
    return gfx::blend(idle, blow, saturate(std::min(into * 6, (2 - into) * 2.5F)));
}

}  // namespace

Portrait::Portrait(const content::Content& content, gfx::Graphics& graphics, const Rect& area)
    : content_(content), graphics_(graphics), renderer_(graphics.enter_space()), inset_(area) {
    list_.eye = {.place = Transform::at({0, 1.55F, 5.6F}) * Transform::turn({1, 0, 0}, -5.2F),
                 .fov = 27,
                 .aspect = area.size.x / area.size.y};
}

gfx::Instance Portrait::figure(Index breed, const Sitting& sitting) {
    const content::StationRules& rules = *content_.station;
    const gfx::Model& model = renderer_.library().model("creatures/" + rules.bodies[rules.body_of_breed[breed]].id);
    const Box& bounds = model.bounds();
    const Vec3 size = bounds.high - bounds.low;
    const float scale = std::min(tallest / bounds.high.y, 2 * widest / std::max(size.x, size.z));
    return {.model = &model,
            .place = Transform::facing({}, 90 - sitting.yaw) * Transform::scale(scale) *
                     Transform::at({0, 0, -bounds.centre().z}),
            .posture = posture(model, sitting.revealed ? sitting.seconds : std::fmod(sitting.seconds, 3.0F)),
            .tint = sitting.revealed ? content_.bestiary.breeds[breed].tint : Colour{0, 0, 0},
            .glow = sitting.revealed ? 1.0F : 0.0F,
            .gloss = sitting.revealed ? 0.2F : 0.0F};
}

void Portrait::add_backdrop(const Sitting& sitting) {
    const gfx::Atlas& atlas = graphics_.atlas;
    const content::Breed& breed = content_.bestiary.breeds[sitting.chosen];
    const Colour aura = sitting.revealed ? breed.colour : rgb(0x9AA4B0);
    list_.fog = mix(rgb(0x10141E), aura, 0.06F).faded(0);
    list_.sprite(atlas["fx/glow"].still(), {0, 1, -4.4F}, 9, shining(aura.faded(sitting.revealed ? 0.3F : 0.7F)));
    list_.sprite(atlas["ui/moon"].still(), moon, 3.1F, {.tint = mix(rgb(0xD8CCA8), aura, 0.3F).faded(0.5F)});
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 at{side * (1.75F + 0.2F * std::sin(sitting.seconds * 0.2F)), 1.75F - side * 0.6F, -3.8F};
        list_.sprite(atlas["ui/cloud"].still(), at, 1.9F, {.tint = rgb(0xC8A860).faded(0.55F)});
        list_.sprite(atlas["fx/mist"].still(), {-at.x * 0.6F, -0.05F, -2.4F + side * 0.2F}, 5,
                     {.tint = mix(aura, {}, 0.5F).faded(0.3F)});
    }
    list_.decal(atlas["fx/glow"].still(), {}, indoors::skyward, 6, shining(aura.faded(0.4F)));
    list_.decal(atlas["fx/shadow"].still(), {}, indoors::skyward, 2, {.tint = {0, 0, 0, 0.7F}});
    if (sitting.revealed && breed.elite()) {
        list_.decal(atlas["fx/aura"].still(), {}, indoors::skyward, 2.7F, shining(aura.faded(0.4F)),
                    sitting.seconds * 0.4F);
        const indoors::Plume embers{{0, 0.3F, 0}, {1.3F, 0.3F, 1}, {0, 2.2F, 0}, 22,
                                    3.5F,         {0.07F, 0.02F},  shining(aura)};
        embers.draw(list_, atlas["fx/ember"], sitting.seconds);
    }
    add_lights(aura);
}

/// A lantern in front, moonlight from the side, and its own colour from behind.
void Portrait::add_lights(Colour aura) {
    list_.rooms.push_back({.box = {{-9, -2, -9}, {9, 9, 9}}, .ambient = rgb(0x585C68)});
    list_.lights.push_back({{-1.8F, 2.4F, 2.8F}, rgb(0xFFE8C8).faded(5), 14});
    list_.lights.push_back({{2.6F, 1.2F, 2}, rgb(0xA0C0FF).faded(1.8F), 12});
    list_.lights.push_back({{1.4F, 2.4F, -1.6F}, aura.faded(4), 10});
}

void Portrait::take(const Sitting& sitting, gfx::Quality quality) {
    list_.clear();
    list_.rooms.clear();
    list_.post.grain = 0;  // It is a print, not a film.
    list_.models.push_back(figure(sitting.chosen, sitting));
    const std::vector<Index>& bodies = content_.station->body_of_breed;
    for (float side = -1; const Index breed : sitting.breeds) {
        if (bodies[breed] != bodies[sitting.chosen]) {
            gfx::Instance& other = list_.models.emplace_back(figure(breed, sitting));
            other.place = Transform::at({side * 1.45F, 0, -1.7F}) * Transform::scale(0.62F) * other.place;
            other.tint = other.tint * 0.8F;
            side = -side;
        }
    }
    add_backdrop(sitting);
    // So small a picture can afford filtered textures on any machine.
    inset_.take(graphics_, renderer_, list_, std::max(quality, gfx::Quality::medium));
}

}  // namespace gwimun::view
