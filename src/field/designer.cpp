#include "field/designer.hpp"

#include <utility>

#include "combat/retuning.hpp"
#include "core/angle.hpp"
#include "field/drops.hpp"
#include "field/finds.hpp"
#include "field/growth.hpp"
#include "field/parade.hpp"
#include "field/spawns.hpp"

namespace gwimun::field {
namespace {

constexpr std::size_t most_elites = 32;

/// Free places for bodies of one size, on a spiral to her left, where the panel does not hide them.
class Clearing {
public:
    Clearing(const World& world, float radius) : world_(world), radius_(radius) {
        const Vec2 player = world.player.position;
        middle_ = player + Vec2{player.x > 2 * away ? -away : away, 0};
        for (Index row = 0; row < world.horde.size(); ++row) {
            note(world.horde.position[row], world.horde.radius[row]);
        }
        for (const Find& find : world.drops.finds) {
            note(find.position, Terrain::widest_body);
        }
        for (const Gem& gem : world.drops.gems) {
            note(gem.position, 1);
        }
        for (const Vec2 potion : world.drops.potions) {
            note(potion, 1);
        }
    }

    /// In a crowd with no gap it is the middle, and the crowd makes room.
    Vec2 next() {
        constexpr float golden_degrees = 137.508F;
        const float body = std::min(radius_, Terrain::widest_body);
        while (tried_ < most_tries) {
            const auto turn = static_cast<float>(tried_++);
            const Vec2 at = middle_ + direction(turn * golden_degrees) * (1.3F * radius_ * std::sqrt(turn));
            const auto overlaps = [&](const auto& other) { return within(at, other.first, other.second + radius_); };
            if (world_.terrain.keep_inside(at, body) == at && world_.terrain.is_free(at, body) &&
                world_.terrain.is_reachable(at) && !within(at, world_.player.position, away / 2) &&
                std::ranges::none_of(taken_, overlaps)) {
                return at;
            }
        }
        return world_.terrain.push_out(middle_, body);
    }

private:
    static constexpr float away = 440;
    static constexpr int most_tries = 600;

    void note(Vec2 at, float radius) {
        if (within(at, middle_, view_size.y)) {
            taken_.emplace_back(at, radius);
        }
    }

