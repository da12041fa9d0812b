#include <gmock/gmock.h>

#include "content/reader.hpp"
#include "rules/arena.hpp"

namespace gwimun {
namespace {

using test::shipped;

struct Makeup {
    double wet = 0;
    double blocked = 0;
};

/// Shares of the ground, from a point every 40 px.
Makeup makeup_of(Index ground) {
    const field::World world(shipped(), {.ground = ground});
    const auto columns = static_cast<int>(world.ground.size.x / 40);
    const auto rows = static_cast<int>(world.ground.size.y / 40);
    Makeup sum;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 at = Vec2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * 40;
            sum.wet += world.terrain.surfaces().wet(at) ? 1 : 0;
            sum.blocked += world.terrain.is_free(at, 16) ? 0 : 1;
        }
    }
    return {sum.wet / (rows * columns), sum.blocked / (rows * columns)};
}

TEST(Grounds, TheMountainIsNarrowerThanTheVillageAndTheMarshWetter) {
    ASSERT_THAT(content::ids_of(shipped().grounds), testing::ElementsAre("village", "mountain", "marsh"));
    const Makeup village = makeup_of(0);
    EXPECT_GT(makeup_of(1).blocked, village.blocked * 1.5);
    EXPECT_GT(makeup_of(2).wet, village.wet * 3);
}

TEST(Grounds, EachStartsOnDryOpenLand) {
    for (Index ground = 0; ground < shipped().grounds.size(); ++ground) {
        const field::World world(shipped(), {.ground = ground});
        EXPECT_EQ(world.player.position, shipped().grounds[ground].start);
        EXPECT_TRUE(world.terrain.is_free(world.player.position, 200)) << world.ground.id;
        EXPECT_FALSE(world.terrain.surfaces().wet(world.player.position)) << world.ground.id;
    }
}

}  // namespace
}  // namespace gwimun
