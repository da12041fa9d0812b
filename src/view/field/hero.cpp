#include "view/field/hero.hpp"

#include "ui/theme.hpp"
#include "view/field/afflictions.hpp"
#include "view/impacts.hpp"

namespace gwimun::view {
namespace {

constexpr float stride_px = 145;  // One cycle of her run, which is two steps.
constexpr float cast_seconds = 0.25F;
constexpr float afterimage_seconds = 0.24F;

}  // namespace

Hero::Hero(const content::FeelRules& rules)
    : rules_(rules), blink_(feel::player_picture_def(rules.effects->settings).blink) {}

bool Hero::follow(const field::World& world, Random& random) {
    for (const field::Event& event : world.events) {
        if (const auto* fired = std::get_if<field::WeaponFired>(&event);
            fired != nullptr && since_cast_ > cast_seconds * 2) {
            since_cast_ = 0;
            cast_way_ = fired->aim;
            recoil_.recoil(to_feel(fired->aim), random.share());
            squash_.trigger(rules_.effects->settings.presets.squash_fire);
        } else if (std::holds_alternative<field::Dashed>(event)) {
            squash_.trigger(rules_.effects->settings.presets.squash_dash);
        } else if (std::holds_alternative<field::PlayerHurt>(event)) {
            blink_.trigger({1, 0.45F, 0.4F, 0.9F});
            squash_.trigger(rules_.effects->settings.presets.squash_hit);
        }
    }
    wet_ = wetter(wet_, world, world.player.position);
    if (world.dashing()) {
        if (afterimages_.empty() || !within(afterimages_.back().at, world.player.position, 30)) {
            afterimages_.push_back({world.player.position - world.player.moved});
        }
        return false;
    }
    const float before = strides_;
    strides_ += length(world.player.moved) / stride_px;
    since_end_ = 0;
    return std::floor(strides_ * 2) != std::floor(before * 2);
}

void Hero::advance(feel::Seconds game_dt) {
    blink_.advance(game_dt);
    squash_.advance(game_dt);
    recoil_.advance(game_dt);
    since_cast_ += game_dt.count();
    since_end_ += game_dt.count();
    for (Afterimage& image : afterimages_) {
        image.age += game_dt.count();
    }
    std::erase_if(afterimages_, [](const Afterimage& image) { return image.age >= afterimage_seconds; });
}

Standing Hero::body(const Scene& scene) const {
    const field::World& world = scene.world;
    const gfx::Atlas& atlas = scene.graphics.atlas;
    const bool running = length(world.player.moved) > 0.3F && !world.over();
    const bool casting = !running && since_cast_ < cast_seconds;
    const bool fallen = world.tally.outcome == field::Outcome::died;
    const Vec2 facing = casting ? cast_way_ : world.player.facing;
    const auto [heading, mirror] = gfx::Heading::of(fallen ? side_on(world.player.facing) : facing);
    const gfx::Frame* frame = &atlas["shaman/idle"].looped(scene.seconds, heading);
    if (fallen) {
        frame = &atlas["shaman/death"].once(since_end_ / 0.7F, heading);
    } else if (running) {
        frame = world.dashing() ? &atlas["shaman/dash"].looped(scene.seconds, heading)
                                : &atlas["shaman/move"].once(strides_ - std::floor(strides_), heading);
    } else if (casting) {
        frame = &atlas["shaman/strike"].once(since_cast_ / cast_seconds, heading);
    }
    const feel::Vec2 squash = squash_.scale();
    const feel::Colour blink = blink_.colour();
    const bool chilled = world.player.slow.at(world.clocks.player.now) < 1 ||
                         world.sorcery.afflictions.slow.at(world.clocks.player.now) < 1;
    Standing self{.frame = frame,
                  .pose = {scene.player() + from_feel(recoil_.offset()), Vec2{squash.x * mirror, squash.y}},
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
    scene.light(scene.player(), 470 * life, Colour{1.1F, 1.08F, 1.04F, 0.58F});
}

void Hero::draw_ring(const Scene& scene) {
    if (scene.world.over()) {
        return;
    }
    scene.flat_disc("fx/mark", scene.player(), 52, {.tint = ui::gold.faded(0.75F), .additive = 0.5F},
                    scene.seconds * 0.6F);
    if (const Vec2 aim = scene.world.player.aim; aim != Vec2{}) {
        scene.graphics.draw("ui/marker", {scene.player() + chest / 2 + aim * 92, 0.5F, radians_of(aim)}, {ui::gold});
    }
}

void Hero::add_bodies(const Scene& scene, std::vector<Standing>& standing) const {
    const Standing self = body(scene);
    for (const Afterimage& image : afterimages_) {
        const Colour tint = rgb(0x70C8FF).faded(0.55F * (1 - image.age / afterimage_seconds));
        standing.push_back(
            {self.frame, {image.at, self.pose.scale}, {.tint = tint, .additive = 0.7F, .flash = tint * 0.4F}});
    }
    standing.push_back(self);
}

void Hero::draw_over(const Scene& scene) const { draw_upright(scene, body(scene), 0.8F); }

}  // namespace gwimun::view