    const World& world_;
    float radius_;
    Vec2 middle_;
    std::vector<std::pair<Vec2, float>> taken_;
    int tried_ = 0;
};

Index surges_before(const World& world, Time time) {
    return static_cast<Index>(
        std::ranges::count_if(world.rules.surges, [time](Time at) { return at < time; }, &content::SurgeDef::at));
}

/// Its host is there at once, as in a run that begins at that size.
void jump_parade(World& world) {
    const Time cycle = std::max(one_second, world.content.bestiary.boss.arrives);
    const Time hour = world.now() + world.parade.head_start;
    // Landing on the end of a cycle brings its Tiger.
    const Time cycles = std::max<Time>(0, hour - 1) / cycle;
    world.parade.cycle = static_cast<int>(cycles);
    world.parade.cycle_began = cycles * cycle - world.parade.head_start;
    world.parade.zoom = host_stage(world).zoom;
    world.parade.stays_since = world.now();
    world.parade.largest_host = 0;
    world.config.monsters = host_stage(world).monsters;
}

void rewind_player(World& world) {
    Player& player = world.player;
    player.grace_until = player.dash_until = player.dash_ready_at = 0;
    player.slow = {};
    for (WeaponSlot& slot : world.build.weapons) {
        slot.ready_at = slot.blow_at = 0;
        slot.blows_left = 0;
        slot.gained_at = std::min(slot.gained_at, world.now());
    }
    world.build.blessed_until = 0;
    world.blows.clear();
}

/// Cards on offer may name a level that she now has.
void deal_again(World& world) {
    world.build.offer.clear();
    deal_cards(world);
    pass_over_spent_cards(world);
}

}  // namespace

void retune(World& world, const std::function<void()>& swap) {
    const std::vector<content::Breed> before = world.content.bestiary.breeds;
    const float full_health = world.max_health();
    swap();

    const content::KnockbackRules& knockback = world.content.feel.knockback;
    world.knockback.keep_per_frame = knockback.keep_per_frame;
    world.knockback.repeat_window = feel::Seconds{knockback.repeat_window};
    world.knockback.repeat_share = knockback.repeat_share;

    sum_boons(world.build, world.content.arsenal);
    world.player.health *= world.max_health() / full_health;

    Horde& horde = world.horde;
    for (Index row = 0; row < horde.size(); ++row) {
        const content::Breed& breed = world.breed_at(row);
        horde.radius[row] = breed.stats.radius;
        horde.weight[row] = breed.manner.weight;
        horde.health[row] =
            combat::rescaled(horde.health[row], before[horde.breed[row]].stats.health, breed.stats.health);
    }
    for (Elite& elite : world.elites) {
        const Index breed = horde.breed[*horde.find(elite.id)];
        combat::refit_shield(elite.mind, before[breed], world.breed(breed));
    }
    combat::refit_schedule(world.spawner.schedule, world.content.bestiary, cycle_time(world));
    world.spawner.surges_sent = std::min(world.spawner.surges_sent, surges_before(world, cycle_time(world) + 1));
}

void clear_monsters(World& world) {
    world.horde = {};
    world.elites.clear();
    world.shots.clear();
    world.marks.clear();
    world.fuses.clear();
    world.ring = {};
    world.sorcery = {};
    world.spawner.schedule.boss_sent = false;  // Or the run could not be won.
}

void jump_to(World& world, Time time) {
    clear_monsters(world);
    world.clocks.world.now = world.clocks.player.now = time;
    rewind_player(world);
    std::erase_if(world.drops.finds, [](const Find& find) { return find.used(); });
    for (Find& find : world.drops.finds) {
        find.born = time - find_lingers;
    }
    world.drops.last_jar = world.drops.last_shrine = time;
    if (world.config.parade) {
        jump_parade(world);
    }
    world.spawner.schedule.waves_sent = combat::waves_before(world.content.bestiary, cycle_time(world));
    world.spawner.surges_sent = surges_before(world, cycle_time(world));
}

int spawn(World& world, Index breed, int count) {
    const content::Bestiary& bestiary = world.content.bestiary;
    if (breed == bestiary.boss_breed()) {
        if (world.boss() != nullptr) {
            return 0;
        }
        constexpr float west = 180;
        send_in(world, breed, west, bestiary.boss.spawn_distance);
        world.spawner.schedule.boss_sent = !world.config.parade;  // The Parade's cycle minds its own Tiger.
        return 1;
    }
    const content::Breed& def = world.breed(breed);
    const auto has_room = [&] {
        return def.elite() ? world.elites.size() < most_elites : world.horde.size() < most_monsters(world);
    };
    Clearing clearing(world, def.stats.radius);
    int come = 0;
    for (; come < count && has_room(); ++come) {
        add_monster(world, breed, clearing.next());
    }
    return come;
}

bool grant(World& world, Card::Kind kind, Index item) {
    const content::Arsenal& arsenal = world.content.arsenal;
    const content::GrowthDef& growth = world.rules.growth;
    const bool weapon = kind == Card::Kind::weapon;
    const std::size_t levels =
        weapon ? arsenal.weapons[item].levels.size() + (arsenal.weapons[item].evolution == no_index ? 0 : 1)
               : arsenal.charms[item].levels.size();
    const bool has_slot =
        weapon ? world.build.weapons.size() < growth.weapon_slots : world.build.charms.size() < growth.charm_slots;
    const int held = held_level(world.build, kind, item);
    if (held == 0 ? !has_slot : std::cmp_greater_equal(held, levels)) {
        return false;
    }
    const Card card{kind, item, held + 1};
    world.events.emplace_back(CardPicked{card});
    apply_card(world, card);
    deal_again(world);
    return true;
}

void grant_level(World& world) {
    ++world.build.picks_owed;
    world.events.emplace_back(LevelledUp{++world.build.level});
    deal_cards(world);
    pass_over_spent_cards(world);
}

void set_down(World& world, Pickup pickup) {
    const Vec2 at = Clearing(world, 2 * Terrain::widest_body).next();
    switch (pickup) {
        case Pickup::gem:
            drop_gem(world, at, static_cast<std::int64_t>(xp_to_next(world.rules.growth, world.build.level)));
            break;
        case Pickup::potion: world.drops.potions.push_back(at); break;
        case Pickup::chest: add_find(world, Find::Kind::chest, at); break;
        case Pickup::jar: add_find(world, Find::Kind::jar, at); break;
        case Pickup::shrine: add_find(world, Find::Kind::shrine, at); break;
    }
}

}  // namespace gwimun::field
