#include "balance/measure.hpp"

#include <utility>

#include <cmath>
#include <numeric>
#include <set>

#include "bots/station_eyes.hpp"
#include "bots/station_packing.hpp"
#include "content/balance_rules.hpp"
#include "station/world.hpp"
#include "tools/simulate.hpp"

namespace gwimun::balance {
namespace {

using content::Rank;

/// Damage in hand: about what one of the first named takes.
constexpr int short_of_rounds = 2000;

double hundredths(double value) { return std::round(value * 100) / 100; }
double seconds_of(Time time) { return hundredths(exact_seconds(time)); }
double one_if(bool holds) { return holds ? 1 : 0; }

/// Follows the named and the boss, in either mode.
class Fights {
public:
    explicit Fights(const content::Bestiary& bestiary) : bestiary_(bestiary) {}

    void came(Id id, Index breed, int health) { foes_[id] = {.breed = breed, .health = health}; }
    /// A named's fight runs from the first blow that it takes, and the boss's for as long as it has a form.
    void begin(Id id, Rank rank, Time now) {
        if (Foe* foe = find(id); foe != nullptr && foe->since == never && breed_of(*foe).rank == rank) {
            foe->since = now;
        }
    }
    void pause(Id id, Time now) {
        if (Foe* foe = find(id); foe != nullptr && foe->since != never) {
            foe->fought += now - std::exchange(foe->since, never);
        }
    }
    void fell(Id id, Time now) {
        pause(id, now);
        if (Foe* foe = find(id)) {
            foe->slain = true;
        }
    }
    void told(Id id, Index move, bool seen) {
        if (Foe* foe = find(id)) {
            foe->tell_was_seen[move] = seen;
        }
    }
    /// An ambush ends behind you, so a move also counts as shown if its tell was on screen.
    void released(Id id, Index move, bool seen) {
        if (Foe* foe = find(id); foe != nullptr && move != no_index && (seen || foe->tell_was_seen[move])) {
            foe->shown.insert(move);
        }
    }

    void finish(Run& run) const {
        for (const auto& [id, foe] : foes_) {
            const content::Breed& breed = breed_of(foe);
            const auto tier = static_cast<int>((foe.breed - bestiary_.named_breed(0, 0)) % content::named_tiers);
            const double seconds = foe.slain ? seconds_of(foe.fought) : 0;
            run.fights.push_back({breed.kind, breed.rank == Rank::boss ? 0 : tier + 1, seconds, foe.slain});
        }
        finish_named(run);
        const auto boss = std::ranges::find_if(foes_, [&](const auto& foe) { return !is_named(foe.second); });
        if (boss != foes_.end() && boss->second.slain) {
            const Time fought = std::max(boss->second.fought, one_tick);
            run.figures["boss_fight"] = seconds_of(fought);
            run.figures["boss_damage"] = std::round(boss->second.health / exact_seconds(fought));
        }
    }

private:
    struct Foe {
        Index breed = 0;
        int health = 0;
        Time since = never;
        Time fought = 0;
        bool slain = false;
        std::map<Index, bool> tell_was_seen;
        std::set<Index> shown;
    };

    Foe* find(Id id) {
        const auto found = foes_.find(id);
        return found == foes_.end() ? nullptr : &found->second;
    }
    const content::Breed& breed_of(const Foe& foe) const { return bestiary_.breeds[foe.breed]; }
    bool is_named(const Foe& foe) const { return breed_of(foe).rank == Rank::named; }

    void finish_named(Run& run) const {
        int met = 0;
        int slain = 0;
        int first_slain = 0;
        int signatures = 0;
        int patterns = 0;
        Time fought = 0;
        Time first_fought = 0;
        for (const auto& [id, foe] : foes_) {
            const bool first = is_named(foe) && met++ < bestiary_.named.per_wave;
            if (!is_named(foe) || !foe.slain) {
                continue;
            }
            const std::vector<content::MoveDef>& moves = breed_of(foe).moves;
            const auto own = std::ranges::count_if(foe.shown, [&](Index move) { return moves[move].signature; });
            ++slain;
            fought += foe.fought;
            first_slain += first ? 1 : 0;
            first_fought += first ? foe.fought : 0;
            signatures += own > 0 ? 1 : 0;
            patterns += own > 0 && std::ssize(foe.shown) - own >= 2 ? 1 : 0;
        }
        run.figures["named_slain"] = slain;
        run.figures["slew_first_wave"] = one_if(first_slain > 0 && first_slain == bestiary_.named.per_wave);
        if (slain > 0) {
            run.figures["named_fight"] = seconds_of(fought / slain);
            run.figures["showed_signature"] = static_cast<double>(signatures) / slain;
            run.figures["showed_patterns"] = static_cast<double>(patterns) / slain;
        }
        if (first_slain > 0) {
            run.figures["first_wave_fight"] = seconds_of(first_fought / first_slain);
        }
    }

    const content::Bestiary& bestiary_;
    std::map<Id, Foe> foes_;
};

/// What is watched alike in both modes.
template <class World>
struct Watch {
    Watch(const World& watched, std::initializer_list<const char*> counted) : world(watched) {
        for (const char* figure : counted) {
            run.figures[figure] = 0;
        }
    }

