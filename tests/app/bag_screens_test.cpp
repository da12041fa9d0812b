#include <set>

#include "app/screens/bag/floor_plan.hpp"
#include "content/station/bag_rules.hpp"
#include "station/equipment.hpp"
#include "support/device_rig.hpp"
#include "support/real_window.hpp"
#include "support/station_rig.hpp"

namespace gwimun::test {
namespace {

using app::bag::FloorPlan;
using app::bag::Sign;
using content::Item;
using platform::Action;
using platform::Device;
using station::Slot;
using Showing = app::RunScreen::Showing;
using Tab = app::BagScreen::Tab;

constexpr std::array<Slot, content::most_slots> packed{Slot{Item::powder, 4},     Slot{Item::scrap, 2},
                                                       Slot{Item::vest, 1},       Slot{Item::vest_plate, 1},
                                                       Slot{Item::suppressor, 1}, Slot{Item::cloth, 2}};

Vec2 slot_at(int slot) {
    const int row = slot / 4;
    return Vec2{723, 322} + Vec2{static_cast<float>(slot % 4), static_cast<float>(row)} * 158;
}

class BagScreens : public DeviceRig {
protected:
    void begin(content::Difficulty difficulty = content::Difficulty::normal) {
        start_station(rig);
        world().config.difficulty = difficulty;
        inventory().bag = packed;
        cursor = 0;
    }

    station::World& world() { return station_world(rig); }
    station::Inventory& inventory() { return world().player.inventory; }
    const app::BagScreen& bag() { return station_run(rig).bag().value(); }  // NOLINT(*-unchecked-optional-access)

    void push(SDL_Scancode key, SDL_GameControllerButton button, int times = 1) {
        for (; times > 0; --times) {
            if (device == Device::pad) {
                tap(button);
            } else {
                type({key});
            }
        }
    }

    /// Clicks, or takes so many steps right and down and confirms.
    void choose(Vec2 at, int across, int down) {
        if (device == Device::mouse) {
            click(at);
            return;
        }
        push(SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, across);
        push(SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, -across);
        push(SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, down);
        push(SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, -down);
        push(SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A);
    }

    void choose_slot(int index) {
        choose(slot_at(index), index % 4 - cursor % 4, index / 4 - cursor / 4);
        cursor = index;
    }

    void choose_row(int row) { choose(slot_at(cursor) + Vec2{240, -28 + 52 * static_cast<float>(row)}, 0, row); }

    void act(int index, int row) {
        choose_slot(index);
        choose_row(row);
    }

