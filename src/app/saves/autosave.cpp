#include "app/saves/autosave.hpp"

#include "app/saves/suspended_run.hpp"

namespace gwimun::app {
namespace {

using Showing = RunScreen::Showing;

constexpr Time between_saves = 30 * one_second;

}  // namespace

void Autosave::follow(const RunScreen& run, bool at_stake, bool urgent) {
    const bool changed = std::exchange(showing_, run.showing()) != run.showing();
    if (showing_ == Showing::ending || showing_ == Showing::report) {
        if (std::exchange(shelved_, false)) {
            shelf_.clear(kind_);
        }
        return;
    }
    const bool rests =
        (showing_ == Showing::cards || showing_ == Showing::bag) && run.now() >= saved_at_ + between_saves;
    if (automatic_ && run.now() > 0 && (urgent || (changed && (showing_ == Showing::pause || rests)))) {
        save(run, at_stake);
    }
}

bool Autosave::save(const RunScreen& run, bool at_stake) {
    SuspendedRun saved{.label = {.kind = kind_, .clock = run.now()}, .at_stake = at_stake};
    run.suspend_into(saved);
    saved_at_ = run.now();
    const bool stored = shelf_.store(std::move(saved));
    shelved_ = shelved_ || stored;
    automatic_ = automatic_ || stored;
    return stored;
}

}  // namespace gwimun::app