    bool sample_is_due() const { return world.now() >= samples * content::curve_step_seconds * one_second; }
    void sample(float health_share, std::int64_t dealt, std::int64_t monsters) {
        ++samples;
        add("health", std::lround(std::max(health_share, 0.0F) * 100));
        add("damage", (dealt - std::exchange(dealt_before, dealt)) / content::curve_step_seconds);
        add("monsters", monsters);
    }
    void add(const std::string& curve, std::int64_t value) {
        run.curves[curve].push_back(static_cast<int>(std::min<std::int64_t>(value, std::numeric_limits<int>::max())));
    }

    void finish(bool cleared, bool winnable, Time limit) {
        run.summary = tools::summary(world);
        run.cut = !world.over() && world.now() < limit;
        run.figures["seconds"] = seconds_of(world.now());
        run.figures["stalled"] = one_if(!world.over() && !run.cut);
        run.figures["kills"] = world.tally.kills;
        if (winnable) {
            run.figures["cleared"] = one_if(cleared);
        }
        if (cleared) {
            run.figures["win_seconds"] = seconds_of(world.now());
        }
        fights.finish(run);
    }

    const World& world;
    Run run;
    Fights fights{world.content.bestiary};
    std::map<Index, int> uses;
    Time samples = 0;
    std::int64_t dealt_before = 0;
};

struct FieldWatch : Watch<field::World> {
    explicit FieldWatch(const field::World& watched)
        : Watch(watched, {"damage_taken", "chests", "jars", "shrines", "rerolls", "skips", "banishes"}) {}

    bool seen(const field::Monster& who) const { return world.view().contains(who.at); }

    void operator()(const field::Spawned& event) {
        if (const content::Breed& breed = world.breed(event.who.breed); breed.elite()) {
            const std::optional<Index> row = world.horde.find(event.who.id);
            fights.came(event.who.id, event.who.breed, row ? world.horde.health[*row] : breed.stats.health);
            fights.begin(event.who.id, Rank::boss, world.now());
        }
    }
    void operator()(const field::WoundUp& event) { fights.told(event.who.id, event.move, seen(event.who)); }
    void operator()(const field::Attacked& event) { fights.released(event.who.id, event.move, seen(event.who)); }
    void operator()(const field::MonsterHurt& event) { fights.begin(event.who.id, Rank::named, world.now()); }
    void operator()(const field::MonsterDied& event) { fights.fell(event.who.id, world.now()); }
    void operator()(const field::WeaponFired& event) { ++uses[event.weapon]; }
    void operator()(const field::PlayerHurt& event) { run.figures["damage_taken"] += event.amount; }
    void operator()(const field::LevelledUp& /*event*/) {
        if (!world.config.parade) {
            run.figures.emplace("first_level_up", seconds_of(world.now()));
        }
    }
    void operator()(const field::ChestOpened& /*event*/) { ++run.figures["chests"]; }
    void operator()(const field::JarBroken& /*event*/) { ++run.figures["jars"]; }
    void operator()(const field::Blessed& /*event*/) { ++run.figures["shrines"]; }
    void operator()(const field::OfferRefused& event) {
        const char* other = event.verdict == field::Verdict::skip ? "skips" : "rerolls";
        ++run.figures[event.verdict == field::Verdict::banish ? "banishes" : other];
    }
    void operator()(const auto& /*event*/) {}

    void take_sample() {
        std::int64_t dealt = 0;
        for (const field::WeaponSlot& slot : world.build.weapons) {
            dealt += slot.damage_dealt;
        }
        sample(world.player.health / world.max_health(), dealt, world.horde.size());
        add("level", world.build.level);
        add("weapons", std::ssize(world.build.weapons));
    }

    void take_ending() {
        const bool cleared = world.tally.outcome == field::Outcome::cleared;
        finish(cleared, !world.config.parade, tools::default_time_limit);
        const content::Arsenal& arsenal = world.content.arsenal;
        for (const field::WeaponSlot& slot : world.build.weapons) {
            run.weapons.push_back({arsenal.weapons[slot.weapon].id, static_cast<double>(slot.damage_dealt),
                                   uses[slot.weapon], arsenal.is_evolved(slot.weapon, slot.level),
                                   run.weapons.empty()});
        }
        if (cleared) {
            run.figures["evolved"] = static_cast<double>(std::ranges::count_if(run.weapons, &WeaponUse::evolved));
        }
        if (world.config.parade) {
            run.figures["largest_host"] = world.parade.largest_host;
        }
        if (world.tally.outcome == field::Outcome::died) {
            const Vec2 at = world.player.position;
            run.death = {world.breed(world.tally.last_hurt_by).name(), hundredths(at.x), hundredths(at.y)};
        }
    }
};

struct StationWatch : Watch<station::World> {
    explicit StationWatch(const station::World& watched)
        : Watch(watched, {"damage_taken", "heals", "attachments", "ran_short", "emptied_a_gun"}) {
        if (world.config.endless) {
            run.figures["crates"] = 0;
        }
    }

