#pragma once

#include <feel/ease.hpp>
#include <feel/tween.hpp>
#include <feel/units.hpp>

namespace feel {

struct FadeDef {
    Seconds duration{0.5F};
    Ease curve = Ease::out_cubic;
    float gain = 1.0F;  ///< Multiplies the duration. At 0 it is a cut.
};

/// A veil over the screen. It starts clear, and always sets off from its present opacity.
class Fade {
public:
    Fade() = default;
    explicit Fade(const FadeDef& def) { configure(def); }
    void configure(const FadeDef& def);
    [[nodiscard]] const FadeDef& def() const { return def_; }

    void cover();
    void reveal();
    /// Covers, then reveals by itself.
    void dip();
    /// Returns true once, on the step in which the screen is wholly covered: change the scene then.
    bool advance(Seconds real_dt);

    /// From 0 (clear) to 1.
    [[nodiscard]] float opacity() const;

private:
    FadeDef def_;
    Tween veil_;
    bool covering_ = false;
    bool dipping_ = false;
};

}  // namespace feel
