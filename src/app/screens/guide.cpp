#include "app/screens/bestiary/entry.hpp"
#include "app/screens/menus.hpp"
#include "app/screens/tabs.hpp"
#include "ui/paragraph.hpp"

namespace gwimun::app {
namespace {

using gfx::Align;
using platform::Action;
using platform::Device;
using platform::Mode;

constexpr Rect panel = Rect::around({960, 535}, {1560, 960});
constexpr gfx::TextStyle head_style{.size = 24, .colour = ui::cinnabar, .align = Align::centre, .heavy = true};

/// A row of a table of controls.
struct Line {
    std::string label;
    std::string desk;
    std::string pad;
};

enum Page : std::uint8_t { field, station, signs, credits };
constexpr std::array page_names{"title.field", "title.station", "guide.signs", "credits.title"};
constexpr std::array page_goals{"guide.goal", "guide.station_goal", "guide.signs_goal", "credits.made_by"};

class Guide : public Screen {
public:
    Guide(Context& context, Mode opens_at)
        : context_(context), first_(opens_at == Mode::station ? Page::station : Page::field) {}

    Next update(const Frame& frame) override {
        seconds_ += frame.seconds;
        tabs_.update(frame);
        return context_.operate(menu_, frame) || frame.menu.back ? Next::close : Next::stay;
    }

    void draw(bool /*covered*/) override {
        gfx::Graphics& graphics = context_.graphics;
        const std::size_t page = first_ + tabs_.page();
        ui::dim(graphics, 0.62F);
        ui::paper_panel(graphics, panel);
        ui::heading(graphics, context_.say("title.guide"), {960, 146}, ui::ink);
        tabs_.draw();
        graphics.text.draw_wrapped(context_.say(page_goals.at(page)), {960, 290},
                                   {.size = 26, .colour = ui::ink, .align = Align::centre, .most_width = 1340}, 38);
        if (page == Page::field) {
            draw_chase();
            draw_field_controls();
        } else if (page == Page::station) {
            draw_guns();
            draw_station_controls();
        } else if (page == Page::signs) {
            draw_signs();
        } else {
            draw_credits();
        }
        menu_.draw(graphics, std::array{context_.say("menu.back")},
                   {.size = 30, .align = Align::centre, .heavy = true});
    }

private:
    /// The shaman, with one of each family at her heels.
    void draw_chase() const {
        gfx::Graphics& graphics = context_.graphics;
        constexpr int south_east = 1;
        const auto runner = [&](const std::string& sprite, float x) {
            graphics.draw("fx/shadow", {{x, 548}, Vec2{0.8F, 0.25F}}, {ui::ink.faded(0.35F)});
            graphics.canvas.draw(graphics.atlas[sprite + "/move"].looped(seconds_ + x, south_east), {{x, 548}});
        };
        const content::Bestiary& bestiary = context_.content.bestiary;
        const auto families = static_cast<Index>(bestiary.families.size());
        for (Index family = 0; family < families; ++family) {
            runner(bestiary.breeds[content::Bestiary::ordinary(family, content::Rank::medium)].sprite,
                   mix(500, 1330, static_cast<float>(family) / static_cast<float>(families)));
        }
        runner("shaman", 1420);
    }

    void draw_guns() const {
        gfx::Graphics& graphics = context_.graphics;
        for (std::size_t index = 0; index < 5; ++index) {
            const std::string gun = name_of(Action::pistol + index);
            const float x = 420 + 270 * static_cast<float>(index);
            const gfx::Frame& picture = graphics.atlas["station/gun_" + gun].still();
            graphics.canvas.stretch(picture, Rect::around({x, 432}, picture.bounds.size * 0.9F), {ui::ink});
            graphics.text.draw(
                context_.say("guide." + gun), {x, 486},
                {.size = 21, .colour = ui::faint_ink, .align = Align::centre, .heavy = true, .most_width = 255});
        }
    }

    void draw_signs() const {
        gfx::Graphics& graphics = context_.graphics;
        constexpr float tells = 500;
        constexpr float counters = 1070;
        const auto moves = signatures(context_.content, context_.phrases());
        const float step = 494 / static_cast<float>(moves.size());
        for (const auto& [key, x] : {std::pair{"bestiary.tell", tells}, std::pair{"bestiary.counter", counters}}) {
            graphics.text.draw(context_.say(key), {x, 396}, {.size = 24, .colour = ui::cinnabar, .heavy = true});
        }
        for (float y = 418; const auto& [colour, move] : moves) {
            ui::rule(graphics, {960, y}, 1440, ui::faint_ink.faded(0.3F));
            graphics.draw("ui/pip", {{276, y + step / 2}, 1.25F}, {ui::ink});
            graphics.draw("ui/pip", {{276, y + step / 2}, 0.9F}, {colour});
            ui::paragraph(graphics, move.name, {{304, y}, {180, step}}, {.size = 24, .colour = ui::ink, .heavy = true});
            ui::paragraph(graphics, move.tell, {{tells, y}, {550, step}}, {.size = 22, .colour = ui::ink});
            ui::paragraph(graphics, move.counter, {{counters, y}, {610, step}},
                          {.size = 22, .colour = ui::pine, .heavy = true});
            y += step;
        }
    }

