#include "field/parade.hpp"
#include "station/geometry.hpp"
#include "tuning/studio.hpp"

namespace gwimun::test {
namespace {

using app::Next;
using platform::Action;
using testing::HasSubstr;

constexpr const char* no_waves = R"(
field.waves = [{ from = 0, per_second = 0, most_alive = 0, families = ["dokkaebi"], ranks = [1, 0, 0] }]
named = { spawn_times = [180, 360, 540], per_wave = 2 }
boss.spawn_time = 600
)";

/// Spawns each creature at each rank, and checks that `came` sees that breed.
void spawn_everything(Studio& studio, const std::function<bool(Index)>& came) {
    for (Index tier = 0; const char* order : {"tier=low", "tier=medium", "tier=high"}) {
        studio.obey({"clear", order});
        for (const combat::Creature& creature : combat::creatures(studio.launch.content.bestiary)) {
            studio.obey({("spawn=" + creature.id).c_str()});
            EXPECT_TRUE(came(creature.at_tier(tier))) << creature.id << " " << order;
        }
        studio.obey({"step=30"});
        ++tier;
    }
}

/// Each overlay adds to the picture, and leaves it as it was when it is turned off.
void expect_overlays(Studio& studio) {
    studio.picture();  // What eases from one drawn frame to the next settles.
    const gfx::Image plain = studio.picture();
    for (const char* order : {"show=hitboxes", "show=paths", "show=senses"}) {
        studio.obey({order});
        EXPECT_FALSE(studio.picture().rgba == plain.rgba) << order;
        studio.obey({order});
        EXPECT_TRUE(studio.picture().rgba == plain.rgba) << order;
    }
}

TEST(Panel, KeysMouseAndPadOpenItHoldTheRunAndStepIt) {
    Studio studio(Next::parade, "");
    const field::World& world = studio.field();
    while (!world.build.offer.empty() || world.build.picks_owed > 0) {
        studio.wait(0.2F);
        studio.press(Action::confirm);
    }
    studio.press(Action::panel);
    EXPECT_EQ(studio.game.mode(), platform::Mode::menu);
    const std::uint64_t held = hash(world);
    const Time then = world.now();
    studio.wait(1);
    EXPECT_EQ(hash(world), held);
    EXPECT_TRUE(studio.context.record.at_stake);

    studio.press(Action::right);
    studio.press(Action::confirm);
    EXPECT_EQ(world.now(), then + one_tick);
    EXPECT_FALSE(studio.context.record.at_stake);

    const Rect button =
        studio.game.designer().panel().place_of("step=10", *bench_for(studio.context, studio.screen())).value();
    studio.frame({.pointer = button.centre(), .presses = platform::Controls::bit(Action::click)});
    EXPECT_EQ(world.now(), then + 11 * one_tick);

    studio.obey({"flow"});
    studio.wait(0.5F);
    EXPECT_GT(world.now(), then + 30 * one_tick);
    studio.press(Action::back);
    EXPECT_EQ(studio.game.mode(), platform::Mode::field);

    studio.press(Action::pause);
    studio.frame({.device = platform::Device::pad, .button = platform::button_named("pad_back").value()});
    EXPECT_TRUE(studio.game.designer().is_open());

    const app::Profile before = studio.context.profile;
    studio.obey({"spawn=white_tiger", "step=300"});
    studio.frame({.quit = true});
    EXPECT_EQ(studio.context.profile, before);
    studio.game.go(Next::parade);
    EXPECT_TRUE(studio.context.record.at_stake);
}

TEST(Panel, InTheFieldItSpawnsGivesSetsDownAndDraws) {
    Studio studio(Next::field, no_waves);
    const field::World& world = studio.field();
    studio.field().config.unarmed = true;
    studio.obey({"invulnerable"});
    spawn_everything(studio, [&](Index breed) { return world.horde.breed.back() == breed; });
    expect_overlays(studio);
    studio.obey({"spawn=white_tiger"});
    EXPECT_EQ(std::ranges::count(world.horde.breed, world.content.bestiary.boss_breed()), 1);

    studio.obey({"clear", "count=10", "spawn=fox"});
    ASSERT_EQ(world.horde.size(), 10);
    for (const Vec2 at : world.horde.position) {
        EXPECT_TRUE(world.view().contains(at) && world.terrain.is_free(at, 20));
    }
    EXPECT_EQ(world.tally.kills, 0);

    for (int press = 0; press < 12; ++press) {
        studio.obey({"give=talisman", "give=fan"});
    }
    ASSERT_EQ(world.build.weapons.size(), 2);
    for (const field::WeaponSlot& slot : world.build.weapons) {
        EXPECT_EQ(slot.level, world.content.arsenal.weapons[slot.weapon].levels.size() + 1);
    }
    for (const content::CharmDef& charm : world.content.arsenal.charms) {
        studio.obey({("give=" + charm.id).c_str()});
    }
    EXPECT_EQ(world.build.charms.size(), world.rules.growth.charm_slots);

    const std::size_t potions = world.drops.potions.size();
    studio.obey({"drop=gem", "drop=potion", "drop=chest", "drop=jar", "drop=shrine"});
    EXPECT_EQ(world.drops.gems.size(), 1);
    EXPECT_EQ(world.drops.potions.size(), potions + 1);
    EXPECT_EQ(world.drops.finds.size(), 3);

    studio.field().player.health = 1;
    studio.obey({"heal", "level_up"});
    EXPECT_EQ(world.player.health, world.max_health());
    EXPECT_EQ(world.build.level, 2);
    EXPECT_FALSE(world.build.offer.empty());
    for (std::size_t page = 0; page < app::panel_pages.size(); ++page) {
        studio.game.designer().open(studio.screen(), page);
        studio.picture();
    }
}

TEST(Panel, AJumpEitherWayBringsWhatIsDueThenAndNothingEarlier) {
    Studio studio(Next::field, no_waves);
    const field::World& world = studio.field();
    const content::Bestiary& bestiary = world.content.bestiary;
    studio.obey({"invulnerable", "jump=600", "step=1"});
    EXPECT_THAT(world.horde.breed, testing::ElementsAre(bestiary.boss_breed()));

    studio.obey({"step=200", "jump=360", "step=1"});
    EXPECT_EQ(world.now(), 360 * one_second + one_tick);
    ASSERT_EQ(world.elites.size(), 2);
    EXPECT_EQ((world.horde.breed[world.horde.find(world.elites[0].id).value()] - bestiary.named_breed(0, 0)) % 3, 1);

    const std::int64_t dealt = world.build.weapons[0].damage_dealt;
    studio.obey({"jump=5", "spawn=totem", "step=240"});
    EXPECT_TRUE(world.elites.empty());
    EXPECT_GT(world.build.weapons[0].damage_dealt, dealt);
    studio.picture();

    studio.game.go(Next::parade);
    studio.obey({"invulnerable", "jump=120"});
    studio.field().build.offer.clear();
    studio.obey({"step=1"});
    EXPECT_GE(studio.field().horde.size(), field::host_stage(studio.field()).monsters * 9 / 10);
}

TEST(Panel, InTheStationItSpawnsGivesSetsDownJumpsAndDraws) {
    Studio studio(Next::station, no_waves);
    const station::World& world = studio.station();
    studio.obey({"invulnerable"});
    spawn_everything(studio, [&](Index breed) { return world.actors.back().breed == breed; });
    studio.obey({"clear", "spawn=mask"});
    EXPECT_TRUE(station::in_sight(world, world.eye(), world.actors.back().body.chest()));
    EXPECT_GT(dot(world.actors.back().body.at - world.eye(), world.player.look.forward()), 0);
    studio.obey({"step=60"});
    expect_overlays(studio);

    const std::size_t lying = world.pickups.size();
    studio.obey({"give=sniper", "give=ammo_sniper", "drop=vest"});
    EXPECT_EQ(world.player.combat.gun, content::Gun::sniper);
    EXPECT_EQ(world.player.inventory.reserve(content::Gun::sniper), world.gun().magazine);
    ASSERT_EQ(world.pickups.size(), lying + 1);
    EXPECT_LT(distance(world.pickups.back().at, world.player.body.at), 4);
    for (std::size_t page = 0; page < app::panel_pages.size(); ++page) {
        studio.game.designer().open(studio.screen(), page);
        studio.picture();
    }

    const auto elites = [&] {
        return std::ranges::count_if(world.actors, [&](const station::Actor& actor) { return world.is_elite(actor); }) +
               std::ssize(world.director.waiting);
    };
    studio.obey({"jump=360", "step=2"});
    EXPECT_EQ(elites(), 2);
    studio.obey({"jump=600", "step=2"});
    EXPECT_EQ(elites(), 1);
    studio.obey({"jump=1", "step=120"});
    EXPECT_EQ(elites(), 0);
    EXPECT_EQ(world.player.combat.handling, station::Handling::idle);
    studio.picture();
}

TEST(Panel, AShotShowsItAndAWrongOrderIsNamed) {
    const TempFolder folder;
    const auto shot = [&](Words flags) {
        flags.insert(flags.begin(), {"shot", "endless", "--out", "a.png", "--size", "320x180", "--quality", "low"});
        return run_game(folder, flags);
    };
    const Ended done =
        shot({"--screen", "panel", "--page", "gear", "--do", "jump=1300", "--do", "step=6", "--events", "log"});
    EXPECT_EQ(done.code, 0) << done.err;
    EXPECT_THAT(done.out, HasSubstr("\"seconds\":1300.1"));
    EXPECT_THAT(folder.read("log"), HasSubstr("white_tiger"));

    const Ended wrong = shot({"--do", "spawn=dragon"});
    EXPECT_EQ(wrong.code, 2);
    EXPECT_THAT(wrong.err, testing::AllOf(HasSubstr("\"spawn=dragon\""), HasSubstr("spawn=toad")));
    EXPECT_THAT(shot({"--screen", "panel", "--page", "x"}).err, HasSubstr("--page: must be time"));
    EXPECT_THAT(run_game(folder, {"shot", "title", "--out", "a.png", "--do", "heal"}).err, HasSubstr("--do"));
}

}  // namespace
}  // namespace gwimun::test
