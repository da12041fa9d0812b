#pragma once

#include "content/bot_rules.hpp"
#include "core/time.hpp"

namespace gwimun::app {

/// How a run of either mode is to be played.
struct RunPlan {
    struct Config {
        std::uint64_t seed = 1;
        bool invulnerable = false;
        bool unarmed = false;

        /// As a mode's own RunConfig.
        template <class RunConfig>
        RunConfig as() const {
            return {.seed = seed, .invulnerable = invulnerable, .unarmed = unarmed};
        }
    };

    Config config;
    const content::BotDef* bot = nullptr;  ///< Null for a person.
    Time until = never;
};

}  // namespace gwimun::app
