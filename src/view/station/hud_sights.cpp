#include "view/station/hud_sights.hpp"

#include "station/equipment.hpp"
#include "station/guns.hpp"
#include "station/hit_zones.hpp"
#include "ui/widgets.hpp"
#include "view/station/hud_prompt.hpp"

namespace gwimun::view::indoors {
namespace {

using gfx::Align;

constexpr float wound_seconds = 1.6F;
constexpr float scope_zoom = 2;
constexpr std::array<Vec2, 4> compass{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// `along` the way, and `across` it.
Vec2 extent(Vec2 way, float along, float across) { return way.x == 0 ? Vec2{across, along} : Vec2{along, across}; }

float spread_radius(const Page& page) {
    const auto tangent = [](float degrees) { return direction(degrees).y / direction(degrees).x; };
    return tangent(station::spread_degrees(page.world)) / tangent(page.scene.eye().fov / 2) * page.screen.size.y / 2;
}

/// The inner ends of its arms are on the cone that shots fall in. They grow barbs over a foe; over the shaman it is a
/// ring.
void draw_crosshair(const Page& page) {
    const station::Player& player = page.world.player;
    const Crosshair kind = page.scene.preferences.crosshair;
    const float shown = (1 - scope_cover(page.world)) * mix(0.9F, 0.55F, player.combat.aim);
    if (kind == Crosshair::none || shown == 0 || player.dressing.going) {
        return;
    }
    const station::Actor* actor = station::aimed_at(page.world);
    if (actor != nullptr && actor->faction == station::Faction::living) {
        page.beads({}, 16, 1, ui::jade.faded(shown));
        return;
    }
    const Colour colour = (actor != nullptr ? name_red : ui::bone).faded(shown);
    const bool arms = kind == Crosshair::full && !player.legs.sprinting;
    const bool laser = player.combat.has(content::Socket::rail);  // The middle is left clear for its dot.
    if (!laser) {
        page.hairline({}, actor != nullptr && !arms ? Vec2{7, 7} : Vec2{2.4F, 2.4F}, colour);
    }
    if (!arms) {
        return;
    }
    constexpr float arm = 11;
    const float gap = std::max(spread_radius(page), (laser ? 4.5F : 2.5F) * page.pixel);
    for (const Vec2 way : compass) {
        page.hairline(way * (gap + arm / 2), extent(way, arm, 2.4F), colour);
        if (actor != nullptr) {
            page.hairline(way * (gap + arm), extent(way, 2.4F, 11), colour);
        }
    }
}

/// Faintly lit, since a black reticle would be lost in these rooms. A fitted scope's is bolder than the sniper's own.
void draw_reticle(const Page& page, float radius, float cover) {
    const Colour glow = rgb(0xD8A070).faded(cover * 0.7F);
    const bool fitted = page.world.player.combat.has(content::Socket::optic);
    for (const Vec2 way : compass) {
        if (fitted && way.y < 0) {
            continue;
        }
        const float inner = fitted ? 0.2F : 0.03F;
        page.hairline(way * radius * (inner + 0.51F) / 2, extent(way, radius * (0.51F - inner), 1), glow);
        page.hairline(way * radius * 0.73F, extent(way, radius * 0.44F, 5), (glow * 0.45F).faded(1.4F));
        for (const float dot : {0.125F, 0.25F, 0.375F}) {
            if (dot > inner) {
                page.hairline(way * radius * dot, extent(way, 1, 11), glow);
            }
        }
    }
    const station::Actor* actor = station::aimed_at(page.world);
    if (actor != nullptr && actor->faction == station::Faction::living) {
        page.beads({}, 16, 1, ui::jade.faded(cover));
    } else if (fitted) {
        page.graphics.canvas.stretch(page.graphics.atlas["station/reticle"].still(),
                                     Rect::around({}, Vec2{radius, radius} * 0.3F),
                                     {(actor != nullptr ? name_red : rgb(0xFFA838)).faded(cover * 0.9F)});
    } else {
        page.hairline({}, actor != nullptr ? Vec2{6, 6} : Vec2{2.4F, 2.4F}, ui::blood.faded(cover));
    }
}

}  // namespace

float scope_cover(const station::World& world) {
    return station::figures(world).zoom < scope_zoom ? 0 : saturate((world.player.combat.aim - 0.7F) / 0.2F);
}

void draw_scope(const Page& page) {
    const float cover = scope_cover(page.world);
    if (cover == 0) {
        return;
    }
    gfx::Canvas& canvas = page.graphics.canvas;
    const float radius = std::min(page.screen.size.x, page.screen.size.y) * mix(0.4F, 0.5F, cover);
    const Colour black{0, 0, 0, cover};
    canvas.stretch(page.graphics.atlas["station/scope"].still(), Rect::around({}, {radius * 2, radius * 2}),
                   {Colour{}.faded(cover)});
    const float far = length(page.screen.size);
    for (const Vec2 way : compass) {
        canvas.fill(Rect::around(way * (radius + far / 2), extent(way, far, way.x == 0 ? radius * 2 : far)), black);
    }
    draw_reticle(page, radius, cover);
}

void Sights::follow(const station::World& world) {
    const Time now = world.real_now();
    std::erase_if(wounds_, [now](const Wound& wound) { return to_seconds(now - wound.at) > wound_seconds; });
    for (const station::Event& event : world.events) {
        if (const auto* hit = std::get_if<station::ActorHurt>(&event); hit != nullptr && hit->source == Id::player) {
            mark_.strike(HitMark::of(*hit), now);
        } else if (const auto* death = std::get_if<station::ActorDied>(&event);
                   death != nullptr && death->source == Id::player && death->who.breed != no_index) {
            mark_.strike(world.breed(death->who.breed).elite() ? HitMark::Kind::named_kill : HitMark::Kind::kill, now);
        } else if (const auto* wound = std::get_if<station::PlayerHurt>(&event)) {
            std::erase_if(wounds_, [&](const Wound& other) { return other.by.id == wound->by.id; });
            wounds_.push_back({wound->by, now});
        } else if (std::holds_alternative<station::Refused>(event)) {
            refused_at_ = now;
        } else if (const auto* dressed = std::get_if<station::Dressed>(&event)) {
            undressed_at_ = dressed->stage == station::Dressed::Stage::refused ? now : -never;
        }
    }
}

void Sights::draw_mark(const Page& page) const {
    struct Face {
        const char* sprite;
        Colour colour;
        float scale;
    };
    constexpr std::array faces{Face{"station/hit", ui::bone, 1}, Face{"station/hit_armour", armour_blue, 1},
                               Face{"station/hit_head", ui::gold, 1}, Face{"station/kill", ui::blood, 0.8F},
                               Face{"station/kill", ui::blood, 1.35F}};
    const Face& face = faces.at(static_cast<std::size_t>(mark_.kind));
    const float progress = page.age(mark_.at) / to_seconds(mark_.lasts());
    const float opacity = saturate((1 - progress) * 2);
    const float scale = face.scale * mix(1.3F, 1, page.tweened(progress, 0.8F));
    page.graphics.draw(face.sprite, {{}, scale}, {face.colour.faded(opacity)});
    if (mark_.kind == HitMark::Kind::named_kill) {
        page.graphics.draw("ui/named", {{0, -62 * scale}, scale}, {ui::gold.faded(opacity)});
    }
}

/// Each stays pointed at where the blow came from as she turns.
void Sights::draw_wounds(const Page& page) const {
    for (const Wound& wound : wounds_) {
        const Vec2 way = page.bearing(wound.by.at);
        const float left = 1 - page.age(wound.at) / wound_seconds;
        page.graphics.draw("station/wound", {way * (215 + 30 * square(square(left))), 1, std::atan2(way.y, way.x)},
                           {rgb(0xE0241C).faded(saturate(left * 2) * 0.9F)});
    }
}

void Sights::draw_dressing(const Page& page) const {
    const station::Player& player = page.world.player;
    if (player.dressing.going) {
        page.beads({}, 48, page.scene.progress(player.dressing.spell, page.world.clocks.player), ui::jade);
        page.fit(item_icon(player.dressing.with), Rect::around({}, {54, 54}), Colour{}.faded(0.9F));
        page.write(page.phrases["station.hud.dressing"], {0, -84}, figure(body_text, Align::centre));
    } else if (const float shown = page.fade(undressed_at_, 1.8F); shown > 0) {
        const bool hurt = player.health.points < player.health.most;
        page.write(page.phrases[hurt ? "station.hud.no_dressing" : "station.hitches.unhurt"], {0, -84},
                   figure(body_text, Align::centre, ui::ash.faded(shown)));
    }
}

void Sights::draw(const Page& page) const {
    draw_wounds(page);
    draw_crosshair(page);
    draw_mark(page);
    draw_prompt(page, refused_at_);
    draw_dressing(page);
}

}  // namespace gwimun::view::indoors
