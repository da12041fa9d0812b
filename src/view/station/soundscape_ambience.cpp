#include "view/station/soundscape_ambience.hpp"

#include <utility>

#include "station/geometry.hpp"
#include "station/live_water.hpp"
#include "view/station/lightning.hpp"
#include "view/station/soundscape_security.hpp"

namespace gwimun::view::indoors {
namespace {

using content::FixtureDef;
using content::OpeningDef;
using content::RoomDef;

constexpr std::int64_t ticks_between_loop_updates = 6;
constexpr float nearest_haunt_metres = 9;
constexpr int haunt_tries = 8;
constexpr float most_haunt_muffle = 0.75F;  // Behind two doors it would sink under the room tone.
constexpr float scream_chance = 0.35F;
constexpr float whisper_chance = 0.2F;
constexpr Time thunder_delay = one_second * 6 / 5;
constexpr Time generator_catches = 3 * one_second;

/// Two copies of a loop, on either side of the ear, surround it.
constexpr std::array<Vec3, 2> sides{Vec3{1.8F, 0.4F, 0.9F}, Vec3{-1.8F, 0.4F, -0.9F}};

Box inside(const RoomDef& room) { return room.box.grown(-0.4F); }

}  // namespace

Ambience::Ambience(const station::World& world, const Sound& sound, Air& air)
    : world_(world),
      sound_(sound),
      air_(air),
      random_{scramble(world.config.seed + static_cast<std::uint64_t>(world.ticks))} {
    for (const auto& [name, def] : world.content.sounds) {
        if (std::vector<Spot> spots = spots_of(def.makers); !spots.empty()) {
            (name.ends_with("_loop") ? loops_ : recurring_).push_back({name, std::move(spots)});
        }
        if (std::vector<Spot> spots = spots_of(def.haunts); !spots.empty()) {
            haunts_.push_back({name, std::move(spots)});
        }
    }
    for (Index index = 0; index < world.building.openings.size(); ++index) {
        const OpeningDef& opening = world.building.openings[index];
        if (opening.kind == OpeningDef::Kind::window && std::ranges::count(opening.rooms, no_index) == 1) {
            windows_.push_back(
                {index, inside(world.building.rooms[opening.other_than(no_index)]).nearest(opening.middle())});
        }
    }
    last_flash_ = last_lightning(world.now());
    next_haunt_ = after(11, 15);
}

Time Ambience::after(float least_seconds, float most_seconds) {
    return world_.now() + from_seconds(random_.between(least_seconds, most_seconds));
}

std::vector<Ambience::Spot> Ambience::spots_of(const std::vector<std::string>& ids) const {
    const content::Building& building = world_.building;
    std::vector<Spot> spots;
    for (const std::string& id : ids) {
        const std::size_t before = spots.size();
        for (const content::Furnishing& thing : building.furniture) {
            if (const content::StationProp& prop = building.props[thing.prop]; prop.id == id) {
                const Vec3 at = inside(building.rooms[thing.room]).nearest(thing.box.centre());
                spots.push_back({{at, at}, thing.room, prop.lamp && prop.lamp->mains});
            }
        }
        if (spots.size() > before) {
            continue;
        }
        for (Index index = 0; index < building.rooms.size(); ++index) {
            const RoomDef& room = building.rooms[index];
            if (room.id == id || (building.zones[room.zone].id == id && room.kind < RoomDef::Kind::exit)) {
                spots.push_back({inside(room), index});
            }
        }
    }
    return spots;
}

Vec3 Ambience::somewhere_in(const Spot& spot) {
    const float x = random_.between(spot.box.low.x, spot.box.high.x);
    const float z = random_.between(spot.box.low.z, spot.box.high.z);
    return {x, std::min(spot.box.low.y + 0.8F, spot.box.high.y), z};
}

void Ambience::add_weather(std::vector<Air::Loop>& loops) const {
    for (const Window& window : windows_) {
        if (!world_.doors[window.opening].broken()) {
            loops.push_back({"rain_glass_loop", window.opening, window.inside});
        }
    }
    for (Index index = 0; index < world_.building.rooms.size(); ++index) {
        const RoomDef& room = world_.building.rooms[index];
        for (Index side = 0; side < sides.size(); ++side) {
            const Vec3 at = inside(room).nearest(world_.eye() + sides.at(side));
            if (room.open_to_sky()) {
                loops.push_back({"rain_open_loop", 2 * index + side, at});
            } else if (index == world_.player.body.room) {
                loops.push_back({"room_tone_loop", side, at, room.box.low.y < 0 ? 1.5F : 1});
            }
        }
    }
}

void Ambience::add_machines(std::vector<Air::Loop>& loops) const {
    for (const Source& source : loops_) {
        for (Index key = 0; key < source.spots.size(); ++key) {
            if (const Spot& spot = source.spots[key]; !spot.mains || world_.lit(spot.room)) {
                loops.push_back({source.name, key, spot.box.centre()});
            }
        }
    }
    for (Index key = 0; key < world_.fixtures.size(); ++key) {
        const FixtureDef& def = world_.building.fixtures[key];
        const station::Fixture& state = world_.fixtures[key];
        if (def.kind == FixtureDef::Kind::seal && !state.used()) {
            loops.push_back({"seal_loop", key, def.handle});
        } else if (def.kind == FixtureDef::Kind::generator && world_.now() - state.used_at > generator_catches) {
            loops.push_back({"generator_loop", key, def.handle, world_.powered() ? 0.7F : 1});
        }
    }
    for (Index key = 0; key < world_.doors.size(); ++key) {
        const OpeningDef& opening = world_.building.openings[key];
        if (opening.kind == OpeningDef::Kind::shutter && world_.doors[key].open != world_.doors[key].wanted) {
            loops.push_back({"shutter_loop", key, nearer_side(world_, opening)});
        }
    }
    if (world_.lift.moving) {
        loops.push_back({"lift_loop", 0, station::car(world_).centre()});
    }
}

void Ambience::add_fires(std::vector<Air::Loop>& loops) const {
    for (const station::Mark& mark : world_.marks) {
        if (mark.landed) {
            const auto key = static_cast<Index>(1 + mark.falls.ends);
            loops.push_back({"fire_loop", key, raised(mark.at, 0.3F)});
        }
    }
    for (Index key = 0; const station::Cable& cable : station::live_cables(world_)) {
        loops.push_back(
            {"cable_loop", key++, raised(cable.foot, 0.3F), cable.arcs ? 1 : mix(0.06F, 0.45F, cable.warning)});
    }
    // The nearest flame in flight is heard going by.
    const auto burns = [&](const station::Missile& missile) {
        const combat::Origin& origin = missile.origin;
        return origin.breed != no_index &&
               world_.breed(origin.breed).moves[origin.move].element != content::Element::frost;
    };
    const auto metres = [&](const station::Missile& missile) {
        return burns(missile) ? distance(missile.at, world_.eye()) : 1e9F;
    };
    if (const auto flame = std::ranges::min_element(world_.missiles, {}, metres);
        flame != world_.missiles.end() && burns(*flame)) {
        loops.push_back({"fire_loop", 0, flame->at, 1.6F});
    }
}

void Ambience::recur(Source& source) {
    const content::SoundDef& def = sound_.def(source.name);
    source.next = after(def.gap, 5 * def.gap);
    const Spot& spot = source.spots[random_.below(source.spots.size())];
    air_.play(source.name, somewhere_in(spot));
}

void Ambience::thunder() {
    const Index room = world_.player.body.room;
    if (room == no_index || world_.building.rooms[room].open_to_sky()) {
        sound_.emit("thunder", {});
    } else if (!windows_.empty()) {
        const station::Earshot from_ear(world_, world_.eye());
        const auto cost = [&](const Window& window) { return from_ear.cost(from_ear.at(window.inside)); };
        air_.play("thunder", std::ranges::min(windows_, {}, cost).inside, {.gain = random_.between(0.25F, 0.7F)});
    }
}

bool Ambience::haunt_with(Source& source) {
    const content::SoundDef& def = sound_.def(source.name);
    const Spot& spot = source.spots[random_.below(source.spots.size())];
    const Vec3 at = somewhere_in(spot);
    const audio::Place place = heard_from(world_, at);
    const float metres = place.detour + distance(world_.eye(), Vec3(place.at.x, place.at.y, place.at.z));
    if (world_.now() < source.next || spot.room == world_.player.body.room || metres < nearest_haunt_metres ||
        metres > def.reach / 3 || place.muffle > most_haunt_muffle || station::in_sight(world_, world_.eye(), at)) {
        return false;
    }
    source.next = after(def.gap, def.gap * 1.5F);
    // One with no door in its way would seem too near at the gain that a muffled one needs.
    haunting_ = air_.play(source.name, at, {.gain = mix(0.4F, 1, place.muffle / most_haunt_muffle)});
    haunted_room_ = spot.room;
    return true;
}

/// At her shoulder, in the dark.
bool Ambience::whisper() {
    const Index room = world_.player.body.room;
    if (room == no_index || world_.lit(room) || world_.now() < next_whisper_) {
        return false;
    }
    const float gap = sound_.def("whisper").gap;
    next_whisper_ = after(gap, 2 * gap);
    const float turn = random_.chance(0.5F) ? 120 : -120;
    const Vec3 at = world_.eye() + at_height(direction(world_.player.look.yaw + turn) * 0.8F, 0);
    air_.play("whisper", inside(world_.building.rooms[room]).nearest(at));
    return true;
}

void Ambience::haunt() {
    bool heard = random_.chance(whisper_chance) && whisper();
    const auto scream = std::ranges::find(haunts_, "scream", &Source::name);
    for (int tries = 0; !heard && !haunts_.empty() && tries < haunt_tries; ++tries) {
        const bool screams = scream != haunts_.end() && random_.chance(scream_chance);
        heard = haunt_with(screams ? *scream : haunts_[random_.below(haunts_.size())]);
    }
    next_haunt_ = heard ? after(12, 20) : after(0.3F, 1);
}

void Ambience::follow(bool calm) {
    if (world_.ticks % ticks_between_loop_updates == 1) {
        std::vector<Air::Loop> loops;
        add_weather(loops);
        add_machines(loops);
        add_fires(loops);
        add_security_loops(world_, loops);
        air_.sustain(loops);
    }
    for (Source& source : recurring_) {
        if (world_.now() >= source.next) {
            recur(source);
        }
    }
    const Time flash = last_lightning(world_.now() - std::min(world_.now(), thunder_delay));
    if (flash != std::exchange(last_flash_, flash)) {
        thunder();
    }
    if (!calm) {
        next_haunt_ = after(4, 7);  // A fight is followed by silence.
    } else if (world_.now() >= next_haunt_) {
        haunt();
    }
    // Whatever it was, it stops as she comes in.
    if (haunting_ && world_.player.body.room == haunted_room_) {
        sound_.stop(std::exchange(haunting_, {}), 0.15F);
    }
}

}  // namespace gwimun::view::indoors
