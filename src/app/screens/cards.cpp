#include "app/screens/cards.hpp"

#include <ranges>

#include "app/screens/card_text.hpp"
#include "app/screens/recipes.hpp"
#include "content/feel_effects.hpp"
#include "field/growth.hpp"
#include "ui/motion.hpp"

namespace gwimun::app {
namespace {

using field::Card;
using field::Verdict;
using gfx::Align;
using platform::Action;

constexpr Vec2 card_size{420, 620};
constexpr float card_step = 480;
constexpr float card_scale = 1.08F;
constexpr Colour gain = rgb(0x0C6640);
constexpr float deaf_seconds = 0.45F;  // Dash and confirm share a button, and a dash must not take a card unseen.
constexpr float bot_seconds = 1.1F;

struct Button {
    Verdict verdict;
    Action shortcut;
    const char* label;
    const char* hint;
    const char* key;
    const char* pad_button;
};
constexpr std::array buttons{
    Button{Verdict::reroll, Action::previous_page, "cards.reroll", "cards.reroll_hint", "cards.reroll_key",
           "buttons.pad_lb"},
    Button{Verdict::skip, Action::next_page, "cards.skip", "cards.skip_hint", "cards.skip_key", "buttons.pad_rb"},
    Button{Verdict::banish, Action::clear, "cards.banish", "cards.banish_hint", "guide.keys_clear", "guide.pad_clear"}};

ui::Menu lay_out(std::size_t count) {
    const Vec2 first{gfx::stage.centre().x - card_step * static_cast<float>(count - 1) / 2, 566};
    return {Rect::around(first, card_size * card_scale), {card_step, 0}, count};
}

std::string caption(const Card& card, const content::Phrases& phrases) {
    if (card.kind == Card::Kind::meal) {
        return phrases["cards.meal"];
    }
    if (card.level == 1) {
        return phrases[card.kind == Card::Kind::weapon ? "cards.new_weapon" : "cards.new_charm"];
    }
    return phrases.fill("cards.level", {{"from", std::to_string(card.level - 1)}, {"to", std::to_string(card.level)}});
}

}  // namespace

Cards::Cards(Context& context, const field::World& world, bool fresh)
    : context_(context),
      world_(world),
      menu_(lay_out(world.build.offer.size())),
      buttons_(Rect::around({550, 972}, {310, 54}), {400, 0}, buttons.size()) {
    const feel::Settings& settings = feel_settings(context.content);
    for (std::size_t place = 0; place < world.build.offer.size(); ++place) {
        entrances_.emplace_back(feel::staggered(settings.presets, settings.pop, static_cast<int>(place))).start(0, 1);
    }
    if (fresh) {
        context.sound.play("level_up");
    }
    context.sound.play("card_show");
}

/// Banishing takes two steps: the button, and then a card.
std::optional<field::Input> Cards::press(std::size_t button) {
    const Verdict verdict = buttons.at(button).verdict;
    if (field::uses_left(world_, verdict) <= 0) {
        context_.sound.play("ui_back");
        return std::nullopt;
    }
    if (verdict != Verdict::banish) {
        return field::Input{.verdict = verdict};
    }
    banishing_ = !banishing_;
    on_buttons_ = false;
    context_.sound.play(banishing_ ? "ui_confirm" : "ui_back");
    return std::nullopt;
}

std::optional<field::Input> Cards::listen(const Frame& frame) {
    const auto points_at = [&](const ui::Menu& row, std::size_t count) {
        const auto under = [&](std::size_t i) { return frame.menu.points_at(row.place(i)); };
        return std::ranges::any_of(std::views::iota(std::size_t{0}, count), under);
    };
    const bool was_on_buttons = on_buttons_;
    const bool stays = frame.menu.down == 0 ? on_buttons_ : frame.menu.down > 0;
    on_buttons_ = points_at(buttons_, buttons.size()) || (stays && !points_at(menu_, entrances_.size()));
    banishing_ = banishing_ && !frame.menu.back;
    const ui::Menu::Response response =
        (on_buttons_ ? buttons_ : menu_).update(frame.menu, frame.seconds, feel_settings(context_.content));
    if (response.moved || on_buttons_ != was_on_buttons) {
        context_.sound.play("ui_move");
    }
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        // The right mouse button also clears, but here it is more likely a late dash.
        const bool shortcut =
            frame.controls.pressed(buttons.at(i).shortcut) && frame.controls.button.device != platform::Device::mouse;
        if (shortcut || (on_buttons_ && response.chosen == i)) {
            return press(i);
        }
    }
    std::optional<std::size_t> chosen = response.chosen;
    for (std::size_t place = 0; place < entrances_.size(); ++place) {
        chosen = frame.controls.pressed(Action::first_card + place) ? place : chosen;
    }
    if (!chosen || (banishing_ && world_.build.offer[*chosen].kind == Card::Kind::meal)) {
        return std::nullopt;
    }
    return field::Input{.pick = chosen, .verdict = banishing_ ? Verdict::banish : Verdict::take};
}

