#pragma once

#include <gtest/gtest.h>

#include <array>
#include <functional>
#include <memory>
#include <string_view>
#include <variant>
#include <vector>

#include "combat/casting.hpp"

namespace gwimun::test {

inline constexpr std::array roster{"hongkakchu",    "hanwolryeong", "amhonryeong", "heuiguryeong",
                                   "hyeolmihowang", "gomokjang",    "simyeongaek"};

/// What a person does on one tick. `move` is on the ground plane: x is east.
struct Keys {
    Vec2 move;
    bool struggle = false;    ///< A dash or a shove.
    std::optional<Vec2> aim;  ///< She fires this way.
};

/// A fight with the named in either mode, in px. She faces east, and has health enough for any test.
class Duel {
public:
    enum class Ground : std::uint8_t { open, wall_behind, cluttered };

    /// A tell or a release. A blow at arm's length has no move.
    struct Act {
        Id id{};
        Index move = no_index;
        Time time = 0;
    };
    struct Record {
        std::vector<Act> tells;
        std::vector<Act> releases;
        std::vector<combat::Sign> signs;
        int shots = 0;
        int damage = 0;
        int hardest_hit = 0;
        float slowest = 1;  ///< The share of her speed that she was left.
    };

    /// Each mode's signatures_test.cpp defines it.
    static std::unique_ptr<Duel> make(std::uint64_t seed, Ground ground = Ground::open);

    Duel() = default;
    Duel(const Duel&) = delete;
    Duel& operator=(const Duel&) = delete;
    virtual ~Duel() = default;

    /// Back to the start, with the shipped bestiary.
    virtual void restart() = 0;
    virtual void tick(const Keys& keys) = 0;
    virtual content::Bestiary& bestiary() = 0;
    virtual const combat::Stage& stage() const = 0;
    /// In px/s.
    virtual float walk() const = 0;

    virtual Id add(Index breed, Vec2 offset) = 0;
    virtual const combat::Mind& mind(Id id) = 0;
    virtual int& health(Id id) = 0;
    /// Returns the damage that got past its defence.
    virtual int strike(Id id, int damage) = 0;
    virtual void push(Id id, Vec2 way) = 0;
    /// Whether it is clear of what is solid, and has a way to her.
    virtual bool stands_well(Id id) = 0;
    /// Puts whatever might delay a break-out in its way, for one tick.
    virtual void hamper() = 0;

    Index breed(std::string_view sprite, Index tier = 0);
    /// One that neither walks nor touches, and has only these moves.
    Id add_caster(std::string_view sprite, const std::vector<std::string_view>& moves, Vec2 offset, Index tier = 0);
    /// Restarts with one that has no moves.
    Id add_walker(std::string_view sprite, Vec2 offset);
    void enrage(Id id) { health(id) = health(id) * 2 / 5; }

    void run(double seconds, const Keys& keys = {});
    /// Returns whether `done` came true in time.
    bool run_until(double seconds, const std::function<bool()>& done, const Keys& keys = {});

    Time now() const { return stage().clock.now; }
    Vec2 at() const { return stage().quarry().spot.at; }
    Vec2 offset(Id id) const { return stage().find(id).value().at - at(); }
    const combat::Sorcery& sorcery() const { return stage().sorcery; }
    bool held() const { return sorcery().afflictions.held(stage().quarry().now); }
    int count(combat::Sign::What what) const;

    Record record;

protected:
    /// The modes' events have the same names and fields.
    template <class Tell, class Release, class Shot, class Hurt, class Events>
    void note(const Events& events) {
        for (const auto& event : events) {
            if (const auto* tell = std::get_if<Tell>(&event)) {
                record.tells.push_back({tell->who.id, tell->move, now()});
            } else if (const auto* release = std::get_if<Release>(&event)) {
                record.releases.push_back({release->who.id, release->move, now()});
            } else if (std::holds_alternative<Shot>(event)) {
                ++record.shots;
            } else if (const auto* hurt = std::get_if<Hurt>(&event)) {
                record.damage += hurt->amount;
                record.hardest_hit = std::max(record.hardest_hit, hurt->amount);
            } else if (const auto* sign = std::get_if<combat::Sign>(&event)) {
                record.signs.push_back(*sign);
            }
        }
        record.slowest = std::min(record.slowest, sorcery().afflictions.slow.at(stage().quarry().now));
    }
};

/// The tests of duels_test.cpp and tactics_test.cpp, which each mode runs. The parameter is the seed.
class Duels : public testing::TestWithParam<int> {
protected:
    static std::unique_ptr<Duel> make(Duel::Ground ground = Duel::Ground::open) {
        return Duel::make(static_cast<std::uint64_t>(GetParam()), ground);
    }
};

}  // namespace gwimun::test
