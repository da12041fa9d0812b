#include "view/station/weather.hpp"

#include <numbers>

#include "view/station/lightning.hpp"

namespace gwimun::view::indoors {
namespace {

constexpr Colour street_light = rgb(0x5F7AA6);
constexpr Colour lightning_light = rgb(0xD4E2FF);

Colour fog_of(const station::World& world) {
    const Index room = world.player.body.room;
    const content::ZoneDef& zone = world.building.zones[room == no_index ? 0 : world.building.rooms[room].zone];
    return zone.fog.faded(std::numbers::ln2_v<float> / zone.fog_distance);
}

/// Two strokes, the second the brighter.
float lightning(float seconds) {
    const auto stroke = [&](float at, float lasts) { return seconds < at ? 0 : std::exp((at - seconds) / lasts); };
    return std::max(0.6F * stroke(0, 0.06F), stroke(0.22F, 0.2F));
}

/// The copy of a point, in a pattern that repeats every `side`, that is nearest to the eye.
Vec3 wrapped(Vec3 point, Vec3 eye, Vec3 side) {
    const Vec3 offset = point - eye;
    return eye +
           Vec3{std::remainder(offset.x, side.x), std::remainder(offset.y, side.y), std::remainder(offset.z, side.z)};
}

Vec3 scattered(Random& random, Vec3 side) {
    return {random.share() * side.x, random.share() * side.y, random.share() * side.z};
}

void add_rain(const Scene& scene, const Box& room) {
    constexpr Vec3 side{13, 7, 13};
    constexpr Vec3 fall{0.9F, -9, 0.5F};
    const gfx::Frame& streak = scene.graphics.atlas["fx/glow"].still();
    const Vec3 eye = scene.eye().position();
    const Rect area = room.footprint().grown(-0.15F);
    Random random;
    for (int drop = 0; drop < 1100; ++drop) {
        const Vec3 start = scattered(random, side);
        const Vec3 at =
            wrapped(start + fall * (scene.seconds.world * random.between(0.8F, 1.1F)), raised(eye, 1.5F), side);
        const float far = dot(at - eye, scene.eye().forward());
        if (far > 0.5F && at.y > room.low.y && area.contains(flat(at))) {
            scene.list.beam(streak, at, at - fall * 0.07F, 0.012F + 0.004F * far,
                            {.tint = rgb(0xC8DAF0).faded(0.55F), .lit = 0.8F, .additive = 0.8F});
        }
    }
}

/// Rings that spread where drops land.
void add_ripples(const Scene& scene, const Box& room, int count, float lasts, float width) {
    constexpr Vec3 side{12, 1, 12};
    const gfx::Frame& ring = scene.graphics.atlas["station/ripple"].still();
    for (int ripple = 0; ripple < count; ++ripple) {
        const float turns = scene.seconds.world / lasts + static_cast<float>(ripple) * 0.618F;
        Random random{static_cast<std::uint64_t>(turns) * 1000 + static_cast<std::uint64_t>(ripple)};
        const Vec2 at = flat(wrapped(scattered(random, side), scene.eye().position(), side));
        const float age = turns - std::floor(turns);
        if (room.footprint().grown(-width / 2).contains(at)) {
            scene.list.decal(ring, at_height(at, room.low.y + 0.004F), {0, 1, 0}, width * std::sqrt(age),
                             {.tint = rgb(0xC4DCE0).faded(0.6F * square(1 - age)), .lit = 1, .additive = 0.7F});
        }
    }
}

/// Motes that drift, and show only where light catches them.
void add_dust(const Scene& scene) {
    constexpr Vec3 side{5, 3, 5};
    const gfx::Frame& mote = scene.graphics.atlas["fx/glow"].still();
    const Vec3 eye = scene.eye().position();
    Random random;
    for (int number = 0; number < 130; ++number) {
        const Vec3 start = scattered(random, side);
        const Vec3 drift = scattered(random, {0.08F, 0.05F, 0.08F}) - Vec3{0.04F, 0.04F, 0.04F};
        const Vec3 at = wrapped(start + drift * scene.seconds.world, eye, side);
        const float far = distance(at, eye);
        const float opacity = 0.4F * saturate(2.5F - far) * saturate(far * 2 - 0.8F);
        if (opacity > 0) {
            scene.list.sprite(mote, at, 0.012F + 0.006F * far,
                              {.tint = Colour{}.faded(opacity), .lit = 1, .additive = 1});
        }
    }
}

}  // namespace

Weather::Weather(const station::World& world, gfx::Library& library)
    : night_(library.texture("station/surfaces/night.jpg", gfx::Texture::Use::tiling)), fog_(fog_of(world)) {}

void Weather::advance(const station::World& world, const Seconds& step) {
    fog_ = mix(fog_of(world), fog_, std::exp(-1.2F * step.real));
}

void Weather::draw(const Scene& scene) const {
    const station::World& world = scene.world;
    const float flash = lightning(scene.since(last_lightning(world.now()))) * scene.preferences.flashes();
    scene.list.fog = fog_;
    scene.list.seconds = scene.seconds.world;
    scene.list.sky = {&night_, mix(street_light, lightning_light * 1.9F, flash), flash};
    for (Index index = 0; index < world.building.rooms.size(); ++index) {
        const content::RoomDef& room = world.building.rooms[index];
        const float gap = gfx::distance_to(room.box, scene.eye().position());
        if (room.open_to_sky() && gap < 6) {
            add_rain(scene, room.box);
            add_ripples(scene, room.box, 170, 0.45F, 0.3F);
        } else if (gap < 2 && world.footing(index) == content::Footing::water) {
            add_ripples(scene, room.box, 14, 2.2F, 1.1F);
        }
    }
    const Index here = world.player.body.room;
    if (here != no_index && !world.building.rooms[here].open_to_sky()) {
        add_dust(scene);
    }
}

}  // namespace gwimun::view::indoors
