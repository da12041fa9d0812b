#include "app/screens/cards.hpp"

#include "app/card_text.hpp"
#include "content/feel_effects.hpp"
#include "field/growth.hpp"
#include "ui/motion.hpp"

namespace gwimun::app {
namespace {

using field::Card;
using gfx::Align;

constexpr Vec2 card_size{420, 620};
constexpr float card_step = 480;
constexpr float card_scale = 1.08F;
constexpr Colour gain = rgb(0x0C6640);
constexpr float deaf_seconds = 0.45F;  // Dash and confirm share a button, and a dash must not take a card unseen.
constexpr float bot_seconds = 1.1F;

ui::Menu lay_out(std::size_t count) {
    const Vec2 first{gfx::stage.centre().x - card_step * static_cast<float>(count - 1) / 2, 630};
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

Cards::Cards(Context& context, const field::World& world)
    : context_(context), world_(world), menu_(lay_out(world.build.offer.size())) {
    const feel::Settings& settings = feel_settings(context.content);
    for (std::size_t place = 0; place < world.build.offer.size(); ++place) {
        entrances_.emplace_back(feel::staggered(settings.presets, settings.pop, static_cast<int>(place))).start(0, 1);
    }
    context.sound.play("level_up");
    context.sound.play("card_show");
}

std::optional<std::size_t> Cards::update(const Frame& frame, std::optional<std::size_t> bot_choice) {
    age_ += frame.seconds;
    for (feel::Tween& entrance : entrances_) {
        entrance.advance(feel::Seconds{frame.seconds});
    }
    const bool listening = age_ >= deaf_seconds && !bot_choice;
    const ui::Menu::Response response =
        menu_.update(listening ? frame.menu : ui::MenuInput{}, frame.seconds, feel_settings(context_.content));
    std::optional<std::size_t> chosen = response.chosen;
    for (std::size_t place = 0; listening && place < entrances_.size(); ++place) {
        if (frame.controls.pressed(
                static_cast<platform::Action>(static_cast<std::size_t>(platform::Action::first_card) + place))) {
            chosen = place;
        }
    }
    if (bot_choice && age_ >= deaf_seconds) {
        menu_.set_focus(*bot_choice);
        chosen = age_ >= bot_seconds ? bot_choice : std::nullopt;
    }
    if (chosen || response.moved) {
        context_.sound.play(chosen ? "card_pick" : "ui_move");
    }
    return chosen;
}

void Cards::draw_card(std::size_t place) const {
    gfx::Graphics& graphics = context_.graphics;
    const Card& card = world_.build.offer[place];
    const std::string item = field::item_name(world_, card);
    const float focus = place == menu_.focus() ? menu_.emphasis() : 0;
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

    graphics.draw("fx/glow", {middle, Vec2{6.4F, 8.4F} * scale}, {.tint = ui::gold.faded(0.9F * focus), .additive = 1});
    const float shade = mix(0.8F, 1, focus);
    graphics.draw("ui/card", {middle, scale}, {Colour{shade, shade, shade}});
    graphics.draw("icon/" + item,
                  {at(0, -120), scale * (1 + 0.03F * focus * std::sin(age_ * 4)), 0.04F * focus * std::sin(age_ * 2)});
    graphics.text.draw(context_.say("items." + item), at(0, 0), lettering(38, ui::ink, Align::centre, 350));
    const gfx::TextStyle about = lettering(22, mix(ui::faint_ink, ui::ink, 0.65F), Align::centre, 344);
    graphics.text.draw_wrapped(context_.say("about." + item), at(0, 42), about, 27 * scale);
    const Colour accent = card.level == 1 ? ui::cinnabar : ui::pine;
    graphics.text.draw(caption(card, context_.phrases()), at(0, -229), lettering(22, accent, Align::centre, 170));
    for (const float side : {-1.0F, 1.0F}) {
        ui::rule(graphics, at(side * 128, -229), 84 * scale, accent.faded(0.7F));
    }

    const std::vector<Change> changes = card_changes(world_, card, context_.phrases());
    float y = 163 - 17 * static_cast<float>(changes.size() - 1);
    for (const Change& change : changes) {
        graphics.text.draw(change.label, at(-170, y), lettering(23, ui::ink, Align::left, 165));
        const float width = graphics.text.draw(change.after, at(170, y), lettering(25, gain, Align::right, 85));
        if (!change.before.empty()) {
            graphics.text.draw(change.before + " → ", at(166, y) - Vec2{width, 0},
                               lettering(23, ui::faint_ink, Align::right, 110));
        }
        y += 34;
    }
    if (context_.device != platform::Device::pad) {
        ui::key_cap(graphics, std::to_string(place + 1), at(0, 310), saturate(scale));
    }
}

void Cards::draw() const {
    const float shown = ui::faded_in(feel_settings(context_.content).fade, age_, 0.4F);
    gfx::Graphics& graphics = context_.graphics;
    ui::dim(graphics, 0.66F * shown);
    ui::heading(graphics, context_.say("cards.title"), {960, 186}, ui::gold.faded(shown));
    const int level = world_.build.level - world_.build.picks_owed + 1;
    graphics.text.draw(context_.phrases().fill("cards.subtitle", {{"level", std::to_string(level)}}), {960, 244},
                       {.size = 27, .colour = ui::bone.faded(shown), .align = Align::centre});
    draw_card(menu_.focus());  // First, so that its glow lies under its neighbours.
    for (std::size_t place = 0; place < entrances_.size(); ++place) {
        if (place != menu_.focus()) {
            draw_card(place);
        }
    }
    context_.draw_menu_hints(false);
}

}  // namespace gwimun::app
