#pragma once

#include <feel/time_scale.hpp>
#include <memory>

#include "gfx/graphics.hpp"
#include "station/world.hpp"
#include "view/feel_record.hpp"
#include "view/preferences.hpp"
#include "view/sound.hpp"
#include "view/station/hud_keys.hpp"

namespace gwimun::gfx {
struct Eye;
}

namespace gwimun::view {

/// Shows and sounds one run. It only reads the world; through `time` it may change how fast ticks are fed.
class StationView {
public:
    StationView(const station::World& world, gfx::Graphics& graphics, const Sound& sound, feel::TimeScale& time);
    ~StationView();
    StationView(const StationView&) = delete;
    StationView& operator=(const StationView&) = delete;

    /// After each step.
    void follow();
    /// Once a frame, before its steps.
    void advance(const feel::TimeStep& step);

    struct Request {
        const content::Phrases& phrases;
        const Preferences& preferences;
        float lag = 0;
        bool hud = true;
        std::optional<Look> look;  ///< A person's, as of this frame. Without it the view follows the world's.
        KeyNames keys;
        std::int64_t best_score = 0;  ///< For Endless.
    };
    /// It leaves the canvas on the stage.
    void draw(const Request& request);

    Sound::Music music() const;
    float take_rumble();
    const FeelRecord& feel_record() const;
    /// Where it was last drawn from.
    const gfx::Eye& eye() const;

private:
    void record_last_frame();

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gwimun::view
