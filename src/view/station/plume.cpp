#include "view/station/plume.hpp"

#include "core/random.hpp"

namespace gwimun::view::indoors {

void Plume::draw(gfx::DrawList& list, const gfx::Sprite& sprite, float seconds) const {
    for (int i = 0; i < count; ++i) {
        const float lives = std::max(0.0F, seconds) / life + static_cast<float>(i) / static_cast<float>(count);
        const float age = lives - std::floor(lives);
        Random random{scramble(scramble(seed) + static_cast<std::uint64_t>(i)) + static_cast<std::uint64_t>(lives)};
        const Vec3 start{random.between(-scatter.x, scatter.x), random.between(-scatter.y, scatter.y),
                         random.between(-scatter.z, scatter.z)};
        const float swirl = random.between(-3, 3);
        const Vec3 sway = Vec3{std::sin(swirl + age * 5), 0, std::cos(swirl * 2 + age * 4)} * (age * 0.08F);
        const Vec3 place = at + start + travel * (age * random.between(0.6F, 1)) + sway;
        const float size = mix(width.x, width.y, age);
        // One that reaches the eye would fill the screen.
        const float clear = saturate(distance(place, list.eye.position()) / std::max(size, 0.5F) - 0.7F);
        gfx::QuadStyle faded = style;
        faded.tint = style.tint.faded(saturate(age * 6) * saturate(2 - 2 * age) * clear);
        if (faded.tint.a > 0.01F) {
            list.sprite(sprite.frame(i), place, size, faded, swirl * (1 + age * 0.3F));
        }
    }
}

void stand(gfx::DrawList& list, const gfx::Frame& frame, Vec3 foot, Vec2 size, const gfx::QuadStyle& style) {
    const Vec2 right = perpendicular(unit(flat(foot - list.eye.position())));
    list.quads.push_back(
        {&frame, raised(foot, size.y / 2), at_height(right * (size.x / 2), 0), skyward * (size.y / 2), style});
}

}  // namespace gwimun::view::indoors
