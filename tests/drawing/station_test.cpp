#include <gmock/gmock.h>

#include "core/files.hpp"
#include "gfx/space/renderer.hpp"
#include "platform/system.hpp"
#include "platform/window.hpp"
#include "view/station/station_view.hpp"

namespace gwimun {
namespace {

using gfx::Quality;

constexpr Vec2 pixels{320, 180};
constexpr Rect everything{{}, pixels};

/// The mean of one channel, from 0 to 255.
float mean(const gfx::Image& image, const Rect& area = everything, std::size_t channel = 1) {
    float sum = 0;
    for (int y = static_cast<int>(area.corner.y); y < static_cast<int>(area.end().y); ++y) {
        for (int x = static_cast<int>(area.corner.x); x < static_cast<int>(area.end().x); ++x) {
            sum += static_cast<float>(image.rgba[image.offset(x, y) + channel]);
        }
    }
    return sum / (area.size.x * area.size.y);
}

class StationDrawing : public testing::Test {
protected:
    StationDrawing() : window_(platform::Window::Kind::off_screen, pixels) {
        gfx::load_gl(platform::Window::gl_function);
        graphics.emplace("assets", platform::game_folder() / ".." / "fonts");
    }

    Index room(std::string_view id) const {
        const std::vector<content::RoomDef>& rooms = world.building.rooms;
        return static_cast<Index>(std::ranges::find(rooms, id, &content::RoomDef::id) - rooms.begin());
    }

    void stand(Vec3 at, Look look) {
        world.player.body.at = world.player.body.was = at;
        world.player.body.room = world.building.room_at(at);
        world.player.look = look;
        world.player.flashlight = false;
    }

    /// The world as it is, through a new view.
    gfx::Image picture(const view::Preferences& preferences = {}) {
        feel::TimeScale time;
        const view::Sound silence(content.sounds, nullptr);
        view::StationView view(world, *graphics, silence, time);
        graphics->begin_frame(pixels);
        view.draw({.phrases = content.texts.in(content::Language::english), .preferences = preferences, .hud = false});
        return graphics->capture();
    }

    gfx::Image picture(const gfx::DrawList& list, Quality quality = Quality::low) {
        graphics->enter_space().draw(list, quality, pixels);
        return graphics->capture();
    }

