#include "field/pressure.hpp"

#include <array>

// GCC for Windows does not align the stack for 32-byte registers, so there the portable code serves.
#if defined(__x86_64__) && !defined(_WIN32)
#define GWIMUN_AVX2
#endif

namespace gwimun::field {
namespace {

using Body = Neighbours::Body;

constexpr Index lanes = 8;
using Lanes = std::array<float, lanes>;

/// Two bodies on one spot count as this far apart for each slot between them, so that they have a way to part.
constexpr float nudge = 1.0F / 1048576;

/// Twice the larger of the value and 0. With no branch in it, any compiler makes vector code of it.
float twice_positive(float value) { return value + std::abs(value); }

/// Bodies that lie side by side, one in each lane. A lane adds up its own neighbours, in the order of the sort, and
/// nothing is summed across lanes. So the width of the processor's vectors cannot change a bit of the result.
struct Block {
    Lanes x;
    Lanes y;
    Lanes heading_x;
    Lanes heading_y;
    Lanes radius;
    Lanes weight;
    Lanes push_x{};
    Lanes push_y{};
    Lanes from_ahead{};

    /// Spare lanes repeat the last body.
    Block(const Body* bodies, Index count) {
        for (Index lane = 0; lane < lanes; ++lane) {
            const Body& body = bodies[std::min(lane, count - 1)];
            x[lane] = body.position.x;
            y[lane] = body.position.y;
            heading_x[lane] = body.heading.x;
            heading_y[lane] = body.heading.y;
            radius[lane] = body.radius;
            weight[lane] = body.weight;
        }
    }

    Rect bounds() const {
        Vec2 low{x[0], y[0]};
        Vec2 high = low;
        float widest = radius[0];
        for (Index lane = 1; lane < lanes; ++lane) {
            low = {std::min(low.x, x[lane]), std::min(low.y, y[lane])};
            high = {std::max(high.x, x[lane]), std::max(high.y, y[lane])};
            widest = std::max(widest, radius[lane]);
        }
        return Rect{low, high - low}.grown(widest);
    }

    /// `apart` is the nudge between `other` and the first lane. A body that meets itself finds no direction to push in.
    void meet(const Body& other, float apart) {
        constexpr Lanes nudges{0, nudge, 2 * nudge, 3 * nudge, 4 * nudge, 5 * nudge, 6 * nudge, 7 * nudge};
        for (Index lane = 0; lane < lanes; ++lane) {
            const float across = (other.position.x - x[lane]) + (apart - nudges[lane]);
            const float down = other.position.y - y[lane];
            const float gap = std::sqrt(across * across + down * down + 1e-16F);
            const float per_px = twice_positive(other.radius + radius[lane] - gap) * other.weight /
                                 ((other.weight + weight[lane]) * gap);
            push_x[lane] -= across * per_px;
            push_y[lane] -= down * per_px;
            from_ahead[lane] += twice_positive(across * heading_x[lane] + down * heading_y[lane]) * per_px;
        }
    }
};

void press_strips(const Neighbours& neighbours, int first_strip, int end_strip, Pressure* pressures) {
    const Body* bodies = neighbours.bodies().data();
    for (int strip = first_strip; strip < end_strip; ++strip) {
        // The loose ones are far apart, so each is a block by itself.
        const bool loose = strip == neighbours.strips();
        const Index end = loose ? static_cast<Index>(neighbours.bodies().size()) : neighbours.start_of(strip + 1);
        const Index stride = loose ? 1 : lanes;
        for (Index first = neighbours.start_of(strip); first < end; first += stride) {
            const Index count = std::min(stride, end - first);
            Block block(bodies + first, count);
            neighbours.for_each_run(block.bounds(), [&](Index from, Index to) {
                float apart = (static_cast<float>(from) - static_cast<float>(first)) * nudge;
                for (Index slot = from; slot < to; ++slot) {
                    block.meet(bodies[slot], apart);
                    apart += nudge;
                }
            });
            for (Index lane = 0; lane < count; ++lane) {
                pressures[first + lane] = {{block.push_x[lane], block.push_y[lane]}, block.from_ahead[lane] / 2};
            }
        }
    }
}

[[gnu::flatten]] void press_portably(const Neighbours& neighbours, int first, int end, Pressure* pressures) {
    press_strips(neighbours, first, end, pressures);
}

#ifdef GWIMUN_AVX2
bool has_avx2() { return __builtin_cpu_supports("avx2"); }

[[gnu::flatten, gnu::target("avx2")]] void press_with_avx2(const Neighbours& neighbours, int first, int end,
                                                           Pressure* pressures) {
    press_strips(neighbours, first, end, pressures);
}
#else
bool has_avx2() { return false; }

constexpr auto press_with_avx2 = press_portably;
#endif

}  // namespace

const char* widest_instructions() { return has_avx2() ? "avx2" : "portable"; }

void find_pressures(const Neighbours& neighbours, int first, int end, bool portable, std::span<Pressure> pressures) {
    (has_avx2() && !portable ? press_with_avx2 : press_portably)(neighbours, first, end, pressures.data());
}

}  // namespace gwimun::field
