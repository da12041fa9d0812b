#include "app/screens/bag/bag_screen.hpp"

#include <utility>

#include "app/screens/bag/painter.hpp"
#include "app/screens/tabs.hpp"
#include "content/feel_effects.hpp"
#include "ui/motion.hpp"

namespace gwimun::app {
namespace {

using gfx::Align;
using platform::Action;

constexpr auto bit = platform::Controls::bit;
constexpr Rect header{{110, 56}, {1700, 92}};
constexpr Rect close_button{{1610, 72}, {180, 60}};
constexpr float notice_seconds = 4;

/// A button that the pages are worked with keeps that job, whatever else it is bound to.
bool presses(const Context& context, const Frame& frame, Action action) {
    constexpr std::uint64_t needed = bit(Action::up) | bit(Action::down) | bit(Action::left) | bit(Action::right) |
                                     bit(Action::confirm) | bit(Action::back) | bit(Action::click);
    const platform::Button button = frame.controls.button;
    return (context.settings.bindings.actions_of(button, platform::Mode::station) & bit(action)) != 0 &&
           (platform::menu_actions_of(button) & needed) == 0;
}

}  // namespace

struct BagScreen::Parts {
    bag::Desk desk;
    Tabs tabs;
    std::unique_ptr<bag::Page> page{};
    float age = 0;
    bool at_close_button = false;

    void open_page() {
        constexpr std::array makers{bag::make_items_page, bag::make_craft_page, bag::make_guns_page,
                                    bag::make_map_page};
        page = makers.at(tabs.page())(desk);
        desk.notice = {};
    }

    void turn_to(Tab tab) {
        tabs.turn_to(static_cast<std::size_t>(tab));
        open_page();
        desk.context.sound.play("ui_move");
    }

    void update(const Frame& frame);
    void draw_header() const;
    void draw_foot() const;
};

void BagScreen::Parts::update(const Frame& frame) {
    const Context& context = desk.context;
    const bool on_map = tabs.page() == static_cast<std::size_t>(Tab::map);
    const bool map_key = presses(context, frame, Action::map);
    at_close_button = context.device == platform::Device::mouse && close_button.contains(frame.pointer);
    if (presses(context, frame, Action::bag) || (map_key && on_map) ||
        (frame.menu.click && close_button.contains(frame.pointer))) {
        desk.closing = true;
    } else if (map_key) {
        turn_to(Tab::map);
    } else if (frame.menu.back || frame.controls.pressed(Action::clear)) {
        // A right click never closes it, since it would go on to aim.
        const bool cancelled = page->cancel();
        desk.closing = !cancelled && frame.menu.back;
        if (cancelled) {
            context.sound.play("ui_back");
        }
    } else if (tabs.update(frame)) {
        open_page();
    } else {
        page->update(frame);
    }
    if (const std::optional<Tab> tab = std::exchange(desk.turn_to, std::nullopt)) {
        turn_to(*tab);
    }
}

void BagScreen::Parts::draw_header() const {
    const bag::Painter paint(desk);
    gfx::Graphics& graphics = paint.graphics;
    paint.lacquer(header);
    ui::beam(graphics, {header.corner - Vec2{10, 34}, {header.size.x + 20, 34}});
    tabs.draw(ui::cinnabar, ui::ash);

    const float y = header.centre().y;
    const station::Health& health = desk.world.player.health;
    graphics.draw("icon/heart", {{164, y - 15}, 0.24F});
    ui::bar(graphics, {{194, y - 22}, {112, 14}}, {.share = health.share(), .colour = ui::blood * 0.8F});
    paint.write(std::to_string(health.points), {320, y - 15}, 24, ui::bone);
    graphics.draw("item/embers", {{164, y + 18}, 0.26F});
    paint.write(ui::grouped(desk.inventory().embers), {190, y + 20}, 24, ui::gold);

    if (at_close_button) {
        ui::brush_stroke(graphics, close_button.grown(-6), ui::cinnabar);
    }
    ui::hints(graphics, std::array{desk.context.hint("back", "bag.close")}, close_button.centre());
}

void BagScreen::Parts::draw_foot() const {
    gfx::Graphics& graphics = desk.context.graphics;
    const bag::Desk::Notice& notice = desk.notice;
    gfx::TextStyle style{.size = 28, .colour = ui::bone, .align = Align::centre, .heavy = true, .most_width = 1400};
    if (!notice.text.empty() && notice.age < notice_seconds) {
        const Rect area = Rect::around({960, 985}, {graphics.text.measure(notice.text, style) + 90, 46});
        const float opacity = saturate((notice_seconds - notice.age) * 3);
        ui::brush_stroke(graphics, area, (notice.refusal ? ui::cinnabar : ui::pine).faded(opacity),
                         saturate(0.5F + notice.age * 6));
        style.colour.a = opacity;
        graphics.text.draw(notice.text, area.centre(), style);
    } else if (desk.live()) {
        bag::Painter(desk).write(desk.say("live"), {960, 985}, 25, bag::on_lacquer.bad, Align::centre);
    }
    ui::hints(graphics, page->hints(), {960, 1040}, 0.9F);
}

BagScreen::BagScreen(Context& context, StationSession& session, Tab first)
    : parts_(new Parts{{context, session},
                       {context,
                        {"actions.bag", "bag.craft", "bag.guns", "actions.map"},
                        header.centre().y,
                        static_cast<std::size_t>(first)}}) {
    parts_->open_page();
    context.sound.play("ui_confirm");
}

BagScreen::~BagScreen() = default;

bool BagScreen::claims(const Frame& frame) const {
    const Context& context = parts_->desk.context;
    return !frame.controls.interrupted &&
           (frame.menu.back || presses(context, frame, Action::bag) || presses(context, frame, Action::map));
}

bool BagScreen::update(const Frame& frame) {
    parts_->age += frame.seconds;
    parts_->desk.notice.age += frame.seconds;
    parts_->update(frame);
    if (parts_->desk.closing) {
        parts_->desk.context.sound.play("ui_back");
    }
    return parts_->desk.closing;
}

void BagScreen::draw() const {
    const bag::Desk& desk = parts_->desk;
    gfx::Graphics& graphics = desk.context.graphics;
    if (desk.live()) {
        const float since_hurt = to_seconds(desk.world.clocks.player.now - desk.world.player.health.hurt_at);
        if (since_hurt < 0.5F) {
            graphics.canvas.fill(graphics.screen(), ui::cinnabar.faded(0.3F * saturate(1 - since_hurt * 2)));
        }
    } else {
        ui::dim(graphics, 0.6F * ui::faded_in(feel_settings(parts_->desk.context.content).fade, parts_->age, 0.3F));
    }
    parts_->draw_header();
    parts_->page->draw();
    parts_->draw_foot();
}

BagScreen::Tab BagScreen::tab() const { return static_cast<Tab>(parts_->tabs.page()); }

const std::string& BagScreen::notice() const { return parts_->desk.notice.text; }

}  // namespace gwimun::app
