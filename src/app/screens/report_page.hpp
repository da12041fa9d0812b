#pragma once

#include "app/screens/screen.hpp"

namespace gwimun::app {

gfx::TextStyle lettering(float size, Colour colour, gfx::Align align, float most_width = 1000);

/// How to answer the move that a creature is known for.
std::string advice_against(const Context& context, Index breed);

/// The sheet that a run of either mode is reported on: a verdict, totals, a ledger of weapons, and where to go next.
class ReportPage {
public:
    enum class Tone : std::uint8_t { left, cleared, died };  ///< In the order of each mode's Outcome.
    struct Exit {
        const char* text_key;
        Next next;
    };
    struct Total {
        const char* text_key;
        std::string figure;
    };

    /// The last of the exits is always the title screen or, after practice, the bestiary.
    ReportPage(Context& context, Tone tone, std::vector<Exit> exits);

    Next update(const Frame& frame);
    void draw(std::string_view verdict, std::string_view detail, std::span<const Total> totals,
              std::uint64_t seed) const;
    /// Under the sheet.
    void advise(std::string advice) { advice_ = std::move(advice); }
    /// Heads the ledger and rules its lines. Returns their height; the first is at `ledger_top`.
    float draw_ledger(std::size_t lines, float height, std::string_view last_head_key) const;
    /// The figures of one line. `share` is of the best weapon's damage.
    void draw_damage(float y, double damage, float share, std::string_view last_figure) const;

    /// Figures count up as the page comes in. This rises from 0 to 1.
    float count() const { return count_.value(); }
    std::string counted(double value) const { return ui::grouped(std::llround(value * count())); }

    static constexpr float ledger_top = 492;

private:
    Context& context_;
    Tone tone_;
    std::vector<Exit> exits_;
    ui::Menu menu_;
    feel::Tween count_;
    std::string advice_;
    float age_ = 0;
};

}  // namespace gwimun::app
