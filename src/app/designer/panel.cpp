#include "app/designer/panel.hpp"

#include <fmt/core.h>

#include "content/feel_effects.hpp"
#include "ui/paragraph.hpp"

namespace gwimun::app {
namespace {

using platform::Action;
using Verb = PanelOrder::Verb;

constexpr Rect paper{{1262, 52}, {620, 950}};
constexpr Rect body{{1298, 222}, {548, 690}};
constexpr Rect foot{{1330, 912}, {484, 62}};
constexpr float tabs_y = 184;
constexpr float heading_height = 38;
constexpr float tallest_row = 52;
constexpr float gap = 5;
constexpr std::size_t most_rows = 17;

Rect tab_place(std::size_t page) {
    constexpr float width = 116;
    const float along = static_cast<float>(page) - static_cast<float>(panel_pages.size() - 1) / 2;
    return Rect::around({paper.centre().x + along * width, tabs_y}, {width, 46});
}

std::size_t rows_of(std::size_t buttons, std::size_t columns) { return (buttons + columns - 1) / columns; }

}  // namespace

std::vector<Panel::Group> Panel::time_page(const Bench& bench) const {
    const auto button = [this](PanelOrder order, const std::string& id, bool lit = false) {
        return PanelButton{order, id, context_.say("panel." + id), "", "", lit};
    };
    const auto step = [this](int ticks, const char* key) {
        return PanelButton{{Verb::step, ticks}, fmt::format("step={}", ticks), context_.say(key)};
    };
    std::vector<Group> groups{{"panel.clock",
                               4,
                               {button({Verb::flow}, "flow", flowing), step(1, "panel.one_tick"),
                                step(10, "panel.ten_ticks"), step(ticks_per_second, "panel.one_second")}}};
    if (!combat::is_practice(context_.practice.bout)) {  // A bout has no schedule.
        Group& skips = groups.emplace_back("panel.jump", 4);
        for (const int seconds : {-60, -10, 10, 60}) {
            const Time time = std::max<Time>(0, bench.run().now() + seconds * one_second);
            skips.buttons.push_back(
                {{Verb::jump, time},
                 fmt::format("skip={}", seconds),
                 (seconds < 0 ? "-" : "+") + ui::clock_text(static_cast<float>(std::abs(seconds)))});
        }
        groups.emplace_back(nullptr, 2, bench.landmarks());
    }
    Group& overlays = groups.emplace_back("panel.show", 3);
    for (Index place = 0; place < shown.size(); ++place) {
        const std::string name = view::overlay_names.at(place);
        overlays.buttons.push_back(button({Verb::show, place}, name, shown.at(place)));
        overlays.buttons.back().id = "show=" + name;
    }
    Group& player = groups.emplace_back("panel.player", 2);
    player.buttons = {button({Verb::invulnerable}, "invulnerable", bench.invulnerable()), button({Verb::heal}, "heal"),
                      button({Verb::clear}, "clear")};
    if (bench.has_levels()) {
        player.buttons.push_back(button({Verb::level_up}, "level_up"));
    }
    return groups;
}

std::vector<Panel::Group> Panel::monsters_page() const {
    const content::Bestiary& bestiary = context_.content.bestiary;
    std::vector<Group> groups{{"panel.rank", 3, {}}, {nullptr, 3, {}}, {"panel.spawn", 2, {}}};
    for (Index tier = 0; tier < content::named_tiers; ++tier) {
        const std::string name = name_of(static_cast<content::Rank>(tier));
        groups[0].buttons.push_back(
            {{Verb::tier, tier}, "tier=" + name, context_.say("bestiary.tiers." + name), "", "", tier == tier_});
    }
    for (const int count : {1, 10, 100}) {
        groups[1].buttons.push_back(
            {{Verb::count, count}, fmt::format("count={}", count), fmt::format("×{}", count), "", "", count == count_});
    }
    for (const combat::Creature& creature : combat::creatures(bestiary)) {
        const Index index = creature.at_tier(tier_);
        const content::Breed& breed = bestiary.breeds[index];
        const auto& texts = context_.phrases().by_key;
        const auto brief = texts.find("bestiary.names." + creature.id);  // A named's full title would not fit.
        groups[2].buttons.push_back({{Verb::spawn, index, count_},
                                     "spawn=" + creature.id,
                                     brief != texts.end() ? brief->second : context_.say("monsters." + breed.name()),
                                     breed.elite() ? "ui/named" : "icon/skull"});
    }
    return groups;
}

std::vector<Panel::Group> Panel::groups_of(std::size_t page, const Bench& bench) const {
    switch (page) {
        case 0: return time_page(bench);
        case 1: return monsters_page();
        case 2: return {{"panel.give", 2, bench.gear()}};
        default: return {{"panel.drop", 2, bench.pickups()}};
    }
}

std::vector<PanelButton> Panel::all_buttons(const Bench& bench) const {
    std::vector<PanelButton> all;
    for (std::size_t page = 0; page < panel_pages.size(); ++page) {
        for (const Group& group : groups_of(page, bench)) {
            all.insert(all.end(), group.buttons.begin(), group.buttons.end());
        }
    }
    return all;
}

/// A mod may add more than fit. Then the first button leads to the next sheet of them.
void Panel::cut_to_sheet(Group& group) const {
    std::vector<PanelButton>& buttons = group.buttons;
    if (buttons.size() <= most_rows * group.columns) {
        return;
    }
    const std::size_t each = (most_rows - 3) * group.columns - 1;
    const std::size_t sheets = rows_of(buttons.size(), each);
    const std::size_t sheet = sheet_ % sheets;
    buttons.erase(buttons.begin(), buttons.begin() + static_cast<std::ptrdiff_t>(sheet * each));
    buttons.resize(std::min(each, buttons.size()));
    buttons.insert(buttons.begin(),
                   {{Verb::more}, "more", context_.say("panel.more"), "", fmt::format("{}/{}", sheet + 1, sheets)});
}

Panel::Layout Panel::lay_out(const Bench& bench) const {
    std::vector<Group> groups = groups_of(page_, bench);
    cut_to_sheet(groups.back());
    float room = body.size.y;
    std::size_t rows = 0;
    for (const Group& group : groups) {
        room -= group.heading_key != nullptr ? heading_height : 0;
        rows += rows_of(group.buttons.size(), group.columns);
    }
    const float row_height = std::min(tallest_row, room / static_cast<float>(rows));
    Layout layout;
    float y = body.corner.y;
    for (Group& group : groups) {
        if (group.heading_key != nullptr) {
            layout.headings.emplace_back(group.heading_key, y + heading_height / 2);
            y += heading_height;
        }
        const float width = (body.size.x + gap) / static_cast<float>(group.columns);
        for (std::size_t item = 0; item < group.buttons.size(); ++item) {
            const std::size_t row = item / group.columns;
            const Vec2 corner{body.corner.x + width * static_cast<float>(item % group.columns),
                              y + row_height * static_cast<float>(row)};
            layout.places.push_back({corner, {width - gap, row_height - gap}});
            layout.buttons.push_back(std::move(group.buttons[item]));
        }
        y += row_height * static_cast<float>(rows_of(group.buttons.size(), group.columns));
    }
    return layout;
}

std::optional<Rect> Panel::place_of(std::string_view id, const Bench& bench) const {
    const Layout layout = lay_out(bench);
    const auto found = std::ranges::find(layout.buttons, id, &PanelButton::id);
    if (found == layout.buttons.end()) {
        return std::nullopt;
    }
    return layout.places[static_cast<std::size_t>(found - layout.buttons.begin())];
}

void Panel::set(const PanelOrder& order) {
    if (order.verb == Verb::flow) {
        flowing = !flowing;
    } else if (order.verb == Verb::tier) {
        tier_ = static_cast<Index>(order.what);
    } else if (order.verb == Verb::count) {
        count_ = static_cast<int>(order.what);
    } else if (order.verb == Verb::more) {
        ++sheet_;
    } else if (order.verb == Verb::show) {
        bool& on = shown.at(static_cast<std::size_t>(order.what));
        on = !on;
    }
}

void Panel::turn_to(std::size_t page, const Bench& bench) {
    page_ = page;
    sheet_ = 0;
    focus_ = ui::Focus(lay_out(bench).places);
}

std::optional<PanelButton> Panel::update(const Frame& frame, const Bench& bench) {
    std::size_t page = page_ + (frame.controls.pressed(Action::next_page) ? 1 : 0) +
                       (frame.controls.pressed(Action::previous_page) ? panel_pages.size() - 1 : 0);
    for (std::size_t tab = 0; frame.menu.click && tab < panel_pages.size(); ++tab) {
        page = tab_place(tab).contains(frame.pointer) ? tab : page;
    }
    if (page % panel_pages.size() != page_) {
        turn_to(page % panel_pages.size(), bench);
        context_.sound.play("ui_move");
        return std::nullopt;
    }
    const Layout layout = lay_out(bench);
    if (layout.places.size() != focus_.count()) {
        focus_ = ui::Focus(layout.places, std::min(focus_.at(), layout.places.size() - 1));
    }
    const ui::Menu::Response response = focus_.update(frame.menu, frame.seconds, feel_settings(context_.content));
    if (response.chosen || response.moved) {
        context_.sound.play(response.chosen ? "ui_confirm" : "ui_move");
    }
    return response.chosen ? std::optional(layout.buttons[*response.chosen]) : std::nullopt;
}

void Panel::draw_head(const Bench& bench) const {
    gfx::Graphics& graphics = context_.graphics;
    constexpr float y = 132;
    constexpr float clear_of_corners = 26;
    graphics.text.draw(context_.say("panel.title"), {body.corner.x + clear_of_corners, y},
                       {.size = 36, .colour = ui::ink, .heavy = true, .most_width = 320});
    const Time now = bench.run().now();
    graphics.text.draw(
        fmt::format("{} +{:02}", ui::clock_text(to_seconds(now)), now % one_second / one_tick),
        {body.end().x - clear_of_corners, y},
        {.size = 32, .colour = flowing ? ui::pine : ui::cinnabar, .align = gfx::Align::right, .heavy = true});
    ui::brush_stroke(graphics, Rect::around(tab_place(page_).centre() - Vec2{3, 0}, {108, 42}), ui::ink.faded(0.92F));
    for (std::size_t page = 0; page < panel_pages.size(); ++page) {
        graphics.text.draw(context_.say(std::string("panel.") + panel_pages.at(page)), tab_place(page).centre(),
                           {.size = 23,
                            .colour = page == page_ ? ui::bone : ui::faint_ink,
                            .align = gfx::Align::centre,
                            .heavy = true,
                            .most_width = 94});
    }
    const bool pad = context_.device == platform::Device::pad;
    for (const auto& [name, x] :
         {std::pair{pad ? "pad_lb" : "q", body.corner.x + 14}, std::pair{pad ? "pad_rb" : "e", body.end().x - 14}}) {
        ui::key_cap(graphics, context_.cap(platform::button_named(name).value_or(platform::Button{})), {x, tabs_y});
    }
}

void Panel::draw_button(const PanelButton& button, const Rect& place) const {
    gfx::Graphics& graphics = context_.graphics;
    graphics.canvas.nine_slice(graphics.atlas["ui/lacquer"], place, {}, 0.5F);
    if (button.lit) {
        graphics.canvas.fill(place.grown(-3), ui::pine.faded(0.85F));
    }
    constexpr float inset = 12;
    const float y = place.centre().y;
    float left = place.corner.x + inset;
    float right = place.end().x - inset;
    if (!button.icon.empty()) {
        const gfx::Frame& picture = graphics.atlas[button.icon].still();
        const Vec2 room{42, place.size.y - 6};
        const Vec2 size = picture.bounds.size;
        graphics.canvas.stretch(
            picture, Rect::around({left + room.x / 2 - 4, y}, size * std::min(room.x / size.x, room.y / size.y)));
        left += room.x + 2;
    }
    if (!button.note.empty()) {
        right -= 8 + graphics.text.draw(button.note, {right, y},
                                        {.size = 22, .colour = ui::gold, .align = gfx::Align::right, .heavy = true});
    }
    const bool centred = button.icon.empty() && button.note.empty();
    graphics.text.draw(button.label, {centred ? place.centre().x : left, y},
                       {.size = 22,
                        .colour = ui::bone,
                        .align = centred ? gfx::Align::centre : gfx::Align::left,
                        .most_width = right - left});
}

void Panel::draw(const Bench& bench, const std::string& remark, Colour remark_colour) const {
    gfx::Graphics& graphics = context_.graphics;
    ui::paper_panel(graphics, paper);
    draw_head(bench);
    const Layout layout = lay_out(bench);
    for (const auto& [key, y] : layout.headings) {
        graphics.text.draw(context_.say(key), {body.corner.x + 2, y},
                           {.size = 22, .colour = ui::faint_ink, .heavy = true, .most_width = body.size.x});
    }
    for (std::size_t item = 0; item < layout.buttons.size(); ++item) {
        draw_button(layout.buttons[item], layout.places[item]);
    }
    focus_.draw(graphics);
    ui::paragraph(graphics, remark, foot, {.size = 21, .colour = remark_colour, .align = gfx::Align::centre});
    const std::array row{context_.hint("confirm", "menu.confirm"), context_.hint("back", "panel.close")};
    ui::brush_stroke(graphics, Rect::around({paper.centre().x, 1044}, {paper.size.x, 66}), ui::night);  // Over the HUD.
    ui::hints(graphics, row, {paper.centre().x, 1044});
}

}  // namespace gwimun::app
