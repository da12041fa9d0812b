#include "view/lab/curves.hpp"

#include <feel/settings.hpp>
#include <functional>
#include <memory>

namespace gwimun::view::lab {
namespace {

using feel::Effect;
using feel::Seconds;
using feel::Unit;
using Line = Curve::Line;

constexpr float longest_seconds = 8;

float level(bool on) { return on ? 1 : 0; }

/// Drops the tail in which nothing more is to be seen.
Line trimmed(Line line) {
    const float rest = line.back().y;
    float swing = 0;
    for (const Vec2 point : line) {
        swing = std::max(swing, std::abs(point.y - rest));
    }
    while (line.size() > 2 && std::abs(line[line.size() - 2].y - rest) <= swing * 0.01F) {
        line.pop_back();
    }
    return line;
}

Line sweep(float from, float to, const std::function<float(float)>& read) {
    constexpr int pieces = 160;
    Line line;
    for (int i = 0; i <= pieces; ++i) {
        const float x = mix(from, to, static_cast<float>(i) / pieces);
        line.push_back({x, read(x)});
    }
    return line;
}

class Plotter {
public:
    Plotter(const feel::Settings& settings, int frame_rate, std::string_view caption)
        : settings_(feel::sanitised(settings)),
          presets_(settings_.presets),
          dt_(1 / static_cast<float>(frame_rate)),
          caption_(caption) {}

    Curve plot(Effect effect) const {
        for (const auto group :
             {&Plotter::time_and_camera, &Plotter::bodies, &Plotter::controls, &Plotter::screen, &Plotter::sound}) {
            if (Curve curve = (this->*group)(effect); !curve.lines.empty()) {
                return curve;
            }
        }
        return {};
    }

private:
    Line sample(const std::function<float()>& read, const std::function<void()>& advance) const {
        Line line;
        for (int frame = 0; static_cast<float>(frame) * dt_.count() < longest_seconds; ++frame) {
            line.push_back({static_cast<float>(frame) * dt_.count(), read()});
            advance();
        }
        return trimmed(std::move(line));
    }

    /// `running` has just been triggered.
    Line follow(auto running, auto read) const {
        return sample([&] { return read(running); }, [&] { running.advance(dt_); });
    }

    Curve time_and_camera(Effect effect) const {
        feel::TimeScale time(feel::time_scale_def(settings_));
        feel::Camera camera(feel::camera_def(settings_));
        const auto speed = [](const feel::TimeScale& now) { return now.scale(); };
        const auto offset = [](const feel::Camera& now) { return now.offset().x; };
        switch (effect) {
            case Effect::hit_stop: time.hit_stop(presets_.hit_stop_finisher); return {{follow(time, speed)}};
            case Effect::slow_motion:
                time.slow_motion(0, presets_.slow_drama_factor, presets_.slow_drama_length);
                return {{follow(time, speed)}};
            case Effect::shake:
                camera.shake(presets_.shake_heavy_power, presets_.shake_heavy_length);
                return {{follow(camera, offset)}, Unit::px};
            case Effect::camera_bump:
                camera.bump({presets_.bump_dash_px, 0});
                return {{follow(camera, offset)}, Unit::px};
            case Effect::zoom_bump:
                camera.punch();
                return {{follow(camera, [](const feel::Camera& now) { return now.zoom() - 1; })}};
            case Effect::fov_bump:
                camera.punch();
                return {{follow(camera, [](const feel::Camera& now) { return now.fov_degrees(); })}, Unit::degrees};
            case Effect::rig:
                return {{sweep(0, 40, [&](float px) { return feel::rig_pose(settings_.rig, {px, 0}).yaw; }),
                         sweep(0, 40, [&](float px) { return std::abs(feel::rig_pose(settings_.rig, {px, 0}).roll); })},
                        Unit::degrees,
                        Unit::px,
                        false};
            default: return {};
        }
    }

