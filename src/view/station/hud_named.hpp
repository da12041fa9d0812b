#pragma once

#include <map>

#include "view/station/hud_page.hpp"

namespace gwimun::view::indoors {

/// Markers toward a named that is out of view as it enters, appears or winds up, and what to do about its sorcery.
class NamedCues {
public:
    void follow(const station::World& world);
    void draw(const Page& page) const;

private:
    std::map<Id, Time> marked_until_;
};

}  // namespace gwimun::view::indoors
