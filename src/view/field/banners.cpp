#include "view/field/banners.hpp"

#include <feel/ease.hpp>

#include "content/feel_effects.hpp"
#include "field/growth.hpp"
#include "field/practice.hpp"
#include "ui/motion.hpp"
#include "view/field/hud.hpp"

namespace gwimun::view {
namespace {

using gfx::stage;

constexpr float banner_seconds = 3.6F;
constexpr Rect high_place{{420, 150}, {1080, 220}};
constexpr Rect low_place{{420, 760}, {1080, 220}};

bool holds_body(const field::World& world, const Rect& place, Vec2 at, float radius) {
    const Vec2 body{radius * 2, radius + 150};
    return place.overlaps(
        Rect::around(stage.centre() + (at - world.player.position) / world.parade.zoom - Vec2{0, body.y * 0.4F}, body));
}

/// Whether a named or the boss is in a part of the stage, or its marker is.
bool holds_elite(const field::World& world, const Rect& place) {
    return std::ranges::any_of(world.elites, [&](const field::Elite& elite) {
        const Index row = *world.horde.find(elite.id);
        const Vec2 offset = world.horde.position[row] - world.player.position;
        if (elite.mind.leap.airborne(world.now())) {
            return false;
        }
        if (!world.view().contains(world.horde.position[row])) {
            return place.overlaps(Rect::around(Hud::marker_place(world, offset), {90, 70}));
        }
        return holds_body(world, place, world.horde.position[row], world.horde.radius[row]);
    });
}

}  // namespace

/// A lesser announcement never covers a dire one.
void Banners::announce(Banner banner) {
    if (banner_ && banner_->key == banner.key && banner_->age == 0) {
        banner_->name_keys.insert(banner_->name_keys.end(), banner.name_keys.begin(), banner.name_keys.end());
    } else if (!banner_ || banner.dire || !banner_->dire) {
        banner_ = std::move(banner);
    }
}

void Banners::announce_find(const field::World& world, const field::Event& event) {
    const auto* jar = std::get_if<field::JarBroken>(&event);
    if (const auto* opened = std::get_if<field::ChestOpened>(&event)) {
        announce({field::is_evolution(world, opened->prize) ? "hud.evolved" : "hud.chest",
                  {"items." + field::item_name(world, opened->prize)},
                  false,
                  opened->at});
    } else if (const auto* blessed = std::get_if<field::Blessed>(&event)) {
        announce({"hud.blessed", {"about." + world.content.arsenal.charms[blessed->charm].id}});
    } else if (jar != nullptr && jar->spoil >= content::Spoil::gathering && !banner_) {
        announce({jar->spoil == content::Spoil::reroll ? "hud.reroll" : "hud.gathering", {}});
    }
}

void Banners::follow(const field::World& world) {
    const auto name_key = [&](const field::Monster& who) { return "monsters." + world.breed(who.breed).name(); };
    const auto rank = [&](const field::Monster& who) { return world.breed(who.breed).rank; };
    if (world.now() == world.clocks.world.step && !world.config.parade && !field::practising(world)) {
        announce({"hud.goal", {"hud.goal_line"}});
    }
    for (const field::Event& event : world.events) {
        if (const auto* spawn = std::get_if<field::Spawned>(&event);
            spawn != nullptr && world.breed(spawn->who.breed).elite()) {
            announce({rank(spawn->who) == content::Rank::boss ? "hud.boss_warning" : "hud.named_warning",
                      {name_key(spawn->who)},
                      true});
        } else if (const auto* death = std::get_if<field::MonsterDied>(&event);
                   death != nullptr && rank(death->who) == content::Rank::named) {
            announce({"hud.named_slain", {name_key(death->who)}, false, death->who.at});
        } else if (const auto* phase = std::get_if<field::PhaseBegan>(&event);
                   phase != nullptr && rank(phase->who) == content::Rank::boss) {
            const bool last = phase->phase + 1 == std::ssize(world.content.bestiary.boss.phases);
            announce({last ? "hud.boss_last_phase" : "hud.boss_phase", {}, true});
        } else if (std::holds_alternative<field::SurgeBegan>(event)) {
            announce({"hud.surge", {}});
        } else {
            announce_find(world, event);
        }
    }
}

void Banners::advance(const field::World& world, float real_seconds) {
    if (!banner_ || !world.build.offer.empty()) {  // It waits for the cards, which hide it.
        return;
    }
    Banner& banner = *banner_;
    const auto taken = [&](const Rect& place) {
        constexpr float death_radius = 130;
        return holds_elite(world, place) || (banner.death && holds_body(world, place, *banner.death, death_radius));
    };
    if (const bool above = taken(high_place); above != taken(low_place)) {
        banner.low = above;
    }
    const float step = banner.age == 0 ? 2 : real_seconds * 7;
    banner.side = std::clamp(banner.side + (banner.low ? step : -step), -1.0F, 1.0F);
    banner.age += real_seconds;
    if (banner.age >= banner_seconds) {
        banner_.reset();
    }
}

void Banners::draw(const Scene& scene) const {
    if (!banner_ || scene.world.over() || !scene.world.build.offer.empty()) {
        return;
    }
    const Banner& banner = *banner_;
    const float lasts = banner.dire || banner.key == "hud.goal" ? banner_seconds : banner_seconds * 0.7F;
    const feel::Settings& settings = feel_settings(scene.world.content);
    const float shown = std::min({ui::faded_in(settings.fade, banner.age, 0.5F),
                                  ui::faded_in(settings.fade, lasts - banner.age), std::abs(banner.side)});
    const float drawn = ui::tweened(settings.tween, banner.age, 0.75F);
    gfx::TextStyle style{.size = banner.dire ? 54.0F : 36.0F,
                         .colour = (banner.dire ? ui::bone : ui::gold).faded(shown),
                         .align = gfx::Align::centre,
                         .heavy = true,
                         .outline = 3,
                         .most_width = 1200,
                         .scale = mix(0.8F, 1, ui::tweened(settings.pop, banner.age))};
    Vec2 at{stage.centre().x, (banner.side > 0 ? low_place : high_place).corner.y + style.size * 1.2F};
    draw_inked(scene.graphics, scene.phrases[banner.key], at, style, banner.dire ? dire_ink : ui::night, drawn);

    at.y += style.size * 0.8F - 20;
    style.size = 31;
    style.colour = (banner.name_keys.empty() || banner.name_keys.front().starts_with("monsters.") ? name_red : ui::bone)
                       .faded(shown);
    style.outline = 2;
    constexpr std::size_t most_names = 4;
    for (const std::string& key : std::span(banner.name_keys).first(std::min(most_names, banner.name_keys.size()))) {
        at.y += 48;
        draw_inked(scene.graphics, scene.phrases[key], at, style, ui::night, drawn);
    }
}

}  // namespace gwimun::view
