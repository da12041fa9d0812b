#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "app/screens/bag/floor_plan.hpp"
#include "app/screens/bag/painter.hpp"
#include "content/feel_effects.hpp"
#include "station/missions.hpp"

namespace gwimun::app::bag {
namespace {

using content::OpeningDef;
using content::RoomDef;
using gfx::Align;

constexpr Rect sheet{{110, 164}, {1300, 790}};
constexpr Rect plan_area{{300, 200}, {1070, 720}};
constexpr Rect legend{{1426, 164}, {384, 790}};
constexpr float wall_width = 5;
constexpr float mark_scale = 0.6F;
constexpr float redraft_seconds = 0.25F;

std::string sprite_of(Sign sign) { return std::string("plan/") + sign_names.at(static_cast<std::size_t>(sign)); }

/// Around all floors, so that one lies over another.
Rect extent_of(const content::Building& building) {
    Vec2 low = flat(building.start);
    Vec2 high = low;
    for (const RoomDef& room : building.rooms) {
        low = {std::min(low.x, room.box.low.x), std::min(low.y, room.box.low.z)};
        high = {std::max(high.x, room.box.high.x), std::max(high.y, room.box.high.z)};
    }
    return {low, high - low};
}

class MapPage : public Page {
public:
    explicit MapPage(Desk& desk) : desk_(desk) {
        const auto here = std::ranges::find(plans_, floor_of(world_.player.body.at.y), &FloorPlan::floor);
        floors_.set_focus(static_cast<std::size_t>(here - plans_.begin()));
    }

    void update(const Frame& frame) override {
        seconds_ += frame.seconds;
        if (desk_.live() && seconds_ - drafted_at_ > redraft_seconds) {
            plans_ = floor_plans(world_);
            drafted_at_ = seconds_;
        }
        ui::MenuInput input = frame.menu;
        input.pointer = input.click ? input.pointer : std::nullopt;
        const platform::Button button = frame.controls.button;
        input.down += (button == platform::wheel_down ? 1 : 0) - (button == platform::wheel_up ? 1 : 0);
        if (floors_.update(input, frame.seconds, feel_settings(desk_.context.content)).moved) {
            desk_.context.sound.play("ui_move");
        }
    }

    void draw() const override {
        const Inks inks = paint_.sheet(sheet);
        const FloorPlan& plan = plans_.at(std::min(floors_.focus(), plans_.size() - 1));
        draw_grid(inks);
        for (const FloorPlan::Room& room : plan.rooms) {
            draw_floor(room, inks);
        }
        for (const FloorPlan::Room& room : plan.rooms) {
            draw_walls(plan, room, inks);
        }
        for (const Index opening : plan.openings) {
            draw_opening(world_.building.openings[opening], inks);
        }
        for (const FloorPlan::Room& room : plan.rooms) {
            draw_name(room, inks);
        }
        if (plan.rooms.empty()) {
            paint_.write(desk_.say("unexplored"), plan_area.centre(), 30, inks.faint, Align::centre);
        }
        for (const FloorPlan::Mark& mark : plan.marks) {
            draw_mark(mark);
        }
        draw_floors(inks);
        draw_legend();
    }

    std::vector<ui::Hint> hints() const override {
        if (desk_.context.device == platform::Device::mouse) {
            return {{desk_.say("wheel"), desk_.say("change_floor")}};
        }
        return {desk_.context.hint("choose", "bag.change_floor")};
    }

private:
    Vec2 place(Vec2 metres) const { return plan_area.centre() + (metres - extent_.centre()) * scale_; }
    Rect place(const Box& box) const { return {place(flat(box.low)), box.footprint().size * scale_}; }

    /// Ruled like a surveyor's sheet, with its north and its scale.
    void draw_grid(const Inks& inks) const {
        constexpr int metres = 5;
        const Rect area = plan_area.grown(4);
        const float step = std::max(40.0F, metres * scale_);
        for (int line = 0; step * static_cast<float>(line) <= area.size.x; ++line) {
            const float along = step * static_cast<float>(line);
            paint_.line(area.corner + Vec2{along, 0}, area.corner + Vec2{along, area.size.y}, 1.5F,
                        inks.faint.faded(0.12F));
            if (along <= area.size.y) {
                paint_.line(area.corner + Vec2{0, along}, area.corner + Vec2{area.size.x, along}, 1.5F,
                            inks.faint.faded(0.12F));
            }
        }
        const Vec2 foot{228, 880};
        paint_.write(desk_.say("north"), foot - Vec2{0, 120}, 26, inks.bad, Align::centre);
        paint_.graphics.draw("ui/marker", {foot - Vec2{0, 76}, Vec2{1, 0.6F}, -std::numbers::pi_v<float> / 2},
                             {inks.faint});
        const Vec2 half{metres * scale_ / 2, 0};
        paint_.line(foot - half, foot + half, 4, inks.faint);
        paint_.write(std::to_string(metres) + " m", foot + Vec2{0, 24}, 22, inks.faint, Align::centre);
    }

