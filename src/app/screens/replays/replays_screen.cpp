#include "app/screens/replays/replays_screen.hpp"

#include <ctime>

#include "app/screens/replays/wording.hpp"
#include "app/screens/report_page.hpp"
#include "replay/rules_version.hpp"
#include "ui/paragraph.hpp"

namespace gwimun::app {
namespace {

using gfx::Align;
using platform::Action;

constexpr Rect panel = Rect::around({960, 530}, {1560, 900});
constexpr std::size_t most_listed = 8;
constexpr Rect page{{1030, 250}, {630, 620}};  // Of the chosen entry.

std::string date_text(std::int64_t recorded_at) {
    const auto seconds = static_cast<std::time_t>(recorded_at);
    const std::tm* local = recorded_at > 0 ? std::localtime(&seconds) : nullptr;
    std::array<char, 32> text{};
    return {text.data(), local != nullptr ? std::strftime(text.data(), text.size(), "%Y-%m-%d  %H:%M", local) : 0};
}

Colour outcome_colour(const replay::Facts& facts) {
    if (facts.outcome == "cleared") {
        return ui::pine;
    }
    return facts.outcome == "died" ? ui::cinnabar : ui::faint_ink;
}

bool has_our_rules(const replay::Head& head) {
    return head.format <= replay::format_version && head.rules == replay::rules_version;
}

std::string joined(const std::vector<std::string>& names) {
    std::string all;
    for (const std::string& name : names) {
        all += (all.empty() || name.empty() ? "" : " · ") + name;
    }
    return all;
}

}  // namespace

Rect ReplaysScreen::line_place(std::size_t line) { return {{250, 246 + 80 * static_cast<float>(line)}, {680, 76}}; }

ReplaysScreen::ReplaysScreen(Context& context)
    : context_(context), choices_(Rect::around({page.corner.x + 100, 908}, {180, 56}), {212, 0}, 3) {
    if (context.replays == nullptr) {
        return;
    }
    entries_ = context.replays->list();
    const std::filesystem::path file = std::exchange(context.replays->setup.to_watch, {});
    if (file.empty()) {
        return;
    }
    const auto listed = std::ranges::find_if(entries_, [&](const Replays::Entry& entry) {
        std::error_code ignored;
        return std::filesystem::equivalent(entry.file, file, ignored);
    });
    if (listed == entries_.end()) {
        entries_.insert(entries_.begin(), context.replays->look_at(file));
    } else {
        choose(static_cast<std::size_t>(listed - entries_.begin()));
    }
    open(context.replays->setup.watch_from);
}

std::string ReplaysScreen::obstacle() const {
    const Replays::Entry& entry = entries_.at(chosen_);
    if (!entry.head) {
        return context_.phrases().fill("replays.damaged", {{"problem", entry.problem}});
    }
    if (entry.head->format > replay::format_version) {
        return context_.say("replays.newer");
    }
    if (entry.head->rules != replay::rules_version) {
        return context_.phrases().fill("replays.other_rules", {{"theirs", std::to_string(entry.head->rules)},
                                                               {"ours", std::to_string(replay::rules_version)}});
    }
    return refusals_.contains(chosen_) ? refusals_.at(chosen_) : "";
}

bool ReplaysScreen::offers(std::size_t choice) const {
    if (choice == Choice::back || entries_.empty()) {
        return choice == Choice::back;
    }
    return choice == Choice::watch ? obstacle().empty() : entries_[chosen_].pinned || entries_[chosen_].fleeting;
}

void ReplaysScreen::open(Time from) {
    try {
        if (offers(Choice::watch)) {
            viewer_ = std::make_unique<Viewer>(context_, entries_[chosen_].file, from);
        }
    } catch (const replay::Unplayable& refusal) {
        refusals_[chosen_] = context_.phrases().fill("replays.other_data", {{"problem", refusal.problem}});
    } catch (const std::exception& error) {
        refusals_[chosen_] = context_.phrases().fill("replays.damaged", {{"problem", error.what()}});
    }
}

void ReplaysScreen::choose(std::size_t entry) {
    if (entry != chosen_) {
        chosen_ = entry;
        since_choice_ = 0;
        first_listed_ = std::clamp(first_listed_, entry - std::min(entry, most_listed - 1), entry);
        context_.sound.play("ui_move");
    }
}

bool ReplaysScreen::browse(const Frame& frame) {
    const platform::Controls& controls = frame.controls;
    const auto way = [](bool less, bool more) { return (more ? 1 : 0) - (less ? 1 : 0); };
    repeat_.advance(controls, frame.seconds);
    const int lines = repeat_.step(controls, Action::up, Action::down) +
                      way(controls.button == platform::wheel_up, controls.button == platform::wheel_down) +
                      way(controls.pressed(Action::previous_page), controls.pressed(Action::next_page)) *
                          static_cast<int>(most_listed);
    choose(static_cast<std::size_t>(
        std::clamp(static_cast<int>(chosen_) + lines, 0, static_cast<int>(entries_.size()) - 1)));
    for (std::size_t line = 0; frame.menu.click && line < std::min(most_listed, entries_.size()); ++line) {
        if (line_place(line).contains(frame.pointer)) {
            const bool again = first_listed_ + line == chosen_;
            choose(first_listed_ + line);
            return again;
        }
    }
    return false;
}

Next ReplaysScreen::update(const Frame& frame) {
    if (viewer_) {
        if (!viewer_->update(frame)) {
            viewer_.reset();
            context_.graphics.leave_space();
        }
        return Next::stay;
    }
    context_.sound.set_music({"title"});
    since_choice_ += frame.seconds;
    pointer_ = frame.pointer;
    if (entries_.empty()) {
        choices_.set_focus(Choice::back);
    }
    const bool clicked_again = !entries_.empty() && browse(frame);
    const std::optional<std::size_t> choice = context_.operate(choices_, frame);
    if (choice == Choice::watch || clicked_again) {
        open(0);
    } else if (choice == Choice::keep && offers(Choice::keep) && !context_.replays->toggle_pin(entries_[chosen_])) {
        context_.sound.play("ui_back");
    }
    return frame.menu.back || choice == Choice::back ? Next::title : Next::stay;
}

void ReplaysScreen::draw_line(std::size_t line) const {
    gfx::Graphics& graphics = context_.graphics;
    const Replays::Entry& entry = entries_[first_listed_ + line];
    const Rect place = line_place(line);
    const bool chosen = first_listed_ + line == chosen_;
    if (chosen || place.contains(pointer_)) {
        ui::brush_stroke(graphics, {place.corner + Vec2{0, 2}, place.size - Vec2{46, 4}},
                         ui::ink.faded(chosen ? 0.92F : 0.1F), chosen ? mix(0.4F, 1, saturate(since_choice_ * 6)) : 1);
    } else {
        ui::rule(graphics, {place.centre().x, place.end().y + 2}, place.size.x, ui::faint_ink.faded(0.25F));
    }
    const float presence = chosen || (entry.head && has_our_rules(*entry.head)) ? 1 : 0.5F;
    const Colour strong = (chosen ? ui::bone : ui::ink).faded(presence);
    const Colour faint = (chosen ? ui::ash : ui::faint_ink).faded(presence);
    const Vec2 left = place.corner + Vec2{30, 25};
    const Vec2 right = left + Vec2{place.size.x - 110, 0};
    const Vec2 below{0, 30};
    const std::string name = entry.file.filename().string();
    if (!entry.head) {
        graphics.text.draw(name, left, lettering(27, strong, Align::left, 540));
        graphics.text.draw(context_.say("replays.unreadable"), left + below, lettering(20, faint, Align::left));
        return;
    }
    const replay::Head& head = *entry.head;
    graphics.text.draw(mode_name(context_, head), left, lettering(28, strong, Align::left, 400));
    graphics.text.draw(joined({date_text(head.recorded_at), entry.pinned || entry.fleeting ? "" : name}), left + below,
                       lettering(20, faint, Align::left, 400));
    graphics.text.draw(ui::clock_text(to_seconds(head.facts.length)), right, lettering(28, strong, Align::right));
    graphics.text.draw(
        outcome_name(context_, head), right + below,
        lettering(20, chosen ? ui::gold : outcome_colour(head.facts).faded(presence), Align::right, 150));
    if (entry.pinned) {
        graphics.text.draw("★", {place.corner.x + 6, left.y},
                           lettering(24, chosen ? ui::gold : ui::cinnabar, Align::centre));
    }
}

void ReplaysScreen::draw_list() const {
    gfx::Graphics& graphics = context_.graphics;
    for (std::size_t line = 0; line < std::min(most_listed, entries_.size()); ++line) {
        draw_line(line);
    }
    const Rect track{{978, 254}, {2, 620}};
    graphics.canvas.fill(track, ui::faint_ink.faded(0.3F));
    if (entries_.size() > most_listed) {
        const float each = track.size.y / static_cast<float>(entries_.size());
        graphics.canvas.fill(
            {track.corner + Vec2{-2, each * static_cast<float>(first_listed_)}, {6, each * most_listed}}, ui::cinnabar);
    }
    graphics.text.draw(context_.phrases().fill("replays.shelf", {{"count", std::to_string(newest_replays_kept)}}),
                       {line_place(0).centre().x, 914}, lettering(21, ui::faint_ink, Align::centre, 660));
}

void ReplaysScreen::draw_facts(const replay::Head& head) const {
    gfx::Graphics& graphics = context_.graphics;
    const replay::Facts& facts = head.facts;
    const float middle = page.centre().x;
    graphics.text.draw(mode_name(context_, head), {middle, 274}, lettering(40, ui::ink, Align::centre, page.size.x));
    graphics.text.draw(outcome_name(context_, head), {middle, 322},
                       lettering(27, outcome_colour(facts), Align::centre, page.size.x));

    std::vector<std::pair<const char*, std::string>> totals{{"report.time", ui::clock_text(to_seconds(facts.length))},
                                                            {"report.kills", ui::grouped(facts.kills)}};
    if (facts.score) {
        totals.emplace_back("replays.score", ui::grouped(*facts.score));
    } else if (!facts.in_station()) {
        totals.emplace_back("report.level", ui::grouped(facts.level));
    }
    ui::rule(graphics, {middle, 356}, page.size.x, ui::cinnabar.faded(0.7F));
    for (float x = middle - 100 * static_cast<float>(totals.size() - 1); const auto& [key, figure] : totals) {
        graphics.text.draw(context_.say(key), {x, 386}, lettering(22, ui::faint_ink, Align::centre, 180));
        graphics.text.draw(figure, {x, 430}, lettering(46, ui::ink, Align::centre, 180));
        x += 200;
    }
    ui::rule(graphics, {middle, 472}, page.size.x, ui::cinnabar.faded(0.7F));

    const std::array<std::pair<const char*, std::string>, 6> lines{
        {{"replays.hero", joined({name_or_id(context_, "hero." + facts.hero + ".name", facts.hero),
                                  name_or_id(context_, "ground." + facts.ground + ".name", facts.ground)})},
         {"replays.difficulty", name_or_id(context_, "difficulties." + facts.difficulty, facts.difficulty)},
         {"replays.seed", std::to_string(facts.seed)},
         {"replays.bot", head.bot},
         {"replays.retries", head.retries > 0 ? std::to_string(head.retries) : ""},
         {"replays.mods", joined(head.mods)}}};
    for (float y = 508; const auto& [key, value] : lines) {
        if (!value.empty()) {
            graphics.text.draw(context_.say(key), {page.corner.x + 30, y},
                               lettering(22, ui::faint_ink, Align::left, 150));
            ui::paragraph(graphics, value, {{page.corner.x + 190, y - 19}, {page.size.x - 220, 38}},
                          lettering(24, ui::ink, Align::right));
            y += 40;
        }
    }
}

void ReplaysScreen::draw_entry() const {
    const std::optional<replay::Head>& head = entries_[chosen_].head;
    if (head) {
        draw_facts(*head);
    }
    const std::string refusal = obstacle();
    const Rect foot{{page.corner.x + 10, 704}, {page.size.x - 20, 160}};
    ui::paragraph(context_.graphics, refusal.empty() ? ending_line(context_, *head) : refusal, head ? foot : page,
                  lettering(23, refusal.empty() ? ui::faint_ink : ui::cinnabar, Align::centre));
}

void ReplaysScreen::draw_choices() const {
    const bool pinned = !entries_.empty() && entries_[chosen_].pinned;
    const std::array keys{"replays.watch", pinned ? "replays.let_go" : "replays.keep", "menu.back"};
    for (std::size_t choice = entries_.empty() ? std::size_t{Choice::back} : 0; choice < keys.size(); ++choice) {
        const bool focused = choice == choices_.focus();
        const Rect place = choices_.place(choice);
        if (focused) {
            ui::brush_stroke(context_.graphics, place, offers(choice) ? ui::cinnabar : ui::faint_ink.faded(0.6F),
                             mix(0.4F, 1, choices_.emphasis()));
        }
        const Colour colour = focused ? ui::bone : ui::ink.faded(offers(choice) ? 1 : 0.35F);
        context_.graphics.text.draw(context_.say(keys.at(choice)), place.centre(),
                                    lettering(30, colour, Align::centre, place.size.x - 30));
    }
}

void ReplaysScreen::draw(bool /*covered*/) {
    if (viewer_) {
        viewer_->draw();
        return;
    }
    gfx::Graphics& graphics = context_.graphics;
    graphics.canvas.stretch(graphics.atlas["picture/title"].still(), graphics.screen(), {rgb(0x585868)});
    ui::paper_panel(graphics, panel);
    ui::heading(graphics, context_.say("title.replays"), {960, 176}, ui::ink);
    draw_choices();
    if (entries_.empty()) {
        graphics.draw("emblem/scroll", {{960, 440}, 1.5F});
        graphics.text.draw(context_.say("replays.none"), {960, 600}, lettering(36, ui::ink, Align::centre));
        graphics.text.draw(context_.say("replays.none_line"), {960, 660}, lettering(25, ui::faint_ink, Align::centre));
    } else {
        draw_list();
        draw_entry();
    }
    const std::array row{context_.hint("leaf", "replays.browse"), context_.hint("across", "menu.choose"),
                         context_.hint("confirm", "menu.confirm"), context_.hint("back", "menu.back")};
    ui::hints(graphics, std::span(row).subspan(entries_.empty() ? 3 : 0), {960, 1036}, 0.85F);
}

}  // namespace gwimun::app
