#include <feel/input_buffer.hpp>

#include <algorithm>
#include <utility>

namespace feel {

using namespace detail;

void InputBuffer::configure(const InputBufferDef& def) {
    constexpr InputBufferDef defaults;
    def_ = {
        .window = sane(def.window, defaults.window),
        .longest = sane(def.longest, defaults.longest),
        .gain = sane_gain(def.gain),
    };
}

void InputBuffer::press() {
    window_left_ = to_quanta(def_.window * def_.gain);
    life_left_ = to_quanta(def_.longest);
    pending_ = true;
}

void InputBuffer::advance(Seconds real_dt, Seconds frozen) {
    const Quanta step = to_quanta(real_dt);
    count_down(window_left_, step - std::min(step, to_quanta(frozen)));
    count_down(life_left_, step);
    pending_ = pending_ && window_left_ > 0 && life_left_ > 0;
}

bool InputBuffer::consume() { return std::exchange(pending_, false); }

}  // namespace feel
