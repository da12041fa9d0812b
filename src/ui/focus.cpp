#include "ui/focus.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "ui/motion.hpp"
#include "ui/theme.hpp"

namespace gwimun::ui {

Focus::Focus(std::vector<Rect> places, std::size_t first)
    : places_(std::move(places)),
      at_(first),
      left_(first < places_.size() ? places_[first] : Rect{}),
      shown_(left_),
      bound_for_(first) {}

std::size_t Focus::nearest_toward(Vec2 way) const {
    const Rect& from = place(at_);
    std::size_t nearest = at_;
    float least = std::numeric_limits<float>::max();
    for (std::size_t item = 0; item < places_.size(); ++item) {
        const Vec2 apart = places_[item].centre() - from.centre();
        const Vec2 touching = (places_[item].size + from.size) / 2;
        const float ahead = dot(apart, way) - std::abs(dot(touching, way));
        const float aside = std::abs(cross(apart, way));
        const float out_of_line = std::max(0.0F, aside - std::abs(cross(touching, way)));
        if (const float cost = ahead + 3 * out_of_line + 0.2F * aside; ahead > -1 && cost < least) {
            least = cost;
            nearest = item;
        }
    }
    return nearest;
}

Menu::Response Focus::update(const MenuInput& input, float real_seconds, const feel::Settings& settings) {
    if (places_.empty()) {
        return {};
    }
    const std::size_t before = at_;
    if (input.across != 0) {
        at_ = nearest_toward({static_cast<float>(input.across), 0});
    } else if (input.down != 0) {
        at_ = nearest_toward({0, static_cast<float>(input.down)});
    }
    const std::optional<std::size_t> pointed = input.pointed(places_);
    at_ = pointed.value_or(at_);
    const bool clicked = pointed && input.click;
    if (std::exchange(bound_for_, at_) != at_) {
        left_ = shown_;
        age_ = 0;
    }
    age_ += real_seconds;
    const float glide = tweened(settings.tween, age_, 0.35F);
    shown_ = {mix(left_.corner, place(at_).corner, glide), mix(left_.size, place(at_).size, glide)};
    return {at_ != before, input.confirm || clicked ? std::optional(at_) : std::nullopt};
}

void Focus::draw(gfx::Graphics& graphics) const {
    if (!places_.empty()) {
        graphics.canvas.fill(shown_.grown(-4), gold.faded(0.1F));
        graphics.canvas.nine_slice(graphics.atlas["bag/focus"], shown_.grown(13));
    }
}

}  // namespace gwimun::ui