std::optional<field::Input> Cards::update(const Frame& frame, const std::optional<field::Input>& bot_choice) {
    age_ += frame.seconds;
    for (feel::Tween& entrance : entrances_) {
        entrance.advance(feel::Seconds{frame.seconds});
    }
    std::optional<field::Input> answer =
        listen(age_ >= deaf_seconds && !bot_choice ? frame : Frame{.seconds = frame.seconds});
    if (bot_choice && age_ >= deaf_seconds) {
        menu_.set_focus(bot_choice->pick.value_or(0));
        on_buttons_ = bot_choice->verdict == Verdict::reroll || bot_choice->verdict == Verdict::skip;
        buttons_.set_focus(bot_choice->verdict == Verdict::skip ? 1 : 0);
        banishing_ = bot_choice->verdict == Verdict::banish;
        answer = age_ >= bot_seconds ? bot_choice : std::nullopt;
    }
    if (answer) {
        constexpr std::array sounds{"card_pick", "ui_confirm", "ui_back", "card_banish"};
        context_.sound.play(sounds.at(static_cast<std::size_t>(answer->verdict)));
    }
    return answer;
}

void Cards::draw_card(std::size_t place) const {
    gfx::Graphics& graphics = context_.graphics;
    const Card& card = world_.build.offer[place];
    const std::string item = field::item_name(world_, card);
    const float focus = place == menu_.focus() && !on_buttons_ ? menu_.emphasis() : 0;
    const float scale = entrances_[place].value() * card_scale * mix(0.96F, 1.03F, focus);
    const Vec2 middle = menu_.place(place).centre() - Vec2{0, 14 * focus};
    const auto at = [&](float x, float y) { return middle + Vec2{x, y} * scale; };
    const auto lettering = [&](float size, Colour colour, Align align, float most_width) {
        return gfx::TextStyle{
            .size = size, .colour = colour, .align = align, .heavy = true, .most_width = most_width, .scale = scale};
    };
    if (scale < 0.05F) {
        return;
    }

    graphics.draw("fx/glow", {middle, Vec2{6.4F, 8.4F} * scale},
                  {.tint = (banishing_ ? ui::blood : ui::gold).faded(0.9F * focus), .additive = 1});
    const float shade = mix(0.8F, 1, focus);
    graphics.draw("ui/card", {middle, scale}, {Colour{shade, shade, shade}});
    graphics.draw("icon/" + item,
                  {at(0, -122), scale * (1 + 0.03F * focus * std::sin(age_ * 4)), 0.04F * focus * std::sin(age_ * 2)});
    graphics.text.draw(context_.say("items." + item), at(0, -6), lettering(34, ui::ink, Align::centre, 350));
    const gfx::TextStyle about = lettering(22, mix(ui::faint_ink, ui::ink, 0.65F), Align::centre, 344);
    graphics.text.draw_wrapped(context_.say("about." + item), at(0, 28), about, 25 * scale);
    const Colour accent = card.level == 1 ? ui::cinnabar : ui::pine;
    graphics.text.draw(caption(card, context_.phrases()), at(0, -229), lettering(22, accent, Align::centre, 170));
    for (const float side : {-1.0F, 1.0F}) {
        ui::rule(graphics, at(side * 128, -229), 84 * scale, accent.faded(0.7F));
    }

    const std::vector<Change> changes = card_changes(world_, card, context_.phrases());
    float y = 124 - 13 * static_cast<float>(changes.size() - 1);
    for (const Change& change : changes) {
        graphics.text.draw(change.label, at(-170, y), lettering(23, ui::ink, Align::left, 165));
        const float width = graphics.text.draw(change.after, at(170, y), lettering(25, gain, Align::right, 85));
        if (!change.before.empty()) {
            graphics.text.draw(change.before + " → ", at(166, y) - Vec2{width, 0},
                               lettering(23, ui::faint_ink, Align::right, 110));
        }
        y += 26;
    }
    if (const std::optional<Index> weapon = recipe_on(world_, card)) {
        const content::Arsenal& arsenal = world_.content.arsenal;
        const Colour colour = field::completes_pair(world_, card) ? gain : ui::faint_ink;
        ui::rule(graphics, at(0, 183), 340 * scale, ui::faint_ink.faded(0.5F));
        draw_recipe(graphics, world_, *weapon, at(-74, 216), scale * 0.9F);
        graphics.text.draw(context_.say("cards.evolves"), at(104, 203), lettering(17, colour, Align::centre, 136));
        graphics.text.draw(context_.say("items." + arsenal.evolutions[arsenal.weapons[*weapon].evolution].form.id),
                           at(104, 227), lettering(21, colour, Align::centre, 140));
    }
    if (context_.device != platform::Device::pad && context_.finger == 0) {
        ui::key_cap(graphics, std::to_string(place + 1), at(0, 310), saturate(scale));
    }
}

