#include "station/precinct.hpp"

#include <stdexcept>

#include "content/station/security_rules.hpp"
#include "station/harm.hpp"
#include "station/interaction.hpp"
#include "station/nav_mesh.hpp"
#include "station/senses.hpp"
#include "station/solid_grid.hpp"
#include "station/walking.hpp"

namespace gwimun::test {
namespace {

using content::Solid;

constexpr Time a_day = one_second * 86'400;

const content::Building& level() { return shipped().station->building; }

template <class Def, class Test>
Index place_of(const std::vector<Def>& defs, std::string_view name, Test wanted) {
    const auto found = std::ranges::find_if(defs, wanted);
    if (found == defs.end()) {
        throw std::runtime_error("the data has no " + std::string(name));
    }
    return static_cast<Index>(found - defs.begin());
}

Index breed_named(std::string_view sprite) {
    return place_of(shipped().bestiary.breeds, sprite, [&](const content::Breed& def) { return def.sprite == sprite; });
}

std::shared_ptr<StationRules> rules_for(const Staging& staging) {
    auto rules = std::make_shared<StationRules>(*shipped().station);
    if (!staging.furnished) {
        std::erase_if(rules->building.solids, [](const Solid& solid) { return solid.part == Solid::Part::prop; });
    }
    if (!staging.directed) {
        rules->director.quiet_start = a_day;
        rules->ally.range = 0;
        auto blind = std::make_shared<content::SecurityRules>(*rules->security);
        blind->cameras.sight_lit = blind->cameras.sight_dark = 0;
        rules->security = blind;
    }
    if (staging.build) {
        staging.build(*rules);
    }
    return rules;
}

Content content_for(const Staging& staging, std::shared_ptr<StationRules> rules) {
    Content content{.bestiary = shipped().bestiary, .station = std::move(rules), .bots = shipped().bots};
    content.feel = shipped().feel;
    if (!staging.directed) {
        content.bestiary.named.spawn_times.clear();
        content.bestiary.named.return_after = content.bestiary.boss.arrives = a_day;
    }
    return content;
}

}  // namespace

const Content& shipped() {
    static const Content content = content::read_content(content::merge_data("data"));
    return content;
}

Staging with_block(const Box& box) {
    return {.build = [box](StationRules& rules) {
        rules.building.solids.push_back(
            {.box = box, .part = Solid::Part::prop, .room = rules.building.room_at(box.centre())});
    }};
}

Input holding(std::initializer_list<Action> actions, Vec2 move) {
    Input input{.move = move};
    for (const Action action : actions) {
        input.held.set(action);
    }
    return input;
}

Input pressing(Action action, Vec2 move) {
    Input input = holding({action}, move);
    input.pressed = input.held;
    return input;
}

Index room_named(std::string_view id) {
    return place_of(level().rooms, id, [&](const content::RoomDef& room) { return room.id == id; });
}

Vec3 in(std::string_view room, float east, float south) {
    return level().rooms[room_named(room)].box.low + Vec3{east, 0, south};
}

Index opening_between(std::string_view one, std::string_view other) {
    const std::array rooms{room_named(one), room_named(other)};
    return place_of(level().openings, other, [&](const content::OpeningDef& opening) {
        return opening.walkable() && std::ranges::is_permutation(opening.rooms, rooms);
    });
}

Vec3 beside(const content::OpeningDef& opening, std::size_t side, float metres) {
    return opening.at + at_height(opening.normal * (side == 0 ? -metres : metres), 0);
}

float depth_in_solids(const World& world, const Body& body) {
    float deepest = 0;
    for (const Index index : world.solids->near(flat(body.at))) {
        const Box& box = world.building.solids[index].box;
        if (box.high.y > body.at.y + step_height && box.low.y < body.at.y + body.height - 0.01F) {
            deepest = std::max(deepest, body.radius - distance(flat(box.nearest(body.at)), flat(body.at)));
        }
    }
    return deepest;
}

Precinct::Precinct(const Staging& staging)
    : own_rules(rules_for(staging)),
      content(content_for(staging, own_rules)),
      world(content, staging.run),
      look(player.look),
      start_(static_cast<const State&>(world)) {}

Precinct::~Precinct() = default;

void Precinct::tick(Input input) {
    input.look = look;
    step(world, input);
    for (const Event& event : world.events) {
        log_.emplace_back(world.real_now(), event);
    }
}

void Precinct::run(double seconds, const Input& input) {
    run_until(seconds, [] { return false; }, input);
}

bool Precinct::run_until(double seconds, const std::function<bool()>& done, Input input) {
    for (Time left = from_seconds(seconds); left > 0; left -= one_tick) {
        tick(input);
        input.pressed = {};
        if (done()) {
            return true;
        }
    }
    return false;
}

void Precinct::restart() {
    static_cast<State&>(world) = start_;
    log_.clear();
}

void Precinct::stand(Vec3 at, float yaw) {
    body = {.at = at, .was = at, .radius = body.radius, .height = body.height, .room = world.building.room_at(at)};
    player.look = look = {yaw, 0};
    world.security.feed = no_index;  // As walking away from the monitors would.
}

void Precinct::look_at(Vec3 point) { look = Look::along(point - world.eye()); }

bool Precinct::approach(Vec3 thing) {
    for (int side = 0; side < 8; ++side) {
        const Vec3 wanted = thing + at_height(direction(45 * static_cast<float>(side)), 0);
        const float floor = content::storey * std::floor((thing.y + 0.1F) / content::storey);
        stand(world.mesh->nearest(at_height(flat(wanted), floor)).at);
        look_at(thing);
        tick();
        const std::optional<Offer> offered = offer(world, player.focus);
        if (offered && within(offered->at, thing, 0.01F)) {
            return true;
        }
    }
    return false;
}

bool Precinct::use(Vec3 thing) {
    if (!approach(thing)) {
        return false;
    }
    const Offer offered = offer(world, player.focus).value();
    run(exact_seconds(offered.hold + one_tick), pressing(Action::use));
    return offered.refusal == Offer::Refusal::none;
}

void Precinct::arm(Gun gun, int reserve) {
    player.inventory[item_of(gun)] = 1;
    player.inventory[ammo_of(gun)] = reserve;
    player.combat = {.gun = gun, .magazines = player.combat.magazines, .attack = player.combat.attack};
    player.combat.magazines.at(slot(gun)) = rules.gun(gun).magazine;
}

void Precinct::toughen() { player.health.points = player.health.most = 1'000'000; }

void Precinct::power_up() { world.missions.power_at = world.now(); }

void Precinct::open_wide(Index door) {
    const float swing = world.building.openings[door].swing[1];
    world.doors[door] = {swing, swing};
}

content::Breed& Precinct::breed(std::string_view sprite) { return content.bestiary.breeds[breed_named(sprite)]; }

Id Precinct::add(std::string_view sprite, Vec3 at) { return add_monster(world, breed_named(sprite), at).id; }

Id Precinct::add_hunter(std::string_view sprite, Vec3 at) {
    const Id id = add(sprite, at);
    provoke(world, actor(id), Id::player);
    return id;
}

Id Precinct::add_post(Vec3 at, std::string_view sprite) {
    content::Breed& def = breed(sprite);
    def.stats = {.health = 1'000'000, .push_taken = 0};
    def.moves.clear();
    rules.monsters.lunge_speed = 0;
    return add(sprite, at);
}

bool Precinct::hurt(Id id, float damage) {
    Actor& victim = actor(id);
    return hurt_actor(world, victim, {Id::player, Weapon::pistol, damage, victim.body.chest(), {1, 0, 0}});
}

Actor& Precinct::bring_shaman(Vec3 at) {
    Actor& shaman = world.actors.front();
    shaman.doing = Doing::going;
    place(world, shaman, at);
    return shaman;
}

Actor& Precinct::actor(Id id) {
    Actor* found = world.find(id);
    if (found == nullptr) {
        throw std::runtime_error("the actor is gone");
    }
    return *found;
}

const content::FixtureDef& Precinct::fixture(content::FixtureDef::Kind kind, std::string_view room) const {
    const content::Building& building = world.building;
    return building.fixtures[place_of(building.fixtures, room, [&](const content::FixtureDef& def) {
        return def.kind == kind && building.rooms[building.place_of(def).room].id == room;
    })];
}

int Precinct::damage_to(Id id) const {
    int damage = 0;
    for (const auto& [time, event] : log_) {
        if (const auto* wound = std::get_if<ActorHurt>(&event)) {
            damage += wound->who.id == id ? wound->amount : 0;
        } else if (const auto* own = std::get_if<PlayerHurt>(&event)) {
            damage += id == Id::player ? own->amount : 0;
        }
    }
    return damage;
}

}  // namespace gwimun::test
