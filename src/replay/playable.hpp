#pragma once

#include <stdexcept>

#include "content/content.hpp"
#include "replay/replay.hpp"

namespace gwimun::replay {

/// The file is sound, and this build cannot play it. The message is a sentence, to follow a file's name.
struct Unplayable : std::runtime_error {
    enum class Cause : std::uint8_t { format, rules, data };

    Unplayable(Cause why, const std::string& message, std::string first_problem = "")
        : std::runtime_error(message), cause(why), problem(std::move(first_problem)) {}

    Cause cause;
    std::string problem;  ///< With the data.
};

/// A later build may show a text or play a sound that the data of an older run does not have.
content::Node over_todays_presentation(const content::Node& carried, const content::Node& today);

/// Throws Unplayable if its format or rules are not this build's.
void require_our_rules(const Head& head);
/// Throws Unplayable for these lines from the data's reader.
[[noreturn]] void refuse_data(std::string_view problems);

/// A replay, with the content that it was played with.
struct Playable {
    /// Of `todays_data` it takes only texts and sounds that the replay lacks. Throws Unplayable, or BadInput if the
    /// file is damaged.
    Playable(std::string_view file, const content::Node& todays_data);

    Replay replay;
    content::Content content;
};

}  // namespace gwimun::replay
