// The bag, crafting, what is worn and what is fitted.
#include "station/bag.hpp"

#include <gtest/gtest.h>

#include "station/doors.hpp"
#include "station/equipment.hpp"
#include "station/guns.hpp"
#include "station/harm.hpp"
#include "station/hit_zones.hpp"
#include "station/precinct.hpp"
#include "station/senses.hpp"
#include "station/supply.hpp"

namespace gwimun::test {
namespace {

using content::Recipe;
using content::Stack;
using Verb = Order::Verb;

/// The empty garage, looking east along it.
class StationBag : public testing::Test, public Precinct {
protected:
    StationBag() {
        rules.bag = bag_rules;
        stand(lane(0));
        inventory.bag = {};
    }

    static Vec3 lane(float metres) { return in("garage", 1 + metres, 7); }

    void bring_bench() {
        content::FixtureDef& fixture = rules.building.fixtures.front();
        fixture.kind = content::FixtureDef::Kind::bench;
        rules.building.furniture[fixture.furnishing].room = body.room;
        fixture.handle = world.eye();
    }

    Index recipe(Item item) const {
        const auto makes = [](const Recipe& one) { return one.makes.item; };
        return static_cast<Index>(std::ranges::find(bag_rules->recipes, item, makes) - bag_rules->recipes.begin());
    }

    Index slot_of(Item item) const {
        const auto holds = [&](const Slot& place) { return place.holds(item); };
        return static_cast<Index>(std::ranges::find_if(inventory.bag, holds) - inventory.bag.begin());
    }

    /// Returns why it was refused, having checked that a refusal changes nothing.
    Hitch send(const Order& order) {
        const Hitch hitch = preview(world, order).hitch;
        const std::uint64_t before = hash(world);
        if (hitch == Hitch::none) {
            tick({.order = order});
        } else {
            EXPECT_FALSE(carry_out(world, order));
            EXPECT_EQ(hash(world), before);
        }
        return hitch;
    }

    Hitch use_new(Item item, Verb verb = Verb::use) {
        give(world, {item, 1});
        return send({verb, slot_of(item), 0, player.combat.gun});
    }

    void fill_bag() {
        while (give(world, {Item::wire, 1}) == 0) {
        }
    }

    int shoot(Id id) {
        rules.guns.at(slot(player.combat.gun)).hip_spread = 0;
        run(1);
        forget_events();
        look_at(capsule(world, actor(id), trunk_part).middle());
        tick(pressing(Action::fire));
        return damage_to(id);
    }

