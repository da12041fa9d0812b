#pragma once

#include "combat/bout.hpp"
#include "content/bot_rules.hpp"
#include "content/station/rules.hpp"
#include "core/time.hpp"

namespace gwimun::app {

/// How a run of either mode is to be played.
struct RunPlan {
    struct Config {
        std::uint64_t seed = 1;
        bool invulnerable = false;
        bool unarmed = false;
        bool endless = false;
        content::Difficulty difficulty = content::Difficulty::normal;
        combat::Bout practice = combat::no_bout;
        bool parade = false;
        int host = 0;

        /// As a mode's own RunConfig.
        template <class RunConfig>
        RunConfig as() const {
            RunConfig run{.seed = seed, .invulnerable = invulnerable, .unarmed = unarmed, .practice = practice};
            if constexpr (requires { run.endless; }) {
                run.endless = endless;
                run.difficulty = difficulty;
            } else {
                run.parade = parade;
                run.monsters = host;
            }
            return run;
        }
    };

    Config config;
    const content::BotDef* bot = nullptr;  ///< Null for a person.
    Time until = never;
    bool modded = false;

    /// Whether its score may stand as a record.
    bool counts() const {
        return bot == nullptr && !modded && !config.invulnerable && !config.unarmed &&
               (!config.parade || config.host == 0);
    }
};

}  // namespace gwimun::app
