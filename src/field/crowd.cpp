#include "field/crowd.hpp"

#include <bit>

#include "core/workers.hpp"
#include "field/pressure.hpp"
#include "field/steering.hpp"

namespace gwimun::field {

struct CrowdWork {
    explicit CrowdWork(const World& world)
        : workers(world.processor.threads > 0 ? world.processor.threads : Workers::usual_threads()),
          steering{GroundMarks(world.terrain)} {}

    Workers workers;
    Steering steering;
    std::vector<std::vector<Index>> rushed;  ///< By job.
    std::vector<Pressure> pressures;         ///< In the order of the sorted bodies.
};

namespace {

/// Fewer than this are done sooner than another thread wakes.
constexpr Index rows_in_a_job = 2048;

/// Walking goes in several short loops over this many rows. The processor overlaps more rows of a short loop, which
/// hides the wait for memory.
constexpr Index rows_in_a_batch = 256;

/// How far each row's own stride and its neighbours would take it.
void find_travel(const World& world, const CrowdWork& work, Index first, Index end, Vec2* travels) {
    const float dt = world.clocks.world.dt();
    const float separation = world.rules.crowd.separation;
    const float stall_per_px = 1 / world.rules.crowd.stall_overlap;
    const Habit* habits = work.steering.habits.data();
    const float* speeds = work.steering.speeds.data();
    const Pressure* pressures = work.pressures.data();
    const Index* slots = world.neighbours.slots().data();
    const Index* breeds = world.horde.breed.data();
    const Vec2* headings = world.horde.heading.data();
    for (Index row = first; row < end; ++row) {
        __builtin_prefetch(&pressures[slots[row]]);
    }
    for (Index row = first; row < end; ++row) {
        const Pressure& pressure = pressures[slots[row]];
        const float room = 1 - pressure.from_ahead * stall_per_px;
        // A named that hops comes down on the crowd. Held back as well as slow, it would never get through.
        const float throttle = habits[breeds[row]].hops ? 1 : (room + std::abs(room)) / 2;
        travels[row - first] = headings[row] * (speeds[row] * throttle * dt) + pressure.push * separation;
    }
}

void add_knockback(World& world, Index first, Index end, Vec2* travels) {
    const feel::KnockbackDef def = world.knockback;
    feel::TickKnockback* knockbacks = world.horde.knockback.data();
    std::array<Index, rows_in_a_batch> knocked{};
    Index* next = knocked.data();
    for (Index row = first; row < end; ++row) {
        const auto bits = std::bit_cast<std::array<std::uint32_t, 3>>(knockbacks[row]);
        *next = row;
        next += static_cast<int>((bits[0] | bits[1] | bits[2]) != 0);
    }
    for (const Index row : std::span(knocked.data(), next)) {
        const feel::Vec2 slide = knockbacks[row].tick(def);
        travels[row - first] += {slide.x, slide.y};
    }
}

void travel(World& world, const CrowdWork& work, Index first, Index end, const Vec2* travels) {
    Horde& horde = world.horde;
    const GroundMarks::Reader ground = work.steering.ground.reader();
    const Habit* habits = work.steering.habits.data();
    const Index* breeds = horde.breed.data();
    const float* radii = horde.radius.data();
    Vec2* positions = horde.position.data();
    Vec2* moved = horde.moved.data();
    for (Index row = first; row < end; ++row) {
        const Habit& habit = habits[breeds[row]];
        if (habit.special && is_planted(world, row)) {
            horde.knockback[row] = {};
            moved[row] = {};
            continue;
        }
        const float body = std::min(radii[row], Terrain::widest_body);
        Vec2 stride = travels[row - first];
        if (length_squared(stride) > square(body)) {
            stride = limited(stride, body);  // Never far enough to cross a wall.
        }
        const Vec2 from = positions[row];
        Vec2 to = from + stride;
        if ((ground.at(to) & GroundMarks::obstacle) != 0) {
            to = habit.glides ? world.terrain.keep_inside(to, body) : world.terrain.push_out(to, body);
        }
        positions[row] = to;
        moved[row] = to - from;
    }
}

void walk(World& world, const CrowdWork& work, Index first, Index end) {
    std::array<Vec2, rows_in_a_batch> travels;
    for (Index from = first; from < end; from += rows_in_a_batch) {
        const Index to = std::min(from + rows_in_a_batch, end);
        find_travel(world, work, from, to, travels.data());
        add_knockback(world, from, to, travels.data());
        travel(world, work, from, to, travels.data());
    }
}

}  // namespace

// Each pass reads only what an earlier one wrote, so it does not matter which thread takes which job.
void move_crowd(World& world) {
    if (!world.crowd_work) {
        world.crowd_work = std::make_shared<CrowdWork>(world);
    }
    CrowdWork& work = *world.crowd_work;
    const Index count = world.horde.size();
    const std::size_t jobs = std::max<Index>(1, count / rows_in_a_job);
    const auto share = [jobs](auto whole, std::size_t job) {
        return static_cast<decltype(whole)>(static_cast<std::size_t>(whole) * job / jobs);
    };

    prepare_steering(world, work.steering);
    work.rushed.resize(jobs);
    work.workers.run(jobs, [&](std::size_t job) {
        work.rushed[job].clear();
        steer(world, work.steering, share(count, job), share(count, job + 1), work.rushed[job]);
    });
    for (const std::vector<Index>& rows : work.rushed) {
        for (const Index row : rows) {
            world.events.emplace_back(Rushed{world.monster(row)});
        }
    }

    world.neighbours.sort(world.horde);
    work.pressures.resize(count);
    const int strips = world.neighbours.strips() + 1;
    work.workers.run(jobs, [&](std::size_t job) {
        find_pressures(world.neighbours, share(strips, job), share(strips, job + 1), world.processor.portable,
                       work.pressures);
    });

    work.workers.run(jobs, [&](std::size_t job) { walk(world, work, share(count, job), share(count, job + 1)); });
}

}  // namespace gwimun::field
