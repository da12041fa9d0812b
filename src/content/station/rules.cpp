#include "content/station/rules.hpp"

#include "content/station/bag_rules.hpp"
#include "content/station/endless_rules.hpp"
#include "content/station/reading.hpp"
#include "content/station/scavenging_rules.hpp"
#include "content/station/security_rules.hpp"
#include "content/station/toad_rules.hpp"

namespace gwimun::content {
namespace {

constexpr int most_points = 1'000'000;

Look read_kick(const Value& pair) {
    const Vec2 kick = pair.pair(-30, 30);
    return {kick.x, kick.y};
}

GunDef read_gun(const Value& table) {
    GunDef gun{.damage = table["damage"].whole(1, most_points),
               .pellets = table["pellets"].whole(1, 32),
               .head_factor = table["head_factor"].number(0, 100),
               .pierces = table["pierces"].whole(1, 32),
               .interval = from_seconds(60 / static_cast<double>(table["rounds_a_minute"].number(1, 3600))),
               .automatic = table["automatic"].flag(),
               .magazine = table["magazine"].whole(1, 999),
               .most_reserve = table["most_reserve"].whole(1, 9999),
               .by_the_shell = table["by_the_shell"].flag(),
               .reload = table["reload"].seconds(0.1, 30),
               .reload_empty = table["reload_empty"].seconds(0.1, 30),
               .draw = table["draw"].seconds(0.05, 10),
               .aim_time = table["aim_time"].seconds(0.05, 10),
               .zoom = table["zoom"].number(1, 20),
               .falloff_from = table["falloff"]["from"].number(0, 500),
               .falloff_to = table["falloff"]["to"].number(0, 500),
               .falloff_share = table["falloff"]["share"].number(0, 1),
               .range = table["range"].number(1, 500),
               .hip_spread = table["hip_spread"].number(0, 45),
               .aimed_spread = table["aimed_spread"].number(0, 45),
               .bloom = table["bloom"].number(0, 20),
               .most_bloom = table["most_bloom"].number(0, 20),
               .recoil = each(table["recoil"].items(1, 64), read_kick),
               .noise = table["noise"].number(0, 500)};
    if (gun.falloff_to <= gun.falloff_from) {
        table["falloff"].reject("`to` must be beyond `from`");
    }
    return gun;
}

HandlingRules read_handling(const Value& table) {
    return {table["limb_factor"].number(0, 10),           table["moving_spread"].number(0, 20),
            table["crouched_spread_factor"].number(0, 1), table["bloom_recovery"].number(0.1, 1000),
            table["recoil_recovery"].number(0.1, 60),     table["recovery_delay"].seconds(0, 5),
            table["sprint_to_fire"].seconds(0, 5),        table["shell_start"].seconds(0.05, 5),
            table["shell_end"].seconds(0.05, 5),          table["shove_damage"].whole(1, most_points),
            table["shove_reach"].number(0, 10),           table["shove_speed"].number(0, 12),
            table["shove_seconds"].seconds(0.1, 10)};
}

GrenadeRules read_grenade(const Value& table) {
    const GrenadeRules rules{
        table["speed"].number(1, 200),   table["gravity"].number(0, 100),  table["arms_after"].number(0, 100),
        table["bounce"].number(0, 0.9),  table["fuse"].seconds(0.1, 30),   table["full_radius"].number(0, 50),
        table["radius"].number(0.1, 50), table["self_share"].number(0, 1), table["noise"].number(0, 500)};
    if (rules.radius <= rules.full_radius) {
        table["radius"].reject_with(table["full_radius"], "radius must be beyond full_radius");
    }
    return rules;
}

OfficerRules read_officer(const Value& table) {
    constexpr double fastest = 12;  // Any faster, and a body could cross a wall between two ticks.
    return {table["health"].whole(1, most_points),
            table["regenerates_to"].whole(0, most_points),
            table["regeneration_interval"].seconds(0.02, 600),
            table["grace"].seconds(0, 10),
            table["attack"].whole(0, 10'000),
            table["defence"].whole(0, 10'000),
            table["first_aid"].whole(1, most_points),
            read_stacks(table["starts_with"]),
            table["radius"].number(0.28, 0.4),
            table["height"].number(1.4, 2.1),
            table["crouched_height"].number(0.6, 1.4),
            table["brow"].number(0.1, 0.3),
            table["reach"].number(1.8, 10),
            table["walk"].number(0.1, fastest),
            table["backwards"].number(0.1, fastest),
            table["sprint"].number(0.1, fastest),
            table["crouch"].number(0.1, fastest),
            table["aiming_factor"].number(0.1, 1),
            table["wading_factor"].number(0.1, 1),
            table["acceleration"].number(1, 1000),
            table["air_acceleration"].number(0, 1000),
            table["stamina"].seconds(0.1, 3600),
            table["stamina_recovery"].number(0.01, 100),
            table["jump_height"].number(0, 1.5),
            table["gravity"].number(1, 100),
            table.has("coyote") ? table["coyote"].seconds(0, 1) : 0,
            table["buffer"].seconds(0, 1),
            table["step_length"].number(0.2, 10)};
}

WarpRules read_warp(const Value& table) {
    return {table["seconds"].seconds(0.1, 600), table["eases"].seconds(0.02, 10), table["cooldown"].seconds(0, 3600),
            table["world"].number(0.05, 1), table["player"].number(0.05, 1)};
}

SenseRules read_senses(const Value& table) {
    const auto metres = [&](std::string_view key) { return table[key].number(0, 500); };
    return {metres("crouch_noise"),
            metres("walk_noise"),
            metres("sprint_noise"),
            metres("door_noise"),
            metres("door_cost"),
            metres("sight_lit"),
            metres("sight_dark"),
            metres("sight_flashlight"),
            table["crouched_factor"].number(0, 1),
            table["cone_degrees"].number(0, 360),
            table["notices_in"].seconds(0.02, 60),
            table["loses_after"].seconds(0.2, 600),
            table["searches_for"].seconds(0, 600)};
}

MonsterRules read_monsters(const Value& table) {
    MonsterRules rules{.ranks = {},
                       .strike = table["strike"].seconds(0.1, 5),
                       .recovery = table["recovery"].seconds(0, 30),
                       .flinch = table["flinch"].seconds(0.05, 5),
                       .corpse = table["corpse"].seconds(1, 60),
                       .lunge_speed = table["lunge_speed"].number(0, 12),
                       .prowl_factor = table["prowl_factor"].number(0.1, 1),
                       .blows_to_break_in = table["blows_to_break_in"].whole(1, 100)};
    for (std::size_t index = 0; index < rules.ranks.size(); ++index) {
        const auto rank = static_cast<Rank>(index);
        const Value row = table[name_of(rank)];
        // All but the Tiger walk the one navigation mesh, which keeps 0.4 m from walls.
        rules.ranks.at(index) = {
            row["defence"].whole(0, 10'000), row["windup"].seconds(0.1, 10), row["staggered_by"].whole(1, most_points),
            row["radius"].number(0.28, rank == Rank::boss ? 1.5 : 0.4), row["reach"].number(1, 10)};
    }
    return rules;
}

DirectorRules read_director(const Value& table) {
    DirectorRules rules{.quiet_start = table["quiet_start"].seconds(0, 86'400),
                        .ramp = table["ramp"].seconds(1, 86'400),
                        .most_alive = table["most_alive"].pair(0, 100),
                        .attackers = table["attackers"].pair(1, 100),
                        .gap_seconds = table["gap"].pair(0.1, 3600),
                        .rest_seconds = table["rest"].pair(0, 3600),
                        .wave = table["wave"].pair(1, 1000),
                        .hold = table["hold"].seconds(0, 600),
                        .longest_fade = table["longest_fade"].seconds(0, 600),
                        .peak_damage = table["peak_damage"].number(1, most_points),
                        .straggler_gap = table["straggler_gap"].seconds(0.1, 86'400),
                        .nearest = table["nearest"].number(0, 30),
                        .named_distance = table["named_distance"].number(0, 30),
                        .nearly_dry = table["nearly_dry"].whole(0, most_points),
                        .mercy_rounds = table["mercy_rounds"].whole(1, 999)};
    for (std::size_t index = 0; index < ordinary_ranks; ++index) {
        const char* rank = name_of(static_cast<Rank>(index));
        rules.budget.at(index) = table["budget"][rank].whole(0, most_points);
        rules.from.at(index) = table["from"][rank].seconds(0, 86'400);
    }
    return rules;
}

TigerRules read_tiger(const Value& table) {
    return {table["health_share"].number(0.0001, 10), table["seal_share"].number(0, 0.3),
            table["summon_share"].number(0, 1),       table["mark_share"].number(0.01, 10),
            table["mist_speed"].number(0.5, 12),      table["patience"].seconds(0, 600),
            table["forms_in"].seconds(0.1, 30)};
}

AllyRules read_ally(const Value& table) {
    return {table["health"].whole(1, most_points),  table["damage"].whole(1, most_points),
            table["interval"].seconds(0.5, 600),    table["range"].number(0, 100),
            table["speed"].number(0.5, 12),         table["talisman_speed"].number(1, 100),
            table["gets_up_after"].seconds(1, 3600)};
}

WorksRules read_works(const Value& table) {
    return {table["door_speed"].number(10, 400),       table["lift_doors"].seconds(0.3, 30),
            table["lift_waits"].seconds(1, 600),       table["lift_speed"].number(0.1, 10),
            table["shutter_rises"].seconds(0.5, 600),  table["fuses"].whole(0, 20),
            table["generator_starts"].seconds(0, 600), table["short_hold"].seconds(0, 60),
            table["long_hold"].seconds(0, 60)};
}

DifficultyDef read_difficulty(const Value& table) {
    return {table["damage_taken"].number(0.05, 10), table["supply"].number(0.1, 5), table["budget"].number(0, 10),
            table["checkpoints"].flag(), table["bag_pauses"].flag()};
}

BodyDef::Part read_part(const Value& pair) {
    const std::vector<Value> both = pair.items(2, 2);
    if (both.empty()) {
        return {};
    }
    return {both[0].choice<HitZone>({"head", "body", "limb"}), both[1].number(0.01, 3)};
}

BodyDef read_body(const Value& table) {
    table.needs(Need::Kind::file, "models/creatures/" + table.key() + ".glb");
    BodyDef body{.id = table.key(),
                 .scale = table["scale"].number(0.05, 10),
                 .height = table["height"].number(0.3, 6),
                 .stride = table["stride"].number(0.1, 20),
                 .parts = each(table["parts"].items(2, 16), read_part)};
    const std::size_t numbers = body.parts.size() * 6;
    for (std::size_t clip = 0; clip < keyed_clips; ++clip) {
        for (const Value& list : table[clip_names.at(clip)].items(1, 32)) {
            const std::vector<Value> values = list.items(numbers, numbers);
            const auto metres = [&](std::size_t index) { return values[index].number(-1000, 1000) / 100; };
            BodyDef::Key& key = body.keys.at(clip).emplace_back();
            for (std::size_t first = 0; first < values.size(); first += 3) {
                key.emplace_back(metres(first), metres(first + 1), metres(first + 2));
                const float reach = distance(key.back(), {0, body.height / 2, 0}) + body.parts[first / 6].radius;
                body.reach = std::max(body.reach, reach);
            }
        }
    }
    return body;
}

}  // namespace

StationRules read_station(const Value& station, const Bestiary& bestiary) {
    StationRules rules{.building = read_building(station),
                       .guns = {},
                       .handling = read_handling(station["handling"]),
                       .grenade = read_grenade(station["grenade"]),
                       .player = read_officer(station["player"]),
                       .warp = read_warp(station["warp"]),
                       .senses = read_senses(station["senses"]),
                       .monsters = read_monsters(station["monsters"]),
                       .director = read_director(station["director"]),
                       .tiger = read_tiger(station["tiger"]),
                       .ally = read_ally(station["ally"]),
                       .works = read_works(station["works"]),
                       .bodies = each(station["bodies"].entries(1, 200), read_body)};
    for (const Gun gun : all_guns) {
        rules.guns.at(slot(gun)) = read_gun(station["guns"][name_of(gun)]);
    }
    for (std::size_t index = 0; index < difficulty_names.size(); ++index) {
        rules.difficulties.at(index) = read_difficulty(station["difficulties"][difficulty_names.at(index)]);
    }
    rules.security = std::make_shared<SecurityRules>(read_security(station));
    add_security_fixtures(rules.building);
    rules.scavenging = std::make_shared<ScavengingRules>(read_scavenging(station, rules.building));
    rules.endless = std::make_shared<EndlessRules>(read_endless(station["endless"]));
    rules.signature_scale = station["named"]["scale"].number(0.1, 2);
    rules.bag = std::make_shared<BagRules>(read_bag(station));
    rules.toad = std::make_shared<ToadRules>(read_toad(station["toad"], rules.building));
    const auto body_named = [&](const std::string& id) {
        const auto found = std::ranges::find(rules.bodies, id, &BodyDef::id);
        if (found == rules.bodies.end()) {
            station["bodies"].reject("has no body for " + id);
        }
        return static_cast<Index>(found - rules.bodies.begin());
    };
    for (const Breed& breed : bestiary.breeds) {
        rules.body_of_breed.push_back(body_named(breed.sprite));
    }
    rules.ally_body = body_named("shaman");
    return rules;
}

}  // namespace gwimun::content
