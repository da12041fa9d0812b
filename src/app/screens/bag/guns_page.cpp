#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "app/screens/bag/painter.hpp"
#include "station/equipment.hpp"

namespace gwimun::app::bag {
namespace {

using gfx::Align;
using Unit = Change::Unit;

constexpr Rect rack{{110, 164}, {360, 790}};
constexpr Rect mat{{486, 164}, {1324, 560}};
constexpr Rect figures_panel{{486, 738}, {1324, 216}};
constexpr Vec2 gun_at{1148, 456};
constexpr float gun_scale = 1.15F;

/// Both in the order of `Socket`.
constexpr std::array parts{Item::scope, Item::suppressor, Item::laser};
constexpr std::array socket_areas{Rect{{1200, 200}, {104, 104}}, Rect{{570, 200}, {104, 104}},
                                  Rect{{570, 584}, {104, 104}}};

std::vector<Gun> owned_guns(const station::Inventory& inventory) {
    std::vector<Gun> guns;
    for (const Gun gun : content::all_guns) {
        if (inventory.owns(gun)) {
            guns.push_back(gun);
        }
    }
    return guns;
}

Rect peg(Gun gun) { return {{130, 246 + 139 * static_cast<float>(slot(gun))}, {320, 131}}; }

/// The sockets, and then the guns.
ui::Focus lay_out(const std::vector<Gun>& guns, Gun shown) {
    std::vector<Rect> places(socket_areas.begin(), socket_areas.end());
    std::size_t first = 0;
    for (const Gun gun : guns) {
        first = gun == shown ? places.size() : first;
        places.push_back(peg(gun));
    }
    return ui::Focus(places, first);
}

class GunsPage : public Page {
public:
    explicit GunsPage(Desk& desk) : desk_(desk) {}

    void update(const Frame& frame) override {
        seconds_ += frame.seconds;
        const bool was_on_socket = on_socket();
        const std::optional<std::size_t> chosen = desk_.operate(focus_, frame);
        const bool by_keys = frame.menu.across != 0 || frame.menu.down != 0;
        if (on_socket()) {
            if (chosen) {
                work_socket(*chosen);
            }
        } else if (by_keys && was_on_socket) {
            focus_.set(parts.size() +
                       static_cast<std::size_t>(std::ranges::find(guns_, desk_.gun) - guns_.begin()) % guns_.size());
        } else if (by_keys || chosen) {
            // A pointer that only crosses the rack changes nothing.
            desk_.gun = guns_.at(focus_.at() - parts.size());
        }
        if (chosen && !on_socket()) {
            focus_.set(frame.menu.click ? *chosen : slot(content::Socket::muzzle));
            desk_.context.sound.play("ui_confirm");
        }
    }

    void draw() const override {
        paint_.lacquer(rack, desk_.say("guns"));
        for (const Gun gun : content::all_guns) {
            draw_peg(gun);
        }
        const Inks inks = paint_.sheet(mat);
        paint_.graphics.draw(std::string("armoury/") + name_of(desk_.gun), {gun_at, gun_scale});
        for (std::size_t socket = 0; socket < parts.size(); ++socket) {
            draw_socket(socket, inks);
        }
        const bool about_part = on_socket() && takes(focus_.at());
        const Item subject = about_part ? parts.at(focus_.at()) : item_of(desk_.gun);
        paint_.write(desk_.name(subject), {1766, 640}, 34, inks.text, Align::right, 500);
        paint_.write(desk_.about(subject), {1766, 680}, 24, inks.faint, Align::right, 790);
        draw_figures();
        focus_.draw(paint_.graphics);
    }

    std::vector<ui::Hint> hints() const override {
        std::vector<ui::Hint> row;
        if (desk_.context.device != platform::Device::mouse) {
            row.push_back(desk_.context.hint("choose", "menu.choose"));
        }
        if (!on_socket()) {
            row.push_back(desk_.confirm_hint("sockets"));
        } else if (takes(focus_.at())) {
            row.push_back(desk_.confirm_hint(fitted().at(focus_.at()).empty() ? "fit" : "remove"));
        }
        return row;
    }

private:
    bool on_socket() const { return focus_.at() < parts.size(); }
    const station::Sockets& fitted() const { return desk_.world.player.combat.fitted.at(slot(desk_.gun)); }
    bool takes(std::size_t socket) const {
        return desk_.world.rules.bag->attachments.at(socket).fits.at(slot(desk_.gun));
    }

