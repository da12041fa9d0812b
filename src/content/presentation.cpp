#include "content/presentation.hpp"

#include "content/feel_effects.hpp"
#include "content/reader.hpp"

namespace gwimun::content {

FeelRules read_feel(const Value& feel) {
    const auto effects = std::make_shared<const FeelEffects>(read_feel_effects(feel));
    const feel::Presets& presets = effects->settings.presets;
    const feel::KnockbackDef& knockback = effects->settings.knockback.def;
    const float force = effects->knockback_force();
    return {
        .knockback = {presets.knockback_weakest * force, presets.knockback_strongest * force, knockback.keep_per_frame,
                      feel["knockback"]["repeat_window"].number(0, longest_repeat_window), knockback.repeat_share},
        .effects = effects,
        .ending_seconds = feel["ending_seconds"].number(0, 10),
        .moonlight = feel["moonlight"].colour()};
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