    void next_tab() {
        if (device == Device::mouse) {
            click({835 + 250 * static_cast<float>(bag().tab()), 102});
        } else {
            push(SDL_SCANCODE_E, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        }
    }

    Device device = Device::keyboard;
    int cursor = 0;
};

TEST_F(BagScreens, TheMouseTheKeysAndThePadDoTheSameThingsAndEndInTheSameState) {
    ASSERT_NO_FATAL_FAILURE(plug_in());
    std::set<std::uint64_t> hashes;
    for (const Device each : {Device::mouse, Device::keyboard, Device::pad}) {
        SCOPED_TRACE(static_cast<int>(each));
        device = each;
        begin();
        const int rounds = inventory()[Item::ammo_pistol];
        const std::size_t on_floor = world().pickups.size();
        push(SDL_SCANCODE_TAB, SDL_CONTROLLER_BUTTON_BACK);
        ASSERT_EQ(rig.showing(), Showing::bag);

        act(0, 2);  // Split the powder,
        EXPECT_EQ(inventory().bag[6], (Slot{Item::powder, 2}));
        act(0, 0);  // combine it with scrap into the first recipe that takes both,
        act(1, 0);
        EXPECT_EQ(inventory()[Item::ammo_rifle], 30);
        act(3, 1);  // combine the plate with the vest,
        choose_slot(2);
        EXPECT_EQ(world().player.health.defence, 50);
        act(5, 1);  // move the cloth, and drop one.
        choose_slot(7);
        act(7, 3);
        EXPECT_EQ(inventory().bag[7], (Slot{Item::cloth, 1}));
        EXPECT_EQ(world().pickups.size(), on_floor + 1);

        next_tab();
        choose({400, 300}, 0, 0);
        EXPECT_EQ(inventory()[Item::ammo_pistol], rounds + 15);
        next_tab();
        choose({290, 310}, 0, 0);
        choose({620, 250}, 0, 0);
        EXPECT_TRUE(world().player.combat.has(content::Socket::muzzle));
        hashes.insert(station::hash(world()));
        choose({620, 250}, 0, 0);
        EXPECT_TRUE(inventory().has(Item::suppressor));

        next_tab();
        const gfx::Image ground_floor = rig.picture();
        choose({228, 508}, 0, 1);
        EXPECT_FALSE(rig.picture().rgba == ground_floor.rgba);
        EXPECT_EQ(world().now(), 0);
        if (device == Device::mouse) {
            click({1700, 102});
        } else {
            push(SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B);
        }
        EXPECT_EQ(rig.showing(), Showing::play);
    }
    EXPECT_EQ(hashes.size(), 1U);
}

TEST_F(BagScreens, AStackCanAlsoBeDragged) {
    begin();
    type({SDL_SCANCODE_I});
    const Vec2 from = slot_at(0) / 6;
    const Vec2 to = slot_at(7) / 6;
    send_mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, static_cast<int>(from.x), static_cast<int>(from.y));
    pump(2);
    SDL_Event motion{
        .motion = {.type = SDL_MOUSEMOTION, .x = static_cast<int>(to.x), .y = static_cast<int>(to.y), .xrel = 1}};
    SDL_PushEvent(&motion);
    pump(2);
    send_mouse(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, static_cast<int>(to.x), static_cast<int>(to.y));
    pump(2);
    EXPECT_EQ(inventory().bag[7], packed[0]);
    EXPECT_TRUE(inventory().bag[0].empty());
}

TEST_F(BagScreens, ARefusalSaysWhyAndChangesNothing) {
    begin();
    type({SDL_SCANCODE_TAB});
    const std::uint64_t before = station::hash(world());
    act(3, 0);
    EXPECT_EQ(bag().notice(), rig.context.say("station.hitches.no_vest"));
    choose_row(1);
    choose_slot(5);
    EXPECT_EQ(bag().notice(), rig.context.say("bag.no_combination"));
    next_tab();
    choose({}, 1, 4);
    EXPECT_EQ(bag().notice(), rig.context.say("station.hitches.no_bench"));
    EXPECT_EQ(station::hash(world()), before);
}

TEST_F(BagScreens, TimeStandsStillExceptOnHardWhereLosingTheFocusPausesAndDeathClosesIt) {
    for (const auto difficulty : {content::Difficulty::easy, content::Difficulty::normal, content::Difficulty::hard}) {
        begin(difficulty);
        type({SDL_SCANCODE_TAB});
        const Vec3 stood = world().player.body.at;
        act(0, 2);
        send_key(SDL_SCANCODE_W);
        pump(60);
        lift_key(SDL_SCANCODE_W);
        EXPECT_EQ(inventory().bag[6], (Slot{Item::powder, 2}));
        EXPECT_EQ(flat(world().player.body.at), flat(stood));
        EXPECT_EQ(world().now() >= one_second, difficulty == content::Difficulty::hard);
        EXPECT_EQ(world().now() == 0, difficulty != content::Difficulty::hard);
    }
    rig.frame({.interrupted = true});
    const Time paused_at = world().now();
    pump(10);
    EXPECT_EQ(world().now(), paused_at);
    type({SDL_SCANCODE_ESCAPE});
    ASSERT_EQ(rig.showing(), Showing::bag);

    world().blasts.push_back({station::Weapon::launcher, world().player.body.chest(), 0, 2, 4, 0, 1000});
    pump(2);
    EXPECT_EQ(rig.showing(), Showing::ending);
    EXPECT_FALSE(station_run(rig).bag());
    rig.wait(world().content.feel.ending_seconds + 0.5F);
    EXPECT_EQ(rig.showing(), Showing::report);
}

TEST_F(BagScreens, ThePressThatClosesItDoesNothingElse) {
    ASSERT_NO_FATAL_FAILURE(plug_in());
    begin();
    for (const SDL_Scancode key : {SDL_SCANCODE_TAB, SDL_SCANCODE_I, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_M}) {
        type({SDL_SCANCODE_M});
        EXPECT_EQ(bag().tab(), Tab::map);
        type({key});
        EXPECT_EQ(rig.showing(), Showing::play);
    }
    type({SDL_SCANCODE_TAB});
    send_mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 1700 / 6, 102 / 6);
    pump(60);
    EXPECT_EQ(rig.showing(), Showing::play);
    EXPECT_EQ(world().tally.shots, 0);

