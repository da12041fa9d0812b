#include "view/lab/solid_view.hpp"

#include "view/impacts.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::lab {
namespace {

using gfx::Transform;
using indoors::shining;
using indoors::skyward;

constexpr float px_per_metre = 14;
constexpr float back_row = -5.2F;  // Where the houses stand.
constexpr float eye_yaw = -27;
constexpr Colour haze = rgb(0x1A2C40);

Vec3 in_space(Vec2 at, float z = 0) { return {at.x / px_per_metre, -at.y / px_per_metre, z}; }

gfx::Mesh paving() {
    constexpr std::uint32_t columns = 96;
    constexpr std::uint32_t rows = 20;
    std::vector<gfx::Vertex> vertices;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t corner = 0; corner < columns * rows; ++corner) {
        const std::uint32_t row = corner / columns;
        const Vec2 at{static_cast<float>(corner % columns) - 12, static_cast<float>(row) - 11};
        vertices.push_back({at_height(at, 0), skyward, at / 5});
        if (corner % columns + 1 < columns && row + 1 < rows) {
            const std::uint32_t below = corner + columns;
            indices.insert(indices.end(), {corner, below, below + 1, corner, below + 1, corner + 1});
        }
    }
    return {vertices, indices};
}

gfx::Instance figure(const gfx::Model& model, Vec2 feet, float yaw, const feel::Picture& picture, float size) {
    const feel::Vec2 squash = picture.scale() * size;
    const feel::Colour emissive = picture.emissive();
    return {.model = &model,
            .place = Transform::facing(in_space(feet), yaw) * Transform::scale({squash.x, squash.y, squash.x}),
            .posture = {},
            .flash = {emissive.r, emissive.g, emissive.b}};
}

}  // namespace

SolidView::SolidView(gfx::Graphics& graphics, const Rect& area)
    : graphics_(graphics), area_(area), renderer_(graphics.enter_space()), inset_(area), floor_(paving()) {}

void SolidView::place_eye(const Reactions& reactions) {
    const Vec3 focus = in_space({reactions.focus().x, reactions.focus().y * 0.6F});
    const Transform mount = Transform::at(focus + Vec3{-1.3F, 1.9F, 6.2F}) * Transform::turn(skyward, eye_yaw) *
                            Transform::turn({1, 0, 0}, -3);
    const feel::RigPose pose = reactions.camera().pose();
    const Transform rig = Transform::turn(skyward, -pose.yaw) * Transform::turn({1, 0, 0}, pose.pitch) *
                          Transform::turn({0, 0, 1}, -pose.roll);
    list_.eye = {
        .place = mount * rig, .fov = 44 + reactions.camera().fov_degrees(), .aspect = area_.size.x / area_.size.y};
}

void SolidView::add_scenery(const Playground& playground) {
    const gfx::Atlas& atlas = graphics_.atlas;
    const Vec3 eye = list_.eye.position();
    list_.fog = haze.faded(0);
    list_.rooms.push_back({.box = {{-200, -20, -200}, {200, 100, 200}}, .ambient = rgb(0x606C8C)});
    list_.surfaces.push_back({&floor_, &renderer_.library().texture("ground/stone.png", gfx::Texture::Use::tiling)});
    for (const float x : {playground.reactions().focus().x, playground.yard().rules().targets.front().x}) {
        list_.lights.push_back({in_space({x, 0}) + Vec3{0, 3, 3}, rgb(0xFFE8D0).faded(4), 14});
    }

    const Vec3 ahead = Transform::turn(skyward, eye_yaw).way({0, 0, -1});
    const Vec3 right = Transform::turn(skyward, eye_yaw).way({1, 0, 0});
    const auto backdrop = [&](const char* name, float far, float foot, float tall) {
        const Vec3 middle = raised(eye + ahead * far, (foot + tall / 2) * far);
        list_.quads.push_back({&atlas[name].still(), middle, right * (far * 1.02F), skyward * (tall * far / 2), {}});
    };
    backdrop("lab/sky", 44, -0.62F, 1.1F);
    backdrop("lab/far_ridge", 42, -0.26F, 0.56F);
    backdrop("lab/near_ridge", 40, -0.3F, 0.56F);

    for (const content::LabRules::Prop& prop : playground.yard().rules().props) {
        const gfx::Frame& frame = atlas[prop.sprite].still();
        const Vec2 size = frame.bounds.size * (prop.scale / 52);
        const Vec3 foot = in_space({prop.at.x, 0}, back_row - (1 - prop.light) * 6);
        indoors::stand(list_, frame, raised(foot, -0.25F), size, {rgb(0x9CA8CC) * prop.light});
        if (prop.glow_height > 0) {
            const Vec3 lamp = raised(foot, std::max(1.3F, prop.glow_height / px_per_metre));
            list_.lights.push_back({lamp + Vec3{0, 0, 1}, lamplight.faded(3), 8});
            list_.sprite(atlas["fx/glow"].still(), lamp + Vec3{-0.3F, 0, 0.4F}, 4, shining(lamplight.faded(0.35F)));
        }
    }
    gfx::Library& library = renderer_.library();
    for (int post = 0; post < 11; ++post) {
        const float x = static_cast<float>(post) * 5.5F;
        const gfx::Model& guardian = library.model(post % 2 == 0 ? "creatures/totem_low" : "props/shrine");
        list_.models.push_back({.model = &guardian, .place = Transform::facing({x, 0, -3.8F}, 100), .posture = {}});
        list_.models.push_back(
            {.model = &library.model("props/candles"), .place = Transform::at({x - 0.4F, 0, -3}), .posture = {}});
        list_.sprite(atlas["fx/mist"].still(), {x, 0.7F, -6}, 11, {rgb(0x9CC0D8).faded(0.3F)});
    }
}

