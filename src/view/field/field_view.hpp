#pragma once

#include <string>

#include "gfx/small_picture.hpp"
#include "view/field/hero.hpp"
#include "view/field/hud.hpp"
#include "view/field/labels.hpp"
#include "view/field/particles.hpp"
#include "view/field/signs.hpp"
#include "view/field/soundscape.hpp"
#include "view/field/tiger_signs.hpp"
#include "view/impacts.hpp"

namespace gwimun::view {

/// Shows and sounds one run. It only reads the world; through `time` it may change how fast ticks are fed.
class FieldView {
public:
    FieldView(const field::World& world, const Scenery& scenery, gfx::Graphics& graphics, const Sound& sound,
              feel::TimeScale& time);

    /// After each step.
    void follow();
    /// Once a frame, before its steps.
    void advance(const feel::TimeStep& step);

    struct Request {
        const content::Phrases& phrases;
        const Preferences& preferences;
        float lag = 0;
        bool hud = true;
        std::string dash_key{};  ///< As its cap is lettered.
    };
    void draw(const Request& request);

    Sound::Music music() const { return soundscape_.music(world_); }
    float take_rumble() { return impacts_.take_rumble(); }
    const FeelRecord& feel_record() const { return record_; }
    /// The ground that was last drawn.
    const Rect& camera() const { return camera_; }

private:
    void record_last_frame();
    void draw_light(const Scene& scene) const;
    void draw_standing(const Scene& scene);
    void draw_hidden_threats(const Scene& scene) const;
    void fit_small_picture(const Preferences& preferences);
    void draw_over_crowd(const Scene& scene, const Standing& hero) const;
    void draw_foremost(const Scene& scene, const Standing& hero) const;

    const field::World& world_;
    const Scenery& scenery_;
    gfx::Graphics& graphics_;
    Impacts impacts_;
    Particles particles_;
    Apparitions apparitions_;
    Signs signs_;
    TigerSigns tiger_signs_;
    Creatures creatures_;
    Hero hero_;
    Labels labels_;
    Hud hud_;
    Soundscape soundscape_;
    Colour ambient_;
    float seconds_ = 0;
    float night_ = 1;
    float blindness_ = 0;
    Vec2 pan_;  ///< From the player to the camera, which goes to watch the boss fall.
    Rect camera_;
    std::optional<gfx::SmallPicture> small_;
    std::vector<Standing> standing_;
    FeelRecord record_;
};

}  // namespace gwimun::view
