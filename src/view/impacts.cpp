#include "view/impacts.hpp"

namespace gwimun::view {

using content::Moment;

Impacts::Impacts(const content::FeelRules& rules, feel::TimeScale& time)
    : rules_(*rules.effects),
      time_(time),
      shake_(rules_.settings.shake),
      bump_({.budget_px = rules_.impact(Moment::fire).bump_px}) {}

void Impacts::trigger(Moment moment, Vec2 way) {
    content::ImpactDef def = rules_.impact(moment);
    if (def.slow_seconds > 0) {
        time_.slow_motion(static_cast<int>(moment), def.slow_factor, feel::Seconds{def.slow_seconds});
    }
    if (moment == Moment::fire) {
        bump_.add_budgeted(to_feel(way * std::exchange(def.bump_px, 0.0F)));
    }
    trigger(def, way);
}

void Impacts::trigger(const content::ImpactDef& def, Vec2 way) {
    time_.hit_stop(feel::Seconds{def.hit_stop});
    shake_.trigger(def.shake, feel::Seconds{def.shake_seconds});
    zoom_.trigger(def.zoom);
    bump_.add(to_feel(way * def.bump_px));
    rumble_ = std::max(rumble_, def.rumble);
}

void Impacts::advance(feel::Seconds game_dt) {
    shake_.advance(game_dt);
    bump_.advance(game_dt);
    zoom_.advance(game_dt);
}

}  // namespace gwimun::view
