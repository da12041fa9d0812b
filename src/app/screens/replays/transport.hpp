#pragma once

#include "app/input/key_repeat.hpp"
#include "app/screens/screen.hpp"
#include "replay/replay.hpp"

namespace gwimun::app {

/// The bar under a replay: its timeline and buttons, and the keys that stand for them. It hides when left alone.
class Transport {
public:
    enum class Button : std::uint8_t { previous, back, toggle, forward, next, slower, faster, leave };
    static constexpr std::array speeds{0.25F, 0.5F, 1.0F, 2.0F, 4.0F, 8.0F, 16.0F};

    // On the stage.
    static Rect place(Button button);
    static Rect timeline();

    /// `replay` must outlive it.
    Transport(Context& context, const replay::Replay& replay) : context_(context), replay_(replay) {}

    struct Status {
        Time now = 0;  ///< During a seek, where it leads.
        bool ended = false;
        std::optional<Time> scouted;
    };
    struct Wish {
        std::optional<Time> seek;
        bool leave = false;
    };
    Wish update(const Frame& frame, const Status& status);
    void draw(const Status& status) const;

    bool paused() const { return paused_; }
    bool dragging() const { return dragging_; }
    float speed() const { return speeds.at(speed_); }
    /// From 0, hidden, to 1.
    float opacity() const { return opacity_; }

private:
    std::optional<Button> pressed(const Frame& frame);
    Wish obey(Button button, const Status& status);
    Time next_moment(Time from, bool onward) const;
    Time length() const { return replay_.head.facts.length; }
    Time time_at(float x) const;
    Vec2 point_of(Time time) const;
    void draw_timeline(const Status& status) const;
    void draw_button(Button button, const Status& status) const;
    void draw_tip() const;

    Context& context_;
    const replay::Replay& replay_;
    bool paused_ = false;
    std::size_t speed_ = 2;
    bool dragging_ = false;
    std::optional<Vec2> pointer_;  ///< While the mouse is in use.
    KeyRepeat repeat_{0.15F};
    float idle_for_ = 0;
    float opacity_ = 1;
    Button last_pressed_ = Button::toggle;
    float since_press_ = 1;
};

}  // namespace gwimun::app
