#include "tools/horde_bench.hpp"

#include <fmt/core.h>

#include <chrono>

#include "core/workers.hpp"
#include "field/pressure.hpp"

namespace gwimun::tools {
namespace {

constexpr int settling_ticks = 5 * ticks_per_second;
constexpr std::size_t timed_ticks = 300;

/// Counts the monsters that have turned back by enough to be seen.
std::size_t count_reversals(const field::Horde& before, const field::Horde& after) {
    constexpr float visible_px = 0.2F;
    std::size_t reversals = 0;
    Index row = 0;
    for (Index earlier = 0; earlier < before.size() && row < after.size(); ++earlier) {
        if (before.id[earlier] == after.id[row]) {
            reversals += dot(before.moved[earlier], after.moved[row]) < -square(visible_px) ? 1 : 0;
            ++row;
        }
    }
    return reversals;
}

std::string csv_of(const field::Horde& horde) {
    std::string csv = "x,y,radius\n";
    for (Index row = 0; row < horde.size(); ++row) {
        csv += fmt::format("{},{},{}\n", horde.position[row].x, horde.position[row].y, horde.radius[row]);
    }
    return csv;
}

}  // namespace

HordeReport bench_horde(const content::Content& content, HordeSceneDef def) {
    def.processor.threads = def.processor.threads > 0 ? def.processor.threads : Workers::usual_threads();
    HordeScene scene(content, def);
    const field::World& world = scene.world();
    for (int tick = 0; tick < settling_ticks; ++tick) {
        scene.tick();
    }

    const int kills_before = world.tally.kills;
    std::ptrdiff_t hits = 0;
    std::vector<double> times;
    field::Horde before;
    while (times.size() < timed_ticks) {
        if (times.size() + 1 == timed_ticks) {
            before = world.horde;
        }
        const auto start = std::chrono::steady_clock::now();
        scene.tick();
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        hits += std::ranges::count_if(
            world.events, [](const field::Event& event) { return std::holds_alternative<field::MonsterHurt>(event); });
    }
    std::ranges::sort(times);

    const field::Horde& horde = world.horde;
    const double median = times[timed_ticks / 2];
    return {
        fmt::format(R"({{"monsters":{},"tick_ms_median":{:.4f},"tick_ms_p99":{:.4f},"overlap_mean":{:.4f},)"
                    R"("reversing_share":{:.4f},"ns_per_monster":{:.1f},"threads":{},"instructions":"{}",)"
                    R"("ticks":{},"hits":{},"kills":{},"hash":"{:016x}"}})",
                    horde.size(), median, times[timed_ticks * 99 / 100 - 1], overlap_mean(horde.position, horde.radius),
                    static_cast<double>(count_reversals(before, horde)) / horde.size(), median * 1e6 / horde.size(),
                    def.processor.threads, def.processor.portable ? "portable" : field::widest_instructions(),
                    timed_ticks, hits, world.tally.kills - kills_before, field::hash(world)),
        csv_of(horde)};
}

}  // namespace gwimun::tools
