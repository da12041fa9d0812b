#pragma once

#include "view/lab/pulses.hpp"
#include "view/lab/yard.hpp"

namespace gwimun::view::lab {

/// The effects that are laid over the yard, on the real clock: score, prizes, key lamps, count-in, fade and caption.
struct Showmanship {
    enum class Key : std::uint8_t { run, jump, dash, fire, lob };
    struct Lamp {
        feel::Button button;
        feel::Response response;
    };
    struct Prize {
        Vec2 at;
        feel::Tween scale;
        float age = 0;
    };
    static constexpr float prize_seconds = 1.2F;
    /// A press this near to "go" is graded.
    static constexpr float beat_reach = 0.4F;

    void configure(const feel::Settings& settings);
    /// After each step of the yard.
    void follow(const Yard& yard, const Input& input, feel::Seconds real_dt, Pulses& pulses);
    void start_count(Pulses& pulses);
    bool awaits_beat() const { return since_go && *since_go < beat_reach; }

    std::array<Lamp, 5> lamps;
    feel::Tween score;
    std::vector<Prize> prizes;
    feel::CountIn count_in;
    bool beat_began = false;        ///< On the last step.
    std::optional<float> since_go;  ///< Negative until then. None once the press has been graded.
    feel::Judgement judgement;
    feel::Fade fade;
    bool covered = false;  ///< By the fade, on the last step.
    feel::TimedText caption;

private:
    void press(Key key, Pulses& pulses);
    void answer(const Event& event, int points, Pulses& pulses);

    feel::Presets presets_;
    feel::TweenDef pop_;
    feel::TimingGradeDef grades_;
    Input before_;
};

}  // namespace gwimun::view::lab
