#include "tools/event_log.hpp"

#include <cerrno>
#include <cstring>

#include "core/error.hpp"
#include "field/growth.hpp"
#include "tools/log_line.hpp"

namespace gwimun::tools {
namespace {

using namespace field;

struct Describe {
    const World& world;

    const std::string& move_name(const Monster& who, Index move) const { return world.breed(who.breed).moves[move].id; }
    const std::string& weapon_name(Index weapon) const { return world.content.arsenal.weapons[weapon].id; }

    Json move_fields(const char* type, const Monster& who, const std::string& pattern) const {
        return {{"type", type}, {"id", who.id}, {"pattern", pattern}, {"seen", world.view().contains(who.at)}};
    }

    Json operator()(const Spawned& event) const {
        const content::Breed& breed = world.breed(event.who.breed);
        return {{"type", "spawn"},
                {"id", event.who.id},
                {"kind", breed.kind},
                {"rank", content::name_of(breed.rank)},
                {"hp", world.full_health(breed)},
                {"x", tidy(event.who.at.x)},
                {"y", tidy(event.who.at.y)}};
    }
    Json operator()(const WoundUp& event) const {
        return move_fields("tell", event.who, move_name(event.who, event.move));
    }
    Json operator()(const Attacked& event) const {
        return move_fields("attack", event.who, move_name(event.who, event.move));
    }
    Json operator()(const ShotFired& event) const { return shot_fields(world, event); }
    Json operator()(const WeaponFired& event) const {
        return {{"type", "fire"}, {"weapon", weapon_name(event.weapon)}};
    }
    Json operator()(const MonsterHurt& event) const {
        return {{"type", "hurt"},
                {"source", event.source},
                {"target", event.who.id},
                {"amount", event.amount},
                {"weapon", event.weapon == no_index ? "toad" : weapon_name(event.weapon)}};
    }
    Json operator()(const ToadBurst& event) const { return move_fields("attack", event.who, "blast"); }
    Json operator()(const PlayerHurt& event) const { return hurt_fields(event.by.id, Id::player, event.amount); }
    Json operator()(const MonsterDied& event) const { return death_fields(world, event.who); }
    Json operator()(const PlayerDied& /*event*/) const { return {{"type", "death"}, {"id", Id::player}, {"xp", 0}}; }
    Json operator()(const LevelledUp& event) const { return {{"type", "level_up"}, {"level", event.level}}; }
    Json operator()(const CardPicked& event) const {
        const Card& card = event.card;
        return {{"type", "pick"}, {"item", item_name(world, card)}, {"level", card.level}};
    }
    Json operator()(const OfferRefused& event) const {
        if (event.verdict == Verdict::banish) {
            return {{"type", "banish"}, {"item", item_name(world, event.card)}};
        }
        return {{"type", event.verdict == Verdict::skip ? "skip" : "reroll"}};
    }
    Json operator()(const ChestOpened& event) const {
        const Card& prize = event.prize;
        return {{"type", "chest"},
                {"item", item_name(world, prize)},
                {"level", prize.level},
                {"evolved", is_evolution(world, prize)}};
    }
    Json operator()(const JarBroken& event) const {
        constexpr std::array spoils{"gem", "potion", "gathering", "reroll"};
        return {{"type", "jar"}, {"held", spoils.at(static_cast<std::size_t>(event.spoil))}};
    }
    Json operator()(const Blessed& event) const {
        return {{"type", "shrine"}, {"item", world.content.arsenal.charms[event.charm].id}};
    }
    Json operator()(const GiftWoke& /*event*/) const { return {{"type", "gift"}}; }
    Json operator()(const WardBroke& /*event*/) const { return {{"type", "warded"}}; }
    Json operator()(const Dashed& event) const {
        return {{"type", "dash"}, {"x", tidy(event.from.x)}, {"y", tidy(event.from.y)}};
    }
    Json operator()(const Healed& event) const { return {{"type", "heal"}, {"amount", event.amount}}; }
    Json operator()(const PhaseBegan& event) const {
        return {{"type", "phase"}, {"id", event.who.id}, {"phase", event.phase + 1}};
    }
    Json operator()(const combat::Sign& sign) const { return fields_of(world, sign); }
    Json operator()(const auto& /*event*/) const { return nullptr; }
};

}  // namespace

EventLog::EventLog(const std::filesystem::path& path) : path_(path), file_(path, std::ios::binary) {
    if (!file_) {
        throw BadInput("--events " + path.string() + ": cannot be written: " + std::strerror(errno));
    }
}

void EventLog::record(const World& world) { write_lines<Describe>(file_, world); }

void EventLog::flush() {
    if (!file_.flush()) {
        throw std::runtime_error(path_.string() + ": cannot be written: " + std::strerror(errno));
    }
}

}  // namespace gwimun::tools
