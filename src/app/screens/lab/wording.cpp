#include "app/screens/lab/wording.hpp"

#include <fmt/core.h>

#include <cmath>
#include <feel/settings.hpp>

namespace gwimun::app::lab {

using content::Phrases;
using feel::Unit;

const std::string& effect_text(const Phrases& phrases, feel::Effect effect, std::string_view part) {
    return phrases[std::string("lab.effects.").append(id_of(effect)).append(".").append(part)];
}

const std::string& parameter_name(const Phrases& phrases, const feel::Parameter& parameter) {
    const std::string own = std::string("lab.effects.").append(parameter.key);
    return phrases[phrases.by_key.contains(own) ? own : std::string("lab.common.").append(parameter.name())];
}

const std::string& genre_name(const Phrases& phrases, feel::Genre genre) {
    return phrases[std::string("lab.genres.").append(id_of(genre))];
}

std::string figure_text(const Phrases& phrases, Unit unit, float value) {
    if (unit == Unit::toggle) {
        return phrases[value != 0 ? "lab.on" : "lab.off"];
    }
    if (unit == Unit::curve) {
        return phrases[std::string("lab.curves.").append(id_of(static_cast<feel::Ease>(std::lround(value))))];
    }
    const bool brief = unit == Unit::seconds && std::abs(value) < 1;
    const double shown = brief ? std::round(static_cast<double>(value) * 1000) : static_cast<double>(value);
    const double precision = std::abs(shown) < 1 ? 1000 : 100;
    return phrases.fill(std::string("lab.units.").append(brief ? "milliseconds" : id_of(unit)),
                        {{"n", fmt::format("{:g}", std::round(shown * precision) / precision + 0.0)}});
}

std::string refusal_text(const Phrases& phrases, const feel::Settings& settings, feel::Effect effect) {
    return settings.pixel_art && effect == feel::Effect::zoom_bump
               ? phrases["lab.refused_by_pixel_art"]
               : phrases.fill("lab.refused_by_genre", {{"genre", genre_name(phrases, settings.genre)}});
}

DoctorsNote doctors_note(const Phrases& phrases, const feel::Finding& finding) {
    const std::string key = std::string("lab.symptoms.").append(feel::advice_for(finding.symptom).id);
    const feel::Parameter* parameter = feel::find_parameter(finding.evidence);
    const std::string source = parameter == nullptr ? phrases["lab.in_play"]
                                                    : effect_text(phrases, parameter->effect, "title") + " · " +
                                                          parameter_name(phrases, *parameter);
    const std::string evidence =
        finding.unit == Unit::toggle
            ? source
            : phrases.fill("lab.evidence", {{"source", source},
                                            {"measured", figure_text(phrases, finding.unit, finding.measured)},
                                            {"limit", figure_text(phrases, finding.unit, finding.limit)}});
    return {phrases[key + ".symptom"], evidence, phrases[key + ".cause"], phrases[key + ".remedy"]};
}

}  // namespace gwimun::app::lab
