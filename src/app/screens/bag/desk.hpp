#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/screens/bag/bag_screen.hpp"
#include "station/bag.hpp"
#include "ui/focus.hpp"

namespace gwimun::app::bag {

using content::Gun;
using content::Item;
using station::Hitch;
using station::Order;

using Tab = BagScreen::Tab;

/// What the pages of the bag share. They change the run only by giving orders here.
class Desk {
public:
    Desk(Context& with, StationSession& session)
        : context(with), world(session.world()), gun(world.player.combat.gun), session_(session) {}

    /// Whether the run goes on behind the bag.
    bool live() const { return !world.difficulty().bag_pauses; }
    const station::Inventory& inventory() const { return world.player.inventory; }

    /// Gives the orders if the first can be carried out, and otherwise says why not. Returns whether it gave them.
    bool give(std::span<const Order> orders);
    bool give(const Order& order) { return give(std::span(&order, 1)); }
    void refuse(std::string why);
    /// Updates a focus, with its sound. Returns what was chosen.
    std::optional<std::size_t> operate(ui::Focus& focus, const Frame& frame) const;

    /// The text `bag.KEY`.
    const std::string& say(const std::string& key) const { return context.say("bag." + key); }
    const std::string& name(Item item) const;
    /// With its count, if there is more than one.
    std::string name(content::Stack stack) const;
    std::string about(Item item) const;
    const std::string& why(Hitch hitch) const;
    ui::Hint confirm_hint(const std::string& key) const;
    ui::Hint cancel_hint() const;

    struct Notice {
        std::string text;
        bool refusal = false;
        float age = 0;
    };

    Context& context;
    const station::World& world;
    Gun gun;  ///< The one on the Guns page.
    Notice notice;
    std::optional<Tab> turn_to;
    bool closing = false;

private:
    StationSession& session_;
};

class Page {
public:
    Page() = default;
    virtual ~Page() = default;
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    virtual void update(const Frame& frame) = 0;
    /// Backs out of whatever has been begun. Returns whether anything had.
    virtual bool cancel() { return false; }
    virtual void draw() const = 0;
    virtual std::vector<ui::Hint> hints() const = 0;
};

std::unique_ptr<Page> make_items_page(Desk& desk);
std::unique_ptr<Page> make_craft_page(Desk& desk);
std::unique_ptr<Page> make_guns_page(Desk& desk);
std::unique_ptr<Page> make_map_page(Desk& desk);

}  // namespace gwimun::app::bag
