#pragma once

#include <array>
#include <cstddef>
#include <span>

#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel {

struct TrailDef {
    Seconds life{0.25F};
    Seconds interval{1.0F / 30.0F};  ///< Between afterimages. At least 1 ms.
    float opacity = 0.6F;            ///< Of a new one.
    float gain = 1.0F;               ///< Multiplies the life.
};

struct Afterimage {
    Vec2 position{};
    float opacity = 0.0F;
    Seconds age{};
};

/// Afterimages along a path, as far apart at every frame rate. Beyond `capacity`, the oldest go.
class Trail {
public:
    static constexpr std::size_t capacity = 32;

    Trail() = default;
    explicit Trail(const TrailDef& def) { configure(def); }
    void configure(const TrailDef& def);
    [[nodiscard]] const TrailDef& def() const { return def_; }

    /// Leaves afterimages on the way from the last position to this one.
    void advance(Seconds game_dt, Vec2 position);
    /// Leaves none, and breaks the path, as after a dash or before a teleport.
    void advance(Seconds game_dt);

    /// Oldest first. Valid until the next `advance`.
    [[nodiscard]] std::span<const Afterimage> images() const { return {images_.data(), count_}; }

private:
    void grow_older(detail::Quanta step);
    void leave(Vec2 position, detail::Quanta age);

    TrailDef def_;
    std::array<Afterimage, capacity> images_{};
    std::size_t count_ = 0;
    Vec2 last_;
    detail::Quanta until_next_ = 0;
    bool following_ = false;
};

}  // namespace feel
