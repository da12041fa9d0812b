#include "field/parade.hpp"

#include "field/growth.hpp"
#include "field/harm.hpp"

namespace gwimun::field {
namespace {

using content::HostStage;

int between(int from, int to, float share) {
    return from + static_cast<int>(std::floor(static_cast<float>(to - from) * share + 0.5F));
}

/// When the host first numbers so many, or is at its last stage.
Time time_of_host(const std::vector<HostStage>& host, int monsters) {
    const auto next = std::ranges::find_if(host, [&](const HostStage& stage) { return stage.monsters >= monsters; });
    if (next == host.begin() || next == host.end()) {
        return next == host.begin() ? 0 : host.back().at;
    }
    const HostStage& last = *std::prev(next);
    return last.at + (next->at - last.at) * (monsters - last.monsters) / (next->monsters - last.monsters);
}

/// Leaves out what the cycle would have sent already.
void skip_ahead(World& world, Time head_start) {
    const content::Bestiary& bestiary = world.content.bestiary;
    const Time cycle = std::max(one_second, bestiary.boss.arrives);
    const Time into = head_start % cycle;
    const auto is_past = [into](Time at) { return at < into; };
    world.parade.head_start = head_start;
    world.parade.cycle = static_cast<int>(head_start / cycle);
    world.parade.cycle_began = -into;
    world.spawner.schedule.waves_sent = static_cast<Index>(std::ranges::count_if(bestiary.named.spawn_times, is_past));
    world.spawner.surges_sent =
        static_cast<Index>(std::ranges::count_if(world.rules.surges, is_past, &content::SurgeDef::at));
}

/// Takes a weapon wherever one is dealt.
void pick_for_her(World& world) {
    const std::vector<Card>& offer = world.build.offer;
    for (deal_cards(world); !offer.empty();) {
        const auto weapon = std::ranges::find(offer, Card::Kind::weapon, &Card::kind);
        answer_offer(world, {.pick = weapon == offer.end() ? 0 : static_cast<std::size_t>(weapon - offer.begin())});
    }
    world.events.clear();
}

Time stayed(const World& world) { return world.now() - world.parade.stays_since; }

void run_grasp(World& world) {
    const content::GraspDef& grasp = world.content.parade->grasp;
    if (!within(world.player.position, world.parade.spot, grasp.reach)) {
        world.parade.spot = world.player.position;
        world.parade.stays_since = world.now();
    }
    if (const Time over = stayed(world) - grasp.takes_hold; over > 0 && world.horde.size() > 0) {
        const float damage = world.max_health() * grasp.share * to_seconds(over);
        hurt_player(world, world.monster(0), combat::hit_points(damage));
    }
}

float levels_past_caps(const World& world) {
    const int past = world.build.level - world.content.parade->past_caps.from_level;
    return world.config.parade ? static_cast<float>(std::max(0, past)) : 0;
}

}  // namespace

void begin_parade(World& world) {
    const content::ParadeRules& rules = *world.content.parade;
    const bool staged = world.config.monsters > 0;
    if (staged) {
        skip_ahead(world, time_of_host(rules.host, world.config.monsters));
    }
    const HostStage stage = host_stage(world);
    world.parade.zoom = stage.zoom;
    world.parade.spot = world.player.position;
    world.build.level = staged ? stage.level : rules.opening_level;
    world.build.picks_owed = world.build.level - 1;
    if (staged) {
        pick_for_her(world);
    }
}

HostStage host_stage(const World& world) {
    const content::ParadeRules& rules = *world.content.parade;
    const Time now = world.now() + world.parade.head_start;
    const auto next = std::ranges::upper_bound(rules.host, now, {}, &HostStage::at);
    if (next == rules.host.begin()) {
        return *next;
    }
    HostStage stage = *std::prev(next);
    const Time since = now - stage.at;
    if (next == rules.host.end()) {
        constexpr Time most_doublings = 24;
        stage.health *= static_cast<float>(Time{1} << std::min(since / rules.health_doubles, most_doublings)) *
                        (1 + to_seconds(since % rules.health_doubles) / to_seconds(rules.health_doubles));
        return stage;
    }
    const float share = to_seconds(since) / to_seconds(next->at - stage.at);
    return {.at = now,
            .monsters = between(stage.monsters, next->monsters, share),
            .zoom = mix(stage.zoom, next->zoom, share),
            .health = mix(stage.health, next->health, share),
            .level = between(stage.level, next->level, share)};
}

std::size_t most_monsters(const World& world) {
    return world.config.parade ? std::size_t{content::largest_host} : world.rules.crowd.most_monsters;
}

void run_parade(World& world) {
    if (!world.config.parade) {
        return;
    }
    world.parade.zoom = host_stage(world).zoom;
    world.parade.largest_host = std::max(world.parade.largest_host, world.horde.size());
    run_grasp(world);
}

float grasp_closed(const World& world) {
    if (!world.config.parade) {
        return 0;
    }
    const content::GraspDef& grasp = world.content.parade->grasp;
    const float share =
        to_seconds(stayed(world) - grasp.warns_after) / to_seconds(grasp.takes_hold - grasp.warns_after);
    return saturate(share);
}

float damage_past_caps(const World& world) { return levels_past_caps(world) * world.content.parade->past_caps.damage; }

content::WeaponLevel past_caps(const World& world, content::WeaponLevel figures) {
    if (!world.config.parade) {
        return figures;
    }
    const content::PastCapsDef& def = world.content.parade->past_caps;
    figures.damage *= 1 + damage_past_caps(world);
    figures.radius *= std::min(def.most_radius, 1 + levels_past_caps(world) * def.radius);
    return figures;
}

void pass_over_spent_cards(World& world) {
    Build& build = world.build;
    if (world.config.parade && build.offer.size() == 1 && build.offer.front().kind == Card::Kind::meal) {
        build.offer.clear();
        build.picks_owed = 0;
    }
}

}  // namespace gwimun::field
