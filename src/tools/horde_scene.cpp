#include "tools/horde_scene.hpp"

#include <utility>

#include "core/angle.hpp"
#include "core/error.hpp"
#include "field/spawns.hpp"

namespace gwimun::tools {
namespace {

/// Of a diameter: about what a crowd settles to, so that it need not be walked together first.
constexpr float packed_spacing = 0.94F;
constexpr float sine_of_60 = 0.866F;
/// The maps of a ground this wide take some 80 MB.
constexpr float longest_side = 50'000;

float spacing_in(const content::Content& content) {
    return content.bestiary.breeds.front().stats.radius * 2 * packed_spacing;
}

/// Holds a disc of that many, with some to spare.
float reach_of(const content::Content& content, int monsters) {
    return spacing_in(content) * (0.54F * std::sqrt(static_cast<float>(monsters)) + 2);
}

/// Bare grass to which nothing comes, where nobody levels up or is brought back for straying.
content::Content staged(content::Content content, int monsters) {
    const float side = 2 * reach_of(content, monsters) + 4000;
    if (side > longest_side) {
        throw BadInput("--monsters: so many, as wide as this mod makes them, need more ground than the game can hold");
    }
    content.village().size = {side, side};
    content.village().start = content.village().size / 2;
    content.village().places.clear();
    content.village().strokes.clear();
    content.field.waves = {{.families = {0}, .ranks = {1, 0, 0}}};
    content.field.surges.clear();
    content.field.crowd.stray_margin = side;
    content.field.growth.xp_to_next = {1'000'000'000};
    content.bestiary.named.spawn_times.clear();
    content.bestiary.boss.arrives = never;
    // The first weapon's shots go straight through the crowd. Ones that homed would end on the tick that they began.
    content.arsenal.weapons[content.field.player.weapon].motion = content::Motion::gust;
    for (content::Breed& breed : content.bestiary.breeds) {
        breed.stats.health = 1'000'000'000;
    }
    return content;
}

}  // namespace

HordeScene::HordeScene(content::Content content, const HordeSceneDef& def)
    : def_(def),
      content_(staged(std::move(content), def.monsters)),
      world_(content_, {.seed = def.seed, .invulnerable = true, .unarmed = !def.battle}),
      random_(Random::of(def.seed, Stream::bot)) {
    world_.processor = def.processor;
    world_.build.weapons.front().ready_at = never;
    pack_crowd();
}

void HordeScene::add_monster(Vec2 offset) {
    const auto family = static_cast<Index>(def_.battle ? random_.below(content_.bestiary.families.size()) : 0);
    field::add_monster(world_, content::Bestiary::ordinary(family, content::Rank::low),
                       world_.player.position + offset);
}

void HordeScene::pack_crowd() {
    const float spacing = spacing_in(content_);
    const int steps = static_cast<int>(reach_of(content_, def_.monsters) / (spacing * sine_of_60));
    std::vector<Vec2> places;
    for (int row = -steps; row <= steps; ++row) {
        for (int column = -steps; column <= steps; ++column) {
            const Vec2 place{static_cast<float>(column) + (row % 2 == 0 ? 0.5F : 0.0F),
                             static_cast<float>(row) * sine_of_60};
            places.push_back((place + direction(random_.between(0, 360)) * 0.05F) * spacing);
        }
    }
    std::ranges::stable_sort(places, {}, [](Vec2 place) { return length_squared(place); });
    places.resize(static_cast<std::size_t>(def_.monsters));
    rim_ = length(places.back()) + spacing;
    // In play, neighbours on the ground are far apart in memory. Rows in order of place would flatter the cache.
    for (std::size_t left = places.size(); left > 0; --left) {
        std::swap(places[random_.below(left)], places[left - 1]);
        add_monster(places[left - 1]);
    }
}

void HordeScene::doom_monsters() {
    const auto due_by = [](Time time) { return time * deaths_a_second / one_second; };
    for (Time due = due_by(world_.now() + one_tick) - due_by(world_.now()); due > 0; --due) {
        world_.horde.health[random_.below(world_.horde.size())] = 0;
    }
}

void HordeScene::top_up_shots() {
    const content::WeaponDef& weapon = world_.weapon_in(0);
    const Time now = world_.clocks.player.now;
    std::erase_if(world_.blows, [now](const field::Blow& blow) { return blow.ends <= now + one_tick; });
    while (world_.blows.size() < shots) {
        field::Blow& blow = world_.blows.emplace_back();
        blow.position = world_.horde.position[random_.below(world_.horde.size())];
        blow.velocity = direction(random_.between(0, 360)) * weapon.speed;
        blow.radius = weapon.levels.front().radius;
        blow.damage = weapon.levels.front().damage;
        blow.pierce_left = def_.monsters;
        blow.born = blow.lands_at = now;
        blow.ends = now + 2 * one_tick + scaled(weapon.lasts, random_.share());
    }
}

void HordeScene::tick() {
    if (def_.battle) {
        doom_monsters();
        top_up_shots();
    }
    field::step(world_, {});
    while (std::cmp_less(world_.horde.size(), def_.monsters)) {
        add_monster(direction(random_.between(0, 360)) * rim_);
    }
}

double overlap_mean(std::span<const Vec2> positions, std::span<const float> radii) {
    field::Horde circles;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const Index row = circles.add_row();
        circles.position[row] = positions[i];
        circles.radius[row] = radii[i];
    }
    field::Neighbours neighbours;
    neighbours.sort(circles);
    double sum = 0;
    for (Index row = 0; row < circles.size(); ++row) {
        float deepest = 0;
        neighbours.for_each_touching(positions[row], radii[row], [&](Index other, Vec2 offset, float reach) {
            deepest = other == row ? deepest : std::max(deepest, reach - length(offset));
        });
        sum += deepest / (2 * radii[row]);
    }
    return positions.empty() ? 0 : sum / static_cast<double>(positions.size());
}

}  // namespace gwimun::tools
