#include "app/screens/menus.hpp"
#include "app/screens/tabs.hpp"

namespace gwimun::app {
namespace {

using gfx::Align;
using platform::Action;
using platform::Mode;
using platform::Slot;

constexpr Rect panel = Rect::around({960, 525}, {1560, 940});
constexpr float row_height = 46;
constexpr float labels_left = 290;
constexpr float cells_right = 1640;
constexpr float foot = 926;

struct Page {
    Action first;
    std::size_t rows;
    float cell_width;
    float row_step;
};
constexpr std::array pages{Page{Action::move_up, 5, 216, 104}, Page{Action::forward, 9, 300, 60},
                           Page{Action::fire, 6, 300, 90}, Page{Action::bag, 9, 300, 60}};

/// A grid of actions and slots. The row under the last action holds two buttons: reset, and back.
class ControlsScreen : public Screen {
public:
    ControlsScreen(Context& context, Mode opens_at)
        : context_(context),
          tabs_(context, {"title.field", "controls.moving", "controls.fighting", "controls.gear"}, 214,
                opens_at == Mode::station ? 1 : 0) {}

    Next update(const Frame& frame) override {
        seconds_ += frame.seconds;
        if (listening_) {
            listen(frame);
            return Next::stay;
        }
        if (tabs_.update(frame)) {
            focus_ = {};
            notice_.clear();
        }
        const bool pointed = move_focus(frame);
        const bool chosen = frame.menu.confirm || (frame.menu.click && pointed);
        if (frame.menu.back || (chosen && at_foot() && focus_.column == 1)) {
            context_.sound.play("ui_back");
            return Next::close;
        }
        if (chosen && at_foot()) {
            bindings().reset(page_mode());
            notice_ = context_.say(page_mode() == Mode::field ? "controls.field_reset" : "controls.station_reset");
        } else if (chosen) {
            listening_ = true;
            notice_ = context_.say(slot(focus_).for_pad() ? "controls.press_pad" : "controls.press_key");
        } else if (!at_foot() && frame.controls.pressed(Action::clear) &&
                   (frame.controls.device != platform::Device::mouse || cell(focus_).contains(frame.pointer))) {
            bindings()[slot(focus_)] = {};
        }
        if (chosen) {
            context_.sound.play("ui_confirm");
        }
        return Next::stay;
    }

    void draw(bool /*covered*/) override {
        gfx::Graphics& graphics = context_.graphics;
        ui::dim(graphics, 0.62F);
        ui::paper_panel(graphics, panel);
        ui::heading(graphics, context_.say("settings.bindings"), {960, 144}, ui::ink);
        tabs_.draw();
        draw_heads();
        ui::brush_stroke(graphics, Rect::around(cell(focus_).centre() - Vec2{8, 0}, cell(focus_).size - Vec2{20, 0}),
                         ui::cinnabar.faded(listening_ ? 0.75F + 0.25F * std::sin(seconds_ * 7) : 1));
        for (std::size_t row = 0; row < page().rows; ++row) {
            draw_row(row);
        }
        write({page().rows, 0}, context_.say("controls.reset"), ui::ink);
        write({page().rows, 1}, context_.say("menu.back"), ui::ink);
        graphics.text.draw(notice_, {labels_left, foot},
                           {.size = 24, .colour = ui::cinnabar, .heavy = true, .most_width = 710});
        const std::array row{context_.hint("confirm", "settings.change"), context_.hint("clear", "controls.clear"),
                             context_.hint("back", "menu.back")};
        const std::array cancel{context_.hint("pause", "controls.cancel")};
        ui::hints(graphics, listening_ ? std::span<const ui::Hint>(cancel) : row, {960, 1040}, 0.85F);
    }

private:
    struct Cell {
        std::size_t row = 0;
        std::size_t column = 0;
        friend bool operator==(Cell, Cell) = default;
    };

    platform::Bindings& bindings() const { return context_.settings.bindings; }
    const Page& page() const { return pages.at(tabs_.page()); }
    Mode page_mode() const { return mode_of(page().first); }
    bool at_foot() const { return focus_.row == page().rows; }
    std::size_t columns(std::size_t row) const { return row == page().rows ? 2 : Slot::columns(page_mode()); }
    Slot slot(Cell at) const { return {page().first + at.row, at.column}; }
    const std::string& label(Action action) const { return context_.say(std::string("actions.") + name_of(action)); }

