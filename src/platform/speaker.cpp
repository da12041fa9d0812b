#include "platform/speaker.hpp"

#include <SDL.h>

#include "platform/browser.hpp"

namespace gwimun::platform {

Speaker::Speaker(int sample_rate, Render render) : audio_(SDL_INIT_AUDIO), render_(std::move(render)) {
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = in_browser() ? 2048 : 1024;  // A page mixes between its frames, on their thread.
    wanted.userdata = &render_;
    wanted.callback = [](void* user, Uint8* bytes, int count) {
        (*static_cast<Render*>(user))(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(count) / sizeof(float)});
    };
    device_ = audio_.started() ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    if (present()) {
        SDL_PauseAudioDevice(device_, 0);
    }
}

Speaker::~Speaker() {
    if (present()) {
        SDL_CloseAudioDevice(device_);
    }
}

}  // namespace gwimun::platform
