#include "view/station/actors.hpp"

#include "content/feel_effects.hpp"
#include "station/hit_zones.hpp"
#include "station/stoop.hpp"
#include "station/toads.hpp"
#include "view/feel_record.hpp"
#include "view/station/auras.hpp"
#include "view/station/elements.hpp"
#include "view/station/traits.hpp"

namespace gwimun::view::indoors {
namespace {

using station::Actor;
using station::Clip;
using station::Doing;
using station::Pose;
using station::World;

constexpr float blend_seconds = 0.12F;
constexpr float rising_seconds = 0.5F;  // The shaman's, from her knees.
constexpr float falling_seconds = 0.9F;
constexpr float knock_seconds = 0.35F;
constexpr float widest_gaze = 55;
constexpr float steepest_gaze = 28;
constexpr float gaze_reach = 14;
constexpr float dimmest = 0.14F;
constexpr float albedo = 0.82F;  // They come nearer to the flashlight than anything else, and would bleach.
constexpr float drawn_within = 45;
constexpr Vec3 model_up{0, 1, 0};
constexpr Vec3 model_left{1, 0, 0};

const char* name_of(Clip clip) { return content::clip_names.at(static_cast<std::size_t>(clip)); }

/// Those who cannot be hit have no capsules to agree with.
Pose pose_of(const World& world, const Actor& actor) {
    if (actor.doing == Doing::caged) {
        return {Clip::death, 1};
    }
    if (world.is_toad(actor) && is_lit(world, actor)) {
        return {Clip::windup, actor.present() ? actor.pose.phase : 1};
    }
    if (actor.doing == Doing::dying || actor.doing == Doing::downed) {
        const float lasts = falling_seconds * (world.is_elite(actor) ? 1.5F : 1);
        return {Clip::death, saturate(to_seconds(world.now() - actor.spell.began) / lasts)};
    }
    // A double mimes her moves.
    const Actor& named = passes_for(world, actor);
    const bool casts = named.mind.occupied(world.now()) || world.now() < named.ready_at;
    return casts && actor.doing == Doing::going ? named.pose : actor.pose;
}

float phase_shown(Pose before, Pose now, float lag) {
    if (before.clip != now.clip) {
        return now.phase;
    }
    const float step = now.phase - before.phase;
    if (now.clip > Clip::move) {
        return now.phase - lag * std::max(0.0F, step);
    }
    const float phase = now.phase - lag * (step - std::round(step));
    return phase - std::floor(phase);
}

Look wanted_gaze(const World& world, const Actor& actor) {
    const Vec3 way = world.eye() - raised(actor.body.at, world.shape_of(actor).height * 0.85F);
    const bool hunts = actor.senses.alert == station::Alert::hunting && actor.senses.target == Id::player;
    const bool watches = actor.faction == station::Faction::living ? length(way) < 4 : hunts;
    const Look toward = Look::along(way);
    const float turn = wrapped(toward.yaw - actor.yaw);
    if (!watches || actor.doing == Doing::dying || length(way) > gaze_reach || std::abs(turn) > 2 * widest_gaze) {
        return {};
    }
    // A long muzzle would swing out of its capsule.
    const float share = world.is_tiger(actor) || world.is_toad(actor) ? 0.4F : 1;
    return {share * std::clamp(turn, -widest_gaze, widest_gaze),
            share * std::clamp(toward.pitch, -steepest_gaze, steepest_gaze)};
}

float wanted_opacity(const World& world, const Actor& actor) {
    if (actor.doing == Doing::mist) {
        return 0;
    }
    if (actor.breed == no_index || !world.breed(actor.breed).manner.fades || world.is_elite(actor) ||
        actor.doing != Doing::going || world.lit(actor.body.room)) {
        return 1;
    }
    const Vec3 way = actor.body.chest() - world.eye();
    const float beam = saturate((dot(unit(way), world.player.aim().forward()) - 0.9F) * 20);
    const float torch = world.player.flashlight ? beam * saturate((14 - length(way)) / 6) : 0;
    return mix(dimmest, 1, std::max(torch, saturate((4 - length(way)) / 2)));
}

/// A body turns thin when the eye is inside it, as under the Tiger's pounce, or it would black out the view.
float clear_of_eye(const Scene& scene, const Actor& actor) {
    constexpr float fades_within = 0.15F;
    const Vec3 eye = scene.eye().position();
    if (actor.faction == station::Faction::living && actor.present()) {
        // The shaman follows at her heels, and would fill the view whenever she turns round.
        return mix(0.25F, 1, saturate((distance(flat(eye), flat(actor.body.at)) - 0.9F) / 0.7F));
    }
    float clear = 1;
    if (actor.present() && within(eye, actor.body.at, 4)) {
        for (const std::size_t part : {station::head_part, station::trunk_part}) {
            clear = std::min(clear, saturate(station::capsule(scene.world, actor, part).gap(eye) / fades_within));
        }
    }
    return mix(0.3F, 1, clear);
}

/// Snaps out and eases back.
float knock_share(float seconds) { return saturate(seconds / 0.04F) * square(1 - saturate(seconds / knock_seconds)); }

}  // namespace

Actors::Actors(const World& world, gfx::Library& library) : picture_(feel::picture_def(feel_settings(world.content))) {
    picture_.solid = true;
    for (const content::BodyDef& body : world.rules.bodies) {
        models_.push_back(&library.model("creatures/" + body.id));
    }
}

Actors::Figure& Actors::figure_of(const World& world, const Actor& actor) {
    const auto [place, is_new] = figures_.try_emplace(actor.id);
    Figure& figure = place->second;
    if (is_new) {
        figure.pose = pose_of(world, actor);
        figure.yaw = actor.yaw;
        figure.since_came = actor.breed != no_index && world.breed(actor.breed).conjured ? 0 : figure.since_came;
        figure.opacity = wanted_opacity(world, actor);
        figure.picture.configure(picture_);
    }
    return figure;
}

void Actors::take_hit(const World& world, const station::ActorHurt& hurt) {
    const Actor* actor = world.find(hurt.who.id);
    if (actor == nullptr) {
        return;
    }
    Figure& figure = figure_of(world, *actor);
    const content::FlinchDef& flinch = world.content.feel.effects->station_flinch;
    if (figure.since_hit < flinch.gap) {
        return;
    }
    actor = &passes_for(world, *actor);
    // The heavier it is, the less it gives.
    const float give =
        actor->breed == no_index ? 1 : square(std::min(1.0F, world.breed(actor->breed).stats.push_taken));
    const float weight = saturate(2 * static_cast<float>(hurt.amount) / static_cast<float>(actor->health.most));
    figure.since_hit = 0;
    figure.opacity = 1;
    figure.knock = unit(flat(hurt.way)) * (mix(7, 20, weight) * mix(0.3F, 1, give) * picture_.offset.gain);
    figure.picture.flash({.a = mix(flinch.heavy_blink, flinch.light_blink, give)});
    figure.picture.squash(mix(1, feel_settings(world.content).presets.squash_hit, give));
}

void Actors::follow(const World& world) {
    std::erase_if(figures_, [&](const auto& entry) { return world.find(entry.first) == nullptr; });
    const float dt = world.clocks.world.dt();
    for (const Actor& actor : world.actors) {
        Figure& figure = figure_of(world, actor);
        figure.pose_before = std::exchange(figure.pose, pose_of(world, actor));
        figure.yaw_before = std::exchange(figure.yaw, actor.yaw);
        if (figure.pose.clip != figure.pose_before.clip) {
            figure.left = figure.blended < 0.5F ? figure.left : figure.pose_before;
            figure.blended = 0;
        }
        const Look gaze = wanted_gaze(world, actor);
        figure.gaze = {mix(figure.gaze.yaw, gaze.yaw, 7 * dt), mix(figure.gaze.pitch, gaze.pitch, 7 * dt)};
        figure.opacity += std::clamp(wanted_opacity(world, actor) - figure.opacity, -1.2F * dt, 5 * dt);
    }
    for (const station::Event& event : world.events) {
        if (const auto* hurt = std::get_if<station::ActorHurt>(&event)) {
            take_hit(world, *hurt);
        } else if (const auto* sign = std::get_if<combat::Sign>(&event); sign != nullptr &&
                                                                         sign->what == combat::Sign::What::appeared &&
                                                                         figures_.contains(sign->origin.id)) {
            figures_.at(sign->origin.id).since_came = 0;
        }
    }
}

void Actors::advance(const Seconds& step) {
    for (auto& [id, figure] : figures_) {
        figure.blended += step.world / (figure.left.clip == Clip::death ? rising_seconds : blend_seconds);
        figure.since_came += step.world;
        // A hit answers the trigger, so it keeps the player's time in a warp.
        figure.since_hit += step.player;
        figure.picture.advance(feel::Seconds{step.player});
    }
}

void Actors::observe(feel::Observation& frame) {
    const auto found = still_blinking(figures_, observed_, [](const Figure& one) { return one.picture.blink().a; });
    if (found != figures_.end()) {
        frame.enemy_blink = found->second.picture.blink().a;
        frame.scale = found->second.picture.scale();
    }
}

gfx::Posture Actors::posture(const Scene& scene, const Actor& actor, const Figure& figure) const {
    const gfx::Model& model = *models_[actor.shape];
    const auto sample = [&](Clip clip, float phase) {
        return model.sample(name_of(model.has_clip(name_of(clip)) ? clip : Clip::strike), phase);
    };
    gfx::Posture bones = sample(figure.pose.clip, phase_shown(figure.pose_before, figure.pose, scene.lag));
    if (figure.blended < 1) {
        bones = gfx::blend(sample(figure.left.clip, figure.left.phase), bones, figure.blended);
    }
    if (const float knock = length(figure.knock) * knock_share(figure.since_hit); knock > 0) {
        const Vec2 facing = direction(figure.yaw);
        const Vec3 way{-cross(facing, figure.knock), 0, dot(facing, figure.knock)};
        model.turn(bones, "chest", unit(cross(model_up, way)), knock);
        model.turn(bones, "head", unit(cross(model_up, way)), knock * 0.7F);
    }
    // A post has no neck to nod with.
    if (!model.has_bone("roots")) {
        model.turn(bones, "head", model_left, -figure.gaze.pitch);
    }
    model.turn(bones, "head", model_up, -figure.gaze.yaw);
    return bones;
}

gfx::Instance Actors::instance(const Scene& scene, const Actor& actor, const Figure& figure) const {
    const gfx::Model& model = *models_[actor.shape];
    const Vec3 feet = scene.shown(actor.body);
    const station::Stoop stoop = station::stoop(scene.world, actor, feet);
    const feel::Vec2 squash = figure.picture.scale();
    const feel::Colour blink = figure.picture.blink();
    const float yaw = figure.yaw - scene.lag * wrapped(figure.yaw - figure.yaw_before);
    const Vec3 size = Vec3{squash.x, squash.y * stoop.squat, squash.x} * scene.world.shape_of(actor).scale;
    const Colour tint =
        actor.breed == no_index ? Colour{} : scene.world.breed(passes_for(scene.world, actor).breed).tint;
    gfx::Instance body{.model = &model,
                       .place = gfx::Transform::facing(feet, yaw) * gfx::Transform::scale(size),
                       .posture = posture(scene, actor, figure),
                       .tint = (tint * albedo).faded(figure.opacity * clear_of_eye(scene, actor)),
                       .flash = {blink.r, blink.g, blink.b},
                       .casts_shadow = figure.opacity > 0.6F};
    if (stoop.bow > 0) {
        model.turn(body.posture, "chest", model_left, stoop.bow);
        model.turn(body.posture, "head", model_left, -stoop.bow / 2);
    }
    strike_attitude(scene, actor, figure.since_came, body);
    return body;
}

void Actors::draw(const Scene& scene) const {
    for (const Actor& actor : scene.world.actors) {
        const auto found = figures_.find(actor.id);
        if (found == figures_.end() || !within(actor.body.at, scene.eye().position(), drawn_within)) {
            continue;
        }
        gfx::Instance body = instance(scene, actor, found->second);
        adorn(scene, actor, body);
        if (body.tint.a > 0 && body.dissolve < 1) {
            scene.list.models.push_back(std::move(body));
        }
    }
}

}  // namespace gwimun::view::indoors
