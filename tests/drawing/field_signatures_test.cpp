#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "field/harm.hpp"
#include "field/spawns.hpp"
#include "platform/system.hpp"
#include "platform/window.hpp"
#include "view/field/field_view.hpp"

namespace gwimun {
namespace {

constexpr Vec2 pixels{320, 180};
constexpr float px_per_pixel = field::view_size.x / pixels.x;

int draw_calls = 0;

void count_draw(unsigned mode, int first, int count, int instances) {
    ++draw_calls;
    reinterpret_cast<decltype(&count_draw)>(platform::Window::gl_function("glDrawArraysInstanced"))(mode, first, count,
                                                                                                    instances);
}

void* counting_gl(const char* name) {
    return std::string_view(name) == "glDrawArraysInstanced" ? reinterpret_cast<void*>(&count_draw)
                                                             : platform::Window::gl_function(name);
}

class FieldSignatures : public testing::Test {
protected:
    FieldSignatures() : window_(platform::Window::Kind::off_screen, pixels) {
        gfx::load_gl(counting_gl);
        graphics_.emplace("assets", platform::game_folder() / ".." / "fonts");
        scenery_.emplace(content.village(), graphics_->atlas, "assets");
    }

    /// Starts again, with one named to the east of the player.
    void meet(Index breed) {
        static_cast<field::State&>(world) = start_;
        field::add_monster(world, breed, world.player.position + Vec2{330, 0});
    }

    void meet(std::string_view id) {
        const auto& breeds = content.bestiary.breeds;
        meet(static_cast<Index>(std::ranges::find(breeds, id, &content::Breed::sprite) - breeds.begin()));
    }

    template <class Done>
    void play_until(Done done) {
        while (!done() && world.now() < 30 * one_second) {
            field::step(world, {});
        }
        ASSERT_TRUE(done());
    }

    /// The world through a new view, some seconds after the events of its last step.
    gfx::Image aftermath(float seconds, bool hud = false) {
        const view::Sound silence(content.sounds, nullptr);
        view::FieldView view(world, *scenery_, *graphics_, silence, time);
        view.follow();
        view.advance({.real = feel::Seconds{seconds}, .game = feel::Seconds{seconds}});
        graphics_->begin_frame(pixels);
        draw_calls = 0;
        view.draw({.phrases = content.texts.in(content::Language::english),
                   .preferences = {.shake = 0},
                   .hud = hud,
                   .dash_key = "Space"});
        return graphics_->capture();
    }

    /// The world as it is, once the view has settled.
    gfx::Image picture(bool hud = false) {
        world.events.clear();
        return aftermath(2, hud);
    }

    float changed_near(const gfx::Image& one, const gfx::Image& other, Vec2 place, float radius) const {
        return changed(one, other, [&](Vec2 at) { return within(at, place, radius); });
    }

    /// The mean of the channels about a place, from 0 to 255.
    float brightness(const gfx::Image& image, Vec2 place) const {
        const Vec2 pixel = (place - world.view().corner) / px_per_pixel;
        float sum = 0;
        for (int cell = 0; cell < 9; ++cell) {
            const std::size_t at =
                image.offset(static_cast<int>(pixel.x) + cell % 3 - 1, static_cast<int>(pixel.y) + cell / 3 - 1);
            sum += static_cast<float>(image.rgba[at] + image.rgba[at + 1] + image.rgba[at + 2]);
        }
        return sum / 27;
    }

