#pragma once

#include <deque>

#include "bots/sight.hpp"

namespace gwimun::bots {

/// Plays the Field through the same Input as a person, on what it saw a reaction time ago.
class FieldBot {
public:
    FieldBot(const content::BotDef& def, std::uint64_t seed) : def_(def), random_(Random::of(seed, Stream::bot)) {}

    /// Call once before each step.
    field::Input decide(const field::World& world);

private:
    field::Input answer_offer(const field::World& world);

    content::BotDef def_;
    Random random_;
    std::deque<Sight> sights_;  ///< Seen, and not yet reacted to.
    Time next_glance_ = 0;
    Vec2 going_;
};

}  // namespace gwimun::bots
