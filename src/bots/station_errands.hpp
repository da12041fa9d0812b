#pragma once

#include "bots/station_eyes.hpp"
#include "station/nav_mesh.hpp"

namespace gwimun::bots {

/// What a bot would do on this tick if nothing were after it.
struct Step {
    Vec2 way;
    std::optional<Vec3> look_at;
    bool use = false;
    bool far = false;  ///< Worth a sprint.
};

/// Takes a bot through the missions, by the places that the HUD's waypoint leads to, and to the loot that it has seen.
class Errands {
public:
    /// One that `searches` looks into every room of a floor before it goes on with the mission there.
    explicit Errands(bool searches) : searches_(searches) {}

    Step next(const station::World& world, const StationEyes& eyes);
    /// Runs for the best open place that it can reach without passing a foe, if there is one.
    void withdraw(const station::World& world, const StationEyes& eyes);
    bool withdrawing() const { return errand_.kind == Errand::Kind::withdraw; }
    /// Whether it is after a first-aid kit or ammunition that it cannot fight without.
    bool urgent() const { return errand_.urgent; }

private:
    struct Errand {
        enum class Kind : std::uint8_t { wait, go, use, search, ride, withdraw };

        Kind kind = Kind::wait;
        Vec3 place;
        bool urgent = false;
    };

    std::optional<Errand> fetch(const station::World& world, const StationEyes& eyes) const;
    std::optional<Errand> search(const station::World& world) const;
    Errand choose(const station::World& world, const StationEyes& eyes) const;
    void plan(const station::World& world, const StationEyes& eyes);
    Step arrive(const station::World& world);
    Vec2 walk(const station::World& world);

    bool searches_;
    Errand errand_;
    std::vector<Vec3> corners_;  ///< The next is last.
    std::vector<bool> searched_;
    int looked_for_ = 0;
    std::int64_t withdraws_until_ = 0;
    Vec3 checked_place_;
    Vec2 sidestep_;
};

}  // namespace gwimun::bots
