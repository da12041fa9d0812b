#include "field/world.hpp"

#include "core/hash.hpp"
#include "field/blows.hpp"
#include "field/crowd.hpp"
#include "field/drops.hpp"
#include "field/elites.hpp"
#include "field/gift.hpp"
#include "field/growth.hpp"
#include "field/harm.hpp"
#include "field/parade.hpp"
#include "field/player.hpp"
#include "field/practice.hpp"
#include "field/spawns.hpp"
#include "field/toads.hpp"
#include "field/weapons.hpp"

namespace gwimun::field {
namespace {

/// Killing the boss outranks dying on the same tick, and both outrank a level-up.
void settle(World& world) {
    if (!world.over() && world.player.health <= 0) {
        world.tally.outcome = Outcome::died;
        world.events.emplace_back(PlayerDied{});
    }
    if (!world.over() && practising(world) && bout_is_won(world)) {
        world.tally.outcome = Outcome::cleared;
    }
    if (!world.over()) {
        deal_cards(world);
        pass_over_spent_cards(world);
    }
}

}  // namespace

World::World(const content::Content& all_content, const RunConfig& run_config)
    : content(all_content),
      rules(all_content.field),
      config(run_config),
      ground(run_config.parade ? all_content.parade->ground : all_content.grounds.at(run_config.ground)),
      terrain(ground),
      knockback{.keep_per_frame = all_content.feel.knockback.keep_per_frame,
                .repeat_window = feel::Seconds{all_content.feel.knockback.repeat_window},
                .repeat_share = all_content.feel.knockback.repeat_share} {
    const auto stream = [this](Stream which) { return Random::of(config.seed, which); };
    dice = {stream(Stream::spawns), stream(Stream::minds), stream(Stream::hits), stream(Stream::drops),
            stream(Stream::cards)};
    spawner.schedule.random = stream(Stream::named);
    player.position = terrain.push_out(ground.start, rules.player.radius);
    build.perks = config.unlocks.boons;
    sum_boons(build, content.arsenal);
    player.health = max_health();
    build.weapons.push_back({.weapon = content::starting_weapon(content, config.hero)});
    if (practising(*this)) {
        begin_practice(*this);
    }
    if (config.parade) {
        begin_parade(*this);
    }
}

std::size_t World::weapon_slots() const {
    return rules.growth.weapon_slots - std::min(hero().fewer_weapons, rules.growth.weapon_slots - 1);
}

int World::full_health(const content::Breed& of) const {
    const float host = config.parade && of.rank < content::Rank::named ? host_stage(*this).health : 1;
    const float factor = host * (of.elite() ? difficulty().elite_health : difficulty().monster_health);
    return factor == 1 ? of.stats.health : combat::hit_points(static_cast<float>(of.stats.health) * factor);
}

const Elite* World::elite(Id id) const {
    const auto found = std::ranges::find(elites, id, &Elite::id);
    return found == elites.end() ? nullptr : &*found;
}

Elite* World::elite(Id id) {
    const auto found = std::ranges::find(elites, id, &Elite::id);
    return found == elites.end() ? nullptr : &*found;
}

const Elite* World::boss() const {
    const auto found = std::ranges::find_if(
        elites, [this](const Elite& one) { return breed_at(*horde.find(one.id)).rank == content::Rank::boss; });
    return found == elites.end() ? nullptr : &*found;
}

void step(World& world, const Input& input) {
    world.events.clear();
    if (world.over()) {
        return;
    }
    if (!world.build.offer.empty()) {
        answer_offer(world, input);
        pass_over_spent_cards(world);
        return;
    }
    world.clocks.tick();
    steer_player(world, input);
    bring_back_strays(world);
    spawn_monsters(world);
    move_crowd(world);
    run_elites(world);
    world.neighbours.follow(world.horde);  // After moving, so that hits use this tick's places.
    run_gift(world);
    fire_weapons(world);
    move_blows(world);
    move_hazards(world);
    run_toads(world);
    touch_player(world);
    run_parade(world);
    remove_dead(world);
    collect_drops(world);
    settle(world);
}

std::uint64_t hash(const State& state) {
    Hasher hasher;
    hasher(state);
    return hasher.value();
}

}  // namespace gwimun::field
