// Draws the README's curves from the library's output: feel_plot > curves.svg

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include <feel/feel.hpp>

namespace {

using feel::Seconds;
using feel::Vec2;

struct Curve {
    std::string name;
    std::vector<Vec2> line;
    std::vector<Vec2> dots;
};

struct Chart {
    std::string title;
    std::string x_unit;
    std::vector<Curve> curves;
};

/// The line is the effect played at 240 Hz, and the dots are the same played at 30 Hz.
template <typename Effect, typename Trigger, typename Read>
Curve over_time(const std::string& name, float seconds, Trigger trigger, Read read) {
    const auto play = [&](float hz) {
        Effect effect;
        trigger(effect);
        std::vector<Vec2> points;
        for (long frame = 0; frame <= std::lround(seconds * hz); ++frame) {
            points.push_back({static_cast<float>(frame) / hz, std::invoke(read, effect)});
            effect.advance(Seconds{1.0F / hz});
        }
        return points;
    };
    return {name, play(240.0F), play(30.0F)};
}

Curve over_range(const std::string& name, float from, float to, const std::function<float(float)>& read) {
    Curve curve{name, {}, {}};
    for (int i = 0; i <= 120; ++i) {
        const float x = std::lerp(from, to, static_cast<float>(i) / 120.0F);
        curve.line.push_back({x, read(x)});
    }
    return curve;
}

std::vector<Chart> charts() {
    using namespace feel;
    const auto stop = [](const char* name, Seconds length) {
        return over_time<TimeScale>(name, 0.2F, [=](auto& t) { t.hit_stop(length); }, &TimeScale::scale);
    };
    const auto slow = [](const char* name, float factor, float length) {
        return over_time<TimeScale>(
            name, 1.0F, [=](auto& t) { t.slow_motion(0, factor, Seconds{length}); }, &TimeScale::scale);
    };
    const auto shake = [](const char* name, auto read) {
        return over_time<Shake>(name, 0.5F, [](auto& s) { s.trigger(1.0F, Seconds{0.5F}); }, read);
    };
    const auto bump = [](const char* name, float px) {
        return over_time<Camera>(
            name, 0.5F, [=](auto& c) { c.bump({px, 0.0F}); }, [](auto& c) { return c.offset().x; });
    };
    const auto squash = [](const char* name, float width) {
        return over_time<Squash>(name, 0.4F, [=](auto& s) { s.trigger(width); }, [](auto& s) { return s.scale().x; });
    };
    const auto blink = [](const char* name, float Colour::* channel) {
        return over_time<Blink>(name, 0.2F, [](auto& b) { b.trigger(); }, [=](auto& b) { return b.colour().*channel; });
    };
    const auto motion = [](const char* name, auto trigger) {
        return over_time<Motion>(name, 0.8F, trigger, [](auto& m) { return m.velocity().x; });
    };
    const auto gravity = [](const char* name, Seconds length) {
        return over_time<GravityEase>(name, 0.4F, [=](auto& g) { g.trigger(length); }, &GravityEase::multiplier);
    };
    const auto tween = [](const char* name, TweenDef def) {
        const auto start = [=](Tween& t) {
            t.configure(def);
            t.start(0.0F, 1.0F);
        };
        return over_time<Tween>(name, 0.4F, start, &Tween::value);
    };
    return {
        {"Hit-stop: speed",
         "s",
         {stop("light", hit_stop_length::light), stop("normal", hit_stop_length::normal),
          stop("finisher", hit_stop_length::finisher)}},
        {"Slow motion: speed", "s", {slow("dash", 0.8F, 0.4F), slow("drama", 0.4F, 0.75F)}},
        {"Shake: px",
         "s",
         {shake("amplitude", &Shake::amplitude_px), shake("x", [](auto& s) { return s.offset().x; })}},
        {"Camera bump: px",
         "s",
         {bump("land", bump_px::land), bump("dash", bump_px::dash), bump("fire", bump_px::fire)}},
        {"Zoom bump: scale",
         "s",
         {over_time<Camera>(
             "", 0.6F, [](auto& c) { c.punch(); }, &Camera::zoom)}},
        {"Squash: width",
         "s",
         {squash("jump", squash_x::jump), squash("dash", squash_x::dash), squash("fire", squash_x::fire)}},
        {"Blink: added light", "s", {blink("red", &Colour::r), blink("green", &Colour::g), blink("blue", &Colour::b)}},
        {"Motion: px/s",
         "s",
         {motion("knockback", [](auto& m) { m.hit({knockback_px_per_s::strongest, 0.0F}); }),
          motion("steering", [](auto& m) { m.steer({40.0F, 0.0F}); }),
          motion("recoil", [](auto& m) { m.recoil({-1.0F, 0.0F}, 1.0F); })}},
        {"Gravity ease: share",
         "s",
         {gravity("jump", gravity_ease_length::jump), gravity("dash", gravity_ease_length::dash),
          gravity("double", gravity_ease_length::double_jump)}},
        {"Landing",
         "cells",
         {over_range("power", 0.0F, 10.0F, [](float cells) { return land({}, cells * 16.0F).power; }),
          over_range("lock, s", 0.0F, 10.0F, [](float cells) { return land({}, cells * 16.0F).lock.count(); })}},
        {"Tweens",
         "s",
         {tween("count-up", tweens::count_up), tween("pop", tweens::pop_in),
          over_time<Button>(
              "button", 0.4F, [](auto& b) { b.press(); }, &Button::scale)}},
        {"Anticipation: px",
         "s",
         {over_time<Anticipation>(
             "", 0.3F, [](auto& a) { a.start({-1.0F, 0.0F}); }, [](auto& a) { return a.offset().x; })}},
        {"Fade and volume",
         "s",
         {over_time<Fade>(
              "veil", 0.6F, [](auto& f) { f.cover(); }, &Fade::opacity),
          over_time<Volume>(
              "volume", 0.6F, [](auto& v) { v.set_target(0.0F); }, &Volume::value)}},
        {"Pan: volume",
         "px",
         {over_range("left", -600.0F, 600.0F, [](float px) { return pan({}, px).left; }),
          over_range("right", -600.0F, 600.0F, [](float px) { return pan({}, px).right; })}},
        {"Reverb: volume",
         "px",
         {over_range("dry", 0.0F, 1500.0F, [](float px) { return reverb({}, px).dry; }),
          over_range("wet", 0.0F, 1500.0F, [](float px) { return reverb({}, px).wet; })}},
    };
}

constexpr Vec2 cell{300.0F, 180.0F};
constexpr Vec2 plot{232.0F, 104.0F};
constexpr std::size_t columns = 3;
constexpr const char* ink = "#333333";

std::string figure(float value) {
    std::ostringstream text;
    text << std::setprecision(std::abs(value) < 100.0F ? 3 : 4) << value;
    return text.str();
}

void write(Vec2 at, const std::string& text, const char* colour = ink, const char* anchor = "start", int size = 12) {
    std::cout << "<text x='" << at.x << "' y='" << at.y << "' fill='" << colour << "' text-anchor='" << anchor
              << "' font-size='" << size << "'>" << text << "</text>\n";
}

void draw(const Chart& chart, Vec2 corner) {
    Vec2 low = chart.curves.front().line.front();
    Vec2 high = low;
    for (const Curve& curve : chart.curves) {
        for (const Vec2 point : curve.line) {
            low = {std::min(low.x, point.x), std::min(low.y, point.y)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        }
    }
    // An axis that nearly reaches a round figure is drawn to it.
    low.y = low.y > 0.0F && low.y < 0.2F * high.y ? 0.0F : std::floor(low.y * 100.0F + 0.5F) / 100.0F;
    const Vec2 origin = corner + Vec2{48.0F, 48.0F + plot.y};
    const auto place = [&](Vec2 p) {
        return origin + Vec2{plot.x * (p.x - low.x) / (high.x - low.x), -plot.y * (p.y - low.y) / (high.y - low.y)};
    };

    std::cout << "<rect x='" << origin.x << "' y='" << origin.y - plot.y << "' width='" << plot.x << "' height='"
              << plot.y << "' fill='#f3f3f0'/>\n";
    Vec2 pen = origin - Vec2{0.0F, plot.y + 8.0F};
    write(pen - Vec2{0.0F, 17.0F}, chart.title, ink, "start", 14);
    write(origin + Vec2{-6.0F, 2.0F}, figure(low.y), ink, "end");
    write(origin + Vec2{-6.0F, 8.0F - plot.y}, figure(high.y), ink, "end");
    write(origin + Vec2{0.0F, 16.0F}, figure(low.x));
    write(origin + Vec2{plot.x, 16.0F}, figure(high.x) + ' ' + chart.x_unit, ink, "end");

    constexpr std::array colours{"#c8402a", "#1c8a5a", "#2a62c8"};
    for (std::size_t i = 0; i < chart.curves.size(); ++i) {
        const Curve& curve = chart.curves[i];
        write(pen, curve.name, colours.at(i));
        pen.x += 14.0F + 7.0F * static_cast<float>(curve.name.size());
        std::cout << "<polyline fill='none' stroke-width='1.4' stroke='" << colours.at(i) << "' points='";
        for (const Vec2 point : curve.line) {
            std::cout << place(point).x << ',' << place(point).y << ' ';
        }
        std::cout << "'/>\n";
        for (const Vec2 point : curve.dots) {
            std::cout << "<circle r='2' cx='" << place(point).x << "' cy='" << place(point).y << "' fill='"
                      << colours.at(i) << "'/>";
        }
    }
}

}  // namespace

int main() {
    const std::vector<Chart> all = charts();
    const auto corner = [](std::size_t column, std::size_t row) {
        return Vec2{cell.x * static_cast<float>(column), cell.y * static_cast<float>(row)};
    };
    const Vec2 size = corner(columns, (all.size() + columns - 1) / columns);
    std::cout << std::fixed << std::setprecision(1) << "<svg xmlns='http://www.w3.org/2000/svg' width='" << size.x
              << "' height='" << size.y << "' stroke='none' font-family='sans-serif'>\n<rect width='" << size.x
              << "' height='" << size.y << "' fill='white'/>\n";
    for (std::size_t i = 0; i < all.size(); ++i) {
        draw(all[i], corner(i % columns, i / columns));
    }
    std::cout << "</svg>\n";
}
