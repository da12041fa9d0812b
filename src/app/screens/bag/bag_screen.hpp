#pragma once

#include <memory>

#include "app/runs/station_session.hpp"
#include "app/screens/screen.hpp"

namespace gwimun::app {

/// The Station's bag, with a tab for each of its pages.
class BagScreen {
public:
    enum class Tab : std::uint8_t { items, craft, guns, map };

    BagScreen(Context& context, StationSession& session, Tab first);
    ~BagScreen();
    BagScreen(const BagScreen&) = delete;
    BagScreen& operator=(const BagScreen&) = delete;

    /// Whether this frame's press is the bag's, and so must not pause the game.
    bool claims(const Frame& frame) const;
    /// Returns whether it has closed.
    bool update(const Frame& frame);
    void draw() const;

    Tab tab() const;
    /// What it last said of an order.
    const std::string& notice() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gwimun::app
