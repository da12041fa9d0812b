#include "station/stoop.hpp"

#include <gtest/gtest.h>

#include "station/hit_zones.hpp"
#include "station/walking.hpp"

namespace gwimun::station {
namespace {

class Stooping : public testing::Test {
protected:
    Vec3 doorway() const {
        return std::ranges::find(world.building.openings, content::OpeningDef::Kind::door, &content::OpeningDef::kind)
            ->at;
    }

    const Actor& stand(Index breed, Vec3 at) {
        Actor& actor = add_monster(world, breed, at);
        actor.body.at = at;
        actor.body.room = world.building.room_at(at);
        return actor;
    }

    content::Content all = content::read_content(content::merge_data(GWIMUN_SOURCE_DIR "/data"));
    World world{all, {}};
};

TEST_F(Stooping, EveryNamedGetsItsCrownAndItsHeadCapsuleUnderADoor) {
    for (Index member = 0; member < all.bestiary.named.roster_size; ++member) {
        const Actor& named = stand(all.bestiary.named_breed(member, 0), doorway());
        const content::BodyDef& shape = world.shape_of(named);
        const Vec3 crown = stoop(world, named, doorway()).applied({0, shape.height, 0}, shape.height);
        EXPECT_LE(crown.y, content::door_height + 0.001F) << shape.id;
        const Capsule head = capsule(world, named, head_part);
        EXPECT_LT(std::max(head.from.y, head.to.y) - doorway().y, content::door_height - 0.1F) << shape.id;
    }
}

TEST_F(Stooping, ANamedStandsUprightInTheMiddleOfAHall) {
    const Vec3 middle = world.building.rooms[world.building.first_room(content::RoomDef::Kind::hall)].middle();
    const Stoop posture = stoop(world, stand(all.bestiary.named_breed(0, 0), middle), middle);
    EXPECT_EQ(posture.bow, 0);
    EXPECT_EQ(posture.squat, 1);
}

}  // namespace
}  // namespace gwimun::station
