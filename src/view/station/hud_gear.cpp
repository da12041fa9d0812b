#include "view/station/hud_gear.hpp"

#include <feel/ease.hpp>

#include "ui/widgets.hpp"

namespace gwimun::view::indoors {
namespace {

using content::Gun;
using content::Item;
using gfx::Align;

constexpr float near_death_share = 0.3F;
constexpr Time trail_waits = one_second / 2;
constexpr float slots_seconds = 2;
constexpr float gun_width = 330;
constexpr Colour warp_blue = rgb(0x9CDCF0);

/// One stroke for each round that the magazine holds.
void draw_rounds(const Page& page, Vec2 right, Colour colour) {
    const int size = page.world.gun().magazine;
    const float pitch = std::floor(std::min(26.0F, gun_width / static_cast<float>(size)) / page.pixel) * page.pixel;
    for (int round = 0; round < size; ++round) {
        const bool loaded = round < page.world.player.combat.loaded();
        page.hairline(right - Vec2{pitch * (static_cast<float>(round) + 0.3F), loaded ? 0 : -5.0F},
                      {pitch * 0.45F, loaded ? 14.0F : 3.0F}, loaded ? colour : ui::ash.faded(0.5F));
    }
}

float reload_progress(const Page& page) {
    const station::Combat& combat = page.world.player.combat;
    const content::GunDef& gun = page.world.gun();
    return gun.by_the_shell ? static_cast<float>(combat.loaded()) / static_cast<float>(gun.magazine)
                            : page.scene.progress(combat.spell, page.world.clocks.player);
}

void draw_slots(const Page& page, Vec2 right, float opacity) {
    const station::Player& player = page.world.player;
    for (const Gun gun : content::all_guns) {
        const bool held = gun == player.combat.gun;
        const auto row = static_cast<float>(content::gun_count - 1 - slot(gun));
        const Vec2 at = right - Vec2{held ? 16.0F : 0.0F, row * 52};
        ui::brush_stroke(page.graphics, {at - Vec2{256, 22}, {240, 44}},
                         (held ? dire_ink : ui::night).faded(opacity * 0.75F));
        if (!player.inventory.owns(gun)) {
            page.hairline(at - Vec2{136, 0}, {24, 2}, ui::ash.faded(opacity * 0.5F));
            continue;
        }
        const int rounds = player.combat.magazines.at(slot(gun)) + player.inventory.reserve(gun);
        const Colour colour = (held ? ui::bone : ui::ash).faded(opacity);
        page.write_keyed(page.keys.guns.at(slot(gun)), "", at - Vec2{208, 0}, figure(body_text, Align::right, colour));
        page.fit(item_icon(item_of(gun)), Rect::around(at - Vec2{136, 0}, {124, 38}), colour);
        page.write(std::to_string(rounds), at - Vec2{14, 0},
                   figure(body_text, Align::right, rounds > 0 ? colour : name_red.faded(opacity)));
    }
}

/// In the order in which they sit on the silhouette below them.
void draw_attachments(const Page& page, Vec2 at) {
    const station::Combat& combat = page.world.player.combat;
    for (const content::Socket socket : {content::Socket::optic, content::Socket::rail, content::Socket::muzzle}) {
        if (combat.has(socket)) {
            const Rect box = Rect::around(at, {54, 54});
            page.shade(box, 1);
            page.fit(item_icon(combat.fitted.at(slot(combat.gun)).at(slot(socket)).item), box, {});
            at.x += 54;
        }
    }
}

/// A plate overlaps the vest that it is in.
void draw_worn(const Page& page, Vec2 at) {
    for (const station::Slot& worn : page.world.player.inventory.worn) {
        if (worn.holds(Item::vest_plate)) {
            page.fit(item_icon(worn.item), Rect::around(at + Vec2{-38, 12}, {30, 30}), {});
        } else if (!worn.empty()) {
            page.fit(item_icon(worn.item), Rect::around(at, {50, 50}), {});
            at.x += 56;
        }
    }
}

/// The key is dim while there is nothing to heal.
void draw_dressings(const Page& page, Vec2 at) {
    const station::Player& player = page.world.player;
    const float left = at.x;
    for (const Item item : {Item::bandage, Item::first_aid}) {
        if (const int count = player.inventory.count(item); count > 0) {
            page.fit(item_icon(item), Rect::around(at + Vec2{26, 0}, {52, 52}), {});
            at.x += 64 + page.write(std::to_string(count), at + Vec2{54, 8}, figure(body_text, Align::left));
        }
    }
    if (at.x > left) {
        const float opacity = player.health.points < player.health.most ? 1 : 0.45F;
        page.write_keyed(page.keys.heal, "", at, figure(body_text, Align::left, ui::bone.faded(opacity)));
    }
}

}  // namespace

void Gear::follow(const station::World& world) {
    const Time now = world.real_now();
    for (const station::Event& event : world.events) {
        if (std::holds_alternative<station::PlayerHurt>(event)) {
            hurt_at_ = now;
        } else if (std::holds_alternative<station::GunDrawn>(event)) {
            swapped_at_ = now;
        } else if (std::holds_alternative<station::DryFired>(event)) {
            clicked_at_ = now;
        } else if (const auto* warp = std::get_if<station::Warped>(&event);
                   warp != nullptr && warp->stage == station::Warped::Stage::ready) {
            chimed_at_ = now;
        }
    }
    const station::Player& player = world.player;
    health_trail_ = trail(health_trail_, player.health.share(), now - hurt_at_ < trail_waits ? 0 : tick_seconds);
    if (player.legs.stamina < 1) {
        tired_at_ = now;
    }
    if (std::exchange(embers_, player.inventory.embers) < player.inventory.embers) {
        embers_at_ = now;
    }
}

/// Near death the frame is cracked, the number beats like a heart, and it says so.
void Gear::draw_health(const Page& page, Vec2 at) const {
    const station::Player& player = page.world.player;
    const bool low = player.health.share() < near_death_share;
    const float beat = low ? square(1 - std::fmod(page.age(0) * 1.25F, 1.0F)) : 0;
    const float jolt = saturate(1 - page.age(hurt_at_) / 0.3F);
    at.y += 4 * jolt * std::sin(jolt * 14);
    ui::bar(page.graphics, {at + Vec2{54, -9}, {280, 18}},
            {player.health.share(), health_trail_, mix(rgb(0xB42424), ui::blood, beat), false});
    page.graphics.canvas.draw(page.graphics.atlas["station/health_frame"].frame(low ? 1 : 0), {at});
    gfx::TextStyle number = figure(34, Align::centre, low ? name_red : ui::bone);
    number.scale = 1 + 0.28F * beat;
    page.write(std::to_string(player.health.points), at, number);
    if (low) {
        page.write(page.phrases["station.hud.near_death"], at + Vec2{334, -38},
                   figure(body_text, Align::right, name_red));
    }

    const float tired = saturate((1 - page.age(tired_at_)) * 2);
    if (player.legs.winded) {
        page.write(page.phrases["station.hud.winded"], at + Vec2{60, 36}, figure(body_text, Align::left, ui::ash));
    } else {
        ui::bar(page.graphics, {at + Vec2{58, 24}, {272, 5}},
                {player.legs.stamina, 0, ui::bone.faded(tired * 0.85F), false});
    }

    const float glow = saturate(1 - page.age(embers_at_) / 0.6F);
    page.graphics.draw("station/ember", {at + Vec2{74, -42}, 0.85F + 0.3F * glow});
    page.write(ui::grouped(player.inventory.embers), at + Vec2{94, -38},
               figure(body_text, Align::left, mix(ui::ash, ui::gold, glow)));
}

/// Its beads run out during a warp and are told again over the cooldown. With the chime it swings and sends out rings.
void Gear::draw_bell(const Page& page, Vec2 at) const {
    const station::Warp& warp = page.world.player.warp;
    const Time now = page.world.real_now();
    const bool warping = !warp.spell.over(now);
    const bool ready = !warping && now >= warp.ready_at;
    const float ringing = saturate(1 - page.age(chimed_at_) / 1.2F);
    if (warping) {
        page.beads(at, 42, 1 - warp.spell.progress(now), warp_blue);
    } else {
        page.beads(at, 42, station::Spell{warp.spell.ends, warp.ready_at}.progress(now),
                   ready ? ui::gold * mix(0.65F, 1, ringing) : ui::ash);
    }
    for (const float delay : {0.0F, 0.2F}) {
        const float spread = saturate(page.age(chimed_at_) - delay);
        page.graphics.draw("station/ripple", {at, 0.9F + 1.6F * feel::ease(feel::Ease::out_cubic, spread)},
                           {.tint = ui::gold.faded(spread > 0 ? 1 - spread : 0), .additive = 1});
    }
    const float swing = (warping ? 0.15F : 0.5F * ringing) * std::sin(page.age(0) * 22);
    page.graphics.draw("station/item_bell", {at, 0.92F + 0.3F * ringing, swing},
                       {ready || warping ? Colour{} : Colour{0.5F, 0.5F, 0.5F}});
    const gfx::TextStyle style = figure(body_text, Align::left, ui::ash);
    if (ready) {
        page.write_keyed(page.keys.warp, "", at + Vec2{58, 0}, style);
    } else if (!warping) {
        page.write(std::to_string((warp.ready_at - now + one_second - 1) / one_second), at + Vec2{60, 0}, style);
    }
}

void Gear::draw_gun(const Page& page) const {
    const station::Combat& combat = page.world.player.combat;
    const int magazine = page.world.gun().magazine;
    const int reserve = page.world.player.inventory.reserve(combat.gun);
    const bool low = combat.loaded() * 4 <= magazine;
    const Colour colour = low ? name_red : ui::bone;
    const Vec2 corner = page.safe.end();

    page.shade({corner - Vec2{340, 100}, {380, 120}}, 1);
    const float reserve_width =
        page.write("/ " + std::to_string(reserve), corner - Vec2{0, 46},
                   figure(32, Align::right, reserve < magazine ? name_red : ui::bone.faded(0.85F)));
    gfx::TextStyle loaded = figure(56, Align::right, colour);
    loaded.scale = 1 + 0.3F * saturate(1 - page.age(clicked_at_) / 0.25F);
    page.write(std::to_string(combat.loaded()), corner - Vec2{reserve_width + 10, 54}, loaded);
    page.fit(item_icon(item_of(combat.gun)), Rect::around(corner - Vec2{262, 54}, {180, 56}), ui::bone.faded(0.9F));
    draw_rounds(page, corner - Vec2{0, 8}, colour);
    draw_attachments(page, corner - Vec2{340, 110});

    const Vec2 above = corner - Vec2{0, 110};
    const gfx::TextStyle warning = figure(body_text, Align::right, name_red);
    if (combat.reloading()) {
        for (const Rect& area : {Rect{above - Vec2{150, -12}, {150, 6}}, Rect::around({0, 72}, {72, 4})}) {
            ui::bar(page.graphics, area, {reload_progress(page), 0, ui::gold, false});
        }
    } else if (low && reserve > 0) {
        page.write_keyed(page.keys.reload, page.phrases["station.hud.reload"], above, warning);
    } else if (combat.loaded() + reserve < magazine) {
        page.write(page.phrases[combat.loaded() + reserve == 0 ? "station.hud.empty" : "station.hud.low"], above,
                   warning);
    }
    if (const float shown = saturate((slots_seconds - page.age(swapped_at_)) * 3); shown > 0) {
        draw_slots(page, above - Vec2{0, 56}, shown);
    }
}

void Gear::draw(const Page& page) const {
    const station::Player& player = page.world.player;
    const Vec2 tile{page.safe.corner.x + 50, page.safe.end().y - 50};
    draw_health(page, tile);
    draw_worn(page, tile + Vec2{386, 0});
    const bool bell = player.inventory.has(Item::bell);
    if (bell) {
        draw_bell(page, tile - Vec2{0, 112});
    }
    draw_dressings(page, tile + Vec2{-28, bell ? -196.0F : -100.0F});
    if (player.inventory.owns(player.combat.gun)) {
        draw_gun(page);
    }
}

}  // namespace gwimun::view::indoors
