#include "view/impacts.hpp"

#include "core/time.hpp"

namespace gwimun::view {

using content::Moment;

Impacts::Impacts(const content::FeelRules& rules, feel::TimeScale& time)
    : effects_(*rules.effects), time_(time), haptics_(effects_.felt.haptics) {
    feel::CameraDef camera = feel::camera_def(effects_.felt);
    camera.bump.budget_px = effects_.impact(Moment::fire).bump_px;
    camera_.configure(camera);
    time_.configure(feel::time_scale_def(effects_.felt));
}

void Impacts::trigger(Moment moment, Vec2 way, float power) {
    const content::ImpactDef& def = effects_.impact(moment);
    time_.hit_stop(feel::Seconds{def.hit_stop});
    if (def.slow_seconds > 0) {
        time_.slow_motion(static_cast<int>(moment), def.slow_factor, feel::Seconds{def.slow_seconds});
    }
    camera_.shake(def.shake * power, feel::Seconds{def.shake_seconds});
    if (const float most = camera_.def().zoom.max_amount; most > 0) {
        camera_.punch(def.zoom * power / most);
    }
    const feel::Vec2 bump = to_feel(way * (def.bump_px * power));
    if (moment == Moment::fire) {
        camera_.bump_budgeted(bump);
    } else {
        camera_.bump(bump);
    }
    // The pad makes a stronger pulse last longer, so the length only has to gather one tick's requests.
    haptics_.request({def.rumble * power, feel::Seconds{tick_seconds}});
}

void Impacts::advance(const feel::TimeStep& step) {
    step_ = step;
    camera_.advance(step.game);
    haptics_.advance(step.real);
}

void Impacts::observe(FeelRecord& record) const {
    record.frame = {.step = step_, .shake_px = camera_.shake_px()};
    record.camera_offset = camera_.offset();
}

}  // namespace gwimun::view
