#pragma once

#include "gfx/handles.hpp"
#include "gfx/image.hpp"
#include "gfx/sheets.hpp"

namespace gwimun::gfx {

/// Every sprite in one array texture, so that any mix of them, in any order, is one draw call.
class Atlas {
public:
    static constexpr int page_side = 2048;

    /// Loads `sprites/`, and each JPEG in `pictures/` as the sprite `picture/NAME`.
    explicit Atlas(const std::filesystem::path& assets);

    /// Throws for an unknown name.
    const Sprite& operator[](std::string_view name) const;
    /// Plain white.
    const Frame& solid() const { return solid_; }

    /// A page that is left empty for glyphs.
    float spare_page() const { return static_cast<float>(pages_ - 1); }
    /// Copies `frame`'s size of texels from `from` in a premultiplied image.
    void upload(const Frame& frame, const Image& image, Vec2 from = {}) const;

private:
    void add(Sheet& sheet, Image image, const Frame*& places);

    std::map<std::string, Sprite, std::less<>> sprites_;
    Frame solid_;
    int pages_ = 0;
    Handle texture_;
};

}  // namespace gwimun::gfx
