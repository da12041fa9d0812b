#include "view/effect_sliders.hpp"

#include <feel/parameters.hpp>

#include "content/content.hpp"
#include "content/feel_effects.hpp"
#include "view/preferences.hpp"

namespace gwimun::view {

void apply_sliders(const content::Content& content, const Preferences& preferences) {
    const content::FeelEffects& effects = *content.feel.effects;
    effects.felt = effects.settings;
    for (std::size_t index = 0; index < slid_effects.size(); ++index) {
        const feel::Parameter& gain = feel::parameters(slid_effects.at(index))[1];
        gain.put(effects.felt, gain.get(effects.felt) * preferences.effects.at(index));
    }
    effects.felt.blink.on = effects.felt.blink.on && !preferences.no_flashes;
}

}  // namespace gwimun::view