void SolidView::add_hero(const Playground& playground) {
    const Yard& yard = playground.yard();
    const Reactions& reactions = playground.reactions();
    const Hero& hero = yard.hero();
    const gfx::Model& model = renderer_.library().model("creatures/shaman");
    const Vec2 offset = reactions.hero_offset() / magnification;
    const float yaw = hero.facing > 0 ? 12 : 168;
    gfx::Instance body = figure(model, hero.feet + offset, yaw, reactions.hero(), 1);
    if (yard.anticipation().active()) {
        body.posture = model.sample("windup", yard.anticipation().tension());
    } else if (reactions.since_lob() < lobbing_seconds) {
        body.posture = model.sample("strike", reactions.since_lob() / lobbing_seconds);
    } else {
        body.posture = gfx::blend(model.sample("idle", std::fmod(reactions.seconds() / 3, 1.0F)),
                                  model.sample("move", hero.standing ? stride_share(hero) : 0.25F),
                                  hero.standing ? saturate(std::abs(hero.motion.base().x) / 60) : 1);
    }
    for (const feel::Afterimage& image : reactions.hero_trail().images()) {
        list_.sprite(graphics_.atlas["fx/glow"].still(), raised(in_space(from_feel(image.position)), 0.9F), 2.4F,
                     shining(spirit_blue.faded(image.opacity)));
    }
    list_.models.push_back(std::move(body));
    list_.models.push_back({.model = &renderer_.library().model("guns/shotgun_world"),
                            .place = Transform::at(in_space(gun_place(playground) + offset * 3, 0.3F)) *
                                     Transform::turn(skyward, hero.facing > 0 ? 0 : 180) * Transform::scale(1.3F),
                            .posture = {}});
    list_.decal(graphics_.atlas["fx/shadow"].still(), in_space({hero.feet.x, 0}), skyward, 1.5F, {{0, 0, 0, 0.6F}});
}

void SolidView::add_targets(const Playground& playground) {
    const Yard& yard = playground.yard();
    const Reactions& reactions = playground.reactions();
    for (std::size_t i = 0; i < yard.targets().size(); ++i) {
        const Target& target = yard.targets()[i];
        const Reactions::Figure& shown = reactions.targets()[i];
        const float gone = target.alive() ? 0 : shown.since_death / (2 * dying_seconds);
        if (gone >= 1 || shown.entrance.value() < 0.01F) {
            continue;
        }
        const gfx::Model& model = renderer_.library().model("creatures/" + yard.rules().targets[i].creature);
        gfx::Instance body =
            figure(model, target.feet + from_feel(shown.picture.offset()) / magnification,
                   yard.hero().feet.x < target.feet.x ? 160 : 20, shown.picture, shown.entrance.value());
        body.posture = target.alive() ? model.sample("idle", std::fmod(reactions.seconds() / 3, 1.0F))
                                      : model.sample("death", gone);
        body.dissolve = gone;
        list_.models.push_back(std::move(body));
        list_.decal(graphics_.atlas["fx/shadow"].still(), in_space({target.feet.x, 0}), skyward, 1.8F,
                    {{0, 0, 0, 0.6F * (1 - gone)}});
    }
}

void SolidView::add_shots(const Playground& playground) {
    const gfx::Atlas& atlas = graphics_.atlas;
    const Reactions& reactions = playground.reactions();
    for (const feel::Particle& particle : reactions.debris().particles()) {
        const Debris::Look look = reactions.debris().look(particle, atlas);
        const Vec3 at = in_space(from_feel(particle.position), std::sin(particle.rotation * 5) * particle.age.count());
        const gfx::QuadStyle style{.tint = look.tint, .additive = look.additive};
        if (look.lies_flat) {
            list_.decal(look.frame, in_space({particle.position.x, 0}), skyward, particle.size / px_per_metre, style,
                        particle.rotation);
        } else {
            list_.sprite(look.frame, at, particle.size / px_per_metre, style, particle.rotation);
        }
    }
    for (const Shot& bullet : playground.yard().bullets()) {
        if (bullet.age > 0.04F) {
            list_.beam(atlas["station/tracer"].still(), in_space(bullet.at - bullet.velocity * 0.03F),
                       in_space(bullet.at), 0.12F, shining(rgb(0xFFD890)));
        }
    }
    const gfx::Frame& wisp = atlas["fx/wisp"].looped(reactions.seconds());
    for (const feel::Afterimage& image : reactions.bomb_trail().images()) {
        list_.sprite(wisp, in_space(from_feel(image.position)), 0.5F, shining(Colour{}.faded(image.opacity)));
    }
    for (const Shot& bomb : playground.yard().bombs()) {
        list_.sprite(wisp, in_space(bomb.at), 0.7F, {});
        list_.lights.push_back({in_space(bomb.at), spirit_blue.faded(4), 8});
    }
}

Projection SolidView::draw(const Playground& playground, gfx::Quality quality) {
    list_.clear();
    list_.post.grain = 0;
    place_eye(playground.reactions());
    add_scenery(playground);
    add_hero(playground);
    add_targets(playground);
    add_shots(playground);
    inset_.take(graphics_, renderer_, list_, quality);
    inset_.show(graphics_);
    return [eye = list_.eye, area = area_](Vec2 at) {
        const Vec2 share = eye.project(in_space(at)).value_or(Vec2{-1, 2});
        return area.corner + Vec2{share.x * area.size.x, share.y * area.size.y};
    };
}

}  // namespace gwimun::view::lab
