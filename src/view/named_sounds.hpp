#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "combat/sorcery.hpp"
#include "content/content.hpp"

// Which sounds of data/sounds_named.toml the named and the White Tiger make, in either mode. An empty name is no sound.
namespace gwimun::view {

struct MoveSounds {
    std::string_view tell{};
    std::string_view release{};
    std::string_view shot{};  ///< Of each volley.
    std::string_view landing{};
};
/// By the move's kind, shape and element and never by its name, so that a mod may mix them.
MoveSounds sounds_of(const content::Breed& maker, Index move);

enum class Cry : std::uint8_t { entrance, call, pain, rage, death };
struct Voice {
    std::string name;
    bool own = false;  ///< Otherwise it is its family's, which must be deepened to suit a named.
};
Voice voice_of(const content::Sounds& mix, const content::Breed& named, Cry cry);

/// What a named, its double or the Tiger cries when it is hurt. The rest bear it in silence.
std::string pain_of(const content::Content& content, Index breed);

/// Seconds from the warning to the entrance cry of one of a wave, counting from 0. They take turns.
constexpr float entrance_delay(int turn) { return 1.5F + 1.9F * static_cast<float>(turn); }

/// The breed whose voice and steps it has: a double's is the one that it looks like.
const content::Breed& sounds_like(const content::Bestiary& bestiary, Index breed);

/// Of something conjured, whether it is broken or has had its time.
std::string_view end_of(const content::Breed& conjured);

std::string_view sound_of(const combat::Sign& sign, const content::Bestiary& bestiary, combat::Hold hold);

/// Whether it happens to the player, and so has no place.
inline bool befalls_player(const combat::Sign& sign) {
    return sign.what == combat::Sign::What::held || sign.what == combat::Sign::What::broke_out;
}

/// The pitch of the crack to play, if the chill has climbed another step since `before`.
std::optional<float> creeping(float before, float chill);

}  // namespace gwimun::view