    std::shared_ptr<content::BagRules> bag_rules = std::make_shared<content::BagRules>(*rules.bag);
    Inventory& inventory = player.inventory;
};

TEST_F(StationBag, EightSlotsOfFiveGrowToTwelveWithPouchesAndKeyItemsTakeNone) {
    EXPECT_EQ(give(world, {Item::scrap, 99}), 99 - 40);
    for (const Item item : {Item::duty_key, Item::fuse, Item::rifle, Item::ammo_rifle}) {
        EXPECT_EQ(give(world, {item, 1}), 0);
    }
    EXPECT_EQ(give(world, {Item::cloth, 1}), 1);
    give(world, {Item::pouch, 1});
    EXPECT_EQ(give(world, {Item::scrap, 99}), 99 - 10);
    give(world, {Item::pouch, 5});
    EXPECT_EQ(give(world, {Item::scrap, 99}), 99 - 10);
}

TEST_F(StationBag, StacksSplitMergeSwapAndDropWithoutTimePassing) {
    give(world, {Item::powder, 5});
    give(world, {Item::cloth, 1});
    const std::int64_t ticks = world.ticks;
    send({Verb::split, 0});
    EXPECT_EQ(inventory.bag[0], (Slot{Item::powder, 3}));
    EXPECT_EQ(inventory.bag[2], (Slot{Item::powder, 2}));
    send({Verb::move, 1, 2});
    EXPECT_EQ(inventory.bag[2], (Slot{Item::cloth, 1}));
    send({Verb::move, 0, 1});
    EXPECT_EQ(inventory.bag[0], Slot{});
    send({Verb::drop_one, 1});
    EXPECT_EQ(inventory.bag[1], (Slot{Item::powder, 4}));
    EXPECT_EQ(send({Verb::move, 1, 8}), Hitch::nothing);
    EXPECT_EQ(world.ticks, ticks);

    const Pickup dropped = world.pickups.back();
    ASSERT_TRUE(use(dropped.at));
    EXPECT_EQ(inventory.count(Item::powder), 5);
}

TEST_F(StationBag, OnHardTheWorldGoesOnWhileYouRummage) {
    world.config.difficulty = content::Difficulty::hard;
    give(world, {Item::powder, 5});
    const std::int64_t ticks = world.ticks;
    send({Verb::split, 0});
    EXPECT_EQ(inventory.bag[1].count, 2);
    EXPECT_EQ(world.ticks, ticks + 1);
}

TEST_F(StationBag, TheTwelveRecipesTakeAndMakeWhatTheDesignSays) {
    using enum Item;
    const std::vector<Recipe> designed{{{ammo_pistol, 15}, {{powder, 1}}},
                                       {{ammo_shotgun, 6}, {{powder, 1}, {scrap, 1}}},
                                       {{ammo_rifle, 30}, {{powder, 2}, {scrap, 1}}},
                                       {{ammo_sniper, 5}, {{powder, 2}, {paper, 1}}},
                                       {{ammo_launcher, 2}, {{powder, 1}, {scrap, 1}, {gland, 1}}},
                                       {{bandage, 1}, {{cloth, 1}, {alcohol, 1}}},
                                       {{ward, 1}, {{paper, 1}, {alcohol, 1}}},
                                       {{incense, 1}, {{paper, 1}, {gland, 1}}},
                                       {{vest_plate, 1}, {{scrap, 3}, {cloth, 1}}, true},
                                       {{suppressor, 1}, {{scrap, 2}, {cloth, 1}}, true},
                                       {{laser, 1}, {{scrap, 1}, {wire, 1}}, true},
                                       {{scope, 1}, {{scrap, 2}, {wire, 2}}, true}};
    ASSERT_EQ(bag_rules->recipes.size(), designed.size());
    for (const Recipe& one : designed) {
        SCOPED_TRACE(name_of(one.makes.item));
        const Order craft{Verb::craft, recipe(one.makes.item)};
        inventory = {};
        for (const Stack& stack : one.takes) {
            for (int each = 0; each < stack.count; ++each) {
                EXPECT_EQ(send(craft), Hitch::lacks_materials);
                give(world, {stack.item, 1});
            }
        }
        if (one.at_bench) {
            stand(lane(10));
            EXPECT_EQ(send(craft), Hitch::no_bench);
            stand(lane(0));
            bring_bench();
        }
        EXPECT_EQ(send(craft), Hitch::none);
        EXPECT_EQ(inventory.count(one.makes.item), one.makes.count);
        EXPECT_EQ(std::ranges::count_if(inventory.bag, &Slot::empty), is_ammo(one.makes.item) ? 12 : 11);
    }
}

TEST_F(StationBag, CraftingWithAFullBagUsesAFreedSlotOrChangesNothing) {
    give(world, {Item::cloth, 2});
    give(world, {Item::alcohol, 2});
    give(world, {Item::powder, 1});
    fill_bag();
    EXPECT_EQ(send({Verb::craft, recipe(Item::bandage)}), Hitch::no_room);
    inventory[Item::ammo_pistol] = rules.gun(Gun::pistol).most_reserve - 14;
    EXPECT_EQ(send({Verb::craft, recipe(Item::ammo_pistol)}), Hitch::ammunition_full);
    send({Verb::drop_one, slot_of(Item::cloth)});
    EXPECT_EQ(send({Verb::craft, recipe(Item::bandage)}), Hitch::none);
    EXPECT_EQ(inventory.bag[0], (Slot{Item::bandage, 1}));
}

TEST_F(StationBag, AVestAndItsPlateCutDamageByTheOneFormula) {
    const auto blow = [&] {
        run(1);
        player.health.points = 100;
        hurt_player(world, {}, 60);
        return 100 - player.health.points;
    };
    EXPECT_EQ(use_new(Item::vest_plate), Hitch::no_vest);
    EXPECT_EQ(blow(), 60);
    use_new(Item::vest);
    EXPECT_EQ(blow(), 48);
    send({Verb::use, slot_of(Item::vest_plate)});
    EXPECT_EQ(blow(), 40);
    EXPECT_EQ(send({Verb::take_off, 0}), Hitch::plate_first);
    send({Verb::take_off, 1});
    fill_bag();
    EXPECT_EQ(send({Verb::take_off, 0}), Hitch::no_room);
    EXPECT_EQ(blow(), 48);
}

TEST_F(StationBag, ShotsToKillArePromisedTrulyAndFallWithTheClaw) {
    const auto shots_taken = [&] {
        const Id id = add_post(lane(4), "dokkaebi_medium");
        const Index kind = actor(id).breed;
        breed("dokkaebi_medium").stats.health = actor(id).health.points = 105;
        const int promised = shots_to_kill(world, Gun::pistol, {}, player.combat.attack, kind);
        arm(Gun::pistol);
        int shots = 0;
        for (; actor(id).health.alive() && shots < 12; ++shots) {
            shoot(id);
        }
        EXPECT_EQ(shots, promised);
        return shots;
    };
    EXPECT_EQ(shots_taken(), 6);
    use_new(Item::charm_claw);
    EXPECT_EQ(shots_taken(), 5);
}

TEST_F(StationBag, OneCharmIsWornAtATimeAndEachDoesItsWork) {
    inventory[Item::bell] = 1;
    use_new(Item::charm_claw);
    use_new(Item::charm_jade);
    EXPECT_EQ(inventory.count(Item::charm_claw), 1);
    EXPECT_EQ(player.combat.attack, 0);
    tick(pressing(Action::warp));
    EXPECT_NEAR(to_seconds(player.warp.ready_at - player.warp.spell.ends), 15, 0.01);
    use_new(Item::charm_straw);
    run(3, forward);
    EXPECT_FLOAT_EQ(all<Stepped>().back().noise, 2);
}

TEST_F(StationBag, ABandageIsSpentOnlyWhenItHasHealed) {
    give(world, {Item::bandage, 2});
    EXPECT_EQ(send({Verb::use, 0}), Hitch::unhurt);
    player.health.points = 30;
    run(0.5, pressing(Action::heal));
    run(2, pressing(Action::fire));
    EXPECT_EQ(count<GunFired>(), 1);
    EXPECT_EQ(player.health.points, 30);
    EXPECT_EQ(inventory.count(Item::bandage), 2);

    run(2, pressing(Action::heal));
    EXPECT_EQ(player.health.points, 65);
    EXPECT_EQ(inventory.count(Item::bandage), 1);

    send({Verb::use, 0});
    send({Verb::drop, 0});
    run(2);
    EXPECT_EQ(player.health.points, 65);
}

TEST_F(StationBag, TheHealKeyKeepsTheKitForADeepWound) {
    give(world, {Item::bandage, 3});
    give(world, {Item::first_aid, 1});
    player.health.points = 50;
    run(2, pressing(Action::heal));
    EXPECT_EQ(player.health.points, 85);
    player.health.points = 30;
    run(2, pressing(Action::heal));
    EXPECT_EQ(player.health.points, 90);
}

TEST_F(StationBag, IncenseMakesTheBellReady) {
    inventory[Item::bell] = 1;
    EXPECT_EQ(use_new(Item::incense), Hitch::bell_ready);
    run(5, pressing(Action::warp));
    run(1, pressing(Action::warp));
    EXPECT_EQ(world.tally.warps, 1);
    send({Verb::use, 0});
    run(1, pressing(Action::warp));
    EXPECT_EQ(world.tally.warps, 2);
    EXPECT_FALSE(inventory.has(Item::incense));
}

TEST_F(StationBag, AWardShutsADoorAndHoldsItForTwentySecondsAgainstBlowsAndGhosts) {
    EXPECT_EQ(use_new(Item::ward), Hitch::no_door);
    const Index door = opening_between("hall_1f", "interrogation");
    const content::OpeningDef& opening = world.building.openings[door];
    const std::size_t inside = opening.rooms[0] == room_named("interrogation") ? 0 : 1;
    for (const char* sprite : {"dokkaebi_high", "maiden_low", "hongkakchu"}) {
        SCOPED_TRACE(sprite);
        restart();
        toughen();
        open_wide(door);
        stand(beside(opening, inside, 2.2F));
        ASSERT_EQ(use_new(Item::ward), Hitch::none);
        run(1);
        const Id id = add_hunter(sprite, beside(opening, 1 - inside, 2));
        const auto is_in = [&] {
            provoke(world, actor(id), Id::player);
            return actor(id).body.room == body.room;
        };
        EXPECT_FALSE(run_until(18.5, is_in));
        EXPECT_TRUE(run_until(10, is_in));
    }
}

TEST_F(StationBag, APartFitsOnlyItsOwnGunsAndComesOffLeavingTheBaseFigures) {
    EXPECT_EQ(use_new(Item::scope, Verb::fit), Hitch::does_not_fit);
    EXPECT_EQ(send({Verb::fit, 0, 0, Gun::rifle}), Hitch::does_not_fit);
    arm(Gun::rifle);
    const auto ticks_to_aim = [&] {
        run(1);
        const std::int64_t from = world.ticks;
        run_until(2, [&] { return player.combat.aim == 1; }, holding({Action::aim}));
        return world.ticks - from;
    };
    const std::int64_t bare = ticks_to_aim();
    for (int again = 0; again < 3; ++again) {
        send({Verb::fit, 0, 0, Gun::rifle});
        EXPECT_EQ(figures(world).zoom, 2.5F);
        EXPECT_GT(ticks_to_aim(), bare + 4);
        send({Verb::unfit, 0, 0, Gun::rifle});
        EXPECT_EQ(figures(world).zoom, rules.gun(Gun::rifle).zoom);
        EXPECT_EQ(ticks_to_aim(), bare);
    }
}

TEST_F(StationBag, ASuppressorIsNotHeardAcrossTheRoomAndCostsATenthOfTheDamage) {
    arm(Gun::pistol);
    const Id post = add_post(lane(4));
    const Id listener = add_post(lane(14) + Vec3{0, 0, 3});
    use_new(Item::suppressor, Verb::fit);
    EXPECT_EQ(shoot(post), 20);
    EXPECT_EQ(actor(listener).senses.alert, Alert::unaware);
    send({Verb::unfit, 1, 0, Gun::pistol});
    EXPECT_EQ(shoot(post), 22);
    EXPECT_EQ(actor(listener).senses.alert, Alert::searching);
}

TEST_F(StationBag, ALaserTightensHipFireAndIsSeenFromFurther) {
    arm(Gun::rifle);
    player.flashlight = false;
    const auto is_seen_from = [&](float metres) {
        const Id watcher = add_post(lane(metres));
        return run_until(2, [&] {
            actor(watcher).yaw = 180;
            return actor(watcher).senses.alert == Alert::hunting;
        });
    };
    EXPECT_FALSE(is_seen_from(6));
    const float bare = spread_degrees(world);
    use_new(Item::laser, Verb::fit);
    EXPECT_NEAR(spread_degrees(world), bare * 0.6F, 0.001F);
    EXPECT_TRUE(is_seen_from(6.8F));
    EXPECT_FALSE(is_seen_from(7.6F));
}

using Ledger = std::array<int, content::item_names.size()>;

/// Everything that exists: carried, worn, fitted, loaded or lying about.
Ledger stock(const World& world) {
    Ledger all{};
    const Player& player = world.player;
    const auto add = [&](const auto& places) {
        for (const Slot& place : places) {
            all.at(slot(place.item)) += place.count;
        }
    };
    std::ranges::copy(player.inventory.counts, all.begin());
    add(player.inventory.bag);
    add(player.inventory.worn);
    for (const Gun gun : content::all_guns) {
        add(player.combat.fitted.at(slot(gun)));
        all.at(slot(ammo_of(gun))) += player.combat.magazines.at(slot(gun));
    }
    for (const Pickup& pickup : world.pickups) {
        all.at(slot(pickup.stack.item)) += pickup.stack.count;
    }
    return all;
}

/// Enters what the last step's events say was made or spent.
void enter(const World& world, Ledger& ledger) {
    for (const Event& event : world.events) {
        if (const auto* shot = std::get_if<GunFired>(&event)) {
            --ledger.at(slot(ammo_of(shot->gun)));
        } else if (const auto* dressed = std::get_if<Dressed>(&event)) {
            ledger.at(slot(dressed->with)) -= dressed->stage == Dressed::Stage::finished ? 1 : 0;
        } else if (const auto* done = std::get_if<Ordered>(&event); done == nullptr) {
            continue;
        } else if (done->order.verb == Verb::craft) {
            const Recipe& recipe = world.rules.bag->recipes.at(done->order.from);
            ledger.at(slot(recipe.makes.item)) += recipe.makes.count;
            for (const Stack& stack : recipe.takes) {
                ledger.at(slot(stack.item)) -= stack.count;
            }
        } else if (done->order.verb == Verb::use &&
                   (done->stack.item == Item::ward || done->stack.item == Item::incense)) {
            --ledger.at(slot(done->stack.item));
        }
    }
}

bool is_tidy(const World& world) {
    const Inventory& inventory = world.player.inventory;
    for (std::size_t index = 0; const Slot& place : inventory.bag) {
        const bool usable = index++ < slots(world.rules, inventory) && goes_in_bag(place.item);
        if (place != Slot{} && (!usable || place.count < 1 || place.count > world.rules.bag->stack_of(place.item))) {
            return false;
        }
    }
    const Standing afresh = standing(world.rules, inventory);
    return afresh.attack == world.player.combat.attack && afresh.defence == world.player.health.defence &&
           std::ranges::all_of(content::all_guns, [&](Gun gun) {
               return inventory.reserve(gun) >= 0 && inventory.reserve(gun) <= world.rules.gun(gun).most_reserve;
           });
}

Input any_input(Random& random) {
    const Gun gun = content::all_guns.at(random.below(content::gun_count));
    if (random.chance(0.5F)) {
        const auto verb = static_cast<Verb>(random.below(9));
        const auto from = static_cast<Index>(random.below(verb == Verb::take_off || verb == Verb::unfit ? 4 : 14));
        return {.order = Order{verb, from, static_cast<Index>(random.below(14)), gun}};
    }
    constexpr std::array keys{Action::fire, Action::reload, Action::use, Action::heal, Action::warp, Action::shove};
    Input input = random.chance(0.15F) ? pressing(keys.at(random.below(keys.size()))) : Input{};
    input.select = random.chance(0.01F) ? std::optional(gun) : std::nullopt;
    return input;
}

TEST_F(StationBag, NoSequenceOfBagCraftSocketAndReloadActionsMakesOrLosesAnything) {
    std::array<int, 9> carried_out{};
    int reloads = 0;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        restart();
        Random random{seed};
        world.config.invulnerable = true;
        world.config.difficulty = static_cast<content::Difficulty>(seed % 3);
        world.pickups.clear();
        stand(beside(world.building.openings[opening_between("hall_1f", "interrogation")], 0, 2));
        look.pitch = -80;
        bring_bench();
        Ledger expected = stock(world);
        for (int turn = 0; turn < 2500; ++turn) {
            if (random.chance(0.06F)) {
                const auto item = static_cast<Item>(random.below(content::item_names.size()));
                give(world, {item, is_key_item(item) ? 1 : 1 + static_cast<int>(random.below(6))});
                player.health.points = 1 + static_cast<int>(random.below(100));
                expected = stock(world);
            }
            tick(any_input(random));
            enter(world, expected);
            ASSERT_EQ(stock(world), expected) << "seed " << seed << ", turn " << turn;
            ASSERT_TRUE(is_tidy(world)) << "seed " << seed << ", turn " << turn;
        }
        for (const Ordered& done : all<Ordered>()) {
            ++carried_out.at(static_cast<std::size_t>(done.order.verb));
        }
        reloads += count<Reloaded>();
        forget_events();
    }
    EXPECT_GT(std::ranges::min(carried_out), 20) << "some kind of order was hardly tried";
    EXPECT_GT(reloads, 20);
}

}  // namespace
}  // namespace gwimun::test