    void draw_floor(const FloorPlan::Room& known, const Inks& inks) const {
        if (!known.visited) {
            return;
        }
        gfx::Graphics& graphics = paint_.graphics;
        const RoomDef& room = world_.building.rooms[known.index];
        const Rect area = place(room.box);
        graphics.canvas.stretch(graphics.atlas["plan/wash"].still(), area,
                                {(known.has_more ? inks.bad : inks.good).faded(0.24F)});
        for (const content::Furnishing& thing : world_.building.furniture) {
            if (thing.room == known.index && world_.building.props[thing.prop].blocks != content::Blocks::nothing) {
                graphics.canvas.stretch(graphics.atlas["plan/wash"].still(), place(thing.box),
                                        {inks.text.faded(0.16F)});
            }
        }
        if (room.kind == RoomDef::Kind::stairs) {
            constexpr int treads = 16;
            const Vec2 run = room.rise * std::abs(dot(area.size, room.rise));
            const Vec2 half = perpendicular(room.rise) * (std::abs(cross(area.size, room.rise)) / 2);
            for (int tread = 3; tread <= treads - 3; ++tread) {
                const Vec2 at = area.centre() + run * (static_cast<float>(tread) / treads - 0.5F);
                paint_.line(at - half, at + half, 2, inks.text.faded(0.5F));
            }
        }
    }

    /// One side of a room, in metres, broken where the floor's openings lie in it.
    void draw_wall(const FloorPlan& plan, Vec2 from, Vec2 to, Colour colour) const {
        const Vec2 way = unit(to - from);
        std::vector<std::pair<float, float>> gaps{{distance(from, to), distance(from, to)}};
        for (const Index index : plan.openings) {
            const OpeningDef& opening = world_.building.openings[index];
            if (distance_to_segment(flat(opening.at), from, to) < content::half_wall) {
                const float along = dot(flat(opening.at) - from, way);
                gaps.emplace_back(along - opening.width / 2, along + opening.width / 2);
            }
        }
        std::ranges::sort(gaps);
        for (float drawn = 0; const auto& [begins, ends] : gaps) {
            if (begins > drawn) {
                paint_.line(place(from + way * drawn), place(from + way * begins), wall_width, colour);
            }
            drawn = std::max(drawn, ends);
        }
    }

    void draw_dashes(Vec2 from, Vec2 to, float period, float width, Colour colour) const {
        const int dashes = std::max(1, static_cast<int>(distance(from, to) / period));
        const Vec2 step = (to - from) / static_cast<float>(dashes);
        for (int dash = 0; dash < dashes; ++dash) {
            const Vec2 at = from + step * (static_cast<float>(dash) + 0.25F);
            paint_.line(at, at + step / 2, width, colour);
        }
    }

    void draw_walls(const FloorPlan& plan, const FloorPlan::Room& known, const Inks& inks) const {
        const Rect area = world_.building.rooms[known.index].box.footprint();
        const std::array corners{area.corner, Vec2{area.end().x, area.corner.y}, area.end(),
                                 Vec2{area.corner.x, area.end().y}};
        for (std::size_t side = 0; side < corners.size(); ++side) {
            const Vec2 from = corners.at(side);
            const Vec2 to = corners.at((side + 1) % corners.size());
            if (known.visited) {
                draw_wall(plan, from, to, inks.text);
            } else {
                draw_dashes(place(from), place(to), 16, 2, inks.faint.faded(0.7F));
            }
        }
    }

    void draw_opening(const OpeningDef& opening, const Inks& inks) const {
        const Vec2 half = opening.along() * (opening.width / 2 * scale_);
        const Vec2 at = place(flat(opening.at));
        if (opening.moves()) {
            paint_.line(at - half * 0.85F, at + half * 0.85F, 12, ui::ink);
            paint_.line(at - half * 0.8F, at + half * 0.8F, 7, ui::gold);
        } else if (opening.kind == OpeningDef::Kind::window) {
            for (const float side : {-2.5F, 2.5F}) {
                paint_.line(at - half + opening.normal * side, at + half + opening.normal * side, 1.6F, inks.text);
            }
        } else if (!opening.walkable()) {
            draw_dashes(at - half, at + half, 10, 4, inks.text);
        }
    }

