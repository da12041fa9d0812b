#pragma once

#include <feel/input_buffer.hpp>
#include <feel/time_scale.hpp>
#include <functional>

#include "bots/field_bot.hpp"

namespace gwimun::app {

/// How a run is to be played.
struct RunPlan {
    field::RunConfig config;
    const content::BotDef* bot = nullptr;  ///< Null for a person.
    Time until = never;
};

/// What a person's hands are doing on one frame.
struct Hands {
    Vec2 move;
    Vec2 aim;
    bool dash_pressed = false;
};

/// A run in real time. It turns frames of any length into whole ticks, so the frame rate, stalls, pauses and
/// hit-stops decide only when a tick happens, never what it does.
class Session {
public:
    Session(const content::Content& content, const RunPlan& plan);

    /// Starts a frame. A pause is simply not calling this.
    feel::TimeStep pass_time(float real_seconds);
    /// Runs the ticks that the frame has earned.
    void play(const Hands& hands);
    void pick(std::size_t card);
    /// The card that the bot wants; nothing if a person is playing.
    std::optional<std::size_t> bot_choice();

    const field::World& world() const { return world_; }
    feel::TimeScale& time() { return time_; }
    const feel::TimeScale& time() const { return time_; }
    /// The share of the last tick that should not be shown yet.
    float lag() const { return waiting() ? 0 : 1 - static_cast<float>(ticks_owed_); }
    bool out_of_time() const { return world_.now() >= until_; }

    std::function<void()> after_step;

private:
    bool waiting() const { return world_.over() || !world_.build.offer.empty() || out_of_time(); }
    void step(const field::Input& input);

    field::World world_;
    std::optional<bots::FieldBot> bot_;
    std::optional<std::size_t> bot_choice_;
    Time until_;
    feel::TimeScale time_;
    feel::InputBuffer dash_;
    double ticks_owed_ = 0;
};

}  // namespace gwimun::app
