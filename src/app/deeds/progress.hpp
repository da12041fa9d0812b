#pragma once

#include "app/runs/run_plan.hpp"
#include "app/saves/profile.hpp"
#include "content/deeds.hpp"

namespace gwimun::field {
struct World;
}

// What a profile brings to a run of the Field, and what it keeps of one.
namespace gwimun::app {

struct Options;

/// A hero, a ground and a difficulty as places in their lists, in the order of `Reward::Kind`.
using Picks = std::array<Index, 3>;

/// An id that the data does not have gives the first.
Picks picks_of(const content::Content& content, const FieldChoice& choice);
FieldChoice choice_of(const content::Content& content, const Picks& picks);
FieldChoice choice_of(const field::World& world);
/// What --hero, --ground and --difficulty name takes the place of the last choice.
void preselect(FieldChoice& choice, const Options& options);

/// The deed that has yet to open one of the picks; null if all are open.
const content::DeedDef* lock_on(const content::Content& content, const Picks& picks, const content::DeedIds& done);

/// The Parade takes only the hero.
void take_choice(RunPlan& plan, const content::Content& content, const FieldChoice& choice);

/// Gives a person's run the rewards of the profile's deeds, unless the plan has unlocks of its own.
/// Returns whether the run may earn deeds and set records.
bool equip(RunPlan& plan, const content::Content& content, const Profile& profile);

FieldRecord record_of(const field::World& world);
/// Raises the record of a run's choice, or the Parade's, where the run has beaten it.
void keep_best(const field::World& world, Profile& profile);
/// All zero if that choice has not been played.
FieldRecord record_for(const Profile& profile, const FieldChoice& choice);

}  // namespace gwimun::app
