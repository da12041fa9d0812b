#include "field/growth.hpp"
#include "support/device_rig.hpp"

namespace gwimun::test {
namespace {

using field::Verdict;

class CardButtons : public DeviceRig {
protected:
    CardButtons() {
        rig.start({});
        rig.wait(1);
        rig.world().build.picks_owed = 5;
        rig.wait(1);
    }

    /// The cards are deaf for a moment after each answer.
    void expect_left(Verdict verdict, int uses) {
        EXPECT_EQ(field::uses_left(rig.world(), verdict), uses);
        rig.wait(0.6F);
    }
};

TEST_F(CardButtons, KeysRerollSkipAndBanish) {
    type({SDL_SCANCODE_Q});
    expect_left(Verdict::reroll, 2);
    type({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    expect_left(Verdict::skip, 2);
    const field::Card third = rig.world().build.offer.at(2);
    type({SDL_SCANCODE_DELETE, SDL_SCANCODE_3});
    EXPECT_EQ(rig.world().build.banished, std::vector{third});
    EXPECT_EQ(rig.world().build.picks_owed, 4);
}

TEST_F(CardButtons, TheMouseDoesAndALateDashDoesNot) {
    click({600, 966});
    expect_left(Verdict::reroll, 2);
    click({960, 966});
    expect_left(Verdict::skip, 2);
    click({1320, 966});
    click({480, 560});
    expect_left(Verdict::banish, 2);
    click({480, 560}, SDL_BUTTON_RIGHT);
    click({480, 560});
    expect_left(Verdict::banish, 2);
    EXPECT_EQ(rig.world().build.picks_owed, 3);
}

TEST_F(CardButtons, ThePadDoesAndCanThinkBetterOfABanishment) {
    plug_in();
    tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    expect_left(Verdict::reroll, 2);
    tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    expect_left(Verdict::skip, 2);
    tap(SDL_CONTROLLER_BUTTON_X);
    tap(SDL_CONTROLLER_BUTTON_A);
    expect_left(Verdict::banish, 2);
    tap(SDL_CONTROLLER_BUTTON_X);
    tap(SDL_CONTROLLER_BUTTON_B);
    tap(SDL_CONTROLLER_BUTTON_A);
    expect_left(Verdict::banish, 2);
    EXPECT_EQ(rig.world().build.picks_owed, 3);
}

}  // namespace
}  // namespace gwimun::test
