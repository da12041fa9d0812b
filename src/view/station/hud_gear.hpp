#pragma once

#include "view/station/hud_page.hpp"

namespace gwimun::view::indoors {

/// The bottom corners: health, stamina, embers, what is worn, dressings and the bell on the left; guns, their
/// attachments and ammunition on the right.
class Gear {
public:
    void follow(const station::World& world);
    void draw(const Page& page) const;

private:
    void draw_health(const Page& page, Vec2 at) const;
    void draw_bell(const Page& page, Vec2 at) const;
    void draw_gun(const Page& page) const;

    float health_trail_ = 0;
    int embers_ = 0;
    Time hurt_at_ = -never;
    Time tired_at_ = -never;
    Time embers_at_ = -never;
    Time chimed_at_ = -never;
    Time swapped_at_ = -never;
    Time clicked_at_ = -never;
};

}  // namespace gwimun::view::indoors