    Curve bodies(Effect effect) const {
        using feel::Picture;
        Picture picture(feel::picture_def(settings_));
        picture.squash(presets_.squash_jump);
        picture.flash();
        picture.recoil({-1, 0}, 1);
        feel::Motion motion(feel::motion_def(settings_));
        const auto speed = [](const feel::Motion& now) { return now.velocity().x; };
        switch (effect) {
            case Effect::squash:
                return {{follow(picture, [](const Picture& now) { return now.scale().x; }),
                         follow(picture, [](const Picture& now) { return now.scale().y; })}};
            case Effect::blink:
                return {{follow(picture, [](const Picture& now) { return now.blink().r; }),
                         follow(picture, [](const Picture& now) { return now.blink().g; }),
                         follow(picture, [](const Picture& now) { return now.blink().b; })}};
            case Effect::emissive: return {{follow(picture, [](const Picture& now) { return now.emissive().r; })}};
            case Effect::sprite_offset:
                return {{follow(picture, [](const Picture& now) { return now.offset().x; })}, Unit::px};
            case Effect::inertia: motion.steer({100, 0}); return {{follow(motion, speed)}, Unit::px_per_second};
            case Effect::recoil: motion.recoil({-1, 0}, 1); return {{follow(motion, speed)}, Unit::px_per_second};
            case Effect::knockback:
                motion.hit({presets_.knockback_strongest, 0});
                return {{follow(motion, speed)}, Unit::px_per_second};
            case Effect::particles: return {{survivors()}, Unit::count};
            case Effect::trail: return {{afterimage()}};
            default: return {};
        }
    }

    Line survivors() const {
        const auto pool = std::make_unique<feel::ParticlePool>(settings_.particles);
        for (int i = 0; i < 100; ++i) {
            pool->spawn({.life = feel::particle_life(presets_, feel::Lifetime::debris, static_cast<float>(i) / 99)});
        }
        return sample([&] { return static_cast<float>(pool->particles().size()); }, [&] { pool->advance(dt_); });
    }

    Line afterimage() const {
        feel::Trail trail(settings_.trail);
        trail.advance(Seconds{1e-4F}, {});
        return follow(trail, [](const feel::Trail& now) { return now.images().empty() ? 0 : now.images()[0].opacity; });
    }

    /// Whether a press that is this far from its moment still counts.
    template <class Window>
    Curve window(const Window& opened, const std::function<bool(const Window&)>& counts) const {
        const auto read = [&](float seconds) {
            Window later = opened;
            later.advance(Seconds{seconds});
            return level(counts(later));
        };
        const Seconds span = std::max(Seconds{0.3F}, opened.def().longest * 1.1F);
        return {{sweep(0, span.count(), read)}, Unit::factor, Unit::seconds, false};
    }

    Curve controls(Effect effect) const {
        switch (effect) {
            case Effect::coyote: {
                feel::Coyote coyote(settings_.coyote);
                coyote.stand();
                return window<feel::Coyote>(coyote, &feel::Coyote::open);
            }
            case Effect::input_buffer: {
                feel::InputBuffer buffer(settings_.input_buffer);
                buffer.press();
                return window<feel::InputBuffer>(buffer, &feel::InputBuffer::pending);
            }
            case Effect::gravity_ease: {
                feel::GravityEase ease(settings_.gravity_ease);
                ease.trigger(presets_.gravity_double_jump);
                return {{follow(ease, std::mem_fn(&feel::GravityEase::multiplier))}};
            }
            case Effect::landing: {
                const feel::LandingDef def = settings_.landing;
                const auto power = [&](float cells) { return feel::land(def, cells * def.cell_px).power; };
                return {{sweep(0, 16, power)}, Unit::factor, Unit::cells, false};
            }
            case Effect::control_lock: {
                feel::ControlLock lock(settings_.control_lock);
                lock.lock(settings_.landing.def.lock);
                return {{follow(lock, [](const feel::ControlLock& now) { return level(now.locked()); })}};
            }
            case Effect::anticipation: {
                feel::Anticipation pull(settings_.anticipation);
                pull.start({-1, 0});
                return {{follow(pull, [](const feel::Anticipation& now) { return now.offset().x; })}, Unit::px};
            }
            case Effect::count_in: {
                feel::CountIn count(settings_.count_in);
                count.start();
                const auto number = [](const feel::CountIn& now) { return static_cast<float>(now.count()); };
                return {{follow(count, number)}, Unit::count};
            }
            case Effect::timing_grade: {
                const auto emphasis = [&](float error) {
                    return feel::judge(settings_.timing_grade, Seconds{error}).emphasis;
                };
                return {{sweep(-0.32F, 0.32F, emphasis)}, Unit::factor, Unit::seconds, false};
            }
            default: return {};
        }
    }

