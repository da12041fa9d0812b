#include "view/station/shell.hpp"

#include "view/station/room_mesh.hpp"

namespace gwimun::view::indoors {
namespace {

/// Each has a twin in ink.
constexpr std::array<std::string_view, 8> in_blood{"blood_pool",  "blood_splash", "blood_drag", "hand_prints",
                                                   "foot_prints", "words_help",   "words_door", "words_behind"};

}  // namespace

Shell::Shell(const content::Building& building, gfx::Library& library) {
    const auto keep = [&](const Patch& patch, const gfx::Texture* texture, Index room) {
        surfaces_.push_back(
            {&meshes_.emplace_back(patch.vertices, patch.indices), texture, room, patch.kind, patch.gloss});
    };
    for (Index room = 0; room < building.rooms.size(); ++room) {
        for (const Patch& patch : mesh_room(building, room)) {
            keep(patch, patch.texture.empty() ? nullptr : &library.texture(patch.texture, gfx::Texture::Use::tiling),
                 room);
        }
    }
    for (Index index = 0; index < building.openings.size(); ++index) {
        const content::OpeningDef& window = building.openings[index];
        for (const Index room : window.rooms) {
            if (window.kind != content::OpeningDef::Kind::window || room == no_index) {
                continue;
            }
            for (const Patch& patch : mesh_pane(building, room, window)) {
                panes_.push_back(
                    {index, {&meshes_.emplace_back(patch.vertices, patch.indices), nullptr, room, patch.kind}});
            }
        }
    }
    for (const content::PictureDef& picture : building.pictures) {
        constexpr float texels_per_metre = 256;
        const gfx::Texture& texture =
            library.texture("station/pictures/" + picture.name + ".png", gfx::Texture::Use::clamped);
        keep(mesh_picture(building, picture, texture.size() * (picture.scale / texels_per_metre)), &texture,
             picture.room);
        if (std::ranges::count(in_blood, picture.name) > 0) {
            inked_.emplace_back(surfaces_.size() - 1, &library.texture("station/pictures/" + picture.name + "_ink.png",
                                                                       gfx::Texture::Use::clamped));
        }
    }
}

void Shell::draw(const Scene& scene) const {
    const content::Building& building = scene.world.building;
    // Until she has a flashlight, her eyes are used to the dark; otherwise she could not see her way to it.
    const float night_sight = scene.world.player.inventory.has(content::Item::flashlight) ? 1 : 2.2F;
    for (const content::RoomDef& room : building.rooms) {
        const Box box{room.box.low, raised(room.box.high, room.open_to_sky() ? facade : 0)};
        scene.list.rooms.push_back({box, building.zones[room.zone].ambient * night_sight, room.open_to_sky()});
    }
    scene.list.surfaces = surfaces_;
    if (scene.preferences.ink) {
        for (const auto& [surface, texture] : inked_) {
            scene.list.surfaces[surface].texture = texture;
        }
    }
    for (const auto& [window, pane] : panes_) {
        if (!scene.world.doors[window].broken()) {
            scene.list.surfaces.push_back(pane);
        }
    }
}

}  // namespace gwimun::view::indoors
