#include "app/screens/resume_offer.hpp"

#include "ui/paragraph.hpp"

namespace gwimun::app {
namespace {

using Found = Shelf::Found;
using gfx::Align;

constexpr std::array mode_keys{"title.field", "title.parade", "title.escape", "title.endless"};

ui::Menu lay_out(std::size_t answers) {
    constexpr float step = 340;
    return {Rect::around({955 - step * static_cast<float>(answers - 1) / 2, 680}, {290, 64}), {step, 0}, answers};
}

}  // namespace

std::string progress_text(const Context& context, const RunLabel& label) {
    return context.phrases().fill(
        "saves.progress", {{"time", ui::clock_text(to_seconds(label.clock))}, {"kills", ui::grouped(label.kills)}});
}

ResumeOffer::ResumeOffer(Context& context, RunKind kind, Next fresh)
    : context_(context),
      kind_(kind),
      entry_(context.shelf->look(kind)),
      answers_{{"saves.new_run", fresh}, {"menu.back", Next::close}},
      menu_(lay_out(entry_.found == Found::sound ? 3 : 2)) {
    if (entry_.found == Found::sound) {
        answers_.insert(answers_.begin(), {"saves.resume", Next::resume});
    }
}

Next ResumeOffer::update(const Frame& frame) {
    const std::optional<std::size_t> chosen = context_.operate(menu_, frame);
    if (!chosen) {
        return frame.menu.back ? Next::close : Next::stay;
    }
    const Next next = answers_[*chosen].next;
    context_.offered = next == Next::close ? std::nullopt : std::optional(kind_);
    return next;
}

void ResumeOffer::draw() const {
    gfx::Graphics& graphics = context_.graphics;
    ui::dim(graphics, 0.6F);
    ui::paper_panel(graphics, Rect::around({960, 535}, {1200, 500}));
    ui::heading(graphics, context_.say(mode_keys.at(static_cast<std::size_t>(kind_))), {960, 384}, ui::ink);
    const bool sound = entry_.found == Found::sound;
    const char* explanation = entry_.found == Found::newer ? "saves.newer" : "saves.unreadable";
    ui::paragraph(graphics, sound ? progress_text(context_, entry_.label) : context_.say(explanation),
                  {{440, 440}, {1040, 96}},
                  {.size = sound ? 42.0F : 30.0F, .colour = ui::cinnabar, .align = Align::centre, .heavy = true});
    const char* warning = menu_.focus() == 1 ? "saves.replaces" : "saves.waits";
    ui::paragraph(graphics, sound ? context_.say(warning) : entry_.problem, {{440, 540}, {1040, 76}},
                  {.size = sound ? 27.0F : 22.0F, .colour = ui::faint_ink, .align = Align::centre, .heavy = true});
    std::vector<std::string> labels(answers_.size());
    std::ranges::transform(answers_, labels.begin(), [this](const Answer& answer) { return context_.say(answer.key); });
    menu_.draw(graphics, labels, {.size = 36, .colour = ui::ink, .align = Align::centre, .heavy = true});
    context_.draw_menu_hints(true);
}

}  // namespace gwimun::app
