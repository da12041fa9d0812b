#pragma once

#include <array>
#include <vector>

#include "combat/damage.hpp"
#include "content/station/rules.hpp"

// The components that the player, the shaman and the monsters are put together from.
namespace gwimun::station {

using content::Clip;
using content::Gun;
using content::Item;

/// An upright cylinder.
struct Body {
    Vec3 at;   ///< The feet.
    Vec3 was;  ///< A tick ago, for the view to draw between the two.
    Vec3 velocity;
    float radius = 0;
    float height = 0;
    bool grounded = true;
    Index room = no_index;
    float walked = 0;  ///< Metres, ever.
    GWIMUN_STATE(at, was, velocity, radius, height, grounded, room, walked)

    Vec3 chest() const { return raised(at, height * 0.65F); }
};

struct Health {
    int points = 1;
    int most = 1;
    int defence = 0;
    Time hurt_at = -never;
    GWIMUN_STATE(points, most, defence, hurt_at)

    bool alive() const { return points > 0; }
    float share() const { return static_cast<float>(points) / static_cast<float>(most); }
};

/// A stretch of one of the clocks.
struct Spell {
    Time began = 0;
    Time ends = 0;
    GWIMUN_STATE(began, ends)

    static Spell from(Time now, Time lasts) { return {now, now + lasts}; }
    bool over(Time now) const { return now >= ends; }
    float progress(Time now) const {
        return over(now) ? 1 : saturate(to_seconds(now - began) / to_seconds(ends - began));
    }
};

/// A place for one stack: in the bag, on the body or on a gun. An empty one is always `Slot{}`.
struct Slot {
    Item item{};
    int count = 0;
    GWIMUN_STATE(item, count)

    bool empty() const { return count == 0; }
    bool holds(Item wanted) const { return count > 0 && item == wanted; }
    friend bool operator==(Slot, Slot) = default;
};

/// What is carried. Of the things held apart, a gun's count is 1 once it is owned, and its ammunition's is the reserve.
struct Inventory {
    std::array<int, slot(Item::powder)> counts{};
    std::array<Slot, content::most_slots> bag{};
    std::array<Slot, content::wear_names.size()> worn{};
    int embers = 0;
    int attack_steps = 0;
    GWIMUN_STATE(counts, bag, worn, embers, attack_steps)

    /// Only for what is held apart.
    int& operator[](Item item) { return counts.at(slot(item)); }
    int operator[](Item item) const { return counts.at(slot(item)); }
    /// Held apart or in the bag; not worn or fitted.
    int count(Item item) const {
        int total = goes_in_bag(item) ? 0 : (*this)[item];
        for (const Slot& place : bag) {
            total += place.holds(item) ? place.count : 0;
        }
        return total;
    }
    bool has(Item item) const { return count(item) > 0; }
    bool owns(Gun gun) const { return (*this)[item_of(gun)] > 0; }
    int reserve(Gun gun) const { return (*this)[ammo_of(gun)]; }
};

/// What is on one gun, by `Socket`.
using Sockets = std::array<Slot, content::socket_names.size()>;

/// What the hands are doing. Each but `idle` is named after the gun's clip that shows it.
enum class Handling : std::uint8_t {
    idle,
    draw,
    fire,
    shove,
    reload,
    reload_empty,
    reload_start,
    reload_shell,
    reload_end
};

/// The guns in hand, on the player's clock.
struct Combat {
    Gun gun = Gun::pistol;
    std::array<int, content::gun_count> magazines{};
    Handling handling = Handling::idle;
    Spell spell;
    int stages_done = 0;  ///< Of the present reload.
    std::array<Time, content::gun_count> ready_at{};
    Time fired_at = -never;
    float aim = 0;  ///< From 0 at the hip to 1 down the sights.
    float bloom = 0;
    Look recoil;  ///< Added to the look. Shots follow it, and so does the camera.
    Index shots_in_row = 0;
    int attack = 0;
    std::array<Sockets, content::gun_count> fitted{};
    GWIMUN_STATE(gun, magazines, handling, spell, stages_done, ready_at, fired_at, aim, bloom, recoil, shots_in_row,
                 attack, fitted)

    int loaded() const { return magazines.at(slot(gun)); }
    /// On the gun in hand.
    bool has(content::Socket socket) const { return !fitted.at(slot(gun)).at(slot(socket)).empty(); }
    bool reloading() const { return handling >= Handling::reload; }
};

enum class Alert : std::uint8_t { unaware, searching, hunting };

struct Senses {
    Alert alert = Alert::unaware;
    Id target = Id::player;
    bool sees = false;
    float notice = 0;  ///< Rises to 1 while the target is in sight.
    Vec3 last_known;
    Time sensed_at = -never;
    GWIMUN_STATE(alert, target, sees, notice, last_known, sensed_at)
};

/// A way across the navigation mesh.
struct Route {
    Vec3 goal;
    std::vector<Vec3> corners;  ///< The next is last.
    Time replan_at = 0;
    Index shuns = no_index;  ///< An opening that a flanker keeps away from.
    Vec3 checked_place;      ///< Where it was at `check_at`, to tell when it is stuck.
    Time check_at = 0;
    Vec2 sidestep;
    GWIMUN_STATE(goal, corners, replan_at, shuns, checked_place, check_at, sidestep)
};

/// The frame of its model that an actor is in. Its hit capsules follow this, so the view must too.
struct Pose {
    Clip clip = Clip::idle;
    float phase = 0;  ///< From 0 to 1.
    GWIMUN_STATE(clip, phase)
};

}  // namespace gwimun::station
