#pragma once

#include <span>
#include <vector>

#include "field/input.hpp"
#include "replay/tape.hpp"
#include "station/input.hpp"

namespace gwimun::content {
struct Content;
}
namespace gwimun::field {
struct World;
}
namespace gwimun::station {
struct World;
}

// What a replay's numbers mean under these rules. To change it is to change the rules.
namespace gwimun::replay {

Row row_of(const field::Input& input);
Row row_of(const station::Input& input);
/// The step with which a retry takes up a checkpoint.
Row retry_row();

/// Takes the step that a row stands for. Any row stands for one.
void apply(field::World& world, const Row& row);
void apply(station::World& world, const Row& row);

std::vector<std::uint64_t> numbers_of(const field::RunConfig& config);
std::vector<std::uint64_t> numbers_of(const station::RunConfig& config);
/// Throws BadInput unless they make a run that this content can start.
template <class RunConfig>
RunConfig config_from(std::span<const std::uint64_t> numbers, const content::Content& content);

}  // namespace gwimun::replay
