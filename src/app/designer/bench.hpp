#pragma once

#include <functional>

#include "app/screens/run_screen.hpp"
#include "view/overlays.hpp"

namespace gwimun::app {

/// What a button of the designer panel does.
struct PanelOrder {
    enum class Verb : std::uint8_t {
        // These set the panel, and leave the run alone.
        flow,
        tier,
        count,
        more,
        // These show more than a player sees.
        step,
        show,
        // These change the world.
        jump,
        spawn,
        give,
        drop,
        level_up,
        heal,
        invulnerable,
        clear
    };

    Verb verb{};
    std::int64_t what = 0;  ///< A time, a number of ticks, a breed, or a place in one of the bench's lists.
    int count = 1;
};

struct PanelButton {
    PanelOrder order;
    std::string id;  ///< As `--do` names it.
    std::string label;
    std::string icon{};
    std::string note{};
    bool lit = false;
};

/// A run of either mode, as live tuning and the panel work on it. It holds no state of its own.
class Bench {
public:
    Bench() = default;
    virtual ~Bench() = default;
    Bench(const Bench&) = delete;
    Bench& operator=(const Bench&) = delete;

    virtual RunScreen& run() const = 0;
    virtual bool invulnerable() const = 0;
    virtual bool has_levels() const = 0;
    /// The run clock's times at which named or the Tiger come, as orders to jump there.
    virtual std::vector<PanelButton> landmarks() const = 0;
    virtual std::vector<PanelButton> gear() const = 0;
    virtual std::vector<PanelButton> pickups() const = 0;

    /// For the orders that change the world. Returns false if there is no room for what one brings.
    virtual bool carry_out(const PanelOrder& order) = 0;
    /// `swap` changes the content.
    virtual void retune(const std::function<void()>& swap) = 0;
    virtual void draw(view::Overlays overlays) const = 0;
};

/// Null unless the screen is a run.
std::unique_ptr<Bench> bench_for(const Context& context, Screen& screen);

}  // namespace gwimun::app
