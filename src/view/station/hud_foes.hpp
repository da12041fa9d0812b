#pragma once

#include "view/station/hud_page.hpp"
#include "view/station/hud_tallies.hpp"

namespace gwimun::view::indoors {

/// Damage numbers, the kill log, and the warnings and bars of the named and the Tiger.
class Foes {
public:
    void follow(const station::World& world);
    void draw(const Page& page) const;

private:
    struct Warning {
        std::string key;
        std::vector<Index> breeds;
        Time at = -never;
    };

    void warn(std::string_view key, Index breed, Time now);
    void draw_warning(const Page& page) const;

    KillLog kills_;
    DamageNumbers numbers_;
    Warning warning_;
    float tiger_trail_ = 0;
};

}  // namespace gwimun::view::indoors
