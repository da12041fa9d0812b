#include "gfx/atlas.hpp"

#include <stb/stb_rect_pack.h>

#include <stdexcept>

#include "gfx/gl.hpp"

namespace gwimun::gfx {
namespace {

constexpr Vec2 solid_size{4, 4};

/// A place for each size, page after page. Frames may touch, since the canvas never samples past a frame's edge.
std::vector<Frame> pack(const std::vector<Vec2>& sizes) {
    std::vector<stbrp_rect> waiting(sizes.size());
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        waiting[i].id = static_cast<int>(i);
        waiting[i].w = static_cast<stbrp_coord>(sizes[i].x);
        waiting[i].h = static_cast<stbrp_coord>(sizes[i].y);
    }
    std::vector<Frame> places(sizes.size());
    std::vector<stbrp_node> nodes(Atlas::page_side);
    for (int page = 0; !waiting.empty(); ++page) {
        stbrp_context context;
        stbrp_init_target(&context, Atlas::page_side, Atlas::page_side, nodes.data(), Atlas::page_side);
        stbrp_pack_rects(&context, waiting.data(), static_cast<int>(waiting.size()));
        for (const stbrp_rect& rect : waiting) {
            const auto index = static_cast<std::size_t>(rect.id);
            places[index].texels = {{static_cast<float>(rect.x), static_cast<float>(rect.y)}, sizes[index]};
            places[index].page = static_cast<float>(page);
        }
        if (std::erase_if(waiting, [](const stbrp_rect& rect) { return rect.was_packed != 0; }) == 0) {
            throw std::runtime_error("a sprite is larger than a page of the atlas");
        }
    }
    return places;
}

void premultiply(Image& image) {
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        if (const unsigned alpha = image.rgba[i + 3]; alpha < 255) {
            for (std::size_t channel = i; channel < i + 3; ++channel) {
                image.rgba[channel] = static_cast<std::uint8_t>(image.rgba[channel] * alpha / 255);
            }
        }
    }
}

}  // namespace

Atlas::Atlas(const std::filesystem::path& assets) : texture_(new_texture(atlas_unit, GL_TEXTURE_2D_ARRAY)) {
    std::vector<Sheet> sheets = read_sheets(assets / "sprites");
    std::map<std::filesystem::path, Image> pictures;
    for (const std::filesystem::directory_entry& file : std::filesystem::directory_iterator(assets / "pictures")) {
        const std::filesystem::path& path = file.path();
        if (path.extension() == ".jpg") {
            const Image& image = pictures[path] = load_image(path);
            const Vec2 size{static_cast<float>(image.width), static_cast<float>(image.height)};
            const Frame whole{{{}, size}, 0, Rect::around({}, size)};
            sheets.push_back({path, {{"picture/" + path.stem().string(), Sprite{{whole}}}}});
        }
    }

    std::vector<Vec2> sizes;
    for (const Sheet& sheet : sheets) {
        for (const auto& [name, sprite] : sheet.sprites) {
            for (const Frame& frame : sprite.frames) {
                sizes.push_back(frame.texels.size);
            }
        }
    }
    sizes.push_back(solid_size);
    const std::vector<Frame> places = pack(sizes);
    pages_ = static_cast<int>(std::ranges::max(places, {}, &Frame::page).page) + 2;
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, page_side, page_side, pages_, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);

    const Frame* place = places.data();
    for (Sheet& sheet : sheets) {
        const auto decoded = pictures.find(sheet.picture);
        add(sheet, decoded == pictures.end() ? load_image(sheet.picture) : std::move(decoded->second), place);
    }
    solid_ = places.back();
    upload(solid_, {4, 4, std::vector<std::uint8_t>(64, 255)});
}

void Atlas::add(Sheet& sheet, Image image, const Frame*& places) {
    premultiply(image);
    const Rect whole{{}, {static_cast<float>(image.width), static_cast<float>(image.height)}};
    for (auto& [name, sprite] : sheet.sprites) {
        for (Frame& frame : sprite.frames) {
            if (!whole.contains(frame.texels.corner) || !whole.contains(frame.texels.end())) {
                throw std::runtime_error(sheet.picture.string() + ": is too small to hold " + name);
            }
            const Vec2 from = frame.texels.corner;
            frame = {places->texels, places->page, frame.bounds};
            ++places;
            upload(frame, image, from);
        }
    }
    sprites_.merge(sheet.sprites);
}

const Sprite& Atlas::operator[](std::string_view name) const {
    const auto found = sprites_.find(name);
    if (found == sprites_.end()) {
        throw std::runtime_error("assets/sprites has no sprite named " + std::string(name));
    }
    return found->second;
}

void Atlas::upload(const Frame& frame, const Image& image, Vec2 from) const {
    const auto whole = [](float value) { return static_cast<int>(value); };
    bind(texture_, atlas_unit, GL_TEXTURE_2D_ARRAY);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, image.width);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, whole(frame.texels.corner.x), whole(frame.texels.corner.y),
                    whole(frame.page), whole(frame.texels.size.x), whole(frame.texels.size.y), 1, GL_RGBA,
                    GL_UNSIGNED_BYTE, &image.rgba[image.offset(whole(from.x), whole(from.y))]);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

}  // namespace gwimun::gfx
