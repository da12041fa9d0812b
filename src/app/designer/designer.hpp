#pragma once

#include "app/designer/panel.hpp"

namespace gwimun::app {

class LiveData;

/// Live tuning and the designer panel, over whichever screen is open (docs/tuning.md).
class Designer {
public:
    explicit Designer(Context& context) : context_(context), panel_(context) {}

    /// Without this, nothing is reloaded. `data` must outlive the screens.
    void watch(LiveData& data) { live_ = &data; }

    /// Returns whether it took the frame from the screen. `covered` is true while another lies over that.
    bool update(const Frame& frame, Screen& screen, bool covered);
    /// After the screen.
    void draw(Screen& screen, bool covered) const;
    /// Over everything.
    void draw_news() const;
    /// When a screen has closed. Returns whether the content was replaced, which `carries_on` forbids.
    bool between_screens(bool carries_on);

    /// It stays shut unless the screen is a run in play.
    void open(Screen& screen, std::size_t page = 0);
    /// Presses the button with this id, or takes `jump=SECONDS` or `step=TICKS`. Throws BadInput.
    void obey(Screen& screen, const std::string& order);

    bool is_open() const { return open_; }
    /// Whether the present run has been changed or looked into, or plays by reloaded data.
    bool touched() const { return touched_; }
    const Panel& panel() const { return panel_; }

private:
    void reload(float seconds, Screen& screen);
    void press(const PanelButton& button, Bench& bench);
    void touch();

    Context& context_;
    LiveData* live_ = nullptr;
    Panel panel_;
    bool open_ = false;
    bool touched_ = false;
    bool is_behind_ = false;  ///< The run is from a checkpoint, which may be older than the content.
    std::string refusal_;     ///< Of the last order.
    float news_left_ = 0;
};

}  // namespace gwimun::app
