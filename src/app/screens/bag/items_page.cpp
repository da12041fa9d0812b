#include <algorithm>
#include <array>
#include <utility>

#include "app/screens/bag/choices.hpp"
#include "app/screens/bag/painter.hpp"
#include "app/screens/bag/standing.hpp"
#include "content/feel_effects.hpp"

namespace gwimun::app::bag {
namespace {

using gfx::Align;

constexpr Rect officer_panel{{110, 164}, {490, 790}};
constexpr Rect slots_panel{{616, 164}, {688, 570}};
constexpr Rect card{{616, 748}, {688, 206}};
constexpr Rect guns_panel{{1320, 164}, {490, 790}};
constexpr Vec2 choice_size{270, 52};
constexpr float drag_after = 30;

constexpr std::array key_items{Item::flashlight, Item::duty_key, Item::fuse, Item::bell, Item::pouch};
constexpr std::array worn_shadows{Item::vest, Item::vest_plate, Item::charm_jade};

/// The bag's slots come first, so that each has its own number.
std::vector<Place> all_places() {
    std::vector<Place> places;
    const auto add = [&](Place::Kind kind, std::size_t first, std::size_t count) {
        for (std::size_t index = first; index < first + count; ++index) {
            places.push_back({kind, static_cast<Index>(index)});
        }
    };
    add(Place::Kind::slot, 0, content::most_slots);
    add(Place::Kind::worn, 0, worn_shadows.size());
    add(Place::Kind::gun, 0, content::gun_count);
    add(Place::Kind::key, slot(key_items.front()), key_items.size());
    return places;
}

Rect area_of(Place place) {
    const auto along = static_cast<float>(place.index);
    switch (place.kind) {
        case Place::Kind::slot: {
            const Index row = place.index / 4;
            const Vec2 cell{static_cast<float>(place.index % 4), static_cast<float>(row)};
            return {Vec2{651, 250} + cell * 158, {144, 144}};
        }
        case Place::Kind::worn: return {{145 + along * 148, 250}, {124, 124}};
        case Place::Kind::gun: return {{1345, 248 + along * 102}, {440, 96}};
        case Place::Kind::key: break;
    }
    return {{1349 + (along - static_cast<float>(slot(key_items.front()))) * 88, 842}, {80, 80}};
}

ui::Focus lay_out(const std::vector<Place>& places) {
    std::vector<Rect> areas(places.size());
    std::ranges::transform(places, areas.begin(), area_of);
    return ui::Focus(areas);
}

class ItemsPage : public Page {
public:
    explicit ItemsPage(Desk& desk) : desk_(desk) {}

    void update(const Frame& frame) override {
        // Where the run goes on, a dressing may be used up under the hand.
        if (busy() && held_at(desk_.inventory(), source_) != source_held_) {
            cancel();
        }
        follow_drag(frame);
        if (list_) {
            update_list(*list_, frame);
        } else if (desk_.operate(focus_, frame)) {
            choose(frame);
        }
    }

    bool cancel() override {
        const bool was_busy = busy();
        list_.reset();
        holding_.reset();
        grabbed_at_.reset();
        return was_busy;
    }

    void draw() const override {
        paint_.lacquer(officer_panel, desk_.say("officer"));
        paint_.lacquer(slots_panel, desk_.say("carried") + "  " + std::to_string(used_slots()) + " / " +
                                        std::to_string(open_slots()));
        paint_.lacquer(guns_panel, desk_.say("guns"));
        paint_.subheading(desk_.say("key_items"), {guns_panel.centre().x, 796}, 430);
        for (const Place place : places_) {
            draw_place(place);
        }
        draw_standing(desk_, {{145, 436}, {420, 474}}, held_at(desk_.inventory(), in_focus()),
                      in_focus().kind == Place::Kind::worn);
        draw_card();
        focus_.draw(paint_.graphics);
        if (holding_) {
            const Vec2 at = grabbed_at_ ? pointer_ : area_of(in_focus()).corner + Vec2{14, 10};
            paint_.picture(source_held_.item, Rect::around(at + Vec2{5, 8}, {104, 104}), ui::night.faded(0.6F));
            paint_.picture(source_held_.item, Rect::around(at, {104, 104}));
        }
        if (list_) {
            draw_list(*list_);
        }
    }

    std::vector<ui::Hint> hints() const override {
        std::vector<ui::Hint> row;
        if (desk_.context.device != platform::Device::mouse) {
            row.push_back(desk_.context.hint("choose", "menu.choose"));
        }
        if (holding_) {
            row.push_back(desk_.confirm_hint(*holding_ == Choice::Kind::move ? "put_down" : "combine"));
        } else if (list_) {
            row.push_back(desk_.confirm_hint("do"));
        } else if (!held_at(desk_.inventory(), in_focus()).empty() && in_focus().kind != Place::Kind::key) {
            row.push_back(desk_.confirm_hint(in_focus().kind == Place::Kind::gun ? "sockets" : "actions"));
        }
        if (busy()) {
            row.push_back(desk_.cancel_hint());
        }
        return row;
    }

private:
    struct List {
        std::vector<Choice> choices;
        Rect area;
        ui::Menu menu;
    };

