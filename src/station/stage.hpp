#pragma once

#include "combat/casting.hpp"
#include "station/world.hpp"

namespace gwimun::station {

/// The Station, as the named's signatures see it and act on it. They work in px.
class Stage final : public combat::Stage {
public:
    explicit Stage(World& world)
        : combat::Stage(world.content.bestiary, world.sorcery, world.clocks.world, world.rules.signature_scale),
          world_(world) {}

    combat::Quarry quarry() const override;
    std::optional<combat::Spot> find(Id id) const override;
    std::optional<combat::Spot> ground(Vec2 wanted, const combat::Spot& beside) const override;
    float clear_run(Id id, Vec2 way, float most) const override;
    bool reaches(Id id) const override;

    void carry(Id id, Vec2 to) override;
    void put(Id id, const combat::Spot& spot) override;
    void hurt(const Origin& origin, const combat::Spot& from, int damage) override;
    std::optional<Id> conjure(Index breed, const combat::Spot& spot) override;
    void dismiss(Id id) override;
    void report(const combat::Sign& sign) override { world_.events.emplace_back(sign); }

private:
    World& world_;
};

}  // namespace gwimun::station
