#include "app/screens/report.hpp"

namespace gwimun::app {
namespace {

using field::Outcome;
using gfx::Align;

constexpr Rect panel = Rect::around({960, 545}, {1240, 920});
constexpr float deaf_seconds = 0.35F;  // A last dash must not start the next run.

gfx::TextStyle lettering(float size, Colour colour, Align align, float most_width = 1000) {
    return {.size = size, .colour = colour, .align = align, .heavy = true, .most_width = most_width};
}

std::string counted(double value, float share) { return ui::grouped(std::llround(value * share)); }

}  // namespace

Report::Report(Context& context, const field::World& world) : context_(context), world_(world) {
    count_.start(0, 1);
    context.sound.play(world.tally.outcome == Outcome::cleared ? "victory" : "defeat");
}

Next Report::update(const Frame& frame) {
    age_ += frame.seconds;
    count_.advance(feel::Seconds{frame.seconds});
    if (age_ < deaf_seconds) {
        return Next::stay;
    }
    if (const std::optional<std::size_t> chosen = context_.operate(menu_, frame)) {
        return *chosen == 0 ? Next::run : Next::title;
    }
    return frame.menu.back ? Next::title : Next::stay;
}

void Report::draw_verdict() const {
    gfx::Graphics& graphics = context_.graphics;
    const Outcome outcome = world_.tally.outcome;
    const std::string key =
        std::array{"report.left", "report.cleared", "report.died"}.at(static_cast<std::size_t>(outcome));
    const std::string& killer = context_.say("monsters." + world_.breed(world_.tally.last_hurt_by).sprite);
    ui::heading(graphics, context_.say(key), {960, 186}, outcome == Outcome::died ? ui::cinnabar : ui::ink);
    graphics.text.draw(context_.phrases().fill(key + "_detail", {{"name", killer}}), {960, 250},
                       lettering(27, ui::faint_ink, Align::centre));
    if (outcome == Outcome::cleared) {
        graphics.draw("ui/seal", {{1452, 872}, mix(2.0F, 0.85F, count_.value()), -0.16F},
                      {Colour{}.faded(square(count_.value()) * 0.9F)});
    }
}

void Report::draw_totals() const {
    gfx::Graphics& graphics = context_.graphics;
    const float share = count_.value();
    const std::array totals{std::pair{"report.time", ui::clock_text(to_seconds(world_.now()) * share)},
                            std::pair{"report.level", counted(world_.build.level, share)},
                            std::pair{"report.kills", counted(world_.tally.kills, share)},
                            std::pair{"report.named", counted(world_.tally.named_kills, share)}};
    ui::rule(graphics, {960, 288}, 1080, ui::cinnabar.faded(0.7F));
    for (float x = 570; const auto& [key, figure] : totals) {
        graphics.text.draw(context_.say(key), {x, 322}, lettering(24, ui::faint_ink, Align::centre, 240));
        graphics.text.draw(figure, {x, 370}, lettering(54, ui::ink, Align::centre, 240));
        x += 260;
    }
    ui::rule(graphics, {960, 414}, 1080, ui::cinnabar.faded(0.7F));
}

void Report::draw_weapons() const {
    gfx::Graphics& graphics = context_.graphics;
    std::vector<field::WeaponSlot> weapons = world_.build.weapons;
    std::ranges::stable_sort(weapons, std::greater{}, &field::WeaponSlot::damage_dealt);
    const auto most = static_cast<float>(std::max<std::int64_t>(1, weapons.front().damage_dealt));
    constexpr float damage_column = 1320;
    constexpr float rate_column = 1480;
    graphics.text.draw(context_.say("report.weapon"), {440, 446}, lettering(22, ui::faint_ink, Align::left));
    graphics.text.draw(context_.say("report.damage"), {damage_column, 446}, lettering(22, ui::faint_ink, Align::right));
    graphics.text.draw(context_.say("report.per_second"), {rate_column, 446},
                       lettering(22, ui::faint_ink, Align::right));
    // Every slot has its line, as in a ledger, so that a short run's page does not look unfinished.
    const std::size_t slots = world_.rules.growth.weapon_slots;
    const float row_height = std::min(56.0F, 312 / static_cast<float>(slots));
    for (std::size_t slot = 0; slot < slots; ++slot) {
        ui::rule(graphics, {960, 492 + row_height * (static_cast<float>(slot) + 0.5F)}, 1080,
                 ui::faint_ink.faded(0.25F));
    }
    for (float y = 492; const field::WeaponSlot& slot : weapons) {
        const content::WeaponDef& def = world_.content.arsenal.weapons[slot.weapon];
        const auto damage = static_cast<double>(slot.damage_dealt);
        const double held = std::max(1.0, exact_seconds(world_.now() - slot.gained_at));
        graphics.draw("icon/" + def.id, {{464, y}, row_height / 160});
        graphics.text.draw(context_.say("items." + def.id), {504, y}, lettering(27, ui::ink, Align::left, 220));
        ui::pips(graphics, {770, y}, slot.level, static_cast<int>(def.levels.size()), ui::cinnabar,
                 ui::ink.faded(0.3F));
        const float length = 330 * static_cast<float>(damage) / most * count_.value();
        graphics.canvas.stretch(graphics.atlas["ui/brush"].still(), {{820, y - 17}, {length * 1.15F + 12, 34}},
                                {ui::ink.faded(0.85F)});
        graphics.text.draw(counted(damage, count_.value()), {damage_column, y},
                           lettering(27, ui::ink, Align::right, 125));
        graphics.text.draw(counted(damage / held, count_.value()), {rate_column, y},
                           lettering(27, ui::ink, Align::right, 140));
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
    gfx::Graphics& graphics = context_.graphics;
    ui::dim(graphics, (world_.tally.outcome == Outcome::cleared ? 0.3F : 0.5F) * saturate(age_ / 0.3F));
    ui::paper_panel(graphics, panel);
    draw_verdict();
    draw_totals();
    draw_weapons();
    const std::string& again =
        world_.tally.outcome == Outcome::cleared ? context_.say("menu.play_again") : context_.say("menu.retry");
    menu_.draw(graphics, std::array{again, context_.say("menu.to_title")}, lettering(34, ui::ink, Align::centre));
    graphics.text.draw(context_.phrases().fill("report.seed", {{"seed", std::to_string(world_.config.seed)}}),
                       {960, 1040}, {.size = 22, .colour = ui::ash, .align = Align::centre, .outline = 2});
}

}  // namespace gwimun::app
