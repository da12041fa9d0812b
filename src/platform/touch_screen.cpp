#include "platform/touch_screen.hpp"

#include <algorithm>

namespace gwimun::platform {

TouchScreen::Slot* TouchScreen::slot_of(std::int64_t id) {
    const auto found = std::ranges::find_if(slots_, [id](const Slot& slot) { return slot.down && slot.id == id; });
    return found == slots_.end() ? nullptr : &*found;
}

void TouchScreen::land(std::int64_t id, Vec2 pixel) {
    lift(id);
    newest_ = id;
    const auto free =
        std::ranges::find_if(slots_, [](const Slot& slot) { return slot.finger.phase == Finger::Phase::away; });
    if (free != slots_.end()) {
        *free = {{Finger::Phase::landed, pixel}, pixel, id, true};
    }
}

bool TouchScreen::move(std::int64_t id, Vec2 pixel) {
    Slot* slot = slot_of(id);
    if (slot != nullptr) {
        slot->at = pixel;
    }
    return slot != nullptr && id == newest_;
}

void TouchScreen::lift(std::int64_t id) {
    if (Slot* slot = slot_of(id)) {
        slot->down = false;
        slot->finger.phase = slot->finger.phase == Finger::Phase::held ? Finger::Phase::away : slot->finger.phase;
    }
}

Fingers TouchScreen::take() {
    Fingers fingers;
    for (std::size_t index = 0; Slot & slot : slots_) {
        // Where it landed is what counts on that frame, however fast it slid off.
        slot.finger.at = slot.finger.phase == Finger::Phase::held ? slot.at : slot.finger.at;
        fingers.at(index++) = slot.finger;
        slot.finger.phase = slot.down ? Finger::Phase::held : Finger::Phase::away;
    }
    return fingers;
}

bool TouchScreen::newest_is_down() const {
    return std::ranges::any_of(slots_, [this](const Slot& slot) { return slot.down && slot.id == newest_; });
}

}  // namespace gwimun::platform
