#pragma once

#include "view/station/soundscape_air.hpp"

namespace gwimun::view::indoors {

/// What the building sounds like by itself: its weather, its machines, and what is heard in it during a rest.
class Ambience {
public:
    Ambience(const station::World& world, const Sound& sound, Air& air);

    /// Once a tick. Only a `calm` building is haunted.
    void follow(bool calm);

private:
    /// A place that a sound of data/sounds.toml comes from.
    struct Spot {
        Box box;
        Index room = 0;
        bool mains = false;
    };
    struct Window {
        Index opening = 0;
        Vec3 inside;
    };
    struct Source {
        std::string_view name;
        std::vector<Spot> spots;
        Time next = 0;
    };

    std::vector<Spot> spots_of(const std::vector<std::string>& ids) const;
    Vec3 somewhere_in(const Spot& spot);
    void add_weather(std::vector<Air::Loop>& loops) const;
    void add_machines(std::vector<Air::Loop>& loops) const;
    void add_fires(std::vector<Air::Loop>& loops) const;
    void recur(Source& source);
    void thunder();
    void haunt();
    bool haunt_with(Source& source);
    bool whisper();
    Time after(float least_seconds, float most_seconds);

    const station::World& world_;
    const Sound& sound_;
    Air& air_;
    Random random_;
    std::vector<Source> loops_;
    std::vector<Source> recurring_;
    std::vector<Source> haunts_;
    std::vector<Window> windows_;  ///< Those that have the night behind them.
    Time last_flash_ = 0;
    Time next_haunt_ = 0;
    Time next_whisper_ = 0;
    audio::Handle haunting_;
    Index haunted_room_ = no_index;
};

}  // namespace gwimun::view::indoors
