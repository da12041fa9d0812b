#include "gfx/atlas.hpp"

#include <stb_rect_pack.h>

#include <span>
#include <stdexcept>
#include <utility>

#include "core/files.hpp"
#include "core/memory.hpp"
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
    const std::span<std::uint8_t> rgba(image.rgba);  // The vector's own size would be read again after every write.
    for (std::size_t i = 0; i < rgba.size(); i += 4) {
        if (const unsigned alpha = rgba[i + 3]; alpha == 0) {
            rgba[i] = rgba[i + 1] = rgba[i + 2] = 0;
        } else if (alpha < 255) {
            for (std::size_t channel = i; channel < i + 3; ++channel) {
                rgba[channel] = static_cast<std::uint8_t>(rgba[channel] * alpha / 255);
            }
        }
    }
}

bool lies_before(const auto& source, int page) {
    return !source.copies.empty() && source.copies.front().second.page < static_cast<float>(page);
}

bool holds(const auto& source, const Frame& frame) {
    return std::ranges::any_of(source.copies, [&](const auto& copy) {
        return copy.second.page == frame.page && copy.second.texels.corner == frame.texels.corner;
    });
}

/// A driver holds on to a deleted texture until something is drawn with what took its place. This draws no pixel.
void let_go_of_the_old_texture() {
    const Handle program = new_program("void main() { gl_Position = vec4(0, 0, 0, 1); }", R"(
        uniform sampler2DArray atlas_unit;
        out vec4 colour;
        void main() { colour = texture(atlas_unit, vec3(0)); })");
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glFinish();
}

}  // namespace

Atlas::Atlas(const std::filesystem::path& assets) {
    std::vector<Sheet> lasting;
    std::vector<Sheet> scenery;
    std::vector<Sheet> figures;
    for (Sheet& sheet : read_sheets(assets / "sprites")) {
        const bool turns =
            std::ranges::any_of(sheet.sprites, [](const auto& named) { return named.second.headings > 1; });
        std::vector<Sheet>& still = sheet.on_demand ? scenery : lasting;
        (turns ? figures : still).push_back(std::move(sheet));
    }
    for (const std::filesystem::directory_entry& file : std::filesystem::directory_iterator(assets / "pictures")) {
        const std::filesystem::path& path = file.path();
        if (path.extension() == ".jpg") {
            const Vec2 size = ImageFile::read(path).size();
            const Frame whole{{{}, size}, 0, Rect::around({}, size)};
            scenery.push_back({path, {{"picture/" + path.stem().string(), Sprite{{whole}}}}});
        }
    }
    lasting.push_back({{}, {{"", Sprite{{Frame{{{}, solid_size}}}}}}});

    std::vector<Source> sources;
    lasting_pages_ = place(lasting, 0, sources) + 1;
    std::vector<Source> passing;
    scenery_pages_ = place(scenery, lasting_pages_, passing);
    all_pages_ = place(figures, scenery_pages_, passing);
    resize(scenery_pages_);
    solid_ = sprites_.extract("").mapped().still();
    sources.pop_back();
    upload(solid_, {4, 4, std::vector<std::uint8_t>(64, 255)});
    // Decoding every sheet now would double the wait for the first screen. Each is read when it is first wanted.
    passing_ = std::move(passing);
    awaited_ = std::move(sources);
    std::ranges::copy_if(passing_, std::back_inserter(awaited_),
                         [this](const Source& source) { return lies_before(source, pages_); });
}

int Atlas::place(std::vector<Sheet>& sheets, int first_page, std::vector<Source>& sources) {
    std::vector<Vec2> sizes;
    for (const Sheet& sheet : sheets) {
        for (const auto& [name, sprite] : sheet.sprites) {
            for (const Frame& frame : sprite.frames) {
                sizes.push_back(frame.texels.size);
            }
        }
    }
    const std::vector<Frame> places = pack(sizes);
    auto next = places.begin();
    int end = first_page;
    for (Sheet& sheet : sheets) {
        Source& source = sources.emplace_back(Source{sheet.picture, {}});
        for (auto& [name, sprite] : sheet.sprites) {
            for (Frame& frame : sprite.frames) {
                const Vec2 from = frame.texels.corner;
                frame = {next->texels, next->page + static_cast<float>(first_page), frame.bounds};
                ++next;
                source.copies.emplace_back(from, frame);
                end = std::max(end, static_cast<int>(frame.page) + 1);
            }
        }
        sprites_.merge(sheet.sprites);
    }
    return end;
}

void Atlas::load(const Source& source) const {
    if (is_awaited(source.picture)) {
        if (std::ranges::find(awaited_, source.picture, &Source::picture) == awaited_.end()) {
            awaited_.push_back(source);
        }
        return;
    }
    Image image = load_image(source.picture);
    premultiply(image);
    const Rect whole{{}, {static_cast<float>(image.width), static_cast<float>(image.height)}};
    for (const auto& [from, frame] : source.copies) {
        if (!whole.contains(from) || !whole.contains(from + frame.texels.size)) {
            throw std::runtime_error(source.picture.string() + ": is too small to hold its sprites");
        }
        upload(frame, image, from);
    }
}

void Atlas::resize(int pages) const {
    // The lasting pages wait in ordinary memory, so that the small texture and the large one never exist together.
    release_freed_memory();
    std::vector<Image> kept;
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    for (int page = 0; page < std::min(pages_, lasting_pages_); ++page) {
        const Handle reader = new_framebuffer();
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture_.name(), 0, page);
        Image& image = kept.emplace_back(Image{page_side, page_side, {}});
        image.rgba.resize(image.offset(0, page_side));
        glReadPixels(0, 0, page_side, page_side, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    }
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(target));
    texture_ = new_texture(atlas_unit, GL_TEXTURE_2D_ARRAY);
    if (!kept.empty()) {
        let_go_of_the_old_texture();
    }
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, page_side, page_side, pages, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    pages_ = pages;
    for (; !kept.empty(); kept.pop_back()) {
        upload({{{}, {page_side, page_side}}, static_cast<float>(kept.size() - 1), {}}, kept.back());
    }
    for (const Source& source : std::exchange(awaited_, {})) {
        if (lies_before(source, lasting_pages_)) {
            load(source);
        }
    }
    for (const Source& source : passing_) {
        if (lies_before(source, pages)) {
            load(source);
        }
    }
    release_freed_memory();
}

void Atlas::take_arrivals() {
    const auto ready = std::ranges::find_if(awaited_, [](const Source& source) { return !is_awaited(source.picture); });
    if (ready != awaited_.end()) {
        load(*ready);
        awaited_.erase(ready);
    }
}

void Atlas::shrink() {
    if (pages_ > lasting_pages_) {
        resize(lasting_pages_);
    }
}

const Sprite& Atlas::operator[](std::string_view name) const {
    const auto found = sprites_.find(name);
    if (found == sprites_.end()) {
        throw std::runtime_error("assets/sprites has no sprite named " + std::string(name));
    }
    if (const auto page = static_cast<int>(found->second.still().page); page >= pages_) {
        resize(page < scenery_pages_ ? scenery_pages_ : all_pages_);
    }
    if (pages_ == all_pages_) {  // Whatever could be read has been.
        return found->second;
    }
    const auto unread =
        std::ranges::find_if(awaited_, [&](const Source& source) { return holds(source, found->second.still()); });
    if (unread != awaited_.end() && !is_awaited(unread->picture)) {
        load(*unread);
        awaited_.erase(unread);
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