    bool seen(const station::Who& who) const {
        const station::Actor* actor = world.find(who.id);
        return actor != nullptr && world.is_elite(*actor) && bots::is_on_screen(world, *actor);
    }

    void operator()(const station::Spawned& event) {
        if (const station::Actor* actor = world.find(event.who.id); actor != nullptr && world.is_elite(*actor)) {
            fights.came(actor->id, actor->breed, actor->health.most);
        }
    }
    void operator()(const station::TigerChanged& event) {
        if (event.to_mist) {
            fights.pause(event.who.id, world.now());
        } else {
            fights.begin(event.who.id, Rank::boss, world.now());
        }
    }
    void operator()(const station::WoundUp& event) { fights.told(event.who.id, event.move, seen(event.who)); }
    void operator()(const station::Attacked& event) { fights.released(event.who.id, event.move, seen(event.who)); }
    void operator()(const station::ActorHurt& event) { fights.begin(event.who.id, Rank::named, world.now()); }
    void operator()(const station::ActorDied& event) { fights.fell(event.who.id, world.now()); }
    void operator()(const station::GunFired& event) {
        ++uses[static_cast<Index>(event.gun)];
        if (bots::rounds(world, event.gun) == 0) {
            run.figures["emptied_a_gun"] = 1;
        }
        if (world.player.inventory.owns(content::Gun::shotgun) && bots::firepower(world) < short_of_rounds) {
            run.figures["ran_short"] = 1;
        }
    }
    void operator()(const station::PlayerHurt& event) { run.figures["damage_taken"] += event.amount; }
    void operator()(const station::Healed& /*event*/) { ++run.figures["heals"]; }
    void operator()(const station::Ordered& event) {
        run.figures["attachments"] += one_if(event.order.verb == station::Order::Verb::fit);
    }
    void operator()(const station::CrateActed& event) {
        run.figures["crates"] += one_if(event.what == station::CrateActed::What::opened);
    }
    void operator()(const station::ObjectiveDone& event) {
        run.objectives.emplace(station::objective_names.at(static_cast<std::size_t>(event.objective)),
                               seconds_of(world.now()));
    }
    void operator()(const auto& /*event*/) {}

    void take_sample() {
        const auto& dealt = world.tally.damage;
        sample(world.player.health.share(), std::reduce(dealt.begin(), dealt.end()),
               std::ranges::count_if(world.actors, &station::Actor::hostile));
        add("firepower", bots::firepower(world));
        for (const content::Gun gun : content::all_guns) {
            add(name_of(ammo_of(gun)), bots::rounds(world, gun));
        }
    }

    void take_ending() {
        const station::Tally& tally = world.tally;
        const bool cleared = tally.outcome == station::Outcome::cleared;
        finish(cleared, !world.config.endless, tools::time_limit(world.config.endless));
        run.figures["searches"] = tally.searched;
        run.figures["crafts"] = tally.crafted;
        run.figures["warps"] = tally.warps;
        if (cleared) {
            run.figures["used_every_gun"] = one_if(uses.size() == content::gun_count && tally.warps > 0);
            run.figures["used_the_bag"] = one_if(tally.searched > 0 && tally.crafted > 0 && run.figures["heals"] > 0 &&
                                                 run.figures["attachments"] > 0);
        }
        if (world.config.endless) {
            run.figures["round"] = world.endless.round + 1;
            run.figures["score"] = static_cast<double>(world.endless.score);
        }
        for (Index weapon = 0; weapon < tally.damage.size(); ++weapon) {
            if (tally.damage.at(weapon) > 0 || uses[weapon] > 0) {
                run.weapons.push_back(
                    {station::weapon_names.at(weapon), static_cast<double>(tally.damage.at(weapon)), uses[weapon]});
            }
        }
        if (tally.outcome == station::Outcome::died) {
            const Vec3 at = world.player.body.at;
            const std::string own = station::weapon_names.at(static_cast<std::size_t>(tally.killed_with));
            run.death = {tally.killed_by == no_index ? own : world.breed(tally.killed_by).name(), hundredths(at.x),
                         hundredths(at.z), hundredths(at.y)};
        }
    }
};

template <class ModeWatch, class World>
Run watch_run(World& world, const content::BotDef& bot, Time until) {
    ModeWatch watch(world);
    watch.take_sample();
    tools::simulate(world, bot, until, [&watch](const World& stepped) {
        for (const auto& event : stepped.events) {
            std::visit(watch, event);
        }
        if (watch.sample_is_due()) {
            watch.take_sample();
        }
    });
    watch.take_ending();
    return std::move(watch.run);
}

}  // namespace

Run measure(field::World& world, const content::BotDef& bot, Time until) {
    world.processor.threads = 1;  // The other cores have runs of their own.
    return watch_run<FieldWatch>(world, bot, until);
}

Run measure(station::World& world, const content::BotDef& bot, Time until) {
    return watch_run<StationWatch>(world, bot, until);
}

}  // namespace gwimun::balance
