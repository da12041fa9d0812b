#include "view/station/station_view.hpp"

#include "gfx/space/renderer.hpp"
#include "view/station/actors.hpp"
#include "view/station/camera.hpp"
#include "view/station/effects.hpp"
#include "view/station/endless.hpp"
#include "view/station/furniture.hpp"
#include "view/station/hands.hpp"
#include "view/station/hazards.hpp"
#include "view/station/hud.hpp"
#include "view/station/openings.hpp"
#include "view/station/plight.hpp"
#include "view/station/security_cameras.hpp"
#include "view/station/security_feed.hpp"
#include "view/station/shell.hpp"
#include "view/station/signs.hpp"
#include "view/station/soundscape.hpp"
#include "view/station/storm.hpp"
#include "view/station/wards.hpp"
#include "view/station/weather.hpp"
#include "view/station/wreckage.hpp"

namespace gwimun::view {

struct StationView::Parts {
    const station::World& world;
    gfx::Graphics& graphics;
    const Sound& sound;
    feel::TimeScale& time;
    gfx::Renderer& renderer = graphics.enter_space();
    gfx::Library& library = renderer.library();
    gfx::DrawList list{};
    indoors::Seconds seconds{};

    indoors::Camera camera{world, time};
    indoors::Shell shell{world.building, library};
    indoors::Openings openings{world, library};
    indoors::Furniture furniture{world, library};
    indoors::Weather weather{world, library};
    indoors::Actors actors{world, library};
    indoors::Hazards hazards{};
    indoors::Signs signs{};
    indoors::Storm storm{};
    indoors::Plight plight{};
    indoors::Hands hands{world, library};
    indoors::Effects effects{sound};
    indoors::Wreckage wreckage{};
    indoors::Feed feed{};
    indoors::Hud hud{};
    indoors::Soundscape soundscape{world, sound};
    FeelRecord record{};
};

StationView::StationView(const station::World& world, gfx::Graphics& graphics, const Sound& sound,
                         feel::TimeScale& time)
    : parts_(new Parts{world, graphics, sound, time}) {}

StationView::~StationView() = default;

void StationView::follow() {
    Parts& parts = *parts_;
    parts.camera.follow(parts.world);
    parts.openings.follow(parts.world);
    parts.actors.follow(parts.world);
    parts.hazards.follow(parts.world);
    parts.signs.follow(parts.world);
    parts.storm.follow(parts.world);
    parts.hands.follow(parts.world);
    parts.effects.follow(parts.world, parts.hands);
    parts.wreckage.follow(parts.world);
    parts.feed.follow(parts.world);
    parts.hud.follow(parts.world);
    parts.soundscape.follow();
}

void StationView::record_last_frame() {
    Parts& parts = *parts_;
    parts.camera.observe(parts.record);
    parts.actors.observe(parts.record.frame);
    for (const indoors::Particles* particles : {&parts.effects.particles(), &parts.signs.particles(),
                                                &parts.storm.particles(), &parts.wreckage.particles()}) {
        particles->observe(parts.record.frame, feel_settings(parts.world.content).particles);
    }
    parts.record.recorder.record(parts.record.frame);
}

void StationView::advance(const feel::TimeStep& step) {
    record_last_frame();
    Parts& parts = *parts_;
    const auto on = [&](const Clock& clock) { return step.game.count() * clock.dt() / tick_seconds; };
    const indoors::Seconds passed{step.real.count(), on(parts.world.clocks.player), on(parts.world.clocks.world)};
    parts.seconds = {parts.seconds.real + passed.real, parts.seconds.player + passed.player,
                     parts.seconds.world + passed.world};

    parts.camera.advance(parts.world, passed, step.stopped.count());
    parts.furniture.advance(parts.world, passed);
    parts.weather.advance(parts.world, passed);
    parts.actors.advance(passed);
    parts.signs.advance(passed);
    parts.storm.advance(parts.world, passed);
    parts.plight.advance(parts.world, passed);
    parts.hands.advance(parts.world, passed);
    parts.effects.advance(parts.world, passed);
    parts.wreckage.advance(passed);
}

void StationView::draw(const Request& request) {
    Parts& parts = *parts_;
    indoors::Scene scene{parts.world,     parts.graphics,      parts.library, parts.list,
                         request.phrases, request.preferences, request.lag,   parts.seconds};
    parts.list.clear();
    parts.camera.place(scene, request.look);
    const bool on_feed = indoors::on_feed(parts.world);
    if (on_feed) {
        parts.feed.place(scene);
    }
    parts.shell.draw(scene);
    indoors::draw_endless(scene);
    parts.openings.draw(scene);
    indoors::draw_wards(scene);
    parts.furniture.draw(scene);
    parts.weather.draw(scene);
    parts.storm.draw(scene);
    parts.actors.draw(scene);
    parts.hazards.draw(scene);
    parts.signs.draw(scene);
    parts.effects.draw(scene);
    parts.wreckage.draw(scene);
    indoors::draw_cameras(scene);
    if (!on_feed) {
        parts.hands.draw(scene);
        parts.plight.draw(scene);
    }

    parts.graphics.canvas.flush();
    parts.renderer.draw(parts.list, request.preferences.quality, parts.graphics.pixels(),
                        request.preferences.render_scale);
    parts.graphics.canvas.look_at(parts.graphics.screen());
    if (request.hud && on_feed) {
        indoors::Feed::draw(scene, request.keys);
    } else if (request.hud) {
        parts.hud.draw(scene, request.keys, request.best_score);
        parts.feed.draw_warnings(scene, request.keys);
    }
}

Sound::Music StationView::music() const { return parts_->soundscape.music(); }

const FeelRecord& StationView::feel_record() const { return parts_->record; }

const gfx::Eye& StationView::eye() const { return parts_->list.eye; }

float StationView::take_rumble() { return parts_->camera.take_rumble(); }

}  // namespace gwimun::view
