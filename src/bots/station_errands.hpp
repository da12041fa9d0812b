#pragma once

#include "bots/station_eyes.hpp"
#include "station/missions.hpp"
#include "station/nav_mesh.hpp"

namespace gwimun::bots {

/// What a bot would do on this tick if nothing were after it.
struct Step {
    Vec2 way;
    std::optional<Vec3> look_at;
    bool use = false;
    bool far = false;    ///< Worth a sprint.
    bool brief = false;  ///< What it is looking at takes one press.
};

/// Takes a bot through the missions, by the places that the HUD's waypoint leads to, and to whatever else it wants.
class Errands {
public:
    /// It looks into the rooms of a floor while it has time. One that is `careful` keeps an eye on the clock.
    explicit Errands(bool careful) : careful_(careful) {}

    Step next(const station::World& world, const StationEyes& eyes);
    /// Whether it is after something that it should not fight without: a kit, ammunition or room to move.
    bool urgent() const { return errand_.urgent; }

private:
    struct Errand {
        enum class Kind : std::uint8_t { wait, go, use, search, ride };

        Kind kind = Kind::wait;
        Vec3 place;
        bool urgent = false;
        bool brief = false;
        bool optional = false;
    };
    /// Something that it has failed to get at or found too far, and leaves alone for a while.
    struct Shunned {
        Vec3 place;
        Time until = 0;
    };

    station::Path path_to(const station::World& world, Vec3 place) const;
    std::optional<Errand> fetch(const station::World& world, const StationEyes& eyes, bool hurried, bool only_urgent);
    std::optional<Errand> search(const station::World& world) const;
    std::optional<Errand> make_a_stand(const station::World& world, const StationEyes& eyes) const;
    Errand pursue(const station::World& world, const station::Goal& goal) const;
    Errand choose(const station::World& world, const StationEyes& eyes);
    void plan(const station::World& world, const StationEyes& eyes);
    void give_up_if_stuck(const station::World& world, const StationEyes& eyes);
    Step arrive(const station::World& world, const StationEyes& eyes);
    Vec2 walk(const station::World& world);

    bool careful_;
    Errand errand_;
    std::vector<Vec3> corners_;  ///< The next is last.
    std::vector<float> tolls_;
    std::vector<bool> searched_;
    std::vector<Shunned> shunned_;
    int looked_for_ = 0;
    int idle_for_ = 0;
    Vec3 idled_at_;
    Vec3 checked_place_;
    Vec2 sidestep_;
    std::size_t times_stuck_ = 0;
};

}  // namespace gwimun::bots
