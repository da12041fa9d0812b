#include "view/field/parade.hpp"

#include "field/parade.hpp"
#include "ui/widgets.hpp"

namespace gwimun::view {
namespace {

constexpr float map_side = 300;
constexpr float map_cell = 3;

/// Open ground, water, and then the host from a few to a crush.
constexpr std::array map_inks{Colour{0, 0, 0, 0}, rgb(0x1C3850), rgb(0x8C2C48), rgb(0xC83840), rgb(0xF0683C)};

std::vector<std::size_t> survey(const field::World& world, const field::Cells& cells) {
    std::vector<std::size_t> inks(cells.count());
    for (const Vec2 at : world.horde.position) {
        ++inks[cells.index(at)];
    }
    const float packed = square(cells.side / (world.breed(0).stats.radius * 2));
    cells.for_each_in({{}, world.ground.size}, [&](field::Cell cell) {
        std::size_t& ink = inks[cells.index(cell)];
        const float fullness = static_cast<float>(ink) / packed;
        if (ink == 0) {
            ink = world.terrain.surfaces().wet(cells.centre(cell)) ? 1 : 0;
        } else {
            ink = 2 + static_cast<std::size_t>(std::min(2.0F, fullness * 2.4F));
        }
    });
    return inks;
}

void draw_host(const Scene& scene, const Rect& map, float scale) {
    const field::Cells cells = field::Cells::covering({{}, scene.world.ground.size}, map_cell / scale);
    const std::vector<std::size_t> inks = survey(scene.world, cells);
    for (int row = 0; row < cells.rows; ++row) {
        const auto ink_at = [&](int column) { return inks[cells.index(field::Cell{column, row})]; };
        for (int first = 0, end = 1; end <= cells.columns; ++end) {
            if (end == cells.columns || ink_at(end) != ink_at(first)) {
                const Vec2 corner = Vec2{static_cast<float>(first), static_cast<float>(row)} * map_cell;
                scene.graphics.canvas.fill({map.corner + corner, Vec2{static_cast<float>(end - first), 1} * map_cell},
                                           map_inks.at(ink_at(first)));
                first = end;
            }
        }
    }
}

/// Returns where it is.
Rect draw_minimap(const Scene& scene) {
    const field::World& world = scene.world;
    gfx::Canvas& canvas = scene.graphics.canvas;
    const float scale = map_side / std::max(world.ground.size.x, world.ground.size.y);
    const Rect map{gfx::stage.size - world.ground.size * scale - Vec2{30, 30}, world.ground.size * scale};
    const auto place = [&](Vec2 at) { return clamp(map.corner + at * scale, map.corner, map.end()); };
    canvas.nine_slice(scene.graphics.atlas["ui/lacquer"], map.grown(14));
    canvas.fill(map, rgb(0x0C1018));
    draw_host(scene, map, scale);

    const Vec2 from = place(world.view().corner);
    const Vec2 size = place(world.view().end()) - from;
    constexpr float line = 1.6F;
    for (const Rect& edge : {Rect{from, {size.x, line}}, Rect{from + Vec2{0, size.y}, {size.x + line, line}},
                             Rect{from, {line, size.y}}, Rect{from + Vec2{size.x, 0}, {line, size.y}}}) {
        canvas.fill(edge, ui::bone.faded(0.85F));
    }
    for (const field::Elite& elite : world.elites) {
        scene.graphics.draw("ui/named", {place(world.horde.position[*world.horde.find(elite.id)]), 0.34F});
    }
    scene.disc("fx/shadow", place(world.player.position), 11, {ui::night});
    canvas.fill(Rect::around(place(world.player.position), {6, 6}), ui::gold);
    return map;
}

}  // namespace

FullSize::FullSize(const Scene& scene)
    : canvas_(scene.graphics.canvas), before_(canvas_.area()), pulled_back_(scene.world.config.parade) {
    if (pulled_back_) {
        canvas_.look_at({pulled_in(scene, before_.corner), before_.size / scene.world.parade.zoom});
    }
}

FullSize::~FullSize() {
    if (pulled_back_) {
        canvas_.look_at(before_);
    }
}

bool Ration::admits(const field::World& world, const field::Event& event) {
    if (!world.config.parade) {
        return true;
    }
    const auto within_ration = [&](const field::Monster& who, int& count) {
        return world.breed(who.breed).rank >= content::Rank::named || ++count <= each_tick;
    };
    if (const auto* hit = std::get_if<field::MonsterHurt>(&event)) {
        return within_ration(hit->who, hits_);
    }
    if (const auto* death = std::get_if<field::MonsterDied>(&event)) {
        return within_ration(death->who, deaths_);
    }
    const auto* rush = std::get_if<field::Rushed>(&event);
    constexpr float close = 480;
    return rush == nullptr || (within(rush->who.at, world.player.position, close) && within_ration(rush->who, rushes_));
}

void draw_grasp(const Scene& scene) {
    const field::World& world = scene.world;
    const float closed = field::grasp_closed(world);
    if (closed == 0 || world.over()) {
        return;
    }
    const float reach = world.content.parade->grasp.reach;
    const float there = saturate(closed * 8);
    scene.disc("fx/mark_fill", world.parade.spot, reach * closed, {hostile.faded(0.4F * there)});
    scene.disc("fx/mark", world.parade.spot, reach, {mix(hostile, Colour{}, 0.25F).faded(there)}, scene.seconds);
    const FullSize lettering(scene);
    scene.graphics.text.draw(scene.phrases["parade.move"],
                             pulled_in(scene, world.parade.spot + Vec2{0, reach}) + Vec2{0, 34},
                             figure(34, gfx::Align::centre, name_red.faded(there)));
}

void draw_parade_hud(const Scene& scene) {
    const field::World& world = scene.world;
    if (!world.config.parade) {
        return;
    }
    const Rect map = draw_minimap(scene);
    Vec2 at{map.end().x, map.corner.y - 40};
    const auto line = [&](const std::string& text, float size, Colour colour) {
        const gfx::TextStyle style = figure(size, gfx::Align::centre, colour);
        draw_inked(scene.graphics, text, {map.centre().x, at.y}, style, ui::night, 1);
        at.y -= 46;
    };
    line(scene.phrases.fill("parade.host", {{"count", ui::grouped(world.horde.size())}}), 32, ui::bone);
    if (const long percent = std::lround(field::damage_past_caps(world) * 100); percent > 0) {
        line(scene.phrases.fill("parade.past_caps", {{"percent", ui::grouped(percent)}}), 24, ui::jade);
    }
}

}  // namespace gwimun::view
