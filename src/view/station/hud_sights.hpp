#pragma once

#include "view/station/hud_page.hpp"
#include "view/station/hud_tallies.hpp"

namespace gwimun::view::indoors {

/// The middle of the screen: the crosshair, hit marks, where wounds came from, what the use key would do, and the
/// dressing of a wound.
class Sights {
public:
    void follow(const station::World& world);
    void draw(const Page& page) const;

private:
    struct Wound {
        station::Who by;
        Time at = 0;
    };

    void draw_mark(const Page& page) const;
    void draw_wounds(const Page& page) const;
    void draw_dressing(const Page& page) const;

    HitMark mark_;
    std::vector<Wound> wounds_;
    Time refused_at_ = -never;
    Time undressed_at_ = -never;  ///< When the heal key last did nothing.
};

/// From 0 to 1 as the eye comes to a gun's scope; always 0 for a gun without one.
float scope_cover(const station::World& world);
void draw_scope(const Page& page);

}  // namespace gwimun::view::indoors
