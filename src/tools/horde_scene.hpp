#pragma once

#include <span>

#include "field/world.hpp"

namespace gwimun::tools {

/// The Parade's largest host.
inline constexpr int most_bench_monsters = 100'000;

struct HordeSceneDef {
    int monsters = 0;
    std::uint64_t seed = 1;
    field::Processor processor;
    /// Without it there are no shots and no deaths, and all are of the first family: they only chase and separate.
    bool battle = true;
};

/// A run of the Field on open ground, with a crowd packed round a player who stands still. In a battle, 500 shots fly
/// through it, and 100 monsters a second die and are replaced at its rim.
class HordeScene {
public:
    static constexpr std::size_t shots = 500;
    static constexpr int deaths_a_second = 100;

    HordeScene(content::Content content, const HordeSceneDef& def);
    HordeScene(const HordeScene&) = delete;
    HordeScene& operator=(const HordeScene&) = delete;
    ~HordeScene() = default;

    /// One `field::step`, with the shots and monsters that it used up made good.
    void tick();
    const field::World& world() const { return world_; }

private:
    void add_monster(Vec2 offset);
    void pack_crowd();
    void doom_monsters();
    void top_up_shots();

    HordeSceneDef def_;
    content::Content content_;
    field::World world_;
    Random random_;
    float rim_ = 0;
};

/// Each circle's deepest overlap with another, as a share of its diameter, averaged.
double overlap_mean(std::span<const Vec2> positions, std::span<const float> radii);

}  // namespace gwimun::tools
