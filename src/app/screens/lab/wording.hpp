#pragma once

#include <feel/doctor.hpp>

#include "content/texts.hpp"

// The feel library's ids, in the player's language. Each throws if the data lacks the text.
namespace gwimun::app::lab {

/// `part` is `title`, `about` or `plot`.
const std::string& effect_text(const content::Phrases& phrases, feel::Effect effect, std::string_view part);
const std::string& parameter_name(const content::Phrases& phrases, const feel::Parameter& parameter);
const std::string& genre_name(const content::Phrases& phrases, feel::Genre genre);
/// With its unit, as in `67 ms`.
std::string figure_text(const content::Phrases& phrases, feel::Unit unit, float value);
/// Why a parameter of this effect cannot be set.
std::string refusal_text(const content::Phrases& phrases, const feel::Settings& settings, feel::Effect effect);

struct DoctorsNote {
    std::string symptom;
    std::string evidence;
    std::string cause;
    std::string remedy;
};
DoctorsNote doctors_note(const content::Phrases& phrases, const feel::Finding& finding);

}  // namespace gwimun::app::lab
