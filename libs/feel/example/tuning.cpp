// Usage: feel_tuning [KEY VALUE]...
// Applies the changes, and prints every setting with its unit and range.

#include <cstdlib>
#include <iostream>
#include <limits>

#include <feel/feel.hpp>

namespace {

/// A NaN, which `feel::set` refuses, unless all of `text` is a number.
float number_in(const char* text) {
    char* end = nullptr;
    const float number = std::strtof(text, &end);
    return end != text && *end == '\0' ? number : std::numeric_limits<float>::quiet_NaN();
}

}  // namespace

int main(int argc, char** argv) {
    feel::Settings settings;
    for (int i = 1; i < argc; i += 2) {
        const char* key = argv[i];
        const float value = number_in(i + 1 < argc ? argv[i + 1] : "");

        const feel::Parameter* changed = feel::find_parameter(key);  // Such as "shake.amplitude_px".
        if (changed == nullptr || feel::set(settings, *changed, value) != feel::Verdict::accepted) {
            std::cerr << key << ": unknown, forbidden, or not given a number in its range\n";
            return 2;
        }
    }

    for (const feel::Parameter& parameter : feel::parameters()) {
        std::cout << parameter.key << " = " << parameter.get(settings) << "  # " << feel::id_of(parameter.unit) << ", "
                  << parameter.min << " to " << parameter.max << '\n';
    }
}
