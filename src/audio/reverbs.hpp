#pragma once

#include <AL/al.h>

#include <array>

#include "audio/level.hpp"
#include "audio/space.hpp"

namespace audio {

/// Two reverbs that every voice feeds: the present room's, and that of the room just left, which fades away.
class Reverbs {
public:
    Reverbs();

    [[nodiscard]] std::array<ALuint, 2> slots() const { return {units_[0].slot, units_[1].slot}; }

    void set(Reverb reverb) { wanted_ = reverb; }
    void update(float dt);

private:
    struct Unit {
        ALuint slot = 0;
        Reverb reverb = Reverb::outdoors;
        Level power{};
    };

    std::array<Unit, 2> units_;
    Reverb wanted_ = Reverb::outdoors;
};

}  // namespace audio
