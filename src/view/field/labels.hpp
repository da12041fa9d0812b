#pragma once

#include "view/field/creatures.hpp"

namespace gwimun::view {

/// Text and bars that follow things in the world: damage numbers, the named's names, the player's health.
class Labels {
public:
    /// After each step.
    void follow(const field::World& world);
    void advance(float game_seconds);

    void draw_hits(const Scene& scene) const;
    void draw_player_numbers(const Scene& scene) const;
    static void draw_names(const Scene& scene, const Creatures& creatures);
    static void draw_player_bars(const Scene& scene);

private:
    enum class Kind : std::uint8_t { hit, critical, wound, heal };
    struct Number {
        Id target{};
        Kind kind = Kind::hit;
        Vec2 at;
        std::int64_t amount = 0;
        float age = 0;
    };

    void add(const Number& number);
    static void draw(const Scene& scene, const Number& number);

    std::vector<Number> numbers_;
    Random random_ = Random::of(2, Stream::looks);
};

}  // namespace gwimun::view
