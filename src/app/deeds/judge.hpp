#pragma once

#include <deque>

#include "content/deeds.hpp"
#include "field/world.hpp"

namespace gwimun::app {

/// Follows one run, and tells which deeds have been done in it. It changes nothing in the run.
class DeedJudge {
public:
    /// What was added to a count, and when.
    struct Gain {
        Time at = 0;
        int amount = 0;
        GWIMUN_STATE(at, amount)
    };
    struct Attempt {
        const content::DeedDef* deed = nullptr;
        int best = 0;      ///< The highest that its count has been.
        bool open = true;  ///< Until it is done, its time is up or its vow is broken.
        std::deque<Gain> recent{};

        float share() const { return saturate(static_cast<float>(best) / static_cast<float>(deed->goal)); }
    };

    /// It leaves out those in `done`, and those that ask for another hero, ground, difficulty or mode.
    DeedJudge(const field::World& world, const content::DeedIds& done);

    /// Call it after each step. Returns the deeds that the step completed.
    std::vector<const content::DeedDef*> follow(const field::World& world);
    const std::vector<Attempt>& attempts() const { return attempts_; }

    using Counts = std::array<int, content::measure_count>;
    /// All that it remembers, for a suspended run.
    struct Progress {
        struct Standing {
            std::string deed;
            int best = 0;
            bool open = true;
            std::deque<Gain> recent;
            GWIMUN_STATE(deed, best, open, recent)
        };
        std::vector<Standing> attempts;
        Counts counts{};
        Time hurt_at = 0;
        bool dashed = false;
        bool near_death = false;
        GWIMUN_STATE(attempts, counts, hurt_at, dashed, near_death)
    };
    Progress progress() const;
    void take_up(const Progress& progress);

private:
    int& count(content::Tallied measure) { return counts_.at(static_cast<std::size_t>(measure)); }
    void note(const field::Event& event, Time now);
    void measure(const field::World& world);
    bool forfeited(const content::DeedDef& deed, const field::World& world) const;

    std::shared_ptr<const content::DeedRules> rules_;  ///< Held, since the data can be reloaded during a run.
    std::vector<Attempt> attempts_;
    Counts counts_{};
    Time hurt_at_ = 0;
    bool dashed_ = false;
    bool near_death_ = false;  ///< As the step began.
};

}  // namespace gwimun::app
