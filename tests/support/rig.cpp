#include "support/rig.hpp"

#include "support/process.hpp"
#include "tools/simulate.hpp"

namespace gwimun::test {
namespace {

gfx::Graphics load_graphics() {
    gfx::load_gl(platform::Window::gl_function);
    return {"assets", game_folder() / "fonts"};
}

}  // namespace

content::Content load_content(const std::vector<std::string>& mods) {
    const TempFolder folder;
    std::vector<std::filesystem::path> files;
    files.reserve(mods.size());
    for (const std::string& mod : mods) {
        files.push_back(folder.write(std::to_string(files.size()) + ".toml", mod));
    }
    return content::read_content(content::merge_data("data", files));
}

Rig::Rig(const std::vector<std::string>& mods, Vec2 pixels)
    : content(load_content(mods)),
      window(platform::Window::Kind::off_screen, pixels),
      size(pixels),
      graphics(load_graphics()),
      game(context, {"assets", [this] { return plan; }, [this](const field::World& stepped) { watch(stepped); },
                     [this](const station::World& stepped) { watch_station(stepped); }}) {}

void Rig::start(const app::RunPlan::Config& config, const std::string& bot, Time until, app::Next mode) {
    plan = {config, bot.empty() ? nullptr : &tools::find_bot(content, bot), until};
    game.go(mode);
}

void Rig::frame(const platform::Controls& controls, float seconds) {
    game.update(app::make_frame(controls, size, seconds));
}

void Rig::wait(float seconds) {
    for (auto frames = std::lround(seconds * ticks_per_second); frames > 0; --frames) {
        frame();
    }
}

void Rig::press(platform::Action action) { frame({.presses = platform::Controls::bit(action)}); }

void Rig::click(Vec2 at) {
    const float scale = std::min(size.x / gfx::stage.size.x, size.y / gfx::stage.size.y);
    frame({.pointer = size / 2 + (at - gfx::stage.centre()) * scale,
           .pointer_held = true,
           .device = platform::Device::mouse,
           .presses = platform::Controls::bit(platform::Action::click)});
}

gfx::Image Rig::picture() {
    game.draw(size);
    return graphics.capture();
}

}  // namespace gwimun::test
