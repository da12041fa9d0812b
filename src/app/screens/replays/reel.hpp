#pragma once

#include <memory>

#include "app/screens/screen.hpp"
#include "replay/playable.hpp"

namespace gwimun::app {

/// A replay of either mode, played in real time and drawn. It has no plan and no watcher, so it earns nothing.
class Reel {
public:
    Reel() = default;
    virtual ~Reel() = default;
    Reel(const Reel&) = delete;
    Reel& operator=(const Reel&) = delete;

    /// Lets this much of the run's real time pass, with its hit-stops and slow motion.
    virtual void play(float seconds) = 0;
    virtual void seek(Time target) = 0;
    /// Works on a seek for a part of a frame.
    virtual void pursue() = 0;
    virtual void draw() = 0;

    virtual Time now() const = 0;
    virtual bool ended() const = 0;
    /// How far a seek has come; none once it has arrived.
    virtual std::optional<Time> scouted() const = 0;
    /// When it was first seen to differ from its recording.
    virtual std::optional<Time> diverged_at() const = 0;
    virtual view::Sound::Music music() const = 0;
    /// One JSON object (docs/command-line.md).
    virtual std::string summary() const = 0;
};

/// `playable` must outlive it. Throws BadInput, or Unplayable if its data calls for a picture or sound that is gone.
std::unique_ptr<Reel> make_reel(Context& context, const replay::Playable& playable);

}  // namespace gwimun::app
