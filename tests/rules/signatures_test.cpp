// The Field as a ground for support/duels_test.cpp, and how a mind chooses among its moves.
#include <algorithm>
#include <set>

#include "core/angle.hpp"
#include "field/harm.hpp"
#include "field/stage.hpp"
#include "rules/arena.hpp"
#include "support/duel.hpp"

namespace gwimun::test {
namespace {

class FieldDuel final : public Duel {
public:
    FieldDuel(std::uint64_t seed, Ground ground)
        : arena_({.seed = seed}, ground == Ground::cluttered ? quiet_village() : meadow()),
          start_(ground == Ground::wall_behind ? Vec2{90, 3000} : world_.player.position) {
        FieldDuel::restart();
    }

    void restart() override {
        arena_.restart(start_);
        arena_.toughen();
        bestiary().breeds = shipped().bestiary.breeds;
        world_.player.facing = {1, 0};
        world_.build.weapons.clear();
        record = {};
    }

    void tick(const Keys& keys) override {
        if (keys.aim && world_.build.weapons.empty()) {
            arena_.arm("talisman", 3);
        }
        field::step(world_, {.move = keys.move, .aim = keys.aim.value_or(Vec2{}), .dash = keys.struggle});
        note<field::WoundUp, field::Attacked, field::ShotFired, field::PlayerHurt>(world_.events);
        record.slowest = std::min(record.slowest, world_.player.slow.at(world_.clocks.player.now));
    }

    content::Bestiary& bestiary() override { return arena_.content.bestiary; }
    const combat::Stage& stage() const override { return stage_; }
    float walk() const override { return world_.rules.player.speed; }

    Id add(Index breed, Vec2 offset) override {
        return arena_.add(breed, world_.terrain.push_out(at() + offset, field::Terrain::widest_body) - at());
    }
    const combat::Mind& mind(Id id) override { return world_.elite(id)->mind; }
    int& health(Id id) override { return world_.horde.health[arena_.row(id)]; }
    int strike(Id id, int damage) override { return field::wound(world_, arena_.row(id), damage); }
    void push(Id id, Vec2 way) override {
        world_.horde.knockback[arena_.row(id)].hit(world_.knockback, {way.x * 10, way.y * 10});
    }
    bool stands_well(Id id) override {
        const Vec2 place = world_.horde.position[arena_.row(id)];
        return world_.terrain.is_free(place, 10) && world_.terrain.is_open(world_.terrain.doorstep(place));
    }
    void hamper() override { world_.player.dash_ready_at = world_.clocks.player.now + one_second; }

private:
    Arena arena_;
    field::World& world_ = arena_.world;
    field::Stage stage_{world_};
    Vec2 start_;
};

INSTANTIATE_TEST_SUITE_P(Field, Duels, testing::Values(1));

TEST(Signatures, TheAmbusherDoesNotHurtByAppearingWhereSheHasRun) {
    const auto duel = Duel::make(1);
    const Id id = duel->add(duel->breed("heuiguryeong"), {400, 0});
    duel->run(0.3);
    ASSERT_TRUE(duel->run_until(1, [&] { return length(duel->offset(id)) < 30; }, {.move = {-1, 0}}));
    duel->run(0.6, {.move = {-1, 0}});
    EXPECT_EQ(duel->record.damage, 0);
}

/// A named that has shown its signatures, with all its moves ready and the player in range of each.
struct Chooser {
    content::Breed breed;
    combat::Mind mind = combat::new_mind(breed, Random{1});
    combat::Perception seen{.now = 100 * one_second};

    Chooser(std::string_view sprite, float range)
        : breed(*std::ranges::find(shipped().bestiary.breeds, sprite, &content::Breed::sprite)) {
        seen.target = {range, 0};
        for (combat::MoveState& move : mind.moves) {
            move.ready_at = seen.now;
        }
    }

    combat::Intents tick() {
        seen.now += one_tick;
        return combat::think(mind, breed, shipped().bestiary, seen);
    }

    std::string first_move() { return breed.moves.at(tick().tells.at(0)).id; }
};

TEST(Minds, AReadyMoveInRangeAlwaysGetsItsTurn) {
    for (const float range : {100.0F, 300.0F, 390.0F}) {
        Chooser chooser("hanwolryeong", range);
        for (content::MoveDef& move : chooser.breed.moves) {
            move.cooldown = move.favours == content::Distance::middle ? one_tick : move.cooldown;
        }
        std::set<Index> used;
        for (int tick = 0; tick < 8 * ticks_per_second; ++tick) {
            for (const Index move : chooser.tick().releases) {
                used.insert(move);
            }
        }
        EXPECT_EQ(used.size(), 5U) << range;
    }
}

TEST(Minds, OneStrikesWhenTheOtherHasPinnedHer) {
    Chooser chooser("heuiguryeong", 100);
    chooser.seen.target_pinned = true;
    EXPECT_NE(chooser.first_move(), "radial") << "which it favours so near, but which is not aimed";

    for (const auto& [sprite, move] : {std::pair{"gomokjang", "roots"}, {"hanwolryeong", "frost"}, {"gomokjang", ""}}) {
        const auto duel = Duel::make(1);
        duel->add_caster(sprite, {move}, {300, 0});
        duel->run_until(3, [&] { return duel->held() || duel->record.slowest < 1; });
        duel->record = {};
        duel->add_caster("hongkakchu", {"basic", "radial"}, {-150, 0});
        duel->run(0.1);
        EXPECT_EQ(duel->record.tells.at(0).move, std::string_view(move).empty() ? 1U : 0U) << move;
    }
}

TEST(Minds, APairInterleavesItsRings) {
    Arena arena(peaceful);
    arena.add_caster(arena.breed("hongkakchu"), "radial", {300, 0});
    arena.add_caster(arena.breed("gomokjang"), "radial", {-300, 0});
    arena.run(2);
    std::set<long> spokes;
    for (const auto& shot : arena.all<field::ShotFired>()) {
        spokes.insert(std::lround(shot.angle_degrees + 360) % 360);
    }
    ASSERT_EQ(spokes.size(), 24U);
    EXPECT_TRUE(std::ranges::all_of(spokes, [](long degrees) { return degrees % 15 == 0; }));
}

TEST(Minds, TheFrostHasMoreShotsInARage) {
    for (const bool raging : {false, true}) {
        Arena arena(peaceful);
        const Id id = arena.add_caster(arena.breed("hanwolryeong"), "frost", {300, 0});
        arena.world.horde.health[arena.row(id)] /= raging ? 3 : 1;
        arena.run(1);
        EXPECT_EQ(arena.all<field::ShotFired>().size(), raging ? 5U : 3U);
    }
}

}  // namespace

std::unique_ptr<Duel> Duel::make(std::uint64_t seed, Ground ground) {
    return std::make_unique<FieldDuel>(seed, ground);
}

}  // namespace gwimun::test
