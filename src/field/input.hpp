#pragma once

#include <cstdint>
#include <optional>

#include "combat/sorcery.hpp"
#include "content/difficulty.hpp"
#include "content/unlocks.hpp"

namespace gwimun::field {

/// What the player sees, at any window size, centred on her. The Parade pulls back from this.
inline constexpr Vec2 view_size{1920, 1080};

/// What is done with an offer of cards.
enum class Verdict : std::uint8_t { take, reroll, skip, banish };

/// All that a person or a bot can do on one tick.
struct Input {
    Vec2 move;  ///< Longer than 1 counts as 1.
    Vec2 aim;   ///< Zero lets the weapons aim themselves.
    bool dash = false;
    std::optional<std::size_t> pick;  ///< A card of the offer.
    Verdict verdict = Verdict::take;  ///< To take or banish needs a `pick`.
};

/// With its inputs, this fixes a run.
struct RunConfig {
    std::uint64_t seed = 1;
    bool invulnerable = false;
    bool unarmed = false;
    combat::Bout practice = combat::no_bout;
    bool parade = false;
    int monsters = 0;  ///< Above 0, the Parade begins where its host is this large.
    Index hero = 0;
    Index ground = 0;  ///< The Parade has its own.
    content::Difficulty difficulty = content::Difficulty::normal;
    content::Unlocks unlocks{};
    GWIMUN_STATE(seed, invulnerable, unarmed, practice, parade, monsters, hero, ground, difficulty, unlocks)
};

}  // namespace gwimun::field
