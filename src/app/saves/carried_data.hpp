#pragma once

#include <optional>

#include "content/content.hpp"

// A suspended run goes on with the data that it began with, since its state holds places in that data's tables.
namespace gwimun::app {

struct SuspendedRun;

struct CarriedData {
    content::Node data;
    content::Content content;
};

/// The ids of all that a run's indexes stand for, in their order.
std::vector<std::string> roster_of(const content::Content& content, bool indoors);

/// Nothing if today's data has the same rules. What a later game needs and the run's data lacks is taken from today's.
/// Throws BadInput, with words that follow a file's name.
std::optional<CarriedData> data_for(const SuspendedRun& run, const content::Node& today);

/// Throws BadInput unless the run's state has the shape of this content.
void require_fit(const SuspendedRun& run, const content::Content& content);

}  // namespace gwimun::app
