#pragma once

#include <span>

#include "content/content.hpp"
#include "gfx/space/inset.hpp"

namespace gwimun::view {

/// A creature's model under the moon, as a plate of the bestiary.
class Portrait {
public:
    struct Sitting {
        std::span<const Index> breeds;  ///< Those with another body than the chosen one stand behind it.
        Index chosen = 0;
        bool revealed = false;  ///< Or else it is a silhouette.
        float yaw = 0;          ///< Degrees from facing the reader.
        float seconds = 0;      ///< Since it came on show.
    };

    Portrait(const content::Content& content, gfx::Graphics& graphics, const Rect& area);

    /// As for `gfx::Inset`.
    void take(const Sitting& sitting, gfx::Quality quality);
    void show() const { inset_.show(graphics_); }

private:
    gfx::Instance figure(Index breed, const Sitting& sitting);
    void add_backdrop(const Sitting& sitting);
    void add_lights(Colour aura);

    const content::Content& content_;
    gfx::Graphics& graphics_;
    gfx::Renderer& renderer_;
    gfx::Inset inset_;
    gfx::DrawList list_;
};

}  // namespace gwimun::view
