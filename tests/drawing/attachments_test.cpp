#include "view/station/attachments.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <optional>

#include "content/station/bag_rules.hpp"
#include "gfx/space/renderer.hpp"
#include "platform/system.hpp"
#include "platform/window.hpp"

#include "station/guns.hpp"
#include "station/walking.hpp"
#include "view/station/hands.hpp"
#include "view/station/hud_sights.hpp"
#include "view/station/laser.hpp"
#include "view/station/wards.hpp"

namespace gwimun::view::indoors {
namespace {

using content::Gun;
using content::Item;
using station::Action;

constexpr Vec2 pixels{320, 180};

class ItemDrawing : public testing::Test {
protected:
    ItemDrawing() : window_(platform::Window::Kind::off_screen, pixels) {
        gfx::load_gl(platform::Window::gl_function);
        graphics.emplace("assets", platform::game_folder() / ".." / "fonts");
        hands.emplace(world, library());
        world.director.spell.ends = never;
        input.look = world.player.look;
    }

    gfx::Library& library() { return graphics->enter_space().library(); }

    void play(float seconds) {
        for (long tick = 0; tick < std::lround(seconds * ticks_per_second); ++tick) {
            step(world, input);
            input.pressed = {};
            hands->follow(world);
            hands->advance(world, {tick_seconds, tick_seconds, tick_seconds});
        }
    }

    void hold(Gun gun, std::initializer_list<Item> parts) {
        station::Combat& combat = world.player.combat;
        world.player.inventory[item_of(gun)] = 1;
        combat.magazines.at(slot(gun)) = world.rules.gun(gun).magazine;
        combat.fitted.at(slot(gun)) = {};
        for (const Item part : parts) {
            combat.fitted.at(slot(gun)).at(slot(socket_of(part))) = {part, 1};
        }
        station::draw_gun(world, gun);
        play(2);
    }

    void fire() {
        input.pressed.set(Action::fire, true);
        input.held.set(Action::fire, true);
        play(tick_seconds);
        input.held = {};
    }

    /// What the hands and the wards add to a frame.
    gfx::DrawList drawn() {
        gfx::DrawList list;
        const Look aim = world.player.aim();
        list.eye.place = {aim.right(), aim.up(), -aim.forward(), world.eye()};
        const Preferences preferences;
        const content::Phrases& phrases = content.texts.in(content::Language::english);
        const Scene scene{world, *graphics, library(), list, phrases, preferences, 0, {}, aim};
        hands->draw(scene);
        draw_wards(scene);
        return list;
    }

