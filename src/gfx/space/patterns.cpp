#include "gfx/space/patterns.hpp"

#include "core/random.hpp"
#include "core/vec2.hpp"
#include "gfx/gl.hpp"

namespace gwimun::gfx {
namespace {

constexpr int side = 256;

float smooth(float from, float to, float value) {
    const float share = saturate((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}

/// Value noise with `cells` to a side, for a place from 0 to 1.
float noise(Vec2 place, unsigned cells) {
    const Vec2 at = place * static_cast<float>(cells);
    const auto corner = [&](unsigned right, unsigned down) {
        const unsigned column = (static_cast<unsigned>(at.x) + right) % cells;
        const unsigned row = (static_cast<unsigned>(at.y) + down) % cells;
        return Random{scramble((cells * side + row) * side + column)}.share();
    };
    const float across = smooth(0, 1, at.x - std::floor(at.x));
    return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across),
               smooth(0, 1, at.y - std::floor(at.y)));
}

float clouds(Vec2 place, unsigned cells) {
    return 0.5F + (noise(place, cells) - 0.5F) * 0.7F + (noise(place, cells * 2 + 1) - 0.5F) * 0.38F +
           (noise(place, cells * 5) - 0.5F) * 0.18F;
}

template <class Paint>
Handle painted(Unit unit, GLint wrap, Paint paint) {
    std::vector<std::uint8_t> rgba;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            for (const float channel : paint(Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} / side)) {
                rgba.push_back(static_cast<std::uint8_t>(saturate(channel) * 255.99F));
            }
        }
    }
    Handle texture = new_texture(unit, GL_TEXTURE_2D, wrap);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    return texture;
}

}  // namespace

float beam_profile(float radius) {
    const auto ring = [&](float at, float width) { return std::exp(-square((radius - at) / width)); };
    const float hot = 0.4F * smooth(0.3F, 0.04F, radius) + 0.31F * smooth(0.53F, 0.43F, radius);
    const float spill = 0.26F * smooth(0.98F, 0.68F, radius);
    return hot + spill + 0.07F * ring(0.41F, 0.03F) - 0.05F * ring(0.32F, 0.04F) + 0.025F * ring(0.74F, 0.03F);
}

Handle new_beam_texture() {
    return painted(beam_unit, GL_CLAMP_TO_EDGE, [](Vec2 place) {
        const float radius = distance(place, {0.5F, 0.5F}) * 2 * (1 + 0.03F * noise(place, 6));
        return std::array{beam_profile(radius) * (0.9F + 0.17F * clouds(place, 11)), 0.0F, 0.0F, 1.0F};
    });
}

Handle new_noise_texture() {
    return painted(noise_unit, GL_REPEAT, [](Vec2 place) {
        return std::array{clouds(place, 8), clouds(place, 10), noise(place, side / 2), 1.0F};
    });
}

}  // namespace gwimun::gfx
