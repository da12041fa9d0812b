#include "view/field/field_view.hpp"

#include "content/ground_look.hpp"
#include "view/field/afflictions.hpp"
#include "view/field/armoury.hpp"
#include "view/field/auras.hpp"
#include "view/field/finds.hpp"
#include "view/field/gift.hpp"
#include "view/field/objects.hpp"
#include "view/field/pall.hpp"
#include "view/field/parade.hpp"
#include "view/field/patches.hpp"
#include "view/field/reactions.hpp"
#include "view/field/tiger.hpp"
#include "view/field/toads.hpp"

namespace gwimun::view {
namespace {

Colour sky_colour(const field::World& world) {
    constexpr Colour dawn{1.25F, 1.08F, 0.92F};
    const Colour moon = world.content.feel.moonlight;
    const Colour tint = world.ground.look->sky;
    const Colour moonlight{moon.r * tint.r, moon.g * tint.g, moon.b * tint.b};
    if (world.over()) {
        return world.tally.outcome == field::Outcome::cleared ? dawn : moonlight * 0.45F;
    }
    const field::Elite* boss = world.boss();
    return boss != nullptr ? world.content.bestiary.boss.phases[static_cast<std::size_t>(boss->mind.phase)].light
                           : moonlight;
}

/// By then her own weapons would hide her too.
bool is_far_off(const field::World& world) { return world.parade.zoom > 1.5F; }

}  // namespace

FieldView::FieldView(const field::World& world, const Scenery& scenery, gfx::Graphics& graphics, const Sound& sound,
                     feel::TimeScale& time)
    : world_(world),
      scenery_(scenery),
      graphics_(graphics.leave_space()),  // Before the creatures' sprites need its memory.
      impacts_(world.content.feel, time),
      particles_(graphics.atlas, feel_settings(world.content).particles),
      apparitions_(graphics.atlas),
      signs_(world, apparitions_, particles_, impacts_),
      tiger_signs_(world, apparitions_, particles_, impacts_),
      creatures_(world.content, graphics.atlas),
      hero_(feel_settings(world.content)),
      hud_(feel_settings(world.content)),
      soundscape_(sound),
      ambient_(sky_colour(world)) {}

void FieldView::follow() {
    const bool footstep = hero_.follow(world_, particles_.random());
    if (footstep) {
        show_footstep(world_, particles_, impacts_);
    }
    show_events(world_, particles_, impacts_);
    signs_.follow();
    tiger_signs_.follow();
    creatures_.follow(world_);
    labels_.follow(world_);
    hud_.follow(world_);
    soundscape_.follow(world_, footstep);
}

void FieldView::record_last_frame() {
    impacts_.observe(record_);
    feel::Observation& frame = record_.frame;
    frame.zoom = impacts_.camera_zoom(1);
    frame.scale = hero_.squash();
    const std::optional<Rect> enemy = creatures_.observe(world_, frame);
    particles_.observe(frame, enemy);
    record_.recorder.record(frame);
}

void FieldView::advance(const feel::TimeStep& step) {
    record_last_frame();
    seconds_ += step.game.count();
    impacts_.advance(step);
    particles_.advance(step.game);
    apparitions_.advance(step.game.count());
    tiger_signs_.advance(step.game.count());
    blindness_ = blinder(blindness_, world_, step.game.count());
    creatures_.advance(step.game);
    hero_.advance(step.game);
    labels_.advance(step.game.count());
    hud_.advance(world_, step.real.count());
    if (world_.over()) {
        const float least = world_.tally.outcome == field::Outcome::cleared ? 0 : 0.3F;
        night_ = std::max(least, night_ - step.real.count());
    }
    if (const std::optional<Vec2> fallen = creatures_.fallen_boss(); fallen && !world_.config.parade) {
        pan_ = mix(*fallen + chest - world_.player.position, pan_, std::exp(-3.5F * step.real.count()));
    }
    ambient_ = mix(sky_colour(world_), ambient_, std::exp(-0.9F * step.real.count()));
}

void FieldView::draw_light(const Scene& scene) const {
    graphics_.light.begin({ambient_ * scene.preferences.brightness,
                           Rect::around(scene.player() + pan_, world_.view().size), seconds_,
                           world_.ground.look->mist});
    hero_.add_light(scene);
    scenery_.add_lights(scene);
    add_aura_lights(scene);
    add_object_lights(scene);
    add_patch_lights(scene);
    add_toad_lights(scene);
    particles_.add_lights(scene);
    graphics_.light.finish(graphics_.pixels(), scene.preferences.quality);
}

void FieldView::draw_standing(const Scene& scene) {
    standing_.clear();
    scenery_.add_props(scene, standing_);
    creatures_.add_bodies(scene, scenery_, standing_);
    hero_.add_bodies(scene, standing_);
    apparitions_.add_bodies(scene, standing_);
    add_fires(scene, standing_);
    add_poles(scene, standing_);
    add_finds(scene, standing_);
    add_dead_toads(scene, standing_);
    std::ranges::stable_sort(standing_, {}, [](const Standing& thing) { return thing.pose.at.y; });
    for (const Standing& thing : standing_) {
        draw_footing(scene, thing);
    }
    for (const Standing& thing : standing_) {
        draw_upright(scene, thing);
    }
}

void FieldView::draw_hidden_threats(const Scene& scene) const {
    std::vector<std::pair<float, Rect>> screens;  // With the y of their feet.
    for (const Standing& thing : standing_) {
        if (thing.role == Standing::Role::screen) {
            screens.emplace_back(thing.pose.at.y, thing.frame->bounds.moved(thing.pose.at).grown(-20));
        }
    }
    for (const Standing& thing : standing_) {
        const auto hides_it = [&](const std::pair<float, Rect>& screen) {
            return screen.first > thing.pose.at.y && screen.second.contains(thing.pose.at + chest);
        };
        if (thing.role == Standing::Role::threat && std::ranges::any_of(screens, hides_it)) {
            draw_upright(scene, thing, 0.42F);
        }
    }
}

/// On Low the world has a pixel for every two of the stage, unless the window has hardly more.
void FieldView::fit_small_picture(const Preferences& preferences) {
    const Vec2 half = graphics_.screen().size / 2;
    const bool halved = preferences.quality == gfx::Quality::low && graphics_.pixels().x >= std::round(half.x) * 1.2F;
    const Vec2 wanted = (halved ? half : graphics_.pixels()) * preferences.render_scale;
    const Vec2 size{std::max(1.0F, std::round(wanted.x)), std::max(1.0F, std::round(wanted.y))};
    if (size == graphics_.pixels()) {
        small_.reset();
    } else if (!small_ || small_->size() != size) {
        small_.emplace(graphics_.canvas, size);
    }
}

void FieldView::draw_over_crowd(const Scene& scene, const Standing& hero) const {
    if (!is_far_off(world_)) {
        draw_pall(scene, hero);
    }
    if (!world_.over()) {
        veil_crowd(scene);
        draw_blows(scene);
        draw_prizes(scene);
    }
    tiger_signs_.draw_spectre(scene);
    for (const Standing& thing : standing_) {
        if (thing.role == Standing::Role::named) {
            draw_named(scene, thing);
        }
    }
    particles_.draw(scene, Particles::Layer::air);
    tiger_signs_.draw_rakes(scene);
    hud_.draw_wounds(scene);
    draw_grasp(scene);
}

/// What must stay sharp. The later a thing is drawn here, the more it matters.
void FieldView::draw_foremost(const Scene& scene, const Standing& hero) const {
    labels_.draw_hits(scene);
    if (is_far_off(world_)) {
        draw_pall(scene, hero);
    }
    draw_gift_aura(scene);
    hero_.draw_over(scene);
    draw_holds(scene);
    Labels::draw_player_bars(scene);
    if (!world_.over()) {
        draw_shrine_hints(scene);
        draw_stuns(scene, creatures_);
        draw_tiger_warnings(scene);
        Labels::draw_names(scene, creatures_);
    }
    draw_blindness(scene, creatures_, blindness_);
    if (!world_.over()) {
        draw_patch_rims(scene);
        draw_volley_tells(scene);
        draw_blast_rims(scene);
        draw_hostile_shots(scene);
    }
    labels_.draw_player_numbers(scene);
}

void FieldView::draw(const Request& request) {
    const Scene scene{world_, graphics_, request.phrases, request.preferences, request.lag, seconds_, night_};
    const Vec2 size = graphics_.screen().size * world_.parade.zoom / impacts_.camera_zoom(request.preferences.shake);
    Rect camera = Rect::around(scene.player() + pan_ + impacts_.camera_offset(request.preferences.shake), size);
    // On whole pixels, the ground does not shimmer as it scrolls.
    fit_small_picture(request.preferences);
    const float pixel = size.x / (small_ ? small_->size() : graphics_.pixels()).x;
    camera.corner = Vec2{std::round(camera.corner.x / pixel), std::round(camera.corner.y / pixel)} * pixel;
    camera_ = camera;
    graphics_.canvas.look_at(camera);

    draw_light(scene);
    if (small_) {
        small_->begin();
    }
    scenery_.draw_ground(scene);
    particles_.draw(scene, Particles::Layer::ground);
    tiger_signs_.draw_ground(scene);
    draw_patches(scene);
    draw_blast_grounds(scene);
    draw_ground_objects(scene);
    draw_auras(scene);
    draw_tiger_ground(scene);
    Hero::draw_ring(scene);
    draw_gift_gauge(scene);
    draw_standing(scene);
    draw_hidden_threats(scene);
    scenery_.draw_air(scene);
    std::vector<Standing> hero;  // Her afterimages, and then herself.
    hero_.add_bodies(scene, hero);
    draw_over_crowd(scene, hero.back());
    if (small_) {
        small_->enlarge(graphics_.pixels());
    }
    draw_foremost(scene, hero.back());
    if (request.hud) {
        const FullSize prompt(scene);
        draw_break_prompt(scene, request.dash_key);
    }

    graphics_.canvas.look_at(graphics_.screen());
    if (request.hud) {
        hud_.draw(scene);
        draw_gift_lesson(scene);
    }
}

}  // namespace gwimun::view
