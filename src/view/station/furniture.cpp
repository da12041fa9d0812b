#include "view/station/furniture.hpp"

#include "station/geometry.hpp"

namespace gwimun::view::indoors {
namespace {

using content::FixtureDef;
using content::StationProp;

constexpr float power_per_metre = 0.5F;  // Of a lamp's reach: an exit sign is dim, and a floodlight bright.
constexpr float strikes_in = 1.1F;       // Seconds in which a room's tubes stutter to life.
constexpr float seal_burns = 2.5F;
constexpr float locker_opens = 0.7F;
constexpr float gun_height = 1.25F;

float chance(float quirk, float seconds, float per_second) {
    const auto beat = static_cast<std::uint64_t>(std::max(0.0F, seconds * per_second + quirk));
    return Random{beat * 7919 + static_cast<std::uint64_t>(quirk * 1e6F)}.share();
}

/// A failing lamp has fits, between which it only wavers. A flame wavers all the time.
float flicker(float amount, float quirk, float seconds) {
    const float waver = std::sin(seconds * 11 + quirk * 40) * std::sin(seconds * 4.3F + quirk * 90);
    const bool in_a_fit = chance(quirk, seconds, 1.3F) < amount * 0.55F;
    const bool dips = in_a_fit && chance(quirk, seconds, 14) < 0.5F;
    return (1 + 0.22F * amount * waver) * (dips ? 0.85F * square(1 - amount) : 1);
}

void add_lamp(const Scene& scene, const StationProp& prop, const gfx::Instance& instance, Colour colour) {
    const content::LampDef& lamp = *prop.lamp;
    const bool hangs = prop.mount == StationProp::Mount::ceiling;
    const Vec3 aim = hangs ? Vec3{0, -0.36F, 0} : unit(instance.place.z) * 0.25F;
    const Vec3 at = instance.place.point(lamp.at);
    const float power = power_per_metre * lamp.reach * std::min(1.0F, lamp.reach / 7);
    scene.list.lights.push_back({at, colour.faded(power), lamp.reach * 1.1F, aim});

    // The halo floats toward the eye, so that the wall behind the lamp does not cut it off.
    const Vec3 bulb = instance.place.point(instance.model->bounds().nearest(lamp.at));
    const Vec3 to_eye = scene.eye().position() - bulb;
    const bool has_bulb = prop.material == content::Material::glass || prop.id.starts_with("lamp");
    if (has_bulb && std::abs(to_eye.y) < 5.2F && dot(to_eye, scene.eye().forward()) < 0 &&
        station::in_sight(scene.world, scene.eye().position(), at)) {
        scene.list.sprite(scene.graphics.atlas["fx/glow"].still(), bulb + unit(to_eye) * 0.6F, 0.3F + lamp.reach * 0.2F,
                          {.tint = colour.faded(0.3F * saturate(length(to_eye) - 1)), .additive = 1});
    }
}

const gfx::Model& model_of(const Scene& scene, content::Item item) {
    const std::string name = name_of(item);
    return scene.library.model(is_gun(item) ? "guns/" + name + "_world" : "props/" + name);
}

/// Now and then a spark runs over a thing, so that it is found in the dark.
void add_glint(const Scene& scene, Vec3 at, float quirk) {
    const float phase = std::fmod(scene.seconds.real * 0.36F + quirk, 1.0F);
    const float flare = square(saturate(1 - std::abs(phase - 0.12F) / 0.12F));
    const Vec3 to_eye = scene.eye().position() - at;
    const float strength = (0.16F + 0.84F * flare) * saturate((14 - length(to_eye)) / 4);
    const gfx::QuadStyle style{.tint = rgb(0xFFEFC4).faded(strength), .additive = 1};
    const gfx::Frame& glow = scene.graphics.atlas["fx/glow"].still();
    const Vec3 middle = at + unit(to_eye) * 0.2F;
    const gfx::Transform& eye = scene.eye().place;
    const float arm = (0.03F + 0.1F * flare) * (0.7F + 0.12F * length(to_eye));
    scene.list.quads.push_back({&glow, middle, eye.x * arm * 1.4F, eye.y * (arm * 0.2F), style});
    scene.list.quads.push_back({&glow, middle, eye.x * (arm * 0.2F), eye.y * arm, style});
}

}  // namespace

Furniture::Furniture(const station::World& world, gfx::Library& library) {
    const content::Building& building = world.building;
    Random random;
    const auto add = [&](const StationProp& prop, const gfx::Transform& place, Index room) -> Piece& {
        const bool shiny = prop.material == content::Material::metal || prop.material == content::Material::glass;
        const gfx::Instance instance{
            .model = &library.model("props/" + prop.id), .place = place, .gloss = shiny ? 0.25F : 0.06F};
        return pieces_.emplace_back(Piece{.instance = instance, .prop = &prop, .room = room, .quirk = random.share()});
    };
    for (const content::Furnishing& thing : building.furniture) {
        const StationProp& prop = building.props[thing.prop];
        add(prop, gfx::Transform::facing(thing.at, thing.yaw), thing.room);
    }
    for (Index index = 0; index < building.furniture.size(); ++index) {
        const content::Furnishing& thing = building.furniture[index];
        if (const StationProp& prop = building.props[thing.prop]; prop.id == "pillar") {
            // A tall one is two, head to head, so that its paint is not stretched.
            const float height = thing.box.high.y - thing.at.y;
            const float copies = height > 1.5F * prop.size.y ? 2 : 1;
            const gfx::Transform lower =
                pieces_[index].instance.place * gfx::Transform::scale({1, height / copies / prop.size.y, 1});
            pieces_[index].instance.place = lower;
            if (copies > 1) {
                add(prop, {lower.x, -lower.y, -lower.z, raised(thing.at, height)}, thing.room);
            }
        }
    }
    for (Index fixture = 0; fixture < building.fixtures.size(); ++fixture) {
        pieces_[building.fixtures[fixture].furnishing].fixture = fixture;
    }
    const Index shaft = building.first_room(content::RoomDef::Kind::shaft);
    const auto landing =
        std::ranges::find(building.openings, content::OpeningDef::Kind::lift, &content::OpeningDef::kind);
    const auto car = std::ranges::find(building.props, "lift_car", &StationProp::id);
    if (landing != building.openings.end() && car != building.props.end()) {
        const Vec3 front = at_height(landing->rooms[0] == shaft ? landing->normal : -landing->normal, 0);
        Piece& piece = add(*car, gfx::Transform::along(building.rooms[shaft].middle(), front), shaft);
        piece.rides = true;
        piece.instance.casts_shadow = false;
    }
    for (Index room = 0; room < building.rooms.size(); ++room) {
        lit_seconds_.push_back(world.lit(room) ? strikes_in : 0);
    }
}

void Furniture::advance(const station::World& world, const Seconds& step) {
    for (Index room = 0; room < lit_seconds_.size(); ++room) {
        lit_seconds_[room] = world.lit(room) ? lit_seconds_[room] + step.world : 0;
    }
}

float Furniture::brightness(const Scene& scene, const Piece& piece) const {
    const content::LampDef& lamp = *piece.prop->lamp;
    const float steady = flicker(lamp.flicker, piece.quirk, scene.seconds.world);
    if (!lamp.mains) {
        return steady;
    }
    // A machine is wired past the light switch.
    const bool live = piece.fixture != no_index ? scene.world.powered() : scene.world.lit(piece.room);
    const float warm =
        piece.fixture != no_index ? 1 : lit_seconds_[piece.room] / (strikes_in * (0.3F + 0.7F * piece.quirk));
    return live && chance(piece.quirk, scene.seconds.world, 11) < 0.25F + 0.75F * warm ? steady : 0;
}

void Furniture::show_use(const Scene& scene, const Piece& piece, gfx::Instance& instance) const {
    const FixtureDef& fixture = scene.world.building.fixtures[piece.fixture];
    const station::Fixture& state = scene.world.fixtures[piece.fixture];
    const float since = state.used() ? scene.since(state.used_at) : 0;
    float played = since * 3;
    if (fixture.kind == FixtureDef::Kind::light_switch) {
        played = scene.world.switched_on[piece.room] != 0 ? 1 : 0;
    } else if (fixture.kind == FixtureDef::Kind::seal) {
        played = since / seal_burns;
        instance.glow *= (1 + 3 * saturate(since * 3)) * saturate(1.2F - played);
    } else if (fixture.kind == FixtureDef::Kind::locker) {
        played = since / locker_opens;
    } else if (fixture.kind == FixtureDef::Kind::generator && state.used()) {
        instance.place.origin.y += 0.004F * (1 + std::sin(scene.seconds.world * 70));
    }
    if (played > 0 && instance.model->has_clip("use")) {
        instance.posture = instance.model->sample("use", played);
    }
    for (const content::Stack& stack : fixture.holds) {
        if (!state.used() && is_key_item(stack.item)) {
            const Vec3 shelf{0, is_gun(stack.item) ? gun_height : 0.72F, 0};
            scene.list.models.push_back(
                {.model = &model_of(scene, stack.item), .place = instance.place * gfx::Transform::at(shelf)});
        }
    }
}

void Furniture::draw_pickups(const Scene& scene) const {
    Random random;
    for (Index index = 0; const station::Pickup& pickup : scene.world.pickups) {
        const float quirk = random.share();
        const bool in_focus = scene.world.player.focus == station::Target{station::Target::Kind::pickup, index++};
        if (pickup.stack.count > 0) {
            const gfx::Model& model = model_of(scene, pickup.stack.item);
            const gfx::Transform place = gfx::Transform::facing(raised(pickup.at, -model.bounds().low.y), pickup.yaw);
            const Colour lift = rgb(0xFFE8C0).faded(in_focus ? 0.26F : 0.09F);
            scene.list.models.push_back({.model = &model, .place = place, .flash = lift, .gloss = 0.4F});
            add_glint(scene, place.point(model.bounds().centre()), quirk);
        }
    }
}

void Furniture::draw(const Scene& scene) const {
    for (const Piece& piece : pieces_) {
        if (piece.fixture != no_index && scene.world.fixtures[piece.fixture].broken() &&
            scene.world.building.fixtures[piece.fixture].kind == FixtureDef::Kind::cylinder) {
            continue;  // It is wreckage now.
        }
        gfx::Instance instance = piece.instance;
        if (piece.rides) {
            instance.place.origin.y = mix(scene.world.lift.y, scene.world.lift.was, scene.lag);
        }
        if (piece.prop->lamp) {
            instance.glow = brightness(scene, piece);
        }
        if (piece.fixture != no_index) {
            show_use(scene, piece, instance);
        }
        if (piece.prop->lamp && instance.glow > 0) {
            add_lamp(scene, *piece.prop, instance, piece.prop->lamp->colour.faded(instance.glow));
        }
        scene.list.models.push_back(std::move(instance));
    }
    draw_pickups(scene);
}

}  // namespace gwimun::view::indoors
