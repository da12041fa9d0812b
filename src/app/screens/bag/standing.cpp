#include "app/screens/bag/standing.hpp"

#include <algorithm>
#include <array>

#include "app/screens/bag/painter.hpp"
#include "station/equipment.hpp"
#include "station/remedies.hpp"

namespace gwimun::app::bag {

void draw_standing(const Desk& desk, const Rect& area, station::Slot in_focus, bool worn) {
    const station::World& world = desk.world;
    const station::Player& player = world.player;
    // It compares even when the order would be refused, as for a plate with no vest yet.
    station::Inventory changed = player.inventory;
    if (!in_focus.empty() && is_worn(in_focus.item)) {
        changed.worn.at(slot(wear_of(in_focus.item))) = worn ? station::Slot{} : in_focus;
    }
    const int heals = !in_focus.empty() && is_dressing(in_focus.item) ? station::heals(world, in_focus.item) : 0;
    const station::Standing before = station::standing(world.rules, player.inventory);
    const station::Standing after = station::standing(world.rules, changed);

    using Unit = Change::Unit;
    const Painter paint(desk);
    Rect row{area.corner, {area.size.x, area.size.y / 11}};
    const auto compare = [&](const std::string& label, Unit unit, bool more_is_better, auto figure) {
        paint.change(
            {label, static_cast<float>(figure(before)), static_cast<float>(figure(after)), unit, more_is_better}, row);
        row = row.moved({0, row.size.y});
    };
    using Standing = const station::Standing&;
    paint.change({desk.say("health"), static_cast<float>(player.health.points),
                  static_cast<float>(std::min(player.health.most, player.health.points + heals))},
                 row);
    row = row.moved({0, row.size.y});
    compare(desk.say("attack"), Unit::bonus, true, [](Standing with) { return with.attack; });
    compare(desk.say("defence"), Unit::none, true, [](Standing with) { return with.defence; });
    compare(desk.say("damage_taken"), Unit::percent, false,
            [](Standing with) { return combat::damage_through(100, 0, with.defence); });
    compare(desk.say("warp_cooldown"), Unit::seconds, false,
            [](Standing with) { return to_seconds(with.warp_cooldown); });
    compare(desk.say("step_noise"), Unit::metres, false,
            [&](Standing with) { return world.rules.senses.walk_noise * with.step_noise; });

    const Gun gun = player.combat.gun;
    paint.subheading(desk.context.phrases().fill("bag.shots_to_kill", {{"gun", desk.name(item_of(gun))}}),
                     row.centre() + Vec2{0, row.size.y * 0.2F}, area.size.x);
    row = row.moved({0, row.size.y * 1.4F});
    const content::Bestiary& bestiary = world.content.bestiary;
    const std::array victims{std::pair{"low", content::Bestiary::ordinary(0, content::Rank::low)},
                             std::pair{"medium", content::Bestiary::ordinary(0, content::Rank::medium)},
                             std::pair{"high", content::Bestiary::ordinary(0, content::Rank::high)},
                             std::pair{"tiger", bestiary.boss_breed()}};
    for (const auto& victim : victims) {
        compare(desk.say(std::string("victims.") + victim.first), Unit::none, false, [&](Standing with) {
            return station::shots_to_kill(world, gun, player.combat.fitted.at(slot(gun)), with.attack, victim.second);
        });
    }
}

}  // namespace gwimun::app::bag
