#pragma once

#include "view/station/hud_page.hpp"

namespace gwimun::view::indoors {

/// The clock, the room's name, what was picked up, and captions: the opening, hints and the shaman's lines.
class Notices {
public:
    void follow(const station::World& world);
    void draw(const Page& page) const;

private:
    struct Taken {
        content::Stack stack;
        Time at = 0;
    };
    struct Caption {
        std::string key;
        bool spoken = false;
        Time at = 0;
    };

    void take(content::Stack stack, Time now);
    void queue(Caption caption, Time now);
    void say(std::string_view line, Time now);
    void follow_shaman(const station::World& world, const station::Event& event);
    void follow_finds(const station::World& world, Index fixture);
    void draw_remark(const Page& page) const;
    void draw_caption(const Page& page) const;

    std::vector<Taken> taken_;
    std::vector<Caption> captions_;  ///< The first is showing, and the rest wait their turn.
    Caption remark_{.at = -never};   ///< On what she has just used, above the crosshair.
    Index room_ = no_index;
    Time entered_at_ = -never;
    bool hailed_ = false;
};

}  // namespace gwimun::view::indoors
