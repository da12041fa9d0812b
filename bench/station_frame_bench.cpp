#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <ctime>

#include "combat/bout.hpp"
#include "platform/system.hpp"
#include "platform/window.hpp"
#include "view/station/station_view.hpp"

namespace gwimun {
namespace {

void stand(station::World& world, Vec3 at, Look look) {
    world.player.body.at = world.player.body.was = at;
    world.player.body.room = world.building.room_at(at);
    world.player.look = look;
}

/// Ten kinds of ordinary monster, in two rows, from 3 to 8 m before the player in the atrium.
void line_up(station::World& world) {
    const content::RoomDef& atrium = world.building.rooms[world.building.first_room(content::RoomDef::Kind::hall)];
    const Vec3 feet = atrium.middle() - Vec3{0, 0, 6};
    stand(world, feet, {90, 0});
    const std::size_t first = world.actors.size();  // The shaman is in her cell.
    for (Index breed = 0; world.actors.size() < first + 10; ++breed) {
        if (world.breed(breed).elite()) {
            continue;
        }
        const auto place = static_cast<float>(world.actors.size() - first);
        const float far = 3 + 0.55F * place;
        const Vec3 at = feet + Vec3{far * (std::fmod(place * 0.4F, 1.1F) - 0.55F), 0, far};
        station::Actor actor{
            .id = Id{++world.last_id}, .breed = breed, .shape = world.rules.body_of_breed[breed], .yaw = -90};
        actor.body = {.at = at, .was = at, .height = world.shape_of(actor).height, .room = world.player.body.room};
        actor.pose = {content::Clip::move, place / 10};
        world.actors.push_back(actor);
    }
}

double thread_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

/// A frame at 640x360 with the flashlight, the HUD and ten monsters, after a look round every room has filled the
/// caches. A software driver shares all but `main_thread_ms` of the processor's time among its cores. Run it alone for
/// `peak_megabytes`, which is the whole process's.
void station_frame(benchmark::State& state) {
    const content::Content content = content::read_content(content::merge_data("data"));
    const platform::Window window(platform::Window::Kind::off_screen, Vec2{640, 360});
    gfx::load_gl(platform::Window::gl_function);
    gfx::Graphics graphics("assets", platform::game_folder() / "fonts");
    const view::Sound silence(content.sounds, nullptr);
    const view::Preferences preferences{.quality = static_cast<gfx::Quality>(state.range(0))};

    station::World world(content, {.invulnerable = true});
    world.player.flashlight = true;
    world.player.combat.handling = station::Handling::idle;  // Or the gun would still be below the picture.
    feel::TimeScale time;
    view::StationView view(world, graphics, silence, time);
    const auto draw = [&] {
        view.follow();
        view.advance(time.advance(feel::Seconds{tick_seconds}));
        graphics.begin_frame(window.pixels());
        view.draw({.phrases = content.texts.in(content::Language::english), .preferences = preferences});
        graphics.finish();
    };
    for (const content::RoomDef& room : world.building.rooms) {
        for (const float yaw : {0.0F, 180.0F}) {
            stand(world, room.middle(), {yaw, 0});
            draw();
        }
    }
    line_up(world);
    draw();

    const double began = thread_seconds();
    while (state.KeepRunning()) {
        draw();
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.SetLabel(std::array{"low", "medium", "high"}.at(static_cast<std::size_t>(state.range(0))));
    state.counters["main_thread_ms"] = {(thread_seconds() - began) * 1000, benchmark::Counter::kAvgIterations};
    state.counters["frames_per_second"] = {1, benchmark::Counter::kIsIterationInvariantRate};
    state.counters["peak_megabytes"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

BENCHMARK(station_frame)
    ->DenseRange(0, 2)
    ->Iterations(200)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// Ten seconds of a practice bout at 640x360 on Low, with her eyes on her foe and her feet in its sorcery.
void station_bout_frame(benchmark::State& state) {
    constexpr std::array bouts{"hongkakchu,hanwolryeong", "amhonryeong,heuiguryeong", "hyeolmihowang",
                               "gomokjang,simyeongaek", "white_tiger"};
    const char* ids = bouts.at(static_cast<std::size_t>(state.range(0)));
    const content::Content content = content::read_content(content::merge_data("data"));
    const platform::Window window(platform::Window::Kind::off_screen, Vec2{640, 360});
    gfx::load_gl(platform::Window::gl_function);
    gfx::Graphics graphics("assets", platform::game_folder() / "fonts");
    const view::Sound silence(content.sounds, nullptr);
    station::World world(content, {.invulnerable = true, .practice = combat::parse_bout(content.bestiary, ids, 0)});
    feel::TimeScale time;
    std::optional<view::StationView> view(std::in_place, world, graphics, silence, time);
    const auto frame = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            const station::Actor& foe = world.actors.back();
            view->advance(time.advance(feel::Seconds{tick_seconds}));
            station::step(world,
                          {.look = foe.hostile() ? Look::along(foe.body.chest() - world.eye()) : world.player.look});
            view->follow();
        }
        graphics.begin_frame(window.pixels());
        view->draw({.phrases = content.texts.in(content::Language::english), .preferences = {}});
        graphics.finish();
    };
    // A rehearsal loads the textures and compiles the shaders.
    frame(120);
    const station::State start = static_cast<const station::State&>(world);
    while (world.now() < 12 * one_second) {
        frame(30);
    }
    static_cast<station::State&>(world) = start;
    view.emplace(world, graphics, silence, time);
    while (state.KeepRunning()) {
        frame(6);
    }
    state.SetLabel(ids);
    state.counters["frames_per_second"] = {1, benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK(station_bout_frame)
    ->DenseRange(0, 4)
    ->Iterations(100)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gwimun
