#include "view/station/effects_marks.hpp"

#include "view/station/effects_blood.hpp"

namespace gwimun::view::indoors {
namespace {

using gfx::Transform;
using station::Hit;
using station::World;

constexpr std::array hole_sprites{"station/hole_concrete", "station/hole_metal", "station/hole_wood",
                                  "station/hole_glass", "station/hole_cloth"};
constexpr float probe = 0.02F;       // How far to each side of a surface it is felt for.
constexpr float boxy_height = 1.7F;  // Lower furniture does not fill its box, so a mark would hang in the air.

bool takes_marks(const World& world, const Hit& hit) {
    if (hit.solid == no_index) {
        return true;
    }
    const content::Solid& solid = world.building.solids[hit.solid];
    if (solid.part == content::Solid::Part::filling) {
        return false;  // A mark would hang in the air once the glass had gone.
    }
    return solid.part != content::Solid::Part::prop || solid.box.high.y - solid.box.low.y >= boxy_height;
}

/// The share of `way` along which the surface goes on from the hit.
float extent(const World& world, const Hit& hit, Vec3 way) {
    const auto goes_on = [&](float share) {
        const Vec3 at = hit.at + way * share;
        const auto found = trace(world, at + hit.normal * probe, at - hit.normal * probe, content::Blocks::shots);
        return found && found->door == hit.door && within(found->at, at, probe / 2);
    };
    constexpr int strides = 4;  // Several, so that a wide stain does not leap a doorway.
    float reached = 0;
    float stride = 1.0F / strides;
    while (reached < 1 && goes_on(reached + stride)) {
        reached += stride;
    }
    for (int halving = 0; halving < 4 && reached < 1; ++halving) {
        stride /= 2;
        reached += goes_on(reached + stride) ? stride : 0;
    }
    return reached;
}

Transform carrier(const World& world, const Marks::Mark& mark) {
    if (mark.door == no_index) {
        return Transform::at({0, mark.in_lift ? world.lift.y : 0, 0});
    }
    const station::Panels all = station::panels(world.building.openings[mark.door], world.doors[mark.door].open);
    const station::Panel& leaf = all.leaves.at(mark.leaf);
    return Transform::along(at_height(leaf.from, leaf.bottom), at_height(leaf.to - leaf.from, 0));
}

std::size_t nearest_leaf(const World& world, const Hit& hit) {
    const station::Panels all = station::panels(world.building.openings[hit.door], world.doors[hit.door].open);
    const auto gap = [&](const station::Panel& leaf) { return distance_to_segment(flat(hit.at), leaf.from, leaf.to); };
    return static_cast<std::size_t>(std::ranges::min_element(all, {}, gap) - all.begin());
}

gfx::Quad moved(gfx::Quad quad, const Transform& by) {
    quad.centre = by.point(quad.centre);
    quad.right = by.way(quad.right);
    quad.up = by.way(quad.up);
    return quad;
}

}  // namespace

gfx::Quad Marks::Mark::placed(const World& world) const { return moved(quad, carrier(world, *this)); }

std::optional<Marks::Mark> Marks::fitted(const World& world, const Hit& hit, float width, int quarter_turns) {
    if (!takes_marks(world, hit)) {
        return std::nullopt;
    }
    // Its sides stay parallel to the building's edges, so what is left after cutting is still a rectangle.
    const Transform on =
        Transform::along(hit.at, hit.normal) * Transform::turn({0, 0, 1}, 90 * static_cast<float>(quarter_turns));
    const Vec3 right = on.x * (width / 2);
    const Vec3 up = on.y * (width / 2);
    const Vec2 before{extent(world, hit, -right), extent(world, hit, up)};
    const Vec2 after{extent(world, hit, right), extent(world, hit, -up)};
    const Vec2 kept = (before + after) / 2;
    const Vec2 middle = (after - before) / 2;

    Mark mark{.variant = static_cast<int>(random_.below(12)),
              .quad = {.centre = hit.at + right * middle.x - up * middle.y,
                       .right = right * kept.x,
                       .up = up * kept.y,
                       .style = {.lit = 1},
                       .part = {(Vec2{1, 1} - before) / 2, kept}},
              .door = hit.door,
              .leaf = hit.door == no_index ? 0 : nearest_leaf(world, hit),
              .in_lift = hit.door == no_index && hit.solid == no_index};
    mark.quad = moved(mark.quad, carrier(world, mark).inverse());
    return mark;
}

void Marks::add_hole(const World& world, const Hit& hit, float width) {
    const bool has_grain = hit.material == content::Material::wood;
    const float spread = hit.material == content::Material::glass ? 2.4F : 1;
    const int quarter_turns = static_cast<int>(random_.below(4)) * (has_grain ? 2 : 1);
    if (auto mark = fitted(world, hit, width * spread * random_.between(0.85F, 1.15F), quarter_turns)) {
        mark->sprite = hole_sprites.at(static_cast<std::size_t>(hit.material));
        mark->quad.style.tint =
            Colour{} * (hit.material == content::Material::concrete ? 0.6F : 1);  // Plaster is pale.
        holes_.add(*mark);
    }
}

void Marks::add_stain(const World& world, Vec3 from, Vec3 to, std::string_view sprite, float width, Colour tint) {
    const auto hit = trace(world, from, to, content::Blocks::shots);
    if (auto mark = hit ? fitted(world, *hit, width, static_cast<int>(random_.below(4))) : std::nullopt) {
        mark->sprite = sprite;
        mark->quad.style.tint = tint;
        stains_.add(*mark);
    }
}

void Marks::draw(const Scene& scene) const {
    const auto show = [&](const Mark& mark) {
        gfx::Quad quad = mark.placed(scene.world);
        quad.frame = &scene.graphics.atlas[mark.sprite].frame(mark.variant);
        quad.style.tint = as_preferred(quad.style.tint, scene.preferences);
        quad.centre.y += mark.in_lift ? (scene.world.lift.was - scene.world.lift.y) * scene.lag : 0;
        scene.list.decals.push_back(quad);
    };
    std::ranges::for_each(stains_, show);
    std::ranges::for_each(holes_, show);
}

}  // namespace gwimun::view::indoors
