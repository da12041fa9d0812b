#include "app/deeds/judge.hpp"

#include <algorithm>

namespace gwimun::app {
namespace {

using content::DeedDef;
using content::Tallied;

bool suits(const DeedDef& deed, const field::RunConfig& run) {
    return deed.parade == run.parade && deed.hero.value_or(run.hero) == run.hero &&
           deed.ground.value_or(run.ground) == run.ground && deed.difficulty.value_or(run.difficulty) <= run.difficulty;
}

/// How much has been added within the deed's span of time.
int recent_sum(DeedJudge::Attempt& attempt, int added, Time now) {
    if (added <= 0) {
        return 0;
    }
    attempt.recent.push_back({now, added});
    while (now - attempt.recent.front().at > attempt.deed->within) {
        attempt.recent.pop_front();
    }
    int sum = 0;
    for (const auto& [when, amount] : attempt.recent) {
        sum += amount;
    }
    return sum;
}

}  // namespace

DeedJudge::DeedJudge(const field::World& world, const content::DeedIds& done) : rules_(world.content.deeds) {
    for (const DeedDef& deed : rules_->all) {
        if (!done.contains(deed.id) && suits(deed, world.config)) {
            attempts_.push_back({.deed = &deed});
        }
    }
}

DeedJudge::Progress DeedJudge::progress() const {
    Progress progress{{}, counts_, hurt_at_, dashed_, near_death_};
    for (const Attempt& attempt : attempts_) {
        progress.attempts.push_back({attempt.deed->id, attempt.best, attempt.open, attempt.recent});
    }
    return progress;
}

void DeedJudge::take_up(const Progress& progress) {
    counts_ = progress.counts;
    hurt_at_ = progress.hurt_at;
    dashed_ = progress.dashed;
    near_death_ = progress.near_death;
    for (Attempt& attempt : attempts_) {
        const auto stored = std::ranges::find(progress.attempts, attempt.deed->id, &Progress::Standing::deed);
        if (stored != progress.attempts.end()) {
            attempt = {attempt.deed, stored->best, stored->open, stored->recent};
        }
    }
}

void DeedJudge::note(const field::Event& event, Time now) {
    if (const auto* hit = std::get_if<field::MonsterHurt>(&event)) {
        count(Tallied::blasted) += hit->source == Id::player ? 0 : 1;
    } else if (const auto* sign = std::get_if<combat::Sign>(&event)) {
        count(Tallied::windings) += sign->what == combat::Sign::What::winded ? 1 : 0;
    } else if (std::holds_alternative<field::PlayerHurt>(event)) {
        hurt_at_ = now;
    } else if (std::holds_alternative<field::Dashed>(event)) {
        dashed_ = true;
    } else if (std::holds_alternative<field::JarBroken>(event)) {
        ++count(Tallied::jars);
    } else if (std::holds_alternative<field::Blessed>(event)) {
        ++count(Tallied::shrines);
    } else if (std::holds_alternative<field::Healed>(event) && near_death_) {
        ++count(Tallied::rescues);
    }
}

void DeedJudge::measure(const field::World& world) {
    for (const field::Event& event : world.events) {
        note(event, world.now());
    }
    near_death_ = world.near_death();
    count(Tallied::seconds) = static_cast<int>(world.now() / one_second);
    count(Tallied::unhurt_seconds) = static_cast<int>((world.now() - hurt_at_) / one_second);
    count(Tallied::level) = world.build.level;
    count(Tallied::kills) = world.tally.kills;
    count(Tallied::named) = world.tally.named_kills;
    count(Tallied::cleared) = world.tally.outcome == field::Outcome::cleared ? 1 : 0;
    count(Tallied::weapons) = static_cast<int>(world.build.weapons.size());
    count(Tallied::evolutions) =
        static_cast<int>(std::ranges::count_if(world.build.weapons, [&](const field::WeaponSlot& slot) {
            return world.content.arsenal.is_evolved(slot.weapon, slot.level);
        }));
}

bool DeedJudge::forfeited(const DeedDef& deed, const field::World& world) const {
    return world.now() > deed.by || (deed.without == content::Vow::dash && dashed_) ||
           (deed.without == content::Vow::charms && !world.build.charms.empty());
}

std::vector<const DeedDef*> DeedJudge::follow(const field::World& world) {
    const Counts before = counts_;
    measure(world);
    std::vector<const DeedDef*> done;
    for (Attempt& attempt : attempts_) {
        const DeedDef& deed = *attempt.deed;
        attempt.open = attempt.open && !forfeited(deed, world);
        if (!attempt.open) {
            continue;
        }
        const int total = count(deed.measure);
        const int added = total - before.at(static_cast<std::size_t>(deed.measure));
        attempt.best = std::max(attempt.best, deed.within == never ? total : recent_sum(attempt, added, world.now()));
        if (attempt.best >= deed.goal) {
            attempt.open = false;
            done.push_back(&deed);
        }
    }
    return done;
}

}  // namespace gwimun::app
