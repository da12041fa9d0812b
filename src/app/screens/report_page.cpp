#include "app/screens/report_page.hpp"
#include "app/screens/bestiary/entry.hpp"
#include "content/feel_effects.hpp"
#include "ui/motion.hpp"
#include "view/readouts.hpp"

namespace gwimun::app {
namespace {

using gfx::Align;

constexpr Rect panel = Rect::around({960, 545}, {1240, 920});
constexpr float deaf_seconds = 0.35F;  // A last dash or shot must not start the next run.
constexpr float damage_column = 1320;
constexpr float last_column = 1480;

ui::Menu lay_out(std::size_t exits) {
    const float step = exits > 2 ? 370 : 430;
    return {Rect::around({955 - step * static_cast<float>(exits - 1) / 2, 912}, {320, 62}), {step, 0}, exits};
}

/// Empty unless the run is a practice bout.
std::string opponents_line(const Context& context) {
    std::string names;
    for (const Index breed : context.practice.bout) {
        if (breed != no_index) {
            names +=
                (names.empty() ? "" : " · ") + context.say("monsters." + context.content.bestiary.breeds[breed].name());
        }
    }
    return names.empty() ? names : context.phrases().fill("bestiary.against", {{"names", names}});
}

}  // namespace

gfx::TextStyle lettering(float size, Colour colour, Align align, float most_width) {
    return {.size = size, .colour = colour, .align = align, .heavy = true, .most_width = most_width};
}

std::string advice_against(const Context& context, Index breed) {
    const std::vector<Entry::Move> moves =
        moves_of(context.content, context.phrases(), context.content.bestiary.breeds[breed]);
    return moves.empty() ? ""
                         : context.phrases().fill("advice.counter",
                                                  {{"move", moves.front().name}, {"counter", moves.front().counter}});
}

ReportPage::ReportPage(Context& context, Tone tone, std::vector<Exit> exits)
    : context_(context), tone_(tone), exits_(std::move(exits)), menu_(lay_out(exits_.size() + 1)) {
    exits_.push_back(combat::is_practice(context.practice.bout) ? Exit{"bestiary.back_to", Next::bestiary}
                                                                : Exit{"menu.to_title", Next::title});
    feel::TweenDef count = ui::lasting(feel_settings(context.content).tween, 1.25F);
    count.delay += count.duration * 0.3F;  // Until the page can be read.
    count_.configure(count);
    count_.start(0, 1);
    context.sound.play(tone == Tone::cleared ? "victory" : "defeat");
}

Next ReportPage::update(const Frame& frame) {
    age_ += frame.seconds;
    count_.advance(feel::Seconds{frame.seconds});
    if (age_ < deaf_seconds) {
        return Next::stay;
    }
    if (const std::optional<std::size_t> chosen = context_.operate(menu_, frame)) {
        return exits_[*chosen].next;
    }
    return frame.menu.back ? exits_.back().next : Next::stay;
}

void ReportPage::draw(std::string_view verdict, std::string_view detail, std::span<const Total> totals,
                      std::uint64_t seed) const {
    gfx::Graphics& graphics = context_.graphics;
    const std::string opponents = opponents_line(context_);
    if (!opponents.empty() && tone_ != Tone::died) {
        verdict = context_.say(tone_ == Tone::cleared ? "bestiary.won" : "bestiary.left");
        detail = opponents;
    }
    ui::dim(graphics,
            (tone_ == Tone::cleared ? 0.3F : 0.5F) * ui::faded_in(feel_settings(context_.content).fade, age_, 0.6F));
    ui::paper_panel(graphics, panel);
    ui::heading(graphics, verdict, {960, 186}, tone_ == Tone::died ? ui::cinnabar : ui::ink);
    graphics.text.draw(detail, {960, 250}, lettering(27, ui::faint_ink, Align::centre));
    if (tone_ == Tone::cleared) {
        graphics.draw("ui/seal", {{1452, 872}, mix(2.0F, 0.85F, count()), -0.16F},
                      {Colour{}.faded(square(count()) * 0.9F)});
    }

    ui::rule(graphics, {960, 288}, 1080, ui::cinnabar.faded(0.7F));
    for (float x = 570; const auto& [key, figure] : totals) {
        graphics.text.draw(context_.say(key), {x, 322}, lettering(24, ui::faint_ink, Align::centre, 240));
        graphics.text.draw(figure, {x, 370}, lettering(54, ui::ink, Align::centre, 240));
        x += 260;
    }
    ui::rule(graphics, {960, 414}, 1080, ui::cinnabar.faded(0.7F));

    std::vector<std::string> labels(exits_.size());
    std::ranges::transform(exits_, labels.begin(), [this](const Exit& way) { return context_.say(way.text_key); });
    menu_.draw(graphics, labels, lettering(34, ui::ink, Align::centre));
    if (!advice_.empty()) {
        view::draw_inked(graphics, advice_, {960, 1044}, lettering(26, ui::gold, Align::centre, 1200), ui::night, 1);
    }
    view::draw_inked(graphics, context_.phrases().fill("report.seed", {{"seed", std::to_string(seed)}}), {1760, 1044},
                     {.size = 24, .colour = ui::bone, .align = Align::centre, .most_width = 230}, ui::night, 1);
}

float ReportPage::draw_ledger(std::size_t lines, float height, std::string_view last_head_key) const {
    gfx::Graphics& graphics = context_.graphics;
    graphics.text.draw(context_.say("report.weapon"), {440, 446}, lettering(22, ui::faint_ink, Align::left));
    graphics.text.draw(context_.say("report.damage"), {damage_column, 446}, lettering(22, ui::faint_ink, Align::right));
    graphics.text.draw(context_.say(last_head_key), {last_column, 446}, lettering(22, ui::faint_ink, Align::right));
    // Every slot has its line, so that a short run's page does not look unfinished.
    const float line_height = std::min(56.0F, height / static_cast<float>(lines));
    for (std::size_t line = 0; line < lines; ++line) {
        ui::rule(graphics, {960, ledger_top + line_height * (static_cast<float>(line) + 0.5F)}, 1080,
                 ui::faint_ink.faded(0.25F));
    }
    return line_height;
}

void ReportPage::draw_damage(float y, double damage, float share, std::string_view last_figure) const {
    gfx::Graphics& graphics = context_.graphics;
    const float length = 330 * share * count();
    graphics.canvas.stretch(graphics.atlas["ui/brush"].still(), {{820, y - 17}, {length * 1.15F + 12, 34}},
                            {ui::ink.faded(0.85F)});
    graphics.text.draw(counted(damage), {damage_column, y}, lettering(27, ui::ink, Align::right, 125));
    graphics.text.draw(last_figure, {last_column, y}, lettering(27, ui::ink, Align::right, 140));
}

}  // namespace gwimun::app
