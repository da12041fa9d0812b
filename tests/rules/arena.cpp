#include "rules/arena.hpp"

#include <stdexcept>

#include "field/spawns.hpp"

namespace gwimun::test {
namespace {

template <class Def>
Index place_of(const std::vector<Def>& defs, std::string Def::* name, std::string_view wanted) {
    for (Index i = 0; i < defs.size(); ++i) {
        if (defs[i].*name == wanted) {
            return i;
        }
    }
    throw std::runtime_error("the data has no " + std::string(wanted));
}

}  // namespace

const Content& shipped() {
    static const Content content = content::read_content(content::merge_data("data"));
    return content;
}

Content quiet_village() {
    Content content = shipped();
    content.field.waves = {{.families = {0}, .ranks = {1, 0, 0}}};
    content.field.surges.clear();
    content.arsenal.finds.jars.most = content.arsenal.finds.shrines.most = 0;
    content.field.player.critical_chance = 0;
    content.heroes.front().gift = content::Gift::none;
    const auto unlock = [](auto& item) { item.locked = false; };
    std::ranges::for_each(content.arsenal.weapons, unlock);
    std::ranges::for_each(content.arsenal.charms, unlock);
    content.field.growth.xp_to_next = {10'000'000};
    return content;
}

Content meadow(float side) {
    Content content = quiet_village();
    content.bestiary.named.spawn_times.clear();
    content.bestiary.boss.arrives = never;
    content.village().size = {side, side};
    content.village().start = content.village().size / 2;
    content.village().places.clear();
    content.village().strokes.clear();
    return content;
}

Arena::Arena(const RunConfig& config, Content rules)
    : content(std::move(rules)), world(content, config), start_(static_cast<const field::State&>(world)) {}

Arena::~Arena() = default;

void Arena::tick(const Input& input) {
    field::step(world, input);
    for (const field::Event& event : world.events) {
        log_.emplace_back(world.now(), event);
    }
}

void Arena::run(double seconds, const Input& input) {
    for (Time left = from_seconds(seconds); left > 0; left -= one_tick) {
        tick(input);
    }
}

void Arena::skip_to(double seconds) { world.clocks.world.now = world.clocks.player.now = from_seconds(seconds); }

void Arena::restart(Vec2 player_at) {
    static_cast<field::State&>(world) = start_;
    world.player.position = player_at;
    log_.clear();
}

Index Arena::breed(std::string_view sprite, Index tier) const {
    return place_of(content.bestiary.breeds, &content::Breed::sprite, sprite) + tier;
}

Id Arena::add(Index which, Vec2 offset) {
    const Index added = field::add_monster(world, which, world.player.position + offset);
    return world.horde.id[added];
}

Id Arena::add_post(Vec2 offset, std::string_view sprite) {
    content::Stats& stats = def(breed(sprite)).stats;
    stats.health = 10'000'000;
    stats.speed = stats.push_taken = 0;
    stats.damage = 0;
    return add(sprite, offset);
}

Id Arena::add_caster(Index which, std::string_view move, Vec2 offset) {
    content::Breed& caster = def(which);
    caster.stats.speed = 0;
    caster.stats.damage = 0;
    std::erase_if(caster.moves, [&](const content::MoveDef& other) { return other.id != move; });
    return add(which, offset);
}

void Arena::remove(Id id) {
    world.horde.health[row(id)] = 0;
    world.horde.remove_dead();
    std::erase_if(world.elites, [id](const field::Elite& elite) { return elite.id == id; });
}

content::WeaponDef& Arena::arm(std::string_view weapon, int level) {
    const Index index = place_of(content.arsenal.weapons, &content::WeaponDef::id, weapon);
    world.build.weapons = {{.weapon = index, .level = level}};
    return content.arsenal.weapons[index];
}

void Arena::toughen() { world.player.health = content.field.player.health = 1'000'000; }

const std::string& Arena::move_name(const field::Monster& who, Index move) const {
    return world.breed(who.breed).moves[move].id;
}

int Arena::hits_on(Id id) const {
    int hits = 0;
    for (const auto& hurt : all<field::MonsterHurt>()) {
        hits += hurt.who.id == id ? 1 : 0;
    }
    return hits;
}

int Arena::damage_taken() const {
    int damage = 0;
    for (const auto& hurt : all<field::PlayerHurt>()) {
        damage += hurt.amount;
    }
    return damage;
}

}  // namespace gwimun::test
