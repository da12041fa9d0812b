#include "view/field/finds.hpp"

#include "field/finds.hpp"
#include "field/growth.hpp"
#include "ui/theme.hpp"
#include "view/field/objects.hpp"
#include "view/readouts.hpp"

namespace gwimun::view {
namespace {

using field::Find;
using Kind = Find::Kind;

float presence_of(const Scene& scene, const Find& find) {
    return presence(scene.since(find.born), find.used() ? -scene.since(find.used_at + field::find_lingers) : 1, 0.3F,
                    0.8F);
}

}  // namespace

void add_find_lights(const Scene& scene) {
    for (const Find& find : scene.world.drops.finds) {
        const Colour colour = find.kind == Kind::shrine ? ui::jade : ui::gold;
        scene.light(find.position, find.kind == Kind::jar ? 110 : 260,
                    (colour * 1.3F).faded(0.45F * presence_of(scene, find)));
    }
}

void draw_find_grounds(const Scene& scene) {
    const content::FindsDef& def = scene.world.content.arsenal.finds;
    for (const Find& find : scene.world.drops.finds) {
        const float there = presence_of(scene, find);
        if (find.kind == Kind::shrine) {
            const float prayed = saturate(to_seconds(find.prayed) / to_seconds(def.prayer));
            const gfx::Style style{.tint = ui::jade.faded(0.8F * there), .additive = 0.6F};
            scene.disc("finds/ring", find.position, def.shrines.reach, style, scene.seconds * 0.2F);
            scene.disc("fx/mark_fill", find.position, def.shrines.reach * prayed,
                       {.tint = style.tint.faded(0.4F), .additive = 1});
        } else if (!find.used()) {
            const float breath = 0.75F + 0.25F * std::sin(scene.seconds * 3);
            const bool chest_box = find.kind == Kind::chest;
            scene.glow(find.position + chest / 2, chest_box ? 130 : 62,
                       ui::gold.faded((chest_box ? 0.8F : 0.3F) * breath * there));
        }
    }
}

void add_finds(const Scene& scene, std::vector<Standing>& standing) {
    constexpr std::array sprites{"finds/chest", "finds/jar", "finds/shrine"};
    for (const Find& find : scene.world.drops.finds) {
        if (scene.near_view(find.position, 200)) {
            const gfx::Sprite& sprite = scene.graphics.atlas[sprites.at(static_cast<std::size_t>(find.kind))];
            standing.push_back({.frame = &sprite.frame(find.used() ? 1 : 0),
                                .pose = {find.position},
                                .style = {.tint = Colour{}.faded(presence_of(scene, find)), .lit = 0.4F},
                                .shadow = find.used() ? 0.0F : 32.0F,
                                .role = find.kind == Kind::shrine ? Standing::Role::screen : Standing::Role::other});
        }
    }
}

void draw_shrine_hints(const Scene& scene) {
    const float reach = scene.world.content.arsenal.finds.shrines.reach;
    for (const Find& find : scene.world.drops.finds) {
        const float near = saturate((420 - distance(find.position, scene.player())) / 80);
        if (find.kind == Kind::shrine && !find.used() && near > 0 && scene.world.parade.zoom == 1) {
            draw_inked(scene.graphics, scene.phrases["hud.pray"], find.position + Vec2{0, reach + 26},
                       figure(26, gfx::Align::centre, ui::bone.faded(near * presence_of(scene, find))), ui::night, 1);
        }
    }
}

void draw_prizes(const Scene& scene) {
    for (const Find& find : scene.world.drops.finds) {
        if (find.kind == Kind::chest && find.used()) {
            const float risen = 1 - square(1 - saturate(scene.since(find.used_at) / 0.6F));
            const Vec2 at = find.position - Vec2{0, mix(40, 210, risen)};
            const float there = presence_of(scene, find);
            scene.glow(at, 130 * risen, ui::gold.faded(0.7F * there));
            scene.graphics.draw("icon/" + field::item_name(scene.world, find.prize), {at, 0.72F * risen},
                                {Colour{}.faded(there)});
        }
    }
}

}  // namespace gwimun::view
