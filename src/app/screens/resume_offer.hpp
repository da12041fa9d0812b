#pragma once

#include "app/saves/shelf.hpp"
#include "app/screens/screen.hpp"

namespace gwimun::app {

/// Asks whether to go on with a suspended run or begin another, or says why it cannot be resumed.
class ResumeOffer {
public:
    /// `fresh` leads to a new run of this kind.
    ResumeOffer(Context& context, RunKind kind, Next fresh);

    Next update(const Frame& frame);
    void draw() const;

private:
    struct Answer {
        const char* key;
        Next next;
    };

    Context& context_;
    RunKind kind_;
    Shelf::Entry entry_;
    std::vector<Answer> answers_;
    ui::Menu menu_;
};

/// As in "3:20 · 451 slain".
std::string progress_text(const Context& context, const RunLabel& label);

}  // namespace gwimun::app
