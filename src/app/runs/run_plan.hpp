#pragma once

#include <memory>

#include "combat/bout.hpp"
#include "content/bot_rules.hpp"
#include "content/station/rules.hpp"
#include "content/unlocks.hpp"
#include "core/time.hpp"

namespace gwimun::app {

class Replays;
struct SuspendedRun;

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
        Index hero = 0;
        Index ground = 0;
        content::Unlocks unlocks{};

        /// As a mode's own RunConfig.
        template <class RunConfig>
        RunConfig as() const {
            RunConfig run{.seed = seed, .invulnerable = invulnerable, .unarmed = unarmed, .practice = practice};
            run.difficulty = difficulty;
            if constexpr (requires { run.endless; }) {
                run.endless = endless;
            } else {
                run.parade = parade;
                run.monsters = host;
                run.hero = hero;
                run.ground = ground;
                run.unlocks = unlocks;
            }
            return run;
        }
    };

    Config config;
    const content::BotDef* bot = nullptr;  ///< Null for a person.
    Time until = never;
    bool modded = false;
    Replays* replays = nullptr;
    bool tuned = false;                             ///< It plays by data that was reloaded during this launch.
    std::shared_ptr<const SuspendedRun> resumes{};  ///< If there is one, it takes the place of `config`.

    /// Only a person's own run is worth coming back to.
    bool can_be_suspended() const { return bot == nullptr && until == never && !combat::is_practice(config.practice); }
    /// Whether its score may stand as a record.
    bool counts() const {
        return bot == nullptr && !modded && !tuned && !config.invulnerable && !config.unarmed &&
               (!config.parade || config.host == 0);
    }
};

}  // namespace gwimun::app
