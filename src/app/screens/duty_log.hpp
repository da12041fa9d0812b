#pragma once

#include "app/screens/screen.hpp"

namespace gwimun::app {

/// A page of the officer's duty log, written an entry at a time: the Station's opening, and its ending.
class DutyLog {
public:
    /// The entries are the texts `STEM` + `1` to `3`, each after its hour.
    DutyLog(Context& context, std::string stem) : context_(context), stem_(std::move(stem)) {}

    /// Returns whether it is done with. A press finishes the writing, and the next one closes the page.
    bool update(const Frame& frame);
    void draw() const;

private:
    Context& context_;
    std::string stem_;
    float age_ = 0;
};

}  // namespace gwimun::app
