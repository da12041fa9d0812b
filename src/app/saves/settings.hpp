#pragma once

#include <filesystem>
#include <string>

#include "app/saves/versioned_file.hpp"
#include "content/texts.hpp"
#include "platform/bindings.hpp"
#include "view/preferences.hpp"

namespace gwimun::app {

/// The values that a setting may take, and the step that its control moves by.
struct Range {
    float least = 0;
    float most = 1;
    float step = 0.1F;
};
inline constexpr Range sensitivity_range{0.1F, 4, 0.05F};
inline constexpr Range stick_speed_range{0.3F, 2.5F, 0.1F};
inline constexpr Range field_of_view_range{50, 90, 1};
inline constexpr Range brightness_range{0.6F, 2, 0.05F};

inline constexpr Range render_scale_range{0.4F, 1, 0.05F};
inline constexpr Range game_speed_range{0.5F, 1, 0.05F};

enum class FrameCap : std::uint8_t { display, thirty, sixty, one_twenty, one_forty_four, none };
inline constexpr std::array frame_cap_names{"display", "30", "60", "120", "144", "none"};

enum class TextSize : std::uint8_t { normal, large, largest };
inline constexpr std::array text_size_names{"normal", "large", "largest"};

inline constexpr std::array quality_names{"low", "medium", "high"};
inline constexpr std::array crosshair_names{"full", "dot", "none"};

struct Settings {
    content::Language language = content::Language::english;
    float effects_volume = 0.8F;
    float music_volume = 0.7F;
    bool manual_aim = false;
    bool fullscreen = false;
    view::Preferences view;
    bool headphones = true;
    float mouse_sensitivity = 1;
    float stick_speed = 1;
    bool invert_look = false;
    bool toggle_crouch = false;
    platform::Bindings bindings;
    bool exclusive_fullscreen = false;  ///< How `fullscreen` is done.
    FrameCap frame_cap = FrameCap::display;
    bool toggle_sprint = false;
    bool toggle_sights = false;
    bool toggle_use = false;
    bool captions = false;
    TextSize text_size = TextSize::normal;
    float aim_assist = 0;
    float game_speed = 1;
    friend bool operator==(const Settings&, const Settings&) = default;
};

/// settings.json in the user's folder (docs/saves.md).
class SettingsFile : public VersionedFile {
public:
    explicit SettingsFile(const std::filesystem::path& folder);

    /// A key that the file lacks keeps its value from `defaults`. A damaged or newer file gives `defaults` whole.
    Settings load(const Settings& defaults);
    /// Returns whether it saved.
    bool save(const Settings& settings);
};

}  // namespace gwimun::app
