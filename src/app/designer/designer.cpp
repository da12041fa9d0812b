#include "app/designer/designer.hpp"

#include "app/designer/live_data.hpp"
#include "core/error.hpp"
#include "core/numbers.hpp"
#include "ui/paragraph.hpp"

namespace gwimun::app {
namespace {

using platform::Action;
using Showing = RunScreen::Showing;
using Verb = PanelOrder::Verb;

constexpr float news_seconds = 3;
constexpr float waiting_seconds = 10;
constexpr std::size_t most_lines = 4;

bool is_in_play(const RunScreen& run) {
    return run.showing() == Showing::play || run.showing() == Showing::cards || run.showing() == Showing::pause;
}

/// A pad has no button to spare in play.
bool asks_for_panel(const Frame& frame, const RunScreen& run) {
    return frame.controls.pressed(Action::panel) ||
           (run.showing() == Showing::pause && name_of(frame.controls.button) == "pad_back");
}

/// The number after `prefix`, if the order starts with that.
std::optional<double> figure_of(const std::string& order, const std::string& prefix, int most) {
    if (!order.starts_with(prefix)) {
        return std::nullopt;
    }
    const double figure = parse_decimal(order.substr(prefix.size())).value_or(-1);
    if (figure < 0 || figure > most) {
        throw BadInput("--do " + order + ": must end in a number from 0 to " + std::to_string(most));
    }
    return figure;
}

/// Breed numbers change with the bestiary's shape. A bout against what is gone is no bout.
combat::Bout same_bout(combat::Bout bout, const std::vector<combat::Creature>& before,
                       const std::vector<combat::Creature>& after) {
    for (Index& breed : bout) {
        const auto was = std::ranges::find_if(
            before, [&](const combat::Creature& creature) { return std::ranges::count(creature.breeds, breed) > 0; });
        if (was == before.end()) {
            continue;
        }
        const auto is = std::ranges::find(after, was->id, &combat::Creature::id);
        if (is == after.end()) {
            return combat::no_bout;
        }
        breed = is->at_tier(breed - was->breeds.front());
    }
    return bout;
}

/// Cut between two letters.
std::string shortened(std::string line) {
    std::size_t end = 260;
    if (line.size() <= end) {
        return line;
    }
    while (end > 0 && (static_cast<unsigned char>(line[end]) & 0xC0U) == 0x80U) {
        --end;
    }
    return line.substr(0, end) + "...";
}

struct Plaque {
    std::string heading;
    Colour colour;
    std::span<const std::string> lines;
    float opacity = 1;
};

void draw_plaque(const Context& context, const Plaque& plaque, float middle) {
    gfx::Graphics& graphics = context.graphics;
    constexpr float widest = 1120;
    const gfx::TextStyle heading{
        .size = 27, .colour = plaque.colour.faded(plaque.opacity), .heavy = true, .most_width = widest};
    const gfx::TextStyle plain{.size = 23, .colour = ui::bone.faded(plaque.opacity)};
    std::vector<std::string> lines;
    for (const std::string& line : plaque.lines.first(std::min(most_lines, plaque.lines.size()))) {
        lines.push_back(shortened(line));
    }
    if (const std::size_t rest = plaque.lines.size() - lines.size(); rest > 0) {
        lines.push_back(context.phrases().fill("panel.and_more", {{"count", std::to_string(rest)}}));
    }
    const auto height_of = [&](const std::string& line) {
        return graphics.text.measure(line, plain) > widest ? 66.0F : 34.0F;
    };
    Vec2 size{graphics.text.measure(plaque.heading, heading), 40};
    for (const std::string& line : lines) {
        size = {std::max(size.x, graphics.text.measure(line, plain) + 2), size.y + height_of(line)};
    }
    size.x = std::min(size.x, widest + 2);
    Vec2 pen{middle - size.x / 2, 176};
    graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], {pen - Vec2{34, 16}, size + Vec2{68, 34}},
                               {Colour{}.faded(plaque.opacity)});
    graphics.text.draw(plaque.heading, pen + Vec2{0, 20}, heading);
    pen.y += 40;
    for (const std::string& line : lines) {
        ui::paragraph(graphics, line, {pen, {size.x, height_of(line)}}, plain);
        pen.y += height_of(line);
    }
}

}  // namespace

void Designer::touch() {
    touched_ = true;
    context_.record.at_stake = false;
}

void Designer::reload(float seconds, Screen& screen) {
    news_left_ -= std::min(seconds, 0.1F);  // The reload itself makes a long frame.
    if (live_ == nullptr || !live_->poll(seconds)) {
        return;
    }
    news_left_ = live_->waiting().empty() ? news_seconds : waiting_seconds;
    if (!live_->has_values()) {
        return;
    }
    touch();
    if (const std::unique_ptr<Bench> bench = bench_for(context_, screen)) {
        bench->retune([this] { live_->take(); });
    } else {
        live_->take();
    }
}

bool Designer::between_screens(bool carries_on) {
    open_ = false;
    is_behind_ = carries_on && live_ != nullptr && live_->tuned();
    if (carries_on) {
        return false;
    }
    panel_.shown = {};
    const std::vector<combat::Creature> before = combat::creatures(context_.content.bestiary);
    if (live_ != nullptr && !live_->waiting().empty()) {
        news_left_ = 0;
    }
    const bool replaced = live_ != nullptr && live_->settle();
    context_.practice.bout = same_bout(context_.practice.bout, before, combat::creatures(context_.content.bestiary));
    touched_ = live_ != nullptr && live_->tuned();
    return replaced;
}

