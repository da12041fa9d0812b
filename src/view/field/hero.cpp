#include "view/field/hero.hpp"

#include "ui/theme.hpp"
#include "view/field/afflictions.hpp"
#include "view/field/figure.hpp"
#include "view/field/parade.hpp"
#include "view/impacts.hpp"

namespace gwimun::view {
namespace {

constexpr float stride_px = 145;  // One cycle of the run, which is two steps.
constexpr float cast_seconds = 0.25F;

}  // namespace

Hero::Hero(const feel::Settings& settings)
    : presets_(settings.presets), picture_(feel::player_picture_def(settings)), trail_(settings.trail) {}

bool Hero::follow(const field::World& world, Random& random) {
    for (const field::Event& event : world.events) {
        if (const auto* fired = std::get_if<field::WeaponFired>(&event);
            fired != nullptr && since_cast_ > cast_seconds * 2) {
            since_cast_ = 0;
            cast_way_ = fired->aim;
            picture_.recoil(to_feel(fired->aim), random.share());
            picture_.squash(presets_.squash_fire);
        } else if (std::holds_alternative<field::Dashed>(event)) {
            picture_.squash(presets_.squash_dash);
        } else if (std::holds_alternative<field::PlayerHurt>(event)) {
            picture_.flash({1, 0.45F, 0.4F, 0.9F});
            picture_.squash(presets_.squash_hit);
        }
    }
    wet_ = wetter(wet_, world, world.player.position);
    dashing_at_.reset();
    if (world.dashing()) {
        dashing_at_ = world.over() ? std::nullopt : std::optional(world.player.position - world.player.moved);
        return false;
    }
    const float before = strides_;
    strides_ += length(world.player.moved) / stride_px;
    since_end_ = 0;
    return std::floor(strides_ * 2) != std::floor(before * 2);
}

void Hero::advance(feel::Seconds game_dt) {
    picture_.advance(game_dt);
    if (dashing_at_) {
        trail_.advance(game_dt, to_feel(*dashing_at_));
    } else {
        trail_.advance(game_dt);
    }
    since_cast_ += game_dt.count();
    since_end_ += game_dt.count();
}

Standing Hero::body(const Scene& scene) const {
    const field::World& world = scene.world;
    const auto clip = [&](std::string_view name) -> const gfx::Sprite& {
        return scene.graphics.atlas[figure_of(world.hero()).sprite(name)];
    };
    const bool running = length(world.player.moved) > 0.3F && !world.over();
    const bool casting = !running && since_cast_ < cast_seconds;
    const bool fallen = world.tally.outcome == field::Outcome::died;
    const Vec2 facing = casting ? cast_way_ : world.player.facing;
    const auto [heading, mirror] = gfx::Heading::of(fallen ? side_on(world.player.facing) : facing);
    const gfx::Frame* frame = &clip("idle").looped(scene.seconds, heading);
    if (fallen) {
        frame = &clip("death").once(since_end_ / 0.7F, heading);
    } else if (running) {
        frame = world.dashing() ? &clip("dash").looped(scene.seconds, heading)
                                : &clip("move").once(strides_ - std::floor(strides_), heading);
    } else if (casting) {
        frame = &clip("strike").once(since_cast_ / cast_seconds, heading);
    }
    const feel::Vec2 squash = picture_.scale();
    const feel::Colour blink = picture_.blink();
    const bool chilled = world.player.slow.at(world.clocks.player.now) < 1 ||
                         world.sorcery.afflictions.slow.at(world.clocks.player.now) < 1;
    Standing self{
        .frame = frame,
        .pose = {scene.player() + from_feel(picture_.offset()), Vec2{squash.x * mirror, squash.y} * emphasis(scene)},
        .style = {.tint = chilled ? rgb(0x9CD0FF) : Colour{},
                  .lit = 0.35F,
                  .flash = {blink.r, blink.g, blink.b + (chilled ? 0.25F : 0)}},
        .shadow = 32,
        .wet = wet_};
    afflict(scene, self);
    return self;
}

void Hero::add_light(const Scene& scene) const {
    const bool fallen = scene.world.tally.outcome == field::Outcome::died;
    const float life = fallen ? std::max(0.35F, 1 - since_end_ * 0.5F) : 1;
    scene.light(scene.player(), 470 * life * emphasis(scene), Colour{1.1F, 1.08F, 1.04F, 0.58F});
}

void Hero::draw_ring(const Scene& scene) {
    if (scene.world.over()) {
        return;
    }
    scene.flat_disc("fx/mark", scene.player(), 52 * emphasis(scene), {.tint = ui::gold.faded(0.75F), .additive = 0.5F},
                    scene.seconds * 0.6F);
    if (const Vec2 aim = scene.world.player.aim; aim != Vec2{}) {
        scene.graphics.draw(
            "ui/marker",
            {scene.player() + chest / 2 + aim * (92 * emphasis(scene)), 0.5F * emphasis(scene), radians_of(aim)},
            {ui::gold});
    }
}

void Hero::add_bodies(const Scene& scene, std::vector<Standing>& standing) const {
    const Standing self = body(scene);
    for (const feel::Afterimage& image : trail_.images()) {
        const Colour tint = rgb(0x70C8FF).faded(image.opacity);
        standing.push_back({self.frame,
                            {from_feel(image.position), self.pose.scale},
                            {.tint = tint, .additive = 0.7F, .flash = tint * 0.4F}});
    }
    standing.push_back(self);
}

void Hero::draw_over(const Scene& scene) const { draw_upright(scene, body(scene), 0.8F); }

}  // namespace gwimun::view
