#include "view/station/soundscape_building.hpp"

#include "station/geometry.hpp"
#include "station/scavenging.hpp"

namespace gwimun::view::indoors {
namespace {

using content::FixtureDef;
using content::Lock;
using content::OpeningDef;
using namespace station;

const char* unlocking(const World& world, Lock lock) {
    if (takes_embers(world, lock)) {
        return "talismans_burn";
    }
    switch (lock) {
        case Lock::duty_key: return "unlock";
        case Lock::code: return "keypad";
        default: return "unbolt";
    }
}

struct Listener {
    const World& world;
    const Sound& sound;
    Air& air;

    /// A shutter or a lift's door counts as steel.
    std::string of_leaf(const char* action, const OpeningDef& door) const {
        const std::string name = action;
        if (door.leaf == no_index) {
            return name + "steel";
        }
        const content::StationProp& leaf = world.building.props[door.leaf];
        if (leaf.blocks < content::Blocks::shots) {
            return name + "bars";
        }
        return name + (leaf.material == content::Material::wood ? "wood" : "steel");
    }
    /// Clear of the wall that it hangs on.
    static Vec3 before(const FixtureDef& fixture) {
        return at_height(mix(flat(fixture.handle), flat(fixture.front), 0.3F), fixture.handle.y);
    }

    void operator()(const BulletFlew& event) const {
        if (event.normal == Vec3()) {
            return;
        }
        constexpr std::array by_material{"impact_concrete", "impact_metal", "impact_wood", "impact_glass",
                                         "impact_cloth"};
        const Vec3 at = event.to + event.normal * 0.15F;
        const bool flooded = event.normal.y > 0 && event.material == content::Material::concrete &&
                             world.footing(world.building.room_at(at)) == content::Footing::water;
        air.play(flooded ? "impact_water" : by_material.at(static_cast<std::size_t>(event.material)), at);
    }
    void operator()(const GrenadeBounced& event) const { air.play("grenade_bounce", event.at); }
    void operator()(const Exploded& event) const {
        air.play(event.weapon == Weapon::toad ? "toad_burst" : "explosion", event.at);
    }

    void operator()(const DoorMoved& event) const {
        using What = DoorMoved::What;
        const OpeningDef& door = world.building.openings[event.door];
        const Vec3 at = nearer_side(world, door);
        const bool swings = door.kind == OpeningDef::Kind::door;
        if (!swings && (event.what == What::opening || event.what == What::closing)) {
            air.play(door.kind == OpeningDef::Kind::lift ? "lift_doors" : "lift_jolt", at);
            return;
        }
        switch (event.what) {
            case What::opening: air.play(of_leaf("open_", door), at); break;
            case What::closing: air.play("door_swing", at); break;
            case What::shut: air.play(of_leaf("shut_", door), at, {.gain = swings ? 1 : 0.3F}); break;
            case What::unlocked: air.play(unlocking(world, door.lock), at); break;
            case What::battered: air.play(of_leaf("batter_", door), at); break;
            case What::burst: air.play("door_burst", at); break;
        }
    }
    void operator()(const LiftMoved& event) const {
        const Vec3 middle = car(world).centre();
        air.play("lift_jolt", middle);
        if (event.arrived) {
            air.play_later("lift_bell", nearer_side(world, world.building.openings[world.lift.landing]), 0.2F);
        }
    }
    void operator()(const FixtureUsed& event) const {
        const FixtureDef& fixture = world.building.fixtures[event.fixture];
        const Vec3 at = before(fixture);
        switch (fixture.kind) {
            case FixtureDef::Kind::locker:
                air.play(unlocking(world, fixture.lock), at);
                air.play_later("locker_open", at, 0.15F);
                break;
            case FixtureDef::Kind::light_switch:
                air.play("light_switch", at);
                if (const Index room = world.building.place_of(fixture).room; world.lit(room)) {
                    air.play("lamps_strike", world.building.rooms[room].box.centre());
                }
                break;
            case FixtureDef::Kind::lift_button:
            case FixtureDef::Kind::shutter_button: air.play("lift_button", at); break;
            case FixtureDef::Kind::generator:
                air.play("fuse_in", at);
                air.play_later("generator_start", at, 0.5F);
                break;
            case FixtureDef::Kind::cctv: air.play("cctv", at); break;
            case FixtureDef::Kind::seal: air.play("seal_burn", at); break;
            case FixtureDef::Kind::stash:
            case FixtureDef::Kind::bed:
                air.play(world.fixtures[event.fixture].holds.empty() ? "stash_empty" : "stash_found", at);
                break;
            case FixtureDef::Kind::bench: air.play("bench_tools", at); break;
            case FixtureDef::Kind::shrine: air.play("offering", at); break;
            case FixtureDef::Kind::vent: air.play("vent_crawl", at); break;
            default: break;
        }
    }
    void operator()(const Rummaged& event) const {
        constexpr std::array by_material{"rummage_wood", "rummage_metal", "rummage_wood", "rummage_glass",
                                         "rummage_cloth"};
        const FixtureDef& fixture = world.building.fixtures[event.fixture];
        const content::Material material = world.building.props[world.building.place_of(fixture).prop].material;
        air.play(by_material.at(static_cast<std::size_t>(material)), before(fixture),
                 {.gain = world.player.legs.crouched ? 0.4F : 1});
    }
    void operator()(const Paid& /*event*/) const { sound.emit("embers_paid", {}); }
    void operator()(const PowerCameOn& /*event*/) const {
        sound.emit("power_on", {});
        if (world.lit(world.player.body.room)) {
            air.play("lamps_strike", raised(world.eye(), 0.5F));
        }
    }
    void operator()(const Refused& event) const {
        const Index index = event.target.index;
        if (event.target.kind == Target::Kind::door) {
            const OpeningDef& door = world.building.openings[index];
            air.play(of_leaf("locked_", door), nearer_side(world, door));
        } else if (event.target.kind == Target::Kind::fixture) {
            const FixtureDef& fixture = world.building.fixtures[index];
            air.play(fixture.kind == FixtureDef::Kind::locker ? "locked_bars" : "refuse", before(fixture));
        } else {
            sound.emit("gun_handle", {.gain = 2});
        }
    }
    void operator()(const auto& /*event*/) const {}
};

}  // namespace

void sound_building(const World& world, const Sound& sound, Air& air) {
    for (const Event& event : world.events) {
        std::visit(Listener{world, sound, air}, event);
    }
}

}  // namespace gwimun::view::indoors
