#pragma once

#include <feel/units.hpp>

namespace feel {

struct ZoomBumpDef {
    float max_amount = 0.03F;  ///< Above 0.03 the screen pumps.
    float keep_per_frame = 0.9F;
    float gain = 1.0F;
};

/// A brief zoom in. Where bumps overlap, the greater stays.
class ZoomBump {
public:
    ZoomBump() = default;
    explicit ZoomBump(const ZoomBumpDef& def) { configure(def); }
    void configure(const ZoomBumpDef& def);
    [[nodiscard]] const ZoomBumpDef& def() const { return def_; }

    void trigger() { trigger(def_.max_amount); }
    void trigger(float amount);
    void advance(Seconds game_dt);

    /// The magnification: 1 at rest.
    [[nodiscard]] float zoom() const { return 1.0F + amount_ * def_.gain; }

private:
    ZoomBumpDef def_;
    float amount_ = 0.0F;
};

}  // namespace feel
