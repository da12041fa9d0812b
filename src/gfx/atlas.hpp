#pragma once

#include "gfx/handles.hpp"
#include "gfx/image.hpp"
#include "gfx/sheets.hpp"

namespace gwimun::gfx {

/// Every sprite in one array texture, so that any mix of them, in any order, is one draw call. Its later pages exist
/// only while wanted: first the scenery, which is the pictures and the sheets marked `on_demand`, and then the figures,
/// which are the sheets of sprites with headings and take most of its memory.
class Atlas {
public:
    static constexpr int page_side = 2048;

    /// Loads `sprites/`, and each JPEG in `pictures/` as the sprite `picture/NAME`.
    explicit Atlas(const std::filesystem::path& assets);

    /// Throws for an unknown name. Asking for scenery loads all of it, and for a figure, everything.
    const Sprite& operator[](std::string_view name) const;
    bool has(std::string_view name) const { return sprites_.contains(name); }
    /// Frees the later pages. Their sprites must be asked for again before they are drawn.
    void shrink();
    /// Loads the sheets that were still being downloaded when they were wanted, and have come since.
    void take_arrivals();
    /// Plain white.
    const Frame& solid() const { return solid_; }

    /// A page that is left empty for glyphs.
    float spare_page() const { return static_cast<float>(lasting_pages_ - 1); }
    /// Copies `frame`'s size of texels from `from` in a premultiplied image.
    void upload(const Frame& frame, const Image& image, Vec2 from = {}) const;

private:
    /// A picture file, and where each frame in it goes.
    struct Source {
        std::filesystem::path picture;
        std::vector<std::pair<Vec2, Frame>> copies;
    };

    /// Gives the frames their places from `first_page` on, and returns the number of the page after them.
    int place(std::vector<Sheet>& sheets, int first_page, std::vector<Source>& sources);
    void load(const Source& source) const;
    void resize(int pages) const;

    std::map<std::string, Sprite, std::less<>> sprites_;
    std::vector<Source> passing_;  ///< Of the later pages.
    mutable std::vector<Source> awaited_;
    Frame solid_;
    int lasting_pages_ = 0;
    int scenery_pages_ = 0;  ///< With those before them.
    int all_pages_ = 0;
    mutable int pages_ = 0;
    mutable Handle texture_{0, nullptr};
};

}  // namespace gwimun::gfx