    /// An eye at the origin, and a shutter across its view 5 m away.
    gfx::DrawList before_a_shutter() {
        graphics->begin_frame(pixels);
        gfx::DrawList list;
        list.rooms = {{.box = {{-9, -9, -6}, {9, 9, 1}}}};
        list.models = {{.model = &graphics->enter_space().library().model("props/shutter"),
                        .place = gfx::Transform::at({0, -4, -5}) * gfx::Transform::scale({16, 3, 1})}};
        return list;
    }

private:
    platform::Window window_;

protected:
    std::optional<gfx::Graphics> graphics;  // After the window, whose context it needs to the end.
    content::Content content = content::read_content(content::merge_data("data"));
    station::World world{content, {}};
};

TEST_F(StationDrawing, TheFlashlightThrowsAShadowAwayFromTheHandThatHoldsIt) {
    gfx::DrawList list = before_a_shutter();
    list.flashlight = {.at = {-0.4F, 0, 0}, .colour = {}};
    list.models.push_back({.model = &graphics->enter_space().library().model("props/pillar"),
                           .place = gfx::Transform::at({0, -1.5F, -2}) * gfx::Transform::scale({0.4F, 1, 0.4F})});
    const Rect right{{173, 70}, {8, 40}};
    const Rect left{{139, 70}, {8, 40}};
    for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
        list.models.back().casts_shadow = false;
        const gfx::Image plain = picture(list, quality);
        list.models.back().casts_shadow = true;
        const gfx::Image shaded = picture(list, quality);
        EXPECT_LT(mean(shaded, right), mean(plain, right) / 3);
        EXPECT_NEAR(mean(shaded, left), mean(plain, left), 1);
    }
}

TEST_F(StationDrawing, LightFromTheNextRoomComesOnlyThroughAnOpenPortal) {
    gfx::DrawList list = before_a_shutter();
    list.rooms = {{.box = {{-9, -9, -6}, {1, 9, 1}}}, {.box = {{1, -9, -6}, {9, 9, 1}}}};
    list.portals = {{.rooms = {0, 1}, .hole = {{0.9F, -1, -4.5F}, {1.1F, 1, -3}}, .normal = {1, 0, 0}, .open = 0}};
    const float unlit = mean(picture(list, Quality::high));

    list.lights = {{.at = {1.6F, 0, -3}, .colour = Colour{} * 2, .reach = 9}};
    EXPECT_NEAR(mean(picture(list, Quality::high)), unlit, 0.1);
    list.portals.front().open = 1;
    EXPECT_GT(mean(picture(list, Quality::high)), unlit + 3);
}

TEST_F(StationDrawing, ASwitchLightsItsRoomAndNothingBeyondTheWall) {
    world.missions.power_at = 0;
    const auto brightness = [&](bool infirmary) {
        std::ranges::fill(world.switched_on, 0);
        world.switched_on[room("infirmary")] = infirmary ? 1 : 0;
        return mean(picture());
    };
    stand(world.building.rooms[room("infirmary")].middle(), {180, 0});
    EXPECT_GT(brightness(true), brightness(false) * 1.5F);

    // In the workshop, facing the wall that the two share.
    stand(world.building.rooms[room("workshop")].middle(), {-90, 0});
    EXPECT_NEAR(brightness(true), brightness(false), 0.1);
}

TEST_F(StationDrawing, TheWarpDrainsColourUnlessThePlayerTurnsItOff) {
    gfx::DrawList list = before_a_shutter();
    list.rooms.front().ambient = {0.2F, 1, 0.2F};
    const auto greenness = [](const gfx::Image& image) { return mean(image) - mean(image, everything, 0); };
    const float before = greenness(picture(list));
    list.post = {.warp = 1, .ring = 1, .frame_seconds = 1};
    EXPECT_LT(greenness(picture(list)), before / 2);

    stand(world.building.start, {});
    const float calm = mean(picture());
    world.player.warp.depth = 1;
    EXPECT_GT(std::abs(mean(picture()) - calm), 1);
    EXPECT_NEAR(mean(picture({.warp_strength = 0})), calm, 0.1);
}

TEST_F(StationDrawing, HandsAreDrawnInFrontOfAWallThatIsNearer) {
    gfx::DrawList list = before_a_shutter();
    list.models.front().place.origin.z = -0.2F;
    list.hands = {{.model = &graphics->enter_space().library().model("props/pillar"),
                   .place = gfx::Transform::at({0, -1.5F, -1}),
                   .flash = {1, 0, 0}}};
    EXPECT_GT(mean(picture(list), Rect::around(pixels / 2, {20, 20}), 0), 70);
}

TEST_F(StationDrawing, SpritesAndTextAreTheSameAfterTheStationHasTakenTheirMemory) {
    const auto flat_picture = [&] {
        graphics->begin_frame(pixels);
        graphics->text.draw("귀문", {200, 300}, {.size = 200});
        graphics->draw("shaman/idle", {{1200, 800}, 4});
        return graphics->capture();
    };
    const gfx::Image before = flat_picture();
    picture();
    EXPECT_TRUE(flat_picture().rgba == before.rgba);
    EXPECT_GT(mean(before, {{180, 80}, {40, 50}}), 5);
}

TEST(Models, AFileThatIsCutShortIsRefusedByName) {
    const std::string whole = read_file("assets/models/creatures/maiden_low.glb", std::size_t{1} << 24U);
    const std::filesystem::path path = std::filesystem::path(testing::TempDir()) / "gwimun_cut_short.glb";
    for (const std::size_t kept : {std::size_t{0}, std::size_t{40}, whole.size() / 2}) {
        write_file(path, whole.substr(0, kept));
        EXPECT_THAT([&] { gfx::read_glb(path); }, testing::ThrowsMessage<std::runtime_error>(
                                                      testing::HasSubstr("cut_short.glb: is a damaged model")));
    }
    std::filesystem::remove(path);
}

}  // namespace
}  // namespace gwimun
