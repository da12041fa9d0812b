// What the named's signatures and the White Tiger's moves add to a frame of the Station.
#include <gtest/gtest.h>

#include "gfx/space/renderer.hpp"
#include "platform/system.hpp"
#include "platform/window.hpp"
#include "station/precinct.hpp"
#include "view/station/actors.hpp"
#include "view/station/patches.hpp"
#include "view/station/signs.hpp"
#include "view/station/station_view.hpp"
#include "view/station/storm.hpp"

namespace gwimun::test {
namespace {

using combat::Patch;
using content::px_per_metre;
namespace indoors = view::indoors;

constexpr Vec2 pixels{320, 180};

int changed_pixels(const gfx::Image& one, const gfx::Image& other) {
    int changed = 0;
    for (std::size_t at = 0; at < one.rgba.size(); at += 4) {
        int gap = 0;
        for (std::size_t channel = at; channel < at + 3; ++channel) {
            gap = std::max(gap, std::abs(one.rgba[channel] - other.rgba[channel]));
        }
        changed += gap > 30 ? 1 : 0;
    }
    return changed;
}

/// The officer in the lit atrium, facing east.
class StationSignatures : public testing::Test {
protected:
    StationSignatures() : window_(platform::Window::Kind::off_screen, pixels) {
        gfx::load_gl(platform::Window::gl_function);
        graphics.emplace("assets", platform::game_folder() / ".." / "fonts");
        rig.content.feel = shipped().feel;
    }

    /// A new run, in which this monster has begun the tell of this move.
    Id begin(std::string_view monster, std::string_view move) {
        rig.restart();
        rig.toughen();
        rig.power_up();
        rig.stand(in("atrium", 5, 7));
        rig.world.switched_on[rig.body.room] = 1;
        const Id id = rig.add_hunter(monster, in("atrium", 10, 7));
        Actor& actor = rig.actor(id);
        const std::vector<content::MoveDef>& moves = rig.world.breed(actor.breed).moves;
        const auto wanted =
            static_cast<std::size_t>(std::ranges::find(moves, move, &content::MoveDef::id) - moves.begin());
        for (std::size_t other = 0; other < moves.size(); ++other) {
            const bool needed = other == wanted || (move == "surface" && moves[other].id == "flood");
            actor.mind.moves[other].ready_at = needed ? 0 : 1000 * one_second;
        }
        EXPECT_TRUE(rig.run_until(8, [&] { return rig.actor(id).mind.moves.at(wanted).winding_up(); }));
        return id;
    }

    gfx::Image picture(bool hud = false) {
        feel::TimeScale time;
        view::StationView view(rig.world, *graphics, silence, time);
        view.follow();
        const feel::Seconds settles{0.15F};
        view.advance({settles, settles});
        graphics->begin_frame(pixels);
        view.draw({.phrases = phrases, .preferences = preferences, .hud = hud});
        graphics->canvas.flush();
        return graphics->capture();
    }

    /// Between this tick's picture and that of the same tick with no sorcery in it.
    int pixels_of_sorcery() {
        const gfx::Image with = picture();
        const State kept = static_cast<const State&>(rig.world);
        rig.world.sorcery = {};
        rig.world.marks.clear();
        rig.world.events.clear();
        const int changed = changed_pixels(with, picture());
        static_cast<State&>(rig.world) = kept;
        return changed;
    }

    template <class Draw>
    gfx::DrawList drawn(Draw draw) {
        gfx::DrawList list;
        list.eye.place = gfx::Transform::at(rig.world.eye());
        draw(indoors::Scene{rig.world, *graphics, graphics->enter_space().library(), list, phrases, preferences});
        return list;
    }

    gfx::DrawList bodies() {
        indoors::Actors actors(rig.world, graphics->enter_space().library());
        actors.follow(rig.world);
        actors.advance({1, 1, 1});
        return drawn([&](const indoors::Scene& scene) { actors.draw(scene); });
    }

