#include "app/screens/station_report.hpp"

#include <numeric>

namespace gwimun::app {
namespace {

using station::Outcome;

std::vector<ReportPage::Exit> exits(Outcome outcome, bool has_checkpoint) {
    if (outcome == Outcome::cleared) {
        return {{"menu.play_again", Next::station_again}};
    }
    if (has_checkpoint) {
        return {{"menu.checkpoint", Next::checkpoint}, {"menu.start_over", Next::station_again}};
    }
    return {{"menu.retry", Next::station_again}};
}

double percent(std::int64_t part, std::int64_t whole) {
    return 100.0 * static_cast<double>(part) / static_cast<double>(std::max<std::int64_t>(whole, 1));
}

}  // namespace

StationReport::StationReport(Context& context, const station::World& world, bool has_checkpoint)
    : context_(context),
      world_(world),
      page_(context, static_cast<ReportPage::Tone>(world.tally.outcome), exits(world.tally.outcome, has_checkpoint)) {
    if (world.tally.outcome == Outcome::died && world.tally.killed_by != no_index) {
        page_.advise(advice_against(context, world.tally.killed_by));
    }
}

std::string StationReport::detail() const {
    const station::Tally& tally = world_.tally;
    if (tally.outcome != Outcome::died) {
        return context_.say(tally.outcome == Outcome::cleared ? "report.escaped_detail" : "report.off_duty_detail");
    }
    if (tally.killed_by == no_index) {
        return context_.say(tally.killed_with == station::Weapon::gas ? "report.own_gas" : "report.own_grenade");
    }
    if (tally.killed_by == world_.content.bestiary.toad_breed()) {
        return context_.say("report.toad_blast");
    }
    return context_.phrases().fill("report.died_detail",
                                   {{"name", context_.say("monsters." + world_.breed(tally.killed_by).name())}});
}

void StationReport::draw_weapons() const {
    gfx::Graphics& graphics = context_.graphics;
    const auto& damage = world_.tally.damage;
    std::vector<std::size_t> used;
    for (std::size_t weapon = 0; weapon < damage.size(); ++weapon) {
        if (damage.at(weapon) > 0 ||
            (weapon < content::gun_count && world_.player.inventory.owns(content::all_guns.at(weapon)))) {
            used.push_back(weapon);
        }
    }
    std::ranges::stable_sort(used, std::greater{}, [&](std::size_t weapon) { return damage.at(weapon); });
    const std::int64_t total = std::accumulate(damage.begin(), damage.end(), std::int64_t{0});
    const float row_height = page_.draw_ledger(std::max(used.size(), content::gun_count + 2), 322, "report.share");
    for (float y = ReportPage::ledger_top; const std::size_t weapon : used) {
        const std::string name = station::weapon_names.at(weapon);
        const bool gun = weapon < content::gun_count;
        const bool talisman = weapon == static_cast<std::size_t>(station::Weapon::talisman);
        const std::string other_sprite = talisman ? "icon/talisman" : "station/" + name;
        const gfx::Frame& picture = graphics.atlas[gun ? "station/gun_" + name : other_sprite].still();
        const Vec2 size = picture.bounds.size;
        graphics.canvas.stretch(picture,
                                Rect::around({494, y}, size * std::min(108 / size.x, (row_height - 6) / size.y)),
                                {talisman ? Colour{} : ui::ink});
        graphics.text.draw(context_.say((gun ? "station.items." : "report.") + name), {566, y},
                           lettering(27, ui::ink, gfx::Align::left, 240));
        page_.draw_damage(y, static_cast<double>(damage.at(weapon)),
                          static_cast<float>(percent(damage.at(weapon), damage.at(used.front())) / 100),
                          page_.counted(percent(damage.at(weapon), total)) + "%");
        y += row_height;
    }
}

void StationReport::draw() const {
    const station::Tally& tally = world_.tally;
    std::array<ReportPage::Total, 4> totals{
        {{"report.time", ui::clock_text(to_seconds(world_.now()) * page_.count())},
         {"report.kills", page_.counted(tally.kills)},
         {"report.accuracy", tally.shots > 0 ? page_.counted(percent(tally.hits, tally.shots)) + "%" : "-"},
         {"report.headshots", page_.counted(tally.headshots)}}};
    if (world_.config.endless) {
        const std::int64_t score = world_.endless.score;
        const std::int64_t best = std::max(context_.record.to_beat, context_.record.at_stake ? score : 0);
        totals[2] = {"report.score", page_.counted(static_cast<double>(score))};
        totals[3] = {"report.best", best > 0 ? ui::grouped(best) : "-"};
    }
    constexpr std::array verdicts{"report.off_duty", "report.escaped", "report.fell"};
    page_.draw(context_.say(verdicts.at(static_cast<std::size_t>(tally.outcome))), detail(), totals,
               world_.config.seed);
    draw_weapons();
    const std::string difficulty = content::difficulty_names.at(static_cast<std::size_t>(world_.config.difficulty));
    context_.graphics.text.draw(context_.say("difficulties." + difficulty), {1480, 826},
                                lettering(24, ui::faint_ink, gfx::Align::right));
    if (world_.config.endless) {
        draw_record();
    } else if (!combat::is_practice(world_.config.practice)) {
        draw_missions();
    }
}

void StationReport::draw_record() const {
    gfx::Graphics& graphics = context_.graphics;
    graphics.text.draw(context_.phrases().fill("endless.round", {{"number", std::to_string(world_.endless.round + 1)}}),
                       {440, 826}, lettering(24, ui::ink, gfx::Align::left));
    if (!context_.record.at_stake) {
        graphics.text.draw(context_.say("report.no_record"), {960, 826},
                           lettering(24, ui::faint_ink, gfx::Align::centre));
    } else if (world_.endless.score > context_.record.to_beat) {
        const Rect mark = Rect::around({960, 834}, {230, 48});
        ui::brush_stroke(graphics, mark, ui::pine, page_.count());
        graphics.text.draw(context_.say("report.new_record"), mark.centre(),
                           lettering(32, ui::bone.faded(page_.count()), gfx::Align::centre, 210));
    }
}

void StationReport::draw_missions() const {
    gfx::Graphics& graphics = context_.graphics;
    graphics.text.draw(context_.say("report.missions"), {440, 826},
                       lettering(24, ui::faint_ink, gfx::Align::left, 120));
    ui::pips(graphics, {630, 826}, world_.missions.finished, station::mission_count, ui::cinnabar, ui::ink.faded(0.3F),
             1.3F);
    if (world_.missions.finished < station::mission_count) {
        graphics.text.draw(context_.say("station.missions." + std::to_string(world_.missions.finished + 1)), {720, 826},
                           lettering(24, ui::ink, gfx::Align::left));
    }
}

}  // namespace gwimun::app
