#pragma once

#include "app/screens/screen.hpp"
#include "field/world.hpp"

namespace gwimun::app {

/// One level-up's offer.
class Cards {
public:
    Cards(Context& context, const field::World& world);

    /// Returns the card that was taken. `bot_choice` takes the place of a person's input.
    std::optional<std::size_t> update(const Frame& frame, std::optional<std::size_t> bot_choice);
    void draw() const;

private:
    void draw_card(std::size_t place) const;

    Context& context_;
    const field::World& world_;
    ui::Menu menu_;
    std::vector<feel::Tween> entrances_;
    float age_ = 0;
};

}  // namespace gwimun::app
