#include "view/field/hud.hpp"

#include "content/feel_effects.hpp"
#include "field/growth.hpp"
#include "field/parade.hpp"
#include "field/practice.hpp"
#include "ui/motion.hpp"
#include "ui/widgets.hpp"
#include "view/field/guises.hpp"
#include "view/field/parade.hpp"

namespace gwimun::view {
namespace {

using gfx::Align;
using gfx::stage;

void draw_slot(const Scene& scene, Vec2 at, float scale, const std::string& id, int level, std::size_t levels) {
    scene.graphics.draw("ui/slot", {at, scale}, {Colour{}.faded(level > 0 ? 1 : 0.72F)});
    if (level > 0) {
        scene.graphics.draw("icon/" + id, {at - Vec2{0, 2}, scale * 0.41F});
        ui::pips(scene.graphics, at + Vec2{0, 36 * scale}, level, static_cast<int>(levels), ui::gold, rgb(0x484040),
                 scale);
    }
}

template <class Def, class Slot>
void draw_slots(const Scene& scene, Vec2 at, float scale, std::size_t count, const std::vector<Slot>& held,
                const std::vector<Def>& defs, Index Slot::* item, field::Card::Kind kind) {
    for (std::size_t i = 0; i < count; ++i, at.x += 80 * scale) {
        if (i < held.size()) {
            const std::string id = field::item_name(scene.world, {kind, held[i].*item, held[i].level});
            draw_slot(scene, at, scale, id, held[i].level, defs[held[i].*item].levels.size());
        } else {
            draw_slot(scene, at, scale, "", 0, 0);
        }
    }
}

/// It darkens as it runs out.
void draw_blessing(const Scene& scene, Vec2 at) {
    const field::Build& build = scene.world.build;
    const content::Arsenal& arsenal = scene.world.content.arsenal;
    if (build.blessing == no_index) {
        return;
    }
    const float spent = saturate(1 + scene.since(build.blessed_until) / to_seconds(arsenal.finds.blessing_lasts));
    scene.glow(at, 60, ui::jade.faded(0.8F));
    scene.graphics.draw("ui/slot", {at, 0.72F});
    scene.graphics.draw("icon/" + arsenal.charms[arsenal.finds.blessings[build.blessing].charm].id, {at, 0.3F});
    scene.graphics.canvas.fill({at - Vec2{22, 22}, {44, 44 * spent}}, ui::night.faded(0.75F));
}

/// The clock, over a line that shows how far off each named pair and the boss are.
void draw_clock(const Scene& scene) {
    const content::Bestiary& bestiary = scene.world.content.bestiary;
    const Time now = field::cycle_time(scene.world);
    scene.graphics.text.draw(ui::clock_text(to_seconds(scene.world.now())), {stage.centre().x, 70},
                             figure(56, Align::centre));
    if (now >= bestiary.boss.arrives || field::practising(scene.world)) {
        return;
    }
    const Rect line = Rect::around({stage.centre().x, 122}, {340, 3});
    const auto share = [&](Time time) { return to_seconds(time) / to_seconds(bestiary.boss.arrives); };
    const auto mark = [&](Time time, float scale, Colour colour) {
        const Vec2 at{line.corner.x + line.size.x * share(time), line.centre().y};
        scene.graphics.draw("ui/named", {at, scale}, {now < time ? colour : rgb(0x686068)});
    };
    ui::bar(scene.graphics, line, {.share = share(now), .colour = ui::gold, .framed = false});
    for (const Time time : bestiary.named.spawn_times) {
        if (time < bestiary.boss.arrives) {
            mark(time, 0.58F, ui::blood);
        }
    }
    mark(bestiary.boss.arrives, 0.82F, ui::bone);
}

/// It sends out rings of `pulse`, which for a named is its own colour.
void draw_marker(const Scene& scene, Vec2 target, const char* glyph, float glyph_scale, Colour colour,
                 Colour pulse = {0, 0, 0, 0}) {
    const Vec2 offset = target - scene.player();
    if (Rect::around({}, scene.world.view().size).contains(offset)) {
        return;
    }
    const Vec2 at = Hud::marker_place(scene.world, offset);
    const Vec2 way = unit(offset);
    const float beat = std::fmod(scene.seconds * 1.2F, 1.0F);
    scene.glow(at, 64, colour.faded(0.5F));
    scene.disc("fx/shockwave", at - way * 18, mix(24, 84, beat), {pulse.faded(1 - beat)});
    scene.graphics.draw("ui/marker", {at + way * (22 + 5 * std::sin(scene.seconds * 7)), 0.72F, radians_of(way)},
                        {colour});
    scene.graphics.draw(glyph, {at - way * 18, glyph_scale});
}

void draw_markers(const Scene& scene) {
    const field::World& world = scene.world;
    for (const Guise& guise : guises(world)) {
        draw_marker(scene, scene.monster(guise.row), "ui/named", 1.1F, ui::blood, guise.breed.colour);
    }
    for (const field::Find& find : world.drops.finds) {
        if (find.kind == field::Find::Kind::chest && !find.used()) {
            draw_marker(scene, find.position, "finds/marker", 1, ui::gold);
        }
    }
    if (world.player.health < world.max_health() / 2 && !world.drops.potions.empty()) {
        const auto gap = [&](Vec2 potion) { return length_squared(potion - world.player.position); };
        draw_marker(scene, std::ranges::min(world.drops.potions, {}, gap), "fx/potion", 0.85F, ui::jade);
    }
}

}  // namespace

Vec2 Hud::marker_place(const field::World& world, Vec2 offset) {
    const Vec2 half = stage.size / 2 - Vec2{60, 60};
    Vec2 at = stage.centre() + offset / std::max(std::abs(offset.x) / half.x, std::abs(offset.y) / half.y);
    constexpr float clearance = 56;
    const bool over_boss_bar = world.boss() != nullptr && std::abs(at.x - stage.centre().x) < 620;
    at.y = std::clamp(at.y, depth_at(at.x - clearance) + clearance, over_boss_bar ? 920 : stage.size.y);
    return at;
}

Hud::Hud(const feel::Settings& settings) : xp_(ui::lasting(settings.tween, 0.75F)), kills_(settings.tween) {}

void Hud::follow(const field::World& world) {
    banners_.follow(world);
    for (const field::Event& event : world.events) {
        if (std::holds_alternative<field::PlayerHurt>(event)) {
            wound_ = saturate(content::gain_of(feel_settings(world.content).blink));
        }
    }
}

void Hud::advance(const field::World& world, float real_seconds) {
    const float xp =
        world.build.offer.empty() ? world.build.xp / field::xp_to_next(world.rules.growth, world.build.level) : 1;
    xp_.retarget(xp);
    kills_.retarget(static_cast<float>(world.tally.kills));
    xp_.advance(feel::Seconds{real_seconds});
    kills_.advance(feel::Seconds{real_seconds});
    health_trail_ = trail(health_trail_, world.player.health / world.max_health(), real_seconds);
    if (const field::Elite* boss = world.boss()) {
        boss_trail_ = mix(boss_trail_, world.health_share(*world.horde.find(boss->id)), saturate(real_seconds * 0.8F));
    }
    wound_ = std::max(0.0F, wound_ - real_seconds * 2.2F);
    banners_.advance(world, real_seconds);
}

void Hud::draw_wounds(const Scene& scene) const {
    const float throb = scene.world.near_death() ? 0.6F + 0.2F * std::sin(scene.seconds * 7.85F) : 0;
    const gfx::Style style{rgb(0x3C0208).faded(std::max(wound_ * 0.95F, throb))};
    gfx::Canvas& canvas = scene.graphics.canvas;
    const Rect screen = canvas.area();
    const float zoom = scene.world.parade.zoom;
    const gfx::Frame& glow = scene.graphics.atlas["fx/glow"].still();
    for (const float side : {-0.5F, 0.5F}) {
        canvas.stretch(
            glow, Rect::around(screen.centre() + Vec2{screen.size.x * side, 0}, {680 * zoom, screen.size.y * 2.6F}),
            style);
        canvas.stretch(glow,
                       Rect::around(screen.centre() + Vec2{0, screen.size.y * side}, {screen.size.x * 2, 380 * zoom}),
                       style);
    }
}

void Hud::draw_vitals(const Scene& scene) const {
    const field::World& world = scene.world;
    gfx::Graphics& graphics = scene.graphics;
    ui::bar(graphics, {{14, 12}, {stage.size.x - 28, 12}}, {.share = xp_.value(), .colour = ui::jade});

    const Rect health{{76, 52}, {300, 26}};
    ui::bar(graphics, health, {world.player.health / world.max_health(), health_trail_, rgb(0xD0282A)});
    graphics.draw("icon/heart", {{50, 64}, 0.42F + 0.08F * wound_});
    graphics.text.draw(std::to_string(std::lround(std::ceil(world.player.health))) + " / " +
                           std::to_string(std::lround(std::ceil(world.max_health()))),
                       health.centre(), figure(23, Align::centre));

    const Vec2 dash{424, 65};
    graphics.draw("ui/slot", {dash, 0.72F});
    graphics.draw("icon/dash", {dash, 0.3F}, {world.can_dash() ? Colour{} : Colour{0.6F, 0.6F, 0.6F}});
    graphics.canvas.fill({dash - Vec2{22, 22}, {44, 44 * (1 - world.dash_charge())}}, ui::night.faded(0.75F));

    const content::Arsenal& arsenal = world.content.arsenal;
    const content::GrowthDef& growth = world.rules.growth;
    draw_slots(scene, {54, 136}, 0.9F, world.weapon_slots(), world.build.weapons, arsenal.weapons,
               &field::WeaponSlot::weapon, field::Card::Kind::weapon);
    draw_slots(scene, {47, 208}, 0.72F, growth.charm_slots, world.build.charms, arsenal.charms,
               &field::CharmSlot::charm, field::Card::Kind::charm);
    draw_blessing(scene, dash + Vec2{64, 0});

    const float right = stage.size.x - 28;
    graphics.text.draw(scene.phrases.fill("hud.level", {{"level", std::to_string(world.build.level)}}), {right, 64},
                       figure(40, Align::right, ui::jade));
    graphics.draw("icon/skull", {{right - 20, 120}, 0.3F});
    graphics.text.draw(ui::grouped(std::lround(kills_.value())), {right - 52, 120}, figure(34, Align::right));
}

void Hud::draw_boss_bar(const Scene& scene) const {
    const field::World& world = scene.world;
    const field::Elite* boss = world.boss();
    if (boss == nullptr) {
        return;
    }
    const Index row = *world.horde.find(boss->id);
    view::draw_boss_bar(scene.graphics, Rect::around({stage.centre().x, 1030}, {1100, 24}),
                        {scene.phrases["monsters." + world.breed_at(row).name()], world.horde.health[row],
                         world.health_share(row), boss_trail_, world.content.bestiary.boss.phases});
}

void Hud::draw(const Scene& scene) const {
    // In a window taller than the stage, these go out to its top and bottom. In a wider one they stay in easy sight.
    gfx::Canvas& canvas = scene.graphics.canvas;
    const Rect screen = scene.graphics.screen();
    canvas.look_at(screen.moved({0, -screen.corner.y}));
    const Rect lower_half_of_middle{{0.5F, 0.5F}, {0, 0.5F}};  // A gradient, to keep figures legible over a crowd.
    canvas.stretch(scene.graphics.atlas["fx/glow"].still(), {{screen.corner.x, 0}, {screen.size.x, 200}},
                   {ui::night.faded(0.8F)}, lower_half_of_middle);
    draw_vitals(scene);
    if (scene.world.build.offer.empty()) {  // The cards' heading is in its place.
        draw_clock(scene);
    }
    canvas.look_at(screen.moved({0, screen.corner.y}));
    draw_boss_bar(scene);
    draw_parade_hud(scene);
    canvas.look_at(screen);
    banners_.draw(scene);
    if (!scene.world.over()) {
        draw_markers(scene);
    }
}

}  // namespace gwimun::view
