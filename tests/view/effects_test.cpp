#include <gmock/gmock.h>

#include "view/station/effects_casings.hpp"
#include "view/station/effects_marks.hpp"

namespace gwimun::view::indoors {
namespace {

using content::Blocks;
using content::Gun;
using testing::ElementsAre;

class ShotEffects : public testing::Test {
protected:
    static const content::Content& shipped() {
        static const content::Content all = content::read_content(content::merge_data("data"));
        return all;
    }

    /// A hole 0.1 m wide in the shut door, at `aside` metres from its middle.
    gfx::Quad shoot_door(float aside) {
        const Vec3 at = door.middle() + at_height(door.along() * aside, 0);
        marks.add_hole(world, trace(world, at + at_height(door.normal * 0.09F, 0), at, Blocks::shots).value(), 0.1F);
        return std::prev(marks.holes().end())->placed(world);
    }

    std::vector<Casings::Bounce> drop_casing(Casings& casings, int frame_rate) const {
        casings.eject(world, Gun::pistol, world.eye());
        std::vector<Casings::Bounce> all;
        for (int frame = 0; frame < 3 * frame_rate; ++frame) {
            std::ranges::copy(casings.advance(world, 1 / static_cast<float>(frame_rate)), std::back_inserter(all));
        }
        return all;
    }

    station::World world{shipped(), {}};
    const content::OpeningDef& door =
        *std::ranges::find(world.building.openings, content::OpeningDef::Kind::door, &content::OpeningDef::kind);
    Marks marks;
};

TEST(EffectPool, AFullOneLosesItsOldest) {
    Pool<int, 3> pool;
    for (const int number : {1, 2, 3, 4, 5}) {
        pool.add(number);
    }
    EXPECT_THAT(std::vector(pool.begin(), pool.end()), ElementsAre(3, 4, 5));
}

TEST_F(ShotEffects, AHoleIsWholeInTheOpenAndCutAtAnEdge) {
    EXPECT_EQ(shoot_door(0).part.size, (Vec2{1, 1}));

    const gfx::Quad cut = shoot_door(door.width / 2 - 0.01F);
    const float furthest =
        std::abs(dot(flat(cut.centre - door.at), door.along())) + std::abs(dot(flat(cut.right + cut.up), door.along()));
    EXPECT_NEAR(furthest, door.width / 2, 0.011F);
    EXPECT_LT(cut.part.size.x * cut.part.size.y, 0.8F);
}

TEST_F(ShotEffects, AHoleSwingsWithItsDoor) {
    const gfx::Quad shut = shoot_door(0);
    const Marks::Mark& hole = *marks.holes().begin();
    world.doors.at(hole.door).open = 80;

    const gfx::Quad open = hole.placed(world);
    const station::Panel leaf = *station::panels(door, 80).begin();
    EXPECT_GT(distance(open.centre, shut.centre), 0.6F);
    EXPECT_NEAR(distance(flat(open.centre), mix(leaf.from, leaf.to, 0.5F)), station::half_panel, 0.001F);
    EXPECT_NEAR(dot(flat(unit(cross(open.right, open.up) * 1e4F)), unit(leaf.to - leaf.from)), 0, 0.001F);
}

TEST_F(ShotEffects, ACasingBouncesEverMoreSoftlyAndLiesDownAtAnyFrameRate) {
    for (const int frame_rate : {20, 60, 240}) {
        Casings casings;
        const std::vector<Casings::Bounce> bounces = drop_casing(casings, frame_rate);
        const Casings::Casing& casing = *casings.all().begin();
        ASSERT_GE(bounces.size(), 2);
        EXPECT_GT(bounces[0].gain, bounces[1].gain);
        EXPECT_TRUE(casing.resting);
        EXPECT_NEAR(casing.at.y, floor_under(world, casing.at), 0.01F);
        EXPECT_GT(dot(casing.at - world.eye(), world.player.look.right()), 0.3F);
    }
}

TEST_F(ShotEffects, ACasingSinksInTheFlood) {
    const content::RoomDef& garage = *std::ranges::find(world.building.rooms, "garage", &content::RoomDef::id);
    world.player.body.at = garage.middle();
    Casings casings;
    const std::vector<Casings::Bounce> bounces = drop_casing(casings, 60);
    ASSERT_FALSE(bounces.empty());
    EXPECT_TRUE(bounces.back().sank);
    EXPECT_EQ(bounces.back().sound, "casing_water");
}

}  // namespace
}  // namespace gwimun::view::indoors
