#pragma once

#include <feel/touch.hpp>

#include "app/screens/screen.hpp"

namespace gwimun::app {

/// Buttons and a stick on a touch screen. Each acts as the finger lands, and none is smaller than a finger.
class TouchControls {
public:
    enum class Layout : std::uint8_t {
        none,
        menu,     ///< Stands in for the keys, since the rows of some screens are too close for a finger.
        lab,      ///< The same, and the buttons that play it.
        field,    ///< A stick wherever a finger lands, the dash and the pause.
        station,  ///< It cannot be played by touch, so there is only the pause.
    };
    struct Key {
        platform::Action action{};
        Rect place;  ///< On the stage.
    };

    /// The frame with what the fingers press and hold.
    Frame read(const Frame& frame, Layout layout, const feel::Settings& feel);
    void draw(const Context& context) const;

    const std::vector<Key>& keys() const { return keys_; }
    /// Whether a button was pressed on the last frame.
    bool pressed() const { return pressed_; }

private:
    struct Stick {
        std::size_t finger = 0;
        Vec2 centre;
        Vec2 tilt;
    };

    void press_keys(const Frame& frame, platform::Controls& controls);
    void steer(const Frame& frame, platform::Controls& controls);
    const Key* key_at(Vec2 place) const;
    void draw_key(const Context& context, const Key& key) const;

    Layout layout_ = Layout::none;
    std::vector<Key> keys_;
    std::map<platform::Action, feel::Button> springs_;
    std::array<std::optional<platform::Action>, std::tuple_size_v<platform::Fingers>> held_{};
    std::optional<Stick> stick_;
    float reach_ = 0;  ///< Of the stick.
    bool pressed_ = false;
};

}  // namespace gwimun::app
