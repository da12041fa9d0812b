#include "view/station/soundscape.hpp"

#include <utility>

#include "station/geometry.hpp"
#include "view/station/endless.hpp"
#include "view/station/soundscape_building.hpp"
#include "view/station/soundscape_security.hpp"

namespace gwimun::view::indoors {
namespace {

using namespace station;

// The music's intensity: its second layer, dread, is whole at 0.5, and the drums come in above that.
constexpr float building_up = 0.25F;
constexpr float dread = 0.5F;
constexpr float for_each_hunter = 0.17F;
constexpr float release_per_second = 0.08F;
constexpr float hunter_metres = 14;

constexpr float startle_metres = 6;
constexpr float startle_cosine = 0.7F;
constexpr Time lull = 15 * one_second;
constexpr Time between_stings = 80 * one_second;

bool hunts_nearby(const World& world, const Actor& actor) {
    const Vec3 feet = world.player.body.at;
    return actor.hostile() && actor.senses.alert == Alert::hunting && within(actor.body.at, feet, hunter_metres) &&
           std::abs(actor.body.at.y - feet.y) < content::storey * 0.75F;
}

}  // namespace

float Soundscape::threat() const {
    const bool holding_out = world_.missions.power_at != never && !world_.powered();
    const auto is_named = [&](const Actor& actor) { return actor.hostile() && world_.is_elite(actor); };
    const auto hunts = [&](const Actor& actor) { return hunts_nearby(world_, actor); };
    const auto named_hunts = [&](const Actor& actor) { return is_named(actor) && hunts(actor); };
    if (holding_out || std::ranges::any_of(world_.actors, named_hunts)) {
        return 1;
    }
    if (const auto hunters = static_cast<float>(std::ranges::count_if(world_.actors, hunts)); hunters > 0) {
        return world_.director.mood == Director::Mood::hold ? 1 : saturate(dread + for_each_hunter * (hunters - 1));
    }
    if (std::ranges::any_of(world_.actors, is_named)) {
        return dread;
    }
    return world_.director.mood == Director::Mood::build ? building_up : 0;
}

/// A sting, when the first monster that she has seen for a while is already close.
void Soundscape::startle() {
    const Vec3 eye = world_.eye();
    float nearest = world_.rules.senses.sight_lit;
    bool sees_any = false;
    for (const Actor& actor : world_.actors) {
        const Vec3 chest = actor.body.chest();
        if (actor.hostile() && within(chest, eye, nearest) &&
            dot(unit(chest - eye), world_.player.look.forward()) > startle_cosine && in_sight(world_, eye, chest)) {
            nearest = distance(chest, eye);
            sees_any = true;
        }
    }
    if (!sees_any) {
        return;
    }
    const Time now = world_.now();
    if (now - std::exchange(saw_at_, now) > lull && nearest < startle_metres && now >= next_sting_) {
        next_sting_ = now + between_stings;
        sound_.play("sting");
    }
}

void Soundscape::follow() {
    air_.follow();
    officer_.follow();
    actors_.follow();
    sound_building(world_, sound_, air_);
    sound_endless(world_, sound_, air_);
    sound_security(world_, sound_, air_);
    tension_ = std::max(threat(), tension_ - release_per_second * tick_seconds);
    ambience_.follow(world_.director.mood == Director::Mood::rest && tension_ < dread);
    startle();
}

Sound::Music Soundscape::music() const {
    if (world_.over()) {
        return {};
    }
    for (const Actor& actor : world_.actors) {
        if (actor.hostile() && world_.is_tiger(actor)) {
            const auto phases = static_cast<float>(world_.content.bestiary.boss.phases.size());
            const float fury = static_cast<float>(actor.mind.phase) / std::max(1.0F, phases - 1);
            return {"boss", actor.doing == Doing::mist ? 0 : fury, air_.rate()};
        }
    }
    return {"station", tension_, air_.rate()};
}

}  // namespace gwimun::view::indoors