    tap(SDL_CONTROLLER_BUTTON_BACK);
    tap(SDL_CONTROLLER_BUTTON_A);
    tap(SDL_CONTROLLER_BUTTON_B);
    ASSERT_EQ(rig.showing(), Showing::bag) << "it only backs out of the list";
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, SDL_PRESSED);
    pump(20);
    EXPECT_EQ(rig.showing(), Showing::play);
    EXPECT_FALSE(world().player.legs.crouched);
}

TEST_F(BagScreens, PressesThatStillWaitTheirTurnDoNotReachABagThatOpensAfterThem) {
    begin();
    type({SDL_SCANCODE_TAB});
    for (const SDL_Scancode key : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_E, SDL_SCANCODE_E, SDL_SCANCODE_E}) {
        send_key(key);
        lift_key(key);
    }
    pump(1);
    ASSERT_EQ(rig.showing(), Showing::play);
    type({SDL_SCANCODE_TAB});
    pump(5);
    ASSERT_EQ(rig.showing(), Showing::bag);
    EXPECT_EQ(bag().tab(), Tab::items);
}

TEST_F(BagScreens, ABandageIsUsedFromTheBagWhichClosesOrByTheHealKey) {
    begin();
    inventory().bag[0] = {Item::bandage, 2};
    world().player.health.points = 28;
    type({SDL_SCANCODE_TAB});
    act(0, 0);
    EXPECT_EQ(rig.showing(), Showing::play);
    pump(90);
    EXPECT_EQ(world().player.health.points, 28 + world().rules.bag->bandage);
    type({SDL_SCANCODE_H});
    pump(90);
    EXPECT_FALSE(inventory().has(Item::bandage));
}

TEST_F(BagScreens, UsingABenchOpensTheCraftPageWhereItsRecipesCanBeMade) {
    begin();
    const content::Building& building = world().building;
    const auto bench =
        std::ranges::find(building.fixtures, content::FixtureDef::Kind::bench, &content::FixtureDef::kind);
    ASSERT_NE(bench, building.fixtures.end());
    world().player.body.at = bench->front;
    world().player.body.room = building.place_of(*bench).room;
    const Look wanted = Look::along(bench->handle - world().eye());
    rig.frame({.turn = Vec2{wanted.yaw - world().player.look.yaw, -wanted.pitch} /
                       static_cast<float>(app::degrees_per_count)});
    pump(2);
    type({SDL_SCANCODE_E});
    ASSERT_EQ(rig.showing(), Showing::bag);
    EXPECT_EQ(bag().tab(), Tab::craft);
    choose({}, 1, 4);
    EXPECT_EQ(inventory().count(Item::suppressor), 2);
}

TEST(BagPages, ShotsToKillCountTheTigersHealthInTheStation) {
    const auto shots = [](const char* mod) {
        const content::Content content = load_content({mod});
        return station::shots_to_kill(station::World(content, {}), content::Gun::pistol, {}, 0,
                                      content.bestiary.boss_breed());
    };
    EXPECT_NEAR(shots("station.tiger.health_share = 0.02"), 2 * shots("station.tiger.health_share = 0.01"), 1);
}

