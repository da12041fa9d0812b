#pragma once

#include "app/screens/screen.hpp"
#include "field/world.hpp"

namespace gwimun::app {

/// One level-up's offer.
class Cards {
public:
    /// `fresh` is false after a reroll or a banishment.
    Cards(Context& context, const field::World& world, bool fresh = true);

    /// Returns the answer, once there is one. `bot_choice` takes the place of a person's input.
    std::optional<field::Input> update(const Frame& frame, const std::optional<field::Input>& bot_choice);
    void draw() const;

private:
    std::optional<field::Input> listen(const Frame& frame);
    std::optional<field::Input> press(std::size_t button);
    void draw_card(std::size_t place) const;
    void draw_buttons() const;

    Context& context_;
    const field::World& world_;
    ui::Menu menu_;
    ui::Menu buttons_;  ///< Reroll, skip and banish.
    bool on_buttons_ = false;
    bool banishing_ = false;  ///< The next card chosen is banished.
    std::vector<feel::Tween> entrances_;
    float age_ = 0;
};

}  // namespace gwimun::app
