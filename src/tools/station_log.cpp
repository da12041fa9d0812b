#include "bots/station_eyes.hpp"
#include "bots/station_packing.hpp"
#include "station/supply.hpp"
#include "station/world.hpp"
#include "tools/event_log.hpp"
#include "tools/log_line.hpp"

namespace gwimun::tools {
namespace {

using namespace station;

struct Describe {
    const World& world;

    std::string move_name(const Who& who, Index move) const {
        return move == no_index ? "melee" : world.breed(who.breed).moves[move].id;
    }

    Json move_fields(const char* type, const Who& who, Index move) const {
        const Actor* actor = world.find(who.id);
        return {{"type", type},
                {"id", who.id},
                {"pattern", move_name(who, move)},
                {"seen", actor != nullptr && bots::is_on_screen(world, *actor)}};
    }

    Json operator()(const Spawned& event) const {
        const content::Breed& breed = world.breed(event.who.breed);
        return {{"type", "spawn"},
                {"id", event.who.id},
                {"kind", breed.kind},
                {"rank", content::name_of(breed.rank)},
                {"hp", world.find(event.who.id)->health.points},
                {"x", tidy(event.who.at.x)},
                {"y", tidy(event.who.at.z)},
                {"height", tidy(event.who.at.y)}};
    }
    Json operator()(const WoundUp& event) const {
        return event.move == no_index ? Json() : move_fields("tell", event.who, event.move);
    }
    Json operator()(const Attacked& event) const { return move_fields("attack", event.who, event.move); }
    Json operator()(const ShotFired& event) const { return shot_fields(world, event); }
    Json operator()(const GunFired& event) const {
        const Player& player = world.player;
        return {{"type", "fire"},
                {"weapon", name_of(event.gun)},
                {"x", tidy(player.body.at.x)},
                {"y", tidy(player.body.at.z)},
                {"yaw_deg", tidy(player.look.yaw)},
                {"pitch_deg", tidy(player.look.pitch)},
                {"rounds_left", player.combat.magazines.at(slot(event.gun)) + player.inventory.reserve(event.gun)},
                {"firepower", bots::firepower(world)}};
    }
    Json operator()(const ActorHurt& event) const {
        constexpr std::array zones{"head", "body", "limb"};
        Json fields = hurt_fields(event.source, event.who.id, event.amount);
        if (event.who.breed != no_index) {
            fields["weapon"] = weapon_names.at(static_cast<std::size_t>(event.weapon));
            fields["zone"] = zones.at(static_cast<std::size_t>(event.zone));
        }
        return fields;
    }
    Json operator()(const PlayerHurt& event) const { return hurt_fields(event.by.id, Id::player, event.amount); }
    Json operator()(const ActorDied& event) const { return death_fields(world, event.who); }
    Json operator()(const PlayerDied& /*event*/) const { return {{"type", "death"}, {"id", Id::player}, {"xp", 0}}; }
    Json operator()(const Healed& event) const { return {{"type", "heal"}, {"amount", event.amount}}; }
    Json operator()(const PhaseBegan& event) const {
        return {{"type", "phase"}, {"id", event.who.id}, {"phase", event.phase + 1}};
    }
    Json operator()(const TigerChanged& event) const {
        return {{"type", event.to_mist ? "mist" : "form"}, {"id", event.who.id}};
    }
    Json operator()(const ObjectiveDone& event) const {
        return {{"type", "objective"}, {"name", objective_names.at(static_cast<std::size_t>(event.objective))}};
    }
    Json operator()(const Warped& event) const {
        return event.stage == Warped::Stage::began ? Json{{"type", "warp"}} : Json();
    }
    Json operator()(const Took& event) const {
        return {{"type", "take"}, {"item", name_of(event.stack.item)}, {"count", event.stack.count}};
    }
    Json operator()(const Ordered& event) const {
        const char* item = name_of(event.stack.item);
        switch (event.order.verb) {
            case Order::Verb::craft: return {{"type", "craft"}, {"item", item}, {"count", event.stack.count}};
            case Order::Verb::fit: return {{"type", "attach"}, {"item", item}, {"weapon", name_of(event.order.gun)}};
            case Order::Verb::unfit: return {{"type", "detach"}, {"item", item}, {"weapon", name_of(event.order.gun)}};
            case Order::Verb::use: return {{"type", "use"}, {"item", item}};
            case Order::Verb::drop:
            case Order::Verb::drop_one: return {{"type", "drop"}, {"item", item}, {"count", event.stack.count}};
            default: return nullptr;
        }
    }
    Json operator()(const FixtureUsed& event) const {
        const content::FixtureDef& fixture = world.building.fixtures[event.fixture];
        if (fixture.theme == no_index) {
            return nullptr;
        }
        const content::Furnishing& thing = world.building.place_of(fixture);
        Json found = Json::object();
        for (const content::Stack& stack : world.fixtures[event.fixture].holds) {
            found[name_of(stack.item)] = supplied(world, stack).count;
        }
        return {{"type", "search"},
                {"prop", world.building.props[thing.prop].id},
                {"room", world.building.rooms[thing.room].id},
                {"found", found}};
    }
    Json operator()(const Paid& event) const {
        const char* thing = event.target.kind == Target::Kind::door ? "door" : "locker";
        const bool shrine = event.target.kind == Target::Kind::fixture &&
                            world.building.fixtures[event.target.index].kind == content::FixtureDef::Kind::shrine;
        return {{"type", "buy"}, {"thing", shrine ? "attack" : thing}, {"embers", event.embers}};
    }
    Json operator()(const DoorMoved& event) const {
        constexpr std::array changes{"opening", "closing", "shut", "unlocked", "battered", "burst"};
        const Vec3 at = world.building.openings[event.door].at;
        return {{"type", "door"},
                {"change", changes.at(static_cast<std::size_t>(event.what))},
                {"x", tidy(at.x)},
                {"y", tidy(at.z)},
                {"height", tidy(at.y)}};
    }
    Json operator()(const CameraActed& event) const {
        const content::Furnishing& camera = world.building.place_of(world.building.fixtures[event.fixture]);
        return event.what == CameraActed::What::alarm
                   ? Json{{"type", "alarm"}, {"room", world.building.rooms[camera.room].id}}
                   : Json();
    }
    Json operator()(const Broke& event) const {
        const char* thing = "window";
        if (event.target.kind == Target::Kind::fixture) {
            const bool camera = world.building.fixtures[event.target.index].kind == content::FixtureDef::Kind::camera;
            thing = camera ? "camera" : "cylinder";
        }
        return {{"type", "break"},
                {"thing", thing},
                {"x", tidy(event.at.x)},
                {"y", tidy(event.at.z)},
                {"height", tidy(event.at.y)}};
    }
    Json operator()(const RoundBegan& event) const {
        return {{"type", "round"},
                {"round", event.round + 1},
                {"modifier", modifier_names.at(static_cast<std::size_t>(event.modifier))}};
    }
    Json operator()(const CrateActed& event) const {
        return {{"type", "crate"},
                {"change", event.what == CrateActed::What::landed ? "landed" : "opened"},
                {"x", tidy(event.at.x)},
                {"y", tidy(event.at.z)},
                {"height", tidy(event.at.y)}};
    }
    Json operator()(const combat::Sign& sign) const { return fields_of(world, sign); }
    Json operator()(const auto& /*event*/) const { return nullptr; }
};

}  // namespace

void EventLog::record(const World& world) { write_lines<Describe>(file_, world); }

}  // namespace gwimun::tools