void Cards::draw_buttons() const {
    gfx::Graphics& graphics = context_.graphics;
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        const Button& button = buttons.at(i);
        const Rect place = buttons_.place(i);
        const int left = field::uses_left(world_, button.verdict);
        const float strength = left > 0 ? 1 : 0.4F;
        const bool lit = (on_buttons_ && i == buttons_.focus()) || (banishing_ && button.verdict == Verdict::banish);
        ui::brush_stroke(graphics, place, lit ? ui::cinnabar : ui::faint_ink.faded(0.7F * strength));
        if (context_.finger == 0) {
            ui::key_cap(graphics,
                        context_.say(context_.device == platform::Device::pad ? button.pad_button : button.key),
                        place.centre() - Vec2{112, 0}, strength);
        }
        graphics.text.draw(
            context_.say(button.label) + " × " + std::to_string(left), place.centre() + Vec2{28, 0},
            {.size = 27, .colour = ui::bone.faded(strength), .align = Align::centre, .heavy = true, .most_width = 210});
    }
}

void Cards::draw() const {
    const float shown = ui::faded_in(feel_settings(context_.content).fade, age_, 0.4F);
    gfx::Graphics& graphics = context_.graphics;
    ui::dim(graphics, 0.66F * shown);
    ui::heading(graphics, context_.say("cards.title"), {960, 126}, ui::gold.faded(shown));
    const int level = world_.build.level - world_.build.picks_owed + 1;
    const char* asked = on_buttons_ ? buttons.at(buttons_.focus()).hint : "cards.subtitle";
    const std::string refund = std::to_string(std::lround(world_.content.arsenal.choices.skip_refund * 100));
    graphics.text.draw(context_.phrases().fill(banishing_ ? "cards.banishing" : asked,
                                               {{"level", std::to_string(level)}, {"share", refund}}),
                       {960, 184}, {.size = 27, .colour = ui::bone.faded(shown), .align = Align::centre});
    draw_card(menu_.focus());  // First, so that its glow lies under its neighbours.
    for (std::size_t place = 0; place < entrances_.size(); ++place) {
        if (place != menu_.focus()) {
            draw_card(place);
        }
    }
    draw_buttons();
    context_.draw_menu_hints(false);
}

}  // namespace gwimun::app
