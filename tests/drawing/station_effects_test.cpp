// What a hit, a blast and the HUD add to a frame of the Station.
#include <gtest/gtest.h>

#include "gfx/space/renderer.hpp"
#include "platform/system.hpp"
#include "platform/window.hpp"
#include "station/precinct.hpp"
#include "view/station/effects.hpp"
#include "view/station/hands.hpp"
#include "view/station/station_view.hpp"

namespace gwimun::test {
namespace {

using view::indoors::Effects;

constexpr Vec2 pixels{480, 270};

/// The officer in the lobby, facing east.
class StationEffects : public testing::Test {
protected:
    StationEffects() : window_(platform::Window::Kind::off_screen, pixels) {
        gfx::load_gl(platform::Window::gl_function);
        graphics.emplace("assets", platform::game_folder() / ".." / "fonts");
        rig.content.feel = shipped().feel;
        rig.stand(in("atrium", 3, 7));
    }

    void show(const Event& event) {
        rig.world.events = {event};
        follow();
    }
    void follow() { effects.follow(rig.world, view::indoors::Hands(rig.world, graphics->enter_space().library())); }
    void wait(float seconds) { effects.advance(rig.world, {seconds, seconds, seconds}); }

    gfx::DrawList drawn(const view::Preferences& preferences = {}) {
        gfx::DrawList list;
        list.eye.place = gfx::Transform::at(rig.world.eye());
        effects.draw({rig.world, *graphics, graphics->enter_space().library(), list, phrases, preferences});
        return list;
    }

    std::vector<gfx::Quad> of(const std::vector<gfx::Quad>& quads, std::string_view sprite) {
        const auto& frames = graphics->atlas[sprite].frames;
        std::vector<gfx::Quad> found;
        std::ranges::copy_if(quads, std::back_inserter(found), [&](const gfx::Quad& quad) {
            return std::ranges::any_of(frames, [&](const gfx::Frame& frame) { return &frame == quad.frame; });
        });
        return found;
    }

    ActorHurt wound(content::HitZone zone, bool armoured = false) const {
        const Vec3 feet = rig.body.at + Vec3{4, 0, 0};
        return {{Id{9}, 0, feet}, Id::player, Weapon::pistol, 30, raised(feet, 1.3F), {1, 0, 0}, zone, armoured};
    }

    /// A frame after a tick with these events, through a new view.
    gfx::Image picture(const std::vector<Event>& events = {}, const view::Preferences& preferences = {}) {
        feel::TimeScale time;
        view::StationView view(rig.world, *graphics, silence, time);
        rig.world.events = events;
        view.follow();
        graphics->begin_frame(pixels);
        view.draw({.phrases = phrases, .preferences = preferences});
        graphics->canvas.flush();
        return graphics->capture();
    }

private:
    platform::Window window_;

protected:
    std::optional<gfx::Graphics> graphics;  // After the window, whose context it needs to the end.
    Precinct rig{{.furnished = true}};
    const content::Phrases& phrases = shipped().texts.in(content::Language::english);
    view::Sound silence{shipped().sounds, nullptr};
    Effects effects{silence};
};

/// How far from the middle, within `reach` pixels of it, two pictures differ by more than film grain. -1 if nowhere.
int furthest_change(const gfx::Image& one, const gfx::Image& other, int reach = 45) {
    int furthest = -1;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const std::size_t red = one.offset(one.width / 2 + x, one.height / 2 + y);
            if (std::abs(one.rgba[red] - other.rgba[red]) > 50) {
                furthest = std::max({furthest, std::abs(x), std::abs(y)});
            }
        }
    }
    return furthest;
}

TEST_F(StationEffects, BloodFliesOnTheFrameOfTheHitAndMostlyAwayFromTheGun) {
    const ActorHurt hit = wound(content::HitZone::body);
    show(hit);
    EXPECT_FALSE(of(drawn().quads, "station/blood_spray").empty());
    EXPECT_TRUE(of(drawn().quads, "fx/spark").empty());
    wait(0.2F);
    float drift = 0;
    for (const gfx::Quad& drop : of(drawn().quads, "fx/drop")) {
        drift += dot(drop.centre - hit.at, hit.way);
    }
    EXPECT_GT(drift, 1);
}

TEST_F(StationEffects, AHeadThrowsBoneAndArmourSparks) {
    show(wound(content::HitZone::body, true));
    EXPECT_FALSE(of(drawn().quads, "fx/spark").empty());
    EXPECT_TRUE(of(drawn().quads, "station/debris").empty());
    show(wound(content::HitZone::head));
    EXPECT_FALSE(of(drawn().quads, "station/debris").empty());
}

