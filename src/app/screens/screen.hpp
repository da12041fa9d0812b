#pragma once

#include "app/saves/label.hpp"
#include "app/saves/profile.hpp"
#include "app/saves/settings.hpp"
#include "combat/bout.hpp"
#include "content/content.hpp"
#include "platform/controls.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"
#include "view/sound.hpp"

namespace gwimun::app {

class Replays;
class Shelf;

/// One frame's input.
struct Frame {
    float seconds = 0;
    platform::Controls controls;
    Vec2 pointer;  ///< On the stage.
    ui::MenuInput menu;
    Vec2 window_pixels = gfx::stage.size;

    Vec2 on_stage(Vec2 pixel) const;
};

Frame make_frame(const platform::Controls& controls, Vec2 window_pixels, float seconds);

/// What every screen works with.
struct Context {
    const content::Content& content;
    gfx::Graphics& graphics;
    const view::Sound& sound;
    Settings settings;
    platform::Device device = platform::Device::keyboard;
    float rumble = 0;  ///< Asked for on this frame.
    Profile profile{};
    /// What the present run is measured against. Records and deeds count only while they are at stake.
    struct Record {
        std::int64_t to_beat = 0;
        bool at_stake = false;
    } record{};
    /// The bout that runs are against, from when the bestiary chooses it until the title.
    struct Practice {
        combat::Bout bout = combat::no_bout;
        bool in_station = false;
    } practice{};
    /// While the lab is open, what the mixer is to take in place of the game's feel.
    const feel::Settings* tried_sound = nullptr;
    Replays* replays = nullptr;
    Shelf* shelf = nullptr;  ///< Null where no run can be suspended.
    /// The place on the shelf that the title screen last resumed from, or was told to give up.
    std::optional<RunKind> offered{};
    float finger = 0;  ///< As in `ui::MenuInput`.

    const content::Phrases& phrases() const { return content.texts.in(settings.language); }
    const std::string& say(std::string_view key) const { return phrases()[key]; }
    /// What a key cap says for a button; empty for none.
    std::string cap(platform::Button button) const;
    /// For an action of play, as it is bound on a device; empty if it is not.
    std::string cap(platform::Action action, platform::Device on) const;
    /// For all four ways of moving, of which `first` is up or forward.
    std::string move_cap(platform::Action first, platform::Device on) const;
    /// The fixed key or button for a menu action on the device in use, with what it does.
    ui::Hint hint(const std::string& action, std::string_view meaning_key) const;
    void draw_menu_hints(bool with_back) const;
    /// Updates a menu, with its sounds. Returns what was chosen.
    std::optional<std::size_t> operate(ui::Menu& menu, const Frame& frame) const;
};

enum class Next : std::uint8_t {
    stay,
    close,
    title,
    bestiary,
    lab,
    replays,
    field,
    parade,
    field_setup,  ///< These two choose a hero, and lead to the next two.
    parade_setup,
    field_chosen,
    parade_chosen,
    station,          ///< As the plan has it.
    station_opening,  ///< These two are as chosen on the title screen.
    endless_opening,
    station_practice,
    station_again,
    checkpoint,
    resume,   ///< The run that `Context::offered` names.
    suspend,  ///< Saves the run, and leaves for the title.
    settings,
    calibration,
    controls,
    guide,
    deeds,
    quit
};

class Screen {
public:
    Screen() = default;
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    virtual Next update(const Frame& frame) = 0;
    /// `covered` is true while another screen lies over it.
    virtual void draw(bool covered) = 0;
    virtual platform::Mode mode() const { return platform::Mode::menu; }
    /// Whether all that it offers is large enough to touch. The rest get buttons for the keys at the screen's edge.
    virtual bool suits_fingers() const { return false; }
};

}  // namespace gwimun::app