    void draw_credits() const {
        gfx::Graphics& graphics = context_.graphics;
        gfx::TextStyle style{.size = 28, .colour = ui::ink, .align = Align::centre, .heavy = true, .most_width = 1100};
        graphics.draw("ui/seal", {{960, 430}, 0.9F});
        graphics.text.draw(context_.say("credits.lettering"), {960, 570}, head_style);
        graphics.text.draw(context_.say("credits.fonts"), {960, 616}, style);
        graphics.text.draw(context_.say("credits.built_with"), {960, 700}, head_style);
        graphics.text.draw_wrapped(context_.say("credits.libraries"), {960, 746}, style, 42);
        style.size = 22;
        style.colour = ui::faint_ink;
        graphics.text.draw(context_.say("credits.licences"), {960, 860}, style);
    }

    Line bound(Action action) const {
        return {context_.say(std::string("actions.") + name_of(action)), context_.cap(action, Device::keyboard),
                context_.cap(action, Device::pad)};
    }

    Line moving(Action first) const {
        return {context_.say("guide.move"), context_.move_cap(first, Device::keyboard),
                context_.move_cap(first, Device::pad)};
    }

    /// `area` has a row of heads, and then the lines.
    void draw_table(const Rect& area, std::span<const Line> lines) const {
        gfx::Graphics& graphics = context_.graphics;
        const float desk = area.corner.x + area.size.x * 0.5F;
        const float pad = area.corner.x + area.size.x * 0.84F;
        const float step = area.size.y / static_cast<float>(lines.size());
        graphics.text.draw(context_.say("controls.desk"), {desk, area.corner.y}, head_style);
        graphics.text.draw(context_.say("guide.pad"), {pad, area.corner.y}, head_style);
        for (float y = area.corner.y + step; const Line& line : lines) {
            ui::rule(graphics, {area.centre().x, y - step / 2}, area.size.x, ui::faint_ink.faded(0.3F));
            graphics.text.draw(line.label, {area.corner.x + 20, y},
                               {.size = 26, .colour = ui::ink, .heavy = true, .most_width = area.size.x * 0.3F});
            for (const auto& [cap, x] : {std::pair{line.desk, desk}, std::pair{line.pad, pad}}) {
                if (!cap.empty()) {
                    ui::key_cap(graphics, cap, {x, y}, 1, std::min(44.0F, step - 4));
                }
            }
            y += step;
        }
    }

    void draw_field_controls() const {
        if (context_.finger > 0) {
            ui::paragraph(context_.graphics, context_.say("touch.guide"), {{460, 610}, {1000, 275}},
                          {.size = 36, .colour = ui::ink, .align = Align::centre, .heavy = true});
            return;
        }
        const std::array lines{
            moving(Action::move_up), Line{context_.say("guide.steer"), context_.say("guide.mouse_move"), ""},
            bound(Action::dash),
            Line{context_.say("guide.aim"), context_.say("guide.mouse_aim"), context_.say("guide.pad_aim")},
            Line{context_.say("guide.pause"), context_.say("guide.keys_pause"), context_.say("guide.pad_pause")}};
        draw_table({{460, 604}, {1000, 275}}, lines);
    }

    void draw_station_controls() const {
        const std::array left{
            moving(Action::forward),
            Line{context_.say("guide.look"), context_.say("guide.mouse"), context_.say("guide.pad_aim")},
            bound(Action::sprint),
            bound(Action::crouch),
            bound(Action::jump),
            bound(Action::use),
            bound(Action::flashlight),
            bound(Action::bag),
            bound(Action::map)};
        const std::array right{
            bound(Action::fire),
            bound(Action::aim),
            bound(Action::reload),
            bound(Action::shove),
            bound(Action::warp),
            bound(Action::next_gun),
            bound(Action::heal),
            Line{context_.say("guide.pause"), context_.say("guide.keys_pause"), context_.say("guide.pad_pause")}};
        draw_table({{260, 536}, {680, 369}}, left);
        draw_table({{980, 536}, {680, 328}}, right);
    }

    Context& context_;
    Page first_;  ///< In the Station, the Field's page would load its sprites on top of the models.
    Tabs tabs_{context_, {page_names.begin() + first_, page_names.end()}, 218};
    ui::Menu menu_{Rect::around({950, 952}, {280, 52}), {0, 70}, 1};
    float seconds_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_guide(Context& context, Mode mode) { return std::make_unique<Guide>(context, mode); }

}  // namespace gwimun::app
