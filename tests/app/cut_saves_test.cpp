#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "app/saves/profile.hpp"
#include "app/saves/settings.hpp"
#include "app/saves/shelf.hpp"
#include "app/saves/suspended_run.hpp"
#include "support/process.hpp"

namespace gwimun::test {
namespace {

enum class Cut : std::uint8_t { full_disk, kill };

/// Runs `save` in a child whose files may grow to `bytes`. Returns whether the save failed in the way that was meant.
bool is_cut(Cut cut, std::size_t bytes, const std::function<bool()>& save) {
    const pid_t child = fork();
    if (child == 0) {
        const rlimit room{bytes, bytes};
        setrlimit(RLIMIT_FSIZE, &room);
        // The kernel sends this to whoever writes past the limit.
        std::signal(SIGXFSZ, cut == Cut::kill ? +[](int) { raise(SIGKILL); } : SIG_IGN);
        _exit(save() ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return cut == Cut::kill ? WIFSIGNALED(status) : WIFEXITED(status) && WEXITSTATUS(status) == 1;
}

/// `save` writes `name`, which is already there, anew.
void expect_each_cut_to_keep(const TempFolder& folder, const std::string& name, std::size_t stride,
                             const std::function<bool()>& save) {
    const std::string good = folder.read(name);
    ASSERT_TRUE(save());
    const std::string next = folder.read(name);
    ASSERT_NE(next, good);
    folder.write(name, good);
    for (std::size_t bytes = 0; bytes < next.size(); bytes += stride) {
        for (const Cut cut : {Cut::full_disk, Cut::kill}) {
            ASSERT_TRUE(is_cut(cut, bytes, save)) << name << " at " << bytes;
            ASSERT_EQ(folder.read(name), good) << name << " at " << bytes;
        }
    }
    ASSERT_TRUE(save()) << "what the kill left behind must not be in the way";
    EXPECT_EQ(folder.read(name), next);
}

TEST(Faults, ASaveCutAtEachByteByAFullDiskOrAKillLeavesTheLastGoodOne) {
    const TempFolder folder;
    app::SettingsFile settings(folder.path());
    ASSERT_TRUE(settings.save({.music_volume = 0.2F}));
    expect_each_cut_to_keep(folder, "settings.json", 1, [&] { return settings.save({.music_volume = 0.9F}); });
    app::ProfileFile profile(folder.path());
    ASSERT_TRUE(profile.save({.deeds = {"one"}}));
    expect_each_cut_to_keep(folder, "profile.json", 1, [&] { return profile.save({.deeds = {"one", "two"}}); });

    // A run is some sixty times as long, and is written by the same function.
    content::Node data = content::merge_data("data");
    content::Content content = content::read_content(data);
    app::Shelf shelf({folder.path(), data, content, game_folder()});
    ASSERT_TRUE(shelf.store({.label = {.kills = 1}}));
    expect_each_cut_to_keep(folder, "field.run", 9973, [&] { return shelf.store({.label = {.kills = 2}}); });
}

}  // namespace
}  // namespace gwimun::test
