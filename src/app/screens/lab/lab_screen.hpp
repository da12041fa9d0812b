#pragma once

#include "app/input/key_repeat.hpp"
#include "app/screens/lab/desk.hpp"
#include "view/lab/solid_view.hpp"

namespace gwimun::app {

/// The feel lab. The yard and the panel have different buttons, so both can be worked at once.
class LabScreen : public Screen {
public:
    /// Exports go to `mods_folder`.
    LabScreen(Context& context, view::lab::Tuning& tuning, const std::filesystem::path& data_folder,
              std::filesystem::path mods_folder);
    ~LabScreen() override;

    Next update(const Frame& frame) override;
    void draw(bool covered) override;
    platform::Mode mode() const override { return platform::Mode::lab; }

    feel::Effect effect() const { return desk_.effect; }
    const lab::Desk& desk() const { return desk_; }
    const view::lab::Playground& playground() const { return playground_; }

private:
    void play(const Frame& frame);
    void point(const Frame& frame);
    void steer(const Frame& frame);
    void work_parameter(const feel::Parameter& parameter, int step, bool confirmed);
    void work_switch(lab::Switch which, int step);
    void turn_to(int effect);
    void show();
    void set(const feel::Parameter& parameter, float value);
    void save();
    void announce(std::vector<std::string> lines, float seconds);
    void apply();
    void plot();

    Context& context_;
    view::lab::Tuning& tuning_;
    std::filesystem::path mods_folder_;
    content::LabRules rules_;
    view::lab::SolidView solid_view_;
    view::lab::Playground playground_;
    feel::Settings heard_;
    lab::Desk desk_;
    enum class Grip : std::uint8_t { none, slider, trigger } grip_ = Grip::none;  ///< What the mouse is holding.
    KeyRepeat repeat_;
    bool leaving_ = false;
};

}  // namespace gwimun::app
