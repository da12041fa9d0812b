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

std::vector<Row> read_rows() {
    std::ifstream file("feel-golden.csv");
    std::vector<Row> rows;
    for (std::string line; std::getline(file, line);) {
        std::ranges::replace(line, ',', ' ');
        std::istringstream fields(line);
        Row row;
        fields >> row.effect >> row.name >> row.t >> row.quantity >> row.expected >> row.tolerance;
        if (fields) {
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

template <typename Body>
Readings play_slide(Body body, const Row& row, int hz) {
    double distance = 0.0;
    Player{hz, [&](Seconds dt) { distance += body.advance(dt).x; }}.play_to(row.t);
    return {{"speed_px_per_s", body.velocity().x}, {"distance_px", distance}};
}

Readings play_motion_layer(const Row& row, int hz) {
    MotionLayer layer;
    layer.add({row.number("px_per_s="), 0.0F});
    return play_slide(layer, row, hz);
}

Readings play_recoil(const Row& row, int hz) {
    if (row.has("visual")) {
        SpriteOffset sprite;
        sprite.recoil({-5.0F, 0.0F}, 1.0F);
        player_of(sprite, hz).play_to(row.t);
        return {{"offset_px", sprite.offset().x}};
    }
    Motion motion;
    motion.recoil({-5.0F, 0.0F}, 1.0F);
    return play_slide(motion, row, hz);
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
    if (row.has("button")) {
        Button button;
        button.press();
        player_of(button, hz).play_to(row.t);
        return {{"scale", button.scale()}};
    }
    Tween tween;
    if (row.has("count_up")) {
        tween.configure(tweens::count_up);
        tween.start(0.0F, 1000.0F);
    } else {
        tween.configure(tweens::pop_in);
        tween.start(0.0F, 1.0F);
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

Readings play_gravity_ease(const Row& row, int hz) {
    GravityEase gravity;
    gravity.trigger(row.seconds("seconds="));
    player_of(gravity, hz).play_to(row.t);
    return {{"multiplier", gravity.multiplier()}};
}

/// The sizes are read from the camera and the lock, and not from the request that they are given.
Readings play_landing(const Row& row, int hz) {
    const Landing landing = land({}, row.number("cells=") * 16.0F);
    Camera camera{{.shake = {.gain = 0.0F}}};
    camera.land(landing);
    ControlLock lock;
    lock.lock(landing.lock);
    double locked = 0.0;
    Player{hz, [&](Seconds dt) { locked += lock.advance(dt).count(); }}.play_to(1.0);
    return {{"pow", landing.power},
            {"bump_px", camera.offset().y},
            {"zoom_bump", camera.zoom() - 1.0F},
            {"dust", landing.dust ? 1.0 : 0.0},
            {"shake_seconds", landing.shake_length.count()},
            {"shake_pow", landing.shake_power},
            {"lock_seconds", locked}};
}

Readings play_coyote(const Row& row, int hz) {
    Coyote coyote{{.window = row.milliseconds("ms=")}};
    Player player = player_of(coyote, hz);
    coyote.stand();
    if (row.has("consumed_at=")) {
        player.play_to(row.number("consumed_at="));
        EXPECT_TRUE(coyote.consume());
    }
    player.play_to(row.t);
    return {{"open", coyote.open() ? 1.0 : 0.0}};
}

/// The five requests are spread over the displayed frames that begin within 1/60 s.
Readings play_sound(const Row& /*row*/, int hz) {
    SoundGate gate;
    Player player = player_of(gate, hz);
    int played = 0;
    for (int request = 0; request < 5; ++request) {
        const int frames = request * hz / (5 * frames_per_second);
        player.play_to(static_cast<double>(frames) / hz);
        played += gate.admit(7) ? 1 : 0;
    }
    return {{"low", pitch({}, 0.0F)}, {"high", pitch({}, 1.0F)}, {"played", played}};
}

using Play = Readings (*)(const Row&, int);

Play play_of(const std::string& effect) {
    const std::map<std::string, Play> plays{{"hitstop", play_time_scale},
                                            {"slowmo", play_time_scale},
                                            {"shake", play_shake},
                                            {"camera_bump", play_camera_bump},
                                            {"zoom_bump", play_zoom_bump},
                                            {"squash", play_squash},
                                            {"blink", play_blink},
                                            {"recoil", play_recoil},
                                            {"knockback", play_knockback<Knockback>},
                                            {"input_buffer", play_input_buffer},
                                            {"tween", play_tween},
                                            {"particles", play_particles},
                                            {"gravity_ease", play_gravity_ease},
                                            {"landing", play_landing},
                                            {"coyote", play_coyote},
                                            {"sound", play_sound}};
    return plays.at(effect);
}

void expect_row(const Row& row, Play play, const std::vector<int>& rates = {30, 60, 144, 240}) {
    for (const int hz : rates) {
        EXPECT_NEAR(play(row, hz).at(row.quantity), row.expected, row.tolerance)
            << row.effect << ", " << row.name << ": " << row.quantity << " at " << row.t << " s and " << hz << " Hz";
    }
}

TEST(FeelGolden, All343RowsHoldAtFourRates) {
    const std::vector<Row> rows = read_rows();
    ASSERT_EQ(rows.size(), 343U) << "feel-golden.csv is read from the working directory";
    for (const Row& row : rows) {
        expect_row(row, play_of(row.effect));
    }
}

TEST(FeelGolden, TheOtherFormsOfMotionFollowTheSameRows) {
    int checked = 0;
    for (const Row& row : read_rows()) {
        if (row.effect == "knockback") {
            expect_row(row, play_knockback<Motion>);
            expect_row(row, play_knockback<TickedKnockback>, {60});
            ++checked;
        } else if (row.effect == "recoil" && row.has("real")) {
            expect_row(row, play_motion_layer);
            ++checked;
        }
    }
    EXPECT_EQ(checked, 43);
}

}  // namespace
}  // namespace feel