    bool busy() const { return list_ || holding_; }
    Place in_focus() const { return places_.at(focus_.at()); }
    std::size_t open_slots() const { return station::slots(desk_.world.rules, desk_.inventory()); }
    std::size_t used_slots() const {
        const auto& bag = desk_.inventory().bag;
        return bag.size() - static_cast<std::size_t>(std::ranges::count_if(bag, &station::Slot::empty));
    }
    bool shut(Place place) const { return place.kind == Place::Kind::slot && place.index >= open_slots(); }

    void open_list(std::vector<Choice> choices) {
        const Rect beside = area_of(in_focus());
        const Vec2 size = Vec2{choice_size.x, choice_size.y * static_cast<float>(choices.size())} + Vec2{64, 56};
        const Rect area{{beside.end().x + 4, std::min(beside.corner.y - 10, card.end().y - size.y)}, size};
        const ui::Menu menu({area.corner + Vec2{28, 28}, choice_size}, {0, choice_size.y}, choices.size());
        list_ = List{std::move(choices), area, menu};
        desk_.context.sound.play("ui_confirm");
    }

    void update_list(List& list, const Frame& frame) {
        const auto [moved, chosen] = list.menu.update(frame.menu, frame.seconds, feel_settings(desk_.context.content));
        if (moved) {
            desk_.context.sound.play("ui_move");
        }
        if (!chosen) {
            if (frame.menu.click && !list.area.contains(frame.pointer)) {
                cancel();
            }
        } else if (const Choice& choice = list.choices.at(*chosen); choice.kind != Choice::Kind::orders) {
            pick_up(choice.kind);
        } else if (desk_.give(choice.orders)) {
            cancel();
        }
    }

    void pick_up(Choice::Kind to) {
        list_.reset();
        holding_ = to;
        desk_.context.sound.play("ui_confirm");
    }

    /// A click opens the list at once, and a pull before the button comes up turns it into a move.
    void follow_drag(const Frame& frame) {
        pointer_ = frame.pointer;
        if (!grabbed_at_) {
            return;
        }
        if (!frame.controls.pointer_held) {
            grabbed_at_.reset();
            if (holding_ && area_of(in_focus()).contains(pointer_)) {
                put_down();
            }
            holding_.reset();
        } else if (list_ && distance(*grabbed_at_, pointer_) > drag_after) {
            pick_up(Choice::Kind::move);
        }
    }

    void put_down() {
        const std::optional<Order> order = putting_down(desk_, source_.index, in_focus());
        if (!order) {
            desk_.refuse(desk_.say(shut(in_focus()) ? "needs_pouch" : "not_there"));
        } else if (in_focus() == source_ || desk_.give(*order)) {
            holding_.reset();
        }
    }

    void combine() {
        std::vector<Choice> choices = combinations(desk_, source_.index, in_focus());
        if (choices.empty()) {
            desk_.refuse(desk_.say("no_combination"));
        } else if (choices.front().orders.front().verb == Order::Verb::craft) {
            holding_.reset();
            open_list(std::move(choices));
        } else if (desk_.give(choices.front().orders)) {
            holding_.reset();
        }
    }

    void choose(const Frame& frame) {
        const Place place = in_focus();
        const station::Slot held = held_at(desk_.inventory(), place);
        if (holding_ == Choice::Kind::move) {
            put_down();
        } else if (holding_) {
            combine();
        } else if (!held.empty() && place.kind == Place::Kind::gun) {
            desk_.gun = gun_of(held.item);
            desk_.turn_to = Tab::guns;
        } else if (!held.empty() && place.kind != Place::Kind::key) {
            source_ = place;
            source_held_ = held;
            open_list(choices_for(desk_, place));
            if (frame.menu.click && place.kind == Place::Kind::slot) {
                grabbed_at_ = frame.pointer;
            }
        }
    }

    /// While something is in the hand, the places that it cannot go to stand back.
    float opacity_of(Place place) const {
        if (!holding_) {
            return 1;
        }
        const bool takes = *holding_ == Choice::Kind::move
                               ? place != source_ && putting_down(desk_, source_.index, place).has_value()
                               : !combinations(desk_, source_.index, place).empty();
        return takes ? 1 : 0.3F;
    }

