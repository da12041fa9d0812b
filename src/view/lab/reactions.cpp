#include "view/lab/reactions.hpp"

namespace gwimun::view::lab {
namespace {

using feel::Effect;
using Kind = Event::Kind;

constexpr int dash_slowing = 1;
constexpr int burst_slowing = 2;

}  // namespace

Reactions::Reactions(const Yard& yard, Pulses& pulses) : yard_(yard), pulses_(pulses), targets_(yard.targets().size()) {
    cut();
}

void Reactions::configure(const feel::Settings& settings, bool solid) {
    presets_ = settings.presets;
    landing_ = settings.landing;
    solid_ = solid;
    time_.configure(feel::time_scale_def(settings));
    camera_.configure(feel::camera_def(settings));
    haptics_.configure(settings.haptics);
    feel::PictureDef own = feel::player_picture_def(settings);
    feel::PictureDef theirs = feel::picture_def(settings);
    own.solid = theirs.solid = own.solid || solid;
    hero_.configure(own);
    for (Figure& target : targets_) {
        target.picture.configure(theirs);
        target.entrance.configure(settings.pop);
    }
    hero_trail_.configure(settings.trail);
    bomb_trail_.configure(settings.trail);
    debris_.configure(settings);
}

Vec2 Reactions::wanted_focus() const { return yard_.hero().feet + Vec2{yard_.hero().facing * 22, 0}; }

void Reactions::cut() {
    focus_ = wanted_focus();
    for (Figure& target : targets_) {
        target.entrance.jump_to(1);
    }
}

Vec2 Reactions::hero_offset() const {
    const feel::Vec2 offset = hero_.offset() + yard_.anticipation().offset();
    return {offset.x, offset.y};
}

void Reactions::stop(feel::Seconds length) {
    if (length > feel::Seconds{}) {
        time_.hit_stop(length);
        pulses_.fire(Effect::hit_stop);
    }
}

void Reactions::bump(feel::Vec2 px) {
    camera_.bump(px);
    pulses_.fire(Effect::camera_bump);
}

void Reactions::shake(float power, feel::Seconds length) {
    camera_.shake(power, length);
    pulses_.fire(Effect::shake);
}

void Reactions::rumble(feel::HapticPulse pulse) {
    haptics_.request(pulse);
    pulses_.fire(Effect::haptics);
}

void Reactions::flinch(feel::Picture& picture, float way) {
    picture.flash();
    picture.squash(presets_.squash_hit);
    picture.recoil({-way, 0}, random_.share());
    pulses_.fire({solid_ ? Effect::emissive : Effect::blink, Effect::squash, Effect::knockback});
}

void Reactions::react_to_hero(const Event& event) {
    switch (event.kind) {
        case Kind::turned: pulses_.fire(Effect::inertia); break;
        case Kind::stepped: camera_.bump({0, presets_.bump_footstep_px}); break;
        case Kind::jumped:
        case Kind::double_jumped:
            hero_.squash(event.kind == Kind::jumped ? presets_.squash_jump : presets_.squash_double_jump);
            pulses_.fire({Effect::squash, Effect::gravity_ease});
            if (event.amount > 0) {
                pulses_.fire(Effect::coyote, event.amount);
            }
            break;
        case Kind::buffered: pulses_.fire(Effect::input_buffer, event.amount); break;
        case Kind::dashed:
            hero_.squash(presets_.squash_dash);
            bump({event.way * presets_.bump_dash_px, 0});
            time_.slow_motion(dash_slowing, presets_.slow_dash_factor, presets_.slow_dash_length);
            pulses_.fire({Effect::squash, Effect::gravity_ease, Effect::slow_motion, Effect::trail});
            break;
        case Kind::landed: {
            const feel::Landing landing = feel::land(landing_, event.amount);
            camera_.land(landing);
            pulses_.fire(Effect::landing, event.amount / landing_.cell_px);
            if (landing.power > 0) {
                hero_.squash(mix(1, 2 - presets_.squash_hit, saturate(landing.power)));
                rumble({saturate(landing.power), feel::haptic_pulses::hit.length});
                pulses_.fire({Effect::camera_bump, Effect::shake, solid_ ? Effect::fov_bump : Effect::zoom_bump});
            }
            if (yard_.locked()) {
                pulses_.fire(Effect::control_lock);
            }
            break;
        }
        case Kind::hurt:
            flinch(hero_, event.way);
            stop(presets_.hit_stop_light);
            shake(presets_.shake_heavy_power, camera_.def().shake.duration);
            rumble(feel::haptic_pulses::hit);
            break;
        default: break;
    }
}

void Reactions::react_to_weapons(const Event& event) {
    switch (event.kind) {
        case Kind::fired:
            hero_.squash(presets_.squash_fire);
            hero_.recoil({event.way, 0}, random_.share());
            camera_.bump_budgeted({-event.way * presets_.bump_fire_px, 0});
            shake(presets_.shake_fire_power, camera_.def().shake.duration);
            rumble({0.3F, presets_.haptic_tap});
            pulses_.fire({Effect::squash, Effect::sprite_offset, Effect::recoil, Effect::camera_bump});
            break;
        case Kind::pulled: pulses_.fire(Effect::anticipation); break;
        case Kind::lobbed:
            since_lob_ = 0;
            pulses_.fire(Effect::trail);
            break;
        case Kind::burst:
            shake(presets_.shake_heavy_power, presets_.shake_heavy_length);
            bump({0, presets_.bump_dash_px});
            camera_.punch();
            time_.slow_motion(burst_slowing, presets_.slow_drama_factor, presets_.slow_drama_length);
            rumble(feel::haptic_pulses::hit);
            pulses_.fire({Effect::slow_motion, solid_ ? Effect::fov_bump : Effect::zoom_bump});
            break;
        case Kind::shot:
        case Kind::blasted:
            last_hit_ = event.target;
            flinch(targets_[event.target].picture, event.way);
            stop(event.kind == Kind::shot ? presets_.hit_stop_rapid : presets_.hit_stop_normal);
            break;
        case Kind::killed:
            targets_[event.target].since_death = 0;
            stop(presets_.hit_stop_finisher);
            shake(presets_.shake_heavy_power, presets_.shake_heavy_length);
            rumble(feel::haptic_pulses::hit);
            break;
        case Kind::returned:
            targets_[event.target].entrance.start(0, 1);
            pulses_.fire(Effect::pop);
            break;
        default: break;
    }
}

void Reactions::advance(const feel::TimeStep& time) {
    const float dt = time.game.count();
    seconds_ += dt;
    since_lob_ += dt;
    const Vec2 behind = focus_ - wanted_focus();
    // Closer up and down, or she would fall out of the picture.
    focus_ = wanted_focus() + Vec2{behind.x * std::exp(-7 * dt), behind.y * std::exp(-14 * dt)};
    camera_.advance(time.game);
    camera_.set_in_flight(!yard_.bombs().empty());
    haptics_.advance(time.real);
    hero_.advance(time.game);
    for (Figure& target : targets_) {
        target.picture.advance(time.game);
        target.entrance.advance(time.game);
        target.since_death += dt;
    }
    debris_.advance(time.game);
    const auto lay = [&](feel::Trail& trail, bool moving, Vec2 at) {
        if (moving) {
            trail.advance(time.game, {at.x, at.y});
        } else {
            trail.advance(time.game);
        }
    };
    lay(hero_trail_, yard_.hero().dash_left > 0, yard_.hero().feet);
    lay(bomb_trail_, !yard_.bombs().empty(), yard_.bombs().empty() ? Vec2{} : yard_.bombs().front().at);
}

void Reactions::follow(const feel::TimeStep& time) {
    advance(time);
    for (const Event& event : yard_.events()) {
        react_to_hero(event);
        react_to_weapons(event);
        if (debris_.follow(event)) {
            pulses_.fire(Effect::particles);
        }
    }
    if (const feel::Vec2 offset = camera_.offset(); solid_ && std::hypot(offset.x, offset.y) > 0.3F) {
        pulses_.fire(Effect::rig, std::hypot(offset.x, offset.y));
    }
}

void Reactions::observe(feel::Observation& frame) const {
    const feel::Picture& enemy = targets_[last_hit_].picture;
    const bool hers = std::abs(hero_.scale().x - 1) > std::abs(enemy.scale().x - 1);
    frame.shake_px = camera_.shake_px();
    frame.zoom = solid_ ? 1 : camera_.zoom();
    frame.fov_degrees = solid_ ? camera_.fov_degrees() : 0;
    frame.scale = hers ? hero_.scale() : enemy.scale();
    frame.enemy_blink = solid_ ? enemy.emissive().a : enemy.blink().a;
    debris_.observe(frame);
}

}  // namespace gwimun::view::lab
