#include "view/station/shell.hpp"

#include "view/station/room_mesh.hpp"

namespace gwimun::view::indoors {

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
    for (const content::PictureDef& picture : building.pictures) {
        constexpr float texels_per_metre = 256;
        const gfx::Texture& texture =
            library.texture("station/pictures/" + picture.name + ".png", gfx::Texture::Use::clamped);
        keep(mesh_picture(building, picture, texture.size() * (picture.scale / texels_per_metre)), &texture,
             picture.room);
    }
}

void Shell::draw(const Scene& scene) const {
    const content::Building& building = scene.world.building;
    for (const content::RoomDef& room : building.rooms) {
        const Box box{room.box.low, raised(room.box.high, room.open_to_sky() ? facade : 0)};
        scene.list.rooms.push_back({box, building.zones[room.zone].ambient, room.open_to_sky()});
    }
    scene.list.surfaces = surfaces_;
}

}  // namespace gwimun::view::indoors
