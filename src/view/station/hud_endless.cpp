#include "view/station/hud_endless.hpp"

#include <cmath>

#include "station/crates.hpp"
#include "station/endless.hpp"
#include "ui/widgets.hpp"

namespace gwimun::view::indoors {
namespace {

using gfx::Align;

constexpr float banner_seconds = 6;
constexpr float news_seconds = 5;
constexpr Time tiger_looms = 30 * one_second;

struct Line {
    std::string sprite;
    Colour tint;
    std::string text;
    Colour colour = ui::bone;
};

std::string modifier_key(const station::World& world) {
    return std::string("endless.modifiers.") +
           station::modifier_names.at(static_cast<std::size_t>(world.endless.modifier));
}

std::string round_text(const Page& page) {
    const station::Endless& endless = page.world.endless;
    const std::string round = page.phrases.fill("endless.round", {{"number", std::to_string(endless.round + 1)}});
    return endless.round == 0 ? round : round + " · " + page.phrases[modifier_key(page.world)];
}

/// As in "B1 Garage".
std::string place_name(const Page& page, Vec3 at) {
    const content::Building& building = page.world.building;
    const long floor = std::lround(at.y / content::storey);
    const Index room = building.room_at(raised(at, 0.5F));
    const std::string name(room == no_index ? "" : page.optional_text("station.rooms." + building.rooms[room].id));
    return page.phrases.fill(floor < 0 ? "endless.below" : "endless.above",
                             {{"floor", std::to_string(floor < 0 ? -floor : floor + 1)}, {"room", name}});
}

std::vector<Line> lines(const Page& page) {
    const station::World& world = page.world;
    const Time left = station::next_round_at(world) - world.now();
    std::vector<Line> list{{"ui/named", ui::blood,
                            page.phrases.fill(world.endless.round > 0 ? "endless.round_in" : "endless.tiger_in",
                                              {{"time", ui::clock_text(std::ceil(to_seconds(left)))}}),
                            left < tiger_looms ? name_red : ui::bone}};
    if (const long percent = std::lround((station::fury(world) - 1) * 100); percent > 0) {
        list.push_back({"station/kill", ui::blood,
                        page.phrases.fill("endless.fury", {{"percent", std::to_string(percent)}}), name_red});
    }
    if (const std::vector<station::Ware> wares = station::wares(world); !wares.empty()) {
        const station::Ware& ware = wares.front();
        const int embers = world.player.inventory.embers;
        const bool door = ware.target.kind == station::Target::Kind::door;
        const std::string other = door ? "endless.cell" : "endless.locker";
        const std::string& name = page.phrases[ware.gun ? std::string("station.items.") + name_of(*ware.gun) : other];
        list.push_back({"item/embers", Colour{},
                        name + "  " + std::to_string(std::min(embers, ware.price)) + "/" + std::to_string(ware.price) +
                            (embers >= ware.price ? " · " + place_name(page, raised(ware.at, -0.9F)) : ""),
                        embers >= ware.price ? ui::gold : ui::bone});
    }
    if (const station::Crate* crate = station::next_crate(world)) {
        list.push_back({"station/waypoint", ui::jade,
                        page.phrases.fill("endless.crate", {{"place", place_name(page, crate->at)}})});
    }
    return list;
}

void draw_banner(const Page& page, float age, float seconds, std::string_view title, std::string_view detail,
                 Colour ink) {
    const float shown = saturate(std::min(age / 0.15F, (seconds - age) / 0.5F));
    const float drawn = page.tweened(age);
    const Vec2 at{0, page.safe.corner.y + 262};  // Under the warning of the named and the Tiger.
    draw_inked(page.graphics, title, at, figure(40, Align::centre, ui::bone.faded(shown)), ink, drawn);
    draw_inked(page.graphics, detail, at + Vec2{0, 58}, figure(body_text, Align::centre, ui::gold.faded(shown)),
               ui::night, drawn);
}

void draw_news(const Page& page) {
    const station::World& world = page.world;
    const float round_age = page.scene.since(station::next_round_at(world) - world.rules.endless->round);
    if (world.endless.round > 0 && round_age < banner_seconds) {
        draw_banner(page, round_age, banner_seconds, round_text(page), page.phrases[modifier_key(world) + "_line"],
                    dire_ink);
        return;
    }
    for (const station::Crate& crate : world.endless.crates) {
        if (const float age = page.scene.since(crate.landed_at); age < news_seconds) {
            draw_banner(page, age, news_seconds, page.phrases["endless.crate_landed"], place_name(page, crate.at),
                        ui::pine);
            return;
        }
    }
}

}  // namespace

void draw_endless_hud(const Page& page, std::int64_t best_score) {
    constexpr float row_height = 36;
    const std::vector<Line> list = lines(page);
    const std::int64_t score = page.world.endless.score;
    Vec2 at = page.safe.corner + Vec2{0, 16};
    page.shade({page.safe.corner, {380, 96 + row_height * static_cast<float>(list.size())}}, 1);
    page.write(round_text(page), at, figure(29, Align::left, ui::gold));
    ui::rule(page.graphics, at + Vec2{160, 25}, 330, ui::gold.faded(0.5F));
    at.y += 56;
    const bool ahead = best_score > 0 && score > best_score;
    const float width = page.write(page.phrases.fill("endless.score", {{"score", ui::grouped(score)}}), at,
                                   figure(34, Align::left, ahead ? ui::gold : ui::bone));
    if (best_score > 0) {
        page.write(page.phrases.fill("endless.best", {{"score", ui::grouped(best_score)}}),
                   at + Vec2{std::max(190.0F, width + 20), 4}, figure(24, Align::left, ui::ash));
    }
    at.y += 6;
    for (const Line& line : list) {
        at.y += row_height;
        page.fit(line.sprite, Rect::around(at + Vec2{15, 0}, {32, 32}), line.tint);
        page.write(line.text, at + Vec2{40, 0}, figure(body_text, Align::left, line.colour));
    }
    draw_news(page);
}

}  // namespace gwimun::view::indoors
