#include "view/field/hud.hpp"

#include "field/growth.hpp"
#include "ui/widgets.hpp"

namespace gwimun::view {
namespace {

using gfx::Align;
using gfx::stage;

constexpr float banner_seconds = 3.6F;

gfx::TextStyle figure(float size, Align align = Align::left, Colour colour = ui::bone) {
    return {.size = size, .colour = colour, .align = align, .heavy = true, .outline = 3};
}

/// Falls toward the true share at a steady rate, so that a loss stays visible for a moment.
float trail(float shown, float share, float seconds) { return std::max(share, shown - seconds * 0.3F); }

void draw_slot(const Scene& scene, Vec2 at, float scale, const std::string& id, int level, std::size_t levels) {
    scene.graphics.draw("ui/slot", {at, scale}, {Colour{}.faded(level > 0 ? 1 : 0.45F)});
    if (level > 0) {
        scene.graphics.draw("icon/" + id, {at - Vec2{0, 2}, scale * 0.41F});
        ui::pips(scene.graphics, at + Vec2{0, 36 * scale}, level, static_cast<int>(levels), ui::gold, rgb(0x484040),
                 scale);
    }
}

template <class Def, class Slot>
void draw_slots(const Scene& scene, Vec2 at, float scale, std::size_t count, const std::vector<Slot>& held,
                const std::vector<Def>& defs, Index Slot::* item) {
    for (std::size_t i = 0; i < count; ++i, at.x += 80 * scale) {
        if (i < held.size()) {
            const Def& def = defs[held[i].*item];
            draw_slot(scene, at, scale, def.id, held[i].level, def.levels.size());
        } else {
            draw_slot(scene, at, scale, "", 0, 0);
        }
    }
}

/// The clock, over a line that shows how far off each named pair and the boss are.
void draw_clock(const Scene& scene) {
    const content::Bestiary& bestiary = scene.world.content.bestiary;
    const Time now = scene.world.now();
    scene.graphics.text.draw(ui::clock_text(to_seconds(now)), {stage.centre().x, 70}, figure(56, Align::centre));
    if (now >= bestiary.boss.arrives) {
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

void draw_marker(const Scene& scene, Vec2 target, const char* glyph, float glyph_scale, Colour colour) {
    const Vec2 offset = target - scene.player();
    if (Rect::around({}, field::view_size).contains(offset)) {
        return;
    }
    const Vec2 half = stage.size / 2 - Vec2{60, 60};
    Vec2 at = stage.centre() + offset / std::max(std::abs(offset.x) / half.x, std::abs(offset.y) / half.y);
    at.y = std::max(at.y, at.x < 540 ? 290.0F : 180.0F);  // Clear of the slots and the clock.
    const Vec2 way = unit(offset);
    scene.glow(at, 64, colour.faded(0.5F));
    scene.graphics.draw("ui/marker", {at + way * (22 + 5 * std::sin(scene.seconds * 7)), 0.72F, radians_of(way)},
                        {colour});
    scene.graphics.draw(glyph, {at - way * 18, glyph_scale});
}

void draw_markers(const Scene& scene) {
    const field::World& world = scene.world;
    for (const field::Elite& elite : world.elites) {
        draw_marker(scene, scene.monster(*world.horde.find(elite.id)), "ui/named", 1.1F, ui::blood);
    }
    if (world.player.health < world.max_health() / 2 && !world.drops.potions.empty()) {
        const auto gap = [&](Vec2 potion) { return length_squared(potion - world.player.position); };
        draw_marker(scene, std::ranges::min(world.drops.potions, {}, gap), "fx/potion", 0.85F, ui::jade);
    }
}

}  // namespace

/// A lesser announcement never covers a dire one.
void Hud::announce(Banner banner) {
    if (banner_ && banner_->key == banner.key && banner_->age == 0) {
        banner_->name_keys.insert(banner_->name_keys.end(), banner.name_keys.begin(), banner.name_keys.end());
    } else if (!banner_ || banner.dire || !banner_->dire) {
        banner_ = std::move(banner);
    }
}

void Hud::follow(const field::World& world) {
    const auto name_key = [&](const field::Monster& who) { return "monsters." + world.breed(who.breed).sprite; };
    const auto rank = [&](const field::Monster& who) { return world.breed(who.breed).rank; };
    for (const field::Event& event : world.events) {
        if (const auto* spawn = std::get_if<field::Spawned>(&event);
            spawn != nullptr && rank(spawn->who) >= content::Rank::named) {
            announce({rank(spawn->who) == content::Rank::boss ? "hud.boss_warning" : "hud.named_warning",
                      {name_key(spawn->who)},
                      true});
        } else if (const auto* death = std::get_if<field::MonsterDied>(&event);
                   death != nullptr && rank(death->who) == content::Rank::named) {
            announce({"hud.named_slain", {name_key(death->who)}});
        } else if (const auto* phase = std::get_if<field::PhaseBegan>(&event)) {
            const bool last = phase->phase + 1 == std::ssize(world.content.bestiary.boss.phases);
            announce({last ? "hud.boss_last_phase" : "hud.boss_phase", {}, true});
        } else if (std::holds_alternative<field::SurgeBegan>(event)) {
            announce({"hud.surge", {}});
        } else if (std::holds_alternative<field::PlayerHurt>(event)) {
            wound_ = 1;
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
    if (banner_ && world.build.offer.empty()) {  // It waits for the cards, which hide it.
        banner_->age += real_seconds;
        if (banner_->age >= banner_seconds) {
            banner_.reset();
        }
    }
}

/// The edges of the screen redden at a wound, and throb near death.
void Hud::draw_wounds(const Scene& scene) const {
    const float throb = scene.world.near_death() ? 0.45F + 0.2F * std::sin(scene.seconds * 7.85F) : 0;
    const gfx::Style style{rgb(0xB00810).faded(std::max(wound_ * 0.7F, throb))};
    const Rect screen = scene.graphics.screen();
    const gfx::Frame& glow = scene.graphics.atlas["fx/glow"].still();
    for (const float side : {-0.5F, 0.5F}) {
        scene.graphics.canvas.stretch(
            glow, Rect::around(screen.centre() + Vec2{screen.size.x * side, 0}, {620, screen.size.y * 2.6F}), style);
        scene.graphics.canvas.stretch(
            glow, Rect::around(screen.centre() + Vec2{0, screen.size.y * side}, {screen.size.x * 2, 340}), style);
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
    draw_slots(scene, {54, 136}, 0.9F, growth.weapon_slots, world.build.weapons, arsenal.weapons,
               &field::WeaponSlot::weapon);
    draw_slots(scene, {47, 208}, 0.72F, growth.charm_slots, world.build.charms, arsenal.charms,
               &field::CharmSlot::charm);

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
    const Rect area = Rect::around({stage.centre().x, 1030}, {1100, 24});
    ui::bar(scene.graphics, area, {world.health_share(row), boss_trail_, rgb(0xC81E30)});
    for (const content::PhaseDef& phase : std::span(world.content.bestiary.boss.phases).subspan(1)) {
        scene.graphics.draw("ui/pip", {{area.corner.x + area.size.x * phase.below, area.centre().y}, Vec2{0.8F, 2}},
                            {ui::gold});
    }
    scene.graphics.draw("ui/named", {area.corner + Vec2{18, -32}}, {ui::bone});
    scene.graphics.text.draw(scene.phrases["monsters." + world.breed_at(row).sprite], area.corner + Vec2{48, -32},
                             figure(36));
    scene.graphics.text.draw(ui::grouped(world.horde.health[row]), {area.end().x, area.corner.y - 26},
                             figure(25, Align::right));
}

void Hud::draw_banner(const Scene& scene) const {
    if (!banner_ || scene.world.over() || !scene.world.build.offer.empty()) {
        return;
    }
    const float lasts = banner_->dire ? banner_seconds : banner_seconds * 0.7F;
    const float shown = saturate(std::min(banner_->age / 0.25F, (lasts - banner_->age) / 0.5F));
    gfx::TextStyle style =
        figure(banner_->dire ? 54 : 36, Align::centre, (banner_->dire ? ui::bone : ui::gold).faded(shown));
    style.most_width = 1200;
    style.scale = mix(0.8F, 1, feel::ease(feel::Ease::out_back, banner_->age / 0.3F));
    Vec2 at{stage.centre().x, banner_->dire ? 232.0F : 196.0F};
    const std::string& text = scene.phrases[banner_->key];
    const Vec2 size{std::min(scene.graphics.text.measure(text, style), style.most_width) + 130, style.size * 1.6F};
    ui::brush_stroke(scene.graphics, Rect::around(at, size),
                     (banner_->dire ? rgb(0x7C0C14) : ui::night).faded(shown * 0.85F),
                     feel::ease(feel::Ease::out_cubic, banner_->age / 0.3F));
    scene.graphics.text.draw(text, at, style);
    at.y += size.y / 2 - 6;
    constexpr std::size_t most_names = 4;
    for (const std::string& key :
         std::span(banner_->name_keys).first(std::min(most_names, banner_->name_keys.size()))) {
        at.y += 42;
        scene.graphics.text.draw(scene.phrases[key], at, figure(31, Align::centre, ui::blood.faded(shown)));
    }
}

void Hud::draw(const Scene& scene) const {
    draw_wounds(scene);
    // In a window taller than the stage, these go out to its top and bottom. In a wider one they stay in easy sight.
    gfx::Canvas& canvas = scene.graphics.canvas;
    const Rect screen = scene.graphics.screen();
    canvas.look_at(screen.moved({0, -screen.corner.y}));
    const Rect lower_half_of_middle{{0.5F, 0.5F}, {0, 0.5F}};  // A gradient, to keep figures legible over a crowd.
    canvas.stretch(scene.graphics.atlas["fx/glow"].still(), {{screen.corner.x, 0}, {screen.size.x, 200}},
                   {ui::night.faded(0.8F)}, lower_half_of_middle);
    draw_vitals(scene);
    draw_clock(scene);
    canvas.look_at(screen.moved({0, screen.corner.y}));
    draw_boss_bar(scene);
    canvas.look_at(screen);
    if (!scene.world.over()) {
        draw_markers(scene);
    }
    draw_banner(scene);
}

}  // namespace gwimun::view
