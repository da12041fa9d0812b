#include "view/station/hud_objectives.hpp"

#include "ui/widgets.hpp"

namespace gwimun::view::indoors {
namespace {

using gfx::Align;
using station::Objective;

constexpr Time finished_list_stays = 2 * one_second;
constexpr Time search_interval = one_second / 4;
constexpr float bright_seconds = 7;
constexpr float row_height = 38;

std::string goal_text(const Page& page, const station::Goal& goal) {
    const char* name = station::objective_names.at(static_cast<std::size_t>(goal.objective));
    const std::string& text = page.phrases[std::string("station.objectives.") + name];
    if (goal.objective != Objective::hold_out) {
        return goal.needed > 1 ? text + "  " + std::to_string(goal.count) + "/" + std::to_string(goal.needed) : text;
    }
    const bool running = page.world.missions.power_at != never && !goal.done();
    return running ? text + "  " + ui::clock_text(static_cast<float>(goal.needed - goal.count)) : text;
}

/// Jotted on a slip of paper, and kept until the armoury is open.
void draw_code(const Page& page, Vec2 at) {
    const station::Missions& missions = page.world.missions;
    if (!missions.code_read || missions.has(Objective::armoury)) {
        return;
    }
    at.x += page.write(page.phrases["station.hud.code"], at, figure(body_text, Align::left, ui::ash)) + 80;
    page.graphics.canvas.nine_slice(page.graphics.atlas["ui/paper"], Rect::around(at, {136, 52}), {}, 0.2F);
    page.write(std::to_string(10000 + missions.code).substr(1), at,
               {.size = 32, .colour = ui::cinnabar, .align = Align::centre, .heavy = true, .tracking = 4});
}

}  // namespace

void Objectives::follow(const station::World& world) {
    const Time now = world.real_now();
    for (const station::Event& event : world.events) {
        if (const auto* done = std::get_if<station::ObjectiveDone>(&event)) {
            done_at_.at(static_cast<std::size_t>(done->objective)) = now;
            changed_at_ = now;
        } else if (std::holds_alternative<station::MissionDone>(event)) {
            finished_at_ = now;
        }
    }
    // A finished list stays a moment, so that its last tick is seen.
    if (mission_ != world.missions.finished && now - finished_at_ >= finished_list_stays) {
        mission_ = world.missions.finished;
        goals_ = station::goals(world);
        changed_at_ = now;
    }
    for (station::Goal& goal : goals_) {
        const int before = std::exchange(goal, station::goal(world, goal.objective)).count;
        if (goal.count != before) {
            changed_at_ = now;
        }
    }
}

void Objectives::draw_goal(const Page& page, const station::Goal& goal, Vec2 at, float light) const {
    const float age = page.age(done_at_.at(static_cast<std::size_t>(goal.objective)));
    const Colour settled = mix(ui::gold, ui::ash * 0.9F, saturate(age - 1.5F));
    const Colour colour = (goal.done() ? settled : ui::bone) * light;
    page.graphics.draw("station/checkbox", {at + Vec2{14, 0}}, {colour});
    page.write(goal_text(page, goal), at + Vec2{40, 0}, figure(body_text, Align::left, colour));
    if (goal.done()) {
        const float stamp = page.tweened(age, 0.625F);
        page.graphics.draw("station/tick", {at + Vec2{17, -3}, mix(2, 0.9F, stamp)}, {name_red.faded(stamp)});
    }
}

/// Out of the middle of the view, it waits on an oval around the crosshair and points the way to turn.
void Objectives::draw_waypoint(const Page& page) {
    if (const Time now = page.world.real_now(); now - searched_at_ >= search_interval) {
        waypoint_ = station::waypoint(page.world);
        searched_at_ = now;
    }
    if (!waypoint_) {
        return;
    }
    const Vec2 oval{page.safe.size.x / 2 - 200, page.safe.size.y / 2 - 200};
    const float metres = distance(*waypoint_, page.scene.eye().position());
    const float shown = 0.8F * (1 - page.world.player.combat.aim) * saturate(metres - 1);
    const std::optional<Vec2> seen = page.place(*waypoint_);
    const Vec2 toward = seen.value_or(page.bearing(*waypoint_));
    const float reach = length(Vec2{toward.x / oval.x, toward.y / oval.y});
    const std::string how_far =
        page.phrases.fill("station.hud.metres", {{"value", std::to_string(std::lround(metres))}});
    if (!seen || reach > 1) {
        const Vec2 at = toward / reach;
        page.graphics.draw("station/waypoint", {at, 1.25F, std::atan2(-toward.x, toward.y)}, {ui::gold.faded(shown)});
        page.write(how_far, at * (1 - 58 / length(at)), figure(24, Align::centre, ui::gold.faded(shown)));
        return;
    }
    // It stands back when it is under the crosshair.
    const Colour colour = ui::gold.faded(shown * mix(0.55F, 1, saturate(length(toward) / 140)));
    page.graphics.draw("station/waypoint", {toward - Vec2{0, 34}, 1}, {colour});
    page.write(how_far, toward - Vec2{0, 72}, figure(24, Align::centre, colour));
}

void Objectives::draw(const Page& page) {
    if (page.scene.preferences.waypoint) {
        draw_waypoint(page);
    }
    if (goals_.empty()) {
        return;
    }
    const float light = mix(0.85F, 1, saturate(bright_seconds - page.age(changed_at_)));
    Vec2 at = page.safe.corner + Vec2{0, 16};
    page.shade({page.safe.corner, {380, 50 + row_height * static_cast<float>(goals_.size())}}, 1);
    page.write(page.phrases["station.missions." + std::to_string(std::min(mission_ + 1, station::mission_count))], at,
               figure(29, Align::left, ui::gold * light));
    ui::rule(page.graphics, at + Vec2{160, 25}, 330, ui::gold.faded(0.5F));
    at.y += 14;
    for (const station::Goal& goal : goals_) {
        at.y += row_height;
        draw_goal(page, goal, at, light);
    }
    draw_code(page, at + Vec2{0, 50});
}

}  // namespace gwimun::view::indoors
