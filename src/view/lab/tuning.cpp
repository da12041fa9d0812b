#include "view/lab/tuning.hpp"

#include <algorithm>
#include <cmath>

#include "content/feel_effects.hpp"
#include "core/files.hpp"

namespace gwimun::view::lab {
namespace {

/// 1, 2 or 5 times a power of ten, for some fifty to a hundred notches.
double exact_notch(const feel::Parameter& parameter) {
    if (parameter.whole()) {
        return 1;
    }
    const double most = static_cast<double>(parameter.max - parameter.min) / 49;
    const double power = std::pow(10.0, std::floor(std::log10(most)));
    for (const double times : {5.0, 2.0}) {
        if (times * power <= most) {
            return times * power;
        }
    }
    return power;
}

}  // namespace

float notch_of(const feel::Parameter& parameter) { return static_cast<float>(exact_notch(parameter)); }

float on_notch(const feel::Parameter& parameter, float value) {
    const double notch = exact_notch(parameter);
    return static_cast<float>(std::round(static_cast<double>(value) / notch) * notch);
}

bool Tuning::set(const feel::Parameter& parameter, float value) {
    value = std::clamp(value, parameter.min, parameter.max);
    feel::Settings tried = allowed_;
    if (feel::set(tried, parameter, value) != feel::Verdict::accepted) {
        return false;
    }
    parameter.put(wanted_, value);
    allowed_ = feel::sanitised(wanted_);
    return true;
}

void Tuning::set_genre(feel::Genre genre) {
    wanted_.genre = genre;
    const feel::Settings profiled = feel::with_genre(wanted_, genre);
    for (std::size_t index = 0; index < feel::effect_count; ++index) {
        if (const auto effect = static_cast<feel::Effect>(index); feel::is_on(profiled, effect)) {
            feel::turn(wanted_, effect, true);
        }
    }
    allowed_ = feel::sanitised(wanted_);
}

std::filesystem::path Tuning::export_to(const std::filesystem::path& folder) const {
    std::filesystem::create_directories(folder);
    for (int number = 1;; ++number) {
        const std::filesystem::path file = folder / ("feel-" + std::to_string(number) + ".toml");
        if (!std::filesystem::exists(std::filesystem::symlink_status(file))) {
            write_file(file, content::feel_mod_text(allowed_));
            return std::filesystem::absolute(file);
        }
    }
}

}  // namespace gwimun::view::lab