    void draw_name(const FloorPlan::Room& known, const Inks& inks) const {
        const RoomDef& room = world_.building.rooms[known.index];
        const Rect area = place(room.box);
        const auto& texts = desk_.context.phrases().by_key;
        const auto name = texts.find("station.rooms." + room.id);
        const bool has_sign = room.kind == RoomDef::Kind::stairs || room.kind == RoomDef::Kind::shaft;
        float width = 0;
        if (!has_sign && !known.visited) {
            paint_.write("?", area.centre(), 26, inks.faint.faded(0.7F), Align::centre);
        } else if (!has_sign && name != texts.end()) {
            width = write_name(name->second, area, inks.text);
        }
        if (known.has_more) {
            const bool beneath = area.size.y > 110;
            const Vec2 offset = beneath ? Vec2{0, 44} : Vec2{std::min(width / 2 + 22, area.size.x / 2 - 16), 0};
            const bool cramped = !beneath && width / 2 + 38 > area.size.x / 2;
            paint_.graphics.draw(sprite_of(Sign::search),
                                 {cramped || has_sign ? area.end() - Vec2{18, 18} : area.centre() + offset, 0.44F});
        }
    }

    /// On two lines if it is too long for one. Returns its width.
    float write_name(std::string_view name, const Rect& area, Colour colour) const {
        constexpr float size = 23;
        const float room = area.size.x - 16;
        const std::size_t space = name.rfind(' ');
        if (space == std::string_view::npos ||
            paint_.graphics.text.measure(name, {.size = size, .heavy = true}) <= room) {
            return paint_.write(name, area.centre(), size, colour, Align::centre, room);
        }
        paint_.write(name.substr(0, space), area.centre() - Vec2{0, 13}, size, colour, Align::centre, room);
        paint_.write(name.substr(space + 1), area.centre() + Vec2{0, 13}, size, colour, Align::centre, room);
        return room;
    }

    void draw_mark(const FloorPlan::Mark& mark) const {
        const float beat =
            mark.sign <= Sign::goal || mark.sign == Sign::crate ? 1.25F + 0.1F * std::sin(seconds_ * 5) : 1;
        const float heading = mark.sign == Sign::you ? world_.player.look.yaw * std::numbers::pi_v<float> / 180 : 0;
        paint_.graphics.draw(sprite_of(mark.sign), {place(mark.at), mark_scale * beat, heading});
    }

    void draw_floors(const Inks& inks) const {
        std::vector<std::string> labels;
        labels.reserve(plans_.size());
        for (const FloorPlan& plan : plans_) {
            labels.push_back(desk_.context.phrases().fill(
                plan.floor < 0 ? "bag.basement" : "bag.storey",
                {{"number", std::to_string(plan.floor < 0 ? -plan.floor : plan.floor + 1)}}));
        }
        floors_.draw(paint_.graphics, labels, {.size = 32, .colour = inks.text, .align = Align::centre, .heavy = true});
        for (std::size_t index = 0; index < plans_.size(); ++index) {
            Vec2 at = floors_.place(index).corner + Vec2{36, 82};
            for (const Sign sign : {Sign::you, Sign::goal, Sign::crate}) {
                if (std::ranges::count(plans_[index].marks, sign, &FloorPlan::Mark::sign) > 0) {
                    paint_.graphics.draw(sprite_of(sign), {at, 0.46F});
                    at.x += 32;
                }
            }
        }
    }

    void draw_legend() const {
        paint_.lacquer(legend, desk_.say("objective"));
        const std::vector<station::Goal> goals = station::goals(world_);
        const auto open =
            std::ranges::find_if(goals, [](const station::Goal& goal) { return !goal.done() && goal.place; });
        const auto shown = open != goals.end() ? open : std::ranges::find(goals, false, &station::Goal::done);
        paint_.write(shown == goals.end()
                         ? desk_.say("survive")
                         : desk_.context.say(std::string("station.objectives.") +
                                             station::objective_names.at(static_cast<std::size_t>(shown->objective))),
                     {legend.centre().x, 266}, 25, ui::bone, Align::centre, 330);
        paint_.subheading(desk_.say("legend"), {legend.centre().x, 330}, 324);
        const std::size_t signs = sign_names.size() - (world_.config.endless ? 0 : 1);
        for (std::size_t index = 0; index < signs; ++index) {
            const Vec2 at{legend.corner.x + 56, 390 + 552 * static_cast<float>(index) / static_cast<float>(signs)};
            paint_.graphics.draw(sprite_of(static_cast<Sign>(index)), {at, 0.56F});
            paint_.write(desk_.say(std::string("marks.") + sign_names.at(index)), at + Vec2{34, 0}, 24, ui::ash,
                         Align::left, 270);
        }
    }

    Desk& desk_;
    const station::World& world_ = desk_.world;
    Painter paint_{desk_};
    Rect extent_ = extent_of(world_.building);
    float scale_ = std::min(plan_area.size.x / extent_.size.x, plan_area.size.y / extent_.size.y);
    std::vector<FloorPlan> plans_ = floor_plans(world_);
    ui::Menu floors_{
        {{160, 230}, {136, 60}}, {0, std::min(124.0F, 680 / static_cast<float>(plans_.size()))}, plans_.size()};
    float seconds_ = 0;
    float drafted_at_ = 0;
};

}  // namespace

std::unique_ptr<Page> make_map_page(Desk& desk) { return std::make_unique<MapPage>(desk); }

}  // namespace gwimun::app::bag
