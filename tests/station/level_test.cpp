// The navigation mesh, the level's check, and what bad Station data says.
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <fmt/core.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <map>
#include <utility>

#include "baking/bake.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "station/level_check.hpp"
#include "station/nav_mesh.hpp"
#include "station/precinct.hpp"

namespace gwimun::test {
namespace {

namespace fs = std::filesystem;
using content::Building;

/// The same polygons, searched by the library that goes with Recast.
class Detour {
public:
    Detour(const content::BakedMesh& baked, std::vector<unsigned short> passable) {
        constexpr std::size_t most_corners = 6;
        constexpr unsigned short none = 0xFFFF;
        constexpr float lowest = -20;
        std::vector<unsigned short> vertices;
        for (const Vec3 vertex : baked.vertices) {
            for (const float metres : {vertex.x, vertex.y - lowest, vertex.z}) {
                vertices.push_back(static_cast<unsigned short>(std::lround(metres * 100)));
            }
        }
        std::map<std::pair<Index, Index>, unsigned short> owners;
        for (unsigned short index = 0; const std::vector<Index>& corners : baked.polygons) {
            for (std::size_t edge = 0; edge < corners.size(); ++edge) {
                owners[{corners[edge], corners[(edge + 1) % corners.size()]}] = index;
            }
            ++index;
        }
        std::vector<unsigned short> polygons(baked.polygons.size() * 2 * most_corners, none);
        for (std::size_t first = 0; const std::vector<Index>& corners : baked.polygons) {
            for (std::size_t edge = 0; edge < corners.size(); ++edge) {
                const auto across = owners.find({corners[(edge + 1) % corners.size()], corners[edge]});
                polygons[first + edge] = static_cast<unsigned short>(corners[edge]);
                polygons[first + most_corners + edge] = across == owners.end() ? none : across->second;
            }
            first += 2 * most_corners;
        }
        const std::vector<unsigned char> areas(baked.polygons.size());
        dtNavMeshCreateParams params{};
        params.verts = vertices.data();
        params.vertCount = static_cast<int>(baked.vertices.size());
        params.polys = polygons.data();
        params.polyFlags = passable.data();
        params.polyAreas = areas.data();
        params.polyCount = static_cast<int>(baked.polygons.size());
        params.nvp = most_corners;
        params.bmin[1] = lowest;
        params.bmax[0] = params.bmax[1] = params.bmax[2] = 128;
        params.cs = params.ch = 0.01F;
        unsigned char* data = nullptr;
        int size = 0;
        EXPECT_TRUE(dtCreateNavMeshData(&params, &data, &size));
        EXPECT_TRUE(dtStatusSucceed(mesh_.init(data, size, DT_TILE_FREE_DATA)));
        EXPECT_TRUE(dtStatusSucceed(query_.init(&mesh_, 8192)));
    }

