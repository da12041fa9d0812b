// Replays the rows of feel-golden.csv, whose values come from closed forms and not from this library.

#include <algorithm>
#include <cmath>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <feel/feel.hpp>

namespace feel {
namespace {

struct Row {
    std::string effect;
    std::string name;
    double t = 0.0;
    std::string quantity;
    double expected = 0.0;
    double tolerance = 0.0;

    [[nodiscard]] bool has(const std::string& word) const { return name.find(word) != std::string::npos; }

    /// The number that follows the first `key` in the case's name.
    [[nodiscard]] float number(const std::string& key) const {
        if (!has(key)) {
            throw std::invalid_argument("no " + key + " in " + name);
        }
        return std::stof(name.substr(name.find(key) + key.size()));
    }

    [[nodiscard]] Seconds seconds(const std::string& key) const { return Seconds{number(key)}; }
    [[nodiscard]] Seconds milliseconds(const std::string& key) const { return seconds(key) / 1000.0F; }
};

std::vector<Row> rows_of(const std::string& effect) {
    std::ifstream file("feel-golden.csv");
    std::vector<Row> rows;
    for (std::string line; std::getline(file, line);) {
        std::ranges::replace(line, ',', ' ');
        std::istringstream fields(line);
        Row row;
        fields >> row.effect >> row.name >> row.t >> row.quantity >> row.expected >> row.tolerance;
        if (fields && row.effect == effect) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// Feeds an effect whole frames, and a partial one to land on each moment that is asked for.
struct Player {
    int hz;
    std::function<void(Seconds)> advance;
    double now = 0.0;

    void play_to(double t) {
        while (t - now > 1e-7) {
            const double step = std::min(1.0 / hz, t - now);
            advance(Seconds{static_cast<float>(step)});
            now += step;
        }
    }
};

template <typename Effect>
Player player_of(Effect& effect, int hz) {
    return {hz, [&effect](Seconds dt) { effect.advance(dt); }};
}

using Readings = std::map<std::string, double>;

Readings play_time_scale(const Row& row, int hz) {
    TimeScale time;
    double game_seconds = 0.0;
    Player player{hz, [&](Seconds dt) { game_seconds += time.advance(dt).game.count(); }};
    if (row.effect == "hitstop") {
        time.hit_stop(row.milliseconds("ms="));
    } else if (row.has("factors=")) {
        time.slow_motion(1, row.number("factors="), row.seconds("seconds="));
        time.slow_motion(2, row.number("*"), row.seconds("seconds="));
    } else {
        time.slow_motion(1, row.number("factor="), row.seconds("seconds="));
    }
    if (row.has("_at=")) {
        player.play_to(row.number("_at="));
        time.hit_stop(row.milliseconds(row.has("then_ms=") ? "then_ms=" : "hitstop_ms="));
    }
    player.play_to(row.t);
    return {{"game_seconds", game_seconds}, {"time_scale", time.scale()}};
}

Readings play_shake(const Row& row, int hz) {
    Shake shake;
    player_of(shake, hz).play_to(row.has("clock=") ? row.number("clock=") : 0.0);
    shake.trigger(row.number("pow="), row.seconds("seconds="));
    Player player = player_of(shake, hz);
    if (row.has("_at=")) {
        player.play_to(row.number("_at="));
        shake.trigger(row.number("then_pow="), row.seconds("_seconds="));
    }
    player.play_to(row.t);
    return {{"amplitude_px", shake.amplitude_px()}, {"x_px", shake.offset().x}, {"y_px", shake.offset().y}};
}

Readings play_camera_bump(const Row& row, int hz) {
    CameraBump bump;
    Player player = player_of(bump, hz);
    bump.add({0.0F, row.number("px=")});
    if (row.has("_at=")) {
        player.play_to(row.number("_at="));
        bump.add({0.0F, row.number("then_px=")});
    }
    player.play_to(row.t);
    return {{"offset_px", bump.offset().y}};
}

Readings play_zoom_bump(const Row& row, int hz) {
    ZoomBump bump;
    Player player = player_of(bump, hz);
    bump.trigger(row.number("amount="));
    if (row.has("_at=")) {
        player.play_to(row.number("_at="));
        bump.trigger(row.number("then_amount="));
    }
    player.play_to(row.t);
    return {{"zoom", bump.zoom()}};
}

Readings play_squash(const Row& row, int hz) {
    Squash squash;
    squash.trigger(row.number("x="));
    player_of(squash, hz).play_to(row.t);
    return {{"scale_x", squash.scale().x}, {"scale_y", squash.scale().y}};
}

Readings play_blink(const Row& row, int hz) {
    Blink blink{{.hold = row.seconds("hold=")}};
    blink.trigger();
    player_of(blink, hz).play_to(row.t);
    return {{"r", blink.colour().r}, {"g", blink.colour().g}, {"b", blink.colour().b}};
}

Readings play_recoil(const Row& row, int hz) {
    if (row.has("visual")) {
        SpriteOffset sprite;
        sprite.recoil({-5.0F, 0.0F}, 1.0F);
        player_of(sprite, hz).play_to(row.t);
        return {{"offset_px", sprite.offset().x}};
    }
    MotionLayer layer;
    double distance = 0.0;
    layer.add({row.number("px_per_s="), 0.0F});
    Player{hz, [&](Seconds dt) { distance += layer.advance(dt).x; }}.play_to(row.t);
    return {{"speed_px_per_s", layer.velocity().x}, {"distance_px", distance}};
}

/// Gives the per-tick form the interface of the other, for steps of 1/60 s.
struct TickedKnockback {
    TickKnockback state;

    void hit(Vec2 impulse) { state.hit({}, impulse); }
    Vec2 advance(Seconds dt) { return dt > Seconds{0.01F} ? state.tick({}) : Vec2{}; }
    [[nodiscard]] Vec2 velocity() const { return state.velocity; }
};

template <typename Body>
Readings play_knockback(const Row& row, int hz) {
    Body body;
    double distance = 0.0;
    Player player{hz, [&](Seconds dt) { distance += body.advance(dt).x; }};
    const Vec2 impulse{row.has("px_per_s=") ? row.number("px_per_s=") : 1.0F, 0.0F};
    body.hit(impulse);
    if (row.has("second_hit_at=")) {
        player.play_to(row.number("second_hit_at="));
        body.hit(impulse);
    }
    player.play_to(row.t);
    const float speed = body.velocity().x;
    body.hit(impulse);
    return {{"speed_px_per_s", speed}, {"distance_px", distance}, {"impulse_share", body.velocity().x - speed}};
}

Readings play_input_buffer(const Row& row, int hz) {
    TimeScale time;
    InputBuffer buffer{{.window = row.milliseconds("ms=")}};
    Player player{hz, [&](Seconds dt) { buffer.advance(dt, time.advance(dt).stopped); }};
    buffer.press();
    if (row.has("hitstop_ms=")) {
        time.hit_stop(row.milliseconds("hitstop_ms="));
    }
    if (row.has("consumed_at=")) {
        player.play_to(row.number("consumed_at="));
        EXPECT_TRUE(buffer.consume());
    }
    player.play_to(row.t);
    return {{"open", buffer.pending() ? 1.0 : 0.0}};
}

Readings play_tween(const Row& row, int hz) {
    Tween tween;
    if (row.has("count_up")) {
        tween.configure(tweens::count_up);
        tween.start(0.0F, 1000.0F);
    } else if (row.has("pop_in")) {
        tween.configure(tweens::pop_in);
        tween.start(0.0F, 1.0F);
    } else {
        tween.configure(tweens::button);
        tween.start(0.92F, 1.0F);
    }
    player_of(tween, hz).play_to(row.t);
    return {{"value", tween.value()}, {"scale", tween.value()}};
}

Readings play_particles(const Row& row, int /*hz*/) {
    const auto pool = std::make_unique<ParticlePool>();
    for (auto left = static_cast<int>(row.number("spawn=")); left > 0; --left) {
        pool->spawn({});
    }
    return {{"alive", static_cast<double>(pool->particles().size())},
            {"dropped", static_cast<double>(pool->dropped())}};
}

void expect_rows(const std::string& effect, std::size_t count, Readings (*play)(const Row&, int),
                 const std::vector<int>& rates = {30, 60, 144, 240}) {
    const std::vector<Row> rows = rows_of(effect);
    ASSERT_EQ(rows.size(), count) << "feel-golden.csv is read from the working directory";
    for (const Row& row : rows) {
        for (const int hz : rates) {
            EXPECT_NEAR(play(row, hz).at(row.quantity), row.expected, row.tolerance)
                << row.name << ": " << row.quantity << " at " << row.t << " s and " << hz << " Hz";
        }
    }
}

TEST(FeelGolden, HitStop) { expect_rows("hitstop", 24, play_time_scale); }
TEST(FeelGolden, SlowMotion) { expect_rows("slowmo", 26, play_time_scale); }
TEST(FeelGolden, Shake) { expect_rows("shake", 58, play_shake); }
TEST(FeelGolden, CameraBump) { expect_rows("camera_bump", 17, play_camera_bump); }
TEST(FeelGolden, ZoomBump) { expect_rows("zoom_bump", 5, play_zoom_bump); }
TEST(FeelGolden, Squash) { expect_rows("squash", 42, play_squash); }
TEST(FeelGolden, Blink) { expect_rows("blink", 36, play_blink); }
TEST(FeelGolden, Recoil) { expect_rows("recoil", 14, play_recoil); }
TEST(FeelGolden, Knockback) { expect_rows("knockback", 33, play_knockback<Knockback>); }
TEST(FeelGolden, TickKnockback) { expect_rows("knockback", 33, play_knockback<TickedKnockback>, {60}); }
TEST(FeelGolden, InputBuffer) { expect_rows("input_buffer", 6, play_input_buffer); }
TEST(FeelGolden, Tween) { expect_rows("tween", 13, play_tween); }
TEST(FeelGolden, Particles) { expect_rows("particles", 2, play_particles); }

}  // namespace
}  // namespace feel
