#include "view/station/openings.hpp"

#include "station/geometry.hpp"

namespace gwimun::view::indoors {
namespace {

using content::OpeningDef;
using Kind = OpeningDef::Kind;

/// A row of a model that is one metre wide, stretched a little to fill the opening.
void add_row(std::vector<gfx::Instance>& to, const gfx::Model& model, const OpeningDef& opening, float floor) {
    const int count = std::max(1, static_cast<int>(std::lround(opening.width)));
    const float width = opening.width / static_cast<float>(count);
    const Vec2 inward =
        opening.rooms[1] == no_index || opening.kind == Kind::shutter ? -opening.normal : opening.normal;
    for (int module = 0; module < count; ++module) {
        const Vec2 at =
            flat(opening.at) + opening.along() * ((static_cast<float>(module) + 0.5F) * width - opening.width / 2);
        to.push_back({.model = &model,
                      .place = gfx::Transform::along(at_height(at, floor), at_height(inward, 0)) *
                               gfx::Transform::scale({width, 1, 1})});
    }
}

/// The share of light that an opening lets by.
float clearness(const content::Building& building, const OpeningDef& opening, float open) {
    if (opening.kind != Kind::door) {
        return opening.moves() ? open : 1;
    }
    const bool barred = building.props[opening.leaf].id.ends_with("bars");
    return barred ? 1 : saturate(std::abs(open) / 70);
}

}  // namespace

Openings::Openings(const station::World& world, gfx::Library& library) {
    const std::map<Kind, const char*> rows{
        {Kind::window, "props/window_frame"}, {Kind::bars, "props/bars"}, {Kind::fence, "props/fence"}};
    for (const OpeningDef& opening : world.building.openings) {
        const float open = world.doors[leaves_.size()].open;
        Leaf& leaf = leaves_.emplace_back(Leaf{nullptr, open, open});
        if (rows.contains(opening.kind)) {
            add_row(frames_, library.model(rows.at(opening.kind)), opening, opening.at.y);
        } else if (opening.kind == Kind::door) {
            leaf.model = &library.model("props/" + world.building.props[opening.leaf].id);
            frames_.push_back({.model = &library.model("props/door_frame"),
                               .place = gfx::Transform::along(opening.at, at_height(opening.normal, 0))});
        } else if (opening.moves()) {
            leaf.model = &library.model(opening.kind == Kind::lift ? "props/lift_door" : "props/shutter");
        }
    }
}

void Openings::follow(const station::World& world) {
    for (std::size_t door = 0; door < leaves_.size(); ++door) {
        leaves_[door].was = std::exchange(leaves_[door].open, world.doors[door].open);
    }
    for (const station::Event& event : world.events) {
        const auto* moved = std::get_if<station::DoorMoved>(&event);
        if (moved != nullptr && moved->what == station::DoorMoved::What::battered) {
            leaves_[moved->door].battered_at = world.now();
        }
    }
}

void Openings::draw_leaves(const Scene& scene, const OpeningDef& opening, const Leaf& leaf, float open) {
    const float struck = std::max(0.0F, scene.since(leaf.battered_at));
    const float shudder = struck < 1 ? 0.03F * std::exp(-9 * struck) * std::cos(55 * struck) : 0;
    for (const station::Panel& panel : station::panels(opening, open)) {
        if (opening.kind == Kind::shutter) {
            add_row(scene.list.models, *leaf.model, opening, panel.bottom);
        } else if (opening.kind == Kind::lift) {
            const Vec3 middle = at_height(mix(panel.from, panel.to, 0.5F), panel.bottom);
            scene.list.models.push_back({.model = leaf.model,
                                         .place = gfx::Transform::along(middle, at_height(opening.normal, 0)),
                                         .gloss = 0.4F});
        } else {
            const Vec2 across = unit(panel.to - panel.from + opening.normal * shudder);
            const Vec3 front = at_height(perpendicular(across), 0);
            scene.list.models.push_back(
                {.model = leaf.model, .place = gfx::Transform::along(at_height(panel.from, panel.bottom), front)});
        }
    }
}

void Openings::draw(const Scene& scene) const {
    const content::Building& building = scene.world.building;
    scene.list.models.insert(scene.list.models.end(), frames_.begin(), frames_.end());
    for (std::size_t index = 0; index < leaves_.size(); ++index) {
        const OpeningDef& opening = building.openings[index];
        const Leaf& leaf = leaves_[index];
        const float open = scene.world.doors[index].open + (leaf.was - leaf.open) * scene.lag;
        scene.list.portals.push_back({{opening.rooms[0], opening.rooms[1]},
                                      opening.hole(),
                                      at_height(opening.normal, 0),
                                      clearness(building, opening, open)});
        if (leaf.model != nullptr) {
            draw_leaves(scene, opening, leaf, open);
        }
    }
}

}  // namespace gwimun::view::indoors
