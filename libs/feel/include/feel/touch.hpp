#pragma once

#include <feel/detail/quanta.hpp>
#include <feel/tween.hpp>
#include <feel/units.hpp>

namespace feel {

struct Rect {
    Vec2 centre{};
    Vec2 size{};
};

struct ButtonDef {
    float pressed_scale = 0.92F;
    Seconds duration{0.1F};
    float min_target_px = 44.0F;  ///< However small it is drawn, it can be hit within a square this wide.
    float gain = 1.0F;            ///< Multiplies the squash, and leaves the target alone.
};

/// A button that answers when the finger comes down, not when it lifts.
class Button {
public:
    Button() = default;
    explicit Button(const ButtonDef& def) { configure(def); }
    void configure(const ButtonDef& def);
    [[nodiscard]] const ButtonDef& def() const { return def_; }

    /// Presses it and returns true if `pointer` is on its target. Act at once.
    bool pointer_down(Rect drawn, Vec2 pointer);
    /// For a key or a pad.
    void press();
    void advance(Seconds real_dt) { spring_.advance(real_dt); }

    /// `drawn`, grown to the least size that a finger can hit.
    [[nodiscard]] Rect target(Rect drawn) const;
    /// 1 at rest.
    [[nodiscard]] float scale() const;

private:
    ButtonDef def_;
    Tween spring_;
};

struct ResponseDef {
    Seconds limit{0.05F};  ///< An answer that takes this long is late.
    float keep_per_frame = 0.8F;
    float gain = 1.0F;  ///< Multiplies the glow.
};

/// Acknowledges a press, a glance or a trigger on the very frame, and times the game's real answer to it.
class Response {
public:
    Response() = default;
    explicit Response(const ResponseDef& def) { configure(def); }
    void configure(const ResponseDef& def);
    [[nodiscard]] const ResponseDef& def() const { return def_; }

    void press();
    /// Call it when the result of the press is first shown.
    void answer() { waiting_ = false; }
    void advance(Seconds real_dt);

    /// Light up the control by this: 1 on a press, 0 at rest.
    [[nodiscard]] float glow() const { return glow_ * def_.gain; }
    /// From the oldest unanswered press to its answer, or to now.
    [[nodiscard]] Seconds latency() const { return detail::to_seconds(waited_); }
    [[nodiscard]] bool late() const { return waited_ >= detail::to_quanta(def_.limit) && waited_ > 0; }

private:
    ResponseDef def_;
    float glow_ = 0.0F;
    detail::Quanta waited_ = 0;
    bool waiting_ = false;
};

}  // namespace feel
