#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "field/world.hpp"

namespace gwimun::test {

using content::Content;
using field::Input;
using field::RunConfig;

inline constexpr RunConfig unarmed{.unarmed = true};
inline constexpr RunConfig peaceful{.invulnerable = true, .unarmed = true};

/// data/ as it is.
const Content& shipped();
/// The village with no waves, jars, shrines, criticals, level-ups or trance, and with nothing locked. The named and the
/// boss keep their times.
Content quiet_village();
/// The same on bare grass, where nothing comes unless a test adds it.
Content meadow(float side = 6000);

/// A run with a record of its events. Its content is its own, so a test may change figures at any time.
class Arena {
public:
    template <class Event>
    struct Timed : Event {
        Time time = 0;
    };

    explicit Arena(const RunConfig& config = {}, Content rules = meadow());
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;
    ~Arena();

    void tick(const Input& input = {});
    void run(double seconds, const Input& input = {});
    /// Moves the run clock on without playing the time between.
    void skip_to(double seconds);
    /// Back to the start, on the same terrain.
    void restart(Vec2 player_at);

    /// A breed by its sprite, such as `fox_low`, `gomokjang` or `white_tiger`.
    Index breed(std::string_view sprite, Index tier = 0) const;
    /// Adds a monster at an offset from the player.
    Id add(Index which, Vec2 offset);
    Id add(std::string_view sprite, Vec2 offset) { return add(breed(sprite), offset); }
    /// One that cannot walk or be pushed, and outlasts any test.
    Id add_post(Vec2 offset, std::string_view sprite = "dokkaebi_low");
    /// One that neither walks nor touches, and has only the named move, or none.
    Id add_caster(Index which, std::string_view move, Vec2 offset);
    /// Takes a monster away, with no death.
    void remove(Id id);
    /// Gives the player this weapon alone.
    content::WeaponDef& arm(std::string_view weapon, int level = 1);
    /// Gives the player health enough for any test.
    void toughen();

    Index row(Id id) const { return world.horde.find(id).value(); }
    Vec2 offset(Id id) const { return world.horde.position[row(id)] - world.player.position; }
    content::Breed& def(Index which) { return content.bestiary.breeds[which]; }
    const std::string& move_name(const field::Monster& who, Index move) const;
    int hits_on(Id id) const;
    int damage_taken() const;

    template <class Event>
    std::vector<Timed<Event>> all() const {
        std::vector<Timed<Event>> found;
        for (const auto& [time, event] : log_) {
            if (const auto* wanted = std::get_if<Event>(&event)) {
                found.push_back({*wanted, time});
            }
        }
        return found;
    }

    Content content;
    field::World world;

private:
    field::State start_;
    std::vector<std::pair<Time, field::Event>> log_;
};

}  // namespace gwimun::test
