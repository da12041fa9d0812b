#include "combat/footing.hpp"

namespace gwimun::combat {
namespace {

constexpr float fights_within = 520;
constexpr float at_arms_length = 130;

float speed_of(Mind& mind, const content::Breed& breed, const Perception& seen, bool free) {
    const content::Traits& traits = breed.traits;
    if (traits.sprint > 0 && free && seen.sees && seen.now >= mind.sprint_until + traits.sprint_rests &&
        !within(seen.self, seen.target, 2 * at_arms_length)) {
        mind.sprint_until = seen.now + traits.sprint_lasts;
    }
    if (seen.now < mind.sprint_until) {
        return traits.sprint * seen.target_walk;
    }
    if (traits.in_water > 0 && seen.in_water) {
        return traits.in_water * seen.target_walk;
    }
    if (traits.hop > 0) {
        constexpr float in_the_air = 1.6F;  // So that it averages less than its walk.
        return hop_phase(traits, seen.now) < hop_rest ? 0 : breed.stats.speed * in_the_air;
    }
    return breed.stats.speed;
}

Vec2 stride_of(const content::Breed& breed, const Perception& seen) {
    const Vec2 outward = unit(seen.self - seen.target);
    const float away = distance(seen.self, seen.target);
    if (breed.traits.keeps_range && away < breed.keep_distance * 0.7F) {
        return outward;
    }
    if (!seen.partner || !seen.partner->leads || away < at_arms_length || away > fights_within ||
        !within(seen.partner->at, seen.target, fights_within)) {
        return {};
    }
    constexpr float far_enough = -0.7F;  // The cosine of 135 degrees.
    const Vec2 theirs = unit(seen.partner->at - seen.target);
    const Vec2 round = perpendicular(outward) * (cross(theirs, outward) < 0 ? -1.0F : 1.0F);
    return dot(theirs, outward) < far_enough ? Vec2{} : unit(round - outward * (away > breed.keep_distance ? 0.6F : 0));
}

}  // namespace

void choose_footing(Mind& mind, const content::Breed& breed, const Perception& seen, bool free) {
    mind.speed = speed_of(mind, breed, seen, free);
    mind.stride = free && seen.sees ? stride_of(breed, seen) : Vec2{};
}

}  // namespace gwimun::combat