    Curve screen(Effect effect) const {
        switch (effect) {
            case Effect::tween:
            case Effect::pop: {
                feel::Tween tween(effect == Effect::pop ? settings_.pop : settings_.tween);
                tween.start(0, 1);
                return {{follow(tween, std::mem_fn(&feel::Tween::value))}};
            }
            case Effect::button: {
                feel::Button button(settings_.button);
                button.press();
                return {{follow(button, [](const feel::Button& now) { return 1 - now.scale(); })}};
            }
            case Effect::response: {
                feel::Response response(settings_.response);
                response.press();
                return {{follow(response, std::mem_fn(&feel::Response::glow))}};
            }
            case Effect::haptics: {
                feel::Haptics haptics(settings_.haptics);
                haptics.request(feel::haptic_pulses::hit);
                return {{follow(haptics, std::mem_fn(&feel::Haptics::strength))}};
            }
            case Effect::fade: {
                feel::Fade fade(settings_.fade);
                fade.dip();
                return {{follow(fade, std::mem_fn(&feel::Fade::opacity))}};
            }
            case Effect::timed_text: {
                const auto shown = [&](const feel::TimedText& now) {
                    return static_cast<float>(now.shown(caption_).size()) /
                           std::max(1.0F, static_cast<float>(caption_.size()));
                };
                return {{follow(feel::TimedText(settings_.timed_text), shown)}};
            }
            default: return {};
        }
    }

    Curve sound(Effect effect) const {
        switch (effect) {
            case Effect::pitch: {
                // Sixteen sounds in a row, with rolls that are evenly spread.
                const auto rate = [&](float nth) {
                    return feel::pitch(settings_.pitch, std::fmod(std::floor(nth) * 0.618F, 1.0F));
                };
                return {{sweep(0, 16, rate)}, Unit::factor, Unit::count, false};
            }
            case Effect::pan:
                return {{sweep(-1000, 1000, [&](float px) { return feel::pan(settings_.pan, px).right; }),
                         sweep(-1000, 1000, [&](float px) { return feel::pan(settings_.pan, px).left; })},
                        Unit::factor,
                        Unit::px,
                        false};
            case Effect::reverb:
                return {{sweep(0, 2000, [&](float px) { return feel::reverb(settings_.reverb, px).dry; }),
                         sweep(0, 2000, [&](float px) { return feel::reverb(settings_.reverb, px).wet; })},
                        Unit::factor,
                        Unit::px,
                        false};
            case Effect::sound_gate: {
                feel::SoundGate gate(settings_.sound_gate);
                float played = 0;
                const auto ask = [&](float /*seconds*/) {
                    played += level(gate.admit(0));
                    gate.advance(Seconds{0.002F});
                    return played;
                };
                return {{sweep(0, 0.32F, ask)}, Unit::count};
            }
            case Effect::volume: {
                feel::Volume volume(settings_.volume);
                volume.jump_to(0);
                volume.set_target(1);
                return {{follow(volume, std::mem_fn(&feel::Volume::value))}};
            }
            default: return {};
        }
    }

    feel::Settings settings_;
    feel::Presets presets_;
    Seconds dt_;
    std::string_view caption_;
};

}  // namespace

float Curve::at(float x) const {
    const Line& line = lines.front();
    const auto after = std::ranges::upper_bound(line, x, {}, &Vec2::x);
    if (after == line.begin() || after == line.end()) {
        return after == line.begin() ? line.front().y : line.back().y;
    }
    const Vec2 before = *std::prev(after);
    return mix(before.y, after->y, (x - before.x) / (after->x - before.x));
}

Curve curve_of(Effect effect, const feel::Settings& settings, int frame_rate, std::string_view caption) {
    return Plotter(settings, frame_rate, caption).plot(effect);
}

}  // namespace gwimun::view::lab