    /// Nothing if there is no way.
    std::optional<float> metres(const NavMesh::Place& from, const NavMesh::Place& to) const {
        constexpr int most = 512;
        const dtPolyRef base = mesh_.getPolyRefBase(mesh_.getTile(0));
        const std::array start{from.at.x, from.at.y, from.at.z};
        const std::array end{to.at.x, to.at.y, to.at.z};
        const dtQueryFilter filter;
        std::array<dtPolyRef, most> corridor{};
        int count = 0;
        query_.findPath(base | from.polygon, base | to.polygon, start.data(), end.data(), &filter, corridor.data(),
                        &count, most);
        if (corridor.at(static_cast<std::size_t>(count - 1)) != (base | to.polygon)) {
            return std::nullopt;
        }
        std::array<float, std::size_t{3} * most> corners{};
        query_.findStraightPath(start.data(), end.data(), corridor.data(), count, corners.data(), nullptr, nullptr,
                                &count, most);
        float total = 0;
        Vec3 last = from.at;
        for (std::size_t first = 0; first < static_cast<std::size_t>(count) * 3; first += 3) {
            const Vec3 corner{corners.at(first), corners.at(first + 1), corners.at(first + 2)};
            total += distance(std::exchange(last, corner), corner);
        }
        return total;
    }

private:
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
};

NavMesh::Place any_place(const NavMesh& mesh, Random& random) {
    for (;;) {
        const auto index = static_cast<Index>(random.below(mesh.polygons().size()));
        if (const NavMesh::Polygon& polygon = mesh.polygons()[index]; polygon.opening == no_index) {
            const Vec3 corner = polygon.corners[random.below(polygon.corners.size())];
            return {index, mix(polygon.middle, corner, random.between(0, 0.9F))};
        }
    }
}

TEST(StationMesh, PathsAgreeWithDetour) {
    const Building& building = shipped().station->building;
    const NavMesh mesh(building);
    Random random{5};
    float ours = 0;
    float theirs = 0;
    int unreachable = 0;
    for (int layout = 0; layout < 5; ++layout) {
        std::vector<float> tolls(building.openings.size());
        std::ranges::generate(tolls, [&] { return random.chance(0.06F * static_cast<float>(layout)) ? no_way : 0; });
        std::vector<unsigned short> passable;
        for (const NavMesh::Polygon& polygon : mesh.polygons()) {
            passable.push_back(polygon.opening == no_index || tolls[polygon.opening] == 0 ? 1 : 0);
        }
        const Detour oracle(building.mesh, passable);
        for (int pair = 0; pair < 400; ++pair) {
            const NavMesh::Place from = any_place(mesh, random);
            const NavMesh::Place to = any_place(mesh, random);
            const Path path = mesh.find(from.at, to.at, tolls);
            const std::optional<float> expected = oracle.metres(from, to);
            SCOPED_TRACE(fmt::format("layout {}, polygons {} to {}", layout, from.polygon, to.polygon));
            ASSERT_EQ(path.complete, expected.has_value());
            unreachable += path.complete ? 0 : 1;
            if (expected) {
                // Neither search is exact, so either may find the shorter way round a desk.
                EXPECT_NEAR(path.length, *expected, *expected * 0.15F + 2);
                ours += path.length;
                theirs += *expected;
            }
        }
    }
    EXPECT_NEAR(ours / theirs, 1, 0.03);
    EXPECT_GT(unreachable, 100);
    EXPECT_LT(unreachable, 1500);
}

TEST(StationMesh, APointHighInARoomBelongsToThatRoomsFloor) {
    const Building& building = shipped().station->building;
    const NavMesh mesh(building);
    for (const content::RoomDef& room : building.rooms) {
        if (room.kind < content::RoomDef::Kind::stairs) {
            EXPECT_NEAR(mesh.nearest(raised(room.middle(), 2.5F)).at.y, room.box.low.y, 0.1) << room.id;
        }
    }
}

TEST(StationMesh, TheCommittedOneIsAFreshBake) {
    const content::BakedMesh fresh = baking::bake_mesh(shipped().station->building);
    EXPECT_TRUE(baking::to_toml(fresh) == read_file("data/station_mesh.toml", content::most_file_bytes))
        << "run `gwimun bake`";
}

std::string faults_of(const StationRules& rules) {
    try {
        check_level(rules);
        return "";
    } catch (const BadInput& error) {
        return error.what();
    }
}

class StationMods : public testing::Test {
protected:
    void TearDown() override { fs::remove(file); }

    /// With the mod's path shortened to `mod`.
    std::string errors(std::string_view text, bool rebaked = false) const {
        write_file(file, text);
        std::string message;
        try {
            StationRules rules = *content::read_content(content::merge_data("data", std::array{file})).station;
            rules.building.mesh = rebaked ? baking::bake_mesh(rules.building) : rules.building.mesh;
            message = faults_of(rules);
        } catch (const BadInput& error) {
            message = error.what();
        }
        while (message.find(file.string()) != std::string::npos) {
            message.replace(message.find(file.string()), file.string().size(), "mod");
        }
        return message;
    }