    void work_socket(std::size_t socket) {
        const auto& bag = desk_.inventory().bag;
        const auto spare = std::ranges::find_if(bag, [&](station::Slot held) { return held.holds(parts.at(socket)); });
        if (!fitted().at(socket).empty()) {
            desk_.give(Order{Order::Verb::unfit, static_cast<Index>(socket), 0, desk_.gun});
        } else if (spare != bag.end()) {
            desk_.give(Order{Order::Verb::fit, static_cast<Index>(spare - bag.begin()), 0, desk_.gun});
        } else {
            desk_.refuse(takes(socket) ? desk_.say("no_part") : desk_.why(Hitch::does_not_fit));
        }
    }

    /// Null where a mod fits a part that has no picture on this gun.
    const gfx::Frame* overlay(Item part) const {
        try {
            return &paint_.graphics.atlas[std::string("armoury/") + name_of(desk_.gun) + "_" + name_of(part)].still();
        } catch (const std::exception&) {
            return nullptr;
        }
    }

    void draw_peg(Gun gun) const {
        const Rect area = peg(gun);
        const Rect box{area.corner + Vec2{20, 12}, {280, 78}};
        if (!desk_.inventory().owns(gun)) {
            paint_.shadow(item_of(gun), box.moved({0, 14}));
            return;
        }
        if (gun == desk_.gun) {
            ui::brush_stroke(paint_.graphics, {box.corner + Vec2{8, 0}, {250, 80}}, ui::cinnabar.faded(0.7F));
        }
        paint_.picture(item_of(gun), box);
        paint_.write(desk_.name(item_of(gun)), {box.corner.x, area.end().y - 22}, 24,
                     gun == desk_.gun ? ui::gold : ui::ash, Align::left, 200);
        const station::Sockets& on_it = desk_.world.player.combat.fitted.at(slot(gun));
        const auto sockets = std::ranges::count_if(desk_.world.rules.bag->attachments,
                                                   [&](const auto& part) { return part.fits.at(slot(gun)); });
        ui::pips(paint_.graphics, area.end() - Vec2{50, 22},
                 static_cast<int>(std::ranges::count(on_it, 1, &station::Slot::count)), static_cast<int>(sockets),
                 ui::gold, ui::ash.faded(0.5F));
    }

    void draw_socket(std::size_t socket, const Inks& inks) const {
        const Rect& area = socket_areas.at(socket);
        const Item part = parts.at(socket);
        const bool filled = !fitted().at(socket).empty();
        const bool spare = desk_.inventory().has(part);
        const Vec2 pen{area.end().x + 20, area.centre().y};
        paint_.write(desk_.say(std::string("socket_names.") + content::socket_names.at(socket)), pen - Vec2{0, 20}, 28,
                     inks.text.faded(takes(socket) ? 1 : 0.45F));
        if (!takes(socket)) {
            paint_.empty_slot(area, {}, 0.2F);
            const bool built_in = part == Item::scope && desk_.gun == Gun::sniper;
            paint_.write(desk_.say(built_in ? "built_in" : "no_socket"), pen + Vec2{0, 18}, 24, inks.faint.faded(0.7F));
            return;
        }
        if (const gfx::Frame* picture = overlay(part)) {
            draw_on_gun(*picture, area, filled, focus_.at() == socket, inks);
        }
        if (filled) {
            paint_.slot(area, fitted().at(socket));
            paint_.write(desk_.name(part), pen + Vec2{0, 18}, 24, inks.bad);
        } else {
            paint_.empty_slot(area, part);
            paint_.write(
                spare ? desk_.context.phrases().fill("bag.in_bag", {{"item", desk_.name(part)}}) : desk_.say("empty"),
                pen + Vec2{0, 18}, 24, spare ? inks.good : inks.faint);
        }
    }

