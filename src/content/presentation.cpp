#include "content/presentation.hpp"

#include "content/reader.hpp"

namespace gwimun::content {
namespace {

ImpactDef read_impact(const Value& table) {
    const auto optional = [&](std::string_view key, double high, float otherwise = 0) {
        return table.has(key) ? table[key].number(0, high) : otherwise;
    };
    return {.hit_stop = optional("hit_stop", 0.5),
            .shake = optional("shake", 4),
            .shake_seconds = optional("shake_seconds", 5),
            .bump_px = optional("bump_px", 40),
            .zoom = optional("zoom", 0.03),
            .slow_factor = optional("slow_factor", 1, 1),
            .slow_seconds = optional("slow_seconds", 5),
            .rumble = optional("rumble", 1)};
}

}  // namespace

FeelRules read_feel(const Value& feel) {
    const Value knockback = feel["knockback"];
    FeelRules rules{.knockback = {knockback["weakest"].number(0, 200), knockback["strongest"].number(0, 200),
                                  knockback["keep_per_frame"].number(0, 0.99), knockback["repeat_window"].number(0, 10),
                                  knockback["repeat_share"].number(0, 1)},
                    .impacts = {},
                    .shake_px = feel["shake_px"].number(0, 10),
                    .blink_seconds = feel["blink_seconds"].number(0, 1),
                    .player_blink_seconds = feel["player_blink_seconds"].number(0, 1),
                    .squash_hit = feel["squash_hit"].number(0.4, 1.6),
                    .squash_fire = feel["squash_fire"].number(0.4, 1.6),
                    .squash_dash = feel["squash_dash"].number(0.4, 1.6),
                    .input_buffer = feel["input_buffer"].number(0.05, 0.3),
                    .ending_seconds = feel["ending_seconds"].number(0, 10),
                    .moonlight = feel["moonlight"].colour()};
    constexpr std::array<const char*, moment_count> moments{
        "fire",        "step",          "dash",       "hurt",       "death",        "named_entrance",
        "named_death", "boss_entrance", "boss_phase", "boss_death", "pounce_lands", "fire_lands"};
    std::ranges::transform(moments, rules.impacts.begin(),
                           [&](const char* moment) { return read_impact(feel["impacts"][moment]); });
    return rules;
}

Sounds read_sounds(const Value& sounds) {
    Sounds defs;
    for (const Value& table : sounds.entries(1, 1000)) {
        table.needs(Need::Kind::sound, table.key());
        SoundDef& def = defs[table.key()];
        def = {table["gain"].number(0, 2), table["priority"].whole(0, 9), table["voices"].whole(1, 32),
               table["gap"].number(0, 600), table["vary_pitch"].flag()};
        if (table.has("reach")) {
            def.reach = table["reach"].number(1, 500);
        }
        for (const auto& [key, ids] : {std::pair("makers", &def.makers), std::pair("haunts", &def.haunts)}) {
            if (table.has(key)) {
                for (const Value& id : table[key].items(0, 100)) {
                    ids->push_back(id.text());
                }
            }
        }
    }
    return defs;
}

}  // namespace gwimun::content
