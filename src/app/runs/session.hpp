#pragma once

#include <feel/input_buffer.hpp>
#include <functional>
#include <memory>

#include "app/runs/pacer.hpp"
#include "app/runs/run_plan.hpp"
#include "bots/field_bot.hpp"

namespace gwimun::app {

class Recording;
struct SavedField;

/// What a person's hands are doing on one frame.
struct Hands {
    Vec2 move;
    Vec2 aim;
    bool dash_pressed = false;
};

/// A run of the Field in real time.
class Session {
public:
    Session(const content::Content& content, const RunPlan& plan);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    feel::TimeStep pass_time(float real_seconds);
    /// Runs the ticks that the frame has earned.
    void play(const Hands& hands);
    void answer(const field::Input& choice);
    /// What the bot does with the cards; nothing if a person is playing.
    std::optional<field::Input> bot_choice();
    /// One tick at once, with the bot's input or still hands.
    void tick();
    /// Changes the world behind the rules' back, which ends the recording just before.
    void intervene(const std::function<void(field::World&)>& change);
    bool touched() const { return touched_; }
    void suspend_into(SavedField& saved) const;

    const field::World& world() const { return world_; }
    feel::TimeScale& time() { return pacer_.time(); }
    const feel::TimeScale& time() const { return pacer_.time(); }
    float lag() const { return waiting() ? 0 : pacer_.lag(); }
    bool out_of_time() const { return world_.now() >= until_; }

    std::function<void()> after_step;

private:
    bool waiting() const { return world_.over() || !world_.build.offer.empty() || out_of_time(); }
    void step(const field::Input& input);

    field::World world_;
    std::optional<bots::FieldBot> bot_;
    std::optional<field::Input> bot_choice_;
    Time until_;
    Pacer pacer_;
    feel::InputBuffer dash_;
    std::shared_ptr<Recording> recording_;  ///< Null if none is being made.
    bool touched_ = false;
};

}  // namespace gwimun::app
