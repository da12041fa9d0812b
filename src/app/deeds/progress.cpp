#include "app/deeds/progress.hpp"

#include <algorithm>

#include "app/commands/options.hpp"
#include "field/world.hpp"

namespace gwimun::app {
namespace {

template <class Def>
Index place_of(const std::vector<Def>& defs, const std::string& id) {
    const auto found = std::ranges::find(defs, id, &Def::id);
    return found == defs.end() ? 0 : static_cast<Index>(found - defs.begin());
}

}  // namespace

Picks picks_of(const content::Content& content, const FieldChoice& choice) {
    return {place_of(content.heroes, choice.hero), place_of(content.grounds, choice.ground),
            static_cast<Index>(choice.difficulty)};
}

FieldChoice choice_of(const content::Content& content, const Picks& picks) {
    return {content.heroes.at(picks[0]).id, content.grounds.at(picks[1]).id,
            static_cast<content::Difficulty>(picks[2])};
}

FieldChoice choice_of(const field::World& world) {
    return choice_of(world.content,
                     {world.config.hero, world.config.ground, static_cast<Index>(world.config.difficulty)});
}

void preselect(FieldChoice& choice, const Options& options) {
    choice = {options.hero.value_or(choice.hero), options.ground.value_or(choice.ground),
              options.difficulty.value_or(choice.difficulty)};
}

const content::DeedDef* lock_on(const content::Content& content, const Picks& picks, const content::DeedIds& done) {
    return content.deeds->in_the_way_of(
        {.hero = picks[0], .ground = picks[1], .difficulty = static_cast<content::Difficulty>(picks[2])}, done);
}

void take_choice(RunPlan& plan, const content::Content& content, const FieldChoice& choice) {
    const Picks picks = picks_of(content, choice);
    plan.config.hero = picks[0];
    plan.config.ground = plan.config.parade ? 0 : picks[1];
    plan.config.difficulty = plan.config.parade ? content::Difficulty::normal : choice.difficulty;
}

bool equip(RunPlan& plan, const content::Content& content, const Profile& profile) {
    RunPlan::Config& config = plan.config;
    if (plan.bot != nullptr || config.unlocks != content::Unlocks{}) {
        return false;
    }
    config.unlocks = content.deeds->unlocks(profile.deeds);
    const Picks picks{config.hero, config.ground, static_cast<Index>(config.difficulty)};
    // The Parade has one record, so it is set on one difficulty.
    return plan.counts() && !combat::is_practice(config.practice) &&
           lock_on(content, picks, profile.deeds) == nullptr &&
           (!config.parade || config.difficulty == content::Difficulty::normal);
}

FieldRecord record_of(const field::World& world) {
    const bool cleared = world.tally.outcome == field::Outcome::cleared;
    return {cleared ? std::max<std::int64_t>(1, world.now() / one_second) : 0, world.build.level, world.tally.kills};
}

void keep_best(const field::World& world, Profile& profile) {
    if (world.config.parade) {
        profile.parade =
            best_of(profile.parade, {world.now() / one_second, world.tally.kills, world.parade.largest_host});
    } else {
        FieldRecord& best = profile.records[choice_of(world).record_key()];
        best = best_of(best, record_of(world));
    }
}

FieldRecord record_for(const Profile& profile, const FieldChoice& choice) {
    const auto found = profile.records.find(choice.record_key());
    return found == profile.records.end() ? FieldRecord{} : found->second;
}

}  // namespace gwimun::app
