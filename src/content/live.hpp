#pragma once

#include "content/content.hpp"

// Changing the content under a game that is running (docs/tuning.md).
namespace gwimun::content {

/// What `merge_data` reads, in its order. Hidden files, such as an editor's locks, are left out.
std::vector<std::filesystem::path> data_files(const std::filesystem::path& folder);

/// Wherever they were written.
bool same_values(const Node& one, const Node& other);

/// As much of new data as a run in progress can take.
struct Fitted {
    Node data;
    Content content;
    std::vector<std::string> waiting;  ///< The keys that it cannot take, which keep their running values.
};

/// Both must be sound. The result has the shape of `running`, so every index that a run holds keeps its meaning.
Fitted fit_to_run(const Node& running, const Node& wanted);

/// Gives `live` the values of `fitted`, and keeps the addresses of the Station's rules and of the bots. It returns the
/// old storage: while that is kept, no reference into `live` dangles, though it may see an old value.
[[nodiscard]] Content take_over(Content& live, Content fitted);

}  // namespace gwimun::content
