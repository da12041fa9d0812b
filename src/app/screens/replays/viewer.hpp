#pragma once

#include <filesystem>

#include "app/screens/replays/reel.hpp"
#include "app/screens/replays/transport.hpp"

namespace gwimun::app {

/// Watching one replay.
class Viewer {
public:
    /// Throws BadInput or replay::Unplayable.
    Viewer(Context& context, const std::filesystem::path& file, Time from);

    /// Returns whether to go on.
    bool update(const Frame& frame);
    void draw();

    const Reel& reel() const { return *reel_; }
    const Transport& transport() const { return transport_; }

private:
    Transport::Status status() const;
    void seek(Time target);
    void play(float seconds);
    /// What must be said over the picture; empty if nothing.
    std::string caption() const;

    Context& context_;
    replay::Playable playable_;
    std::unique_ptr<Reel> reel_;
    Transport transport_;
    Time target_ = 0;
    bool fresh_ = true;  ///< The last frame went on loading or seeking, and its length is not to be played.
};

}  // namespace gwimun::app
