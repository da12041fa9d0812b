#include "view/captions.hpp"

#include <algorithm>
#include <ranges>

#include "core/angle.hpp"
#include "gfx/graphics.hpp"
#include "ui/theme.hpp"

namespace gwimun::view {
namespace {

constexpr std::size_t most_lines = 5;
constexpr float line_seconds = 3;
constexpr float faintest = 0.03F;

/// Empty for none.
std::string key_for(std::string_view sound, const content::Phrases& phrases) {
    for (std::size_t length = sound.size(); length != std::string_view::npos && length > 0;
         length = sound.rfind('_', length - 1)) {
        if (std::string key = std::string("captions.").append(sound.substr(0, length)); phrases.by_key.contains(key)) {
            return key;
        }
    }
    return "";
}

}  // namespace

void Captions::advance(float real_seconds, const content::Phrases* phrases) {
    phrases_ = phrases;
    for (Line& line : lines_) {
        line.age += real_seconds;
    }
    std::erase_if(lines_, [&](const Line& line) {
        return phrases == nullptr || line.age >= line_seconds || !phrases->by_key.contains(line.key);
    });
}

void Captions::add(std::string_view sound, Line line) {
    line.key = key_for(sound, *phrases_);
    if (line.key.empty()) {
        return;
    }
    // A repeat keeps its row, unless it comes from another side.
    const auto same = std::ranges::find_if(lines_, [&](const Line& shown) {
        return (*phrases_)[shown.key] == (*phrases_)[line.key] && dot(shown.toward, line.toward) >= 0;
    });
    if (same != lines_.end()) {
        *same = std::move(line);
        return;
    }
    if (lines_.size() == most_lines) {
        lines_.erase(std::ranges::max_element(lines_, {}, &Line::age));
    }
    lines_.push_back(std::move(line));
}

void Captions::hear(std::string_view sound, Vec2 toward) {
    if (phrases_ != nullptr) {
        add(sound, {.toward = toward == Vec2{} ? toward : unit(toward)});
    }
}

void Captions::hear(std::string_view sound, const audio::Place& place, float reach) {
    if (phrases_ != nullptr && audio::arrival(hearing_, place, reach).direct >= faintest) {
        add(sound, {.toward = way_to(place.at), .place = place.at});
    }
}

Vec2 Captions::way_to(audio::Point place) const {
    const Vec2 offset{place.x - hearing_.at.x, place.z - hearing_.at.z};
    const Vec2 ahead = direction(hearing_.yaw);
    return length(offset) < 0.3F ? Vec2{} : unit({dot(offset, perpendicular(ahead)), -dot(offset, ahead)});
}

void Captions::set_hearing(const std::optional<audio::Hearing>& hearing) {
    if (!hearing) {
        lines_.clear();
        return;
    }
    hearing_ = *hearing;
    for (Line& line : lines_) {
        line.toward = line.place ? way_to(*line.place) : line.toward;
    }
}

void Captions::draw(gfx::Graphics& graphics, Vec2 corner) const {
    constexpr float height = 46;
    for (const Line& line : lines_ | std::views::reverse) {
        const float opacity = saturate((line_seconds - line.age) * 3);
        const gfx::TextStyle style{
            .size = 27, .colour = ui::bone.faded(opacity), .align = gfx::Align::right, .heavy = true};
        const std::string& text = (*phrases_)[line.key];
        const Vec2 size{graphics.text.measure(text, style) + 84, height - 3};
        graphics.canvas.fill({corner - size, size}, ui::night.faded(0.78F * opacity));
        graphics.text.draw(text, corner - Vec2{64, size.y / 2}, style);
        const Vec2 mark = corner - Vec2{32, size.y / 2};
        if (line.toward == Vec2{}) {
            graphics.draw("ui/pip", mark, {ui::ash.faded(opacity)});
        } else {
            graphics.draw("ui/marker", {mark, 0.62F, std::atan2(line.toward.y, line.toward.x)},
                          {ui::gold.faded(opacity)});
        }
        corner.y -= height;
    }
}

}  // namespace gwimun::view