    std::vector<gfx::Quad> of(const gfx::DrawList& list, std::string_view sprite) {
        const auto& frames = graphics->atlas[sprite].frames;
        std::vector<gfx::Quad> found;
        for (const auto* quads : {&list.quads, &list.decals, &list.hand_quads}) {
            std::ranges::copy_if(*quads, std::back_inserter(found), [&](const gfx::Quad& quad) {
                return std::ranges::any_of(frames, [&](const gfx::Frame& frame) { return &frame == quad.frame; });
            });
        }
        return found;
    }

private:
    platform::Window window_;

protected:
    std::optional<gfx::Graphics> graphics;  // After the window, whose context it needs to the end.
    Precinct rig;
    const content::Phrases& phrases = shipped().texts.in(content::Language::english);
    view::Preferences preferences;
    view::Sound silence{shipped().sounds, nullptr};
};

struct Signature {
    const char* monster;
    const char* move;
    const char* leaves;  ///< A sprite that is drawn once it has landed.
};

constexpr std::array<Signature, 12> signatures{{{"hongkakchu", "charge", "sorcery/cracks"},
                                                {"hanwolryeong", "ice", "sorcery/ice"},
                                                {"amhonryeong", "gloom", "sorcery/dark"},
                                                {"heuiguryeong", "ambush", "sorcery/claws"},
                                                {"hyeolmihowang", "doubles", "sorcery/petal"},
                                                {"hyeolmihowang", "charm", "sorcery/petal"},
                                                {"gomokjang", "trees", "sorcery/roots"},
                                                {"gomokjang", "roots", "sorcery/root"},
                                                {"simyeongaek", "flood", "sorcery/water"},
                                                {"simyeongaek", "surface", "sorcery/splash"},
                                                {"white_tiger", "claws", "tiger/gouges"},
                                                {"white_tiger", "pounce", "sorcery/cracks"}}};

TEST_F(StationSignatures, EachTellChangesThePictureEvenWithHerBackTurned) {
    for (const auto& [monster, move, leaves] : signatures) {
        SCOPED_TRACE(move);
        begin(monster, move);
        rig.look.yaw = 180;
        rig.run(0.5);
        EXPECT_GT(pixels_of_sorcery(), 400);
    }
}

TEST_F(StationSignatures, EachLeavesItsOwnMatterWhenItLands) {
    for (const auto& [monster, move, leaves] : signatures) {
        SCOPED_TRACE(move);
        begin(monster, move);
        indoors::Signs signs;
        indoors::Storm storm;
        const auto shown = [&] {
            const gfx::DrawList list = drawn([&](const indoors::Scene& scene) {
                signs.draw(scene);
                storm.draw(scene);
            });
            return of(list, leaves).size();
        };
        rig.forget_events();
        ASSERT_TRUE(rig.run_until(3, [&] {
            signs.follow(rig.world);
            storm.follow(rig.world);
            return rig.count<MarkLanded>() > 0 || std::ranges::any_of(rig.all<combat::Sign>(), [](const auto& sign) {
                       return sign.what == combat::Sign::What::landed;
                   });
        }));
        std::erase_if(rig.world.sorcery.patches, [&](const Patch& patch) {
            return rig.world.move_of(patch.origin).kind != content::MoveKind::pool;
        });
        EXPECT_GT(shown(), 0U);
    }
}

TEST_F(StationSignatures, TheFenceOfEachWarningStandsOnTheEdgeOfWhatItHits) {
    for (const auto& [monster, move, leaves] : std::span(signatures).first(11)) {
        SCOPED_TRACE(move);
        begin(monster, move);
        const std::vector<Patch> patches = rig.world.sorcery.patches;
        ASSERT_FALSE(patches.empty());
        for (const Patch& patch : patches) {
            rig.world.sorcery.patches = {patch};
            const std::vector<gfx::Quad> fence = of(drawn(indoors::draw_patches), "station/curtain");
            EXPECT_GE(fence.size(), 4U);
            for (const gfx::Quad& panel :
                 patch.landed ? std::vector<gfx::Quad>{} : fence) {  // A pool may still be spreading.
                const Vec2 foot = flat(panel.centre) * px_per_metre;
                EXPECT_TRUE(patch.covers(foot, 3) && !patch.covers(foot, -3));
            }
        }
    }
}

TEST_F(StationSignatures, OnlyTheTrueFoxHasAShadow) {
    const Id fox = begin("hyeolmihowang", "doubles");
    rig.run(1.5);
    ASSERT_GE(rig.world.sorcery.conjured.size(), 1U);
    std::vector<Vec3> shadows;
    for (const gfx::Instance& body : bodies().models) {
        if (body.tint.r == 0) {
            shadows.push_back(body.place.origin);
        }
    }
    ASSERT_EQ(shadows.size(), 1U);
    EXPECT_LT(distance(shadows[0], rig.actor(fox).body.at), 0.3F);
}

TEST_F(StationSignatures, AHoldCoversTheViewAndSaysHowToBreakOut) {
    for (const Signature& hold : {signatures[1], signatures[5], signatures[7]}) {
        SCOPED_TRACE(hold.move);
        begin(hold.monster, hold.move);
        combat::Afflictions& plight = rig.world.sorcery.afflictions;
        ASSERT_TRUE(rig.run_until(4, [&] { return plight.held(rig.world.clocks.player.now); }));
        rig.world.sorcery.patches.clear();
        rig.world.events.clear();
        const gfx::Image bare = picture();
        const int hud_when_held = changed_pixels(bare, picture(true));
        plight = {};
        const gfx::Image free = picture();
        EXPECT_GT(changed_pixels(bare, free), 2000);
        EXPECT_GT(hud_when_held, changed_pixels(free, picture(true)) + 30);
    }
}

TEST_F(StationSignatures, AWindUpBehindHerIsMarked) {
    const Id named = begin("hongkakchu", "basic");
    rig.look.yaw = 180;
    rig.tick();
    const auto pixels_of_hud = [&] { return changed_pixels(picture(), picture(true)); };
    const int marked = pixels_of_hud();
    rig.actor(named).mind.abandon(rig.world.now());
    EXPECT_GT(marked, pixels_of_hud() + 30);
}

TEST_F(StationSignatures, ArmourAndRageShow) {
    combat::Mind& mind = rig.actor(begin("hongkakchu", "basic")).mind;
    const gfx::Image armoured = picture(true);
    mind.shield = 0;
    const gfx::Image bare = picture(true);
    EXPECT_GT(changed_pixels(armoured, bare), 20);
    mind.phase = 1;
    EXPECT_GT(changed_pixels(bare, picture(true)), 300);
}

TEST_F(StationSignatures, TheTigersFireChangesWithItsPhaseAndGoesOutWhenItIsWinded) {
    Actor& tiger = rig.actor(begin("white_tiger", "fireballs"));
    EXPECT_FALSE(of(bodies(), "fx/wisp").empty());
    tiger.mind.phase = 2;
    EXPECT_TRUE(of(bodies(), "fx/wisp").empty());
    EXPECT_FALSE(of(bodies(), "fx/blaze").empty());
    tiger.mind.stunned_until = rig.world.now() + one_second;
    EXPECT_TRUE(of(bodies(), "fx/blaze").empty());
    EXPECT_FALSE(of(bodies(), "fx/soul").empty());
}

}  // namespace
}  // namespace gwimun::test
