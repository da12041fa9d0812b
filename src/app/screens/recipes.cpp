#include "app/screens/recipes.hpp"

#include "field/growth.hpp"

namespace gwimun::app {
namespace {

using field::Card;
using gfx::Align;

int level_of(const field::World& world, Index weapon) {
    return field::held_level(world.build, Card::Kind::weapon, weapon);
}

bool lacks_its_charm(const field::World& world, Index weapon) {
    const Index charm = field::charm_for(world.content.arsenal, weapon);
    return field::needs_pairs(world) && !field::is_in_pool(world, Card::Kind::charm, charm) &&
           field::held_level(world.build, Card::Kind::charm, charm) == 0;
}

std::vector<Index> evolving_weapons(const field::World& world) {
    std::vector<Index> weapons;
    for (Index weapon = 0; weapon < world.content.arsenal.weapons.size(); ++weapon) {
        if (field::charm_for(world.content.arsenal, weapon) != no_index &&
            (field::is_in_pool(world, Card::Kind::weapon, weapon) || level_of(world, weapon) > 0)) {
            weapons.push_back(weapon);
        }
    }
    std::ranges::stable_sort(weapons, std::greater{}, [&](Index weapon) { return level_of(world, weapon); });
    return weapons;
}

void draw_entry(const Context& context, const field::World& world, Index weapon, Vec2 at) {
    const content::Arsenal& arsenal = world.content.arsenal;
    const content::WeaponDef& def = arsenal.weapons[weapon];
    const content::EvolutionDef& evolution = arsenal.evolutions[def.evolution];
    const int level = level_of(world, weapon);
    const bool evolved = arsenal.is_evolved(weapon, level);
    const bool ripe = field::is_ripe(world, weapon);
    draw_recipe(context.graphics, world, weapon, at + Vec2{-125, 0}, 1.12F);
    if (level > 0) {
        ui::pips(context.graphics, at + Vec2{-215, 38}, level, static_cast<int>(def.levels.size()), ui::cinnabar,
                 ui::ink.faded(0.3F), 0.8F);
    }
    std::string parts = context.say("items." + def.id);
    if (field::needs_pairs(world)) {
        parts += " + " + context.say("items." + arsenal.charms[evolution.charm].id);
    }
    if (lacks_its_charm(world, weapon)) {
        parts = context.say("deeds.locked_charm");
        context.graphics.draw("emblem/lock", {at + Vec2{-127, 0}, 0.3F});
    }
    const std::string& standing = context.say(evolved ? "recipes.done" : "recipes.ripe");
    context.graphics.text.draw(
        context.say("items." + evolution.form.id), at + Vec2{8, -15},
        {.size = 26, .colour = level > 0 ? ui::ink : ui::faint_ink, .heavy = true, .most_width = 226});
    context.graphics.text.draw(
        evolved || ripe ? standing : parts, at + Vec2{8, 18},
        {.size = 22, .colour = evolved || ripe ? ui::pine : ui::faint_ink, .heavy = true, .most_width = 246});
}

}  // namespace

void draw_recipe(gfx::Graphics& graphics, const field::World& world, Index weapon, Vec2 middle, float scale) {
    const content::Arsenal& arsenal = world.content.arsenal;
    const content::EvolutionDef& evolution = arsenal.evolutions[arsenal.weapons[weapon].evolution];
    const auto icon = [&](const std::string& id, float x, bool bright) {
        graphics.draw("icon/" + id, {middle + Vec2{x * scale, 0}, 0.36F * scale}, {Colour{}.faded(bright ? 1 : 0.5F)});
    };
    const bool has_weapon = level_of(world, weapon) > 0;
    const gfx::TextStyle sign{.size = 22, .colour = ui::ink, .align = Align::centre, .heavy = true, .scale = scale};
    if (!field::needs_pairs(world)) {
        icon(arsenal.weapons[weapon].id, -80, has_weapon);
        icon(evolution.form.id, 82, has_weapon);
        graphics.text.draw("→", middle, sign);
        return;
    }
    const bool has_charm = field::held_level(world.build, Card::Kind::charm, evolution.charm) > 0;
    icon(arsenal.weapons[weapon].id, -80, has_weapon);
    icon(arsenal.charms[evolution.charm].id, -2, has_charm);
    icon(evolution.form.id, 82, has_weapon && has_charm);
    graphics.text.draw("+", middle + Vec2{-41 * scale, 0}, sign);
    graphics.text.draw("→", middle + Vec2{39 * scale, 0}, sign);
}

std::optional<Index> recipe_on(const field::World& world, const Card& card) {
    for (const Index weapon : evolving_weapons(world)) {
        if (lacks_its_charm(world, weapon)) {
            continue;
        }
        if ((card.kind == Card::Kind::weapon && card.item == weapon) ||
            (card.kind == Card::Kind::charm && field::needs_pairs(world) &&
             card.item == field::charm_for(world.content.arsenal, weapon))) {
            return weapon;
        }
    }
    return std::nullopt;
}

void draw_recipes(const Context& context, const field::World& world) {
    const std::vector<Index> weapons = evolving_weapons(world);
    const std::size_t rows = std::min<std::size_t>(6, (weapons.size() + 1) / 2);
    const float top = 535 - (204 + 96 * static_cast<float>(rows)) / 2;
    for (std::size_t i = 0; i < std::min(weapons.size(), 2 * rows); ++i) {
        const float x = i < rows ? 316 : 1604;
        if (i % rows == 0) {
            ui::paper_panel(context.graphics, Rect::around({x, 535}, {570, 2 * (535 - top)}));
            context.graphics.text.draw(context.say("recipes.title"), {x, top + 91},
                                       {.size = 34, .colour = ui::ink, .align = Align::centre, .heavy = true});
            context.graphics.text.draw(
                context.say(field::needs_pairs(world) ? "recipes.rule" : "recipes.learned_rule"), {x, top + 133},
                {.size = 21, .colour = ui::faint_ink, .align = Align::centre, .heavy = true, .most_width = 490});
        }
        draw_entry(context, world, weapons[i], {x, top + 200 + 96 * static_cast<float>(i % rows)});
    }
}

}  // namespace gwimun::app
