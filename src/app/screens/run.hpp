#pragma once

#include "app/screens/cards.hpp"
#include "app/screens/report.hpp"
#include "app/session.hpp"
#include "view/field/field_view.hpp"

namespace gwimun::app {

/// A run of the Field, with its cards, pause menu and report. At most one of those is open.
class Run : public Screen {
public:
    enum class Showing : std::uint8_t { play, cards, pause, ending, report };

    /// `watch` is called after each step.
    Run(Context& context, const view::Scenery& scenery, const RunPlan& plan,
        std::function<void(const field::World&)> watch);

    Next update(const Frame& frame) override;
    void draw(bool covered) override;

    Showing showing() const;
    const Session& session() const { return session_; }

private:
    Hands read_hands(const Frame& frame) const;
    void play(const Frame& frame);
    Next update_pause(const Frame& frame);
    void draw_pause() const;

    Context& context_;
    Session session_;
    view::FieldView view_;
    std::optional<Cards> cards_;
    std::optional<ui::Menu> pause_;
    std::optional<Report> report_;
    float ending_age_ = 0;
    bool watching_;
    bool steering_ = false;  ///< The mouse button went down during play, and not on a menu.
};

}  // namespace gwimun::app
