#pragma once

#include "view/lab/noises.hpp"
#include "view/lab/reactions.hpp"

namespace gwimun::view::lab {

inline constexpr std::array frame_rates{30, 60, 144, 240};

/// Two symptoms come from a game's code and from no setting, so the lab can commit them on purpose.
enum class Mistake : std::uint8_t { none, offset_in_physics, all_additive };

/// The yard with all its effects, stepped at a chosen frame rate, with the doctor watching.
class Playground {
public:
    Playground(const content::LabRules& rules, const Sound& sound, const feel::Settings& settings);

    void configure(const feel::Settings& settings);
    /// A press is kept until a step takes it. Any input ends a demonstration.
    void update(const Input& input, float real_seconds);
    void demonstrate(feel::Effect effect);
    /// Behind a fade.
    void change_view();
    /// At once.
    void set_view(bool solid);
    void set_mistake(Mistake mistake);
    void set_frame_rate(int rate) { frame_rate_ = rate; }

    bool solid() const { return solid_; }
    Mistake mistake() const { return mistake_; }
    int frame_rate() const { return frame_rate_; }
    bool demonstrating() const { return !script_.empty(); }
    feel::Diagnosis diagnosis() const;
    /// The strongest since the last call.
    float take_rumble() { return reactions_.haptics().take().strength; }

    const feel::Settings& settings() const { return settings_; }
    const Yard& yard() const { return yard_; }
    const Reactions& reactions() const { return reactions_; }
    const Showmanship& show() const { return show_; }
    const Pulses& pulses() const { return pulses_; }

private:
    void step(float real_seconds);
    /// Returns whether the line is spent.
    bool perform(const content::LabDemo::Line& line, Input& input);
    void restart(Vec2 feet, bool solid);
    void dip();

    feel::Settings settings_;
    Pulses pulses_;
    Yard yard_;
    Reactions reactions_{yard_, pulses_};
    Showmanship show_;
    Noises noises_;
    feel::Recorder recorder_;
    Input waiting_;
    bool fire_taken_ = false;  ///< Whether a step has seen the present pull of the trigger.
    std::vector<content::LabDemo::Line> script_;
    float script_seconds_ = 0;
    float beat_error_ = 0;
    float owed_steps_ = 0;
    int frame_rate_ = 60;
    bool solid_ = false;
    bool changing_view_ = false;
    Mistake mistake_ = Mistake::none;
    Random random_;
};

}  // namespace gwimun::view::lab
