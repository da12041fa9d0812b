#pragma once

#include <string>

#include "content/station/items.hpp"

namespace gwimun::view::indoors {

/// The model of an attachment on a gun, in the space of that gun's `muzzle`. Empty for a pair that only a mod allows,
/// which works but is not seen.
inline std::string fitted_model(content::Gun gun, content::Item part) {
    using content::Gun;
    using content::Item;
    const bool made = part == Item::laser || (part == Item::scope ? gun == Gun::rifle : gun != Gun::launcher);
    return made ? std::string("guns/") + name_of(gun) + "_" + name_of(part) : std::string();
}

}  // namespace gwimun::view::indoors
