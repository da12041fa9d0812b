#pragma once

#include <feel/settings.hpp>
#include <optional>
#include <span>
#include <vector>

#include "content/lab_rules.hpp"
#include "core/random.hpp"

namespace gwimun::view::lab {

/// How many px of the stage the side view gives to one of the yard's. Bodies move in the yard's. The camera and the
/// pictures are offset in the stage's, as in the Field, so that a figure looks here as it will there.
inline constexpr float magnification = 4;

struct Input {
    float run = 0;
    bool fire = false;  ///< Held. The rest are presses.
    bool jump = false;
    bool dash = false;
    bool lob = false;
    friend bool operator==(Input, Input) = default;
};

struct Body {
    Vec2 feet;
    float falling = 0;  ///< px/s, apart from `motion`.
    float peak = 0;     ///< The y of the top of its arc.
    bool standing = true;
    feel::Motion motion;

    Rect hitbox(Vec2 size) const { return {feet - Vec2{size.x / 2, size.y}, size}; }
};

struct Hero : Body {
    float facing = 1;
    float steps = 0;
    float dash_left = 0;
    bool air_jump = true;
};

struct Target : Body {
    int health = 0;
    float returns_in = 0;

    bool alive() const { return health > 0; }
};

struct Shot {
    Vec2 at;
    Vec2 velocity;
    float age = 0;
};

struct Event {
    enum class Kind : std::uint8_t {
        turned,  ///< She began to run another way, or stopped.
        stepped,
        jumped,  ///< `amount` is the seconds since she last stood.
        double_jumped,
        buffered,  ///< `amount` is the seconds that the press waited.
        dashed,
        landed,  ///< `amount` is the px fallen.
        hurt,
        fired,
        pulled,
        lobbed,
        burst,
        shot,
        blasted,
        killed,
        returned
    };
    Kind kind{};
    Vec2 at;
    float way = 1;
    float amount = 0;
    std::size_t target = 0;
};

/// The playground's rules. It holds only the effects that move a hitbox or decide whether a press counts.
class Yard {
public:
    explicit Yard(const content::LabRules& rules) : rules_(rules) { restart({rules.start, 0}, false); }

    void configure(const feel::Settings& settings);
    /// A `flat` yard has no ledges.
    void restart(Vec2 feet, bool flat);
    void step(const Input& input, const feel::TimeStep& time);
    /// The mistake that the doctor warns of: it moves her hitbox by something that is only meant to be seen.
    void drag_hitbox(float px);

    const content::LabRules& rules() const { return rules_; }
    std::span<const content::LabRules::Ledge> ledges() const;
    const Hero& hero() const { return hero_; }
    const std::vector<Target>& targets() const { return targets_; }
    const std::vector<Shot>& bullets() const { return bullets_; }
    const std::vector<Shot>& bombs() const { return bombs_; }
    /// Of the last step.
    const std::vector<Event>& events() const { return events_; }
    Vec2 muzzle() const { return hero_.feet + Vec2{rules_.gun.muzzle.x * hero_.facing, rules_.gun.muzzle.y}; }
    bool locked() const { return lock_.locked(); }
    float air_time() const { return coyote_.air_time().count(); }
    const feel::Anticipation& anticipation() const { return anticipation_; }

private:
    /// Returns the px fallen, on the step in which it lands.
    std::optional<float> move(Body& body, float half_width, float dt, float gravity) const;
    void move_hero(const Input& input, float dt);
    void jump();
    void act(const Input& input, float dt);
    void move_targets(float dt);
    void move_bullets(float dt);
    void move_bombs(float dt);
    void knock(Body& body, float way);
    void strike(std::size_t target, Event::Kind how, float way, int damage);
    void tell(Event::Kind kind, float amount = 0) { events_.push_back({kind, hero_.feet, hero_.facing, amount}); }

    const content::LabRules& rules_;
    feel::Presets presets_;
    feel::LandingDef landing_;
    bool flat_ = false;
    Hero hero_;
    std::vector<Target> targets_;
    std::vector<Shot> bullets_;
    std::vector<Shot> bombs_;
    std::vector<Event> events_;
    feel::Coyote coyote_;
    feel::InputBuffer jump_buffer_;
    feel::InputBuffer dash_buffer_;
    feel::GravityEase gravity_ease_;
    feel::ControlLock lock_;
    feel::Anticipation anticipation_;
    float running_ = 0;
    float since_press_ = 0;
    float dash_wait_ = 0;
    float gun_wait_ = 0;
    float grace_left_ = 0;
    Random random_;
};

}  // namespace gwimun::view::lab
