#include "view/station/furniture.hpp"

#include "combat/casting.hpp"
#include "content/station/scavenging_rules.hpp"
#include "station/geometry.hpp"
#include "station/scavenging.hpp"
#include "view/station/plume.hpp"

namespace gwimun::view::indoors {
namespace {

using content::FixtureDef;
using content::StationProp;

constexpr float power_per_metre = 0.5F;  // Of a lamp's reach: an exit sign is dim, and a floodlight bright.
constexpr float strikes_in = 1.1F;       // Seconds in which a room's tubes stutter to life.
constexpr float seal_burns = 2.5F;
constexpr float locker_opens = 0.7F;
constexpr float gun_height = 1.25F;
constexpr float talismans_burn = 0.9F;
constexpr float offering_flares = 1.6F;
constexpr float bed_searched = 0.2F;  // Of its clip. The rest shows it being used up.
constexpr Colour loot_glint = rgb(0xFFEFC4);
constexpr Colour stash_glint = rgb(0x9CD8FF);
constexpr Colour ember_glow = rgb(0xFF8A38);

float chance(float quirk, float seconds, float per_second) {
    const auto beat = static_cast<std::uint64_t>(std::max(0.0F, seconds * per_second + quirk));
    return Random{beat * 7919 + static_cast<std::uint64_t>(quirk * 1e6F)}.share();
}

/// A failing lamp has fits, between which it only wavers. A flame wavers all the time.
float flicker(const Scene& scene, float amount, float quirk) {
    if (scene.preferences.no_flashes) {
        return 1;
    }
    const float seconds = scene.seconds.world;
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
void add_glint(const Scene& scene, Vec3 at, float quirk, Colour colour) {
    const float phase = std::fmod(scene.seconds.real * 0.36F + quirk, 1.0F);
    const float flare = square(saturate(1 - std::abs(phase - 0.12F) / 0.12F));
    const Vec3 to_eye = scene.eye().position() - at;
    const float strength =
        (0.16F + 0.84F * flare) * saturate((14 - length(to_eye)) / 4) * saturate(length(to_eye) - 1.1F);
    if (strength <= 0) {
        return;
    }
    const gfx::QuadStyle style{.tint = colour.faded(strength), .additive = 1};
    const gfx::Frame& glow = scene.graphics.atlas["fx/glow"].still();
    const Vec3 middle = at + unit(to_eye) * 0.2F;
    const gfx::Transform& eye = scene.eye().place;
    const float arm = (0.03F + 0.1F * flare) * (0.7F + 0.12F * length(to_eye));
    scene.list.quads.push_back({&glow, middle, eye.x * arm * 1.4F, eye.y * (arm * 0.2F), style});
    scene.list.quads.push_back({&glow, middle, eye.x * (arm * 0.2F), eye.y * arm, style});
}

/// A cold light that never quite goes out, on furniture that has not been searched.
void add_beckoning(const Scene& scene, Vec3 at, float quirk) {
    const Vec3 to_eye = scene.eye().position() - at;
    const float far = length(to_eye);
    if (far < 14) {
        const float breath = 0.85F + 0.15F * std::sin(scene.seconds.real * 2.4F + quirk * 40);
        const gfx::Frame& glow = scene.graphics.atlas["fx/glow"].still();
        const Vec3 middle = at + unit(to_eye) * 0.25F;
        // Within reach the prompt says it all, and the glow would sit on the crosshair.
        const Colour colour =
            stash_glint.faded(breath * saturate((14 - far) / 4) * mix(0.25F, 1, saturate(far - 1.3F)));
        scene.list.sprite(glow, middle, 0.07F + 0.018F * far, shining(colour));
        scene.list.sprite(glow, middle, 0.3F + 0.02F * far, shining(rgb(0x3C8CFF).faded(0.4F * colour.a)));
        add_glint(scene, at, quirk, stash_glint);
    }
}

/// A fire of about `size` metres, and its sparks.
void add_fire(const Scene& scene, Vec3 foot, float size, float quirk) {
    if (size <= 0 || !within(foot, scene.eye().position(), 14)) {
        return;
    }
    const float seconds = scene.seconds.world + 9 * quirk;
    stand(scene.list, scene.graphics.atlas["station/fire"].looped(seconds), foot, Vec2{0.8F, 1.2F} * size,
          {.additive = 0.7F});
    Plume{.at = raised(foot, size / 2),
          .scatter = Vec3{0.3F, 0.2F, 0.3F} * size,
          .travel = {0, 0.3F + size, 0},
          .count = size > 0.3F ? 12 : 3,
          .life = 1.3F,
          .width = {0.04F, 0.01F},
          .style = shining(ember_glow),
          .seed = static_cast<std::uint64_t>(quirk * 1e6F)}
        .draw(scene.list, scene.graphics.atlas["fx/ember"], seconds);
}

/// The talismans on something that embers open, `burnt` from 0 to 1.
void add_door_seal(const Scene& scene, const gfx::Transform& place, float burnt) {
    const std::vector<StationProp>& props = scene.world.building.props;
    const auto prop = std::ranges::find(props, "door_seal", &StationProp::id);
    if (burnt >= 1 || prop == props.end()) {
        return;
    }
    gfx::Instance seal{.model = &scene.library.model("props/" + prop->id), .place = place};
    const float flare = 4 * burnt * (1 - burnt);
    seal.glow = flicker(scene, 0.45F, 0.5F) * (1 - burnt) + 2 * flare;
    seal.casts_shadow = false;
    if (burnt > 0) {
        seal.posture = seal.model->sample("use", burnt);
    }
    if (prop->lamp) {
        add_lamp(scene, *prop, seal, prop->lamp->colour.faded(seal.glow));
    }
    constexpr std::array<Vec2, 5> tips{{{0, 1}, {-0.34F, 1.48F}, {0.34F, 1.5F}, {-0.4F, 0.54F}, {0.39F, 0.52F}}};
    for (const Vec2 tip : tips) {
        add_fire(scene, place.point({tip.x, tip.y, 0.13F}), 0.15F * (1 - burnt) + 0.5F * flare, tip.y / 2);
    }
    scene.list.models.push_back(std::move(seal));
}

/// How far a stash's or a bed's clip has played.
float wear_of(const station::World& world, Index index) {
    const content::ScavengingRules& rules = *world.rules.scavenging;
    const FixtureDef& fixture = world.building.fixtures[index];
    const station::Fixture& state = world.fixtures[index];
    const float searched =
        saturate(to_seconds(state.worked) / to_seconds(rules.search_times[world.building.place_of(fixture).prop]));
    if (fixture.kind != FixtureDef::Kind::bed) {
        return searched;
    }
    return state.uses > 0 ? mix(bed_searched, 1, static_cast<float>(state.uses) / static_cast<float>(rules.bed_points))
                          : bed_searched * searched;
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
    for (const station::Door& door : world.doors) {
        unlocked_seconds_.push_back(door.locked ? 0 : talismans_burn);
    }
}

void Furniture::advance(const station::World& world, const Seconds& step) {
    for (Index room = 0; room < lit_seconds_.size(); ++room) {
        lit_seconds_[room] = world.lit(room) ? std::max(0.0F, lit_seconds_[room]) + step.world
                                             : std::min(0.0F, lit_seconds_[room]) - step.world;
    }
    for (Index door = 0; door < unlocked_seconds_.size(); ++door) {
        unlocked_seconds_[door] = world.doors[door].locked ? 0 : unlocked_seconds_[door] + step.world;
    }
}

float Furniture::brightness(const Scene& scene, const Piece& piece) const {
    const content::LampDef& lamp = *piece.prop->lamp;
    const float steady = flicker(scene, lamp.flicker, piece.quirk);
    const float luck = scene.preferences.no_flashes ? 0 : chance(piece.quirk, scene.seconds.world, 11);
    if (!lamp.mains) {
        return steady;
    }
    // A machine is wired past the light switch.
    const bool live = piece.fixture != no_index ? scene.world.powered() : scene.world.lit(piece.room);
    // Under a dark pool the lamps gutter out one by one.
    constexpr float gutters_for = 0.9F;
    if (const float left = 1 + lit_seconds_[piece.room] / gutters_for;
        !live && left > 0 && scene.world.powered() && scene.world.switched_on[piece.room] != 0 &&
        combat::has_pool(scene.world.sorcery, scene.world.content.bestiary, content::Element::dark, piece.room)) {
        return luck < left ? steady * left : 0;
    }
    const float warm =
        piece.fixture != no_index ? 1 : lit_seconds_[piece.room] / (strikes_in * (0.3F + 0.7F * piece.quirk));
    return live && luck < 0.25F + 0.75F * warm ? steady : 0;
}

void Furniture::show_use(const Scene& scene, const Piece& piece, gfx::Instance& instance) {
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
        if (station::takes_embers(scene.world, fixture.lock)) {
            add_door_seal(scene,
                          instance.place * gfx::Transform::at({0, 0, piece.prop->size.z / 2}) *
                              gfx::Transform::scale({0.85F, 0.85F, 0.85F}),
                          since / talismans_burn);
        }
    } else if (fixture.theme != no_index) {
        played = wear_of(scene.world, piece.fixture);
        instance.glow *= fixture.kind == FixtureDef::Kind::bed && played >= 1 ? 0.0F : 1.0F;
        if (station::unsearched(scene.world, piece.fixture)) {
            add_beckoning(scene, fixture.handle, piece.quirk);
        }
    } else if (fixture.kind == FixtureDef::Kind::shrine) {
        const float flare = state.used() ? square(saturate(1 - since / offering_flares)) : 0;
        instance.glow *= 1 + 3 * flare;
        add_fire(scene, instance.place.point({0, 0.97F, 0.08F}), 0.2F + 0.6F * flare, piece.quirk);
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

void Furniture::draw_door_seals(const Scene& scene) const {
    for (Index index = 0; index < unlocked_seconds_.size(); ++index) {
        if (const content::OpeningDef& door = scene.world.building.openings[index];
            station::takes_embers(scene.world, door.lock)) {
            const bool ahead = dot(flat(scene.eye().position() - door.at), door.normal) > 0;
            const Vec3 out = at_height(ahead ? door.normal : -door.normal, 0);
            add_door_seal(scene, gfx::Transform::along(door.at + out * content::half_wall, out),
                          unlocked_seconds_[index] / talismans_burn);
        }
    }
}

void Furniture::draw_pickups(const Scene& scene) {
    Random random;
    for (Index index = 0; const station::Pickup& pickup : scene.world.pickups) {
        const float quirk = random.share();
        const bool in_focus = scene.world.player.focus == station::Target{station::Target::Kind::pickup, index++};
        if (pickup.stack.count > 0) {
            const gfx::Model& model = model_of(scene, pickup.stack.item);
            const gfx::Transform place = gfx::Transform::facing(raised(pickup.at, -model.bounds().low.y), pickup.yaw);
            const Colour lift = rgb(0xFFE8C0).faded(in_focus ? 0.26F : 0.09F);
            scene.list.models.push_back({.model = &model, .place = place, .flash = lift, .gloss = 0.4F});
            add_glint(scene, place.point(model.bounds().centre()), quirk, loot_glint);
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
    draw_door_seals(scene);
    draw_pickups(scene);
}

}  // namespace gwimun::view::indoors
