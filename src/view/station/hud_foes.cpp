#include "view/station/hud_foes.hpp"

#include "station/geometry.hpp"
#include "ui/widgets.hpp"
#include "view/station/elements.hpp"

namespace gwimun::view::indoors {
namespace {

using gfx::Align;
using station::Weapon;

constexpr float warning_seconds = 4;
constexpr float corner_width = 440;         // Of the objectives and the kill log.
constexpr float beside_the_boss_bar = 540;  // For the health and what is worn.

const std::string& full_name(const Page& page, Index breed) {
    return page.phrases["monsters." + page.world.breed(breed).name()];
}

/// A named goes without its title once it has been announced.
std::string_view short_name(const Page& page, Index breed) {
    const std::string_view name = page.optional_text("station.named." + page.world.breed(breed).name());
    return name.empty() ? full_name(page, breed) : name;
}

std::string weapon_icon(Weapon weapon) {
    if (weapon < Weapon::shove) {
        return item_icon(static_cast<content::Item>(weapon));
    }
    constexpr std::array others{"station/shove", "icon/talisman", "station/toad", "station/gas"};
    return others.at(static_cast<std::size_t>(weapon) - static_cast<std::size_t>(Weapon::shove));
}

void draw_kill(const Page& page, const KillLog::Row& row, float y) {
    const float age = page.age(row.at);
    const float shown = saturate((to_seconds(KillLog::lasts) - age) * 2);
    const Colour pale = ui::bone.faded(shown);
    const gfx::TextStyle style = figure(body_text, Align::right, row.named ? name_red.faded(shown) : pale);
    Vec2 pen{page.safe.end().x + 24 * (1 - page.tweened(age, 0.5F)), y};
    const auto icon = [&](std::string_view sprite, float width, Colour tint) {
        page.fit(sprite, Rect::around(pen - Vec2{width / 2, 0}, {width, 34}), tint);
        pen.x -= width + 8;
    };
    if (row.count > 1) {
        pen.x -=
            page.write("×" + std::to_string(row.count), pen, figure(body_text, Align::right, ui::gold.faded(shown)));
        pen.x -= 8;
    }
    pen.x -= page.write(short_name(page, row.breed), pen, style) + 8;
    if (row.named) {
        icon("ui/named", 34, ui::blood.faded(shown));
    }
    if (row.head || row.weapon == Weapon::launcher || row.weapon >= Weapon::toad) {
        icon(row.head ? "station/head" : "station/blast", 32, ui::gold.faded(shown));
    }
    icon(weapon_icon(row.weapon), row.weapon == Weapon::pistol || row.weapon >= Weapon::shove ? 48 : 104, pale);
}

/// The first free place at or beyond `wanted`, which it adds to those taken.
Rect claim(std::vector<Rect>& taken, Rect wanted, Vec2 step) {
    while (std::ranges::any_of(taken, [&](const Rect& other) { return wanted.overlaps(other); })) {
        wanted.corner += step;
    }
    return taken.emplace_back(wanted);
}

/// Up and to the left of the hit, clear of both the target and the muzzle's flash.
void draw_number(const Page& page, const DamageNumbers::Number& number, std::vector<Rect>& taken) {
    const std::optional<Vec2> at = page.place(number.at);
    if (!at) {
        return;
    }
    const float progress = page.age(number.hit_at) / to_seconds(DamageNumbers::lasts);
    const Colour plain = number.armoured ? armour_blue : ui::bone;
    gfx::TextStyle style =
        figure(number.head ? 38 : 31, Align::right, (number.head ? ui::gold : plain).faded(saturate(3 - progress * 3)));
    style.scale = mix(1.3F, 1, page.tweened(page.age(number.hit_at), 0.375F));
    const Vec2 risen = *at - Vec2{86, 40 + 54 * page.tweened(page.age(number.hit_at), 2.75F)};
    const Rect place = claim(taken, Rect::around(risen, {72, 32}), {0, -4});
    page.write(std::to_string(number.amount) + (number.head ? "!" : ""), {place.end().x, place.centre().y}, style);
}

/// Armour or bark has a bar under the health until it is broken.
void draw_shield(const Page& page, const Rect& tag, const station::Actor& named) {
    if (named.mind.shield > 0 && named.mind.whole_shield > 0) {
        const bool bark = element_of(page.world.breed(named.breed)) == content::Element::wood;
        ui::bar(page.graphics, Rect::around({tag.centre().x, tag.end().y + 4}, {190, 12}),
                {.share = static_cast<float>(named.mind.shield) / static_cast<float>(named.mind.whole_shield),
                 .colour = bark ? rgb(0xC89458) : armour_blue,
                 .framed = false});
    }
}

/// None goes above `highest`.
void draw_name_tags(const Page& page, float highest) {
    const station::World& world = page.world;
    const Vec2 room = page.safe.size / 2 - Vec2{160, 160};
    std::vector<Rect> taken;
    for (const station::Actor& actor : world.actors) {
        // A double wears her name and her health.
        const station::Actor& named = passes_for(world, actor);
        if (!world.is_elite(named) || world.is_tiger(named) || !named.hostile() ||
            world.clocks.player.now < world.sorcery.afflictions.blind_until) {
            continue;
        }
        const std::optional<Vec2> crown =
            page.place(raised(page.scene.shown(actor.body), world.shape_of(actor).height));
        if (!crown || std::abs(crown->x) > page.screen.end().x ||
            !station::in_sight(world, world.eye(), actor.body.chest())) {
            continue;
        }
        const std::string_view name = short_name(page, named.breed);
        Vec2 at = clamp(*crown - Vec2{0, 44}, {-room.x, page.safe.corner.y}, room);
        // Toward the sides it ducks under the objectives and the kill log.
        const float aside = saturate((std::abs(at.x) - (room.x - corner_width)) / 120);
        at.y = std::max(at.y, page.safe.corner.y + mix(highest, 240, aside));
        const Rect tag = claim(taken, Rect::around(at, name_tag_size(page.graphics, name)),
                               {0, at.y < page.safe.corner.y + highest + 60 ? 8.0F : -8.0F});
        draw_name_tag(page.graphics, tag, name, named.health.share());
        draw_shield(page, tag, named);
    }
}

const station::Actor* living_tiger(const station::World& world) {
    const auto tiger = std::ranges::find_if(
        world.actors, [&](const station::Actor& actor) { return world.is_tiger(actor) && actor.hostile(); });
    return tiger == world.actors.end() ? nullptr : &*tiger;
}

}  // namespace

/// The two of a pair may find their ways in some moments apart, and still share one warning.
void Foes::warn(std::string_view key, Index breed, Time now) {
    if (warning_.key != key || to_seconds(now - warning_.at) >= warning_seconds) {
        warning_ = {std::string(key), {}, now};
    }
    if (breed != no_index) {
        warning_.breeds.push_back(breed);
        warning_.at = std::max(warning_.at, now - one_second);
    }
}

void Foes::follow(const station::World& world) {
    const Time now = world.real_now();
    const content::Bestiary& bestiary = world.content.bestiary;
    kills_.expire(now);
    for (const station::Event& event : world.events) {
        if (const auto* hit = std::get_if<station::ActorHurt>(&event)) {
            numbers_.add(*hit, now);
        } else if (const auto* death = std::get_if<station::ActorDied>(&event);
                   death != nullptr && death->who.breed != no_index && death->source != death->who.id &&
                   !world.breed(death->who.breed).conjured) {
            kills_.add(*death, world.breed(death->who.breed).elite(), now);
        } else if (const auto* spawn = std::get_if<station::Spawned>(&event);
                   spawn != nullptr && spawn->who.breed != no_index && world.breed(spawn->who.breed).elite()) {
            const Index breed = spawn->who.breed;
            warn(breed == bestiary.boss_breed() ? "hud.boss_warning" : "hud.named_warning", breed, now);
        } else if (const auto* phase = std::get_if<station::PhaseBegan>(&event);
                   phase != nullptr && phase->who.breed == bestiary.boss_breed()) {
            const bool last = phase->phase + 1 == std::ssize(bestiary.boss.phases);
            warn(last ? "hud.boss_last_phase" : "hud.boss_phase", no_index, now);
        }
    }
    if (const station::Actor* tiger = living_tiger(world)) {
        tiger_trail_ = trail(tiger_trail_, tiger->health.share(), tick_seconds / 5);
    }
}

void Foes::draw_warning(const Page& page) const {
    const float shown = page.fade(warning_.at, warning_seconds);
    if (shown == 0) {
        return;
    }
    const float drawn = page.tweened(page.age(warning_.at));
    Vec2 at{0, page.safe.corner.y + 92};
    gfx::TextStyle style = figure(36, Align::centre, ui::bone.faded(shown));
    style.most_width = page.safe.size.x - corner_width * 2 + 40;
    draw_inked(page.graphics, page.phrases[warning_.key], at, style, dire_ink, drawn);
    style.size = body_text;
    style.colour = name_red.faded(shown);
    at.y += 10;
    for (const Index breed : std::span(warning_.breeds).first(std::min<std::size_t>(4, warning_.breeds.size()))) {
        at.y += 44;
        draw_inked(page.graphics, full_name(page, breed), at, style, ui::night, drawn);
    }
}

void Foes::draw(const Page& page) const {
    const station::World& world = page.world;
    draw_name_tags(page, mix(100, 250, page.fade(warning_.at, warning_seconds)));
    if (page.scene.preferences.damage_numbers) {
        std::vector<Rect> taken;
        numbers_.each_shown(
            world.real_now(), [&](Vec3 at) { return station::in_sight(world, world.eye(), at); },
            [&](const DamageNumbers::Number& number) { draw_number(page, number, taken); });
    }
    draw_warning(page);
    float y = page.safe.corner.y + 16;
    for (const KillLog::Row& row : kills_.rows()) {
        draw_kill(page, row, y);
        y += 40;
    }
    if (const station::Actor* tiger = living_tiger(world)) {
        const float width = std::min(900.0F, page.safe.size.x - 2 * beside_the_boss_bar);
        draw_boss_bar(page.graphics, Rect::around({0, page.safe.end().y - 16}, {width, 18}),
                      {full_name(page, tiger->breed), tiger->health.points, tiger->health.share(), tiger_trail_,
                       world.content.bestiary.boss.phases});
    }
}

}  // namespace gwimun::view::indoors
