#include "view/station/soundscape_air.hpp"

#include <map>
#include <utility>

#include "station/geometry.hpp"

namespace gwimun::view::indoors {
namespace {

using station::Heard;
using station::World;

constexpr std::array muffle_by_doors{0.0F, 0.55F, 0.85F, 1.0F};
constexpr float metres_for_a_door = 2;
constexpr float muffle_round_corners = 0.35F;
constexpr float metres_through_a_floor = 8;
constexpr float loop_fade_seconds = 0.8F;
constexpr std::uint64_t ticks_between_looks = 3;

audio::Point point(Vec3 at) { return {at.x, at.y, at.z}; }

/// The distance at which a sound in the open would be as faint.
float faintness(float metres, float muffle) { return metres * std::pow(4.0F, muffle); }

float muffle_of(const Heard& heard) {
    return muffle_by_doors.at(std::min(static_cast<std::size_t>(heard.shut_doors), muffle_by_doors.size() - 1));
}

audio::Reverb reverb_of(const World& world) {
    constexpr std::array by_acoustics{audio::Reverb::small_room, audio::Reverb::tiled_hall,
                                      audio::Reverb::concrete_garage, audio::Reverb::steel_corridor,
                                      audio::Reverb::outdoors};
    const Index room = world.player.body.room;
    return room == no_index ? audio::Reverb::outdoors
                            : by_acoustics.at(static_cast<std::size_t>(world.building.finish_of(room).acoustics));
}

}  // namespace

audio::Place heard_from(const World& world, Vec3 source) {
    const Vec3 ear = world.eye();
    const Heard heard = station::hear(world, source);
    const float straight = distance(ear, source);
    if (heard.shut_doors == 0 && (heard.distance <= straight || station::in_line_of_fire(world, ear, source))) {
        return {point(source)};
    }
    const float metres = heard.distance + metres_for_a_door * static_cast<float>(heard.shut_doors);
    const float bend = saturate(1 - straight / heard.distance);
    const float muffle = saturate(muffle_of(heard) + muffle_round_corners * bend);
    const bool other_floor = std::abs(source.y - ear.y) > content::storey * 0.55F;
    if (other_floor && faintness(straight + metres_through_a_floor, 1) < faintness(metres, muffle)) {
        return {point(source), metres_through_a_floor, 1};
    }
    // A step beyond the doorway, so that the sound does not spin round the head of one who stands in it.
    const Vec3 at = heard.seems_at + at_height(limited(flat(source - heard.seems_at), 0.8F), 0.3F);
    return {point(at), metres - distance(ear, at), muffle};
}

Vec3 nearer_side(const World& world, const content::OpeningDef& opening) {
    const station::Earshot from_ear(world, world.eye());
    const Vec3 step = at_height(opening.normal * 0.3F, 0);
    return std::ranges::min({opening.middle() - step, opening.middle() + step}, {},
                            [&](Vec3 side) { return from_ear.cost(from_ear.at(side)); });
}

audio::Handle Air::play(std::string_view name, Vec3 at, const Manner& manner) {
    const audio::Handle handle = sound_.emit(name, {heard_from(world_, at), manner.gain, manner.pitch});
    if (handle) {
        sounding_.push_back({handle, at, manner.maker});
    }
    return handle;
}

void Air::play_later(std::string_view name, Vec3 at, float seconds) {
    pending_.push_back({std::string(name), at, world_.now() + from_seconds(seconds)});
}

void Air::hush(Id maker) {
    for (const Sounding& one : sounding_) {
        if (one.maker == maker) {
            sound_.stop(one.handle, 0.08F);
        }
    }
}

std::vector<Air::Loop> Air::nearest(const std::vector<Loop>& wanted) const {
    // Sound takes the same way in both directions, so one search from the ear ranks them all.
    const station::Earshot from_ear(world_, world_.eye());
    std::multimap<float, Loop> by_cost;
    for (const Loop& loop : wanted) {
        const float reach = sound_.def(loop.name).reach;
        if (within(loop.at, world_.eye(), reach)) {
            if (const Heard heard = from_ear.at(loop.at); heard.distance < reach) {
                by_cost.emplace(from_ear.cost(heard), loop);
            }
        }
    }
    std::vector<Loop> chosen;
    for (const auto& [cost, loop] : by_cost) {
        if (std::ranges::count(chosen, loop.name, &Loop::name) < sound_.def(loop.name).voices) {
            chosen.push_back(loop);
        }
    }
    return chosen;
}

void Air::sustain(const std::vector<Loop>& wanted) {
    std::vector<Looping> next;
    for (const Loop& loop : nearest(wanted)) {
        const auto old = std::ranges::find_if(
            looping_, [&](const Looping& one) { return one.loop.name == loop.name && one.loop.key == loop.key; });
        next.push_back({loop, old == looping_.end() ? audio::Handle() : std::exchange(old->handle, {})});
    }
    for (const Looping& ended : std::exchange(looping_, std::move(next))) {
        sound_.stop(ended.handle, loop_fade_seconds);
    }
    for (auto& [loop, handle] : looping_) {
        const audio::Place place = heard_from(world_, loop.at);
        if (sound_.playing(handle)) {
            sound_.move(handle, place);
            sound_.set_gain(handle, loop.name, loop.gain);
        } else {
            handle = sound_.emit(loop.name, {.place = place, .gain = loop.gain, .loop = true});
        }
    }
}

void Air::follow() {
    const Look look = world_.player.look;
    sound_.set_hearing(audio::Hearing{point(world_.eye()), look.yaw, look.pitch, reverb_of(world_), rate()});

    std::erase_if(sounding_, [&](const Sounding& one) { return !sound_.playing(one.handle); });
    for (Sounding& one : sounding_) {
        if ((one.handle.serial + static_cast<std::uint64_t>(world_.ticks)) % ticks_between_looks != 0) {
            continue;
        }
        if (const station::Actor* maker = world_.find(one.maker)) {
            one.at = maker->body.chest();
        }
        sound_.move(one.handle, heard_from(world_, one.at));
    }

    const auto is_due = [&](const Pending& one) { return one.due <= world_.now(); };
    for (const Pending& one : pending_) {
        if (is_due(one)) {
            play(one.name, one.at);
        }
    }
    std::erase_if(pending_, is_due);
}

}  // namespace gwimun::view::indoors
