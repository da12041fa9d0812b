#include "app/screens/report.hpp"

#include "field/parade.hpp"

namespace gwimun::app {
namespace {

using field::Outcome;

/// A Parade is never won, so it is measured against the best.
void weigh_parade(const Context& context, const field::World& world, std::string& verdict, std::string& detail) {
    const bool new_best = context.record.at_stake && world.now() / one_second > context.record.to_beat;
    verdict = context.say(new_best ? "parade.new_best" : "parade.over");
    if (world.over() && field::grasp_closed(world) == 1) {
        detail = context.say("parade.grasped");
    }
    if (const ParadeRecord& best = context.profile.parade; best.seconds > 0 && !new_best) {
        detail =
            context.phrases().fill("parade.beside_best", {{"cause", detail},
                                                          {"time", ui::clock_text(static_cast<float>(best.seconds))},
                                                          {"kills", ui::grouped(best.kills)},
                                                          {"host", ui::grouped(best.host)}});
    }
}

}  // namespace

Report::Report(Context& context, const field::World& world)
    : context_(context),
      world_(world),
      page_(context, static_cast<ReportPage::Tone>(world.tally.outcome),
            {{world.tally.outcome == Outcome::cleared ? "menu.play_again" : "menu.retry",
              world.config.parade ? Next::parade : Next::field}}) {
    if (world.tally.outcome == Outcome::died) {
        const Index killer = world.tally.last_hurt_by;
        page_.advise(world.breed(killer).elite() ? advice_against(context, killer) : context.say("advice.horde"));
    }
}

void Report::draw_weapons() const {
    gfx::Graphics& graphics = context_.graphics;
    std::vector<field::WeaponSlot> weapons = world_.build.weapons;
    std::ranges::stable_sort(weapons, std::greater{}, &field::WeaponSlot::damage_dealt);
    const auto most = static_cast<float>(std::max<std::int64_t>(1, weapons.front().damage_dealt));
    const float row_height = page_.draw_ledger(world_.rules.growth.weapon_slots, 312, "report.per_second");
    for (float y = ReportPage::ledger_top; const field::WeaponSlot& slot : weapons) {
        const content::WeaponDef& def = world_.content.arsenal.weapons[slot.weapon];
        const auto damage = static_cast<double>(slot.damage_dealt);
        const double held = std::max(1.0, exact_seconds(world_.now() - slot.gained_at));
        const std::string& id = world_.content.arsenal.form(slot.weapon, slot.level).id;
        graphics.draw("icon/" + id, {{464, y}, row_height / 160});
        graphics.text.draw(context_.say("items." + id), {504, y}, lettering(27, ui::ink, gfx::Align::left, 220));
        ui::pips(graphics, {770, y}, slot.level, static_cast<int>(def.levels.size()), ui::cinnabar,
                 ui::ink.faded(0.3F));
        page_.draw_damage(y, damage, static_cast<float>(damage) / most, page_.counted(damage / held));
        y += row_height;
    }
    for (float x = 464; const field::CharmSlot& slot : world_.build.charms) {
        const content::CharmDef& def = world_.content.arsenal.charms[slot.charm];
        graphics.draw("icon/" + def.id, {{x, 816}, 0.32F});
        ui::pips(graphics, {x, 850}, slot.level, static_cast<int>(def.levels.size()), ui::cinnabar, ui::ink.faded(0.3F),
                 0.7F);
        x += 72;
    }
}

void Report::draw() const {
    const std::string key =
        std::array{"report.left", "report.cleared", "report.died"}.at(static_cast<std::size_t>(world_.tally.outcome));
    const std::string& killer = context_.say("monsters." + world_.breed(world_.tally.last_hurt_by).name());
    std::array<ReportPage::Total, 4> totals{{{"report.time", ui::clock_text(to_seconds(world_.now()) * page_.count())},
                                             {"report.level", page_.counted(world_.build.level)},
                                             {"report.kills", page_.counted(world_.tally.kills)},
                                             {"report.named", page_.counted(world_.tally.named_kills)}}};
    std::string verdict = context_.say(key);
    std::string detail = context_.phrases().fill(key + "_detail", {{"name", killer}});
    if (world_.config.parade) {
        weigh_parade(context_, world_, verdict, detail);
        totals.back() = {"parade.largest_host", page_.counted(world_.parade.largest_host)};
    }
    page_.draw(verdict, detail, totals, world_.config.seed);
    draw_weapons();
}

}  // namespace gwimun::app
