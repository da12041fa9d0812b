#include "view/lab/yard.hpp"

#include <utility>

namespace gwimun::view::lab {
namespace {

using feel::Seconds;
using Kind = Event::Kind;

float side_of(float offset) { return offset < 0 ? -1 : 1; }

/// Keeps its settings.
template <class Effect>
void reset(Effect& effect) {
    effect = Effect(effect.def());
}

void place(Body& body, Vec2 feet) { body = {.feet = feet, .peak = feet.y, .motion = feel::Motion(body.motion.def())}; }

}  // namespace

void Yard::configure(const feel::Settings& settings) {
    presets_ = settings.presets;
    landing_ = settings.landing;
    hero_.motion.configure(feel::motion_def(settings));
    for (Target& target : targets_) {
        target.motion.configure(hero_.motion.def());
    }
    coyote_.configure(settings.coyote);
    jump_buffer_.configure(settings.input_buffer);
    dash_buffer_.configure(settings.input_buffer);
    gravity_ease_.configure(settings.gravity_ease);
    lock_.configure(settings.control_lock);
    anticipation_.configure(settings.anticipation);
}

void Yard::restart(Vec2 feet, bool flat) {
    flat_ = flat;
    place(hero_, feet);
    hero_.facing = 1;
    hero_.dash_left = 0;
    targets_.resize(rules_.targets.size());
    for (std::size_t i = 0; i < targets_.size(); ++i) {
        place(targets_[i], {rules_.targets[i].x, 0});
        targets_[i].health = rules_.quarry.health;
    }
    bullets_.clear();
    bombs_.clear();
    reset(jump_buffer_);
    reset(dash_buffer_);
    reset(gravity_ease_);
    reset(lock_);
    anticipation_.cancel();
    dash_wait_ = 0;
}

std::span<const content::LabRules::Ledge> Yard::ledges() const {
    return std::span(rules_.ledges).first(flat_ ? 0 : rules_.ledges.size());
}

void Yard::drag_hitbox(float px) { hero_.feet.x = std::clamp(hero_.feet.x + px, 0.0F, rules_.width); }

std::optional<float> Yard::move(Body& body, float half_width, float dt, float gravity) const {
    const feel::Vec2 slid = body.motion.advance(Seconds{dt});
    const float before = std::exchange(body.falling, body.falling + gravity * dt);
    const Vec2 from = body.feet;
    // The mean of both speeds, or a jump would be lower at a lower frame rate.
    body.feet += Vec2{slid.x, slid.y + (before + body.falling) / 2 * dt};
    if (const float inside = std::clamp(body.feet.x, half_width, rules_.width - half_width); inside != body.feet.x) {
        body.motion.block({side_of(inside - body.feet.x), 0});
        body.feet.x = inside;
    }
    float floor = 0;
    for (const content::LabRules::Ledge& ledge : ledges()) {
        if (from.y <= ledge.top && body.feet.x + half_width > ledge.left && body.feet.x - half_width < ledge.right) {
            floor = std::min(floor, ledge.top);
        }
    }
    body.peak = std::min(body.peak, body.feet.y);
    const bool stood = std::exchange(body.standing, body.feet.y >= floor && body.falling >= 0);
    if (!body.standing) {
        return std::nullopt;
    }
    body.feet.y = floor;
    body.falling = 0;
    body.motion.block({0, -1});
    const float fall = floor - std::exchange(body.peak, floor);
    return stood ? std::nullopt : std::optional(fall);
}

void Yard::move_hero(const Input& input, float dt) {
    const content::LabRules::Hero& def = rules_.hero;
    const float from = hero_.feet.x;
    const float dashed = std::min(dt, hero_.dash_left);
    hero_.dash_left -= dashed;
    hero_.feet.x += hero_.facing * def.dash_speed * dashed;
    const float gravity = rules_.gravity * gravity_ease_.advance(Seconds{dt});
    if (const std::optional<float> fall = move(hero_, def.size.x / 2, dt, gravity)) {
        lock_.lock(feel::land(landing_, *fall).lock);
        tell(Kind::landed, *fall);
    }
    if (hero_.standing) {
        coyote_.stand();
        hero_.air_jump = true;
        const float before = std::exchange(hero_.steps, hero_.steps + std::abs(hero_.feet.x - from) / def.stride);
        if (running_ != 0 && dashed == 0 && std::floor(before) != std::floor(hero_.steps)) {
            tell(Kind::stepped);
        }
    }
    const float run = locked() ? 0 : std::clamp(input.run, -1.0F, 1.0F);
    hero_.motion.steer({run * def.run, 0});
    const float way = run == 0 ? 0 : side_of(run);
    hero_.facing = way != 0 && hero_.dash_left == 0 ? way : hero_.facing;
    if (std::exchange(running_, way) != way) {
        tell(Kind::turned);
    }
}

void Yard::jump() {
    const float late = air_time();
    if (coyote_.consume()) {
        hero_.falling = -rules_.hero.jump;
        gravity_ease_.trigger(presets_.gravity_jump);
        tell(Kind::jumped, late);
    } else if (std::exchange(hero_.air_jump, false)) {
        hero_.falling = -rules_.hero.double_jump;
        gravity_ease_.trigger(presets_.gravity_double_jump);
        tell(Kind::double_jumped);
    } else {
        return;
    }
    jump_buffer_.consume();
    hero_.standing = false;
    hero_.peak = hero_.feet.y;
    if (since_press_ > 0) {
        tell(Kind::buffered, since_press_);
    }
}

void Yard::act(const Input& input, float dt) {
    dash_wait_ -= dt;
    gun_wait_ -= dt;
    if (anticipation_.advance(Seconds{dt})) {
        const Vec2 velocity = rules_.bomb.velocity;
        bombs_.push_back({hero_.hitbox(rules_.hero.size).centre(), {velocity.x * hero_.facing, velocity.y}});
        tell(Kind::lobbed);
    }
    if (!locked() && jump_buffer_.pending()) {
        jump();
    }
    if (!locked() && dash_wait_ <= 0 && dash_buffer_.consume()) {
        hero_.dash_left = rules_.hero.dash_seconds;
        hero_.falling = 0;
        dash_wait_ = rules_.hero.dash_cooldown;
        gravity_ease_.trigger(presets_.gravity_dash);
        tell(Kind::dashed);
    }
    if (!locked() && input.fire && gun_wait_ <= 0) {
        gun_wait_ += rules_.gun.interval;  // What is over is kept, so that every frame rate fires as often.
        // It starts at her body, or it would pass over a target that stands against her.
        bullets_.push_back({{hero_.feet.x, muzzle().y}, {rules_.gun.speed * hero_.facing, 0}});
        hero_.motion.recoil({hero_.facing, 0}, random_.share());
        events_.push_back({Kind::fired, muzzle(), hero_.facing});
    }
    gun_wait_ = std::max(gun_wait_, 0.0F);
    if (!locked() && input.lob && bombs_.empty() && !anticipation_.active()) {
        anticipation_.start({hero_.facing, 0});
        tell(Kind::pulled);
    }
}

void Yard::knock(Body& body, float way) {
    body.motion.hit({way * feel::knockback_impulse(presets_, random_.share()), 0}, {0, -presets_.knockback_lift});
}

void Yard::strike(std::size_t target, Kind how, float way, int damage) {
    Target& struck = targets_[target];
    struck.health -= damage;
    struck.returns_in = rules_.quarry.returns_after;
    knock(struck, way);
    const Vec2 middle = struck.hitbox(rules_.quarry.size).centre();
    events_.push_back({how, middle, way, 0, target});
    if (!struck.alive()) {
        events_.push_back({Kind::killed, middle, way, 0, target});
    }
}

void Yard::move_targets(float dt) {
    const content::LabRules::Quarry& def = rules_.quarry;
    grace_left_ -= dt;
    for (std::size_t i = 0; i < targets_.size(); ++i) {
        Target& target = targets_[i];
        const float home = rules_.targets[i].x;
        target.motion.steer({std::clamp(home - target.feet.x, -def.walk, def.walk), 0});
        move(target, def.size.x / 2, dt, rules_.gravity);
        target.returns_in -= dt;
        if (!target.alive() && target.returns_in <= 0) {
            place(target, {home, 0});
            target.health = def.health;
            events_.push_back({Kind::returned, target.feet, 1, 0, i});
        }
        const bool touches = target.alive() && target.hitbox(def.size).overlaps(hero_.hitbox(rules_.hero.size));
        if (touches && grace_left_ <= 0 && hero_.dash_left == 0) {
            const float way = side_of(hero_.feet.x - target.feet.x);
            grace_left_ = rules_.hero.grace;
            knock(hero_, way);
            events_.push_back({Kind::hurt, hero_.feet, way});
        }
    }
}

void Yard::move_bullets(float dt) {
    for (Shot& bullet : bullets_) {
        const float from = std::exchange(bullet.at, bullet.at + bullet.velocity * dt).x;
        const Rect swept{{std::min(from, bullet.at.x), bullet.at.y}, {std::abs(bullet.at.x - from), 1}};
        bullet.age += dt;
        for (std::size_t i = 0; i < targets_.size(); ++i) {
            if (targets_[i].alive() && targets_[i].hitbox(rules_.quarry.size).overlaps(swept)) {
                strike(i, Kind::shot, side_of(bullet.velocity.x), 1);
                bullet.age = rules_.gun.seconds;
                break;
            }
        }
    }
    std::erase_if(bullets_, [&](const Shot& bullet) { return bullet.age >= rules_.gun.seconds; });
}

void Yard::move_bombs(float dt) {
    if (bombs_.empty()) {
        return;
    }
    Shot& bomb = bombs_.front();
    Body flying{.feet = bomb.at + Vec2{bomb.velocity.x * dt, 0}, .falling = bomb.velocity.y, .standing = false};
    const bool landed = move(flying, 0, dt, rules_.gravity).has_value();
    bomb = {flying.feet, {bomb.velocity.x, flying.falling}, bomb.age + dt};
    const auto touched = [&](const Target& target) {
        return target.alive() && target.hitbox(rules_.quarry.size).contains(bomb.at);
    };
    if (!landed && std::ranges::none_of(targets_, touched)) {
        return;
    }
    events_.push_back({Kind::burst, bomb.at, side_of(bomb.velocity.x)});
    for (std::size_t i = 0; i < targets_.size(); ++i) {
        const Vec2 middle = targets_[i].hitbox(rules_.quarry.size).centre();
        if (targets_[i].alive() && within(middle, bomb.at, rules_.bomb.radius)) {
            strike(i, Kind::blasted, side_of(middle.x - bomb.at.x), rules_.bomb.damage);
        }
    }
    bombs_.clear();
}

void Yard::step(const Input& input, const feel::TimeStep& time) {
    events_.clear();
    const Seconds frozen = std::max(time.stopped, lock_.advance(time.real));
    coyote_.advance(time.real, time.stopped);
    jump_buffer_.advance(time.real, frozen);
    dash_buffer_.advance(time.real, frozen);
    since_press_ = input.jump ? 0 : since_press_ + time.real.count();
    if (input.jump) {
        jump_buffer_.press();
    }
    if (input.dash) {
        dash_buffer_.press();
    }
    const float dt = time.game.count();
    move_hero(input, dt);
    move_targets(dt);
    move_bullets(dt);
    move_bombs(dt);
    act(input, dt);
}

}  // namespace gwimun::view::lab
