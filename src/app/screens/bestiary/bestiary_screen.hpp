#pragma once

#include "app/screens/bestiary/leaves.hpp"
#include "view/station/portrait.hpp"

namespace gwimun::app {

/// The book of monsters: a page for each creature, from which a practice bout is chosen.
class BestiaryScreen : public Screen {
public:
    /// It opens at the context's bout, if there is one.
    explicit BestiaryScreen(Context& context);

    Next update(const Frame& frame) override;
    void draw(bool covered) override;

    const combat::Creature& creature() const { return creatures_[page_]; }
    /// As `Leaves::tightest`, for the last frame drawn.
    float tightest() const { return tightest_; }

private:
    enum Choice : std::uint8_t { tier, partner, field, station };

    const content::Breed& breed_on(std::size_t page) const;
    bool is_met(std::size_t page) const { return context_.profile.met.contains(creatures_[page].id); }
    bool offers(std::size_t choice) const;
    std::string name_on(std::size_t page) const;
    std::size_t first_listed() const;

    void turn_to(std::size_t page);
    void turn_pages(const Frame& frame);
    void turn_model(const Frame& frame);
    void next_partner();
    Next choose(const Frame& frame);

    void draw_contents(Leaves& leaves) const;
    void draw_choices(Leaves& leaves) const;

    Context& context_;
    std::vector<combat::Creature> creatures_;
    view::Portrait portrait_;
    ui::Menu choices_;
    std::size_t page_ = 0;
    std::optional<std::size_t> partner_;  ///< The page of a second named.
    Index tier_ = 0;
    float seconds_ = 0;  ///< On this page.
    float yaw_ = 0;
    float owed_ = 0;             ///< Degrees that a key has asked for, and it has yet to turn.
    float held_for_ = 0;         ///< Until it turns by itself again.
    std::optional<float> grip_;  ///< Where across the stage the pointer holds the model.
    Vec2 pointer_;
    float tightest_ = 1;
};

}  // namespace gwimun::app
