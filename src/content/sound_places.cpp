#include "content/sound_places.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "content/bestiary.hpp"
#include "content/reader.hpp"
#include "content/station/building.hpp"

namespace gwimun::content {
namespace {

void check_ids(const Value& sound, const char* key, const std::vector<std::string>& known, const std::string& kinds) {
    if (!sound.has(key)) {
        return;
    }
    for (const Value& id : sound[key].items(0, 100)) {
        if (const std::string name = id.text(); std::ranges::count(known, name) == 0) {
            id.reject(std::string("names \"").append(name).append("\", which is not ").append(kinds));
        }
    }
}

}  // namespace

void check_sound_places(const Value& sounds, const Bestiary& bestiary, const Building& building) {
    std::vector<std::string> places;
    for (const std::vector<std::string>& ids :
         {ids_of(building.props), ids_of(building.rooms), ids_of(building.zones)}) {
        places.insert(places.end(), ids.begin(), ids.end());
    }
    std::vector<std::string> makers = places;
    for (const Breed& breed : bestiary.breeds) {
        makers.push_back(breed.voice);
    }
    for (const Value& sound : sounds.entries(1, 1000)) {
        check_ids(sound, "makers", makers, "a family, prop, room or zone");
        check_ids(sound, "haunts", places, "a prop, room or zone");
    }
}

}  // namespace gwimun::content
