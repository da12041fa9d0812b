#pragma once

#include <functional>
#include <numeric>

#include "audio/listening.hpp"
#include "station/walking.hpp"
#include "view/station/soundscape.hpp"

namespace gwimun::view::indoors::test {

using namespace audio::test;
using namespace station;

/// The shipped data with every sound muted but those whose names begin with one of `kept`.
inline content::Content keeping(std::initializer_list<std::string_view> kept) {
    static const content::Content shipped = content::read_content(content::merge_data(GWIMUN_SOURCE_DIR "/data"));
    content::Content content = shipped;
    for (auto& [name, def] : content.sounds) {
        const auto begins = [&name = name](std::string_view start) { return name.starts_with(start); };
        def.gain = std::ranges::any_of(kept, begins) ? def.gain : 0;
    }
    return content;
}

/// The real simulation, soundscape and mixer, stepped together.
struct Visit {
    content::Content content;
    World world{content, {.invulnerable = true}};
    Listener listener;
    Sound sound{content.sounds, &listener.mixer};
    std::optional<Soundscape> scape{std::in_place, world, sound};
    Input input;
    std::function<void()> before_tick = [] {};

    Visit(std::initializer_list<std::string_view> kept, Vec3 at, float yaw) : content(keeping(kept)) {
        world.director.spell.ends = never;
        stand(at, yaw);
    }

    void stand(Vec3 at, float yaw) {
        world.player.body.at = at;
        world.player.body.room = world.building.room_at(at);
        world.player.look.yaw = input.look.yaw = yaw;
    }

    Id add_dokkaebi(Vec3 at) {
        const auto& breeds = content.bestiary.breeds;
        const auto breed = std::ranges::find(breeds, "dokkaebi", &content::Breed::kind) - breeds.begin();
        return add_monster(world, static_cast<Index>(breed), at).id;
    }

    /// One that stays where it is and notices nothing, so that all it does is mutter.
    void add_idler(Vec3 at) {
        before_tick = [this, at, id = add_dokkaebi(at)] {
            Actor& idler = *world.find(id);
            place(world, idler, at);
            idler.senses = {};
        };
    }

    Index door_at(Vec3 at) const {
        const auto& openings = world.building.openings;
        const auto apart = [&](const content::OpeningDef& opening) { return distance(opening.at, at); };
        return static_cast<Index>(std::ranges::min_element(openings, {}, apart) - openings.begin());
    }

    Samples listen(float seconds) {
        Samples heard;
        for (long tick = 0; tick < std::lround(seconds * ticks_per_second); ++tick) {
            before_tick();
            step(world, input);
            input.pressed = {};
            scape->follow();
            const Samples slice = listener.listen(frame_seconds);
            heard.insert(heard.end(), slice.begin(), slice.end());
        }
        return heard;
    }
};

inline constexpr float north = -90;
inline constexpr Vec3 in_atrium{22, 0, 25};

/// The likeness of two sounds that start together, from 0 to 1.
inline float likeness(const Samples& one, const Samples& other) {
    const float both = std::inner_product(one.begin(), one.end(), other.begin(), 0.0F);
    return std::abs(both) / (rms(one) * rms(other) * static_cast<float>(one.size()));
}

/// What one tick's events sound like.
inline Samples sound_of(Visit& visit, const std::vector<Event>& events) {
    visit.world.events = events;
    visit.scape->follow();
    return visit.listener.listen(0.3F);
}

inline void expect_all_heard_and_unlike(const std::vector<Samples>& sounds) {
    for (std::size_t one = 0; one < sounds.size(); ++one) {
        EXPECT_GT(rms(sounds[one]), 0.005F) << one;
        for (std::size_t other = 0; other < one; ++other) {
            EXPECT_LT(likeness(sounds[one], sounds[other]), 0.7F) << one << " and " << other;
        }
    }
}

}  // namespace gwimun::view::indoors::test
