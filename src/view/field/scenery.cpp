#include "view/field/scenery.hpp"

#include <cstring>

#include "view/field/air.hpp"

namespace gwimun::view {
namespace {

/// Past this the dark hides where the wood ends.
constexpr float border_depth = 1500;

gfx::GroundPainter make_painter(const content::GroundLook& look, const std::filesystem::path& assets,
                                const field::SurfaceMap& surfaces) {
    std::array<gfx::Image, 5> layers;
    std::ranges::transform(look.textures, layers.begin(), [&](const std::string& name) {
        return gfx::load_image(assets / content::texture_file(name));
    });
    const field::Cells& cells = surfaces.cells();
    gfx::Image cover{cells.columns, cells.rows, std::vector<std::uint8_t>(surfaces.cover().size() * 4)};
    std::memcpy(cover.rgba.data(), surfaces.cover().data(), cover.rgba.size());
    // Roughening the slopes makes an edge wander by a few px, where a stroke alone would look ruled.
    Random random;
    for (std::uint8_t& amount : cover.rgba) {
        if (amount > 40 && amount < 215) {
            amount = static_cast<std::uint8_t>(amount + random.below(45) - 22);
        }
    }
    const Vec2 size = Vec2{static_cast<float>(cells.columns), static_cast<float>(cells.rows)} * cells.side;
    return {layers, cover, {cells.corner, size}};
}

float flicker(float seconds, Vec2 at) {
    const float phase = quirk(at) * 40;
    return 0.93F + 0.045F * std::sin(seconds * 7.3F + phase) + 0.025F * std::sin(seconds * 17.1F + phase * 2);
}

/// From 0 to 1: how much a picture that stands at `foot` is in the way of a body at `body`.
float hides(const Rect& picture, Vec2 foot, Vec2 body, float reach) {
    const float outside = distance(clamp(body + chest, picture.corner, picture.end()), body + chest);
    return saturate((foot.y - body.y) / 30) * saturate(1.5F - 1.5F * outside / reach);
}

}  // namespace

Scenery::Scenery(const content::GroundDef& ground, const gfx::Atlas& atlas, const std::filesystem::path& assets)
    : Scenery(ground, atlas, assets, field::SurfaceMap(ground)) {}

Scenery::Scenery(const content::GroundDef& ground, const gfx::Atlas& atlas, const std::filesystem::path& assets,
                 const field::SurfaceMap& surfaces)
    : look_(ground.look), painter_(make_painter(*look_, assets, surfaces)) {
    for (const content::Place& place : ground.places) {
        const content::PropDef& prop = ground.props[place.prop];
        props_.push_back({&atlas[prop.id].still(), place.at, prop.shadow});
        for (const content::LightDef& light : prop.lights) {
            const Vec2 pool{light.at.x, prop.half.y * 0.8F + light.at.y * 0.2F};
            lamps_.push_back({place.at + light.at, place.at + pool, light.radius, light.colour});
        }
    }
    plant_border(ground, atlas, surfaces);
    scatter_decals(ground, atlas, surfaces);
    if (const std::optional<content::BoardwalkDef>& boardwalk = look_->boardwalk) {
        for (const content::StrokeDef& stroke : ground.strokes) {
            if (stroke.surface == boardwalk->surface) {
                lay_boardwalk(*boardwalk, stroke, atlas);
            }
        }
    }
}

void Scenery::plant_border(const content::GroundDef& ground, const gfx::Atlas& atlas,
                           const field::SurfaceMap& surfaces) {
    // Trees to the south stand further off, since their crowns reach back over the edge.
    const Rect clearing{{-50, -20}, ground.size + Vec2{100, 210}};
    const field::Cells cells = field::Cells::covering(clearing.grown(border_depth), 170);
    cells.for_each_in(clearing.grown(border_depth), [&](field::Cell cell) {
        const Vec2 at = cells.centre(cell) + Vec2{random_.between(-60, 60), random_.between(-60, 60)};
        const content::PropDef& prop = ground.props[ground.border[random_.below(ground.border.size())]];
        const bool thinned = !clearing.grown(420).contains(at) && random_.chance(0.55F);
        if (!clearing.contains(at) && !thinned && !surfaces.wet(at)) {
            props_.push_back({&atlas[prop.id].still(), at, prop.shadow, random_.chance(0.5F) ? -1.0F : 1.0F});
        }
    });
}

void Scenery::scatter_decals(const content::GroundDef& ground, const gfx::Atlas& atlas,
                             const field::SurfaceMap& surfaces) {
    const Rect area = Rect{{}, ground.size}.grown(border_depth / 2);
    for (const content::ScatterDef& scatter : ground.scatter) {
        const gfx::Frame& frame = atlas[scatter.sprite].still();
        for (auto left = static_cast<int>(scatter.count * area.size.x * area.size.y / 1e6F); left > 0; --left) {
            const Vec2 at{std::round(area.corner.x + area.size.x * random_.share()),
                          std::round(area.corner.y + area.size.y * random_.share())};
            const Vec2 half = frame.bounds.size / 2;
            if (std::ranges::all_of(std::array{at - half, at + half, at + Vec2{half.x, -half.y}},
                                    [&](Vec2 corner) { return surfaces.at(corner) == scatter.surface; })) {
                decals_.push_back({&frame, at, 0, random_.chance(0.5F) ? -1.0F : 1.0F});
            }
        }
    }
}

void Scenery::lay_boardwalk(const content::BoardwalkDef& def, const content::StrokeDef& stroke,
                            const gfx::Atlas& atlas) {
    constexpr float pitch = 19;
    constexpr int planks_to_a_pile = 7;
    std::vector<Placed> piles;
    float gone = 0;  // Along the present segment.
    int laid = 0;
    for (std::size_t i = 1; i < stroke.points.size(); ++i) {
        const Vec2 run = stroke.points[i] - stroke.points[i - 1];
        // Whichever way the stroke goes, the lit edge of a plank is the upper one.
        const Vec2 across = perpendicular(unit(run)) * (run.y > 0 ? -1.0F : 1.0F);
        while (gone < length(run)) {
            const Vec2 at = stroke.points[i - 1] + unit(run) * gone;
            const gfx::Frame& frame = atlas[def.planks[random_.below(def.planks.size())]].still();
            const float reach = stroke.width * random_.between(1.0F, 1.12F);
            const float radians = radians_of(across) + random_.between(-0.035F, 0.035F);
            planks_.push_back({&frame, {at, Vec2{reach / frame.bounds.size.x, 1}, radians}});
            if (laid++ % planks_to_a_pile == 2) {
                for (const float side : {-0.5F, 0.5F}) {
                    piles.push_back({&atlas[def.pile].still(), at + across * (stroke.width * side) + Vec2{0, 8}});
                }
            }
            gone += pitch;
        }
        gone -= length(run);
    }
    for (const Placed& pile : piles) {
        planks_.push_back({pile.frame, {pile.at}});
    }
}

float Scenery::lamplight(Vec2 at) const {
    float light = 0;
    for (const Lamp& lamp : lamps_) {
        light = std::max(light, 1 - length_squared(lamp.pool - at) / square(lamp.radius));
    }
    return light;
}

void Scenery::add_lights(const Scene& scene) const {
    for (const Lamp& lamp : lamps_) {
        if (scene.near_view(lamp.pool, lamp.radius)) {
            const float strength = flicker(scene.seconds, lamp.flame);
            scene.light(lamp.pool, lamp.radius * 0.86F * strength,
                        (mix(lamp.colour, Colour{}, 0.12F) * 1.36F).faded(0.66F * strength));
        }
    }
    add_drifter_lights(scene, look_->air);
}

void Scenery::draw_ground(const Scene& scene) const {
    painter_.draw(scene.graphics.canvas, scene.seconds, scene.preferences.quality);
    for (const Placed& decal : decals_) {
        if (scene.near_view(decal.at, 80)) {
            scene.graphics.canvas.draw(*decal.frame, {decal.at, Vec2{decal.mirror, 1}},
                                       {.tint = {0.76F, 0.76F, 0.78F}, .lit = 1});
        }
    }
    for (const auto& [frame, pose] : planks_) {
        if (scene.near_view(pose.at, frame->bounds.size.x * pose.scale.x)) {
            scene.graphics.canvas.draw(*frame, pose, {.tint = {0.8F, 0.8F, 0.82F}, .lit = 1});
        }
    }
}

void Scenery::add_props(const Scene& scene, std::vector<Standing>& standing) const {
    for (const Placed& prop : props_) {
        if (!scene.near_view(prop.at, 520)) {
            continue;
        }
        // What would hide the player, a named or the boss thins as they walk behind it.
        const Rect bounds = prop.frame->bounds.moved(prop.at);
        const bool tall = bounds.size.y > 150;
        float hiding = tall ? hides(bounds, prop.at, scene.player(), 70) : 0;
        for (const field::Elite& elite : scene.world.elites) {
            const Index row = *scene.world.horde.find(elite.id);
            const float girth = scene.world.horde.radius[row];
            hiding =
                std::max(hiding, tall || girth > 60 ? hides(bounds, prop.at, scene.monster(row), girth * 1.4F) : 0);
        }
        standing.push_back({.frame = prop.frame,
                            .pose = {prop.at, Vec2{prop.mirror, 1}},
                            .style = {.tint = {0.92F, 0.92F, 0.94F, 1 - 0.64F * hiding}, .lit = 1},
                            .shadow = prop.shadow,
                            .role = tall ? Standing::Role::screen : Standing::Role::other});
    }
}

void Scenery::draw_air(const Scene& scene) const {
    const float now = scene.seconds;
    for (const Lamp& lamp : lamps_) {
        if (!scene.near_view(lamp.flame, 120)) {
            continue;
        }
        scene.glow(lamp.flame, 78 * flicker(now, lamp.flame), lamp.colour.faded(0.42F));
        const float rise = std::fmod(now * 0.45F + quirk(lamp.flame), 1.0F);
        scene.graphics.draw("fx/ember", {lamp.flame + Vec2{std::sin(rise * 7 + lamp.flame.x) * 12, -rise * 90}, 0.55F},
                            {.tint = lamp.colour.faded(1 - rise), .additive = 1});
    }
    draw_drifters(scene, look_->air);
}

}  // namespace gwimun::view