    /// The part, or a ghost of it while its socket has the focus, and a line to its place.
    void draw_on_gun(const gfx::Frame& picture, const Rect& socket, bool filled, bool in_focus,
                     const Inks& inks) const {
        if (filled || in_focus) {
            paint_.graphics.canvas.draw(picture, {gun_at, gun_scale},
                                        {Colour{}.faded(filled ? 1 : 0.45F + 0.15F * std::sin(seconds_ * 5))});
        }
        const Vec2 end = gun_at + picture.bounds.centre() * gun_scale;
        const float toward = end.y > socket.centre().y ? 1 : -1;
        const Vec2 start = socket.centre() + Vec2{0, toward * socket.size.y / 2};
        const Vec2 bend = start + Vec2{0, toward * 16};
        const Colour colour = in_focus ? inks.bad : inks.faint;
        paint_.line(start, bend, 3, colour);
        paint_.line(bend, {end.x, bend.y}, 3, colour);
        paint_.line({end.x, bend.y}, end, 3, colour);
        paint_.graphics.draw("ui/pip", {end, 1.5F}, {ui::night});
        paint_.graphics.draw("ui/pip", {end, 1.1F}, {in_focus ? ui::blood : ui::gold});
    }

    /// A bar is full for the greatest such figure of any gun, bare or with any one part.
    float greatest(auto figure) const {
        float most = 1e-3F;
        for (const Gun gun : content::all_guns) {
            most = std::max(most, figure(gun, {}));
            for (const Item part : parts) {
                if (desk_.world.rules.bag->attachment(part).fits.at(slot(gun))) {
                    most = std::max(most, figure(gun, {station::Slot{part, 1}}));
                }
            }
        }
        return most;
    }

    void draw_figures() const {
        const content::StationRules& rules = desk_.world.rules;
        station::Sockets changed = fitted();
        if (on_socket() && takes(focus_.at())) {
            station::Slot& socket = changed.at(focus_.at());
            socket = socket.empty() ? station::Slot{parts.at(focus_.at()), 1} : station::Slot{};
        }
        paint_.lacquer(figures_panel);
        std::size_t cell = 0;
        const auto compare = [&](const char* key, Unit unit, bool more_is_better, auto of) {
            const auto figure = [&](Gun gun, const station::Sockets& on_it) -> float {
                return of(station::figures(rules, gun, on_it), rules.gun(gun));
            };
            draw_figure({desk_.say(key), figure(desk_.gun, fitted()), figure(desk_.gun, changed), unit, more_is_better},
                        greatest(figure), cell++);
        };
        using Figures = const station::GunFigures&;
        using Base = const content::GunDef&;
        compare("damage", Unit::none, true, [&](Figures with, Base base) {
            const float shot = with.damage * static_cast<float>(base.pellets);
            return static_cast<float>(combat::damage_through(shot, desk_.world.player.combat.attack, 0));
        });
        compare("spread", Unit::degrees, false, [](Figures with, Base) { return with.hip_spread; });
        compare("zoom", Unit::times, true, [](Figures with, Base) { return with.zoom; });
        compare("aim_time", Unit::seconds, false, [](Figures with, Base) { return to_seconds(with.aim_time); });
        compare("noise", Unit::metres, false, [](Figures with, Base) { return with.noise; });
        compare("seen_from", Unit::metres, false,
                [&](Figures with, Base) { return with.seen_from * rules.senses.sight_lit; });
    }

    void draw_figure(const Change& change, float most, std::size_t cell) const {
        const std::size_t line = cell / 3;
        const Rect row{{526 + 428 * static_cast<float>(cell % 3), 766 + 86 * static_cast<float>(line)}, {388, 40}};
        paint_.change(change, row);
        const Rect track{{row.corner.x, row.end().y + 8}, {row.size.x, 12}};
        const auto [less, more] = std::minmax(change.before, change.after);
        ui::bar(paint_.graphics, track, {.share = less / most, .colour = ui::gold * 0.85F});
        const float from = track.size.x * saturate(less / most);
        paint_.graphics.canvas.fill(
            {track.corner + Vec2{from, 0}, {track.size.x * saturate(more / most) - from, track.size.y}},
            change.colour());
    }

    Desk& desk_;
    Painter paint_{desk_};
    std::vector<Gun> guns_ = owned_guns(desk_.inventory());
    ui::Focus focus_ = lay_out(guns_, desk_.gun);
    float seconds_ = 0;
};

}  // namespace

std::unique_ptr<Page> make_guns_page(Desk& desk) { return std::make_unique<GunsPage>(desk); }

}  // namespace gwimun::app::bag
