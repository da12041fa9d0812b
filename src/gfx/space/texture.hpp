#pragma once

#include "gfx/handles.hpp"
#include "gfx/image.hpp"

namespace gwimun::gfx {

/// A picture that is decoded when it is first drawn, and can be put away again. Decoded, all of a game's pictures
/// would take twenty times the memory of their files.
class Texture {
public:
    enum class Use : std::uint8_t { tiling, clamped, emissive };

    /// Throws, naming the file, if it is no picture.
    Texture(ImageFile file, Use use) : file_(std::move(file)), use_(use), size_(file_.size()) {}

    /// In texels.
    Vec2 size() const { return size_; }
    /// With its mipmaps.
    const Handle& handle() const;

    /// What it takes while decoded, and otherwise 0.
    std::size_t bytes() const { return bytes_; }
    /// Counts a frame, and returns how many have passed since it was drawn.
    unsigned age() { return idle_frames_++; }
    void put_away();

private:
    ImageFile file_;
    Use use_;
    Vec2 size_;
    mutable Handle handle_{0, nullptr};
    mutable std::size_t bytes_ = 0;
    mutable unsigned idle_frames_ = 0;
};

}  // namespace gwimun::gfx
