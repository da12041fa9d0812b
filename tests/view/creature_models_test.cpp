#include <gtest/gtest.h>

#include "content/content.hpp"
#include "gfx/space/gltf.hpp"
#include "station/hit_zones.hpp"

namespace gwimun {
namespace {

struct Creature {
    content::BodyDef body;
    gfx::Skeleton rig;
};

const std::vector<Creature>& creatures() {
    static const std::vector<Creature> all = [] {
        const content::Content content = content::read_content(content::merge_data(GWIMUN_SOURCE_DIR "/data"));
        std::vector<Creature> read;
        for (const content::BodyDef& body : content.station->bodies) {
            const std::string path = GWIMUN_SOURCE_DIR "/assets/models/creatures/" + body.id + ".glb";
            read.push_back({body, gfx::read_glb(path).skeleton});
        }
        return read;
    }();
    return all;
}

Vec3 joint(const Creature& creature, std::string_view clip, float phase, std::string_view bone) {
    return creature.rig.socket(creature.rig.sample(clip, phase), bone).origin * creature.body.scale;
}

TEST(CreatureModels, EachHasTheSixCommonClips) {
    ASSERT_EQ(creatures().size(), 32U);
    for (const Creature& creature : creatures()) {
        for (const char* clip : {"idle", "move", "windup", "strike", "flinch", "death"}) {
            EXPECT_TRUE(creature.rig.has_clip(clip)) << creature.body.id << ' ' << clip;
        }
    }
}

TEST(CreatureModels, TheHeadCapsuleHoldsTheEyesInEveryKey) {
    for (const Creature& creature : creatures()) {
        const char* bone = creature.body.id == "shaman" ? "head" : "eye.L";
        for (std::size_t clip = 0; clip < content::keyed_clips; ++clip) {
            const auto& keys = creature.body.keys.at(clip);
            for (std::size_t key = 0; key < keys.size(); ++key) {
                const float phase =
                    static_cast<float>(key) / static_cast<float>(std::max<std::size_t>(1, keys.size() - 1));
                const Vec3 eye = joint(creature, content::clip_names.at(clip), phase, bone);
                const station::Capsule head{keys[key][0], keys[key][1], creature.body.parts[0].radius};
                EXPECT_LT(head.gap(eye), 0.02F)
                    << creature.body.id << ' ' << content::clip_names.at(clip) << ' ' << phase;
            }
        }
    }
}

TEST(CreatureModels, APlantedFootKeepsPaceWithTheStride) {
    // Each creature, the foot, and two phases of `move` between which it is on the ground.
    const std::array<std::tuple<std::string, const char*, float, float>, 7> steps{{
        {"dokkaebi_low", "foot.L", 0.08F, 0.36F},
        {"hongkakchu", "foot.L", 0.08F, 0.36F},
        {"mask_low", "foot.L", 0.08F, 0.36F},
        {"water_ghost_medium", "foot.L", 0.08F, 0.36F},
        {"water_ghost_low", "hand.L", 0.32F, 0.68F},
        {"fox_low", "paw.L", 0.55F, 0.83F},
        {"white_tiger", "paw.L", 0.28F, 0.62F},
    }};
    for (const auto& [id, foot, from, to] : steps) {
        const auto creature = std::ranges::find(creatures(), id, [](const Creature& each) { return each.body.id; });
        ASSERT_NE(creature, creatures().end()) << id;
        const Vec3 carried{0, 0, creature->body.stride * (to - from)};
        const Vec3 slide = joint(*creature, "move", to, foot) + carried - joint(*creature, "move", from, foot);
        EXPECT_LT(length(flat(slide)), 0.15F * carried.z) << id;
    }
}

}  // namespace
}  // namespace gwimun
