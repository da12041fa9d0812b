#pragma once

#include "balance/findings.hpp"
#include "content/texts.hpp"

namespace gwimun::content {
struct Content;
struct Node;
}  // namespace gwimun::content

namespace gwimun::balance {

/// A value that the mods change.
struct Edit {
    std::string key;
    std::string before;  ///< Empty if they add it.
    std::string after;
};

struct Report {
    const Conditions& conditions;
    const Findings& findings;
    const content::Content& content;
    const content::Content& unmodded;
    content::Language language = content::Language::english;
    std::vector<std::string> mods;
    std::vector<Edit> edits;
    /// A sprite as a PNG file; empty if there is none.
    std::function<std::string(const std::string& sprite)> picture;
};

/// One page that needs no other file, no network and no script. The same runs give the same bytes.
std::string report_page(const Report& report);

/// The targets, and what the mods really changed, for a terminal.
std::string report_text(const Report& report);

/// Of all the data that can change a run, so not of texts, sounds or targets.
std::string fingerprint(const content::Node& data);

std::vector<Edit> edits_between(const content::Node& before, const content::Node& after);

/// As one word of a shell's command.
std::string shell_word(const std::string& text);

}  // namespace gwimun::balance
