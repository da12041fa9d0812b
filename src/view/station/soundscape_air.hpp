#pragma once

#include <string>

#include "station/hearing.hpp"
#include "view/sound.hpp"

namespace gwimun::view::indoors {

/// Where the player hears a source: in its own place if it is in plain view, or else in the doorway that it comes by.
audio::Place heard_from(const station::World& world, Vec3 source);

/// A point just before an opening, on the side that the player hears better.
Vec3 nearer_side(const station::World& world, const content::OpeningDef& opening);

/// Carries sounds through the building to the player, and keeps them right as she, their makers and the doors move.
class Air {
public:
    Air(const station::World& world, const Sound& sound) : world_(world), sound_(sound) {}
    /// Ends the world's sounds.
    ~Air() { sound_.set_hearing(std::nullopt); }
    Air(const Air&) = delete;
    Air& operator=(const Air&) = delete;

    struct Manner {
        float gain = 1;
        float pitch = 1;
        Id maker = Id::player;  ///< An actor whose chest it follows.
    };
    audio::Handle play(std::string_view name, Vec3 at, const Manner& manner);
    audio::Handle play(std::string_view name, Vec3 at) { return play(name, at, Manner()); }
    /// After `seconds` on the world's clock.
    void play_later(std::string_view name, Vec3 at, float seconds);
    /// Cuts off an actor's voice.
    void hush(Id maker);

    struct Loop {
        std::string_view name;  ///< Must outlive the loop.
        Index key = 0;          ///< Tells apart those of one name.
        Vec3 at;
        float gain = 1;
    };
    /// Starts, moves and stops loops so that the nearest of these play, as many of each as the mix allows.
    void sustain(const std::vector<Loop>& wanted);

    /// Once a tick, before its sounds.
    void follow();
    /// Of the world's sounds. Slowed as much as the world is, they would sink out of hearing.
    float rate() const { return std::sqrt(world_.clocks.world.dt() / tick_seconds); }

private:
    struct Sounding {
        audio::Handle handle;
        Vec3 at;
        Id maker = Id::player;
    };
    struct Looping {
        Loop loop;
        audio::Handle handle;
    };
    struct Pending {
        std::string name;
        Vec3 at;
        Time due = 0;
    };

    std::vector<Loop> nearest(const std::vector<Loop>& wanted) const;

    const station::World& world_;
    const Sound& sound_;
    std::vector<Sounding> sounding_;
    std::vector<Looping> looping_;
    std::vector<Pending> pending_;
};

}  // namespace gwimun::view::indoors
