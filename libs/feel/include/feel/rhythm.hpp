#pragma once

#include <cstdint>

#include <feel/detail/quanta.hpp>
#include <feel/units.hpp>

namespace feel {

struct CountInDef {
    int beats = 3;  ///< At most 16.
    Seconds beat{0.5F};
    float gain = 1.0F;  ///< Multiplies the beat. At 0 the next advance says "go".
};

/// Three, two, one, go.
class CountIn {
public:
    CountIn() = default;
    explicit CountIn(const CountInDef& def) { configure(def); }
    void configure(const CountInDef& def);
    [[nodiscard]] const CountInDef& def() const { return def_; }

    /// This is the first beat.
    void start();
    /// Returns true on each step in which another beat begins. The last is "go", when `count` is 0.
    bool advance(Seconds real_dt);

    [[nodiscard]] bool active() const { return active_; }
    /// The number to show. 0 at "go" and at rest.
    [[nodiscard]] int count() const;
    /// From 0 to 1 through the present beat, for a pop. 1 at rest.
    [[nodiscard]] float beat_progress() const;

private:
    CountInDef def_;
    detail::Quanta beat_ = 0;
    detail::Quanta left_ = 0;
    bool active_ = false;
};

enum class Grade : std::uint8_t { miss, good, great, perfect };

/// Each window reaches this far before the beat and as far after it, the edge included.
struct TimingGradeDef {
    Seconds perfect{0.035F};
    Seconds great{0.07F};
    Seconds good{0.12F};
    float gain = 1.0F;  ///< Multiplies the emphasis, and never changes a grade.
};

struct Judgement {
    Grade grade = Grade::miss;
    bool early = false;
    float emphasis = 0.0F;  ///< How big to make the pop, flash or sound: 0 for a miss, 1 for perfect.
};

/// `error` is the time of the press less that of the beat, so it may be negative. A NaN is a miss.
[[nodiscard]] Judgement judge(const TimingGradeDef& def, Seconds error);

}  // namespace feel