    fs::path file = fs::temp_directory_path() / fmt::format("경찰서 {}.toml", getpid());
};

TEST_F(StationMods, TheRealLevelPassesItsCheck) { EXPECT_EQ(errors(""), ""); }

TEST_F(StationMods, ANewRoomNeedsABakeAndThenADoor) {
    const std::string mod =
        "[station.level.rooms]\nannex = {zone='lobby', finish='lino', floor=0, from=[50, 2], to=[56, 8]}";
    EXPECT_TRUE(errors(mod).starts_with("mod:2: station.level.rooms.annex: has changed since the navigation mesh"));
    EXPECT_EQ(errors(mod, true), "mod:2: station.level.rooms.annex: is sealed: no way leads into it");
}

TEST_F(StationMods, MovedFurnitureMakesItsRoomStale) {
    const std::string message = errors("station.furniture.restroom = []");
    EXPECT_TRUE(message.starts_with("data/station_level.toml:")) << message;
    EXPECT_NE(message.find(": station.level.rooms.restroom: has changed"), std::string::npos) << message;
    EXPECT_EQ(message.find('\n'), std::string::npos) << message;
}

TEST_F(StationMods, AKeyItemThatSomeSeedPutsOutOfReachIsRefused) {
    const auto first_line = [&](std::string_view key, std::string_view spot) {
        const std::string message =
            errors(fmt::format("[station.loot.{}]\nspots = [{{room='atrium', at=[22, 28]}}, {{{}}}]", key, spot));
        return message.substr(0, message.find('\n'));
    };
    EXPECT_EQ(first_line("duty_key", "room='atrium', at=[22, 27], up=6"),
              "mod:2: station.loot.duty_key: the duty_key at [22.0, 27.0] in atrium cannot be reached");
    EXPECT_EQ(first_line("fuse_west", "room='hall_2f', at=[20, 14.5]"),
              "mod:2: station.loot.fuse_west: the fuse at [20.0, 14.5] in hall_2f cannot be reached")
        << "the lift needs the fuse";
    EXPECT_NE(errors("station.works.fuses = 3").find("the missions need 3 fuse"), std::string::npos);
}

TEST_F(StationMods, AMistakeIsToldOnceWithItsFileLineAndKey) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[station.player]\nwalk = nan", "player.walk: must be from 0.1 to 12, not nan"},
        {"[station.guns.rifle]\nmagazine = 1.5", "guns.rifle.magazine: must be a whole number, not 1.5"},
        {"[station.guns.rifle]\ndamge = 1", "guns.rifle.damge: unknown key; did you mean \"damage\"?"},
        {"[station.grenade]\nfull_radius = 50", "grenade.full_radius: radius must be beyond full_radius"},
        {"[station.loot.flashlight]\nitem = 'fuze'",
         R"(loot.flashlight.item: "fuze" is unknown; did you mean "fuse"?)"},
        {"[station.loot.flashlight]\ncopies = 2", "loot.flashlight.copies: there must be a spot for each copy"},
        {"[station.furniture]\nrestroom = [{prop='drum', at=[31, nan]}]",
         "furniture.restroom[0].at[1]: must be from 7 to 13, not nan"},
        {"[station.furniture]\nrestroom = [{prop='drum', at=[3, 9]}]",
         "furniture.restroom[0].at[0]: must be from 29 to 35, not 3"},
        {"[station.level.prison]\nup = -1", "level.prison.up: must be from 0 to 3, not -1"},
        {"[station.level.rooms]\nz = {zone='lobby', finish='lino', floor=0, from=[16, 18], to=[20, 22]}",
         "level.rooms.z: overlaps the room atrium"},
        {"[station.level]\nopenings = [{kind='arch', floor=0, at=[22, 22], width=2}]",
         "level.openings[0]: is not on a wall of that floor"},
        {"[station.level]\nopenings = [{kind='arch', floor=0, at=[4, 25], width=2}]",
         "level.openings[0]: leads out of the building, which only an arch of the exit may"},
        {"[station.level]\nfixtures = [{kind='seal', room='front_desk', at=[4.5, 25], yaw=180}]",
         "level.fixtures[0]: faces out of the building"},
    };
    for (const auto& [mod, message] : cases) {
        EXPECT_EQ(errors(mod), "mod:2: station." + message);
    }
}

TEST_F(StationMods, ASoundWhoseMakerOrHauntDoesNotExistIsRefused) {
    EXPECT_EQ(errors("[sounds.drip]\nmakers = ['garage', 'boilr']"),
              R"(mod:2: sounds.drip.makers[1]: names "boilr", which is not a family, prop, room or zone)");
    EXPECT_EQ(errors("[sounds.scream]\nhaunts = ['fox']"),
              R"(mod:2: sounds.scream.haunts[0]: names "fox", which is not a prop, room or zone)");
    EXPECT_EQ(errors("[sounds.drip]\nmakers = ['fox', 'drum', 'garage', 'lobby']"), "");
}

TEST_F(StationMods, MalformedLevelsAreRefused) {
    for (const char* mod :
         {"station = 1", "station.level.rooms = 1", "station.level.zones = []", "station.props = 1",
          "station.bodies = 1", "station.level.openings = [1]", "station.level.fixtures = [{}]",
          "station.mesh.vertices = []", "station.mesh.polygons = [[0, 0, 0]]", "station.bodies.shaman.parts = [[], []]",
          "station.level.rooms.lift.kind = 'stairs'", "station.props.pillar = {size = [1, 20, 1], underside = 19}",
          "station.level.fixtures = [{kind='vent', room='atrium', at=[14, 18]}]"}) {
        const std::string message = errors(mod);
        EXPECT_TRUE(message.starts_with("mod:1: station") || message.starts_with("data/station")) << mod << message;
    }
}

TEST(StationLevel, ASecondGeneratorWithNoFusesForItIsRefused) {
    StationRules rules = *shipped().station;
    auto& fixtures = rules.building.fixtures;
    fixtures.push_back(*std::ranges::find(fixtures, content::FixtureDef::Kind::generator, &content::FixtureDef::kind));
    EXPECT_NE(faults_of(rules).find("fuse within reach"), std::string::npos);
}

TEST(StationLevel, OneBuiltToTakeForEverIsRefused) {
    StationRules rules = *shipped().station;
    Building& building = rules.building;
    // Each copy of a polygon is joined to the first, and is one more place to try each spot from.
    const std::vector<Index> trodden = building.mesh.polygons[NavMesh(building).nearest(building.start).polygon];
    building.mesh.polygons.resize(20'000, trodden);
    building.loot.assign(100, {{Item::fuse, 1}, 1, std::vector(100, raised(building.start, -3)), "mod:1: loot"});
    EXPECT_NE(faults_of(rules).find("station.level: is too intricate to check"), std::string::npos);
}

}  // namespace
}  // namespace gwimun::test
