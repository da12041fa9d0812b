#include "app/screens/bestiary/bestiary_screen.hpp"

#include <algorithm>
#include <cmath>
#include "content/feel_effects.hpp"

namespace gwimun::app {
namespace {

using content::Rank;
using gfx::Align;
using platform::Action;

constexpr std::size_t most_listed = 16;
constexpr float first_yaw = -25;

Rect line_place(std::size_t line) { return {{44, 176 + 50 * static_cast<float>(line)}, {250, 48}}; }

}  // namespace

BestiaryScreen::BestiaryScreen(Context& context)
    : context_(context),
      creatures_(combat::creatures(context.content.bestiary)),
      portrait_(context.content, context.graphics, Leaves::plate),
      choices_({{1092, 880}, {176, 66}}, {188, 0}, 4),
      yaw_(first_yaw) {
    const combat::Bout& bout = context.practice.bout;
    for (std::size_t page = 0; page < creatures_.size(); ++page) {
        const std::vector<Index>& breeds = creatures_[page].breeds;
        if (const auto found = std::ranges::find(breeds, bout[0]); found != breeds.end()) {
            page_ = page;
            tier_ = static_cast<Index>(found - breeds.begin());
        } else if (std::ranges::count(breeds, bout[1]) > 0) {
            partner_ = page;
        }
    }
    choices_.set_focus(context.practice.in_station ? Choice::station : Choice::field);
}

const content::Breed& BestiaryScreen::breed_on(std::size_t page) const {
    return context_.content.bestiary.breeds[creatures_[page].at_tier(tier_)];
}

bool BestiaryScreen::offers(std::size_t choice) const {
    if (choice == Choice::partner) {
        return breed_on(page_).rank == Rank::named;
    }
    return choice != Choice::tier || creature().breeds.size() > 1;
}

std::string BestiaryScreen::name_on(std::size_t page) const {
    return is_met(page) ? short_name(context_.content, context_.phrases(), creatures_[page])
                        : context_.phrases().fill("bestiary.unmet_line", {{"number", std::to_string(page + 1)}});
}

/// A mod's longer list slides to keep the open page in its middle.
std::size_t BestiaryScreen::first_listed() const {
    const std::size_t last_start = creatures_.size() - std::min(creatures_.size(), most_listed);
    return std::min(page_ - std::min(page_, most_listed / 2), last_start);
}

void BestiaryScreen::turn_to(std::size_t page) {
    if (page == page_) {
        return;
    }
    page_ = page;
    partner_.reset();
    seconds_ = owed_ = held_for_ = 0;
    yaw_ = first_yaw;
    context_.sound.play("ui_move");
}

void BestiaryScreen::turn_pages(const Frame& frame) {
    const platform::Button button = frame.controls.button;
    const int step =
        frame.menu.down + (button == platform::wheel_down ? 1 : 0) - (button == platform::wheel_up ? 1 : 0);
    if (step != 0) {
        turn_to((page_ + (step > 0 ? 1 : creatures_.size() - 1)) % creatures_.size());
    }
    for (std::size_t line = 0; frame.menu.click && line < std::min(creatures_.size(), most_listed); ++line) {
        if (line_place(line).contains(frame.pointer)) {
            turn_to(first_listed() + line);
        }
    }
}

void BestiaryScreen::turn_model(const Frame& frame) {
    const platform::Controls& controls = frame.controls;
    float by_hand = controls.aim.x * 220 * frame.seconds;
    if (frame.menu.click && Leaves::plate.contains(frame.pointer)) {
        grip_ = frame.pointer.x;
    } else if (grip_ && controls.pointer_held) {
        by_hand += (frame.pointer.x - *std::exchange(grip_, frame.pointer.x)) * 0.6F;
    } else {
        grip_.reset();
    }
    owed_ += (controls.pressed(Action::next_page) ? 45.0F : 0) - (controls.pressed(Action::previous_page) ? 45.0F : 0);
    const float eased = owed_ * (1 - std::exp(-12 * frame.seconds));
    owed_ -= eased;
    held_for_ = grip_ || by_hand != 0 || std::abs(owed_) > 1 ? 3 : std::max(0.0F, held_for_ - frame.seconds);
    yaw_ = std::fmod(yaw_ + by_hand + eased + 20 * frame.seconds * saturate(1 - held_for_), 360.0F);
}

/// Each other named in turn, and then nobody.
void BestiaryScreen::next_partner() {
    std::size_t page = partner_ ? *partner_ + 1 : 0;
    while (page < creatures_.size() && (page == page_ || breed_on(page).rank != Rank::named)) {
        ++page;
    }
    partner_ = page < creatures_.size() ? std::optional(page) : std::nullopt;
}

Next BestiaryScreen::choose(const Frame& frame) {
    const std::size_t before = choices_.focus();
    ui::MenuInput input = frame.menu;
    for (const Choice choice : {Choice::tier, Choice::partner}) {
        if (!offers(choice) && choices_.place(choice).contains(frame.pointer)) {
            input.pointer.reset();
        }
    }
    std::optional<std::size_t> chosen = choices_.update(input, frame.seconds, feel_settings(context_.content)).chosen;
    chosen = chosen && offers(*chosen) ? chosen : std::nullopt;
    while (!offers(choices_.focus())) {
        choices_.set_focus((choices_.focus() + (frame.menu.across < 0 ? 3 : 1)) % 4);
    }
    if (chosen || choices_.focus() != before) {
        context_.sound.play(chosen ? "ui_confirm" : "ui_move");
    }
    if (chosen == Choice::tier) {
        tier_ = (tier_ + 1) % Index{content::named_tiers};
    } else if (chosen == Choice::partner) {
        next_partner();
    } else if (chosen) {
        const Index second = partner_ ? creatures_[*partner_].at_tier(tier_) : no_index;
        context_.practice = {{creature().at_tier(tier_), second}, chosen == Choice::station};
        return context_.practice.in_station ? Next::station_practice : Next::field;
    }
    return Next::stay;
}

Next BestiaryScreen::update(const Frame& frame) {
    seconds_ += frame.seconds;
    pointer_ = frame.pointer;
    context_.sound.set_music({"title"});
    const bool clicks_back = frame.menu.click && line_place(most_listed).contains(frame.pointer);
    if (frame.menu.back || clicks_back) {
        context_.sound.play("ui_back");
        return Next::title;
    }
    turn_pages(frame);
    turn_model(frame);
    return choose(frame);
}

void BestiaryScreen::draw_contents(Leaves& leaves) const {
    gfx::Graphics& graphics = context_.graphics;
    leaves.write(context_.say("title.bestiary"), {{30, 40}, {280, 70}},
                 {.size = 48, .colour = ui::bone, .align = Align::centre, .heavy = true});
    const auto met = std::ranges::count_if(
        creatures_, [&](const combat::Creature& one) { return context_.profile.met.contains(one.id); });
    leaves.write(context_.phrases().fill("bestiary.met",
                                         {{"met", std::to_string(met)}, {"count", std::to_string(creatures_.size())}}),
                 {{30, 110}, {280, 34}}, {.size = 22, .colour = ui::gold, .align = Align::centre});
    ui::rule(graphics, {170, 160}, 270, ui::gold.faded(0.6F));
    for (std::size_t line = 0; line < std::min(creatures_.size(), most_listed); ++line) {
        const std::size_t page = first_listed() + line;
        const Rect place = line_place(line);
        if (page == page_) {
            ui::brush_stroke(graphics, {place.corner, place.size - Vec2{14, 0}}, ui::cinnabar,
                             mix(0.4F, 1, saturate(seconds_ * 6)));
        }
        const bool bright = page == page_ || place.contains(pointer_);
        const Colour colour = bright ? ui::bone : ui::ash * (is_met(page) ? 1.0F : 0.62F);
        const bool elite = breed_on(page).elite();
        graphics.draw(elite ? "ui/named" : "ui/pip", {place.corner + Vec2{20, 24}, 0.7F},
                      {elite && is_met(page) && !bright ? breed_on(page).colour : colour});
        leaves.write(name_on(page), {place.corner + Vec2{46, 4}, place.size - Vec2{46, 8}},
                     {.size = 25, .colour = colour, .heavy = true});
    }
    const Rect back = line_place(most_listed);
    ui::rule(graphics, {170, back.corner.y + 2}, 270, ui::gold.faded(0.4F));
    leaves.write(context_.say("menu.to_title"), back.moved({0, 6}),
                 {.size = 22, .colour = back.contains(pointer_) ? ui::bone : ui::ash, .align = Align::centre});
}

void BestiaryScreen::draw_choices(Leaves& leaves) const {
    leaves.section("bestiary.practice", 832);
    const bool tiers = offers(Choice::tier);
    const std::array<std::string, 4> values{tiers ? tier_name(context_.phrases(), tier_) : "-",
                                            partner_ ? name_on(*partner_) : context_.say("bestiary.alone"),
                                            context_.say("title.field"), context_.say("title.station")};
    constexpr std::array heads{"bestiary.tier", "bestiary.partner", "bestiary.fight_in", "bestiary.fight_in"};
    for (std::size_t choice = 0; choice < values.size(); ++choice) {
        const Rect place = choices_.place(choice);
        const bool focused = choice == choices_.focus();
        const Rect stroke{place.corner + Vec2{2, 2}, place.size - Vec2{16, 4}};
        if (focused) {
            ui::brush_stroke(context_.graphics, stroke, ui::cinnabar, mix(0.4F, 1, choices_.emphasis()));
        } else if (offers(choice)) {
            ui::brush_stroke(context_.graphics, stroke, ui::ink.faded(0.1F));
        }
        const Colour colour = focused ? ui::bone : ui::ink.faded(offers(choice) ? 1 : 0.35F);
        leaves.write(context_.say(heads.at(choice)), {place.corner + Vec2{0, 4}, {place.size.x - 10, 26}},
                     {.size = 17, .colour = colour, .align = Align::centre});
        leaves.write(values.at(choice), {place.corner + Vec2{0, 27}, {place.size.x - 10, 35}},
                     {.size = 23, .colour = colour, .align = Align::centre, .heavy = true});
    }
}

void BestiaryScreen::draw(bool /*covered*/) {
    gfx::Graphics& graphics = context_.graphics;
    const bool met = is_met(page_);
    const content::Breed& breed = breed_on(page_);
    portrait_.take({creature().breeds, creature().at_tier(tier_), met, yaw_, seconds_}, context_.settings.view.quality);
    graphics.canvas.stretch(graphics.atlas["picture/title"].still(), graphics.screen(), {rgb(0x585868)});

    Leaves leaves(context_);
    leaves.draw_book();
    portrait_.show();
    leaves.frame_plate(page_ + 1, creatures_.size(), met);
    const Entry entry = entry_for(context_.content, context_.phrases(), creature(), tier_);
    if (met) {
        leaves.draw_entry(entry, breed.elite(),
                          offers(Choice::tier) ? std::optional<std::size_t>(tier_) : std::nullopt);
    } else {
        leaves.draw_unmet(entry.haunts);
    }
    draw_contents(leaves);
    draw_choices(leaves);
    tightest_ = leaves.tightest();

    const std::array row{context_.hint("leaf", "bestiary.turn_page"), context_.hint("across", "menu.choose"),
                         context_.hint("spin", "bestiary.turn_model"), context_.hint("confirm", "menu.confirm"),
                         context_.hint("back", "menu.back")};
    ui::hints(graphics, row, {1120, 1048}, 0.85F);
}

}  // namespace gwimun::app