    bool in_hand(const std::string& model) {
        return std::ranges::count(drawn().hands, &library().model(model), &gfx::Instance::model) == 1;
    }

private:
    platform::Window window_;

protected:
    std::optional<gfx::Graphics> graphics;  // After the window, whose context it needs to the end.
    content::Content content = content::read_content(content::merge_data("data"));
    station::World world{content, {.invulnerable = true}};
    station::Input input;
    std::optional<Hands> hands;
};

TEST_F(ItemDrawing, EveryItemHasAModelAndAnIcon) {
    for (std::size_t index = 0; index < content::item_names.size(); ++index) {
        const auto item = static_cast<Item>(index);
        const std::string name = name_of(item);
        const Box bounds = library().model(is_gun(item) ? "guns/" + name + "_world" : "props/" + name).bounds();
        EXPECT_GT(distance(bounds.low, bounds.high), 0.1F) << name;
        EXPECT_GE(graphics->atlas[item_icon(item)].still().texels.size.x, 100) << name;
    }
}

TEST_F(ItemDrawing, EachPartThatFitsAGunShowsInTheHandAndInTheArmoury) {
    for (const Gun gun : content::all_guns) {
        const std::string armoury = std::string("armoury/") + name_of(gun);
        for (const Item part : {Item::scope, Item::suppressor, Item::laser}) {
            if (world.rules.bag->attachment(part).fits.at(slot(gun))) {
                SCOPED_TRACE(armoury + " " + name_of(part));
                hold(gun, {});
                EXPECT_FALSE(in_hand(fitted_model(gun, part)));
                hold(gun, {part});
                EXPECT_TRUE(in_hand(fitted_model(gun, part)));

                const Rect whole = graphics->atlas[armoury].still().bounds;
                const Rect overlay = graphics->atlas[armoury + "_" + name_of(part)].still().bounds;
                EXPECT_TRUE(whole.contains({overlay.end().x, overlay.end().y - 2}));
            }
        }
    }
}

TEST_F(ItemDrawing, APartThatOnlyAModAllowsIsNotSeenAndDoesNoHarm) {
    hold(Gun::launcher, {Item::scope, Item::suppressor});
    fire();
    EXPECT_EQ(drawn().hands.size(), 1);
}

TEST_F(ItemDrawing, SuppressedFireHasNoFlashAndThrowsNoLight) {
    for (const Gun gun : {Gun::pistol, Gun::rifle, Gun::shotgun, Gun::sniper}) {
        hold(gun, {});
        const float bare = distance(hands->socket(world, "muzzle"), world.eye());
        fire();
        EXPECT_FALSE(drawn().hand_quads.empty());
        EXPECT_FALSE(drawn().lights.empty());

        hold(gun, {Item::suppressor});
        EXPECT_GT(distance(hands->socket(world, "muzzle"), world.eye()), bare + 0.1F);
        fire();
        EXPECT_EQ(world.player.combat.loaded(), world.gun().magazine - 1);
        EXPECT_TRUE(drawn().hand_quads.empty());
        EXPECT_TRUE(drawn().lights.empty());
    }
}

TEST_F(ItemDrawing, TheLasersDotIsWhereAShotLands) {
    const auto& breeds = content.bestiary.breeds;
    const auto dokkaebi = std::ranges::find(breeds, "dokkaebi", &content::Breed::kind) - breeds.begin();
    Random random;
    int on_bodies = 0;
    int on_surfaces = 0;
    for (int trial = 0; trial < 24; ++trial) {
        input.look.yaw += random.between(40, 90);
        input.look.pitch = random.between(-25, 5);
        world.actors.resize(1);  // The shaman stays.
        hold(Gun::pistol, {Item::laser});
        if (trial % 2 == 0) {
            const Vec3 ahead = at_height(unit(flat(input.look.forward())) * 1.5F, 0);
            add_monster(world, static_cast<Index>(dokkaebi), world.player.body.at + ahead);
        }
        const station::State before = static_cast<const station::State&>(world);
        fire();
        const auto flew = std::ranges::find_if(world.events, [](const station::Event& event) {
            return std::holds_alternative<station::BulletFlew>(event);
        });
        ASSERT_NE(flew, world.events.end());
        const auto shot = std::get<station::BulletFlew>(*flew);

        static_cast<station::State&>(world) = before;
        const std::optional<LaserSpot> spot = laser_spot(world, shot.from, unit(shot.to - shot.from));
        ASSERT_TRUE(spot);
        EXPECT_LT(distance(spot->at, shot.to), 0.01F);
        EXPECT_EQ(spot->normal, shot.normal);
        ++(shot.normal == Vec3{} ? on_bodies : on_surfaces);
    }
    EXPECT_GE(on_bodies, 4);
    EXPECT_GE(on_surfaces, 12);
}

TEST_F(ItemDrawing, TheDotIsDrawnOnTheAimWithEveryGun) {
    input.look.pitch = -35;
    for (const Gun gun : content::all_guns) {
        hold(gun, {});
        EXPECT_TRUE(drawn().decals.empty());
        hold(gun, {Item::laser});
        const gfx::DrawList list = drawn();
        ASSERT_EQ(list.decals.size(), 1);
        EXPECT_LT(distance(list.decals[0].centre, laser_spot(world, world.eye(), input.look.forward()).value().at),
                  0.03F)
            << name_of(gun);
    }
}

TEST_F(ItemDrawing, OnlyAScopedRifleAimsThroughAReticle) {
    input.held.set(Action::aim, true);
    hold(Gun::rifle, {});
    EXPECT_EQ(scope_cover(world), 0);
    hold(Gun::rifle, {Item::scope});
    EXPECT_EQ(scope_cover(world), 1);
    EXPECT_TRUE(drawn().hands.empty());
}

TEST_F(ItemDrawing, DressingAWoundSwapsTheGunForTheBandageAndBack) {
    hold(Gun::rifle, {});
    world.player.health.points = 40;
    world.player.inventory.bag[0] = {Item::bandage, 1};
    input.pressed.set(Action::heal, true);
    play(0.5F);
    EXPECT_TRUE(in_hand("guns/dressing_hands"));
    EXPECT_FALSE(in_hand("guns/rifle"));
    play(to_seconds(world.rules.bag->dressing));
    EXPECT_FALSE(in_hand("guns/dressing_hands"));
    EXPECT_TRUE(in_hand("guns/rifle"));
}

TEST_F(ItemDrawing, AWardHangsOnBothFacesOfItsDoorAndBurnsAwayAsItFails) {
    const auto& openings = world.building.openings;
    const auto door = std::ranges::find(openings, content::OpeningDef::Kind::door, &content::OpeningDef::kind);
    EXPECT_TRUE(drawn().models.empty());
    world.doors.at(static_cast<std::size_t>(door - openings.begin())).warded_until = world.now() + 2 * ward_burns;

    const std::vector<gfx::Instance> faces = drawn().models;
    ASSERT_EQ(faces.size(), 2);
    const auto side = [&](const gfx::Instance& face) { return dot(flat(face.place.origin - door->at), door->normal); };
    EXPECT_LT(side(faces[0]) * side(faces[1]), 0);
    EXPECT_EQ(faces[0].dissolve, 0);
    play(1.5F * to_seconds(ward_burns));
    EXPECT_NEAR(drawn().models.at(0).dissolve, 0.5F, 0.02F);
    play(to_seconds(ward_burns));
    EXPECT_TRUE(drawn().models.empty());
}

}  // namespace
}  // namespace gwimun::view::indoors
