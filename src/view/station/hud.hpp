#pragma once

#include "view/station/hud_endless.hpp"
#include "view/station/hud_foes.hpp"
#include "view/station/hud_gear.hpp"
#include "view/station/hud_named.hpp"
#include "view/station/hud_notices.hpp"
#include "view/station/hud_objectives.hpp"
#include "view/station/hud_sights.hpp"

namespace gwimun::view::indoors {

/// What lies over the Station. It animates by the run's ticks, so a time warp leaves it alone and a pause holds it.
class Hud {
public:
    /// After each step.
    void follow(const station::World& world) {
        sights_.follow(world);
        foes_.follow(world);
        named_.follow(world);
        gear_.follow(world);
        objectives_.follow(world);
        notices_.follow(world);
    }

    void draw(const Scene& scene, const KeyNames& keys, std::int64_t best_score) {
        if (scene.world.over()) {
            return;
        }
        const Page page(scene, keys);
        draw_scope(page);
        objectives_.draw(page);
        if (scene.world.config.endless) {
            draw_endless_hud(page, best_score);
        }
        foes_.draw(page);
        gear_.draw(page);
        notices_.draw(page);
        named_.draw(page);
        sights_.draw(page);
    }

private:
    Sights sights_;
    Foes foes_;
    NamedCues named_;
    Gear gear_;
    Objectives objectives_;
    Notices notices_;
};

}  // namespace gwimun::view::indoors
