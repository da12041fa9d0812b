#pragma once

#include <array>
#include <cstdint>
#include <feel/genre.hpp>
#include <filesystem>
#include <string>
#include <vector>

#include "core/vec2.hpp"

// data/lab/yard.toml explains each field. Here y points down, and the ground is at 0.
namespace gwimun::content {

enum class LabAct : std::uint8_t {
    left,
    right,
    jump,
    late_jump,
    early_jump,
    dash,
    fire,
    lob,
    count_in,
    on_the_beat,
    dip,
    caption,
    volley
};

/// A few seconds of scripted play that set some effects off.
struct LabDemo {
    struct Line {
        LabAct act{};
        float from = 0;
        float until = 0;
    };
    Vec2 start;
    bool solid = false;
    std::vector<Line> lines;
};

struct LabRules {
    struct Hero {
        Vec2 size;
        float run = 0;
        float jump = 0;
        float double_jump = 0;
        float dash_speed = 0;
        float dash_seconds = 0;
        float dash_cooldown = 0;
        float stride = 0;
        float grace = 0;
    };
    struct Gun {
        Vec2 muzzle;
        float interval = 0;
        float speed = 0;
        float seconds = 0;
    };
    struct Bomb {
        Vec2 velocity;
        float radius = 0;
        int damage = 0;
    };
    struct Quarry {
        Vec2 size;
        int health = 0;
        int points = 0;
        float walk = 0;
        float returns_after = 0;
    };
    struct Target {
        std::string creature;
        std::string cry;
        float x = 0;
    };
    struct Ledge {
        float left = 0;
        float right = 0;
        float top = 0;
    };
    struct Prop {
        std::string sprite;
        Vec2 at;
        float scale = 1;
        float light = 1;
        float glow_height = 0;
    };

    float width = 0;
    float start = 0;
    float gravity = 0;
    Hero hero;
    Gun gun;
    Bomb bomb;
    Quarry quarry;
    std::vector<Target> targets;
    std::vector<Ledge> ledges;
    std::vector<Prop> props;
    std::array<LabDemo, feel::effect_count> demos;

    const LabDemo& demo(feel::Effect effect) const { return demos.at(static_cast<std::size_t>(effect)); }
};

/// From `lab/` in the data folder. Mods do not reach it, so all settings are tried in the same yard. Throws BadInput.
LabRules read_lab(const std::filesystem::path& data_folder);

}  // namespace gwimun::content