void Designer::open(Screen& screen, std::size_t page) {
    const std::unique_ptr<Bench> bench = bench_for(context_, screen);
    if (bench && is_in_play(bench->run())) {
        bench->run().resume();
        panel_.turn_to(page, *bench);
        panel_.flowing = false;
        refusal_.clear();
        open_ = true;
    }
}

void Designer::press(const PanelButton& button, Bench& bench) {
    const PanelOrder& order = button.order;
    refusal_.clear();
    if (order.verb >= Verb::step) {
        touch();
    }
    if (order.verb == Verb::step) {
        panel_.flowing = false;
        const Time before = bench.run().now();
        for (std::int64_t tick = 0; tick < order.what; ++tick) {
            bench.run().step_once();
        }
        refusal_ = bench.run().now() == before && order.what > 0 ? context_.say("panel.cards_first") : "";
    } else if (order.verb < Verb::jump) {
        panel_.set(order);
    } else if (!bench.carry_out(order)) {
        refusal_ = context_.phrases().fill("panel.no_room", {{"name", button.label}});
    }
}

void Designer::obey(Screen& screen, const std::string& order) {
    const std::unique_ptr<Bench> bench = bench_for(context_, screen);
    if (!bench || !is_in_play(bench->run())) {
        throw BadInput("--do " + order + ": the run is over by then; try --invulnerable, or an earlier --at");
    }
    constexpr int longest_jump = 36'000;
    constexpr int most_ticks = 600 * ticks_per_second;
    if (const std::optional<double> ticks = figure_of(order, "step=", most_ticks)) {
        press({{Verb::step, static_cast<std::int64_t>(*ticks)}, "", ""}, *bench);
        return;
    }
    if (const std::optional<double> seconds = figure_of(order, "jump=", longest_jump)) {
        if (combat::is_practice(context_.practice.bout)) {
            throw BadInput("--do " + order + ": a practice bout has no schedule to jump in");
        }
        press({{Verb::jump, from_seconds(*seconds)}, "", ""}, *bench);
        return;
    }
    std::string ids = "jump=SECONDS, step=TICKS";
    for (const PanelButton& button : panel_.all_buttons(*bench)) {
        if (button.id == order && !order.empty()) {
            press(button, *bench);
            return;
        }
        ids += button.id.empty() || button.order.verb == Verb::step ? "" : ", " + button.id;
    }
    throw BadInput("--do: the panel has no order \"" + order + "\"; it has " + ids);
}

bool Designer::update(const Frame& frame, Screen& screen, bool covered) {
    reload(frame.seconds, screen);
    const std::unique_ptr<Bench> bench = bench_for(context_, screen);
    if (bench && std::exchange(is_behind_, false)) {
        bench->retune([] {});
    }
    if (!bench || covered || !is_in_play(bench->run())) {
        open_ = false;
        return false;
    }
    if (!open_) {
        if (asks_for_panel(frame, bench->run())) {
            open(screen, panel_.page());
            context_.sound.play("ui_confirm");
        }
        return open_;
    }
    if (frame.menu.back || frame.controls.pressed(Action::panel) || frame.controls.pressed(Action::pause)) {
        open_ = false;
        context_.sound.play("ui_back");
        return true;
    }
    if (const std::optional<PanelButton> button = panel_.update(frame, *bench)) {
        press(*button, *bench);
    }
    if (panel_.flowing) {
        screen.update({.seconds = frame.seconds});
    }
    return true;
}

void Designer::draw(Screen& screen, bool covered) const {
    const std::unique_ptr<Bench> bench = bench_for(context_, screen);
    if (!bench || covered) {
        return;
    }
    gfx::Graphics& graphics = context_.graphics;
    const Showing showing = bench->run().showing();
    if (showing == Showing::play) {
        bench->draw({graphics, context_.phrases(), panel_.shown});
    }
    if (open_) {
        const std::string& standing = context_.say(touched_ ? "panel.touched" : "panel.untouched");
        panel_.draw(*bench, refusal_.empty() ? standing : refusal_, refusal_.empty() ? ui::faint_ink : ui::cinnabar);
    } else if (showing == Showing::pause && context_.finger == 0) {
        const std::array row{
            ui::Hint{context_.device == platform::Device::pad ? context_.say("buttons.pad_back") : "F1",
                     context_.say("panel.title")}};
        ui::hints(graphics, row, {1720, 1036}, 0.6F);
    }
    if (touched_ && showing == Showing::report) {
        graphics.text.draw(context_.say("panel.touched"), {gfx::stage.centre().x, 22},
                           {.size = 23, .colour = ui::gold, .align = gfx::Align::centre, .outline = 3});
    }
}

void Designer::draw_news() const {
    if (live_ == nullptr) {
        return;
    }
    const float middle = open_ ? 630 : gfx::stage.centre().x;
    const float opacity = saturate(news_left_ * 2);
    if (!live_->mistakes().empty()) {
        draw_plaque(context_, {context_.say("panel.mistake"), ui::blood, live_->mistakes()}, middle);
    } else if (opacity > 0 && !live_->waiting().empty()) {
        draw_plaque(context_, {context_.say("panel.next_run"), ui::gold, live_->waiting(), opacity}, middle);
    } else if (opacity > 0) {
        draw_plaque(context_, {context_.say("panel.reloaded"), ui::jade, {}, opacity}, middle);
    }
}

}  // namespace gwimun::app