TEST_F(StationEffects, StainsAreCappedAndInkLeavesNothingRed) {
    for (int hit = 0; hit < 200; ++hit) {
        show(wound(content::HitZone::body));
    }
    EXPECT_EQ(of(drawn().decals, "station/blood_stain").size(), view::indoors::Marks::most_stains);
    const auto red_things = [&](bool ink) {
        const auto is_red = [](const gfx::Quad& quad) { return quad.style.tint.r > 2 * quad.style.tint.b; };
        const gfx::DrawList list = drawn({.ink = ink});
        return std::ranges::count_if(list.quads, is_red) + std::ranges::count_if(list.decals, is_red);
    };
    EXPECT_GT(red_things(false), 100);
    EXPECT_EQ(red_things(true), 0);
}

TEST_F(StationEffects, InkReplacesThePoolsThatTheBuildingStartsWith) {
    rig.stand(in("front_desk", 3.5F, 5.5F));
    rig.player.look = Look::along(in("front_desk", 5.7F, 4.3F) - rig.world.eye());
    rig.player.flashlight = true;
    const auto red_pixels = [&](bool ink) {
        const gfx::Image image = picture({}, {.waypoint = false, .ink = ink});
        int red = 0;
        for (int y = image.height / 2 - 20; y < image.height / 2 + 20; ++y) {
            for (int x = image.width / 2 - 30; x < image.width / 2 + 30; ++x) {
                red += image.rgba[image.offset(x, y)] > 2 * image.rgba[image.offset(x, y) + 1] + 10 ? 1 : 0;
            }
        }
        return red;
    };
    const int in_blood = red_pixels(false);
    EXPECT_GT(in_blood, 300);
    EXPECT_LT(red_pixels(true), in_blood / 10);
}

TEST_F(StationEffects, ABlastHasLightFireDebrisSmokeAndAScorchAndItsRingStopsAtItsRadius) {
    for (const float radius : {2.5F, 4.5F}) {
        wait(10);
        show(Exploded{raised(in("atrium", 8, 7), 0.1F), radius});
        EXPECT_FALSE(drawn().lights.empty());
        wait(0.44F);
        const gfx::DrawList list = drawn();
        for (const char* sprite : {"station/explosion", "station/debris", "station/smoke"}) {
            EXPECT_FALSE(of(list.quads, sprite).empty()) << sprite;
        }
        EXPECT_FALSE(of(list.decals, "station/scorch").empty());
        EXPECT_NEAR(length(of(list.decals, "station/ripple").at(0).right), radius, 0.05 * radius);
    }
}

TEST_F(StationEffects, ATracerLeavesTheMuzzleAndACasingThePort) {
    rig.arm(Gun::pistol);
    rig.tick(pressing(Action::fire));
    ASSERT_EQ(rig.count<GunFired>(), 1);
    const view::indoors::Hands hands(rig.world, graphics->enter_space().library());
    follow();
    EXPECT_LT(distance(drawn().models.at(0).place.origin, hands.socket(rig.world, "port")), 0.01F);
    wait(0.005F);
    const gfx::Quad tracer = of(drawn().quads, "station/tracer").at(0);
    EXPECT_LT(distance(tracer.centre - tracer.right, hands.socket(rig.world, "muzzle")), 0.01F);
}

TEST_F(StationEffects, TheCrosshairOpensWithTheSpreadAndCanBeADotOrNothing) {
    const auto size_of = [&](view::Crosshair kind) {
        return furthest_change(picture({}, {.waypoint = false, .crosshair = kind}),
                               picture({}, {.waypoint = false, .crosshair = view::Crosshair::none}));
    };
    const int steady = size_of(view::Crosshair::full);
    const int dot = size_of(view::Crosshair::dot);
    EXPECT_GE(dot, 0);
    EXPECT_LT(dot, steady);
    rig.player.combat.bloom = 4;
    // 4 degrees of a 65-degree view.
    EXPECT_NEAR(size_of(view::Crosshair::full) - steady, 0.0699 / 0.637 * pixels.y / 2, 2.5);
}

TEST_F(StationEffects, AKillsMarkIsNotAHitsAndANamedsIsLarger) {
    const view::Preferences bare{.damage_numbers = false, .waypoint = false};
    const gfx::Image plain = picture({}, bare);
    const auto killed = [&](Index breed) {
        return picture({ActorDied{{Id{9}, breed, in("porch", 3, 3)}, Id::player}}, bare);
    };
    ActorHurt hit = wound(content::HitZone::body);
    hit.at = hit.who.at = in("porch", 3, 3);
    EXPECT_GT(furthest_change(plain, picture({hit}, bare)), 0);
    EXPECT_GT(furthest_change(killed(0), picture({hit}, bare)), 0);
    EXPECT_GT(furthest_change(plain, killed(shipped().bestiary.named_breed(0, 0))), furthest_change(plain, killed(0)));
}

}  // namespace
}  // namespace gwimun::test
