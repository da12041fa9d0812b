#include "app/screens/deeds/run_deeds.hpp"

#include <algorithm>

#include "app/deeds/progress.hpp"
#include "app/screens/deeds/looks.hpp"
#include "app/screens/report_page.hpp"
#include "content/feel_effects.hpp"
#include "ui/motion.hpp"
#include "ui/paragraph.hpp"

namespace gwimun::app {
namespace {

using content::DeedDef;
using gfx::Align;

constexpr float banner_seconds = 4;
constexpr Rect banner_place{{22, 250}, {470, 92}};
// The margins of the report.
constexpr Rect left_margin{{12, 150}, {306, 850}};
constexpr Rect right_margin{{1604, 150}, {306, 850}};

struct Plaque {
    std::string icon;
    std::string head;
    std::string line;
};

void draw_plaque(gfx::Graphics& graphics, const Plaque& plaque, const Rect& area, float opacity = 1) {
    const float side = area.size.y;
    const float scale = std::clamp(side / 92, 0.68F, 1.0F);
    const float left = area.corner.x + side + 2;
    const float width = area.end().x - left - 16;
    graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], area, {Colour{}.faded(opacity)}, 0.6F * scale);
    draw_icon(graphics, plaque.icon, Rect{area.corner, {side, side}}.grown(-side / 8), Colour{}.faded(opacity));
    graphics.text.draw(plaque.head, {left, area.centre().y - 16 * scale},
                       lettering(25 * scale, ui::gold.faded(opacity), Align::left, width));
    graphics.text.draw(plaque.line, {left, area.centre().y + 17 * scale},
                       lettering(22 * scale, ui::bone.faded(opacity), Align::left, width));
}

void draw_caption(gfx::Graphics& graphics, const std::string& text, Vec2 at, float size, Colour colour) {
    graphics.text.draw(
        text, at,
        {.size = size, .colour = colour, .align = Align::centre, .heavy = true, .outline = 3, .most_width = 296});
}

}  // namespace

RunDeeds::RunDeeds(Context& context, const field::World& world)
    : context_(context),
      world_(world),
      judge_(world, context.profile.deeds),
      to_beat_(record_for(context.profile, choice_of(world))) {}

void RunDeeds::follow() {
    if (!context_.record.at_stake) {
        return;
    }
    for (const DeedDef* deed : judge_.follow(world_)) {
        context_.profile.deeds.insert(deed->id);
        earned_.push_back(deed);
    }
}

void RunDeeds::advance(float real_seconds) {
    if (on_banner() == nullptr) {
        return;
    }
    if (banner_age_ == 0 && real_seconds > 0) {
        context_.sound.play("objective_done");
    }
    banner_age_ += real_seconds;
    if (banner_age_ >= banner_seconds) {
        banner_age_ = 0;
        ++announced_;
    }
}

void RunDeeds::draw_banner() const {
    const DeedDef* deed = on_banner();
    if (deed == nullptr) {
        return;
    }
    const feel::Settings& settings = feel_settings(context_.content);
    const float shown = std::min(ui::faded_in(settings.fade, banner_age_, 0.5F),
                                 ui::faded_in(settings.fade, banner_seconds - banner_age_));
    draw_plaque(context_.graphics,
                {deed->icon, context_.phrases().fill("deeds.done", {{"name", deed_name(context_, *deed)}}),
                 reward_text(context_, deed->reward)},
                banner_place.moved({mix(-160, 0, ui::tweened(settings.tween, banner_age_)), 0}), shown);
}

std::string RunDeeds::beaten_figures() const {
    if (!context_.record.at_stake || world_.config.parade || to_beat_ == FieldRecord{}) {
        return "";
    }
    const FieldRecord best = best_of(to_beat_, record_of(world_));
    std::string figures;
    for (const auto& [key, beaten] : {std::pair{"report.time", best.clear_seconds != to_beat_.clear_seconds},
                                      std::pair{"report.level", best.level != to_beat_.level},
                                      std::pair{"report.kills", best.kills != to_beat_.kills}}) {
        if (beaten) {
            figures += (figures.empty() ? "" : " · ") + context_.say(key);
        }
    }
    return figures;
}

void RunDeeds::draw_earned() const {
    gfx::Graphics& graphics = context_.graphics;
    const float step = std::min(88.0F, (right_margin.size.y - 30) / static_cast<float>(earned_.size()));
    draw_caption(graphics, context_.say("deeds.earned"), {right_margin.centre().x, 116}, 30, ui::gold);
    Rect place{right_margin.corner, {right_margin.size.x, step - 4}};
    for (const DeedDef* deed : earned_) {
        draw_plaque(graphics, {deed->icon, deed_name(context_, *deed), reward_text(context_, deed->reward)}, place);
        place = place.moved({0, step});
    }
    draw_caption(graphics, context_.say("deeds.next_run"), {place.centre().x, place.corner.y + 22}, 21, ui::ash);
}

void RunDeeds::draw_nearest() const {
    constexpr std::size_t most = 3;
    std::vector<const DeedJudge::Attempt*> nearest;
    for (const DeedJudge::Attempt& attempt : judge_.attempts()) {
        if (attempt.open && attempt.best > 0) {
            nearest.push_back(&attempt);
        }
    }
    if (nearest.empty()) {
        return;
    }
    std::ranges::stable_sort(nearest, std::greater{}, &DeedJudge::Attempt::share);
    nearest.resize(std::min(nearest.size(), most));
    gfx::Graphics& graphics = context_.graphics;
    draw_caption(graphics, context_.say("deeds.near"), {left_margin.centre().x, 116}, 30, ui::bone);
    for (Vec2 at = left_margin.corner; const DeedJudge::Attempt* attempt : nearest) {
        const DeedDef& deed = *attempt->deed;
        graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], {at, {left_margin.size.x, 196}}, {}, 0.6F);
        draw_icon(graphics, deed.icon, {at + Vec2{14, 14}, {56, 56}});
        ui::paragraph(graphics, reward_text(context_, deed.reward), {at + Vec2{80, 12}, {210, 62}},
                      lettering(22, ui::gold, Align::left));
        ui::paragraph(graphics, feat_text(context_, deed), {at + Vec2{20, 78}, {268, 62}},
                      {.size = 21, .colour = ui::bone});
        ui::bar(graphics, {at + Vec2{24, 157}, {128, 10}}, {.share = attempt->share(), .colour = ui::jade});
        graphics.text.draw(count_text(deed, attempt->best) + " / " + count_text(deed, deed.goal), at + Vec2{288, 162},
                           lettering(20, ui::ash, Align::right, 122));
        at.y += 202;
    }
}

void RunDeeds::draw_beside_report() const {
    if (!earned_.empty()) {
        draw_earned();
    }
    if (context_.record.at_stake) {
        draw_nearest();
    }
    if (const std::string figures = beaten_figures(); !figures.empty()) {
        draw_plaque(context_.graphics, {"emblem/scroll", context_.say("deeds.new_record"), figures},
                    {{left_margin.corner.x, left_margin.end().y - 88}, {left_margin.size.x, 88}});
    }
}

}  // namespace gwimun::app