    /// Of the pixels at the places for which `counts` is true, the share that differ plainly.
    template <class Counts>
    float changed(const gfx::Image& one, const gfx::Image& other, Counts counts) const {
        float all = 0;
        float differing = 0;
        for (int y = 0; y < one.height; ++y) {
            for (int x = 0; x < one.width; ++x) {
                const Vec2 pixel{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
                if (counts(world.view().corner + pixel * px_per_pixel)) {
                    int gap = 0;
                    for (std::size_t at = one.offset(x, y); at < one.offset(x, y) + 3; ++at) {
                        gap += std::abs(one.rgba[at] - other.rgba[at]);
                    }
                    all += 1;
                    differing += gap > 12 ? 1 : 0;
                }
            }
        }
        return differing / all;
    }

    void expect_shown(const combat::Patch& patch) {
        const std::vector<combat::Patch> all = std::exchange(world.sorcery.patches, {});
        const gfx::Image without = picture();
        world.sorcery.patches = {patch};
        const gfx::Image with = picture();
        world.sorcery.patches = all;
        EXPECT_GT(changed(with, without, [&](Vec2 at) { return patch.covers(at); }), 0.5F);
        EXPECT_LT(changed(with, without, [&](Vec2 at) { return patch.covers(at, 60) && !patch.covers(at, 12); }),
                  0.03F);
    }

private:
    platform::Window window_;
    std::optional<gfx::Graphics> graphics_;  // After the window, whose context it needs to the end.
    std::optional<view::Scenery> scenery_;

protected:
    content::Content content = content::read_content(content::merge_data("data"));
    field::World world{content, {.invulnerable = true, .unarmed = true}};
    feel::TimeScale time;

private:
    field::State start_ = static_cast<const field::State&>(world);
};

TEST_F(FieldSignatures, EachHeroIsDrawnAsNoOtherIsAliveOrFallen) {
    for (content::HeroDef& hero : content.heroes) {
        hero.gift = content::Gift::none;  // Or their auras would tell them apart.
    }
    for (const field::Outcome outcome : {world.tally.outcome, field::Outcome::died}) {
        world.tally.outcome = outcome;
        std::vector<gfx::Image> earlier;
        for (world.config.hero = 0; world.config.hero < content.heroes.size(); ++world.config.hero) {
            gfx::Image own = picture();
            for (const gfx::Image& other : earlier) {
                EXPECT_GT(changed_near(own, other, world.player.position + view::chest / 2, 30), 0.4F)
                    << world.hero().id;
            }
            earlier.push_back(std::move(own));
        }
    }
}

TEST_F(FieldSignatures, EachTellChangesThePictureInsideItsPatchAndNotAroundIt) {
    for (Index member = 0; member < content.bestiary.named.roster_size; ++member) {
        const Index breed = content.bestiary.named_breed(member, 0);
        std::set<std::string> unseen;
        for (const content::MoveDef& move : world.breed(breed).moves) {
            if (move.signature && move.kind != content::MoveKind::volley) {
                unseen.insert(move.id);
            }
        }
        meet(breed);
        while (!unseen.empty() && world.now() < 30 * one_second) {
            field::step(world, {});
            const auto ripe = std::ranges::find_if(world.sorcery.patches, [&](const combat::Patch& patch) {
                return !patch.landed && world.now() > (patch.born + patch.lands_at) / 2 &&
                       unseen.contains(world.move_of(patch.origin).id);
            });
            if (ripe != world.sorcery.patches.end()) {
                const combat::Patch patch = *ripe;
                SCOPED_TRACE(world.move_of(patch.origin).id);
                unseen.erase(world.move_of(patch.origin).id);
                expect_shown(patch);
            }
        }
        EXPECT_EQ(unseen, std::set<std::string>()) << world.breed(breed).sprite;
    }
}

TEST_F(FieldSignatures, ATellShowsThroughACrowdThatCoversIt) {
    meet("heuiguryeong");
    play_until([&] { return !world.sorcery.patches.empty(); });
    const combat::Patch mark = world.sorcery.patches.front();
    for (int place = 0; place < 144; ++place) {
        const std::div_t cell = std::div(place, 12);
        field::add_monster(
            world, 0, mark.spot.at + Vec2{static_cast<float>(cell.rem) - 5.5F, static_cast<float>(cell.quot) - 4} * 26);
    }
    const gfx::Image with = picture();
    world.sorcery.patches.clear();
    EXPECT_GT(changed(with, picture(), [&](Vec2 at) { return mark.covers(at); }), 0.75F);
}

TEST_F(FieldSignatures, BlindnessHidesWhatIsFarAndLeavesWhatIsNear) {
    const gfx::Image seeing = picture();
    world.sorcery.afflictions.blind_until = 10 * one_second;
    const gfx::Image blind = picture();
    EXPECT_GT(changed(seeing, blind, [&](Vec2 at) { return !within(at, world.player.position, 500); }), 0.9F);
    EXPECT_LT(changed_near(seeing, blind, world.player.position, 120), 0.03F);
}

TEST_F(FieldSignatures, HostileShotsShowThroughBlindness) {
    meet("amhonryeong");
    play_until([&] { return !world.shots.empty(); });
    world.sorcery.afflictions.blind_until = never;
    const Vec2 far_off = world.player.position + Vec2{-700, 0};
    EXPECT_LT(brightness(picture(), far_off + view::chest), 15);
    world.shots.front().position = far_off;
    EXPECT_GT(brightness(picture(), far_off + view::chest), 90);
}

TEST_F(FieldSignatures, OnlyTheRealFoxCastsAShadow) {
    meet("hyeolmihowang");
    play_until([&] { return !world.sorcery.conjured.empty(); });
    const Index real = *world.horde.find(world.elites.front().id);
    const Index twin = *world.horde.find(world.sorcery.conjured.front().id);
    const Vec2 place = world.horde.position[real];
    const gfx::Image before = picture();
    std::swap(world.horde.position[real], world.horde.position[twin]);
    std::swap(world.horde.heading[real], world.horde.heading[twin]);
    const gfx::Image after = picture();
    int shaded = 0;
    for (int step = -8; step <= 8; ++step) {
        const Vec2 ground = place + Vec2{12 * static_cast<float>(step), 50};
        shaded += brightness(before, ground) < brightness(after, ground) * 0.5F ? 1 : 0;
        EXPECT_LT(brightness(before, ground), brightness(after, ground) * 1.1F);
    }
    EXPECT_GE(shaded, 4);
}

TEST_F(FieldSignatures, EachHoldHasItsOwnLookAndSaysHowToBreakOut) {
    combat::Afflictions& plight = world.sorcery.afflictions;
    const Vec2 her = world.player.position;
    std::vector<gfx::Image> others{picture(true)};
    plight.held_at = -one_second;
    plight.held_until = one_second;
    plight.lure = her + Vec2{400, 0};
    for (const combat::Hold hold : {combat::Hold::frozen, combat::Hold::rooted, combat::Hold::charmed}) {
        plight.hold = hold;
        const gfx::Image held = picture(true);
        for (const gfx::Image& other : others) {
            EXPECT_GT(changed_near(held, other, her + view::chest, 50), 0.25F);
        }
        EXPECT_GT(changed_near(held, picture(), her + Vec2{0, 96}, 20), 0.8F);
        others.push_back(held);
    }
}

TEST_F(FieldSignatures, ArmourShowsOnTheNameTagAsItWearsAway) {
    meet("hongkakchu");
    const Vec2 over_him = world.horde.position[0] - Vec2{0, 200};
    const gfx::Image whole = picture();
    world.elites.front().mind.shield /= 4;
    EXPECT_GT(changed_near(whole, picture(), over_him, 100), 0.02F);
}

TEST_F(FieldSignatures, RageShowsOnTheBodyAndTheGroundAboutIt) {
    meet("gomokjang");
    const gfx::Image calm = picture();
    world.elites.front().mind.phase = 1;
    EXPECT_GT(changed_near(calm, picture(), world.horde.position[0] + view::chest, 110), 0.5F);
}

TEST_F(FieldSignatures, EachDeathStopsTheGameAndFillsTheGroundAroundIt) {
    for (Index member = 0; member < content.bestiary.named.roster_size; ++member) {
        meet(content.bestiary.named_breed(member, 0));
        const Vec2 place = world.horde.position[0];
        world.horde.health[0] = 0;
        world.events.clear();
        field::remove_dead(world);
        time = {};
        const gfx::Image dying = aftermath(0.25F);
        EXPECT_TRUE(time.stopped()) << member;
        EXPECT_GT(changed_near(dying, picture(), place, 150), 0.7F) << member;
    }
}

TEST_F(FieldSignatures, TheTellOfARingSurroundsItsMakerAndThatOfARowPointsAtHer) {
    meet("hongkakchu");
    const Vec2 heart = world.horde.position[0] + view::chest;
    const auto telling = [&](std::string_view id) {
        const auto& moves = world.breed_at(0).moves;
        const auto move = static_cast<Index>(std::ranges::find(moves, id, &content::MoveDef::id) - moves.begin());
        Time& release = world.elites.front().mind.moves.at(move).release_at;
        release = world.now() + one_tick;
        gfx::Image image = picture();
        release = never;
        return image;
    };
    const gfx::Image one = telling("basic");
    const gfx::Image row = telling("burst");
    const Vec2 toward_her = heart - Vec2{190, 0};
    const Vec2 behind_him = heart + Vec2{110, 0};
    EXPECT_GT(changed_near(one, row, toward_her, 30), 0.2F);
    EXPECT_LT(changed_near(one, row, behind_him, 50), 0.02F);
    EXPECT_GT(changed_near(one, telling("radial"), behind_him, 50), 0.08F);
}

TEST_F(FieldSignatures, TheTigersClawsAndRushAreMarkedAtTheirTrueSize) {
    for (const auto shape : {combat::Patch::Shape::cone, combat::Patch::Shape::lane}) {
        meet("white_tiger");
        const auto marked = [&] { return std::ranges::find(world.sorcery.patches, shape, &combat::Patch::shape); };
        play_until(
            [&] { return marked() != world.sorcery.patches.end() && world.now() > marked()->born + one_second / 2; });
        expect_shown(combat::Patch(*marked()));
    }
}

TEST_F(FieldSignatures, TheTigersClawsScarTheGroundThatTheySweep) {
    meet("white_tiger");
    const std::vector<combat::Patch>& patches = world.sorcery.patches;
    play_until([&] { return !patches.empty() && patches[0].landed && patches[0].shape == combat::Patch::Shape::cone; });
    const combat::Patch cone = patches[0];
    const gfx::Image scarred = picture();
    world.sorcery.patches.clear();
    EXPECT_GT(changed(scarred, picture(), [&](Vec2 at) { return cone.covers(at); }), 0.15F);
}

TEST_F(FieldSignatures, TheTigersOpeningAndItsRoarEachChangeThePicture) {
    meet("white_tiger");
    const Vec2 place = world.horde.position[0];
    const gfx::Image calm = picture();
    world.elites.front().mind.stunned_until = 2 * one_second;
    EXPECT_GT(changed_near(calm, picture(), place + Vec2{0, -270}, 60), 0.4F);
    world.horde.health[0] /= 2;
    field::step(world, {});
    const gfx::Image roaring = aftermath(0.9F);
    EXPECT_GT(changed_near(roaring, picture(), place + Vec2{0, -270}, 120), 0.5F);
}

TEST_F(FieldSignatures, AllSevenAtWorkTakeNoMoreDrawCallsThanOne) {
    meet(content.bestiary.named_breed(0, 0));
    picture();  // The first picture of a text uploads its glyphs, which ends a batch.
    picture();
    const int with_one = draw_calls;
    ASSERT_GT(with_one, 0);
    for (Index member = 1; member < content.bestiary.named.roster_size; ++member) {
        field::add_monster(world, content.bestiary.named_breed(member, 0), world.player.position + Vec2{-300, 0});
    }
    play_until([&] { return world.sorcery.patches.size() >= 8 && !world.sorcery.conjured.empty(); });
    aftermath(0.1F);
    aftermath(0.1F);
    EXPECT_EQ(draw_calls, with_one);
}

}  // namespace
}  // namespace gwimun