    Rect cell(Cell at) const {
        const bool button = at.row == page().rows;
        const float width = button ? 300 : page().cell_width;
        const float x = cells_right - width * (static_cast<float>(columns(at.row) - at.column) - 0.5F);
        const float y = button ? foot : 310 + page().row_step * (static_cast<float>(at.row) + 0.5F);
        return Rect::around({x, y}, {width, row_height});
    }

    /// Returns whether the pointer has just been put on a cell.
    bool move_focus(const Frame& frame) {
        const auto stepped = [](std::size_t at, int step, std::size_t count) {
            return (at + static_cast<std::size_t>(static_cast<int>(count) + step)) % count;
        };
        const Cell before = focus_;
        focus_.row = stepped(focus_.row, frame.menu.down, page().rows + 1);
        focus_.column =
            stepped(std::min(focus_.column, columns(focus_.row) - 1), frame.menu.across, columns(focus_.row));
        bool pointed = false;
        for (std::size_t row = 0; frame.menu.pointer && row <= page().rows; ++row) {
            for (std::size_t column = 0; column < columns(row); ++column) {
                if (cell({row, column}).contains(frame.pointer)) {
                    focus_ = {row, column};
                    pointed = true;
                }
            }
        }
        if (focus_ != before) {
            context_.sound.play("ui_move");
        }
        return pointed;
    }

    /// A button that the slot cannot take cancels, so that nobody waits on a device that she does not have.
    void listen(const Frame& frame) {
        const platform::Button button = frame.controls.button;
        if (!button && !frame.controls.interrupted) {
            return;
        }
        listening_ = false;
        notice_.clear();
        const bool taken = slot(focus_).takes(button);
        context_.sound.play(taken ? "ui_confirm" : "ui_back");
        const std::optional<Slot> other = taken ? bindings().bind(slot(focus_), button) : std::nullopt;
        if (other && other->action != slot(focus_).action) {
            notice_ = context_.phrases().fill(bindings()[*other] ? "controls.swapped" : "controls.taken",
                                              {{"action", label(other->action)}});
        }
    }

    void write(Cell at, const std::string& text, Colour colour) const {
        context_.graphics.text.draw(text, cell(at).centre(),
                                    {.size = 26,
                                     .colour = at == focus_ ? ui::bone : colour,
                                     .align = Align::centre,
                                     .heavy = true,
                                     .most_width = cell(at).size.x - 44});
    }

    void draw_heads() const {
        const std::size_t desk = Slot::desk_columns(page_mode());
        const auto head = [&](const char* key, std::size_t first, std::size_t last) {
            const float left = cell({0, first}).corner.x;
            const float right = cell({0, last}).end().x;
            context_.graphics.text.draw(context_.say(key), {(left + right) / 2, 278},
                                        {.size = 24, .colour = ui::cinnabar, .align = Align::centre, .heavy = true});
            ui::rule(context_.graphics, {(left + right) / 2, 302}, right - left - 20, ui::cinnabar.faded(0.7F));
        };
        head("controls.desk", 0, desk - 1);
        head("guide.pad", desk, columns(0) - 1);
    }

    void draw_row(std::size_t row) const {
        const Action action = page().first + row;
        const float y = cell({row, 0}).centre().y;
        const bool unbound = !bindings().first(action, platform::Device::keyboard);
        context_.graphics.text.draw(
            label(action), {labels_left, y},
            {.size = 27, .colour = unbound ? ui::cinnabar : ui::ink, .heavy = true, .most_width = 260});
        ui::rule(context_.graphics, {960, y + page().row_step / 2}, 1400, ui::faint_ink.faded(0.3F));
        const bool on_stick = action >= Action::forward && action <= Action::step_right;
        for (Cell at{row}; at.column < columns(row); ++at.column) {
            if (listening_ && at == focus_) {
                write(at, "?", ui::ink);
            } else if (const platform::Button button = bindings()[slot(at)]) {
                write(at, context_.cap(button), ui::ink);
            } else {
                write(at, on_stick && slot(at).for_pad() ? context_.say("guide.pad_move") : "-",
                      ui::faint_ink.faded(0.6F));
            }
        }
    }

    Context& context_;
    Tabs tabs_;
    Cell focus_;
    bool listening_ = false;
    std::string notice_;
    float seconds_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_controls(Context& context, Mode mode) {
    return std::make_unique<ControlsScreen>(context, mode);
}

}  // namespace gwimun::app