// A missing text, sprite or sound throws.
TEST(BagPages, AllDrawInBothLanguagesEmptyAndWithEveryItem) {
    Rig rig({R"(station.attachments.scope.fits = ["pistol", "rifle"])"}, {128, 72});
    const auto draw = [&] {
        for (const auto language : {content::Language::english, content::Language::korean}) {
            rig.context.settings.language = language;
            rig.context.device = language == content::Language::korean ? Device::pad : Device::mouse;
            rig.graphics.begin_frame(rig.size);
            station_run(rig).bag().value().draw();  // NOLINT(*-unchecked-optional-access)
        }
    };
    start_station(rig);
    station::World& world = station_world(rig);
    rig.press(Action::bag);
    for (int visit = 0; visit < 2; ++visit) {
        std::set<std::vector<std::uint8_t>> pictures;
        for (int page = 0; page < 4; ++page) {
            for (const auto& [way, steps] :
                 {std::pair{Action::down, 5}, {Action::right, 5}, {Action::up, 5}, {Action::left, 6}}) {
                for (int step = 0; step < steps; ++step) {
                    draw();
                    rig.press(way);
                }
            }
            pictures.insert(rig.picture().rgba);
            rig.press(Action::next_page);
        }
        EXPECT_EQ(pictures.size(), 4U);
        world.player.inventory.counts.fill(2);
        world.player.inventory.bag = packed;
        std::ranges::fill(world.visited, 1);
        world.config.endless = true;
        world.config.difficulty = content::Difficulty::hard;
    }
    rig.click(slot_at(0));
    for (std::size_t index = 0; index < content::item_names.size(); ++index) {
        rig.press(Action::clear);
        const auto item = static_cast<Item>(index);
        EXPECT_FALSE(rig.context.say(std::string("bag.about.") + name_of(item)).empty());
        if (goes_in_bag(item)) {
            world.player.inventory.bag[0] = {item, 1};
            rig.press(Action::confirm);
            draw();
        }
    }
}

TEST(BagMap, ShowsOnlyWhatHasBeenSeenAndWhetherARoomHasMore) {
    const content::Content content = load_content();
    station::World world(content, {});
    station::step(world, {});
    const auto room = [&](const char* id) {
        const auto& rooms = world.building.rooms;
        return static_cast<Index>(std::ranges::find(rooms, id, &content::RoomDef::id) - rooms.begin());
    };
    const auto ground = [&] { return app::bag::floor_plans(world).at(1); };
    const auto known = [&](const char* id) {
        const FloorPlan plan = ground();
        const auto found = std::ranges::find(plan.rooms, room(id), &FloorPlan::Room::index);
        return found == plan.rooms.end() ? std::nullopt : std::optional(std::pair{found->visited, found->has_more});
    };
    const auto marks = [&](Sign sign) { return std::ranges::count(ground().marks, sign, &FloorPlan::Mark::sign); };

    ASSERT_EQ(app::bag::floor_plans(world).size(), 3U);
    EXPECT_TRUE(app::bag::floor_plans(world).front().rooms.empty());
    EXPECT_EQ(known("atrium"), std::pair(false, false));
    EXPECT_EQ(known("detectives"), std::nullopt);
    EXPECT_EQ(marks(Sign::you), 1);
    EXPECT_EQ(marks(Sign::goal), 1);
    EXPECT_EQ(marks(Sign::seal) + marks(Sign::lock) + marks(Sign::stairs), 0);

    world.visited[room("detectives")] = 1;
    EXPECT_EQ(marks(Sign::seal), 1);
    world.pickups.clear();
    for (station::Fixture& fixture : world.fixtures) {
        fixture.used_at = 0;
    }
    EXPECT_EQ(marks(Sign::seal), 0);
    EXPECT_EQ(known("detectives"), std::pair(true, false));
    world.pickups.push_back({{Item::scrap}, world.building.rooms[room("detectives")].middle()});
    EXPECT_EQ(known("detectives"), std::pair(true, true));

    world.doors.at(ground().openings.front()).warded_until = never;
    world.endless.crates.push_back({world.building.rooms[room("workshop")].middle()});
    EXPECT_EQ(marks(Sign::ward), 1);
    EXPECT_EQ(marks(Sign::crate), 1);
}

using BagWindow = RealWindow;

TEST_F(BagWindow, TabOpensItTheMouseCraftsAndTheKeysFitAPart) {
    ASSERT_NO_FATAL_FAILURE(
        open("station.player.starts_with = { pistol = 1, powder = 1, suppressor = 1 }", {"--user-dir", "settings"}));
    xdotool({"key", "Down", "Return", "Return", "Return"});
    ASSERT_TRUE(until_logged("fire", {"click", "1"}));
    xdotool({"key", "Tab"});
    ASSERT_TRUE(until([&] {
        click(835, 102);
        click(400, 300);
        return !events("craft").empty();
    }));
    xdotool({"key", "e", "Return", "Return", "Tab"});
    ASSERT_TRUE(until([&] { return !events("attach").empty(); }));
    EXPECT_TRUE(until_logged("fire", {"click", "1"}));
}

}  // namespace
}  // namespace gwimun::test