    void draw_place(Place place) const {
        const Rect area = area_of(place);
        const station::Slot held = held_at(desk_.inventory(), place);
        if (place.kind == Place::Kind::gun) {
            draw_gun(static_cast<Gun>(place.index), area, opacity_of(place));
        } else if (shut(place)) {
            paint_.empty_slot(area, Item::pouch, 0.22F);
        } else if (place.kind == Place::Kind::worn && held.empty()) {
            paint_.empty_slot(area, worn_shadows.at(place.index), opacity_of(place));
        } else {
            paint_.slot(area, held, opacity_of(place));
        }
        if (place.kind == Place::Kind::worn) {
            paint_.write(wear_name(place), {area.centre().x, area.end().y + 24}, 23, ui::ash, Align::centre, 140);
        }
    }

    const std::string& wear_name(Place place) const {
        return desk_.say(std::string("wear_slots.") + content::wear_names.at(place.index));
    }

    void draw_gun(Gun gun, const Rect& area, float opacity) const {
        const station::Combat& combat = desk_.world.player.combat;
        const Rect box{area.corner + Vec2{16, 14}, {236, 68}};
        const float y = area.centre().y;
        ui::rule(paint_.graphics, {area.centre().x, area.end().y + 3}, area.size.x, ui::gold.faded(0.15F));
        if (!desk_.inventory().owns(gun)) {
            paint_.shadow(item_of(gun), box);
        } else {
            if (gun == combat.gun) {
                ui::brush_stroke(paint_.graphics, box.grown(-2), ui::cinnabar.faded(0.55F * opacity));
            }
            paint_.picture(item_of(gun), box, Colour{}.faded(opacity));
        }
        const int reserve = desk_.inventory().reserve(gun);
        if (!desk_.inventory().owns(gun) && reserve == 0) {
            return;
        }
        paint_.picture(ammo_of(gun), Rect::around({area.corner.x + 292, y}, {60, 60}), Colour{}.faded(opacity));
        const int loaded = desk_.inventory().owns(gun) ? combat.magazines.at(slot(gun)) : 0;
        const Colour colour = loaded + reserve == 0 ? on_lacquer.bad : ui::bone;
        paint_.write(std::to_string(loaded) + " / " + std::to_string(reserve), {area.end().x - 12, y}, 27,
                     colour.faded(opacity), Align::right, 104);
        for (float x = box.corner.x + 18; const station::Slot& part : combat.fitted.at(slot(gun))) {
            if (!part.empty()) {
                paint_.picture(part.item, Rect::around({x, y + 28}, {44, 44}), Colour{}.faded(opacity));
                x += 42;
            }
        }
    }

    void draw_card() const {
        const Inks inks = paint_.sheet(card);
        const Place place = in_focus();
        const station::Slot held = held_at(desk_.inventory(), place);
        if (held.empty()) {
            const char* apart =
                place.kind == Place::Kind::slot || place.kind == Place::Kind::worn ? "empty" : "not_found";
            paint_.write(desk_.say(shut(place) ? "needs_pouch" : apart), card.centre(), 27, inks.faint, Align::centre,
                         600);
            return;
        }
        paint_.picture(held.item, Rect::around(card.corner + Vec2{104, 103}, {136, 128}));
        paint_.write(desk_.name(held.item), card.corner + Vec2{190, 54}, 32, inks.text, Align::left, 450);
        paint_.paragraph(desk_.about(held.item), card.corner + Vec2{190, 99}, 460, inks.text);
    }

    void draw_list(const List& list) const {
        gfx::Graphics& graphics = paint_.graphics;
        graphics.canvas.nine_slice(graphics.atlas["ui/paper"], list.area.moved({8, 12}), {ui::night.faded(0.6F)}, 0.4F);
        graphics.canvas.nine_slice(graphics.atlas["ui/paper"], list.area, {}, 0.4F);
        ui::brush_stroke(graphics, list.menu.place(list.menu.focus()).grown(-3), ui::cinnabar,
                         mix(0.4F, 1, list.menu.emphasis()));
        for (std::size_t row = 0; const Choice& choice : list.choices) {
            const bool refused =
                !choice.orders.empty() && station::preview(desk_.world, choice.orders.front()).hitch != Hitch::none;
            const Colour colour = row == list.menu.focus() ? ui::bone : ui::ink;
            const Rect area = list.menu.place(row++);
            paint_.write(choice.label, {area.corner.x + 20, area.centre().y}, 27, colour.faded(refused ? 0.5F : 1),
                         Align::left, choice_size.x - 36);
        }
    }

    Desk& desk_;
    Painter paint_{desk_};
    std::vector<Place> places_ = all_places();
    ui::Focus focus_ = lay_out(places_);
    std::optional<List> list_;
    std::optional<Choice::Kind> holding_;  ///< Why the thing from `source_` is in the hand.
    Place source_;
    station::Slot source_held_;
    std::optional<Vec2> grabbed_at_;
    Vec2 pointer_;
};

}  // namespace

std::unique_ptr<Page> make_items_page(Desk& desk) { return std::make_unique<ItemsPage>(desk); }

}  // namespace gwimun::app::bag
