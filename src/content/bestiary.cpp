#include "content/bestiary.hpp"

#include "content/moves.hpp"
#include "content/reader.hpp"

namespace gwimun::content {
namespace {

constexpr int most_health = 100'000'000;
constexpr int most_damage = 100'000;
constexpr double longest_run = 36'000;

Stats read_stats(const Value& row) {
    return {.health = row["health"].whole(1, most_health),
            .damage = row["damage"].whole(0, most_damage),
            .speed = row["speed"].number(0, 1000),
            .radius = row["radius"].number(8, 200),
            .xp = row["xp"].whole(0, 1'000'000),
            .push_taken = row["push_taken"].number(0, 4)};
}

void needs_sprites(const Value& table, const std::string& sprite) {
    for (const char* clip : {"/move", "/windup", "/strike"}) {
        table.needs(Need::Kind::sprite, sprite + clip);
    }
}

void needs_name_and_sprites(const Value& table, const std::string& sprite) {
    table.needs(Need::Kind::text, "monsters." + sprite);
    needs_sprites(table, sprite);
}

Manner read_manner(const Value& table) {
    const auto flag = [&](std::string_view key) { return table.has(key) && table[key].flag(); };
    Manner manner{.weight = table["weight"].number(0.1, 100),
                  .flank_degrees = table.has("flank_degrees") ? table["flank_degrees"].number(0, 80) : 0,
                  .glides = flag("glides"),
                  .swims = flag("swims"),
                  .fades = flag("fades"),
                  .blocks_shots = flag("blocks_shots"),
                  .rush = {},
                  .slow = {}};
    if (table.has("rush")) {
        const Value rush = table["rush"];
        manner.rush = {rush["range"].number(0, 10'000), rush["windup"].seconds(0, 10),
                       rush["seconds"].seconds(0.05, 10), rush["cooldown"].seconds(0, 600),
                       rush["speed_factor"].number(0, 8)};
    }
    if (table.has("slow")) {
        manner.slow = {table["slow"]["speed_factor"].number(0.1, 1), table["slow"]["seconds"].seconds(0, 10)};
    }
    return manner;
}

FamilyDef read_family(const Value& table) {
    for (const Rank rank : {Rank::low, Rank::medium, Rank::high}) {
        needs_name_and_sprites(table, table.key() + "_" + name_of(rank));
    }
    table.needs(Need::Kind::sound, "voice_" + table.key());
    table.needs(Need::Kind::sound, "die_" + table.key());
    const Manner manner = read_manner(table);
    return {table.key(), table["colour"].colour(), manner};
}

void add_toad(Bestiary& bestiary, const Value& table) {
    needs_name_and_sprites(table, "toad");
    bestiary.toad = {.breed = static_cast<Index>(bestiary.breeds.size()),
                     .swells_within = table["swells_within"].number(0, 2000),
                     .swells = table["swells"].seconds(0.05, 10),
                     .blast_radius = table["blast_radius"].number(10, 1000),
                     .to_monsters = table["to_monsters"].whole(0, most_damage)};
    bestiary.breeds.push_back({.kind = "toad",
                               .sprite = "toad",
                               .voice = "toad",
                               .rank = Rank::special,
                               .stats = read_stats(table),
                               .colour = table["colour"].colour(),
                               .manner = read_manner(table),
                               .moves = {}});
}

Time read_cooldown(const Value& tier, const Value& pattern) {
    const Value cooldowns = tier["cooldowns"];
    if (cooldowns.has(pattern.key())) {
        return cooldowns[pattern.key()].seconds(0.1, 600);
    }
    if (cooldowns.is_table()) {
        pattern.reject("needs a cooldown in named." + tier.key() + ".cooldowns");
    }
    return 0;
}

void add_conjured(Bestiary& bestiary, const Value& table) {
    const std::string sprite = table["looks_like"].text();
    needs_name_and_sprites(table["looks_like"], sprite);
    const std::vector<std::string> families = ids_of(bestiary.families);
    const Index family = table["family"].one_of(families);
    bestiary.breeds.push_back({.kind = table.key(),
                               .sprite = sprite,
                               .voice = families.empty() ? "" : families[family],
                               .rank = Rank::special,
                               .stats = read_stats(table),
                               .colour = table["colour"].colour(),
                               .manner = read_manner(table),
                               .conjured = true});
}

std::vector<std::string> keys_of(const std::vector<Value>& tables) {
    return each(tables, [](const Value& table) { return table.key(); });
}

std::vector<MoveDef> read_signatures(const Value& named, const std::vector<std::string>& conjured) {
    return each(named["signatures"].entries(0, 64), [&](const Value& table) {
        MoveDef move = read_move(table, conjured);
        move.signature = true;
        move.cooldown = table["cooldown"].seconds(0.1, 600);
        move.damage_factor = table.has("damage") ? table["damage"].number(0, 100) : 0;
        return move;
    });
}

/// Whose sprites and model a named has. One that a mod adds must borrow them, unless it brings a body of its own.
std::string read_looks(const Value& member, const std::vector<Value>& roster, const Value& root) {
    const bool bodiless = member.layer() > 0 &&
                          std::ranges::count(root["station"]["bodies"].entries(1, 200), member.key(), &Value::key) == 0;
    if (!member.has("looks_like") && !bodiless) {
        return member.key();
    }
    std::vector<std::string> lenders;
    for (const Value& other : roster) {
        if (other.layer() == 0) {
            lenders.push_back(other.key());
        }
    }
    const Index lender = member["looks_like"].one_of(lenders);
    return lenders.empty() ? member.key() : lenders[lender];
}

/// The profile, the event log and --practice know a creature by its id alone.
void refuse_taken_id(const Value& member, const Bestiary& bestiary, const std::vector<std::string>& conjured) {
    const std::string& id = member.key();
    const auto has_it = [&](const Breed& other) {
        return other.rank < Rank::named && (other.kind == id || other.sprite == id);
    };
    if (std::ranges::any_of(bestiary.breeds, has_it) || std::ranges::count(conjured, id) > 0 || id == "toad" ||
        id == "white_tiger") {
        member.reject("has the id of another creature");
    } else if (id.empty() || id.find_first_of(",.") != std::string::npos) {
        member.reject("needs an id with no comma or dot in it");
    }
}

void add_named(Bestiary& bestiary, const Value& root, const std::vector<std::string>& conjured) {
    const Value named = root["named"];
    const std::vector<MoveDef> signatures = read_signatures(named, conjured);
    const std::vector<Value> pattern_tables = named["patterns"].entries(1, 16);
    const std::vector<MoveDef> patterns =
        each(pattern_tables, [&](const Value& table) { return read_move(table, conjured); });
    const std::vector<Value> roster = named["roster"].entries(1, 64);
    const std::vector<std::string> families = ids_of(bestiary.families);
    for (const Value& member : roster) {
        refuse_taken_id(member, bestiary, conjured);
        const std::string looks = read_looks(member, roster, root);
        member.needs(Need::Kind::text, "monsters." + member.key());
        needs_sprites(member, looks);
        const Colour tint = member.has("tint") ? member["tint"].colour() : Colour{};
        const Index family = member["family"].one_of(families);
        std::vector<MoveDef> moves = patterns;
        for (const Value& name : member.has("signature") ? member["signature"].items(0, 8) : std::vector<Value>{}) {
            if (const Index index = name.one_of(ids_of(signatures)); index < signatures.size()) {
                moves.push_back(signatures[index]);
            }
        }
        for (const char* tier : {"low", "medium", "high"}) {
            const Value row = named[tier];
            Breed breed;
            breed.kind = member.key();
            breed.sprite = looks;
            breed.tint = tint;
            breed.voice = families.empty() ? "" : families[family];
            breed.rank = Rank::named;
            breed.stats = read_stats(row);
            breed.colour = member["colour"].colour();
            breed.keep_distance = member["keep_distance"].number(0, 2000);
            breed.manner.weight = named["weight"].number(0.1, 1000);
            breed.traits = read_traits(member);
            breed.moves = moves;
            const int damage = row["projectile_damage"].whole(0, most_damage);
            for (MoveDef& move : breed.moves) {
                move.damage = static_cast<int>(std::lround(static_cast<float>(damage) * move.damage_factor));
            }
            for (std::size_t i = 0; i < patterns.size(); ++i) {
                breed.moves[i].cooldown = read_cooldown(row, pattern_tables[i]);
            }
            bestiary.breeds.push_back(std::move(breed));
        }
    }
    const auto read_time = [](const Value& time) { return time.seconds(0, longest_run); };
    bestiary.named = {.spawn_times = each(named["spawn_times"].items(0, 64), read_time),
                      .per_wave = named["per_wave"].whole(0, 32),
                      .spawn_distance = named["spawn_distance"].number(100, 1000),
                      .return_after = named["return_after"].seconds(1, 600),
                      .roster_size = static_cast<Index>(roster.size()),
                      .rage_below = named["rage_below"].number(0, 1),
                      .rage_cooldowns = named["rage_cooldowns"].number(0.1, 1),
                      .close_within = named["near_within"].number(0, 10'000),
                      .distant_from = named["far_from"].number(0, 10'000),
                      .breaks_after = named["breaks_after"].seconds(0, 0.28),
                      .hold_immunity = named["hold_immunity"].seconds(0.5, 60),
                      .charm_pull = named["charm_pull"].number(0, 1)};
    std::ranges::sort(bestiary.named.spawn_times);
}

std::vector<PhaseDef> read_phases(const Value& list) {
    std::vector<PhaseDef> phases;
    for (const Value& table : list.items(1, 8)) {
        const PhaseDef phase{table["below"].number(0, 1), table["ring_radius"].number(0, 5000),
                             table["light"].colour()};
        if (phases.empty() ? phase.below != 1 : phase.below >= phases.back().below) {
            table["below"].reject("must be 1 in the first phase, and lower in each later one");
        }
        phases.push_back(phase);
    }
    return phases;
}

void add_boss(Bestiary& bestiary, const Value& boss, const std::vector<std::string>& conjured) {
    bestiary.boss = {.arrives = boss["spawn_time"].seconds(0, longest_run),
                     .spawn_distance = boss["spawn_distance"].number(100, 1000),
                     .phases = read_phases(boss["phases"]),
                     .ring_start = boss["ring_start"].number(100, 10'000),
                     .ring_speed = boss["ring_speed"].number(1, 1000),
                     .burn_damage = boss["burn_damage"].whole(0, most_damage),
                     .winded_damage = boss["winded_damage"].number(0, 100),
                     .gloats = boss["gloats"].seconds(0, 30),
                     .phase_roar = boss["phase_roar"].seconds(0.1, 30)};
    Breed breed;
    breed.kind = breed.sprite = "white_tiger";
    breed.rank = Rank::boss;
    breed.stats = read_stats(boss);
    breed.colour = boss["colour"].colour();
    breed.keep_distance = boss["keep_distance"].number(0, 2000);
    breed.manner.weight = boss["weight"].number(0.1, 1000);
    breed.manner.glides = true;  // It is wider than the gaps between houses.
    for (const Value& table : boss["moves"].entries(1, 16)) {
        MoveDef move = read_move(table, conjured);
        move.cooldown = table["cooldown"].seconds(0.1, 600);
        move.from_phase = table["phase"].whole(1, 8) - 1;
        move.damage = move.kind == MoveKind::roar ? 0 : table["damage"].whole(0, most_damage);
        breed.moves.push_back(std::move(move));
    }
    bestiary.breeds.push_back(std::move(breed));
}

}  // namespace

const char* name_of(Rank rank) {
    constexpr std::array names{"low", "medium", "high", "named", "boss", "special"};
    return names.at(static_cast<std::size_t>(rank));
}

Bestiary read_bestiary(const Value& root) {
    Bestiary bestiary;
    bestiary.families = each(root["families"].entries(1, 32), read_family);
    for (const FamilyDef& family : bestiary.families) {
        for (const Rank rank : {Rank::low, Rank::medium, Rank::high}) {
            bestiary.breeds.push_back({.kind = family.id,
                                       .sprite = family.id + "_" + name_of(rank),
                                       .voice = family.id,
                                       .rank = rank,
                                       .stats = read_stats(root["ranks"][name_of(rank)]),
                                       .colour = family.colour,
                                       .manner = family.manner,
                                       .moves = {}});
        }
    }
    const std::vector<Value> conjured = root["named"]["conjured"].entries(0, 32);
    add_named(bestiary, root, keys_of(conjured));
    add_toad(bestiary, root["toad"]);
    const auto first_conjured = static_cast<Index>(bestiary.breeds.size());
    for (const Value& table : conjured) {
        add_conjured(bestiary, table);
    }
    add_boss(bestiary, root["boss"], keys_of(conjured));
    for (Breed& breed : bestiary.breeds) {
        for (MoveDef& move : breed.moves) {
            move.calls += move.calls == no_index ? 0 : first_conjured;
        }
    }
    return bestiary;
}

}  // namespace gwimun::content
