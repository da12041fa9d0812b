#pragma once

#include "app/input/key_repeat.hpp"
#include "app/runs/replays.hpp"
#include "app/screens/replays/viewer.hpp"

namespace gwimun::app {

/// The list of recorded runs, and the one that is being watched.
class ReplaysScreen : public Screen {
public:
    enum Choice : std::uint8_t { watch, keep, back };

    explicit ReplaysScreen(Context& context);

    Next update(const Frame& frame) override;
    void draw(bool covered) override;

    const std::vector<Replays::Entry>& entries() const { return entries_; }
    std::size_t chosen() const { return chosen_; }
    /// Why the chosen one cannot be played; empty if nothing is known against it.
    std::string obstacle() const;
    /// Null while the list shows.
    const Viewer* viewer() const { return viewer_.get(); }

    // On the stage.
    static Rect line_place(std::size_t line);
    Rect place(Choice choice) const { return choices_.place(choice); }

private:
    void open(Time from);
    void choose(std::size_t entry);
    /// Returns whether the chosen line was clicked again.
    bool browse(const Frame& frame);
    bool offers(std::size_t choice) const;
    void draw_line(std::size_t line) const;
    void draw_list() const;
    void draw_facts(const replay::Head& head) const;
    void draw_entry() const;
    void draw_choices() const;

    Context& context_;
    std::vector<Replays::Entry> entries_;
    std::map<std::size_t, std::string> refusals_;  ///< What opening an entry has shown, in words.
    std::size_t chosen_ = 0;
    std::size_t first_listed_ = 0;
    ui::Menu choices_;
    std::unique_ptr<Viewer> viewer_;
    Vec2 pointer_;
    float since_choice_ = 1;
    KeyRepeat repeat_;
};

}  // namespace gwimun::app
